// The hole as it is seen. Places and sizes are m, on the camera's axes.
#include "golf/ui/window.h"

extern const carom_blob embedded_golf_sprites_png, embedded_golf_picture_jpg;
// The frames of the sheet. The first three are bushes.
enum { PIPE = 3, MOUND, BOWL, CUP, TEE, FLAG, PUTTER, SAIL, CHEVRON, TUFT, POST, BUMPER, ROOF };

static carom_color white(double opacity) {
    return carom_rgba(0xffffff, opacity);
}

static carom_paint shade(double opacity, double blur) {
    return carom_soft(carom_rgba(0x03140a, opacity), blur);
}

// Draws a frame with its +x along `way`, whose length is its width.
static void stamp(carom_canvas *canvas, int frame, carom_vec2 at, carom_vec2 way, double height,
                  carom_color tint) {
    carom_draw_sprite(canvas, &(carom_sprite){&embedded_golf_sprites_png, at, carom_length(way),
                                              height, atan2(way.y, way.x), .tint = tint,
                                              .columns = 4, .rows = 4, .frame = frame});
}

static void stamp_upright(carom_canvas *canvas, int frame, carom_vec2 at, double width) {
    stamp(canvas, frame, at, carom_v2(width, 0), 0, white(1));
}

// In rows along a direction, moved on by a distance, and fading out at the area's edge.
static void draw_chevrons(carom_canvas *canvas, const golf_window *game, const carom_area *area,
                          carom_vec2 direction, double moved, carom_color color) {
    enum { REACH = 12, ROW = 2 * REACH + 1 };
    const carom_vec2 step = carom_scale(carom_unit(direction), 0.28);
    const carom_vec2 first = carom_mul_add(area->centre, fmod(moved / 0.28, 1) - REACH, step);
    for (int i = 0; i < ROW; i++) {
        for (int j = -REACH; j <= REACH; j++) {
            const carom_vec2 at = carom_mul_add(carom_mul_add(first, i, step), j, carom_left(step));
            const double depth = carom_min(-carom_area_distance(area, at) / 0.04 - 1.5, 1);
            if (depth > 0) {
                const carom_vec2 way = carom_scale(golf_to_view(game, step), 0.6);
                stamp(canvas, CHEVRON, golf_to_view(game, at), way, 0, carom_fade(color, depth));
            }
        }
    }
}

// A surface: its colours, and the short marks that make it grains, ripples or scratches.
typedef struct surface {
    uint32_t top, bottom, rim, mark;
    int marks; // in the whole view
    carom_vec2 half_mark;
} surface;

static const surface WATER = {0x1f7fc4, 0x3fb0e6, 0xbfe6e0, 0xffffff, 450, {0.06, 0}};
static const surface BELT = {0x4a545e, 0x2f373f, 0xb4bec6, 0, 0, {0, 0}};
static const surface SAND = {0xdcc283, 0xf1dfa8, 0x348640, 0x9c7b3c, 4000, {0.002, 0}};
static const surface ICE = {0xdff5fd, 0xa9d8ee, 0xf4fcff, 0xffffff, 500, {0.08, 0.06}};

static void draw_surface(carom_canvas *canvas, const golf_window *game, const carom_area *area,
                         const surface *look) {
    const carom_paint fill = carom_gradient(carom_rgb(look->top), carom_rgb(look->bottom));
    carom_draw_area(canvas, area, fill, carom_stroke(carom_rgb(look->rim), 0.03));
    const carom_box view = game->hole.view;
    carom_random random = {1};
    for (int i = 0; i < look->marks; i++) {
        const double x = carom_random_range(&random, view.min.x, view.max.x);
        const double y = carom_random_range(&random, view.min.y, view.max.y);
        const carom_vec2 at = golf_to_view(game, carom_v2(x, y));
        const carom_vec2 half = carom_scale(look->half_mark, carom_random_range(&random, 0.3, 1));
        if (carom_area_distance(area, at) < -0.04 - carom_length(half)) {
            carom_draw_line(canvas, carom_sub(at, half), carom_add(at, half), 0.013,
                            carom_fill(carom_rgba(look->mark, 0.35)));
        }
    }
}

