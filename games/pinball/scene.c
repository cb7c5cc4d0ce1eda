#include "scene.h"

#include <stdio.h>

extern const carom_blob embedded_backglass_jpg, embedded_lamps_png, embedded_playfield_jpg;

// The frames of art/lamps.svg.
enum { SUN, FUEL = 3, TIMES_2 = 7, MARS = 11, ORBIT = 16, MULTIBALL, SHOOT_AGAIN, CAP, BALL };
enum { AMBER = 0xffb640 };
// Walls and arms are drawn in passes, so that they join.
enum { SHADOWS, BODIES, HIGHLIGHTS, PASSES };
static const carom_vec2 shadow_offset = MM(2, -4);

pinball_layout pinball_layout_of(const carom_app *app) {
    const carom_rect safe = carom_rect_inset(carom_app_safe_area(app), 4);
    const double button = carom_app_target_size(app);
    const bool is_wide = safe.width > 1.2 * safe.height;
    const double top = is_wide ? 0 : carom_max(button + 8, 0.075 * safe.height);
    pinball_layout at = {.pause = {safe.x + safe.width - button - 2, safe.y + 2, button, button}};
    at.camera = carom_camera_fit(
        pinball_view, carom_rect_at(safe.x, safe.y + top, safe.width, safe.height - top));
    const carom_vec2 low = carom_camera_to_screen(&at.camera, pinball_view.min);
    const carom_vec2 high = carom_camera_to_screen(&at.camera, pinball_view.max);
    at.table = carom_rect_at(low.x, high.y, high.x - low.x, low.y - high.y);
    at.display = carom_rect_at(safe.x, safe.y, safe.width - button - 8, top - 4);
    if (is_wide) {
        const double gap = 0.03 * safe.height;
        const double width = carom_min(low.x - safe.x - 2 * gap, 380);
        const double y = safe.y + safe.height / 2 - 0.55 * width;
        at.backglass = carom_rect_at(low.x - gap - width, y, width, 0.75 * width);
        at.display = carom_rect_at(at.backglass.x, y + 0.77 * width, width, 0.3 * width);
        at.goals = carom_rect_at(high.x + gap, carom_max(y, safe.y + button + 8), width, 0);
    }
    return at;
}

// ---- The table ----------------------------------------------------------------------------------

static void draw_wall(carom_canvas *canvas, carom_outline wall, carom_vec2 offset, double width,
                      carom_paint paint) {
    width += wall.kind == CAROM_OUTLINE_ARC ? 0 : 2 * wall.radius;
    const carom_vec2 centre = carom_add(wall.centre, offset);
    if (wall.kind == CAROM_OUTLINE_ARC) {
        carom_draw_arc(canvas, centre, wall.radius, wall.start, wall.sweep, width, paint);
    } else if (wall.kind == CAROM_OUTLINE_CIRCLE) {
        carom_draw_disc(canvas, centre, width / 2, paint);
    } else {
        carom_draw_line(canvas, carom_add(wall.from, offset), carom_add(wall.to, offset), width,
                        paint);
    }
}

void pinball_draw_table(carom_canvas *canvas, const carom_world *world,
                        const carom_camera *camera) {
    const carom_vec2 middle = carom_scale(carom_add(pinball_view.min, pinball_view.max), 0.5);
    carom_canvas_camera(canvas, camera);
    carom_draw_sprite(canvas, &(carom_sprite){&embedded_playfield_jpg, middle,
                                              .width = pinball_view.max.x - pinball_view.min.x});
    carom_wall_def wall;
    for (int pass = 0; pass < PASSES; pass++) {
        for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
            const bool is_rubber = wall.tag == PART_RUBBER;
            const double width = wall.tag == PART_RAIL ? 0.005 : is_rubber ? 0 : 0.003;
            if (wall.tag >= PART_TARGET || (pass != SHADOWS && wall.tag > PART_GATE)) {
                continue;
            }
            if (pass == SHADOWS) {
                draw_wall(canvas, wall.outline, shadow_offset, width + 0.002,
                          carom_soft(carom_rgba(0, 0.55), 0.007));
            } else if (pass == BODIES) {
                draw_wall(canvas, wall.outline, carom_v2(0, 0), width,
                          carom_fill(carom_rgb(is_rubber ? 0xbdb8ac : 0x76808f)));
            } else {
                draw_wall(canvas, wall.outline, carom_v2(-0.0006, 0.0006),
                          width - (is_rubber ? 0.004 : 0.6 * width),
                          carom_fill(carom_rgb(is_rubber ? 0xfffdf5 : 0xeef3fa)));
            }
        }
    }
    carom_canvas_camera(canvas, NULL);
}

