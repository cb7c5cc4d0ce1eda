#include "debug.h"

#include "ui/displays.h"
#include "ui/style.h"
#include "ui/widgets.h"
#include "world_view.h"

#include <carom/turning.h>

#include <stdio.h>

static const double HORIZON = 3;       // s of the future that is drawn
static const double STEP_HORIZON = 30; // s within which a step looks for an event
static const double TRACE_STEP = 0.04; // s between the points of a path
static const double ARROW_TIME = 0.15; // s of travel that a velocity's arrow shows
static const double JUST_AFTER = 1e-9; // s, so that rounding cannot leave a step short of its event
enum { MAX_TRACED = 128, MAX_STEPS = 2000, LINE_SIZE = 128 };
enum {
    WALL_COLOR = 0x35e0ff,
    SENSOR_COLOR = 0xff5fd2,
    ZONE_COLOR = 0xffa347,
    BODY_COLOR = 0xffffff,
    AIR_COLOR = 0xb49bff,
    ARROW_COLOR = 0x7dff6b
};

static void free_worlds(carom_debug *debug) {
    carom_world_destroy(debug->world);
    carom_world_destroy(debug->scratch);
    debug->world = debug->scratch = NULL;
}

void carom_debug_reset(carom_debug *debug) {
    free_worlds(debug);
    *debug = (carom_debug){0};
}

void carom_debug_set_world(carom_debug *debug, const carom_world *world,
                           const carom_camera *camera) {
    if (!debug->open) {
        return;
    }
    if (!debug->scratch || carom_world_copy(debug->world, world) != CAROM_OK) {
        free_worlds(debug);
        if (carom_world_clone(world, &debug->world) == CAROM_OK) {
            carom_world_clone(world, &debug->scratch);
        }
    }
    debug->has_world = debug->scratch != NULL;
    debug->camera = *camera;
}

static void toggle_freeze(carom_debug *debug) {
    debug->frozen = !debug->frozen;
}

static void step(carom_debug *debug) {
    debug->frozen = debug->stepping = true;
}

void carom_debug_keys(carom_debug *debug, const carom_controls *controls) {
    const control_switch *keys = controls->switches;
    if (keys[CAROM_KEY_F3].pressed) {
        debug->open = !debug->open;
        debug->frozen = debug->stepping = false;
    } else if (debug->open && keys[CAROM_KEY_F4].pressed) {
        toggle_freeze(debug);
    } else if (debug->open && keys[CAROM_KEY_F5].pressed) {
        step(debug);
    }
}

// Its time counts from now.
static bool next_event(carom_debug *debug, carom_event *event) {
    if (!debug->has_world) {
        return false;
    }
    const double now = carom_world_time(debug->world);
    carom_world_copy(debug->scratch, debug->world);
    for (int i = 0; i < MAX_STEPS && carom_world_step(debug->scratch, now + STEP_HORIZON); i++) {
        const carom_events events = carom_world_events(debug->scratch);
        if (events.count > 0) {
            *event = events.items[0];
            event->time -= now;
            return true;
        }
    }
    return false;
}

double carom_debug_elapsed(carom_debug *debug, double elapsed, double tick_length) {
    if (!debug->stepping) {
        return debug->frozen ? 0 : elapsed;
    }
    debug->stepping = false;
    carom_event event;
    double wait = next_event(debug, &event) ? event.time + JUST_AFTER : TRACE_STEP;
    if (tick_length > 0) {
        wait = ceil(wait / tick_length) * tick_length;
    }
    debug->time += wait;
    return wait;
}

static void draw_arrow(carom_canvas *canvas, carom_vec2 from, carom_vec2 reach, double unit,
                       uint32_t color) {
    if (carom_length(reach) < 2 * unit) {
        return;
    }
    const carom_paint paint = carom_fill(carom_rgb(color));
    const carom_vec2 along = carom_scale(carom_unit(reach), unit);
    const carom_vec2 end = carom_add(from, reach);
    carom_draw_line(canvas, from, end, 2 * unit, paint);
    carom_draw_triangle(canvas, carom_mul_add(end, 8, along),
                        carom_mul_add(end, 4, carom_left(along)),
                        carom_mul_add(end, -4, carom_left(along)), paint);
}

