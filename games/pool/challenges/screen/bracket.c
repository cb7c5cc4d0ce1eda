#include "pool/challenges/screen/bracket.h"

#include "pool/challenges/screen/emblems.h"
#include "pool/challenges/screen/tiles.h"

typedef struct bracket {
    carom_app *app;
    carom_canvas *canvas;
    const pool_knockout *knockout;
    carom_rect area;
    int rounds;
    double gap, box_height, text_size;
} bracket;

// The final is round 0.
static int round_of(int tie) {
    return (tie >= 2) + (tie >= 4);
}

static carom_rect box_of(const bracket *b, int tie) {
    const int ties = 1 << round_of(tie);
    const carom_rect column =
        carom_rect_column(b->area, b->rounds - 1 - round_of(tie), b->rounds, b->gap);
    return carom_rect_around(carom_rect_point(column, 0.5, (tie - ties + 0.5) / ties), column.width,
                             b->box_height);
}

static void draw_link(const bracket *b, int tie) {
    const carom_vec2 from = carom_rect_point(box_of(b, tie), 1, 0.5);
    const carom_vec2 to = carom_rect_point(box_of(b, tie / 2), 0, tie % 2 ? 0.72 : 0.28);
    const double middle = (from.x + to.x) / 2;
    const carom_vec2 path[] = {from, {middle, from.y}, {middle, to.y}, to};
    const bool is_decided = pool_tie_winner(b->knockout, tie) >= 0;
    carom_draw_polyline(b->canvas, path, 4, 2,
                        carom_fill(carom_rgb(is_decided ? 0x4a9c78 : 0x354553)));
}

static void draw_side(const bracket *b, carom_rect box, int tie, int side) {
    const pool_tie_result *result = &b->knockout->results[tie];
    const int entrant = pool_tie_entrant(b->knockout, tie, side);
    const bool has_won = result->is_played && result->winner == side;
    const bool is_out = entrant < 0 || (result->is_played && !has_won);
    const double padding = 0.55 * b->text_size;
    const double y = box.y + box.height * (side ? 0.72 : 0.28);
    carom_text_style style = {b->text_size,
                              carom_rgb(has_won  ? CAROM_UI_GOOD
                                        : is_out ? 0x788a98
                                                 : CAROM_UI_TEXT),
                              CAROM_ALIGN_RIGHT, has_won, 0};
    double room = box.width - 2 * padding;
    if (result->is_played) {
        pool_sentence score = {""};
        pool_say(&score, "%d", result->scores[side]);
        carom_draw_text(b->canvas, carom_v2(box.x + box.width - padding, y), style, score.text);
        room -= carom_text_width(b->canvas, style, score.text) + padding / 2;
    }
    style.align = CAROM_ALIGN_LEFT;
    style.max_width = room;
    carom_draw_text(b->canvas, carom_v2(box.x + padding, y), style,
                    entrant >= 0          ? b->knockout->entrants.names[entrant]
                    : entrant == POOL_BYE ? "Bye"
                                          : "–");
}

static bool draw_tie(const bracket *b, int tie, bool is_next) {
    const carom_rect box = box_of(b, tie);
    carom_touch touch = {0};
    if (pool_tie_is_ready(b->knockout, tie)) {
        touch = carom_ui_area(b->app, box);
        pool_draw_face(b->canvas, box, touch, is_next);
    } else {
        pool_draw_well(b->canvas, box);
        carom_draw_rect(b->canvas, box, 7, carom_stroke(carom_rgba(0xffffff, 0.08), 1));
    }
    for (int side = 0; side < POOL_TEAMS; side++) {
        draw_side(b, box, tie, side);
    }
    return touch.clicked;
}

int pool_bracket_draw(carom_app *app, const pool_knockout *knockout, int next_tie) {
    const bool is_small = pool_is_small_screen(app);
    const int size = pool_knockout_size(knockout);
    bracket b = {.app = app,
                 .canvas = carom_app_canvas(app),
                 .knockout = knockout,
                 .rounds = round_of(size - 1) + 1,
                 .gap = is_small ? 14 : 56,
                 .box_height = is_small ? 46 : 68,
                 .text_size = is_small ? 14 : 18};
    // A smaller bracket is as tall as three boxes, which leaves room for the cup.
    b.area = carom_ui_space(app, (size == POOL_MOST_ENTRANTS ? 4 : 3) * 1.2 * b.box_height);
    b.area = carom_rect_around(carom_rect_centre(b.area), carom_min(b.area.width, 320 * b.rounds),
                               b.area.height);
    int chosen = POOL_NO_TIE;
    for (int tie = POOL_FINAL + 1; tie < size; tie++) {
        draw_link(&b, tie);
    }
    for (int tie = size - 1; tie >= POOL_FINAL; tie--) {
        chosen = draw_tie(&b, tie, tie == next_tie) ? tie : chosen;
    }
    const carom_vec2 above = carom_rect_point(box_of(&b, POOL_FINAL), 0.5, -0.65);
    pool_draw_cup(b.canvas, above, 0.9 * b.box_height, next_tie == POOL_NO_TIE);
    return chosen;
}
