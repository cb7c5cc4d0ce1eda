// Draws all that never moves, the table and the room, and keeps the picture until the view changes.
#ifndef POOL_BACKDROP_H
#define POOL_BACKDROP_H

#include "pool/scene/render_context.h"

typedef struct pool_backdrop pool_backdrop;

// NULL if it cannot be made.
pool_backdrop *pool_backdrop_create(void);
// Accepts NULL.
void pool_backdrop_destroy(pool_backdrop *backdrop);

// Builds the model. Call it before the first draw.
void pool_backdrop_set_table(pool_backdrop *backdrop, const pool_table *table);

// Fills the part of the bound framebuffer that is shown. It may clear the rest.
void pool_backdrop_draw(pool_backdrop *backdrop, const pool_render_context *context);

#endif
