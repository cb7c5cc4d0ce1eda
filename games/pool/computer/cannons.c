#include "pool/computer/cannons.h"

#include "pool/computer/aiming.h"
#include "pool/computer/cannon_miss.h"
#include "pool/computer/lookahead.h"
#include "pool/computer/sampling.h"
#include "pool/rules/game.h"
#include "pool/rules/sight.h"

enum {
    AIMING_SIMULATIONS = 8, // the most for one proposal
    MOST_TURNS = 4,         // of one stroke
    LOOK_TRIALS = 4         // of each cannon that a look ahead finds
};

// m/s, of an ideal cue.
static const double softest = 0.3, softest_per_cushion = 0.25;
static const double softest_per_metre = 0.2; // from ball to ball
static const double widest_range = 3.5;      // from the softest to the hardest, as a ratio
static const double hardest = 3.7;

static const double cushion_first_share = 0.2; // of the strokes
static const double most_draw = 0.4; // as a share of the level's: a rolling ball forgives more

static const double widest_miss = 0.35; // m: a stroke that misses by more is not worth turning
// As shares of the half width of what is aimed at.
static const double first_turn = 0.05, widest_turn = 0.25;

// The largest standard deviations of a variation.
static const double speed_change = 0.15; // as a share
static const double spin_change = 0.12;  // ball radii
static const double aim_change = 2;      // times the level's scatter

// rad from a full hit on a ball at this distance to the thinnest.
static double half_width(const pool_table *table, double distance) {
    return carom_asin(carom_min(pool_ball_diameter(table) / distance, 1));
}

static double distance_to(const pool_layout *layout, int ball) {
    return carom_distance(pool_cue_ball_position(layout), layout->positions[ball]);
}

// The nearer of two picks: near balls are easier to hit as meant.
static int any_first_ball(const pool_layout *layout, pool_set balls, carom_random *random) {
    const int ball = pool_set_pick(balls, random);
    const int other = pool_set_pick(balls, random);
    return distance_to(layout, other) < distance_to(layout, ball) ? other : ball;
}

// A stroke to be steered from.
typedef struct attempt {
    pool_stroke stroke;
    double width; // rad: the half width of what it is aimed at
} attempt;

// m from the cue ball to a first ball, and on to the furthest of the others.
static double length_by_way_of(const pool_layout *layout, int first) {
    double onward = 0;
    for (pool_set rest = pool_object_balls(layout); rest != 0;) {
        const carom_vec2 second = layout->positions[pool_set_take(&rest)];
        onward = carom_max(onward, carom_distance(layout->positions[first], second));
    }
    return distance_to(layout, first) + onward;
}

// Yet to be aimed.
static pool_stroke any_stroke(const pool_level *level, const pool_state *state, int first,
                              carom_random *random) {
    const int needed = state->rules.game->cushions_needed;
    const double least = softest + softest_per_cushion * needed +
                         softest_per_metre * length_by_way_of(&state->layout, first);
    pool_stroke stroke = {0};
    const double most = carom_min(widest_range * least, hardest);
    stroke.speed = pool_any_size(random, carom_min(least, most), most) *
                   pool_cue_speed_scale(state->layout.table);
    stroke.top = pool_level_spin(level, level->top * carom_random_range(random, -most_draw, 1));
    stroke.side = pool_level_spin(level, pool_either_way(random, level->side));
    return stroke;
}

// At any thickness of a ball, at its image in a cushion, or anywhere.
static attempt any_attempt(const pool_level *level, const pool_state *state, carom_random *random) {
    const pool_layout *layout = &state->layout;
    const pool_table *table = layout->table;
    const carom_vec2 cue_ball = pool_cue_ball_position(layout);
    const pool_set in_reach = pool_legal_targets(state) & ~pool_touching_balls(layout);
    const bool is_ball_first =
        in_reach != 0 &&
        (state->is_break || carom_random_range(random, 0, 1) > cushion_first_share);
    const int ball =
        any_first_ball(layout, is_ball_first ? in_reach : pool_legal_targets(state), random);
    pool_stroke stroke = any_stroke(level, state, ball, random);
    carom_vec2 target = layout->positions[ball];
    if (is_ball_first) {
        stroke.elevation = pool_any_tilt(state, cue_ball, ball, random);
    } else if (state->rules.game->cushions_needed > 1 && carom_random_below(random, 2) == 0) {
        const carom_vec2 heading = carom_heading(pool_either_way(random, CAROM_PI));
        target = carom_mul_add(cue_ball, 2 * table->half_length, heading);
    } else {
        target = pool_mirrored(table, target, carom_random_below(random, POOL_RAILS));
    }
    const double width = half_width(table, carom_distance(cue_ball, target));
    stroke = pool_aim_at(layout, stroke, target);
    return (attempt){pool_stroke_turned(layout, stroke, pool_either_way(random, width)), width};
}

