#include "pool/challenges/ladder.h"

#include "pool/challenges/fixture.h"
#include "pool/record/names.h"

#include <stdio.h>

static const struct {
    pool_seat level;
    int race;
    const char *game;
} rungs[POOL_RUNGS] = {{POOL_SEAT_EASY, 1, "casual"},   {POOL_SEAT_EASY, 2, "9-ball"},
                       {POOL_SEAT_MEDIUM, 1, "casual"}, {POOL_SEAT_MEDIUM, 2, "9-ball"},
                       {POOL_SEAT_HARD, 2, "wpa"},      {POOL_SEAT_HARD, 3, "9-ball"},
                       {POOL_SEAT_PRO, 2, "wpa"},       {POOL_SEAT_PRO, 3, "10-ball"}};

pool_seat pool_rung_level(int rung) {
    return rungs[rung].level;
}

pool_match_setup pool_ladder_setup(const pool_progress *progress, const char *name) {
    const int rung = pool_ladder_rung(progress);
    carom_random random = {pool_identity_of_name(name) + progress->ladder_history};
    pool_match_setup setup =
        pool_match_default_setup(pool_fixture_seed(carom_random_bits(&random)));
    pool_setup_choose_game(&setup, pool_game_named(rungs[rung].game));
    setup.physics.table = pool_table_9ft;
    setup.race = rungs[rung].race;
    snprintf(setup.players[0].name, sizeof setup.players[0].name, "%s", name);
    setup.players[1] = (pool_player){"Computer", rungs[rung].level};
    return setup;
}