static void draw_frame(carom_canvas *canvas, int frame, carom_vec2 centre, double width,
                       double angle, double light) {
    const carom_color tint = carom_mix(carom_rgb(0x707088), carom_rgb(0xffffff), light);
    carom_draw_sprite(canvas,
                      &(carom_sprite){&embedded_lamps_png, centre, width, .angle = angle,
                                      .tint = tint, .columns = 7, .rows = 3, .frame = frame});
}

static void draw_glow(carom_canvas *canvas, carom_vec2 centre, double radius, double light) {
    if (light > 0) {
        carom_draw_disc(canvas, centre, radius,
                        carom_soft(carom_rgba(0xfff0c8, 0.5 * light), radius));
    }
}

// In a show, waves of light run up the table. A tilt puts everything out.
static void draw_lamp(carom_canvas *canvas, const pinball_scene *scene, int frame, carom_vec2 at,
                      double size, double degrees, bool lit) {
    const int64_t tick = scene->game.tick;
    lit = tick < scene->show_end ? sin(0.2 * (double)tick - 14 * at.y) > 0
                                 : lit && !scene->game.tilted;
    draw_glow(canvas, at, 0.00052 * size, lit);
    draw_frame(canvas, frame, at, size / 1000, degrees * CAROM_DEGREE, lit);
}

static void draw_lamps(carom_canvas *canvas, const pinball_scene *scene) {
    const pinball_game *game = &scene->game;
    const bool blink = game->tick / 24 % 2 == 0;
    for (int i = 0; i < PINBALL_LANES; i++) {
        draw_lamp(canvas, scene, SUN + i, (carom_vec2)MM(188 + 42 * i, 796), 34, 0,
                  i == game->skill_lane ? blink : game->lanes >> i & 1);
    }
    for (int i = 0; i < PINBALL_TARGETS; i++) {
        draw_lamp(canvas, scene, FUEL + i, (carom_vec2)MM(89 + 23.5 * i, 504 + 14.2 * i), 31, 31,
                  game->targets >> i & 1);
    }
    for (int i = 0; i < PINBALL_MAX_MULTIPLIER - 1; i++) {
        draw_lamp(canvas, scene, TIMES_2 + i, (carom_vec2)MM(179 + 34 * i, 243), 37, 0,
                  game->multiplier > i + 1);
    }
    const int visited = game->planets % PINBALL_PLANETS;
    for (int i = 0; i < PINBALL_PLANETS; i++) {
        const carom_vec2 way = carom_heading((130 - 20 * i) * CAROM_DEGREE);
        draw_lamp(canvas, scene, MARS + i, carom_mul_add((carom_vec2)MM(230, 250), 0.15, way), 54,
                  0, i < visited || (i == visited && blink));
    }
    draw_lamp(canvas, scene, ORBIT, (carom_vec2)MM(76, 432), 60, 28, !game->multiball || blink);
    draw_lamp(canvas, scene, ORBIT, (carom_vec2)MM(384, 432), 60, -28, !game->multiball || blink);
    draw_lamp(canvas, scene, MULTIBALL, (carom_vec2)MM(334, 490), 62, -24,
              (game->multiball || game->banks_needed == 0) && !blink);
    draw_lamp(canvas, scene, SHOOT_AGAIN, (carom_vec2)MM(230, 168), 54, 0,
              game->tick < game->save_end ? blink : game->extra_balls > 0);
}

