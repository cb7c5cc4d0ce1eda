#include "pool/input/touch.h"

#include <stddef.h>

// Distances on the screen, in layout units.
static const double tap_radius = 7;    // a finger that goes further is dragging
static const double reach = 24;        // from a finger to a ball or a pocket that it means
static const double shortest_arm = 90; // nearer the cue ball, a drag turns the cue no faster

static const double cue_view_turn = 0.18 * CAROM_DEGREE; // of the aim, for each unit dragged
static const double orbit_turn = 0.006;                  // rad for each unit dragged
static const double power_snap = 0.035;                  // either side of a suggested power

// HUGE_VAL for a point that is behind the eye.
static double screen_distance(const pool_viewport *viewport, carom_vec2 point, carom_vec2 place) {
    carom_vec2 shown;
    return pool_viewport_project(viewport, point, &shown) ? carom_distance(shown, place) : HUGE_VAL;
}

// The ball of a set that shows nearest to a place and within *distance, which it then shortens.
static int nearest_ball(const pool_viewport *viewport, const pool_layout *layout, pool_set balls,
                        carom_vec2 place, double *distance) {
    int nearest = POOL_NO_BALL;
    while (balls != 0) {
        const int ball = pool_set_take(&balls);
        const double away = screen_distance(viewport, layout->positions[ball], place);
        if (away < *distance) {
            *distance = away;
            nearest = ball;
        }
    }
    return nearest;
}

// Aims at the ball or calls the pocket that is nearest, if any is in reach.
static void tap(const pool_viewport *viewport, carom_vec2 place, pool_pending_shot *pending) {
    const pool_layout *layout = &pending->layout;
    double distance = reach;
    const int ball = nearest_ball(viewport, layout, pool_object_balls(layout), place, &distance);
    pool_pocket called = POOL_NO_POCKET;
    for (pool_pocket pocket = 0;
         (int)pocket < pool_pocket_count(layout->table) && pending->allowed.callable; pocket++) {
        const double away =
            screen_distance(viewport, pool_pocket_hole(layout->table, pocket).centre, place);
        if (away < distance) {
            distance = away;
            called = pocket;
        }
    }
    if (called != POOL_NO_POCKET) {
        pool_pending_call_pocket(pending, called);
    } else if (ball != POOL_NO_BALL) {
        const carom_vec2 line = carom_sub(layout->positions[ball], pool_pending_cue_ball(pending));
        pool_aim_turn(&pending->aim, atan2(line.y, line.x) - pending->aim.angle);
    }
}

// From above, the cue turns as the finger does about the cue ball, wherever the finger is.
static void drag_aim(const pool_viewport *viewport, const carom_finger *finger,
                     pool_pending_shot *pending) {
    carom_vec2 ball;
    if (pool_viewport_is_cue_view(viewport)) {
        pool_aim_turn(&pending->aim, -finger->motion.x * cue_view_turn);
    } else if (pool_viewport_project(viewport, pool_pending_cue_ball(pending), &ball)) {
        const carom_vec2 to = carom_sub(finger->position, ball);
        const carom_vec2 from = carom_sub(to, finger->motion);
        const double clockwise = atan2(carom_cross(from, to), carom_dot(from, to)); // y is down
        const double arm = carom_min(carom_length(from), carom_length(to));
        pool_aim_turn(&pending->aim, -clockwise * carom_min(arm / shortest_arm, 1));
    }
}

static void carry(const pool_viewport *viewport, const carom_finger *finger,
                  pool_pending_shot *pending) {
    const carom_vec2 above = {finger->position.x, finger->position.y - POOL_TOUCH_LIFT};
    carom_vec2 point;
    if (pool_viewport_pick(viewport, above, &point)) {
        pool_pending_carry(pending, point);
    }
}

static void pull(const carom_finger *finger, pool_pending_shot *pending) {
    pool_aim *aim = &pending->aim;
    carom_pull_drag(&aim->pull, finger->position);
    const double suggested = pending->suggested_power;
    if (aim->pull.power > 0 && !aim->is_real && suggested > 0 &&
        fabs(aim->pull.power - suggested) < power_snap) {
        aim->pull.power = suggested;
    }
}

static void look(pool_camera_rig *rig, carom_vec2 motion, double zoom) {
    if (rig->cue_view) {
        pool_camera_rig_orbit(rig, -motion.x * orbit_turn, motion.y * orbit_turn, zoom);
    }
}

static void pinch(const carom_finger *a, const carom_finger *b, pool_camera_rig *rig) {
    const double span = carom_distance(a->position, b->position);
    const double before =
        carom_distance(carom_sub(a->position, a->motion), carom_sub(b->position, b->motion));
    look(rig, carom_scale(carom_add(a->motion, b->motion), 0.5),
         carom_max(before, reach) / carom_max(span, reach));
}

