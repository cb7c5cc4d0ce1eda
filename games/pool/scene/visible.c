#include "pool/scene/visible.h"

#include "pool/scene/cutout.h"

#include <assert.h>
#include <string.h>

static_assert(POOL_MAX_VERTICES + POOL_MAX_VIEW_VERTICES <= UINT16_MAX, "an index has 16 bits");

// Convex regions that are out of sight. So is anything whose corners are all in the same one.
enum { OFF_LEFT = 1, OFF_RIGHT = 2, OFF_BOTTOM = 4, OFF_TOP = 8, UNDER_BED = 16, ALL_REGIONS = 31 };

typedef struct finder {
    pool_visible *visible;
    const pool_mesh *mesh;
    const pool_view *view;
    mat4s matrix;
    vec4s eye;
    carom_vec2 pixels;
    vec2s low, high; // the corners of what is shown, with room for a fringe, from -1 to 1
    vec2s bed;       // m, the half size of a rectangle that has no holes
    uint8_t regions[POOL_MAX_VERTICES];
    uint8_t facing[POOL_MAX_VERTICES]; // for each cell, a bit for each triangle that faces the eye
    const pool_sheet *sheets[POOL_MAX_SHEETS]; // that may show, in drawing order
    int sheet_count;
} finder;

static vec4s to_clip_space(const finder *find, vec3s point) {
    return glms_mat4_mulv(find->matrix, glms_vec4(point, 1));
}

static bool is_under_bed(const finder *find, vec3s point) {
    // Where the line of sight crosses the cloth, times its rise.
    const vec3s sight = pool_along(glms_vec3(find->eye), -find->eye.w, point);
    return point.z < 0 && fabsf(point.x * sight.z - point.z * sight.x) < find->bed.x * sight.z &&
           fabsf(point.y * sight.z - point.z * sight.y) < find->bed.y * sight.z;
}

static unsigned regions_of(const finder *find, vec3s point) {
    const vec4s at = to_clip_space(find, point);
    return (at.x < find->low.x * at.w ? OFF_LEFT : 0U) |
           (at.x > find->high.x * at.w ? OFF_RIGHT : 0U) |
           (at.y < find->low.y * at.w ? OFF_BOTTOM : 0U) |
           (at.y > find->high.y * at.w ? OFF_TOP : 0U) |
           (is_under_bed(find, point) ? UNDER_BED : 0U);
}

static bool is_sheet_hidden(const finder *find, const pool_sheet *sheet) {
    unsigned shared = ALL_REGIONS;
    for (int i = 0; i < 8; i++) {
        shared &= regions_of(find, pool_v3(sheet->bounds[i & 1].x, sheet->bounds[i >> 1 & 1].y,
                                           sheet->bounds[i >> 2].z));
    }
    return shared != 0;
}

// ---- Sheets -------------------------------------------------------------------------------------

static void classify(finder *find, const pool_sheet *sheet) {
    for (int i = sheet->first_vertex; i < sheet->first_vertex + sheet->rows * sheet->columns; i++) {
        find->regions[i] = (uint8_t)regions_of(find, find->mesh->vertices[i].position);
    }
    for (int row = 0; row + 1 < sheet->rows; row++) {
        for (int column = 0; column + 1 < sheet->columns; column++) {
            const int cell = sheet->first_vertex + row * sheet->columns + column;
            for (int i = 0; i < 2; i++) {
                // An upright face, seen from above, has no area and counts as turned away.
                const bool faces_eye =
                    glms_vec4_dot(find->mesh->planes[cell][i], find->eye) > 1e-4F;
                find->facing[cell] |= (uint8_t)(faces_eye << i);
            }
        }
    }
}

// A cushion can hide another, and a leg another. Other sheets keep the order of the model.
static float remoteness(const finder *find, const pool_sheet *sheet) {
    if (sheet->material != POOL_CLOTH && sheet->material != POOL_LEG) {
        return 0;
    }
    const vec3s eye = glms_vec3(find->eye);
    const vec3s gap = glms_vec3_maxv(
        glms_vec3_maxv(pool_along(glms_vec3_negate(eye), find->eye.w, sheet->bounds[0]),
                       pool_along(eye, -find->eye.w, sheet->bounds[1])),
        GLMS_VEC3_ZERO);
    return gap.x * gap.x + gap.y * gap.y;
}

