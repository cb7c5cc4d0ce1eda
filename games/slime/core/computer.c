#include "slime/core/computer.h"

typedef struct style {
    slime_strategy strategy;
    double home;  // m from the net, where it waits
    double error; // m: against a fast ball, it stands about this far off at worst
    int reaction; // ticks from the opponent's touch to its first step
    bool studies_serves;
} style;

static const style styles[] = {
    [CAROM_PLAYER_EASY] = {{SLIME_AIM_LOB, 16, 0, false}, 3.0, 1.25, 22, false},
    [CAROM_PLAYER_MEDIUM] = {{SLIME_AIM_DEEP, 12, 0.2, false}, 3.2, 0.58, 15, false},
    [CAROM_PLAYER_HARD] = {{SLIME_AIM_FAST, 32, 0.9, false}, 2.4, 0.2, 10, true},
    [CAROM_PLAYER_PRO] = {{SLIME_AIM_PLACED, 128, 0.8, true}, 2.3, 0.06, 6, true},
};

// A ball with no sideways speed is misjudged by this share of a level's error; a fast one by all.
static const double still_ball_error = 0.2;
// m a second. Errors grow as a rally goes on, so that every rally ends.
static const double error_growth = 0.003;

// Ticks between two looks at what the server is about to do.
enum { READING_TICKS = 5 };
// A rally's exchanges once the receiver has touched the serve, and once it has touched the server's
// answer to its return.
enum { SERVE_TOUCHED = 1, RETURN_ANSWERED = 3 };
static const double same_serve = 0.6;      // m between the landings of two serves
static const double familiar_error = 0.25; // the share of its error that is left on a known serve
static const double deepest_wait = -4.0;   // m: from here it can also meet a ball off the wall

slime_computer slime_computer_start(carom_player level, slime_side side, uint64_t seed) {
    return (slime_computer){
        .level = level, .side = side, .strategy = styles[level].strategy, .random = {seed}};
}

static void begin_rally(slime_computer *computer, const slime_rally *rally) {
    const style *own = &styles[computer->level];
    const bool receiving = own->studies_serves && rally->possessor != computer->side;
    computer->memory = (slime_memory){.receiving = receiving, .wait_x = -own->home};
    if (receiving && computer->lost_serve.expected) {
        computer->memory.wait_x = carom_max(computer->lost_serve.landing_x, deepest_wait);
    }
}

// Unless it waits for a serve that it expects, it moves to where the server's run and jump will
// send the ball.
static void read_serve(slime_computer *computer, const slime_court *court, carom_world *scratch) {
    slime_memory *memory = &computer->memory;
    const slime_lost_serve *lost_serve = &computer->lost_serve;
    if (court->rally.touches != memory->touches_seen) {
        const double x = slime_plan_forecast(court, scratch, computer->side);
        memory->serve_x = x;
        memory->familiar = lost_serve->known && fabs(x - lost_serve->landing_x) < same_serve;
    } else if (!lost_serve->expected && court->rally.tick % READING_TICKS == 0) {
        const double x = slime_plan_forecast(court, scratch, computer->side);
        memory->wait_x = x < 0 ? carom_max(x, deepest_wait) : -styles[computer->level].home;
    }
}

void slime_computer_learn(slime_computer *computer, const slime_rally *rally) {
    const slime_memory *memory = &computer->memory;
    slime_lost_serve *lost_serve = &computer->lost_serve;
    if (!memory->receiving || rally->exchanges > RETURN_ANSWERED) {
        return;
    }
    // If it waited for one serve and got another, it goes back to reading the server.
    const bool varied = lost_serve->expected && !memory->familiar;
    if (!memory->familiar) {
        *lost_serve = (slime_lost_serve){.known = true, .landing_x = memory->serve_x};
    }
    if (rally->exchanges > SERVE_TOUCHED) {
        lost_serve->lobs = !lost_serve->lobs;
    } else {
        lost_serve->expected = !varied;
    }
}

static bool knows_serve(const slime_computer *computer, const slime_rally *rally) {
    return computer->memory.familiar && rally->exchanges <= SERVE_TOUCHED;
}

