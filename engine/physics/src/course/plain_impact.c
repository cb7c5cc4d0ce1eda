#include "course/plain_impact.h"

#include "course/course.h"
#include "motion/flight.h"
#include "motion/support.h"
#include "response/cluster.h"
#include "response/events.h"
#include "response/law.h"
#include "response/rattle.h"
#include "response/springs.h"

// What an impact adds to a ball's motion, if its partner has infinite mass. Speeds are in m/s.
typedef struct rebound {
    double2 velocity;
    double2 underside; // the velocity of its lowest point past its centre
    double side;       // its radius times its spin about z
    double upwards;    // which is left out
    double closing, parting;
} rebound;

// The law of apply_impulse, along the two tangents at the contact: one level, and one that rises.
// The motion is the ball's less its partner's, but for the spins, which are added.
static inline rebound rebound_of(const carom_material *material, double2 normal, carom_vec2 tilt,
                                 double2 velocity, double2 underside, double side) {
    const double2 level = {-normal[1], normal[0]};
    const double closing = -carom_dot(vec_of(velocity), vec_of(normal));
    const double pressing = closing * tilt.x;
    const double impulse = (1 + restitution_at(material, pressing)) * pressing + material->kick;
    const double2 slip =
        sums((velocity - tilt.y * underside) * level, (tilt.y * velocity - underside) * normal) -
        (double2){tilt.x * side, 0};
    const double speed = carom_length(vec_of(slip));
    const double grip =
        friction_per_slip(material, speed, friction_coefficient(material, speed), impulse);
    const double2 along = slip[0] * level;
    const double2 up = slip[1] * normal;
    const double turn = -(SLIP_RATIO - 1);
    return (rebound){grip * (along + tilt.y * up) + impulse * tilt.x * normal,
                     grip * (turn * (up + tilt.y * along)),
                     grip * (turn * tilt.x * slip[0]),
                     grip * slip[1] * tilt.x - impulse * tilt.y,
                     closing,
                     grip * (slip[1] * tilt.y) + (impulse * tilt.x - closing)};
}

// The shares are of the change in velocity, and in spin.
static inline cloth_motion after_rebound(const cloth_motion *before, const rebound *r, double share,
                                         double spin_share, double radius) {
    return (cloth_motion){before->position, before->velocity + share * r->velocity,
                          before->slip + share * r->velocity + spin_share * r->underside,
                          before->z_spin + spin_share / radius * r->side};
}

static inline bool is_calm(const carom_world *world, const body *ball, const course *c) {
    return is_on_cloth(c) && !world->def.impact_hook && is_rattle_over(world, ball);
}

static inline bool is_brisk(const carom_world *world, const rebound *r) {
    return carom_min(r->closing, r->parting) > lying_speed(world);
}

static inline bool is_within_limit(const body *ball, const cloth_motion *motion) {
    carom_vec2 velocity = vec_of(motion->velocity);
    return !limit_speed(ball, &velocity);
}

// Its path is now behind, but for the place, which events tell.
static inline void set_off(carom_world *world, int32_t index, const cloth_motion *motion) {
    body *ball = &world->at.bodies[index];
    carom_plan_course(&world->def, motion, world->time, &world->at.courses[index]);
    store_lanes(&ball->path.motion.position, motion->position);
    leave_path_behind(ball);
    world->at.courses[index].stamp = ++ball->stamp;
    ball->ball.cloth_presses = 0;
}

