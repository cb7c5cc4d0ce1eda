#include "pool/scene/mesh.h"

#include <assert.h>

static int vertex_at(const pool_sheet *sheet, int row, int column) {
    row = row < 0 ? 0 : row < sheet->rows ? row : sheet->rows - 1;
    column = column < 0 ? 0 : column < sheet->columns ? column : sheet->columns - 1;
    return sheet->first_vertex + row * sheet->columns + column;
}

// The corners of the cell that starts at a row and a column, anticlockwise from the front.
static void cell_corners(const pool_sheet *sheet, int row, int column,
                         int corners[POOL_QUAD_VERTICES]) {
    corners[0] = vertex_at(sheet, row, column);
    corners[1] = vertex_at(sheet, row, column + 1);
    corners[2] = vertex_at(sheet, row + 1, column + 1);
    corners[3] = vertex_at(sheet, row + 1, column);
}

static vec3s span(const pool_mesh *mesh, int from, int to) {
    return glms_vec3_sub(mesh->vertices[to].position, mesh->vertices[from].position);
}

// Long neighbours outweigh short ones, so a flat face stays nearly flat up to its bevel.
static vec3s smooth_normal(const pool_mesh *mesh, const pool_sheet *sheet, int row, int column) {
    const vec3s across =
        span(mesh, vertex_at(sheet, row, column - 1), vertex_at(sheet, row, column + 1));
    const vec3s along =
        span(mesh, vertex_at(sheet, row - 1, column), vertex_at(sheet, row + 1, column));
    const vec3s normal = glms_vec3_crossn(glms_vec3_normalize(across), along);
    return glms_vec3_norm2(normal) > 0 ? normal : GLMS_ZUP; // as at the centre of a disc
}

static void sweep_row(const pool_sweep *sweep, const pool_station *station, pool_vertex *row) {
    for (int i = 0; i < sweep->profile_count; i++) {
        const pool_profile_point *point = &sweep->profile[i];
        const carom_vec2 base =
            carom_mul_add(station->from, point->share, carom_sub(station->to, station->from));
        const vec3s position = pool_lifted(carom_mul_add(base, point->out, station->out), point->z);
        const float v =
            i > 0 ? row[i - 1].uv.y + glms_vec3_distance(row[i - 1].position, position) : 0;
        row[i] = (pool_vertex){.position = position,
                               .uv = {{(float)station->u, v}},
                               .shade = (float)point->shade,
                               .opacity = (float)point->opacity};
    }
}

pool_vertex *pool_mesh_sweep(pool_mesh *mesh, const pool_sweep *sweep) {
    const pool_sheet sheet = {sweep->material, sweep->soft_borders, mesh->vertex_count,
                              sweep->path_count, sweep->profile_count};
    assert(mesh->sheet_count < POOL_MAX_SHEETS);
    assert(mesh->vertex_count + sheet.rows * sheet.columns <= POOL_MAX_VERTICES);
    mesh->sheets[mesh->sheet_count++] = sheet;
    mesh->vertex_count += sheet.rows * sheet.columns;
    for (int row = 0; row < sheet.rows; row++) {
        sweep_row(sweep, &sweep->path[row], &mesh->vertices[vertex_at(&sheet, row, 0)]);
    }
    for (int row = 0; row < sheet.rows; row++) {
        for (int column = 0; column < sheet.columns; column++) {
            mesh->vertices[vertex_at(&sheet, row, column)].normal =
                smooth_normal(mesh, &sheet, row, column);
        }
    }
    return &mesh->vertices[sheet.first_vertex];
}

void pool_quad_indices(const int corners[POOL_QUAD_VERTICES], uint16_t *indices) {
    static const int order[POOL_QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < POOL_QUAD_INDICES; i++) {
        indices[i] = (uint16_t)corners[order[i]];
    }
}

int pool_mesh_indices(const pool_mesh *mesh, pool_material material, uint16_t *indices) {
    int count = 0;
    for (const pool_sheet *sheet = mesh->sheets; sheet < mesh->sheets + mesh->sheet_count;
         sheet++) {
        for (int row = 0; sheet->material == material && row + 1 < sheet->rows; row++) {
            for (int column = 0; column + 1 < sheet->columns; column++) {
                int corners[POOL_QUAD_VERTICES];
                cell_corners(sheet, row, column, corners);
                pool_quad_indices(corners, &indices[count]);
                count += POOL_QUAD_INDICES;
            }
        }
    }
    return count;
}

// ---- Fringes ------------------------------------------------------------------------------------

typedef struct fringe_maker {
    const pool_mesh *mesh;
    mat4s matrix;
    vec4s eye;
    carom_vec2 pixels;
    pool_vertex *quads;
    int count, capacity;
    bool *faces_eye; // for each cell, by its first corner
} fringe_maker;

