// Reads the program's arguments.
#ifndef CAROM_APP_COMMAND_LINE_H
#define CAROM_APP_COMMAND_LINE_H

#include <carom/app.h>

enum { MAX_GAME_OPTIONS = 16 };
enum {
    OPTION_NEW,
    OPTION_JOIN,
    OPTION_AGENT,
    OPTION_OPPONENT,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_EXPORT,
    OPTION_IMPORT,
    OPTION_HELP,
    OPTION_VERSION
};
enum { COMMON_OPTIONS = OPTION_VERSION + 1, MAX_OPTIONS = COMMON_OPTIONS + MAX_GAME_OPTIONS };

typedef struct carom_command {
    const carom_program *program;
    const carom_game *game; // NULL for the menu
    int option_count;
    const carom_option *options[MAX_OPTIONS]; // the common ones, then the game's
    const char *values[MAX_OPTIONS];          // NULL if not given
    uint64_t seed;
    int width, height; // 0 if not given
} carom_command;

typedef enum carom_command_result {
    COMMAND_RUN,
    COMMAND_ANSWERED, // --help or --version
    COMMAND_WRONG     // and one line has said why
} carom_command_result;

carom_command_result carom_command_read(carom_command *command, int argc, char **argv,
                                        const carom_program *program);
const char *carom_command_value(const carom_command *command, const char *name);
// Which of the option's choices was given, or -1.
int carom_command_choice(const carom_command *command, const char *name);

#endif
