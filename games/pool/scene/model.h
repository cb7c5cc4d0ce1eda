// The model of the table, built from its definition, and of the room around it.
#ifndef POOL_MODEL_H
#define POOL_MODEL_H

#include "pool/scene/mesh.h"

#define POOL_WALL_HEIGHT 2.5F // m
#define POOL_WALL_REPEAT 5.0F // m, the width of the walls' texture

// How brightly the lamps light the table at a point: 1 in the middle.
double pool_lamplight(const pool_table *table, carom_vec2 point);

void pool_model_table(pool_mesh *mesh, const pool_table *table);
// Parts of that: the wood behind a cushion with the pocket at its end, and the marks on worn cloth.
void pool_model_rail(pool_mesh *mesh, const pool_table *table, int index);
void pool_model_wear(pool_mesh *mesh, const pool_table *table);

void pool_model_walls(pool_mesh *mesh, const pool_table *table);

// Whether the floor and the walls are sure to fill the window.
bool pool_room_fills(const pool_view *view);

enum { POOL_MAX_FLOOR_QUADS = 19 * 19 };

// Writes the floor as quads, without what the table's bed hides from a view, and returns their
// number. Even a hidden pixel is work for a software rasteriser.
int pool_model_floor(const pool_view *view, pool_vertex *quads);

#endif
