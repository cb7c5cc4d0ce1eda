#include "response/cluster.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "motion/flight.h"
#include "motion/phase.h"
#include "response/events.h"
#include "response/law.h"
#include "response/rattle.h"
#include "response/springs.h"

// Past this share, the steps were too long for the springs, and the impact is taken pair by pair.
static const double max_energy_error = 0.1;

static inline bool is_stiff(const body *b) {
    return !b->driven && b->material.stiffness > 0 && b->material.kick == 0 &&
           b->material.restitution <= 1;
}

static inline double pair_inverse_mass(const body *a, const body *b) {
    return a->ball.inverse_mass + b->ball.inverse_mass;
}

static inline bool is_within(const body *b, carom_vec2 position, const body *other,
                             carom_vec2 other_position, double reach) {
    const carom_vec2 offset = carom_sub(other_position, position);
    const double span = b->hull.radius + other->hull.radius + reach;
    return carom_dot(offset, offset) < span * span;
}

// The least gap between either ball and any other within reach, or INFINITY. Most impacts are
// in the open, and this tells so for the price of one search.
static double least_gap_round(carom_world *world, const body *a, const body *b, double reach) {
    const carom_vec2 at_a = a->path.motion.position;
    const carom_vec2 at_b = b->path.motion.position;
    const double margin = carom_max(a->hull.radius, b->hull.radius) + reach;
    const double2 half = abs2(lanes_of(at_a) - lanes_of(at_b)) / 2;
    const int32_t count =
        find_bodies_round(world, carom_scale(carom_add(at_a, at_b), 0.5), vec_of(half + margin),
                          half[0] + half[1] + margin, known_bit(world, a) | known_bit(world, b));
    double least = INFINITY;
    for (int32_t k = 0; k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        if (other == a || other == b) {
            continue;
        }
        const carom_vec2 position = body_at(other, world->time).offset;
        if (is_within(a, at_a, other, position, reach) ||
            is_within(b, at_b, other, position, reach)) {
            const double distance = carom_min(carom_distance(at_a, position) - a->hull.radius,
                                              carom_distance(at_b, position) - b->hull.radius);
            least = carom_min(least, distance - other->hull.radius);
        }
    }
    return least;
}

// Until the cluster is gathered, a member is marked as visited, and its walk.next is its place.
static void add_member(cluster *c, body *ball, double time) {
    const int i = c->member_count++;
    member *m = &c->members[i];
    ball->walk.visited = true;
    ball->walk.next = i;
    m->ball = ball;
    m->before = carom_path_at(&ball->path, time);
    m->height = (carom_height){0, 0};
    m->pressed = false;
    m->friction_velocity = m->friction_spin = carom_v3(0, 0, 0);
    c->velocities[i] = lanes_of(c->members[i].before.velocity);
    c->rises[i] = 0;
    c->inverse_masses[i] = ball->ball.inverse_mass;
    c->in_air |= is_airborne(ball);
}

static inline void set_up_link(const cluster *c, link *l) {
    const member *a = &c->members[l->a];
    const member *b = &c->members[l->b];
    const carom_material material = mix_materials(&a->ball->material, &b->ball->material);
    l->stiffness[0] = material.stiffness;
    l->stiffness[1] = material.stiffness * material.restitution * material.restitution;
    l->impulse = l->sliding = 0;
    const carom_vec2 offset = carom_sub(b->before.position, a->before.position);
    l->compression = -carom_max(gap_between(b->ball, a->ball, offset, &l->normal), 0);
}

static inline void add_link(cluster *c, int a, int b) {
    c->links[c->link_count].a = a;
    c->links[c->link_count++].b = b;
}

