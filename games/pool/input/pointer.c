#include "pool/input/pointer.h"

#include "platform/clock.h"

static const double grab_distance = 1.8; // ball radii
static const double orbit_turn = 0.005;  // rad for each unit dragged
static const double zoom_notch = 0.88;   // of the distance
static const double power_notch = 0.02;
// In the cue view, a drag that has gone this far with less than this share of it backwards orbits.
static const double orbit_threshold = 2.5 * CAROM_PULL_DEAD_ZONE;
static const double least_pull_share = 0.35;

static bool over_table(const carom_pointer *pointer, const pool_viewport *viewport) {
    return !pointer->over_ui && carom_rect_contains(viewport->frame, pointer->position);
}

// Where a click calls a pocket.
static carom_outline pocket_button(const pool_viewport *viewport, pool_pocket pocket) {
    carom_outline hole = pool_pocket_hole(viewport->view.table, pocket);
    hole.radius += viewport->view.table->balls.radius / 2;
    return hole;
}

pool_hover pool_pointer_hover(const carom_app *app, const pool_viewport *viewport,
                              const pool_pending_shot *pending) {
    const carom_pointer pointer = carom_input_pointer(app);
    pool_hover hover = {POOL_NO_BALL, POOL_NO_POCKET};
    carom_vec2 point;
    if (pending->held != POOL_NO_BALL || pending->aim.pull.grip == CAROM_GRIP_DRAGGED ||
        !over_table(&pointer, viewport) ||
        !pool_viewport_pick(viewport, pointer.position, &point)) {
        return hover;
    }
    hover.ball =
        pool_pending_ball_near(pending, point, grab_distance * viewport->view.table->balls.radius);
    for (pool_pocket pocket = 0;
         (int)pocket < pool_pocket_count(viewport->view.table) && pending->allowed.callable;
         pocket++) {
        const carom_outline hole = pocket_button(viewport, pocket);
        if (carom_distance(point, hole.centre) < hole.radius) {
            hover.pocket = pocket;
        }
    }
    return hover;
}

// The aim's direction on the screen.
static carom_vec2 forward_of(const pool_viewport *viewport, const pool_pending_shot *pending) {
    const carom_vec2 ball = pool_pending_cue_ball(pending);
    const carom_vec2 ahead =
        carom_mul_add(ball, viewport->view.table->balls.radius, carom_heading(pending->aim.angle));
    carom_vec2 from;
    carom_vec2 to;
    if (!pool_viewport_project(viewport, ball, &from) ||
        !pool_viewport_project(viewport, ahead, &to)) {
        return carom_v2(0, -1);
    }
    return carom_unit(carom_sub(to, from));
}

static bool has_dragged(const pool_pointer *mouse, const carom_pointer *pointer) {
    return carom_distance(pointer->position, mouse->pressed_at) > CAROM_PULL_DEAD_ZONE / 2;
}

// A ball is put down by a click, or by the end of the drag that picked it up.
static void carry(pool_pointer *mouse, const carom_pointer *pointer, const pool_viewport *viewport,
                  pool_pending_shot *pending) {
    const bool pressed = pointer->left.pressed && over_table(pointer, viewport);
    const bool follows = mouse->dragging_ball || over_table(pointer, viewport);
    carom_vec2 point;
    if (follows && (pointer->moved || pressed) &&
        pool_viewport_pick(viewport, pointer->position, &point)) {
        pool_pending_carry(pending, point);
    }
    const bool dropped =
        mouse->dragging_ball && pointer->left.released && has_dragged(mouse, pointer);
    mouse->dragging_ball = mouse->dragging_ball && pointer->left.down;
    if (pressed || dropped) {
        pool_pending_put_down(pending);
    }
}

// Its point on the table is left to the caller.
static pool_pointer_report report_of(const carom_pointer *pointer) {
    return (pool_pointer_report){.place = pointer->position, .time = carom_clock_seconds()};
}

static void follow(pool_pointer *mouse, carom_app *app, const carom_pointer *pointer,
                   const pool_viewport *viewport, pool_pending_shot *pending) {
    pool_pointer_report report = report_of(pointer);
    if (pending->aim.locked || !pool_viewport_pick(viewport, report.place, &report.point)) {
        return;
    }
    pool_pointer_aim_follow(&mouse->pointer_aim, pending, report);
    if (!mouse->pointer_aim.is_still) {
        carom_app_redraw_in(app, POOL_STILL_TIME);
    }
}

// A click calls the pocket under it, or else locks or frees the aim.
static void click(pool_pointer *mouse, carom_app *app, const carom_pointer *pointer,
                  const pool_viewport *viewport, pool_pending_shot *pending) {
    const pool_pocket pocket = pool_pointer_hover(app, viewport, pending).pocket;
    if (pocket != POOL_NO_POCKET) {
        pool_pending_call_pocket(pending, pocket);
        pool_pointer_aim_leave_for(&mouse->pointer_aim, pending, report_of(pointer),
                                   pocket_button(viewport, pocket));
        mouse->on_called_pocket = true;
    } else {
        pending->aim.locked = !pending->aim.locked;
        follow(mouse, app, pointer, viewport, pending);
    }
}