static pool_cannon_miss play(pool_trial_runner *runner, const pool_state *state,
                             const pool_stroke *stroke) {
    pool_shot shot;
    pool_layout rest;
    runner->simulations++;
    if (pool_sim_strike(runner->sim, &state->layout, stroke, POOL_WITH_SEGMENTS, &shot, &rest) !=
        CAROM_OK) {
        return (pool_cannon_miss){POOL_NO_BALL, POOL_NO_BALL, INFINITY, false};
    }
    return pool_cannon_miss_of(state, &shot, &rest);
}

// Turns a near miss into a cannon by the secant method, until the runner's count reaches a limit.
// True if the stroke that it leaves scores.
static bool steer(pool_trial_runner *runner, const pool_state *state, attempt *shot, int limit) {
    pool_cannon_miss miss = play(runner, state, &shot->stroke);
    double turn = (miss.offset < 0 ? -first_turn : first_turn) * shot->width;
    for (int turns = 0; turns < MOST_TURNS && runner->simulations < limit; turns++) {
        if (miss.scores || fabs(miss.offset) > widest_miss) {
            break;
        }
        shot->stroke = pool_stroke_turned(&state->layout, shot->stroke, turn);
        const pool_cannon_miss before = miss;
        miss = play(runner, state, &shot->stroke);
        const double change = miss.offset - before.offset;
        if (miss.first != before.first || miss.target != before.target || !isnormal(change)) {
            break;
        }
        const double most = widest_turn * shot->width;
        turn = carom_clamp(-miss.offset * turn / change, -most, most);
    }
    return miss.scores;
}

static bool find_cannon(pool_trial_runner *runner, const pool_state *state, int limit,
                        carom_random *random, pool_stroke *stroke) {
    bool scores = false;
    while (!scores && runner->simulations < limit) {
        attempt shot = any_attempt(runner->level, state, random);
        scores = steer(runner, state, &shot, limit);
        *stroke = shot.stroke;
    }
    return scores;
}

static pool_proposed_shot propose(pool_trial_runner *runner, const pool_state *state,
                                  const pool_leads *leads, carom_random *random) {
    (void)leads;
    pool_proposed_shot proposal = {.shot.cue_ball = pool_cue_ball_position(&state->layout),
                                   .must_score = true};
    find_cannon(runner, state, runner->simulations + AIMING_SIMULATIONS, random,
                &proposal.shot.stroke);
    return proposal;
}

static pool_proposed_shot vary(pool_trial_runner *runner, const pool_state *state,
                               pool_proposed_shot proposal, carom_random *random) {
    if (!proposal.must_score) {
        return pool_propose_variation(runner, state, proposal, random);
    }
    const pool_layout *layout = &state->layout;
    const pool_level *level = runner->level;
    const double size = carom_random_range(random, 0, 1);
    const pool_stroke old = pool_stroke_lowered(layout->table, proposal.shot.stroke);
    pool_stroke stroke = old;
    stroke.speed *= carom_exp(size * speed_change * carom_random_normal(random));
    stroke.speed = carom_min(stroke.speed, level->hardest * pool_cue_speed_scale(layout->table));
    stroke.top = carom_clamp(stroke.top + size * spin_change * carom_random_normal(random),
                             -level->top, level->top);
    stroke.side = carom_clamp(stroke.side + size * spin_change * carom_random_normal(random),
                              -level->side, level->side);
    stroke.top = pool_level_spin(level, stroke.top);
    stroke.side = pool_level_spin(level, stroke.side);
    // The cue ball is to set off as it did, whatever its new squirt.
    const carom_vec2 cue_ball = pool_cue_ball_position(layout);
    const carom_vec2 velocity = pool_cue_strike(layout->table, cue_ball, &old).velocity;
    stroke = pool_aim_at(layout, stroke, carom_add(cue_ball, velocity));
    const double turn = aim_change * size * pool_accuracy_scatter(&level->accuracy);
    attempt shot = {pool_stroke_turned(layout, stroke, turn * carom_random_normal(random)),
                    half_width(layout->table, layout->table->half_width)};
    steer(runner, state, &shot, runner->simulations + AIMING_SIMULATIONS);
    proposal.shot.stroke = shot.stroke;
    return proposal;
}

// Counts how often the cannons that a quick search finds score again and again under error. One
// look is mostly luck, but the mean of many follows the chance that a full search would give.
static double look_ahead(pool_trial_runner *runner, const pool_state *state, double static_value,
                         carom_random *random) {
    static const double shortfall_with_none = 0.2; // from the value of a sure point
    (void)static_value;
    const int limit = runner->simulations + POOL_LOOKAHEAD_SIMULATIONS - LOOK_TRIALS;
    pool_action shot = {0};
    int repeats = 0;
    while (find_cannon(runner, state, limit, random, &shot.stroke)) {
        for (int trial = 0; trial < LOOK_TRIALS; trial++) {
            const pool_stroke_error error = pool_draw_error(random);
            if (!pool_try(runner, state, &shot, &error).success) {
                break;
            }
            repeats += trial > 0;
        }
    }
    return 1 - shortfall_with_none / (1 + 2 * repeats);
}

const pool_source pool_cannon_source = {AIMING_SIMULATIONS, NULL, propose, vary, look_ahead};
