#include "world_view.h"

#include "ui/screen.h"

#include <carom/turning.h>

static const double WALL_WIDTH = 5; // layout units, for a wall with no thickness of its own
static const double SHADOW_BLUR = 10;
enum { WALL_COLOR = 0xa9c4d6, GLOW_COLOR = 0x163a45 };

carom_rect carom_view_area(const carom_ui *ui) {
    const bool small = carom_screen_is_small(ui);
    const double margin = (small ? 8 : 28) * carom_screen_zoom(ui);
    const double score_height = (small ? 58 : 84) * carom_screen_zoom(ui);
    carom_rect area = carom_rect_inset(carom_screen_safe_area(ui), margin);
    area.y += score_height - margin;
    area.height -= score_height - margin;
    return area;
}

void carom_draw_background(carom_canvas *canvas) {
    const carom_rect screen = carom_canvas_bounds(canvas);
    const carom_rect glow = carom_rect_around(carom_rect_point(screen, 0.5, 0.3),
                                              1.6 * screen.width, 2 * screen.height);
    carom_draw_vignette(canvas, screen, glow, carom_rgb(GLOW_COLOR),
                        carom_shade(carom_rgb(CAROM_UI_BACKDROP), -0.2));
}

carom_color carom_tag_color(int32_t tag) {
    static const uint32_t colors[] = {0xf0564a, 0x3f9bf4, 0xf7c948, 0x4cc97f,
                                      0xb57cf2, 0xf79244, 0x45d0d0, 0xf27cb4};
    return carom_rgb(tag == 0 ? 0xf6f4ee
                              : colors[((uint32_t)tag - 1) % (sizeof colors / sizeof *colors)]);
}

void carom_draw_outline(carom_canvas *canvas, const carom_outline *outline, double width,
                        carom_paint paint) {
    switch (outline->kind) {
    case CAROM_OUTLINE_SEGMENT:
        carom_draw_line(canvas, outline->from, outline->to, carom_max(width, 2 * outline->radius),
                        paint);
        break;
    case CAROM_OUTLINE_CIRCLE:
        carom_draw_disc(canvas, outline->centre, carom_max(outline->radius, width / 2), paint);
        break;
    case CAROM_OUTLINE_ARC:
        paint.bottom = paint.top;
        carom_draw_arc(canvas, outline->centre, outline->radius, outline->start, outline->sweep,
                       width, paint);
        break;
    }
}

static void draw_arms(carom_canvas *canvas, const carom_world *world, const carom_body_info *body,
                      carom_paint paint) {
    carom_turning_def now;
    if (carom_turning_describe(world, body->id, &now) == CAROM_OK) {
        now.pivot = body->motion.position;
        for (int32_t arm = 0; arm < now.arms; arm++) {
            carom_draw_taper(canvas, now.pivot, now.radius, carom_turning_tip(&now, arm),
                             now.tip_radius, paint);
        }
    }
}

void carom_draw_body(carom_canvas *canvas, const carom_world *world, const carom_body_info *body,
                     carom_paint paint) {
    const carom_vec2 centre = body->motion.position;
    switch (body->shape) {
    case CAROM_SHAPE_DISC:
        carom_draw_disc(canvas, centre, body->radius, paint);
        break;
    case CAROM_SHAPE_DOME:
        carom_draw_dome(canvas, centre, body->radius, paint);
        break;
    case CAROM_SHAPE_PADDLE:
        carom_draw_line(canvas, carom_sub(centre, body->half_span),
                        carom_add(centre, body->half_span), 2 * body->radius, paint);
        break;
    case CAROM_SHAPE_ARMS:
        draw_arms(canvas, world, body, paint);
        break;
    }
}

static void draw_chevron(carom_canvas *canvas, carom_vec2 at, carom_vec2 way, carom_color color,
                         double unit) {
    const carom_vec2 reach = carom_scale(carom_unit(way), 8 * unit);
    const carom_vec2 points[] = {carom_add(at, carom_left(reach)), carom_add(at, reach),
                                 carom_sub(at, carom_left(reach))};
    if (carom_length(way) > 0) {
        carom_draw_polyline(canvas, points, 3, 2 * unit, carom_fill(color));
    }
}

void carom_draw_area(carom_canvas *canvas, const carom_area *area, carom_paint fill,
                     carom_paint rim) {
    if (area->corner_count == 0) {
        carom_draw_disc(canvas, area->centre, area->radius, fill);
        carom_draw_disc(canvas, area->centre, area->radius + rim.stroke / 2, rim);
    } else if (area->corner_count <= CAROM_MAX_CORNERS) {
        carom_vec2 ends[2 * CAROM_MAX_CORNERS] = {{0, 0}};
        for (int i = 0; i < 2 * area->corner_count; i++) {
            ends[i] = area->corners[(i + 1) / 2 % area->corner_count];
        }
        carom_draw_region(canvas, ends, area->corner_count, fill);
        for (int i = 0; i < 2 * area->corner_count; i += 2) {
            carom_draw_line(canvas, ends[i], ends[i + 1], rim.stroke, carom_fill(rim.top));
        }
    }
}

