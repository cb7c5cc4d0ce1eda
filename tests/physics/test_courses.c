// A world that promises to hold only balls plans each one's whole course at once. It must play as
// any other does but for rounding, and give the same bits however it is advanced, copied or saved.
#include "stage.h"

#include <carom/pile.h>
#include <carom/random.h>
#include <carom/save.h>
#include <carom/turning.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 4096 };

typedef struct scene {
    uint64_t seed;
    bool balls_only;
    double stiffness; // N/m^1.5
} scene;

typedef struct record {
    carom_event events[MOST_EVENTS];
    int count;
} record;

// A rectangle with an opening between two round posts, a pocket behind that, and two sensors that
// lie on one line. Some have air.
static carom_world *make_table(const scene *s) {
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_CLOTH;
    def.balls_only = s->balls_only;
    def.min_separation = 1e-3;
    def.air.enabled = s->seed % 4 == 0;
    carom_world *world = stage_world(&def);
    static const double walls[][4] = {
        {-2, -1, 2, -1}, {2, -1, 2, 1}, {2, 1, 0.3, 1}, {-0.3, 1, -2, 1}, {-2, 1, -2, -1}};
    carom_wall_def wall = carom_wall_default();
    wall.material = (carom_material){.restitution = 0.8, .friction = 0.2, .slip_restitution = 0.1};
    wall.contact_height = 0.25;
    wall.hop = def.air.enabled ? 0.5 : 0;
    for (; wall.tag < 7; wall.tag++) {
        const double *w = walls[wall.tag % 5];
        wall.outline = wall.tag < 5
                           ? carom_segment(carom_v2(w[0], w[1]), carom_v2(w[2], w[3]))
                           : carom_circle(carom_v2(wall.tag == 5 ? 0.3 : -0.3, 1.125), 0.125);
        assert_ok(carom_wall_add(world, &wall, NULL));
    }
    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_segment(carom_v2(-1, -1), carom_v2(-1, 1));
    for (sensor.tag = 20; s->seed % 5 == 0 && sensor.tag < 22; sensor.tag++) {
        assert_ok(carom_sensor_add(world, &sensor, NULL));
    }
    sensor.outline = carom_circle(carom_v2(0, 1.3), 0.3);
    sensor.captures = true;
    assert_ok(carom_sensor_add(world, &sensor, NULL));
    return world;
}

// Up to 30 balls, some of which are larger and heavier, and some in touch with a wall.
static carom_world *make_shot(const scene *s) {
    carom_world *world = make_table(s);
    assert_ok(carom_world_advance_to(world, s->seed % 7 == 0 ? 1000 : 0));
    carom_random random = {s->seed};
    carom_ball_def def = carom_ball_default();
    def.material = (carom_material){.restitution = 0.95,
                                    .friction = 0.02,
                                    .grip = 0.1,
                                    .grip_falloff = 1,
                                    .stiffness = s->stiffness};
    for (def.tag = 0; def.tag < 6 + (int)(s->seed % 25); def.tag++) {
        const int row = def.tag / 6;
        def.radius = s->seed % 3 == 0 && def.tag % 2 ? 0.08 : 0.05;
        def.mass = 4 * def.radius;
        def.motion.position =
            carom_v2(0.6 * (def.tag % 6 - 2.5) + carom_random_range(&random, -0.2, 0.2),
                     row == 1 ? def.radius - 1 : 0.35 * row - 0.6);
        const carom_body_id id = stage_add(world, &def);
        if (def.tag % 9 == 0) {
            const double speed = carom_random_range(&random, 0.5, 6);
            const carom_vec2 v =
                carom_scale(carom_heading(carom_random_range(&random, -4, 4)), speed);
            const double spin = speed / def.radius;
            assert_ok(carom_ball_toss(world, id, carom_v3(v.x, v.y, s->seed % 8 == 0 ? 1 : 0),
                                      carom_v3(0, carom_random_range(&random, -spin, spin), 30)));
        }
    }
    return world;
}