// A plastic bat in a rubber ring.
static void draw_turning(carom_canvas *canvas, const carom_world *world, carom_body_id id) {
    carom_turning_def now = {0};
    carom_turning_describe(world, id, &now);
    const carom_paint paints[] = {carom_fill(carom_rgba(0, 0.4)),
                                  carom_fill(carom_rgb(now.arms > 1 ? 0x10246a : 0xe0284a)),
                                  carom_gradient(carom_rgb(0xffffff), carom_rgb(0xd8d2c0))};
    for (int pass = 0; pass < PASSES; pass++) {
        const carom_vec2 offset = pass == SHADOWS ? shadow_offset : carom_v2(0, 0);
        const double inset = pass == HIGHLIGHTS ? 0.45 * now.tip_radius : 0;
        for (int arm = 0; arm < now.arms; arm++) {
            carom_draw_taper(canvas, carom_add(now.pivot, offset), now.radius - inset,
                             carom_add(carom_turning_tip(&now, arm), offset),
                             now.tip_radius - inset, paints[pass]);
        }
    }
    carom_draw_sphere(canvas, now.pivot, 0.0035, carom_rgb(0x9aa4b4));
}

static void draw_parts(carom_canvas *canvas, const pinball_scene *scene) {
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(scene->game.table.world, &at, &wall);) {
        const double flash = carom_max(
            (double)(scene->flash_end[wall.tag] - scene->game.tick) / PINBALL_FLASH_TICKS, 0);
        const carom_outline shape = wall.outline;
        if (wall.tag >= PART_TARGET) {
            draw_wall(canvas, shape, carom_v2(0, 0), 0.002,
                      carom_gradient(carom_rgb(0xb9ffd9), carom_rgb(0x12b46c)));
        } else if (wall.tag >= PART_BUMPER) {
            draw_glow(canvas, shape.centre, 0.042, 2 * flash);
            draw_frame(canvas, CAP, shape.centre, 0.058 - 0.005 * flash, 0,
                       scene->game.tilted ? 0 : 0.8 + 0.2 * flash);
        } else if (wall.tag >= PART_SLING && flash > 0) {
            draw_wall(canvas, shape, carom_v2(0, 0), 0.012 * flash,
                      carom_soft(carom_rgba(0xfff0c8, flash), 0.012));
        }
    }
}

static void draw_plunger(carom_canvas *canvas, double pull) {
    const double top = 0.066 - 0.045 * pull;
    const carom_paint steel = carom_gradient(carom_rgb(0xf4f7fb), carom_rgb(0x76808f));
    carom_draw_rect(canvas, carom_rect_at(0.475, -0.012, 0.006, top + 0.012), 0, steel);
    for (int coil = 0; coil < 7; coil++) {
        const double y = -0.012 + (top + 0.002) * coil / 7;
        carom_draw_line(canvas, carom_v2(0.469, y), carom_v2(0.487, y + 0.004), 0.0024, steel);
    }
    carom_draw_rect(canvas, carom_rect_at(0.467, top - 0.009, 0.022, 0.01), 0.003,
                    carom_fill(carom_rgb(0xe0284a)));
}

void pinball_draw_play(carom_canvas *canvas, const pinball_scene *scene,
                       const carom_camera *camera) {
    const carom_world *world = scene->game.table.world;
    carom_canvas_camera(canvas, camera);
    draw_lamps(canvas, scene);
    draw_parts(canvas, scene);
    draw_plunger(canvas, scene->plunger);
    // A ball that drains goes under the apron.
    const carom_rect open = {0, 0, 1e4, carom_camera_to_screen(camera, carom_v2(0, 0.04)).y};
    carom_canvas_clip(canvas, &open);
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        const carom_vec2 centre = body.motion.position;
        if (body.driven) {
            draw_turning(canvas, world, body.id);
            continue;
        }
        carom_draw_line(canvas, centre, carom_mul_add(centre, -0.012, body.motion.velocity),
                        1.6 * body.radius, carom_soft(carom_rgba(0xdfe9ff, 0.25), 0.008));
        carom_draw_disc(canvas, carom_add(centre, carom_v2(0.003, -0.005)), body.radius,
                        carom_soft(carom_rgba(0, 0.55), 0.007));
        draw_frame(canvas, BALL, centre, 2.2 * body.radius, 0, body.phase != CAROM_PHASE_CAPTURED);
    }
    carom_canvas_clip(canvas, NULL);
    carom_canvas_camera(canvas, NULL);
}

