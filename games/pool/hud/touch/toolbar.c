#include "pool/hud/touch/toolbar.h"

#include "pool/hud/stroke_widgets.h"
#include "pool/hud/touch/tool_button.h"

#include <stdio.h>

enum { SLOT_MENU, SLOT_UNDO, SLOT_REPLAY, SLOT_HINT, SLOT_VIEW, SLOT_EXTRA, SLOT_LAST };

typedef struct toolbar {
    pool_session *session;
    const pool_touch_rects *rects;
    pool_popup *popup;
} toolbar;

static bool button_at(const toolbar *bar, carom_rect rect, pool_icon icon, const char *label,
                      pool_tool_state state) {
    return pool_tool_button(bar->session->app, rect, bar->rects->scale, icon, label, state);
}

static bool button(const toolbar *bar, int slot, pool_icon icon, const char *label,
                   pool_tool_state state) {
    return button_at(bar, bar->rects->slots[slot], icon, label, state);
}

static void command_button(const toolbar *bar, int slot, pool_icon icon, const char *label,
                           pool_command command, bool lit) {
    if (button(bar, slot, icon, label,
               pool_tool_state_of(pool_session_allows(bar->session, command), lit))) {
        *bar->popup = POOL_POPUP_NONE;
        pool_session_command(bar->session, command);
    }
}

static void popup_button(const toolbar *bar, int slot, pool_icon icon, const char *label,
                         pool_popup popup, bool lit) {
    const bool is_open = *bar->popup == popup;
    if (button(bar, slot, icon, label,
               pool_tool_state_of(pool_popup_is_possible(popup, bar->session), lit || is_open))) {
        *bar->popup = is_open ? POOL_POPUP_NONE : popup;
    }
}

// Its icon is the cue ball, with the tip where it is now.
static void draw_spin_button(const toolbar *bar) {
    const pool_aim *aim = &bar->session->pending.aim;
    carom_canvas *canvas = carom_app_canvas(bar->session->app);
    char label[16] = "Spin";
    if (aim->elevation > CAROM_DEGREE / 2) {
        snprintf(label, sizeof label, "Tilt %.0f°", aim->elevation / CAROM_DEGREE);
    }
    popup_button(bar, SLOT_LAST, POOL_ICON_NONE, label, POOL_POPUP_SPIN,
                 carom_length(aim->tip) > 0 || aim->elevation > 0);
    const carom_vec2 centre =
        pool_tool_icon_centre(bar->rects->slots[SLOT_LAST], bar->rects->scale);
    const double radius = 13 * bar->rects->scale;
    carom_draw_sphere(canvas, centre, radius, carom_rgb(0xf6f2e4));
    carom_draw_disc(canvas, carom_mul_add(centre, -1.2 * radius, aim->tip), 0.26 * radius,
                    carom_fill(carom_rgb(POOL_CHALK_COLOR)));
}

// What the rules or the mode offer now, or else the log.
static void draw_extra_button(const toolbar *bar) {
    const pool_session *session = bar->session;
    const pool_pending_shot *pending = &session->pending;
    const bool aiming = session->stage == POOL_STAGE_AIMING;
    const bool is_declared = pending->declared != POOL_CALL_NONE;
    if (pending->allowed.may_arrange) {
        command_button(bar, SLOT_EXTRA, POOL_ICON_ARRANGE, "Arrange", POOL_DO_DECLARE, false);
    } else if (aiming && pool_pending_has_balls_to_call(pending)) {
        const bool nominates = pending->allowed.nominees != 0;
        const char *label = nominates ? "Colour" : "Call";
        popup_button(bar, SLOT_EXTRA, is_declared ? POOL_ICON_SHIELD : POOL_ICON_CALL,
                     is_declared ? pool_pending_declaration(pending) : label, POOL_POPUP_CALL,
                     is_declared || (nominates && pending->chosen_ball != POOL_NO_BALL));
    } else if (aiming && pool_pending_may_declare(pending)) {
        command_button(bar, SLOT_EXTRA, POOL_ICON_SHIELD, pool_pending_declaration(pending),
                       POOL_DO_DECLARE, is_declared);
    } else {
        command_button(bar, SLOT_EXTRA, POOL_ICON_LOG, "Log", POOL_DO_LOG, false);
    }
}

static void draw_play_buttons(const toolbar *bar) {
    pool_session *session = bar->session;
    const bool has_exit = session->def->exit_label != NULL;
    if (has_exit || pool_session_is_unplayed(session)) {
        // There is nothing to undo or replay, so the exit or the set-up takes both slots.
        const char *label = has_exit ? "Back" : bar->rects->upright ? "Set up the match" : "Set up";
        const carom_rect first = bar->rects->slots[SLOT_UNDO];
        const carom_vec2 end = carom_rect_point(bar->rects->slots[SLOT_REPLAY], 1, 1);
        if (button_at(bar, carom_rect_at(first.x, first.y, end.x - first.x, end.y - first.y),
                      has_exit ? POOL_ICON_UNDO : POOL_ICON_PLAYERS, label, POOL_TOOL_LIT)) {
            pool_session_command(session, POOL_DO_SET_UP);
        }
    } else {
        command_button(bar, SLOT_UNDO, POOL_ICON_UNDO, "Undo", POOL_DO_UNDO, false);
        command_button(bar, SLOT_REPLAY, POOL_ICON_REPLAY, "Replay", POOL_DO_REPLAY, false);
    }
    command_button(bar, SLOT_HINT, POOL_ICON_HINT, "Hint", POOL_DO_HINT, session->hint.thinking);
    draw_extra_button(bar);
    draw_spin_button(bar);
}

