#include "pool/study/reviewed.h"

#include "pool/play/history.h"
#include "pool/study/excerpt.h"

static const double linger_time = 1.2; // s

static void find_racks(pool_reviewed *reviewed) {
    const pool_match *match = reviewed->match;
    int turn = pool_history_find_shot(match, -1, 1);
    while (turn != POOL_NO_SHOT && reviewed->rack_count < POOL_MAX_RACKS) {
        const pool_turn_range turns = pool_rack_around(match, turn);
        reviewed->racks[reviewed->rack_count++].turns = turns;
        turn = pool_history_find_shot(match, turns.end - 1, 1);
    }
}

bool pool_reviewed_open(pool_reviewed *reviewed, carom_app *app, const pool_match *match, int end,
                        pool_players learners) {
    const pool_physics *physics = &pool_match_setup_of(match)->physics;
    *reviewed = (pool_reviewed){.app = app,
                                .match = pool_excerpt_until(match, end),
                                .learners = learners,
                                .sim = pool_sim_create(*physics, physics->table.balls.count)};
    if (reviewed->match == NULL || reviewed->sim == NULL) {
        carom_ui_warn(app, "Out of memory.");
    } else {
        find_racks(reviewed);
        if (reviewed->rack_count == 0) {
            carom_ui_toast(app, "There is no shot to review yet.");
        }
        pool_reviewed_pick_rack(reviewed, reviewed->rack_count - 1);
    }
    const bool is_open = reviewed->racks[reviewed->rack].job != NULL;
    if (!is_open) {
        pool_reviewed_close(reviewed);
    }
    return is_open;
}

static void drop_try(pool_reviewed *reviewed) {
    pool_review_job_destroy(reviewed->tried_job);
    pool_match_destroy(reviewed->tried);
    reviewed->tried_job = NULL;
    reviewed->tried = NULL;
}

void pool_reviewed_close(pool_reviewed *reviewed) {
    drop_try(reviewed);
    for (int rack = 0; rack < reviewed->rack_count; rack++) {
        pool_review_job_destroy(reviewed->racks[rack].job);
    }
    pool_sim_destroy(reviewed->sim);
    pool_match_destroy(reviewed->match);
    *reviewed = (pool_reviewed){0};
}

// ---- What is picked -----------------------------------------------------------------------------

pool_rack_results pool_reviewed_results(const pool_reviewed *reviewed) {
    return pool_review_job_results(reviewed->racks[reviewed->rack].job);
}

const pool_shot_review *pool_reviewed_shot(const pool_reviewed *reviewed) {
    return &pool_reviewed_results(reviewed).shots[reviewed->shot];
}

bool pool_reviewed_is_drill(const pool_reviewed *reviewed) {
    const pool_rack_results results = pool_reviewed_results(reviewed);
    return results.drill_count > 0 &&
           pool_makes_own_drill(reviewed->match, results.shots, results.count, reviewed->shot,
                                reviewed->learners);
}

const pool_shot_review *pool_reviewed_subject(const pool_reviewed *reviewed) {
    return reviewed->tried ? pool_review_job_results(reviewed->tried_job).shots
                           : pool_reviewed_shot(reviewed);
}

const pool_turn *pool_reviewed_subject_turn(const pool_reviewed *reviewed) {
    return reviewed->tried ? pool_match_last_turn(reviewed->tried)
                           : pool_match_turn(reviewed->match, pool_reviewed_shot(reviewed)->turn);
}

const pool_rated_shot *pool_reviewed_best(const pool_reviewed *reviewed) {
    return &pool_reviewed_shot(reviewed)->best;
}

static void record_best(pool_reviewed *reviewed) {
    const pool_shot_review *shot = pool_reviewed_shot(reviewed);
    if (reviewed->has_best || !shot->is_done || (shot->best_is_played && !reviewed->tried)) {
        return;
    }
    const pool_action *action = &pool_reviewed_best(reviewed)->action;
    pool_layout layout = pool_match_turn(reviewed->match, shot->turn)->before.layout;
    layout.positions[layout.cue_ball] = action->cue_ball;
    pool_recording *best = &reviewed->recordings[POOL_ROLE_BEST];
    *best = (pool_recording){.stroke = action->stroke,
                             .before = reviewed->recordings[POOL_ROLE_PLAYED].before,
                             .cue_ball = layout.cue_ball};
    pool_poses_place(&best->before, &layout);
    reviewed->has_best = pool_sim_strike(reviewed->sim, &layout, &action->stroke,
                                         POOL_WITH_SEGMENTS, &best->shot, &layout) == CAROM_OK;
}

static void show(pool_reviewed *reviewed, pool_recording played) {
    reviewed->recordings[POOL_ROLE_PLAYED] = played;
    reviewed->has_best = false;
    reviewed->watched = POOL_ROLE_NONE;
    record_best(reviewed);
    carom_app_redraw(reviewed->app);
}

