// Zones and the tilted table: the laws in closed form, edges, rest, and the calls.
#include "stage.h"

#include <carom/zones.h>

#include <string.h>

static const double RESISTANCE = 0.01 * GRAVITY; // m/s^2, of the default cloth
static const carom_vec2 STILL = {0, 0};

static carom_world_def table_def(carom_surface surface, carom_vec2 gravity) {
    carom_world_def def = carom_world_default();
    def.surface = surface;
    def.gravity = gravity;
    def.cloth_gravity = GRAVITY;
    def.max_zones = 8;
    return def;
}

static carom_world *table(carom_surface surface, carom_vec2 gravity) {
    const carom_world_def def = table_def(surface, gravity);
    return stage_world(&def);
}

// From one x to another, and 200 m long.
static carom_zone_def strip(double from, double to, carom_vec2 acceleration) {
    carom_zone_def def = carom_zone_default();
    def.area = carom_area_box((carom_box){{from, -100}, {to, 100}});
    def.acceleration = acceleration;
    return def;
}

static carom_zone_id add_zone(carom_world *world, carom_zone_def def) {
    carom_zone_id id;
    assert_ok(carom_zone_add(world, &def, &id));
    return id;
}

static carom_body_id rolling_ball(carom_world *world, carom_vec2 position, carom_vec2 velocity) {
    carom_ball_def def = stage_ball_def(position, velocity);
    def.motion.spin = carom_v3(-velocity.y / def.radius, velocity.x / def.radius, 0);
    return stage_add(world, &def);
}

static carom_vec2 acceleration_of(const carom_world *world, carom_body_id ball) {
    carom_path path;
    assert_ok(carom_body_path(world, ball, &path));
    return path.acceleration;
}

// The ball must come to rest within so many changes of path, and nothing must happen after that.
static void assert_rests(carom_world *world, carom_body_id ball, long most) {
    long changes = 0;
    while (changes <= most && carom_world_step(world, INFINITY)) {
        changes++;
    }
    assert_in_range(changes, 0, most);
    assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RESTING);
    assert_null(carom_world_validate(world));
}

static void a_ball_rolls_down_a_tilt_at_five_sevenths(void **state) {
    (void)state;
    carom_world_def def = table_def(CAROM_SURFACE_CLOTH, carom_v2(0, -1.4));
    def.max_zones = 0;
    carom_world *world = stage_world(&def);
    const carom_body_id ball = stage_ball(world, STILL, STILL);
    assert_int_equal(stage_run(world, 2), 0);
    const carom_body_info info = stage_read(world, ball);
    assert_int_equal(info.phase, CAROM_PHASE_ROLLING);
    assert_vector(info.motion.velocity, 0, -2 * (1 - RESISTANCE), 1e-12);
    assert_near(info.motion.spin.x * info.radius, 2 * (1 - RESISTANCE), 1e-12);
    carom_world_destroy(world);
}

static void a_steep_tilt_makes_it_slip_and_a_gentle_one_holds_it(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_CLOTH, carom_v2(8, 0));
    carom_body_id ball = stage_ball(world, STILL, STILL);
    stage_run(world, 1);
    assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_SLIDING);
    assert_vector(stage_velocity(world, ball), 8 - 2, 0, 1e-12);
    assert_near(stage_read(world, ball).motion.spin.y * 0.1, 2.5 * 2, 1e-12);
    carom_world_destroy(world);

    world = table(CAROM_SURFACE_CLOTH, carom_v2(0.07, 0));
    ball = rolling_ball(world, STILL, carom_v2(1, 0));
    assert_rests(world, ball, 1);
    assert_vector(stage_position(world, ball), 1 / (2 * (RESISTANCE - 0.05)), 0, 1e-9);
    carom_world_destroy(world);
}

static void a_ball_rolls_along_a_wall_in_one_path_and_rests_in_the_corner(void **state) {
    (void)state;
    for (int rough = 0; rough <= 1; rough++) {
        carom_world_def def = table_def(CAROM_SURFACE_CLOTH, carom_v2(0.3, -1));
        def.rolling_resistance = def.spin_decay = 0;
        carom_world *world = stage_world(&def);
        stage_wall(world, carom_segment(carom_v2(-1, 0), carom_v2(5, 0)), 0.5, rough * 0.3);
        stage_wall(world, carom_segment(carom_v2(5, 0), carom_v2(5, 5)), 0.5, rough * 0.3);
        const carom_body_id ball = stage_ball(world, carom_v2(0, 0.1), STILL);
        assert_in_range(stage_run(world, 3), 1, 5);
        // A rough wall spins it about z as well.
        assert_vector(acceleration_of(world, ball), 0.3 * (rough ? 5.0 / 9 : 5.0 / 7), 0, 1e-12);
        assert_rests(world, ball, 3000);
        assert_vector(stage_position(world, ball), 4.9, 0.1, 1e-3);
        carom_world_destroy(world);
    }
}

