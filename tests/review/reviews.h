// Matches to review, and what must hold of any shot's review.
#ifndef TESTS_REVIEW_REVIEWS_H
#define TESTS_REVIEW_REVIEWS_H

#include "pool/computer/selfplay.h"
#include "pool/computer/trial.h"
#include "pool/review/review.h"
#include "support/games.h"
#include "support/scratch.h"

#include <ctype.h>

static inline pool_match_setup setup_of(const char *game, uint64_t seed) {
    pool_match_setup setup = pool_match_default_setup(seed);
    pool_setup_choose_game(&setup, rules_named(game).game);
    for (int player = 0; player < POOL_MAX_PLAYERS; player++) {
        setup.players[player].seat = player % 2 == 0 ? POOL_SEAT_MEDIUM : POOL_SEAT_EASY;
    }
    return setup;
}

// Stops early at the end of a rack.
static inline void play_turns(pool_match *match, int turns) {
    pool_computer *computer = pool_computer_create(pool_match_setup_of(match)->physics);
    pool_computer_limit(computer, 200);
    for (; turns > 0 && pool_match_state(match)->phase != POOL_PHASE_OVER; turns--) {
        assert_int_equal(pool_selfplay_turn(computer, match), CAROM_OK);
    }
    pool_computer_destroy(computer);
}

static inline pool_review *finished(pool_review *review) {
    assert_non_null(review);
    while (!pool_review_think(review)) {
    }
    return review;
}

static inline void assert_is_share(double share) {
    assert_true(share >= 0 && share <= 1);
}

static inline void assert_well_worded(const char *comment) {
    const size_t length = strlen(comment);
    assert_in_range(length, 10, POOL_COMMENT_SIZE - 2);
    assert_true(isupper((unsigned char)comment[0]));
    assert_int_equal(comment[length - 1], '.');
    static const char *const slips[] = {"  ", " ,", " .", ",,", ",.", "..", "-1", "null"};
    for (size_t slip = 0; slip < sizeof slips / sizeof *slips; slip++) {
        if (strstr(comment, slips[slip]) != NULL) {
            fail_msg("\"%s\" has \"%s\"", comment, slips[slip]);
        }
    }
}

// Advice is something that the controls can set and the match accepts, and that is no foul.
static inline void assert_sound_advice(pool_physics physics, const pool_state *state,
                                       const pool_action *best) {
    const pool_state placed = pool_state_placed(state, best);
    const pool_stroke cleared = pool_cue_clear(&placed.layout, pool_stroke_unlifted(best->stroke));
    assert_near(cleared.elevation, best->stroke.elevation, 1e-12);
    assert_true(hypot(best->stroke.side, best->stroke.top) <= POOL_MAX_TIP_OFFSET + 1e-9);
    assert_true(best->stroke.speed <=
                POOL_MAX_CUE_SPEED * pool_cue_speed_scale(&physics.table) + 1e-9);

    pool_match_setup setup = pool_match_default_setup(0);
    setup.rules = state->rules;
    setup.physics = physics;
    pool_match *match = pool_match_create_from(&setup, state);
    assert_int_equal(pool_match_play(match, best), CAROM_OK);
    assert_int_equal(pool_match_last_turn(match)->ruling.foul, POOL_FOUL_NONE);
    assert_int_equal(pool_match_last_turn(match)->ruling.mishit, POOL_MISHIT_NONE);
    pool_match_destroy(match);
}

static inline void assert_sound(pool_physics physics, const pool_review *review, int index) {
    const pool_shot_review *shot = pool_review_shot(review, index);
    assert_true(shot->is_done);
    assert_is_share(shot->before);
    assert_is_share(shot->after);
    assert_is_share(shot->played.chance);
    assert_is_share(shot->best.chance);
    assert_true(shot->best.chance >= shot->played.chance);
    assert_well_worded(shot->comment);
    if (shot->best_is_played) {
        assert_true(pool_stroke_equals(&shot->best.action.stroke, &shot->played.action.stroke));
        assert_int_not_equal(shot->verdict, POOL_VERDICT_POOR_CHOICE);
    } else {
        assert_int_not_equal(shot->verdict, POOL_VERDICT_BEST);
        assert_sound_advice(physics, pool_review_state(review, index), &shot->best.action);
    }
}

#endif
