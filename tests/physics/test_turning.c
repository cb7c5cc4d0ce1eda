// Flippers, windmills and spinners.
#include "stage.h"

#include <carom/random.h>
#include <carom/turning.h>

#include <stdlib.h>

static carom_body_id add_turning(carom_world *world, const carom_turning_def *def) {
    carom_body_id id;
    assert_ok(carom_turning_add(world, def, &id));
    return id;
}

static carom_turning_def read_turning(const carom_world *world, carom_body_id id) {
    carom_turning_def now;
    assert_ok(carom_turning_describe(world, id, &now));
    return now;
}

// The gap to a turning body, by a search among the circles that make up its arms.
static double gap_by_search(const carom_turning_def *now, carom_vec2 centre, double radius) {
    double least = carom_distance(centre, now->pivot) - now->radius;
    for (int32_t arm = 0; arm < now->arms && now->length > 0; arm++) {
        const carom_vec2 span = carom_sub(carom_turning_tip(now, arm), now->pivot);
        double range[2] = {0, 1};
        for (int step = 0; step < 36; step++) {
            double gaps[2];
            double shares[2];
            for (int i = 0; i < 2; i++) {
                shares[i] = (range[0] + range[1]) / 2 + (i - 0.5) * (range[1] - range[0]) / 8;
                gaps[i] = carom_distance(centre, carom_mul_add(now->pivot, shares[i], span)) -
                          now->radius - shares[i] * (now->tip_radius - now->radius);
                least = carom_min(least, gaps[i]);
            }
            range[gaps[0] < gaps[1]] = shares[gaps[0] < gaps[1]];
        }
    }
    return least - radius;
}

static void an_arm_hits_a_ball_on_time_and_passes_on_its_speed(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        carom_world *world = stage_elastic();
        carom_turning_def def = carom_turning_default();
        def.length = 1;
        def.angle = -sign;
        def.speed = 50 * sign;
        def.material.restitution = 0.5;
        add_turning(world, &def);
        const carom_body_id ball = stage_ball(world, carom_v2(0.8, 0.15 * sign), carom_v2(0, 0));
        const carom_event event = stage_next_event(world);
        assert_near(event.time, 0.02, 1e-12);
        assert_near(event.speed, 40, 1e-9);
        assert_vector(event.point, 0.8, 0.05 * sign, 1e-11);
        assert_vector(stage_velocity(world, ball), 0, 60 * sign, 1e-9);
        // It turns for ever, and changes no path by that.
        assert_int_equal(stage_run(world, INFINITY), 0);
        carom_world_destroy(world);
    }
}

static void a_wheel_drags_a_ball_along_by_friction(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_turning_def def = carom_turning_default();
    def.length = 0;
    def.radius = 0.5;
    def.speed = 7;
    def.material.friction = 1;
    add_turning(world, &def);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 2), carom_v2(0, -1));
    stage_next_event(world);
    assert_vector(stage_velocity(world, ball), -3.5 * 2 / 7, 1, 1e-12);
    assert_near(stage_read(world, ball).motion.spin.z, -3.5 * 5 / 7 / 0.1, 1e-10);
    carom_world_destroy(world);
}

static void it_gains_speed_and_stops_dead_at_its_stops(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_turning_def def = carom_turning_default();
    def.min_angle = 0;
    def.max_angle = 1;
    def.acceleration = 100;
    const carom_body_id flipper = add_turning(world, &def);
    assert_ok(carom_turning_set_speed(world, flipper, 10));
    stage_run(world, 0.05);
    assert_near(read_turning(world, flipper).angle, 0.125, 1e-14);
    assert_near(stage_read(world, flipper).motion.spin.z, 5, 1e-13);
    assert_int_equal(stage_run(world, INFINITY), 2);
    assert_near(carom_world_time(world), 0.15, 1e-14);
    assert_true(read_turning(world, flipper).angle == 1 && read_turning(world, flipper).speed == 0);
    assert_ok(carom_turning_set_speed(world, flipper, -1));
    stage_run(world, INFINITY);
    assert_true(read_turning(world, flipper).angle == 0);
    carom_world_destroy(world);
}

