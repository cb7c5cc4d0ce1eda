// Draws the scene through real OpenGL, on an X server of its own, and reads the pixels back.
#ifndef TESTS_SCENE_PICTURE_H
#define TESTS_SCENE_PICTURE_H

#include "pool/scene/scene.h"

#include <carom/color.h>

typedef struct picture {
    int width, height;
    unsigned char *rgba; // bottom row first
} picture;

// A cmocka group's setup and teardown.
int picture_setup(void **state);
int picture_teardown(void **state);

// The view's window units are pixels, each drawn as samples by samples. Free the picture's rgba.
picture picture_draw(pool_scene *scene, const pool_view *view, const pool_pieces *pieces,
                     int samples);

// Where a point shows, which must be in front of the eye.
carom_vec2 picture_place(const pool_view *view, carom_vec3 point);

// The pixel at a place, from the top left.
carom_color picture_at(const picture *shown, carom_vec2 place);

#endif
