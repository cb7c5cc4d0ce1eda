#include "hockey/ui/online.h"

#include "hockey/core/setup.h"
#include "hockey/ui/keys.h"
#include "hockey/ui/result.h"

#include <stdio.h>
#include <string.h>

// Where a finger or the mouse is sending this player's mallet, if either is.
static bool find_target(const hockey_online *online, hockey_side side, carom_vec2 *target) {
    const hockey_layout layout = hockey_layout_of(online->app);
    const hockey_touch *touch = &online->touches[side];
    *target = touch->has_target
                  ? touch->target
                  : hockey_to_table(&layout, carom_input_pointer(online->app).position);
    return touch->has_target || (online->by_mouse && !carom_input_by_touch(online->app));
}

static void read_input(void *context, void *record) {
    const hockey_online *online = context;
    const hockey_side side = (hockey_side)carom_online_status_of(online->app).seat;
    carom_vec2 target;
    const hockey_input input = find_target(online, side, &target)
                                   ? hockey_make_input(side, target, HOCKEY_MAX_MALLET_SPEED)
                                   : hockey_key_input(online->app, side, online->now.mallets[side]);
    memcpy(record, &input, sizeof input);
}

static void follow_tick(void *context) {
    hockey_online *online = context;
    online->before = online->now;
    online->now = hockey_pieces_in(online->shown);
}

static void follow_jump(void *context, carom_match *shown) {
    hockey_online *online = context;
    online->shown = hockey_match_in(shown);
    online->before = online->now = hockey_pieces_in(online->shown);
}

static void sound_impact(void *context, const carom_event *impact) {
    hockey_sound_impact(((hockey_online *)context)->app, impact);
}

static void sound_goal(void *context, int side, bool won) {
    hockey_sound_goal(((hockey_online *)context)->app, (hockey_side)side, won);
}

bool hockey_online_start(carom_app *app, hockey_online *online) {
    // A period starts with the game's own countdown, and so needs no count-in.
    const carom_rollback_game part = {.make_match = hockey_make_match,
                                      .context = online,
                                      .read_input = read_input,
                                      .jumped = follow_jump,
                                      .rewound = follow_tick,
                                      .ticked = follow_tick,
                                      .impact = sound_impact,
                                      .scored = sound_goal};
    online->app = app;
    if (!carom_realtime_open(app, &online->realtime, &part, hockey_result_of)) {
        return false;
    }
    carom_online_enter(app, NULL, 0);
    return true;
}

void hockey_online_update(carom_app *app, hockey_online *online) {
    const int seat = carom_online_status_of(app).seat;
    if (seat != CAROM_ONLINE_WATCHER) {
        const hockey_layout layout = hockey_layout_of(app);
        const carom_fingers fingers = carom_input_fingers(app);
        const bool keys = hockey_keys_are_held(app);
        if (keys || carom_input_pointer(app).moved) {
            online->touches[seat].has_target = false;
            online->by_mouse = !keys;
        }
        hockey_follow_fingers(online->touches, &fingers, &layout, seat);
    }
    carom_realtime_update(app, &online->realtime);
}

// An offset takes no piece through a side wall, and no mallet out of its reach.
static hockey_pieces pieces_of(const hockey_online *online, const carom_rollback_view *view) {
    const double side_limit = HOCKEY_HALF_WIDTH - HOCKEY_PUCK_RADIUS;
    hockey_pieces pieces =
        hockey_pieces_between(&online->before, &online->now, view->since_tick / HOCKEY_TICK);
    pieces.puck = carom_add(pieces.puck, view->offsets[CAROM_ROLLBACK_BALL]);
    pieces.puck.x = carom_clamp(pieces.puck.x, -HOCKEY_HALF_LENGTH, HOCKEY_HALF_LENGTH);
    pieces.puck.y = carom_clamp(pieces.puck.y, -side_limit, side_limit);
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        pieces.mallets[side] =
            hockey_within_reach(side, carom_add(pieces.mallets[side], view->offsets[side]));
    }
    return pieces;
}

// Names it whenever the puck is not in play.
static void mark_own_mallet(carom_app *app, carom_vec2 mallet) {
    const hockey_layout layout = hockey_layout_of(app);
    const carom_vec2 at = carom_camera_to_screen(&layout.camera, hockey_to_view(&layout, mallet));
    const double drop = HOCKEY_MALLET_RADIUS * layout.camera.scale + 18;
    const carom_vec2 middle = {at.x, at.y - drop < 20 ? at.y + drop : at.y - drop};
    const carom_text_style style = {
        .size = 16, .color = carom_rgb(CAROM_UI_TEXT), .align = CAROM_ALIGN_CENTRE, .bold = true};
    carom_draw_rect(carom_app_canvas(app), carom_rect_around(middle, 50, 24), 12,
                    carom_fill(carom_rgb(CAROM_UI_PANEL)));
    carom_draw_text(carom_app_canvas(app), middle, style, "You");
}

