// A canvas in memory. It has those calls of <carom/canvas.h> that the games' art uses, so that a
// picture needs no display. Its layout units are pixels, and its only text is digits.
#ifndef CAROM_PYTHON_CANVAS_H
#define CAROM_PYTHON_CANVAS_H

#include <carom/canvas.h>

struct carom_canvas {
    uint8_t *pixels; // rows of red, green and blue, from the top
    int width, height;
    bool has_camera;
    carom_camera camera;
};

// The dark room that a table stands in.
void envs_draw_room(carom_canvas *canvas);

#endif
