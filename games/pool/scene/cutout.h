// Cuts what the table hides out of the floor and the walls, so that no pixel is shaded twice.
#ifndef POOL_CUTOUT_H
#define POOL_CUTOUT_H

#include "pool/scene/mesh.h"

enum { POOL_CUTOUT_PIECES = 4, POOL_MAX_PIECE_CORNERS = POOL_QUAD_VERTICES + POOL_CUTOUT_PIECES };

// It is convex. With fewer than three corners it is empty.
typedef struct pool_polygon {
    pool_vertex corners[POOL_MAX_PIECE_CORNERS];
    int count;
} pool_polygon;

// What is left of a quad of the room. The pieces overlap a little, so that no crack opens.
void pool_cut_out_table(const pool_view *view, const pool_polygon *quad,
                        pool_polygon pieces[POOL_CUTOUT_PIECES]);

#endif
