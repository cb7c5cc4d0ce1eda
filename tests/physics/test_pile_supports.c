// Piles on everything that is not a plain wall: curves, driven and turning bodies, tables and
// zones.
#include "settle.h"

#include <carom/chain.h>
#include <carom/pile.h>
#include <carom/random.h>
#include <carom/turning.h>
#include <carom/zones.h>

static const carom_material dull = {.restitution = 0.2, .friction = 0.3};

static carom_world_def falling_world(void) {
    carom_world_def def = carom_world_default();
    def.max_bodies = 64;
    def.gravity = carom_v2(0, -GRAVITY);
    return def;
}

// Rows of five balls of mixed sizes, each in a square of 0.1 m, from a lower left corner.
static void add_balls(carom_world *world, carom_vec2 corner, int count, double friction) {
    carom_random random = {(uint64_t)count};
    for (int i = 0; i < count; i++) {
        const int row = i / 5;
        carom_ball_def def = stage_ball_def(
            carom_add(corner, carom_v2(0.1 * (i % 5) + 0.05, 0.1 * row + 0.05)), carom_v2(0, 0));
        def.radius = carom_random_range(&random, 0.025, 0.049);
        def.motion.position.x += carom_random_range(&random, -1, 1) * (0.05 - def.radius);
        def.mass = 100 * def.radius * def.radius;
        def.material = (carom_material){.restitution = 0.2, .friction = friction};
        stage_add(world, &def);
    }
}

// Upright walls at x = -0.3 and 0.3.
static void add_shaft(carom_world *world) {
    for (int side = -1; side <= 1; side += 2) {
        stage_wall(world, carom_segment(carom_v2(0.3 * side, -5), carom_v2(0.3 * side, 5)), 0.2, 0);
    }
}

static carom_box bounds_of_balls(const carom_world *world) {
    carom_box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &b);) {
        if (!b.driven) {
            const carom_vec2 p = b.motion.position;
            all.min = carom_v2(carom_min(all.min.x, p.x), carom_min(all.min.y, p.y));
            all.max = carom_v2(carom_max(all.max.x, p.x), carom_max(all.max.y, p.y));
        }
    }
    return all;
}

// For a pile that is being worked on. Returns how many changes of path the duration took.
static long run_validated(carom_world *world, double duration) {
    long changes = 0;
    for (int frame = 0; frame < 500 * duration; frame++) {
        changes += stage_run(world, carom_world_time(world) + 0.002);
        assert_null(carom_world_validate(world));
    }
    return changes;
}

static void a_pile_settles_in_a_bowl_of_an_arc_or_a_chain(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        const carom_world_def def = falling_world();
        carom_world *world = stage_world(&def);
        if (trial < 2) {
            stage_wall(world, carom_arc(carom_v2(0, 0), 0.5, 0, 2 * CAROM_PI), 0.2, 0.3 * trial);
        } else {
            carom_chain_point points[60];
            for (int i = 0; i < 60; i++) {
                points[i] = (carom_chain_point){
                    .position = carom_scale(carom_heading(2 * CAROM_PI * i / 60), 0.5)};
            }
            carom_chain_def chain = carom_chain_default();
            chain.points = points;
            chain.count = 60;
            chain.closed = true;
            chain.material = dull;
            assert_ok(carom_chain_add(world, &chain, NULL));
        }
        add_balls(world, carom_v2(-0.25, -0.3), 30, 0.3 * (trial % 2));
        assert_settles(world);
        assert_in_range(heap_measure(world).piled, 20, 30);
        const carom_box all = bounds_of_balls(world);
        assert_true(all.min.y > -0.5 && all.max.y < -0.1);
        carom_world_destroy(world);
    }
}

static carom_body_id add_piston(carom_world *world, double y) {
    carom_driven_def def = carom_driven_default();
    def.shape = CAROM_SHAPE_PADDLE;
    def.position.y = y;
    def.half_span.x = 0.4;
    def.material = dull;
    return stage_driven(world, &def);
}

static void a_lift_carries_a_pile_up_and_down_and_drops_it(void **state) {
    (void)state;
    const carom_world_def def = falling_world();
    carom_world *world = stage_world(&def);
    add_shaft(world);
    const carom_body_id lift = add_piston(world, -0.1);
    add_balls(world, carom_v2(-0.25, 0), 50, 0.3);
    assert_settles(world);
    const double heights[] = {1, -1};
    for (int i = 0; i < 2; i++) {
        assert_ok(carom_driven_move_to(world, lift, carom_v2(0, heights[i] - 0.1), 2));
        assert_in_range(run_validated(world, 2), 1, 3000);
        assert_near(stage_position(world, lift).y, heights[i] - 0.1, 1e-6);
        run_validated(world, 0.1);
        assert_settles(world);
        assert_near(bounds_of_balls(world).min.y, heights[i] + 0.035, 0.015);
    }
    assert_ok(carom_body_remove(world, lift));
    watch(world, 1);
    assert_true(bounds_of_balls(world).max.y < -4);
    carom_world_destroy(world);
}

