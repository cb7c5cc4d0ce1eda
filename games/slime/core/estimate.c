#include "slime/core/estimate.h"

// Where a plan takes a slime. Times are in ticks from now.
typedef struct route {
    double x, run, run_end; // it starts at x, and runs so many m a tick until run_end
    double push, push_start;
    double y, rise; // m and m/s, now
    double jump_start;
} route;

// m. Below the floor, the parabola of a jump that is over or has not begun.
static inline double height_after(double y, double rise, double ticks) {
    const double time = ticks * SLIME_TICK;
    return y + time * (rise - SLIME_GRAVITY / 2 * time);
}

static route route_of(const slime_court *court, slime_side side, const slime_plan *plan) {
    const carom_motion *slime = &court->motions[side];
    const double x = slime->position.x * slime_facing(side);
    const double strides = (int)((fabs(plan->x - x) - SLIME_ARRIVAL) / SLIME_STRIDE + 1);
    const int64_t run_end = plan->push ? plan->push_tick : plan->end_tick;
    const double push_start = carom_max((double)(run_end - court->rally.tick), 0);
    const double jump = (double)(plan->jump_tick - court->rally.tick);
    const bool jumps = (jump >= 0) & (height_after(slime->position.y, slime->velocity.y, jump) <=
                                      SLIME_GROUNDED_HEIGHT);
    return (route){.x = x,
                   .run = copysign(SLIME_STRIDE, plan->x - x),
                   .run_end = carom_min(strides, push_start),
                   .push =
                       ((plan->push == SLIME_FORWARD) - (plan->push == SLIME_BACK)) * SLIME_STRIDE,
                   .push_start = push_start,
                   .y = slime->position.y,
                   .rise = slime->velocity.y,
                   .jump_start = jump + !jumps * 4 * SLIME_HORIZON};
}

static inline double within_range(double x) {
    return carom_clamp(x, -SLIME_FARTHEST, -SLIME_NEAREST);
}

static inline carom_vec2 place_at(const route *way, double tick) {
    const double x = within_range(way->x + way->run * carom_min(tick, way->run_end));
    const double y = carom_max(height_after(way->y, way->rise, tick),
                               height_after(0, SLIME_JUMP_SPEED, tick - way->jump_start));
    return carom_v2(within_range(x + way->push * carom_max(tick - way->push_start, 0)),
                    carom_max(y, 0));
}

// m/s. Along x it is what the buttons ask for, as the hit rule has it.
static carom_vec2 velocity_at(const route *way, double tick) {
    const double run = (tick < way->run_end) * way->run + (tick >= way->push_start) * way->push;
    const double rise = tick >= way->jump_start ? SLIME_JUMP_SPEED - SLIME_GRAVITY * SLIME_TICK *
                                                                         (tick - way->jump_start)
                                                : way->rise - SLIME_GRAVITY * SLIME_TICK * tick;
    return carom_v2(run / SLIME_TICK, (place_at(way, tick).y > 0) * rise);
}

static inline carom_vec2 offset_at(const route *way, const slime_flight *flight, int tick) {
    return carom_sub(carom_v2(flight->x[tick], flight->y[tick]), place_at(way, tick));
}

// m^2. Negative if the ball is within the slime's reach.
static inline double clearance_at(const route *way, const slime_flight *flight, int tick) {
    const carom_vec2 offset = offset_at(way, flight, tick);
    return carom_dot(offset, offset) - SLIME_REACH * SLIME_REACH;
}

// The first tick of the ball's visit to the slime's reach, or 0 if it makes none by the last. It
// searches from the tick at which they are meant to meet, in the direction in which they are
// nearer.
static int touch_tick(const route *way, const slime_flight *flight, int tick, int last) {
    double clearance = clearance_at(way, flight, tick);
    const int step = clearance_at(way, flight, tick - 1) < carom_max(clearance, 0) ? -1 : 1;
    while (clearance >= 0) {
        tick += step;
        const double next = tick > 0 && tick <= last ? clearance_at(way, flight, tick) : INFINITY;
        if (next >= clearance) {
            return 0;
        }
        clearance = next;
    }
    while (step < 0 && tick > 1 && clearance_at(way, flight, tick - 1) < 0) {
        tick--;
    }
    return tick;
}