// A pinball's sizes, with a lane that runs down to the flipper at its lower stop.
static carom_body_id add_flipper_and_lane(carom_world *world, double acceleration, double inertia) {
    carom_turning_def def = carom_turning_default();
    def.radius = 0.012;
    def.tip_radius = 0.006;
    def.length = 0.07;
    def.angle = def.max_angle = 0.45;
    def.min_angle = -0.5;
    def.speed = 50;
    def.acceleration = acceleration;
    def.inertia = inertia;
    def.material = (carom_material){.restitution = 0.5, .friction = 0.3};
    stage_wall(world, carom_segment(carom_v2(-0.1, 0.08), carom_v2(0.006, 0.0105)), 0.3, 0.2);
    return add_turning(world, &def);
}

static void a_raised_flipper_cradles_a_ball_at_no_cost_until_it_drops(void **state) {
    (void)state;
    const double motors[][2] = {{INFINITY, INFINITY}, {3000, INFINITY}, {3000, 1e-4}};
    for (int i = 0; i < 12; i++) {
        carom_world_def world_def = carom_world_default();
        world_def.gravity.y = i % 2 ? -1.1 : -9.81;
        world_def.surface = i % 4 == 3 ? CAROM_SURFACE_CLOTH : CAROM_SURFACE_NONE;
        world_def.max_bodies = i < 6 ? 4 : 300;
        carom_world *world = stage_world(&world_def);
        const carom_body_id flipper =
            add_flipper_and_lane(world, motors[i % 3][0], motors[i % 3][1]);
        carom_ball_def def = stage_ball_def(carom_v2(0.02, 0.045), carom_v2(0, 0));
        def.radius = 0.0135;
        def.mass = 0.08;
        const carom_body_id ball = stage_add(world, &def);
        assert_in_range(stage_run(world, 10), 3, 2000);
        assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RESTING);
        const carom_turning_def now = read_turning(world, flipper);
        assert_near(gap_by_search(&now, stage_position(world, ball), def.radius), 0, 2e-4);
        for (int tick = 1; tick <= 100; tick++) {
            assert_ok(carom_turning_set_speed(world, flipper, 50));
            assert_int_equal(stage_run(world, 10 + tick), 0);
        }
        assert_ok(carom_turning_set_speed(world, flipper, -20));
        assert_in_range(stage_run(world, 112), 2, 1000);
        assert_true(stage_position(world, ball).x > 0.07 && stage_position(world, ball).y < -0.2);
        carom_world_destroy(world);
    }
}

static void a_dead_arm_carries_a_ball_in_few_impacts_at_any_speed(void **state) {
    (void)state;
    for (int power = 0; power < 5; power++) {
        carom_world *world = stage_elastic();
        carom_turning_def def = carom_turning_default();
        def.length = 3;
        def.speed = 0.05 * pow(10, power) / (power == 4 ? 5 : 1);
        def.material.restitution = 0;
        add_turning(world, &def);
        const carom_body_id ball = stage_ball(world, carom_v2(0.3, 0.15), carom_v2(0, 0));
        assert_in_range(stage_run(world, INFINITY), 10, 200);
        // As a bead on a rod, it leaves as fast along the arm as across it.
        const double expected = def.speed * sqrt(2) * def.length;
        assert_near(carom_length(stage_velocity(world, ball)), expected, 0.06 * expected);
        carom_world_destroy(world);
    }
}

// Empty space, gravity, drag, cloth and a tilted table.
enum { SURFACES = 5 };

static carom_world *stage_surface(int kind, int32_t max_bodies) {
    static const carom_surface surfaces[SURFACES] = {CAROM_SURFACE_NONE, CAROM_SURFACE_NONE,
                                                     CAROM_SURFACE_DRAG, CAROM_SURFACE_CLOTH,
                                                     CAROM_SURFACE_CLOTH};
    carom_world_def def = carom_world_default();
    def.max_bodies = max_bodies;
    def.gravity.y = kind == 1 ? -GRAVITY : kind == 4 ? -2 : 0;
    def.surface = surfaces[kind];
    return stage_world(&def);
}

