#include "pool/study/drill_list.h"

#include "platform/clock.h"
#include "pool/rules/game.h"
#include "pool/scene/ball_look.h"
#include "pool/setup/rack_picture.h"
#include "pool/study/look.h"

static const double gap = 8;
static const double narrowest_card = 145;
static const double caption_height = 42;

static void draw_table(carom_canvas *canvas, carom_rect rect, const pool_layout *layout,
                       pool_style style) {
    const pool_table *table = layout->table;
    const double rail = 5;
    const double scale = carom_min((rect.width / 2 - rail) / table->half_length,
                                   (rect.height / 2 - rail) / table->half_width);
    const carom_vec2 centre = carom_rect_centre(rect);
    const carom_rect cloth =
        carom_rect_around(centre, 2 * scale * table->half_length, 2 * scale * table->half_width);
    carom_draw_rect(canvas, carom_rect_inset(cloth, -rail), rail, carom_fill(carom_rgb(0x5c3320)));
    carom_draw_rect(canvas, cloth, 1, carom_fill(carom_rgb(pool_table_cloth_colour(table, style))));
    for (int pocket = 0; pocket < pool_pocket_count(table); pocket++) {
        const int row = pocket / 3;
        carom_draw_disc(canvas, carom_rect_point(cloth, pocket % 3 / 2.0, row), 0.8 * rail,
                        carom_fill(carom_rgb(0x050505)));
    }
    for (pool_set rest = layout->on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const carom_vec2 at = layout->positions[ball];
        pool_draw_flat_ball(canvas, carom_mul_add(centre, scale, carom_v2(at.x, -at.y)),
                            carom_max(1.5 * scale * table->balls.radius, 2.2),
                            pool_ball_look_of(table, ball, style.colour_blind));
    }
}

static bool draw_card(carom_app *app, carom_rect rect, const pool_own_drill *drill,
                      pool_style style) {
    carom_canvas *canvas = carom_app_canvas(app);
    const pool_match_setup *setup = pool_match_setup_of(drill->match);
    const pool_turn *turn = pool_match_turn(drill->match, 0);
    const bool is_pressed = carom_ui_button(app, rect, "");
    const carom_rect inner = carom_rect_inset(rect, gap);
    const double top = rect.y + rect.height - caption_height;
    draw_table(canvas, carom_rect_at(inner.x, inner.y, inner.width, top - inner.y),
               &turn->before.layout, style);
    char date[32];
    carom_clock_format_date(drill->date, "%Y-%m-%d", date, sizeof date);
    pool_sentence detail = {""};
    pool_say(&detail, "%s · %s", setup->rules.game->family, date);
    pool_text_draw_within(canvas, carom_v2(inner.x, top + 13),
                          pool_bold_text(15, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_LEFT),
                          inner.width - 22, setup->players[turn->player].name);
    pool_text_draw_within(canvas, carom_v2(inner.x, top + 30),
                          pool_plain_text(13, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), inner.width,
                          detail.text);
    if (drill->is_passed) {
        pool_verdict_draw(canvas, carom_v2(inner.x + inner.width - 9, top + 13), 9,
                          POOL_VERDICT_BEST);
    }
    return is_pressed;
}

int pool_drill_list_draw(carom_app *app, const pool_own_drills *drills, pool_style style) {
    int chosen = POOL_DRILL_LIST_STAYS;
    carom_ui_dialog_begin(app, "Your own shots", 720);
    carom_ui_paragraph(app, drills->count > 0
                                ? "These cost the most in the racks that you have reviewed. Find a "
                                  "stroke that is about as good as the best."
                                : "Press Review after a rack, and the shots that cost you the most "
                                  "are kept here to play again.");
    const double width = carom_ui_space(app, -gap).width;
    const int columns = (int)carom_clamp((width + gap) / (narrowest_card + gap), 2, 4);
    carom_rect row = {0};
    for (int i = 0; i < drills->count; i++) {
        if (i % columns == 0) {
            row = carom_ui_space(app, 0.5 * width / columns + caption_height);
        }
        if (draw_card(app, carom_rect_column(row, i % columns, columns, gap), &drills->items[i],
                      style)) {
            chosen = i;
        }
    }
    carom_ui_footer(app);
    const bool goes_back = carom_ui_button(app, carom_ui_row(app), "Back");
    return carom_ui_dialog_end(app) || goes_back ? POOL_DRILL_LIST_LEFT : chosen;
}
