#include "pool/study/screen.h"

#include "pool/hud/rects.h"
#include "pool/hud/touch/tool_button.h"
#include "pool/play/commands.h"
#include "pool/rules/game.h"
#include "pool/study/graph.h"
#include "pool/study/look.h"
#include "pool/study/paths.h"
#include "pool/study/shot_cards.h"
#include "pool/study/summary.h"

static const double gap = 8;

// ---- Commands -----------------------------------------------------------------------------------

typedef enum command {
    EARLIER,
    LATER,
    EARLIER_TURNING_POINT,
    LATER_TURNING_POINT,
    NEXT, // rack or drill
    WATCH_PLAYED,
    WATCH_BEST,
    SUMMARY,
    TRY,
    BACK,
    COMMAND_COUNT
} command;

// Pool's own actions serve here too. A gamepad has no control for some that suit the keyboard.
static const struct {
    pool_command key, pad;
} actions[COMMAND_COUNT] = {[EARLIER] = {POOL_DO_LEFT, POOL_DO_LEFT},
                            [LATER] = {POOL_DO_RIGHT, POOL_DO_RIGHT},
                            [EARLIER_TURNING_POINT] = {POOL_DO_UP, POOL_DO_UP},
                            [LATER_TURNING_POINT] = {POOL_DO_DOWN, POOL_DO_DOWN},
                            [NEXT] = {POOL_DO_NEXT_TARGET, POOL_DO_NEXT_TARGET},
                            [WATCH_PLAYED] = {POOL_DO_REPLAY, POOL_DO_CALL_POCKET},
                            [WATCH_BEST] = {POOL_DO_HINT, POOL_DO_VIEW},
                            [SUMMARY] = {POOL_DO_LOG, POOL_DO_DECLARE},
                            [TRY] = {POOL_DO_CONFIRM, POOL_DO_CONFIRM},
                            [BACK] = {POOL_DO_MOVE_BALL, POOL_DO_MOVE_BALL}};

static bool uses_pad(const carom_app *app) {
    return carom_input_device(app) == CAROM_DEVICE_PAD;
}

static int action_of(const carom_app *app, command c) {
    return (int)(uses_pad(app) ? actions[c].pad : actions[c].key);
}

static const char *key_name(carom_app *app, command c) {
    return c == BACK && !uses_pad(app) ? "Esc" : carom_input_name(app, action_of(app, c));
}

// NULL for a player who points.
static const char *key_to_show(carom_app *app, command c) {
    return carom_input_device(app) == CAROM_DEVICE_POINTER ? NULL : key_name(app, c);
}

static bool allows(const pool_review_screen *screen, command c) {
    const pool_reviewed *reviewed = screen->reviewed;
    const bool browses = reviewed->tried == NULL;
    switch (c) {
    case EARLIER:
        return browses && reviewed->shot > 0;
    case LATER:
        return browses && reviewed->shot + 1 < pool_reviewed_results(reviewed).count;
    case EARLIER_TURNING_POINT:
    case LATER_TURNING_POINT:
        return !screen->is_drill && pool_reviewed_turning_point(reviewed, 1) != POOL_NO_SHOT;
    case NEXT:
        return screen->is_drill || (browses && reviewed->rack_count > 1);
    case SUMMARY:
        return browses;
    default:
        return true;
    }
}

static void run(pool_review_screen *screen, command c) {
    pool_reviewed *reviewed = screen->reviewed;
    carom_app_redraw(reviewed->app);
    switch (c) {
    case EARLIER:
    case LATER:
        pool_reviewed_pick(reviewed, reviewed->shot + (c == LATER ? 1 : -1));
        break;
    case EARLIER_TURNING_POINT:
    case LATER_TURNING_POINT:
        pool_reviewed_pick(
            reviewed, pool_reviewed_turning_point(reviewed, c == LATER_TURNING_POINT ? 1 : -1));
        break;
    case NEXT:
        if (screen->is_drill) {
            screen->request = POOL_REVIEW_NEXT_DRILL;
        } else {
            pool_reviewed_pick_rack(reviewed, (reviewed->rack + 1) % reviewed->rack_count);
        }
        break;
    case WATCH_PLAYED:
    case WATCH_BEST:
        pool_reviewed_watch(reviewed, c == WATCH_BEST ? POOL_ROLE_BEST : POOL_ROLE_PLAYED);
        break;
    case SUMMARY:
        screen->shows_summary = true;
        break;
    case TRY:
        screen->request = POOL_REVIEW_TRY;
        break;
    default:
        if (reviewed->tried != NULL && !screen->is_drill) {
            pool_reviewed_pick(reviewed, reviewed->shot);
        } else {
            screen->request = POOL_REVIEW_LEAVE;
        }
    }
}

