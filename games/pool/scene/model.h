// The model of the table, built on the geometry that the physics uses, and of the room around it.
#ifndef POOL_MODEL_H
#define POOL_MODEL_H

#include "pool/scene/mesh.h"

void pool_model_table(pool_mesh *mesh);
void pool_model_room(pool_mesh *mesh);

#endif
