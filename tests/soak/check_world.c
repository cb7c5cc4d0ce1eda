// Plays a random world event by event, steering its driven bodies at random.
#include "soak.h"
#include "support/hash.h"

#include <carom/pile.h>

enum { MAX_BODIES = 16, MAX_WALLS = 16, TICKS = 40 };
static const double tick = 0.1; // s

typedef struct scene {
    carom_world *world;
    carom_body_info bodies[MAX_BODIES];
    carom_path paths[MAX_BODIES];
    bool piled[MAX_BODIES];
    carom_outline walls[MAX_WALLS];
    int body_count, wall_count;
    double driven_time; // s, when a driven body was last at work on a pile
} scene;

static void read_bodies(scene *s) {
    s->body_count = 0;
    carom_body_info info;
    for (int32_t cursor = 0; carom_world_next_body(s->world, &cursor, &info);) {
        if (info.phase != CAROM_PHASE_CAPTURED) {
            carom_body_path(s->world, info.id, &s->paths[s->body_count]);
            s->piled[s->body_count] = carom_ball_is_piled(s->world, info.id);
            s->bodies[s->body_count++] = info;
        }
    }
}

// Worked out here, and not by the engine, so that the two can disagree.
static double body_distance(const carom_body_info *body, carom_vec2 offset) {
    if (body->shape == CAROM_SHAPE_DOME && offset.y < 0) {
        return carom_length(carom_v2(carom_max(fabs(offset.x) - body->radius, 0), offset.y));
    }
    const double span = carom_dot(body->half_span, body->half_span);
    const double along =
        span > 0 ? carom_clamp(carom_dot(offset, body->half_span) / span, -1, 1) : 0;
    return carom_length(carom_mul_add(offset, -along, body->half_span)) - body->radius;
}

// m that a ball may overlap a body, or with itself for the other, a wall.
static double allowed_overlap(const scene *s, int ball, int other) {
    const double radius = s->bodies[ball].radius;
    const double smaller =
        s->bodies[other].driven ? radius : carom_min(radius, s->bodies[other].radius);
    const bool is_pile = s->piled[ball] && (s->piled[other] || s->bodies[other].driven);
    return is_pile ? smaller / 100 : SOAK_OVERLAP;
}

static const char *check_places(const scene *s, double time) {
    carom_vec2 places[MAX_BODIES];
    for (int i = 0; i < s->body_count; i++) {
        places[i] = carom_path_at(&s->paths[i], time).position;
        if (!(carom_max(fabs(places[i].x), fabs(places[i].y)) <= SOAK_ROOM + SOAK_OVERLAP)) {
            return "a body has escaped";
        }
    }
    for (int i = 0; i < s->body_count; i++) {
        const double radius = s->bodies[i].radius;
        for (int j = 0; !s->bodies[i].driven && j < s->body_count; j++) {
            if (j != i && body_distance(&s->bodies[j], carom_sub(places[i], places[j])) <
                              radius - allowed_overlap(s, i, j)) {
                return "a ball overlaps a body";
            }
        }
        const bool moves = s->bodies[i].phase != CAROM_PHASE_RESTING;
        for (int w = 0; moves && !s->bodies[i].driven && w < s->wall_count; w++) {
            carom_vec2 normal;
            if (carom_outline_distance(&s->walls[w], places[i], &normal) <
                radius - allowed_overlap(s, i, i)) {
                return "a ball overlaps a wall";
            }
        }
    }
    return NULL;
}

static double energy_of(const scene *s) {
    const carom_vec2 gravity = carom_world_definition(s->world)->gravity;
    const double deepest = 2 * SOAK_ROOM * carom_length(gravity);
    double energy = 0;
    for (const carom_body_info *b = s->bodies; b < s->bodies + s->body_count; b++) {
        if (!b->driven) {
            energy += b->mass * (soak_kinetic_energy(&b->motion, b->radius) + deepest -
                                 carom_dot(gravity, b->motion.position));
        }
    }
    return energy;
}

static bool is_near_a_ball(const scene *s, const carom_body_info *driven, double margin) {
    for (const carom_body_info *b = s->bodies; b < s->bodies + s->body_count; b++) {
        const carom_vec2 offset = carom_sub(b->motion.position, driven->motion.position);
        if (!b->driven && body_distance(driven, offset) < 1.01 * b->radius + margin) {
            return true;
        }
    }
    return false;
}

static bool is_moving_driven(const carom_body_info *b) {
    return b->driven && (b->phase == CAROM_PHASE_STALLED || carom_length(b->motion.velocity) > 0);
}

