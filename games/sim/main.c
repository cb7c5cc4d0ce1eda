// carom-sim's command line.
#include "pool/files/table_file.h"
#include "pool/record/record.h"
#include "pool/rules/game.h"
#include "pool/rules/names.h"
#include "sim/commands.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIN_TRACE_RATE 0.001
#define MAX_TRACE_RATE 100000.0

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, DECIMAL = 10 };

static const char usage[] =
    "Usage: carom-sim shot FILE [--trace HZ] [--repeat N] [--physics real|swap]\n"
    "                 [--table TABLE]\n"
    "       carom-sim referee FILE\n"
    "       carom-sim match GAME --a LEVEL --b LEVEL --games N --seed S\n"
    "                 [--budget SIMULATIONS] [--rules RULES] [--table TABLE] [--to POINTS]\n"
    "                 [--save FOLDER]\n"
    "       carom-sim review MATCH\n"
    "       carom-sim fit FILE --table TABLE [--save-table OUTPUT]\n"
    "       carom-sim table TABLE\n"
    "       carom-sim record [FOLDER] [--csv] [--name NAME] [--rules RULES]\n"
    "       carom-sim --help | --version\n"
    "\n"
    "Carom's physics, referee and computer players, with no window. FILE holds JSON\n"
    "objects, or is - for standard input. Each object gets one line of output.\n"
    "\n"
    "shot plays each pool layout to rest. Units are metres and seconds, from the\n"
    "table's centre; a cue's angles are in degrees.\n"
    "  {\"balls\":[{\"id\":0,\"pos\":[-0.6,0],\"vel\":[2,0]},{\"id\":3,\"pos\":[0,0.02]}]}\n"
    "  {\"balls\":[{\"id\":0,\"pos\":[0,0]}],\"cue\":{\"speed\":3,\"angle\":30,\"top\":-0.2}}\n"
    "  --trace HZ      add every ball's motion, HZ times a second\n"
    "  --repeat N      play the file N times but print it once, for timing\n"
    "  --physics swap  use the textbook laws: elastic, with no throw\n"
    "  --table TABLE   the table of layouts that name none, in place of classic\n"
    "\n"
    "table prints every field of a TABLE, which is a table file or a name: classic,\n"
    "9ft, 8ft, 7ft, snooker or carom. Add -worn for worn cloth, and -tight or\n"
    "-generous for other pockets, as in 9ft-worn-tight. A table file can be short:\n"
    "  {\"name\":\"Garage\",\"base\":\"8ft\",\"corner\":{\"mouth\":0.124}}\n"
    "\n"
    "fit finds the stroke that best explains each tracked shot. The first track is\n"
    "the cue ball's, and the stroke is at about t = 0.\n"
    "  {\"tracks\":[{\"id\":0,\"t\":[0,0.1,0.2],\"x\":[0,0.2,0.38],\"y\":[0,0,0]}]}\n"
    "  --save-table OUTPUT  fit the cloth, cushions and balls too, starting from\n"
    "                       TABLE, and save them as a table file\n"
    "\n"
    "referee rules on each pool shot, under any of pool's RULES.\n"
    "  {\"rules\":\"casual\",\"shooter\":\"solids\",\"on_table\":[3,8,11],\n"
    "   \"events\":[[\"ball\",0,11],[\"cushion\",11]]}\n"
    "\n"
    "review prints a line for each shot of a saved pool MATCH: the shooter's chance\n"
    "of the rack with that stroke, under a person's errors, the best stroke found,\n"
    "and a comment on the difference.\n"
    "  {\"turn\":4,\"player\":0,\"chance\":0.31,\"best\":{\"chance\":0.64,\"stroke\":[...]},\n"
    "   \"verdict\":\"poor-choice\",\"comment\":\"...\"}\n"
    "\n"
    "record prints each name's results, rating and potting, from this device's files\n"
    "or from a FOLDER of match files.\n"
    "  --csv           a row for each person in each match, as the game exports it\n"
    "  --name NAME     only that person\n"
    "  --rules RULES   only that game; all kinds of 8-ball are one, as are carom's\n"
    "\n"
    "match plays computer against computer. The same seed gives the same result.\n"
    "  LEVEL           random, easy, medium, hard or pro\n"
    "  --budget N      the most simulations a move\n"
    "  --to POINTS     the length of a game that is played to a total\n"
    "  --save FOLDER   save each game of pool there, as a match file\n"
    "  GAME            and the RULES that --rules may name, with the default first:\n";