static void edges_are_events_and_sand_slows_a_ball(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_CLOTH, STILL);
    carom_zone_def sand = carom_zone_default();
    sand.area = carom_area_circle(carom_v2(2, 0), 0.5);
    sand.rolling_resistance = 0.1;
    sand.tag = 7;
    const carom_zone_id zone = add_zone(world, sand);
    const carom_body_id ball = rolling_ball(world, STILL, carom_v2(2, 0));

    carom_event event = stage_next_event(world);
    assert_int_equal(event.kind, CAROM_EVENT_ZONE_ENTER);
    assert_true(carom_same_zone(event.other.zone, zone) && event.other_tag == 7);
    assert_vector(event.point, 1.5, 0, 1e-12);
    assert_vector(event.normal, -1, 0, 1e-12);
    assert_near(event.speed, sqrt(4 - 2 * RESISTANCE * 1.5), 1e-12);
    assert_true(carom_zone_contains(world, zone, ball));
    event = stage_next_event(world);
    assert_int_equal(event.kind, CAROM_EVENT_ZONE_LEAVE);
    assert_near(event.speed, sqrt(4 - 2 * RESISTANCE * 1.5 - 2), 1e-12);
    assert_false(carom_zone_contains(world, zone, ball));
    carom_world_destroy(world);
}

static void a_concave_zone_is_entered_twice_and_a_graze_enters_nothing(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_NONE, STILL);
    const carom_vec2 notched[] = {{1, 0}, {5, 0}, {5, 2}, {3, 0.5}, {1, 2}};
    carom_zone_def def = carom_zone_default();
    def.area = carom_area_polygon(notched, 5);
    add_zone(world, def);
    stage_ball(world, carom_v2(0, 1), carom_v2(1, 0));
    stage_ball(world, carom_v2(-1, 0), carom_v2(1, 0)); // along an edge
    stage_ball(world, carom_v2(-2, 2), carom_v2(1, 0)); // through two corners
    assert_ok(carom_world_advance_to(world, INFINITY));
    const carom_events events = carom_world_events(world);
    assert_int_equal(events.count, 4);
    assert_near(events.items[1].point.x, 7.0 / 3, 1e-12);
    assert_near(events.items[2].point.x, 11.0 / 3, 1e-12);
    carom_world_destroy(world);
}

static void overlapping_zones_add_their_pulls_and_the_top_one_gives_the_surface(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_DRAG, carom_v2(1, 0));
    const carom_body_id ball = stage_ball(world, STILL, carom_v2(1, 0));
    carom_zone_def def = strip(-1, 1, carom_v2(2, 0));
    def.drag = 0.5;
    const carom_zone_id first = add_zone(world, def);
    def.drag = 0.25;
    add_zone(world, def);
    add_zone(world, strip(-1, 1, carom_v2(4, 0)));
    assert_vector(acceleration_of(world, ball), 9 - 0.25, 0, 1e-12);
    def.drag = 0.5;
    def.layer = 1;
    assert_ok(carom_zone_set(world, first, &def));
    assert_vector(acceleration_of(world, ball), 9 - 0.5, 0, 1e-12);
    def.filter.mask = 2;
    assert_ok(carom_zone_set(world, first, &def));
    assert_vector(acceleration_of(world, ball), 7 - 0.25, 0, 1e-12);
    carom_world_destroy(world);
}

static void a_zone_that_is_switched_wakes_and_stops_balls(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_DRAG, STILL);
    carom_zone_def wind = strip(-50, 50, carom_v2(1.1, 0));
    wind.enabled = false;
    const carom_zone_id zone = add_zone(world, wind);
    const carom_body_id ball = stage_ball(world, STILL, STILL);
    assert_int_equal(stage_run(world, 1), 0);
    assert_ok(carom_zone_set_enabled(world, zone, true));
    stage_run(world, 2);
    assert_vector(stage_velocity(world, ball), 1, 0, 1e-12);
    assert_ok(carom_zone_remove(world, zone));
    assert_rests(world, ball, 1);
    assert_vector(stage_position(world, ball), 5.5, 0, 1e-9);
    assert_int_equal(carom_zone_set_enabled(world, zone, true), CAROM_ERROR_ID);
    carom_world_destroy(world);
}

