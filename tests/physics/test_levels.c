// Large levels, casts and overlaps, against brute force.
#include "physics/stage.h"

#include <carom/chain.h>
#include <carom/query.h>
#include <carom/random.h>
#include <carom/turning.h>

enum { MAX_WALLS = 3000, MAX_HITS = 4000 };

static carom_vec2 random_point(carom_random *random, double half) {
    const double x = carom_random_range(random, -half, half);
    return carom_v2(x, carom_random_range(random, -half, half));
}

// Mostly small, and a few that are very long.
static carom_wall_def random_wall(carom_random *random, double half) {
    const carom_vec2 place = random_point(random, half);
    const double size =
        carom_random_below(random, 50) ? carom_random_range(random, 0.05, 0.5) : half;
    const double angle = carom_random_range(random, -7, 7);
    const int kind = carom_random_below(random, 5);
    carom_wall_def def = carom_wall_default();
    if (kind == 0) {
        def.outline = carom_circle(place, carom_min(size, 0.3));
    } else if (kind == 1) {
        def.outline = carom_arc(place, size, angle, carom_random_range(random, 0.1, 6));
    } else {
        def.outline = carom_segment(place, carom_mul_add(place, size, carom_heading(angle)));
        def.outline.radius = kind == 2 ? 0.03 : 0;
    }
    def.filter.category = 1U << carom_random_below(random, 2);
    return def;
}

static carom_world *level(int fixtures, int bodies, carom_vec2 gravity) {
    carom_world_def def = carom_world_default();
    def.max_fixtures = fixtures;
    def.max_bodies = bodies;
    def.gravity = gravity;
    return stage_world(&def);
}

static void add_balls(carom_world *world, carom_random *random, int count, double half) {
    for (int added = 0; added < count;) {
        const carom_vec2 place = random_point(random, half);
        carom_ball_def def = stage_ball_def(place, random_point(random, 5));
        def.tag = -1 - added;
        added += carom_ball_add(world, &def, NULL) == CAROM_OK;
    }
}

// Adds, removes or switches the wall of one slot. Returns what the world said.
static carom_status change_wall(carom_world *world, carom_random *random, carom_wall_id *ids,
                                int count, double half) {
    const int slot = carom_random_below(random, count);
    const int choice = carom_random_below(random, 4);
    carom_wall_def def = random_wall(random, half);
    def.tag = slot;
    if (ids[slot].generation == 0) {
        return carom_wall_add(world, &def, &ids[slot]);
    }
    if (choice > 0) {
        return carom_wall_set_enabled(world, ids[slot], choice > 1);
    }
    const carom_wall_id id = ids[slot];
    ids[slot].generation = 0;
    return carom_wall_remove(world, id);
}

// A world made for 256 fixtures scans them all, and one made for 257 keeps a tree.
static void a_tree_gives_the_bits_that_a_scan_does(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        carom_vec2 ends[2][8];
        long steps = 0;
        for (int k = 0; k < 2; k++) {
            carom_random random = {seed};
            carom_world *world = level(256 + k, 8, carom_v2(0, -(double)(seed % 2)));
            carom_wall_id ids[250] = {{0}};
            stage_box(world, 5);
            add_balls(world, &random, 8, 4);
            for (int i = 0; i < 1500; i++) {
                change_wall(world, &random, ids, 250, 5);
                steps += stage_run(world, 0.01 * i);
                assert_null(carom_world_validate(world));
            }
            carom_world_positions(world, ends[k], 8);
            carom_world_destroy(world);
        }
        assert_true(steps > 500);
        assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
    }
}

// What a brute-force search sees: a body as an outline of its own.
typedef struct thing {
    carom_outline outline;
    int32_t tag;
} thing;

static int list_things(const carom_world *world, uint32_t mask, thing *things) {
    int count = 0;
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
        if (wall.filter.category & mask) {
            things[count++] = (thing){wall.outline, wall.tag};
        }
    }
    carom_body_info body;
    for (int32_t at = 0; (mask & 1) && carom_world_next_body(world, &at, &body);) {
        const carom_vec2 place = body.motion.position;
        carom_turning_def arm;
        things[count] = (thing){carom_circle(place, body.radius), body.tag};
        if (body.shape == CAROM_SHAPE_PADDLE) {
            things[count].outline =
                carom_segment(carom_sub(place, body.half_span), carom_add(place, body.half_span));
            things[count].outline.radius = body.radius;
        } else if (carom_turning_describe(world, body.id, &arm) == CAROM_OK) {
            things[count].outline = carom_segment(place, carom_turning_tip(&arm, 0));
            things[count].outline.radius = arm.radius;
        }
        count++;
    }
    return count;
}

static double gap_to(const thing *t, carom_vec2 point) {
    return carom_outline_distance(&t->outline, point, &(carom_vec2){0, 0});
}

