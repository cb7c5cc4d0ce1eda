#include "pinball/autoplay.h"

#include "support/hash.h"

#include <stdlib.h>

// A ball is stuck if it stays within its radius of one place, or above the slingshots, for so long.
// Nothing here holds a flipper up for more than three seconds.
enum { STILL_LIMIT = 8 * PINBALL_SECOND, ALOFT_LIMIT = 90 * PINBALL_SECOND };

void autoplay_create(autoplay *play, autoplay_style style, uint64_t seed) {
    *play = (autoplay){.style = style, .random = {~seed}, .aim = 0.18};
    const carom_world_def def = pinball_world_def();
    carom_world *world;
    if (carom_world_create(&def, &world) != CAROM_OK) {
        abort();
    }
    const pinball_table table = pinball_build(world);
    if (table.status != CAROM_OK) {
        abort();
    }
    pinball_start(&play->game, &table, seed);
}

void autoplay_destroy(autoplay *play) {
    carom_world_destroy(play->game.table.world);
}

void autoplay_tick(autoplay *play, const pinball_input *input, int frames) {
    carom_world *world = play->game.table.world;
    const int64_t before = play->steps;
    for (int frame = frames - 1; frame >= 0; frame--) {
        const double time = ((double)play->game.tick + 1 - (double)frame / frames) * PINBALL_TICK;
        for (; carom_world_step(world, time); play->steps++) {
            const carom_events events = carom_world_events(world);
            for (const carom_event *e = events.items; e < events.items + events.count; e++) {
                play->hits[e->other_tag]++;
                play->hash = hash_point(hash_double(play->hash, e->time), e->point);
                pinball_event(&play->game, e);
            }
        }
    }
    play->most_steps =
        play->steps - before > play->most_steps ? play->steps - before : play->most_steps;
    pinball_tick(&play->game, input);
}

static const char *fault_of(autoplay *play, const carom_body_info *ball) {
    const int64_t tick = play->game.tick;
    const carom_vec2 at = ball->motion.position;
    autoplay_watch *watch = &play->watches[ball->id.index];
    if (watch->generation != ball->id.generation) {
        *watch = (autoplay_watch){ball->id.generation, at, tick, tick};
    }
    if (carom_distance(at, watch->place) > ball->radius) {
        watch->place = at;
        watch->moved = tick;
    }
    watch->came_down = at.y < 0.3 ? tick : watch->came_down;
    play->longest_still =
        tick - watch->moved > play->longest_still ? tick - watch->moved : play->longest_still;
    const double room = 0.248 - 0.98 * ball->radius;
    if (!(at.y > 0 && carom_distance(at, carom_v2(0.248, carom_min(at.y, 0.69))) < room)) {
        return "a ball has escaped";
    }
    if (tick - watch->moved > STILL_LIMIT) {
        return "a ball is stuck";
    }
    return tick - watch->came_down > ALOFT_LIMIT ? "a ball does not come down" : NULL;
}

static void check(autoplay *play) {
    carom_body_info body;
    int balls = 0;
    for (int32_t at = 0;
         !play->fault && carom_world_next_body(play->game.table.world, &at, &body);) {
        if (!body.driven) {
            balls++;
            play->fault = fault_of(play, &body);
            play->fault_place = body.motion.position;
        }
    }
    if (!play->fault && balls != play->game.in_play) {
        play->fault = "the count of balls is wrong";
    }
    if (!play->fault && play->game.tick % PINBALL_SECOND == 0) {
        play->fault = carom_world_validate(play->game.table.world);
    }
}

// Whether a ball will be over a flipper in a tenth of a second.
static bool sees_ball_coming(const autoplay *play, int side) {
    carom_body_info ball;
    for (int32_t at = 0; carom_world_next_body(play->game.table.world, &at, &ball);) {
        const carom_vec2 soon = carom_mul_add(ball.motion.position, 0.1, ball.motion.velocity);
        const double x = side ? pinball_lane_x - soon.x : soon.x;
        if (!ball.driven && x > play->aim && x < 0.235 && soon.y < 0.15 - 0.55 * (x - 0.143)) {
            return true;
        }
    }
    return false;
}

static pinball_input choose_input(autoplay *play) {
    carom_random *random = &play->random;
    const int64_t tick = play->game.tick;
    const bool watches = play->style == AUTOPLAY_WATCHES;
    pinball_input input = {0};
    for (int side = 0; side < 2; side++) {
        if (tick > play->release[side] + 6 && (!watches || sees_ball_coming(play, side))) {
            play->press[side] = tick + (watches ? 6 + carom_random_below(random, 7)
                                                : carom_random_below(random, PINBALL_SECOND));
            play->aim = carom_random_range(random, 0.17, 0.205);
            const bool holds = !watches && carom_random_below(random, 8) == 0;
            play->release[side] = play->press[side] + (watches ? 12 : 1) +
                                  carom_random_below(random, holds ? 340 : 20);
        }
        input.flippers[side] = tick >= play->press[side] && tick < play->release[side];
    }
    if (carom_random_below(random, PINBALL_SECOND / 4) == 0) {
        input.plunge = carom_random_range(random, 0, 1);
    }
    // Seldom, or nudges would free a ball that had stuck.
    if (!watches && carom_random_below(random, 20 * PINBALL_SECOND) == 0) {
        input.nudge = carom_heading(carom_random_below(random, 3) * CAROM_PI / 2);
    }
    return input;
}

// Play that never aims would hardly ever see a multiball.
static void grant_multiball(autoplay *play) {
    pinball_game *game = &play->game;
    if (play->style == AUTOPLAY_RANDOM && game->launched && !game->multiball &&
        carom_random_below(&play->random, 60 * PINBALL_SECOND) == 0) {
        game->banks_needed = 0;
        pinball_event(game, &(carom_event){.other_tag = PART_SAUCER});
    }
}

void autoplay_game(autoplay *play, int frames) {
    while (!pinball_is_over(&play->game) && !play->fault) {
        const pinball_input input = choose_input(play);
        autoplay_tick(play, &input, frames);
        grant_multiball(play);
        if (play->game.tick % 4 == 0) {
            check(play);
        }
    }
}

uint64_t autoplay_hash(int frames) {
    uint64_t hash = 0;
    for (autoplay_style style = AUTOPLAY_RANDOM; style <= AUTOPLAY_WATCHES; style++) {
        autoplay play;
        autoplay_create(&play, style, 1);
        autoplay_game(&play, frames);
        hash = hash_bits(hash_bits(hash, play.hash), (uint64_t)play.game.score);
        autoplay_destroy(&play);
    }
    return hash;
}