typedef enum command {
    SHOT,
    REFEREE,
    MATCH,
    PRINT_TABLE,
    FIT,
    REVIEW,
    RECORD,
    COMMAND_COUNT
} command;

typedef enum option_id {
    TRACE,
    REPEAT,
    PHYSICS,
    LEVEL_A,
    LEVEL_B,
    GAMES,
    SEED,
    BUDGET,
    RULES,
    TO,
    TABLE,
    SAVE_TABLE,
    SAVE,
    CSV,
    NAME,
    HELP,
    VERSION,
    OPTION_COUNT
} option_id;

static const struct option long_options[OPTION_COUNT + 1] = {
    {"trace", required_argument, NULL, TRACE},
    {"repeat", required_argument, NULL, REPEAT},
    {"physics", required_argument, NULL, PHYSICS},
    {"a", required_argument, NULL, LEVEL_A},
    {"b", required_argument, NULL, LEVEL_B},
    {"games", required_argument, NULL, GAMES},
    {"seed", required_argument, NULL, SEED},
    {"budget", required_argument, NULL, BUDGET},
    {"rules", required_argument, NULL, RULES},
    {"to", required_argument, NULL, TO},
    {"table", required_argument, NULL, TABLE},
    {"save-table", required_argument, NULL, SAVE_TABLE},
    {"save", required_argument, NULL, SAVE},
    {"csv", no_argument, NULL, CSV},
    {"name", required_argument, NULL, NAME},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION}};

static const char *const command_names[COMMAND_COUNT] = {"shot", "referee", "match", "table",
                                                         "fit",  "review",  "record"};
static const char *const operands[COMMAND_COUNT] = {
    [MATCH] = "GAME", [PRINT_TABLE] = "TABLE", [REVIEW] = "MATCH", [RECORD] = "FOLDER, or none"};

// The commands that take each option, a bit each.
static const unsigned option_commands[OPTION_COUNT] = {[TRACE] = 1 << SHOT,
                                                       [REPEAT] = 1 << SHOT,
                                                       [PHYSICS] = 1 << SHOT,
                                                       [LEVEL_A] = 1 << MATCH,
                                                       [LEVEL_B] = 1 << MATCH,
                                                       [GAMES] = 1 << MATCH,
                                                       [SEED] = 1 << MATCH,
                                                       [BUDGET] = 1 << MATCH,
                                                       [RULES] = 1 << MATCH | 1 << RECORD,
                                                       [CSV] = 1 << RECORD,
                                                       [NAME] = 1 << RECORD,
                                                       [TO] = 1 << MATCH,
                                                       [TABLE] = 1 << SHOT | 1 << MATCH | 1 << FIT,
                                                       [SAVE_TABLE] = 1 << FIT,
                                                       [SAVE] = 1 << MATCH};

static const char *const level_names[SIM_LEVEL_COUNT] = {"random", "easy", "medium", "hard", "pro"};

// The command line, taken apart. Like a JSON reader, it keeps its first fault.
typedef struct arguments {
    const char *values[OPTION_COUNT]; // NULL for an option that was not given
    command command;
    const char *operand;
    carom_error fault;
} arguments;

static bool is_good(const arguments *line) {
    return line->fault.text[0] == '\0';
}

// A NULL among the names ends them.
// In any letter case. Names are in lower case.
static bool is_name(const char *text, const char *name) {
    while (*name != '\0' && tolower((unsigned char)*text) == *name) {
        text++;
        name++;
    }
    return *text == '\0' && *name == '\0';
}

static int choose(arguments *line, const char *what, const char *text, const char *const *names,
                  int count) {
    char known[CAROM_ERROR_TEXT_SIZE] = "";
    for (int index = 0; index < count && names[index] != NULL; index++) {
        if (text != NULL && is_name(text, names[index])) {
            return index;
        }
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", index > 0 ? ", " : "", names[index]);
    }
    if (is_good(line) && text == NULL) {
        carom_fail(&line->fault, "%s is missing: one of %s", what, known);
    } else if (is_good(line)) {
        carom_fail(&line->fault, "%s must be one of %s, not \"%s\"", what, known, text);
    }
    return 0;
}

