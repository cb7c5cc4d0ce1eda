#include "pool/hud/hud.h"

#include "pool/hud/cards.h"
#include "pool/hud/messages.h"
#include "pool/hud/replay_bar.h"
#include "pool/play/cue_choice.h"

#include <stdio.h>

static void draw_scoreboard(carom_canvas *canvas, pool_scene *scene, const pool_hud_rects *rects,
                            const pool_scoreboard *board) {
    if (!board->has_cards) {
        pool_messages_draw(canvas, rects->wide_messages, board, board->title);
        return;
    }
    for (int side = 0; side < POOL_TEAMS; side++) {
        pool_card_draw(canvas, scene, rects->cards[side], &board->cards[side], side);
    }
    const bool title_apart = rects->title.width > 0;
    if (title_apart) {
        pool_title_draw(canvas, rects->title, board, 17);
    }
    pool_messages_draw(canvas, rects->messages, board, title_apart ? "" : board->title);
}

static bool has_stroke_widgets(const pool_session *session) {
    return session->stage != POOL_STAGE_CHOOSING && session->stage != POOL_STAGE_REPLAYING;
}

static void draw_cached(pool_hud *hud, const pool_session *session, pool_scene *scene,
                        const pool_hud_rects *rects, const pool_scoreboard *board) {
    carom_canvas *canvas = carom_app_canvas(session->app);
    const unsigned variant = 4U * (rects->cue.width > 0) + 2U * has_stroke_widgets(session) +
                             session->prefs->colour_blind;
    if (pool_bars_begin(&hud->bars, canvas, rects->frame, board, variant)) {
        draw_scoreboard(canvas, scene, rects, board);
        if (has_stroke_widgets(session)) {
            pool_stroke_widgets_draw_faces(canvas, rects);
        }
    }
    pool_bars_end(&hud->bars, canvas);
}

static void draw_button(pool_session *session, carom_rect rect, const char *label,
                        pool_command command, bool lit) {
    carom_app *app = session->app;
    carom_ui_enable(app, pool_session_allows(session, command));
    const bool pressed = (lit ? carom_ui_primary_button : carom_ui_button)(app, rect, label);
    carom_ui_enable(app, true);
    if (pressed) {
        pool_session_command(session, command);
    }
}

static void draw_buttons(pool_session *session, const pool_hud_rects *rects) {
    const struct {
        const char *label;
        pool_command command;
    } buttons[POOL_BUTTON_COUNT] = {{"Undo", POOL_DO_UNDO},
                                    {"Redo", POOL_DO_REDO},
                                    {"Replay", POOL_DO_REPLAY},
                                    {"Menu", POOL_DO_MENU},
                                    {session->rig.cue_view ? "Top" : "3D", POOL_DO_VIEW},
                                    {"Hint", POOL_DO_HINT},
                                    {"Log", POOL_DO_LOG}};
    // Until the first turn is played, the top row offers the set-up instead.
    const char *exit_label = session->def->exit_label;
    const bool fresh = exit_label != NULL || pool_session_is_unplayed(session);
    if (fresh) {
        draw_button(session, rects->button_row, exit_label ? exit_label : "Set up the match",
                    POOL_DO_SET_UP, false);
    }
    for (int i = fresh ? POOL_UPPER_BUTTONS : 0; i < POOL_BUTTON_COUNT; i++) {
        draw_button(session, rects->buttons[i], buttons[i].label, buttons[i].command, false);
    }
}

static void draw_tools(pool_session *session, const pool_hud_rects *rects) {
    const pool_pending_shot *pending = &session->pending;
    const pool_allowed_play *allowed = &pending->allowed;
    if (allowed->may_arrange) {
        draw_button(session, rects->tools[0], "Arrange", POOL_DO_DECLARE, pending->arranging);
    } else if (pool_pending_may_declare(pending)) {
        draw_button(session, rects->tools[0], pool_pending_declaration(pending), POOL_DO_DECLARE,
                    pending->declared != POOL_CALL_NONE);
    } else {
        draw_button(session, rects->tools[0], "Move ball", POOL_DO_MOVE_BALL, false);
    }
    if (pool_pending_has_balls_to_call(pending)) {
        const bool nominates = allowed->nominees != 0;
        const int ball = pool_pending_called_ball(pending);
        char label[POOL_DETAIL_SIZE];
        if (ball == POOL_NO_BALL) {
            snprintf(label, sizeof label, "%s", nominates ? "Nominate" : "Call a ball");
        } else if (nominates) {
            snprintf(label, sizeof label, "On: %s",
                     allowed->state.rules.game->ball_names.items[ball]);
        } else {
            snprintf(label, sizeof label, "Call: %d", ball);
        }
        draw_button(session, rects->tools[1], label, POOL_DO_CALL_BALL,
                    nominates && pending->chosen_ball != POOL_NO_BALL);
    } else {
        draw_button(session, rects->tools[1], pending->arranging ? "Clear table" : "No spin",
                    POOL_DO_CENTRE, false);
    }
}

