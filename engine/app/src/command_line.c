#include "command_line.h"

#include "platform/pipe.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 8192, HELP_COLUMN = 26, FIRST_CODE = 256 };

static const carom_option COMMON[COMMON_OPTIONS] = {
    [OPTION_NEW] = {"new", NULL, NULL},
    [OPTION_JOIN] = {"join", "LINK", "play online, by an invitation or at ws://HOST:PORT/ROOM"},
    [OPTION_AGENT] = {"agent", "first|second|both",
                      "let the program that started this one play, through pipes"},
    [OPTION_OPPONENT] = {"opponent", "person|easy|medium|hard|pro", "who plays against that agent"},
    [OPTION_SEED] = {"seed", "N", "make everything random repeatable"},
    [OPTION_SIZE] = {"size", "WxH", "the window's size (default 1280x720)"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "fill the screen"},
    [OPTION_EXPORT] = {"export", "FILE", "write all your saves and settings as one file"},
    [OPTION_IMPORT] = {"import", "FILE", "add the saves and settings of such a file"},
    [OPTION_HELP] = {"help", NULL, "print this and leave"},
    [OPTION_VERSION] = {"version", NULL, "print the version and leave"}};

static bool CAROM_PRINTF(2, 3) refuse(const carom_command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", command->program->name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, " (see %s --help)\n", command->program->name);
    va_end(arguments);
    return false;
}

static void print_option(const carom_option *option) {
    const int used = printf("  --%s %s", option->name, option->value ? option->value : "");
    const bool fits = used < HELP_COLUMN;
    printf("%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? used : 0), "",
           option->help ? option->help : "");
}

static void print_options(const carom_option *options) {
    for (const carom_option *option = options; option && option->name; option++) {
        print_option(option);
    }
}

static bool is_offered(const carom_program *program, int option) {
    if (option == OPTION_AGENT || option == OPTION_OPPONENT) {
        bool takes_agents = false;
        for (int i = 0; i < program->game_count; i++) {
            takes_agents = takes_agents || program->games[i]->takes_agents;
        }
        return takes_agents;
    }
    return option != OPTION_JOIN || program->lobby;
}

// --new means something only to a game that resumes matches, which lists it among its own options.
static void print_common_options(const carom_program *program) {
    printf("\nOptions:\n");
    for (int i = 0; i < COMMON_OPTIONS; i++) {
        if (i != OPTION_NEW && is_offered(program, i)) {
            print_option(&COMMON[i]);
        }
    }
}

static void print_help_for_one_game(const carom_program *program) {
    const carom_game *game = program->games[0];
    printf("Usage: %s [OPTION]...\n\n%s%s%s\n", program->name, game->title,
           game->tagline ? ". " : "", game->tagline ? game->tagline : "");
    print_common_options(program);
    print_options(game->options);
}

static void print_help_for_games(const carom_program *program) {
    printf("Usage: %s [GAME] [OPTION]...\n\nGames (with none, the menu opens):\n", program->name);
    for (int i = 0; i < program->game_count; i++) {
        printf("  %-*s%s\n", HELP_COLUMN - 2, program->games[i]->name, program->games[i]->title);
    }
    if (program->page) {
        printf("  %-*s%s\n", HELP_COLUMN - 2, program->page->name, program->page->title);
    }
    print_common_options(program);
    for (int i = 0; i < program->game_count; i++) {
        const carom_game *game = program->games[i];
        if (game->options && game->options->name) {
            printf("\nOptions after %s:\n", game->name);
            print_options(game->options);
        }
    }
}

static void print_help(const carom_program *program) {
    (program->game_count == 1 ? print_help_for_one_game : print_help_for_games)(program);
    printf("\nIn a game: Esc pauses, F1 helps, F3 shows the physics and F11 fills the screen.\n");
}

static void print_version(const carom_program *program) {
    if (program->version) {
        printf("%s %s\n", program->name, program->version);
    } else {
        printf("%s (built with Carom %s)\n", program->name, CAROM_VERSION_TEXT);
    }
}

static char *lower_case(char *text) {
    for (char *at = text; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return text;
}

static void choose_game(carom_command *command, const carom_game *game) {
    command->game = game;
    command->option_count = COMMON_OPTIONS;
    for (const carom_option *option = game->options;
         option && option->name && command->option_count < MAX_OPTIONS; option++) {
        if (strcmp(option->name, COMMON[OPTION_NEW].name) != 0) {
            command->options[command->option_count++] = option;
        }
    }
}

static bool take_game(carom_command *command, char *name) {
    lower_case(name);
    for (int i = 0; i < command->program->game_count; i++) {
        if (strcmp(command->program->games[i]->name, name) == 0) {
            choose_game(command, command->program->games[i]);
            return true;
        }
    }
    const carom_game *page = command->program->page;
    if (page && strcmp(page->name, name) == 0) {
        choose_game(command, page);
        return true;
    }
    return refuse(command, "there is no game called '%s'", name);
}

// Its place among choices such as "casual|wpa", or -1.
static int choice_index(const char *word, const char *choices) {
    for (int index = 0; *choices; index++) {
        const size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncmp(word, choices, length) == 0) {
            return index;
        }
        choices += length + (choices[length] == '|');
    }
    return -1;
}

