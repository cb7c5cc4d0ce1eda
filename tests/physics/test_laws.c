// The impact law, contact times and surfaces against closed forms.
#include "stage.h"

#include <carom/random.h>

static carom_world *cloth(void) {
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_CLOTH;
    return stage_world(&def);
}

static void equal_balls_swap_their_normal_components(void **state) {
    (void)state;
    carom_random random = {1};
    for (int trial = 0; trial < 1000; trial++) {
        carom_world *world = stage_elastic();
        const carom_vec2 normal = carom_heading(carom_random_range(&random, 0, 7));
        const double fast = carom_random_range(&random, 1, 10);
        const double slow = carom_random_range(&random, -10, 0.9);
        const double aside = carom_random_range(&random, -5, 5);
        const carom_vec2 va = carom_mul_add(carom_scale(normal, fast), aside, carom_left(normal));
        const carom_vec2 vb = carom_scale(normal, slow);
        // One second before they touch.
        const carom_body_id a = stage_ball(world, carom_scale(va, -1), va);
        const carom_body_id b = stage_ball(world, carom_sub(carom_scale(normal, 0.2), vb), vb);
        const carom_event hit = stage_next_event(world);
        assert_near(hit.time, 1, 1e-11);
        const carom_vec2 ua = stage_velocity(world, a);
        const carom_vec2 ub = stage_velocity(world, b);
        assert_near(carom_dot(ua, hit.normal), carom_dot(vb, hit.normal), 1e-12);
        assert_near(carom_cross(ua, hit.normal), carom_cross(va, hit.normal), 1e-12);
        assert_vector(carom_add(ua, ub), va.x + vb.x, va.y + vb.y, 1e-12);
        assert_near(carom_dot(ua, ua) + carom_dot(ub, ub), carom_dot(va, va) + carom_dot(vb, vb),
                    1e-12);
        carom_world_destroy(world);
    }
}

static void unequal_balls_follow_the_textbook(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_ball_def def = stage_ball_def(carom_v2(0, 0), carom_v2(4, 0));
    def.radius = 0.7;
    def.mass = 3;
    const carom_body_id heavy = stage_add(world, &def);
    const carom_body_id light = stage_ball(world, carom_v2(2.8, 0), carom_v2(0, 0));
    const carom_event hit = stage_next_event(world);
    assert_near(hit.time, 0.5, 1e-14);
    assert_near(hit.speed, 4, 1e-14);
    assert_vector(hit.point, 2.7, 0, 1e-14);
    assert_vector(hit.normal, -1, 0, 0);
    assert_vector(stage_velocity(world, heavy), 2, 0, 1e-14);
    assert_vector(stage_velocity(world, light), 6, 0, 1e-14);
    carom_world_destroy(world);
}

static void a_cut_is_exact_wherever_in_a_frame_it_lands(void **state) {
    (void)state;
    for (int phase = 0; phase < 200; phase++) {
        carom_world *world = phase % 2 ? cloth() : stage_elastic();
        carom_ball_def def = stage_ball_def(carom_v2(-0.5 - phase / 1200.0, 0), carom_v2(10, 0));
        def.radius = 0.028575;
        stage_add(world, &def);
        def.motion = (carom_motion){.position = {0, def.radius}};
        const carom_body_id object = stage_add(world, &def);
        for (int frame = 1; frame <= 10; frame++) {
            assert_ok(carom_world_advance_to(world, frame / 60.0));
        }
        const carom_vec2 v = stage_velocity(world, object);
        assert_near(atan2(v.y, v.x), CAROM_PI / 6, 1e-9);
        carom_world_destroy(world);
    }
}

static void a_stun_shot_parts_at_a_right_angle(void **state) {
    (void)state;
    carom_world *world = cloth();
    // Just enough backspin for the cloth to have worn it off on arrival, 0.1 s later.
    const double slowing = 0.2 * 9.81;
    carom_ball_def def = stage_ball_def(carom_v2(-(0.3 - slowing * 0.005), 0), carom_v2(3, 0));
    def.motion.spin.y = -2.5 * slowing * 0.1 / def.radius;
    const carom_body_id cue = stage_add(world, &def);
    const carom_body_id object =
        stage_ball(world, carom_scale(carom_heading(0.6), 0.2), carom_v2(0, 0));
    assert_near(stage_next_event(world).time, 0.1, 1e-12);
    stage_run(world, 2);
    assert_int_equal(stage_read(world, cue).phase, CAROM_PHASE_ROLLING);
    assert_near(carom_dot(carom_unit(stage_velocity(world, cue)),
                          carom_unit(stage_velocity(world, object))),
                0, 1e-10);
    carom_world_destroy(world);
}

