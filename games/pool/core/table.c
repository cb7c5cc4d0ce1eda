// A table's outline is worked out in the quadrant x >= 0, y >= 0, and mirrored from there.
#include "pool/core/table.h"

#define SQRT_HALF 0.70710678118654752440

// m: the length of a facing behind a jaw so round that it takes the cushion's whole width.
static const double least_facing = 1e-3;

// The three ends of cushions in that quadrant.
typedef enum end_place { END_AT_SIDE, END_OF_LONG_RAIL, END_OF_SHORT_RAIL } end_place;

// The nose runs up to nose_end, and the facing from facing_start to its tip in the pocket.
typedef struct cushion_end {
    carom_vec2 nose_end, jaw_centre, facing_start, tip;
    double jaw_radius;
} cushion_end;

// Mirrors a point into the quadrant with these signs.
static carom_vec2 mirrored(carom_vec2 point, carom_vec2 signs) {
    return carom_v2(point.x * signs.x, point.y * signs.y);
}

static carom_vec2 point_of(const pool_table *table, end_place place) {
    const double from_corner = table->corner.mouth * SQRT_HALF;
    switch (place) {
    case END_AT_SIDE:
        return carom_v2(table->side.mouth / 2, table->half_width);
    case END_OF_LONG_RAIL:
        return carom_v2(table->half_length - from_corner, table->half_width);
    default:
        return carom_v2(table->half_length, table->half_width - from_corner);
    }
}

static cushion_end end_of(const pool_table *table, end_place place, carom_vec2 signs) {
    // Along the nose away from the pocket, and away from the playing area.
    static const struct {
        carom_vec2 along, outwards;
    } axes[] = {[END_AT_SIDE] = {{1, 0}, {0, 1}},
                [END_OF_LONG_RAIL] = {{-1, 0}, {0, 1}},
                [END_OF_SHORT_RAIL] = {{0, -1}, {1, 0}}};
    const pool_pocket_def *pocket = place == END_AT_SIDE ? &table->side : &table->corner;
    const carom_vec2 point = mirrored(point_of(table, place), signs);
    const carom_vec2 along = mirrored(axes[place].along, signs);
    const carom_vec2 outwards = mirrored(axes[place].outwards, signs);
    const carom_vec2 cut = carom_heading(pocket->cut_degrees * CAROM_DEGREE);
    const carom_vec2 facing = carom_mul_add(carom_scale(along, cut.x), cut.y, outwards);
    // From the point to where the jaw touches the nose, and the facing: r / tan(cut / 2).
    const double tangent = pocket->jaw_radius * (1 + cut.x) / cut.y;
    const double to_tip = carom_max(table->cushions.width / cut.y, tangent + least_facing);
    const carom_vec2 nose_end = carom_mul_add(point, tangent, along);
    return (cushion_end){nose_end, carom_mul_add(nose_end, pocket->jaw_radius, outwards),
                         carom_mul_add(point, tangent, facing),
                         carom_mul_add(point, to_tip, facing), pocket->jaw_radius};
}

static pool_cushion cushion_between(cushion_end first, cushion_end last) {
    return (pool_cushion){{carom_segment(first.tip, first.facing_start),
                           carom_circle(first.jaw_centre, first.jaw_radius),
                           carom_segment(first.nose_end, last.nose_end),
                           carom_circle(last.jaw_centre, last.jaw_radius),
                           carom_segment(last.facing_start, last.tip)},
                          POOL_MAX_CUSHION_PIECES};
}

pool_cushion pool_cushion_of(const pool_table *table, int cushion) {
    // The second half of the cushions are the first half, turned half a turn.
    const int half = pool_cushion_count(table) / 2;
    const double turn = cushion < half ? 1 : -1;
    const carom_vec2 foot_right = {turn, -turn}, foot_left = {turn, turn},
                     head_left = {-turn, turn};
    if (!table->has_pockets) {
        const carom_vec2 corner = {table->half_length, table->half_width};
        const bool is_short = cushion % half == 0;
        return (pool_cushion){{carom_segment(mirrored(corner, is_short ? foot_right : foot_left),
                                             mirrored(corner, is_short ? foot_left : head_left))},
                              1};
    }
    switch (cushion % half) {
    case 0:
        return cushion_between(end_of(table, END_OF_SHORT_RAIL, foot_right),
                               end_of(table, END_OF_SHORT_RAIL, foot_left));
    case 1:
        return cushion_between(end_of(table, END_OF_LONG_RAIL, foot_left),
                               end_of(table, END_AT_SIDE, foot_left));
    default:
        return cushion_between(end_of(table, END_AT_SIDE, head_left),
                               end_of(table, END_OF_LONG_RAIL, head_left));
    }
}

