#include "pool/computer/aiming.h"

#include "pool/core/first_legs.h"

static const double miss_tolerance = 0.01; // m at the pocket: one more correction makes it exact
static const double widest_turn = 0.05;    // rad in one correction

pool_stroke pool_stroke_turned(const pool_layout *layout, pool_stroke stroke, double turn) {
    stroke.angle += turn;
    return pool_stroke_within_reach(layout, pool_stroke_lowered(layout->table, stroke));
}

pool_stroke pool_aim_at(const pool_layout *layout, pool_stroke stroke, carom_vec2 point) {
    const carom_vec2 cue_ball = pool_cue_ball_position(layout);
    const carom_vec2 wanted = carom_sub(point, cue_ball);
    stroke.angle = 0;
    const carom_vec2 squirted = pool_cue_strike(layout->table, cue_ball, &stroke).velocity;
    return pool_stroke_turned(
        layout, stroke, carom_atan2(carom_cross(squirted, wanted), carom_dot(squirted, wanted)));
}

// The straight runs of the ball that is to drop. Each starts and ends with a contact.
static int legs_of(const pool_route *route) {
    return route->is_bank ? 2 : 1;
}

// When the ball's run at the pocket ends, or a negative time if it never begins.
static double end_of_last_leg(const pool_shot *shot, const pool_route *route) {
    int to_come = legs_of(route);
    for (int index = 0; index < shot->contact_count; index++) {
        if (pool_contact_involves(&shot->contacts[index], route->ball) && to_come-- == 0) {
            return shot->contacts[index].time;
        }
    }
    return to_come == 0 ? shot->duration : -1;
}

// How far left of the goal the ball was heading at the end of that run. False if it never ran.
static bool measure_miss(const pool_shot *shot, const pool_route *route, double *miss) {
    const double end = end_of_last_leg(shot, route);
    for (int index = shot->segment_count - 1; index >= 0; index--) {
        const pool_segment *segment = &shot->segments[index];
        const carom_motion *motion = &segment->path.motion;
        const carom_vec2 to_goal = carom_sub(route->goal, motion->position);
        if (segment->ball == route->ball && segment->path.start < end &&
            carom_dot(motion->velocity, to_goal) > 0) {
            *miss = carom_cross(to_goal, carom_unit(motion->velocity));
            return true;
        }
    }
    return false;
}

pool_stroke pool_aim_down(pool_trial_runner *runner, const pool_layout *layout, pool_stroke stroke,
                          const pool_route *route, double bias, int simulations) {
    stroke = pool_aim_at(layout, stroke, route->lane.ghost);
    // m of miss for each rad of aim. Aiming further left cuts the ball further right.
    const carom_vec2 approach = carom_sub(route->lane.ghost, pool_cue_ball_position(layout));
    const double slope =
        -route->sensitivity * carom_dot(approach, approach) /
        (pool_ball_diameter(layout->table) * carom_dot(approach, route->lane.direction));
    for (double miss = INFINITY; simulations > 0 && fabs(miss - bias) > miss_tolerance;
         simulations--) {
        pool_shot shot;
        runner->simulations++;
        if (pool_sim_first_legs(runner->sim, layout, &stroke, route->ball, legs_of(route) + 1,
                                &shot) != CAROM_OK ||
            !measure_miss(&shot, route, &miss) || !isnormal(slope)) {
            break;
        }
        stroke = pool_stroke_turned(layout, stroke,
                                    carom_clamp((bias - miss) / slope, -widest_turn, widest_turn));
    }
    return stroke;
}
