#include "pool/scene/model.h"

#define ROOM_MARGIN 2.98 // m, from an end cushion to the wall. The room is square.
#define HALF_DECOR 4.25  // m of the wall's texture, which then has nothing in the corners

static double half_room(const pool_table *table) {
    return table->half_length + ROOM_MARGIN;
}

static void add_floor(pool_mesh *mesh, const pool_table *table) {
    static const pool_profile_point profile[] = {{0, 0, -POOL_FLOOR_DEPTH, 1, 1},
                                                 {1, 0, -POOL_FLOOR_DEPTH, 1, 1}};
    const double reach = half_room(table) + 0.01; // under the walls, so that no crack opens
    const pool_station path[] = {{.from = {-reach, -reach}, .to = {reach, -reach}},
                                 {.from = {-reach, reach}, .to = {reach, reach}}};
    pool_mesh_sweep(mesh, &(pool_sweep){POOL_CARPET, path, 2, profile, 2, 0});
}

static void add_wall(pool_mesh *mesh, const pool_table *table, int wall) {
    static const pool_profile_point profile[] = {{0, 0, -POOL_FLOOR_DEPTH, 1, 1},
                                                 {0, 0, POOL_WALL_HEIGHT - POOL_FLOOR_DEPTH, 1, 1}};
    static const struct {
        double place; // of the half wall
        float light;
    } stops[] = {{-1, 0.5F}, {-0.85, 0.9F}, {0, 1}, {0.85, 0.9F}, {1, 0.5F}};
    enum { STOP_COUNT = sizeof stops / sizeof stops[0] };
    const carom_vec2 middle = carom_scale(carom_heading(wall * CAROM_PI / 2), half_room(table));
    // The long and the short sides show different halves of the texture in their middles.
    const double u = wall % 2 * (double)POOL_WALL_REPEAT / 2;
    pool_station path[STOP_COUNT];
    for (int i = 0; i < STOP_COUNT; i++) {
        path[i] = (pool_station){.from = carom_mul_add(middle, stops[i].place, carom_left(middle)),
                                 .u = u - stops[i].place * HALF_DECOR};
    }
    pool_vertex *vertices = pool_mesh_sweep(
        mesh, &(pool_sweep){POOL_WALL, path, STOP_COUNT, profile, 2, POOL_PROFILE_START});
    for (int i = 0; i < 2 * STOP_COUNT; i++) {
        vertices[i].shade = stops[i / 2].light;
    }
}

void pool_model_room(pool_mesh *mesh, const pool_table *table) {
    add_floor(mesh, table);
    for (int wall = 0; wall < 4; wall++) {
        add_wall(mesh, table, wall);
    }
}
