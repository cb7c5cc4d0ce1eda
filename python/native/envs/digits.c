// The only text of a canvas in memory: digits, each drawn as one stroke.
#include "canvas.h"

#include <string.h>

enum { MAX_POINTS = 20 };

// Pairs of x from 0 to 4 and y from 0 to 8, downwards.
static const char *const strokes[] = {
    "103041473818070110",         "123038",   "01103041430848",
    "01103041433424344547381807", "38300646", "400003334447381807",
    "413010010718384745341405",   "004018",   "14030110304143341405071838474534",
    "071838474130100103143443",
};

static void draw_digit(carom_canvas *canvas, carom_vec2 corner, double unit, double width,
                       carom_color color, const char *stroke) {
    carom_vec2 points[MAX_POINTS];
    int count = 0;
    for (; *stroke; stroke += 2) {
        points[count++] = carom_mul_add(corner, unit, carom_v2(stroke[0] - '0', stroke[1] - '0'));
    }
    carom_draw_polyline(canvas, points, count, width, carom_fill(color));
}

void carom_draw_text(carom_canvas *canvas, carom_vec2 at, carom_text_style style,
                     const char *text) {
    const double unit = style.size * 0.08;
    const double pitch = 7 * unit;
    const bool has_camera = canvas->has_camera;
    at = has_camera ? carom_camera_to_screen(&canvas->camera, at) : at;
    at.x += (pitch - 4 * unit) / 2 - carom_align_share(style.align) * pitch * (double)strlen(text);
    at.y -= 4 * unit;
    canvas->has_camera = false;
    for (; *text >= '0' && *text <= '9'; text++) {
        draw_digit(canvas, at, unit, unit * (style.bold ? 1.7 : 1.2), style.color,
                   strokes[*text - '0']);
        at.x += pitch;
    }
    canvas->has_camera = has_camera;
}
