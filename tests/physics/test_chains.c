// Chains and gates.
#include "physics/stage.h"

#include <carom/chain.h>
#include <carom/random.h>

enum { MAX_POINTS = 256 };

static const double radius = 0.1; // of a default ball

static carom_world_def level_def(carom_surface surface, double gravity) {
    carom_world_def def = carom_world_default();
    def.max_fixtures = MAX_POINTS;
    def.surface = surface;
    def.gravity = carom_v2(0, -gravity);
    def.rolling_resistance = surface == CAROM_SURFACE_CLOTH ? 0.01 : 0;
    return def;
}

static carom_world *level(carom_surface surface, double gravity) {
    const carom_world_def def = level_def(surface, gravity);
    return stage_world(&def);
}

// With no bounce at all, so that any snag would cost speed.
static carom_wall_id add_chain(carom_world *world, const carom_chain_point *points, int count,
                               bool closed, double friction) {
    carom_chain_def def = carom_chain_default();
    def.points = points;
    def.count = count;
    def.closed = closed;
    def.material = (carom_material){.friction = friction};
    carom_wall_id id;
    assert_ok(carom_chain_add(world, &def, &id));
    return id;
}

static const carom_chain_point ring[] = {{{-1, 0}, CAROM_PI, 0}, {{1, 0}, CAROM_PI, 0}};
static const carom_chain_point stadium[] = {
    {{-2, -1}, 0, 1}, {{2, -1}, 0, 1}, {{2, 1}, 0, 1}, {{-2, 1}, 0, 1}};

// A regular polygon about the origin, with a level side at y = -1.
static void add_polygon(carom_world *world, int sides) {
    carom_chain_point points[MAX_POINTS];
    for (int i = 0; i < sides; i++) {
        const double angle = CAROM_PI * ((2.0 * i + 1) / sides - 0.5);
        points[i] = (carom_chain_point){
            .position = carom_scale(carom_heading(angle), 1 / cos(CAROM_PI / sides))};
    }
    add_chain(world, points, sides, true, 0);
}

typedef struct cost {
    long steps, events;
} cost;

static cost run(carom_world *world, double time) {
    cost total = {0, 0};
    while (carom_world_step(world, time)) {
        total.steps++;
        total.events += carom_world_events(world).count;
        assert_true(total.steps < 3000000);
    }
    const char *fault = carom_world_validate(world);
    assert_string_equal(fault ? fault : "", "");
    return total;
}

// J/kg
static double energy_of(const carom_world *world, carom_body_id id) {
    const carom_body_info b = stage_read(world, id);
    const carom_vec3 w = b.motion.spin;
    return carom_dot(b.motion.velocity, b.motion.velocity) / 2 +
           b.radius * b.radius * (w.x * w.x + w.y * w.y + w.z * w.z) / 5 -
           carom_dot(carom_world_definition(world)->gravity, b.motion.position);
}

static void a_ball_laps_a_stadium_at_any_speed(void **state) {
    (void)state;
    const double lap = 4 + 2 * CAROM_PI * (1 - radius);
    for (int i = 0; i < 14; i++) {
        const double speed = (i % 2 ? -1 : 1) * 0.9 * pow(10, floor(i / 2.0) - 3);
        carom_world *world = level(CAROM_SURFACE_NONE, 0);
        add_chain(world, stadium, 4, true, 0);
        const carom_body_id ball = stage_ball(world, carom_v2(0, radius - 1), carom_v2(speed, 0));
        const cost spent = run(world, 10 * lap / fabs(speed));
        assert_int_equal(spent.events, 1);
        assert_in_range(spent.steps, 1, 10 * 72);
        assert_vector(stage_velocity(world, ball), speed, 0, 1e-9 * fabs(speed));
        assert_vector(stage_position(world, ball), 0, radius - 1, 1e-3 * 10 * lap);
        carom_world_destroy(world);
    }
}

static void a_ball_along_a_plain_arcs_tangent_is_not_lost(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    stage_wall(world, carom_arc(carom_v2(0, 0), 1, -CAROM_PI / 2, CAROM_PI), 1, 0);
    const carom_body_id ball = stage_ball(world, carom_v2(-1, radius - 1), carom_v2(1, 0));
    run(world, 5);
    assert_vector(stage_velocity(world, ball), -1, 0, 0.03);
    carom_world_destroy(world);
}

