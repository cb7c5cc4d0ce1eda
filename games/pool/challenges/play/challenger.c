#include "pool/challenges/play/challenger.h"

#include "platform/clock.h"
#include "pool/challenges/day.h"
#include "pool/record/names.h"

#include <carom/scores.h>

#include <stdio.h>

static int today(void) {
    char date[32];
    carom_clock_format_date(carom_clock_date(), "%Y-%m-%d", date, sizeof date);
    int day;
    return pool_day_read(date, &day) ? day : 0;
}

void pool_challenger_refresh(pool_challenger *challenger) {
    char *name = challenger->name;
    snprintf(name, POOL_NAME_SIZE, "%s", challenger->prefs->challenger);
    pool_name_trim(name);
    if (name[0] == '\0') {
        const pool_match_setup setup = pool_prefs_setup(challenger->prefs, 0);
        const pool_player *person = &setup.players[setup.players[0].seat != POOL_SEAT_HUMAN];
        snprintf(name, POOL_NAME_SIZE, "%s",
                 person->seat == POOL_SEAT_HUMAN ? person->name : "Player 1");
        pool_name_trim(name);
    }
    challenger->today = today();
    challenger->progress =
        pool_progress_of(carom_app_results(challenger->app), name, challenger->today);
}

void pool_challenger_choose(pool_challenger *challenger, const char *name) {
    snprintf(challenger->prefs->challenger, POOL_NAME_SIZE, "%s", name);
    carom_app_save_settings(challenger->app);
    pool_challenger_refresh(challenger);
}

void pool_challenger_log(pool_challenger *challenger, const char *name, pool_entry entry) {
    carom_app_log_result(challenger->app, pool_entry_result(&entry, name));
    pool_challenger_refresh(challenger);
}