// Links two balls, and then every ball within reach of a member, as seen from above.
static void gather(carom_world *world, cluster *c, body *a, body *b, double reach) {
    c->member_count = c->link_count = c->pressed_count = 0;
    c->in_air = false;
    add_member(c, a, world->time);
    add_member(c, b, world->time);
    add_link(c, 0, 1);
    uint32_t linked = known_bit(world, b); // the members that have all their links
    for (int i = 0; i < c->member_count; i++) {
        const member *m = &c->members[i];
        const double span = m->ball->hull.radius + reach;
        linked |= known_bit(world, m->ball);
        const int32_t count =
            find_bodies_round(world, m->before.position, carom_v2(span, span), span, linked);
        for (int32_t k = 0; k < count; k++) {
            body *other = &world->at.bodies[world->at.found[k]];
            const bool is_linked = other->walk.visited && other->walk.next <= (i > 1 ? i : 1);
            if (is_linked || c->link_count == MAX_CLUSTER_PAIRS || !is_stiff(other) ||
                !bodies_meet(m->ball, other) ||
                !is_within(m->ball, m->before.position, other, body_at(other, world->time).offset,
                           reach)) {
                continue;
            }
            if (!other->walk.visited && c->member_count < MAX_CLUSTER_BALLS) {
                add_member(c, other, world->time);
            }
            if (other->walk.visited) {
                add_link(c, i, other->walk.next);
            }
        }
    }
    for (int i = 0; i < c->member_count; i++) {
        c->members[i].ball->walk.visited = false;
    }
    for (int k = 0; k < c->link_count; k++) {
        set_up_link(c, &c->links[k]);
    }
}

// Gives the members their heights, and turns the links of airborne ones out of the plane.
static void add_heights(const carom_world *world, cluster *c) {
    for (int i = 0; i < c->member_count; i++) {
        c->members[i].height = flight_at(world, c->members[i].ball, world->time).height;
        c->rises[i] = c->members[i].height.speed;
    }
    for (int k = 0; k < c->link_count; k++) {
        link *l = &c->links[k];
        const member *a = &c->members[l->a];
        const member *b = &c->members[l->b];
        c->air_links[k] = (air_link){.in_air = is_airborne(a->ball) || is_airborne(b->ball)};
        if (c->air_links[k].in_air) {
            const carom_vec3 offset = with_z(carom_sub(b->before.position, a->before.position),
                                             b->height.gap - a->height.gap);
            carom_vec3 normal;
            l->compression = -carom_max(carom_gap_to_ball(b->ball, offset, a->ball, &normal), 0);
            l->normal = flat_part(normal);
            c->air_links[k].lift = normal.z;
        }
    }
}

static bool is_elastic(const cluster *c) {
    for (int p = 0; p < c->pressed_count; p++) {
        if (c->links[c->pressed[p]].stiffness[1] < c->links[c->pressed[p]].stiffness[0]) {
            return false;
        }
    }
    return true;
}

// Takes out the steps' small error in the energy, keeping the momentum: lossy balls gain none, and
// elastic ones keep all. False if the error is not small.
static bool keep_energy(cluster *c) {
    carom_vec3 momentum = {0, 0, 0};
    double mass = 0;
    for (int i = 0; i < c->member_count; i++) {
        if (c->members[i].pressed) {
            momentum = add3(momentum, 1 / c->inverse_masses[i], member_velocity(c, i));
            mass += 1 / c->inverse_masses[i];
        }
    }
    const carom_vec3 drift = scale3(momentum, 1 / mass);
    double before = 0;
    double after = 0;
    for (int i = 0; i < c->member_count; i++) {
        const member *m = &c->members[i];
        if (m->pressed) {
            const carom_vec3 was = sub3(with_z(m->before.velocity, m->height.speed), drift);
            const carom_vec3 is = sub3(member_velocity(c, i), drift);
            before += dot3(was, was) / c->inverse_masses[i];
            after += dot3(is, is) / c->inverse_masses[i];
        }
    }
    if (after <= before && !is_elastic(c)) {
        return true;
    }
    if (!(fabs(after - before) < max_energy_error * before)) {
        return false;
    }
    for (int i = 0; i < c->member_count; i++) {
        const carom_vec3 kept =
            add3(drift, sqrt(before / after), sub3(member_velocity(c, i), drift));
        c->velocities[i] = lanes_of(flat_part(kept));
        c->rises[i] = kept.z;
    }
    return true;
}