// x, reflected once in each end of a range that it has passed.
static double folded(double x, double low, double high) {
    x = carom_min(x, 2 * high - x);
    x = carom_max(x, 2 * low - x);
    return carom_min(x, 2 * high - x);
}

// Where a ball on this side comes down, and in *time after how many s.
static double landing_x(carom_vec2 ball, carom_vec2 velocity, double *time) {
    const double drop = carom_max(ball.y - SLIME_BALL_RADIUS, 0);
    *time = (velocity.y + sqrt(velocity.y * velocity.y + 2 * SLIME_BALL_GRAVITY * drop)) /
            SLIME_BALL_GRAVITY;
    // A ball that goes by way of the back wall comes as if from its image in that wall.
    const double start = velocity.x < 0 ? -2 * SLIME_BALL_LIMIT - ball.x : ball.x;
    const double speed = fabs(velocity.x);
    const double x = start + speed * *time;
    if (x > 0) {
        const double wait = -start / speed;
        const double rise = velocity.y - SLIME_BALL_GRAVITY * wait;
        const double above = ball.y + wait * (velocity.y + rise) / 2 - SLIME_NET_HEIGHT;
        if (above * speed > SLIME_NET_CLEARANCE * carom_length(carom_v2(speed, rise))) {
            return folded(x, SLIME_NET_CLEARANCE, SLIME_BALL_LIMIT);
        }
    }
    return folded(x, -SLIME_BALL_LIMIT, -SLIME_NET_CLEARANCE);
}

slime_outcome slime_estimate(const slime_court *court, slime_side side, const slime_flight *flight,
                             const slime_plan *plan) {
    const route way = route_of(court, side, plan);
    const int end = (int)(plan->end_tick - court->rally.tick);
    slime_outcome result = {.x = flight->landing_x, .from = place_at(&way, end)};
    const int last = end < flight->ticks ? end : flight->ticks;
    const int before = touch_tick(&way, flight, end - SLIME_FOLLOW_THROUGH, last) - 1;
    if (before < 0) {
        return result;
    }
    // Within a tick, they close along a straight line.
    const carom_vec2 offset = offset_at(&way, flight, before);
    const carom_vec2 step = carom_sub(offset_at(&way, flight, before + 1), offset);
    const double ahead = -carom_dot(offset, step);
    const double outside = carom_dot(offset, offset) - SLIME_REACH * SLIME_REACH;
    const double chord = sqrt(carom_max(ahead * ahead - carom_dot(step, step) * outside, 0));
    const double share = outside > 0 ? outside / (ahead + chord) : 0;
    const carom_vec2 normal = carom_scale(carom_mul_add(offset, share, step), 1 / SLIME_REACH);
    if (normal.y < 0) {
        return result;
    }
    const double tick = before + share;
    const carom_vec2 slime = velocity_at(&way, tick);
    carom_vec2 velocity = flight->velocities[before];
    velocity.y -= SLIME_BALL_GRAVITY * SLIME_TICK * share;
    velocity = slime_rebound(&court->hit.rules, velocity, slime, normal);
    const double ride = slime_ride_time(velocity, slime, normal);
    // A slime that is faster than the rebound pushes the ball along.
    const double closing = carom_dot(carom_sub(slime, velocity), normal);
    velocity = carom_mul_add(velocity, carom_max(closing, 0), normal);
    carom_vec2 ball = carom_mul_add(place_at(&way, tick), SLIME_REACH, normal);
    ball = carom_mul_add(ball, ride, carom_v2(velocity.x, velocity.y - SLIME_GRAVITY / 2 * ride));
    velocity.y -= SLIME_GRAVITY * ride;

    result.touched = true;
    result.x = landing_x(ball, velocity, &result.flight_time);
    result.flight_time += ride - (end - tick) * SLIME_TICK;
    return result;
}
