#include "rules.h"

enum { ALL_LANES = (1 << PINBALL_LANES) - 1, ALL_TARGETS = (1 << PINBALL_TARGETS) - 1 };
enum { SAVE_TIME = 12 * PINBALL_SECOND };
static const double flip_speed = 42, drop_speed = 18; // rad/s
static const double nudge_speed = 0.14;               // m/s
static const double warning_sway = 1.4, tilt_sway = 2.4, sway_decay = 0.4 * PINBALL_TICK;

static void announce(pinball_game *game, pinball_cue cue, const char *message, int64_t points) {
    game->cues |= 1U << cue;
    game->score += points;
    game->message = message;
    game->message_points = points;
    game->message_end = game->tick + 5 * PINBALL_SECOND / 2;
}

static void start_ball(pinball_game *game, int64_t delay) {
    game->to_serve = pinball_is_over(game) ? 0 : 1;
    game->serve_time = game->tick + delay;
    game->launched = game->tilted = false;
    game->sway = 0;
    game->multiplier = 1;
    game->bonus = 0;
    game->skill_lane = carom_random_below(&game->random, PINBALL_LANES);
}

void pinball_start(pinball_game *game, const pinball_table *table, uint64_t seed) {
    *game = (pinball_game){.table = *table, .random = {seed}, .ball = 1, .banks_needed = 1};
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(game->table.world, &at, &body);) {
        if (!body.driven) {
            carom_body_remove(game->table.world, body.id);
        }
    }
    for (int i = 0; i < PINBALL_TARGETS; i++) {
        carom_wall_set_enabled(game->table.world, game->table.targets[i], true);
    }
    start_ball(game, 0);
}

// ---- Events -------------------------------------------------------------------------------------

static void drain(pinball_game *game, carom_body_id ball) {
    carom_body_remove(game->table.world, ball);
    game->in_play--;
    if (game->tick < game->save_end) {
        game->to_serve++;
        game->save_end = game->multiball ? game->save_end : 0;
        announce(game, CUE_AWARD, "BALL SAVED", 0);
    }
    game->multiball &= game->in_play + game->to_serve > 1;
    if (game->in_play + game->to_serve == 0) {
        const int64_t bonus = game->tilted ? 0 : (int64_t)game->bonus * game->multiplier;
        const bool again = game->extra_balls > 0;
        announce(game, CUE_LOSS, again ? "SHOOT AGAIN" : bonus ? "BONUS" : "NO BONUS", bonus);
        if (again) {
            game->extra_balls--;
        } else {
            game->ball++;
        }
        start_ball(game, 2 * (int64_t)PINBALL_SECOND);
    }
}

static void light_lane(pinball_game *game, int lane) {
    if (lane == game->skill_lane) {
        announce(game, CUE_AWARD, "SKILL SHOT", 10000);
    }
    game->lanes |= 1U << lane;
    if (game->lanes == ALL_LANES) {
        game->lanes = 0;
        const bool rises = game->multiplier < PINBALL_MAX_MULTIPLIER;
        game->multiplier += rises;
        announce(game, CUE_AWARD, rises ? "BONUS MULTIPLIED" : "SUPERNOVA", rises ? 5000 : 25000);
    }
}

static void drop_target(pinball_game *game, int target) {
    carom_wall_set_enabled(game->table.world, game->table.targets[target], false);
    game->targets |= 1U << target;
    if (game->targets == ALL_TARGETS) {
        game->reset_time = game->tick + PINBALL_SECOND;
        if (game->banks_needed > 0 && !game->multiball) {
            game->banks_needed--;
        }
        announce(game, CUE_AWARD, game->banks_needed ? "REFUELLED" : "MULTIBALL IS LIT", 10000);
    }
}

static void enter_saucer(pinball_game *game) {
    if (game->multiball) {
        announce(game, CUE_JACKPOT, "SUPER JACKPOT", 100000);
    } else if (game->banks_needed == 0) {
        game->multiball = true;
        game->to_serve += 2;
        game->save_end = game->tick + SAVE_TIME + SAVE_TIME / 2;
        game->banks_needed = ++game->multiballs + 1;
        announce(game, CUE_JACKPOT, "MULTIBALL", 25000);
    } else {
        announce(game, CUE_AWARD, "BLACK HOLE", 5000);
    }
}

static void make_orbit(pinball_game *game) {
    static const char *const planets[] = {"MARS", "JUPITER", "SATURN", "URANUS", "NEPTUNE"};
    if (game->multiball) {
        announce(game, CUE_JACKPOT, "JACKPOT", 50000);
        return;
    }
    const int planet = game->planets++ % PINBALL_PLANETS;
    announce(game, CUE_AWARD, planets[planet], 5000 * (int64_t)(planet + 1));
    if (planet == PINBALL_PLANETS - 1) {
        const bool is_first = game->planets == PINBALL_PLANETS;
        game->extra_balls += is_first;
        announce(game, CUE_JACKPOT, is_first ? "EXTRA BALL" : "GRAND TOUR", 50000);
    }
}

void pinball_event(pinball_game *game, const carom_event *event) {
    const int part = event->other_tag;
    if (part == PART_SAUCER) {
        game->eject_time = game->tick + PINBALL_SECOND;
    } else if (part == PART_DRAIN) {
        drain(game, event->ball);
    }
    // A lane counts only on the way down, and an orbit on the way up.
    const bool is_lane = part >= PART_LANE && part < PART_TARGET;
    const bool is_orbit = part == PART_ORBIT || part == PART_ORBIT + 1;
    if (game->tilted || part <= PART_DRAIN || (is_lane && event->normal.y < 0) ||
        (is_orbit && event->normal.y > 0)) {
        return;
    }
    if (pinball_kicks(part)) {
        game->score += pinball_is_bumper(part) ? 250 : 50;
        game->bonus += 50;
    } else {
        game->score += 1000;
        game->bonus += 500;
    }
    if (part >= PART_TARGET) {
        drop_target(game, part - PART_TARGET);
    } else if (is_lane) {
        light_lane(game, part - PART_LANE);
    } else if (is_orbit) {
        make_orbit(game);
    } else if (part == PART_SAUCER) {
        enter_saucer(game);
    }
    game->skill_lane = -1;
}