static void a_polygon_steers_as_a_curve_does(void **state) {
    (void)state;
    for (int sides = 24; sides < MAX_POINTS; sides *= 3) {
        for (int gravity = 0; gravity <= 10; gravity += 10) {
            carom_world *world = level(CAROM_SURFACE_NONE, gravity);
            add_polygon(world, sides);
            const carom_body_id ball = stage_ball(world, carom_v2(0, radius - 1), carom_v2(8, 0));
            const double energy = energy_of(world, ball);
            const cost spent = run(world, 5);
            assert_near(energy_of(world, ball), energy, 1e-6);
            assert_in_range(spent.events, 0, 2);
            assert_in_range(spent.steps, 1, 8 * sides);
            carom_world_destroy(world);
        }
    }
}

static void a_sharp_joint_is_a_corner(void **state) {
    (void)state;
    carom_world *world = level(CAROM_SURFACE_NONE, 0);
    add_polygon(world, 4);
    const carom_body_id ball = stage_ball(world, carom_v2(0, radius - 1), carom_v2(1, 0));
    run(world, 5);
    assert_vector(stage_position(world, ball), 1 - radius, radius - 1, 1e-6);
    carom_world_destroy(world);
}

static void pieces_in_a_line_are_one_wall(void **state) {
    (void)state;
    for (int i = 0; i < 12; i++) {
        const carom_vec2 along = carom_heading(-0.07 * i);
        const double friction = i % 2 ? 0.3 : 0;
        carom_chain_point points[MAX_POINTS];
        for (int k = 0; k < MAX_POINTS; k++) {
            points[k] = (carom_chain_point){.position = carom_scale(along, 0.2 * k - 1)};
        }
        carom_world *worlds[2] = {level(CAROM_SURFACE_NONE, 10), level(CAROM_SURFACE_NONE, 10)};
        add_chain(worlds[0], points, MAX_POINTS, false, friction);
        stage_wall(worlds[1], carom_segment(points[0].position, points[MAX_POINTS - 1].position), 0,
                   friction);
        carom_vec2 places[2];
        for (int k = 0; k < 2; k++) {
            const carom_body_id ball = stage_ball(worlds[k], carom_scale(carom_left(along), radius),
                                                  carom_scale(along, 1 + i));
            const cost spent = run(worlds[k], 2);
            assert_int_equal(spent.events, 1);
            assert_in_range(spent.steps, 1, MAX_POINTS);
            places[k] = stage_position(worlds[k], ball);
            carom_world_destroy(worlds[k]);
        }
        assert_vector(places[0], places[1].x, places[1].y, 1e-5);
    }
}

static void a_ball_swings_in_a_bowl_as_a_pendulum(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        const double swing = 0.001 * pow(10, floor(i / 2.0));
        const double length = 1 - radius;
        carom_world *world = level(CAROM_SURFACE_NONE, 10);
        add_chain(world, ring, 2, true, i % 2);
        const carom_body_id ball = stage_ball(
            world, carom_scale(carom_heading(swing - CAROM_PI / 2), length), carom_v2(0, 0));
        const double period = 2 * CAROM_PI * sqrt(length / 10 * (i % 2 ? 1.4 : 1)) *
                              (1 + swing * swing / 16 + 11 * pow(swing, 4) / 3072);
        const double height = length * (1 - cos(swing));
        const double energy = energy_of(world, ball);
        const cost spent = run(world, 3 * period);
        assert_near(stage_position(world, ball).x, length * sin(swing), 0.01 * swing);
        assert_near(energy_of(world, ball), energy, 2e-3 * 10 * height);
        assert_int_equal(spent.events, 1);
        assert_in_range(spent.steps, 1, 3 * 60);
        carom_world_destroy(world);
    }
}