// The outline again, as far up the screen as the ball is above the cloth.
static void draw_height(carom_canvas *canvas, const carom_world *world, carom_body_info body,
                        double width) {
    carom_path path;
    carom_flight flight;
    if (carom_body_path(world, body.id, &path) != CAROM_OK ||
        carom_body_flight(world, body.id, &flight) != CAROM_OK) {
        return;
    }
    const carom_vec2 below = body.motion.position;
    body.motion.position.y += carom_flight_after(&flight, carom_world_time(world) - path.start).gap;
    carom_draw_line(canvas, below, body.motion.position, width, carom_fill(carom_rgb(AIR_COLOR)));
    carom_draw_body(canvas, world, &body, carom_stroke(carom_rgb(AIR_COLOR), width));
}

// The arc that a turning body's tip can follow, and the velocity of each tip.
static void draw_turn(carom_canvas *canvas, const carom_turning_def *now, double unit) {
    const double sweep = now->max_angle - now->min_angle;
    const bool is_whole = sweep >= 2 * CAROM_PI;
    carom_draw_arc(canvas, now->pivot, now->length, is_whole ? 0 : now->min_angle,
                   is_whole ? 2 * CAROM_PI : sweep, unit, carom_fill(carom_rgba(BODY_COLOR, 0.4)));
    for (int32_t arm = 0; arm < now->arms; arm++) {
        const carom_vec2 tip = carom_turning_tip(now, arm);
        draw_arrow(canvas, tip,
                   carom_scale(carom_left(carom_sub(tip, now->pivot)), now->speed * ARROW_TIME),
                   unit, ARROW_COLOR);
    }
}

static void draw_present(carom_canvas *canvas, const carom_world *world, double unit) {
    const double width = 1.5 * unit;
    carom_zone_def zone;
    for (int32_t at = 0; carom_world_next_zone(world, &at, &zone);) {
        carom_draw_zone(canvas, &zone, carom_rgb(ZONE_COLOR), unit);
    }
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
        carom_draw_outline(canvas, &wall.outline, width,
                           carom_stroke(carom_rgb(WALL_COLOR), width));
        if (wall.one_way) { // the way that it lets balls through
            const carom_vec2 span = carom_sub(wall.outline.to, wall.outline.from);
            draw_arrow(canvas, carom_mul_add(wall.outline.from, 0.5, span),
                       carom_scale(carom_left(carom_unit(span)), 16 * unit), unit, WALL_COLOR);
        }
    }
    carom_sensor_def sensor;
    for (int32_t at = 0; carom_world_next_sensor(world, &at, &sensor);) {
        carom_draw_outline(canvas, &sensor.outline, width,
                           carom_stroke(carom_rgb(SENSOR_COLOR), width));
    }
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        if (body.phase != CAROM_PHASE_CAPTURED) {
            carom_draw_body(canvas, world, &body, carom_stroke(carom_rgb(BODY_COLOR), width));
            draw_arrow(canvas, body.motion.position, carom_scale(body.motion.velocity, ARROW_TIME),
                       unit, ARROW_COLOR);
        }
        carom_turning_def turning;
        if (body.shape == CAROM_SHAPE_ARMS &&
            carom_turning_describe(world, body.id, &turning) == CAROM_OK) {
            draw_turn(canvas, &turning, unit);
        }
        if (body.phase == CAROM_PHASE_AIRBORNE) {
            draw_height(canvas, world, body, width);
        }
    }
}

typedef struct trace {
    carom_vec2 reached;
    bool started, ended;
} trace;

static void extend_traces(carom_canvas *canvas, const carom_world *future, trace *traces,
                          double unit) {
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(future, &at, &body) && body.id.index < MAX_TRACED;) {
        trace *path = &traces[body.id.index];
        const carom_vec2 position = body.motion.position;
        if (path->started && carom_distance(path->reached, position) < 3 * unit) {
            continue;
        }
        if (path->started && !path->ended && !body.driven) {
            carom_draw_line(canvas, path->reached, position, 1.5 * unit,
                            carom_fill(carom_rgb(CAROM_UI_ACCENT)));
        }
        path->reached = position;
        path->started = true;
    }
}

static bool end_trace(trace *traces, carom_body_id body) {
    const bool first = body.index < MAX_TRACED && !traces[body.index].ended;
    if (first) {
        traces[body.index].ended = true;
    }
    return first;
}

