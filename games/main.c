// The carom program. CMake writes game_list.h from the carom_add_game lines.
#include "game_list.h"
#include "pool/record/ui/screen.h"

#include <carom/online.h>

#define DECLARE(game) extern const carom_game game;
#define LIST(game) &(game),

FOR_EACH_GAME(DECLARE)

int main(int argc, char **argv) {
    static const carom_game *const games[] = {FOR_EACH_GAME(LIST) NULL};
    int count = 0;
    while (games[count]) {
        count++;
    }
    const carom_program program = {.name = "carom",
                                   .title = "Carom",
                                   .version = CAROM_VERSION_TEXT,
                                   .games = games,
                                   .game_count = count,
                                   .lobby = &carom_online_lobby,
                                   .page = &pool_record_page};
    return carom_run(argc, argv, &program);
}