static void note_events(record *r, const carom_world *world) {
    const carom_events events = carom_world_events(world);
    for (int k = 0; k < events.count; k++) {
        assert_true(r->count < MOST_EVENTS);
        r->events[r->count++] = events.items[k];
    }
}

static void play_to(record *r, carom_world *world, double time) {
    for (bool more = true; more; note_events(r, world)) {
        more = carom_world_advance_to(world, time) == CAROM_EVENTS_FULL;
    }
}

static void assert_alike(const carom_event *got, const carom_event *expected, double tolerance) {
    assert_int_equal(got->kind, expected->kind);
    assert_int_equal(got->ball_tag, expected->ball_tag);
    assert_true(got->kind == CAROM_EVENT_SLATE || got->other_tag == expected->other_tag);
    assert_true(fabs(got->time - expected->time) <= tolerance);
    assert_true(fabs(got->speed - expected->speed) <= tolerance);
    assert_true(carom_distance(got->point, expected->point) <= tolerance);
}

static void assert_same_motions(const carom_world *got, const carom_world *expected,
                                double tolerance) {
    carom_body_info info;
    for (int32_t at = 0; carom_world_next_body(expected, &at, &info);) {
        const carom_body_info own = stage_read(got, info.id);
        const carom_motion *a = &own.motion, *b = &info.motion;
        assert_int_equal(own.phase, info.phase);
        assert_true(carom_distance(a->position, b->position) <= tolerance);
        assert_true(carom_distance(a->velocity, b->velocity) <= tolerance);
        assert_true(fabs(a->spin.x - b->spin.x) + fabs(a->spin.y - b->spin.y) +
                        fabs(a->spin.z - b->spin.z) <=
                    tolerance / info.radius);
    }
}

// Rounding grows at each impact, so only the first dozen are compared. The balls are not
// stiff, as the two worlds integrate clusters differently.
static void every_shot_goes_as_it_would_in_any_world(void **state) {
    (void)state;
    static record quick, plain;
    int events = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        carom_world *with = make_shot(&(scene){seed, true, 0});
        carom_world *without = make_shot(&(scene){seed, false, 0});
        quick.count = plain.count = 0;
        for (int frame = 0; frame < 100 && plain.count < 12; frame++) {
            const double time = carom_world_time(with) + 0.1;
            play_to(&quick, with, time);
            play_to(&plain, without, time);
            assert_int_equal(quick.count, plain.count);
            assert_same_motions(with, without, 1e-4);
        }
        for (int k = 0; k < plain.count; k++, events++) {
            assert_alike(&quick.events[k], &plain.events[k], k < 2 ? 1e-8 : 1e-4);
        }
        carom_world_destroy(with);
        carom_world_destroy(without);
    }
    assert_true(events > 2000);
}

static carom_world *through_bytes(carom_world *world) {
    const size_t size = carom_world_to_bytes(world, NULL, 0);
    void *bytes = malloc(size);
    carom_world_to_bytes(world, bytes, size);
    carom_world_destroy(world);
    assert_ok(carom_world_from_bytes(bytes, size, NULL, NULL, &world));
    free(bytes);
    return world;
}

static carom_world *through_clone(carom_world *world) {
    carom_world *clone;
    assert_ok(carom_world_clone(world, &clone));
    carom_world_destroy(world);
    return clone;
}

// Follows the paths that each step lists, as a recorder would, and holds them to the world.
static carom_world *play_by_steps(record *r, carom_world *world) {
    carom_path paths[32];
    carom_body_info info;
    for (int32_t at = 0; carom_world_next_body(world, &at, &info);) {
        assert_ok(carom_body_path(world, info.id, &paths[info.id.index]));
    }
    for (int step = 0; carom_world_step(world, INFINITY); step++) {
        world = step % 29 == 5 ? through_bytes(world) : world;
        note_events(r, world);
        for (int32_t at = 0; carom_world_next_changed(world, &at, &info);) {
            assert_ok(carom_body_path(world, info.id, &paths[info.id.index]));
        }
        for (int32_t at = 0; carom_world_next_body(world, &at, &info);) {
            const carom_motion told = carom_path_at(&paths[info.id.index], carom_world_time(world));
            assert_true(carom_distance(told.position, info.motion.position) < 1e-10);
            assert_near(told.spin.z, info.motion.spin.z, 1e-9);
            assert_near(told.spin.x, info.motion.spin.x, 1e-8);
        }
    }
    return world;
}

