#include "slime/core/court.h"

#include <carom/tick.h>

#include <assert.h>

enum { FIXTURES = 4, EVENT_CAPACITY = 4 };
enum { TICKS_PER_SECOND = 50, WARNING_TICKS = 4 * TICKS_PER_SECOND };

static const double wall_height = 1000; // m: far above any ball
// The floor's bounce is only seen after the point is over.
static const double floor_restitution = 0.6, floor_friction = 0.4;

slime_rules slime_rules_default(void) {
    return (slime_rules){.scoring = SLIME_FIRST_TO_SEVEN,
                         .reflection = SLIME_REFLECTION_CLASSIC,
                         .bounce = 1,
                         .carry = 1};
}

static carom_status check_rules(const slime_rules *rules) {
    if ((unsigned)rules->scoring > SLIME_TUG_OF_WAR) {
        return carom_refuse(CAROM_ERROR_VALUE, "scoring: not a kind of scoring");
    }
    if ((unsigned)rules->reflection > SLIME_REFLECTION_MIRROR) {
        return carom_refuse(CAROM_ERROR_VALUE, "reflection: not a kind of reflection");
    }
    if (!(rules->bounce >= SLIME_MIN_BOUNCE && rules->bounce <= SLIME_MAX_BOUNCE)) {
        return carom_refuse(CAROM_ERROR_VALUE, "bounce: must be from 0.5 to 1.5");
    }
    if (!(rules->carry >= 0 && rules->carry <= SLIME_MAX_CARRY)) {
        return carom_refuse(CAROM_ERROR_VALUE, "carry: must be from 0 to 2");
    }
    return CAROM_OK;
}

static carom_status add_fixtures(carom_world *world) {
    const double edge = SLIME_BALL_LIMIT + SLIME_BALL_RADIUS;
    const struct {
        slime_part part;
        carom_vec2 from, to;
        double radius, restitution, friction;
    } fixtures[FIXTURES] = {
        {SLIME_PART_FLOOR, {-edge, 0}, {edge, 0}, 0, floor_restitution, floor_friction},
        {SLIME_PART_NET,
         {0, 0},
         {0, SLIME_NET_HEIGHT},
         SLIME_NET_CLEARANCE - SLIME_BALL_RADIUS,
         1,
         0},
        {SLIME_PART_WALL, {-edge, 0}, {-edge, wall_height}, 0, 1, 0},
        {SLIME_PART_WALL, {edge, 0}, {edge, wall_height}, 0, 1, 0},
    };
    carom_status status = CAROM_OK;
    for (int i = 0; i < FIXTURES && status == CAROM_OK; i++) {
        carom_wall_def wall = carom_wall_default();
        wall.outline = carom_segment(fixtures[i].from, fixtures[i].to);
        wall.outline.radius = fixtures[i].radius;
        wall.material.restitution = fixtures[i].restitution;
        wall.material.friction = fixtures[i].friction;
        wall.tag = (int32_t)fixtures[i].part;
        status = carom_wall_add(world, &wall, NULL);
    }
    return status;
}

static carom_status build_world(slime_court *court) {
    carom_world_def def = carom_world_default();
    def.max_bodies = SLIME_BODIES;
    def.max_fixtures = FIXTURES;
    def.max_events = EVENT_CAPACITY;
    def.gravity = carom_v2(0, -SLIME_BALL_GRAVITY);
    def.min_separation = SLIME_MIN_SEPARATION;
    def.impact_hook = slime_hit;
    def.impact_context = &court->hit;
    const carom_status status = carom_world_create(&def, &court->world);
    return status == CAROM_OK ? add_fixtures(court->world) : status;
}

carom_status slime_court_create(slime_court *court, const slime_rules *rules) {
    court->hit.rules = *rules;
    carom_status status = check_rules(rules);
    if (status == CAROM_OK) {
        status = build_world(court);
    }
    if (status == CAROM_OK) {
        slime_court_serve(court, SLIME_LEFT, 0);
    }
    return status;
}

slime_court slime_court_copy(const slime_court *court, carom_world *scratch) {
    carom_world_copy(scratch, court->world);
    slime_court copy = *court;
    copy.world = scratch;
    copy.rally.cuts_to_serve = false;
    return copy;
}

uint64_t slime_court_hash(const slime_court *court) {
    const slime_rally *rally = &court->rally;
    const slime_hit_context *hit = &court->hit;
    const uint64_t hash = CAROM_HASH_INTEGERS(
        0, rally->tick, rally->touches, rally->possessor, rally->possession_tick, rally->exchanges,
        rally->dead, rally->stalled, rally->cuts_to_serve, hit->rules.scoring,
        hit->rules.reflection, hit->stalled);
    return CAROM_HASH_REALS(hash, rally->dead_time, rally->dead_x, hit->rules.bounce,
                            hit->rules.carry, hit->run[SLIME_LEFT], hit->run[SLIME_RIGHT]);
}

