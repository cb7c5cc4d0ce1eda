// The drawn table is the one that the physics plays on, and fits the room that is set aside for it.
#include "support/check.h"
#include "support/tables.h"

#include "pool/core/table_variant.h"
#include "pool/scene/visible.h"

#include <carom/random.h>

#include <stdlib.h>

typedef struct model {
    pool_table table;
    pool_mesh mesh;
} model;

static int build(void **state, pool_table table) {
    model *built = calloc(1, sizeof *built);
    if (!built) {
        return -1;
    }
    built->table = table;
    pool_model_table(&built->mesh, &table);
    pool_model_room(&built->mesh, &table);
    *state = built;
    return 0;
}

static const pool_table *const *shipped;

static int build_shipped(void **state) {
    return build(state, pool_table_vary(*shipped, (pool_table_variant){POOL_CLOTH_WORN,
                                                                       POOL_POCKETS_REGULATION}));
}

// With every mark that a definition can ask for, it is the largest model.
static int build_rounded(void **state) {
    pool_table table = rounded_table();
    table.style = POOL_STYLE_BAR;
    table.balls.style = POOL_BALLS_NUMBERED;
    table.cloth.wear = 1;
    table.spot_count = POOL_MAX_SPOTS;
    return build(state, table);
}

static int free_model(void **state) {
    free(*state);
    return 0;
}

static void the_model_is_within_its_limits_and_can_be_lit(void **state) {
    const pool_mesh *mesh = &((model *)*state)->mesh;
    assert_in_range(mesh->vertex_count, 1, POOL_MAX_VERTICES);
    assert_in_range(mesh->sheet_count, 1, POOL_MAX_SHEETS);
    for (int i = 0; i < mesh->vertex_count; i++) {
        assert_near(glms_vec3_norm(mesh->vertices[i].normal), 1, 1e-4);
    }
}

static void the_drawn_noses_are_where_balls_bounce(void **state) {
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    int noses = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const vec3s at = mesh->vertices[i].position;
        if (at.z == (float)table->cushions.nose_height) {
            noses++;
            assert_near(pool_nearest_cushion(table, carom_v2(at.x, at.y)).gap, -table->balls.radius,
                        1e-6);
        }
    }
    assert_true(noses >= pool_cushion_count(table) * 9);
}

static const carom_vec2 window = {1280, 720};

static const pool_visible *visible_in(const pool_mesh *mesh, const pool_view *view) {
    static pool_visible visible;
    pool_find_visible(&visible, mesh, view, window, (carom_box){{0, 0}, window});
    return &visible;
}

static bool is_over_run(const pool_mesh *mesh, const uint16_t *indices, int count,
                        carom_vec2 point) {
    for (int i = 0; i < count; i += 3) {
        if (indices[i] >= POOL_MAX_VERTICES) {
            continue; // a fringe
        }
        int sides = 0;
        for (int k = 0; k < 3; k++) {
            const vec3s from = mesh->vertices[indices[i + k]].position;
            const vec3s to = mesh->vertices[indices[i + (k + 1) % 3]].position;
            sides += from.z <= 0 && carom_cross(carom_v2(to.x - from.x, to.y - from.y),
                                                carom_sub(point, carom_v2(from.x, from.y))) > 0;
        }
        if (sides == 3) {
            return true;
        }
    }
    return false;
}

static bool is_over_cloth(const pool_mesh *mesh, const pool_visible *visible, carom_vec2 point) {
    bool found = false;
    for (const pool_draw_run *run = visible->runs; run < visible->runs + visible->run_count;
         run++) {
        found |= (run->material == POOL_BED || run->material == POOL_CLOTH) &&
                 is_over_run(mesh, &visible->indices[run->first], run->count, point);
    }
    return found;
}

static void the_cloth_ends_where_balls_drop(void **state) {
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    const pool_view above =
        pool_view_of(&(pool_camera){table, window, {{0, 0}, window}, .blend = 0});
    const pool_visible *visible = visible_in(mesh, &above);
    carom_random random = {3};
    int checked = 0;
    for (int i = 0; i < 3000; i++) {
        // Around the corners and the middles of the long sides, and all over.
        const carom_vec2 signs = pool_pocket_signs((pool_pocket)(i % POOL_MAX_POCKETS));
        const double distance = carom_random_range(&random, 0, i < 2500 ? 0.15 : 1.2);
        const carom_vec2 point =
            carom_mul_add(carom_v2(signs.x * table->half_length, signs.y * table->half_width),
                          distance, carom_heading(carom_random_range(&random, 0, 2 * CAROM_PI)));
        bool over_hole = false;
        for (int pocket = 0; pocket < pool_pocket_count(table); pocket++) {
            const carom_outline hole = pool_pocket_hole(table, (pool_pocket)pocket);
            over_hole |= carom_distance(point, hole.centre) < hole.radius - 0.001;
        }
        const bool reachable = pool_is_on_cloth(table, point) &&
                               pool_nearest_cushion(table, point).gap > -table->balls.radius / 2;
        if (reachable || (over_hole && pool_nearest_cushion(table, point).gap > 0)) {
            checked++;
            assert_int_equal(is_over_cloth(mesh, visible, point), reachable);
        }
    }
    assert_true(checked > 500);
}

