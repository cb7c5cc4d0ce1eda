#include "pool/scene/narrow.h"

#include <glad/gl.h>

#include <string.h>

extern const carom_blob embedded_pool_stretch_vert, embedded_pool_stretch_frag;

// Pixels that the room moves in a frame. They differ so that a turn near the limit does not
// flicker.
static const double sweep_to_start = 5, sweep_to_go_on = 2;

pool_narrow pool_narrow_create(void) {
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    if (!renderer || !strstr(renderer, "llvmpipe")) {
        return (pool_narrow){0};
    }
    return (pool_narrow){.program = carom_program_create(&embedded_pool_stretch_vert,
                                                         &embedded_pool_stretch_frag, NULL)};
}

void pool_narrow_destroy(pool_narrow *narrow) {
    glDeleteProgram(narrow->program);
    carom_target_destroy(&narrow->picture);
}

static bool is_fast_turn(const pool_view *from, const pool_render_context *to, double least_sweep) {
    const pool_view *view = &to->view;
    if (from->convergence == 0 || from->overhead > 0 || view->overhead > 0) {
        return false;
    }
    const double turn = glms_vec3_distance(pool_single(from->right), pool_single(view->right));
    const double pixel = pool_pixel_width(to, pool_single(view->target)) * view->convergence; // rad
    return turn > least_sweep * pixel;
}

static pool_pixel_box halved(pool_pixel_box box) {
    return (pool_pixel_box){box.left / 2, box.top, (box.right + 1) / 2, box.bottom};
}

bool pool_narrow_suits(pool_narrow *narrow, const pool_view *previous, bool was_narrow,
                       const pool_render_context *context, pool_render_context *raster) {
    const double least_sweep = was_narrow ? sweep_to_go_on : sweep_to_start;
    if (narrow->program == 0 || !is_fast_turn(previous, context, least_sweep)) {
        return false;
    }
    *raster = *context;
    raster->pixels.x = ceil(context->pixels.x / 2);
    raster->shown = halved(context->shown);
    raster->shown.left--; // stretching reads a pixel beyond each side
    raster->shown.right++;
    carom_target_resize(&narrow->picture, (int)raster->pixels.x, (int)raster->pixels.y, true);
    return narrow->picture.framebuffer != 0;
}

void pool_narrow_show(const pool_narrow *narrow, const pool_render_context *context) {
    const carom_texture *image = &narrow->picture.color;
    const pool_pixel_box box = halved(context->shown);
    const float width = (float)image->width, height = (float)image->height;
    glViewport(0, 0, 2 * image->width, image->height);
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, image->id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glUseProgram(narrow->program);
    glUniform4f(glGetUniformLocation(narrow->program, "part"), (float)box.left / width,
                (float)box.top / height, (float)box.right / width, (float)box.bottom / height);
    glDrawArrays(GL_TRIANGLES, 0, 6);
    glFlush(); // llvmpipe leaves its fast path wherever other triangles are queued as well
    glViewport(0, 0, (int)context->pixels.x, image->height);
}
