// The enclosure, the small queue and setting out in bulk are only quicker ways to the same bits.
// Each scene is played in a world that has them, and in one that cannot.
#include "stage.h"

#include <carom/random.h>

enum { BALLS = 20, UNSEEN = 2 };

typedef struct scene {
    uint64_t seed;
    carom_vec2 middle; // m
    double scale;      // m, half the table's width
    double start;      // s
    bool is_plain;
} scene;

static carom_vec2 in_scene(const scene *s, double x, double y) {
    return carom_mul_add(s->middle, s->scale, carom_v2(x, y));
}

// A rectangle with an opening between two round posts, and a pocket behind that.
static carom_world *make_table(const scene *s) {
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_CLOTH;
    def.max_bodies = s->is_plain ? 100 : 32;
    carom_world *world = stage_world(&def);
    static const double walls[][4] = {
        {-2, -1, 2, -1}, {2, -1, 2, 1}, {2, 1, 0.3, 1}, {-0.3, 1, -2, 1}, {-2, 1, -2, -1}};
    for (int i = 0; i < 5; i++) {
        const double *w = walls[i];
        stage_wall(world, carom_segment(in_scene(s, w[0], w[1]), in_scene(s, w[2], w[3])), 0.8,
                   0.2);
    }
    for (int side = -1; side <= 1; side += 2) {
        stage_wall(world, carom_circle(in_scene(s, 0.3 * side, 1.125), 0.125 * s->scale), 0.8, 0.2);
    }
    carom_sensor_def pocket = carom_sensor_default();
    pocket.outline = carom_circle(in_scene(s, 0, 1.3), 0.3 * s->scale);
    pocket.captures = true;
    assert_ok(carom_sensor_add(world, &pocket, NULL));
    if (s->is_plain) {
        carom_wall_def post = carom_wall_default();
        post.outline = carom_circle(s->middle, 0.01 * s->scale);
        post.filter = (carom_filter){UNSEEN, 0};
        assert_ok(carom_wall_add(world, &post, NULL));
    }
    assert_ok(carom_world_advance_to(world, s->start));
    return world;
}

static carom_world *make_shot(const scene *s) {
    carom_world *world = make_table(s);
    carom_random random = {s->seed};
    carom_ball_def def = carom_ball_default();
    def.radius = 0.05 * s->scale;
    def.material = (carom_material){.restitution = 0.95, .friction = 0.05};
    carom_placement places[BALLS];
    for (int i = 0; i < BALLS; i++) {
        const int row = i / 5;
        // The first row all but touches the wall.
        const double y = row == 0 ? -0.95 + 1e-9 : 0.45 * row - 0.7;
        places[i] = (carom_placement){
            .position = in_scene(s, 0.75 * (i % 5 - 2) + carom_random_range(&random, -0.3, 0.3), y),
            .tag = 10 + i};
        def.motion.position = places[i].position;
        def.tag = places[i].tag;
        places[i].id = s->is_plain ? stage_add(world, &def) : (carom_body_id){0};
    }
    assert_ok(carom_balls_set_out(world, &def, places, s->is_plain ? 0 : BALLS));
    for (int i = 0; i < BALLS; i += 7) {
        const double speed = carom_random_range(&random, 1, 6) * sqrt(s->scale);
        const double angle = i == 0 && s->seed % 2 ? 0 : carom_random_range(&random, -4, 4);
        const double spin = speed / def.radius;
        assert_ok(carom_ball_launch(world, places[i].id, carom_scale(carom_heading(angle), speed),
                                    carom_v3(0, carom_random_range(&random, -spin, spin), 30)));
    }
    return world;
}

