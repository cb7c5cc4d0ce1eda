// Integrates a cluster of up to a rack's size in link space. Each link is a lane of single
// precision, and an impulse on one changes the speeds of all the others by a row of a matrix, so a
// step looks up no ball.
//
// The units are the cluster's greatest closing speed and inverse mass, and the first step.
#include "response/springs.h"

#include <stddef.h>

// The steps of a round are equally long.
enum { LANES = MAX_LINKS_IN_LANES, FIRST_STEPS_AN_IMPACT = 15, STEPS_A_ROUND = 4 };

// Slower impacts last longer. Once no link is as quick as this speed, the step grows by the one
// factor, and the speed falls by the other.
static const float first_slow_speed = 0.7F;
static const float step_growth = 1.12F;
static const float slowing = 0.67F;
// A link this many times as quick as that, such as a light ball's between heavy ones, needs shorter
// steps. It is noticed long before any lane could overflow.
static const float too_quick = 6;
// Added to each gap, or the front of a wave through touching balls would fade into subnormals.
static const float least_gap = 1e-9F;

// No function takes or returns these by value: how they are passed depends on the instruction set.
typedef float float8 __attribute__((vector_size(32)));
typedef int32_t signed8 __attribute__((vector_size(32)));
typedef uint32_t bits8 __attribute__((vector_size(32)));
enum { WIDTH = 8, VECTORS = LANES / WIDTH };
#define ABS8(v) ((float8)((signed8)(v)&INT32_MAX))
// All ones in each lane that is negative. Without AVX, GCC would take a comparison lane by lane.
#define SIGNS8(v) ((bits8)((signed8)(v) >> 31))
// Before a loop that is to become vector code. GCC needs it left whole, and Clang needs it
// unrolled.
#ifdef __clang__
#define ACROSS_A_VECTOR _Pragma("GCC unroll 8")
#else
#define ACROSS_A_VECTOR _Pragma("GCC unroll 1")
#endif

typedef union lanes {
    float of[LANES];
    float8 in[VECTORS];
} lanes;

static inline uint32_t union_of_bits(const bits8 *bits) {
    uint32_t all = 0;
    ACROSS_A_VECTOR
    for (int k = 0; k < WIDTH; k++) {
        all |= (*bits)[k];
    }
    return all;
}

// Without AVX, GCC would stall on the stores with which it spreads a scalar operand.
static inline void fill(float8 *values, float value) {
    ACROSS_A_VECTOR
    for (int k = 0; k < WIDTH; k++) {
        (*values)[k] = value;
    }
}

static inline void take_roots(float8 *values) {
    ACROSS_A_VECTOR
    for (int k = 0; k < WIDTH; k++) {
        (*values)[k] = sqrtf((*values)[k]);
    }
}

static inline void clear(lanes *values) {
    for (int v = 0; v < VECTORS; v++) {
        values->in[v] = (float8){0};
    }
}

static inline void add_scaled(lanes *sum, float scale, const lanes *term) {
    float8 scales;
    fill(&scales, scale);
    for (int v = 0; v < VECTORS; v++) {
        sum->in[v] += scales * term->in[v];
    }
}

// What a unit of impulse on one link takes from the speeds of each.
typedef struct response {
    lanes closing, sideways;
} response;

typedef struct link_space {
    lanes stiffness, hysteresis; // their sum while loading, and their difference while unloading
    lanes compression;
    lanes closing, sideways; // the speeds of each link's first ball against its second
    lanes drop;              // of the closing speed, in the last step
    lanes kick;              // the impulse of this step
    lanes round_impulse;
    lanes impulse, sliding; // as in a link
    response responses[LANES];
} link_space;