static void a_conveyor_carries_a_ball_and_holds_it_to_a_wall(void **state) {
    (void)state;
    for (carom_surface surface = CAROM_SURFACE_DRAG; surface <= CAROM_SURFACE_CLOTH; surface++) {
        carom_world *world = table(surface, STILL);
        carom_zone_def belt = strip(-1, 20, STILL);
        belt.velocity = carom_v2(0.7, 0);
        add_zone(world, belt);
        stage_wall(world, carom_segment(carom_v2(10, -5), carom_v2(10, 5)), 0.5, 0);
        const carom_body_id ball = stage_ball(world, STILL, STILL);
        if (surface == CAROM_SURFACE_CLOTH) { // It grips at 2/7 of the belt's speed.
            assert_true(carom_world_step(world, INFINITY));
            assert_vector(stage_velocity(world, ball), 0.2, 0, 1e-12);
        }
        stage_run(world, 8);
        assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_RIDING);
        assert_vector(stage_velocity(world, ball), 0.7, 0, 0);
        assert_rests(world, ball, 200);
        assert_vector(stage_position(world, ball), 9.9, 0, 1e-3);
        carom_world_destroy(world);
    }
}

static void a_ball_rests_in_a_valley(void **state) {
    (void)state;
    for (carom_surface surface = CAROM_SURFACE_DRAG; surface <= CAROM_SURFACE_CLOTH; surface++) {
        for (int along = 0; along <= 1; along++) {
            carom_world *world = table(surface, STILL);
            add_zone(world, strip(-5, 0, carom_v2(1, 0)));
            const carom_zone_id right = add_zone(world, strip(0, 5, carom_v2(-2, 0)));
            const carom_body_id ball = rolling_ball(world, carom_v2(-1, 0), carom_v2(0, along));
            assert_rests(world, ball, along ? 10000 : 200);
            assert_near(stage_position(world, ball).x, 0, 1e-8);
            assert_ok(carom_zone_set_enabled(world, right, false));
            assert_ok(
                carom_zone_set(world, right, (carom_zone_def[]){strip(0, 5, carom_v2(1, 0))}));
            assert_rests(world, ball, 10);
            assert_true(stage_position(world, ball).x > 5);
            carom_world_destroy(world);
        }
    }
}

static void a_ball_runs_down_a_sloping_valley_and_rests_against_its_end(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_CLOTH, carom_v2(0, -0.7));
    add_zone(world, strip(-5, 0, carom_v2(1, 0)));
    add_zone(world, strip(0, 5, carom_v2(-1, 0)));
    stage_wall(world, carom_segment(carom_v2(-5, -2), carom_v2(5, -2)), 0.5, 0.1);
    const carom_body_id ball = stage_ball(world, STILL, STILL);
    stage_run(world, 2);
    assert_vector(stage_position(world, ball), 0, -2 * (0.5 - RESISTANCE), 5e-3);
    assert_rests(world, ball, 10000);
    assert_vector(stage_position(world, ball), 0, -1.9, 1e-3);
    carom_world_destroy(world);
}

static void a_ball_rests_where_four_slopes_meet(void **state) {
    (void)state;
    const carom_vec2 starts[] = {{0, 0}, {0.5, 0.5}, {0.7, 0}, {0.31, -0.57}};
    for (const carom_vec2 *start = starts; start < starts + 4; start++) {
        carom_world *world = table(CAROM_SURFACE_CLOTH, STILL);
        carom_vec2 corner = {1, 1};
        for (int i = 0; i < 4; i++, corner = carom_left(corner)) {
            carom_zone_def facet = carom_zone_default();
            facet.area = carom_area_polygon((carom_vec2[]){STILL, corner, carom_left(corner)}, 3);
            facet.acceleration = carom_scale(carom_add(corner, carom_left(corner)), -0.5);
            add_zone(world, facet);
        }
        const carom_body_id ball = stage_ball(world, *start, STILL);
        assert_rests(world, ball, 20000);
        assert_vector(stage_position(world, ball), 0, 0, 1e-3);
        carom_world_destroy(world);
    }
}