static void mark_contacts(carom_canvas *canvas, const carom_world *future, trace *traces,
                          double unit) {
    const carom_events events = carom_world_events(future);
    for (const carom_event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == CAROM_EVENT_ZONE_ENTER || event->kind == CAROM_EVENT_ZONE_LEAVE) {
            continue; // The path goes on, and how the zone bends it is worth seeing.
        }
        const bool pair = event->kind == CAROM_EVENT_BODY;
        const carom_body_id parties[] = {event->ball, event->other.body};
        for (int i = 0; i < 1 + pair; i++) {
            carom_body_info body;
            if (carom_body_describe(future, parties[i], &body) == CAROM_OK && !body.driven &&
                end_trace(traces, parties[i])) {
                const carom_color color = carom_rgb(CAROM_UI_ACCENT);
                carom_draw_body(canvas, future, &body, carom_stroke(color, 1.5 * unit));
                carom_draw_disc(canvas, event->point, 3.5 * unit, carom_fill(color));
            }
        }
    }
}

// Each ball's path up to its next contact, played in a copy of the world.
static void draw_future(carom_canvas *canvas, carom_debug *debug, double unit) {
    trace traces[MAX_TRACED] = {0};
    carom_world *future = debug->scratch;
    carom_world_copy(future, debug->world);
    const double end = carom_world_time(future) + HORIZON;
    for (int i = 0; i < MAX_STEPS && carom_world_time(future) < end; i++) {
        extend_traces(canvas, future, traces, unit);
        mark_contacts(canvas, future, traces, unit);
        carom_world_step(future, carom_world_time(future) + TRACE_STEP);
    }
}

static void describe_next(carom_debug *debug, char line[LINE_SIZE]) {
    static const char *const verbs[] = {
        [CAROM_EVENT_BODY] = "hits body",         [CAROM_EVENT_WALL] = "hits wall",
        [CAROM_EVENT_SENSOR] = "crosses sensor",  [CAROM_EVENT_SLATE] = "hits the slate",
        [CAROM_EVENT_LEDGE] = "hits ledge",       [CAROM_EVENT_OUT] = "goes out",
        [CAROM_EVENT_ZONE_ENTER] = "enters zone", [CAROM_EVENT_ZONE_LEAVE] = "leaves zone"};
    carom_event event;
    if (next_event(debug, &event)) {
        char other[sizeof " -2147483648"] = "";
        if (event.kind != CAROM_EVENT_SLATE && event.kind != CAROM_EVENT_OUT) {
            snprintf(other, sizeof other, " %d", (int)event.other_tag);
        }
        snprintf(line, LINE_SIZE, "In %.3f s: ball %d %s%s at %.2f m/s", event.time,
                 (int)event.ball_tag, verbs[event.kind], other, event.speed);
    } else {
        snprintf(line, LINE_SIZE, "%s", debug->has_world ? "No event ahead" : "No world in view");
    }
}

static void draw_panel(carom_debug *debug, carom_ui *ui) {
    const carom_rect panel = carom_rect_at(12, 12, 360, 108);
    const carom_rect inside = carom_rect_inset(panel, 12);
    carom_display_panel(ui, panel);
    carom_text_style style = carom_style_text(CAROM_UI_TEXT, 15, CAROM_ALIGN_LEFT);
    style.max_width = inside.width;
    char line[LINE_SIZE];
    describe_next(debug, line);
    carom_draw_text(ui->canvas, carom_v2(inside.x, inside.y + 32), style, line);
    style.bold = true;
    snprintf(line, sizeof line, "Physics at %.3f s%s", debug->time,
             debug->frozen ? ", frozen" : "");
    carom_draw_text(ui->canvas, carom_v2(inside.x, inside.y + 9), style, line);
    const carom_rect row = carom_rect_at(inside.x, inside.y + 52, inside.width, 32);
    if (carom_widget_button(ui, carom_rect_column(row, 0, 2, UI_GAP),
                            debug->frozen ? "Run (F4)" : "Freeze (F4)")) {
        toggle_freeze(debug);
    }
    if (carom_widget_button(ui, carom_rect_column(row, 1, 2, UI_GAP), "Next event (F5)")) {
        step(debug);
    }
}

void carom_debug_draw(carom_debug *debug, carom_ui *ui) {
    if (!debug->open) {
        return;
    }
    if (debug->has_world) {
        const double unit = 1 / debug->camera.scale;
        carom_draw_rect(ui->canvas, carom_rect_inset(carom_canvas_bounds(ui->canvas), -4), 0,
                        carom_fill(carom_rgba(0x000000, 0.4)));
        carom_canvas_camera(ui->canvas, &debug->camera);
        draw_future(ui->canvas, debug, unit);
        draw_present(ui->canvas, debug->world, unit);
        carom_canvas_camera(ui->canvas, NULL);
    }
    draw_panel(debug, ui);
}
