// The drawn table is the one that the physics plays on, and fits the room that is set aside for it.
#include "support/check.h"

#include "pool/scene/model.h"

#include <carom/random.h>

#include <stdlib.h>

static int build_mesh(void **state) {
    pool_mesh *mesh = calloc(1, sizeof *mesh);
    if (!mesh) {
        return -1;
    }
    pool_model_table(mesh);
    pool_model_room(mesh);
    *state = mesh;
    return 0;
}

static int free_mesh(void **state) {
    free(*state);
    return 0;
}

static void the_model_is_within_its_limits_and_can_be_lit(void **state) {
    const pool_mesh *mesh = *state;
    assert_in_range(mesh->vertex_count, 1, POOL_MAX_VERTICES);
    assert_in_range(mesh->sheet_count, 1, POOL_MAX_SHEETS);
    for (int i = 0; i < mesh->vertex_count; i++) {
        assert_near(glms_vec3_norm(mesh->vertices[i].normal), 1, 1e-4);
    }
}

static void the_drawn_noses_are_where_balls_bounce(void **state) {
    const pool_mesh *mesh = *state;
    int noses = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const vec3s at = mesh->vertices[i].position;
        if (at.z == (float)POOL_NOSE_HEIGHT) {
            noses++;
            assert_near(pool_table_nearest_cushion(carom_v2(at.x, at.y)).gap, -POOL_BALL_RADIUS,
                        1e-6);
        }
    }
    assert_true(noses >= POOL_CUSHION_COUNT * 2 * POOL_CUSHION_PIECES);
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
    const pool_mesh *mesh = *state;
    static uint16_t indices[POOL_MAX_VERTICES * POOL_QUAD_INDICES];
    const int count = pool_mesh_indices(mesh, POOL_CLOTH, indices);
    carom_random random = {3};
    for (int i = 0; i < 600; i++) {
        const carom_outline pocket = pool_table_pocket((pool_pocket)(i % POOL_POCKET_COUNT));
        const double inwards = atan2(-pocket.centre.y, -pocket.centre.x / 2);
        const carom_vec2 out = carom_heading(inwards + carom_random_range(&random, -0.7, 0.7));
        const double beyond = carom_random_range(&random, 0.001, 0.1);
        assert_true(over_bed(mesh, indices, count,
                             carom_mul_add(pocket.centre, pocket.radius + beyond, out)));
        assert_false(over_bed(mesh, indices, count,
                              carom_mul_add(pocket.centre, pocket.radius - 0.001, out)));
    }
}

static void no_view_runs_out_of_fringes(void **state) {
    static pool_vertex quads[POOL_MAX_FRINGES * POOL_QUAD_VERTICES];
    const carom_vec2 window = {1280, 720};
    carom_random random = {4};
    for (int trial = 0; trial < 60; trial++) {
        pool_camera camera = {window, {{0, 0}, window}, .blend = carom_min(trial / 10.0, 1)};
        camera.orbit.heading = carom_random_range(&random, 0, 2 * CAROM_PI);
        camera.orbit.pitch = carom_random_range(&random, POOL_MIN_PITCH, POOL_MAX_PITCH);
        camera.orbit.distance = carom_random_range(&random, POOL_MIN_DISTANCE, POOL_MAX_DISTANCE);
        const pool_view view = pool_view_of(&camera);
        int count = 0;
        for (int material = 0; material < POOL_MATERIAL_COUNT; material++) {
            count += pool_mesh_fringes(*state, (pool_material)material, &view, window, quads,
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
    return cmocka_run_group_tests(tests, build_mesh, free_mesh);
}