// ---- Ticks --------------------------------------------------------------------------------------

static bool is_on_plunger(const carom_body_info *body) {
    return !body->driven && body->motion.position.x > pinball_lane_x &&
           body->motion.position.y < pinball_plunger.y + 0.005;
}

bool pinball_awaits_plunge(const pinball_game *game) {
    carom_body_info body;
    for (int32_t at = 0; !game->launched && carom_world_next_body(game->table.world, &at, &body);) {
        if (is_on_plunger(&body)) {
            return true;
        }
    }
    return false;
}

// Each flip also moves the lanes' lamps one place its way.
static void flip(pinball_game *game, int side, bool held) {
    if (held && !game->held[side]) {
        const int shift = side ? 1 : PINBALL_LANES - 1;
        game->lanes = (game->lanes << shift | game->lanes >> (PINBALL_LANES - shift)) & ALL_LANES;
        game->skill_lane = game->skill_lane < 0 ? -1 : (game->skill_lane + shift) % PINBALL_LANES;
        game->cues |= 1U << CUE_FLIP;
    }
    game->held[side] = held;
    carom_turning_set_speed(game->table.world, game->table.flippers[side],
                            (side ? -1 : 1) * (held ? flip_speed : -drop_speed));
}

static bool takes_nudge(pinball_game *game, carom_vec2 nudge) {
    game->sway = carom_max(game->sway - sway_decay, 0);
    if (carom_dot(nudge, nudge) == 0 || game->tilted || game->in_play == 0) {
        return false;
    }
    game->cues |= 1U << CUE_NUDGE;
    game->sway++;
    game->tilted = game->launched && game->sway > tilt_sway;
    if (game->tilted) {
        game->save_end = 0;
        game->to_serve = 0;
    }
    if (game->sway > warning_sway) {
        announce(game, CUE_LOSS, game->tilted ? "TILT" : "DANGER", 0);
    }
    return true;
}

static void kick(pinball_game *game, carom_body_id ball, carom_vec2 velocity) {
    carom_ball_launch(game->table.world, ball, velocity, carom_v3(0, 0, 0));
    game->cues |= 1U << CUE_KICK;
}

// Even the weakest plunge gets the ball through the gate.
static void plunge(pinball_game *game, carom_body_id ball, double power) {
    power = game->launched ? carom_random_range(&game->random, 0.3, 1) : carom_min(power, 1);
    if (power > 0) {
        kick(game, ball, carom_v2(0, 1.5 + 0.9 * power));
        game->save_end = game->launched ? game->save_end : game->tick + SAVE_TIME;
        game->launched = true;
    }
}

static void move_balls(pinball_game *game, const pinball_input *input) {
    carom_world *world = game->table.world;
    const bool nudged = takes_nudge(game, input->nudge);
    bool lane_is_clear = true;
    carom_body_info ball;
    for (int32_t at = 0; carom_world_next_body(world, &at, &ball);) {
        lane_is_clear &= ball.motion.position.x < pinball_lane_x;
        if (ball.phase == CAROM_PHASE_CAPTURED) {
            if (game->tick >= game->eject_time &&
                carom_body_place(world, ball.id, pinball_saucer_exit) == CAROM_OK) {
                kick(game, ball.id, carom_v2(carom_random_range(&game->random, -0.5, -0.47), -1));
            }
        } else if (is_on_plunger(&ball)) {
            plunge(game, ball.id, input->plunge);
        } else if (nudged && !ball.driven) {
            const carom_vec2 moved = carom_mul_add(ball.motion.velocity, nudge_speed, input->nudge);
            carom_ball_launch(world, ball.id, moved, ball.motion.spin);
        }
    }
    if (game->to_serve > 0 && game->tick >= game->serve_time && lane_is_clear) {
        const carom_ball_def def = pinball_ball();
        const bool served = carom_ball_add(world, &def, NULL) == CAROM_OK;
        game->to_serve -= served;
        game->in_play += served;
        game->serve_time = game->tick + PINBALL_SECOND;
    }
}

// A target stays down while a ball is over it.
static void raise_targets(pinball_game *game) {
    for (int i = 0; i < PINBALL_TARGETS; i++) {
        if (carom_wall_set_enabled(game->table.world, game->table.targets[i], true) == CAROM_OK) {
            game->targets &= ~(1U << i);
        }
    }
    game->reset_time = game->targets ? game->reset_time : 0;
}

void pinball_tick(pinball_game *game, const pinball_input *input) {
    const bool is_live = !game->tilted && !pinball_is_over(game);
    flip(game, 0, is_live && input->flippers[0]);
    flip(game, 1, is_live && input->flippers[1]);
    move_balls(game, input);
    if (++game->tick > game->reset_time && game->reset_time > 0) {
        raise_targets(game);
    }
    carom_turning_def spinner = {0};
    carom_turning_describe(game->table.world, game->table.spinner, &spinner);
    const int64_t half_turns = (int64_t)floor(spinner.angle / CAROM_PI);
    if (half_turns != game->half_turns && fabs(spinner.speed) > 5 && is_live && game->launched) {
        game->score += 100;
        game->cues |= 1U << CUE_SPIN;
    }
    game->half_turns = half_turns;
}