static void no_bit_depends_on_how_the_world_is_advanced(void **state) {
    (void)state;
    static record whole, other;
    for (uint64_t seed = 0; seed < 150; seed++) {
        const scene s = {seed, true, 1e9};
        carom_world *at_once = make_shot(&s);
        whole.count = 0;
        play_to(&whole, at_once, INFINITY);
        for (int by_steps = 0; by_steps < 2; by_steps++) {
            carom_world *world = make_shot(&s);
            other.count = 0;
            for (int frame = 0;
                 !by_steps && carom_world_time(world) + 0.37 < carom_world_time(at_once); frame++) {
                play_to(&other, world, carom_world_time(world) + 0.37);
                assert_null(carom_world_validate(world));
                world = frame % 8 == 0   ? through_bytes(world)
                        : frame % 8 == 2 ? through_clone(world)
                                         : world;
            }
            world = by_steps ? play_by_steps(&other, world) : world;
            play_to(&other, world, INFINITY);
            assert_true(carom_world_time(world) == carom_world_time(at_once));
            assert_int_equal(other.count, whole.count);
            for (int k = 0; k < whole.count; k++) {
                assert_alike(&other.events[k], &whole.events[k], 0);
            }
            assert_same_motions(world, at_once, 0);
            carom_world_destroy(world);
        }
        carom_world_destroy(at_once);
    }
}

static void what_the_game_changes_counts_at_once(void **state) {
    (void)state;
    carom_world *world = make_table(&(scene){1, true, 0});
    const carom_body_id ball = stage_ball(world, carom_v2(-1.5, 0), carom_v2(2, 0));
    assert_ok(carom_world_advance_to(world, 0.01));
    const carom_wall_id post = stage_wall(world, carom_circle(carom_v2(1, 0), 0.25), 1, 0);
    assert_ok(carom_world_advance_to(world, 0.5));
    assert_ok(carom_wall_remove(world, post));
    const carom_body_id other = stage_ball(world, carom_v2(0.5, 0), carom_v2(0, 0));
    assert_ok(carom_world_advance_to(world, 0.6));
    assert_ok(carom_body_place(world, other, carom_v2(1.5, 0)));
    const double radius = stage_read(world, ball).radius;
    assert_near(stage_next_event(world).point.x, 1.5 - radius, 1e-9);
    assert_ok(carom_body_remove(world, other));
    assert_ok(carom_ball_launch(world, ball, carom_v2(1, 0), carom_v3(0, 0, 0)));
    assert_near(stage_next_event(world).point.x, 2, 1e-9);
    carom_world_destroy(world);
}

static void assert_refused_for_the_promise(carom_status status, carom_status expected) {
    assert_int_equal(status, expected);
    assert_non_null(strstr(carom_status_text(status), "balls_only"));
}

static void a_refusal_names_the_promise_and_changes_nothing(void **state) {
    (void)state;
    static char before[1 << 15], after[sizeof before];
    carom_world *world = make_shot(&(scene){1, true, 0});
    assert_true(carom_world_to_bytes(world, before, sizeof before) <= sizeof before);
    const carom_driven_def mallet = carom_driven_default();
    const carom_turning_def flipper = carom_turning_default();
    assert_refused_for_the_promise(carom_driven_add(world, &mallet, NULL), CAROM_ERROR_VALUE);
    assert_refused_for_the_promise(carom_turning_add(world, &flipper, NULL), CAROM_ERROR_VALUE);
    carom_world *other = make_table(&(scene){1, false, 0});
    assert_refused_for_the_promise(carom_world_copy(world, other), CAROM_ERROR_MISMATCH);
    carom_world_destroy(other);
    carom_world_to_bytes(world, after, sizeof after);
    assert_memory_equal(before, after, sizeof before);
    carom_world_destroy(world);
}

