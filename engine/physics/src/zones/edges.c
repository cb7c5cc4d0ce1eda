#include "zones/edges.h"

#include "motion/phase.h"
#include "motion/rolling.h"
#include "motion/support.h"
#include "pile/members.h"
#include "response/events.h"
#include "walls/follow.h"
#include "zones/along_wall.h"
#include "zones/area.h"
#include "zones/hold.h"

// m. Edges this near each other are one, which two zones share. At a graze, rounding moves the two
// crossings further apart along it.
static const double shared_edge_width = 10 * EDGE_TOLERANCE;
static const double shared_edge_length = 1e-5;
// At a corner, zones can hand a ball round with no time passing. After this many crossings in this
// many seconds, it sees no edge until they are over.
enum { MAX_BURST = 16 };
static const double burst_time = 1e-4;

static double time_to_edge(const carom_world *world, const body *ball, int32_t index,
                           const approach *start, const swept_bounds *swept, double horizon) {
    const zone *z = &world->at.zones[index];
    const bool inside = is_in_zone(world, ball, index);
    return (inside || swept_meets(swept, z->box)) && zone_acts_on(z, ball)
               ? carom_area_crossing_time(&z->def.area, inside, start, horizon)
               : INFINITY;
}

NEVER_INLINE void carom_predict_edge(carom_world *world, body *ball) {
    ground_state *state = ground_of(world, ball);
    state->crossing_time = INFINITY;
    const double from = state->burst_count >= MAX_BURST
                            ? carom_max(state->burst_start + burst_time, ball->path.start)
                            : ball->path.start;
    const approach start = body_at(ball, from);
    const double horizon = ball->phase_end - from;
    if (horizon < 0 || !path_moves(&ball->path)) {
        return;
    }
    const swept_bounds swept = sweep_path(&start, horizon, carom_v2(0, 0));
    for (int32_t i = 0; i < world->zone_count; i++) {
        const double time = from + time_to_edge(world, ball, i, &start, &swept, horizon);
        if (time < state->crossing_time) {
            state->crossing_time = carom_max(time, world->time);
            state->next_zone = i;
        }
    }
    ball->path_end = carom_min(ball->path_end, state->crossing_time);
}

// The unit vector across a zone's edge, the way that the ball is about to cross it.
static carom_vec2 crossing_direction(const carom_world *world, const body *ball, int32_t index) {
    const carom_vec2 out =
        carom_area_normal(&world->at.zones[index].def.area, ball->path.motion.position);
    return is_in_zone(world, ball, index) ? out : carom_scale(out, -1);
}

static void pass_edge(carom_world *world, const body *ball, int32_t index) {
    const zone *z = &world->at.zones[index];
    const carom_vec2 across = crossing_direction(world, ball, index);
    const bool leaves = is_in_zone(world, ball, index);
    carom_event *event =
        report(world, leaves ? CAROM_EVENT_ZONE_LEAVE : CAROM_EVENT_ZONE_ENTER, ball,
               carom_scale(across, -1), carom_dot(ball->path.motion.velocity, across));
    event->other.zone = (carom_zone_id){index, z->generation};
    event->other_tag = z->def.tag;
    event->point = ball->path.motion.position;
    toggle_zone(world, ball, index);
}

// Takes the ball over one zone's edge, and over every other that lies there too.
static void pass_edges(carom_world *world, const body *ball, int32_t first, carom_vec2 across) {
    const approach now = body_at(ball, world->time);
    const swept_bounds near =
        sweep_still(now.offset, carom_v2(shared_edge_length, shared_edge_length));
    pass_edge(world, ball, first);
    for (int32_t i = 0; i < world->zone_count; i++) {
        const double h = i != first && boxes_meet(near.box, world->at.zones[i].box)
                             ? time_to_edge(world, ball, i, &now, &near, INFINITY)
                             : INFINITY;
        if (h == INFINITY) {
            continue;
        }
        const carom_vec2 apex = carom_scale(now.velocity, h);
        const carom_vec2 bend = carom_scale(now.acceleration, h * h / 2);
        if (fabs(carom_dot(apex, across)) + fabs(carom_dot(bend, across)) <= shared_edge_width &&
            carom_length(apex) + carom_length(bend) <= shared_edge_length) {
            pass_edge(world, ball, i);
        }
    }
    carom_update_ground(world, ball);
}

static void plan_beyond_edge(carom_world *world, body *ball, int32_t wall) {
    if (wall != NONE) {
        carom_vec2 normal;
        gap_to_fixture(&world->at.fixtures[wall], ball, ball->path.motion.position, &normal);
        if (carom_dot(gravity_on(world, ball), normal) < 0 &&
            carom_can_lie_on_ground(world, ball, normal)) {
            carom_plan_on_wall(world, ball, wall);
            return;
        }
    }
    carom_plan_ball(world, ball);
}

