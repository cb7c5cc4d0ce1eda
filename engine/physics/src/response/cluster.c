#include "response/cluster.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "motion/flight.h"
#include "motion/phase.h"
#include "response/events.h"
#include "response/law.h"
#include "response/rattle.h"

// m/s. Slower impacts are taken pair by pair.
static const double min_closing = 0.01;
// A Hertz impact lasts this many times its compression over its closing speed.
static const double hertz_duration = 2.94;
// Gaps wider than this share of a radius never join a cluster: such balls are not stiff.
static const double max_reach = 0.25;
// Past this share, the steps were too long for the springs, and the impact is taken pair by pair.
static const double max_energy_error = 0.1;
enum { STEPS_AN_IMPACT = 20, MAX_STEPS = 4000 };

typedef struct member {
    body *ball;
    carom_motion before;
    carom_height height; // before
    bool pressed;
    carom_vec3 friction_velocity; // what friction adds
    carom_vec3 friction_spin;
} member;

typedef struct link {
    int a, b;
    carom_vec2 normal;   // from a to b
    double compression;  // m, at the start; negative if there is a gap
    double stiffness[2]; // while loading, and while unloading
    double impulse;      // gathered so far, in N s
    double sliding;      // the sum of each step's impulse times their sideways speed then
} link;

// What a link also has in a cluster with an airborne ball.
typedef struct air_link {
    bool in_air;        // one of its own two balls is; otherwise they meet in the plane
    double lift;        // the normal's z
    carom_vec3 sliding; // the sum of each step's impulse times their relative velocity then
} air_link;

typedef struct cluster {
    member members[MAX_CLUSTER_BALLS];
    link links[MAX_CLUSTER_PAIRS];
    air_link air_links[MAX_CLUSTER_PAIRS];
    double2 velocities[MAX_CLUSTER_BALLS];
    double rises[MAX_CLUSTER_BALLS]; // m/s, upwards
    double inverse_masses[MAX_CLUSTER_BALLS];
    int pressed[MAX_CLUSTER_PAIRS]; // links, in the order in which they first pressed
    int member_count, link_count, pressed_count;
    bool in_air; // any member is
} cluster;

static inline bool is_stiff(const body *b) {
    return !b->driven && b->material.stiffness > 0 && b->material.kick == 0 &&
           b->material.restitution <= 1;
}

static inline double pair_inverse_mass(const body *a, const body *b) {
    return a->ball.inverse_mass + b->ball.inverse_mass;
}

static double impact_duration(double inverse_mass, double stiffness, double closing) {
    return hertz_duration * carom_pow(1.25 * closing * closing / (inverse_mass * stiffness), 0.4) /
           closing;
}

static inline bool is_within(const body *b, carom_vec2 position, const body *other,
                             carom_vec2 other_position, double reach) {
    const carom_vec2 offset = carom_sub(other_position, position);
    const double span = b->hull.radius + other->hull.radius + reach;
    return carom_dot(offset, offset) < span * span;
}

// Most impacts are in the open, and this tells so for the price of one search.
static bool has_neighbour(carom_world *world, const body *a, const body *b, double reach) {
    const carom_vec2 at_a = a->path.motion.position;
    const carom_vec2 at_b = b->path.motion.position;
    const double margin = carom_max(a->hull.radius, b->hull.radius) + reach;
    const double2 half = abs2(lanes_of(at_a) - lanes_of(at_b)) / 2;
    const int32_t count = find_bodies_round(world, carom_scale(carom_add(at_a, at_b), 0.5),
                                            vec_of(half + margin), half[0] + half[1] + margin);
    for (int32_t k = 0; k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        if (other == a || other == b) {
            continue;
        }
        const carom_vec2 position = body_at(other, world->time).offset;
        if (is_within(a, at_a, other, position, reach) ||
            is_within(b, at_b, other, position, reach)) {
            return true;
        }
    }
    return false;
}

static int add_member(cluster *c, body *ball, double time) {
    const int i = c->member_count++;
    member *m = &c->members[i];
    m->ball = ball;
    m->before = carom_path_at(&ball->path, time);
    m->height = (carom_height){0, 0};
    m->pressed = false;
    m->friction_velocity = m->friction_spin = carom_v3(0, 0, 0);
    c->velocities[i] = lanes_of(c->members[i].before.velocity);
    c->rises[i] = 0;
    c->inverse_masses[i] = ball->ball.inverse_mass;
    c->in_air |= is_airborne(ball);
    return i;
}

// The ball's place in the cluster, which it joins if there is room, or NONE.
static int join(cluster *c, body *ball, double time) {
    for (int i = 0; i < c->member_count; i++) {
        if (c->members[i].ball == ball) {
            return i;
        }
    }
    return c->member_count < MAX_CLUSTER_BALLS ? add_member(c, ball, time) : NONE;
}

static void add_link(cluster *c, int a, int b) {
    const member *first = &c->members[a];
    const member *second = &c->members[b];
    const carom_material material = mix_materials(&first->ball->material, &second->ball->material);
    link *l = &c->links[c->link_count++];
    *l = (link){.a = a,
                .b = b,
                .stiffness = {material.stiffness,
                              material.stiffness * material.restitution * material.restitution}};
    const carom_vec2 offset = carom_sub(second->before.position, first->before.position);
    l->compression = -carom_max(gap_between(second->ball, first->ball, offset, &l->normal), 0);
}

