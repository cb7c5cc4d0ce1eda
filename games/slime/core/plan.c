#include "slime/core/plan.h"

#include "slime/core/estimate.h"

enum {
    FORECAST_TICKS = 25, // for which an opponent is expected to run on
    PUSH_TICKS = 3,      // a run through the ball starts this long before the contact
    BATCH = 128,         // strokes that are estimated before any of them is rehearsed
    REHEARSALS = 12      // of a batch, at most
};

#define JUMP_HEIGHT (SLIME_JUMP_SPEED * SLIME_JUMP_SPEED / (2 * SLIME_GRAVITY))

static const double widest_contact = 0.85; // sine of the angle from the top of the dome
static const double set_up_time = 1.2;     // s of holding the ball, within which it may be set up
static const double max_hold_time = 5;     // s of holding it, after which it goes over or drops
static const double set_up_x = -0.9;       // m: where an attack at the net starts
static const double net_zone_x = -1.4;     // m
static const double lob_x = 2.6, deep_x = 4.4; // m

// A stroke's value is one of these, plus a bonus that is much smaller than the gaps between them.
static const double value_return = 0, value_keeping = -20, value_miss = -40, value_juggling = -60;
static const double value_set_up =
    0.05; // like a placed return that the opponent misses by this many s
static const double value_at_net = 0.15;

// The ticks from now at which the slime could get to the ball.
typedef struct intercepts {
    int ticks[SLIME_HORIZON]; // the low ones, which need no jump, come first
    int count, low_count;
} intercepts;

// A player's search for its best stroke.
typedef struct search {
    const slime_court *court;
    carom_world *scratch;
    slime_side side;
    const slime_strategy *strategy;
    double held; // s
    slime_flight flight;
    intercepts meetings;
    slime_plan best;
    double best_value;
} search;

static int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static double own_x(const slime_court *court, slime_side side, int body) {
    return court->motions[body].position.x * slime_facing(side);
}

slime_buttons slime_run_towards(const slime_court *court, slime_side side, double x) {
    const double ahead = x - own_x(court, side, (int)side);
    if (fabs(ahead) <= SLIME_ARRIVAL) {
        return 0;
    }
    return ahead > 0 ? SLIME_FORWARD : SLIME_BACK;
}

slime_buttons slime_plan_buttons(const slime_plan *plan, const slime_court *court,
                                 slime_side side) {
    const int64_t tick = court->rally.tick;
    const slime_buttons run = plan->push && tick >= plan->push_tick
                                  ? plan->push
                                  : slime_run_towards(court, side, plan->x);
    return tick == plan->jump_tick ? run | SLIME_JUMP : run;
}

static void follow_flight(const slime_court *court, carom_world *scratch, slime_side side,
                          slime_flight *flight) {
    slime_court copy = slime_court_copy(court, scratch);
    slime_court_remove_slime(&copy, SLIME_LEFT);
    slime_court_remove_slime(&copy, SLIME_RIGHT);
    const carom_motion *ball = &copy.motions[SLIME_PART_BALL];
    const double facing = slime_facing(side);
    for (int tick = 0;; tick++) {
        flight->x[tick] = ball->position.x * facing;
        flight->y[tick] = ball->position.y;
        flight->velocities[tick] = carom_v2(ball->velocity.x * facing, ball->velocity.y);
        if (tick == SLIME_HORIZON || copy.rally.dead) {
            flight->ticks = tick;
            break;
        }
        slime_court_tick(&copy, (slime_buttons[SLIME_SIDES]){0}, NULL);
    }
    slime_court_land(&copy);
    flight->landing_x = copy.rally.dead_x * facing;
}

// For a slime that is now at x.
static void find_intercepts(const slime_flight *flight, double x, intercepts *found) {
    found->count = found->low_count = 0;
    for (int tick = 1; tick <= flight->ticks; tick++) {
        if (flight->x[tick] < 0 && flight->y[tick] < JUMP_HEIGHT + SLIME_REACH &&
            fabs(flight->x[tick] - x) < tick * SLIME_STRIDE + SLIME_REACH) {
            found->ticks[found->count++] = tick;
            if (flight->y[tick] <= SLIME_REACH) {
                found->ticks[found->count - 1] = found->ticks[found->low_count];
                found->ticks[found->low_count++] = tick;
            }
        }
    }
}

