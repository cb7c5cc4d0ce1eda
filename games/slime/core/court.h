// A court is an engine world with two slimes, a ball, a net, walls and a floor, played tick by
// tick. It knows whether the ball has landed or was kept too long, but nothing of the score.
#ifndef SLIME_COURT_H
#define SLIME_COURT_H

#include "slime/core/hit.h"

#include <carom/core.h>

// What has happened since the serve.
typedef struct slime_rally {
    int64_t tick;
    int touches;             // by either slime, until the ball was dead
    slime_side possessor;    // the last to touch the ball, or before that the server
    int64_t possession_tick; // when it became so
    int exchanges;           // how often the possessor has changed
    bool dead;               // the ball has landed, or was kept too long
    bool stalled;            // it was kept too long
    bool cuts_to_serve; // a serve follows the landing at once, so that tick need not be finished
    double dead_time;   // s
    double dead_x;      // m: the side that this is on has lost the point
} slime_rally;

typedef struct slime_court {
    carom_world *world;
    carom_body_id bodies[SLIME_BODIES]; // by slime_part
    carom_motion motions[SLIME_BODIES]; // at the last tick, but for the spin
    slime_rally rally;
    slime_hit_context hit; // the world's impact hook reads this
} slime_court;

// Makes the world of a zeroed court, with the left side about to serve. The court must then stay
// where it is. The caller destroys the world, even after an error.
carom_status slime_court_create(slime_court *court, const slime_rules *rules);
// A court that plays on from here in scratch, a clone of the world. It uses the original's `hit`,
// and so may be played only while that lives, on the same thread. Only slime_court_press tells that
// `hit` how the slimes run.
slime_court slime_court_copy(const slime_court *court, carom_world *scratch);
// Of all but the world and its bodies' motions.
uint64_t slime_court_hash(const slime_court *court);

// The whole seconds that the possessor has left, once they are few enough to warn of. Otherwise 0.
int slime_rally_warning(const slime_rally *rally);

// Starts a rally at a time in s, from any motions of the bodies. After an error the court must be
// arranged again before it is played.
carom_status slime_court_arrange(slime_court *court, double time,
                                 const carom_motion motions[SLIME_BODIES]);
// Starts a rally with the ball above the server, and an offset in m nearer the net.
void slime_court_serve(slime_court *court, slime_side server, double offset);
// Takes a slime off the court for the rest of the rally. Its buttons then do nothing.
void slime_court_remove_slime(slime_court *court, slime_side side);

// Presses the buttons and plays one tick. The ball moves on after it is dead. observer may be NULL.
void slime_court_tick(slime_court *court, const slime_buttons buttons[SLIME_SIDES],
                      const carom_observer *observer);
// A body's motion at a time in s, on the last path that an observer saw. An observer is not always
// told when a slime stops at the end of its range.
carom_motion slime_motion_on(slime_part body, const carom_path *path, double time);
// To play many ticks at once, which agrees with single ticks to within rounding: presses the
// buttons that are to be held until a later tick, and plays on to it.
void slime_court_press(slime_court *court, const slime_buttons buttons[SLIME_SIDES], int64_t tick);
void slime_court_advance_to(slime_court *court, int64_t tick);
// Removes both slimes and lets the ball fly until it lands. No tick may follow.
void slime_court_land(slime_court *court);

#endif