// ---- Each update --------------------------------------------------------------------------------

static pool_study_rects rects_of(const carom_app *app) {
    const bool by_touch = carom_app_handheld(app) || carom_input_by_touch(app);
    return pool_study_rects_for(carom_app_safe_area(app),
                                by_touch ? carom_app_target_size(app) : 0);
}

static pool_viewport viewport_of(const pool_reviewed *reviewed, carom_rect frame) {
    const carom_rect table = carom_rect_inset(frame, 1);
    const pool_camera camera = {
        .table = &pool_match_setup_of(reviewed->match)->physics.table,
        .window = carom_rect_point(carom_canvas_bounds(carom_app_canvas(reviewed->app)), 1, 1),
        .frame = {carom_rect_point(table, 0, 0), carom_rect_point(table, 1, 1)},
        .orbit = pool_orbit_behind(carom_v2(0, 0), 0)};
    return (pool_viewport){pool_view_of(&camera), frame, camera.frame};
}

static bool is_asked_for(carom_app *app, command c) {
    const int action = action_of(app, c);
    return c <= LATER_TURNING_POINT      ? carom_input_repeated(app, action)
           : c == BACK && !uses_pad(app) ? carom_input_take_escape(app)
                                         : carom_input_pressed(app, action);
}

void pool_review_screen_update(pool_review_screen *screen, double elapsed) {
    pool_reviewed *reviewed = screen->reviewed;
    for (command c = 0; c < COMMAND_COUNT && !screen->shows_summary; c++) {
        if (allows(screen, c) && is_asked_for(reviewed->app, c) &&
            (c != TRY || screen->input_delay == 0)) {
            run(screen, c);
        }
    }
    if (screen->input_delay > 0) {
        screen->input_delay = carom_max(screen->input_delay - elapsed, 0);
        carom_app_redraw(reviewed->app);
    }
    const pool_viewport viewport = viewport_of(reviewed, rects_of(reviewed->app).frame);
    pool_reviewed_update(reviewed, &viewport.view, elapsed);
}

// ---- Buttons ------------------------------------------------------------------------------------

static const char *label_of(const pool_review_screen *screen, command c) {
    const bool browses = screen->reviewed->tried == NULL;
    switch (c) {
    case TRY:
        return browses ? "Try it" : "Try again";
    case BACK:
        return screen->is_drill ? "All shots" : browses ? "Done" : "Back";
    case NEXT:
        return "Next shot";
    case LATER_TURNING_POINT:
        return "Next turning point";
    case SUMMARY:
        return "Summary";
    default:
        return "";
    }
}

static void draw_button(pool_review_screen *screen, carom_rect rect, command c, const char *label) {
    carom_app *app = screen->reviewed->app;
    const char *key = c > LATER_TURNING_POINT ? key_to_show(app, c) : NULL;
    pool_sentence text = {""};
    pool_say(&text, "%s", label ? label : label_of(screen, c));
    if (key != NULL) {
        pool_say(&text, " (%s)", key);
    }
    carom_ui_enable(app, allows(screen, c));
    if ((c == TRY ? carom_ui_primary_button : carom_ui_button)(app, rect, text.text)) {
        run(screen, c);
    }
    carom_ui_enable(app, true);
}

static bool arrow_button(carom_app *app, carom_rect rect, int step, bool is_enabled) {
    const carom_vec2 centre = carom_rect_centre(rect);
    const carom_vec2 arrow[3] = {{centre.x - 3 * step, centre.y - 7},
                                 {centre.x + 4 * step, centre.y},
                                 {centre.x - 3 * step, centre.y + 7}};
    carom_ui_enable(app, is_enabled);
    const bool is_pressed = carom_ui_button(app, rect, "");
    carom_ui_enable(app, true);
    carom_draw_polyline(carom_app_canvas(app), arrow, 3, 2,
                        carom_fill(carom_rgba(CAROM_UI_TEXT, is_enabled ? 1 : 0.35)));
    return is_pressed;
}

static void draw_arrow_button(pool_review_screen *screen, carom_rect rect, command c) {
    if (arrow_button(screen->reviewed->app, rect, c == LATER ? 1 : -1, allows(screen, c))) {
        run(screen, c);
    }
}