// Moves on by the gap, until that is all but nothing.
static double march(const thing *things, int count, carom_vec2 from, carom_vec2 to, double radius) {
    const double length = carom_distance(from, to);
    const carom_vec2 heading = carom_unit(carom_sub(to, from));
    double first = INFINITY;
    for (const thing *t = things; t < things + count; t++) {
        for (double along = 0; along <= carom_min(first, length);) {
            const double gap = gap_to(t, carom_mul_add(from, along, heading)) - radius;
            if (gap < 1e-10) {
                first = along;
                break;
            }
            along += gap;
        }
    }
    return first;
}

// Bodies are added first, since they may be anywhere, and have moved by the end.
static carom_world *busy_level(carom_random *random, int walls, int balls, double half) {
    static carom_wall_id ids[MAX_WALLS];
    carom_world *world = level(walls, balls + 2, carom_v2(0, 0));
    carom_driven_def paddle = carom_driven_default();
    paddle.shape = CAROM_SHAPE_PADDLE;
    paddle.half_span = carom_v2(0.7, 0.4);
    paddle.tag = 10000;
    assert_ok(carom_driven_set_speed(world, stage_driven(world, &paddle), CAROM_AXIS_X, 1));
    carom_turning_def arm = carom_turning_default();
    arm.length = 1.5;
    arm.speed = 3;
    arm.tag = 10001;
    assert_ok(carom_turning_add(world, &arm, NULL));
    add_balls(world, random, balls, half);
    for (int i = 0; i < walls; i++) {
        ids[i].generation = 0;
    }
    for (int i = 0; i < 3 * walls; i++) {
        change_wall(world, random, ids, walls, half);
    }
    stage_run(world, 0.4);
    return world;
}

static const struct {
    int walls, balls;
    double half;
} sizes[] = {{20, 2, 3}, {100, 30, 5}, {MAX_WALLS, 300, 30}};

static void casts_agree_with_marching(void **state) {
    (void)state;
    static thing things[MAX_HITS];
    carom_random random = {1};
    for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
        carom_world *world = busy_level(&random, sizes[s].walls, sizes[s].balls, sizes[s].half);
        int hits = 0;
        for (int i = 0; i < 300; i++) {
            carom_query query = carom_query_default();
            query.filter.mask = 1 + (uint32_t)i % 3;
            const int count = list_things(world, query.filter.mask, things);
            const carom_vec2 from = random_point(&random, sizes[s].half);
            const carom_vec2 to = carom_add(from, random_point(&random, 8));
            const double radius = i % 2 * carom_random_range(&random, 0, 0.3);
            const double expected = march(things, count, from, to, radius);
            carom_hit hit;
            const carom_status status =
                carom_world_cast_ball(world, from, to, radius, &query, &hit);
            if (expected == INFINITY) {
                assert_int_equal(status, CAROM_NO_CONTACT);
            } else if (expected > 0) {
                assert_ok(status);
                assert_near(hit.distance, expected, 1e-7);
                assert_near(carom_distance(from, hit.centre), expected, 1e-7);
                const carom_vec2 centre = carom_mul_add(hit.point, radius, hit.normal);
                assert_vector(centre, hit.centre.x, hit.centre.y, 1e-9);
                assert_true(carom_dot(hit.normal, carom_sub(to, from)) < 0);
                hits++;
            }
        }
        assert_true(hits > 50);
        carom_world_destroy(world);
    }
}

static bool meets_box(const thing *t, carom_box box) {
    const carom_vec2 corners[] = {
        box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    const carom_vec2 p =
        t->outline.kind == CAROM_OUTLINE_CIRCLE ? t->outline.centre : t->outline.to;
    bool meets = p.x >= box.min.x && p.x <= box.max.x && p.y >= box.min.y && p.y <= box.max.y;
    for (int side = 0; side < 4 && !meets; side++) {
        meets = march(t, 1, corners[side], corners[side + 1], 0) < INFINITY;
    }
    return meets;
}

static void overlaps_agree_with_trying_everything(void **state) {
    (void)state;
    static thing things[MAX_HITS];
    static carom_hit hits[MAX_HITS];
    carom_random random = {2};
    for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
        carom_world *world = busy_level(&random, sizes[s].walls, sizes[s].balls, sizes[s].half);
        const int count = list_things(world, UINT32_MAX, things);
        int total = 0;
        for (int i = 0; i < 100; i++) {
            const carom_vec2 centre = random_point(&random, sizes[s].half);
            const double radius = carom_random_range(&random, 0, 2);
            const carom_box box = {centre, carom_add(centre, carom_v2(radius, 1))};
            int32_t found = 0;
            assert_ok(i % 2 ? carom_world_overlap_box(world, box, NULL, hits, MAX_HITS, &found)
                            : carom_world_overlap_circle(world, centre, radius, NULL, hits,
                                                         MAX_HITS, &found));
            total += found;
            int expected = 0;
            for (const thing *t = things; t < things + count; t++) {
                if (i % 2 ? meets_box(t, box) : gap_to(t, centre) <= radius) {
                    int listed = 0;
                    for (int k = 0; k < found; k++) {
                        listed += hits[k].tag == t->tag;
                    }
                    assert_int_equal(listed, 1);
                    expected++;
                }
            }
            assert_int_equal(found, expected);
        }
        assert_true(total > 100);
        carom_world_destroy(world);
    }
}

