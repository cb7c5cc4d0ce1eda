#include "pool/hud/overlay.h"

#include "pool/hud/stroke_overlay.h"
#include "pool/scene/ball_look.h"

enum { CIRCLE_CHORDS = 32 };

static const uint32_t white = 0xffffff;
static const uint32_t object_color = 0xffd970;

// Draws a line of points at a height in m, less any part that is behind the eye or far off screen.
static void draw_path(carom_canvas *canvas, const pool_view *view, const carom_vec2 *points,
                      int count, double height, double width, carom_paint paint) {
    carom_vec2 run[POOL_TRACE_POINTS];
    int length = 0;
    for (int i = 1; i < count; i++) {
        const carom_vec3 chord[2] = {{points[i - 1].x, points[i - 1].y, height},
                                     {points[i].x, points[i].y, height}};
        carom_vec2 ends[3];
        if (pool_view_project_polygon(view, chord, 2, ends) < 2) {
            continue;
        }
        if (length > 0 && carom_distance(run[length - 1], ends[0]) > 0.01) {
            carom_draw_polyline(canvas, run, length, width, paint);
            length = 0;
        }
        if (length == 0) {
            run[length++] = ends[0];
        }
        run[length++] = ends[1];
    }
    if (length > 0) {
        carom_draw_polyline(canvas, run, length, width, paint);
    }
}

static void draw_trace(carom_canvas *canvas, const pool_view *view, const pool_trace *trace,
                       double width, carom_color from, carom_color to) {
    draw_path(canvas, view, trace->points, trace->count, 0, width, carom_gradient(from, to));
}

static void draw_circle(carom_canvas *canvas, const pool_view *view, carom_vec2 centre,
                        double radius, double height, double width, carom_color color) {
    carom_vec2 place;
    if (view->overhead == 1 &&
        pool_view_project(view, carom_v3(centre.x, centre.y, height), &place)) {
        carom_draw_disc(canvas, place, radius * view->scale + width / 2,
                        carom_stroke(color, width));
        return;
    }
    carom_vec2 points[CIRCLE_CHORDS + 1];
    for (int i = 0; i <= CIRCLE_CHORDS; i++) {
        points[i] = carom_mul_add(centre, radius, carom_heading(2 * CAROM_PI * i / CIRCLE_CHORDS));
    }
    draw_path(canvas, view, points, CIRCLE_CHORDS + 1, height, width, carom_fill(color));
}

// A ring wherever the ball comes down on the cloth from a flight that shows.
static void draw_landings(carom_canvas *canvas, const pool_view *view, const pool_trace *trace,
                          carom_color color) {
    const double radius = view->table->balls.radius;
    const double touching = 1e-6; // m
    double highest = 0;
    if (!pool_trace_jumps(trace, view->table)) {
        return;
    }
    for (int i = 0; i < trace->count; i++) {
        highest = carom_max(highest, trace->heights[i]);
        if (trace->heights[i] < touching && highest > POOL_LOWEST_FLIGHT) {
            draw_circle(canvas, view, trace->points[i],
                        carom_clamp(highest, 0.35 * radius, 0.9 * radius), 0, 2, color);
            highest = 0;
        }
    }
}

enum { MAX_AREA_CORNERS = CIRCLE_CHORDS / 2 + 1 };

// The corners, in m, of the area in which a ball in hand may be put. Returns how many there are.
static int area_corners(const pool_table *table, pool_hand hand, carom_vec2 *corners) {
    if (hand == POOL_HAND_KITCHEN && table->d_radius > 0) {
        for (int i = 0; i < MAX_AREA_CORNERS; i++) {
            corners[i] = carom_mul_add(carom_v2(table->head_string, 0), table->d_radius,
                                       carom_heading(CAROM_PI * (0.5 + 2.0 * i / CIRCLE_CHORDS)));
        }
        return MAX_AREA_CORNERS;
    }
    const double foot = hand == POOL_HAND_KITCHEN ? table->head_string : table->half_length;
    corners[0] = carom_v2(-table->half_length, -table->half_width);
    corners[1] = carom_v2(foot, -table->half_width);
    corners[2] = carom_v2(foot, table->half_width);
    corners[3] = carom_v2(-table->half_length, table->half_width);
    return 4;
}

