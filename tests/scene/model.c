// The drawn table is the one that the physics plays on, and fits the room that is set aside for it.
#include "support/check.h"
#include "support/tables.h"

#include "pool/core/table_variant.h"
#include "pool/scene/model.h"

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
    pool_model_walls(&built->mesh, &table);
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

static bool over_bed(const pool_mesh *mesh, const uint16_t *indices, int count, carom_vec2 point) {
    for (int i = 0; i < count; i += 3) {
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

static void the_cloth_ends_where_balls_drop(void **state) {
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    static uint16_t indices[POOL_MAX_VERTICES * POOL_QUAD_INDICES];
    const int count = pool_mesh_indices(mesh, POOL_CLOTH, indices);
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
            assert_int_equal(over_bed(mesh, indices, count, point), reachable);
        }
    }
    assert_true(checked > 500);
}

static void no_view_runs_out_of_fringes(void **state) {
    static pool_vertex quads[POOL_MAX_FRINGES * POOL_QUAD_VERTICES];
    const pool_mesh *mesh = &((model *)*state)->mesh;
    const pool_table *table = &((model *)*state)->table;
    const carom_vec2 window = {1280, 720};
    carom_random random = {4};
    for (int trial = 0; trial < 60; trial++) {
        pool_camera camera = {table, window, {{0, 0}, window}, .blend = carom_min(trial / 10.0, 1)};
        camera.orbit.heading = carom_random_range(&random, 0, 2 * CAROM_PI);
        camera.orbit.pitch = carom_random_range(&random, POOL_MIN_PITCH, POOL_MAX_PITCH);
        camera.orbit.distance =
            carom_random_range(&random, POOL_MIN_DISTANCE, pool_max_distance(table));
        const pool_view view = pool_view_of(&camera);
        int count = 0;
        for (int material = 0; material < POOL_MATERIAL_COUNT; material++) {
            count += pool_mesh_fringes(mesh, (pool_material)material, &view, window, quads,
                                       POOL_MAX_FRINGES);
        }
        assert_in_range(count, 100, POOL_MAX_FRINGES - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_is_within_its_limits_and_can_be_lit),
        cmocka_unit_test(the_drawn_noses_are_where_balls_bounce),
        cmocka_unit_test(the_cloth_ends_where_balls_drop),
        cmocka_unit_test(no_view_runs_out_of_fringes)};
    int failures = cmocka_run_group_tests(tests, build_rounded, free_model);
    for (shipped = pool_tables; *shipped != NULL; shipped++) {
        failures += cmocka_run_group_tests(tests, build_shipped, free_model);
    }
    return failures;
}
