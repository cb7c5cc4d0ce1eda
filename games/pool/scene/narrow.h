// A picture that is painted at half its width, and stretched. A fast turn smears the view sideways
// to the eye anyway, so this is how one is drawn where the processor pays for every pixel.
#ifndef POOL_NARROW_H
#define POOL_NARROW_H

#include "pool/scene/render_context.h"

#include <carom/gl.h>

typedef struct pool_narrow {
    unsigned program;     // 0 on a graphics card
    carom_target picture; // upside down
} pool_narrow;

pool_narrow pool_narrow_create(void);
void pool_narrow_destroy(pool_narrow *narrow);

// Whether a frame that follows another view is to be drawn this way. If so, the picture is ready to
// paint, and *raster is the context with the picture's own pixels. It may bind another framebuffer.
bool pool_narrow_suits(pool_narrow *narrow, const pool_view *previous, bool was_narrow,
                       const pool_render_context *context, pool_render_context *raster);

// Fills the part of the bound framebuffer that is shown. Some vertex array must be bound.
void pool_narrow_show(const pool_narrow *narrow, const pool_render_context *context);

#endif
