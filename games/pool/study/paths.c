#include "pool/study/paths.h"

#include "pool/hud/marks/label.h"
#include "pool/hud/overlay.h"
#include "pool/hud/stroke_overlay.h"
#include "pool/study/look.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_SIDES = 8, MOST_CLUTTER = 512 };

static const double faint = 0.25;
static const double shortest_path = 0.03; // m, of an object ball that is worth a line

void pool_role_line_draw(carom_canvas *canvas, pool_stroke_role role, const carom_vec2 *places,
                         int count, double width, carom_color color) {
    if (role == POOL_ROLE_BEST) {
        carom_draw_polyline(canvas, places, count, width, carom_fill(color));
        return;
    }
    const double dash = 2.6 * width;
    const double period = 5.2 * width;
    double start = 0; // of the chord, along the line
    for (int i = 1; i < count; i++) {
        const double length = carom_distance(places[i - 1], places[i]);
        const carom_vec2 way = carom_unit(carom_sub(places[i], places[i - 1]));
        for (int k = (int)(start / period); k * period < start + length; k++) {
            const double from = carom_max(k * period - start, 0);
            const double to = carom_min(k * period + dash - start, length);
            if (from < to) {
                carom_draw_line(canvas, carom_mul_add(places[i - 1], from, way),
                                carom_mul_add(places[i - 1], to, way), width, carom_fill(color));
            }
        }
        start += length;
    }
}

// One stroke, as it is to be drawn.
typedef struct drawing {
    carom_canvas *canvas;
    const pool_viewport *viewport;
    const pool_recording *recording;
    pool_stroke_role role;
    carom_color color;
    double width, radius; // layout units, of the cue ball's line and of a ball
} drawing;

static carom_vec2 place_of(const drawing *d, carom_vec2 point) {
    carom_vec2 place = {0};
    pool_viewport_project(d->viewport, point, &place);
    return place;
}

static pool_trace trace_of(const drawing *d, int ball) {
    pool_trace trace;
    pool_trace_ball(&trace, &d->recording->shot, ball, 0, HUGE_VAL, HUGE_VAL);
    return trace;
}

static pool_set removed_balls(const pool_shot *shot) {
    pool_set removed = 0;
    for (int i = 0; i < shot->contact_count; i++) {
        const pool_contact *contact = &shot->contacts[i];
        removed |= pool_contact_removes(contact) ? pool_set_of(contact->ball) : 0;
    }
    return removed;
}

static carom_color shadow_of(const drawing *d) {
    return carom_rgba(0, 0.3 * d->color.a);
}

static void draw_arrowhead(const drawing *d, carom_vec2 from, carom_vec2 tip) {
    const carom_vec2 way = carom_scale(carom_unit(carom_sub(tip, from)), 1.7 * d->width + 1);
    const carom_vec2 base = carom_sub(tip, way);
    carom_draw_triangle(d->canvas, carom_add(tip, way), carom_mul_add(base, 0.9, carom_left(way)),
                        carom_mul_add(base, -0.9, carom_left(way)), carom_fill(d->color));
}

// An object ball's line is thinner, and ends in an arrow.
static void draw_path(const drawing *d, int ball) {
    const bool is_cue_ball = ball == d->recording->cue_ball;
    const pool_trace trace = trace_of(d, ball);
    carom_vec2 places[POOL_TRACE_POINTS];
    double length = 0;
    for (int i = 0; i < trace.count; i++) {
        places[i] = place_of(d, trace.points[i]);
        length += i > 0 ? carom_distance(trace.points[i - 1], trace.points[i]) : 0;
    }
    if (trace.count < 2 || (!is_cue_ball && length < shortest_path)) {
        return;
    }
    const double width = is_cue_ball ? d->width : 0.6 * d->width;
    carom_draw_polyline(d->canvas, places, trace.count, width + 2,
                        carom_fill(carom_fade(shadow_of(d), d->role == POOL_ROLE_BEST ? 1 : 0.5)));
    pool_role_line_draw(d->canvas, d->role, places, trace.count, width, d->color);
    pool_overlay_flight(d->canvas, &d->viewport->view, &trace, d->color);
    if (!is_cue_ball) {
        draw_arrowhead(d, places[trace.count - 2], places[trace.count - 1]);
    }
}

static void draw_ghost(const drawing *d, carom_vec2 place, double fill) {
    carom_draw_disc(d->canvas, place, d->radius + 1, carom_fill(carom_fade(shadow_of(d), fill)));
    carom_draw_disc(d->canvas, place, d->radius, carom_fill(carom_fade(d->color, 0.55 * fill)));
    carom_draw_disc(d->canvas, place, d->radius, carom_stroke(d->color, 0.55 * d->width));
}

