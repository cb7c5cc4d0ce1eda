// Aiming by pointing. The cue follows the pointer over the table, so it also swings while the hand
// travels to a control. This records where the pointer rests and, when it arrives at a control,
// turns the cue back to the rest that was an aim and not a hesitation. It knows no window.
#ifndef POOL_INPUT_POINTER_AIM_H
#define POOL_INPUT_POINTER_AIM_H

#include "pool/play/pending_shot.h"

#define POOL_STILL_TIME 0.05 // s: report a pointer again this long after it moves, moved or not

enum { POOL_MAX_RESTS = 16 };

typedef struct pool_pointer_report {
    carom_vec2 place; // HUD units
    carom_vec2 point; // m: the same place on the table
    double time;      // s, on any steady clock
} pool_pointer_report;

typedef struct pool_pointer_rest {
    carom_vec2 place, point; // where the pointer was last held
    double hold;             // s for which it was exactly there
    double angle;            // rad, of the aim there
    double duration;         // s for which it was within a tremor of there
    bool adjusted;           // the pointer then moved a little and rested again
} pool_pointer_rest;

// All zero at the start of a turn.
typedef struct pool_pointer_aim {
    bool following;
    pool_pointer_report last;
    double held;   // s for which the pointer has been exactly there
    bool is_still; // it has been reported there again, so it has really stopped

    carom_vec2 anchor;      // the pointer has stayed within a tremor of this...
    pool_pointer_rest stay; // ...which is a rest if it lasts

    pool_pointer_rest start; // the aim when the cue began to follow
    bool start_was_chosen;   // by the player, and not by the game
    pool_pointer_rest rests[POOL_MAX_RESTS];
    int rest_count;

    bool has_mark; // the aim that was kept is marked, and the cue snaps to it there
    pool_pointer_rest mark;
    bool rested_on_mark;
} pool_pointer_aim;

// Aims at a pointer that is over the table. The aim must be free.
void pool_pointer_aim_follow(pool_pointer_aim *pointing, pool_pending_shot *pending,
                             pool_pointer_report report);
// The pointer has arrived at a control: the aim goes back to where the player settled.
void pool_pointer_aim_leave(pool_pointer_aim *pointing, pool_pending_shot *pending,
                            pool_pointer_report report);
// The same for a control that lies on the table, such as a pocket. A rest on it was no aim.
void pool_pointer_aim_leave_for(pool_pointer_aim *pointing, pool_pending_shot *pending,
                                pool_pointer_report report, carom_outline control);
// Something else has the cue: the aim stays as it is. chosen says that the player meant it.
void pool_pointer_aim_suspend(pool_pointer_aim *pointing, bool chosen);

// Whether the pointer is back on the table, and can take up the kept aim at the mark.
static inline bool pool_pointer_aim_shows_mark(const pool_pointer_aim *pointing,
                                               const pool_pending_shot *pending) {
    return pointing->has_mark && pointing->following && pending->aim.pull.grip == CAROM_GRIP_NONE;
}

#endif
