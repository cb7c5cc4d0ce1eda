#include "pool/computer/proposals.h"

#include "pool/computer/aiming.h"
#include "pool/computer/sampling.h"
#include "pool/core/follow_through.h"

static const double softest_pot = 0.35, hardest_pot = 4.5;          // m/s
static const double softest_hit = 0.2, hardest_hit = 3.5;           // m/s
static const double nearest_in_hand = 0.08, furthest_in_hand = 0.6; // m from the hit
static const double widest_cut_in_hand = 0.8;                       // rad
static const double kick_error = 0.2; // m: how far a kick may land from its mirror image
// m/s, on a table 2 m long.
static const double softest_safety_break = 0.8, hardest_safety_break = 2.2;

// Standard deviations of a variation.
static const double speed_change = 0.12; // as a share
static const double spin_change = 0.15;  // as a share of the level's most
static const double place_change = 0.02; // m
static const double bias_change = 0.006; // m
static const double tilt_change = 0.03;  // rad, of a cue that is raised by choice
static const double aim_change = 0.004;  // rad

static carom_vec2 place_near(const pool_state *state, carom_vec2 wanted) {
    return pool_nearest_place(&state->layout, state->layout.cue_ball, state->hand, wanted);
}

static carom_vec2 any_place(const pool_state *state, carom_random *random) {
    const pool_table *table = state->layout.table;
    if (state->hand == POOL_HAND_NONE) {
        return pool_cue_ball_position(&state->layout);
    }
    const double end = state->hand == POOL_HAND_KITCHEN ? table->head_string : table->half_length;
    const double x = carom_random_range(random, -table->half_length, end);
    const double y = pool_either_way(random, table->half_width);
    return place_near(state, carom_v2(x, y));
}

// rad: enough to rule out a double hit, whatever the stroke's error.
static const double safe_tilt = POOL_NO_FOLLOW_THROUGH + 2 * CAROM_DEGREE;

// Whether one of some balls is within the cue's follow-through.
static bool is_close_to(const pool_layout *layout, carom_vec2 cue_ball, pool_set balls) {
    const pool_table *table = layout->table;
    const double reach = pool_ball_diameter(table) + table->tips.follow_through;
    for (pool_set rest = table->tips.follow_through > 0 ? balls : 0; rest != 0;) {
        if (carom_distance(cue_ball, layout->positions[pool_set_take(&rest)]) < reach) {
            return true;
        }
    }
    return false;
}

double pool_any_tilt(const pool_state *state, carom_vec2 cue_ball, int target,
                     carom_random *random) {
    const bool is_close = is_close_to(&state->layout, cue_ball, pool_set_of(target));
    return is_close && carom_random_below(random, 2) == 0 ? safe_tilt : 0;
}

pool_stroke pool_any_stroke(const pool_level *level, const pool_table *table,
                            carom_random *random) {
    pool_stroke stroke = {0};
    stroke.speed = pool_any_size(random, softest_pot, hardest_pot) * pool_cue_speed_scale(table);
    stroke.top = pool_level_spin(level, pool_either_way(random, level->top));
    // Side spin is the exception, so most strokes have little.
    stroke.side = pool_either_way(random, level->side);
    stroke.side = pool_level_spin(level, stroke.side * carom_random_range(random, 0, 1));
    return stroke;
}

static double weight_of(const pool_routes *routes, int index) {
    const double share = routes->items[index].chance / routes->items[0].chance;
    return share * (0.15 + share * share);
}

static const pool_route *any_route(const pool_routes *routes, carom_random *random) {
    double total = 0;
    for (int index = 0; index < routes->count; index++) {
        total += weight_of(routes, index);
    }
    double left = carom_random_range(random, 0, total);
    int index = 0;
    for (; index < routes->count - 1 && left > weight_of(routes, index); index++) {
        left -= weight_of(routes, index);
    }
    return &routes->items[index];
}

static void aim_down_route(pool_trial_runner *runner, const pool_state *state,
                           pool_proposed_shot *proposal) {
    const pool_state placed = pool_state_placed(state, &proposal->shot);
    proposal->shot.stroke = pool_aim_down(runner, &placed.layout, proposal->shot.stroke,
                                          proposal->route, proposal->bias, POOL_AIMING_SIMULATIONS);
}

static pool_proposed_shot aimed_at(const pool_state *state, pool_action shot, carom_vec2 point) {
    const pool_state placed = pool_state_placed(state, &shot);
    shot.stroke = pool_aim_at(&placed.layout, shot.stroke, point);
    return (pool_proposed_shot){.shot = shot};
}