static carom_vec2 cue_ball_start(const pool_recording *recording) {
    const carom_vec3 centre = recording->before.balls[recording->cue_ball].centre;
    return carom_v2(centre.x, centre.y);
}

static carom_vec2 cue_ball_end(const drawing *d) {
    const pool_recording *recording = d->recording;
    return place_of(
        d,
        pool_motion_at(&recording->shot, recording->cue_ball, recording->shot.duration).position);
}

// The cue ball, the ball that it hits first and those that drop.
static void draw_stroke(const drawing *d) {
    const pool_shot *shot = &d->recording->shot;
    const int cue_ball = d->recording->cue_ball;
    const int hit = pool_next_hit(shot, cue_ball, 0);
    pool_set balls = removed_balls(shot) | pool_set_of(cue_ball);
    if (hit < shot->contact_count) {
        balls |= pool_set_of(pool_contact_partner(&shot->contacts[hit], cue_ball));
        draw_ghost(
            d, place_of(d, pool_motion_at(shot, cue_ball, shot->contacts[hit].time).position), 0);
    }
    while (balls != 0) {
        draw_path(d, pool_set_take(&balls));
    }
    draw_ghost(d, cue_ball_end(d), 1);
}

// ---- Labels -------------------------------------------------------------------------------------

// Places that a label keeps clear of. Each may be covered to some depth, in layout units.
typedef struct clutter {
    carom_vec2 places[MOST_CLUTTER];
    double depths[MOST_CLUTTER];
    int count;
} clutter;

static void add_clutter(clutter *others, carom_vec2 place, double depth) {
    if (others->count < MOST_CLUTTER) {
        others->depths[others->count] = depth;
        others->places[others->count++] = place;
    }
}

// A label may sooner cover a line than a ball. A long one takes only its share of the list.
static void add_path_clutter(const drawing *d, clutter *others) {
    const double pitch = 14;
    const pool_trace trace = trace_of(d, d->recording->cue_ball);
    const int end = others->count + MOST_CLUTTER / 4;
    double start = 0; // of the chord, along the line
    for (int i = 1; i < trace.count; i++) {
        const carom_vec2 from = place_of(d, trace.points[i - 1]);
        const carom_vec2 chord = carom_sub(place_of(d, trace.points[i]), from);
        for (int k = (int)ceil(start / pitch);
             k * pitch < start + carom_length(chord) && others->count < end; k++) {
            add_clutter(others, carom_mul_add(from, k * pitch - start, carom_unit(chord)),
                        d->radius);
        }
        start += carom_length(chord);
    }
}

static double clearance(const clutter *others, carom_vec2 centre, carom_vec2 size) {
    double least = HUGE_VAL;
    for (int i = 0; i < others->count; i++) {
        const carom_vec2 apart = carom_sub(others->places[i], centre);
        least = carom_min(least, others->depths[i] + carom_max(fabs(apart.x) - size.x / 2,
                                                               fabs(apart.y) - size.y / 2));
    }
    return least;
}

// On the side of a ghost that has the most room.
static void draw_label(const drawing *d, clutter *others, carom_vec2 ghost, const char *text) {
    const carom_vec2 size = pool_label_size(d->canvas, d->viewport, text);
    const carom_rect room = carom_rect_inset(d->viewport->frame, size.y / 2);
    carom_vec2 best = ghost;
    double most = -HUGE_VAL;
    for (int side = 0; side < LABEL_SIDES; side++) {
        const carom_vec2 out = carom_heading(2 * CAROM_PI * side / LABEL_SIDES - CAROM_PI / 2);
        const carom_vec2 centre = {ghost.x + out.x * (d->radius + 4 + size.x / 2),
                                   ghost.y + out.y * (d->radius + 4 + size.y / 2)};
        const double clear = carom_min(clearance(others, centre, size), d->radius + 3);
        if (clear > most && carom_rect_contains(room, centre)) {
            most = clear;
            best = centre;
        }
    }
    pool_label_draw(d->canvas, d->viewport, best,
                    d->role == POOL_ROLE_BEST ? CAROM_UI_ACCENT : CAROM_UI_TEXT, text);
    for (int end = -1; end <= 1; end++) {
        add_clutter(others, carom_v2(best.x + end * size.x / 2, best.y), 0);
    }
}

