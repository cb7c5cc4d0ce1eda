// Seeded random shots and worlds, checked at every event. Each case depends on its number alone, so
// one that fails can be run again by itself.
#ifndef TESTS_SOAK_H
#define TESTS_SOAK_H

#include "pool/core/shot.h"

#include <carom/random.h>

// m. Deeper overlap than this is a fault.
#define SOAK_OVERLAP 2e-9

typedef struct soak_result {
    const char *fault; // NULL if every check held
    double time;       // s, of the fault
    long events;
    bool airborne, perched; // some ball left the cloth, or came to rest off it
    uint64_t hash;          // of the outcome's bits
} soak_result;

typedef struct soak_shot {
    pool_table table;
    pool_laws laws;
    carom_motion balls[POOL_MAX_TABLE_BALLS];
    carom_height heights[POOL_MAX_TABLE_BALLS];
    int count;
    bool is_struck; // the stroke is played on ball 0, in place of its motion
    pool_stroke stroke;
} soak_shot;

// On a table with air, a share of the shots is made to leave the cloth.
soak_shot soak_make_shot(const pool_table *table, uint64_t number, double airborne);
// For these two, sim must have the shot's table and laws.
carom_status soak_play_shot(pool_sim *sim, const soak_shot *shot, pool_shot *played);
soak_result soak_check_shot(pool_sim *sim, const soak_shot *shot);

// A closed room with gravity or a surface, obstacles, unequal balls and driven bodies.
carom_world *soak_make_world(carom_random *random);
soak_result soak_check_world(uint64_t number);
// A post, an arc or a segment somewhere in that room.
carom_outline soak_make_obstacle(carom_random *random);
// The room with a pile in it, which is disturbed and must then come to rest.
soak_result soak_check_pile(uint64_t number);

// Half the side of that room, in m.
#define SOAK_ROOM 1.0

static inline bool soak_chance(carom_random *random, double probability) {
    return carom_random_range(random, 0, 1) < probability;
}

// Spread evenly over the orders of magnitude.
static inline double soak_magnitude(carom_random *random, double low, double high) {
    return carom_exp(carom_random_range(random, carom_log(low), carom_log(high)));
}

static inline carom_vec2 soak_direction(carom_random *random) {
    return carom_heading(carom_random_range(random, 0, 2 * CAROM_PI));
}

static inline carom_vec2 soak_point(carom_random *random, double half_width, double half_height) {
    const double x = carom_random_range(random, -half_width, half_width);
    return carom_v2(x, carom_random_range(random, -half_height, half_height));
}

// J/kg
static inline double soak_kinetic_energy(const carom_motion *m, double radius) {
    const double spin = m->spin.x * m->spin.x + m->spin.y * m->spin.y + m->spin.z * m->spin.z;
    return carom_dot(m->velocity, m->velocity) / 2 + radius * radius * spin / 5;
}

// The time from 0 to a duration at which two that move steadily are nearest.
static inline double soak_nearest_time(carom_vec2 offset, carom_vec2 velocity, double duration) {
    const double closing = -carom_dot(offset, velocity);
    return closing > 0 ? carom_min(closing / carom_dot(velocity, velocity), duration) : 0;
}

#endif
