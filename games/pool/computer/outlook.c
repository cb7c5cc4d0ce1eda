#include "pool/computer/outlook.h"

#include "pool/computer/routes.h"
#include "pool/rules/referee.h"

#define DIAMETER (2 * POOL_BALL_RADIUS)

// Chances of winning, for the player at the table.
static const double breaking = 0.55;
static const double without_a_pot = 0.42;
static const double snookered = 0.27;
static const double for_each_ball_ahead = 0.008;
static const double for_each_foul = 0.04; // in a row, where they can lose the rack

static const double worth_of_one_pot = 0.15; // against that of clearing the table
static const double usual_distance = 0.55;   // m, from the cue ball after fair position play
static const double usual_cosine = 0.9;
static const double room_to_shoot = 0.2;  // m behind a ball
static const double pocket_reached = 0.7; // the chance of getting behind a given lane
static const double stuck_risk = 0.35;    // that a ball with no pocket ends the run
static const double risk_of_any_ball = 0.01;
static const double cramped = 0.94; // what is left of a shot from beside a cushion
static const double only_shot = 0.95;

// What the player to shoot can hope for from one set of balls.
typedef struct prospects {
    double best, second; // the chances of the two best balls to shoot now
    double clearance;    // of potting them all, given a fair start
} prospects;

// The balls that will still be in a ball's way when its turn comes.
static pool_set lasting_obstacles(const pool_state *state, pool_set run, int ball) {
    const pool_rule_set *rules = pool_rules_of(state->rules);
    const pool_layout *layout = &state->layout;
    if (!rules->has_groups) {
        return (pool_set) ~(2 * pool_set_of(ball) - 1);
    }
    pool_set obstacles = (pool_set) ~(run | pool_set_of(POOL_CUE_BALL));
    if (ball == rules->game_ball) {
        return obstacles;
    }
    for (int other = 1; other < POOL_BALL_COUNT; other++) {
        const carom_vec2 apart = carom_sub(layout->positions[other], layout->positions[ball]);
        if (other != ball && carom_dot(apart, apart) < 2 * DIAMETER * DIAMETER) {
            obstacles |= pool_set_of(other);
        }
    }
    return obstacles | pool_set_of(rules->game_ball);
}

static bool has_room_behind(const pool_layout *layout, const pool_lane *lane, pool_set obstacles) {
    const carom_vec2 stance = carom_mul_add(lane->ghost, -room_to_shoot, lane->direction);
    return pool_table_is_clear_of_cushions(lane->ghost, -1e-3) &&
           pool_way_is_clear(layout, stance, lane->ghost, obstacles);
}

// A thin cut lets the cue ball run loose, and so is worth less than its chance of dropping.
static double shot_now(const pool_state *state, int ball, pool_pocket pocket, const pool_lane *lane,
                       double scatter) {
    const pool_layout *layout = &state->layout;
    const carom_vec2 approach = carom_sub(lane->ghost, layout->positions[POOL_CUE_BALL]);
    if (state->hand == POOL_HAND_NONE && carom_dot(approach, lane->direction) <= 0) {
        return 0;
    }
    const pool_lane open = pool_lane_to_pocket(layout, ball, pocket, layout->on_table);
    if (open.margin <= 0) {
        return 0;
    }
    if (state->hand != POOL_HAND_NONE) {
        const double distance =
            state->hand == POOL_HAND_KITCHEN ? lane->ghost.x - POOL_HEAD_STRING : room_to_shoot;
        return distance > 0 ? pool_lane_chance(&open, distance, usual_cosine, scatter) : 0;
    }
    const double sine = carom_cross(carom_unit(approach), lane->direction);
    return pool_cut_chance(layout, ball, &open, scatter) * (1 - 0.2 * sine * sine * sine * sine);
}

static prospects survey(const pool_state *state, pool_set run, double scatter) {
    const pool_set targets = pool_legal_targets(state);
    // With more balls to play there are more chances to free one that is stuck.
    const double risk = stuck_risk * (0.7 + 0.6 / pool_set_count(run));
    prospects hope = {.clearance = 1};
    for (int ball = 1; ball < POOL_BALL_COUNT; ball++) {
        if (!pool_set_has(run, ball)) {
            continue;
        }
        const pool_set obstacles = lasting_obstacles(state, run, ball);
        double now = 0;
        double stuck = 1;
        for (pool_pocket pocket = 0; pocket < POOL_POCKET_COUNT; pocket++) {
            const pool_lane lane = pool_lane_to_pocket(&state->layout, ball, pocket, obstacles);
            if (lane.margin <= 0) {
                continue;
            }
            if (has_room_behind(&state->layout, &lane, obstacles)) {
                const double chance =
                    pool_lane_chance(&lane, usual_distance, usual_cosine, scatter);
                stuck *= 1 - pocket_reached * chance * chance;
            }
            if (pool_set_has(targets, ball)) {
                now = carom_max(now, shot_now(state, ball, pocket, &lane, scatter));
            }
        }
        // A ball that is on now needs no position played for it.
        const double trouble = risk_of_any_ball + risk * stuck * (1 - 0.5 * now * now);
        hope.clearance *= 1 - trouble;
        hope.second = carom_max(hope.second, carom_min(hope.best, now));
        hope.best = carom_max(hope.best, now);
    }
    return hope;
}

