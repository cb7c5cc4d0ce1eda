#include "detection/enclosure.h"

#include "world.h"

// m. Rounding may put what is flush with a side this far into the enclosure.
static const double flush = 1e-13;

static bool is_in_use(const fixture *f) {
    return f->generation != 0 && !f->disabled;
}

// The side that a fixture could be part of, in an enclosure round a point, or NONE. A wall that
// is shorter than a ball, such as the facing of a square pocket, is none.
static int side_of(const fixture *f, carom_vec2 middle, double radius) {
    if (!is_in_use(f) || f->role != FIXTURE_WALL || f->hull.kind != HULL_CAPSULE ||
        f->hull.radius != 0 || f->hull.half_length < radius) {
        return NONE;
    }
    if (f->hull.axis.x == 0) {
        return f->centre.x < middle.x ? 0 : 2;
    }
    if (f->hull.axis.y == 0) {
        return f->centre.y < middle.y ? 1 : 3;
    }
    return NONE;
}

// Whether a ball in the box could set off a fixture, other than by touching a side.
static bool intrudes(const fixture *f, const carom_box *box, double radius) {
    const enclosure_gaps gaps = gaps_in_box(box, f->centre, radius);
    const double2 core = abs2(lanes_of(f->hull.axis)) * f->hull.half_length;
    const double2 outside = max2(-min2(gaps.low, gaps.high) - core, both(0));
    const double reach = f->role == FIXTURE_WALL ? radius - flush : enclosure_margin;
    return carom_length(vec_of(outside)) < f->hull.radius + reach;
}

void carom_find_enclosure(carom_world *world, double least_radius) {
    enclosure *r = &world->enclosure;
    *r = (enclosure){.least_radius = least_radius};
    if (world->has_level) {
        return;
    }
    const fixture *fixtures = world->at.fixtures;
    const carom_vec2 middle =
        carom_scale(carom_add(world->fixture_bounds.min, world->fixture_bounds.max), 0.5);
    double lines[4] = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    int counts[4] = {0};
    for (int32_t index = 0; index < world->fixture_count; index++) {
        const fixture *f = &fixtures[index];
        const int side = side_of(f, middle, least_radius);
        if (side == NONE) {
            continue;
        }
        const double2 centre = lanes_of(f->centre);
        const double line = centre[side & 1];
        if (side < 2 ? line > lines[side] : line < lines[side]) {
            lines[side] = line;
            counts[side] = 0;
            r->walls[side][1].half_length = -1;
        }
        if (line == lines[side] && counts[side] < WALLS_A_SIDE) {
            r->walls[side][counts[side]++] = (enclosure_wall){
                centre[1 - (side & 1)], f->hull.half_length - enclosure_margin, index};
        }
    }
    r->box = (carom_box){{lines[0], lines[1]}, {lines[2], lines[3]}};
    r->exists = counts[0] > 0 && counts[1] > 0 && counts[2] > 0 && counts[3] > 0;
    for (const fixture *f = fixtures; r->exists && f < fixtures + world->fixture_count; f++) {
        r->exists = !is_in_use(f) || !intrudes(f, &r->box, least_radius);
    }
}
