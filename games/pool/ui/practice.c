#include "pool/ui/history.h"
#include "pool/ui/session.h"

#include <stdio.h>

enum { OFFER_RETRY, OFFER_NEXT_DRILL, OFFER_ALL_DRILLS };
enum { THE_SHOT = 0, LOW_BALLS = 0x01fe, HIGH_BALLS = 0xfe00 };

void pool_practice_destroy(pool_practice *practice) {
    pool_sim_destroy(practice->sim);
    *practice = (pool_practice){0};
}

static bool begin(pool_session *session, const pool_layout *layout, int drill) {
    const pool_physics physics = drill == POOL_NO_DRILL
                                     ? pool_prefs_setup(&session->prefs, 0).physics
                                     : POOL_STANDARD_PHYSICS;
    pool_sim *sim = pool_sim_create(physics, POOL_BALL_COUNT);
    if (!sim) {
        carom_ui_warn(session->app, "Out of memory.");
        return false;
    }
    pool_practice_destroy(&session->practice);
    session->practice = (pool_practice){
        .drill = drill, .sim = sim, .take.before = pool_poses_racked(layout), .before = *layout};
    pool_session_enter(session, &pool_practice_mode, physics);
    carom_app_status(session->app, "%s",
                     drill == POOL_NO_DRILL ? "Practice" : pool_drill_at(drill).title);
    return true;
}

void pool_practice_begin(pool_session *session) {
    const pool_state rack =
        pool_state_rack((pool_rules)session->prefs.rules, 0, pool_session_seed(session));
    begin(session, &rack.layout, POOL_NO_DRILL);
}

void pool_practice_open(pool_session *session, const pool_layout *layout,
                        const pool_stroke *stroke) {
    if (begin(session, layout, POOL_NO_DRILL) && stroke) {
        pool_lineup_adopt(&session->lineup, layout->positions[POOL_CUE_BALL], stroke,
                          (pool_call){0});
    }
}

void pool_practice_begin_drill(pool_session *session, int drill) {
    const pool_layout layout = pool_drill_at(drill).layout;
    begin(session, &layout, drill);
}

// NULL if the last shot made the drill.
static const char *fault_of(const pool_practice *practice) {
    const pool_drill drill = pool_drill_at(practice->drill);
    return pool_drill_fault(&drill, &practice->take.shot, &practice->after);
}

static void settle_drill(pool_session *session, const pool_layout *layout,
                         const pool_poses *poses) {
    const pool_practice *practice = &session->practice;
    const pool_terms terms = {.targets =
                                  pool_set_of(pool_drill_at(practice->drill).goal.first_hit)};
    pool_session_aim(session, layout, poses, terms);
    if (!practice->stands) {
        return;
    }
    pool_session_offer(session, "Try again", OFFER_RETRY);
    if (practice->drill + 1 < POOL_DRILL_COUNT) {
        pool_session_offer(session, "Next drill", OFFER_NEXT_DRILL);
    }
    pool_session_offer(session, "All drills", OFFER_ALL_DRILLS);
    session->offers.focus = fault_of(practice) ? 0 : 1;
}

static void settle(pool_session *session) {
    const pool_practice *practice = &session->practice;
    const pool_layout *layout = practice->stands ? &practice->after : &practice->before;
    const pool_poses poses =
        practice->stands ? pool_take_after(&practice->take) : practice->take.before;
    pool_lineup *lineup = &session->lineup;
    session->shooter = 0;
    if (practice->drill != POOL_NO_DRILL) {
        settle_drill(session, layout, &poses);
    } else {
        const pool_terms terms = {
            .hand = POOL_HAND_ANYWHERE, .targets = LOW_BALLS | HIGH_BALLS, .may_arrange = true};
        pool_session_aim(session, layout, &poses, terms);
        if (!pool_set_has(layout->on_table, POOL_CUE_BALL)) {
            pool_lineup_toggle_ball(lineup, POOL_CUE_BALL);
        }
    }
    if (practice->has_shot && !practice->stands) {
        pool_lineup_adopt(lineup, layout->positions[POOL_CUE_BALL], &practice->take.stroke,
                          (pool_call){0});
    }
}

