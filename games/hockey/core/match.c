#include "hockey/core/match.h"

static const double serve_distance = 0.35; // m from the centre line
static const double serve_spread = 0.2;    // m to either side
enum { GOAL_TICKS = 144 };

static int16_t position_steps(double position) {
    return (int16_t)round(carom_clamp(position * HOCKEY_POSITION_STEPS, -INT16_MAX, INT16_MAX));
}

hockey_input hockey_make_input(hockey_side side, carom_vec2 target, double speed) {
    const double allowed = carom_clamp(speed, 0, HOCKEY_MAX_MALLET_SPEED);
    return (hockey_input){position_steps(-hockey_end_sign(side) * target.x),
                          position_steps(target.y), (uint16_t)round(allowed * HOCKEY_SPEED_STEPS)};
}

carom_status hockey_match_create(hockey_match *match) {
    *match = (hockey_match){.stage = HOCKEY_STAGE_OVER};
    return hockey_rink_create(&match->rink);
}

static void set_stage(hockey_match *match, hockey_stage stage) {
    match->stage = stage;
    match->stage_tick = match->tick;
}

// If a mallet is in the way, the next tick tries another place.
static void serve_when_due(hockey_match *match) {
    if (match->stage == HOCKEY_STAGE_RALLY || match->stage == HOCKEY_STAGE_OVER) {
        return;
    }
    const int wait = match->stage == HOCKEY_STAGE_GOAL ? GOAL_TICKS : HOCKEY_COUNTDOWN_TICKS;
    if (!match->pauses) {
        hockey_rink_return_mallets(&match->rink);
    } else if (match->tick - match->stage_tick < wait) {
        return;
    }
    const double x = serve_distance * hockey_end_sign(match->server);
    const double y = carom_random_range(&match->random, -serve_spread, serve_spread);
    if (hockey_rink_place_puck(&match->rink, carom_v2(x, y))) {
        set_stage(match, HOCKEY_STAGE_RALLY);
    }
}

void hockey_match_start(hockey_match *match, hockey_side server, uint64_t seed, bool pauses) {
    hockey_rink_reset(&match->rink);
    *match = (hockey_match){.rink = match->rink,
                            .random = {seed},
                            .stage = HOCKEY_STAGE_COUNTDOWN,
                            .server = server,
                            .pauses = pauses};
    serve_when_due(match);
}

void hockey_match_take_up(hockey_match *match, const int goals[HOCKEY_SIDES]) {
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        match->score[side] = (int)carom_min(goals[side], HOCKEY_WINNING_SCORE);
        if (match->score[side] == HOCKEY_WINNING_SCORE) {
            hockey_rink_remove_puck(&match->rink);
            match->server = hockey_other_side(side);
            set_stage(match, HOCKEY_STAGE_OVER);
        }
    }
}

static hockey_order order_of(hockey_side side, hockey_input input) {
    return (hockey_order){
        {-hockey_end_sign(side) * input.x / HOCKEY_POSITION_STEPS, input.y / HOCKEY_POSITION_STEPS},
        carom_min(input.speed / HOCKEY_SPEED_STEPS, HOCKEY_MAX_MALLET_SPEED)};
}

static void score_goal(hockey_match *match, hockey_side scorer) {
    hockey_rink_remove_puck(&match->rink);
    match->server = hockey_other_side(scorer);
    const bool won = ++match->score[scorer] == HOCKEY_WINNING_SCORE;
    set_stage(match, won ? HOCKEY_STAGE_OVER : HOCKEY_STAGE_GOAL);
}

int hockey_match_step(hockey_match *match, const hockey_input inputs[HOCKEY_SIDES],
                      const carom_observer *observer) {
    int scorer = CAROM_NO_SIDE;
    if (match->stage == HOCKEY_STAGE_OVER) {
        return scorer;
    }
    const hockey_order orders[HOCKEY_SIDES] = {order_of(HOCKEY_RED, inputs[HOCKEY_RED]),
                                               order_of(HOCKEY_BLUE, inputs[HOCKEY_BLUE])};
    hockey_rink_steer(&match->rink, orders);
    match->tick++;
    carom_notify(observer, (carom_events){0});
    while (carom_world_step(match->rink.world, (double)match->tick * HOCKEY_TICK)) {
        const carom_events events = carom_world_events(match->rink.world);
        for (int32_t i = 0; i < events.count; i++) {
            if (events.items[i].kind == CAROM_EVENT_SENSOR) {
                scorer = events.items[i].other_tag;
                score_goal(match, (hockey_side)scorer);
            } else if (events.items[i].kind == CAROM_EVENT_BODY) {
                match->hit_tick = match->tick;
            }
        }
        carom_notify(observer, events);
    }
    serve_when_due(match);
    return scorer;
}