// How a link's balls moved against each other.
typedef struct link_motion {
    carom_vec3 normal;
    carom_vec3 mean, last; // their relative velocity: while it was pressed, and now
    bool in_air;
} link_motion;

static inline link_motion motion_of_link(const cluster *c, const link *l) {
    const air_link *air = &c->air_links[l - c->links];
    if (c->in_air && air->in_air) {
        return (link_motion){with_z(l->normal, air->lift), scale3(air->sliding, 1 / l->impulse),
                             sub3(member_velocity(c, l->a), member_velocity(c, l->b)), true};
    }
    return (link_motion){with_z(l->normal, 0),
                         with_z(carom_scale(carom_left(l->normal), l->sliding / l->impulse), 0),
                         with_z(vec_of(c->velocities[l->a] - c->velocities[l->b]), 0), false};
}

// How the surfaces of a pressed link's balls slid over each other.
typedef struct link_slip {
    carom_vec3 towards;
    carom_vec3 mean, last; // while it was pressed, and now
    double speed;          // of the mean
    double coefficient;    // of friction, at that speed
    bool in_air;
} link_slip;

static inline void find_slip(const cluster *c, const link *l, link_slip *slip) {
    const member *a = &c->members[l->a];
    const member *b = &c->members[l->b];
    const link_motion motion = motion_of_link(c, l);
    const carom_vec3 rim_spin =
        add3(scale3(a->before.spin, a->ball->hull.radius), b->ball->hull.radius, b->before.spin);
    slip->towards = motion.normal;
    slip->mean = slip_in_air(motion.mean, rim_spin, motion.normal);
    slip->last = slip_in_air(motion.last, rim_spin, motion.normal);
    slip->speed = sqrt(dot3(slip->mean, slip->mean));
    slip->in_air = motion.in_air;
}

static inline carom_material material_of_link(const cluster *c, const link *l) {
    return mix_materials(&c->members[l->a].ball->material, &c->members[l->b].ball->material);
}

// Each pressed pair's friction, from its mean slip while it was pressed. All are applied at once,
// so that their order cannot break a symmetry. Returns the share of them that adds no energy.
static double find_friction(cluster *c) {
    // In three loops, each short enough for the processor to work on several links at once.
    const int count = c->pressed_count;
    link_slip slips[MAX_CLUSTER_PAIRS];
    for (int p = 0; p < count; p++) {
        find_slip(c, &c->links[c->pressed[p]], &slips[p]);
    }
    for (int p = 0; p < count; p++) {
        const carom_material material = material_of_link(c, &c->links[c->pressed[p]]);
        slips[p].coefficient = friction_coefficient(&material, slips[p].speed);
    }
    double work = 0;
    for (int p = 0; p < count; p++) {
        const link *l = &c->links[c->pressed[p]];
        const link_slip *slip = &slips[p];
        const carom_material material = material_of_link(c, l);
        const double inverse_mass = c->inverse_masses[l->a] + c->inverse_masses[l->b];
        const double per_slip =
            friction_per_slip(&material, slip->speed, slip->coefficient, l->impulse * inverse_mass);
        const carom_vec3 impulse = scale3(scale3(slip->mean, per_slip), 1 / inverse_mass);
        work += dot3(impulse, slip->last);
        const carom_vec3 linear = with_z(flat_part(impulse), slip->in_air ? impulse.z : 0);
        for (int side = 0; side < 2; side++) {
            const int i = side == 0 ? l->a : l->b;
            const double share = c->inverse_masses[i];
            c->members[i].friction_velocity =
                add3(c->members[i].friction_velocity, side == 0 ? share : -share, linear);
            c->members[i].friction_spin =
                add3(c->members[i].friction_spin, share,
                     spin_change(slip->towards, impulse, c->members[i].ball->hull.radius));
        }
    }
    // A share s of the impulses changes the energy by s work + s^2 energy.
    double energy = 0;
    for (int i = 0; i < c->member_count; i++) {
        const carom_vec3 rim = scale3(c->members[i].friction_spin, c->members[i].ball->hull.radius);
        energy += (dot3(c->members[i].friction_velocity, c->members[i].friction_velocity) / 2 +
                   dot3(rim, rim) / 5) /
                  c->inverse_masses[i];
    }
    return energy > 0 ? carom_clamp(-work / energy, 0, 1) : 0;
}