// A zone looks like what it does. The light comes from the top left.
static void draw_zone(carom_canvas *canvas, const golf_window *game, const carom_zone_def *zone) {
    carom_area area = zone->area;
    area.centre = golf_to_view(game, area.centre);
    for (int i = 0; i < area.corner_count; i++) {
        area.corners[i] = golf_to_view(game, area.corners[i]);
    }
    if (zone->tag == GOLF_TAG_WATER || carom_length(zone->velocity) > 0) {
        draw_surface(canvas, game, &area, zone->tag == GOLF_TAG_WATER ? &WATER : &BELT);
    } else if (zone->drag != CAROM_UNCHANGED && zone->drag != GOLF_GREEN_DRAG) {
        draw_surface(canvas, game, &area, zone->drag > GOLF_GREEN_DRAG ? &SAND : &ICE);
    }
    if (carom_length(zone->acceleration) > 0) {
        const carom_vec2 down = golf_to_view(game, zone->acceleration);
        const carom_paint tint =
            down.x > down.y ? shade(0.22, 0) : carom_fill(carom_rgba(0xe2ffa0, 0.28));
        carom_draw_area(canvas, &area, tint, carom_stroke(white(0.15), 0.012));
        draw_chevrons(canvas, game, &zone->area, zone->acceleration, 0, white(0.4));
    }
    if (zone->dish != 0) {
        const double radius = fabs(carom_area_distance(&area, area.centre));
        stamp_upright(canvas, zone->dish < 0 ? MOUND : BOWL, area.centre, 2.2 * radius);
    }
}

// Covers all but the green, and so trims whatever has been drawn across its border.
static void draw_garden(carom_canvas *canvas, const golf_window *game, carom_box seen) {
    const golf_hole *hole = &game->hole;
    carom_vec2 ends[2 * GOLF_MAX_EDGES + 4];
    const carom_vec2 frame[] = {{-60, -60}, {-60, 60}, {60, -60}, {60, 60}};
    for (int i = 0; i < 2 * hole->edge_count + 4; i++) {
        ends[i] = i < 4 ? carom_add(seen.min, frame[i]) : golf_to_view(game, hole->border[i - 4]);
    }
    carom_draw_region(canvas, ends, hole->edge_count + 2, carom_fill(carom_rgb(0x1e5433)));
    for (int y = (int)(2 * seen.max.y) + 2; y > 2 * seen.min.y - 2; y--) {
        for (int x = (int)(2 * seen.min.x) - 2; x < 2 * seen.max.x + 2; x++) {
            carom_random random = {(uint64_t)(x + y * INT64_C(7919) + hole->edge_count)};
            const double size = carom_random_range(&random, -0.5, 1);
            const carom_vec2 at =
                carom_mul_add(carom_v2(x / 2.0, y / 2.0), 0.17, carom_heading(1000 * size));
            const double room = golf_border_distance(hole, golf_to_hole(game, at));
            if (size > 0.35 && room > 0.4 * size + 0.1) {
                stamp_upright(canvas, carom_random_below(&random, PIPE), at, size);
            } else if (room > 0.2) {
                stamp_upright(canvas, TUFT, at, 0.16);
            }
        }
    }
}

// Each pass goes over all the walls, so that they join.
enum { SHADOWS, SIDES, TOPS, HIGHLIGHTS, PASSES };

