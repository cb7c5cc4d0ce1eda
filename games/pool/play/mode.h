// A mode says what is being played: a match, or practice. It keeps the record of the turns and says
// what comes next. It never calls the session, which shows that and gathers the player's answer.
#ifndef POOL_PLAY_MODE_H
#define POOL_PLAY_MODE_H

#include "pool/play/commands.h"
#include "pool/play/pending_shot.h"
#include "pool/play/playback.h"
#include "pool/play/scoreboard.h"
#include "pool/rules/drills.h"

typedef enum pool_stage {
    POOL_STAGE_AIMING,   // a person lines up a shot
    POOL_STAGE_COMPUTER, // the computer thinks, and lines up
    POOL_STAGE_WAITING,  // for a player who is elsewhere, or for the server
    POOL_STAGE_ROLLING,  // a shot that has been played is shown
    POOL_STAGE_CHOOSING, // a person picks from a list of choices
    POOL_STAGE_REPLAYING
} pool_stage;

// Whether the table shows a playback, and not the pending shot.
static inline bool pool_stage_is_in_motion(pool_stage stage) {
    return stage == POOL_STAGE_ROLLING || stage == POOL_STAGE_REPLAYING;
}

// What the session cannot do by itself, and leaves to its owner.
typedef enum pool_request {
    POOL_REQUEST_NONE,
    POOL_REQUEST_CLOSE_DIALOG,
    POOL_REQUEST_SETUP_DIALOG,
    POOL_REQUEST_STATISTICS_DIALOG,
    POOL_REQUEST_DRILLS_DIALOG,
    POOL_REQUEST_CHALLENGES_DIALOG, // at the page of what is being played
    POOL_REQUEST_LOG_DIALOG,
    POOL_REQUEST_NEW_MATCH, // as the preferences have it
    POOL_REQUEST_REMATCH,
    POOL_REQUEST_CONTINUE_MATCH,
    POOL_REQUEST_BACK_TO_MATCH,
    POOL_REQUEST_NEXT_DRILL,
    POOL_REQUEST_RESTART_DRILL,
    POOL_REQUEST_REVIEW,
    POOL_REQUEST_OWN_DRILLS,
    POOL_REQUEST_OPEN_DIALOG, // as it was left
    POOL_REQUEST_SHARE_SHOT,
    POOL_REQUEST_LEAVE_ROOM
} pool_request;

typedef enum pool_choice_effect {
    POOL_CHOICE_PLAYS_ACTION,
    POOL_CHOICE_MAKES_REQUEST,
    POOL_CHOICE_STARTS_AIMING,
    POOL_CHOICE_UNDOES
} pool_choice_effect;

typedef struct pool_choice_item {
    char label[64];
    pool_choice_effect effect;
    pool_action action;
    pool_request request;
} pool_choice_item;

typedef struct pool_choice_list {
    pool_choice_item items[POOL_MAX_CHOICES];
    int count, focus;
} pool_choice_list;

// The shot that a drill asks for.
typedef struct pool_exercise {
    bool is_set;
    pool_goal goal;
    pool_stroke solution;
    bool withholds_hint;
    bool is_lesson; // so there is a guide, the usual way to shoot, and no tip
} pool_exercise;

// The table at rest, and who is to do what.
typedef struct pool_next_turn {
    pool_stage stage; // any that is not in motion
    pool_pending_shot pending;
    pool_poses poses;
    int player;        // whose guide to show
    double last_power; // of the last shot that a person played, or 0
    bool has_advice;   // the computer understands this table, so it can hint and coach
    pool_exercise exercise;
    pool_choice_list choices;
    pool_seat level;  // of the computer, if it plays
    uint64_t seed;    // likewise
    bool may_concede; // likewise

    // A turn that was taken back, to line up or offer again; or NULL. Good until the mode changes.
    const pool_action *undone;
    // If a step has led to another table, its physics; or NULL. Likewise.
    const pool_physics *new_physics;
} pool_next_turn;

// Adds a choice, which must be made before anyone shoots. The caller fills in what it does.
pool_choice_item *pool_next_turn_add_choice(pool_next_turn *turn, const char *label);
void pool_next_turn_add_request(pool_next_turn *turn, const char *label, pool_request request);

// What the player sees. While balls roll, the mode's record is already a turn ahead of this.
typedef struct pool_shown {
    pool_stage stage;
    const pool_pending_shot *pending;
    int shot; // the number of the one in the playback
    const pool_playback *playback;
    bool awaits_request; // what pool_mode_def.finish returned is still to come
} pool_shown;

// Each function gets the mode's own state.
typedef struct pool_mode_def {
    bool has_log;
    // If not NULL, a button with this label stands where Undo would, and gives POOL_DO_SET_UP.
    const char *exit_label;

    // Fills in a turn that is all zero.
    void (*next_turn)(void *mode, pool_next_turn *turn);
    // Plays a previewed shot. Returns its number, or POOL_NO_SHOT.
    int (*shoot)(void *mode, const pool_pending_shot *pending);
    // Plays a turn that is not a shot. May be NULL if next_turn never offers one.
    bool (*act)(void *mode, const pool_action *action);
    // The last turn has been shown to its end. What it returns is requested a moment later.
    pool_request (*finish)(void *mode);

    // Undo is a step of -1, and redo one of 1. A step fills in a turn as next_turn does.
    bool (*can_step)(const void *mode, const pool_pending_shot *pending, int direction);
    void (*step)(void *mode, const pool_pending_shot *pending, int direction, pool_next_turn *turn);

    // The number of the nearest shot before (-1) or after (1) another, or POOL_NO_SHOT. From
    // POOL_NO_SHOT it looks back from now.
    int (*find_shot)(const void *mode, int from, int direction);
    pool_recording (*recording)(const void *mode, int shot);

    // The state that the computer is to think about, but for its layout.
    pool_state (*state)(const void *mode);
    // Fills in all of a scoreboard but its tip.
    void (*describe)(const void *mode, const pool_shown *shown, pool_scoreboard *board);

    // These may be NULL.
    bool (*is_unplayed)(const void *mode); // so the set-up is still worth offering
    void (*note_edits)(void *mode, const pool_pending_shot *pending); // a person may move balls
    void (*note_hint)(void *mode);
    const pool_match *(*match)(const void *mode);
    // Returns true if it has dealt with a command that is allowed, in place of the session.
    bool (*intercepts)(void *mode, pool_command command);
} pool_mode_def;

#endif
