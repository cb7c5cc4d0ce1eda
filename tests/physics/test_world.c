// Worlds as a game uses them: changes in mid-play, filters, sensors, copies, errors and crowds.
#include "stage.h"
#include "support/gas.h"

#include <stdlib.h>
#include <string.h>

static void bricks_go_and_come_in_mid_play(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    stage_box(world, 5);
    for (int x = 1; x <= 3; x++) {
        stage_wall(world, carom_segment(carom_v2(x, -1), carom_v2(x, 1)), 1, 0);
    }
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(1, 0));
    for (int x = 1; x <= 3; x++) {
        const carom_event hit = stage_next_event(world);
        assert_vector(hit.point, x, 0, 1e-12);
        assert_ok(carom_wall_remove(world, hit.other.wall));
        assert_int_equal(carom_wall_remove(world, hit.other.wall), CAROM_ERROR_ID);
        assert_vector(stage_next_event(world).point, -5, 0, 1e-12);
    }
    // One that appears behind the ball is not hit; one ahead is, unless it goes again first.
    stage_run(world, carom_world_time(world) + 4.9);
    stage_wall(world, carom_circle(carom_v2(-2, 0), 0.5), 1, 0);
    const carom_wall_id ahead = stage_wall(world, carom_circle(carom_v2(2, 0), 0.5), 1, 0);
    const carom_body_id rival = stage_ball(world, carom_v2(1, 0), carom_v2(0, 0));
    stage_run(world, carom_world_time(world) + 0.1);
    assert_ok(carom_body_remove(world, rival));
    stage_wall(world, carom_circle(carom_v2(4, 0), 0.5), 1, 0);
    stage_run(world, carom_world_time(world) + 0.1);
    assert_ok(carom_wall_remove(world, ahead));
    assert_vector(stage_next_event(world).point, 3.5, 0, 1e-12);
    assert_vector(stage_velocity(world, ball), -1, 0, 1e-14);
    carom_world_destroy(world);
}

static void filters_choose_what_meets(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    stage_box(world, 5);
    carom_wall_def gate = carom_wall_default();
    gate.outline = carom_segment(carom_v2(1, -1), carom_v2(1, 1));
    gate.filter.mask = 1;
    assert_ok(carom_wall_add(world, &gate, NULL));
    carom_ball_def ghost = stage_ball_def(carom_v2(0, 0), carom_v2(2, 0));
    ghost.filter = (carom_filter){2, 1};
    stage_add(world, &ghost);
    ghost.motion = (carom_motion){.position = {0.05, 0}};
    stage_add(world, &ghost);
    const carom_body_id plain = stage_ball(world, carom_v2(3, 0), carom_v2(0, 0));
    const carom_event hit = stage_next_event(world);
    assert_true(hit.kind == CAROM_EVENT_BODY && carom_same_body(hit.other.body, plain));
    assert_near(hit.time, 1.4, 1e-14);
    carom_world_destroy(world);
}

static void add_sensor(carom_world *world, carom_outline outline, int32_t tag, bool captures) {
    carom_sensor_def def = carom_sensor_default();
    def.outline = outline;
    def.tag = tag;
    def.captures = captures;
    assert_ok(carom_sensor_add(world, &def, NULL));
}

static void sensors_report_each_crossing_once_and_may_capture(void **state) {
    (void)state;
    carom_world *world = stage_gravity();
    const carom_outline line = carom_segment(carom_v2(-1, 3.75), carom_v2(1, 3.75));
    add_sensor(world, line, 1, false);
    add_sensor(world, line, 2, false);
    add_sensor(world, carom_circle(carom_v2(0, 2.5), 0.7), 3, false);
    add_sensor(world, carom_circle(carom_v2(0, -16), 1), 4, true);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(0, 10));
    assert_ok(carom_world_advance_to(world, INFINITY));
    const struct {
        int32_t tag;
        double time;
    } expected[] = {{3, 0.2}, {1, 0.5}, {2, 0.5}, {1, 1.5}, {2, 1.5}, {3, 1.6}, {4, 3}};
    const carom_events events = carom_world_events(world);
    assert_int_equal(events.count, 7);
    for (int i = 0; i < events.count; i++) {
        assert_int_equal(events.items[i].kind, CAROM_EVENT_SENSOR);
        assert_int_equal(events.items[i].other_tag, expected[i].tag);
        assert_near(events.items[i].time, expected[i].time, 1e-11);
    }
    assert_int_equal(stage_read(world, ball).phase, CAROM_PHASE_CAPTURED);
    assert_int_equal(carom_ball_launch(world, ball, carom_v2(0, 1), carom_v3(0, 0, 0)),
                     CAROM_ERROR_ID);
    assert_ok(carom_body_place(world, ball, carom_v2(0, 5)));
    assert_near(stage_next_event(world).time, 3.5, 1e-11);
    carom_world_destroy(world);
}