static void queries_change_no_outcome(void **state) {
    (void)state;
    static carom_vec2 ends[2][302];
    for (int asks = 0; asks < 2; asks++) {
        carom_world *world = busy_level(&(carom_random){4}, 400, 300, 10);
        for (int i = 0; i < 1000; i++) {
            int32_t count = 0;
            if (asks) {
                assert_ok(
                    carom_world_overlap_circle(world, carom_v2(0, 0), 3, NULL, NULL, 0, &count));
            }
            stage_run(world, 0.4 + 0.001 * i);
        }
        carom_world_positions(world, ends[asks], 302);
        carom_world_destroy(world);
    }
    assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
}

static void no_ray_passes_between_a_chains_pieces(void **state) {
    (void)state;
    enum { COUNT = 200 };
    carom_world *world = level(300, 1, carom_v2(0, 0));
    carom_chain_point points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        points[i] = (carom_chain_point){carom_scale(carom_heading(2 * CAROM_PI * i / COUNT), 7),
                                        0.02 * (i % 3 - 1), 0};
    }
    carom_chain_def def = carom_chain_default();
    def.points = points;
    def.count = COUNT;
    def.closed = true;
    carom_wall_id id;
    assert_ok(carom_chain_add(world, &def, &id));
    carom_random random = {5};
    carom_hit hit;
    for (int i = 0; i < 10 * COUNT; i++) {
        const carom_vec2 from = random_point(&random, 3);
        const carom_vec2 span = carom_sub(points[i % COUNT].position, from);
        assert_ok(carom_world_cast_ray(world, from, carom_mul_add(from, 2, span), NULL, &hit));
        assert_near(hit.distance, carom_length(span), 1e-9);
        assert_true(carom_same_wall(hit.wall, id));
    }
    int32_t count = 0;
    assert_ok(carom_world_overlap_circle(world, carom_v2(5, 0), 4, NULL, &hit, 1, &count));
    assert_int_equal(count, 1);
    assert_near(hit.distance, -2, 1e-3);
    carom_world_destroy(world);
}

static void a_cast_heeds_its_start_its_query_and_gates(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    const carom_vec2 west = {0, 0};
    const carom_vec2 east = {9, 0};
    const carom_body_id ball = stage_ball(world, carom_v2(0.05, 0), carom_v2(0, 0));
    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_circle(carom_v2(2, 0), 1);
    assert_ok(carom_sensor_add(world, &sensor, NULL));
    carom_wall_def gate = carom_wall_default();
    gate.outline = carom_segment(carom_v2(5, -1), carom_v2(5, 1));
    gate.one_way = true;
    assert_ok(carom_wall_add(world, &gate, NULL));

    carom_hit hit;
    assert_ok(carom_world_cast_ray(world, west, east, NULL, &hit));
    assert_true(carom_same_body(hit.body, ball) && hit.distance == 0);
    assert_int_equal(carom_world_cast_ray(world, west, carom_v2(-1, 0), NULL, &hit),
                     CAROM_NO_CONTACT);
    carom_query query = carom_query_default();
    query.ignore = ball;
    assert_ok(carom_world_cast_ray(world, west, east, &query, &hit));
    assert_int_equal(hit.kind, CAROM_HIT_WALL);
    assert_vector(hit.point, 5, 0, 1e-12);
    assert_int_equal(carom_world_cast_ray(world, east, west, &query, &hit), CAROM_NO_CONTACT);
    query.kinds = CAROM_HIT_SENSOR;
    assert_ok(carom_world_cast_ball(world, east, west, 1, &query, &hit));
    assert_near(hit.distance, 5, 1e-12);
    assert_int_equal(carom_world_cast_ray(world, west, carom_v2(NAN, 0), NULL, &hit),
                     CAROM_ERROR_VALUE);
    carom_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_gives_the_bits_that_a_scan_does),
        cmocka_unit_test(casts_agree_with_marching),
        cmocka_unit_test(overlaps_agree_with_trying_everything),
        cmocka_unit_test(queries_change_no_outcome),
        cmocka_unit_test(no_ray_passes_between_a_chains_pieces),
        cmocka_unit_test(a_cast_heeds_its_start_its_query_and_gates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
