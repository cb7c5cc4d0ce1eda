#include "course/course.h"

#include "motion/cloth.h"

// Starts each leg where the one before it ends, to the last bit.
static inline void join_legs(course *c, leg slide, double2 velocity, double2 acceleration,
                             double rests) {
    const leg roll = {leg_from(&slide, slide.end).position, velocity, acceleration, slide.end,
                      rests};
    c->legs[LEG_SLIDE] = slide;
    c->legs[LEG_ROLL] = roll;
    c->legs[LEG_REST] = resting_leg(leg_from(&roll, rests).position, rests, INFINITY);
}

// The roll's velocity is known before the slide is planned, so the two are planned side by side.
void carom_plan_course(const carom_world_def *def, const cloth_motion *start, double time,
                       course *c) {
    const double2 decelerations = cloth_decelerations(def);
    const double2 slip = start->slip;
    double2 velocity = start->velocity - slip * (1 / SLIP_RATIO);
    const double2 squares = sums(slip * slip, velocity * velocity);
    const double2 speeds = sqrt2(squares);
    double2 scales = speeds * (-decelerations / squares);
    double2 durations = speeds * ((double2){1 / SLIP_RATIO, 1} / decelerations);
    const mask2 lasts = squares > STANDSTILL * STANDSTILL;
    if (RARELY(!in_both(lasts))) {
        scales = select2(lasts, scales, both(0));
        durations = select2(lasts, durations, both(0));
        velocity = lasts[1] ? velocity : both(0);
    }
    const double rolls = time + durations[0];
    join_legs(c, (leg){start->position, start->velocity, slip * scales[0], time, rolls}, velocity,
              velocity * scales[1], rolls + durations[1]);
    c->z_spin_rate = -copysign(def->spin_decay, start->z_spin);
    c->z_spin_stop = time + fabs(start->z_spin) / def->spin_decay;
}

void carom_start_course(const carom_world *world, const body *ball) {
    const int32_t index = index_of(world, ball);
    const double2 place = lanes_of(ball->path.motion.position);
    world->at.courses[index] =
        (course){.legs[LEG_REST] = resting_leg(place, 0, INFINITY), .stamp = ball->stamp - 1};
    prefilter_allow_for(world->at.prefilter, ball->hull.radius);
    prefilter_set_rest(world->at.prefilter, index, place);
}

void carom_extend_path(const carom_world_def *def, body *ball, course *c) {
    const carom_path *path = &ball->path;
    const carom_phase phase = ball->phase;
    const bool slides = phase == CAROM_PHASE_SLIDING;
    const bool is_still = phase == CAROM_PHASE_RESTING || phase == CAROM_PHASE_SPINNING;
    const cloth_motion start = {lanes_of(path->motion.position), lanes_of(path->motion.velocity),
                                slides ? lanes_of(slip_on_cloth(ball)) : both(0),
                                path->motion.spin.z};
    if (RARELY(!(slides || is_still || phase == CAROM_PHASE_ROLLING) ||
               ball->ball.support.wall != NONE)) {
        const leg never = resting_leg(start.position, INFINITY, INFINITY);
        *c = (course){.legs = {{start.position, start.velocity, lanes_of(path->acceleration),
                                path->start, INFINITY},
                               never,
                               never},
                      .stamp = ball->stamp};
        return;
    }
    carom_plan_course(def, &start, path->start, c);
    c->stamp = ball->stamp;
    // The game may have read the path, so where the two have rounded differently, that stands.
    leg slide = c->legs[LEG_SLIDE];
    leg roll = c->legs[LEG_ROLL];
    if (slides) {
        slide.acceleration = lanes_of(path->acceleration);
        slide.end = ball->phase_end;
        roll.end = slide.end + (roll.end - roll.start);
    } else if (is_still) {
        c->z_spin_stop = phase == CAROM_PHASE_SPINNING ? ball->phase_end : path->start;
    } else {
        roll.acceleration = lanes_of(path->acceleration);
        roll.end = ball->phase_end;
    }
    join_legs(c, slide, roll.velocity, roll.acceleration, roll.end);
}