static uint64_t whole_number(arguments *line, option_id option, uint64_t min, uint64_t max) {
    const char *text = line->values[option] != NULL ? line->values[option] : "";
    char *end;
    errno = 0;
    const uint64_t number = strtoull(text, &end, DECIMAL);
    if (is_good(line) && (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0 ||
                          number < min || number > max)) {
        carom_fail(&line->fault, "--%s needs a whole number from %llu to %llu",
                   long_options[option].name, (unsigned long long)min, (unsigned long long)max);
    }
    return number;
}

static void read_options(int count, char **words, arguments *line) {
    opterr = 0;
    for (int option; (option = getopt_long(count, words, ":", long_options, NULL)) != -1;) {
        if (option < OPTION_COUNT) {
            line->values[option] = optarg != NULL ? optarg : "";
        } else if (is_good(line) && option == ':') {
            carom_fail(&line->fault, "%s needs a value", words[optind - 1]);
        } else if (is_good(line) && isgraph(optopt)) {
            carom_fail(&line->fault, "unknown option -%c", optopt);
        } else if (is_good(line)) {
            carom_fail(&line->fault, "unknown option %s", words[optind - 1]);
        }
    }
}

// The words that are left after the options.
static void read_command(int count, char **words, arguments *line) {
    line->command = (command)choose(line, "the command", count > 0 ? words[0] : NULL, command_names,
                                    COMMAND_COUNT);
    const char *name = command_names[line->command];
    line->operand = count > 1 ? words[1] : NULL;
    if (is_good(line) && count != 2 && !(count == 1 && line->command == RECORD)) {
        carom_fail(&line->fault, "%s takes one %s", name,
                   operands[line->command] != NULL ? operands[line->command]
                                                   : "FILE, or - for standard input");
    }
    for (int option = 0; option < HELP && is_good(line); option++) {
        if (line->values[option] != NULL && (option_commands[option] >> line->command & 1) == 0) {
            carom_fail(&line->fault, "%s has no option --%s", name, long_options[option].name);
        }
    }
}

static sim_shot_options shot_options(arguments *line) {
    sim_shot_options options = {.repeat = 1};
    if (line->values[TRACE] != NULL) {
        char *end;
        options.trace_rate = strtod(line->values[TRACE], &end);
        if (*end != '\0' ||
            !(options.trace_rate >= MIN_TRACE_RATE && options.trace_rate <= MAX_TRACE_RATE)) {
            carom_fail(&line->fault, "--trace needs a number from %g to %g", MIN_TRACE_RATE,
                       MAX_TRACE_RATE);
        }
    }
    if (line->values[REPEAT] != NULL) {
        options.repeat = (int)whole_number(line, REPEAT, 1, INT_MAX);
    }
    if (line->values[PHYSICS] != NULL) {
        options.laws = (pool_laws)choose(line, "--physics", line->values[PHYSICS], pool_laws_names,
                                         POOL_LAWS_COUNT);
    }
    return options;
}

static const sim_game *choose_game(arguments *line) {
    const char *names[SIM_GAME_COUNT];
    for (int game = 0; game < SIM_GAME_COUNT; game++) {
        names[game] = sim_games[game]->name;
    }
    return sim_games[choose(line, "GAME", line->operand, names, SIM_GAME_COUNT)];
}

static sim_match match_options(arguments *line, const sim_game *game) {
    sim_match match = {0};
    if (line->values[RULES] != NULL) {
        match.rules = choose(line, "--rules", line->values[RULES], game->rules, game->rules_count);
    }
    match.levels[0] =
        (sim_level)choose(line, "--a", line->values[LEVEL_A], level_names, SIM_LEVEL_COUNT);
    match.levels[1] =
        (sim_level)choose(line, "--b", line->values[LEVEL_B], level_names, SIM_LEVEL_COUNT);
    match.games = (int)whole_number(line, GAMES, 1, INT_MAX);
    match.seed = whole_number(line, SEED, 0, UINT64_MAX);
    if (line->values[BUDGET] != NULL) {
        match.budget = (int)whole_number(line, BUDGET, 1, INT_MAX);
    }
    if (line->values[TO] != NULL) {
        match.target = (int)whole_number(line, TO, 1, POOL_MAX_TARGET);
        if (is_good(line) && (game != &sim_pool ||
                              pool_option_index(pool_games[match.rules], POOL_TARGET_OPTION) < 0)) {
            carom_fail(&line->fault, "%s is not played to a number of points that --to can set",
                       game->rules[match.rules]);
        }
    }
    match.folder = line->values[SAVE];
    if (is_good(line) && match.folder != NULL && game != &sim_pool) {
        carom_fail(&line->fault, "%s has no option --save", game->name);
    } else if (is_good(line) && match.folder != NULL && match.folder[0] == '\0') {
        carom_fail(&line->fault, "--save needs a folder");
    }
    return match;
}

