// Shaders, textures and render targets, for a game that calls OpenGL 3.3 itself. Such a game
// includes <glad/gl.h>, and calls carom_canvas_flush before its own drawing. In a browser, that
// header gives OpenGL ES 3.0.
#ifndef CAROM_GL_H
#define CAROM_GL_H

#include <carom/blob.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// A browser can take the context away between frames, and give back an empty one. This number then
// changes, and a game must make its programs, textures and buffers again. It may delete the old
// ones. The canvas, layers and targets see to themselves. On a desktop it is always 0.
int carom_gl_generation(void);

// Returns a program for glUseProgram and glDeleteProgram, or 0 after printing the driver's log.
// Each file starts with "#version 330 core". library may be NULL, or a second fragment shader with
// no main, whose functions the first declares and calls.
// A browser compiles them as GLSL ES 3.00, with the library's text before the fragment shader's. So
// whatever both declare, the fragment shader puts inside #ifndef GL_ES.
unsigned carom_program_create(const carom_blob *vertex, const carom_blob *fragment,
                              const carom_blob *library);

typedef struct carom_texture {
    unsigned id;       // OpenGL's; 0 if there is none
    int width, height; // pixels
} carom_texture;

typedef enum carom_sampling {
    CAROM_SAMPLING_NEAREST, // clamped; by far the cheapest on a software rasteriser
    CAROM_SAMPLING_SMOOTH,  // clamped, bilinear
    CAROM_SAMPLING_TILED    // repeated, with mipmaps if it is made from bytes
} carom_sampling;

// From rows of RGBA bytes, which may be NULL. The first row is at t = 0. It stays bound.
carom_texture carom_texture_create(int width, int height, const unsigned char *rgba,
                                   carom_sampling sampling);
// From a PNG or JPEG file. The id is 0 if that cannot be read.
carom_texture carom_texture_load(const carom_blob *image, carom_sampling sampling);
// Frees a texture, and leaves it all zero.
void carom_texture_destroy(carom_texture *texture);

// Somewhere to draw other than the window. All zero is an empty one.
typedef struct carom_target {
    unsigned framebuffer, depth_buffer;
    carom_texture color;
    int generation; // carom_gl_generation when it was made
} carom_target;

// Gives the target a size in pixels. Returns true if that made it anew, with nothing drawn in it.
// If the driver refuses, it says so once on standard error, and the target's framebuffer is 0.
bool carom_target_resize(carom_target *target, int width, int height, bool with_depth);
// Directs drawing to all of the target.
void carom_target_bind(const carom_target *target);
// Frees a target, and leaves it all zero.
void carom_target_destroy(carom_target *target);

#ifdef __cplusplus
}
#endif

#endif