// Decides when to plan again: a while after the opponent's touch, or at the end of its own stroke.
static void notice_touch(slime_computer *computer, const slime_rally *rally) {
    slime_memory *memory = &computer->memory;
    memory->touches_seen = rally->touches;
    if (rally->possessor != computer->side) {
        memory->plan_tick =
            rally->tick + (knows_serve(computer, rally) ? 0 : styles[computer->level].reaction);
    } else if (memory->plan_tick < rally->tick) {
        const int64_t latest = rally->tick + SLIME_FOLLOW_THROUGH;
        const int64_t end = memory->plan.end_tick;
        memory->plan_tick = end > latest || end < rally->tick ? latest : end;
    }
}

static void notice(slime_computer *computer, const slime_court *court, carom_world *scratch) {
    const slime_rally *rally = &court->rally;
    if (rally->tick == 0) {
        begin_rally(computer, rally);
    }
    if (slime_side_at(court->motions[SLIME_PART_BALL].position.x) != computer->side) {
        computer->memory.away_tick = rally->tick;
    }
    if (rally->exchanges > 0) {
        computer->memory.wait_x = -styles[computer->level].home;
    } else if (computer->memory.receiving) {
        read_serve(computer, court, scratch);
    }
    if (rally->touches != computer->memory.touches_seen) {
        notice_touch(computer, rally);
    }
}

static void make_plan(slime_computer *computer, const slime_court *court, carom_world *scratch) {
    const style *own = &styles[computer->level];
    const int64_t tick = court->rally.tick;
    const double held = (double)(tick - computer->memory.away_tick) * SLIME_TICK;
    const bool known = knows_serve(computer, &court->rally);
    slime_strategy strategy = computer->strategy;
    if (known && computer->lost_serve.lobs) {
        strategy.aim = SLIME_AIM_LOB;
    }
    if (!slime_plan_choose(court, scratch, computer->side, &strategy, held, &computer->random,
                           &computer->memory.plan)) {
        computer->memory.plan.end_tick = tick;
        return;
    }
    const double pace = fabs(court->motions[SLIME_PART_BALL].velocity.x) / SLIME_CAP_SIDEWAYS;
    const double misjudgement = own->error * (known ? familiar_error : 1);
    const double error =
        misjudgement * (still_ball_error + pace) + error_growth * (double)tick * SLIME_TICK;
    computer->memory.plan.x += carom_random_range(&computer->random, -error / 2, error / 2);
    computer->memory.plan.x += carom_random_range(&computer->random, -error / 2, error / 2);
}

slime_buttons slime_computer_buttons(slime_computer *computer, const slime_court *court,
                                     carom_world *scratch) {
    if (court->rally.dead) {
        return 0;
    }
    if (computer->level == CAROM_PLAYER_RANDOM) {
        return (slime_buttons)carom_random_below(&computer->random, SLIME_BUTTON_SETS);
    }
    notice(computer, court, scratch);
    if (court->rally.tick == computer->memory.plan_tick) {
        make_plan(computer, court, scratch);
    }
    if (court->rally.tick < computer->memory.plan.end_tick) {
        return slime_plan_buttons(&computer->memory.plan, court, computer->side);
    }
    return slime_run_towards(court, computer->side, computer->memory.wait_x);
}

uint64_t slime_computer_hash(uint64_t hash, const slime_computer *computer) {
    const slime_memory *memory = &computer->memory;
    const slime_plan *plan = &memory->plan;
    const slime_lost_serve *lost = &computer->lost_serve;
    hash = CAROM_HASH_INTEGERS(hash, computer->strategy.tries, (int64_t)computer->random.state,
                               plan->jump_tick, plan->push_tick, plan->push, plan->end_tick,
                               memory->touches_seen, memory->plan_tick, memory->away_tick,
                               memory->receiving, memory->familiar, lost->known, lost->expected,
                               lost->lobs);
    return CAROM_HASH_REALS(hash, plan->x, memory->serve_x, memory->wait_x, lost->landing_x);
}