// The game hides the system's pointer, and a watcher has no mallet to show where it is.
static void draw_watchers_pointer(carom_app *app) {
    const carom_pointer pointer = carom_input_pointer(app);
    if (!carom_input_by_touch(app) && !pointer.over_ui) {
        carom_draw_disc(carom_app_canvas(app), pointer.position, 6,
                        carom_stroke(carom_rgb(CAROM_UI_MUTED), 2.5));
    }
}

static void draw_result(carom_app *app, hockey_online *online, const hockey_match *match,
                        const carom_realtime_words *words) {
    const hockey_side loser = match->server;
    char detail[CAROM_REALTIME_LINE_SIZE + 32];
    snprintf(detail, sizeof detail, "%d to %d. %s", match->score[hockey_other_side(loser)],
             match->score[loser], words->detail);
    carom_ui_dialog_begin(app, words->headline, 460);
    carom_ui_paragraph(app, detail);
    if (words->rematch && carom_ui_primary_button(app, carom_ui_row(app), words->rematch)) {
        carom_realtime_toggle_rematch(&online->realtime);
    }
    carom_rect cells[2];
    carom_ui_cells(app, cells, 2, 0);
    if (carom_ui_button(app, cells[0], "Talk…")) {
        carom_online_open(app);
    }
    if (carom_ui_button(app, cells[1], "Leave")) {
        carom_realtime_leave(app);
    }
    carom_ui_dialog_end(app);
}

// On a phone it is in a corner of the other player's, where this one's fingers do not go.
static void place_bar(carom_app *app, int seat, bool is_in_play) {
    const hockey_layout layout = hockey_layout_of(app);
    const carom_rect safe =
        carom_rect_inset(carom_app_safe_area(app), layout.fills_screen ? 2 : 12);
    const bool right = layout.fills_screen && !layout.turned && seat == HOCKEY_RED;
    carom_online_place_bar(app, carom_rect_point(safe, right, 0),
                           right ? CAROM_ALIGN_RIGHT : CAROM_ALIGN_LEFT);
    if (layout.fills_screen && is_in_play) {
        carom_online_limit_bar(app, 0); // its words would hide the far goal
    }
}

void hockey_online_draw(carom_app *app, hockey_online *online, const hockey_match *idle) {
    static const char *const colors[HOCKEY_SIDES] = {"You are Red", "You are Blue"};
    const carom_rollback_view view = carom_rollback_view_of(online->realtime.rollback);
    const carom_online_status room = carom_online_status_of(app);
    const carom_realtime_words words = carom_realtime_words_of(app, &view);
    const hockey_match *match = view.shown ? hockey_match_in(view.announced) : idle;
    const hockey_pieces pieces = view.shown ? pieces_of(online, &view) : hockey_pieces_in(idle);
    const bool playing = view.stage == CAROM_ROLLBACK_PLAYING;
    const bool counting = playing && match->stage == HOCKEY_STAGE_COUNTDOWN;
    const char *color = view.seat == CAROM_NO_SIDE ? NULL : colors[view.seat];
    hockey_draw_scene(app, &pieces, match->score, room.names, counting ? " (ready)" : words.status);
    place_bar(app, view.seat, playing && !counting);
    if (view.stage == CAROM_ROLLBACK_OVER) {
        draw_result(app, online, match, &words);
        return;
    }
    carom_vec2 target;
    if (view.seat == CAROM_NO_SIDE) {
        draw_watchers_pointer(app);
    } else if (view.shown && (!playing || match->stage != HOCKEY_STAGE_RALLY)) {
        mark_own_mallet(app, pieces.mallets[view.seat]);
        if (!playing && find_target(online, (hockey_side)view.seat, &target)) {
            hockey_show_target(app, (hockey_side)view.seat, target);
        }
    }
    if (*words.headline) {
        carom_ui_banner(app, words.headline, *words.detail ? words.detail : color);
    } else if (counting) {
        hockey_show_countdown(app, HOCKEY_COUNTDOWN_TICKS - match->tick, color);
    } else if (match->stage == HOCKEY_STAGE_GOAL) {
        hockey_show_goal(app, room.names[hockey_other_side(match->server)]);
    }
    hockey_show_debug_world(app, view.shown ? online->shown : idle);
}