bool carom_hit_wall_plainly(carom_world *world, int32_t index) {
    body *ball = &world->at.bodies[index];
    const course *c = &world->at.courses[index];
    const double2 normal = c->normal;
    if (RARELY(bits_of(normal != 0) == 0)) {
        return false;
    }
    const fixture *wall = &world->at.fixtures[ball->fixture];
    const double radius = ball->hull.radius;
    const cloth_motion before = motion_on_course(c, world->time);
    const rebound r = rebound_of(&wall->material, normal, wall->tilt, before.velocity,
                                 before.slip - before.velocity, radius * before.z_spin);
    const cloth_motion after = after_rebound(&before, &r, 1, 1, radius);
    if (RARELY(!is_calm(world, ball, c) || has_nose(wall) || !is_brisk(world, &r) ||
               !is_within_limit(ball, &after) ||
               (wall->hop > 0 && would_hop(world, wall->hop * r.upwards)))) {
        return false;
    }
    set_off(world, index, &after);
    report_wall(world, ball, wall, vec_of(normal), r.closing);
    count_impact(world, ball, r.closing, wall->material.restitution);
    return true;
}

// The least gap between either of two balls that touch and any other, if it is within the reach of
// a cluster. Otherwise it is that reach or more.
static inline double least_gap_beside(const carom_world *world, const body *a, double2 at_a,
                                      const body *b, double2 at_b) {
    const double2 radii = {a->hull.radius, b->hull.radius};
    const double reach = (2 + CLUSTER_REACH) * carom_max(radii[0], radii[1]);
    const uint32_t pair = ball_bit(index_of(world, a)) | ball_bit(index_of(world, b));
    uint32_t near = balls_near(world->at.prefilter, world->body_count, pair, (at_a + at_b) / 2,
                               reach, world->time);
    double2 least = both(INFINITY);
    for (; near != 0; near &= near - 1) {
        const int32_t index = lowest_bit(near);
        const double2 place = course_from(&world->at.courses[index], world->time).position;
        const double2 squares =
            sums((place - at_a) * (place - at_a), (place - at_b) * (place - at_b));
        least = min2(least, sqrt2(squares) - (radii + world->at.bodies[index].hull.radius));
    }
    return carom_min(least[0], least[1]);
}

bool carom_hit_ball_plainly(carom_world *world, int32_t first, int32_t second) {
    body *a = &world->at.bodies[first];
    body *b = &world->at.bodies[second];
    const course *courses = world->at.courses;
    if (RARELY(!is_calm(world, a, &courses[first]) || !is_calm(world, b, &courses[second]))) {
        return false;
    }
    const cloth_motion own = motion_on_course(&courses[first], world->time);
    const cloth_motion other = motion_on_course(&courses[second], world->time);
    // They touch, so one step of Newton's method makes this a unit vector.
    const double2 offset =
        (own.position - other.position) * (1 / (a->hull.radius + b->hull.radius));
    const double excess = carom_dot(vec_of(offset), vec_of(offset)) - 1;
    const double2 normal = offset - offset / 2 * excess;
    const carom_material material = mix_materials(&a->material, &b->material);
    const rebound r = rebound_of(&material, normal, carom_v2(1, 0), own.velocity - other.velocity,
                                 (own.slip - own.velocity) + (other.slip - other.velocity),
                                 a->hull.radius * own.z_spin + b->hull.radius * other.z_spin);
    if (RARELY(material.stiffness > 0 &&
               !is_beyond_impact(least_gap_beside(world, a, own.position, b, other.position),
                                 a->ball.inverse_mass + b->ball.inverse_mass, material.stiffness,
                                 r.closing))) {
        return false;
    }
    const double share = a->ball.inverse_mass / (a->ball.inverse_mass + b->ball.inverse_mass);
    const cloth_motion own_after = after_rebound(&own, &r, share, share, a->hull.radius);
    const cloth_motion other_after =
        after_rebound(&other, &r, share - 1, 1 - share, b->hull.radius);
    if (RARELY(!(fabs(excess) < 1e-8) || !is_brisk(world, &r) || !is_within_limit(a, &own_after) ||
               !is_within_limit(b, &other_after))) {
        return false;
    }
    set_off(world, first, &own_after);
    set_off(world, second, &other_after);
    report_bodies(world, a, b, vec_of(normal), r.closing);
    count_pair_impact(world, a, b, r.closing);
    return true;
}
