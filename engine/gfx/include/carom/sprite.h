// Pictures from PNG or JPEG files that are built into the program with carom_embed:
//
//     extern const carom_blob embedded_apple_png;
//     carom_draw_sprite(canvas, &(carom_sprite){&embedded_apple_png, .centre = at, .width = 0.2});
//
// The canvas reads each file at its first use and keeps it, so there is nothing to load or free.
#ifndef CAROM_SPRITE_H
#define CAROM_SPRITE_H

#include <carom/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

// Whatever is left at zero has its default.
typedef struct carom_sprite {
    const carom_blob *image; // its bytes must last as long as the canvas
    carom_vec2 centre;       // in the canvas's units: m under a camera
    double width;            // in the same units
    double height;           // by default, what keeps the picture's shape
    double angle;            // rad, anticlockwise as seen on the screen
    bool mirrored;           // left for right
    double transparency;     // from 0 to 1
    carom_color tint;        // multiplies the picture, unless it is all zero
    // A sheet of equal frames, counted along the rows from the top left. By default there is one.
    // Leave a clear margin round each, since a small sprite is blurred with what is near.
    int columns, rows;
    int frame; // any number: it goes round
} carom_sprite;

// Smooth at any size. If the file is no picture, it says so once on standard error.
void carom_draw_sprite(carom_canvas *canvas, const carom_sprite *sprite);

#ifdef __cplusplus
}
#endif

#endif
