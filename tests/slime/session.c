// Scoring, the flow of a match, replays, and drawing at any frame rate.
#include "slime/core/session.h"
#include "stage.h"

#include <stdlib.h>

static const slime_buttons idle[SLIME_SIDES] = {0, 0};
static const slime_buttons retreat[SLIME_SIDES] = {SLIME_BACK, SLIME_BACK};

static slime_session *open_session(slime_scoring scoring, carom_player left, carom_player right) {
    slime_session *session = calloc(1, sizeof *session);
    slime_rules rules = slime_rules_default();
    rules.scoring = scoring;
    assert_int_equal(slime_session_open(session, &rules, 7), CAROM_OK);
    slime_session_start(session, (carom_player[]){left, right}, SLIME_LEFT);
    return session;
}

static slime_session *two_people(slime_scoring scoring) {
    return open_session(scoring, CAROM_PLAYER_INPUT, CAROM_PLAYER_INPUT);
}

static void close_session(slime_session *session) {
    slime_session_close(session);
    free(session);
}

// The server steps away, and so loses the point.
static void drop_serve(slime_session *session) {
    while (!slime_session_tick(session, retreat)) {
    }
}

static carom_vec2 shown_ball(const slime_session *session, double since_tick) {
    const slime_view view = slime_session_view(session, since_tick);
    carom_motion motions[SLIME_BODIES];
    slime_history_motions(view.history, view.time, motions);
    return motions[SLIME_PART_BALL].position;
}

static void a_race_ends_at_seven_with_no_margin(void **state) {
    (void)state;
    slime_session *session = two_people(SLIME_FIRST_TO_SEVEN);
    const slime_score *score = &session->live.state->score;
    for (int point = 1; point <= 13; point++) {
        assert_false(slime_score_is_final(score));
        drop_serve(session);
        assert_int_equal(score->tokens[SLIME_LEFT], point / 2);
        assert_int_equal(score->tokens[SLIME_RIGHT], (point + 1) / 2);
    }
    for (int tick = 0; tick < 500; tick++) {
        assert_false(slime_session_tick(session, retreat));
    }
    assert_int_equal(slime_session_stage(session), SLIME_STAGE_OVER);

    slime_session_rematch(session);
    assert_true(slime_session_is_fresh(session));
    assert_int_equal(score->tokens[SLIME_RIGHT], 0);
    assert_near(shown_ball(session, 0).x, 3, 0);
    close_session(session);
}

static void a_tug_of_war_ends_at_ten_to_nothing(void **state) {
    (void)state;
    slime_score score = slime_score_start(SLIME_TUG_OF_WAR, SLIME_LEFT);
    slime_score_point(&score, SLIME_LEFT);
    assert_int_equal(score.tokens[SLIME_LEFT], 6);
    assert_int_equal(score.tokens[SLIME_RIGHT], 4);
    for (int needed = 6; needed > 0; needed--) {
        assert_int_equal(slime_score_to_win(&score, SLIME_RIGHT), needed);
        assert_false(slime_score_is_final(&score));
        slime_score_point(&score, SLIME_RIGHT);
    }
    assert_true(slime_score_is_final(&score));
    assert_int_equal(score.tokens[SLIME_LEFT], 0);
}

static void the_first_serve_waits_and_the_next_follows_a_pause(void **state) {
    (void)state;
    slime_session *session = two_people(SLIME_FIRST_TO_SEVEN);
    slime_session_tick(session, idle);
    slime_session_toggle_replay(session);
    assert_true(slime_session_is_fresh(session));
    assert_false(slime_session_is_replaying(session));
    drop_serve(session);
    int ticks = 0;
    for (; slime_session_stage(session) == SLIME_STAGE_POINT; ticks++) {
        slime_session_tick(session, idle);
    }
    assert_near(ticks * SLIME_TICK, 0.7, 0.021);
    assert_near(shown_ball(session, 0).x, 3, 0);
    assert_near(shown_ball(session, 0).y, 1.78, 0);
    close_session(session);
}

static void a_replay_shows_the_last_point_slowly_and_changes_nothing(void **state) {
    (void)state;
    enum { MAX_TICKS = 10000 };
    static carom_vec2 live[MAX_TICKS]; // the ball at each tick of the rally
    slime_session *session = open_session(SLIME_FIRST_TO_SEVEN, CAROM_PLAYER_PRO, CAROM_PLAYER_PRO);
    const slime_court *court = &session->live.state->court;
    session->waiting = false;
    for (int point = 0; point < 5; point++) {
        do {
            assert_true(court->rally.tick < MAX_TICKS);
            live[court->rally.tick] = court->motions[SLIME_PART_BALL].position;
            slime_session_tick(session, idle);
        } while (court->rally.tick > 0);
        const double dead_time = session->last_point_time;
        const uint64_t hash = carom_match_hash(session->live.match);

        slime_session_toggle_replay(session);
        const double length = session->replay_end - session->replay_time;
        assert_near(length, fmin(dead_time, 2.5) + 0.4, 1e-9);
        int ticks = 0;
        for (; slime_session_is_replaying(session); ticks++) {
            const slime_view view = slime_session_view(session, SLIME_TICK);
            const int tick = (int)(view.time / SLIME_TICK);
            carom_motion motions[SLIME_BODIES];
            slime_history_motions(view.history, tick * SLIME_TICK, motions);
            assert_near(carom_distance(motions[SLIME_PART_BALL].position, live[tick]), 0, 1e-12);
            slime_session_tick(session, retreat);
        }
        assert_near(ticks * SLIME_TICK, length / SLIME_REPLAY_SPEED, SLIME_TICK);
        assert_true(session->waiting);
        assert_int_equal(carom_match_hash(session->live.match), hash);
        session->waiting = false;
    }
    close_session(session);
}

