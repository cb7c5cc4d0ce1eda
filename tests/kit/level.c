// Levels from files.
#include "support/scratch.h"

#include <carom/level.h>
#include <carom/query.h>
#include <carom/turning.h>

enum { PLAYER = 1, GOAL };

static void read_par(void *par, carom_json game, carom_world *world) {
    (void)world;
    *(int *)par = carom_json_int(carom_json_get(&game, "par"), 1, 9);
}

static carom_world *empty_world(void) {
    carom_world_def def = carom_world_default();
    def.max_zones = 4;
    carom_world *world = NULL;
    assert_int_equal(carom_world_create(&def, &world), CAROM_OK);
    return world;
}

static carom_level_format format_with(int *par) {
    static const char *const tags[] = {"none", "player", "goal", NULL};
    return (carom_level_format){.tags = tags, .read_game = read_par, .context = par};
}

static void load_sample(carom_world *world, carom_box *view, int *par) {
    carom_error error;
    const carom_level_format format = format_with(par);
    assert_true(
        carom_level_load(carom_json_open(TEST_DATA "/level.json", &error), &format, world, view));
}

static void a_level_makes_its_world(void **state) {
    (void)state;
    carom_world *world = empty_world();
    carom_box view;
    int par = 0;
    load_sample(world, &view, &par);
    assert_int_equal(par, 2);
    assert_near(view.max.x, 4, 0);
    int32_t at = 0;
    carom_body_info body;
    carom_turning_def windmill;
    assert_true(carom_world_next_body(world, &at, &body));
    assert_int_equal(carom_turning_describe(world, body.id, &windmill), CAROM_OK);
    assert_near(windmill.angle, CAROM_PI / 2, 1e-15);
    assert_true(carom_world_next_body(world, &at, &body));
    assert_int_equal(body.tag, PLAYER);

    carom_ball_launch(world, body.id, carom_v2(4, 0), carom_v3(0, 0, 0));
    carom_world_advance_to(world, 10);
    const carom_events events = carom_world_events(world);
    assert_int_equal(events.count, 1);
    assert_int_equal(events.items[0].other_tag, GOAL);
    assert_near(events.items[0].speed, 3, 1e-9); // after 7 m at 0.5 m/s^2
    carom_world_destroy(world);
}

static void the_ids_of_the_last_level_go_stale(void **state) {
    (void)state;
    carom_world *world = empty_world();
    carom_box view;
    int par = 0;
    load_sample(world, &view, &par);
    int32_t at = 0;
    carom_body_info body;
    assert_true(carom_world_next_body(world, &at, &body));
    load_sample(world, &view, &par);
    assert_int_equal(carom_body_remove(world, body.id), CAROM_ERROR_ID);
    carom_world_destroy(world);
}

static void a_fault_is_named_and_changes_nothing(void **state) {
    (void)state;
    static const struct {
        const char *fields, *message;
    } faults[] = {{"\"wals\": []", "wals"},
                  {"\"version\": 2", "version"},
                  {"\"walls\": [{\"from\": [0, 0], \"radius\": 1}]", "walls[0]: give either"},
                  {"\"walls\": [{\"from\": [0, 0], \"to\": [1]}]", "walls[0].to"},
                  {"\"walls\": [{\"centre\": [0, 0], \"radius\": 1, \"tag\": \"lava\"}]", "player"},
                  {"\"chains\": [{\"points\": [[0, 0], 7]}]", "chains[0].points[1]"},
                  {"\"zones\": [{\"corners\": [[0, 0], [1, 1]]}]", "zones[0].corners"},
                  {"\"turning\": [{\"pivot\": [0, 0], \"arms\": 99}]", "turning[0]: arms"},
                  {"\"balls\": [{\"at\": [0, 0], \"radius\": 0}]", "balls[0]: radius"},
                  {"\"game\": {\"par\": 0}", "game.par"}};
    carom_world *world = empty_world();
    carom_box view;
    int par = 0;
    load_sample(world, &view, &par);
    const carom_level_format format = format_with(&par);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        char text[256];
        snprintf(text, sizeof text, "{\"view\": [[0, 0], [1, 1]], %s}", faults[i].fields);
        carom_error error;
        assert_false(carom_level_load(carom_json_open_text(text, strlen(text), "bad", &error),
                                      &format, world, &view));
        assert_contains(error.text, "bad:1: ");
        assert_contains(error.text, faults[i].message);
        assert_int_equal(carom_world_positions(world, (carom_vec2[2]){0}, 2), 2);
        assert_near(view.max.x, 4, 0);
    }
    carom_world_destroy(world);
}

static void items_are_found_by_tag_even_if_switched_off(void **state) {
    (void)state;
    static const char text[] =
        "{\"view\": [[0, 0], [1, 1]],"
        " \"walls\": [{\"from\": [9, 0], \"to\": [9, 1]},"
        "  {\"from\": [1, -1], \"to\": [1, 1], \"tag\": 7, \"enabled\": false}],"
        " \"chains\": [{\"points\": [[2, -1], [2, 1], [3, 1]], \"tag\": 7, \"enabled\": false}],"
        " \"sensors\": [{\"centre\": [5, 5], \"radius\": 1, \"tag\": 7}],"
        " \"zones\": [{\"centre\": [5, 5], \"radius\": 1},"
        "  {\"centre\": [0, 0], \"radius\": 1, \"tag\": 7, \"enabled\": false}],"
        " \"balls\": [{\"at\": [0, 3]}, {\"at\": [0, 0], \"tag\": 7}]}";
    carom_world *world = empty_world();
    carom_error error;
    assert_true(carom_level_load(carom_json_open_text(text, strlen(text), "doors", &error),
                                 &(carom_level_format){0}, world, &(carom_box){0}));
    int walls = 0;
    carom_wall_id wall;
    for (int32_t at = 0; carom_world_find_wall(world, 7, &at, &wall); walls++) {
        const carom_vec2 from = {walls + 0.5, 0}, to = {walls + 1.5, 0};
        carom_hit hit;
        assert_int_equal(carom_world_cast_ray(world, from, to, NULL, &hit), CAROM_NO_CONTACT);
        assert_int_equal(carom_wall_set_enabled(world, wall, true), CAROM_OK);
        assert_int_equal(carom_world_cast_ray(world, from, to, NULL, &hit), CAROM_OK);
    }
    assert_int_equal(walls, 2);
    assert_int_equal(wall.generation, 0);

    carom_body_id ball;
    carom_zone_id zone;
    assert_true(carom_world_find_body(world, 7, NULL, &ball));
    assert_true(carom_world_find_zone(world, 7, NULL, &zone));
    assert_false(carom_zone_contains(world, zone, ball));
    assert_int_equal(carom_zone_set_enabled(world, zone, true), CAROM_OK);
    assert_true(carom_zone_contains(world, zone, ball));

    carom_sensor_id sensor;
    assert_true(carom_world_find_sensor(world, 7, NULL, &sensor));
    assert_int_equal(carom_sensor_remove(world, sensor), CAROM_OK);
    assert_int_equal(carom_zone_remove(world, zone), CAROM_OK);
    assert_int_equal(carom_body_remove(world, ball), CAROM_OK);
    assert_false(carom_world_find_sensor(world, 7, NULL, &sensor));
    assert_false(carom_world_find_zone(world, 7, NULL, &zone));
    assert_false(carom_world_find_body(world, 7, NULL, &ball));
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_makes_its_world),
        cmocka_unit_test(the_ids_of_the_last_level_go_stale),
        cmocka_unit_test(items_are_found_by_tag_even_if_switched_off),
        cmocka_unit_test(a_fault_is_named_and_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