void pinball_draw_picture(carom_canvas *canvas, carom_rect area) {
    carom_draw_sprite(canvas, &(carom_sprite){&embedded_backglass_jpg, carom_rect_centre(area),
                                              .width = area.width});
}

// ---- The display --------------------------------------------------------------------------------

const char *pinball_format_score(char text[PINBALL_TEXT_SIZE], int64_t number) {
    char *at = text + PINBALL_TEXT_SIZE - 1;
    *at = '\0';
    for (int digits = 0; digits == 0 || number > 0; digits++, number /= 10) {
        if (digits > 0 && digits % 3 == 0) {
            *--at = ',';
        }
        *--at = (char)('0' + number % 10);
    }
    return at;
}

void pinball_draw_goals(carom_canvas *canvas, const pinball_game *game, carom_rect at,
                        const char *controls) {
    const char *const goals[][2] = {
        {"Multiball", game->multiball           ? "Orbits and the black hole pay jackpots."
                      : game->banks_needed == 0 ? "It is lit: shoot the black hole."
                      : game->banks_needed == 1 ? "Knock down F·U·E·L to light it."
                                                : "It takes more than one bank of F·U·E·L."},
        {"Grand tour", "Each orbit visits a planet. Visit all five."},
        {"Bonus", "Light S·U·N. The flippers move its lamps."},
        {"Controls", controls}};
    const double size = carom_max(at.width / 20, 13);
    for (int i = 0; i < 4 && at.width > 0; i++) {
        carom_text_style style = {1.1 * size, carom_rgb(AMBER), .bold = true,
                                  .max_width = at.width};
        at.y += carom_draw_paragraph(canvas, carom_v2(at.x, at.y), style, goals[i][0]);
        style = (carom_text_style){size, carom_rgb(CAROM_UI_MUTED), .max_width = at.width};
        at.y += carom_draw_paragraph(canvas, carom_v2(at.x, at.y), style, goals[i][1]) + size;
    }
}

void pinball_draw_display(carom_canvas *canvas, const pinball_scene *scene, carom_rect box,
                          const char *hint) {
    const pinball_game *game = &scene->game;
    carom_draw_rect(canvas, box, 8, carom_gradient(carom_rgb(0x1d0e04), carom_rgb(0x080402)));
    carom_draw_rect(canvas, box, 8, carom_stroke(carom_rgb(0x76808f), 2));
    char line[PINBALL_TEXT_SIZE];
    char number[PINBALL_TEXT_SIZE];
    carom_text_style style = {0.48 * box.height, carom_rgb(AMBER), CAROM_ALIGN_CENTRE, true,
                              box.width - 16};
    carom_draw_text(canvas, carom_rect_point(box, 0.5, 0.35), style,
                    pinball_format_score(number, game->score));
    const bool announces = game->tick < game->message_end || game->tilted;
    if (announces) {
        const bool pays = game->message_points > 0;
        snprintf(line, sizeof line, "%s%s%s", game->message, pays ? "  " : "",
                 pays ? pinball_format_score(number, game->message_points) : "");
    } else {
        snprintf(
            line, sizeof line, "BALL %d  ·  BEST %s", game->ball - pinball_is_over(game),
            pinball_format_score(number, (int64_t)carom_max(scene->best, (double)game->score)));
    }
    style.size = carom_max(0.17 * box.height, 13);
    style.color = announces || hint ? carom_rgb(0xfff3d6) : carom_rgba(AMBER, 0.75);
    carom_draw_text(canvas, carom_rect_point(box, 0.5, 0.77), style,
                    hint && !announces ? hint : line);
}
