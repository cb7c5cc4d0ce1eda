// Every shape is quads whose `local` coordinates make canvas_shape.frag measure the way to its
// edge.
#include "canvas_state.h"

#include <stdlib.h>

enum { MAX_CURVE_SEGMENTS = 160 };

static const double SHARP_FADE = 1.5;   // pixels; through smoothstep this is one pixel's coverage
static const double NO_STROKE = 1e6;    // pixels: a band that reaches any middle
static const double LARGE_AREA = 8000;  // pixels, from which a cheaper shader repays its draw call
static const double CURVE_ERROR = 0.08; // pixels between a curve and its chords
static const double MAX_MITRE = 4;      // times the width

// A paint, in pixels, for one shape.
typedef struct shape_brush {
    carom_batch *batch;
    carom_paint paint;
    double top, height; // of the gradient
    double fade, stroke;
    double margin;   // how far the fade reaches beyond the edge
    carom_vec2 core; // with the radius: the rounded rectangle that `local` is measured against
    double radius;
} shape_brush;

static shape_brush make_brush(carom_canvas *canvas, carom_paint paint, double top, double height) {
    const double fade = carom_max(paint.blur * canvas->scale.x, SHARP_FADE);
    return (shape_brush){.batch = &canvas->batch,
                         .paint = paint,
                         .top = top,
                         .height = carom_max(height, 1),
                         .fade = fade,
                         .stroke = paint.stroke > 0 ? paint.stroke * canvas->scale.x : NO_STROKE,
                         .margin = fade / 2};
}

static batch_vertex blended_corner(const shape_brush *brush, carom_vec2 position, carom_vec2 local,
                                   double share) {
    batch_vertex vertex =
        batch_corner(position, local,
                     carom_mix(brush->paint.top, brush->paint.bottom, carom_clamp(share, 0, 1)));
    vertex.box[0] = (float)brush->core.x;
    vertex.box[1] = (float)brush->core.y;
    vertex.box[2] = (float)brush->radius;
    vertex.edge[0] = (float)(1 / brush->fade);
    vertex.edge[1] = (float)brush->stroke;
    return vertex;
}

static batch_vertex corner(const shape_brush *brush, carom_vec2 position, carom_vec2 local) {
    return blended_corner(brush, position, local, (position.y - brush->top) / brush->height);
}

// ---- Rounded rectangles -------------------------------------------------------------------------

static void emit_part(const shape_brush *brush, batch_shader shader, carom_rect part,
                      carom_vec2 centre) {
    batch_vertex *quad = carom_batch_quad(brush->batch, shader, 0);
    for (int i = 0; i < 4; i++) {
        const carom_vec2 position = batch_rect_corner(part, i);
        quad[i] = corner(brush, position, carom_sub(position, centre));
    }
}

static void emit_frame(const shape_brush *brush, carom_rect outer, carom_rect inner) {
    const carom_vec2 centre = carom_rect_centre(outer);
    batch_vertex outside[4];
    batch_vertex inside[4];
    for (int i = 0; i < 4; i++) {
        const carom_vec2 far = batch_rect_corner(outer, i);
        const carom_vec2 near = batch_rect_corner(inner, i);
        outside[i] = corner(brush, far, carom_sub(far, centre));
        inside[i] = corner(brush, near, carom_sub(near, centre));
    }
    for (int i = 0; i < 4; i++) {
        batch_vertex *quad = carom_batch_quad(brush->batch, BATCH_SHAPE, 0);
        quad[0] = outside[i];
        quad[1] = outside[(i + 1) % 4];
        quad[2] = inside[(i + 1) % 4];
        quad[3] = inside[i];
    }
}