static void a_forecast_is_what_then_happens(void **state) {
    (void)state;
    carom_world *world = gas_create(16, 1);
    carom_world *scratch;
    assert_ok(carom_world_clone(world, &scratch));
    carom_body_info ball;
    int32_t cursor = 5;
    assert_true(carom_world_next_body(world, &cursor, &ball));
    carom_event foreseen;
    assert_int_equal(carom_world_forecast(world, scratch, ball.id, 1e-9, &foreseen),
                     CAROM_NO_CONTACT);
    assert_ok(carom_world_forecast(world, scratch, ball.id, 10, &foreseen));
    assert_near(carom_world_time(world), 0, 0);
    carom_event event;
    do {
        event = stage_next_event(world);
    } while (!carom_same_body(event.ball, ball.id) && !carom_same_body(event.other.body, ball.id));
    assert_near(event.time, foreseen.time, 0);
    assert_vector(event.point, foreseen.point.x, foreseen.point.y, 0);
    carom_world_destroy(world);
    carom_world_destroy(scratch);
}

static void advance(carom_world *world, double time) {
    while (carom_world_advance_to(world, time) == CAROM_EVENTS_FULL) {
        assert_true(carom_world_time(world) <= time);
    }
    assert_near(carom_world_time(world), time, 0);
}

static void copies_and_frame_rates_give_the_same_bits(void **state) {
    (void)state;
    enum { MOST = 400 };
    for (int count = 4; count <= MOST; count *= 10) {
        carom_world *world = gas_create(count, 2);
        advance(world, 0.5);
        carom_world *copy;
        assert_ok(carom_world_clone(world, &copy));
        advance(world, 10);
        for (int frame = 73; frame <= 1440; frame++) {
            advance(copy, frame / 144.0);
        }
        carom_vec2 places[2][MOST];
        assert_int_equal(carom_world_positions(world, places[0], MOST), count);
        assert_int_equal(carom_world_positions(copy, places[1], MOST), count);
        assert_memory_equal(places[0], places[1], sizeof(carom_vec2) * (size_t)count);
        carom_world_destroy(world);
        carom_world_destroy(copy);
    }
}

static void a_gas_keeps_its_energy_and_never_overlaps(void **state) {
    (void)state;
    enum { MOST = 1000 };
    for (int count = 10; count <= MOST; count *= 10) {
        carom_world *world = gas_create(count, 3);
        const double energy = gas_energy(world);
        carom_vec2 places[MOST];
        for (int frame = 1; frame <= 60; frame++) {
            advance(world, frame / 20.0);
            carom_world_positions(world, places, MOST);
            assert_true(gas_overlap(places, count) < 1e-12);
        }
        assert_near(gas_energy(world) / energy, 1, 1e-12);
        carom_world_destroy(world);
    }
}

static void a_large_world_ends_though_a_ball_leaves_for_good(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.max_bodies = 1000;
    carom_world *world = stage_world(&def);
    stage_ball(world, carom_v2(0, 0), carom_v2(1, 0));
    const carom_body_id far = stage_ball(world, carom_v2(5000.2, 0), carom_v2(0, 0));
    assert_ok(carom_world_advance_to(world, INFINITY));
    assert_int_equal(carom_world_events(world).count, 1);
    assert_near(carom_world_events(world).items[0].time, 5000, 1e-9);
    assert_vector(stage_velocity(world, far), 1, 0, 1e-14);
    carom_world_destroy(world);
}

static void a_ball_with_no_walls_flies_in_a_world_of_any_size(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.gravity.y = -GRAVITY;
    for (def.max_bodies = 3; def.max_bodies <= 300; def.max_bodies *= 10) {
        carom_world *world = stage_world(&def);
        const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(1, 10));
        advance(world, 1);
        assert_ok(carom_world_advance_to(world, INFINITY));
        assert_near(carom_world_time(world), 1, 0);
        assert_vector(stage_position(world, ball), 1, 5, 1e-14);
        const carom_ball_def twin = stage_ball_def(carom_v2(1, 5), carom_v2(0, 0));
        assert_int_equal(carom_ball_add(world, &twin, NULL), CAROM_ERROR_OVERLAP);
        carom_world_destroy(world);
    }
}

