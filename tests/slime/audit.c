#include "audit.h"

#include <carom/match.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_RALLY_TICKS = 30000, SQUEEZE_TICKS = 75 };

static const double slack = 1e-6; // m
// s. Nothing is fast enough to cross the net, the thinnest obstacle, between two samples.
static const double sample_step = 0.005;
static const double top_speed = 40;                          // m/s
static const double stuck_distance = 0.02, stuck_time = 1.0; // m, s

static void note(audit *check, bool wrong, const char *fault) {
    if (wrong && !check->fault) {
        check->fault = fault;
    }
}

static double distance_to_dome(carom_vec2 ball, carom_vec2 slime) {
    const carom_vec2 offset = carom_sub(ball, slime);
    if (offset.y >= 0) {
        return carom_length(offset) - SLIME_RADIUS;
    }
    return carom_length(carom_v2(carom_max(fabs(offset.x) - SLIME_RADIUS, 0), offset.y));
}

static void check_instant(audit *check, double time) {
    const carom_motion motion = carom_path_at(&check->paths[SLIME_PART_BALL], time);
    const carom_vec2 ball = motion.position;
    const carom_vec2 from_net = {ball.x, carom_max(ball.y - SLIME_NET_HEIGHT, 0)};
    note(check, !(carom_length(motion.velocity) < top_speed), "the ball ran away");
    note(check, carom_length(from_net) < SLIME_NET_CLEARANCE - slack, "the ball is in the net");
    note(check, fabs(ball.x) > SLIME_BALL_LIMIT + slack, "the ball is in a wall");
    note(check, ball.y < SLIME_BALL_RADIUS - slack, "the ball is in the floor");
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        const carom_vec2 slime =
            slime_motion_on((slime_part)side, &check->paths[side], time).position;
        note(check, distance_to_dome(ball, slime) < SLIME_BALL_RADIUS - slack,
             "the ball is in a slime");
    }
    if (!check->landed && ball.y < SLIME_BALL_RADIUS + slack / 1000) {
        check->landed = true;
        check->landed_on = ball.x < 0 ? SLIME_LEFT : SLIME_RIGHT;
    }
    if (carom_distance(ball, check->lingering_at) > stuck_distance) {
        check->lingering_at = ball;
        check->lingering_from = time;
    }
    note(check, !check->landed && time - check->lingering_from > stuck_time, "the ball is stuck");
}

static void watch(void *context, carom_events events) {
    (void)events;
    audit *check = context;
    const slime_court *court = check->court;
    const double now = carom_world_time(court->world);
    while (check->time < now) {
        check->time = carom_min(check->time + sample_step, now);
        check_instant(check, check->time);
    }
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_body_info info;
        carom_body_describe(court->world, court->bodies[body], &info);
        const carom_vec2 expected =
            slime_motion_on((slime_part)body, &check->paths[body], now).position;
        note(check, !(carom_distance(expected, info.motion.position) < slack), "something jumped");
        check->stalls += info.phase == CAROM_PHASE_STALLED;
        carom_body_path(court->world, court->bodies[body], &check->paths[body]);
    }
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        const carom_vec2 slime = carom_path_at(&check->paths[side], now).position;
        const double depth = -slime.x * slime_facing(side);
        note(check,
             depth < SLIME_NEAREST - slack || depth > SLIME_FARTHEST + slack || slime.y < -slack,
             "a slime left its half");
    }
}

void audit_rally(audit *check, slime_court *court) {
    *check = (audit){.court = court};
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_body_path(court->world, court->bodies[body], &check->paths[body]);
    }
}

void audit_ticks(audit *check, slime_buttons left, slime_buttons right, int ticks) {
    const slime_buttons buttons[SLIME_SIDES] = {left, right};
    carom_world *scratch;
    if (carom_world_clone(check->court->world, &scratch) != CAROM_OK) {
        abort();
    }
    slime_court unwatched = slime_court_copy(check->court, scratch);
    for (int i = 0; i < ticks; i++) {
        slime_court_tick(check->court, buttons, &(carom_observer){watch, check});
        slime_court_tick(&unwatched, buttons, NULL);
        for (int body = 0; body < SLIME_BODIES; body++) {
            const carom_motion *own = &check->court->motions[body];
            const carom_motion *other = &unwatched.motions[body];
            note(check,
                 carom_distance(own->position, other->position) != 0 ||
                     carom_distance(own->velocity, other->velocity) != 0,
                 "watching changed the outcome");
        }
    }
    carom_world_destroy(scratch);
}