// From rest at the top, a sliding ball leaves at 2/3 of its height, and a rolling one at 10/17.
static void a_ball_leaves_a_dome_where_it_should(void **state) {
    (void)state;
    for (int rolls = 0; rolls <= 1; rolls++) {
        carom_world *world = level(CAROM_SURFACE_NONE, 10);
        add_chain(world, ring, 2, true, 1e4 * rolls);
        const carom_body_id ball = stage_ball(world, carom_v2(0, 1 + radius), carom_v2(0.001, 0));
        const double energy = energy_of(world, ball);
        long steps = 0;
        do {
            assert_true(carom_world_step(world, 100));
        } while (++steps < 1000 && stage_read(world, ball).phase != CAROM_PHASE_FLYING);
        assert_in_range(steps, 1, 60);
        assert_near(stage_position(world, ball).y / (1 + radius), rolls ? 10.0 / 17 : 2.0 / 3,
                    1e-3);
        assert_near(energy_of(world, ball), energy, 1e-4);
        assert_int_equal(run(world, 100).steps, 0);
        carom_world_destroy(world);
    }
}

static void a_ball_crosses_hills_of_segments_with_no_loss(void **state) {
    (void)state;
    carom_chain_point points[MAX_POINTS];
    for (int k = 0; k < MAX_POINTS; k++) {
        points[k] = (carom_chain_point){.position = {0.1 * k, 0.1 * cos(0.1 * k)}};
    }
    for (int i = 0; i < 5; i++) {
        carom_world *world = level(CAROM_SURFACE_NONE, 10);
        add_chain(world, points, MAX_POINTS, false, 0);
        const carom_body_id ball =
            stage_ball(world, carom_v2(0, 0.1 + radius), carom_v2(0.1 * pow(2.5, i), 0));
        const double energy = energy_of(world, ball);
        const cost spent = run(world, 5);
        assert_true(stage_position(world, ball).x > 4);
        assert_near(energy_of(world, ball), energy, 1e-3);
        assert_in_range(spent.events, 0, 2);
        assert_in_range(spent.steps, 1, 3 * MAX_POINTS);
        carom_world_destroy(world);
    }
}

static void a_bank_slows_a_ball_no_more_than_the_surface_does(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        carom_world_def def = level_def(i % 2 ? CAROM_SURFACE_CLOTH : CAROM_SURFACE_DRAG, 0);
        def.max_zones = i / 2;
        carom_world *world = stage_world(&def);
        add_chain(world, stadium, 4, true, 0.2);
        carom_ball_def rolling = stage_ball_def(carom_v2(0, radius - 1), carom_v2(3, 0));
        rolling.motion.spin.y = 3 / radius;
        const carom_body_id ball = stage_add(world, &rolling);
        const double slowing = i % 2 ? 0.0981 : 0.1;
        const cost spent = run(world, 20);
        assert_near(carom_length(stage_velocity(world, ball)), 3 - 20 * slowing, 0.005);
        assert_int_equal(spent.events, 1);
        assert_in_range(spent.steps, 1, 5 * 72);
        run(world, 31);
        assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RESTING);
        carom_world_destroy(world);
    }
}

static void a_ball_comes_to_rest_at_the_bottom(void **state) {
    (void)state;
    const carom_chain_point valley[] = {{{-2, -0.8}, 0, 0}, {{0, -1}, 0, 0}, {{2, -0.8}, 0, 0}};
    for (int i = 0; i < 6; i++) {
        carom_world_def def = level_def(i % 2 ? CAROM_SURFACE_CLOTH : CAROM_SURFACE_NONE, 2);
        def.rolling_resistance = 0.01;
        carom_world *world = stage_world(&def);
        if (i < 4) {
            add_chain(world, i < 2 ? ring : valley, i < 2 ? 2 : 3, i < 2, 0.3);
        } else {
            add_polygon(world, 63);
        }
        const carom_body_id ball = stage_ball(world, carom_v2(0.6, -0.3), carom_v2(0, 0));
        assert_in_range(run(world, 300).steps, 1, 3000);
        assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RESTING);
        assert_near(stage_position(world, ball).x, 0, 0.11);
        carom_world_destroy(world);
    }
}

// A closed chain about the origin, from 1.4 to 2.6 m away.
static void add_random_outline(carom_world *world, carom_random *random) {
    carom_chain_point points[MAX_POINTS];
    const int style = carom_random_below(random, 3);
    const int count = style == 0 ? 100 : 5 + carom_random_below(random, 6);
    const double wave = carom_random_range(random, 0, 0.3);
    for (int k = 0; k < count; k++) {
        const double angle = 2 * CAROM_PI * k / count;
        const double any = carom_random_range(random, -1, 1);
        points[k] = (carom_chain_point){
            carom_scale(carom_heading(angle), 2.2 + wave * (style == 0 ? sin(5 * angle) : any)),
            style == 1 ? 0.7 * any : 0, style == 2 ? 0.2 + 0.19 * any : 0};
    }
    carom_chain_def def = carom_chain_default();
    def.points = points;
    def.count = count;
    def.closed = true;
    def.material.restitution = 0.3 * carom_random_below(random, 4);
    def.material.friction = 0.2 * carom_random_below(random, 2);
    assert_ok(carom_chain_add(world, &def, NULL));
}