static void the_event_list_has_room_for_any_cluster(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.max_bodies = 24;
    def.max_events = 1;
    carom_world *world = stage_world(&def);
    // Team-mates pass through each other, so every ball can press on all of the other team.
    for (uint32_t i = 0; i < 24; i++) {
        carom_ball_def ball = stage_ball_def(carom_v2(i % 2, 0), carom_v2(i % 2 ? 0 : 1, 0));
        ball.filter = (carom_filter){1 + i % 2, 2 - i % 2};
        ball.material.stiffness = 1e9;
        stage_add(world, &ball);
    }
    assert_int_equal(carom_world_advance_to(world, 1), CAROM_EVENTS_FULL);
    assert_int_equal(carom_world_events(world).count, 144);
    carom_world_destroy(world);
}

static void a_refused_call_changes_no_bit(void **state) {
    (void)state;
    enum { COUNT = 300 };
    carom_vec2 places[2][COUNT];
    for (int pestered = 0; pestered < 2; pestered++) {
        carom_world *world = gas_create(COUNT, 4);
        carom_body_info first;
        int32_t cursor = 0;
        assert_true(carom_world_next_body(world, &cursor, &first));
        for (int frame = 1; frame <= 600; frame++) {
            advance(world, frame / 60.0);
            carom_world_positions(world, places[pestered], COUNT);
            for (int i = 1; pestered && i < COUNT; i += 10) {
                assert_int_equal(carom_body_place(world, first.id, places[1][i]),
                                 CAROM_ERROR_OVERLAP);
            }
        }
        carom_world_destroy(world);
    }
    assert_memory_equal(places[0], places[1], sizeof places[0]);
}

static void an_id_stays_stale_after_a_rollback(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_world *snapshot;
    assert_ok(carom_world_clone(world, &snapshot));
    const carom_body_id discarded = stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_ok(carom_world_copy(world, snapshot));
    stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_int_equal(carom_body_remove(world, discarded), CAROM_ERROR_ID);
    carom_world_destroy(world);
    carom_world_destroy(snapshot);
}

static void stale_ids_are_errors(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    const carom_body_id gone = stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_ok(carom_body_remove(world, gone));
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_int_equal(ball.index, gone.index);
    const carom_body_id bad[] = {gone, {0, 0}, {-1, ball.generation}, {INT32_MAX, ball.generation}};
    for (int i = 0; i < 4; i++) {
        carom_motion motion;
        assert_int_equal(carom_body_motion(world, bad[i], &motion), CAROM_ERROR_ID);
        assert_int_equal(carom_body_place(world, bad[i], carom_v2(1, 1)), CAROM_ERROR_ID);
        assert_int_equal(carom_body_remove(world, bad[i]), CAROM_ERROR_ID);
    }
    assert_int_equal(carom_driven_set_speed(world, ball, CAROM_AXIS_X, 1), CAROM_ERROR_ID);
    const carom_wall_id wall = stage_wall(world, carom_circle(carom_v2(3, 3), 1), 1, 0);
    assert_int_equal(carom_sensor_remove(world, (carom_sensor_id){wall.index, wall.generation}),
                     CAROM_ERROR_ID);
    carom_world_restart(world);
    stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    assert_int_equal(carom_body_remove(world, ball), CAROM_ERROR_ID);
    carom_world_destroy(world);
}

static void full_worlds_and_overlaps_are_errors(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.max_bodies = 2;
    def.max_fixtures = 1;
    carom_world *world = stage_world(&def);
    carom_ball_def ball = carom_ball_default();
    const carom_body_id first = stage_add(world, &ball);
    assert_int_equal(carom_ball_add(world, &ball, NULL), CAROM_ERROR_OVERLAP);
    carom_wall_def wall = carom_wall_default();
    wall.outline = carom_circle(carom_v2(1, 0), 0.95);
    assert_int_equal(carom_wall_add(world, &wall, NULL), CAROM_ERROR_OVERLAP);
    wall.outline.radius = 0.5;
    assert_ok(carom_wall_add(world, &wall, NULL));
    assert_int_equal(carom_wall_add(world, &wall, NULL), CAROM_ERROR_FULL);
    assert_int_equal(carom_body_place(world, first, carom_v2(1, 0)), CAROM_ERROR_OVERLAP);
    stage_ball(world, carom_v2(-0.2, 0), carom_v2(0, 0));
    ball.motion.position.y = 4;
    assert_int_equal(carom_ball_add(world, &ball, NULL), CAROM_ERROR_FULL);
    carom_world *other = stage_elastic();
    assert_int_equal(carom_world_copy(other, world), CAROM_ERROR_MISMATCH);
    carom_world_destroy(world);
    carom_world_destroy(other);
}