static int shoot(pool_session *session) {
    pool_practice *practice = &session->practice;
    const pool_lineup *lineup = &session->lineup;
    practice->before = lineup->layout;
    practice->take = (pool_take){.stroke = lineup->stroke, .before = session->poses};
    pool_poses_place(&practice->take.before, &lineup->layout);
    const carom_status status =
        pool_sim_strike(practice->sim, &lineup->layout, &lineup->stroke, POOL_WITH_SEGMENTS,
                        &practice->take.shot, &practice->after);
    practice->has_shot = practice->stands = status == CAROM_OK;
    if (status != CAROM_OK) {
        carom_ui_warn(session->app, "That cannot be played: %s.", carom_status_text(status));
        return POOL_NO_SHOT;
    }
    return THE_SHOT;
}

static void finish(pool_session *session) {
    if (session->practice.drill != POOL_NO_DRILL && !fault_of(&session->practice)) {
        carom_audio_play(carom_app_audio(session->app), &carom_sound_chime, 1, 0);
    }
}

static bool can_step(const pool_session *session, int direction) {
    return session->practice.has_shot && session->practice.stands == (direction < 0);
}

static void step(pool_session *session, int direction) {
    session->practice.stands = direction > 0;
    settle(session);
}

static void take_offer(pool_session *session, int id) {
    if (id == OFFER_RETRY) {
        step(session, -1);
    } else if (id == OFFER_NEXT_DRILL) {
        pool_practice_begin_drill(session, session->practice.drill + 1);
    } else {
        pool_session_open(session, POOL_DIALOG_DRILLS);
    }
}

static int find_shot(const pool_session *session, int from, int direction) {
    (void)direction;
    return from == POOL_NO_SHOT && session->practice.has_shot ? THE_SHOT : POOL_NO_SHOT;
}

static pool_take take(const pool_session *session, int shot) {
    (void)shot;
    return session->practice.take;
}

// An open table, on which any pot counts.
static pool_state state_of(const pool_session *session) {
    return (pool_state){.layout = session->lineup.layout};
}

static void describe_drill(const pool_session *session, pool_board *board) {
    const pool_practice *practice = &session->practice;
    const pool_drill drill = pool_drill_at(practice->drill);
    const size_t size = sizeof board->news.text;
    snprintf(board->news.text, size, "Drill %d of %d: %s", practice->drill + 1, POOL_DRILL_COUNT,
             drill.title);
    snprintf(board->prompt.text, size, "%s", drill.lesson);
    if (session->stage == POOL_STAGE_CHOOSING) {
        const char *fault = fault_of(practice);
        snprintf(board->news.text, size, "%s: %s", drill.title, fault ? fault : "well played!");
        board->tone = fault ? POOL_TONE_BAD : POOL_TONE_GOOD;
    }
}

// The cards are the box of balls: those off the table lie in the trays.
static void describe(const pool_session *session, pool_board *board) {
    if (session->practice.drill != POOL_NO_DRILL) {
        describe_drill(session, board);
        return;
    }
    const pool_set on_table =
        pool_session_in_motion(session)
            ? session->practice.before.on_table & (pool_set)~pool_playback_sunk(&session->playback)
            : session->lineup.layout.on_table;
    board->has_cards = true;
    board->cards[0] = (pool_card){.name = "Balls 1 to 8",
                                  .remaining = LOW_BALLS & on_table,
                                  .tray = LOW_BALLS & (pool_set)~on_table,
                                  .racks = POOL_NO_SCORE};
    board->cards[1] = (pool_card){.name = "Balls 9 to 15",
                                  .remaining = HIGH_BALLS & on_table,
                                  .tray = HIGH_BALLS & (pool_set)~on_table,
                                  .racks = POOL_NO_SCORE};
    snprintf(board->title, sizeof board->title, "Practice");
    const char *prompt = "Play any shot. Undo lets you try it again.";
    if (session->stage == POOL_STAGE_REPLAYING) {
        prompt = "Replay of the last shot.";
    } else if (session->lineup.arranging) {
        prompt = "Arrange the balls as you like.";
    }
    snprintf(board->prompt.text, sizeof board->prompt.text, "%s", prompt);
}

const pool_mode pool_practice_mode = {.settle = settle,
                                      .shoot = shoot,
                                      .finish = finish,
                                      .take_offer = take_offer,
                                      .can_step = can_step,
                                      .step = step,
                                      .find_shot = find_shot,
                                      .take = take,
                                      .state = state_of,
                                      .describe = describe};