// Digits only: strtoull alone would take a sign and spaces.
static bool read_whole(const char *text, char **end, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, end, 10);
    return isdigit((unsigned char)*text) && errno == 0;
}

static bool take_size(carom_command *command, const char *text) {
    char *end = NULL;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!read_whole(text, &end, &width) || tolower((unsigned char)*end) != 'x' ||
        !read_whole(end + 1, &end, &height) || *end || width < 1 || width > MAX_SIDE ||
        height < 1 || height > MAX_SIDE) {
        return refuse(command, "--size takes WxH, each from 1 to %d, not '%s'", MAX_SIDE, text);
    }
    command->width = (int)width;
    command->height = (int)height;
    return true;
}

static bool take_value(carom_command *command, int index, char *value) {
    const carom_option *option = command->options[index];
    command->values[index] = value ? value : "";
    if (!value) {
        return true;
    }
    if (strchr(option->value, '|') && choice_index(lower_case(value), option->value) < 0) {
        return refuse(command, "--%s takes %s, not '%s'", option->name, option->value, value);
    }
    char *end = NULL;
    if (index == OPTION_SEED && (!read_whole(value, &end, &command->seed) || *end)) {
        return refuse(command, "--seed takes a whole number from 0, not '%s'", value);
    }
    return index != OPTION_SIZE || take_size(command, value);
}

// Reads options up to the next argument that is not one.
static bool take_options(carom_command *command, int argc, char **argv) {
    struct option table[MAX_OPTIONS + 1] = {0};
    int first = 0;
    int last = 0;
    for (int i = 0; i < command->option_count; i++) {
        last += is_offered(command->program, i);
    }
    for (int i = 0; i < command->option_count; i++) {
        const carom_option *option = command->options[i];
        if (!is_offered(command->program, i)) {
            continue;
        }
        // Of two with one name, the first counts. A game may have an --export of its own.
        const bool yields = i == OPTION_EXPORT || i == OPTION_IMPORT;
        table[yields ? --last : first++] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, FIRST_CODE + i};
    }
    for (;;) {
        const int at = optind;
        const int code = getopt_long(argc, argv, "+:h", table, NULL);
        if (code == -1) {
            return true;
        }
        if (code == ':') {
            return refuse(command, "%s needs a value", argv[at]);
        }
        if (code == '?') {
            return refuse(command, "unknown option '%s'", argv[at]);
        }
        const int index = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (!take_value(command, index, command->options[index]->value ? optarg : NULL)) {
            return false;
        }
    }
}

static bool take_arguments(carom_command *command, int argc, char **argv) {
    if (!take_options(command, argc, argv)) {
        return false;
    }
    if (optind < argc &&
        !(take_game(command, argv[optind++]) && take_options(command, argc, argv))) {
        return false;
    }
    return optind >= argc || refuse(command, "unexpected argument '%s'", argv[optind]);
}

static bool check_agent(const carom_command *command) {
    if (!command->values[OPTION_AGENT]) {
        return !command->values[OPTION_OPPONENT] || refuse(command, "--opponent goes with --agent");
    }
    if (!command->game || !command->game->takes_agents) {
        return refuse(command, "--agent needs a game that an agent can play");
    }
    if (command->values[OPTION_JOIN]) {
        return refuse(command, "--agent and --join cannot be used together");
    }
    return carom_pipe_open() || refuse(command, "--agent needs pipes as standard input and output");
}

carom_command_result carom_command_read(carom_command *command, int argc, char **argv,
                                        const carom_program *program) {
    *command = (carom_command){.program = program, .option_count = COMMON_OPTIONS};
    for (int i = 0; i < COMMON_OPTIONS; i++) {
        command->options[i] = &COMMON[i];
    }
    if (program->game_count == 1) {
        choose_game(command, program->games[0]);
    }
    if (!take_arguments(command, argc, argv)) {
        return COMMAND_WRONG;
    }
    if (command->values[OPTION_HELP]) {
        print_help(program);
    } else if (command->values[OPTION_VERSION]) {
        print_version(program);
    } else {
        return check_agent(command) ? COMMAND_RUN : COMMAND_WRONG;
    }
    return COMMAND_ANSWERED;
}

// -1 if it was not given.
static int given_option(const carom_command *command, const char *name) {
    for (int i = 0; i < command->option_count; i++) {
        if (command->values[i] && strcmp(command->options[i]->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

const char *carom_command_value(const carom_command *command, const char *name) {
    const int given = given_option(command, name);
    return given >= 0 ? command->values[given] : NULL;
}

int carom_command_choice(const carom_command *command, const char *name) {
    const int given = given_option(command, name);
    const char *choices = given >= 0 ? command->options[given]->value : NULL;
    return choices ? choice_index(command->values[given], choices) : -1;
}