static void a_ball_rests_on_the_edge_of_an_updraught_and_between_conveyors(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_DRAG, carom_v2(0, -1));
    carom_zone_def fan = carom_zone_default();
    fan.area = carom_area_circle(STILL, 1);
    fan.acceleration = carom_v2(0, 2);
    add_zone(world, fan);
    carom_body_id ball = stage_ball(world, carom_v2(0.3, 1.1), STILL);
    assert_rests(world, ball, 200);
    assert_near(carom_length(stage_position(world, ball)), 1, 1e-8);
    carom_world_destroy(world);

    world = table(CAROM_SURFACE_DRAG, STILL);
    for (int side = -1; side <= 1; side += 2) {
        carom_zone_def belt = strip(0, 5 * side, STILL);
        belt.velocity = carom_v2(-0.005 * side, 0);
        add_zone(world, belt);
    }
    ball = stage_ball(world, carom_v2(1, 0), STILL);
    assert_rests(world, ball, 50);
    assert_near(stage_position(world, ball).x, 0, 1e-8);
    carom_world_destroy(world);
}

static void an_airborne_ball_flies_over_a_zone_and_lands_in_it(void **state) {
    (void)state;
    carom_world_def def = table_def(CAROM_SURFACE_CLOTH, STILL);
    def.air.enabled = true;
    def.air.slate_restitution = 0;
    carom_world *world = stage_world(&def);
    add_zone(world, strip(0.5, 50, carom_v2(0, 1.4)));
    const carom_body_id ball = stage_ball(world, STILL, STILL);
    assert_ok(carom_ball_toss(world, ball, carom_v3(1, 0, GRAVITY / 2), carom_v3(0, 10, 0)));
    stage_run(world, 1 - 1e-9);
    assert_vector(stage_position(world, ball), 1, 0, 1e-8);
    stage_run(world, 1.001);
    assert_near(acceleration_of(world, ball).y, 1, 0.01);
    carom_world_destroy(world);
}

static void assert_refused(carom_world *world, carom_zone_def def, const char *reason) {
    assert_non_null(strstr(carom_status_text(carom_zone_add(world, &def, NULL)), reason));
}

static void a_bad_zone_is_refused_with_its_reason(void **state) {
    (void)state;
    carom_world *world = table(CAROM_SURFACE_DRAG, STILL);
    assert_refused(world, carom_zone_default(), "area.radius");
    assert_refused(world, strip(0, 0, STILL), "area.corners");
    assert_refused(world, strip(0, 1, carom_v2(NAN, 0)), "acceleration");
    carom_zone_def def = strip(0, 1, STILL);
    def.rolling_resistance = 0.1;
    assert_refused(world, def, "rolling_resistance: needs CAROM_SURFACE_CLOTH");
    def = strip(0, 1, STILL);
    def.area = carom_area_polygon((carom_vec2[CAROM_MAX_CORNERS + 1]){0}, CAROM_MAX_CORNERS + 1);
    assert_refused(world, def, "area.corner_count");
    def.area = carom_area_polygon((carom_vec2[]){{0, 0}, {2, 1}, {2, 0}, {0, 2}}, 4);
    assert_refused(world, def, "must not cross");
    int32_t cursor = 0;
    assert_false(carom_world_next_zone(world, &cursor, &def));
    for (int i = 0; i < 8; i++) {
        add_zone(world, strip(0, 1, STILL));
    }
    assert_refused(world, strip(0, 1, STILL), "max_zones");
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_rolls_down_a_tilt_at_five_sevenths),
        cmocka_unit_test(a_steep_tilt_makes_it_slip_and_a_gentle_one_holds_it),
        cmocka_unit_test(a_ball_rolls_along_a_wall_in_one_path_and_rests_in_the_corner),
        cmocka_unit_test(edges_are_events_and_sand_slows_a_ball),
        cmocka_unit_test(a_concave_zone_is_entered_twice_and_a_graze_enters_nothing),
        cmocka_unit_test(overlapping_zones_add_their_pulls_and_the_top_one_gives_the_surface),
        cmocka_unit_test(a_zone_that_is_switched_wakes_and_stops_balls),
        cmocka_unit_test(a_conveyor_carries_a_ball_and_holds_it_to_a_wall),
        cmocka_unit_test(a_ball_rests_in_a_valley),
        cmocka_unit_test(a_ball_runs_down_a_sloping_valley_and_rests_against_its_end),
        cmocka_unit_test(a_ball_rests_where_four_slopes_meet),
        cmocka_unit_test(a_ball_rests_on_the_edge_of_an_updraught_and_between_conveyors),
        cmocka_unit_test(an_airborne_ball_flies_over_a_zone_and_lands_in_it),
        cmocka_unit_test(a_bad_zone_is_refused_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
