#include "pool/hud/help.h"

#include "pool/setup/explanation.h"
#include "pool/setup/rack_picture.h"
#include "pool/setup/terms.h"

const char pool_help[] =
    "Point to aim. Press on the table, pull back and let go to shoot. The aim stays when "
    "you reach for Spin or Shoot, and a click locks it; Shift makes any adjustment fine. In "
    "the 3D view, drag sideways to look round and scroll to zoom.";

const carom_gesture pool_gestures[] = {{"Aim", "Drag on the table, or tap a ball"},
                                       {"Aim finely", "Roll the Aim wheel"},
                                       {"Shoot", "Pull the power bar down and let go"},
                                       {"Cancel", "Slide back up before you let go"},
                                       {"Spin, tilt", "Tap Spin"},
                                       {"Ball in hand", "Drag the cue ball"},
                                       {"Call", "Tap a pocket"},
                                       {"Look round", "In 3D, drag or pinch with two fingers"},
                                       {"Skip ahead", "Tap while the balls roll"},
                                       {0}};

static const double gap = 8;

static pool_set lowest_of_each_value(const pool_game_def *game) {
    pool_set shown = 0;
    int last = 0;
    for (pool_set rest = game->balls & ~pool_set_of(POOL_CUE_BALL); rest != 0;) {
        const int ball = pool_set_take(&rest);
        shown |= game->ball_value(ball) != last ? pool_set_of(ball) : 0;
        last = game->ball_value(ball);
    }
    return shown;
}

// A row of balls, each with its points under it.
static void draw_values(carom_canvas *canvas, carom_rect row, const pool_match_setup *setup,
                        pool_style style) {
    const double radius = 12;
    const pool_game_def *game = setup->rules.game;
    pool_set balls = lowest_of_each_value(game);
    const int count = pool_set_count(balls);
    carom_draw_rect(
        canvas, row, 8,
        carom_fill(carom_shade(carom_rgb(pool_table_cloth_colour(game->table, style)), -0.55)));
    for (int index = 0; index < count; index++) {
        const int ball = pool_set_take(&balls);
        const double x = carom_rect_centre(carom_rect_column(row, index, count, 0)).x;
        pool_draw_flat_ball(canvas, carom_v2(x, row.y + radius + 6), radius,
                            pool_ball_look_of(&setup->physics.table, ball, style.colour_blind));
        pool_sentence points = {""};
        pool_say(&points, "%d", game->ball_value(ball));
        carom_draw_text(
            canvas, carom_v2(x, row.y + row.height - 12),
            (carom_text_style){15, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE, true, 0},
            points.text);
    }
}

static void draw_picture(carom_canvas *canvas, carom_rect area, const pool_match_setup *setup,
                         pool_style style) {
    const double values_height = 54;
    if (setup->rules.game->ball_value != NULL) {
        area.height -= values_height + gap;
        draw_values(canvas,
                    carom_rect_at(area.x, area.y + area.height + gap, area.width, values_height),
                    setup, style);
    }
    pool_draw_rack_picture(canvas, area, 8, &setup->rules, &setup->physics.table, style);
}

static pool_sentence explanation(const pool_match_setup *setup) {
    pool_sentence text = {""};
    setup->rules.game->explain(&text, &setup->rules);
    if (setup->format != POOL_SINGLES) {
        pool_say(&text, "\nPartners take turns: they change after each %s.",
                 setup->format == POOL_DOUBLES_BY_SHOT ? "of their shots" : "visit to the table");
    }
    if (setup->shot_clock > 0) {
        pool_say(&text, "%sIt is a foul to let the shot clock run out.",
                 setup->format != POOL_SINGLES ? " " : "\n");
    }
    return text;
}

// The picture is beside the words or, on a narrow screen, above them.
static void explain_match(carom_app *app, const pool_match_setup *setup, pool_style style) {
    carom_canvas *canvas = carom_app_canvas(app);
    const double picture_height = setup->rules.game->ball_value != NULL ? 172 : 110;
    const double width = carom_ui_space(app, -gap).width;
    const bool is_beside = width > 560;
    const double picture_width = is_beside ? 230 : width;
    const carom_vec2 offset =
        is_beside ? carom_v2(picture_width + 20, 0) : carom_v2(0, picture_height + gap);
    const double room = width - offset.x;
    const pool_terms terms = pool_terms_of(setup);
    const pool_sentence rules = explanation(setup);
    const carom_text_style title = {18, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_LEFT, true, room};
    const carom_text_style note = {15, carom_rgb(CAROM_UI_ACCENT), CAROM_ALIGN_LEFT, false, room};
    const char *unusual = terms.unusual.text;
    const double note_top = offset.y + carom_paragraph_height(canvas, title, terms.game.text);
    const double top = note_top + (*unusual ? carom_paragraph_height(canvas, note, unusual) : 0);
    const carom_rect row = carom_ui_space(
        app, carom_max(top + pool_explanation_height(canvas, room, rules), picture_height));
    const double x = row.x + offset.x;
    draw_picture(canvas, carom_rect_at(row.x, row.y, picture_width, picture_height), setup, style);
    carom_draw_paragraph(canvas, carom_v2(x, row.y + offset.y), title, terms.game.text);
    carom_draw_paragraph(canvas, carom_v2(x, row.y + note_top), note, unusual);
    pool_draw_explanation(canvas, carom_v2(x, row.y + top), room, rules);
}

static bool allows_jumps(const pool_pending_shot *pending) {
    const pool_game_def *game = pending->allowed.state.rules.game;
    return pending->layout.table->has_air && (game == NULL || !game->bans_jumps);
}

void pool_help_rows(const pool_session *session) {
    const pool_match *match = pool_session_match(session);
    if (match != NULL) {
        explain_match(session->app, pool_match_setup_of(match), pool_prefs_style(session->prefs));
    } else {
        carom_ui_paragraph(session->app, "Practice has no referee: play any ball, and move them as "
                                         "you like. In a match, this page explains its rules.");
    }
    if (allows_jumps(&session->pending)) {
        carom_ui_paragraph(session->app, "To jump a ball, tilt the cue to about 45° and add power "
                                         "until the dotted arc clears it.");
    }
    carom_ui_heading(session->app, "Controls");
}
