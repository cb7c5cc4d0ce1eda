// Whether a ball at or beside a zone's edge can stay where it is.
#ifndef CAROM_HOLD_H
#define CAROM_HOLD_H

#include "motion/support.h"
#include "zones/ground.h"

// The ground around a ball is sampled in so many directions.
enum { GROUND_SAMPLES = 16 };

// The directions d in which a ball could set off: those with dot(axis, d) >= least.
typedef struct way_out {
    carom_vec2 axis; // unit
    double least;
} way_out;

typedef struct ways_out {
    way_out items[GROUND_SAMPLES + 2 + MAX_TOUCHES];
    int count;
} ways_out;

static inline void add_ground(ways_out *all, const carom_world *world, const ground *g,
                              carom_vec2 at) {
    const carom_vec2 weight = carom_weight_on(world, g, at);
    const double size = carom_length(weight);
    all->items[all->count++] = (way_out){
        carom_unit(weight), size > 0 ? carom_holding_limit(world, g) / size + 1e-9 : INFINITY};
}

// If the ranges of directions have one in common, the end of one of them is such a direction.
static inline bool have_common_way(const ways_out *all) {
    for (const way_out *w = all->items; w < all->items + all->count; w++) {
        bool is_common = w->least <= 1;
        const carom_vec2 end =
            is_common ? carom_mul_add(carom_scale(w->axis, w->least), sqrt(1 - w->least * w->least),
                                      carom_left(w->axis))
                      : w->axis;
        for (const way_out *v = all->items; is_common && v < all->items + all->count; v++) {
            is_common = carom_dot(v->axis, end) >= v->least - 1e-12;
        }
        if (is_common) {
            return true;
        }
    }
    return false;
}

// m. How far from an edge a ball may get while it only hops: no more than its radius.
static inline double hop_reach(const carom_world *world, const body *ball) {
    const double slow = HOP_SPEEDS * world->min_separation;
    const double weight = carom_length(
        carom_weight_on(world, &ground_of(world, ball)->under, body_at(ball, world->time).offset));
    return weight > 0 ? carom_min(slow * slow / weight, ball->hull.radius) : ball->hull.radius;
}

// True if its ground, the grounds within that reach that it is pulled towards, and what it touches
// leave it no way to set off. `before` is a ground that it has just left, or NULL.
static inline bool is_held_by_zones(const carom_world *world, const body *ball,
                                    const ground *before, const touches *touching) {
    const carom_vec2 position = body_at(ball, world->time).offset;
    const ground *under = &ground_of(world, ball)->under;
    const double reach = hop_reach(world, ball);
    ways_out all;
    all.count = 0;
    add_ground(&all, world, under, position);
    add_ground(&all, world, before ? before : under, position);
    for (int i = 0; i < GROUND_SAMPLES; i++) {
        const carom_vec2 d = carom_heading((i + 0.5) * 2 * CAROM_PI / GROUND_SAMPLES);
        if (carom_dot(d, all.items[0].axis) > 0 || carom_dot(d, all.items[1].axis) > 0) {
            const ground beside = carom_ground_at(world, ball, carom_mul_add(position, reach, d));
            add_ground(&all, world, &beside, position);
        }
    }
    for (const touch *t = touching->items; t < touching->items + touching->count; t++) {
        all.items[all.count++] = (way_out){t->normal, 0};
    }
    return !have_common_way(&all);
}

#endif
