// The triangles of a mesh that a view can show, from the back to the front. Drawn in that order
// they need no depth buffer, which a software rasteriser pays for at every pixel.
//
// The eye is above the table, so of two things the higher is in front. First comes what is below
// the bed, then the bed and its marks, then what is above it, each in the order of the materials.
// So a profile that the bed can partly hide must have a point in its plane.
//
// Edges are smoothed without multisampling: a fringe one pixel wide, fading to nothing, is laid
// along every silhouette and every border that is marked as soft.
#ifndef POOL_VISIBLE_H
#define POOL_VISIBLE_H

#include "pool/scene/model.h"

enum {
    POOL_MAX_VIEW_VERTICES = 12800,
    POOL_MAX_VISIBLE_INDICES = POOL_MAX_VERTICES * POOL_QUAD_INDICES + 3 * POOL_MAX_VIEW_VERTICES
};

// Consecutive triangles that are drawn alike.
typedef struct pool_draw_run {
    pool_material material;
    bool is_fringe;   // the fringes of a large surface, whose own triangles need no blending
    int first, count; // indices
} pool_draw_run;

typedef struct pool_visible {
    // The room's and the fringes'. They are numbered from POOL_MAX_VERTICES, after the mesh's.
    pool_vertex vertices[POOL_MAX_VIEW_VERTICES];
    uint16_t indices[POOL_MAX_VISIBLE_INDICES]; // of triangles
    pool_draw_run runs[2 * POOL_MATERIAL_COUNT];
    int vertex_count, index_count, run_count;
} pool_visible;

// For a window of a size in pixels, of which a box in the window's units is shown.
void pool_find_visible(pool_visible *visible, const pool_mesh *mesh, const pool_view *view,
                       carom_vec2 pixels, carom_box shown);

#endif