void carom_draw_zone(carom_canvas *canvas, const carom_zone_def *zone, carom_color color,
                     double unit) {
    const carom_area *area = &zone->area;
    const carom_color line = carom_fade(color, zone->enabled ? 0.7 : 0.25);
    carom_draw_area(canvas, area, carom_fill(carom_fade(color, zone->enabled ? 0.14 : 0)),
                    carom_stroke(line, 1.5 * unit));
    draw_chevron(canvas, area->centre, zone->acceleration, line, unit);
    for (int side = -1; side <= 1; side += 2) {
        const carom_vec2 way = carom_unit(zone->velocity);
        draw_chevron(canvas, carom_mul_add(area->centre, 6 * side * unit, way), way, line, unit);
    }
    carom_vec2 out = {1, 0};
    for (int i = 0; i < 4; i++, out = carom_left(out)) {
        draw_chevron(canvas, carom_mul_add(area->centre, 24 * unit, out),
                     carom_scale(out, -zone->dish), line, unit);
    }
}

static carom_paint lit_from_above(carom_color color) {
    return carom_gradient(carom_shade(color, 0.2), carom_shade(color, -0.22));
}

static void draw_sensors(carom_canvas *canvas, const carom_world *world, double unit) {
    carom_sensor_def sensor;
    for (int32_t at = 0; carom_world_next_sensor(world, &at, &sensor);) {
        const carom_color color = carom_tag_color(sensor.tag);
        const bool round = sensor.outline.kind == CAROM_OUTLINE_CIRCLE;
        carom_draw_outline(canvas, &sensor.outline, 12 * unit,
                           round && sensor.captures
                               ? carom_fill(carom_rgba(0x000000, 0.7))
                               : carom_soft(carom_fade(color, 0.25), 14 * unit));
        carom_draw_outline(canvas, &sensor.outline, 2 * unit,
                           carom_stroke(carom_fade(color, 0.8), 2 * unit));
    }
}

// They point the way that balls may pass.
static void draw_gate_chevrons(carom_canvas *canvas, const carom_outline *gate, carom_color color,
                               double unit) {
    const carom_vec2 along = carom_sub(gate->to, gate->from);
    const carom_vec2 way = carom_unit(carom_left(along));
    const carom_vec2 start = carom_mul_add(gate->from, gate->radius + 6 * unit, way);
    const int count = (int)carom_clamp(carom_length(along) / (80 * unit), 1, 32);
    for (int i = 0; i < count; i++) {
        draw_chevron(canvas, carom_mul_add(start, (i + 0.5) / count, along), way, color, unit);
    }
}

static void draw_walls(carom_canvas *canvas, const carom_world *world, double unit) {
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
        const carom_color color = wall.tag ? carom_tag_color(wall.tag) : carom_rgb(WALL_COLOR);
        const bool solid = wall.outline.kind != CAROM_OUTLINE_ARC && wall.outline.radius > 0;
        carom_draw_outline(canvas, &wall.outline, WALL_WIDTH * unit,
                           solid ? lit_from_above(color) : carom_fill(color));
        if (wall.one_way) {
            draw_gate_chevrons(canvas, &wall.outline, color, unit);
        }
    }
}

static void draw_solid_body(carom_canvas *canvas, const carom_world *world,
                            const carom_body_info *body, double unit) {
    const carom_color color = carom_tag_color(body->tag);
    if (!body->driven) {
        carom_draw_sphere(canvas, body->motion.position, body->radius, color);
        return;
    }
    carom_draw_body(canvas, world, body, lit_from_above(color));
    carom_draw_body(canvas, world, body, carom_stroke(carom_rgba(0xffffff, 0.3), 1.5 * unit));
    if (body->shape == CAROM_SHAPE_DISC) { // a knob to hold it by
        carom_draw_disc(canvas, body->motion.position, 0.72 * body->radius,
                        carom_gradient(carom_shade(color, -0.4), carom_shade(color, -0.05)));
        carom_draw_sphere(canvas, body->motion.position, 0.45 * body->radius, color);
    }
}

static bool is_drawn(const carom_body_info *body, bool with_balls) {
    return body->phase != CAROM_PHASE_CAPTURED && (with_balls || body->driven);
}

static void draw_world(carom_canvas *canvas, const carom_world *world, const carom_camera *camera,
                       bool with_balls) {
    const double unit = 1 / camera->scale;
    carom_canvas_camera(canvas, camera);
    carom_zone_def zone;
    for (int32_t at = 0; carom_world_next_zone(world, &at, &zone);) {
        carom_draw_zone(canvas, &zone, carom_tag_color(zone.tag), unit);
    }
    draw_sensors(canvas, world, unit);
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        const double blur = carom_min(SHADOW_BLUR * unit, body.radius);
        body.motion.position = carom_mul_add(body.motion.position, blur, carom_v2(0.25, -0.4));
        if (is_drawn(&body, with_balls)) {
            carom_draw_body(canvas, world, &body, carom_soft(carom_rgba(0x000000, 0.4), blur));
        }
    }
    draw_walls(canvas, world, unit);
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        if (is_drawn(&body, with_balls)) {
            draw_solid_body(canvas, world, &body, unit);
        }
    }
    carom_canvas_camera(canvas, NULL);
}

void carom_draw_world(carom_canvas *canvas, const carom_world *world, const carom_camera *camera) {
    draw_world(canvas, world, camera, true);
}

void carom_draw_world_without_balls(carom_canvas *canvas, const carom_world *world,
                                    const carom_camera *camera) {
    draw_world(canvas, world, camera, false);
}
