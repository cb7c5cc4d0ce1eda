// Collects triangles, in pixels from the top left, and draws them with few OpenGL calls.
#ifndef CAROM_GFX_BATCH_H
#define CAROM_GFX_BATCH_H

#include <carom/canvas.h>

// Each is one small shader: a software rasteriser pays for every instruction at every pixel.
typedef enum batch_shader {
    BATCH_FLAT,
    BATCH_SHAPE,
    BATCH_SPHERE,
    BATCH_TEXT,
    BATCH_IMAGE,
    BATCH_SPRITE,
    BATCH_VIGNETTE,
    BATCH_SHADER_COUNT
} batch_shader;

// See canvas.vert.
typedef struct batch_vertex {
    float position[2], local[2];
    carom_color color;
    float box[3], edge[2];
} batch_vertex;

typedef struct batch_run {
    batch_shader shader;
    unsigned texture;
    int quads;
} batch_run;

enum { BATCH_MAX_QUADS = 4096, BATCH_MAX_RUNS = 512 };

typedef struct batch_program {
    unsigned id;
    int projection; // the uniform's location
    bool tried;
} batch_program;

typedef struct carom_batch {
    carom_viewport viewport;
    bool clipped;
    carom_rect clip; // pixels

    batch_program programs[BATCH_SHADER_COUNT];
    unsigned vertex_array, vertex_buffer, index_buffer;

    unsigned flush_count; // it wraps round
    int quad_count, run_count;
    batch_run runs[BATCH_MAX_RUNS];
    batch_vertex vertices[BATCH_MAX_QUADS][4];
} carom_batch;

// For a batch that is all zero. Returns false if memory runs out.
bool carom_batch_open(carom_batch *batch);
void carom_batch_close(carom_batch *batch);

// Room for four corners, to be filled in order around the quad.
batch_vertex *carom_batch_quad(carom_batch *batch, batch_shader shader, unsigned texture);
// An upright quad, whose `local` runs across a second rectangle.
void carom_batch_rect(carom_batch *batch, batch_shader shader, unsigned texture, carom_rect pixels,
                      carom_rect local, carom_color color);
void carom_batch_flush(carom_batch *batch);

static inline batch_vertex batch_corner(carom_vec2 position, carom_vec2 local, carom_color color) {
    return (batch_vertex){
        .position = {(float)position.x, (float)position.y},
        .local = {(float)local.x, (float)local.y},
        .color = {color.r * color.a, color.g * color.a, color.b * color.a, color.a}};
}

// The corners of a rectangle, from 0 to 3 in order around it.
static inline carom_vec2 batch_rect_corner(carom_rect rect, int corner) {
    return carom_rect_point(rect, corner == 1 || corner == 2, corner >= 2);
}

#endif
