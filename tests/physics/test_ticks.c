// Skipped ticks against ordinary ones, in random small worlds.
#include "stage.h"

#include <carom/random.h>
#include <carom/tick.h>

enum { BODIES = 4, DRIVEN = 2, WORLDS = 60, TICKS = 400 };

static const double tick_length = 0.02; // s

// Two driven bodies, and then one or two balls, in a box. Some have a ceiling, or a sideways pull.
static carom_world *random_world(carom_random *random, int index) {
    carom_world_def def = carom_world_default();
    def.max_bodies = BODIES;
    def.gravity = carom_v2(index % 5 == 0 ? 2 : 0, index % 3 == 0 ? 0 : -GRAVITY);
    carom_world *world = stage_world(&def);
    stage_box(world, 3);
    for (int i = 0; i < DRIVEN; i++) {
        carom_driven_def driven = carom_driven_default();
        driven.position = carom_v2(2 * i - 1, -1);
        driven.shape = (carom_shape)carom_random_below(random, CAROM_SHAPE_PADDLE + 1);
        driven.radius = 0.4;
        driven.half_span = carom_v2(0.2, 0.1);
        driven.gravity_scale = 2;
        driven.bounds = (carom_box){{-2, -1.5}, {2, index % 7 == 0 ? 0 : INFINITY}};
        stage_driven(world, &driven);
    }
    for (int i = 0; i <= index % 2; i++) {
        stage_ball(world, carom_v2(i, 1), carom_v2(carom_random_range(random, -5, 5), 2));
    }
    return world;
}

static void random_velocities(carom_random *random, carom_vec2 velocities[BODIES]) {
    for (int i = 0; i < BODIES; i++) {
        velocities[i].x = 4 * (carom_random_below(random, 3) - 1);
        velocities[i].y = carom_random_below(random, 20) == 0 ? carom_random_range(random, -4, 4)
                                                              : CAROM_KEEP_SPEED;
    }
}

static void set_speeds(carom_world *world, const carom_vec2 velocities[BODIES]) {
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body) && body.driven;) {
        const carom_vec2 velocity = velocities[body.id.index];
        assert_ok(carom_driven_set_speed(world, body.id, CAROM_AXIS_X, velocity.x));
        if (velocity.y != CAROM_KEEP_SPEED) {
            assert_ok(carom_driven_set_speed(world, body.id, CAROM_AXIS_Y, velocity.y));
        }
    }
}

static void assert_places(const carom_world *world, const carom_motion *motions, double tolerance) {
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        const carom_vec2 expected = motions[body.id.index].position;
        assert_vector(body.motion.position, expected.x, expected.y, tolerance);
    }
}

static void a_skipped_tick_is_one_in_which_nothing_is_hit(void **state) {
    (void)state;
    carom_random random = {1};
    int skipped = 0;
    for (int index = 0; index < WORLDS; index++) {
        carom_world *world = random_world(&random, index);
        carom_world *plain;
        carom_world *driven;
        assert_ok(carom_world_clone(world, &plain));
        assert_ok(carom_world_clone(world, &driven));
        for (int tick = 1; tick <= TICKS; tick++) {
            const double time = tick * tick_length;
            carom_vec2 velocities[BODIES];
            carom_motion motions[BODIES];
            random_velocities(&random, velocities);
            assert_ok(carom_world_copy(plain, world));
            assert_ok(carom_world_copy(driven, world));
            if (!carom_world_skip_tick(world, velocities, time, motions)) {
                assert_ok(carom_world_drive(world, velocities, time));
                stage_run(world, time);
                continue;
            }
            skipped++;
            assert_null(carom_world_validate(world));
            assert_places(world, motions, 0);

            set_speeds(plain, velocities);
            assert_ok(carom_world_advance_to(plain, time));
            assert_int_equal(carom_world_events(plain).count, 0);
            assert_places(plain, motions, 1e-12);

            assert_ok(carom_world_drive(driven, velocities, time));
            assert_true(carom_world_skip_tick(driven, velocities, time, motions));
            assert_places(world, motions, 0);
        }
        carom_world_destroy(driven);
        carom_world_destroy(plain);
        carom_world_destroy(world);
    }
    assert_true(skipped > WORLDS * TICKS / 2);
}

static void a_change_or_a_bad_argument_ends_the_skipping(void **state) {
    (void)state;
    carom_random random = {2};
    carom_world *world = random_world(&random, 6);
    carom_vec2 velocities[BODIES] = {{0, 0}};
    carom_motion motions[BODIES];
    stage_run(world, 0);
    assert_true(carom_world_skip_tick(world, velocities, 0.01, motions));
    assert_false(carom_world_skip_tick(world, velocities, 0, motions));
    assert_false(carom_world_skip_tick(world, velocities, NAN, motions));
    assert_int_equal(carom_world_drive(world, velocities, 0), CAROM_ERROR_VALUE);
    velocities[1].x = NAN;
    assert_false(carom_world_skip_tick(world, velocities, 0.02, motions));
    assert_int_equal(carom_world_drive(world, velocities, 0.02), CAROM_ERROR_VALUE);
    velocities[1].x = 0;
    assert_true(carom_world_skip_tick(world, velocities, 0.02, motions));
    stage_ball(world, carom_v2(-1, -0.3), carom_v2(0, -50));
    assert_false(carom_world_skip_tick(world, velocities, 0.03, motions));
    assert_int_equal(stage_next_event(world).kind, CAROM_EVENT_BODY);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skipped_tick_is_one_in_which_nothing_is_hit),
        cmocka_unit_test(a_change_or_a_bad_argument_ends_the_skipping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
