// Piles under gravity: how they settle, sleep and wake, and how balls make room in them.
#include "settle.h"
#include "support/hash.h"

#include <carom/pile.h>
#include <carom/random.h>

#include <stdlib.h>

enum { MAX_BALLS = 64 };

// A box of balls, which have come to rest once it is settled.
typedef struct box {
    heap_def def;
    carom_world *world;
    carom_wall_id walls[3];
    carom_body_id balls[MAX_BALLS];
} box;

static box empty_box(heap_def def) {
    box made = {.def = def};
    made.world = heap_create(&def, made.walls);
    return made;
}

static box settled_box(heap_def def) {
    box b = empty_box(def);
    for (int i = 0; i < def.count; i++) {
        const carom_ball_def ball = heap_ball(&def, i);
        while (carom_ball_add(b.world, &ball, &b.balls[i]) != CAROM_OK) {
            watch(b.world, def.interval);
        }
        watch(b.world, def.interval);
    }
    assert_settles(b.world);
    return b;
}

// Nothing hangs in the air: each ball has something under it, or is wedged from both sides.
static void assert_supported(carom_world *world) {
    const carom_vec2 up = carom_unit(carom_scale(carom_world_definition(world)->gravity, -1));
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &b);) {
        carom_ball_touch touches[32];
        const int32_t count = carom_ball_touches(world, b.id, touches, 32);
        double highest = -1;
        for (int32_t i = 0; i < count && i < 32; i++) {
            highest = carom_max(highest, carom_dot(up, touches[i].normal));
        }
        assert_true(highest > 0.99 || (count >= 2 && highest > -0.4));
    }
}

static void random_heaps_settle_with_no_overlap_and_no_gain(void **state) {
    (void)state;
    carom_random random = {17};
    for (int trial = 0; trial < 12; trial++) {
        heap_def def = heap_default(30 + carom_random_below(&random, 30));
        const double scale = carom_pow(10, carom_random_range(&random, -1, 1));
        def.largest *= scale;
        def.smallest = def.largest / carom_random_range(&random, 1, 8);
        def.width *= scale * carom_random_range(&random, 0.4, 1.2);
        def.interval *= sqrt(scale);
        def.density_spread = trial % 3 == 0 ? 30 : 1;
        def.restitution = trial % 4 * 0.3;
        def.friction = trial % 2 * carom_random_range(&random, 0, 1);
        def.seed = (uint64_t)trial;
        const box b = settled_box(def);
        assert_supported(b.world);
        carom_world_destroy(b.world);
    }
}

typedef enum vessel { VESSEL_TUBE, VESSEL_VEE, VESSEL_BOWL, VESSELS } vessel;

// Returns its half width, in m. Its bottom is at the origin.
static double add_vessel(carom_world *world, vessel kind, carom_material material) {
    const double half = kind == VESSEL_TUBE ? 0.11 : 0.3;
    const double rim = kind == VESSEL_TUBE ? 0 : half;
    for (int side = -1; side <= 1; side += 2) {
        const carom_vec2 corner = {side * half, rim};
        const carom_outline bottom =
            kind == VESSEL_BOWL
                ? carom_arc(carom_v2(0, half), half, (side + 5) * CAROM_PI / 4, CAROM_PI / 2)
                : carom_segment(carom_v2(0, 0), corner);
        stage_wall(world, bottom, material.restitution, material.friction);
        stage_wall(world, carom_segment(corner, carom_v2(corner.x, 9)), material.restitution,
                   material.friction);
    }
    return half;
}

static void a_few_balls_are_a_pile_and_soon_rest(void **state) {
    (void)state;
    carom_random random = {2};
    for (int trial = 0; trial < 48; trial++) {
        carom_world *world = stage_gravity();
        carom_ball_def def = carom_ball_default();
        def.material.restitution = carom_random_range(&random, 0, 0.8);
        def.material.friction = carom_max(carom_random_range(&random, -0.3, 0.8), 0);
        const double half = add_vessel(world, (vessel)(trial % VESSELS), def.material);
        for (int i = 0; i < 2 + trial % 4; i++) {
            def.motion.position.x = carom_random_range(&random, -1, 1) * (half - def.radius);
            def.motion.position.y = 0.5 + 0.25 * i;
            stage_add(world, &def);
        }
        heap_survey last = heap_measure(world);
        int events = 0;
        for (; carom_world_step(world, 30); events++) {
            const heap_survey next = heap_measure(world);
            assert_true(next.energy <= last.energy * (1 + 1e-12) && next.overlap < 0.01);
            last = next;
        }
        assert_int_equal(last.resting, last.count);
        assert_in_range(events, 1, 3000);
        carom_world_destroy(world);
    }
}