static void draw_buttons(pool_review_screen *screen, const pool_study_rects *rects) {
    carom_app *app = screen->reviewed->app;
    carom_rect exits = rects->exits;
    carom_rect steps = rects->steps;
    if (carom_ui_button(app, pool_cut_left(&exits, 76, gap), "Menu")) {
        carom_app_pause(app);
    }
    draw_button(screen, rects->try_it, TRY, NULL);
    if (screen->reviewed->tried == NULL) {
        draw_button(screen, carom_rect_column(exits, 0, 2, gap), SUMMARY, NULL);
        draw_button(screen, carom_rect_column(exits, 1, 2, gap), BACK, NULL);
        draw_arrow_button(screen, pool_cut_left(&steps, 70, gap), EARLIER);
        draw_arrow_button(screen, pool_cut_right(&steps, 70, gap), LATER);
        draw_button(screen, steps, LATER_TURNING_POINT, NULL);
    } else {
        draw_button(screen, exits, BACK, screen->is_drill ? NULL : "Back to the review");
        draw_button(screen, steps, screen->is_drill ? NEXT : LATER_TURNING_POINT, NULL);
    }
}

typedef struct tool {
    command command;
    pool_icon icon;
    const char *label; // or NULL for the usual one
} tool;

static void draw_toolbar(pool_review_screen *screen, const pool_study_rects *rects) {
    static const tool browsing[] = {{BACK, POOL_ICON_DONE, NULL},
                                    {SUMMARY, POOL_ICON_LOG, NULL},
                                    {EARLIER, POOL_ICON_EARLIER, "Earlier"},
                                    {LATER, POOL_ICON_LATER, "Later"},
                                    {LATER_TURNING_POINT, POOL_ICON_TRAILS, "Turning"},
                                    {TRY, POOL_ICON_CALL, NULL}};
    const tool trying[] = {{BACK, POOL_ICON_UNDO, NULL},
                           screen->is_drill ? (tool){NEXT, POOL_ICON_LATER, NULL}
                                            : (tool){LATER_TURNING_POINT, POOL_ICON_TRAILS, NULL},
                           {TRY, POOL_ICON_CALL, NULL}};
    const bool browses = screen->reviewed->tried == NULL;
    const tool *tools = browses ? browsing : trying;
    const int count = (int)((browses ? sizeof browsing : sizeof trying) / sizeof(tool));
    for (int i = 0; i < count; i++) {
        const command c = tools[i].command;
        if (pool_tool_button(screen->reviewed->app, carom_rect_column(rects->toolbar, i, count, 0),
                             rects->scale, tools[i].icon,
                             tools[i].label ? tools[i].label : label_of(screen, c),
                             pool_tool_state_of(allows(screen, c), c == TRY))) {
            run(screen, c);
        }
    }
}

// ---- The heading --------------------------------------------------------------------------------

static pool_sentence say_title(const pool_review_screen *screen) {
    return screen->is_drill ? (pool_sentence){"Your own shot"} : pool_say_rack(screen->reviewed);
}

static pool_sentence say_progress(const pool_review_screen *screen) {
    const pool_rack_results results = pool_reviewed_results(screen->reviewed);
    pool_sentence text = {""};
    if (results.is_done) {
        pool_say(&text, "%s", pool_match_setup_of(screen->reviewed->match)->rules.game->family);
    } else {
        pool_say(&text, "Analysed %d of %d", results.done_count, results.count);
    }
    return text;
}

static void draw_rack_arrows(pool_reviewed *reviewed, carom_rect rect, double side) {
    for (int step = -1; step <= 1; step += 2) {
        const carom_vec2 centre = {carom_rect_centre(rect).x + step * (rect.width - side) / 2,
                                   carom_rect_centre(rect).y};
        const int rack = reviewed->rack + step;
        if (arrow_button(reviewed->app, carom_rect_around(centre, side, side), step,
                         rack >= 0 && rack < reviewed->rack_count)) {
            pool_reviewed_pick_rack(reviewed, rack);
        }
    }
}

static void draw_heading(pool_review_screen *screen, const pool_study_rects *rects) {
    pool_reviewed *reviewed = screen->reviewed;
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const carom_rect rect = rects->heading;
    const pool_sentence title = say_title(screen);
    const carom_color ink = carom_rgb(CAROM_UI_TEXT);
    if (!rects->is_compact) {
        carom_draw_text(canvas, carom_rect_point(rect, 0.5, 0.32),
                        pool_bold_text(18, ink, CAROM_ALIGN_CENTRE), title.text);
        carom_draw_text(canvas, carom_rect_point(rect, 0.5, 0.7),
                        pool_plain_text(14, CAROM_UI_MUTED, CAROM_ALIGN_CENTRE),
                        say_progress(screen).text);
        if (allows(screen, NEXT) && !screen->is_drill) {
            draw_rack_arrows(reviewed, rect, rects->exits.height - 2);
        }
    } else if (rect.height > 0) {
        carom_draw_text(canvas, carom_rect_point(rect, 0.03, 0.55),
                        pool_bold_text(14 * rects->scale, ink, CAROM_ALIGN_LEFT), title.text);
        carom_draw_text(canvas, carom_rect_point(rect, 0.97, 0.55),
                        pool_plain_text(13 * rects->scale, CAROM_UI_MUTED, CAROM_ALIGN_RIGHT),
                        say_progress(screen).text);
    }
}