void carom_draw_rect(carom_canvas *canvas, carom_rect rect, double corner_radius,
                     carom_paint paint) {
    const carom_rect pixels = canvas_pixel_rect(canvas, rect);
    if (!(pixels.width > 0 && pixels.height > 0)) {
        return;
    }
    shape_brush brush = make_brush(canvas, paint, pixels.y, pixels.height);
    brush.radius =
        carom_clamp(corner_radius * canvas->scale.x, 0, carom_min(pixels.width, pixels.height) / 2);
    brush.core = carom_v2(pixels.width / 2 - brush.radius, pixels.height / 2 - brush.radius);

    // The middle is all of one kind: solid in a fill, and empty in an outline.
    const bool hollow = paint.stroke > 0;
    const double depth = brush.margin + (hollow ? brush.stroke : 0);
    const double rounding = carom_max(brush.radius - depth, 0) * (1 - sqrt(0.5));
    const carom_rect outer = carom_rect_inset(pixels, -brush.margin);
    const carom_rect inner = carom_rect_inset(pixels, depth + rounding);
    if (inner.width <= 0 || inner.width * inner.height < (hollow ? LARGE_AREA / 8 : LARGE_AREA)) {
        emit_part(&brush, BATCH_SHAPE, outer, carom_rect_centre(pixels));
        return;
    }
    if (!hollow) {
        emit_part(&brush, BATCH_FLAT, inner, carom_rect_centre(pixels));
    }
    emit_frame(&brush, outer, inner);
}