static void a_sliding_ball_rolls_at_five_sevenths_and_stops(void **state) {
    (void)state;
    carom_world *world = cloth();
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(0, 1.4));
    assert_true(carom_world_step(world, INFINITY));
    const carom_body_info rolling = stage_read(world, ball);
    assert_int_equal(rolling.phase, CAROM_PHASE_ROLLING);
    assert_vector(rolling.motion.velocity, 0, 1, 1e-14);
    assert_near(rolling.motion.spin.x, -10, 1e-13);
    assert_ok(carom_world_advance_to(world, INFINITY));
    assert_near(carom_world_time(world), 0.4 / 1.962 + 1 / 0.0981, 1e-12);
    assert_vector(stage_position(world, ball), 0, 0.96 / (2 * 1.962) + 1 / (2 * 0.0981), 1e-12);
    carom_world_destroy(world);
}

static void spin_across_the_path_curves_it(void **state) {
    (void)state;
    carom_world *world = cloth();
    carom_ball_def def = stage_ball_def(carom_v2(0, 0), carom_v2(0.7, 0));
    def.motion.spin = carom_v3(-35, -35, 0);
    const carom_body_id ball = stage_add(world, &def);
    assert_true(carom_world_step(world, INFINITY));
    // 5/7 of the velocity, and 2/7 of the velocity at which its spin would roll.
    assert_vector(stage_velocity(world, ball), 0.5 - 1, 1, 1e-14);
    carom_world_destroy(world);
}

static void drag_stops_a_ball_where_it_should(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_DRAG;
    def.drag = 2;
    carom_world *world = stage_world(&def);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(3, 4));
    assert_ok(carom_world_advance_to(world, INFINITY));
    assert_near(carom_world_time(world), 2.5, 1e-14);
    assert_vector(stage_position(world, ball), 3.75, 5, 1e-14);
    carom_world_destroy(world);
}