// One that rounds to nothing is grey, so that it neither promises nor warns.
static void draw_chance(carom_canvas *canvas, carom_rect rect, double y, const char *label,
                        double chance, uint32_t color) {
    const long percent = lround(100 * chance);
    char text[24];
    snprintf(text, sizeof text, "%s %ld%%", label, percent);
    carom_draw_text(canvas, carom_rect_point(rect, 0.5, y),
                    (carom_text_style){16, carom_rgb(percent > 0 ? color : CAROM_UI_MUTED),
                                       CAROM_ALIGN_CENTRE, true, rect.width},
                    text);
}

static void draw_odds(carom_canvas *canvas, carom_rect rect, const char *success, pool_odds odds) {
    draw_chance(canvas, rect, 0.2, success, odds.success, CAROM_UI_GOOD);
    draw_chance(canvas, rect, 0.75, "Foul", odds.foul, CAROM_UI_BAD);
}

static void draw_controls(pool_hud *hud, pool_session *session, const pool_hud_rects *rects) {
    pool_pending_shot *pending = &session->pending;
    if (session->stage == POOL_STAGE_AIMING) {
        pool_stroke_widgets_use(&hud->stroke_widgets, session->app, rects, &pending->aim);
    }
    if (rects->cue.width > 0) {
        draw_button(session, rects->cue, pool_cue_label(pending->stroke.cue), POOL_DO_NEXT_CUE,
                    false);
    }
    draw_tools(session, rects);
    carom_rect shoot = rects->shoot;
    if (session->coach.has_odds) {
        draw_odds(carom_app_canvas(session->app), pool_hud_rects_row(shoot, 0),
                  pool_pending_success_label(pending), session->coach.odds);
        shoot = pool_hud_rects_row(shoot, 1);
    }
    const char *label = pending->arranging ? "Done" : "Shoot";
    const bool places_ball = session->stage == POOL_STAGE_AIMING && pending->held != POOL_NO_BALL;
    draw_button(session, shoot, places_ball ? "Place" : label, POOL_DO_CONFIRM, true);
}

static void draw_choices(pool_session *session, carom_rect controls) {
    const double widest = 280;
    const double gap = 10;
    const pool_choice_list choices = session->choices;
    const carom_rect row = carom_rect_around(carom_rect_centre(controls),
                                             carom_min(controls.width, choices.count * widest), 52);
    carom_ui_enable(session->app, pool_session_allows(session, POOL_DO_CONFIRM));
    for (int i = 0; i < choices.count; i++) {
        const carom_rect rect = carom_rect_column(row, i, choices.count, gap);
        if ((i == choices.focus ? carom_ui_primary_button
                                : carom_ui_button)(session->app, rect, choices.items[i].label)) {
            session->choices.focus = i;
            pool_session_command(session, POOL_DO_CONFIRM);
            break;
        }
    }
    carom_ui_enable(session->app, true);
}

// In practice, the balls on the cards go on and off the table.
static void use_cards(const pool_hud *hud, pool_session *session, const pool_hud_rects *rects) {
    const carom_touch touch = carom_ui_area(session->app, rects->top_bar);
    const int side = touch.pointer.x > carom_rect_centre(rects->top_bar).x;
    const int ball =
        pool_card_ball_at(rects->cards[side], &hud->bars.board.cards[side], side, touch.pointer);
    if (touch.clicked && ball != POOL_NO_BALL) {
        session->pending.arranging = true;
        pool_pending_toggle_ball(&session->pending, ball);
        pool_session_note_edits(session);
        carom_app_redraw(session->app);
    }
}

void pool_hud_draw(pool_hud *hud, pool_session *session, pool_scene *scene,
                   const pool_hud_rects *plain, const pool_scoreboard *board) {
    const pool_hud_rects fitted = pool_pending_has_choice_of_cues(&session->pending)
                                      ? pool_hud_rects_with_cue(*plain)
                                      : *plain;
    const pool_hud_rects *rects = &fitted;
    draw_cached(hud, session, scene, rects, board);
    if (session->stage == POOL_STAGE_AIMING && session->pending.allowed.may_arrange) {
        use_cards(hud, session, rects);
    }
    carom_canvas *canvas = carom_app_canvas(session->app);
    const bool shows_stroke = has_stroke_widgets(session); // before a button changes the stage
    carom_panels_begin(canvas);
    if (session->stage == POOL_STAGE_CHOOSING) {
        draw_choices(session, rects->controls);
    } else if (session->stage == POOL_STAGE_REPLAYING) {
        pool_replay_bar_draw(session, rects->controls);
    } else {
        draw_controls(hud, session, rects);
    }
    draw_buttons(session, rects);
    carom_panels_end(canvas, rects->frame, hud->bars.version);
    if (shows_stroke) { // these move while the player aims
        const pool_pending_shot *pending = &session->pending;
        pool_stroke_widgets_draw(canvas, rects, &pending->aim, pending->stroke.elevation,
                                 session->last_power);
    }
}