static void gather_sheets(finder *find) {
    float keys[POOL_MAX_SHEETS];
    for (int i = 0; i < find->mesh->sheet_count; i++) {
        const pool_sheet *sheet = &find->mesh->sheets[i];
        if (is_sheet_hidden(find, sheet)) {
            continue;
        }
        classify(find, sheet);
        const float key = remoteness(find, sheet);
        int place = find->sheet_count++;
        for (; place > 0 && keys[place - 1] < key; place--) {
            keys[place] = keys[place - 1];
            find->sheets[place] = find->sheets[place - 1];
        }
        keys[place] = key;
        find->sheets[place] = sheet;
    }
}

// ---- Faces --------------------------------------------------------------------------------------

static void add_triangle(pool_visible *visible, int a, int b, int c) {
    uint16_t *indices = &visible->indices[visible->index_count];
    indices[0] = (uint16_t)a;
    indices[1] = (uint16_t)b;
    indices[2] = (uint16_t)c;
    visible->index_count += 3;
}

static void add_polygon(pool_visible *visible, const pool_vertex *corners, int count) {
    if (count < 3 || visible->vertex_count + count > POOL_MAX_VIEW_VERTICES) {
        return;
    }
    const int first = POOL_MAX_VERTICES + visible->vertex_count;
    for (int i = 1; i + 1 < count; i++) {
        add_triangle(visible, first, first + i, first + i + 1);
    }
    memcpy(&visible->vertices[visible->vertex_count], corners, sizeof *corners * (size_t)count);
    visible->vertex_count += count;
}

static void add_room_faces(finder *find, const int corners[POOL_QUAD_VERTICES]) {
    pool_polygon quad = {.count = POOL_QUAD_VERTICES};
    unsigned shared = ALL_REGIONS;
    for (int i = 0; i < POOL_QUAD_VERTICES; i++) {
        quad.corners[i] = find->mesh->vertices[corners[i]];
        shared &= find->regions[corners[i]];
    }
    if (shared != 0) {
        return;
    }
    pool_polygon pieces[POOL_CUTOUT_PIECES];
    pool_cut_out_table(find->view, &quad, pieces);
    for (int i = 0; i < POOL_CUTOUT_PIECES; i++) {
        add_polygon(find->visible, pieces[i].corners, pieces[i].count);
    }
}

static void add_faces(finder *find, const int corners[POOL_QUAD_VERTICES]) {
    const uint8_t *regions = find->regions;
    for (int i = 0; i < 2; i++) {
        if ((find->facing[corners[0]] >> i & 1) &&
            !(regions[corners[0]] & regions[corners[i + 1]] & regions[corners[i + 2]])) {
            add_triangle(find->visible, corners[0], corners[i + 1], corners[i + 2]);
        }
    }
}

// ---- Fringes ------------------------------------------------------------------------------------

// Whether an edge needs a fringe, given the cell that lies beyond it.
static bool is_outline(const finder *find, const pool_sheet *sheet, int row, int column) {
    if (row < 0 || row + 1 >= sheet->rows) {
        return (sheet->soft_borders & POOL_PATH_ENDS) != 0;
    }
    if (column < 0 || column + 1 >= sheet->columns) {
        return (sheet->soft_borders & (column < 0 ? POOL_PROFILE_START : POOL_PROFILE_END)) != 0;
    }
    return !find->facing[sheet->first_vertex + row * sheet->columns + column];
}

// The fringe lies to the right of the edge, on the screen.
static void add_fringe(finder *find, int from, int to) {
    if ((find->regions[from] & find->regions[to]) != 0) {
        return;
    }
    pool_vertex quad[POOL_QUAD_VERTICES];
    quad[0] = quad[1] = find->mesh->vertices[from];
    quad[2] = quad[3] = find->mesh->vertices[to];
    const vec4s a = to_clip_space(find, quad[0].position);
    const vec4s b = to_clip_space(find, quad[2].position);
    // Cross-multiplied by w, this holds even when one end is behind the eye.
    const carom_vec2 direction = carom_unit(carom_v2((b.x * a.w - a.x * b.w) * find->pixels.x,
                                                     (b.y * a.w - a.y * b.w) * find->pixels.y));
    quad[1].opacity = quad[2].opacity = 0;
    quad[1].fringe = quad[2].fringe = (vec2s){
        {(float)(2 * direction.y / find->pixels.x), (float)(-2 * direction.x / find->pixels.y)}};
    add_polygon(find->visible, quad, POOL_QUAD_VERTICES);
}