static void draw_arranging_buttons(const toolbar *bar) {
    command_button(bar, SLOT_UNDO, POOL_ICON_UNDO, "Undo", POOL_DO_UNDO, false);
    command_button(bar, SLOT_REPLAY, POOL_ICON_REDO, "Redo", POOL_DO_REDO, false);
    command_button(bar, SLOT_HINT, POOL_ICON_CLEAR, "Clear", POOL_DO_CENTRE, false);
    popup_button(bar, SLOT_EXTRA, POOL_ICON_BALLS, "Balls", POOL_POPUP_BALLS, false);
    command_button(bar, SLOT_LAST, POOL_ICON_DONE, "Done", POOL_DO_DECLARE, true);
}

static void draw_step_button(const toolbar *bar, int slot, pool_icon icon, const char *label,
                             int direction) {
    const int shot = pool_session_adjacent_shot(bar->session, direction);
    if (button(bar, slot, icon, label, pool_tool_state_of(shot != POOL_NO_SHOT, false))) {
        pool_session_replay(bar->session, shot);
    }
}

// Speed, Trails and Share stand where the wheel was.
static void draw_replay_buttons(const toolbar *bar) {
    pool_session *session = bar->session;
    pool_replay *replay = &session->replay;
    draw_step_button(bar, SLOT_UNDO, POOL_ICON_EARLIER, "Earlier", -1);
    if (button(bar, SLOT_REPLAY, replay->paused ? POOL_ICON_PLAY : POOL_ICON_PAUSE,
               replay->paused ? "Play" : "Pause", POOL_TOOL_PLAIN)) {
        pool_replay_play_or_pause(replay, &session->playback);
        carom_app_redraw(session->app);
    }
    draw_step_button(bar, SLOT_HINT, POOL_ICON_LATER, "Later", 1);
    command_button(bar, SLOT_EXTRA, POOL_ICON_LOG, "Log", POOL_DO_LOG, false);

    const carom_rect wheel = bar->rects->zones.wheel;
    const bool flat = pool_wheel_is_flat(&bar->rects->zones);
    const carom_vec2 size =
        flat ? carom_v2(wheel.width / 3, wheel.height) : carom_v2(wheel.width, 1.25 * wheel.width);
    const carom_vec2 step = flat ? carom_v2(size.x, 0) : carom_v2(0, size.y);
    const carom_rect middle = carom_rect_around(carom_rect_centre(wheel), size.x, size.y);
    char speed[16] = "Speed";
    if (pool_replay_rate(replay) < 1) {
        snprintf(speed, sizeof speed, "1/%.0f", 1 / pool_replay_rate(replay));
    }
    carom_draw_rect(carom_app_canvas(session->app),
                    carom_rect_around(carom_rect_centre(wheel), size.x + 2 * step.x - 2,
                                      size.y + 2 * step.y - 2),
                    12, carom_fill(carom_rgba(CAROM_UI_BACKDROP, 0.8)));
    if (button_at(bar, carom_rect_moved(middle, -step.x, -step.y), POOL_ICON_SPEED, speed,
                  pool_tool_state_of(true, replay->slowness > 0))) {
        pool_replay_change_speed(replay);
    }
    replay->hides_trails ^= button_at(bar, middle, POOL_ICON_TRAILS, "Trails",
                                      pool_tool_state_of(true, !replay->hides_trails));
    if (button_at(bar, carom_rect_moved(middle, step.x, step.y), POOL_ICON_SHARE, "Share",
                  POOL_TOOL_PLAIN)) {
        session->request = POOL_REQUEST_SHARE_SHOT;
    }
    command_button(bar, SLOT_LAST, POOL_ICON_DONE, pool_session_replay_exit(session),
                   POOL_DO_REPLAY, true);
}

pool_popup pool_toolbar_draw(pool_session *session, const pool_touch_rects *rects,
                             pool_popup popup) {
    const toolbar bar = {session, rects, &popup};
    const bool cue_view = session->rig.cue_view;
    command_button(&bar, SLOT_MENU, POOL_ICON_MENU, "Menu", POOL_DO_MENU, false);
    command_button(&bar, SLOT_VIEW, cue_view ? POOL_ICON_TOP_VIEW : POOL_ICON_CUE_VIEW,
                   cue_view ? "Top" : "3D", POOL_DO_VIEW, false);
    if (session->stage == POOL_STAGE_REPLAYING) {
        draw_replay_buttons(&bar);
    } else if (session->pending.arranging) {
        draw_arranging_buttons(&bar);
    } else {
        draw_play_buttons(&bar);
    }
    return popup;
}