double slime_plan_forecast(const slime_court *court, carom_world *scratch, slime_side side) {
    slime_court copy = slime_court_copy(court, scratch);
    slime_court_remove_slime(&copy, side);
    slime_court_advance_to(&copy, court->rally.tick + FORECAST_TICKS);
    slime_court_land(&copy);
    return copy.rally.dead_x * slime_facing(side);
}

// How many ticks a jump takes to rise to a height in m.
static int64_t ticks_to_rise(double height) {
    const double rest = sqrt(2 * carom_max(JUMP_HEIGHT - height, 0) / SLIME_GRAVITY);
    return (int64_t)((SLIME_JUMP_SPEED / SLIME_GRAVITY - rest) / SLIME_TICK) + 1;
}

// A stroke that should meet the ball. Rehearsing it shows where the ball goes.
static slime_plan random_plan(const search *s, carom_random *random) {
    const intercepts *meetings = &s->meetings;
    const bool may_jump = carom_random_range(random, 0, 1) < s->strategy->jump_share;
    const int choices =
        may_jump || meetings->low_count == 0 ? meetings->count : meetings->low_count;
    const int wait = meetings->ticks[carom_random_below(random, choices)];
    const int64_t tick = s->court->rally.tick + wait;
    const double sine = carom_random_range(random, -widest_contact / 2, widest_contact);
    const double height = s->flight.y[wait] - SLIME_REACH * sqrt(1 - sine * sine);
    const int push = carom_random_below(random, 3) - 1;
    return (slime_plan){.x = s->flight.x[wait] - SLIME_REACH * sine -
                             push * PUSH_TICKS * SLIME_STRIDE,
                        .jump_tick = may_jump && height > 0 ? tick - ticks_to_rise(height) : -1,
                        .push_tick = tick - PUSH_TICKS,
                        .push = (slime_buttons[]){SLIME_BACK, 0, SLIME_FORWARD}[push + 1],
                        .end_tick = tick + SLIME_FOLLOW_THROUGH};
}

// The first tick at which the plan could ask for other buttons than it does now.
static int64_t next_change(const slime_plan *plan, const slime_court *court, slime_side side,
                           slime_buttons buttons) {
    const int64_t tick = court->rally.tick;
    int64_t next = plan->end_tick;
    if (plan->jump_tick >= tick) {
        next = earlier(next, plan->jump_tick + (plan->jump_tick == tick));
    }
    if (plan->push && tick >= plan->push_tick) {
        return next;
    }
    if (plan->push) {
        next = earlier(next, plan->push_tick);
    }
    if (buttons & (SLIME_FORWARD | SLIME_BACK)) {
        const double distance = fabs(plan->x - own_x(court, side, (int)side));
        next = earlier(next, tick + 1 + (int64_t)((distance - SLIME_ARRIVAL) / SLIME_STRIDE));
    }
    return next;
}

static slime_outcome rehearse(const slime_court *court, carom_world *scratch, slime_side side,
                              const slime_plan *plan) {
    slime_court copy = slime_court_copy(court, scratch);
    slime_court_remove_slime(&copy, slime_other(side));
    while (copy.rally.tick < plan->end_tick && !copy.rally.dead) {
        slime_buttons buttons[SLIME_SIDES] = {0};
        buttons[side] = slime_plan_buttons(plan, &copy, side);
        const int64_t next = next_change(plan, &copy, side, buttons[side]);
        slime_court_press(&copy, buttons, next);
        slime_court_advance_to(&copy, next);
    }
    slime_court_land(&copy);
    return (slime_outcome){.touched = copy.rally.touches > court->rally.touches,
                           .x = copy.rally.dead_x * slime_facing(side),
                           .flight_time =
                               copy.rally.dead_time - (double)plan->end_tick * SLIME_TICK,
                           .from = {own_x(&copy, side, (int)side), copy.motions[side].position.y}};
}

