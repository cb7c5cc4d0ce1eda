#include "pool/play/computer_turn.h"

#include "platform/clock.h"
#include "pool/agent/agent.h"

static const double thinking_time = 0.01; // s in each frame

// s after deciding.
static const double placed_time = 0.5;
static const double lined_up_time = 1.1;
static const double stroke_time = 1.45;
static const double choice_time = 2; // long enough to read what there was to choose about

// The clock only shares the work among frames: the decision is the same on any machine.
bool pool_think_for_a_frame(pool_computer *computer) {
    const double deadline = carom_clock_seconds() + thinking_time;
    while (!pool_computer_think(computer)) {
        if (carom_clock_seconds() >= deadline) {
            return false;
        }
    }
    return true;
}

pool_computer_turn pool_computer_turn_start(const pool_pending_shot *pending) {
    return (pool_computer_turn){
        .thinking = true, .first_aim = pending->aim, .first_place = pool_pending_cue_ball(pending)};
}

// From 0 to 1 between two times, starting and ending gently.
static double eased(double time, double from, double to) {
    const double share = carom_clamp((time - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static carom_vec2 between(carom_vec2 from, carom_vec2 to, double share) {
    return carom_mul_add(from, share, carom_sub(to, from));
}

static void line_up(const pool_computer_turn *turn, const pool_action *shot,
                    pool_pending_shot *pending) {
    pool_pending_adopt(pending, shot->cue_ball, &shot->stroke, shot->call);
    const double placed = eased(turn->time, 0, placed_time);
    if (pending->allowed.hand != POOL_HAND_NONE && placed < 1) {
        pending->held = pending->layout.cue_ball;
        pool_pending_carry(pending, between(turn->first_place, shot->cue_ball, placed));
    }
    const pool_aim *first = &turn->first_aim;
    pool_aim *aim = &pending->aim;
    const double share = eased(turn->time, 0, lined_up_time);
    aim->angle = first->angle + share * remainder(aim->angle - first->angle, 2 * CAROM_PI);
    aim->tip = between(first->tip, aim->tip, share);
    aim->elevation *= share;
    aim->cue_is_chosen = true;
    aim->power = first->power + share * (aim->power - first->power);
}

// True once it has been shown for long enough.
static bool show_plan(pool_computer_turn *turn, const pool_action *plan, double elapsed,
                      pool_pending_shot *pending) {
    turn->time += elapsed;
    if (plan->kind != POOL_ACTION_SHOOT) {
        return turn->time >= choice_time;
    }
    line_up(turn, plan, pending);
    return turn->time >= stroke_time;
}

bool pool_computer_turn_update(pool_computer_turn *turn, pool_computer *computer, double elapsed,
                               pool_pending_shot *pending, pool_action *action) {
    turn->thinking = turn->thinking && !pool_think_for_a_frame(computer);
    if (turn->thinking) {
        return false;
    }
    const pool_plan plan = pool_computer_plan(computer);
    if (!show_plan(turn, &plan.action, elapsed, pending)) {
        return false;
    }
    *action = pool_computer_action(computer);
    return true;
}

static bool hear_agent(carom_app *app, const pool_state *state, pool_sim *sim,
                       pool_action *action) {
    if (pool_agent_prelude(state, action)) {
        return true;
    }
    float observation[POOL_AGENT_MAX_OBSERVATION];
    const int length = pool_agent_observe(state, state->team, observation);
    carom_agent_ask(app, state->team, observation, length, POOL_AGENT_ACTION);
    if (!carom_agent_is_ready(app, state->team)) {
        return false;
    }
    *action = pool_agent_shot(state, sim, carom_agent_take(app, state->team));
    return true;
}

bool pool_agent_turn_update(pool_computer_turn *turn, carom_app *app, const pool_state *state,
                            pool_sim *sim, double elapsed, pool_pending_shot *pending,
                            pool_action *action) {
    turn->thinking = turn->thinking && !hear_agent(app, state, sim, &turn->agents_action);
    *action = turn->agents_action;
    return !turn->thinking && show_plan(turn, action, elapsed, pending);
}
