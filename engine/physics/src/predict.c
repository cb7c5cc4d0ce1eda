#include "predict.h"

#include "broad_phase.h"

// s. A ball cannot cross one sensor twice in less than this.
static const double sensor_recovery = 1e-9;

// A time after which a ball is past every fixture for good.
static double departure_time(const carom_world *world, const approach *start, double radius) {
    const carom_box *all = &world->fixture_bounds;
    const carom_vec2 p = start->offset;
    const carom_vec2 v = start->velocity;
    const carom_vec2 a = start->acceleration;
    const double heading_x = copysign(1, a.x != 0 ? a.x : v.x);
    const double heading_y = copysign(1, a.y != 0 ? a.y : v.y);
    const double room_x = heading_x > 0 ? all->max.x - p.x : p.x - all->min.x;
    const double room_y = heading_y > 0 ? all->max.y - p.y : p.y - all->min.y;
    return carom_min(fall_time(carom_max(room_x + radius, 0), -heading_x * v.x, -fabs(a.x)),
                     fall_time(carom_max(room_y + radius, 0), -heading_y * v.y, -fabs(a.y)));
}

// A crossing leaves the path as it is, so every prediction finds the same times to the last bit.
// Those already reported are the ones up to the last, in the order of time and then index.
static double sensor_time(const fixture *sensor, int32_t index, const body *ball,
                          const approach *start, double horizon) {
    if (sensor->role == FIXTURE_TRAP && sensor->hull.kind == HULL_DISC) {
        const bool inside =
            carom_dot(start->offset, start->offset) < sensor->hull.radius * sensor->hull.radius;
        return inside ? 0 : carom_contact_time(&sensor->hull, 0, start, horizon);
    }
    const double last = ball->ball.last_sensor_time;
    const int32_t last_index = ball->ball.last_sensor;
    for (double earliest = 0;;) {
        const double h = carom_crossing_time(&sensor->hull, start, earliest, horizon);
        const double time = ball->path.start + h;
        if (index == last_index ? time > last + sensor_recovery
                                : time > last || (time == last && index > last_index)) {
            return h;
        }
        earliest = nextafter(h, INFINITY);
    }
}

static void predict_fixture(carom_world *world, body *ball) {
    approach start = {ball->path.motion.position, ball->path.motion.velocity,
                      ball->path.acceleration};
    const double radius = ball->hull.radius;
    double horizon = ball->phase_end - ball->path.start;
    if (horizon == INFINITY) {
        horizon = departure_time(world, &start, 2 * radius);
    }
    const swath swept = carom_sweep_path(&start, horizon, carom_v2(radius, radius));
    const int32_t count = find_fixtures(world, &swept);
    for (int32_t k = 0; k < count; k++) {
        const int32_t index = world->at.found[k];
        const fixture *f = &world->at.fixtures[index];
        if (!filters_meet(ball->filter, f->filter) || index == ball->ball.support) {
            continue;
        }
        start.offset = carom_sub(ball->path.motion.position, f->centre);
        const double h = f->role == FIXTURE_WALL
                             ? carom_contact_time(&f->hull, radius, &start, horizon)
                             : sensor_time(f, index, ball, &start, horizon);
        const double time = ball->path.start + h;
        if (time < ball->path_end ||
            (time == ball->path_end && h < INFINITY && ball->fixture == NONE)) {
            ball->path_end = time;
            ball->fixture = index;
            horizon = h;
        }
    }
}

static inline double pair_time(const body *a, const approach *a_now, const body *b, double time,
                               double horizon) {
    const approach b_now = body_at(b, time);
    approach relative = {carom_sub(a_now->offset, b_now.offset),
                         carom_sub(a_now->velocity, b_now.velocity),
                         carom_sub(a_now->acceleration, b_now.acceleration)};
    if (a->driven) {
        relative = (approach){carom_scale(relative.offset, -1), carom_scale(relative.velocity, -1),
                              carom_scale(relative.acceleration, -1)};
    }
    const body *ball = a->driven ? b : a;
    const body *other = a->driven ? a : b;
    const double radius = ball->hull.radius;
    if (stays_clear(hull_reach(&other->hull) + radius, &relative, horizon)) {
        return INFINITY;
    }
    return time + carom_contact_time(&other->hull, radius, &relative, horizon);
}

void carom_predict_partner(carom_world *world, body *b, double time) {
    const approach now = body_at(b, time);
    b->leg_end = b->moving ? b->path_end : INFINITY;
    if (b->moving && b->driven && b->drive.next_command > time) {
        b->leg_end = carom_min(b->leg_end, b->drive.next_command);
    }
    if (b->moving && has_grid(world)) {
        // However far the clock has run, a leg must move it on.
        const double leg = carom_max(carom_broad_phase_leg(world, b, &now, time), time * 1e-15);
        b->leg_end = carom_min(b->leg_end, time + leg);
    }
    const swath swept = b->moving ? carom_sweep_path(&now, b->leg_end - time, hull_extent(&b->hull))
                                  : sweep_still(now.offset, hull_extent(&b->hull));
    double next = carom_min(b->leg_end, b->path_end);
    b->partner = NONE;
    const int32_t count = find_bodies(world, &swept);
    for (int32_t k = 0; k < count; k++) {
        const int32_t index = world->at.found[k];
        const body *other = &world->at.bodies[index];
        // A changed body will look at this pair in its own turn.
        if (other->changed || !(b->moving || other->moving) || !bodies_meet(b, other)) {
            continue;
        }
        const double when = pair_time(b, &now, other, time, carom_min(next, other->leg_end) - time);
        if (when < next) {
            next = when;
            b->partner = index;
            b->partner_stamp = other->stamp;
        }
    }
    const int32_t index = index_of(world, b);
    claim_box(world, index, swept.box);
    queue_set(world->at.queue, world->queue_leaves, index, next);
}

void carom_predict_changed(carom_world *world) {
    for (int32_t k = 0; k < world->changed_count; k++) {
        const int32_t index = world->at.changed[k];
        body *b = &world->at.bodies[index];
        b->changed = false;
        if (!in_play(b)) {
            queue_set(world->at.queue, world->queue_leaves, index, INFINITY);
            continue;
        }
        b->path_end = b->phase_end;
        b->fixture = NONE;
        if (b->moving) {
            world->has_predicted_motion = true;
            if (!b->driven) {
                predict_fixture(world, b);
            }
        }
        carom_predict_partner(world, b, world->time);
    }
    world->changed_count = 0;
}