static void a_press_stalls_on_a_pile_and_takes_few_events(void **state) {
    (void)state;
    for (int speed = 1; speed <= 100; speed *= 10) {
        const carom_world_def def = falling_world();
        carom_world *world = stage_world(&def);
        add_shaft(world);
        stage_wall(world, carom_segment(carom_v2(-1, 0), carom_v2(1, 0)), 0.2, 0.3);
        const carom_body_id press = add_piston(world, 1);
        add_balls(world, carom_v2(-0.25, 0), 30, 0.3);
        assert_settles(world);
        assert_ok(carom_driven_set_speed(world, press, CAROM_AXIS_Y, -speed));
        assert_in_range(run_validated(world, 1.5), 1, 5000);
        assert_near(stage_position(world, press).y, 0.4, 0.1);
        assert_true(bounds_of_balls(world).min.y > 0);
        assert_ok(carom_driven_move_to(world, press, carom_v2(0, 2), 0.1));
        run_validated(world, 0.2);
        assert_settles(world);
        carom_world_destroy(world);
    }
}

static carom_world *tilted_table(int32_t max_zones) {
    carom_world_def def = falling_world();
    def.gravity.y = max_zones > 0 ? 0 : -1.1;
    def.surface = CAROM_SURFACE_CLOTH;
    def.rolling_resistance = 0.003;
    def.max_zones = max_zones;
    return stage_world(&def);
}

static void balls_queue_on_a_raised_flipper_and_are_flipped(void **state) {
    (void)state;
    carom_world *world = tilted_table(0);
    stage_wall(world, carom_segment(carom_v2(-0.3, 0.21), carom_v2(0, 0.011)), 0.2, 0.1);
    carom_turning_def def = carom_turning_default();
    def.radius = 0.012;
    def.tip_radius = 0.006;
    def.length = 0.07;
    def.angle = def.min_angle = 0.4;
    def.max_angle = 1;
    def.material = dull;
    carom_body_id flipper;
    assert_ok(carom_turning_add(world, &def, &flipper));
    for (int i = 0; i < 3; i++) {
        carom_ball_def ball =
            stage_ball_def(carom_v2(0.02 - 0.02 * i, 0.04 + 0.025 * i), carom_v2(0, 0));
        ball.radius = 0.0135;
        ball.material.restitution = 0.3;
        stage_add(world, &ball);
    }
    stage_run(world, 10);
    assert_int_equal(stage_run(world, 20), 0);
    assert_int_equal(heap_measure(world).resting, 3);
    assert_in_range(heap_measure(world).piled, 2, 3);
    assert_ok(carom_turning_set_speed(world, flipper, 40));
    assert_in_range(run_validated(world, 0.016), 1, 500);
    assert_ok(carom_turning_describe(world, flipper, &def));
    assert_near(def.angle, 1, 0);
    assert_true(heap_measure(world).fastest > 0.6);
    carom_world_destroy(world);
}

static carom_body_id add_wheel(carom_world *world, double speed, double inertia) {
    carom_turning_def def = carom_turning_default();
    def.radius = def.tip_radius = 0.02;
    def.length = 0.27;
    def.arms = 4;
    def.speed = speed;
    def.inertia = inertia;
    def.acceleration = inertia < INFINITY ? 1 : INFINITY;
    def.material = dull;
    carom_body_id id;
    assert_ok(carom_turning_add(world, &def, &id));
    return id;
}

static void a_windmill_stirs_a_pile_in_a_drum(void **state) {
    (void)state;
    for (int speed = 2; speed <= 50; speed *= 5) {
        const carom_world_def def = falling_world();
        carom_world *world = stage_world(&def);
        stage_wall(world, carom_arc(carom_v2(0, 0), 0.6, 0, 2 * CAROM_PI), 0.2, 0.3);
        add_balls(world, carom_v2(-0.25, -0.3), 40, 0.3);
        assert_settles(world);
        carom_turning_def mill = carom_turning_default();
        mill.radius = mill.tip_radius = 0.02;
        mill.length = 0.45;
        mill.speed = -speed;
        mill.material = dull;
        carom_body_id id;
        assert_ok(carom_turning_add(world, &mill, &id));
        assert_in_range(run_validated(world, 1), 1, 2000 * (5 + speed));
        assert_ok(carom_turning_describe(world, id, &mill));
        assert_true(-mill.angle > 0.75 * speed);
        assert_true(bounds_of_balls(world).min.y > -0.6);
        carom_world_destroy(world);
    }
}

