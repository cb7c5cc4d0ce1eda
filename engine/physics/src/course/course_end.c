#include "course/course_end.h"

#include "detection/broad_phase.h"
#include "detection/path_end.h"

// Where a ball's centre is clear of the enclosure's sides.
typedef struct centre_box {
    double2 low, high;
} centre_box;

static inline mask2 is_within_box(centre_box box, double2 least, double2 most, double margin) {
    return min2(least - box.low, box.high - most) > margin;
}

// False if the ball would pass through that wall.
static inline bool end_on_side(const carom_world *world, body *ball, course *c, int side,
                               int32_t wall, double time) {
    static const double2 normals[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (RARELY(!filters_meet(ball->filter, world->at.fixtures[wall].filter))) {
        return false;
    }
    ball->path_end = time;
    ball->fixture = wall;
    c->normal = normals[side];
    return true;
}

// These two are for a leg that leaves the box. False if it does not squarely hit a wall there.
static inline bool end_slide_on_side(const carom_world *world, body *ball, course *c,
                                     centre_box box) {
    const leg *slide = &c->legs[LEG_SLIDE];
    const approach start = leg_start(slide);
    const enclosure_gaps gaps = {slide->position - box.low, box.high - slide->position};
    enclosure_hit hit;
    return hits_side_of_enclosure(&world->enclosure, gaps, &start, ball->hull.radius,
                                  slide->end - slide->start, &hit) &&
           slide->start + hit.h < slide->end &&
           end_on_side(world, ball, c, hit.side, hit.fixture, slide->start + hit.h);
}

static inline bool end_roll_on_side(const carom_world *world, body *ball, course *c,
                                    centre_box box) {
    // It slows along a straight line, so it can reach only the sides ahead.
    const leg *roll = &c->legs[LEG_ROLL];
    const double2 v = roll->velocity;
    const mask2 rises = v > 0;
    const double2 gaps = abs2(select2(rises, box.high, box.low) - roll->position);
    const double2 squared_speeds = v * v - gaps * (2 * abs2(roll->acceleration));
    const double2 times = select2(
        squared_speeds > 0, 2 * gaps / (sqrt2(abs2(squared_speeds)) + abs2(v)), both(INFINITY));
    const double time = roll->start + carom_min(times[0], times[1]);
    // Which side it is, and where, follow from the line alone, and need not wait for the time.
    const double2 ways = gaps * abs2((double2){v[1], v[0]});
    const int axis = ways[1] < ways[0];
    const int side = axis + 2 * (int)(bits_of(rises) >> axis & 1);
    const double2 place = roll->position + v * (gaps / abs2(v))[axis];
    const enclosure_wall *wall = wall_of_side(&world->enclosure, side, place[1 - axis]);
    return wall && bits_of(is_within_box(box, place, place, enclosure_margin)) != 0 &&
           time < roll->end - 1e-6 && end_on_side(world, ball, c, side, wall->fixture, time);
}

// For a leg that the enclosure leaves in doubt. False if it meets no fixture.
static NEVER_INLINE bool end_leg_by_search(carom_world *world, body *ball, course *c,
                                           const leg *l) {
    if (l->end <= world->time) {
        return false;
    }
    // The search reads the ball's path.
    ball->path.start = l->start;
    store_lanes(&ball->path.motion.position, l->position);
    store_lanes(&ball->path.motion.velocity, l->velocity);
    store_lanes(&ball->path.acceleration, l->acceleration);
    ball->path_end = ball->phase_end = l->end;
    carom_search_fixtures(world, ball);
    leave_path_behind(ball);
    if (ball->fixture == NONE) {
        return false;
    }
    const fixture *f = &world->at.fixtures[ball->fixture];
    if (f->role == FIXTURE_WALL && f->kind == WALL_PLAIN && f->hull.kind != HULL_ARC) {
        const double2 offset = leg_from(l, ball->path_end).position - lanes_of(f->centre);
        carom_vec2 normal;
        carom_hull_distance(&f->hull, vec_of(offset), &normal);
        c->normal = lanes_of(normal);
    }
    return true;
}

static NEVER_INLINE void end_off_cloth(carom_world *world, body *ball) {
    ball->path_end = ball->phase_end;
    if (ball->moving) {
        carom_predict_path_end(world, ball);
    }
}

void carom_predict_course_end(carom_world *world, body *ball, course *c) {
    ball->fixture = NONE;
    c->normal = both(0);
    if (RARELY(!is_on_cloth(c))) {
        end_off_cloth(world, ball);
        return;
    }
    const leg *slide = &c->legs[LEG_SLIDE];
    const leg *roll = &c->legs[LEG_ROLL];
    const double radius = ball->hull.radius;
    const bool is_enclosed = has_enclosure(world, radius);
    const centre_box box = {lanes_of(world->enclosure.box.min) + radius,
                            lanes_of(world->enclosure.box.max) - radius};
    const double2 apex = apex_of(slide, slide->end);
    const double2 turn = roll->position;
    const bool starts_inside =
        is_enclosed && in_both(is_within_box(box, slide->position, slide->position, -touch_gap));
    bool turns_inside = true;
    if (!starts_inside ||
        !in_both(is_within_box(box, min2(apex, turn), max2(apex, turn), enclosure_margin))) {
        if ((starts_inside && end_slide_on_side(world, ball, c, box)) ||
            end_leg_by_search(world, ball, c, slide)) {
            return;
        }
        turns_inside = is_enclosed && in_both(is_within_box(box, turn, turn, enclosure_margin));
    }
    const double2 rest = c->legs[LEG_REST].position;
    if ((turns_inside && in_both(is_within_box(box, rest, rest, enclosure_margin))) ||
        !((turns_inside && end_roll_on_side(world, ball, c, box)) ||
          end_leg_by_search(world, ball, c, roll))) {
        ball->path_end = INFINITY;
    }
}