static void a_ball_topples_off_another_at_any_scale(void **state) {
    (void)state;
    for (int power = -2; power <= 1; power++) {
        carom_world *world = stage_gravity();
        stage_wall(world, carom_segment(carom_v2(-1e4, 0), carom_v2(1e4, 0)), 0, 0);
        carom_ball_def def = carom_ball_default();
        def.radius = carom_pow(10, power);
        def.material.restitution = 0;
        def.motion.position.y = def.radius;
        stage_add(world, &def);
        def.motion.position =
            carom_mul_add(def.motion.position, 2.01 * def.radius, carom_heading(1.53));
        const carom_body_id top = stage_add(world, &def);
        stage_run(world, 20 * sqrt(def.radius));
        assert_near(stage_position(world, top).y / def.radius, 1, 0.01);
        carom_world_destroy(world);
    }
}

static uint64_t hash_balls(const carom_world *world) {
    uint64_t hash = 0;
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &b);) {
        hash = hash_point(hash_point(hash, b.motion.position), b.motion.velocity);
    }
    return hash;
}

static void frames_copies_and_questions_change_no_bit(void **state) {
    (void)state;
    heap_def def = heap_default(300); // for a grid
    def.width /= 3;
    uint64_t hashes[2];
    long events[2] = {0, 0};
    for (int run = 0; run < 2; run++) {
        box b = empty_box(def);
        carom_world *spare = heap_create(&def, b.walls);
        void *snapshot = malloc(carom_world_snapshot_size(b.world));
        for (int i = 0; i < 40; i++) {
            const carom_ball_def ball = heap_ball(&def, i);
            b.balls[i] = stage_add(b.world, &ball);
            for (int frame = 1; run == 1 && frame < 7; frame++) {
                events[run] += heap_advance(b.world, (i + frame / 7.0) / 5);
                carom_ball_touches(b.world, b.balls[i / 2], NULL, 0);
                carom_world_save(b.world, snapshot);
                assert_ok(carom_world_restore(spare, snapshot));
                carom_world_restart(b.world);
                assert_ok(carom_world_copy(b.world, spare));
            }
            events[run] += heap_advance(b.world, (i + 1.0) / 5);
        }
        assert_true(heap_measure(b.world).piled > 20);
        hashes[run] = hash_balls(b.world);
        free(snapshot);
        carom_world_destroy(spare);
        carom_world_destroy(b.world);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(events[0], events[1]);
}

static carom_body_id lowest_ball(const box *b) {
    int lowest = 0;
    for (int i = 1; i < b->def.count; i++) {
        if (stage_position(b->world, b->balls[i]).y <
            stage_position(b->world, b->balls[lowest]).y) {
            lowest = i;
        }
    }
    return b->balls[lowest];
}

static void a_pile_wakes_when_a_ball_is_taken_moved_shrunk_or_struck(void **state) {
    (void)state;
    heap_def def = heap_default(40);
    def.friction = 0;
    const box b = settled_box(def);
    for (int cause = 0; cause < 4; cause++) {
        carom_world *world;
        assert_ok(carom_world_clone(b.world, &world));
        const carom_body_id ball = lowest_ball(&b);
        const carom_body_info info = stage_read(world, ball);
        const carom_vec2 above = {def.width / 2, heap_height(&def)};
        if (cause == 0) {
            assert_ok(carom_body_remove(world, ball));
        } else if (cause == 1) {
            assert_ok(carom_body_place(world, ball, above));
        } else if (cause == 2) {
            assert_ok(carom_ball_resize(world, ball, info.radius / 3, info.mass / 9));
        } else {
            assert_ok(carom_ball_launch(world, ball, carom_v2(0, 20), carom_v3(0, 0, 0)));
        }
        heap_advance(world, carom_world_time(world) + 0.02);
        assert_in_range(heap_measure(world).resting, 0, def.count - 5);
        assert_settles(world);
        assert_supported(world);
        carom_world_destroy(world);
    }
    carom_world_destroy(b.world);
}

static void a_pile_falls_freely_when_its_walls_go(void **state) {
    (void)state;
    const box b = settled_box(heap_default(40));
    for (int side = 0; side < 3; side++) {
        assert_ok(carom_wall_remove(b.world, b.walls[side]));
    }
    heap_advance(b.world, carom_world_time(b.world) + 2);
    for (int i = 0; i < b.def.count; i++) {
        assert_vector(stage_velocity(b.world, b.balls[i]), 0, -2 * HEAP_GRAVITY, 0.2);
    }
    assert_int_equal(heap_measure(b.world).piled, 0);
    carom_world_destroy(b.world);
}

static void a_pile_without_friction_runs_out_where_a_wall_was(void **state) {
    (void)state;
    heap_def def = heap_default(40);
    def.friction = 0;
    const box b = settled_box(def);
    assert_ok(carom_wall_remove(b.world, b.walls[2]));
    watch(b.world, 8);
    for (int i = 0; i < def.count; i++) {
        assert_true(stage_position(b.world, b.balls[i]).y < 2.5 * def.largest);
    }
    carom_world_destroy(b.world);
}

static void a_pile_follows_gravity(void **state) {
    (void)state;
    const box b = settled_box(heap_default(40));
    stage_wall(b.world, carom_segment(carom_v2(0, 3), carom_v2(b.def.width, 3)), 0.2, 0.4);
    assert_ok(carom_world_set_gravity(b.world, carom_v2(0, -HEAP_GRAVITY)));
    assert_int_equal(stage_run(b.world, carom_world_time(b.world) + 1), 0);
    assert_ok(carom_world_set_gravity(b.world, carom_v2(1, HEAP_GRAVITY)));
    assert_settles(b.world);
    assert_supported(b.world);
    assert_true(stage_position(b.world, lowest_ball(&b)).y > 1.5);
    assert_int_equal(carom_world_set_gravity(b.world, carom_v2(NAN, 0)), CAROM_ERROR_VALUE);
    carom_world_destroy(b.world);
}

// Within a time, and with no ball faster than it would be after falling its own height or two.
static void assert_makes_room(const box *b, double duration) {
    for (int frame = 0; frame < 60 * duration; frame++) {
        heap_advance(b->world, carom_world_time(b->world) + 1.0 / 60);
        assert_true(heap_measure(b->world).fastest < sqrt(16 * HEAP_GRAVITY * b->def.largest));
        assert_null(carom_world_validate(b->world));
    }
    assert_true(heap_measure(b->world).overlap < 0.01);
    assert_settles(b->world);
    carom_body_info info;
    for (int32_t cursor = 0; carom_world_next_body(b->world, &cursor, &info);) {
        const carom_vec2 p = info.motion.position;
        assert_true(p.x > 0 && p.x < b->def.width && p.y > 0);
    }
}

static void balls_make_room_gently(void **state) {
    (void)state;
    for (int trial = 0; trial < 3; trial++) {
        heap_def def = heap_default(40);
        def.friction = 0.4 * trial;
        def.seed = (uint64_t)trial;
        const box b = settled_box(def);
        carom_ball_def ball = heap_ball(&def, 0);
        ball.motion.position = stage_position(b.world, lowest_ball(&b)); // exactly on another
        assert_int_equal(carom_ball_add(b.world, &ball, NULL), CAROM_ERROR_OVERLAP);
        assert_ok(carom_ball_insert(b.world, &ball, NULL));
        assert_makes_room(&b, 2);

        assert_ok(carom_ball_resize(b.world, lowest_ball(&b), 2 * def.largest, 1));
        assert_makes_room(&b, 3);

        ball.motion.position = carom_v2(0.001, 0.001); // in two walls
        assert_ok(carom_ball_insert(b.world, &ball, NULL));
        assert_makes_room(&b, 2);
        carom_world_destroy(b.world);
    }
}

static void many_balls_on_one_spot_spread_out(void **state) {
    (void)state;
    const box b = empty_box(heap_default(40));
    for (int i = 0; i < b.def.count; i++) {
        carom_ball_def ball = heap_ball(&b.def, i);
        ball.motion.position = carom_v2(b.def.width / 2, 0.1);
        assert_ok(carom_ball_insert(b.world, &ball, NULL));
    }
    assert_makes_room(&b, 6);
    carom_world_destroy(b.world);
}

static void a_ball_with_no_room_to_be_had_rests_inside_its_walls(void **state) {
    (void)state;
    carom_world *world = stage_gravity();
    stage_box(world, 0.15);
    const carom_body_id small = stage_ball(world, carom_v2(0.02, 0), carom_v2(0, 0));
    carom_ball_def def = stage_ball_def(carom_v2(0, 0.01), carom_v2(0, 0));
    def.radius = 0.2;
    assert_ok(carom_ball_insert(world, &def, NULL));
    stage_run(world, 10);
    assert_int_equal(stage_run(world, 20), 0);
    assert_vector(stage_position(world, small), 0, 0, 0.051);
    carom_world_destroy(world);
}

static void a_merge_keeps_the_pairs_centre_and_velocity_or_changes_nothing(void **state) {
    (void)state;
    carom_world_def world_def = carom_world_default();
    world_def.max_bodies = 2;
    carom_world *world = stage_world(&world_def);
    carom_ball_def def = stage_ball_def(carom_v2(1, 0), carom_v2(0, 4));
    def.mass = 3;
    const carom_body_id a = stage_ball(world, carom_v2(0, 0), carom_v2(4, 0));
    const carom_body_id b = stage_add(world, &def);
    carom_body_id merged;
    def.radius = -1;
    assert_int_equal(carom_ball_merge(world, a, b, &def, &merged), CAROM_ERROR_VALUE);
    def.radius = 0.2;
    assert_int_equal(carom_ball_merge(world, a, a, &def, &merged), CAROM_ERROR_ID);
    assert_ok(carom_ball_merge(world, a, b, &def, &merged));
    assert_int_equal(carom_ball_merge(world, a, b, &def, NULL), CAROM_ERROR_ID);
    stage_run(world, 1);
    assert_vector(stage_position(world, merged), 1.75, 3, 1e-12);
    assert_false(carom_ball_is_piled(world, merged));
    carom_world_destroy(world);
}

static carom_ball_def fruit(int kind) {
    carom_ball_def def = carom_ball_default();
    def.radius = 0.03 * carom_pow(1.3, kind);
    def.mass = def.radius * def.radius;
    def.material = (carom_material){.restitution = 0.1, .friction = 0.3};
    def.tag = kind;
    return def;
}

static int merge_fruit(carom_world *world) {
    int merges = 0;
    const carom_events events = carom_world_events(world);
    for (const carom_event *e = events.items; e < events.items + events.count; e++) {
        if (e->kind == CAROM_EVENT_BODY && e->ball_tag == e->other_tag) {
            const carom_ball_def next = fruit(e->ball_tag + 1);
            merges += carom_ball_merge(world, e->ball, e->other.body, &next, NULL) == CAROM_OK;
        }
    }
    return merges;
}

// It merges on events alone, and no two of a kind are left touching.
static void a_fruit_game_hears_of_every_touch(void **state) {
    (void)state;
    const box b = empty_box(heap_default(60));
    carom_random random = {5};
    int merges = 0;
    for (int frame = 0; frame < 4000; frame++) {
        if (frame % 20 == 0 && frame < 3400) {
            carom_ball_def def = fruit(carom_random_below(&random, 4));
            def.motion.position = carom_v2(carom_random_range(&random, 0.1, b.def.width - 0.1), 2);
            stage_add(b.world, &def);
        }
        assert_ok(carom_world_advance_to(b.world, (frame + 1.0) / 60));
        merges += merge_fruit(b.world);
        assert_null(carom_world_validate(b.world));
    }
    assert_in_range(merges, 100, 170);
    assert_settles(b.world);
    carom_body_info info;
    for (int32_t cursor = 0; carom_world_next_body(b.world, &cursor, &info);) {
        carom_ball_touch touches[32];
        const int32_t count = carom_ball_touches(b.world, info.id, touches, 32);
        assert_in_range(count, 1, 32);
        for (const carom_ball_touch *t = touches; t < touches + count; t++) {
            assert_true(t->is_wall || t->tag != info.tag || t->gap > 1e-3 * info.radius);
        }
    }
    carom_world_destroy(b.world);
}

static void light_balls_bear_a_far_heavier_one(void **state) {
    (void)state;
    for (int mass = 100; mass <= 1000000; mass *= 100) {
        const box b = settled_box(heap_default(30));
        carom_ball_def def = heap_ball(&b.def, 0);
        def.radius = 0.2;
        def.mass = mass;
        def.motion.position = carom_v2(b.def.width / 2, 1.5);
        const carom_body_id heavy = stage_add(b.world, &def);
        assert_settles(b.world);
        assert_true(carom_ball_touches(b.world, heavy, NULL, 0) > 0);
        carom_world_destroy(b.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_heaps_settle_with_no_overlap_and_no_gain),
        cmocka_unit_test(a_few_balls_are_a_pile_and_soon_rest),
        cmocka_unit_test(a_ball_topples_off_another_at_any_scale),
        cmocka_unit_test(frames_copies_and_questions_change_no_bit),
        cmocka_unit_test(a_pile_wakes_when_a_ball_is_taken_moved_shrunk_or_struck),
        cmocka_unit_test(a_pile_falls_freely_when_its_walls_go),
        cmocka_unit_test(a_pile_without_friction_runs_out_where_a_wall_was),
        cmocka_unit_test(a_pile_follows_gravity),
        cmocka_unit_test(balls_make_room_gently),
        cmocka_unit_test(many_balls_on_one_spot_spread_out),
        cmocka_unit_test(a_ball_with_no_room_to_be_had_rests_inside_its_walls),
        cmocka_unit_test(a_merge_keeps_the_pairs_centre_and_velocity_or_changes_nothing),
        cmocka_unit_test(a_fruit_game_hears_of_every_touch),
        cmocka_unit_test(light_balls_bear_a_far_heavier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