static void no_ball_escapes_a_random_chain_or_gains_energy(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        carom_random random = {seed};
        carom_world_def def = level_def((carom_surface)(seed % 3), seed % 2 ? 5 : 0);
        def.max_fixtures += carom_random_below(&random, 2);
        def.rolling_resistance = 0.01 * carom_random_below(&random, 2);
        carom_world *world = stage_world(&def);
        add_random_outline(world, &random);
        carom_body_id balls[2];
        for (int k = 0; k < 2; k++) {
            const double speed = pow(10, carom_random_range(&random, -1, 2));
            const carom_vec2 heading = carom_heading(carom_random_range(&random, 0, 7));
            carom_ball_def ball = stage_ball_def(carom_v2(k - 0.5, 0), carom_scale(heading, speed));
            ball.radius = carom_random_range(&random, 0.01, 0.3);
            balls[k] = stage_add(world, &ball);
        }
        double least = INFINITY;
        for (int tick = 1; tick <= 40; tick++) {
            run(world, 0.25 * tick);
            const double energy = energy_of(world, balls[0]) + energy_of(world, balls[1]) + 26;
            assert_true(energy <= least * 1.003);
            least = carom_min(least, energy);
            assert_true(carom_length(stage_position(world, balls[0])) < 3);
            assert_true(carom_length(stage_position(world, balls[1])) < 3);
        }
        carom_world_destroy(world);
    }
}

static int count_walls(const carom_world *world) {
    int count = 0;
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
        count++;
    }
    return count;
}

static void a_chain_is_one_wall_to_name_switch_and_remove(void **state) {
    (void)state;
    carom_world *world = level(CAROM_SURFACE_NONE, 10);
    const carom_wall_id id = add_chain(world, stadium, 4, true, 0);
    assert_int_equal(count_walls(world), 6);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_true(carom_same_wall(stage_next_event(world).other.wall, id));
    run(world, 1);
    assert_ok(carom_wall_set_enabled(world, id, false));
    assert_int_equal(count_walls(world), 0);
    run(world, 1.1);
    assert_int_equal(carom_wall_set_enabled(world, id, true), CAROM_ERROR_OVERLAP);
    run(world, 2);
    assert_ok(carom_wall_set_enabled(world, id, true));
    assert_ok(carom_body_place(world, ball, carom_v2(1.5, 0)));
    run(world, 2.4);
    assert_true(stage_position(world, ball).y > -1);
    assert_ok(carom_wall_remove(world, id));
    assert_int_equal(carom_wall_set_enabled(world, id, true), CAROM_ERROR_ID);
    assert_int_equal(run(world, 10).steps, 0);
    assert_int_equal(count_walls(world), 0);
    carom_world_destroy(world);
}

static void a_bad_chain_changes_nothing(void **state) {
    (void)state;
    carom_world_def small = carom_world_default();
    small.max_fixtures = 2;
    carom_world *world = stage_world(&small);
    stage_ball(world, carom_v2(5, 5), carom_v2(0, 0));
    const struct {
        carom_chain_point middle;
        carom_status status;
    } cases[] = {{{{NAN, 0}, 0, 0}, CAROM_ERROR_VALUE}, {{{0, 0}, 0, 0}, CAROM_ERROR_VALUE},
                 {{{1, 1}, 7, 0}, CAROM_ERROR_VALUE},   {{{1, 1}, 0, 2}, CAROM_ERROR_VALUE},
                 {{{1, 1}, 1, 0.1}, CAROM_ERROR_VALUE}, {{{3, 0}, 0, 0.1}, CAROM_ERROR_VALUE},
                 {{{5, 5}, 0, 0}, CAROM_ERROR_OVERLAP}, {{{1, 1}, 0, 0.1}, CAROM_ERROR_FULL},
                 {{{1, 1}, 4, 0}, CAROM_ERROR_FULL}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const carom_chain_point points[] = {{{0, 0}, 0, 0}, cases[i].middle, {{2, 0}, 0, 0}};
        carom_chain_def def = carom_chain_default();
        def.points = points;
        def.count = 3;
        assert_int_equal(carom_chain_add(world, &def, NULL), cases[i].status);
        assert_int_equal(count_walls(world), 0);
    }
    carom_world_destroy(world);
}