carom_outline pool_pocket_hole(const pool_table *table, pool_pocket pocket) {
    const carom_vec2 signs = pool_pocket_signs(pocket);
    if (pool_is_side_pocket(pocket)) {
        const double setback = table->side.shelf + table->side.radius;
        return carom_circle(carom_v2(0, signs.y * (table->half_width + setback)),
                            table->side.radius);
    }
    // The noses' lines meet half a mouth behind the mouth.
    const pool_pocket_def *corner = &table->corner;
    const double beyond = (corner->shelf + corner->radius - corner->mouth / 2) * SQRT_HALF;
    return carom_circle(
        mirrored(carom_v2(table->half_length + beyond, table->half_width + beyond), signs),
        table->corner.radius);
}

carom_outline pool_pocket_mouth(const pool_table *table, pool_pocket pocket) {
    const carom_vec2 signs = pool_pocket_signs(pocket);
    if (pool_is_side_pocket(pocket)) {
        const carom_vec2 point = point_of(table, END_AT_SIDE);
        return carom_segment(carom_scale(point, signs.y),
                             mirrored(point, carom_v2(-signs.y, signs.y)));
    }
    const carom_vec2 on_short = mirrored(point_of(table, END_OF_SHORT_RAIL), signs);
    const carom_vec2 on_long = mirrored(point_of(table, END_OF_LONG_RAIL), signs);
    return signs.x == signs.y ? carom_segment(on_short, on_long) : carom_segment(on_long, on_short);
}

const char *pool_pocket_name(pool_pocket pocket) {
    static const char *const names[POOL_MAX_POCKETS] = {"head-left",  "head-right", "side-left",
                                                        "side-right", "foot-left",  "foot-right"};
    return names[pocket];
}

pool_cushion_gap pool_nearest_cushion(const pool_table *table, carom_vec2 position) {
    // Only the two cushions that reach into the position's quadrant can be nearest.
    const int half = pool_cushion_count(table) / 2;
    const bool foot = position.x >= 0, left = position.y >= 0;
    const int candidates[] = {foot ? 0 : half,
                              (left ? 1 : half + 1) + (table->has_pockets && foot != left)};
    pool_cushion_gap nearest = {.gap = INFINITY};
    for (int c = 0; c < 2; c++) {
        const pool_cushion cushion = pool_cushion_of(table, candidates[c]);
        for (int piece = 0; piece < cushion.piece_count; piece++) {
            carom_vec2 normal;
            const double gap = carom_outline_distance(&cushion.pieces[piece], position, &normal) -
                               table->balls.radius;
            if (gap < nearest.gap) {
                nearest = (pool_cushion_gap){gap, normal, candidates[c]};
            }
        }
    }
    return nearest;
}

static bool is_left_of(carom_vec2 from, carom_vec2 to, carom_vec2 point) {
    return carom_cross(carom_sub(to, from), carom_sub(point, from)) >= 0;
}

// The two ends are in anticlockwise order. The edges cut through the jaws, but only by less than a
// ball's radius or inside a jaw's circle, where pool_nearest_cushion finds an overlap.
static bool is_between_jaws(cushion_end first, cushion_end last, carom_vec2 point) {
    return is_left_of(first.nose_end, first.tip, point) && is_left_of(first.tip, last.tip, point) &&
           is_left_of(last.tip, last.nose_end, point) &&
           is_left_of(last.nose_end, first.nose_end, point);
}

static bool is_over(carom_outline hole, carom_vec2 point) {
    return carom_distance(point, hole.centre) < hole.radius;
}

bool pool_is_over_hole(const pool_table *table, carom_vec2 position) {
    const carom_vec2 p = {fabs(position.x), fabs(position.y)};
    return table->has_pockets && (is_over(pool_pocket_hole(table, POOL_SIDE_LEFT), p) ||
                                  is_over(pool_pocket_hole(table, POOL_FOOT_LEFT), p));
}

bool pool_is_on_cloth(const pool_table *table, carom_vec2 position) {
    const carom_vec2 p = {fabs(position.x), fabs(position.y)};
    const bool inside_noses = p.x <= table->half_length && p.y <= table->half_width;
    if (!table->has_pockets) {
        return inside_noses;
    }
    if (pool_is_over_hole(table, p)) {
        return false;
    }
    const carom_vec2 foot_left = {1, 1}, head_left = {-1, 1};
    return inside_noses ||
           is_between_jaws(end_of(table, END_AT_SIDE, foot_left),
                           end_of(table, END_AT_SIDE, head_left), p) ||
           is_between_jaws(end_of(table, END_OF_SHORT_RAIL, foot_left),
                           end_of(table, END_OF_LONG_RAIL, foot_left), p);
}