static void add_fringes(finder *find, const pool_sheet *sheet, int row, int column,
                        const int corners[POOL_QUAD_VERTICES]) {
    static const struct {
        int row, column;
    } beyond[POOL_QUAD_VERTICES] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    for (int edge = 0; edge < POOL_QUAD_VERTICES; edge++) {
        if (is_outline(find, sheet, row + beyond[edge].row, column + beyond[edge].column)) {
            add_fringe(find, corners[edge], corners[(edge + 1) % POOL_QUAD_VERTICES]);
        }
    }
}

// ---- A view -------------------------------------------------------------------------------------

// Which parts of a material's sheets go into a run.
enum { FACES = 1, FRINGES = 2, BELOW_BED = 4, ABOVE_BED = 8 };

static void add_column(finder *find, const pool_sheet *sheet, int column, unsigned parts) {
    const pool_vertex *first = &find->mesh->vertices[sheet->first_vertex + column];
    if (!(parts & (first[0].position.z > 0 || first[1].position.z > 0 ? ABOVE_BED : BELOW_BED))) {
        return;
    }
    for (int row = 0; row + 1 < sheet->rows; row++) {
        int corners[POOL_QUAD_VERTICES];
        pool_cell_corners(sheet, row, column, corners);
        if (find->facing[corners[0]] && (parts & FACES)) {
            (sheet->material <= POOL_WALL ? add_room_faces : add_faces)(find, corners);
        }
        if (find->facing[corners[0]] && (parts & FRINGES)) {
            add_fringes(find, sheet, row, column, corners);
        }
    }
}

static void end_run(pool_visible *visible, pool_material material, bool is_fringe, int first) {
    if (visible->index_count > first) {
        assert(visible->run_count < (int)(sizeof visible->runs / sizeof *visible->runs));
        visible->runs[visible->run_count++] =
            (pool_draw_run){material, is_fringe, first, visible->index_count - first};
    }
}

static void add_run(finder *find, pool_material material, unsigned parts) {
    const int first = find->visible->index_count;
    for (int i = 0; i < find->sheet_count; i++) {
        const pool_sheet *sheet = find->sheets[i];
        for (int k = 0; sheet->material == material && k + 1 < sheet->columns; k++) {
            add_column(find, sheet, sheet->rising[k], parts);
        }
    }
    end_run(find->visible, material, !(parts & FACES), first);
}

static void add_large_surface(finder *find, pool_material material) {
    add_run(find, material, FACES | BELOW_BED | ABOVE_BED);
    add_run(find, material, FRINGES | BELOW_BED | ABOVE_BED);
}

static void add_runs(finder *find, pool_material first, pool_material last, unsigned side) {
    for (pool_material material = first; material <= last; material++) {
        add_run(find, material, FACES | FRINGES | side);
    }
}

// From the window's units to clip space, after a step in pixels.
static vec2s clip_place(const pool_view *view, carom_vec2 pixels, carom_vec2 place, double step) {
    return (vec2s){{(float)(2 * (place.x / view->window.x + step / pixels.x) - 1),
                    (float)(1 - 2 * (place.y / view->window.y - step / pixels.y))}};
}

void pool_find_visible(pool_visible *visible, const pool_mesh *mesh, const pool_view *view,
                       carom_vec2 pixels, carom_box shown) {
    const double margin = 2; // pixels
    const carom_vec2 bed = pool_whole_bed(view->table);
    finder find = {.visible = visible,
                   .mesh = mesh,
                   .view = view,
                   .matrix = pool_view_matrix(view),
                   .eye = pool_view_eye(view),
                   .pixels = pixels,
                   .low = clip_place(view, pixels, carom_v2(shown.min.x, shown.max.y), -margin),
                   .high = clip_place(view, pixels, carom_v2(shown.max.x, shown.min.y), margin),
                   .bed = {{(float)bed.x, (float)bed.y}}};
    visible->vertex_count = visible->index_count = visible->run_count = 0;
    gather_sheets(&find);
    add_large_surface(&find, POOL_CARPET);
    add_large_surface(&find, POOL_WALL);
    add_runs(&find, POOL_LEG, POOL_LINER_TOP, BELOW_BED);
    add_large_surface(&find, POOL_BED);
    add_runs(&find, POOL_SHADOW, POOL_CHALK, BELOW_BED | ABOVE_BED);
    add_runs(&find, POOL_LEG, POOL_LINER_TOP, ABOVE_BED);
}