static carom_status add_slime(slime_court *court, slime_side side, carom_motion motion) {
    carom_driven_def slime = carom_driven_default();
    slime.position = motion.position;
    slime.shape = CAROM_SHAPE_DOME;
    slime.radius = SLIME_RADIUS;
    slime.bounds = slime_range(side);
    slime.gravity_scale = SLIME_GRAVITY / SLIME_BALL_GRAVITY;
    slime.tag = (int32_t)side;
    court->motions[side] = motion;
    const carom_status status = carom_driven_add(court->world, &slime, &court->bodies[side]);
    if (status == CAROM_OK && (motion.velocity.x != 0 || motion.velocity.y != 0)) {
        carom_driven_set_speed(court->world, court->bodies[side], CAROM_AXIS_X, motion.velocity.x);
        carom_driven_set_speed(court->world, court->bodies[side], CAROM_AXIS_Y, motion.velocity.y);
    }
    return status;
}

static carom_status add_ball(slime_court *court, carom_motion motion) {
    carom_ball_def ball = carom_ball_default();
    ball.motion = motion;
    ball.radius = SLIME_BALL_RADIUS;
    ball.tag = SLIME_PART_BALL;
    court->motions[SLIME_PART_BALL] = motion;
    return carom_ball_add(court->world, &ball, &court->bodies[SLIME_PART_BALL]);
}

carom_status slime_court_arrange(slime_court *court, double time,
                                 const carom_motion motions[SLIME_BODIES]) {
    carom_world_restart(court->world);
    const int64_t tick = (int64_t)(time / SLIME_TICK);
    court->rally = (slime_rally){.tick = tick,
                                 .possessor = slime_side_at(motions[SLIME_PART_BALL].position.x),
                                 .possession_tick = tick};
    carom_status status = carom_world_advance_to(court->world, time);
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT && status == CAROM_OK; side++) {
        status = add_slime(court, side, motions[side]);
    }
    return status == CAROM_OK ? add_ball(court, motions[SLIME_PART_BALL]) : status;
}

void slime_court_serve(slime_court *court, slime_side server, double offset) {
    const carom_motion motions[SLIME_BODIES] = {
        {.position = {-SLIME_START, 0}},
        {.position = {SLIME_START, 0}},
        {.position = {(offset - SLIME_START) * slime_facing(server), SLIME_SERVE_HEIGHT}}};
    const carom_status status = slime_court_arrange(court, 0, motions);
    assert(status == CAROM_OK);
    (void)status;
}

void slime_court_remove_slime(slime_court *court, slime_side side) {
    carom_body_remove(court->world, court->bodies[side]);
}

static bool is_stalled(const slime_court *court, slime_side side) {
    carom_body_info slime;
    return carom_body_describe(court->world, court->bodies[side], &slime) == CAROM_OK &&
           slime.phase == CAROM_PHASE_STALLED;
}

// Two slimes could pin the ball on top of the net for ever, so they slip off it.
static void slip_off_ball(const slime_court *court, carom_vec2 velocities[SLIME_SIDES]) {
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        if (court->motions[side].position.y > court->motions[SLIME_PART_BALL].position.y &&
            is_stalled(court, side)) {
            velocities[side].x = -slime_facing(side) * SLIME_RUN_SPEED;
        }
    }
}

// The velocities in m/s that the buttons ask for. They are a coin toss to the processor, so this
// does not branch on them.
static inline void read_buttons(const slime_court *court, const slime_buttons buttons[SLIME_SIDES],
                                carom_vec2 velocities[SLIME_SIDES]) {
    static const double runs[SLIME_SIDES][(SLIME_FORWARD | SLIME_BACK) + 1] = {
        {[SLIME_FORWARD] = SLIME_RUN_SPEED, [SLIME_BACK] = -SLIME_RUN_SPEED},
        {[SLIME_FORWARD] = -SLIME_RUN_SPEED, [SLIME_BACK] = SLIME_RUN_SPEED}};
    static const double rises[] = {CAROM_KEEP_SPEED, SLIME_JUMP_SPEED};
    for (int side = 0; side < SLIME_SIDES; side++) {
        const bool grounded = court->motions[side].position.y <= SLIME_GROUNDED_HEIGHT;
        velocities[side] = carom_v2(runs[side][buttons[side] & (SLIME_FORWARD | SLIME_BACK)],
                                    rises[grounded & ((buttons[side] & SLIME_JUMP) != 0)]);
    }
    if (fabs(court->motions[SLIME_PART_BALL].position.x) < SLIME_NET_CLEARANCE) {
        slip_off_ball(court, velocities);
    }
}

static inline void tell_hit_rule(slime_hit_context *hit, const slime_rally *rally,
                                 const carom_vec2 velocities[SLIME_SIDES]) {
    hit->stalled = rally->stalled;
    hit->run[SLIME_LEFT] = velocities[SLIME_LEFT].x;
    hit->run[SLIME_RIGHT] = velocities[SLIME_RIGHT].x;
}