// Links the first two members, and then every ball within reach of a member, as seen from above.
static void gather(carom_world *world, cluster *c, double reach) {
    add_link(c, 0, 1);
    for (int i = 0; i < c->member_count; i++) {
        const body *ball = c->members[i].ball;
        const carom_vec2 position = c->members[i].before.position;
        const double span = ball->hull.radius + reach;
        const int32_t count = find_bodies_round(world, position, carom_v2(span, span), span);
        for (int32_t k = 0; k < count; k++) {
            body *other = &world->at.bodies[world->at.found[k]];
            if (other == ball || c->link_count == MAX_CLUSTER_PAIRS || !is_stiff(other) ||
                !bodies_meet(ball, other) ||
                !is_within(ball, position, other, body_at(other, world->time).offset, reach)) {
                continue;
            }
            const int j = join(c, other, world->time);
            if (j > i && j > 1) {
                add_link(c, i, j);
            }
        }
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

static inline carom_vec3 member_velocity(const cluster *c, int i) {
    return with_z(vec_of(c->velocities[i]), c->rises[i]);
}

static inline double closing_speed(const cluster *c, const link *l, bool in_air) {
    const double level = carom_dot(vec_of(c->velocities[l->a] - c->velocities[l->b]), l->normal);
    return in_air ? level + (c->rises[l->a] - c->rises[l->b]) * c->air_links[l - c->links].lift
                  : level;
}

// Short enough for the quickest impact that any link could have.
static inline double time_step(const cluster *c, bool in_air) {
    double closing = min_closing;
    double inverse_mass = 0;
    double stiffness = 0;
    for (int k = 0; k < c->link_count; k++) {
        const link *l = &c->links[k];
        closing = carom_max(closing, closing_speed(c, l, in_air));
        inverse_mass = carom_max(inverse_mass, c->inverse_masses[l->a] + c->inverse_masses[l->b]);
        stiffness = carom_max(stiffness, l->stiffness[0]);
    }
    return impact_duration(inverse_mass, stiffness, closing) / STEPS_AN_IMPACT;
}

static inline void push_in_air(cluster *c, const link *l, double impulse) {
    air_link *air = &c->air_links[l - c->links];
    air->sliding =
        add3(air->sliding, impulse, sub3(member_velocity(c, l->a), member_velocity(c, l->b)));
    c->rises[l->a] -= impulse * c->inverse_masses[l->a] * air->lift;
    c->rises[l->b] += impulse * c->inverse_masses[l->b] * air->lift;
}

// Two links, in the form in which each step reads them. A last link with no other is paired with
// one that never closes.
typedef struct link_pair {
    double2 compression, closing;
    double2 normals[2];
    const double2 *a[2], *b[2]; // their balls' velocities
} link_pair;

enum { MASK_LINKS = 64 };

static inline void pair_links(const cluster *c, link_pair *pairs) {
    for (int k = 0; k < c->link_count + c->link_count % 2; k++) {
        const link *l = k < c->link_count ? &c->links[k] : &(link){0};
        link_pair *pair = &pairs[k / 2];
        pair->compression[k % 2] = l->compression;
        pair->normals[k % 2] = lanes_of(l->normal);
        pair->a[k % 2] = &c->velocities[l->a];
        pair->b[k % 2] = &c->velocities[l->b];
    }
}

// Moves up to MASK_LINKS links on by a step, from the first. Sets a bit for each that is
// compressed.
static ALWAYS_INLINE uint64_t compress(const cluster *c, link_pair *pairs, int first, double step,
                                       bool in_air) {
    const int end = first + MASK_LINKS < c->link_count ? first + MASK_LINKS : c->link_count;
    uint64_t compressed = 0;
    for (link_pair *p = pairs + (end + 1) / 2; p-- > pairs + first / 2;) {
        double2 closing =
            sums((*p->a[0] - *p->b[0]) * p->normals[0], (*p->a[1] - *p->b[1]) * p->normals[1]);
        for (int k = 2 * (int)(p - pairs), lane = 0; in_air && lane < 2 && k < end; lane++, k++) {
            closing[lane] = closing_speed(c, &c->links[k], true);
        }
        p->closing = closing;
        p->compression += step * closing;
        compressed = 4 * compressed + bits_of(p->compression > 0);
    }
    return compressed;
}

// A compressed link, with all that a step needs at hand.
typedef struct spring {
    double2 normal;
    double2 *a, *b; // its balls' velocities
    const double *compression, *closing;
    link *link;
} spring;

// Lists the links whose bits are set, in order. Returns how many.
static inline int list_springs(cluster *c, link_pair *pairs, const uint64_t *compressed, int masks,
                               spring *springs) {
    int count = 0;
    for (int m = 0; m < masks; m++) {
        for (uint64_t left = compressed[m]; left != 0; left &= left - 1) {
            const uint32_t k = (uint32_t)(m * MASK_LINKS + lowest_bit(left));
            link *l = &c->links[k];
            springs[count++] = (spring){pairs[k / 2].normals[k % 2],
                                        &c->velocities[l->a],
                                        &c->velocities[l->b],
                                        (const double *)&pairs[k / 2].compression + k % 2,
                                        (const double *)&pairs[k / 2].closing + k % 2,
                                        l};
        }
    }
    return count;
}

// Gives a compressed link's balls the impulse of one step.
static ALWAYS_INLINE void press(cluster *c, const spring *s, double step, bool in_air) {
    link *l = s->link;
    const double compression = *s->compression;
    const double impulse = l->stiffness[*s->closing < 0] * step * compression * sqrt(compression);
    if (RARELY(l->impulse == 0) && impulse > 0) {
        c->pressed[c->pressed_count++] = (int)(l - c->links);
    }
    if (in_air) {
        push_in_air(c, l, impulse);
    }
    const double2 a = *s->a;
    const double2 b = *s->b;
    l->impulse += impulse;
    l->sliding += impulse * carom_cross(l->normal, vec_of(a - b));
    *s->a = a - impulse * c->inverse_masses[l->a] * s->normal;
    *s->b = b + impulse * c->inverse_masses[l->b] * s->normal;
}

// Steps displacements, then forces, then velocities. False if the springs do not let go. in_air is
// a constant in each call, so that clusters in the plane pay nothing for the air.
static ALWAYS_INLINE bool integrate(cluster *c, bool in_air) {
    const double step = time_step(c, in_air);
    link_pair pairs[MAX_CLUSTER_PAIRS / 2];
    pair_links(c, pairs);
    const int masks = (c->link_count + MASK_LINKS - 1) / MASK_LINKS;
    uint64_t compressed[MAX_CLUSTER_PAIRS / MASK_LINKS] = {0};
    spring springs[MAX_CLUSTER_PAIRS];
    int spring_count = 0;
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        uint64_t changes = 0;
        for (int m = 0; m < masks; m++) {
            const uint64_t mask = compress(c, pairs, m * MASK_LINKS, step, in_air);
            changes |= mask ^ compressed[m];
            compressed[m] = mask;
        }
        // The list seldom changes, so the processor can start on it before this is known.
        if (changes != 0) {
            spring_count = list_springs(c, pairs, compressed, masks, springs);
        }
        if (spring_count == 0) {
            return true;
        }
        for (int i = 0; i < spring_count; i++) {
            press(c, &springs[i], step, in_air);
        }
    }
    return false;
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

// Each pressed pair's friction, from its mean slip while it was pressed. All are applied at once,
// so that their order cannot break a symmetry. Returns the share of them that adds no energy.
static double find_friction(cluster *c) {
    double work = 0;
    for (int p = 0; p < c->pressed_count; p++) {
        const link *l = &c->links[c->pressed[p]];
        const member *a = &c->members[l->a];
        const member *b = &c->members[l->b];
        const carom_material material = mix_materials(&a->ball->material, &b->ball->material);
        const double inverse_mass = pair_inverse_mass(a->ball, b->ball);
        const link_motion motion = motion_of_link(c, l);
        const carom_vec3 towards = motion.normal;
        const carom_vec3 rim_spin = add3(scale3(a->before.spin, a->ball->hull.radius),
                                         b->ball->hull.radius, b->before.spin);
        const carom_vec3 slip = slip_in_air(motion.mean, rim_spin, towards);
        const carom_vec3 impulse =
            scale3(friction_impulse(&material, slip, l->impulse * inverse_mass), 1 / inverse_mass);
        work += dot3(impulse, slip_in_air(motion.last, rim_spin, towards));
        const carom_vec3 linear = with_z(flat_part(impulse), motion.in_air ? impulse.z : 0);
        for (int side = 0; side < 2; side++) {
            const int i = side == 0 ? l->a : l->b;
            const double share = c->inverse_masses[i];
            c->members[i].friction_velocity =
                add3(c->members[i].friction_velocity, side == 0 ? share : -share, linear);
            c->members[i].friction_spin =
                add3(c->members[i].friction_spin, share,
                     spin_change(towards, impulse, c->members[i].ball->hull.radius));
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
    c.member_count = c.link_count = c.pressed_count = 0;
    c.in_air = false;
    add_member(&c, a, world->time);
    add_member(&c, b, world->time);
    gather(world, &c, reach);
    if (c.member_count < 3) {
        return false;
    }
    if (c.in_air) {
        add_heights(world, &c);
    }
    if (!(c.in_air ? integrate(&c, true) : integrate(&c, false))) {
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
    const double widest = max_reach * carom_min(a->hull.radius, b->hull.radius);
    if (!may_start_cluster(a) || !may_start_cluster(b) || closing <= min_closing ||
        !has_neighbour(world, a, b, widest)) {
        return false;
    }
    const double stiffness = mix_materials(&a->material, &b->material).stiffness;
    const double reach = closing * impact_duration(pair_inverse_mass(a, b), stiffness, closing) / 2;
    return resolve_fastest(world, a, b, carom_min(reach, widest));
}
