// The model of the table, built from its definition, and of the room around it.
#ifndef POOL_MODEL_H
#define POOL_MODEL_H

#include "pool/scene/mesh.h"

#define POOL_WALL_HEIGHT 2.5F // m
#define POOL_WALL_REPEAT 5.0F // m, the width of the walls' texture

// How brightly the lamps light the table at a point: 1 in the middle.
double pool_lamplight(const pool_table *table, carom_vec2 point);

// m: the half size of a rectangle on the bed that no pocket cuts into.
carom_vec2 pool_whole_bed(const pool_table *table);

// A level one, around the table's middle.
typedef struct pool_rectangle {
    carom_vec2 half_size; // m
    double z;             // m
} pool_rectangle;

// Seen from above, the table hides all of the room that lies beyond this.
pool_rectangle pool_table_cover(const pool_table *table);

void pool_model_table(pool_mesh *mesh, const pool_table *table);
// Parts of that: the wood behind a cushion with the pocket at its end, and the marks on worn cloth.
void pool_model_rail(pool_mesh *mesh, const pool_table *table, int index);
void pool_model_wear(pool_mesh *mesh, const pool_table *table);

// The floor and the walls.
void pool_model_room(pool_mesh *mesh, const pool_table *table);

#endif
