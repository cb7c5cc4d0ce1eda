// The ground under a ball: which zones it is in, and what they add up to.
#ifndef CAROM_GROUND_H
#define CAROM_GROUND_H

#include "world.h"

// A rolling solid sphere gains this share of a pull: 1 / (1 + I / m r^2).
#define ROLLING_SHARE (5.0 / 7)

// Only in a world that has_ground.
static inline ground_state *ground_of(const carom_world *world, const body *ball) {
    return &world->at.grounds[index_of(world, ball)];
}

static inline uint32_t *zones_of(const carom_world *world, const body *ball) {
    return &world->at
                .zone_sets[(ptrdiff_t)index_of(world, ball) * zone_words(world->def.max_zones)];
}

static inline bool is_in_zone(const carom_world *world, const body *ball, int32_t index) {
    return zones_of(world, ball)[index / 32] >> (index % 32) & 1;
}

static inline void toggle_zone(const carom_world *world, const body *ball, int32_t index) {
    zones_of(world, ball)[index / 32] ^= 1U << (index % 32);
}

static inline bool zone_acts_on(const zone *z, const body *ball) {
    return z->generation != 0 && z->def.enabled && filters_meet(z->def.filter, ball->filter);
}

// m/s^2
static inline carom_vec2 pull_at(const ground *g, carom_vec2 position) {
    return carom_mul_add(g->pull, -g->dish, position);
}

// Whether the ground does no more than slow a ball.
static inline bool is_level(const ground *g) {
    return is_zero(g->pull) && g->dish == 0 && is_zero(g->belt);
}

// Whether the ball is on a surface, in a world with zones or a tilt.
static inline bool is_on_ground(const carom_world *world, const body *ball) {
    return world->has_ground && ground_of(world, ball)->under.surface != CAROM_SURFACE_NONE &&
           !is_airborne(ball);
}

// Whether gravity or a zone can press the ball on something.
static inline bool is_pulled(const carom_world *world, const body *ball) {
    return world->has_ground ? !is_level(&ground_of(world, ball)->under) : world->has_gravity;
}

// m/s: how fast a ball's rim moves it over the cloth, if it does not slip.
static inline carom_vec2 rolling_velocity(const body *ball) {
    const carom_vec3 spin = ball->path.motion.spin;
    return carom_scale(carom_v2(spin.y, -spin.x), ball->hull.radius);
}

static inline void set_rolling_velocity(body *ball, carom_vec2 velocity) {
    ball->path.motion.spin.x = 0 - velocity.y / ball->hull.radius;
    ball->path.motion.spin.y = velocity.x / ball->hull.radius;
}

// Finds the zones of a ball that has just been put somewhere.
INTERNAL void carom_find_ground(const carom_world *world, const body *ball);

// Call when the ball's set of zones has changed, or one of them has.
INTERNAL void carom_update_ground(const carom_world *world, const body *ball);

// What the ground would be for the ball at another position.
INTERNAL ground carom_ground_at(const carom_world *world, const body *ball, carom_vec2 position);

// m/s^2: what acts on a ball that is held still at a position. A conveyor's friction is part of it.
INTERNAL carom_vec2 carom_weight_on(const carom_world *world, const ground *g, carom_vec2 position);

// The share of its weight that the ground holds a ball against. It is 0 in a world with no ground.
INTERNAL double carom_held_share(const carom_world *world, const body *ball);

// m/s^2: the most weight that the ground's friction can hold still.
INTERNAL double carom_holding_limit(const carom_world *world, const ground *g);

#endif