static bool faces_eye(const fringe_maker *maker, const pool_sheet *sheet, int row, int column) {
    int corners[POOL_QUAD_VERTICES];
    cell_corners(sheet, row, column, corners);
    const vec3s normal = glms_vec3_cross(span(maker->mesh, corners[0], corners[2]),
                                         span(maker->mesh, corners[1], corners[3]));
    const vec3s towards_eye = pool_along(glms_vec3(maker->eye), -maker->eye.w,
                                         maker->mesh->vertices[corners[0]].position);
    // An upright face, seen from above, has no area and counts as turned away.
    return glms_vec3_dot(normal, towards_eye) > 1e-4F * glms_vec3_norm(normal);
}

// Whether an edge needs a fringe, given the cell that lies beyond it.
static bool is_outline(const fringe_maker *maker, const pool_sheet *sheet, int row, int column) {
    if (row < 0 || row + 1 >= sheet->rows) {
        return (sheet->soft_borders & POOL_PATH_ENDS) != 0;
    }
    if (column < 0 || column + 1 >= sheet->columns) {
        return (sheet->soft_borders & (column < 0 ? POOL_PROFILE_START : POOL_PROFILE_END)) != 0;
    }
    return !maker->faces_eye[vertex_at(sheet, row, column)];
}

// The fringe lies to the right of the edge, on the screen.
static void add_fringe(fringe_maker *maker, const pool_vertex *from, const pool_vertex *to) {
    const vec4s a = glms_mat4_mulv(maker->matrix, glms_vec4(from->position, 1));
    const vec4s b = glms_mat4_mulv(maker->matrix, glms_vec4(to->position, 1));
    if (fminf(a.x - a.w, b.x - b.w) > 0.01F || fmaxf(a.x + a.w, b.x + b.w) < -0.01F) {
        return; // it is off one side of the window
    }
    // Cross-multiplied by w, this holds even when one end is behind the eye.
    const carom_vec2 direction = carom_unit(carom_v2((b.x * a.w - a.x * b.w) * maker->pixels.x,
                                                     (b.y * a.w - a.y * b.w) * maker->pixels.y));
    if (maker->count == maker->capacity) {
        return;
    }
    pool_vertex *quad = &maker->quads[(size_t)maker->count++ * POOL_QUAD_VERTICES];
    quad[0] = quad[1] = *from;
    quad[2] = quad[3] = *to;
    quad[1].opacity = quad[2].opacity = 0;
    quad[1].fringe = quad[2].fringe = (vec2s){
        {(float)(2 * direction.y / maker->pixels.x), (float)(-2 * direction.x / maker->pixels.y)}};
}

static void fringe_cell(fringe_maker *maker, const pool_sheet *sheet, int row, int column) {
    static const struct {
        int row, column;
    } beyond[POOL_QUAD_VERTICES] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int corners[POOL_QUAD_VERTICES];
    cell_corners(sheet, row, column, corners);
    for (int edge = 0; edge < POOL_QUAD_VERTICES; edge++) {
        if (is_outline(maker, sheet, row + beyond[edge].row, column + beyond[edge].column)) {
            add_fringe(maker, &maker->mesh->vertices[corners[edge]],
                       &maker->mesh->vertices[corners[(edge + 1) % POOL_QUAD_VERTICES]]);
        }
    }
}

static void fringe_sheet(fringe_maker *maker, const pool_sheet *sheet) {
    for (int row = 0; row + 1 < sheet->rows; row++) {
        for (int column = 0; column + 1 < sheet->columns; column++) {
            maker->faces_eye[vertex_at(sheet, row, column)] = faces_eye(maker, sheet, row, column);
        }
    }
    for (int row = 0; row + 1 < sheet->rows; row++) {
        for (int column = 0; column + 1 < sheet->columns; column++) {
            if (maker->faces_eye[vertex_at(sheet, row, column)]) {
                fringe_cell(maker, sheet, row, column);
            }
        }
    }
}

int pool_mesh_fringes(const pool_mesh *mesh, pool_material material, const pool_view *view,
                      carom_vec2 pixels, pool_vertex *quads, int capacity) {
    bool facing[POOL_MAX_VERTICES] = {0};
    fringe_maker maker = {
        mesh, pool_view_matrix(view), pool_view_eye(view), pixels, quads, 0, capacity, facing};
    for (const pool_sheet *sheet = mesh->sheets; sheet < mesh->sheets + mesh->sheet_count;
         sheet++) {
        if (sheet->material == material) {
            fringe_sheet(&maker, sheet);
        }
    }
    return maker.count;
}
