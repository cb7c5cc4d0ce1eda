#include "pool/challenges/play/fixtures.h"

#include "pool/challenges/fixture.h"
#include "pool/challenges/knockout_file.h"
#include "pool/challenges/ladder.h"

#include <carom/scores.h>

#include <stdio.h>

static const pool_match *match_of(const pool_fixtures *fixtures) {
    return fixtures->storage->modes->match_mode.match;
}

static pool_sentence say_players(const pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    pool_sentence text = {""};
    pool_say(&text, "%s v %s", pool_name_team(setup, 0).text, pool_name_team(setup, 1).text);
    return text;
}

// ---- The knockout's file ------------------------------------------------------------------------

static void save_knockout(pool_fixtures *fixtures) {
    carom_error error;
    fixtures->knockout_is_damaged = false;
    fixtures->knockout_is_unsaved = !pool_knockout_save(&fixtures->knockout, &error);
    if (fixtures->knockout_is_unsaved) {
        carom_ui_warn(fixtures->challenger->app, "The knockout is not saved: %s", error.text);
    }
}

void pool_fixtures_read_knockout(pool_fixtures *fixtures) {
    if (fixtures->knockout_is_unsaved) {
        save_knockout(fixtures);
    } else {
        fixtures->knockout_is_damaged =
            !pool_knockout_load(&fixtures->knockout, &fixtures->knockout_error);
    }
}

void pool_fixtures_start_knockout(pool_fixtures *fixtures, const pool_entrants *entrants,
                                  const pool_match_setup *terms) {
    fixtures->knockout = pool_knockout_draw(entrants, terms);
    save_knockout(fixtures);
}

// The tie that awaits the match, or POOL_NO_TIE.
static int find_tie(pool_fixtures *fixtures) {
    pool_fixtures_read_knockout(fixtures);
    const pool_knockout *knockout = &fixtures->knockout;
    for (int tie = POOL_FINAL; tie < pool_knockout_size(knockout); tie++) {
        if (pool_tie_is_ready(knockout, tie) && pool_tie_seed(knockout, tie) == fixtures->seed) {
            return tie;
        }
    }
    return POOL_NO_TIE;
}

// ---- The match at the table ---------------------------------------------------------------------

static pool_occasion identify(pool_fixtures *fixtures, const pool_match_setup *setup) {
    const char *name = setup->players[0].name;
    const pool_progress progress =
        pool_progress_of(carom_app_results(fixtures->challenger->app), name, 0);
    pool_occasion occasion = {0};
    if (pool_ladder_setup(&progress, name).seed == setup->seed) {
        fixtures->kind = POOL_FIXTURE_LADDER;
        fixtures->index = pool_ladder_rung(&progress);
        occasion = (pool_occasion){.overview = "The ladder", .is_strict = true};
        snprintf(occasion.title, sizeof occasion.title, "Rung %d", fixtures->index + 1);
        return occasion;
    }
    fixtures->index = find_tie(fixtures);
    if (fixtures->index != POOL_NO_TIE) {
        fixtures->kind = POOL_FIXTURE_KNOCKOUT;
        occasion.overview = "The bracket";
        snprintf(occasion.title, sizeof occasion.title, "%s", pool_tie_round_name(fixtures->index));
    }
    return occasion;
}

static void keep_result(pool_fixtures *fixtures, const pool_match *match) {
    if (fixtures->kind == POOL_FIXTURE_LADDER) {
        pool_challenger_log(
            fixtures->challenger, pool_match_setup_of(match)->players[0].name,
            pool_ladder_entry(fixtures->index, fixtures->seed, pool_match_winner(match) == 0));
    } else if (find_tie(fixtures) == fixtures->index) {
        pool_tie_decide(&fixtures->knockout, fixtures->index, match);
        save_knockout(fixtures);
    }
}

// The result is kept as the last shot is struck, so that leaving while it rolls changes nothing.
void pool_fixtures_update(pool_fixtures *fixtures) {
    pool_modes *modes = fixtures->storage->modes;
    const pool_match *match = match_of(fixtures);
    const pool_match_setup *setup = pool_match_setup_of(match);
    if (setup->seed != fixtures->seed) {
        fixtures->seed = setup->seed;
        fixtures->kind = POOL_FIXTURE_NONE;
        fixtures->is_decided = false;
        const bool was_fixture = modes->match_mode.occasion.overview != NULL;
        modes->match_mode.occasion =
            pool_is_fixture_seed(setup->seed) ? identify(fixtures, setup) : (pool_occasion){0};
        if ((was_fixture || fixtures->kind != POOL_FIXTURE_NONE) && pool_modes_in_match(modes)) {
            pool_session_next_turn(modes->session);
        }
    }
    if (fixtures->kind != POOL_FIXTURE_NONE && !fixtures->is_decided &&
        pool_match_winner(match) != POOL_NOBODY) {
        fixtures->is_decided = true;
        modes->match_mode.occasion.is_strict = true;
        keep_result(fixtures, match);
    }
}

// ---- Going to one -------------------------------------------------------------------------------

bool pool_fixtures_has_begun(const pool_fixtures *fixtures, uint64_t seed) {
    carom_file_path path;
    return seed == fixtures->seed ? pool_match_recorded(match_of(fixtures)) > 0
                                  : pool_find_fixture_file(seed, &path);
}

void pool_fixtures_play(pool_fixtures *fixtures, const pool_match_setup *setup) {
    const pool_match *left = match_of(fixtures);
    carom_file_path path;
    if (setup->seed == fixtures->seed) {
        pool_modes_return_to_match(fixtures->storage->modes);
        return;
    }
    if (pool_find_fixture_file(setup->seed, &path)) {
        pool_storage_open(fixtures->storage, path.text);
        if (pool_storage_holds_play(fixtures->storage)) {
            return; // or else the player has been told that it cannot be read, and it starts again
        }
    }
    if (pool_match_recorded(left) > 0 && pool_match_winner(left) == POOL_NOBODY) {
        carom_ui_toast(fixtures->challenger->app, "%s waits for you in Challenges.",
                       say_players(left).text);
    }
    pool_storage_request_match(fixtures->storage, setup);
}

void pool_fixtures_find_set_aside(const pool_fixtures *fixtures, pool_set_aside *aside) {
    bool is_behind_fixture;
    pool_opened opened;
    carom_error unreadable;
    aside->exists = false;
    if (pool_find_friendly_file(&aside->path, &is_behind_fixture) &&
        (is_behind_fixture || pool_is_fixture_seed(fixtures->seed)) &&
        !pool_saving_holds(fixtures->storage->saving, aside->path.text) &&
        pool_open_file(aside->path.text, &opened, &unreadable) && opened.match != NULL) {
        aside->exists = pool_match_winner(opened.match) == POOL_NOBODY;
        aside->players = say_players(opened.match);
        pool_match_destroy(opened.match);
    }
}
