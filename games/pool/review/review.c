#include "pool/review/review.h"

#include "pool/computer/trial.h"
#include "pool/review/analysis.h"
#include "pool/review/chance.h"
#include "pool/review/comment.h"
#include "pool/review/verdict.h"

#include <stdio.h>
#include <stdlib.h>

enum { TURNING_POINTS = 3, NO_SHOT = -1 };

// A turning point moves the chance by this much, and by this share of the rack's greatest move.
static const double least_turn = 0.04, least_share_of_greatest = 0.4;

typedef struct entry {
    pool_played_shot played;
    pool_shot_review review;
} entry;

struct pool_review {
    pool_table table;
    pool_batch *batch;
    pool_analysis *analysis;
    bool has_alternative;
    pool_action alternative;
    int current, preferred; // or NO_SHOT
    int first_undone;       // every shot before it is done
    int count, done;
    entry entries[];
};

// ---- Racks --------------------------------------------------------------------------------------

pool_turn_range pool_whole_match(const pool_match *match) {
    return (pool_turn_range){0, pool_match_played(match)};
}

static bool ends_rack(const pool_match *match, int turn) {
    return pool_match_turn(match, turn)->action.kind == POOL_ACTION_NEXT_RACK;
}

pool_turn_range pool_rack_around(const pool_match *match, int turn) {
    const int played = pool_match_played(match);
    if (played == 0) {
        return (pool_turn_range){0, 0};
    }
    turn = turn >= 0 && turn < played ? turn : played - 1;
    pool_turn_range rack = {turn, turn + 1};
    while (rack.first > 0 && !ends_rack(match, rack.first - 1)) {
        rack.first--;
    }
    while (rack.end < played && !ends_rack(match, rack.end - 1)) {
        rack.end++;
    }
    return rack;
}

static bool is_shot(const pool_match *match, int turn) {
    return pool_match_turn(match, turn)->action.kind == POOL_ACTION_SHOOT;
}

// Unlike the turn's own, it has a ball in hand where that was handed over.
static const pool_state *state_before(const pool_match *match, int turn) {
    return turn > 0 ? &pool_match_turn(match, turn - 1)->after : pool_match_opening(match);
}

static double change_of_chance(const pool_match *match, int turn) {
    return fabs(pool_rack_chance(&pool_match_turn(match, turn)->after, 0) -
                pool_rack_chance(state_before(match, turn), 0));
}

typedef struct turning_points {
    int turns[TURNING_POINTS]; // or NO_SHOT
} turning_points;

static turning_points turning_points_of(const pool_match *match, pool_turn_range rack) {
    turning_points points;
    double changes[TURNING_POINTS];
    for (int place = 0; place < TURNING_POINTS; place++) {
        points.turns[place] = NO_SHOT;
        changes[place] = least_turn;
    }
    for (int turn = rack.first; turn < rack.end; turn++) {
        int least = 0;
        for (int place = 1; place < TURNING_POINTS; place++) {
            least = changes[place] < changes[least] ? place : least;
        }
        const double change = is_shot(match, turn) ? change_of_chance(match, turn) : 0;
        if (change > changes[least]) {
            changes[least] = change;
            points.turns[least] = turn;
        }
    }
    double greatest = 0;
    for (int place = 0; place < TURNING_POINTS; place++) {
        greatest = carom_max(greatest, changes[place]);
    }
    for (int place = 0; place < TURNING_POINTS; place++) {
        if (changes[place] < least_share_of_greatest * greatest) {
            points.turns[place] = NO_SHOT;
        }
    }
    return points;
}

static bool is_among(const turning_points *points, int turn) {
    bool found = false;
    for (int place = 0; place < TURNING_POINTS; place++) {
        found |= points->turns[place] == turn;
    }
    return found;
}

// ---- Making a review ----------------------------------------------------------------------------

static pool_review *create(pool_physics physics, int capacity, int threads) {
    pool_review *review = calloc(1, sizeof *review + (size_t)capacity * sizeof(entry));
    if (review == NULL) {
        return NULL;
    }
    review->table = physics.table;
    review->current = review->preferred = NO_SHOT;
    review->batch = pool_batch_create(physics, threads);
    review->analysis = pool_analysis_create();
    if (review->batch == NULL || review->analysis == NULL) {
        pool_review_destroy(review);
        return NULL;
    }
    return review;
}

void pool_review_destroy(pool_review *review) {
    if (review != NULL) {
        pool_batch_destroy(review->batch);
        pool_analysis_destroy(review->analysis);
        free(review);
    }
}

static entry *add_shot(pool_review *review, const pool_state *before, const pool_action *action,
                       const pool_outcome *outcome) {
    entry *added = &review->entries[review->count++];
    pool_played_shot *played = &added->played;
    *played = (pool_played_shot){
        .state = pool_state_placed(before, action), .action = *action, .outcome = *outcome};
    played->action.cue_ball = pool_cue_ball_position(&played->state.layout);
    played->state.layout.table = played->outcome.after.layout.table = &review->table;
    added->review = (pool_shot_review){.team = before->team,
                                       .before = pool_rack_chance(before, before->team),
                                       .after = pool_rack_chance(&outcome->after, before->team)};
    return added;
}