static inline void set_responses(link_space *s, const cluster *c, double inverse_mass) {
    lanes x;
    lanes y;
    clear(&x);
    clear(&y);
    lanes shares[MAX_CLUSTER_BALLS]; // each ball's inverse mass, signed, in the lanes of its links
    for (int i = 0; i < c->member_count; i++) {
        clear(&shares[i]);
    }
    for (int k = 0; k < c->link_count; k++) {
        const link *l = &c->links[k];
        x.of[k] = (float)l->normal.x;
        y.of[k] = (float)l->normal.y;
        shares[l->a].of[k] = (float)(c->inverse_masses[l->a] * (1 / inverse_mass));
        shares[l->b].of[k] = (float)(c->inverse_masses[l->b] * (-1 / inverse_mass));
    }
    for (int j = 0; j < c->link_count; j++) {
        const link *l = &c->links[j];
        for (int v = 0; v < VECTORS; v++) {
            const float8 share = shares[l->a].in[v] - shares[l->b].in[v];
            s->responses[j].closing.in[v] = share * (x.in[v] * x.of[j] + y.in[v] * y.of[j]);
            s->responses[j].sideways.in[v] = share * (x.in[v] * y.of[j] - y.in[v] * x.of[j]);
        }
    }
}

// Lanes that are left over never close.
static inline void enter_link_space(link_space *s, const cluster *c, const extremes *unit) {
    const double length = unit->closing / FIRST_STEPS_AN_IMPACT *
                          impact_duration(unit->inverse_mass, unit->stiffness, unit->closing);
    const double per_stiffness =
        length * length * sqrt(length) * unit->inverse_mass / (unit->closing * unit->closing);
    memset(s, 0, offsetof(link_space, responses));
    for (int v = 0; v < VECTORS; v++) {
        s->compression.in[v] -= least_gap;
    }
    for (int k = 0; k < c->link_count; k++) {
        const link *l = &c->links[k];
        const carom_vec2 velocity =
            vec_of((c->velocities[l->a] - c->velocities[l->b]) * (1 / unit->closing));
        s->compression.of[k] += (float)(l->compression * (1 / length));
        s->stiffness.of[k] = (float)((l->stiffness[0] + l->stiffness[1]) / 2 * per_stiffness);
        s->hysteresis.of[k] = (float)((l->stiffness[0] - l->stiffness[1]) / 2 * per_stiffness);
        s->closing.of[k] = (float)carom_dot(l->normal, velocity);
        s->sideways.of[k] = (float)carom_cross(l->normal, velocity);
    }
    set_responses(s, c, unit->inverse_mass);
}

// Moves the links on by a step, and finds their kicks over a span of time about its end. Sets a bit
// for each that is compressed.
static inline uint32_t find_kicks(link_space *s, float step, float span) {
    static const bits8 bits = {0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80};
    bits8 compressed = {0};
    float8 steps;
    float8 spans;
    fill(&steps, step);
    fill(&spans, span);
#pragma GCC unroll 4
    for (int v = 0; v < VECTORS; v++) {
        const float8 closing = s->closing.in[v];
        const float8 compression = s->compression.in[v] + steps * closing;
        s->compression.in[v] = compression;
        const bits8 is_compressed = ~SIGNS8(compression);
        compressed |= is_compressed & bits << v * WIDTH;
        // The mean sign of the closing speed over the span, if it changes as it last did. A link
        // that turns to unloading within the span would otherwise be the largest error.
        const float8 next = closing - s->drop.in[v];
        const float8 loading = (closing + next) / (ABS8(closing) + 1e-30F + ABS8(next));
        const float8 depth = (float8)((bits8)compression & is_compressed);
        float8 root = depth;
        take_roots(&root);
        s->kick.in[v] =
            (s->stiffness.in[v] + loading * s->hysteresis.in[v]) * (spans * depth * root);
    }
    return union_of_bits(&compressed);
}

