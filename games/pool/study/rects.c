#include "pool/study/rects.h"

#include "pool/hud/rects.h"

static const double table_aspect = 1.76;
static const double phone_target = 44;

static carom_rect cut_top(carom_rect *rect, double height, double gap) {
    const carom_rect cut = carom_rect_at(rect->x, rect->y, rect->width, height);
    rect->y += height + gap;
    rect->height -= height + gap;
    return cut;
}

static carom_rect cut_bottom(carom_rect *rect, double height, double gap) {
    rect->height -= height + gap;
    return carom_rect_at(rect->x, rect->y + rect->height + gap, rect->width, height);
}

static carom_rect narrowed(carom_rect rect, double margin) {
    return carom_rect_around(carom_rect_centre(rect), rect.width - 2 * margin, rect.height);
}

static void place_strokes(pool_study_rects *rects, carom_rect *panel, double height, double gap) {
    rects->strokes[1] = cut_bottom(panel, height, gap);
    rects->strokes[0] = cut_bottom(panel, height, gap);
    rects->verdict = *panel;
}

// The players, the table and the graph, and beside them the picked shot.
static void place_wide(pool_study_rects *rects, carom_rect safe, double target) {
    const double gap = 10;
    const double button = carom_max(46, target);
    carom_rect left = carom_rect_around(carom_rect_centre(safe), carom_min(safe.width, 1480) - 24,
                                        carom_min(safe.height, 900) - 2 * gap);
    carom_rect panel = pool_cut_right(&left, carom_clamp(0.29 * left.width, 330, 400), 12);
    carom_rect top = cut_top(&left, 58, gap);
    const double player_width = carom_min((top.width - 230) / 2, 330);
    rects->players[0] = pool_cut_left(&top, player_width, gap);
    rects->players[1] = pool_cut_right(&top, player_width, gap);
    rects->heading = top;
    const double spare = left.height - gap - left.width / table_aspect;
    rects->graph = cut_bottom(&left, carom_clamp(spare, 142, 240), gap);
    rects->frame = left;

    rects->exits = cut_top(&panel, 58, gap);
    rects->exits = carom_rect_around(carom_rect_centre(rects->exits), panel.width, button);
    rects->steps = cut_bottom(&panel, button, gap);
    rects->try_it = cut_bottom(&panel, carom_max(54, target), gap);
    place_strokes(rects, &panel, 104, gap);
}

// A table that lay along the screen would be no larger, once the words had their room.
static void place_upright(pool_study_rects *rects, carom_rect rest) {
    const double scale = rects->scale;
    const double gap = 5 * scale;
    rects->toolbar = cut_bottom(&rest, 50 * scale, 2);
    rects->heading = cut_top(&rest, 28 * scale, 0);
    const double table_height = carom_min(rest.width / table_aspect, rest.height - 340 * scale);
    const double spare = rest.height - table_height - 340 * scale;
    rects->graph = narrowed(cut_top(&rest, 88 * scale + 0.4 * spare, gap), gap);
    rects->frame = cut_top(&rest, table_height, gap);
    rest = narrowed(rest, gap);
    place_strokes(rects, &rest, 50 * scale + carom_min(0.1 * spare, 12), gap);
}

static void place_sideways(pool_study_rects *rects, carom_rect left) {
    const double scale = rects->scale;
    const double gap = 4 * scale;
    carom_rect panel = pool_cut_right(&left, carom_max(0.42 * left.width, 266), 0);
    panel = carom_rect_inset(panel, gap);
    place_strokes(rects, &panel, 52 * scale, gap);
    rects->toolbar = cut_bottom(&left, 48 * scale, 0);
    const double spare = left.height - gap - left.width / table_aspect;
    rects->graph = cut_bottom(&left, carom_clamp(spare, 80 * scale, 130 * scale), gap);
    rects->graph.x += gap;
    rects->graph.width -= gap;
    rects->frame = left;
}

pool_study_rects pool_study_rects_for(carom_rect safe, double target) {
    const bool is_upright = safe.height > safe.width;
    pool_study_rects rects = {.is_compact = is_upright || safe.width < 960 || safe.height < 660,
                              .scale = 1};
    if (!rects.is_compact) {
        place_wide(&rects, safe, target);
        return rects;
    }
    const double fit = carom_min(carom_min(safe.width, safe.height) / 360,
                                 carom_max(safe.width, safe.height) / 640);
    rects.scale = carom_max(carom_clamp(0.85 * fit, 1, 1.6), target / phone_target);
    (is_upright ? place_upright : place_sideways)(&rects, safe);
    return rects;
}