static void walls_are_mirrors_on_every_face_at_any_speed(void **state) {
    (void)state;
    const double q = sqrt(0.5);
    const struct {
        carom_outline wall;
        double x; // where a ball that flies along y = 0 from x = -1 touches it
        carom_vec2 leaving;
    } cases[] = {
        {carom_segment(carom_v2(0, -1), carom_v2(0, 1)), -0.1, {-1, 0}},
        {carom_segment(carom_v2(-1, -1), carom_v2(1, 1)), -0.1 / q, {0, 1}},
        {carom_segment(carom_v2(0, -0.1 * q), carom_v2(5, -0.1 * q)), -0.1 * q, {0, 1}},
        {carom_circle(carom_v2(0, q), 0.9), -q, {0, -1}},
        {carom_arc(carom_v2(0, q), 0.9, CAROM_PI, 1), -q, {0, -1}},
        {carom_arc(carom_v2(0, q), 1.1, -1, 1), q, {0, 1}},
        {carom_arc(carom_v2(0, -1), 1, 0, CAROM_PI / 2), -0.1, {-1, 0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int power = -1; power <= 3; power += 2) {
            const double speed = pow(10, power);
            carom_world *world = stage_elastic();
            const carom_wall_id wall = stage_wall(world, cases[i].wall, 1, 0);
            const carom_body_id ball = stage_ball(world, carom_v2(-1, 0), carom_v2(speed, 0));
            assert_true(carom_same_wall(stage_next_event(world).other.wall, wall));
            assert_vector(stage_position(world, ball), cases[i].x, 0, 1e-11);
            assert_vector(carom_scale(stage_velocity(world, ball), 1 / speed), cases[i].leaving.x,
                          cases[i].leaving.y, 1e-10);
            carom_world_destroy(world);
        }
    }
}

static void a_hop_that_lands_where_it_began_still_meets_what_is_above(void **state) {
    (void)state;
    for (int power = 0; power <= 3200; power++) {
        carom_world *world = stage_gravity();
        stage_wall(world, carom_segment(carom_v2(-9, 0), carom_v2(9, 0)), 1, 0);
        carom_driven_def lid = carom_driven_default();
        lid.shape = CAROM_SHAPE_PADDLE;
        lid.position.y = 0.3;
        lid.half_span.x = 9;
        stage_driven(world, &lid);
        stage_ball(world, carom_v2(0, 0.1), carom_v2(pow(10, -0.1 * power), 0.3125));
        assert_int_equal(stage_next_event(world).kind, CAROM_EVENT_BODY);
        carom_world_destroy(world);
    }
}

static void a_ball_skims_round_an_arc_at_bounded_cost(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    stage_wall(world, carom_arc(carom_v2(0, 0), 1.1, 0, 2 * CAROM_PI), 1, 0);
    const carom_body_id ball = stage_ball(world, carom_v2(1, 0), carom_v2(0, CAROM_PI));
    assert_in_range(stage_run(world, 1), 100, 200);
    assert_vector(stage_position(world, ball), -1, 0, 1e-3);
    assert_near(carom_length(stage_velocity(world, ball)), CAROM_PI, 1e-12);
    carom_world_destroy(world);
}

static void a_bumper_adds_energy_up_to_the_speed_limit(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_wall_def bumper = carom_wall_default();
    bumper.material.kick = 2;
    for (int side = -1; side <= 1; side += 2) {
        bumper.outline = carom_circle(carom_v2(side, 0), 0.3);
        assert_ok(carom_wall_add(world, &bumper, NULL));
    }
    carom_ball_def def = stage_ball_def(carom_v2(0, 0), carom_v2(1, 0));
    def.max_speed = 6;
    const carom_body_id ball = stage_add(world, &def);
    const double speeds[] = {-3, 5, -6, 6};
    for (int i = 0; i < 4; i++) {
        stage_next_event(world);
        assert_vector(stage_velocity(world, ball), speeds[i], 0, 1e-14);
    }
    carom_world_destroy(world);
}

static void a_symmetric_hit_on_two_balls_is_symmetric(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_ball_def def = stage_ball_def(carom_v2(-1, 0), carom_v2(3, 0));
    def.material.stiffness = 1e9;
    const carom_body_id cue = stage_add(world, &def);
    def.motion = (carom_motion){.position = {0, 0.1}};
    const carom_body_id left = stage_add(world, &def);
    def.motion.position.y = -0.1;
    const carom_body_id right = stage_add(world, &def);
    stage_next_event(world);
    assert_int_equal(carom_world_events(world).count, 2);
    const carom_vec2 v = stage_velocity(world, left);
    assert_vector(stage_velocity(world, right), v.x, -v.y, 1e-9);
    // Momentum and energy then leave one answer: the cue ball comes back at a fifth of its speed.
    assert_vector(stage_velocity(world, cue), -0.6, 0, 0.01);
    assert_near(stage_velocity(world, cue).x + 2 * v.x, 3, 1e-9);
    carom_world_destroy(world);
}

static void double_the_rebound(void *context, carom_impact *impact) {
    ++*(int *)context;
    impact->ball_after = carom_scale(impact->ball_after, impact->ball_before.x > 0 ? 2 : -1);
}

static void a_hook_adjusts_an_impact_but_cannot_cause_overlap(void **state) {
    (void)state;
    int calls = 0;
    carom_world_def def = carom_world_default();
    def.impact_hook = double_the_rebound;
    def.impact_context = &calls;
    carom_world *world = stage_world(&def);
    stage_box(world, 1);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(1, 0));
    stage_next_event(world);
    assert_vector(stage_velocity(world, ball), -2, 0, 1e-14);
    stage_next_event(world);
    assert_true(stage_velocity(world, ball).x > 0);
    stage_run(world, 10);
    assert_vector(stage_position(world, ball), -0.9, 0, 1e-6);
    assert_int_equal(calls, 2);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_balls_swap_their_normal_components),
        cmocka_unit_test(unequal_balls_follow_the_textbook),
        cmocka_unit_test(a_cut_is_exact_wherever_in_a_frame_it_lands),
        cmocka_unit_test(a_stun_shot_parts_at_a_right_angle),
        cmocka_unit_test(a_sliding_ball_rolls_at_five_sevenths_and_stops),
        cmocka_unit_test(spin_across_the_path_curves_it),
        cmocka_unit_test(drag_stops_a_ball_where_it_should),
        cmocka_unit_test(walls_are_mirrors_on_every_face_at_any_speed),
        cmocka_unit_test(a_hop_that_lands_where_it_began_still_meets_what_is_above),
        cmocka_unit_test(a_ball_skims_round_an_arc_at_bounded_cost),
        cmocka_unit_test(a_bumper_adds_energy_up_to_the_speed_limit),
        cmocka_unit_test(a_symmetric_hit_on_two_balls_is_symmetric),
        cmocka_unit_test(a_hook_adjusts_an_impact_but_cannot_cause_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