void carom_draw_disc(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint) {
    carom_draw_rect(canvas, carom_rect_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void carom_draw_sphere(carom_canvas *canvas, carom_vec2 centre, double radius, carom_color color) {
    shape_brush brush = make_brush(canvas, carom_fill(color), 0, 0);
    brush.radius = radius * canvas->scale.x;
    if (brush.radius > 0) {
        const carom_vec2 middle = canvas_pixel(canvas, centre);
        const double size = 2 * (brush.radius + brush.margin);
        emit_part(&brush, BATCH_SPHERE, carom_rect_around(middle, size, size), middle);
    }
}

void carom_draw_image(carom_canvas *canvas, const carom_texture *texture, carom_rect rect,
                      carom_color tint) {
    if (texture->id) {
        carom_batch_rect(&canvas->batch, BATCH_IMAGE, texture->id, canvas_pixel_rect(canvas, rect),
                         carom_rect_at(0, 0, 1, 1), tint);
    }
}

void carom_draw_vignette(carom_canvas *canvas, carom_rect rect, carom_rect glow, carom_color inner,
                         carom_color outer) {
    const carom_rect pixels = canvas_pixel_rect(canvas, rect);
    const carom_rect oval = canvas_pixel_rect(canvas, glow);
    batch_vertex *quad = carom_batch_quad(&canvas->batch, BATCH_VIGNETTE, 0);
    for (int i = 0; i < 4; i++) {
        const carom_vec2 position = batch_rect_corner(pixels, i);
        const carom_vec2 offset = carom_sub(position, carom_rect_centre(oval));
        quad[i] = batch_corner(
            position, carom_v2(2 * offset.x / oval.width, 2 * offset.y / oval.height), inner);
        quad[i].box[0] = outer.r;
        quad[i].box[1] = outer.g;
        quad[i].box[2] = outer.b;
    }
}

// ---- Polygons -----------------------------------------------------------------------------------

// The step from a joint that moves each of its two edges out by 1, given their unit normals.
static carom_vec2 mitre(carom_vec2 before, carom_vec2 after) {
    const double least = 2 / (MAX_MITRE * MAX_MITRE);
    return carom_scale(carom_add(before, after),
                       1 / carom_max(1 + carom_dot(before, after), least));
}

static carom_vec2 outward_normal(carom_vec2 from, carom_vec2 to, carom_vec2 centre) {
    const carom_vec2 normal = carom_left(carom_unit(carom_sub(to, from)));
    return carom_dot(normal, carom_sub(from, centre)) < 0 ? carom_scale(normal, -1) : normal;
}

// A fan from the middle, in which each triangle measures the distance to its own edge.
void carom_draw_polygon(carom_canvas *canvas, const carom_vec2 *corners, int count,
                        carom_paint paint) {
    if (count < 3) {
        return;
    }
    carom_vec2 centre = {0, 0};
    double top = INFINITY;
    double bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        const carom_vec2 pixel = canvas_pixel(canvas, corners[i]);
        centre = carom_mul_add(centre, 1.0 / count, pixel);
        top = carom_min(top, pixel.y);
        bottom = carom_max(bottom, pixel.y);
    }
    shape_brush brush = make_brush(canvas, paint, top, bottom - top);
    for (int i = 0; i < count; i++) {
        carom_vec2 near[4]; // the edge's two ends, and their neighbours
        for (int k = 0; k < 4; k++) {
            near[k] = canvas_pixel(canvas, corners[(i + k + count - 1) % count]);
        }
        const carom_vec2 normal = outward_normal(near[1], near[2], centre);
        const carom_vec2 from = carom_mul_add(
            near[1], brush.margin, mitre(outward_normal(near[0], near[1], centre), normal));
        const carom_vec2 to = carom_mul_add(
            near[2], brush.margin, mitre(normal, outward_normal(near[2], near[3], centre)));
        brush.radius = carom_dot(carom_sub(near[1], centre), normal);
        batch_vertex *quad = carom_batch_quad(brush.batch, BATCH_SHAPE, 0);
        quad[0] = quad[3] = corner(&brush, centre, carom_v2(0, 0));
        quad[1] = corner(&brush, from, carom_v2(carom_dot(carom_sub(from, centre), normal), 0));
        quad[2] = corner(&brush, to, carom_v2(carom_dot(carom_sub(to, centre), normal), 0));
    }
}

// An edge's x, in pixels, at the top and the bottom of a band of the screen.
typedef struct band_edge {
    double top, bottom;
} band_edge;

static int compare_band_edges(const void *a, const void *b) {
    const band_edge *first = a;
    const band_edge *second = b;
    const double difference = first->top + first->bottom - second->top - second->bottom;
    return (difference > 0) - (difference < 0);
}

// The least y, in pixels, of the points that lie below a y.
static double next_level(const carom_canvas *canvas, const carom_vec2 *points, int count,
                         double y) {
    double next = INFINITY;
    for (int i = 0; i < count; i++) {
        const double level = canvas_pixel(canvas, points[i]).y;
        next = level > y ? carom_min(next, level) : next;
    }
    return next;
}

// The levels of the corners cut the region into bands, and each band into trapezoids.
void carom_draw_region(carom_canvas *canvas, const carom_vec2 *ends, int edge_count,
                       carom_paint paint) {
    band_edge *edges = edge_count > 0 ? malloc((size_t)edge_count * sizeof *edges) : NULL;
    if (!edges) {
        return;
    }
    double top = next_level(canvas, ends, 2 * edge_count, -INFINITY);
    double last = top;
    for (int i = 0; i < 2 * edge_count; i++) {
        last = carom_max(last, canvas_pixel(canvas, ends[i]).y);
    }
    shape_brush brush =
        make_brush(canvas, carom_gradient(paint.top, paint.bottom), top, last - top);
    brush.radius = SHARP_FADE; // so that all of it is inside
    while (top < last) {
        const double bottom = next_level(canvas, ends, 2 * edge_count, top);
        size_t count = 0;
        for (int i = 0; i < 2 * edge_count; i += 2) {
            const carom_vec2 a = canvas_pixel(canvas, ends[i]);
            const carom_vec2 b = canvas_pixel(canvas, ends[i + 1]);
            if ((a.y <= top) != (b.y <= top)) {
                const double lean = (b.x - a.x) / (b.y - a.y);
                edges[count++] = (band_edge){a.x + lean * (top - a.y), a.x + lean * (bottom - a.y)};
            }
        }
        qsort(edges, count, sizeof *edges, compare_band_edges);
        for (size_t i = 1; i < count; i += 2) {
            const carom_vec2 inside = {0, 0};
            batch_vertex *quad = carom_batch_quad(brush.batch, BATCH_SHAPE, 0);
            quad[0] = corner(&brush, carom_v2(edges[i - 1].top, top), inside);
            quad[1] = corner(&brush, carom_v2(edges[i].top, top), inside);
            quad[2] = corner(&brush, carom_v2(edges[i].bottom, bottom), inside);
            quad[3] = corner(&brush, carom_v2(edges[i - 1].bottom, bottom), inside);
        }
        top = bottom;
    }
    free(edges);
}

void carom_draw_taper(carom_canvas *canvas, carom_vec2 from, double from_radius, carom_vec2 to,
                      double to_radius, carom_paint paint) {
    enum { END_CORNERS = 17 };
    const carom_vec2 span = carom_sub(to, from);
    const double length = carom_length(span);
    if (length <= fabs(from_radius - to_radius)) {
        carom_draw_disc(canvas, from_radius > to_radius ? from : to,
                        carom_max(from_radius, to_radius), paint);
        return;
    }
    const double heading = atan2(span.y, span.x);
    const double side = acos((from_radius - to_radius) / length);
    const double least = 1e-3 * length; // so that no two corners are the same
    carom_vec2 corners[2 * END_CORNERS];
    for (int i = 0; i < END_CORNERS; i++) {
        const double across = 2.0 * i / (END_CORNERS - 1) - 1;
        corners[i] =
            carom_mul_add(to, carom_max(to_radius, least), carom_heading(heading + across * side));
        corners[END_CORNERS + i] =
            carom_mul_add(from, -carom_max(from_radius, least),
                          carom_heading(heading + across * (CAROM_PI - side)));
    }
    carom_draw_polygon(canvas, corners, 2 * END_CORNERS, paint);
}

void carom_draw_triangle(carom_canvas *canvas, carom_vec2 a, carom_vec2 b, carom_vec2 c,
                         carom_paint paint) {
    carom_draw_polygon(canvas, (const carom_vec2[]){a, b, c}, 3, paint);
}

// Writes enough points for the curve to look round, with both its ends, and returns how many.
static int trace_curve(const carom_canvas *canvas, carom_vec2 centre, carom_vec2 radii,
                       double start, double sweep, carom_vec2 points[MAX_CURVE_SEGMENTS + 1]) {
    const double pixels = carom_max(carom_max(radii.x, radii.y) * canvas->scale.x, 1);
    const double wanted = ceil(fabs(sweep) / sqrt(8 * CURVE_ERROR / pixels));
    const int segments = (int)carom_clamp(wanted, 3, MAX_CURVE_SEGMENTS);
    const double up = canvas->scale.y < 0 ? 1 : -1;
    for (int i = 0; i <= segments; i++) {
        const carom_vec2 heading = carom_heading(start + sweep * i / segments);
        points[i] = carom_add(centre, carom_v2(heading.x * radii.x, heading.y * radii.y * up));
    }
    return segments + 1;
}

void carom_draw_dome(carom_canvas *canvas, carom_vec2 centre, double radius, carom_paint paint) {
    carom_vec2 points[MAX_CURVE_SEGMENTS + 1];
    const int count = trace_curve(canvas, centre, carom_v2(radius, radius), 0, CAROM_PI, points);
    carom_draw_polygon(canvas, points, count, paint);
}

void carom_draw_ellipse(carom_canvas *canvas, carom_vec2 centre, carom_vec2 radii,
                        carom_paint paint) {
    if (paint.blur == 0) {
        carom_vec2 points[MAX_CURVE_SEGMENTS + 1];
        const int count = trace_curve(canvas, centre, radii, 0, 2 * CAROM_PI, points);
        carom_draw_polygon(canvas, points, count - 1, paint);
        return;
    }
    // A fan would show its seams in a wide fade, so a soft one is a soft disc, stretched.
    const carom_rect pixels =
        canvas_pixel_rect(canvas, carom_rect_around(centre, 2 * radii.x, 2 * radii.y));
    shape_brush brush = make_brush(canvas, paint, pixels.y, pixels.height);
    brush.radius = carom_min(pixels.width, pixels.height) / 2;
    if (brush.radius > 0) {
        const double grown = 1 + brush.margin / brush.radius;
        const double size = 2 * brush.radius * grown;
        const carom_rect outer = carom_rect_around(carom_rect_centre(pixels), pixels.width * grown,
                                                   pixels.height * grown);
        const carom_rect local = carom_rect_around(carom_v2(0, 0), size, size);
        batch_vertex *quad = carom_batch_quad(brush.batch, BATCH_SHAPE, 0);
        for (int i = 0; i < 4; i++) {
            quad[i] = corner(&brush, batch_rect_corner(outer, i), batch_rect_corner(local, i));
        }
    }
}

// ---- Lines --------------------------------------------------------------------------------------

void carom_draw_line(carom_canvas *canvas, carom_vec2 from, carom_vec2 to, double width,
                     carom_paint paint) {
    const carom_vec2 a = canvas_pixel(canvas, from);
    const carom_vec2 b = canvas_pixel(canvas, to);
    const double radius = width * canvas->scale.x / 2;
    const double length = carom_distance(a, b);
    shape_brush brush =
        make_brush(canvas, paint, carom_min(a.y, b.y) - radius, fabs(a.y - b.y) + 2 * radius);
    brush.core = carom_v2(length / 2, 0);
    brush.radius = radius;
    const carom_vec2 along = length > 0 ? carom_unit(carom_sub(b, a)) : carom_v2(1, 0);
    const carom_vec2 middle = carom_scale(carom_add(a, b), 0.5);
    const carom_rect extent =
        carom_rect_inset(carom_rect_around(carom_v2(0, 0), length, 0), -radius - brush.margin);
    batch_vertex *quad = carom_batch_quad(brush.batch, BATCH_SHAPE, 0);
    for (int i = 0; i < 4; i++) {
        const carom_vec2 local = batch_rect_corner(extent, i);
        const carom_vec2 position =
            carom_mul_add(carom_mul_add(middle, local.x, along), local.y, carom_left(along));
        quad[i] = corner(&brush, position, local);
    }
}

// A cut across a strip.
typedef struct strip_rib {
    carom_vec2 middle, across;
    double beyond; // how far past the line's end, in a round cap
    double share;  // of the gradient
} strip_rib;

static void emit_strip(const shape_brush *brush, strip_rib from, strip_rib to) {
    const double reach = brush->radius + brush->margin;
    batch_vertex *quad = carom_batch_quad(brush->batch, BATCH_SHAPE, 0);
    for (int i = 0; i < 4; i++) {
        const strip_rib *rib = i == 1 || i == 2 ? &to : &from;
        const double side = i < 2 ? reach : -reach;
        quad[i] = blended_corner(brush, carom_mul_add(rib->middle, side, rib->across),
                                 carom_v2(rib->beyond, side), rib->share);
    }
}

static void emit_cap(const shape_brush *brush, strip_rib end, carom_vec2 outward) {
    strip_rib tip = end;
    tip.beyond = brush->radius + brush->margin;
    tip.middle = carom_mul_add(end.middle, tip.beyond, outward);
    emit_strip(brush, end, tip);
}

// The next point that is not on top of this one, or count.
static int next_apart(const carom_canvas *canvas, const carom_vec2 *points, int count, int at) {
    const double least = 0.25 / canvas->scale.x;
    int next = at + 1;
    while (next < count && carom_distance(points[at], points[next]) < least) {
        next++;
    }
    return next;
}

// One strip with mitred joints, so that a translucent line does not darken where it bends.
void carom_draw_polyline(carom_canvas *canvas, const carom_vec2 *points, int count, double width,
                         carom_paint paint) {
    shape_brush brush = make_brush(canvas, paint, 0, 0);
    brush.radius = width * canvas->scale.x / 2;
    strip_rib last = {0};
    carom_vec2 arriving = {0, 0};
    for (int at = 0, next = 0; at < count; at = next) {
        next = next_apart(canvas, points, count, at);
        const carom_vec2 here = canvas_pixel(canvas, points[at]);
        const carom_vec2 leaving =
            next < count ? carom_unit(carom_sub(canvas_pixel(canvas, points[next]), here))
                         : carom_v2(0, 0);
        const double share = at / carom_max(count - 1, 1);
        const bool gentle = carom_dot(arriving, leaving) > 0.5;
        const strip_rib rib = {
            here, gentle ? mitre(carom_left(arriving), carom_left(leaving)) : carom_left(arriving),
            0, share};
        if (at > 0) {
            emit_strip(&brush, last, rib);
        }
        last = rib;
        if (!gentle) { // an end, or a sharp corner, which is rounded as two ends
            last.across = carom_left(leaving);
            emit_cap(&brush, at > 0 ? rib : last, at > 0 ? arriving : carom_scale(leaving, -1));
        }
        arriving = leaving;
    }
}

void carom_draw_arc(carom_canvas *canvas, carom_vec2 centre, double radius, double start,
                    double sweep, double width, carom_paint paint) {
    carom_vec2 points[MAX_CURVE_SEGMENTS + 1];
    const int count = trace_curve(canvas, centre, carom_v2(radius, radius), start, sweep, points);
    carom_draw_polyline(canvas, points, count, width, paint);
}
