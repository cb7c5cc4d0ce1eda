// Play at the table, for any mode: the stage, the shot being lined up, the playback and the camera.
// It reads no input and draws nothing. Others read its fields and edit the pending shot, the replay
// and the camera; the stage changes only through the functions here.
#ifndef POOL_PLAY_SESSION_H
#define POOL_PLAY_SESSION_H

#include "pool/play/advice.h"
#include "pool/play/camera_rig.h"
#include "pool/play/commands.h"
#include "pool/play/computer_turn.h"
#include "pool/play/mode.h"
#include "pool/play/prefs.h"
#include "pool/play/replay.h"
#include "pool/play/resetting.h"
#include "pool/play/viewport.h"

typedef enum pool_coaching {
    POOL_COACHING_AS_PREFERRED,
    POOL_COACHING_ON,
    POOL_COACHING_OFF
} pool_coaching;

// Set app and prefs, leave the rest zero, and enter a mode.
typedef struct pool_session {
    carom_app *app;
    pool_prefs *prefs;

    const pool_mode_def *def;
    void *mode;
    pool_sim *preview;
    pool_computer *computer;

    pool_stage stage;
    pool_stage stage_before_replay;
    double input_delay; // s left in which a press meant to fast-forward must not act
    pool_request request;
    pool_request delayed_request; // is made when the input delay ends
    // The controls watch these counts, and drop a gesture that was under way when either changes.
    unsigned turns_begun, interruptions;

    // The table at rest, as pool_next_turn describes it.
    pool_pending_shot pending;
    pool_poses poses;
    int player;
    double last_power;
    bool has_advice;
    pool_exercise exercise;
    pool_choice_list choices;
    pool_resetting resetting;

    pool_computer_turn computer_turn;
    pool_hint hint;
    pool_coach coach;
    pool_coaching coaching; // online, the players agree on it

    // The table in motion.
    int shot; // its number
    pool_playback playback;
    bool fast_forward;
    pool_replay replay;
    bool replays_shared_shot; // which is lined up to be tried when the replay ends

    pool_camera_rig rig;
} pool_session;

// Starts a mode's next turn, on a table with these physics. The mode's state is borrowed.
void pool_session_enter(pool_session *session, const pool_mode_def *def, void *mode,
                        pool_physics physics);
void pool_session_destroy(pool_session *session);

// ---- Turns --------------------------------------------------------------------------------------

// Asks the mode what comes next, after its record has changed.
void pool_session_next_turn(pool_session *session);
// The same after a turn that is not a shot, with its sound.
void pool_session_finish_turn(pool_session *session);
// Leaves the pending shot on the table, and takes no more input for it.
void pool_session_wait(pool_session *session);
// Shows a shot that the mode has recorded, and then goes on to the next turn.
void pool_session_show_shot(pool_session *session, int shot, bool backswing);
// Plays a person's pending shot, unless it lacks a call or power.
void pool_session_shoot(pool_session *session, bool backswing);
// The same when a real stroke reaches the ball, with its power from 0 to 1 and its drift to the
// left in ball radii. The call stays that of the shot as it was lined up.
void pool_session_strike(pool_session *session, double power, double drift);
// Plays a turn that is not a shot.
void pool_session_act(pool_session *session, pool_action action);
// Takes the choice that has the focus.
void pool_session_choose(pool_session *session);
// Undoes (-1) or redoes (1).
void pool_session_step(pool_session *session, int direction);
// Whether the computer can hint and coach on the table as it is now.
bool pool_session_has_advice(const pool_session *session);
void pool_session_ask_hint(pool_session *session);

// ---- Replay -------------------------------------------------------------------------------------

// Does nothing for POOL_NO_SHOT.
void pool_session_replay(pool_session *session, int shot);
void pool_session_end_replay(pool_session *session);
// The shot before (-1) or after (1) the one being replayed, or POOL_NO_SHOT.
int pool_session_adjacent_shot(const pool_session *session, int direction);

// ---- Each frame ---------------------------------------------------------------------------------

// Lets some seconds pass.
void pool_session_update(pool_session *session, const pool_viewport *viewport, double elapsed);
// Brings the pending shot's stroke, guide and call, and the coach's odds, up to date.
void pool_session_preview(pool_session *session);
// Tells the mode that a person may have moved, added or removed balls.
void pool_session_note_edits(pool_session *session);
// Calls off any stroke in progress.
void pool_session_interrupt(pool_session *session);
// Fills in all of a scoreboard but its tip.
void pool_session_describe(const pool_session *session, pool_scoreboard *board);

static inline bool pool_session_in_motion(const pool_session *session) {
    return pool_stage_is_in_motion(session->stage);
}

// For the button that ends a replay.
static inline const char *pool_session_replay_exit(const pool_session *session) {
    return session->replays_shared_shot ? "Try it" : "Done";
}

static inline bool pool_session_is_unplayed(const pool_session *session) {
    return session->def->is_unplayed && session->def->is_unplayed(session->mode);
}

// The one that is being played, or NULL in practice.
static inline const pool_match *pool_session_match(const pool_session *session) {
    return session->def->match ? session->def->match(session->mode) : NULL;
}

// ---- Commands -----------------------------------------------------------------------------------

bool pool_session_allows(const pool_session *session, pool_command command);
// Does nothing unless the command is allowed.
void pool_session_command(pool_session *session, pool_command command);

#endif