static void draw_walls(carom_canvas *canvas, const golf_window *game, int pass) {
    const carom_vec2 shifts[] = {{0.025, -0.045}, {0, -0.018}, {0, 0.008}, {0, 0.012}};
    const double widths[] = {2, 2, 1.8, 0.7};
    const double shades[] = {0, -0.5, -0.06, 0.2};
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(game->world, &at, &wall);) {
        const carom_outline *line = &wall.outline;
        const bool is_arc = line->kind == CAROM_OUTLINE_ARC;
        const bool kicks = wall.material.kick > 0;
        const carom_color color = carom_shade(carom_rgb(kicks ? 0xe5483c : 0xe6c08a), shades[pass]);
        const double radius = GOLF_RAIL_RADIUS + (is_arc ? 0 : line->radius);
        carom_vec2 points[GOLF_TRACE_POINTS];
        const int count = golf_trace(line, points);
        for (int i = 0; i < count; i++) {
            points[i] = carom_add(golf_to_view(game, points[i]), shifts[pass]);
        }
        if (line->kind != CAROM_OUTLINE_CIRCLE) {
            carom_draw_polyline(canvas, points, count, radius * widths[pass],
                                pass == SHADOWS ? shade(0.3, 0.08) : carom_fill(color));
        } else if (pass == HIGHLIGHTS) {
            stamp_upright(canvas, kicks ? BUMPER : POST, golf_to_view(game, line->centre),
                          2.67 * radius);
        }
    }
}

void golf_draw_course(carom_app *app, void *state, carom_canvas *canvas) {
    const golf_window *game = state;
    const golf_hole *hole = &game->hole;
    const carom_camera camera = carom_app_camera(app);
    const carom_rect screen = carom_canvas_bounds(canvas);
    const carom_box seen = {carom_camera_to_world(&camera, carom_rect_point(screen, 0, 1)),
                            carom_camera_to_world(&camera, carom_rect_point(screen, 1, 0))};
    carom_draw_vignette(canvas, screen, carom_rect_inset(screen, -200), carom_rgb(0x5cc45e),
                        carom_rgb(0x3d9f4b));
    carom_canvas_camera(canvas, &camera);
    for (int i = (int)floor(seen.min.x / 0.7); i < seen.max.x / 0.7; i++) { // mown stripes
        carom_draw_rect(canvas, carom_rect_at(0.7 * i, seen.min.y, 0.35, 99), 0, shade(0.045, 0));
    }
    carom_zone_def zone; // the cup's are the last
    for (int32_t i = 0;
         carom_world_next_zone(game->world, &i, &zone) && zone.tag != GOLF_TAG_CUP;) {
        draw_zone(canvas, game, &zone);
    }
    draw_garden(canvas, game, seen);
    stamp_upright(canvas, TEE, golf_to_view(game, hole->tee), 0.42);
    stamp_upright(canvas, CUP, golf_to_view(game, hole->cup), 2.84 * GOLF_CUP_RADIUS);
    for (int i = 0; i < hole->pipe_count; i++) {
        const carom_vec2 to = golf_to_view(game, hole->pipes[i].to);
        const carom_vec2 way = carom_scale(golf_to_view(game, hole->pipes[i].heading), 0.19);
        const carom_color color = carom_tag_color(i + 5);
        stamp(canvas, PIPE, golf_to_view(game, hole->pipes[i].from), carom_v2(0.42, 0), 0, color);
        stamp(canvas, PIPE, to, carom_v2(0.24, 0), 0, color);
        stamp(canvas, CHEVRON, carom_mul_add(to, 0.75, way), way, 0, color);
    }
    for (int pass = 0; pass < PASSES; pass++) {
        draw_walls(canvas, game, pass);
    }
}

static void draw_mill(carom_canvas *canvas, const golf_window *game,
                      const carom_turning_def *mill) {
    const carom_vec2 pivot = golf_to_view(game, mill->pivot);
    const carom_vec2 drop = {0.035, -0.05};
    const double half = mill->tip_radius + GOLF_RAIL_RADIUS;
    for (int i = 0; i < mill->arms && mill->length > 0; i++) {
        const carom_vec2 tip = golf_to_view(game, carom_turning_tip(mill, i));
        const carom_vec2 arm = carom_scale(carom_sub(tip, pivot), 1 + half / mill->length);
        carom_draw_line(canvas, carom_add(pivot, drop), carom_add(tip, drop), 2 * half,
                        shade(0.3, 0.05));
        stamp(canvas, SAIL, carom_mul_add(pivot, 0.5, arm), carom_scale(arm, 1.08), 2.7 * half,
              white(1));
    }
    stamp_upright(canvas, ROOF, pivot, 2.67 * carom_max(mill->radius + GOLF_RAIL_RADIUS, 2 * half));
}