static void add_rack(pool_review *review, const pool_match *match, pool_turn_range rack,
                     pool_turn_range wanted) {
    const int number = rack.first == 0
                           ? 0
                           : pool_racks_played(&pool_match_setup_of(match)->rules,
                                               &pool_match_turn(match, rack.first - 1)->score);
    const turning_points points = turning_points_of(match, rack);
    for (int index = rack.first; index < rack.end; index++) {
        if (index < wanted.first || index >= wanted.end || !is_shot(match, index)) {
            continue;
        }
        const pool_turn *turn = pool_match_turn(match, index);
        const pool_outcome outcome = {pool_summarise(&turn->before, &turn->shot, &turn->ruling),
                                      turn->after};
        entry *added = add_shot(review, state_before(match, index), &turn->action, &outcome);
        added->review.turn = index;
        added->review.rack = number;
        added->review.player = turn->player;
        added->review.is_turning_point = is_among(&points, index);
        added->played.has_next = index + 1 < rack.end && is_shot(match, index + 1);
        if (added->played.has_next) {
            added->played.next = pool_match_turn(match, index + 1)->action;
        }
    }
}

pool_review *pool_review_create(const pool_match *match, pool_turn_range turns, int threads) {
    const int played = pool_match_played(match);
    turns.first = turns.first > 0 ? turns.first : 0;
    turns.end = turns.end < played ? turns.end : played;
    int shots = 0;
    for (int turn = turns.first; turn < turns.end; turn++) {
        shots += is_shot(match, turn);
    }
    pool_review *review = create(pool_match_setup_of(match)->physics, shots, threads);
    for (int turn = turns.first; review != NULL && turn < turns.end;) {
        const pool_turn_range rack = pool_rack_around(match, turn);
        add_rack(review, match, rack, turns);
        turn = rack.end;
    }
    return review;
}

typedef struct lone_shot {
    const pool_state *state;
    const pool_action *action;
    pool_outcome outcome;
} lone_shot;

static void play_lone_shot(void *context, int index, pool_sim *sim) {
    (void)index;
    lone_shot *shot = context;
    pool_play_exactly(sim, shot->state, shot->action, &shot->outcome);
}

pool_review *pool_review_create_for_shot(pool_physics physics, const pool_state *state,
                                         const pool_action *shot, const pool_action *alternative,
                                         int threads) {
    pool_review *review = create(physics, 1, threads);
    if (review != NULL) {
        lone_shot lone = {.state = state, .action = shot};
        pool_batch_run(review->batch, 0, 1, play_lone_shot, &lone);
        add_shot(review, state, shot, &lone.outcome);
        review->has_alternative = alternative != NULL;
        review->alternative = alternative != NULL ? *alternative : *shot;
    }
    return review;
}

// ---- Working on it ------------------------------------------------------------------------------

static void start_next_shot(pool_review *review) {
    while (review->entries[review->first_undone].review.is_done) {
        review->first_undone++;
    }
    review->current = review->preferred != NO_SHOT ? review->preferred : review->first_undone;
    review->preferred = NO_SHOT;
    pool_analysis_start(review->analysis, &review->entries[review->current].played,
                        review->has_alternative ? &review->alternative : NULL);
}

static void finish_shot(pool_review *review, const pool_findings *found) {
    pool_shot_review *shot = &review->entries[review->current].review;
    shot->played = found->played.rated;
    shot->best = found->best.rated;
    shot->best_is_played = found->best_is_played;
    shot->verdict = pool_verdict_on(found);
    snprintf(shot->comment, sizeof shot->comment, "%.*s", POOL_COMMENT_SIZE - 1,
             pool_comment_on(found, shot->verdict).text);
    shot->is_done = true;
    review->done++;
    review->current = NO_SHOT;
}

bool pool_review_think(pool_review *review) {
    if (review->done == review->count) {
        return true;
    }
    if (review->current == NO_SHOT) {
        start_next_shot(review);
    }
    const pool_findings *found = pool_analysis_step(review->analysis, review->batch);
    if (found != NULL) {
        finish_shot(review, found);
    }
    return review->done == review->count;
}

void pool_review_prefer(pool_review *review, int index) {
    if (index >= 0 && index < review->count && index != review->current &&
        !review->entries[index].review.is_done) {
        review->preferred = index;
    }
}

int pool_review_count(const pool_review *review) {
    return review->count;
}

int pool_review_done_count(const pool_review *review) {
    return review->done;
}

const pool_shot_review *pool_review_shot(const pool_review *review, int index) {
    return &review->entries[index].review;
}

const pool_state *pool_review_state(const pool_review *review, int index) {
    return &review->entries[index].played.state;
}
