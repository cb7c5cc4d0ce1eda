#include "pool/rules/prospects.h"

#include "pool/rules/game.h"
#include "pool/rules/survey.h"

// Chances of winning, for the team at the table.
static const double without_a_pot = 0.42;
static const double snookered = 0.27;
static const double for_each_ball_ahead = 0.008;
static const double for_each_foul = 0.04; // in a row, where they can lose the rack

static const double worth_of_one_pot = 0.15; // against that of clearing the table
static const double pocket_reached = 0.7;    // the chance of getting behind a given lane
static const double stuck_risk = 0.35;       // that a ball with no pocket ends the run
static const double risk_of_any_ball = 0.01;
static const double cushion_factor = 0.94; // scales the chance of a shot from beside a cushion
static const double kitchen_width = 0.4;   // what moving across it adds to the cosine of a cut
static const double only_shot = 0.95;

// The chances that one set of balls gives the team to shoot.
typedef struct prospects {
    double best, second; // the chances of the two best balls to shoot now
    double clearance;    // of potting them all, given a fair start
} prospects;

static double shot_in_hand(const pool_state *state, const pool_lane *lane, double scatter) {
    const pool_table *table = state->layout.table;
    if (state->hand == POOL_HAND_ANYWHERE) {
        return pool_lane_chance(table, lane, POOL_ROOM_TO_SHOOT, POOL_USUAL_COSINE, scatter);
    }
    const double distance = lane->ghost.x - table->head_string;
    const double cosine = carom_min(lane->direction.x + kitchen_width, POOL_USUAL_COSINE);
    return distance > 0 && cosine > POOL_THINNEST_CUT
               ? pool_lane_chance(table, lane, distance, cosine, scatter)
               : 0;
}

// Whether a lane is open and faces away from the cue ball, with a chance that may reach `to_beat`.
static inline bool is_promising(const pool_state *state, const pool_lane *lane, double scatter,
                                double to_beat) {
    if (lane->margin <= 0 || state->hand != POOL_HAND_NONE) {
        return lane->margin > 0;
    }
    const carom_vec2 approach = carom_sub(lane->ghost, pool_cue_ball_position(&state->layout));
    const double ahead = carom_dot(approach, lane->direction);
    if (ahead <= 0 || to_beat <= 0) {
        return ahead > 0;
    }
    const double distance = carom_length(approach);
    return pool_lane_chance(state->layout.table, lane, distance, ahead / distance, scatter) >=
           to_beat;
}

// Down a lane past every ball. A thin cut gives little control of the cue ball, and so is worth
// less than its chance of dropping.
static double shot_down(const pool_state *state, int ball, const pool_lane *open, double scatter) {
    if (open->margin <= 0) {
        return 0;
    }
    if (state->hand != POOL_HAND_NONE) {
        return shot_in_hand(state, open, scatter);
    }
    const carom_vec2 approach = carom_sub(open->ghost, pool_cue_ball_position(&state->layout));
    const double sine = carom_cross(approach, open->direction) / carom_length(approach);
    return pool_cut_chance(&state->layout, ball, open, scatter) *
           (1 - 0.2 * sine * sine * sine * sine);
}

double pool_shot_now(const pool_state *state, int ball, pool_pocket pocket, const pool_lane *lane,
                     double scatter, double to_beat) {
    if (!is_promising(state, lane, scatter, to_beat)) {
        return 0;
    }
    pool_lane open = *lane;
    open.margin = pool_lane_margin(&state->layout, ball, pocket, lane, state->layout.on_table);
    return shot_down(state, ball, &open, scatter);
}

double pool_cueing_factor(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    return state->hand != POOL_HAND_NONE ||
                   pool_is_clear_of_cushions(layout->table, pool_cue_ball_position(layout),
                                             pool_ball_diameter(layout->table))
               ? 1
               : cushion_factor;
}

// Its tails are long, so that points still count for a team that is far ahead or behind.
double pool_chance_from_lead(double lead, double spread) {
    return 0.5 + 0.5 * lead / sqrt(lead * lead + spread * spread);
}

static prospects prospects_of(const pool_state *state, pool_set run, pool_set targets,
                              pool_obstacle_finder *obstacles_of, double scatter) {
    const pool_layout *layout = &state->layout;
    // With more balls to play there are more chances to free one that is stuck.
    const double risk = stuck_risk * (0.7 + 0.6 / pool_set_count(run));
    const pool_calls allowed = pool_calls_allowed(state);
    const int game_ball = state->rules.game->game_ball;
    pool_survey *survey = pool_survey_of(layout, scatter);
    prospects found = {.clearance = 1};
    for (pool_set rest = run; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const pool_way *ways = pool_survey_ways(survey, ball, obstacles_of(state, run, ball));
        double now = 0;
        double stuck = 1;
        for (pool_pocket pocket = 0; (int)pocket < pool_pocket_count(layout->table); pocket++) {
            const pool_way *way = &ways[pocket];
            if (way->lane.margin <= 0 || pool_is_barred(&allowed, ball == game_ball, pocket)) {
                continue;
            }
            stuck *= 1 - pocket_reached * way->usual_chance * way->usual_chance;
            if (pool_set_has(targets, ball) && way->open_margin > 0 &&
                is_promising(state, &way->lane, scatter, now)) {
                pool_lane open = way->lane;
                open.margin = way->open_margin;
                now = carom_max(now, shot_down(state, ball, &open, scatter));
            }
        }
        // A ball that is on now needs no position played for it.
        const double failure = risk_of_any_ball + risk * stuck * (1 - 0.5 * now * now);
        found.clearance *= 1 - failure;
        found.second = carom_max(found.second, carom_min(found.best, now));
        found.best = carom_max(found.best, now);
    }
    return found;
}

double pool_run_strength(const pool_state *state, pool_set run, pool_obstacle_finder *obstacles_of,
                         double scatter) {
    const pool_layout *layout = &state->layout;
    const pool_set targets = pool_legal_targets(state);
    const prospects found =
        prospects_of(state, run & layout->on_table, targets, obstacles_of, scatter);
    double start = found.best;
    if (pool_set_count(targets) > 1) {
        start *= only_shot + (1 - only_shot) * found.second;
    }
    start *= pool_cueing_factor(state);
    return start * (worth_of_one_pot + (1 - worth_of_one_pot) * found.clearance);
}

static bool sees_a_target(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    const pool_set targets = pool_legal_targets(state);
    const pool_set others = pool_object_balls(layout) & ~targets;
    const carom_vec2 cue_ball = pool_cue_ball_position(layout);
    for (pool_set rest = targets; rest != 0;) {
        const carom_vec2 target = layout->positions[pool_set_take(&rest)];
        const carom_vec2 back = carom_unit(carom_sub(cue_ball, target));
        const carom_vec2 hit = carom_mul_add(target, pool_ball_diameter(layout->table), back);
        if (pool_way_is_clear(layout, cue_ball, hit, others)) {
            return true;
        }
    }
    return state->hand != POOL_HAND_NONE;
}

double pool_chance_of_rack(const pool_state *state, double strength, int lead) {
    const bool can_escape = strength > 0 || state->may_push_out || sees_a_target(state);
    const int foul_lead = state->fouls[pool_opponent(state->team)] - state->fouls[state->team];
    const double base = (can_escape ? without_a_pot : snookered) + for_each_ball_ahead * lead +
                        for_each_foul * foul_lead;
    return base + (1 - base) * strength;
}
