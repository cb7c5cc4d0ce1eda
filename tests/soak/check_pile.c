// Fills a closed room with balls, disturbs the pile in every way at random, and lets it settle.
#include "soak.h"
#include "support/hash.h"
#include "support/heap.h"

#include <carom/pile.h>

enum { MAX_BALLS = 48, FRAMES = 300, FRAMES_A_DISTURBANCE = 20 };
static const double frame_time = 1.0 / 60; // s
static const double settling_time = 120;   // s

// Each kind of case does what those before it do, and more.
typedef enum pile_case { PILE_DISTURBED, PILE_STIRRED, PILE_CROWDED, PILE_CASES } pile_case;

typedef struct pile_scene {
    carom_world *world;
    carom_random random;
    pile_case kind;
    carom_material material;
    carom_body_id balls[MAX_BALLS], paddle;
} pile_scene;

static carom_ball_def random_ball(pile_scene *s) {
    carom_ball_def def = carom_ball_default();
    def.radius = soak_magnitude(&s->random, 0.04, 0.2);
    def.mass = def.radius * def.radius * soak_magnitude(&s->random, 100, 1000);
    def.material = s->material;
    def.motion.position = soak_point(&s->random, 0.99 * SOAK_ROOM, 0.99 * SOAK_ROOM);
    return def;
}

static void furnish(pile_scene *s) {
    carom_wall_def wall = carom_wall_default();
    wall.material = s->material;
    carom_vec2 corner = {SOAK_ROOM, SOAK_ROOM};
    for (int side = 0; side < 4; side++, corner = carom_left(corner)) {
        wall.outline = carom_segment(corner, carom_left(corner));
        carom_wall_add(s->world, &wall, NULL);
    }
    for (int count = carom_random_below(&s->random, 4); count > 0; count--) {
        wall.outline = soak_make_obstacle(&s->random);
        carom_wall_add(s->world, &wall, NULL);
    }
    if (s->kind >= PILE_STIRRED) {
        carom_driven_def paddle = carom_driven_default();
        paddle.shape = (carom_shape)carom_random_below(&s->random, 3);
        paddle.half_span = soak_point(&s->random, 0.3, 0.3);
        paddle.bounds = (carom_box){{-SOAK_ROOM, -SOAK_ROOM}, {SOAK_ROOM, SOAK_ROOM}};
        paddle.material = s->material;
        carom_driven_add(s->world, &paddle, &s->paddle);
    }
    for (int i = 0; i < MAX_BALLS; i++) {
        const carom_ball_def ball = random_ball(s);
        carom_ball_add(s->world, &ball, &s->balls[i]);
    }
}

// Ids that have gone stale, and places that are taken, are refused and left out.
static void disturb(pile_scene *s) {
    static const int choices[PILE_CASES] = {4, 6, 10};
    carom_body_id *ball = &s->balls[carom_random_below(&s->random, MAX_BALLS)];
    const carom_ball_def def = random_ball(s);
    const carom_vec2 direction = soak_direction(&s->random);
    carom_ball_touch touch = {.is_wall = true};
    switch (carom_random_below(&s->random, choices[s->kind])) {
    case 0:
        carom_body_remove(s->world, *ball);
        break;
    case 1:
        carom_body_place(s->world, *ball, def.motion.position);
        break;
    case 2:
        carom_ball_launch(s->world, *ball, carom_scale(direction, 10), carom_v3(0, 0, 20));
        break;
    case 3:
        carom_world_set_gravity(s->world, carom_mul_add(carom_v2(0, -10), 6, direction));
        break;
    case 4:
    case 5:
        carom_driven_move_to(s->world, s->paddle, def.motion.position,
                             soak_magnitude(&s->random, 0.05, 1));
        break;
    case 6:
        carom_ball_resize(s->world, *ball, def.radius, def.mass);
        break;
    case 7:
        carom_ball_touches(s->world, *ball, &touch, 1);
        carom_ball_merge(s->world, *ball, touch.body, &def, ball);
        break;
    default:
        carom_ball_insert(s->world, &def, ball);
    }
}

static const char *escape_fault(const carom_world *world) {
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &b);) {
        if (!b.driven &&
            !(carom_max(fabs(b.motion.position.x), fabs(b.motion.position.y)) < SOAK_ROOM)) {
            return "a ball has escaped";
        }
    }
    return NULL;
}

static const char *play_frame(const pile_scene *s, soak_result *result) {
    const heap_survey before = heap_measure(s->world);
    result->time += frame_time;
    while (carom_world_step(s->world, result->time)) {
        result->events++;
    }
    const heap_survey after = heap_measure(s->world);
    if (s->kind < PILE_CROWDED && after.overlap >= 0.01) {
        return "a ball overlaps by 1% of a radius";
    }
    if (s->kind == PILE_DISTURBED && after.energy > before.energy + 1e-9) {
        return "energy comes from nowhere";
    }
    const char *fault = escape_fault(s->world);
    return fault ? fault : carom_world_validate(s->world);
}

soak_result soak_check_pile(uint64_t number) {
    pile_scene s = {.random = {number}, .kind = (pile_case)(number % PILE_CASES)};
    s.material.restitution = carom_max(carom_random_range(&s.random, -0.1, 0.9), 0);
    s.material.friction = carom_max(carom_random_range(&s.random, -0.5, 1), 0);
    carom_world_def def = carom_world_default();
    def.max_bodies = soak_chance(&s.random, 0.3) ? 300 : 64;
    def.gravity = carom_v2(0, -10);
    if (carom_world_create(&def, &s.world) != CAROM_OK) {
        return (soak_result){.fault = "the world could not be made"};
    }
    furnish(&s);
    soak_result result = {0};
    for (int frame = 1; frame <= FRAMES && !result.fault; frame++) {
        result.fault = play_frame(&s, &result);
        if (frame % FRAMES_A_DISTURBANCE == 0) {
            disturb(&s);
        }
    }
    if (!result.fault) {
        carom_driven_set_speed(s.world, s.paddle, CAROM_AXIS_X, 0);
        result.time += settling_time;
        while (carom_world_step(s.world, result.time)) {
            result.events++;
        }
        const heap_survey end = heap_measure(s.world);
        result.fault =
            end.resting < end.count ? "a ball never comes to rest" : escape_fault(s.world);
    }
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(s.world, &cursor, &b);) {
        result.hash = hash_point(result.hash, b.motion.position);
    }
    carom_world_destroy(s.world);
    return result;
}