// The replay is played again from its inputs, so it must use the rules of the time.
static void a_replay_survives_changes_of_the_rules(void **state) {
    (void)state;
    slime_session *session =
        open_session(SLIME_FIRST_TO_SEVEN, CAROM_PLAYER_EASY, CAROM_PLAYER_EASY);
    slime_rules rules = slime_rules_default();
    session->waiting = false;
    for (int tick = 0; tick < 10; tick++) {
        slime_session_tick(session, idle);
    }
    rules.bounce = SLIME_MIN_BOUNCE;
    slime_session_set_rules(session, &rules);
    while (!slime_session_tick(session, idle)) {
    }
    const slime_rally rally = session->live.state->court.rally;
    rules.bounce = SLIME_MAX_BOUNCE;
    slime_session_set_rules(session, &rules);

    slime_session_toggle_replay(session);
    assert_true(slime_session_is_replaying(session));
    while (slime_session_is_replaying(session)) {
        slime_session_tick(session, idle);
    }
    assert_true(rally.touches > 0);
    assert_near(session->replay.state->court.rally.dead_x, rally.dead_x, 0);
    close_session(session);
}

// Each frame is checked against a second world that is really advanced to the frame's time.
static void frames_at_any_rate_show_one_match(void **state) {
    (void)state;
    enum { TICKS = 3000 };
    static const int rates[] = {30, 60, 144};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        slime_session *session = two_people(SLIME_FIRST_TO_SEVEN);
        slime_court *unwatched = court_with(slime_rules_default());
        const slime_court *court = &session->live.state->court;
        carom_world *scratch;
        assert_int_equal(carom_world_clone(unwatched->world, &scratch), CAROM_OK);
        carom_random random = {11};
        session->waiting = false;
        for (int tick = 0, frame = 0;
             tick < TICKS && slime_session_stage(session) != SLIME_STAGE_OVER; tick++) {
            slime_buttons buttons[SLIME_SIDES];
            buttons[SLIME_LEFT] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
            buttons[SLIME_RIGHT] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
            slime_session_tick(session, buttons);
            if (court->rally.tick == 0) { // the tick that serves shows the serve
                continue;
            }
            if (court->rally.tick == 1) {
                slime_court_serve(
                    unwatched,
                    court->motions[SLIME_PART_BALL].position.x < 0 ? SLIME_LEFT : SLIME_RIGHT, 0);
            }
            slime_court framed = slime_court_copy(unwatched, scratch);
            slime_court_press(&framed, buttons, framed.rally.tick + 1);
            for (; (double)frame / rates[i] < (tick + 1) * SLIME_TICK; frame++) {
                const double since =
                    carom_clamp((double)frame / rates[i] - tick * SLIME_TICK, 1e-9, 0.0199);
                const slime_view view = slime_session_view(session, since);
                carom_motion shown[SLIME_BODIES];
                slime_history_motions(view.history, view.time, shown);
                while (carom_world_advance_to(scratch, view.time) == CAROM_EVENTS_FULL) {
                }
                for (int body = 0; body < SLIME_BODIES; body++) {
                    carom_motion exact;
                    carom_body_motion(scratch, framed.bodies[body], &exact);
                    assert_near(carom_distance(shown[body].position, exact.position), 0,
                                body == SLIME_PART_BALL ? 0 : 1e-9);
                }
            }
            slime_court_tick(unwatched, buttons, NULL);
            for (int body = 0; body < SLIME_BODIES; body++) {
                assert_near(carom_distance(unwatched->motions[body].position,
                                           court->motions[body].position),
                            0, 0);
            }
        }
        assert_int_equal(slime_session_stage(session), SLIME_STAGE_OVER);
        carom_world_destroy(scratch);
        destroy_court(unwatched);
        close_session(session);
    }
}

static void every_impact_is_heard_once(void **state) {
    (void)state;
    slime_session *session = two_people(SLIME_FIRST_TO_SEVEN);
    session->waiting = false;
    int heard = 0;
    for (int tick = 0; tick < 5 * SLIME_HISTORY_MOMENTS; tick++) {
        slime_session_tick(session, idle);
        const double from = slime_session_view(session, 0).time;
        const double to = slime_session_view(session, SLIME_TICK).time;
        for (int64_t at = 0; slime_history_next_impact(&session->live.history, &at, from, to);) {
            heard++;
        }
    }
    assert_true(heard > 4);
    assert_int_equal(heard, session->live.state->court.rally.touches);
    close_session(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_ends_at_seven_with_no_margin),
        cmocka_unit_test(a_tug_of_war_ends_at_ten_to_nothing),
        cmocka_unit_test(the_first_serve_waits_and_the_next_follows_a_pause),
        cmocka_unit_test(a_replay_shows_the_last_point_slowly_and_changes_nothing),
        cmocka_unit_test(a_replay_survives_changes_of_the_rules),
        cmocka_unit_test(frames_at_any_rate_show_one_match),
        cmocka_unit_test(every_impact_is_heard_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