// ---- Each frame ---------------------------------------------------------------------------------

static pool_stroke_role role_pointed_at(const carom_app *app, const pool_study_rects *rects) {
    pool_stroke_role role = 0;
    if (carom_input_device(app) != CAROM_DEVICE_POINTER || carom_input_by_touch(app)) {
        return POOL_ROLE_NONE;
    }
    while (role < POOL_ROLE_COUNT &&
           !carom_rect_contains(rects->strokes[role], carom_input_pointer(app).position)) {
        role++;
    }
    return role;
}

static void set_status(const pool_review_screen *screen) {
    const pool_reviewed *reviewed = screen->reviewed;
    const pool_shot_review *subject = pool_reviewed_subject(reviewed);
    carom_app_status(reviewed->app, "Review: %s, %sshot %d, %s%s", say_title(screen).text,
                     reviewed->tried ? "a try at " : "", reviewed->shot + 1,
                     subject->is_done ? pool_verdict_labels[subject->verdict] : "thinking",
                     pool_reviewed_results(reviewed).is_done ? "" : "…");
}

static void draw_panels(pool_review_screen *screen, const pool_study_rects *rects) {
    pool_reviewed *reviewed = screen->reviewed;
    carom_app *app = reviewed->app;
    if (reviewed->tried != NULL) {
        pool_try_bars_draw(reviewed, rects->graph, rects->is_compact ? rects->scale : 1.3);
    } else {
        pool_graph_draw(reviewed, rects->graph, rects->is_compact ? rects->scale : 1.4);
    }
    pool_verdict_card_draw(reviewed, rects);
    pool_stroke_card_draw(reviewed, rects, POOL_ROLE_PLAYED, key_to_show(app, WATCH_PLAYED));
    pool_stroke_card_draw(reviewed, rects, POOL_ROLE_BEST, key_to_show(app, WATCH_BEST));
    draw_heading(screen, rects);
    for (int team = 0; team < POOL_TEAMS && !rects->is_compact && !screen->is_drill; team++) {
        pool_team_summary_draw(reviewed, rects->players[team], team);
    }
    (rects->is_compact ? draw_toolbar : draw_buttons)(screen, rects);
}

void pool_review_screen_draw(pool_review_screen *screen, pool_scene *scene, pool_style style) {
    pool_reviewed *reviewed = screen->reviewed;
    carom_app *app = reviewed->app;
    const pool_study_rects rects = rects_of(app);
    const pool_viewport viewport = viewport_of(reviewed, rects.frame);
    carom_canvas *canvas = carom_app_canvas(app);
    carom_canvas_flush(canvas);
    pool_scene_draw_table(scene, &viewport.view, (carom_box){{0, 0}, viewport.view.window}, style);
    // Only the carpet lies under the panels, since what moves is drawn after them.
    carom_panels_begin(canvas);
    draw_panels(screen, &rects);
    carom_panels_end(canvas, rects.frame, 0);
    pool_scene_clip_balls(scene, viewport.table);
    pool_paths_draw(reviewed, scene, &viewport, role_pointed_at(app, &rects));
    if (screen->shows_summary) {
        screen->shows_summary = pool_summary_dialog_draw(reviewed);
    }
    set_status(screen);
}

void pool_review_help_rows(carom_app *app) {
    carom_ui_paragraph(app, "The graph shows each side's chance of winning, shot by shot, with a "
                            "badge on each turning point. Pick a shot there. On the table, the "
                            "white dashes are the stroke that was played, and the gold line is the "
                            "best one found. Their chances allow for a person's errors.");
    if (!carom_input_by_touch(app)) {
        static const struct {
            command command;
            const char *does;
        } keys[] = {{WATCH_PLAYED, "shows the stroke played"},
                    {WATCH_BEST, "the best one"},
                    {TRY, "tries the shot"},
                    {SUMMARY, "opens the summary"},
                    {NEXT, "changes the rack"},
                    {BACK, "goes back"}};
        pool_sentence text = {"Left and right step through the shots, and up and down through the "
                              "turning points."};
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
            pool_say(&text, "%s %s %s", i > 0 ? "," : "", key_name(app, keys[i].command),
                     keys[i].does);
        }
        pool_say(&text, ".");
        carom_ui_paragraph(app, text.text);
    }
    carom_ui_heading(app, "At the table");
}