// From (-1, 0) to (1, 0), so that it stops balls above it.
static void add_gate(carom_world *world, double restitution) {
    carom_wall_def gate = carom_wall_default();
    gate.outline = carom_segment(carom_v2(-1, 0), carom_v2(1, 0));
    gate.material.restitution = restitution;
    gate.one_way = true;
    assert_ok(carom_wall_add(world, &gate, NULL));
}

static void a_ball_jumps_through_a_gate_and_lands_on_it(void **state) {
    (void)state;
    for (int clears = 0; clears <= 1; clears++) {
        carom_world *world = stage_gravity();
        const carom_body_id ball =
            stage_ball(world, carom_v2(0, -0.05), carom_v2(0, clears ? 1.8 : 1.6));
        add_gate(world, 0.5);
        run(world, 3);
        if (clears) {
            assert_vector(stage_position(world, ball), 0, radius, 1e-4);
            assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RESTING);
        } else {
            assert_true(stage_position(world, ball).y < -10);
        }
        carom_world_destroy(world);
    }
}

// The first time, in steps of 0.1 ms, at which a free path goes into the gate's front.
static double sampled_gate_time(const carom_path *path) {
    const carom_outline gate = carom_segment(carom_v2(-1, 0), carom_v2(1, 0));
    bool was_clear = false;
    for (int i = 0; i < 10000; i++) {
        carom_vec2 normal;
        const carom_vec2 place = carom_path_at(path, 1e-4 * i).position;
        const bool is_clear = carom_outline_distance(&gate, place, &normal) > radius;
        if (was_clear && !is_clear && normal.y > 0) {
            return 1e-4 * i;
        }
        was_clear = is_clear;
    }
    return 1;
}

static void a_gate_stops_what_sampling_says_it_should(void **state) {
    (void)state;
    carom_random random = {3};
    int stopped = 0;
    for (int i = 0; i < 400; i++) {
        carom_world *world = i % 4 ? stage_gravity() : stage_elastic();
        add_gate(world, 1);
        carom_vec2 place;
        place.x = carom_random_range(&random, 0.5, 1.5) * (i % 3 ? 1 : -1);
        place.y = carom_random_range(&random, -0.4, 0.4);
        const carom_vec2 heading = carom_heading(carom_random_range(&random, -1, 4));
        carom_path path;
        assert_ok(carom_body_path(world, stage_ball(world, place, carom_scale(heading, 3)), &path));
        stopped += carom_world_step(world, 1);
        assert_near(carom_world_time(world), sampled_gate_time(&path), 1e-4);
        carom_world_destroy(world);
    }
    assert_in_range(stopped, 40, 360);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_laps_a_stadium_at_any_speed),
        cmocka_unit_test(a_ball_along_a_plain_arcs_tangent_is_not_lost),
        cmocka_unit_test(a_polygon_steers_as_a_curve_does),
        cmocka_unit_test(a_sharp_joint_is_a_corner),
        cmocka_unit_test(pieces_in_a_line_are_one_wall),
        cmocka_unit_test(a_ball_swings_in_a_bowl_as_a_pendulum),
        cmocka_unit_test(a_ball_leaves_a_dome_where_it_should),
        cmocka_unit_test(a_ball_crosses_hills_of_segments_with_no_loss),
        cmocka_unit_test(a_bank_slows_a_ball_no_more_than_the_surface_does),
        cmocka_unit_test(a_ball_comes_to_rest_at_the_bottom),
        cmocka_unit_test(no_ball_escapes_a_random_chain_or_gains_energy),
        cmocka_unit_test(a_chain_is_one_wall_to_name_switch_and_remove),
        cmocka_unit_test(a_bad_chain_changes_nothing),
        cmocka_unit_test(a_ball_jumps_through_a_gate_and_lands_on_it),
        cmocka_unit_test(a_gate_stops_what_sampling_says_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
