// One run of one game: its state, its time, and the world that the host plays for it.
#ifndef CAROM_APP_SESSION_H
#define CAROM_APP_SESSION_H

#include "input/bindings.h"
#include "input/controls.h"
#include "kit/angles.h"
#include "kit/view.h"
#include "ticker.h"

enum { SESSION_STATUS_SIZE = 256 };

// All zeros between games.
typedef struct carom_session {
    // The caller sets these before the start.
    const carom_game *game;
    carom_app *app; // only handed to the game's callbacks
    carom_audio *audio;
    carom_controls *controls; // whose taps each tick uses up
    carom_bindings bindings;
    uint64_t seed;
    bool has_options; // the command line's are for this run

    void *state;
    carom_ticker ticker;       // with the world, if the host plays one
    carom_world_def world_def; // as that world was made, whatever level it holds now
    host_view view;
    carom_body_id followed;
    uint64_t scenery_version;
    carom_particles particles;
    ball_angle *angles; // NULL until the game asks for one
    bool has_started, in_tick, resting;
    bool pauses_unfocused; // for now, whatever the game's definition says
    bool shortage_reported;
    const char *stop_question; // to ask before the player stops it, or NULL
    carom_setting settings[CAROM_MAX_SETTINGS];
    int setting_count;
    char status[SESSION_STATUS_SIZE];
} carom_session;

// Stop the session even if this fails.
bool carom_session_start(carom_session *session, carom_error *error);
// Accepts one with no game.
void carom_session_stop(carom_session *session);
// Asks the game, if there is one.
bool carom_session_may_stop(const carom_session *session);
void carom_session_interrupt(const carom_session *session);

// As carom_app_play_world.
carom_world *carom_session_create_world(carom_session *session, const carom_world_def *def,
                                        carom_box view, carom_error *error);
// Why that world has refused something for want of room, once. Otherwise NULL.
const char *carom_session_take_shortage(carom_session *session);

// Calls update, and then plays the ticks and events of `elapsed` s.
void carom_session_advance(carom_session *session, double elapsed);
// Whether the next frame will differ from this one, with no input.
bool carom_session_is_running(const carom_session *session);

#endif
