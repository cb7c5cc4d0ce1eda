#include "pool/computer/level.h"

#include "pool/core/lanes.h"

#define MILLIMETRE (1e-3 / 0.028575) // in radii of a pool ball

static const double typical_speed = 1.5; // m/s
static const double squirt = 0.075;      // rad for each ball radius of side
static const double least_gap = 0.45;    // of the difference from the aim of pro, that care leaves
static const double edge_of_ball = 0.99; // ball radii

enum { LEAST_CANNON_BUDGET = 750 };

const pool_level *pool_level_of(pool_seat seat) {
    static const pool_level levels[POOL_SEAT_COUNT] = {
        [POOL_SEAT_HUMAN] = {.accuracy = {0.12 * CAROM_DEGREE, 0.04 * CAROM_DEGREE, 0.02, 0.08,
                                          0.1 * CAROM_DEGREE, 0.5 * MILLIMETRE},
                             .budget = 20000,
                             .side = 0.2,
                             .top = 0.45,
                             .hardest = POOL_MAX_CUE_SPEED,
                             .softest_break = 6,
                             .tries_indirect_pots = true,
                             .tries_escapes = true,
                             .good_enough = 0.45},
        [POOL_SEAT_EASY] = {.accuracy = {0.55 * CAROM_DEGREE, 0.15 * CAROM_DEGREE, 0.05, 0.18,
                                         0.5 * CAROM_DEGREE, 2.5 * MILLIMETRE},
                            .budget = 250,
                            .top = 0.15,
                            .hardest = 5,
                            .softest_break = 4.5,
                            .good_enough = 0.25},
        [POOL_SEAT_MEDIUM] = {.accuracy = {0.3 * CAROM_DEGREE, 0.08 * CAROM_DEGREE, 0.05, 0.11,
                                           0.3 * CAROM_DEGREE, 1.5 * MILLIMETRE},
                              .budget = 1500,
                              .top = 0.35,
                              .hardest = 6,
                              .softest_break = 5,
                              .tries_indirect_pots = true,
                              .good_enough = 0.4},
        [POOL_SEAT_HARD] = {.accuracy = {0.19 * CAROM_DEGREE, 0.04 * CAROM_DEGREE, 0.06, 0.05,
                                         0.2 * CAROM_DEGREE, 1.0 * MILLIMETRE},
                            .budget = 8000,
                            .side = 0.3,
                            .top = 0.45,
                            .hardest = POOL_MAX_CUE_SPEED,
                            .softest_break = 5.5,
                            .tries_indirect_pots = true,
                            .tries_escapes = true,
                            .good_enough = 0.55},
        // The error of the FastFiz computer pool tournaments.
        [POOL_SEAT_PRO] = {
            .accuracy = {0.125 * CAROM_DEGREE, 0, 0.075, 0, 0.1 * CAROM_DEGREE, 0.5 * MILLIMETRE},
            .budget = 100000,
            .side = POOL_MAX_TIP_OFFSET,
            .top = POOL_MAX_TIP_OFFSET,
            .hardest = POOL_MAX_CUE_SPEED,
            .softest_break = 3,
            .tries_indirect_pots = true,
            .tries_escapes = true,
            .looks_ahead = true,
            .good_enough = 0.65}};
    return &levels[seat];
}

// In proportion to the error of aim that a usual pot forgives.
static double leeway_on(const pool_table *table) {
    return pool_pocket_margin(table, POOL_FOOT_LEFT, carom_v2(0.94, 0.34)) *
           pool_ball_diameter(table) / table->half_length;
}

pool_level pool_level_on(pool_seat seat, const pool_table *table) {
    pool_level level = *pool_level_of(seat);
    pool_accuracy *accuracy = &level.accuracy;
    // A softer tip needs a faster cue for the same shot, which is no harder to play.
    accuracy->aim_per_speed *= (1 + table->tips.leather) / 2;
    if (!table->has_pockets) {
        // Every player of cannons uses side spin, and no geometry finds them: they take more tries.
        level.side = carom_max(level.side, level.top);
        level.budget = level.budget > LEAST_CANNON_BUDGET ? level.budget : LEAST_CANNON_BUDGET;
    }
    if (seat >= POOL_SEAT_EASY && seat < POOL_SEAT_PRO && table->has_pockets) {
        // Where pots are harder it takes more care, but stays well behind the best player.
        const double best = pool_level_of(POOL_SEAT_PRO)->accuracy.aim;
        const double own = accuracy->aim + accuracy->aim_per_speed * typical_speed;
        const double share = carom_clamp(leeway_on(table) / leeway_on(&pool_table_classic),
                                         least_gap + (1 - least_gap) * best / own, 1);
        accuracy->aim *= share;
        accuracy->aim_per_speed *= share;
    }
    return level;
}