// A pile's step allows for a driven body that will arrive before it ends, and is worked on all
// along.
static bool is_pile_driven(const scene *s) {
    bool has_pile = false;
    bool is_driven = false;
    for (int i = 0; i < s->body_count; i++) {
        const carom_body_info *b = &s->bodies[i];
        const bool moves = is_moving_driven(b) || carom_length(s->paths[i].acceleration) > 0;
        has_pile |= s->piled[i];
        is_driven |=
            b->driven && moves && is_near_a_ball(s, b, (carom_length(b->motion.velocity) + 1) / 60);
    }
    return has_pile && is_driven;
}

// A driven body may stop before the end of the step that it has worked on.
static bool is_in_driven_step(scene *s) {
    if (is_pile_driven(s)) {
        s->driven_time = carom_world_time(s->world);
        return true;
    }
    bool is_driven = false;
    for (int i = 0; i < s->body_count; i++) {
        is_driven |= s->piled[i] && s->bodies[i].phase != CAROM_PHASE_RESTING &&
                     s->paths[i].start <= s->driven_time;
    }
    return is_driven;
}

// J that the last step may have added: a driven body's work, or under gravity the hop of a ball
// that is all but still.
static double allowance(const scene *s) {
    const carom_world_def *def = carom_world_definition(s->world);
    const double hop = carom_length(def->gravity) > 0 ? def->min_separation : 0;
    const carom_events events = carom_world_events(s->world);
    double allowed = 0;
    for (const carom_event *e = events.items; e < events.items + events.count; e++) {
        carom_body_info ball;
        carom_body_info other = {.driven = false};
        carom_body_describe(s->world, e->ball, &ball);
        if (e->kind == CAROM_EVENT_BODY) {
            carom_body_describe(s->world, e->other.body, &other);
        }
        if (is_moving_driven(&other)) {
            return INFINITY;
        }
        allowed += carom_length(ball.motion.velocity) < 4 * hop ? ball.mass * hop * hop / 2 : 0;
    }
    // A collapse changes a whole island at once, and a driven body may be pushing its far side.
    for (const carom_body_info *b = s->bodies; events.count > 0 && b < s->bodies + s->body_count;
         b++) {
        allowed = is_moving_driven(b) && is_near_a_ball(s, b, 0) ? INFINITY : allowed;
    }
    return allowed;
}

static void steer(scene *s, carom_random *random) {
    for (const carom_body_info *b = s->bodies; b < s->bodies + s->body_count; b++) {
        if (!b->driven || soak_chance(random, 0.7)) {
            continue;
        }
        if (soak_chance(random, 0.5)) {
            const carom_axis axis = (carom_axis)carom_random_below(random, 2);
            carom_driven_set_speed(s->world, b->id, axis, carom_random_range(random, -5, 5));
        } else {
            // Straight at another body, which is how balls get crushed.
            const carom_vec2 target =
                s->bodies[carom_random_below(random, s->body_count)].motion.position;
            carom_driven_move_to(s->world, b->id, carom_scale(target, 1.3),
                                 soak_magnitude(random, 0.01, 1));
        }
    }
}

static void play_until(scene *s, double limit, soak_result *result) {
    read_bodies(s);
    double energy = energy_of(s);
    bool is_driven = is_in_driven_step(s);
    for (bool more = true; more && !result->fault;) {
        const double from = carom_world_time(s->world);
        more = carom_world_step(s->world, limit);
        result->time = carom_world_time(s->world);
        result->events += more;
        // The old paths hold until now. Balls are 4 cm wide, so a miss would show on the way.
        const int samples = result->time > from ? 1 + (int)((result->time - from) / 0.005) : 0;
        for (int k = 1; k <= samples && !result->fault; k++) {
            result->fault = check_places(s, from + (result->time - from) * k / samples);
        }
        read_bodies(s);
        const bool was_driven = is_driven;
        is_driven = is_in_driven_step(s);
        const double allowed =
            was_driven || is_driven ? INFINITY : energy * (1 + 1e-12) + allowance(s);
        energy = energy_of(s);
        if (!result->fault && !(energy <= allowed)) {
            result->fault = "energy comes from nowhere";
        }
    }
}

soak_result soak_check_world(uint64_t number) {
    carom_random random = {number};
    scene s = {.world = soak_make_world(&random), .driven_time = -INFINITY};
    if (!s.world) {
        return (soak_result){.fault = "the world could not be made"};
    }
    carom_wall_def wall;
    for (int32_t cursor = 0; carom_world_next_wall(s.world, &cursor, &wall);) {
        s.walls[s.wall_count++] = wall.outline;
    }
    soak_result result = {0};
    for (int k = 1; k <= TICKS && !result.fault; k++) {
        play_until(&s, k * tick, &result);
        result.fault = result.fault ? result.fault : carom_world_validate(s.world);
        steer(&s, &random);
    }
    for (int i = 0; i < s.body_count; i++) {
        result.hash = hash_point(result.hash, s.bodies[i].motion.position);
    }
    carom_world_destroy(s.world);
    return result;
}