static carom_turning_def read_spinner(const carom_world *world, carom_body_id id) {
    carom_turning_def now;
    assert_ok(carom_turning_describe(world, id, &now));
    return now;
}

static void a_spinner_gives_way_under_a_pile(void **state) {
    (void)state;
    const carom_world_def def = falling_world();
    carom_world *world = stage_world(&def);
    add_shaft(world);
    const carom_body_id wheel = add_wheel(world, 0, 0.05);
    for (int i = 0; i < 8; i++) {
        const int row = i / 4;
        carom_ball_def ball =
            stage_ball_def(carom_v2(0.05 + 0.06 * (i % 4), 0.05 + 0.06 * row), carom_v2(0, 0));
        ball.radius = 0.03;
        ball.mass = 0.1;
        ball.material = dull;
        stage_add(world, &ball);
    }
    run_validated(world, 1.5);
    assert_true(read_spinner(world, wheel).angle < -1);
    assert_true(bounds_of_balls(world).min.y < -1);
    carom_world_destroy(world);
}

static double energy_with_spinner(const carom_world *world, carom_body_id id) {
    const carom_turning_def now = read_spinner(world, id);
    return heap_measure(world).energy + now.inertia * now.speed * now.speed / 2;
}

// Balls of about 0.1 kg fall through a spinner that is from as heavy to ten million times lighter.
static void no_spinner_gives_energy_or_rattles_for_long(void **state) {
    (void)state;
    carom_random random = {4};
    for (int trial = 0; trial < 64; trial++) {
        const carom_world_def def = falling_world();
        carom_world *world = stage_world(&def);
        add_shaft(world);
        stage_wall(world, carom_segment(carom_v2(-1, -0.33), carom_v2(1, -0.33)), 0.2, 0.3);
        carom_turning_def wheel = carom_turning_default();
        wheel.radius = wheel.tip_radius = 0.02;
        wheel.length = 0.25;
        wheel.arms = 1 + carom_random_below(&random, 4);
        wheel.angle = carom_random_range(&random, 0, 7);
        wheel.inertia = carom_pow(10, carom_random_range(&random, -9, -2));
        wheel.acceleration = 5 * carom_random_below(&random, 2);
        wheel.material.restitution = carom_random_range(&random, 0, 0.9);
        wheel.material.friction = 0.4 * carom_random_below(&random, 2);
        carom_body_id id;
        assert_ok(carom_turning_add(world, &wheel, &id));
        add_balls(world, carom_v2(-0.25, 0.3), 1 + trial % 16, wheel.material.friction);
        double least = energy_with_spinner(world, id);
        for (int events = 0; carom_world_step(world, 2); events++) {
            const double energy = energy_with_spinner(world, id);
            assert_true(energy <= least + 1e-9);
            assert_in_range(events, 0, 5000);
            least = carom_min(least, energy);
        }
        assert_null(carom_world_validate(world));
        carom_world_destroy(world);
    }
}

// A seesaw with no friction at its pivot bears a stack in a tube at each end.
static void stacks_on_a_seesaw_tip_it_by_their_weights(void **state) {
    (void)state;
    const carom_world_def def = falling_world();
    carom_world *world = stage_world(&def);
    carom_turning_def seesaw = carom_turning_default();
    seesaw.length = 1.5;
    seesaw.arms = 2;
    seesaw.min_angle = -0.2;
    seesaw.max_angle = 0.2;
    seesaw.inertia = 2;
    seesaw.acceleration = 0;
    seesaw.material.restitution = 0;
    carom_body_id id;
    assert_ok(carom_turning_add(world, &seesaw, &id));
    carom_body_id balls[5];
    for (int i = 0; i < 5; i++) {
        const double x = i < 3 ? -1 : 1;
        carom_ball_def ball =
            stage_ball_def(carom_v2(x, 0.1501 + 0.2001 * (i % 3)), carom_v2(0, 0));
        ball.material.restitution = 0;
        balls[i] = stage_add(world, &ball);
        for (int side = -1; side <= 1 && i % 3 == 0; side += 2) {
            stage_wall(world,
                       carom_segment(carom_v2(x + 0.101 * side, -1), carom_v2(x + 0.101 * side, 2)),
                       0, 0);
        }
    }
    // 10 N m turns its own 2 kg m^2 and their 5.
    stage_run(world, 0.1);
    const double speed = read_spinner(world, id).speed;
    stage_run(world, 0.3);
    assert_near((read_spinner(world, id).speed - speed) / 0.2, 10.0 / 7, 0.07);
    run_validated(world, 2);
    assert_int_equal(stage_run(world, carom_world_time(world) + 100), 0);
    assert_near(read_spinner(world, id).angle, 0.2, 1e-9);
    for (int i = 2; i >= 0; i--) {
        assert_ok(carom_body_remove(world, balls[i]));
    }
    run_validated(world, 2);
    assert_int_equal(stage_run(world, carom_world_time(world) + 100), 0);
    assert_near(read_spinner(world, id).angle, -0.2, 1e-9);
    carom_world_destroy(world);
}