static bool drags_sideways(const pool_aim *aim, carom_vec2 at) {
    const carom_vec2 moved = carom_sub(at, aim->pull.anchor);
    return !aim->pull.drawn && carom_length(moved) > orbit_threshold &&
           carom_dot(moved, aim->pull.back) < least_pull_share * carom_length(moved);
}

static bool pull(pool_pointer *mouse, carom_app *app, const carom_pointer *pointer,
                 const pool_viewport *viewport, pool_pending_shot *pending) {
    pool_aim *aim = &pending->aim;
    mouse->orbiting = pool_viewport_is_cue_view(viewport) && drags_sideways(aim, pointer->position);
    if (mouse->orbiting || pointer->right.pressed || carom_input_take_escape(app) ||
        !(pointer->left.down || pointer->left.released)) {
        carom_pull_cancel(&aim->pull);
        return false;
    }
    carom_pull_drag(&aim->pull, pointer->position);
    if (!pointer->left.released) {
        return false;
    }
    const carom_release_kind release = pool_aim_release(aim);
    if (release == CAROM_RELEASE_CLICK) {
        click(mouse, app, pointer, viewport, pending);
    }
    return release == CAROM_RELEASE_SHOT;
}

void pool_pointer_interrupt(pool_pointer *mouse) {
    pool_pointer_aim_suspend(&mouse->pointer_aim, false);
    mouse->pointing = mouse->orbiting = mouse->dragging_ball = false;
}

bool pool_pointer_line_up(pool_pointer *mouse, carom_app *app, const pool_viewport *viewport,
                          bool ignores_press, pool_pending_shot *pending) {
    carom_pointer pointer = carom_input_pointer(app);
    pointer.left.pressed = pointer.left.pressed && !ignores_press;
    // The first report has no motion: it says only where the pointer lay when the window opened.
    pointer.moved = carom_length(pointer.motion) > 0;
    pool_aim *aim = &pending->aim;
    if (pending->held != POOL_NO_BALL) {
        mouse->pointing = false;
        mouse->pointer_aim = (pool_pointer_aim){0};
        carry(mouse, &pointer, viewport, pending);
        return false;
    }
    const bool looking = mouse->orbiting || pointer.right.down || pointer.middle.down;
    if (aim->locked || aim->pull.grip == CAROM_GRIP_DRAGGED || looking) {
        pool_pointer_aim_suspend(&mouse->pointer_aim, !looking);
    }
    if (aim->pull.grip != CAROM_GRIP_NONE) {
        return pull(mouse, app, &pointer, viewport, pending);
    }
    if (!over_table(&pointer, viewport)) {
        pool_pointer_aim_leave(&mouse->pointer_aim, pending, report_of(&pointer));
        return false;
    }
    if (looking) {
        return false;
    }
    mouse->pointing = mouse->pointing || pointer.moved;
    mouse->on_called_pocket = mouse->on_called_pocket &&
                              pool_pointer_hover(app, viewport, pending).pocket != POOL_NO_POCKET;
    if (pointer.moved && carom_input_shift(app)) {
        pool_aim_nudge(aim, carom_scale(pointer.motion, pool_aim_step_scale(pending->layout.table)),
                       forward_of(viewport, pending));
    } else if (mouse->pointing && !mouse->on_called_pocket) {
        follow(mouse, app, &pointer, viewport, pending);
    }
    if (!pool_viewport_is_cue_view(viewport)) {
        pool_aim_set_power(aim, aim->power + pointer.wheel * power_notch);
    }
    if (pointer.left.pressed) {
        pending->held = pool_pointer_hover(app, viewport, pending).ball;
        mouse->dragging_ball = pending->held != POOL_NO_BALL;
        mouse->pressed_at = pointer.position;
        if (pending->held == POOL_NO_BALL && !pending->arranging) {
            carom_pull_press(&aim->pull, pointer.position, forward_of(viewport, pending),
                             viewport->view.window);
        }
    }
    return false;
}

bool pool_pointer_fast_forwards(pool_pointer *mouse, const carom_app *app) {
    const carom_pointer pointer = carom_input_pointer(app);
    if (pointer.left.pressed) {
        mouse->pressed_at = pointer.position;
    }
    return pointer.left.released && !has_dragged(mouse, &pointer);
}

void pool_pointer_look(pool_pointer *mouse, const carom_app *app, const pool_viewport *viewport,
                       bool aiming, pool_camera_rig *rig) {
    const carom_pointer pointer = carom_input_pointer(app);
    const bool grabs = !aiming && pointer.left.pressed && over_table(&pointer, viewport);
    mouse->orbiting = (mouse->orbiting || grabs) && pointer.left.down;
    if (!rig->cue_view) {
        return;
    }
    const bool dragged = mouse->orbiting || pointer.right.down || pointer.middle.down;
    const carom_vec2 drag = carom_scale(pointer.motion, dragged ? orbit_turn : 0);
    const double notches = over_table(&pointer, viewport) ? pointer.wheel : 0;
    pool_camera_rig_orbit(rig, -drag.x, drag.y, pow(zoom_notch, notches));
}
