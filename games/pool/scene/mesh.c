#include "pool/scene/mesh.h"

#include <assert.h>

static int vertex_at(const pool_sheet *sheet, int row, int column) {
    row = row < 0 ? 0 : row < sheet->rows ? row : sheet->rows - 1;
    column = column < 0 ? 0 : column < sheet->columns ? column : sheet->columns - 1;
    return sheet->first_vertex + row * sheet->columns + column;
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

static vec4s plane_of(const pool_mesh *mesh, int a, int b, int c) {
    const double least_area = 1e-10; // m^2; less is rounding
    const vec3s cross = glms_vec3_cross(span(mesh, a, b), span(mesh, a, c));
    if (glms_vec3_norm(cross) < 2 * least_area) {
        return glms_vec4_zero();
    }
    const vec3s normal = glms_vec3_divs(cross, glms_vec3_norm(cross));
    return glms_vec4(normal, -glms_vec3_dot(normal, mesh->vertices[a].position));
}

static void find_planes(pool_mesh *mesh, const pool_sheet *sheet) {
    for (int row = 0; row + 1 < sheet->rows; row++) {
        for (int column = 0; column + 1 < sheet->columns; column++) {
            int corners[POOL_QUAD_VERTICES];
            pool_cell_corners(sheet, row, column, corners);
            mesh->planes[corners[0]][0] = plane_of(mesh, corners[0], corners[1], corners[2]);
            mesh->planes[corners[0]][1] = plane_of(mesh, corners[0], corners[2], corners[3]);
        }
    }
}

static void find_bounds(const pool_mesh *mesh, pool_sheet *sheet) {
    const pool_vertex *vertices = &mesh->vertices[sheet->first_vertex];
    sheet->bounds[0] = sheet->bounds[1] = vertices->position;
    for (int i = 1; i < sheet->rows * sheet->columns; i++) {
        sheet->bounds[0] = glms_vec3_minv(sheet->bounds[0], vertices[i].position);
        sheet->bounds[1] = glms_vec3_maxv(sheet->bounds[1], vertices[i].position);
    }
}

static double column_height(const pool_profile_point *profile, int column) {
    return (profile[column].z + profile[column + 1].z) / 2;
}

static void sort_columns(pool_sheet *sheet, const pool_profile_point *profile) {
    for (int column = 0; column + 1 < sheet->columns; column++) {
        int place = column;
        for (; place > 0 &&
               column_height(profile, sheet->rising[place - 1]) > column_height(profile, column);
             place--) {
            sheet->rising[place] = sheet->rising[place - 1];
        }
        sheet->rising[place] = (uint8_t)column;
    }
}

pool_vertex *pool_mesh_sweep(pool_mesh *mesh, const pool_sweep *sweep) {
    pool_sheet sheet = {.material = sweep->material,
                        .soft_borders = sweep->soft_borders,
                        .first_vertex = mesh->vertex_count,
                        .rows = sweep->path_count,
                        .columns = sweep->profile_count};
    assert(sheet.columns <= POOL_MAX_PROFILE_POINTS);
    assert(mesh->sheet_count < POOL_MAX_SHEETS);
    assert(mesh->vertex_count + sheet.rows * sheet.columns <= POOL_MAX_VERTICES);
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
    find_planes(mesh, &sheet);
    find_bounds(mesh, &sheet);
    sort_columns(&sheet, sweep->profile);
    mesh->sheets[mesh->sheet_count++] = sheet;
    return &mesh->vertices[sheet.first_vertex];
}
