// Turning bodies: flippers, windmills and spinners. Each has arms that turn about a fixed pivot,
// and passes its surface's speed on to the balls that it meets.
//
// A turning body is a driven body of CAROM_SHAPE_ARMS. It counts towards max_bodies, meets balls
// only, and is removed with carom_body_remove. Its position is its pivot, and its spin about z is
// its speed. carom_body_place moves the pivot, and leaves it turning. It stalls for a moment rather
// than crush a ball.
//
//     A flipper    has one arm and two stops. Set its speed one way or the other, from its button.
//     A windmill   has several arms and a speed.
//     A spinner    has an inertia, so that balls set it turning, and an acceleration that slows it.
//
// Angles are in radians, anticlockwise from +x.
#ifndef CAROM_TURNING_H
#define CAROM_TURNING_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_MAX_ARMS 16

typedef struct carom_turning_def {
    carom_vec2 pivot; // m
    // An arm is a circle at the pivot, a circle at its tip, and all that lies between them.
    double radius;     // m, at the pivot. Default 0.05.
    double tip_radius; // m. Default 0.05.
    // m, from the pivot to the centre of the tip: more than the radii differ by, or 0 for a plain
    // wheel of the first radius. Default 0.5.
    double length;
    int32_t arms; // evenly spaced, up to CAROM_MAX_ARMS. Default 1.
    int32_t tag;  // the game's own number, repeated in events

    double angle;                // rad, of the first arm
    double min_angle, max_angle; // rad. It stops dead at these. Default infinite.
    double speed;                // rad/s. It starts at this speed, and keeps to it.
    // rad/s^2, at which it gains a speed that it is set to, or regains it after a ball has hit it.
    // The default, INFINITY, is at once. A flipper that takes a while carries the ball, and so can
    // be aimed.
    double acceleration;
    // kg m^2, about the pivot. With the default, INFINITY, no ball changes its speed. Any other
    // needs a finite acceleration, and then holds a torque of inertia * acceleration.
    double inertia;

    carom_material material;
    carom_filter filter;
} carom_turning_def;

// A definition with the defaults.
CAROM_API carom_turning_def carom_turning_default(void);

// Adds a turning body, unless it would overlap a ball. id may be NULL.
CAROM_API carom_status carom_turning_add(carom_world *world, const carom_turning_def *def,
                                         carom_body_id *id);

// Turns a body at a speed in rad/s, until it is told otherwise or reaches a stop. Repeating a speed
// is free, and does not disturb a ball that rests on it.
CAROM_API carom_status carom_turning_set_speed(carom_world *world, carom_body_id id, double speed);

// The body's definition as it is now: with its present angle, which counts whole turns too, and its
// present speed.
CAROM_API carom_status carom_turning_describe(const carom_world *world, carom_body_id id,
                                              carom_turning_def *def);

// The centre of an arm's tip, in m. Arms are numbered from 0.
static inline carom_vec2 carom_turning_tip(const carom_turning_def *def, int32_t arm) {
    return carom_mul_add(def->pivot, def->length,
                         carom_heading(def->angle + 2 * CAROM_PI * arm / def->arms));
}

#ifdef __cplusplus
}
#endif

#endif
