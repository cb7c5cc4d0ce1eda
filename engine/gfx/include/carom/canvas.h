// Flat drawing with smooth edges: shapes, images and text, batched, later ones on top.
//
// Places and lengths are in layout units, from the top left with y down. Whatever its size and
// pixel density, a window is at least 1000 by 720 units: 1280x720 and 2560x1440 pixels are both
// 1280 by 720, and 800x600 is 1000 by 750. With a camera they are metres with y up instead.
// On a phone or tablet, a game with handles_touch gets larger units, and so fewer: see
// <carom/app.h>.
#ifndef CAROM_CANVAS_H
#define CAROM_CANVAS_H

#include <carom/camera.h>
#include <carom/color.h>
#include <carom/gl.h>
#include <carom/rect.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_canvas carom_canvas;

// ---- Frames: the host does this for a game ------------------------------------------------------

// Needs a current OpenGL 3.3 context, loaded by glad. NULL if memory runs out.
carom_canvas *carom_canvas_create(void);
// Accepts NULL.
void carom_canvas_destroy(carom_canvas *canvas);
// Starts a frame of a size in pixels, in a framebuffer (0 is the window). Nothing is cleared.
void carom_canvas_begin(carom_canvas *canvas, unsigned framebuffer, int width, int height);
// Changes the pixels in a layout unit, until the next frame begins. It ends any camera.
void carom_canvas_set_scale(carom_canvas *canvas, double scale);

// ---- State --------------------------------------------------------------------------------------

// The whole screen, in layout units.
carom_rect carom_canvas_bounds(const carom_canvas *canvas);

typedef struct carom_viewport {
    unsigned framebuffer; // OpenGL's; not always the window, and with no depth buffer
    int width, height;    // pixels
    double scale;         // pixels a layout unit
} carom_viewport;

// Where the canvas draws now.
carom_viewport carom_canvas_viewport(const carom_canvas *canvas);

// Draws what is batched, and leaves the canvas's framebuffer bound. Call it before your own OpenGL
// drawing. The canvas sets its framebuffer, viewport, blending, depth test, culling, scissor,
// program, vertex array and texture again afterwards; put back anything else that you change.
void carom_canvas_flush(carom_canvas *canvas);

// Draws through a copy of the camera from now on, or in layout units again if it is NULL.
void carom_canvas_camera(carom_canvas *canvas, const carom_camera *camera);
// Draws only inside a rectangle in layout units from now on, or everywhere again if it is NULL.
void carom_canvas_clip(carom_canvas *canvas, const carom_rect *rect);

// ---- Cached layers ------------------------------------------------------------------------------
// Copying a whole screen costs far less than drawing it, so draw what seldom changes once:
//
//     if (carom_layer_begin(canvas, &game->backdrop, game->score)) { ...draw every pixel... }
//     carom_layer_end(canvas, &game->backdrop);

// An opaque picture of the whole screen. All zero is an empty one.
typedef struct carom_layer {
    carom_target target, mirrored;
    bool is_mirrored;
    uint64_t version;
    unsigned outer_framebuffer;
} carom_layer;

// True if the layer must be drawn now: it is new, or the screen's size or the version has changed.
bool carom_layer_begin(carom_canvas *canvas, carom_layer *layer, uint64_t version);
// Copies the layer over the screen. Call it whatever carom_layer_begin returned.
void carom_layer_end(carom_canvas *canvas, carom_layer *layer);
// The same, but it copies only some rectangles, in layout units.
void carom_layer_end_within(carom_canvas *canvas, carom_layer *layer, const carom_rect *rects,
                            int count);
// Frees a layer's pictures.
void carom_layer_destroy(carom_layer *layer);

// ---- Cached panels ------------------------------------------------------------------------------
// Widgets act while they are drawn, so a layer cannot skip them. But most frames draw them just as
// the last did. Between these two calls, draw the panels around a middle that changes, with no
// OpenGL of your own. While they stay the same, the canvas copies their picture instead.

// A canvas keeps one such picture, so call this once a frame.
void carom_panels_begin(carom_canvas *canvas);
// The middle is in layout units. Outside it, what lies under the panels may change only with the
// version.
void carom_panels_end(carom_canvas *canvas, carom_rect middle, uint64_t version);

// ---- Paints -------------------------------------------------------------------------------------

typedef struct carom_paint {
    carom_color top, bottom; // as seen on the screen
    double stroke;           // if not 0, only a band this wide inside the edge is painted
    double blur;             // the edge fades out over this length, centred on it
} carom_paint;

// Fills a shape from one colour at its top to another at its bottom.
static inline carom_paint carom_gradient(carom_color top, carom_color bottom) {
    const carom_paint paint = {top, bottom, 0, 0};
    return paint;
}