static void an_arm_stalls_rather_than_push_a_ball_through_a_wall(void **state) {
    (void)state;
    for (int i = 0; i < 4 * SURFACES; i++) {
        carom_world *world = stage_surface(i / 4, 4);
        const double restitution = i & 1 ? 1 : 0.2;
        // The arm is level when it pinches the ball, and a post stops that from squirting out.
        stage_wall(world, carom_segment(carom_v2(-2, -0.25), carom_v2(2, -0.25)), restitution, 0.3);
        stage_wall(world, carom_segment(carom_v2(0.9, -1), carom_v2(0.9, 1)), restitution, 0.3);
        stage_wall(world, carom_segment(carom_v2(0.69, -1), carom_v2(0.69, 1)), restitution, 0.3);
        carom_turning_def def = carom_turning_default();
        def.length = 1;
        def.angle = 0.3;
        def.speed = i & 2 ? -50 : -1;
        def.material = (carom_material){.restitution = restitution, .friction = 0.3};
        const carom_body_id arm = add_turning(world, &def);
        const carom_body_id ball = stage_ball(world, carom_v2(0.795, -0.14), carom_v2(0, 0));
        stage_run(world, 3);
        assert_in_range(stage_run(world, 4), 100, 20000);
        assert_null(carom_world_validate(world));
        assert_vector(stage_position(world, ball), 0.795, -0.15, 0.006);
        assert_ok(carom_body_remove(world, ball));
        stage_run(world, 5);
        assert_true(read_turning(world, arm).angle < -0.9);
        carom_world_destroy(world);
    }
}

static void a_spinner_takes_a_ball_s_momentum_and_runs_down(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_turning_def def = carom_turning_default();
    def.length = 1;
    def.inertia = 0.25; // at half a metre, it weighs as much as the ball
    def.acceleration = 2;
    const carom_body_id spinner = add_turning(world, &def);
    const carom_body_id ball = stage_ball(world, carom_v2(0.5, -1), carom_v2(0, 2));
    const carom_event event = stage_next_event(world);
    assert_vector(stage_velocity(world, ball), 0, 0, 1e-12);
    assert_near(read_turning(world, spinner).speed, 4, 1e-12);
    stage_run(world, INFINITY);
    assert_near(carom_world_time(world) - event.time, 2, 1e-12);
    assert_near(read_turning(world, spinner).angle, 4, 1e-11);
    carom_world_destroy(world);
}

static void a_spinner_bears_only_the_weight_that_its_friction_holds(void **state) {
    (void)state;
    for (int holds = 0; holds < 2; holds++) {
        carom_world *world = stage_gravity();
        carom_turning_def def = carom_turning_default();
        def.length = 1;
        def.inertia = 1;
        def.acceleration = holds ? 5.5 : 4.5; // the ball's torque is 5 N m
        def.material.restitution = 0.3;
        const carom_body_id spinner = add_turning(world, &def);
        const carom_body_id ball = stage_ball(world, carom_v2(0.5, 0.15), carom_v2(0, 0));
        assert_in_range(stage_run(world, 5), 1, 2000);
        assert_int_equal(stage_read(world, ball).phase,
                         holds ? CAROM_PHASE_RESTING : CAROM_PHASE_FLYING);
        assert_int_equal(read_turning(world, spinner).angle == 0, holds);
        carom_world_destroy(world);
    }
}

static void a_free_spinner_keeps_angular_momentum_and_adds_no_energy(void **state) {
    (void)state;
    int hits = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        carom_random random = {seed};
        carom_world *world = stage_elastic();
        const bool lossy = seed % 2;
        carom_turning_def def = carom_turning_default();
        def.arms = 1 + (int32_t)(seed / 2 % 4);
        def.radius = 0.15;
        def.angle = carom_random_range(&random, 0, 7);
        def.inertia = pow(10, carom_random_range(&random, -6, 1));
        def.acceleration = 0;
        def.material =
            (carom_material){.restitution = lossy ? 0.6 : 1, .friction = lossy ? 0.5 : 0};
        const carom_body_id spinner = add_turning(world, &def);
        const double offset = carom_random_range(&random, -0.6, 0.6);
        const carom_body_id ball = stage_ball(world, carom_v2(offset, -1), carom_v2(0, 3));
        hits += stage_run(world, 5) > 0;
        const carom_motion end = stage_read(world, ball).motion;
        const double speed = read_turning(world, spinner).speed;
        assert_near(carom_cross(end.position, end.velocity) + 0.004 * end.spin.z +
                        def.inertia * speed,
                    3 * offset, 1e-9);
        const double twice_energy = carom_dot(end.velocity, end.velocity) +
                                    0.004 * end.spin.z * end.spin.z + def.inertia * speed * speed;
        assert_true(twice_energy < 9 + 1e-9 && (lossy || twice_energy > 9 - 1e-9));
        carom_world_destroy(world);
    }
    assert_true(hits > 250);
}

