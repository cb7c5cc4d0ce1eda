// As on the graphics card, each shape is the distance to its edge, which also smooths that edge.
#include "canvas.h"

#include <carom/ui_types.h>

#include <assert.h>

enum { CHANNELS = 3, MAX_CORNERS = 64, ARC_POINTS = 49 };

// In pixels, with y down.
typedef struct shape {
    double (*depth)(const struct shape *self, carom_vec2 at); // negative outside
    carom_box bounds;
    carom_vec2 centre, half;
    double radius;
    carom_vec2 points[MAX_CORNERS];
    int count;
} shape;

carom_rect carom_canvas_bounds(const carom_canvas *canvas) {
    return carom_rect_at(0, 0, canvas->width, canvas->height);
}

void carom_canvas_camera(carom_canvas *canvas, const carom_camera *camera) {
    canvas->has_camera = camera != NULL;
    if (camera) {
        canvas->camera = *camera;
    }
}

static carom_vec2 place_of(const carom_canvas *canvas, carom_vec2 point) {
    return canvas->has_camera ? carom_camera_to_screen(&canvas->camera, point) : point;
}

static double scale_of(const carom_canvas *canvas) {
    return canvas->has_camera ? canvas->camera.scale : 1;
}

static double smooth_step(double share) {
    share = carom_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static void blend(uint8_t *pixel, carom_color color, double cover) {
    const double channels[CHANNELS] = {color.r, color.g, color.b};
    for (int i = 0; i < CHANNELS; i++) {
        pixel[i] =
            (uint8_t)(pixel[i] + (UINT8_MAX * channels[i] - pixel[i]) * color.a * cover + 0.5);
    }
}

static void fill(carom_canvas *canvas, const shape *figure, carom_paint paint) {
    const double edge = carom_max(paint.blur * scale_of(canvas), 1);
    const double stroke = paint.stroke * scale_of(canvas);
    const carom_box box = figure->bounds;
    const int left = (int)carom_clamp(box.min.x - edge, 0, canvas->width);
    const int right = (int)carom_clamp(box.max.x + edge + 1, 0, canvas->width);
    const int top = (int)carom_clamp(box.min.y - edge, 0, canvas->height);
    const int bottom = (int)carom_clamp(box.max.y + edge + 1, 0, canvas->height);
    for (int y = top; y < bottom; y++) {
        const double down = (y + 0.5 - box.min.y) / carom_max(box.max.y - box.min.y, 1);
        const carom_color color = carom_mix(paint.top, paint.bottom, carom_clamp(down, 0, 1));
        for (int x = left; x < right; x++) {
            const double depth = figure->depth(figure, carom_v2(x + 0.5, y + 0.5));
            const double hollow = stroke > 0 ? smooth_step((depth - stroke) / edge + 0.5) : 0;
            const double cover = smooth_step(depth / edge + 0.5) - hollow;
            if (cover > 0) {
                blend(&canvas->pixels[(size_t)(y * canvas->width + x) * CHANNELS], color, cover);
            }
        }
    }
}

static shape centred(const carom_canvas *canvas, carom_vec2 centre, carom_vec2 half) {
    shape figure = {.centre = place_of(canvas, centre),
                    .half = carom_scale(half, scale_of(canvas))};
    figure.bounds =
        (carom_box){carom_sub(figure.centre, figure.half), carom_add(figure.centre, figure.half)};
    return figure;
}

static double rect_depth(const shape *self, carom_vec2 at) {
    const double x = fabs(at.x - self->centre.x) - self->half.x + self->radius;
    const double y = fabs(at.y - self->centre.y) - self->half.y + self->radius;
    return self->radius - (x > 0 && y > 0 ? carom_length(carom_v2(x, y)) : carom_max(x, y));
}

void carom_draw_rect(carom_canvas *canvas, carom_rect rect, double corner_radius,
                     carom_paint paint) {
    shape figure =
        centred(canvas, carom_rect_centre(rect), carom_v2(rect.width / 2, rect.height / 2));
    figure.depth = rect_depth;
    figure.radius = corner_radius * scale_of(canvas);
    fill(canvas, &figure, paint);
}

void carom_draw_disc(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint) {
    carom_draw_rect(canvas, carom_rect_around(centre, 2 * radius, 2 * radius), radius, paint);
}

// To first order, which is exact at the edge.
static double ellipse_depth(const shape *self, carom_vec2 at) {
    const carom_vec2 unit = {(at.x - self->centre.x) / self->half.x,
                             (at.y - self->centre.y) / self->half.y};
    const double slope = carom_length(carom_v2(unit.x / self->half.x, unit.y / self->half.y));
    const double reach = carom_length(unit);
    return slope > 0 ? reach * (1 - reach) / slope : carom_min(self->half.x, self->half.y);
}

void carom_draw_ellipse(carom_canvas *canvas, carom_vec2 centre, carom_vec2 radii,
                        carom_paint paint) {
    shape figure = centred(canvas, centre, radii);
    figure.depth = ellipse_depth;
    fill(canvas, &figure, paint);
}

static double dome_depth(const shape *self, carom_vec2 at) {
    return carom_min(self->half.x - carom_distance(at, self->centre), self->centre.y - at.y);
}

void carom_draw_dome(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint) {
    shape figure = centred(canvas, centre, carom_v2(radius, radius));
    figure.depth = dome_depth;
    figure.bounds.max.y = figure.centre.y;
    fill(canvas, &figure, paint);
}

void carom_draw_sphere(carom_canvas *canvas, carom_vec2 centre, double radius, carom_color color) {
    const carom_vec2 to_light = {-0.3, canvas->has_camera ? 0.39 : -0.39};
    carom_draw_disc(canvas, centre, radius,
                    carom_gradient(carom_shade(color, 0.1), carom_shade(color, -0.4)));
    carom_draw_disc(canvas, carom_mul_add(centre, radius, to_light), 0.2 * radius,
                    carom_soft(carom_rgba(0xffffff, 0.7), 0.3 * radius));
}

static shape through(const carom_canvas *canvas, const carom_vec2 *points, int count,
                     double radius) {
    assert(count <= MAX_CORNERS);
    shape figure = {.bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}},
                    .radius = radius * scale_of(canvas),
                    .count = count};
    carom_box *box = &figure.bounds;
    for (int i = 0; i < count; i++) {
        const carom_vec2 at = figure.points[i] = place_of(canvas, points[i]);
        box->min.x = carom_min(box->min.x, at.x - figure.radius);
        box->min.y = carom_min(box->min.y, at.y - figure.radius);
        box->max.x = carom_max(box->max.x, at.x + figure.radius);
        box->max.y = carom_max(box->max.y, at.y + figure.radius);
    }
    return figure;
}