static void no_view_runs_out_of_fringes(void **state) {
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    carom_random random = {4};
    for (int trial = 0; trial < 60; trial++) {
        pool_camera camera = {table, window, {{0, 0}, window}, .blend = carom_min(trial / 10.0, 1)};
        camera.orbit.heading = carom_random_range(&random, 0, 2 * CAROM_PI);
        camera.orbit.pitch = carom_random_range(&random, POOL_MIN_PITCH, POOL_MAX_PITCH);
        camera.orbit.distance =
            carom_random_range(&random, POOL_MIN_DISTANCE, pool_max_distance(table));
        const pool_view view = pool_view_of(&camera);
        assert_in_range(visible_in(mesh, &view)->vertex_count, 1, POOL_MAX_VIEW_VERTICES - 100);
    }
}

// Where a ray from a point, away from the eye, meets a triangle: in m along it, or INFINITY.
static float distance_to(const pool_mesh *mesh, const int corners[3], vec3s from, vec3s way) {
    const vec3s a = mesh->vertices[corners[0]].position;
    const vec3s ab = glms_vec3_sub(mesh->vertices[corners[1]].position, a);
    const vec3s ac = glms_vec3_sub(mesh->vertices[corners[2]].position, a);
    const vec3s normal = glms_vec3_cross(ab, ac), offset = glms_vec3_sub(from, a);
    const float facing = -glms_vec3_dot(normal, way);
    const vec3s turn = glms_vec3_cross(offset, way);
    const float u = glms_vec3_dot(ac, turn), v = -glms_vec3_dot(ab, turn);
    const bool hits = facing > 0 && u >= 0 && v >= 0 && u + v <= facing;
    return hits && glms_vec3_dot(offset, normal) > 0 ? glms_vec3_dot(offset, normal) / facing
                                                     : INFINITY;
}

static float nearest_distance(const pool_mesh *mesh, vec3s from, vec3s way) {
    float nearest = INFINITY;
    for (const pool_sheet *sheet = mesh->sheets; sheet < mesh->sheets + mesh->sheet_count;
         sheet++) {
        // A pit's black disc only stands for what is deeper.
        const bool is_pit = mesh->vertices[sheet->first_vertex + 1].shade == 0;
        const bool counts = sheet->material > POOL_WALL && !is_pit;
        const int cells = counts ? (sheet->rows - 1) * (sheet->columns - 1) : 0;
        for (int cell = 0; cell < cells; cell++) {
            int c[POOL_QUAD_VERTICES];
            pool_cell_corners(sheet, cell / (sheet->columns - 1), cell % (sheet->columns - 1), c);
            nearest = fminf(nearest, distance_to(mesh, c, from, way));
            nearest = fminf(nearest, distance_to(mesh, (const int[]){c[0], c[2], c[3]}, from, way));
        }
    }
    return nearest;
}

static float last_drawn_distance(const pool_mesh *mesh, const pool_visible *visible, vec3s from,
                                 vec3s way) {
    for (int i = visible->index_count - 3; i >= 0; i -= 3) {
        const int corners[3] = {visible->indices[i], visible->indices[i + 1],
                                visible->indices[i + 2]};
        const float distance =
            corners[0] < POOL_MAX_VERTICES ? distance_to(mesh, corners, from, way) : INFINITY;
        if (distance < INFINITY) {
            return distance;
        }
    }
    return INFINITY;
}

// Rays go to the pockets, where the order is hardest. Parts that are set into each other may be
// drawn either way round.
static void what_is_drawn_last_is_nearest(void **state) {
    enum { VIEWS = 24, RAYS = 12 };
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    carom_random random = {5};
    int wrong = 0;
    for (int trial = 0; trial < VIEWS; trial++) {
        const carom_vec2 signs = pool_pocket_signs((pool_pocket)(trial % POOL_MAX_POCKETS));
        const carom_vec2 focus = {signs.x * table->half_length, signs.y * table->half_width};
        pool_orbit orbit = pool_orbit_behind(focus, carom_random_range(&random, 0, 2 * CAROM_PI));
        orbit.pitch = carom_random_range(&random, POOL_MIN_PITCH, 0.8);
        const pool_view view =
            pool_view_of(&(pool_camera){table, window, {{0, 0}, window}, orbit, 1});
        const pool_visible *visible = visible_in(mesh, &view);
        for (int ray = 0; ray < RAYS; ray++) {
            const double x = carom_random_range(&random, -0.12, 0.12);
            const double y = carom_random_range(&random, -0.12, 0.12);
            const vec3s aim = pool_v3(focus.x + x, focus.y + y, 0);
            const vec3s back = pool_view_towards_eye(&view, aim);
            const vec3s from = pool_along(aim, 0.8, back), way = glms_vec3_negate(back);
            wrong += last_drawn_distance(mesh, visible, from, way) >
                     nearest_distance(mesh, from, way) + 0.02F;
        }
    }
    assert_in_range(wrong, 0, VIEWS * RAYS / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_is_within_its_limits_and_can_be_lit),
        cmocka_unit_test(the_drawn_noses_are_where_balls_bounce),
        cmocka_unit_test(the_cloth_ends_where_balls_drop),
        cmocka_unit_test(what_is_drawn_last_is_nearest),
        cmocka_unit_test(no_view_runs_out_of_fringes)};
    int failures = cmocka_run_group_tests(tests, build_rounded, free_model);
    for (shipped = pool_tables; *shipped != NULL; shipped++) {
        failures += cmocka_run_group_tests(tests, build_shipped, free_model);
    }
    return failures;
}
