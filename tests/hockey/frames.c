#include "hockey/frames.h"

#include "hockey/core/computer.h"
#include "support/hash.h"
#include "ticker.h"

#include <stdlib.h>

enum { MATCH_TICKS = 180 * HOCKEY_TICKS_PER_SECOND, RINK_TICKS = 60 * HOCKEY_TICKS_PER_SECOND };

typedef struct run {
    hockey_match match;
    hockey_computer players[HOCKEY_SIDES];
    int ticks_left;
    uint64_t hash;
} run;

static void hash_rink(run *r) {
    const hockey_rink *rink = &r->match.rink;
    const carom_body_id bodies[] = {rink->puck, rink->mallets[0], rink->mallets[1]};
    for (int i = 0; i < 3; i++) {
        const carom_motion motion = hockey_rink_motion(rink, bodies[i]);
        r->hash = hash_point(hash_point(r->hash, motion.position), motion.velocity);
    }
}

// As the game's own tick: the match advances its world.
static void step_match(void *context) {
    run *r = context;
    if (r->ticks_left-- > 0) {
        hockey_input inputs[HOCKEY_SIDES];
        for (int side = 0; side < HOCKEY_SIDES; side++) {
            inputs[side] = hockey_computer_input(&r->players[side], &r->match);
        }
        hockey_match_step(&r->match, inputs, NULL);
        hash_rink(r);
    }
}

// As a game that gives its world to the host: both mallets chase the puck.
static void steer_mallets(void *context) {
    run *r = context;
    hockey_rink *rink = &r->match.rink;
    if (r->ticks_left-- > 0) {
        hash_rink(r);
        const carom_vec2 puck = hockey_rink_motion(rink, rink->puck).position;
        hockey_order orders[HOCKEY_SIDES];
        for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
            const double miss = carom_random_range(&r->match.random, -0.3, 0.3);
            orders[side] = (hockey_order){{puck.x, puck.y + miss}, 2};
        }
        hockey_rink_steer(rink, orders);
    }
}

static void return_puck(void *context, const carom_event *event) {
    run *r = context;
    if (r->ticks_left > 0) {
        r->hash = hash_double(r->hash, event->time);
    }
    for (bool placed = event->kind != CAROM_EVENT_SENSOR; !placed;) {
        const double y = carom_random_range(&r->match.random, -0.4, 0.4);
        placed = hockey_rink_place_puck(&r->match.rink, carom_v2(0, y));
    }
}

static void run_frames(run *r, carom_ticker ticker, int ticks, double frame_rate) {
    carom_random jitter = {(uint64_t)frame_rate};
    ticker.tick_length = HOCKEY_TICK;
    ticker.context = r;
    for (r->ticks_left = ticks; r->ticks_left > 0;) {
        carom_ticker_advance(&ticker, carom_random_range(&jitter, 0.9, 1.1) / frame_rate);
    }
}

uint64_t hockey_hash_at_frame_rate(double frame_rate) {
    run r = {0};
    if (hockey_match_create(&r.match) != CAROM_OK) {
        abort();
    }
    for (uint64_t i = 0; i < 3; i++) {
        const carom_player level = (carom_player)(CAROM_PLAYER_EASY + i);
        hockey_match_start(&r.match, HOCKEY_RED, i, true);
        r.players[HOCKEY_RED] = hockey_computer_start(CAROM_PLAYER_MEDIUM, HOCKEY_RED, 10 + i);
        r.players[HOCKEY_BLUE] = hockey_computer_start(level, HOCKEY_BLUE, 20 + i);
        run_frames(&r, (carom_ticker){.tick = step_match}, MATCH_TICKS, frame_rate);
    }
    hockey_match_start(&r.match, HOCKEY_RED, 0, true);
    hockey_rink_place_puck(&r.match.rink, carom_v2(-0.3, 0.1));
    const carom_ticker ticker = {
        .tick = steer_mallets, .world = r.match.rink.world, .event = return_puck};
    run_frames(&r, ticker, RINK_TICKS, frame_rate);
    carom_world_destroy(r.match.rink.world);
    return r.hash;
}