// A ball's own number is too small to read, so those that the sentence names are labelled.
static void number_balls(const drawing *d, clutter *others, const char *sentence) {
    const pool_poses *poses = &d->recording->before;
    pool_set named = 0;
    for (const char *at = sentence; (at = strstr(at, "he ")) != NULL; at++) {
        char *end;
        const long ball = strtol(at + strlen("he "), &end, 10);
        if (ball > 0 && ball < poses->table->balls.count && poses->balls[ball].visible &&
            strchr(" .,;:)", *end) != NULL) {
            named |= pool_set_of((int)ball);
        }
    }
    while (named != 0) {
        const int ball = pool_set_take(&named);
        const carom_vec3 centre = poses->balls[ball].centre;
        pool_sentence number = {""};
        pool_say(&number, "the %d", ball);
        draw_label(d, others, place_of(d, carom_v2(centre.x, centre.y)), number.text);
    }
}

static void draw_labels(const pool_reviewed *reviewed, const drawing *drawings, int count,
                        bool is_placed_elsewhere) {
    const pool_poses *poses = &drawings[0].recording->before;
    clutter others = {0};
    for (int ball = 0; ball < poses->table->balls.count; ball++) {
        const carom_vec3 centre = poses->balls[ball].centre;
        if (poses->balls[ball].visible) {
            add_clutter(&others, place_of(drawings, carom_v2(centre.x, centre.y)), 0);
        }
    }
    for (int i = 0; i < count; i++) {
        add_clutter(&others, cue_ball_end(&drawings[i]), 0);
        add_path_clutter(&drawings[i], &others);
    }
    for (int i = 0; i < count; i++) {
        const drawing *d = &drawings[i];
        if (d->color.a < 1) {
            continue;
        }
        pool_sentence text = {""};
        pool_say(&text, "%s%s", pool_role_name(reviewed, d->role),
                 pool_set_has(removed_balls(&d->recording->shot), d->recording->cue_ball)
                     ? ": cue ball lost"
                     : "");
        draw_label(d, &others, cue_ball_end(d), text.text);
        if (d->role == POOL_ROLE_BEST && is_placed_elsewhere) {
            draw_label(d, &others, place_of(d, cue_ball_start(d->recording)), "From here");
        }
    }
    if (pool_reviewed_subject(reviewed)->is_done) {
        number_balls(drawings, &others, pool_reviewed_subject(reviewed)->comment);
    }
}

void pool_paths_draw(const pool_reviewed *reviewed, pool_scene *scene,
                     const pool_viewport *viewport, pool_stroke_role singled_out) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const pool_view *view = &viewport->view;
    const bool is_watched = reviewed->watched != POOL_ROLE_NONE;
    const int count = reviewed->has_best ? 2 : 1;
    const double radius = view->table->balls.radius * view->scale;
    singled_out = is_watched ? reviewed->watched : count > 1 ? singled_out : POOL_ROLE_NONE;
    drawing drawings[POOL_ROLE_COUNT];
    for (pool_stroke_role role = 0; role < POOL_ROLE_COUNT; role++) {
        const bool is_faint = singled_out != POOL_ROLE_NONE && singled_out != role;
        drawings[role] =
            (drawing){canvas,
                      viewport,
                      &reviewed->recordings[role],
                      role,
                      carom_fade(pool_role_color(role), is_faint ? faint : 1),
                      carom_clamp(0.2 * pool_label_text_size(viewport) + radius / 6 - 1.5, 1.7, 3) +
                          (role == POOL_ROLE_BEST ? 0.6 : 0),
                      carom_max(radius, 3.5)};
    }
    const carom_vec2 best_start = cue_ball_start(&reviewed->recordings[count - 1]);
    const bool is_placed_elsewhere =
        carom_distance(best_start, cue_ball_start(reviewed->recordings)) >
        view->table->balls.radius;

    for (int role = count - 1; role >= 0; role--) {
        draw_stroke(&drawings[role]);
    }
    if (is_placed_elsewhere && !is_watched) {
        carom_draw_sphere(canvas, place_of(drawings, best_start), drawings[0].radius,
                          drawings[POOL_ROLE_BEST].color);
    }
    const pool_pieces pieces = is_watched ? pool_playback_pieces(&reviewed->playback)
                                          : (pool_pieces){.poses = reviewed->recordings[0].before};
    carom_canvas_flush(canvas);
    pool_scene_draw_balls(scene, &pieces);
    pool_overlay_small_balls(canvas, view, &pieces.poses);
    if (!is_watched) {
        draw_labels(reviewed, drawings, count, is_placed_elsewhere);
    }
}