static void apply(carom_world *world, cluster *c) {
    const double share = find_friction(c);
    for (int i = 0; i < c->member_count; i++) {
        if (c->members[i].pressed) {
            body *ball = c->members[i].ball;
            carom_motion *motion = interrupt(world, ball);
            const carom_vec3 velocity =
                add3(member_velocity(c, i), share, c->members[i].friction_velocity);
            motion->velocity = flat_part(velocity);
            motion->spin = add3(motion->spin, share, c->members[i].friction_spin);
            limit_speed(ball, &motion->velocity);
            if (c->in_air) {
                carom_height height = {c->members[i].height.gap, velocity.z};
                carom_keep_down(world, ball, &height);
                carom_plan_at_height(world, ball, height);
            } else {
                carom_plan_ball(world, ball);
            }
        }
    }
    for (int p = 0; p < c->pressed_count; p++) {
        const link *l = &c->links[c->pressed[p]];
        const body *a = c->members[l->a].ball;
        const body *b = c->members[l->b].ball;
        // The closing speed of a lone impact with the same impulse.
        const double speed =
            l->impulse * pair_inverse_mass(a, b) / (1 + sqrt(l->stiffness[1] / l->stiffness[0]));
        report_bodies(world, a < b ? a : b, a < b ? b : a, carom_scale(l->normal, a < b ? -1 : 1),
                      speed);
    }
}

static bool resolve(carom_world *world, body *a, body *b, double reach) {
    cluster c;
    gather(world, &c, a, b, reach);
    if (c.member_count < 3) {
        return false;
    }
    if (c.in_air) {
        add_heights(world, &c);
    }
    const bool fits_lanes =
        world->def.balls_only && !c.in_air && c.link_count <= MAX_LINKS_IN_LANES;
    if (!(fits_lanes && carom_integrate_springs_in_lanes(&c)) && !carom_integrate_springs(&c)) {
        for (int i = 0; i < c.member_count; i++) {
            present_rattle(world, c.members[i].ball)->in_pairs = true;
        }
        return false;
    }
    if (c.pressed_count < 2 || c.links[0].impulse == 0) {
        return false;
    }
    for (int p = 0; p < c.pressed_count; p++) {
        c.members[c.links[c.pressed[p]].a].pressed = true;
        c.members[c.links[c.pressed[p]].b].pressed = true;
    }
    if (!keep_energy(&c)) {
        return false;
    }
    apply(world, &c);
    return true;
}

DEFINE_FASTEST(bool, resolve, (carom_world * world, body *a, body *b, double reach),
               (world, a, b, reach))

// In a rattle the springs would cost a thousand times as much, for the same end.
static inline bool may_start_cluster(const body *b) {
    return is_stiff(b) && !b->ball.rattle.in_pairs && !is_rattling(b);
}

bool carom_resolve_cluster(carom_world *world, body *a, body *b, double closing) {
    if (!may_start_cluster(a) || !may_start_cluster(b) || closing <= min_closing) {
        return false;
    }
    const double widest = CLUSTER_REACH * carom_min(a->hull.radius, b->hull.radius);
    const double gap = least_gap_round(world, a, b, widest);
    if (gap == INFINITY) {
        return false;
    }
    const double inverse_mass = pair_inverse_mass(a, b);
    const double stiffness = mix_materials(&a->material, &b->material).stiffness;
    // A grid counts its searches to size its cells, so there it would change bits to skip any.
    if (!has_grid(world) && is_beyond_impact(gap, inverse_mass, stiffness, closing)) {
        return false;
    }
    const double reach = closing * impact_duration(inverse_mass, stiffness, closing) / 2;
    return resolve_fastest(world, a, b, carom_min(reach, widest));
}
