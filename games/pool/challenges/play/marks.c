#include "pool/challenges/play/marks.h"

#include "pool/challenges/lesson.h"
#include "pool/challenges/screen/emblems.h"

static void ring_control(carom_canvas *canvas, carom_rect control) {
    if (control.width > 0) {
        const carom_rect ring = carom_rect_inset(control, -3);
        carom_draw_rect(canvas, carom_rect_inset(ring, -4), 15,
                        carom_stroke(carom_rgba(CAROM_UI_ACCENT, 0.22), 4));
        carom_draw_rect(canvas, ring, 11, carom_stroke(carom_rgb(CAROM_UI_ACCENT), 2));
    }
}

// Where the solution has the cue ball as it meets the other.
static carom_vec2 contact_place(const pool_drill *drill) {
    const carom_vec2 cue_ball = pool_cue_ball_position(&drill->layout);
    const carom_vec2 line = carom_sub(drill->layout.positions[drill->goal.first_hit], cue_ball);
    const carom_vec2 heading = carom_heading(drill->solution.angle);
    const double aside = carom_cross(heading, line);
    const double diameter = pool_ball_diameter(drill->layout.table);
    return carom_mul_add(
        cue_ball, carom_dot(heading, line) - sqrt(diameter * diameter - aside * aside), heading);
}

static void ring_contact(carom_canvas *canvas, const pool_viewport *viewport,
                         const pool_drill *drill) {
    const carom_vec2 place = contact_place(drill);
    const carom_vec2 side = {viewport->view.right.x, viewport->view.right.y};
    carom_vec2 centre;
    carom_vec2 edge;
    if (pool_viewport_project(viewport, place, &centre) &&
        pool_viewport_project(
            viewport, carom_mul_add(place, drill->layout.table->balls.radius, side), &edge) &&
        carom_rect_contains(viewport->frame, centre)) {
        const double radius = carom_distance(centre, edge) + 2;
        carom_draw_disc(canvas, centre, radius + 4,
                        carom_stroke(carom_rgba(CAROM_UI_ACCENT, 0.3), 4));
        carom_draw_disc(canvas, centre, radius, carom_stroke(carom_rgb(CAROM_UI_ACCENT), 2));
    }
}

static void point_out_step(const pool_exercises *exercises, const pool_viewport *viewport,
                           pool_control_rects controls) {
    const pool_session *session = exercises->modes->session;
    carom_canvas *canvas = carom_app_canvas(session->app);
    const bool by_touch = carom_input_by_touch(session->app);
    const pool_lesson_step step = pool_lesson_step_of(exercises->index, &session->pending.stroke);
    if (step < POOL_STEP_SPIN) {
        ring_contact(canvas, viewport, &exercises->modes->practice.drill);
    }
    if (step == POOL_STEP_SPIN) {
        ring_control(canvas, controls.spin);
    } else if (step == POOL_STEP_POWER || (by_touch && step % 2 == 1)) {
        ring_control(canvas, controls.power);
    } else if (step == POOL_STEP_DRAW) {
        ring_control(canvas, controls.shoot);
    } else if (step == POOL_STEP_CUT && by_touch) {
        ring_control(canvas, controls.wheel);
    }
}

static void draw_stars(carom_canvas *canvas, carom_rect frame, int stars) {
    const double radius = frame.width > 700 ? 24 : 17;
    const carom_rect card = carom_rect_around(carom_rect_centre(frame), 8.6 * radius, 3.4 * radius);
    carom_draw_rect(canvas, card, card.height / 2, carom_fill(carom_rgba(CAROM_UI_BACKDROP, 0.82)));
    pool_draw_stars(canvas, carom_rect_centre(card), radius, stars);
}

void pool_exercise_marks_draw(const pool_exercises *exercises, const pool_viewport *viewport,
                              pool_control_rects controls) {
    const pool_session *session = exercises->modes->session;
    if (!pool_exercises_are_shown(exercises)) {
        return;
    }
    if (exercises->kind == POOL_EXERCISE_LESSON && session->stage == POOL_STAGE_AIMING) {
        point_out_step(exercises, viewport, controls);
    } else if (exercises->kind == POOL_EXERCISE_DRILL && session->stage == POOL_STAGE_CHOOSING &&
               pool_practice_fault(&exercises->modes->practice) == NULL) {
        draw_stars(carom_app_canvas(session->app), viewport->frame,
                   pool_stars_for(exercises->tries, exercises->had_hint));
    }
}