// The spin about x and y that makes a ball's lowest point move at a velocity past its centre.
static inline carom_vec3 spin_for(double2 velocity, double turn, double z) {
    return carom_v3(velocity[1] * turn + 0, 0 - velocity[0] * turn, z);
}

void carom_move_on(carom_world *world, int32_t index) {
    static const carom_phase phases[] = {CAROM_PHASE_SLIDING, CAROM_PHASE_ROLLING,
                                         CAROM_PHASE_SPINNING, CAROM_PHASE_RESTING};
    body *ball = &world->at.bodies[index];
    const course *c = &world->at.courses[index];
    const double spin_stop = carom_max(c->z_spin_stop, c->legs[LEG_REST].start);
    const double starts[] = {c->legs[LEG_SLIDE].start, c->legs[LEG_ROLL].start,
                             c->legs[LEG_REST].start, spin_stop, INFINITY};
    int stage = 0;
    for (int next = 1; next < 4; next++) {
        stage += (starts[next] <= world->time) & (starts[next] < ball->path_end);
    }
    const leg *l = &c->legs[stage < LEG_REST ? stage : LEG_REST];
    const double start = starts[stage];
    const double2 slip_rate = l->acceleration * (stage == LEG_SLIDE ? SLIP_RATIO : 0);
    const double turn = 1 / ball->hull.radius;
    carom_path *path = &ball->path;
    path->start = start;
    path->z_spin_stop = carom_max(c->z_spin_stop, start);
    store_lanes(&path->motion.position, l->position);
    store_lanes(&path->motion.velocity, l->velocity);
    store_lanes(&path->acceleration, l->acceleration);
    path->motion.spin = spin_for(slip_rate * (start - starts[LEG_ROLL]) - l->velocity, turn,
                                 c->z_spin_rate * (start - path->z_spin_stop) + 0);
    path->spin_rate = spin_for(slip_rate - l->acceleration, turn, c->z_spin_rate);
    ball->phase = phases[stage];
    ball->phase_end = starts[stage + 1];
    ball->moving = path_moves(path);
    ball->ball.cloth_presses *= stage == LEG_SLIDE;
    world->at.prefilter->under_way &= ~((uint32_t)(ball->phase == CAROM_PHASE_RESTING) << index);
}

static inline double end_of_courses(const carom_world *world) {
    double end = world->time;
    for (uint32_t left = world->at.prefilter->under_way; left != 0; left &= left - 1) {
        const course *c = &world->at.courses[lowest_bit(left)];
        if (is_on_cloth(c)) {
            end = carom_max(end, carom_max(c->legs[LEG_REST].start, c->z_spin_stop));
        }
    }
    return end;
}

void carom_catch_up_to(carom_world *world, double time) {
    world->time = time < INFINITY ? time : end_of_courses(world);
    for (uint32_t left = world->at.prefilter->under_way; left != 0; left &= left - 1) {
        catch_up(world, lowest_bit(left));
    }
}

NEVER_INLINE bool carom_step_to_next_leg(carom_world *world, double limit) {
    int32_t first = NONE;
    double time = INFINITY;
    for (uint32_t left = world->at.prefilter->under_way; left != 0; left &= left - 1) {
        const body *ball = &world->at.bodies[lowest_bit(left)];
        if (ball->phase_end == -INFINITY) {
            carom_move_on(world, lowest_bit(left)); // to the leg that it was on before a search
        }
        if (ball->phase_end < time && has_next_leg(ball)) {
            time = ball->phase_end;
            first = lowest_bit(left);
        }
    }
    if (first == NONE || time > limit) {
        return false;
    }
    world->time = carom_max(time, world->time);
    world->stepped = ball_bit(first);
    carom_move_on(world, first);
    return true;
}