static void check_match_table(arguments *line, const sim_game *game, const sim_match *match) {
    if (game != &sim_pool) {
        carom_fail(&line->fault, "%s has no option --table", game->name);
        return;
    }
    const pool_rules rules = pool_usual_rules(pool_games[match->rules]);
    if (!pool_rules_suit(&rules, match->table)) {
        carom_fail(&line->fault, "%s cannot be played on the table \"%s\": %s",
                   game->rules[match->rules], match->table->name,
                   pool_rules_misfit(&rules, match->table));
    }
}

static sim_record_options record_options(arguments *line) {
    sim_record_options options = {line->operand, line->values[NAME], POOL_ALL_GAMES,
                                  line->values[CSV] != NULL};
    if (line->values[RULES] != NULL) {
        options.family = pool_family_of(pool_games[choose(line, "--rules", line->values[RULES],
                                                          pool_game_names, pool_game_count)]);
    }
    return options;
}

// Runs nothing if it finds a fault in the line.
static bool run_command(arguments *line, carom_error *error) {
    pool_table table = pool_table_classic;
    const char *table_name = line->command == PRINT_TABLE ? line->operand : line->values[TABLE];
    if (table_name != NULL && !pool_load_table(table_name, &table, error)) {
        return false;
    }
    if (line->command == PRINT_TABLE) {
        return sim_run_table(&table, error);
    }
    if (line->command == REVIEW) {
        return sim_run_review(line->operand, error);
    }
    if (line->command == RECORD) {
        const sim_record_options options = record_options(line);
        return is_good(line) && sim_run_record(&options, error);
    }
    if (line->command == FIT) {
        return table_name != NULL
                   ? sim_run_fit(line->operand, &table, line->values[SAVE_TABLE], error)
                   : carom_fail(&line->fault,
                                "fit needs --table, to say where the shots were played");
    }
    if (line->command == SHOT) {
        sim_shot_options options = shot_options(line);
        options.table = &table;
        return is_good(line) && sim_run_shot(line->operand, &options, error);
    }
    if (line->command == MATCH) {
        const sim_game *game = choose_game(line);
        sim_match match = match_options(line, game);
        if (is_good(line) && table_name != NULL) {
            match.table = &table;
            check_match_table(line, game, &match);
        }
        return is_good(line) && sim_run_match(game, &match, error);
    }
    return sim_run_referee(line->operand, error);
}

static void print_help(void) {
    fputs(usage, stdout);
    for (int index = 0; index < SIM_GAME_COUNT; index++) {
        const sim_game *game = sim_games[index];
        printf("    %-13s", game->name);
        for (int rules = 0; rules < game->rules_count && game->rules[rules] != NULL; rules++) {
            printf("%s %s", rules > 0 ? "," : "", game->rules[rules]);
        }
        putchar('\n');
    }
    puts("\nExit status: 0 done, 1 bad input, 2 wrong usage.");
}

int main(int count, char **words) {
    arguments line = {0};
    read_options(count, words, &line);
    if (line.values[HELP] != NULL) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (line.values[VERSION] != NULL) {
        puts("carom-sim " CAROM_VERSION);
        return EXIT_SUCCESS;
    }
    read_command(count - optind, words + optind, &line);
    carom_error error;
    if (is_good(&line) && run_command(&line, &error)) {
        return EXIT_SUCCESS;
    }
    if (!is_good(&line)) {
        fprintf(stderr, "carom-sim: %s. See carom-sim --help.\n", line.fault.text);
        return EXIT_USAGE;
    }
    fprintf(stderr, "carom-sim: %s\n", error.text);
    return EXIT_BAD_INPUT;
}
