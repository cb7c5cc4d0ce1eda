#include "pool/study/drill_list.h"

#include "platform/clock.h"
#include "pool/challenges/screen/diagram.h"
#include "pool/challenges/screen/emblems.h"
#include "pool/challenges/screen/tiles.h"

static bool draw_tile(pool_grid *grid, const pool_own_drill *drill, bool is_next,
                      pool_style style) {
    carom_canvas *canvas = carom_app_canvas(grid->app);
    const pool_match_setup *setup = pool_match_setup_of(drill->match);
    const pool_turn *turn = pool_match_turn(drill->match, 0);
    char date[32];
    carom_clock_format_date(drill->date, "%Y-%m-%d", date, sizeof date);
    pool_sentence caption = {""};
    pool_say(&caption, "%s · %s", setup->rules.game->family, date);
    const pool_tile tile =
        pool_grid_tile(grid, (pool_tile_def){setup->players[turn->player].name, caption.text,
                                             drill->is_passed, is_next});
    const pool_drill position = {
        .layout = turn->before.layout,
        .goal = {.ball = POOL_NO_BALL, .pocket = POOL_NO_POCKET, .first_hit = POOL_NO_BALL}};
    pool_draw_diagram(canvas, tile.picture, &position, style, false);
    if (drill->is_passed) {
        const double radius = tile.picture.height / 6;
        const carom_vec2 centre =
            carom_add(carom_rect_point(tile.picture, 1, 0), carom_v2(-radius, radius));
        carom_draw_disc(canvas, centre, 1.3 * radius, carom_fill(carom_rgb(CAROM_UI_BACKDROP)));
        pool_draw_star(canvas, centre, radius, true);
    }
    return tile.is_chosen;
}

int pool_drill_list_draw(carom_app *app, const pool_own_drills *drills, pool_style style) {
    int next = 0;
    while (next < drills->count && drills->items[next].is_passed) {
        next++;
    }
    int chosen = POOL_DRILL_LIST_STAYS;
    carom_ui_dialog_begin(app, "Your own shots", drills->count > 0 ? 940 : 560);
    carom_ui_paragraph(app, drills->count > 0
                                ? "These cost the most in the racks that you have reviewed. For a "
                                  "star, find a stroke that is about as good as the best."
                                : "Press Review after a rack, and the shots that cost you the most "
                                  "are kept here to play again.");
    pool_grid grid = pool_grid_start(app, 4, 182);
    for (int i = 0; i < drills->count; i++) {
        chosen = draw_tile(&grid, &drills->items[i], i == next, style) ? i : chosen;
    }
    const pool_answer answer =
        pool_end_page(app, NULL, next < drills->count ? "Play the next" : NULL, true);
    return answer == POOL_ANSWER_BACK      ? POOL_DRILL_LIST_LEFT
           : answer == POOL_ANSWER_PRIMARY ? next
                                           : chosen;
}
