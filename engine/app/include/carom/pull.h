// The gesture that plays a cue, a putter or a plunger: press, pull back, release.
//
//     const carom_release release = carom_input_pull(app, &game->pull, carom_v2(0, 0));
//     if (release.kind == CAROM_RELEASE_SHOT) { ...release.power along release.direction... }
//
// Places are layout units, with y down.
#ifndef CAROM_PULL_H
#define CAROM_PULL_H

#include <carom/canvas.h>
#include <carom/input.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_PULL_DEAD_ZONE 10.0 // units of pull that play nothing
#define CAROM_PULL_FULL 250.0     // units of pull for full power, where the screen has room

typedef enum carom_grip {
    CAROM_GRIP_NONE,
    CAROM_GRIP_PRESSED, // still in the dead zone, so a release is a click
    CAROM_GRIP_DRAGGED
} carom_grip;

// All zero is idle. The other fields are valid only while there is a grip.
typedef struct carom_pull {
    carom_grip grip;
    double power;      // from 0 to 1
    double length;     // units by which it is pulled back
    carom_vec2 anchor; // where it was pressed
    carom_vec2 back;   // unit: the way that it is pulled; zero until a free pull has one
    carom_vec2 screen; // the size of the screen, whose edges can shorten a full pull
    bool is_free;      // it may be pulled in any direction
    bool drawn;        // it has been pulled back by more than twice the dead zone
} carom_pull;

typedef enum carom_release_kind {
    CAROM_RELEASE_NOTHING,
    CAROM_RELEASE_CLICK, // there was no drag
    CAROM_RELEASE_SHOT
} carom_release_kind;

typedef struct carom_release {
    carom_release_kind kind;
    double power;         // of a shot: above 0, and up to 1
    carom_vec2 direction; // of a shot: unit and against the pull, with y up as in a world
} carom_release;

// For update: the whole gesture, by the pointer or by one finger, from anywhere that has no widget.
// forward is the shot's unit direction on the screen, or zero to let the player aim by pulling.
// Escape, the right button, a second finger, a dialog and sliding back to the start all cancel it.
carom_release carom_input_pull(carom_app *app, carom_pull *pull, carom_vec2 forward);

// What a release would give now, for an aiming guide.
carom_release carom_pull_aim(const carom_pull *pull);
// The band from the anchor to the hand, and an arrow for the shot from a ball's centre and radius
// on the screen. It draws nothing while there is no power, and ends any camera.
void carom_draw_pull(carom_canvas *canvas, const carom_pull *pull, carom_vec2 ball, double radius);

// ---- The steps, for a game that reads the pointer itself ----------------------------------------

// Starts a pull. Full power comes sooner if the edge of a screen of this size is in the way.
void carom_pull_press(carom_pull *pull, carom_vec2 at, carom_vec2 forward, carom_vec2 screen);
// Follows the hand, if there is a grip.
void carom_pull_drag(carom_pull *pull, carom_vec2 at);
// Ends the pull, and says what it was.
carom_release carom_pull_release(carom_pull *pull);
// Lets go without a shot. False if there was no grip.
bool carom_pull_cancel(carom_pull *pull);

#ifdef __cplusplus
}
#endif

#endif