static void every_shot_goes_as_it_would_without_them(void **state) {
    (void)state;
    int contacts = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        static const double scales[] = {1, 0.125, 64};
        scene s = {seed, {seed % 5 == 0 ? 256 : 0, 0}, scales[seed % 3], seed % 7 ? 0 : 1e5, false};
        carom_world *quick = make_shot(&s);
        s.is_plain = true;
        carom_world *plain = make_shot(&s);
        while (carom_world_step(plain, INFINITY)) {
            assert_true(carom_world_step(quick, INFINITY));
            assert_true(carom_world_time(quick) == carom_world_time(plain));
            const carom_events expected = carom_world_events(plain);
            const carom_events got = carom_world_events(quick);
            assert_int_equal(got.count, expected.count);
            for (int k = 0; k < got.count; k++, contacts++) {
                assert_int_equal(got.items[k].ball_tag, expected.items[k].ball_tag);
                assert_memory_equal(&got.items[k].point, &expected.items[k].point,
                                    sizeof(carom_vec2));
            }
        }
        assert_false(carom_world_step(quick, INFINITY));
        assert_null(carom_world_validate(quick));
        carom_world_destroy(quick);
        carom_world_destroy(plain);
    }
    assert_true(contacts > 10000);
}

static void a_wall_that_is_added_or_removed_counts_at_once(void **state) {
    (void)state;
    carom_world *world = make_table(&(scene){.scale = 1});
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(3, 0));
    assert_ok(carom_world_advance_to(world, 0.01));
    const carom_wall_id post = stage_wall(world, carom_circle(carom_v2(1, 0), 0.25), 1, 0);
    assert_near(stage_next_event(world).point.x, 0.75, 1e-9);
    const carom_wall_id screen =
        stage_wall(world, carom_segment(carom_v2(-1, -1), carom_v2(-1, 1)), 1, 0);
    assert_ok(carom_wall_remove(world, post));
    assert_ok(carom_ball_launch(world, ball, carom_v2(-3, 0), carom_v3(0, 0, 0)));
    assert_ok(carom_world_advance_to(world, carom_world_time(world) + 0.01));
    assert_ok(carom_wall_remove(world, screen));
    assert_near(stage_next_event(world).point.x, -2, 1e-9);
    carom_world_destroy(world);
}

static void setting_out_refuses_what_adding_would_and_keeps_those_before(void **state) {
    (void)state;
    static const struct {
        carom_vec2 position;
        carom_status status;
    } cases[] = {{{0.7, 0}, CAROM_OK},
                 {{0.7 - 1e-8, 0}, CAROM_ERROR_OVERLAP},
                 {{1.9 + 1e-8, 0}, CAROM_ERROR_OVERLAP},
                 {{NAN, 0}, CAROM_ERROR_VALUE},
                 {{0, NAN}, CAROM_ERROR_VALUE},
                 {{5, 5}, CAROM_OK}};
    const carom_ball_def def = carom_ball_default();
    carom_world *world = make_table(&(scene){.scale = 1});
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        carom_world_restart(world);
        carom_placement places[] = {{.position = {0, 0}},
                                    {.position = {0.5, 0}, .tag = 7},
                                    {.position = cases[i].position}};
        assert_int_equal(carom_balls_set_out(world, &def, places, 3), cases[i].status);
        assert_int_equal(carom_world_positions(world, NULL, 0),
                         cases[i].status == CAROM_OK ? 3 : 2);
        assert_int_equal(stage_read(world, places[1].id).tag, 7);
    }
    carom_world_restart(world);
    carom_placement many[33];
    for (int i = 0; i < 33; i++) {
        const int row = i / 11;
        many[i] = (carom_placement){.position = {0.3 * (i % 11) - 1.5, 0.3 * row}};
    }
    assert_int_equal(carom_balls_set_out(world, &def, many, 33), CAROM_ERROR_FULL);
    assert_int_equal(carom_world_positions(world, NULL, 0), 32);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shot_goes_as_it_would_without_them),
        cmocka_unit_test(a_wall_that_is_added_or_removed_counts_at_once),
        cmocka_unit_test(setting_out_refuses_what_adding_would_and_keeps_those_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
