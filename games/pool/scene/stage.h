// What all of the scene's shaders share: the view, the lamps, the cloth and the cushions' outline.
#ifndef POOL_STAGE_H
#define POOL_STAGE_H

#include "pool/scene/scene.h"
#include "pool/scene/space.h"

#include <carom/gl.h>

enum { POOL_LAMP_COUNT = 3 };

typedef struct pool_stage {
    pool_view view;
    pool_style style;
    carom_vec2 pixels; // the viewport's size
} pool_stage;

// Where a lamp hangs, in m.
vec3s pool_stage_lamp(const pool_stage *stage, int lamp);

// The width in m of a pixel at a point; 0 behind the eye.
float pool_stage_pixel(const pool_stage *stage, vec3s point);

// A program whose fragment shader may call the functions of pool_stage.frag, or 0.
unsigned pool_stage_program(const carom_blob *vertex, const carom_blob *fragment);

// Makes such a program current, and tells it about the stage.
void pool_stage_use(const pool_stage *stage, unsigned program);

// These set a uniform of the current program.
void pool_set_float(unsigned program, const char *name, double value);
void pool_set_vectors(unsigned program, const char *name, const vec3s *vectors, int count);
void pool_set_vector(unsigned program, const char *name, vec3s vector);
void pool_set_colour(unsigned program, const char *name, uint32_t hex);

#endif