static pool_gesture begin(const pool_touch_input *input, const carom_finger *finger,
                          pool_pending_shot *pending) {
    const carom_rect power = input->zones.power;
    const bool has_cue = input->may_aim && pool_pending_is_aiming(pending);
    if (has_cue && carom_rect_contains(power, finger->start)) {
        carom_pull_press(&pending->aim.pull, finger->start, carom_v2(0, -1),
                         carom_rect_point(power, 1, 1));
        return POOL_GESTURE_PULL;
    }
    if (has_cue && carom_rect_contains(input->zones.wheel, finger->start)) {
        return POOL_GESTURE_WHEEL;
    }
    return carom_rect_contains(input->viewport->frame, finger->start) ? POOL_GESTURE_TAP
                                                                      : POOL_GESTURE_NONE;
}

// What a finger that has left its starting place is doing.
static pool_gesture begin_drag(const pool_touch_input *input, const carom_finger *finger,
                               pool_pending_shot *pending) {
    if (!input->may_aim) {
        return POOL_GESTURE_LOOK;
    }
    double distance = reach;
    pending->held = nearest_ball(input->viewport, &pending->layout, pool_pending_movable(pending),
                                 finger->start, &distance);
    if (pending->held != POOL_NO_BALL) {
        return POOL_GESTURE_CARRY;
    }
    const carom_vec2 moved = carom_sub(finger->position, finger->start);
    const bool tilts_camera =
        pool_viewport_is_cue_view(input->viewport) && fabs(moved.y) > 2 * fabs(moved.x);
    return pending->arranging || tilts_camera ? POOL_GESTURE_LOOK : POOL_GESTURE_AIM;
}

// Whether the game still lets a gesture go on.
static bool is_possible(pool_gesture gesture, bool may_aim, const pool_pending_shot *pending) {
    switch (gesture) {
    case POOL_GESTURE_CARRY:
        return may_aim && pending->held != POOL_NO_BALL;
    case POOL_GESTURE_PULL:
        return may_aim && pending->aim.pull.grip != CAROM_GRIP_NONE;
    case POOL_GESTURE_AIM:
    case POOL_GESTURE_WHEEL:
        return may_aim;
    default:
        return true;
    }
}

static pool_touch_result follow(pool_touch *touch, const pool_touch_input *input,
                                const carom_finger *finger, pool_pending_shot *pending,
                                pool_camera_rig *rig) {
    if (touch->gesture == POOL_GESTURE_TAP &&
        carom_distance(finger->position, finger->start) > tap_radius) {
        touch->gesture = begin_drag(input, finger, pending);
    }
    switch (touch->gesture) {
    case POOL_GESTURE_TAP:
        if (finger->released && input->may_aim && !pending->arranging) {
            tap(input->viewport, finger->start, pending);
        }
        return finger->released ? POOL_TOUCH_TAP : POOL_TOUCH_NOTHING;
    case POOL_GESTURE_AIM:
        drag_aim(input->viewport, finger, pending);
        break;
    case POOL_GESTURE_CARRY:
        carry(input->viewport, finger, pending);
        break;
    case POOL_GESTURE_LOOK:
        look(rig, finger->motion, 1);
        break;
    case POOL_GESTURE_WHEEL:
        pool_aim_turn(
            &pending->aim,
            -POOL_TOUCH_WHEEL_TURN * pool_aim_step_scale(pending->layout.table) *
                (pool_wheel_is_flat(&input->zones) ? finger->motion.x : finger->motion.y));
        break;
    case POOL_GESTURE_PULL:
        pull(finger, pending);
        if (finger->released && pool_aim_release(&pending->aim) == CAROM_RELEASE_SHOT) {
            return POOL_TOUCH_SHOT;
        }
        break;
    case POOL_GESTURE_NONE:
        break;
    }
    return POOL_TOUCH_NOTHING;
}

// The finger that is on the screen, if it has been alone there all along. Otherwise NULL.
static const carom_finger *lone_finger(const carom_fingers *fingers) {
    const carom_finger *first = &fingers->items[0];
    return fingers->count == 1 && !first->crowded && !first->cancelled ? first : NULL;
}

// A ball stays in the hand only while a finger carries it.
static void let_go(pool_touch *touch, bool may_aim, pool_pending_shot *pending) {
    *touch = (pool_touch){0};
    if (pending->aim.pull.grip != CAROM_GRIP_NONE) { // online, the cue also draws back by itself
        carom_pull_cancel(&pending->aim.pull);
    }
    if (may_aim && pending->held != POOL_NO_BALL) {
        pool_pending_put_down(pending);
    }
}

pool_touch_result pool_touch_update(pool_touch *touch, const pool_touch_input *input,
                                    pool_pending_shot *pending, pool_camera_rig *rig) {
    const carom_finger *finger = lone_finger(input->fingers);
    if (!finger || finger->id != touch->finger ||
        !is_possible(touch->gesture, input->may_aim, pending)) {
        let_go(touch, input->may_aim, pending);
    }
    if (input->fingers->count == 2) {
        pinch(&input->fingers->items[0], &input->fingers->items[1], rig);
    }
    if (!finger) {
        return POOL_TOUCH_NOTHING;
    }
    if (finger->pressed) {
        *touch = (pool_touch){begin(input, finger, pending), finger->id};
    }
    const pool_touch_result result = follow(touch, input, finger, pending, rig);
    if (finger->released) {
        let_go(touch, input->may_aim, pending);
    }
    return result;
}
