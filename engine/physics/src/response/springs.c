// Integrates any cluster, with equal steps.
#include "response/springs.h"

enum { STEPS_AN_IMPACT = 20 };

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
    const extremes most = extremes_of(c, in_air);
    const double step =
        impact_duration(most.inverse_mass, most.stiffness, most.closing) / STEPS_AN_IMPACT;
    link_pair pairs[MAX_CLUSTER_PAIRS / 2];
    pair_links(c, pairs);
    const int masks = (c->link_count + MASK_LINKS - 1) / MASK_LINKS;
    uint64_t compressed[MAX_CLUSTER_PAIRS / MASK_LINKS] = {0};
    spring springs[MAX_CLUSTER_PAIRS];
    int spring_count = 0;
    for (int steps = 0; steps < MAX_SPRING_STEPS; steps++) {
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

static inline bool integrate_any(cluster *c) {
    return c->in_air ? integrate(c, true) : integrate(c, false);
}

DEFINE_FASTEST(bool, integrate_any, (cluster * c), (c))

bool carom_integrate_springs(cluster *c) {
    return integrate_any_fastest(c);
}