static void a_snapshot_goes_on_with_the_same_bits_in_another_world(void **state) {
    (void)state;
    for (int32_t capacity = 3; capacity <= 300; capacity *= 10) {
        carom_world_def def = carom_world_default();
        def.max_bodies = capacity;
        carom_world *world = stage_world(&def);
        carom_world *other = stage_world(&def);
        stage_box(world, 1);
        carom_body_id balls[3];
        for (int i = 0; i < 3; i++) {
            balls[i] = stage_ball(world, carom_v2(0.3 * i, 0), carom_heading(i + 1));
        }
        stage_run(world, 5);
        char *bytes = malloc(carom_world_snapshot_size(world) + 1);
        carom_world_save(world, bytes + 1);
        assert_true(stage_run(world, 50) > 20);
        assert_ok(carom_world_restore(other, bytes + 1));
        assert_null(carom_world_validate(other));
        stage_run(other, 50);
        for (int i = 0; i < 3; i++) {
            const carom_vec2 expected = stage_position(world, balls[i]);
            assert_vector(stage_position(other, balls[i]), expected.x, expected.y, 0);
        }
        carom_world_destroy(other);
        other = stage_elastic();
        assert_int_equal(carom_world_restore(other, bytes + 1), CAROM_ERROR_MISMATCH);
        free(bytes);
        carom_world_destroy(world);
        carom_world_destroy(other);
    }
}

static void the_library_is_of_its_headers_version(void **state) {
    (void)state;
    const carom_version version = carom_get_version();
    assert_int_equal(version.physics, CAROM_PHYSICS_VERSION);
    assert_int_equal(version.major, 2);
}

static void assert_reason(carom_status status, const char *start) {
    assert_memory_equal(carom_status_text(status), start, strlen(start));
}

static void an_error_names_the_field_and_the_reason(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.gravity.y = -GRAVITY;
    def.surface = CAROM_SURFACE_CLOTH;
    def.air.enabled = true;
    carom_world *world;
    assert_reason(carom_world_create(&def, &world), "gravity: must be zero in a world with air");
    def = carom_world_default();
    def.max_bodies = 2;
    def.max_fixtures = 0;
    world = stage_world(&def);
    const carom_driven_def driven = carom_driven_default();
    const carom_body_id mallet = stage_driven(world, &driven);
    assert_reason(carom_driven_move_to(world, mallet, carom_v2(1, 0), 0),
                  "duration: must be more than 0");
    const carom_ball_def ball = carom_ball_default();
    assert_reason(carom_ball_add(world, &ball, NULL), "position: would overlap a driven body");
    assert_null(carom_world_shortage(world));
    stage_ball(world, carom_v2(1, 0), carom_v2(0, 0));
    assert_reason(carom_ball_add(world, &ball, NULL), "max_bodies:");
    carom_wall_def wall = carom_wall_default();
    wall.outline = carom_circle(carom_v2(5, 5), 1);
    assert_reason(carom_wall_add(world, &wall, NULL), "max_fixtures:");
    assert_string_equal(carom_world_shortage(world), carom_status_text(CAROM_ERROR_FULL));
    carom_refuse(CAROM_ERROR_ID, "an earlier reason");
    assert_reason(carom_body_remove(world, (carom_body_id){0}), "the id is null");
    assert_reason(CAROM_OK, "no error");
    carom_world_destroy(world);
}