// It inserts, resizes or merges a ball so that it overlaps one that rests, while a third slides.
static carom_world *make_room_in_mid_course(bool balls_only, int way) {
    carom_world *world = make_table(&(scene){1, balls_only, 0});
    stage_ball(world, carom_v2(-1.5, 0.6), carom_v2(1, 0));
    stage_ball(world, carom_v2(0, 0), carom_v2(0, 0));
    const carom_ball_def def = stage_ball_def(carom_v2(0.03, 0), carom_v2(0, 0));
    const carom_body_id right = stage_ball(world, carom_v2(3 * def.radius, 0), carom_v2(0, 0));
    const carom_body_id left = stage_ball(world, carom_v2(-4 * def.radius, 0), carom_v2(0, 0));
    assert_ok(carom_world_advance_to(world, 0.05));
    assert_ok(way == 0   ? carom_ball_insert(world, &def, NULL)
              : way == 1 ? carom_ball_resize(world, right, 2.5 * def.radius, 1)
                         : carom_ball_merge(world, left, right, &def, NULL));
    return world;
}

static void a_ball_makes_room_as_it_would_in_any_world(void **state) {
    (void)state;
    for (int way = 0; way < 3; way++) {
        carom_world *with = make_room_in_mid_course(true, way);
        carom_world *without = make_room_in_mid_course(false, way);
        for (int frame = 1; frame <= 15; frame++) {
            with = frame % 2 ? through_bytes(with) : through_clone(with);
            assert_ok(carom_world_advance_to(with, 0.1 * frame));
            assert_ok(carom_world_advance_to(without, 0.1 * frame));
            assert_null(carom_world_validate(with));
            assert_same_motions(with, without, 1e-9);
        }
        // Once restarted, it has a new world's bits.
        carom_world_destroy(without);
        carom_world_restart(with);
        carom_world *worlds[] = {with, make_table(&(scene){1, true, 0})};
        carom_motion ends[2];
        for (int k = 0; k < 2; k++) {
            const carom_body_id ball = stage_ball(worlds[k], carom_v2(0, 0), carom_v2(5, -1));
            assert_ok(carom_world_advance_to(worlds[k], 3));
            ends[k] = stage_read(worlds[k], ball).motion;
            carom_world_destroy(worlds[k]);
        }
        assert_memory_equal(&ends[0], &ends[1], sizeof *ends);
    }
}

static void a_ball_comes_down_on_one_that_it_is_leaving(void **state) {
    (void)state;
    carom_world *world = make_table(&(scene){4, true, 0});
    stage_ball(world, carom_v2(0, 0), carom_v2(-0.1, 0));
    carom_ball_def above = stage_ball_def(carom_v2(0.02, 0), carom_v2(0.1, 0));
    above.height.gap = 3 * above.radius;
    stage_add(world, &above);
    assert_int_equal(stage_next_event(world).kind, CAROM_EVENT_BODY);
    carom_world_destroy(world);
}

// Single precision overflows here, and must then rule nothing out.
static void the_fastest_ball_on_the_slickest_cloth_misses_nothing(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_CLOTH;
    def.balls_only = true;
    def.rolling_resistance = def.cloth_friction = 2e-7;
    for (int moves = 0; moves < 2; moves++) {
        carom_world *world = stage_world(&def);
        stage_ball(world, carom_v2(0, 0), carom_v2(1e6, 0));
        stage_ball(world, carom_v2(1000, 0), carom_v2(-moves, 0));
        assert_int_equal(stage_next_event(world).kind, CAROM_EVENT_BODY);
        carom_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shot_goes_as_it_would_in_any_world),
        cmocka_unit_test(no_bit_depends_on_how_the_world_is_advanced),
        cmocka_unit_test(what_the_game_changes_counts_at_once),
        cmocka_unit_test(a_refusal_names_the_promise_and_changes_nothing),
        cmocka_unit_test(a_ball_makes_room_as_it_would_in_any_world),
        cmocka_unit_test(a_ball_comes_down_on_one_that_it_is_leaving),
        cmocka_unit_test(the_fastest_ball_on_the_slickest_cloth_misses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
