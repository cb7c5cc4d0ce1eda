// A running program: the state of each of the host's modules. Only the files that join those
// modules include this: the public calls, the frame, and the program's start and end.
#ifndef CAROM_APP_STATE_H
#define CAROM_APP_STATE_H

#include "action_buttons.h"
#include "agent/agent.h"
#include "command_line.h"
#include "debug.h"
#include "input/pads.h"
#include "kit/scores.h"
#include "lobby_def.h"
#include "menu.h"
#include "preferences.h"

#include <carom/files.h>

enum { APP_TITLE_SIZE = 512 };

struct carom_app {
    carom_program program; // with its own copy of the list of games
    carom_command command;
    carom_random seeds;
    carom_error failure; // the last
    bool failed;         // the program could not start

    carom_window *window;
    carom_canvas *canvas;
    carom_audio *audio;
    char title[APP_TITLE_SIZE]; // the window's

    carom_controls controls;
    carom_pads pads;
    action_zones zones;
    bool fingers_stale;      // the screen has changed under them
    bool keyboard_open;      // the system's
    bool back_waits;         // the browser's Back, which is Escape in the next frame
    carom_file_path dropped; // "" unless a file waits for the next frame
    bool awaits_import;      // the next file is one that the player has chosen to import
    carom_ui ui;
    carom_toasts toasts;
    carom_preferences preferences;
    carom_scores scores;

    carom_menu menu;
    carom_screens screens;
    carom_session session;
    carom_lobby *lobby; // NULL in a program with no online play
    carom_agent agent;
    carom_debug debug;
    carom_request request;
    bool stop_refused; // the present game has answered a request with a question
    binding_name action_names[CAROM_MAX_ACTIONS]; // what carom_input_name has returned
    uint64_t layout_version;                      // counts changes of the screen
    bool pause_button_shown;                      // in this pass
    double game_scale; // pixels a layout unit, to go back to after a game's dialog
    carom_layer backdrop;
    carom_layer behind; // whatever a dialog of the host covers

    double now;       // s, at the start of this frame
    double frame_due; // s; INFINITY if nothing has asked for one
};

// A game is on, and none of the host's dialogs is open.
static inline bool carom_is_playing(const carom_app *app) {
    return app->session.game && carom_screens_top(&app->screens) == SCREEN_NONE;
}

#endif