// Sides that the computer does not play press random buttons.
static void finish_point(audit_totals *totals, audit *check, carom_match *match, uint64_t seed) {
    const slime_match *state = carom_match_state(match);
    const slime_rally *rally = &state->court.rally;
    carom_random random = {seed};
    while (!rally->dead && rally->tick < MAX_RALLY_TICKS && !check->fault) {
        slime_buttons buttons[SLIME_SIDES];
        buttons[SLIME_LEFT] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
        buttons[SLIME_RIGHT] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
        carom_match_step(match, buttons, &(carom_observer){watch, check});
    }
    note(check, !rally->dead, "the rally never ended");
    if (rally->stalled) {
        note(check, check->time < SLIME_POSSESSION_TICKS * SLIME_TICK, "stalling was called early");
        check->landed_on = rally->possessor;
    } else {
        note(check, !check->landed, "a point was given with the ball in the air");
    }
    note(check,
         state->score.tokens[slime_other(check->landed_on)] != 1 ||
             state->score.tokens[check->landed_on] != 0,
         "the point went to the wrong side");
    if (check->fault) {
        totals->faults++;
        printf("seed %" PRIu64 ", %.4f s: %s\n", seed, check->time, check->fault);
    }
    totals->points++;
    totals->ticks += rally->tick;
    totals->longest = rally->tick > totals->longest ? rally->tick : totals->longest;
}

static carom_match *new_match(const slime_rules *rules) {
    carom_match *match;
    if (carom_match_create(&slime_core, &(slime_match_rules){*rules, 0}, &match) != CAROM_OK) {
        abort();
    }
    return match;
}

void audit_points(audit_totals *totals, const slime_rules *rules,
                  const carom_player players[SLIME_SIDES], int64_t points, uint64_t seed) {
    carom_match *match = new_match(rules);
    slime_match *state = carom_match_state(match);
    for (uint64_t point = seed; point < seed + (uint64_t)points; point++) {
        carom_match_start(match, &(carom_match_def){.players = {players[0], players[1]},
                                                    .server = (int)(point % 2),
                                                    .seed = point,
                                                    .pauses = true});
        audit check;
        audit_rally(&check, &state->court);
        finish_point(totals, &check, match, point);
    }
    carom_match_destroy(match);
}

static double within(carom_random *random, carom_vec2 range) {
    return carom_random_range(random, range.x, range.y);
}

// False if the bodies that it drew overlap.
static bool stage_squeeze(slime_court *court, squeeze_kind kind, slime_side side,
                          carom_random *random) {
    // Ranges in the squeezing side's own view.
    static const struct {
        carom_vec2 ball_x, ball_y, slime_x, slime_y;
    } stages[SQUEEZE_KINDS] = {
        [SQUEEZE_NET] = {{-0.45, -0.2}, {0.15, 0.9}, {-1.2, -0.7}, {0, 0}},
        [SQUEEZE_WALL] = {{-4.85, -4.6}, {0.15, 1.2}, {-4.3, -3.8}, {0, 0}},
        [SQUEEZE_BETWEEN] = {{-0.15, 0.15}, {0.7, 1.4}, {-1.1, -0.55}, {0, 1}},
        [SQUEEZE_FLOOR] = {{-1.3, -0.2}, {0.15, 0.6}, {-1.0, -0.55}, {0.4, 1.1}}};
    carom_motion ball = {0};
    ball.position.x = within(random, stages[kind].ball_x) * slime_facing(side);
    ball.position.y = within(random, stages[kind].ball_y);
    ball.velocity.x = carom_random_range(random, -2, 2);
    ball.velocity.y = carom_random_range(random, -2, 3);
    carom_motion motions[SLIME_BODIES] = {[SLIME_PART_BALL] = ball};
    for (slime_side each = SLIME_LEFT; each <= SLIME_RIGHT; each++) {
        motions[each].position.x = within(random, stages[kind].slime_x) * slime_facing(each);
        motions[each].position.y = within(random, stages[kind].slime_y);
    }
    return slime_court_arrange(court, 0, motions) == CAROM_OK;
}

int64_t audit_squeezes(audit_totals *totals, squeeze_kind kind, int64_t count, uint64_t seed) {
    const slime_rules rules = slime_rules_default();
    carom_match *match = new_match(&rules);
    slime_match *state = carom_match_state(match);
    slime_court *court = &state->court;
    int64_t popped = 0;
    for (uint64_t point = seed; point < seed + (uint64_t)count; point++) {
        carom_random random = {point};
        carom_match_start(match, &(carom_match_def){.pauses = true});
        while (!stage_squeeze(court, kind, (slime_side)(point % 2), &random)) {
        }
        slime_buttons held[SLIME_SIDES];
        for (int side = 0; side < SLIME_SIDES; side++) {
            const bool jumps = carom_random_below(&random, 3) == 0;
            held[side] =
                (kind == SQUEEZE_WALL ? SLIME_BACK : SLIME_FORWARD) | (jumps ? SLIME_JUMP : 0);
        }
        audit check;
        audit_rally(&check, court);
        double highest = 0;
        while (court->rally.tick < SQUEEZE_TICKS) { // play goes on after a point, too
            carom_match_step(match, held, &(carom_observer){watch, &check});
            state->pause_ticks = SQUEEZE_TICKS; // no serve may follow
            if (!court->rally.dead) {
                highest = carom_max(highest, court->motions[SLIME_PART_BALL].position.y);
            }
        }
        popped += court->rally.touches > 0 && highest > SLIME_REACH;
        finish_point(totals, &check, match, point);
    }
    carom_match_destroy(match);
    return popped;
}
