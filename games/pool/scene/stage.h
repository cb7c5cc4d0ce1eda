// What all of the scene's shaders share: the view, the lamps and the cloth.
#ifndef POOL_STAGE_H
#define POOL_STAGE_H

#include "pool/scene/scene.h"
#include "pool/scene/space.h"

#include <carom/color.h>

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

// Of the cloth's brightest threads.
carom_color pool_stage_cloth(const pool_stage *stage);

// Makes a program current, and sets its uniforms view, eye and overhead.
void pool_stage_use(const pool_stage *stage, unsigned program);

// These set a uniform of the current program.
void pool_set_float(unsigned program, const char *name, double value);
void pool_set_vectors(unsigned program, const char *name, const vec3s *vectors, int count);
void pool_set_vector(unsigned program, const char *name, vec3s vector);
void pool_set_colour(unsigned program, const char *name, carom_color colour);

#endif
