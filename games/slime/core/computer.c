#include "slime/core/computer.h"

typedef struct style {
    slime_taste taste;
    double home;  // m from the net, where it waits
    int reaction; // ticks from the opponent's touch to its first step
    double error; // m: against a fast ball, it stands about this far off at worst
} style;

static const style styles[] = {
    [SLIME_PLAYER_EASY] = {{SLIME_AIM_LOB, 16, 0}, 3.0, 22, 1.25},
    [SLIME_PLAYER_MEDIUM] = {{SLIME_AIM_DEEP, 12, 0.2}, 3.2, 15, 0.58},
    [SLIME_PLAYER_HARD] = {{SLIME_AIM_FAST, 32, 0.9}, 2.4, 10, 0.2},
    [SLIME_PLAYER_PRO] = {{SLIME_AIM_PLACED, 128, 0.8}, 2.3, 6, 0.06},
};

// A ball with no sideways speed is misjudged by this share of a level's error; a fast one by all.
static const double still_ball_error = 0.2;
// m a second. Errors grow as a rally goes on, so that every rally ends.
static const double tiring = 0.003;

slime_computer slime_computer_start(slime_player level, slime_side side, uint64_t seed) {
    return (slime_computer){
        .level = level, .side = side, .taste = styles[level].taste, .random = {seed}};
}

// Decides when to plan again: a while after the opponent's touch, or at the end of its own stroke.
static void notice(slime_computer *computer, const slime_court *court) {
    const slime_rally *rally = &court->rally;
    if (rally->tick == 0) {
        computer->memory = (slime_memory){0};
    }
    if (slime_side_at(court->motions[SLIME_PART_BALL].position.x) != computer->side) {
        computer->memory.away_tick = rally->tick;
    }
    if (rally->touches == computer->memory.touches_seen) {
        return;
    }
    computer->memory.touches_seen = rally->touches;
    if (rally->last_toucher == computer->side) {
        const int64_t latest = rally->tick + SLIME_FOLLOW_THROUGH;
        if (computer->memory.think_tick < rally->tick) {
            const int64_t end = computer->memory.plan.end_tick;
            computer->memory.think_tick = end > latest || end < rally->tick ? latest : end;
        }
    } else {
        computer->memory.think_tick = rally->tick + styles[computer->level].reaction;
    }
}

static void think(slime_computer *computer, const slime_court *court, slime_court *scratch) {
    const style *own = &styles[computer->level];
    const int64_t tick = court->rally.tick;
    const double held = (double)(tick - computer->memory.away_tick) * SLIME_TICK;
    if (!slime_plan_choose(court, scratch, computer->side, &computer->taste, held,
                           &computer->random, &computer->memory.plan)) {
        computer->memory.plan.end_tick = tick;
        return;
    }
    const double pace = fabs(court->motions[SLIME_PART_BALL].velocity.x) / SLIME_CAP_SIDEWAYS;
    const double error =
        own->error * (still_ball_error + pace) + tiring * (double)tick * SLIME_TICK;
    computer->memory.plan.x += carom_random_range(&computer->random, -error / 2, error / 2);
    computer->memory.plan.x += carom_random_range(&computer->random, -error / 2, error / 2);
}

slime_buttons slime_computer_buttons(slime_computer *computer, const slime_court *court,
                                     slime_court *scratch) {
    if (court->rally.down) {
        return 0;
    }
    if (computer->level == SLIME_PLAYER_RANDOM) {
        return (slime_buttons)carom_random_below(&computer->random, SLIME_BUTTON_SETS);
    }
    notice(computer, court);
    if (court->rally.tick == computer->memory.think_tick) {
        think(computer, court, scratch);
    }
    if (court->rally.tick < computer->memory.plan.end_tick) {
        return slime_plan_buttons(&computer->memory.plan, court, computer->side);
    }
    return slime_run_towards(court, computer->side, -styles[computer->level].home);
}
