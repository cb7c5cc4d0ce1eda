// Balls that fly straight are predicted by a quicker way to the same bits, and in a world made for
// more than 32 bodies they also coast. A world with a tree of fixtures does neither.
#include "stage.h"
#include "support/hash.h"

#include <carom/random.h>

enum { SCENES = 150, BALLS = 30, TICKS = 30 };

static carom_vec2 any_point(carom_random *random, double half) {
    const double x = carom_random_range(random, -half, half);
    return carom_v2(x, carom_random_range(random, -half, half));
}

// A regular scene has equal balls on a lattice, so that many impacts come at the same instant.
static void add_balls(carom_world *world, carom_random *random, bool is_regular) {
    for (int i = 0; i < BALLS; i++) {
        const int row = i / 6;
        carom_ball_def ball = stage_ball_def(carom_v2(0.5 * (i % 6) - 1.25, 0.5 * row - 1),
                                             carom_v2(carom_random_below(random, 3) - 1, 0));
        if (!is_regular) {
            ball.motion.velocity = carom_scale(any_point(random, 4), i % 4 != 0);
            ball.radius = carom_random_range(random, 0.02, 0.24);
            ball.material.restitution = carom_random_range(random, 0.8, 1);
            ball.material.stiffness = 1e6 * (i % 2);
            ball.filter.category = 1 + (i % 5 == 0);
            ball.filter.mask = i % 3 == 0 ? 1 : UINT32_MAX;
        }
        stage_add(world, &ball);
    }
}

static uint64_t hash_events(uint64_t hash, const carom_world *world, long *count) {
    const carom_events events = carom_world_events(world);
    for (const carom_event *e = events.items; e < events.items + events.count; e++) {
        hash = hash_point(hash_double(hash_bits(hash, (uint64_t)e->ball.index), e->time), e->point);
    }
    *count += events.count;
    return hash;
}

// Every third scene has no box, so that its balls leave for good.
static uint64_t play_scene(uint64_t seed, int32_t max_bodies, bool has_tree, long *events) {
    carom_random random = {seed};
    carom_world_def def = carom_world_default();
    def.max_bodies = max_bodies;
    def.max_fixtures = has_tree ? 257 : 256;
    carom_world *world = stage_world(&def);
    if (seed % 3 != 0) {
        stage_box(world, 2);
    }
    add_balls(world, &random, seed % 4 == 0);
    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_circle(any_point(&random, 1.5), 0.2);
    sensor.captures = seed % 2;
    assert_ok(carom_sensor_add(world, &sensor, NULL));
    carom_driven_def paddle = carom_driven_default();
    paddle.position = carom_v2(0, 1.6);
    paddle.radius = 0.2;
    paddle.bounds = (carom_box){{-1, -1}, {1, 1.6}};
    const carom_body_id driven = stage_driven(world, &paddle);

    uint64_t hash = 0;
    carom_wall_id wall = {0};
    for (int tick = 1; tick <= TICKS; tick++) {
        while (carom_world_step(world, 0.1 * tick)) {
            hash = hash_events(hash, world, events);
        }
        // Either may be refused: the wall can fall on a ball.
        if (tick % 6 == 0) {
            carom_wall_def post = carom_wall_default();
            post.outline = carom_circle(any_point(&random, 1.8), 0.1);
            hash = hash_bits(hash, carom_wall_add(world, &post, &wall));
        } else if (tick % 6 == 3) {
            hash = hash_bits(hash, carom_wall_remove(world, wall));
            assert_ok(carom_driven_move_to(world, driven, any_point(&random, 1), 1));
        }
    }
    carom_world_destroy(world);
    return hash;
}

static void coasting_changes_no_bit(void **state) {
    (void)state;
    long events = 0;
    for (uint64_t seed = 0; seed < SCENES; seed++) {
        const uint64_t expected = play_scene(seed, 32, true, &events);
        assert_int_equal(play_scene(seed, 32, false, &events), expected);
        assert_int_equal(play_scene(seed, 33, false, &events), expected);
    }
    assert_true(events > 300L * SCENES);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(coasting_changes_no_bit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