static double distance_to_segment(carom_vec2 at, carom_vec2 from, carom_vec2 to) {
    const carom_vec2 along = carom_sub(to, from);
    const double share =
        carom_dot(carom_sub(at, from), along) / carom_max(carom_dot(along, along), 1e-12);
    return carom_distance(at, carom_mul_add(from, carom_clamp(share, 0, 1), along));
}

static double polyline_depth(const shape *self, carom_vec2 at) {
    double least = INFINITY;
    for (int i = 1; i < self->count; i++) {
        least = carom_min(least, distance_to_segment(at, self->points[i - 1], self->points[i]));
    }
    return self->radius - least;
}

// Its colour runs down the picture, and not along the line.
void carom_draw_polyline(carom_canvas *canvas, const carom_vec2 *points, int count, double width,
                         carom_paint paint) {
    shape figure = through(canvas, points, count, width / 2);
    figure.depth = polyline_depth;
    fill(canvas, &figure, paint);
}

void carom_draw_line(carom_canvas *canvas, carom_vec2 from, carom_vec2 to, double width,
                     carom_paint paint) {
    carom_draw_polyline(canvas, (const carom_vec2[]){from, to}, 2, width, paint);
}

void carom_draw_arc(carom_canvas *canvas, carom_vec2 centre, double radius, double start,
                    double sweep, double width, carom_paint paint) {
    carom_vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const double angle = start + sweep * i / (ARC_POINTS - 1);
        points[i] =
            carom_mul_add(centre, radius, carom_heading(canvas->has_camera ? angle : -angle));
    }
    carom_draw_polyline(canvas, points, ARC_POINTS, width, paint);
}

static double polygon_depth(const shape *self, carom_vec2 at) {
    double least = INFINITY;
    bool is_inside = false;
    for (int i = 0, last = self->count - 1; i < self->count; last = i++) {
        const carom_vec2 from = self->points[last];
        const carom_vec2 to = self->points[i];
        least = carom_min(least, distance_to_segment(at, from, to));
        is_inside ^= (from.y > at.y) != (to.y > at.y) &&
                     at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
    }
    return is_inside ? least : -least;
}

void carom_draw_polygon(carom_canvas *canvas, const carom_vec2 *corners, int count,
                        carom_paint paint) {
    shape figure = through(canvas, corners, count, 0);
    figure.depth = polygon_depth;
    fill(canvas, &figure, paint);
}

void envs_draw_room(carom_canvas *canvas) {
    carom_canvas_camera(canvas, NULL);
    carom_draw_rect(canvas, carom_rect_inset(carom_canvas_bounds(canvas), -1), 0,
                    carom_gradient(carom_rgb(0x163a45), carom_rgb(CAROM_UI_BACKDROP)));
}