// From 0, with no pot on, to 1, when the rack is as good as won.
static double attack(const pool_state *state, pool_set balls, double scatter) {
    const pool_set run = balls | pool_set_of(pool_rules_of(state->rules)->game_ball);
    const prospects hope = survey(state, run & state->layout.on_table, scatter);
    double start = hope.best;
    if (pool_set_count(pool_legal_targets(state)) > 1) {
        start *= only_shot + (1 - only_shot) * hope.second;
    }
    if (state->hand == POOL_HAND_NONE &&
        !pool_table_is_clear_of_cushions(state->layout.positions[POOL_CUE_BALL], DIAMETER)) {
        start *= cramped;
    }
    return start * (worth_of_one_pot + (1 - worth_of_one_pot) * hope.clearance);
}

static bool sees_a_target(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    const pool_set targets = pool_legal_targets(state);
    const pool_set others = (pool_set) ~(targets | pool_set_of(POOL_CUE_BALL));
    const carom_vec2 cue_ball = layout->positions[POOL_CUE_BALL];
    for (int ball = 1; ball < POOL_BALL_COUNT; ball++) {
        if (pool_set_has(targets, ball)) {
            const carom_vec2 back = carom_unit(carom_sub(cue_ball, layout->positions[ball]));
            const carom_vec2 hit = carom_mul_add(layout->positions[ball], DIAMETER, back);
            if (pool_way_is_clear(layout, cue_ball, hit, others)) {
                return true;
            }
        }
    }
    return state->hand != POOL_HAND_NONE;
}

static double outlook_of_shooter(const pool_state *state, double scatter) {
    if (state->is_break) {
        return breaking;
    }
    const int opponent = pool_opponent(state->player);
    const pool_set left = pool_balls_left(state, state->player);
    const bool open =
        pool_rules_of(state->rules)->has_groups && state->groups[state->player] == POOL_GROUP_OPEN;
    const double strength =
        open ? carom_max(attack(state, left & pool_group_balls(POOL_GROUP_SOLIDS), scatter),
                         attack(state, left & pool_group_balls(POOL_GROUP_STRIPES), scatter))
             : attack(state, left, scatter);
    const int lead = pool_set_count(pool_balls_left(state, opponent)) - pool_set_count(left);
    const bool can_escape = strength > 0 || state->may_push_out || sees_a_target(state);
    const double footing = (can_escape ? without_a_pot : snookered) + for_each_ball_ahead * lead +
                           for_each_foul * (state->fouls[opponent] - state->fouls[state->player]);
    return footing + (1 - footing) * strength;
}

static double outlook_after(const pool_state *state, pool_choice choice, double scatter) {
    pool_state chosen = *state;
    pool_state_choose(&chosen, choice, 0);
    const double outlook = outlook_of_shooter(&chosen, scatter);
    return chosen.player == state->player ? outlook : 1 - outlook;
}

pool_choice pool_best_choice(const pool_state *state, double scatter) {
    pool_choice best = POOL_CHOICE_ACCEPT;
    double best_outlook = -1;
    for (pool_choice choice = 0; choice < POOL_CHOICE_COUNT; choice++) {
        const double outlook =
            pool_choices_has(state->choices, choice) ? outlook_after(state, choice, scatter) : -1;
        if (outlook > best_outlook) {
            best = choice;
            best_outlook = outlook;
        }
    }
    return best;
}

double pool_outlook(const pool_state *state, int player, double scatter) {
    double outlook = 1;
    if (state->phase == POOL_PHASE_SHOOT) {
        outlook = outlook_of_shooter(state, scatter);
    } else if (state->phase == POOL_PHASE_CHOOSE) {
        outlook = outlook_after(state, pool_best_choice(state, scatter), scatter);
    }
    return state->player == player ? outlook : 1 - outlook;
}