// Fills a shape with one colour.
static inline carom_paint carom_fill(carom_color color) {
    return carom_gradient(color, color);
}

// An outline; on a disc, a ring.
static inline carom_paint carom_stroke(carom_color color, double width) {
    const carom_paint paint = {color, color, width, 0};
    return paint;
}

// A shadow or a glow.
static inline carom_paint carom_soft(carom_color color, double blur) {
    const carom_paint paint = {color, color, 0, blur};
    return paint;
}

// ---- Shapes -------------------------------------------------------------------------------------

// A rectangle, with round corners if their radius is above 0.
void carom_draw_rect(carom_canvas *canvas, carom_rect rect, double corner_radius,
                     carom_paint paint);
// A disc, or a ring if the paint is a stroke.
void carom_draw_disc(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint);
// An ellipse with its radii along x and y.
void carom_draw_ellipse(carom_canvas *canvas, carom_vec2 centre, carom_vec2 radii,
                        carom_paint paint);
// The half of a disc above its centre.
void carom_draw_dome(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint);
// A triangle with these corners.
void carom_draw_triangle(carom_canvas *canvas, carom_vec2 a, carom_vec2 b, carom_vec2 c,
                         carom_paint paint);
// Convex, with its corners in either order.
void carom_draw_polygon(carom_canvas *canvas, const carom_vec2 *corners, int count,
                        carom_paint paint);
// All that edges enclose an odd number of times: any polygon, with any holes. Edge i runs from
// ends[2 i] to ends[2 i + 1]; they may come in any order, and must not cross. It takes no stroke or
// blur, and its outline is not smoothed, so draw lines over that.
void carom_draw_region(carom_canvas *canvas, const carom_vec2 *ends, int edge_count,
                       carom_paint paint);
// With round ends, so a wide one is a capsule.
void carom_draw_line(carom_canvas *canvas, carom_vec2 from, carom_vec2 to, double width,
                     carom_paint paint);
// Two discs and all that lies between them: a flipper.
void carom_draw_taper(carom_canvas *canvas, carom_vec2 from, double from_radius, carom_vec2 to,
                      double to_radius, carom_paint paint);
// With round ends. The colour runs from the paint's top at the first point to its bottom at the
// last.
void carom_draw_polyline(carom_canvas *canvas, const carom_vec2 *points, int count, double width,
                         carom_paint paint);
// A polyline along a circle. Angles are radians from +x, anticlockwise as seen on the screen.
void carom_draw_arc(carom_canvas *canvas, carom_vec2 centre, double radius, double start,
                    double sweep, double width, carom_paint paint);
// A glossy ball, lit from the top left.
void carom_draw_sphere(carom_canvas *canvas, carom_vec2 centre, double radius, carom_color color);
// Fills a rectangle with opaque colour and no banding: inner at the middle of the oval in `glow`,
// and outer from its rim on.
void carom_draw_vignette(carom_canvas *canvas, carom_rect rect, carom_rect glow, carom_color inner,
                         carom_color outer);
// The texture's first row is at the top. It must live until the next flush.
void carom_draw_image(carom_canvas *canvas, const carom_texture *texture, carom_rect rect,
                      carom_color tint);

// ---- Text ---------------------------------------------------------------------------------------
// UTF-8, in Lato, or in a font of the system's for a character that Lato lacks. A camera moves
// text, but its size and max_width are always layout units.

typedef enum carom_align { CAROM_ALIGN_LEFT, CAROM_ALIGN_CENTRE, CAROM_ALIGN_RIGHT } carom_align;

// How much of a line's width lies left of the point that it is aligned to.
static inline double carom_align_share(carom_align align) {
    return (double)align / 2;
}

typedef struct carom_text_style {
    double size; // of an em: 18 suits sentences, and 14 is the least that reads well at 800x600
    carom_color color;
    carom_align align;
    bool bold;
    double max_width; // if not 0, a longer line shrinks a little and is then cut with an ellipsis
} carom_text_style;

// One line. at.x is its left end, middle or right end; at.y is halfway up its capitals.
void carom_draw_text(carom_canvas *canvas, carom_vec2 at, carom_text_style style, const char *text);
// The width that carom_draw_text would take.
double carom_text_width(carom_canvas *canvas, carom_text_style style, const char *text);

// Lines broken at spaces and at '\n' to the style's max_width, downwards from at.y, which is the
// top of the first. Returns their height.
double carom_draw_paragraph(carom_canvas *canvas, carom_vec2 at, carom_text_style style,
                            const char *text);
// The height that carom_draw_paragraph would take.
double carom_paragraph_height(carom_canvas *canvas, carom_text_style style, const char *text);

#ifdef __cplusplus
}
#endif

#endif