static carom_events follow_rally(slime_court *court) {
    const carom_events events = carom_world_events(court->world);
    slime_rally *rally = &court->rally;
    for (int32_t i = 0; i < events.count && !rally->dead; i++) {
        const carom_event *event = &events.items[i];
        if (event->kind == CAROM_EVENT_BODY) {
            rally->touches++;
            if (rally->possessor != (slime_side)event->other_tag) {
                rally->possessor = (slime_side)event->other_tag;
                rally->possession_tick = rally->tick;
                rally->exchanges++;
            }
        } else if (event->other_tag == SLIME_PART_FLOOR) {
            rally->dead = true;
            rally->dead_time = event->time;
            rally->dead_x = event->point.x;
        }
    }
    return events;
}

static void advance_world(slime_court *court, double time, const carom_observer *observer) {
    while (carom_world_step(court->world, time)) {
        carom_notify(observer, follow_rally(court));
        if (court->rally.dead && court->rally.cuts_to_serve && !observer) {
            return;
        }
    }
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_body_motion(court->world, court->bodies[body], &court->motions[body]);
    }
}

void slime_court_press(slime_court *court, const slime_buttons buttons[SLIME_SIDES], int64_t tick) {
    carom_vec2 velocities[SLIME_SIDES];
    read_buttons(court, buttons, velocities);
    tell_hit_rule(carom_world_definition(court->world)->impact_context, &court->rally, velocities);
    carom_world_drive(court->world, velocities, (double)tick * SLIME_TICK);
}

static int64_t possession_ticks_left(const slime_rally *rally) {
    return rally->possession_tick + SLIME_POSSESSION_TICKS - rally->tick;
}

int slime_rally_warning(const slime_rally *rally) {
    const int64_t left = possession_ticks_left(rally);
    const bool due = !rally->dead && left > 0 && left <= WARNING_TICKS;
    return due ? (int)((left - 1) / TICKS_PER_SECOND) + 1 : 0;
}

// Only the other slime's touch restarts the clock, so a ball that crosses the net and comes back
// buys no time.
static void call_stalling(slime_court *court) {
    slime_rally *rally = &court->rally;
    const double x = court->motions[SLIME_PART_BALL].position.x;
    if (possession_ticks_left(rally) <= 0 && !rally->dead && slime_side_at(x) == rally->possessor) {
        rally->dead = rally->stalled = true;
        rally->dead_time = (double)rally->tick * SLIME_TICK;
        rally->dead_x = x;
    }
}

void slime_court_advance_to(slime_court *court, int64_t tick) {
    court->rally.tick = tick;
    advance_world(court, (double)tick * SLIME_TICK, NULL);
    call_stalling(court);
}

// An observer must see the slimes' new paths, so they are driven even in a tick that is then
// skipped. That may end a stall, which without an observer would have ruled the skip out.
static void play_tick(slime_court *court, const carom_vec2 velocities[SLIME_SIDES], double time,
                      const carom_observer *observer) {
    const bool may_skip =
        observer && !is_stalled(court, SLIME_LEFT) && !is_stalled(court, SLIME_RIGHT);
    carom_world_drive(court->world, velocities, time);
    carom_notify(observer, (carom_events){0});
    if (!may_skip || !carom_world_skip_tick(court->world, velocities, time, court->motions)) {
        advance_world(court, time, observer);
    }
}

void slime_court_tick(slime_court *court, const slime_buttons buttons[SLIME_SIDES],
                      const carom_observer *observer) {
    // The bodies were added in the order of their parts, and so have those indices.
    carom_vec2 velocities[SLIME_SIDES];
    read_buttons(court, buttons, velocities);
    tell_hit_rule(&court->hit, &court->rally, velocities);
    const double time = (double)++court->rally.tick * SLIME_TICK;
    if (observer || !carom_world_skip_tick(court->world, velocities, time, court->motions)) {
        play_tick(court, velocities, time, observer);
    }
    call_stalling(court);
}

static void stop_within(double *position, double *speed, double low, double high) {
    if (*position < low || *position > high) {
        *position = carom_clamp(*position, low, high);
        *speed = 0;
    }
}

carom_motion slime_motion_on(slime_part body, const carom_path *path, double time) {
    carom_motion motion = carom_path_at(path, time);
    if (body != SLIME_PART_BALL) {
        const carom_box range = slime_range((slime_side)body);
        stop_within(&motion.position.x, &motion.velocity.x, range.min.x, range.max.x);
        stop_within(&motion.position.y, &motion.velocity.y, range.min.y, range.max.y);
    }
    return motion;
}

void slime_court_land(slime_court *court) {
    slime_court_remove_slime(court, SLIME_LEFT);
    slime_court_remove_slime(court, SLIME_RIGHT);
    while (!court->rally.dead && carom_world_step(court->world, INFINITY)) {
        follow_rally(court);
    }
}