static void a_speed_below_rounding_is_rest(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_turning_def def = carom_turning_default();
    def.speed = 1e-15;
    const carom_body_id arm = add_turning(world, &def);
    stage_ball(world, carom_v2(0.3, 0.2), carom_v2(0, 0));
    assert_false(carom_world_step(world, INFINITY));
    assert_true(read_turning(world, arm).speed == 0);
    carom_world_destroy(world);
}

enum { SCENE_TURNING = 2, SCENE_BALLS = 4 };

typedef struct scene {
    carom_world *world;
    carom_body_id turning[SCENE_TURNING], balls[SCENE_BALLS];
} scene;

// A closed box, with turning bodies of every kind that sweep through its walls and each other.
static scene make_scene(uint64_t seed) {
    static const int32_t capacities[] = {8, 8, 300};
    carom_random random = {seed};
    scene made = {.world = stage_surface((int)(seed % SURFACES), capacities[seed % 3])};
    for (int side = 0; side < 4; side++) {
        const carom_vec2 corner = carom_scale(carom_heading((side + 0.5) * CAROM_PI / 2), sqrt(2));
        stage_wall(made.world, carom_segment(corner, carom_left(corner)), 0.6, 0.2);
    }
    for (int i = 0; i < SCENE_TURNING; i++) {
        carom_turning_def def = carom_turning_default();
        def.pivot = carom_v2(i - 0.5, carom_random_range(&random, -0.8, 0.3));
        def.radius = carom_random_range(&random, 0.002, 0.12);
        def.tip_radius = carom_random_range(&random, 0, 0.08);
        def.length = carom_random_range(&random, 0.15, 0.7);
        def.arms = 1 + (int32_t)(carom_random_bits(&random) % 4);
        const uint64_t kind = carom_random_bits(&random);
        def.min_angle = kind & 1 ? -0.6 : -INFINITY;
        def.max_angle = kind & 1 ? 0.5 : INFINITY;
        def.acceleration = kind & 6 ? pow(10, carom_random_range(&random, 0, 4)) : INFINITY;
        def.inertia = kind & 4 ? pow(10, carom_random_range(&random, -3, 1)) : INFINITY;
        def.material.restitution = kind & 8 ? carom_random_range(&random, 0, 1) : 0;
        def.material.friction = kind & 16 ? 0.5 : 0;
        made.turning[i] = add_turning(made.world, &def);
    }
    for (int i = 0; i < SCENE_BALLS; i++) {
        carom_ball_def def = carom_ball_default();
        def.radius = carom_random_range(&random, 0.01, 0.1);
        def.material.restitution = 0.8;
        do {
            def.motion.position.x = carom_random_range(&random, -0.9, 0.9);
            def.motion.position.y = carom_random_range(&random, -0.9, 0.9);
        } while (carom_ball_add(made.world, &def, &made.balls[i]) != CAROM_OK);
    }
    return made;
}

static void command(const scene *s, carom_random *random) {
    for (int i = 0; i < SCENE_TURNING; i++) {
        const double speeds[] = {-50, 50, 0, carom_random_range(random, -5, 5)};
        assert_ok(carom_turning_set_speed(s->world, s->turning[i],
                                          speeds[carom_random_bits(random) % 4]));
    }
}

static void check_scene(const scene *s) {
    for (int k = 0; k < SCENE_BALLS; k++) {
        const carom_body_info ball = stage_read(s->world, s->balls[k]);
        const carom_vec2 centre = ball.motion.position;
        // Only a pile lets its balls overlap anything.
        assert_true(carom_max(fabs(centre.x), fabs(centre.y)) < 1 - 0.99 * ball.radius);
        for (int i = 0; i < SCENE_TURNING; i++) {
            const carom_turning_def now = read_turning(s->world, s->turning[i]);
            assert_true(gap_by_search(&now, centre, ball.radius) > -0.01 * ball.radius);
        }
    }
    assert_null(carom_world_validate(s->world));
}