static void a_pile_settles_on_a_tilted_table(void **state) {
    (void)state;
    carom_world *world = tilted_table(0);
    add_shaft(world);
    stage_wall(world, carom_segment(carom_v2(-1, 0), carom_v2(1, 0)), 0.2, 0.2);
    add_balls(world, carom_v2(-0.25, 0.3), 40, 0.1);
    assert_settles(world);
    assert_true(bounds_of_balls(world).max.y < 0.5);
    carom_world_destroy(world);
}

// Down a slope to a wall, in a dish, and in the valley between two slopes.
static void piles_settle_in_zones(void **state) {
    (void)state;
    for (int kind = 0; kind < 3; kind++) {
        carom_world *world = tilted_table(2);
        add_shaft(world);
        carom_zone_def zone = carom_zone_default();
        zone.area = carom_area_box((carom_box){{-1, kind == 2 ? 0 : -2}, {1, 2}});
        zone.acceleration.y = kind == 1 ? 0 : -2;
        zone.dish = kind == 1 ? 10 : 0;
        zone.rolling_resistance = 0.02;
        assert_ok(carom_zone_add(world, &zone, NULL));
        if (kind == 0) {
            stage_wall(world, carom_segment(carom_v2(-1, 0), carom_v2(1, 0)), 0.2, 0.2);
        } else if (kind == 2) {
            zone.area = carom_area_box((carom_box){{-1, -2}, {1, 0}});
            zone.acceleration.y = 2;
            assert_ok(carom_zone_add(world, &zone, NULL));
        }
        add_balls(world, carom_v2(-0.25, 0.1), 30, 0.1);
        assert_in_range(run_validated(world, 15), 1, 20000);
        assert_int_equal(heap_measure(world).resting, 30);
        assert_true(bounds_of_balls(world).max.y < 0.4);
        carom_world_destroy(world);
    }
}

static void a_hopper_drains_into_a_sensor(void **state) {
    (void)state;
    const carom_world_def def = falling_world();
    carom_world *world = stage_world(&def);
    add_shaft(world);
    for (int side = -1; side <= 1; side += 2) {
        stage_wall(world, carom_segment(carom_v2(0.3 * side, 0.2), carom_v2(0.15 * side, 0)), 0.2,
                   0);
    }
    const carom_wall_id plug =
        stage_wall(world, carom_segment(carom_v2(-1, 0), carom_v2(1, 0)), 0.2, 0);
    add_balls(world, carom_v2(-0.25, 0.2), 50, 0);
    assert_settles(world);
    carom_sensor_def drain = carom_sensor_default();
    drain.outline = carom_segment(carom_v2(-1, 0.01), carom_v2(1, 0.01));
    drain.captures = true;
    assert_ok(carom_sensor_add(world, &drain, NULL));
    assert_ok(carom_wall_remove(world, plug));
    run_validated(world, 3);
    assert_int_equal(heap_measure(world).count, 0);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_settles_in_a_bowl_of_an_arc_or_a_chain),
        cmocka_unit_test(a_lift_carries_a_pile_up_and_down_and_drops_it),
        cmocka_unit_test(a_press_stalls_on_a_pile_and_takes_few_events),
        cmocka_unit_test(balls_queue_on_a_raised_flipper_and_are_flipped),
        cmocka_unit_test(a_windmill_stirs_a_pile_in_a_drum),
        cmocka_unit_test(a_spinner_gives_way_under_a_pile),
        cmocka_unit_test(no_spinner_gives_energy_or_rattles_for_long),
        cmocka_unit_test(stacks_on_a_seesaw_tip_it_by_their_weights),
        cmocka_unit_test(a_pile_settles_on_a_tilted_table),
        cmocka_unit_test(piles_settle_in_zones),
        cmocka_unit_test(a_hopper_drains_into_a_sensor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
