// Surfaces as sheets: grids of vertices, made by sweeping a profile along a path.
#ifndef POOL_MESH_H
#define POOL_MESH_H

#include "pool/scene/space.h"

// In drawing order. Where two overlap on the screen, and on the same side of the bed's plane, the
// later is in front.
typedef enum pool_material {
    POOL_CARPET,
    POOL_WALL,
    POOL_LEG,
    POOL_RAIL_END, // metal that faces a pocket's net
    POOL_NET,
    POOL_LEATHER,
    POOL_CLOTH,
    POOL_ARCH_BACK, // leather that faces away from the table, and can hide a cushion
    POOL_WOOD,
    POOL_METAL,
    POOL_PEARL,
    POOL_LINER_TOP, // leather that stands above the rails
    POOL_BED,       // from here on they lie in the bed's plane
    POOL_SHADOW,
    POOL_CHALK,
    POOL_MATERIAL_COUNT
} pool_material;

typedef struct pool_vertex {
    vec3s position, normal;
    vec2s uv;    // m along the path, and along the profile
    float shade; // baked light, about 1
    float opacity;
    vec2s fringe; // zero, but at the outer edge of a fringe: its offset in clip space
} pool_vertex;

// One place on a path.
typedef struct pool_station {
    carom_vec2 from, to; // m
    carom_vec2 out;      // about a unit, to the right of the path
    double u;            // m
} pool_station;

// One point of a profile: a share of the way from a station's from to its to, then out, then up.
typedef struct pool_profile_point {
    double share, out, z; // the last two in m
    double shade, opacity;
} pool_profile_point;

typedef enum pool_border {
    POOL_PROFILE_START = 1,
    POOL_PROFILE_END = 2,
    POOL_PATH_ENDS = 4,
    POOL_ALL_BORDERS = 7
} pool_border;

// The front is on top where the profile runs to the right of the path.
typedef struct pool_sweep {
    pool_material material;
    const pool_station *path;
    int path_count;
    const pool_profile_point *profile;
    int profile_count;
    unsigned soft_borders; // of pool_border
} pool_sweep;

enum { POOL_MAX_PROFILE_POINTS = 12 };

typedef struct pool_sheet {
    pool_material material;
    unsigned soft_borders;
    int first_vertex, rows, columns;         // a row for each station
    vec3s bounds[2];                         // its least coordinates, and its greatest
    uint8_t rising[POOL_MAX_PROFILE_POINTS]; // the columns of cells, from the lowest to the highest
} pool_sheet;

enum { POOL_MAX_VERTICES = 10240, POOL_MAX_SHEETS = 224 };
enum { POOL_QUAD_INDICES = 6, POOL_QUAD_VERTICES = 4 };

// All zero is an empty one.
typedef struct pool_mesh {
    pool_vertex vertices[POOL_MAX_VERTICES];
    // For each cell, by its first corner: the planes of its triangles 0 1 2 and 0 2 3, with unit
    // normals. A triangle with no area has zeros.
    vec4s planes[POOL_MAX_VERTICES][2];
    pool_sheet sheets[POOL_MAX_SHEETS];
    int vertex_count, sheet_count;
} pool_mesh;

// Returns the new vertices, row by row, for the caller to retouch.
pool_vertex *pool_mesh_sweep(pool_mesh *mesh, const pool_sweep *sweep);

// The corners of the cell that starts at a row and a column, anticlockwise from the front.
static inline void pool_cell_corners(const pool_sheet *sheet, int row, int column,
                                     int corners[POOL_QUAD_VERTICES]) {
    corners[0] = sheet->first_vertex + row * sheet->columns + column;
    corners[1] = corners[0] + 1;
    corners[2] = corners[1] + sheet->columns;
    corners[3] = corners[0] + sheet->columns;
}

#endif