pool_proposed_shot pool_propose_pot(pool_trial_runner *runner, const pool_state *state,
                                    const pool_routes *routes, carom_random *random) {
    pool_proposed_shot proposal = {.route = any_route(routes, random), .must_score = true};
    proposal.shot.call =
        (pool_call){POOL_CALL_POCKET, proposal.route->ball, proposal.route->pocket};
    proposal.shot.stroke = pool_any_stroke(runner->level, state->layout.table, random);
    proposal.shot.cue_ball = pool_cue_ball_position(&state->layout);
    if (state->hand != POOL_HAND_NONE) {
        const double distance = pool_any_size(random, nearest_in_hand, furthest_in_hand);
        const double cut = pool_either_way(random, widest_cut_in_hand);
        proposal.shot.cue_ball = pool_place_behind(state, &proposal.route->lane, distance, cut);
    }
    proposal.shot.stroke.elevation =
        pool_any_tilt(state, proposal.shot.cue_ball, proposal.route->first, random);
    aim_down_route(runner, state, &proposal);
    return proposal;
}

// The object ball nearest to the head rail.
static carom_vec2 apex_of(const pool_layout *layout) {
    carom_vec2 apex = {INFINITY, 0};
    for (pool_set rest = pool_object_balls(layout); rest != 0;) {
        const carom_vec2 position = layout->positions[pool_set_take(&rest)];
        apex = position.x < apex.x ? position : apex;
    }
    return apex;
}

static pool_proposed_shot power_break(const pool_level *level, const pool_state *state,
                                      carom_random *random) {
    const pool_table *table = state->layout.table;
    pool_action shot = {.kind = POOL_ACTION_SHOOT};
    const carom_vec2 place = {
        table->head_string - table->balls.radius,
        pool_either_way(random, table->half_width - pool_ball_diameter(table))};
    shot.cue_ball = place_near(state, place);
    shot.stroke.speed = carom_random_range(random, level->softest_break, level->hardest) *
                        pool_cue_speed_scale(table);
    shot.stroke.cue = pool_has_choice_of_cues(table) ? POOL_CUE_BREAK : POOL_CUE_PLAYING;
    shot.stroke.top = pool_level_spin(level, pool_either_way(random, level->top));
    carom_vec2 target = apex_of(&state->layout);
    target.y += pool_either_way(random, pool_ball_diameter(table) * 0.4);
    return aimed_at(state, shot, target);
}

// The legal ball that lies furthest to one side, 1 for the left or -1.
static carom_vec2 corner_of(const pool_state *state, double side) {
    carom_vec2 corner = {0, -side * INFINITY};
    for (pool_set rest = pool_legal_targets(state); rest != 0;) {
        const carom_vec2 position = state->layout.positions[pool_set_take(&rest)];
        corner = side * position.y > side * corner.y ? position : corner;
    }
    return corner;
}

// Clips a back corner of the rack, with outside spin to bring the cue ball back up the table.
static pool_proposed_shot safety_break(const pool_level *level, const pool_state *state,
                                       carom_random *random) {
    const pool_table *table = state->layout.table;
    const double side = carom_random_below(random, 2) == 0 ? 1 : -1;
    const double width = table->d_radius > 0 ? table->d_radius : table->half_width;
    const carom_vec2 place = {table->head_string - table->balls.radius,
                              side * width * carom_random_range(random, 0.25, 0.8)};
    pool_action shot = {.cue_ball = place_near(state, place)};
    shot.stroke.speed = pool_any_size(random, softest_safety_break, hardest_safety_break) *
                        sqrt(table->half_length) * pool_cue_speed_scale(table);
    shot.stroke.side = side * pool_level_spin(level, carom_random_range(random, 0, level->side));
    shot.stroke.top = pool_level_spin(level, carom_random_range(random, 0, level->top));
    carom_vec2 target = corner_of(state, side);
    target.y += side * pool_ball_diameter(table) * carom_random_range(random, 0.2, 0.9);
    return aimed_at(state, shot, target);
}

pool_proposed_shot pool_propose_break(const pool_level *level, const pool_state *state,
                                      carom_random *random) {
    return state->rules.game->first_shot == POOL_FIRST_SHOT_SAFETY
               ? safety_break(level, state, random)
               : power_break(level, state, random);
}

