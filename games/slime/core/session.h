// A match as people sit through it: the wait before the first serve, the pause after each point,
// the replay and the celebration. It needs no window.
#ifndef SLIME_SESSION_H
#define SLIME_SESSION_H

#include "slime/core/match.h"
#include "slime/core/tape.h"

// How fast a replay runs.
#define SLIME_REPLAY_SPEED 0.4

typedef enum slime_stage {
    SLIME_STAGE_RALLY,
    SLIME_STAGE_POINT, // the ball is down, and the next serve is coming
    SLIME_STAGE_OVER
} slime_stage;

// The end of a rally, to show again.
typedef struct slime_replay {
    slime_tape tape; // empty until a point has been played
    slime_rally rally;
    double time, end; // s on the tape; it is showing while time is the earlier
} slime_replay;

typedef struct slime_session {
    slime_match match;
    carom_random seeds;
    slime_side first_server;
    slime_stage stage;
    bool waiting;    // for a person to press a button
    int stage_ticks; // since the ball was down
    slime_tape tape;
    slime_replay replay;
} slime_session;

// What to draw: a tape, and a time on it in s.
typedef struct slime_showing {
    const slime_tape *tape;
    const slime_rally *rally;
    double time;
} slime_showing;

// The session must be all zero, and stay where it is. Close it even after an error.
carom_status slime_session_open(slime_session *session, const slime_rules *rules, uint64_t seed);
void slime_session_close(slime_session *session);

// Starts a match, waiting. The players are by side.
void slime_session_start(slime_session *session, const slime_player players[SLIME_SIDES],
                         slime_side server);
// The same players again, with the other serving first.
void slime_session_rematch(slime_session *session);
// The rules must be valid. The hit changes at once, and the scoring with the next match.
void slime_session_set_rules(slime_session *session, const slime_rules *rules);

// Plays one tick of the match or the replay. Any button ends a wait. True if a point was scored.
bool slime_session_tick(slime_session *session, const slime_buttons buttons[SLIME_SIDES]);

// Stops play until a button is pressed, unless the match is decided.
void slime_session_hold(slime_session *session);

// Whether no ball has been served in this match.
bool slime_session_is_fresh(const slime_session *session);
bool slime_session_can_replay(const slime_session *session);
bool slime_session_is_replaying(const slime_session *session);
// Starts the last point's replay if there is one, or stops it. Afterwards the match waits.
void slime_session_toggle_replay(slime_session *session);

// What to draw at a time in s after the last tick, from 0 to SLIME_TICK.
slime_showing slime_session_showing(const slime_session *session, double since_tick);

#endif
