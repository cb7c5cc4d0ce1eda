// The words and buttons of a match on one machine.
#include "slime/ui/game.h"
#include "slime/ui/prompts.h"

#include <stdio.h>

// The touch screen's way to do what a hint says.
static bool touch_chip(carom_app *app, int row, const char *label) {
    const slime_layout layout = slime_layout_of(app);
    return carom_input_by_touch(app) &&
           slime_chip(app, slime_button_row(&layout, row, 128), label, false);
}

static void opponent_chip(carom_app *app, slime_state *game, carom_rect rect, int seat) {
    const bool chosen =
        slime_is_person(game, SLIME_LEFT) && game->settings.seats[SLIME_RIGHT] == seat;
    if (slime_chip(app, rect, seat == 0 ? "Two players" : slime_seat_labels[seat], chosen)) {
        slime_choose_opponent(app, game, seat);
    }
}

// One click chooses between a friend and the computer's levels. On a phone the friend goes in the
// second row, so that the first is clear of the ball.
static void welcome_chips(carom_app *app, slime_state *game, bool watching) {
    const slime_layout layout = slime_layout_of(app);
    const int moved = layout.phone;
    const int commands = carom_input_by_touch(app) ? 1 + watching : 0;
    const carom_rect first = slime_button_row(&layout, 0, layout.phone ? 336 : 620);
    const carom_rect second = slime_button_row(&layout, 1, layout.phone ? 336 : 128 * commands);
    const int count = moved + commands;
    for (int seat = 0; seat < SLIME_SEAT_KINDS; seat++) {
        opponent_chip(app, game,
                      seat < moved ? carom_rect_column(second, 0, count, SLIME_CAP_GAP)
                                   : carom_rect_column(first, seat - moved,
                                                       SLIME_SEAT_KINDS - moved, SLIME_CAP_GAP),
                      seat);
    }
    if (commands > 0 &&
        slime_chip(app, carom_rect_column(second, moved, count, SLIME_CAP_GAP), "Set up", false)) {
        slime_open_set_up(game);
    }
    if (commands > 1 && slime_chip(app, carom_rect_column(second, moved + 1, count, SLIME_CAP_GAP),
                                   "Serve", false)) {
        game->session.waiting = false;
    }
}

static void draw_welcome(carom_app *app, slime_state *game) {
    static const slime_hint hints[] = {{SLIME_ACTION_PLAY, "Serve"},
                                       {SLIME_ACTION_OPPONENT, "Opponent"},
                                       {SLIME_ACTION_SET_UP, "Set up"},
                                       {SLIME_ACTION_PAUSE, "Pause"}};
    const slime_score *score = &game->session.live.state->score;
    const bool watching = !slime_has_person(game);
    char detail[sizeof(slime_name) + 96];
    const char *scoring = slime_scoring_labels[score->scoring];
    if (watching) {
        snprintf(detail, sizeof detail, "%s. The computer plays both sides.", scoring);
    } else {
        snprintf(detail, sizeof detail, "%s. %s serves %s.", scoring,
                 slime_name_of(app, game, score->server).text,
                 carom_input_by_touch(app) ? "at the first move" : "as soon as a key is pressed");
    }
    slime_draw_headline(app, "Slime Volleyball", detail);
    if (!carom_agent_is_seated(app)) {
        welcome_chips(app, game, watching);
    }
    slime_suggest_turning(app);
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        if (slime_is_person(game, side) && !carom_input_by_touch(app)) {
            slime_draw_keys(app, side, false);
        }
    }
    slime_draw_hints(app, hints, carom_agent_is_seated(app) ? 1 : 4);
}

static void draw_point(carom_app *app, slime_state *game) {
    static const slime_hint hints[] = {{SLIME_ACTION_REPLAY, "Replay"}};
    slime_draw_point(app, game, game->session.live.state);
    if (touch_chip(app, 0, "Replay")) {
        slime_session_toggle_replay(&game->session);
    }
    slime_draw_hints(app, hints, 1);
}

static void draw_result(carom_app *app, slime_state *game) {
    static const slime_hint hints[] = {{SLIME_ACTION_PLAY, "Rematch"},
                                       {SLIME_ACTION_REPLAY, "Replay"},
                                       {SLIME_ACTION_SET_UP, "New match"}};
    const slime_layout layout = slime_layout_of(app);
    const slime_score *score = &game->session.live.state->score;
    char detail[48];
    snprintf(detail, sizeof detail, "%d to %d", score->tokens[score->server],
             score->tokens[slime_other(score->server)]);
    slime_draw_outcome(app, game, game->session.live.state, "wins!", detail);
    if (slime_session_stage(&game->session) != SLIME_STAGE_OVER) {
        return;
    }
    slime_draw_hints(app, hints, 3);
    const carom_rect row = slime_button_row(&layout, 0, 340);
    if (carom_ui_primary_button(app, carom_rect_column(row, 0, 2, SLIME_CAP_GAP), "Rematch")) {
        slime_session_rematch(&game->session);
    }
    if (carom_ui_button(app, carom_rect_column(row, 1, 2, SLIME_CAP_GAP), "New match")) {
        slime_open_set_up(game);
    }
    if (touch_chip(app, 1, "Replay")) {
        slime_session_toggle_replay(&game->session);
    }
}

static const char *status_of(const slime_session *session) {
    const slime_rally *rally = &session->live.state->court.rally;
    if (slime_session_is_replaying(session)) {
        return " (replay)";
    }
    if (session->waiting) {
        return " (ready)";
    }
    if (rally->stalled) {
        return " (kept too long)";
    }
    return slime_rally_warning(rally) > 0 ? " (hurry)" : "";
}

void slime_draw_hud(carom_app *app, slime_state *game, const slime_view *view) {
    const slime_session *session = &game->session;
    const slime_layout layout = slime_layout_of(app);
    slime_draw_scoreboard(app, game, view, &layout, status_of(session));
    if (game->setting_up) {
        return;
    }
    if (carom_input_by_touch(app) && !slime_session_is_replaying(session)) {
        slime_draw_thumb_buttons(app, game, &layout);
    }
    if (slime_session_is_replaying(session)) {
        slime_draw_replay(app, game);
    } else if (slime_score_is_final(&session->live.state->score)) {
        draw_result(app, game);
    } else if (slime_session_is_fresh(session) && !game->awaits_agent) {
        draw_welcome(app, game);
    } else if (session->waiting) {
        slime_draw_headline(app, "Ready?", "Move or jump to play on.");
        slime_draw_hints(app, (const slime_hint[]){{SLIME_ACTION_PLAY, "Play on"}}, 1);
        if (touch_chip(app, 0, "Play on")) {
            game->session.waiting = false;
        }
    } else if (slime_session_stage(session) == SLIME_STAGE_POINT) {
        draw_point(app, game);
    } else {
        slime_draw_stall_warning(app, view->rally);
    }
}