// For a ball that is pressed to an edge, and crosses it slower than min_separation. Returns false
// if it now rests.
static bool hop_over_edge(carom_world *world, body *ball, const ground *before, carom_vec2 across) {
    const double least = world->min_separation;
    carom_motion *motion = &ball->path.motion;
    const double speed = carom_length(motion->velocity);
    bool pays = speed > HOP_SPEEDS * least;
    if (!pays) {
        const double margin = carom_min(hop_reach(world, ball), SKIN * ball->hull.radius);
        touches touching;
        carom_find_touches(world, ball, margin, true, &touching);
        pays = is_held_by_zones(world, ball, before, &touching);
        if (pays && speed <= 1.5 * least) {
            carom_put_to_rest(world, ball, margin, false);
            for (const touch *t = touching.items; t < touching.items + touching.count; t++) {
                if (t->body != NONE) {
                    touched_body(world, t)->supports = true;
                    ball->ball.support.bodies[0] = ANY;
                }
            }
            return false;
        }
    }
    // Its motion along the edge pays, unless it is only setting off.
    const double along = carom_cross(across, motion->velocity);
    const carom_vec2 velocity = carom_mul_add(
        carom_scale(across, least),
        pays ? copysign(sqrt(speed * speed - least * least), along) : along, carom_left(across));
    if (ball->phase == CAROM_PHASE_ROLLING && world->def.surface == CAROM_SURFACE_CLOTH) {
        set_rolling_velocity(
            ball, carom_add(rolling_velocity(ball), carom_sub(velocity, motion->velocity)));
    }
    motion->velocity = velocity;
    return true;
}

// Whether the ball's new path, or the pull on it, would bring it back over the edge. `turning` is
// the acceleration, in m/s^2, at which a curved edge falls away behind it.
static bool is_pushed_back(const carom_world *world, const body *ball, carom_vec2 across,
                           double turning) {
    const double push = carom_dot(ball->path.acceleration, across) + turning;
    const double speed = carom_dot(ball->path.motion.velocity, across);
    return ball->moving &&
           (carom_dot(gravity_on(world, ball), across) + turning < 0 ||
            (push < 0 && speed + push * (ball->phase_end - ball->path.start) < -1e-9));
}

// A piled ball feels the new ground from the pile's next step. That starts now, unless the ball is
// so slow that it gains next to nothing meanwhile: one in a valley would cross ever more often.
static void cross_edge_in_pile(carom_world *world, body *ball, int32_t index) {
    restart_piled_path(world, ball);
    const carom_vec2 across = crossing_direction(world, ball, index);
    pass_edges(world, ball, index, across);
    if (carom_dot(ball->path.motion.velocity, across) > HOP_SPEEDS * world->min_separation) {
        carom_wake_in_pile(world, ball);
    }
}

NEVER_INLINE void carom_cross_edge(carom_world *world, body *ball) {
    ground_state *state = ground_of(world, ball);
    if (world->time - state->burst_start >= burst_time) {
        state->burst_start = world->time;
        state->burst_count = 0;
    }
    state->burst_count++;
    if (ball->piled) {
        cross_edge_in_pile(world, ball, state->next_zone);
        return;
    }
    const carom_motion *motion = interrupt(world, ball);
    const ground before = state->under;
    const carom_vec2 arrival = ball->path.acceleration;
    const int32_t wall = let_go_of_chain(ball) ? NONE : ball->ball.support.wall;
    const carom_area *area = &world->at.zones[state->next_zone].def.area;
    const double outwards = is_in_zone(world, ball, state->next_zone) ? 1 : -1;
    carom_vec2 across = crossing_direction(world, ball, state->next_zone);
    pass_edges(world, ball, state->next_zone, across);
    plan_beyond_edge(world, ball, wall);

    if (wall != NONE && ball->ball.support.wall == wall) { // It can cross only along the wall.
        const carom_vec2 axis = world->at.fixtures[wall].hull.axis;
        across = carom_scale(axis, copysign(1, carom_dot(axis, across)));
    }
    const double along = carom_cross(across, motion->velocity);
    const double turning = area->corner_count == 0 ? outwards * along * along / area->radius : 0;
    const double push =
        carom_max(carom_dot(arrival, across),
                  carom_dot(carom_weight_on(world, &before, motion->position), across));
    if (carom_dot(motion->velocity, across) < world->min_separation && !is_airborne(ball) &&
        push + turning > 0 && is_pushed_back(world, ball, across, turning) &&
        hop_over_edge(world, ball, &before, across)) {
        plan_beyond_edge(world, ball, ball->ball.support.wall);
    }
}