// One copy is looked at every half millisecond, and the other only when it is given a command.
static void nothing_tunnels_and_the_frame_rate_changes_nothing(void **state) {
    (void)state;
    const char *asked = getenv("CAROM_TEST_SCENES");
    const uint64_t scenes = asked ? strtoull(asked, NULL, 10) : 20;
    for (uint64_t seed = 0; seed < scenes; seed++) {
        const scene fine = make_scene(seed);
        scene coarse = fine;
        assert_ok(carom_world_clone(fine.world, &coarse.world));
        carom_random random = {~seed};
        for (int tick = 1; tick <= 8; tick++) {
            carom_random same = random;
            command(&fine, &random);
            command(&coarse, &same);
            for (int frame = 255; frame >= 0; frame--) {
                stage_run(fine.world, (tick - frame / 256.0) / 8);
                check_scene(&fine);
            }
            assert_in_range(stage_run(coarse.world, tick / 8.0), 0, 30000);
            for (int k = 0; k < SCENE_BALLS; k++) {
                const carom_vec2 there = stage_position(coarse.world, coarse.balls[k]);
                assert_vector(stage_position(fine.world, fine.balls[k]), there.x, there.y, 0);
            }
        }
        carom_world_destroy(fine.world);
        carom_world_destroy(coarse.world);
    }
}

static void bad_definitions_and_ids_are_refused(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    const carom_body_id ball = stage_ball(world, carom_v2(0.4, 0), carom_v2(0, 0));
    carom_turning_def good = carom_turning_default();
    assert_int_equal(carom_turning_add(world, &good, NULL), CAROM_ERROR_OVERLAP);
    good.angle = 1;
    carom_turning_def bad[] = {good, good, good, good, good, good};
    bad[0].arms = CAROM_MAX_ARMS + 1;
    bad[1].max_angle = 0.5;
    bad[2].radius = 0.6;
    bad[3].inertia = 1;
    bad[4].speed = NAN;
    bad[5].min_angle = NAN;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(carom_turning_add(world, &bad[i], NULL), CAROM_ERROR_VALUE);
    }
    const carom_body_id arm = add_turning(world, &good);
    assert_int_equal(stage_read(world, arm).shape, CAROM_SHAPE_ARMS);
    assert_int_equal(carom_turning_set_speed(world, arm, INFINITY), CAROM_ERROR_VALUE);
    assert_int_equal(carom_turning_set_speed(world, ball, 1), CAROM_ERROR_ID);
    assert_int_equal(carom_driven_set_speed(world, arm, CAROM_AXIS_X, 1), CAROM_ERROR_ID);
    assert_int_equal(carom_body_place(world, ball, carom_v2(0.2, 0.3)), CAROM_ERROR_OVERLAP);
    assert_ok(carom_body_place(world, arm, carom_v2(2, 0)));
    assert_true(read_turning(world, arm).angle == 1 && read_turning(world, arm).pivot.x == 2);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arm_hits_a_ball_on_time_and_passes_on_its_speed),
        cmocka_unit_test(a_wheel_drags_a_ball_along_by_friction),
        cmocka_unit_test(it_gains_speed_and_stops_dead_at_its_stops),
        cmocka_unit_test(a_raised_flipper_cradles_a_ball_at_no_cost_until_it_drops),
        cmocka_unit_test(a_dead_arm_carries_a_ball_in_few_impacts_at_any_speed),
        cmocka_unit_test(an_arm_stalls_rather_than_push_a_ball_through_a_wall),
        cmocka_unit_test(a_spinner_takes_a_ball_s_momentum_and_runs_down),
        cmocka_unit_test(a_spinner_bears_only_the_weight_that_its_friction_holds),
        cmocka_unit_test(a_free_spinner_keeps_angular_momentum_and_adds_no_energy),
        cmocka_unit_test(a_speed_below_rounding_is_rest),
        cmocka_unit_test(nothing_tunnels_and_the_frame_rate_changes_nothing),
        cmocka_unit_test(bad_definitions_and_ids_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