pool_stroke_error pool_draw_error(carom_random *random) {
    pool_stroke_error error;
    error.aim = carom_random_normal(random);
    error.speed = carom_random_normal(random);
    error.elevation = carom_random_normal(random);
    error.side = carom_random_normal(random);
    error.top = carom_random_normal(random);
    return error;
}

// Tukey's lambda distribution is a close likeness of the normal one.
double pool_error_at(double share) {
    return 4.91 * (carom_pow(share, 0.14) - carom_pow(1 - share, 0.14));
}

// Steps of an irrational length fill the unit interval evenly.
static double evenly_normal(int index, double step) {
    return pool_error_at(fmod(0.5 + index * step, 1));
}

void pool_sample_errors(pool_stroke_error errors[POOL_SAMPLE_ERRORS]) {
    for (int index = 0; index < POOL_SAMPLE_ERRORS; index++) {
        errors[index] = (pool_stroke_error){.aim = evenly_normal(index, (sqrt(5) - 1) / 2),
                                            .speed = evenly_normal(index, sqrt(2)),
                                            .elevation = evenly_normal(index, sqrt(19)),
                                            .side = evenly_normal(index, sqrt(3)),
                                            .top = evenly_normal(index, sqrt(11))};
    }
}

pool_stroke pool_stroke_lowered(const pool_table *table, pool_stroke stroke) {
    stroke = pool_stroke_unlifted(stroke);
    stroke.elevation = table->has_air ? stroke.elevation : 0;
    return stroke;
}

static double full_power(const pool_table *table) {
    return POOL_MAX_CUE_SPEED * pool_cue_speed_scale(table);
}

static pool_stroke held_to(const pool_layout *layout, pool_stroke stroke, double most_offset,
                           double most_speed) {
    const double offset = carom_length(carom_v2(stroke.side, stroke.top));
    if (offset > most_offset) {
        stroke.side *= most_offset / offset;
        stroke.top *= most_offset / offset;
    }
    stroke.speed = carom_clamp(stroke.speed, POOL_MIN_CUE_SPEED, most_speed);
    return pool_cue_clear(layout, stroke);
}

pool_stroke pool_stroke_within_reach(const pool_layout *layout, pool_stroke stroke) {
    return held_to(layout, stroke, POOL_MAX_TIP_OFFSET, full_power(layout->table));
}

bool pool_is_within_reach(const pool_table *table, const pool_stroke *stroke) {
    const double rounding = 1 + 1e-9;
    return stroke->side * stroke->side + stroke->top * stroke->top <=
               POOL_MAX_TIP_OFFSET * POOL_MAX_TIP_OFFSET * rounding &&
           stroke->speed <= full_power(table) * rounding;
}

pool_stroke pool_stroke_with_error(const pool_accuracy *accuracy, const pool_layout *layout,
                                   pool_stroke meant, const pool_stroke_error *error) {
    const pool_stroke stroke = {
        .speed =
            meant.speed + error->speed * (accuracy->speed + accuracy->speed_share * meant.speed),
        .angle = meant.angle + error->aim * (accuracy->aim + accuracy->aim_per_speed * meant.speed),
        .elevation = meant.elevation - meant.lift + error->elevation * accuracy->elevation,
        .side = meant.side + error->side * accuracy->tip,
        .top = meant.top + error->top * accuracy->tip,
        .cue = meant.cue};
    return pool_is_within_reach(layout->table, &meant)
               ? pool_stroke_within_reach(layout, stroke)
               : held_to(layout, stroke, edge_of_ball, POOL_STROKE_SPEED_LIMIT);
}

double pool_accuracy_scatter(const pool_accuracy *accuracy) {
    return carom_length(
        carom_v2(accuracy->aim + accuracy->aim_per_speed * typical_speed, squirt * accuracy->tip));
}