static void a_nan_in_any_field_is_an_error(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    carom_world_def def = carom_world_default();
    carom_ball_def ball = carom_ball_default();
    carom_driven_def driven = carom_driven_default();
    carom_wall_def wall = carom_wall_default();
    driven.position.x = 1;
    wall.outline = carom_arc(carom_v2(0, 0), 5, 0, 1);
    const struct {
        double *value;
        const char *name;
    } fields[] = {{&def.gravity.x, "gravity:"},
                  {&def.drag, "drag:"},
                  {&def.cloth_gravity, "cloth_gravity:"},
                  {&def.cloth_friction, "cloth_friction:"},
                  {&def.spin_decay, "spin_decay:"},
                  {&def.rolling_resistance, "rolling_resistance:"},
                  {&def.min_separation, "min_separation:"},
                  {&ball.motion.position.y, "motion.position:"},
                  {&ball.motion.velocity.x, "motion.velocity:"},
                  {&ball.motion.spin.z, "motion.spin:"},
                  {&ball.radius, "radius:"},
                  {&ball.mass, "mass:"},
                  {&ball.gravity_scale, "gravity_scale:"},
                  {&ball.max_speed, "max_speed:"},
                  {&ball.material.restitution, "material.restitution:"},
                  {&ball.material.kick, "material.kick:"},
                  {&ball.material.friction, "material.friction:"},
                  {&ball.material.grip, "material.grip:"},
                  {&ball.material.grip_falloff, "material.grip_falloff:"},
                  {&ball.material.stiffness, "material.stiffness:"},
                  {&driven.position.y, "position:"},
                  {&driven.radius, "radius:"},
                  {&driven.half_span.x, "half_span:"},
                  {&driven.bounds.max.y, "position:"},
                  {&driven.gravity_scale, "gravity_scale:"},
                  {&wall.outline.centre.x, "outline.centre:"},
                  {&wall.outline.radius, "outline.radius:"},
                  {&wall.outline.start, "outline.start:"},
                  {&wall.outline.sweep, "outline.sweep:"},
                  {&wall.contact_height, "contact_height:"}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const double good = *fields[i].value;
        *fields[i].value = NAN;
        carom_world *made;
        int refused = carom_world_create(&def, &made) == CAROM_ERROR_VALUE;
        refused += carom_ball_add(world, &ball, NULL) == CAROM_ERROR_VALUE;
        refused += carom_driven_add(world, &driven, NULL) == CAROM_ERROR_VALUE;
        refused += carom_wall_add(world, &wall, NULL) == CAROM_ERROR_VALUE;
        assert_int_equal(refused, 1);
        assert_reason(CAROM_ERROR_VALUE, fields[i].name);
        *fields[i].value = good;
        carom_world_destroy(made);
        carom_world_restart(world);
    }
    const carom_body_id id = stage_add(world, &ball);
    const carom_body_id mallet = stage_driven(world, &driven);
    assert_int_equal(carom_ball_launch(world, id, carom_v2(NAN, 0), carom_v3(0, 0, 0)),
                     CAROM_ERROR_VALUE);
    assert_int_equal(carom_body_place(world, id, carom_v2(0, INFINITY)), CAROM_ERROR_VALUE);
    assert_int_equal(carom_driven_set_speed(world, mallet, CAROM_AXIS_Y, NAN), CAROM_ERROR_VALUE);
    assert_int_equal(carom_driven_move_to(world, mallet, carom_v2(0, 0), 0), CAROM_ERROR_VALUE);
    assert_int_equal(carom_world_advance_to(world, NAN), CAROM_ERROR_VALUE);
    assert_int_equal(carom_world_advance_to(world, -1), CAROM_ERROR_VALUE);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bricks_go_and_come_in_mid_play),
        cmocka_unit_test(filters_choose_what_meets),
        cmocka_unit_test(sensors_report_each_crossing_once_and_may_capture),
        cmocka_unit_test(a_forecast_is_what_then_happens),
        cmocka_unit_test(copies_and_frame_rates_give_the_same_bits),
        cmocka_unit_test(a_gas_keeps_its_energy_and_never_overlaps),
        cmocka_unit_test(a_large_world_ends_though_a_ball_leaves_for_good),
        cmocka_unit_test(a_ball_with_no_walls_flies_in_a_world_of_any_size),
        cmocka_unit_test(the_event_list_has_room_for_any_cluster),
        cmocka_unit_test(a_refused_call_changes_no_bit),
        cmocka_unit_test(an_id_stays_stale_after_a_rollback),
        cmocka_unit_test(a_snapshot_goes_on_with_the_same_bits_in_another_world),
        cmocka_unit_test(the_library_is_of_its_headers_version),
        cmocka_unit_test(stale_ids_are_errors),
        cmocka_unit_test(full_worlds_and_overlaps_are_errors),
        cmocka_unit_test(an_error_names_the_field_and_the_reason),
        cmocka_unit_test(a_nan_in_any_field_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
