#include "pool/scene/model.h"

#include <assert.h>

#define ROOM_MARGIN 2.98 // m, from an end cushion to the wall. The room is square.

// The floor's grid, in m beyond the cushions. It is finest at the edge of the table's shadow.
static const double floor_xs[] = {-0.37, 0.03, 0.23, 0.43, 0.68, 1.03, 1.53, 2.23, INFINITY};
static const double floor_ys[] = {-0.335, 0.065, 0.245, 0.425,   0.665,
                                  1.065,  1.665, 2.565, INFINITY};
enum { HALF_GRID = sizeof floor_xs / sizeof floor_xs[0], GRID = 2 * HALF_GRID };
static_assert(POOL_MAX_FLOOR_QUADS == (GRID + 1) * (GRID + 1), "two more lines bound the hole");

static double half_room(const pool_table *table) {
    return table->half_length + ROOM_MARGIN;
}

static double grid_line(const double *offsets, int index, double cushion, double wall) {
    const double offset = offsets[index < HALF_GRID ? HALF_GRID - 1 - index : index - HALF_GRID];
    return copysign(carom_clamp(cushion + offset, 0, wall), index - HALF_GRID);
}

// The light of the lamps, less the table's shadow.
static float floor_light(const pool_table *table, vec3s at) {
    const double beyond_x = fabsf(at.x) - (table->half_length - 0.1);
    const double beyond_y = fabsf(at.y) - (table->half_width - 0.1);
    const double away = carom_length(carom_v2(carom_max(beyond_x, 0), carom_max(beyond_y, 0)));
    const double lit = glm_smoothstep(0.05F, 0.75F, (float)away);
    return (float)((0.3 + 0.7 * lit) * (0.3 + 0.85 / (1 + 0.35 * away * away)));
}

// The part of the floor that the bed hides. It is empty from an eye that is not above the bed.
static carom_box hidden_floor(const pool_view *view) {
    const pool_table *table = view->table;
    const vec4s eye = pool_view_eye(view);
    if (eye.z < 0.01F) {
        return (carom_box){0};
    }
    const double stretch = (double)POOL_FLOOR_DEPTH / eye.z;
    const carom_vec2 centre = carom_scale(carom_v2(eye.x, eye.y), -stretch);
    const carom_vec2 half = carom_scale(carom_v2(table->half_length - table->corner.radius,
                                                 table->half_width - table->corner.radius),
                                        1 + stretch * eye.w);
    return (carom_box){carom_sub(centre, half), carom_add(centre, half)};
}

// Puts a line among some that are in order, unless it lies outside them. Returns their new number.
static int insert_line(double *lines, int count, double line) {
    if (line <= lines[0] || line >= lines[count - 1]) {
        return count;
    }
    int place = count;
    for (; lines[place - 1] > line; place--) {
        lines[place] = lines[place - 1];
    }
    lines[place] = line;
    return count + 1;
}

// The grid's lines along one axis, and the two ends of the hole. Returns their number.
static int floor_lines(const double *offsets, double cushion, double wall, double low, double high,
                       double lines[GRID + 2]) {
    for (int i = 0; i < GRID; i++) {
        lines[i] = grid_line(offsets, i, cushion, wall);
    }
    return insert_line(lines, insert_line(lines, GRID, low), high);
}

static pool_vertex floor_vertex(const pool_table *table, double x, double y) {
    const vec3s position = pool_v3(x, y, -POOL_FLOOR_DEPTH);
    return (pool_vertex){.position = position,
                         .normal = GLMS_ZUP,
                         .uv = {{position.y, (float)(x + half_room(table))}},
                         .shade = floor_light(table, position),
                         .opacity = 1};
}

int pool_model_floor(const pool_view *view, pool_vertex *quads) {
    const pool_table *table = view->table;
    const carom_box hole = hidden_floor(view);
    const double wall = half_room(table);
    double xs[GRID + 2], ys[GRID + 2];
    const int columns = floor_lines(floor_xs, table->half_length, wall, hole.min.x, hole.max.x, xs);
    const int rows = floor_lines(floor_ys, table->half_width, wall, hole.min.y, hole.max.y, ys);
    int count = 0;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            if (xs[column] >= hole.min.x && xs[column + 1] <= hole.max.x && ys[row] >= hole.min.y &&
                ys[row + 1] <= hole.max.y) {
                continue;
            }
            pool_vertex *quad = &quads[(size_t)count++ * POOL_QUAD_VERTICES];
            quad[0] = floor_vertex(table, xs[column], ys[row]);
            quad[1] = floor_vertex(table, xs[column + 1], ys[row]);
            quad[2] = floor_vertex(table, xs[column + 1], ys[row + 1]);
            quad[3] = floor_vertex(table, xs[column], ys[row + 1]);
        }
    }
    return count;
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
                                 .u = u - stops[i].place * half_room(table)};
    }
    pool_vertex *vertices = pool_mesh_sweep(
        mesh, &(pool_sweep){POOL_WALL, path, STOP_COUNT, profile, 2, POOL_PROFILE_START});
    for (int i = 0; i < 2 * STOP_COUNT; i++) {
        vertices[i].shade = stops[i / 2].light;
    }
}

bool pool_room_fills(const pool_view *view) {
    const vec4s eye = pool_view_eye(view);
    const double wall = half_room(view->table);
    if (fmaxf(fabsf(eye.x), fabsf(eye.y)) >= (wall - 0.5) * eye.w) {
        return false;
    }
    // The steepest line of sight is through the middle of the window's top.
    const vec3s sight =
        pool_along(glms_vec3_negate(pool_single(view->back)),
                   view->centre.y * view->convergence / view->scale, pool_single(view->up));
    const double slope = carom_max(sight.z, 0) / carom_length(carom_v2(sight.x, sight.y));
    const double diagonal = 2 * sqrt(2) * wall;
    return eye.z / eye.w + slope * diagonal < (double)POOL_WALL_HEIGHT - POOL_FLOOR_DEPTH;
}

void pool_model_walls(pool_mesh *mesh, const pool_table *table) {
    for (int wall = 0; wall < 4; wall++) {
        add_wall(mesh, table, wall);
    }
}