static void shade_area(carom_canvas *canvas, const pool_view *view, pool_hand hand) {
    carom_vec2 outline[MAX_AREA_CORNERS + 1];
    const int count = area_corners(view->table, hand, outline);
    outline[count] = outline[0];
    carom_vec3 corners[MAX_AREA_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = carom_v3(outline[i].x, outline[i].y, 0);
    }
    carom_vec2 places[MAX_AREA_CORNERS + 1];
    const int shown = pool_view_project_polygon(view, corners, count, places);
    if (shown >= 3) {
        carom_draw_polygon(canvas, places, shown, carom_fill(carom_rgba(white, 0.09)));
    }
    draw_path(canvas, view, outline, count + 1, 0, 1.2, carom_fill(carom_rgba(white, 0.4)));
}

// Four arrowheads round a ball say that it can be moved.
static void draw_handle(carom_canvas *canvas, const pool_view *view, carom_vec2 ball,
                        carom_color color) {
    const double least_size = 9; // layout units, for a ball that shows smaller than that
    const double scale = carom_max(pool_view_scale_at(view, carom_v3(ball.x, ball.y, 0)), 1);
    const double size = carom_max(view->table->balls.radius, least_size / scale);
    for (int i = 0; i < 4; i++) {
        const carom_vec2 out = carom_scale(carom_heading(CAROM_PI * (0.25 + 0.5 * i)), size);
        const carom_vec2 base = carom_mul_add(ball, 1.55, out);
        const carom_vec2 head[3] = {carom_mul_add(base, 0.45, carom_left(out)),
                                    carom_mul_add(ball, 2.05, out),
                                    carom_mul_add(base, -0.45, carom_left(out))};
        draw_path(canvas, view, head, 3, 0, 1.8, carom_fill(color));
    }
}

void pool_overlay_hand(carom_canvas *canvas, const pool_view *view,
                       const pool_pending_shot *pending, pool_hover hover) {
    const pool_hand hand = pending->allowed.hand;
    const int lit = pending->held != POOL_NO_BALL ? pending->held : hover.ball;
    const bool is_carried = pending->held != POOL_NO_BALL && !pending->arranging;
    if (is_carried ||
        (hand == POOL_HAND_KITCHEN && (lit != POOL_NO_BALL || view->table->d_radius > 0))) {
        shade_area(canvas, view, hand);
    }
    if (lit != POOL_NO_BALL) {
        draw_handle(canvas, view, pending->layout.positions[lit], carom_rgb(CAROM_UI_ACCENT));
    } else if (hand != POOL_HAND_NONE && pending->aim.pull.grip == CAROM_GRIP_NONE) {
        draw_handle(canvas, view, pool_pending_cue_ball(pending), carom_rgba(white, 0.45));
    }
}

// It stands clear of a ball that shows small, too.
static void ring_ball(carom_canvas *canvas, const pool_view *view, carom_vec2 ball, double width,
                      carom_color color) {
    const double radius = view->table->balls.radius;
    const double scale = carom_max(pool_view_scale_at(view, carom_v3(ball.x, ball.y, 0)), 1);
    draw_circle(canvas, view, ball, carom_max(1.45 * radius, radius + (1 + width) / scale), 0,
                width, color);
}

void pool_overlay_small_balls(carom_canvas *canvas, const pool_view *view,
                              const pool_poses *poses) {
    const double radius = view->table->balls.radius * view->scale;
    if (view->overhead < 1 || radius >= 5 || pool_aim_step_scale(view->table) == 1) {
        return;
    }
    for (int ball = 0; ball < view->table->balls.count; ball++) {
        carom_vec2 place;
        if (poses->balls[ball].visible &&
            pool_view_project(view, poses->balls[ball].centre, &place)) {
            carom_draw_disc(canvas, place, radius + 0.7,
                            carom_stroke(carom_rgba(white, 0.45), 0.9));
        }
    }
}

