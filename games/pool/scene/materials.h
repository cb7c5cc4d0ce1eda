// How each material of the table and the room is drawn: its shader, its image and its colours.
#ifndef POOL_MATERIALS_H
#define POOL_MATERIALS_H

#include "pool/scene/render_context.h"
#include "pool/scene/visible.h"

#include <carom/gl.h>

enum { POOL_SURFACE_SHADER_COUNT = 7, POOL_SURFACE_IMAGE_COUNT = 3 };

typedef struct pool_materials {
    unsigned programs[POOL_SURFACE_SHADER_COUNT];
    carom_texture textures[POOL_SURFACE_IMAGE_COUNT];
} pool_materials;

// On false, they must still be released.
bool pool_materials_load(pool_materials *materials);
void pool_materials_release(pool_materials *materials);

// Call it before each picture.
void pool_materials_set_view(const pool_materials *materials, const pool_render_context *context);

// Sets the program, the texture and the blending for a run of triangles.
void pool_materials_use(const pool_materials *materials, const pool_render_context *context,
                        const pool_draw_run *run);

#endif