// s that a slime at x would have to spare, running to where the ball comes down.
static double time_to_spare(const slime_outcome *result, double x) {
    return result->flight_time - fabs(result->x - x) / SLIME_RUN_SPEED;
}

static double bonus_for_return(const search *s, const slime_plan *plan,
                               const slime_outcome *result) {
    switch (s->strategy->aim) {
    case SLIME_AIM_LOB:
        return time_to_spare(result, lob_x);
    case SLIME_AIM_DEEP:
        return -fabs(result->x - deep_x);
    case SLIME_AIM_FAST:
        return -(double)(plan->end_tick - s->court->rally.tick) * SLIME_TICK - result->flight_time;
    case SLIME_AIM_PLACED:
        break;
    }
    const bool at_net = result->from.y > 0 && result->from.x > net_zone_x;
    const double opponent_x = own_x(s->court, s->side, (int)slime_other(s->side));
    return (at_net ? value_at_net : 0) - time_to_spare(result, opponent_x);
}

static double value_of(const search *s, const slime_plan *plan, const slime_outcome *result) {
    if (result->x > 0) {
        return value_return + bonus_for_return(s, plan, result);
    }
    if (!result->touched) {
        return value_miss - fabs(result->x - result->from.x);
    }
    if (s->held > max_hold_time) {
        return value_juggling;
    }
    const double spare = time_to_spare(result, result->from.x);
    if (s->strategy->aim == SLIME_AIM_PLACED && s->held < set_up_time && spare > 0.5) {
        return value_set_up - fabs(result->x - set_up_x) / SLIME_RUN_SPEED;
    }
    return value_keeping + spare;
}

static void try_plan(search *s, slime_plan plan) {
    const slime_outcome result = rehearse(s->court, s->scratch, s->side, &plan);
    const double value = value_of(s, &plan, &result);
    if (value > s->best_value) {
        s->best_value = value;
        s->best = plan;
    }
}

// Estimates some strokes, and rehearses them from the most promising down.
static void try_batch(search *s, int count, carom_random *random) {
    slime_plan plans[BATCH];
    double values[BATCH];
    for (int i = 0; i < count; i++) {
        plans[i] = random_plan(s, random);
        const slime_outcome result = slime_estimate(s->court, s->side, &s->flight, &plans[i]);
        values[i] = value_of(s, &plans[i], &result);
    }
    for (int rehearsal = 0; rehearsal < REHEARSALS; rehearsal++) {
        int next = -1;
        double promise = s->best_value;
        for (int i = 0; i < count; i++) {
            next = values[i] > promise ? i : next;
            promise = carom_max(values[i], promise);
        }
        if (next < 0) {
            return;
        }
        try_plan(s, plans[next]);
        values[next] = -INFINITY;
    }
}

static void try_plans(search *s, carom_random *random) {
    const int tries = s->strategy->tries;
    try_plan(s, s->best);
    if (s->strategy->estimates) {
        for (int left = tries; left > 0; left -= BATCH) {
            try_batch(s, left < BATCH ? left : BATCH, random);
        }
        return;
    }
    for (int i = 0; i < tries; i++) {
        try_plan(s, random_plan(s, random));
    }
}

bool slime_plan_choose(const slime_court *court, carom_world *scratch, slime_side side,
                       const slime_strategy *strategy, double held, carom_random *random,
                       slime_plan *plan) {
    search s = {court, scratch, side, strategy, held, .best_value = -INFINITY};
    follow_flight(court, scratch, side, &s.flight);
    const double landing_x = s.flight.landing_x;
    if (landing_x >= 0) {
        return false;
    }
    // With nothing better, it chases the ball, or stands clear of one that it has held too long.
    const double clear_x = landing_x < -SLIME_HALF_COURT / 2 ? 0 : -SLIME_HALF_COURT;
    s.best = (slime_plan){.x = held > max_hold_time ? clear_x : landing_x,
                          .jump_tick = -1,
                          .end_tick = court->rally.tick + s.flight.ticks};
    find_intercepts(&s.flight, own_x(court, side, (int)side), &s.meetings);
    if (s.meetings.count > 0) {
        try_plans(&s, random);
    }
    *plan = s.best;
    return true;
}
