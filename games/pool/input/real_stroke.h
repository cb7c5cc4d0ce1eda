// The real stroke: the cue follows the hand back and forward. Its speed at the ball is the power,
// and its drift to one side moves the tip. It reads timed samples and no frames, and knows no
// window. Lengths are layout units.
#ifndef POOL_INPUT_REAL_STROKE_H
#define POOL_INPUT_REAL_STROKE_H

#include <carom/input.h>

#define POOL_REAL_GAP 24.0 // from where the hand starts to the ball, so that it can feather
#define POOL_REAL_FULL_SPEED 2400.0 // units/s of a hand for full power
#define POOL_REAL_DRIFT 0.008       // ball radii of the tip for each unit of drift

enum { POOL_REAL_SAMPLES = 256 };

// x is to the player's left of the line of aim, and y forward from where the hand started.
typedef struct pool_real_stroke {
    carom_vec2 start, forward; // on the screen, with y down; forward is a unit vector
    double full_speed;         // units/s
    carom_trail_sample path[POOL_REAL_SAMPLES]; // the latest, oldest first, no closer than 2 ms
    int count;
    bool drawn; // it has been back, so it may strike

    bool has_struck; // then the path ends at the ball
    double speed;    // there, as a share of full speed, up to 1
} pool_real_stroke;

void pool_real_stroke_begin(pool_real_stroke *stroke, carom_vec2 start, carom_vec2 forward,
                            double full_speed);
// Takes the hand's next place on the screen. Returns true when the tip reaches the ball, and
// ignores whatever comes after.
bool pool_real_stroke_follow(pool_real_stroke *stroke, carom_trail_sample hand);

// Where the cue is now.
carom_vec2 pool_real_stroke_place(const pool_real_stroke *stroke);
// How far that moves the tip to the player's left, in ball radii.
double pool_real_stroke_drift(const pool_real_stroke *stroke);
// The index in the path at which the last movement forward began.
int pool_real_stroke_delivery(const pool_real_stroke *stroke);

#endif