void pool_overlay_targets(carom_canvas *canvas, const pool_view *view,
                          const pool_pending_shot *pending) {
    const pool_allowed_play *allowed = &pending->allowed;
    const pool_set targets = allowed->targets & pending->layout.on_table;
    for (pool_set rest = allowed->rings_targets ? targets : 0; rest != 0;) {
        ring_ball(canvas, view, pending->layout.positions[pool_set_take(&rest)], 1.4,
                  carom_rgba(object_color, 0.6));
    }
    if (allowed->has_referee &&
        pool_set_has(pool_standing_of(&allowed->state, allowed->state.team).own,
                     pending->layout.cue_ball)) {
        ring_ball(canvas, view, pool_pending_cue_ball(pending), 2.5, carom_rgba(white, 0.9));
    }
}

// The inside of the triangle that holds balls with their centres at these corners.
static void outline_rack(carom_canvas *canvas, const pool_view *view, const carom_vec2 corners[3]) {
    enum { STEPS = 6, POINTS = 3 * (STEPS + 1) };
    carom_vec2 points[POINTS + 1];
    for (int corner = 0; corner < 3; corner++) {
        const carom_vec2 in = carom_sub(corners[corner], corners[(corner + 2) % 3]);
        const double first = atan2(-in.x, in.y);
        for (int step = 0; step <= STEPS; step++) {
            points[corner * (STEPS + 1) + step] =
                carom_mul_add(corners[corner], view->table->balls.radius,
                              carom_heading(first + 2 * CAROM_PI / 3 * step / STEPS));
        }
    }
    points[POINTS] = points[0];
    draw_path(canvas, view, points, POINTS + 1, 0, 1.4, carom_fill(carom_rgba(white, 0.45)));
}

void pool_overlay_rules(carom_canvas *canvas, const pool_view *view,
                        const pool_pending_shot *pending) {
    const pool_state *state = &pending->allowed.state;
    carom_vec2 corners[3];
    if (pending->allowed.has_referee && state->rules.game->next_rack != NULL &&
        state->rules.game->next_rack(state, corners)) {
        outline_rack(canvas, view, corners);
    }
    if (pending->call.kind == POOL_CALL_BALL && pool_pending_is_aiming(pending)) {
        ring_ball(canvas, view, pending->layout.positions[pending->call.ball], 2.5,
                  carom_rgb(CAROM_UI_ACCENT));
    }
}

void pool_overlay_resetting(carom_canvas *canvas, const pool_view *view, const pool_layout *layout,
                            const pool_resetting *resetting) {
    const double emphasis = pool_resetting_emphasis(resetting);
    const pool_set balls = resetting->moved | resetting->returned;
    // A whole rack is plain enough without rings.
    for (pool_set rest = emphasis > 0 && pool_set_count(balls) < 9 ? balls : 0; rest != 0;) {
        ring_ball(canvas, view, layout->positions[pool_set_take(&rest)], 2,
                  carom_rgba(white, 0.8 * emphasis));
    }
}

void pool_overlay_guide(carom_canvas *canvas, const pool_view *view,
                        const pool_pending_shot *pending) {
    const pool_guide *guide = &pending->guide;
    const double guide_width = 2.6 - view->overhead; // bolder beside the cue view's larger balls
    const bool set = pending->aim.locked || pending->aim.pull.grip != CAROM_GRIP_NONE;
    const carom_color cue = carom_rgba(white, set ? 0.95 : 0.65);
    const carom_color object =
        carom_rgb(pool_pending_is_illegal(pending) ? CAROM_UI_BAD : object_color);
    draw_trace(canvas, view, &guide->approach, guide_width, carom_fade(cue, 0.6), cue);
    draw_trace(canvas, view, &guide->onward, guide_width, cue, carom_fade(cue, 0.3));
    draw_trace(canvas, view, &guide->object, guide_width + 0.6, object, carom_fade(object, 0.55));
    draw_landings(canvas, view, &guide->approach, cue);
    draw_landings(canvas, view, &guide->onward, cue);
}

void pool_overlay_guide_flight(carom_canvas *canvas, const pool_view *view,
                               const pool_guide *guide) {
    pool_overlay_flight(canvas, view, &guide->approach, carom_rgb(white));
    pool_overlay_flight(canvas, view, &guide->onward, carom_rgb(white));
    pool_overlay_flight(canvas, view, &guide->object, carom_rgb(object_color));
}