// The putter behind the ball, and dots that reach further the harder the stroke.
static void draw_aim(carom_canvas *canvas, carom_vec2 ball, carom_vec2 way, double power) {
    for (int i = 1; i <= 16; i++) {
        const carom_vec2 at = carom_mul_add(ball, 0.08 + i * (0.035 + 0.085 * power), way);
        carom_draw_disc(canvas, at, 0.016, carom_fill(white(1 - i / 19.0)));
    }
    stamp(canvas, PUTTER, carom_mul_add(ball, -0.1 - 0.3 * power, way), way, 0, white(1));
}

void golf_draw_play(carom_app *app, const golf_window *game, carom_canvas *canvas) {
    const carom_camera camera = carom_app_camera(app);
    const golf_play *play = &game->play;
    carom_canvas_camera(canvas, &camera);
    carom_zone_def zone;
    for (int32_t at = 0; carom_world_next_zone(game->world, &at, &zone);) {
        const double moved = game->clock * carom_length(zone.velocity);
        if (carom_length(zone.velocity) > 0) {
            draw_chevrons(canvas, game, &zone.area, zone.velocity, moved, carom_rgb(0xf4bd4f));
            carom_app_redraw(app);
        }
    }
    for (int i = 0; i < play->player_count; i++) { // the others' markers
        const carom_vec2 lie = golf_to_view(game, play->players[i].lie);
        if (!play->players[i].finished && i != game->player) {
            carom_draw_disc(canvas, lie, 0.045, carom_fill(white(1)));
            carom_draw_disc(canvas, lie, 0.032, carom_fill(golf_color(game, i)));
        }
    }
    carom_body_info body;
    carom_turning_def mill;
    for (int32_t at = 0; carom_world_next_body(game->world, &at, &body);) {
        if (carom_turning_describe(game->world, body.id, &mill) == CAROM_OK) {
            draw_mill(canvas, game, &mill);
        }
    }
    const carom_vec2 cup = golf_to_view(game, game->hole.cup);
    const carom_vec2 ball = golf_to_view(game, golf_ball_place(play, game->player));
    if (golf_is_aiming(game) && (game->by_keys || game->pull.power > 0)) {
        draw_aim(canvas, ball, golf_to_view(game, game->stroke.direction), game->stroke.power);
    } else if (golf_is_aiming(game)) {
        carom_draw_disc(canvas, ball, 0.13, carom_stroke(white(0.75), 0.016));
    }
    if (game->pause <= 0 || play->outcome != GOLF_LOST) {
        const double sunk = carom_clamp(2 - 2 * carom_distance(ball, cup) / GOLF_CUP_RADIUS, 0, 1);
        const carom_color color = carom_shade(golf_color(game, game->player), -0.3 * sunk);
        carom_draw_disc(canvas, carom_add(ball, carom_v2(0.014, -0.02)), 0.05, shade(0.5, 0.04));
        carom_draw_sphere(canvas, ball, GOLF_BALL_RADIUS * (1 - 0.2 * sunk), color);
    }
    const double opacity = carom_clamp(carom_distance(ball, cup) - 0.3, 0.25, 1);
    stamp(canvas, FLAG, cup, carom_v2(1.1, 0), 0, white(opacity));
    carom_draw_particles(canvas, carom_app_particles(app), &camera);
    carom_draw_pull(canvas, &game->pull, carom_camera_to_screen(&camera, ball),
                    GOLF_BALL_RADIUS * camera.scale);
}

void golf_draw_picture(carom_canvas *canvas, carom_rect area) {
    carom_draw_sprite(canvas, &(carom_sprite){&embedded_golf_picture_jpg, carom_rect_centre(area),
                                              .width = area.width});
}