pool_proposed_shot pool_propose_hit(const pool_level *level, const pool_state *state,
                                    carom_random *random) {
    enum { STRAIGHT, KICK, ANYWHERE, WAYS };
    pool_action shot = {.cue_ball = any_place(state, random)};
    shot.stroke = pool_any_stroke(level, state->layout.table, random);
    shot.stroke.speed =
        pool_any_size(random, softest_hit, hardest_hit) * pool_cue_speed_scale(state->layout.table);

    const int ball = pool_set_pick(pool_legal_targets(state), random);
    shot.stroke.elevation = pool_any_tilt(state, shot.cue_ball, ball, random);
    carom_vec2 target = state->layout.positions[ball];
    double spread = pool_ball_diameter(state->layout.table);
    const int way = carom_random_below(random, WAYS);
    if (way == KICK) {
        target = pool_mirrored(state->layout.table, target, carom_random_below(random, POOL_RAILS));
        spread = kick_error;
    } else if (way == ANYWHERE) {
        target = carom_add(shot.cue_ball, carom_heading(pool_either_way(random, CAROM_PI)));
        if (pool_calls_allowed(state).push_out && carom_random_below(random, 2) == 0) {
            shot.call.kind = POOL_CALL_PUSH_OUT;
        }
    }
    const carom_vec2 across = carom_left(carom_unit(carom_sub(target, shot.cue_ball)));
    return aimed_at(state, shot, carom_mul_add(target, pool_either_way(random, spread), across));
}

// Raises the cue if anything is within its follow-through.
static pool_action without_double_hit(const pool_state *state, pool_action shot) {
    const pool_layout layout = pool_state_placed(state, &shot).layout;
    const double reach = layout.table->tips.follow_through;
    if (is_close_to(&layout, shot.cue_ball, pool_object_balls(&layout)) ||
        (reach > 0 && !pool_is_clear_of_cushions(layout.table, shot.cue_ball, reach))) {
        shot.stroke.elevation = safe_tilt;
        shot.stroke.lift = 0;
        shot.stroke = pool_stroke_within_reach(&layout, shot.stroke);
    }
    return shot;
}

pool_action pool_last_resort(const pool_level *level, const pool_state *state,
                             carom_random *random) {
    return without_double_hit(state, pool_propose_hit(level, state, random).shot);
}

static double changed_spin(const pool_level *level, carom_random *random, double spin,
                           double most) {
    spin += spin_change * most * carom_random_normal(random);
    return pool_level_spin(level, carom_clamp(spin, -most, most));
}

pool_proposed_shot pool_propose_variation(pool_trial_runner *runner, const pool_state *state,
                                          pool_proposed_shot proposal, carom_random *random) {
    pool_stroke *stroke = &proposal.shot.stroke;
    stroke->speed *= carom_exp(speed_change * carom_random_normal(random));
    stroke->speed = carom_min(stroke->speed,
                              runner->level->hardest * pool_cue_speed_scale(state->layout.table));
    stroke->top = changed_spin(runner->level, random, stroke->top, runner->level->top);
    if (!proposal.route) {
        const pool_state placed = pool_state_placed(state, &proposal.shot);
        stroke->angle += aim_change * carom_random_normal(random);
        *stroke = pool_stroke_lowered(placed.layout.table, *stroke);
        if (stroke->elevation > safe_tilt) {
            stroke->elevation += tilt_change * carom_random_normal(random);
        }
        *stroke = pool_stroke_within_reach(&placed.layout, *stroke);
        return proposal;
    }
    stroke->side = changed_spin(runner->level, random, stroke->side, runner->level->side);
    proposal.bias += bias_change * carom_random_normal(random);
    if (state->hand != POOL_HAND_NONE) {
        carom_vec2 place = proposal.shot.cue_ball;
        place.x += place_change * carom_random_normal(random);
        place.y += place_change * carom_random_normal(random);
        proposal.shot.cue_ball = place_near(state, place);
    }
    aim_down_route(runner, state, &proposal);
    return proposal;
}

pool_action pool_any_action(const pool_state *state, carom_random *random) {
    if (state->phase == POOL_PHASE_CHOOSE) {
        return (pool_action){.kind = POOL_ACTION_CHOOSE,
                             .choice = pool_set_pick(state->choices, random)};
    }
    pool_action shot = {.cue_ball = any_place(state, random)};
    shot.stroke.speed = carom_random_range(random, POOL_MIN_CUE_SPEED, POOL_MAX_CUE_SPEED);
    shot.stroke.angle = pool_either_way(random, CAROM_PI);
    shot.stroke.side = pool_either_way(random, POOL_MAX_TIP_OFFSET);
    shot.stroke.top = pool_either_way(random, POOL_MAX_TIP_OFFSET);
    const pool_state placed = pool_state_placed(state, &shot);
    shot.stroke = pool_stroke_within_reach(&placed.layout, shot.stroke);
    const pool_set callable = pool_calls_allowed(state).balls;
    if (callable != 0) {
        shot.call.kind = POOL_CALL_POCKET;
        shot.call.ball = pool_set_pick(callable, random);
        shot.call.pocket = (pool_pocket)carom_random_below(random, POOL_MAX_POCKETS);
    }
    return shot;
}