// Also lists the links that were unpressed until now, with no branch.
static inline void apply_kicks(link_space *s, cluster *c, uint32_t compressed, uint32_t unpressed) {
    lanes drop;
    clear(&drop);
    int count = c->pressed_count;
    for (uint32_t left = compressed; left != 0; left &= left - 1) {
        const int32_t k = lowest_bit(left);
        add_scaled(&drop, s->kick.of[k], &s->responses[k].closing);
        c->pressed[count] = k;
        count += (int)(unpressed >> k & 1);
    }
    c->pressed_count = count;
    for (int v = 0; v < VECTORS; v++) {
        s->drop.in[v] = drop.in[v];
        s->closing.in[v] -= drop.in[v];
        s->round_impulse.in[v] += s->kick.in[v];
    }
}

// The springs do not feel the sideways speeds, so those move on only once a round.
static inline void end_round(link_space *s, uint32_t compressed) {
    lanes drop;
    clear(&drop);
    for (uint32_t left = compressed; left != 0; left &= left - 1) {
        const int32_t k = lowest_bit(left);
        add_scaled(&drop, s->round_impulse.of[k], &s->responses[k].sideways);
    }
    for (int v = 0; v < VECTORS; v++) {
        s->impulse.in[v] += s->round_impulse.in[v];
        s->sliding.in[v] += s->round_impulse.in[v] * (s->sideways.in[v] - drop.in[v] / 2);
        s->sideways.in[v] -= drop.in[v];
        s->round_impulse.in[v] = (float8){0};
    }
}

// Whether any link closes at a speed, or is about as compressed as an impact at that speed gets.
static inline bool any_is_as_quick(const link_space *s, float speed) {
    const float depth = speed * (float)(FIRST_STEPS_AN_IMPACT / hertz_duration);
    bits8 any = {0};
    for (int v = 0; v < VECTORS; v++) {
        any |= SIGNS8(speed - s->closing.in[v]) | SIGNS8(depth - s->compression.in[v]);
    }
    return union_of_bits(&any) != 0;
}

// The balls get their impulses in double precision, which keeps their momentum.
static inline void leave_link_space(const link_space *s, cluster *c, const extremes *unit) {
    const int listed = c->pressed_count;
    c->pressed_count = 0;
    const double unit_impulse = unit->closing / unit->inverse_mass;
    for (int p = 0; p < listed; p++) {
        const int k = c->pressed[p];
        link *l = &c->links[k];
        l->impulse = s->impulse.of[k] * unit_impulse;
        l->sliding = s->sliding.of[k] * unit_impulse * unit->closing;
        c->velocities[l->a] -= l->impulse * c->inverse_masses[l->a] * lanes_of(l->normal);
        c->velocities[l->b] += l->impulse * c->inverse_masses[l->b] * lanes_of(l->normal);
        c->pressed[c->pressed_count] = k;
        c->pressed_count += l->impulse > 0;
    }
}

static bool integrate_in_lanes(cluster *c) {
    const extremes unit = extremes_of(c, false);
    link_space s;
    enter_link_space(&s, c, &unit);
    float last_step = 1;
    float step = 1;
    float slow_speed = first_slow_speed;
    uint32_t unpressed = UINT32_MAX;
    for (int round = 0; round < MAX_SPRING_STEPS / STEPS_A_ROUND; round++) {
        uint32_t in_round = 0;
#pragma GCC unroll 1
        for (int steps = 0; steps < STEPS_A_ROUND; steps++) {
            const uint32_t compressed = find_kicks(&s, last_step, (last_step + step) / 2);
            if (compressed == 0) {
                end_round(&s, in_round);
                leave_link_space(&s, c, &unit);
                return true;
            }
            apply_kicks(&s, c, compressed, unpressed);
            unpressed &= ~compressed;
            in_round |= compressed;
            last_step = step;
        }
        end_round(&s, in_round);
        if (!any_is_as_quick(&s, slow_speed)) {
            step *= step_growth;
            slow_speed *= slowing;
        } else if (any_is_as_quick(&s, too_quick * slow_speed)) {
            break;
        }
    }
    c->pressed_count = 0;
    return false;
}

DEFINE_FASTEST(bool, integrate_in_lanes, (cluster * c), (c))

bool carom_integrate_springs_in_lanes(cluster *c) {
    return integrate_in_lanes_fastest(c);
}