void pool_overlay_trails(carom_canvas *canvas, const pool_view *view, const pool_playback *playback,
                         bool colour_blind) {
    for (int ball = 0; ball < view->table->balls.count; ball++) {
        pool_trace trace;
        pool_trace_ball(&trace, &playback->recording.shot, ball, 0, playback->time, HUGE_VAL);
        const carom_color color =
            carom_shade(carom_rgb(pool_ball_look_of(view->table, ball, colour_blind).colour), 0.25);
        draw_trace(canvas, view, &trace, 2, carom_fade(color, 0.3), carom_fade(color, 0.9));
        pool_overlay_flight(canvas, view, &trace, color);
    }
}

void pool_overlay_zone(carom_canvas *canvas, const pool_view *view, const pool_goal *goal) {
    if (goal->zone_radius > 0) {
        draw_circle(canvas, view, goal->zone, goal->zone_radius, 0, 2, carom_rgba(white, 0.7));
    }
}

static void ring_pocket(carom_canvas *canvas, const pool_view *view, pool_pocket pocket,
                        carom_color color) {
    const carom_outline hole = pool_pocket_hole(view->table, pocket);
    draw_circle(canvas, view, hole.centre, hole.radius, view->table->cushions.nose_height, 2.5,
                color);
}

void pool_overlay_pocket(carom_canvas *canvas, const pool_view *view, pool_pocket pocket) {
    ring_pocket(canvas, view, pocket, carom_rgb(CAROM_UI_TEXT));
}

void pool_overlay_call(carom_canvas *canvas, pool_scene *scene, const pool_view *view,
                       pool_call call, bool with_ball) {
    if (call.kind != POOL_CALL_POCKET) {
        return;
    }
    ring_pocket(canvas, view, call.pocket, carom_rgb(CAROM_UI_ACCENT));
    const carom_vec2 hole = pool_pocket_hole(view->table, call.pocket).centre;
    pool_ball_icon icon = {
        .ball = call.ball,
        .radius = view->overhead == 1
                      ? carom_clamp(1.5 * view->table->balls.radius * view->scale, 9, 13)
                      : 13,
        .orientation = POOL_UPRIGHT,
        .opacity = 1};
    if (with_ball &&
        pool_view_project(view, carom_v3(hole.x, hole.y, view->table->cushions.nose_height),
                          &icon.centre)) {
        carom_draw_disc(canvas, icon.centre, icon.radius + 2.5,
                        carom_fill(carom_rgb(CAROM_UI_ACCENT)));
        carom_canvas_flush(canvas);
        pool_scene_draw_icons(scene, &icon, 1);
    }
}

static void draw_cross(carom_canvas *canvas, carom_vec2 at, double arm, double width,
                       uint32_t color) {
    for (int slope = -1; slope <= 1; slope += 2) {
        const carom_vec2 half = {arm, slope * arm};
        carom_draw_line(canvas, carom_sub(at, half), carom_add(at, half), width,
                        carom_fill(carom_rgb(color)));
    }
}

void pool_overlay_kept_aim(carom_canvas *canvas, const pool_view *view, carom_vec2 point) {
    carom_vec2 at;
    if (pool_view_project(view, carom_v3(point.x, point.y, view->table->balls.radius), &at)) {
        // A dark edge lets it show on any ball.
        carom_draw_disc(canvas, at, 9, carom_fill(carom_rgba(0, 0.75)));
        carom_draw_disc(canvas, at, 7.5, carom_stroke(carom_rgb(white), 2));
        carom_draw_disc(canvas, at, 2.5, carom_fill(carom_rgb(white)));
    }
}

void pool_overlay_cross(carom_canvas *canvas, const pool_view *view, carom_vec2 ghost) {
    const carom_vec3 centre = {ghost.x, ghost.y, view->table->balls.radius};
    carom_vec2 at;
    if (pool_view_project(view, centre, &at)) {
        const double arm = 0.6 * view->table->balls.radius * pool_view_scale_at(view, centre);
        const double width = carom_max(2.5, arm / 3);
        draw_cross(canvas, at, arm, width + 2.5, white); // so that it shows on a red cloth too
        draw_cross(canvas, at, arm, width, 0xe8281c);
    }
}