void pool_reviewed_pick(pool_reviewed *reviewed, int shot) {
    if (shot >= 0 && shot < pool_reviewed_results(reviewed).count) {
        drop_try(reviewed);
        reviewed->shot = shot;
        pool_review_job_prefer(reviewed->racks[reviewed->rack].job, shot);
        show(reviewed, pool_history_recording(reviewed->match, pool_reviewed_shot(reviewed)->turn));
    }
}

// A turning point comes before any other shot.
static double swing_of(const pool_shot_review *shot) {
    return fabs(shot->after - shot->before) + shot->is_turning_point;
}

static int greatest_swing(pool_rack_results results) {
    int greatest = 0;
    for (int i = 1; i < results.count; i++) {
        greatest = swing_of(&results.shots[i]) > swing_of(&results.shots[greatest]) ? i : greatest;
    }
    return greatest;
}

void pool_reviewed_pick_rack(pool_reviewed *reviewed, int rack) {
    if (rack < 0 || rack >= reviewed->rack_count) {
        return;
    }
    pool_reviewed_rack *old = &reviewed->racks[reviewed->rack];
    pool_reviewed_rack *next = &reviewed->racks[rack];
    if (next->job == NULL) {
        pool_review *review = pool_review_create(reviewed->match, next->turns, POOL_ALL_CORES);
        next->job =
            pool_review_job_start(reviewed->app, review, reviewed->match, reviewed->learners);
    }
    if (next->job == NULL) {
        carom_ui_warn(reviewed->app, "Out of memory.");
        return;
    }
    // Only the rack that is shown is worked on.
    if (old != next && old->job != NULL && !pool_review_job_results(old->job).is_done) {
        pool_review_job_destroy(old->job);
        old->job = NULL;
    }
    reviewed->rack = rack;
    pool_reviewed_pick(reviewed, greatest_swing(pool_reviewed_results(reviewed)));
}

int pool_reviewed_turning_point(const pool_reviewed *reviewed, int direction) {
    const pool_rack_results results = pool_reviewed_results(reviewed);
    for (int step = 1; step < results.count; step++) {
        const int shot = (reviewed->shot + direction * step + results.count) % results.count;
        if (results.shots[shot].is_turning_point) {
            return shot;
        }
    }
    return POOL_NO_SHOT;
}

void pool_reviewed_set_try(pool_reviewed *reviewed, pool_match *tried) {
    const pool_shot_review *original = pool_reviewed_shot(reviewed);
    const pool_turn *turn = pool_match_last_turn(tried);
    pool_reviewed_pick(reviewed, reviewed->shot);
    pool_review *review = pool_review_create_for_shot(
        pool_match_setup_of(tried)->physics, &turn->before, &turn->action,
        original->is_done ? &original->best.action : NULL, POOL_ALL_CORES);
    reviewed->tried_job = pool_review_job_start(reviewed->app, review, tried, 0);
    if (reviewed->tried_job == NULL) {
        carom_ui_warn(reviewed->app, "Out of memory.");
        pool_match_destroy(tried);
        return;
    }
    reviewed->tried = tried;
    show(reviewed, pool_history_recording(tried, pool_match_played(tried) - 1));
}

// ---- Watching -----------------------------------------------------------------------------------

void pool_reviewed_watch(pool_reviewed *reviewed, pool_stroke_role role) {
    if (role == POOL_ROLE_BEST && !reviewed->has_best) {
        role = pool_reviewed_shot(reviewed)->is_done ? POOL_ROLE_PLAYED : POOL_ROLE_NONE;
    }
    reviewed->watched = role == reviewed->watched ? POOL_ROLE_NONE : role;
    if (reviewed->watched != POOL_ROLE_NONE) {
        reviewed->playback = pool_playback_start(&reviewed->recordings[role], true);
        reviewed->linger = linger_time;
    }
    carom_app_redraw(reviewed->app);
}

void pool_reviewed_update(pool_reviewed *reviewed, const pool_view *view, double elapsed) {
    pool_review_job_update(reviewed->racks[reviewed->rack].job, elapsed);
    if (reviewed->tried != NULL) {
        pool_review_job_update(reviewed->tried_job, elapsed);
    }
    record_best(reviewed);
    if (reviewed->watched == POOL_ROLE_NONE) {
        return;
    }
    carom_app_redraw(reviewed->app);
    if (!pool_playback_advance(&reviewed->playback, elapsed, carom_app_audio(reviewed->app),
                               view)) {
        reviewed->linger -= elapsed;
        reviewed->watched = reviewed->linger > 0 ? reviewed->watched : POOL_ROLE_NONE;
    }
}
