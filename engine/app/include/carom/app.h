// The host that runs games: window, loop, menus and sound. Most games need no other header.
//
// A game is one carom_game. The host runs a frame only when there is input, when the game's world
// moves, or when the game asks for one; otherwise it sleeps. A frame is update, then the ticks that
// are due, with the world advanced between them, then draw. While the pause menu is open only draw
// is called, and seldom. Call everything on the main thread, except carom_app_wake.
#ifndef CAROM_APP_H
#define CAROM_APP_H

#include <carom/audio.h>
#include <carom/canvas.h>
#include <carom/input.h>
#include <carom/level.h>
#include <carom/particles.h>
#include <carom/physics.h>
#include <carom/pull.h>
#include <carom/random.h>
#include <carom/settings.h>
#include <carom/sprite.h>
#include <carom/ui.h>
#include <carom/zones.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A game's own option on the command line, beside --seed, --size and --fullscreen. --new is always
// accepted, but --help shows it only for a game that lists it.
typedef struct carom_option {
    const char *name;  // "rules" for --rules
    const char *value; // NULL for a flag, "FILE" for any text, or "casual|wpa" for just those
    const char *help;
} carom_option;

// A line of the help for players who use touch.
typedef struct carom_gesture {
    const char *action; // "Aim"
    const char *how;    // "Drag anywhere on the table"
} carom_gesture;

// Only name and title are needed. Each callback gets the game's state, which the host allocates
// as zeros before start and frees after stop.
typedef struct carom_game {
    const char *name;            // on the command line, in lower case
    const char *title;           // in the menu
    const char *tagline;         // one short sentence under the title
    const char *help;            // how to play; the help overlay adds the keys
    const carom_option *options; // at most 16, then one with no name
    const carom_action *actions; // at most CAROM_MAX_ACTIONS, then one with no name
    size_t state_size;
    double tick_length; // s, if there is a tick callback

    // If it returns false (see carom_app_fail), stop is called and the game is not shown.
    bool (*start)(carom_app *app, void *state);
    // elapsed is the time since the last frame in s: at most 0.1, and one frame's after a sleep.
    void (*update)(carom_app *app, void *state, double elapsed);
    // At a fixed rate, with the host's world at exactly the tick's time: a game that changes its
    // world only here and in event plays the same at any frame rate. See also carom_app_rest.
    void (*tick)(carom_app *app, void *state);
    // Each event of the world given to carom_app_play_world, which it may change.
    void (*event)(carom_app *app, void *state, const carom_event *event);
    // Must cover the screen. Without it, the host draws a backdrop and the world.
    void (*draw)(carom_app *app, void *state, carom_canvas *canvas);
    // What never moves. carom_draw_backdrop shows it, and calls this only when the size or the
    // host's camera changes, or after carom_app_redraw_scenery.
    void (*scenery)(carom_app *app, void *state, carom_canvas *canvas);
    // The pause menu has opened or the window has lost focus: drop any gesture in progress.
    void (*interrupt)(carom_app *app, void *state);
    // A file was dropped on the window.
    void (*drop)(carom_app *app, void *state, const char *path);
    // These add rows (carom_ui_row) to the pause menu, and to the settings.
    void (*pause_menu)(carom_app *app, void *state);
    void (*settings)(carom_app *app, void *state);
    void (*stop)(carom_app *app, void *state);

    // Draws the game's card in the menu, clipped to an area of 4 by 3.
    void (*picture)(carom_canvas *canvas, carom_rect area);
    bool pauses_unfocused; // losing focus opens the pause menu; a game with a tick always does
    bool hides_pointer;    // in play, except over a widget: the game shows where it is
    bool silent_world;     // no default impact sounds

    // Asked between frames when the game is about to stop: the window is being closed, or the
    // player quits, leaves or restarts. Return false to stay, for example to ask about unsaved
    // work in draw; the host closes its own dialogs. Then call carom_app_confirm_stop, or nothing.
    bool (*may_stop)(carom_app *app, void *state);

    // The game lays itself out for phones, reads carom_input_fingers and offers a way to pause. On
    // a phone or tablet its layout units are then never smaller than CSS pixels, so the screen may
    // be as small as 360 by 640 or 640 by 360, and fingers do not reach it as the pointer.
    // Otherwise the host shows a pause button and a button for each action to those who use touch.
    bool handles_touch;
    const char *touch_help;        // in place of help, for touch; may be NULL
    const carom_gesture *gestures; // in place of the keys; then one with no action

    const struct carom_online_def *online; // NULL, except in Carom's own two-sided games

    // Adds rows to the top of the help screen, for what depends on the game's state.
    void (*help_rows)(carom_app *app, void *state);

    bool takes_agents; // another program may play: see <carom/agent.h>
} carom_game;

// A program of one or more games. It is copied, with its list, but its texts must last.
typedef struct carom_program {
    const char *name;    // in messages and --help, and of its folders of settings and data
    const char *title;   // of its menu of games
    const char *version; // for --version; may be NULL
    const carom_game *const *games;
    int game_count;
    const struct carom_lobby_def *lobby; // NULL, except in the carom program: its online play
    // NULL, or a screen that is run as a game is, but has a button beside Settings and no card.
    const carom_game *page;
} carom_program;

// The whole program: reads the command line, opens the window and returns the exit status. With
// one game there is no menu of games. Call it once, last in main: in a browser it need not return.
int carom_run(int argc, char **argv, const carom_program *program);
// The same for a program that is named after its one game, or else after its file.
int carom_main(int argc, char **argv, const carom_game *const *games, int count);

// ---- Starting and leaving -----------------------------------------------------------------------

// The value of an option on the command line, "" for a flag such as "new", or NULL if it was not
// given. Options count only for the first start of the game that the command line names.
const char *carom_app_option(const carom_app *app, const char *name);
// The same at every start of that game: for a level's file, which starting again must not lose.
const char *carom_app_kept_option(const carom_app *app, const char *name);
// For an option such as "casual|wpa": which of those was given, from 0, or else otherwise.
int carom_app_choice(const carom_app *app, const char *name, int otherwise);
// --seed, or a different number at each start.
uint64_t carom_app_seed(const carom_app *app);
// For start: `return carom_app_fail(app, "...")`. The message is printed, with exit status 1, or
// shown in the menu.
bool carom_app_fail(carom_app *app, const char *format, ...) CAROM_PRINTF(2, 3);

#define CAROM_MAX_SETTINGS 64

// For start: names the variables in the game's state that last from one run to the next, and sets
// those that its settings file holds. The list is copied, but not its keys and names.
void carom_app_load_settings(carom_app *app, const carom_setting *settings, int count);
// Saves those variables. Here and above, the host tells the player of any failure.
void carom_app_save_settings(carom_app *app);

// These take effect between frames.
void carom_app_restart(carom_app *app); // stop, then start with a new state
void carom_app_leave(carom_app *app);   // to the menu of games
void carom_app_pause(carom_app *app);   // if a letter key did this, it resumes too
void carom_app_resume(carom_app *app);
void carom_app_help(carom_app *app);
// As carom_game.pauses_unfocused, for a game that wants it only at times, as while a clock runs.
void carom_app_pause_unfocused(carom_app *app, bool pauses);
// Goes on with whatever may_stop last held back, without asking again.
void carom_app_confirm_stop(carom_app *app);
// While there is progress to lose: the host asks this question, such as "End this round?", before
// the player stops the game or closes the window. The text must last. NULL is for no question.
void carom_app_ask_before_stop(carom_app *app, const char *question);

// ---- Frames -------------------------------------------------------------------------------------

// Asks for one more frame. Call it in every frame of an animation.
void carom_app_redraw(carom_app *app);
// Asks for a frame within a delay in s. Each frame forgets earlier requests.
void carom_app_redraw_in(carom_app *app, double delay);
// Asks for a frame from any thread, such as a worker that has finished.
void carom_app_wake(carom_app *app);
// For a game with a tick: nothing moves now, so ticks may stop after this frame until input comes.
void carom_app_rest(carom_app *app);
// s since the last tick, below tick_length: how far ahead of it to draw.
double carom_app_since_tick(const carom_app *app);

// The canvas that draw is given, for use in other callbacks, such as to measure text.
carom_canvas *carom_app_canvas(carom_app *app);
// The part of the screen that no notch or bar of the system covers, in layout units.
carom_rect carom_app_safe_area(const carom_app *app);
// Whether the device is a phone or a tablet. Unlike carom_input_by_touch, it does not change as the
// player picks up a keyboard or a gamepad.
bool carom_app_handheld(const carom_app *app);
// The least size for something that a finger must hit: 44 CSS pixels, in layout units. On a phone
// or tablet it is at most 44 for a game with handles_touch.
double carom_app_target_size(const carom_app *app);
// The camera that fits a view in m into the window, below the score display.
carom_camera carom_app_fit_camera(const carom_app *app, carom_box view);
// For the end of draw: the button at the top right that opens the pause menu. The host adds it by
// itself to a game whose world it plays.
void carom_app_pause_button(carom_app *app);
// The same button, where a game's own layout has room for it.
void carom_app_pause_button_at(carom_app *app, carom_rect rect);
// Says how the game stands, after its name in the window's title: "Ann 3, Bo 2".
void carom_app_status(carom_app *app, const char *format, ...) CAROM_PRINTF(2, 3);

// For carom_audio_play. It is silent if there is no device.
carom_audio *carom_app_audio(carom_app *app);

// ---- A world that the host plays ----------------------------------------------------------------

// Makes a world that the host advances, sounds, draws by default and destroys after stop. view is
// the part to show, in m. On an error it calls carom_app_fail and returns NULL. If the world ever
// refuses something for want of room, the host says so on the screen and the terminal.
carom_world *carom_app_play_world(carom_app *app, const carom_world_def *def, carom_box view);
// Replaces all that is in that world, and its view, by a level: see <carom/level.h>. The level is
// the file at a path or, if that is NULL, one that is built in. format may be NULL. If the file is
// bad, nothing changes: in start it calls carom_app_fail, and later it tells the player. A new
// level's camera follows nothing and is not confined, and the last level's ids must not be used.
bool carom_app_load_level(carom_app *app, const char *path, const carom_blob *built_in,
                          const carom_level_format *format);
// Asks the player for a file, which then comes to the game's drop. Call it at a click or a key.
void carom_app_choose_file(carom_app *app);

// The host's camera: carom_app_fit_camera of that view, until one of the next three moves it.
carom_camera carom_app_camera(const carom_app *app);
// Makes it glide to show a box in m, and follow nothing. In start it cuts there at once. A game
// that runs its own world can call this in each update, with a box around what it follows.
void carom_app_look_at(carom_app *app, carom_box view);
// Makes it follow a body of the host's world, which never leaves the screen, with a view of the
// size that it has. A null id, or the body's removal, leaves it where it is.
void carom_app_follow(carom_app *app, carom_body_id body);
// Keeps it from showing what lies beyond a box in m, such as the whole level, where the screen's
// shape allows. An empty box frees it.
void carom_app_confine_camera(carom_app *app, carom_box limits);
// The pointer through that camera, in m.
carom_vec2 carom_app_world_pointer(const carom_app *app);

// The host's dark backdrop and the game's scenery, over the whole screen. It is cached, and so is
// cheap.
void carom_draw_backdrop(carom_app *app);
// Has the scenery drawn again, after the game has changed it.
void carom_app_redraw_scenery(carom_app *app);
// The game's particles, for carom_particles_add. The host moves them and keeps frames coming. It
// draws them for a game with no draw, and any other calls carom_draw_particles.
carom_particles *carom_app_particles(carom_app *app);
// rad, anticlockwise: how far a ball of that world has spun about z, for its sprite. It is summed
// frame by frame from the first call, so it is only for show.
double carom_app_ball_angle(carom_app *app, carom_body_id ball);
// Any world's zones, sensors, walls and bodies, coloured by their tags. It ends any camera.
void carom_draw_world(carom_canvas *canvas, const carom_world *world, const carom_camera *camera);
// The same for a game that draws the balls itself.
void carom_draw_world_without_balls(carom_canvas *canvas, const carom_world *world,
                                    const carom_camera *camera);
// A zone's area, in the canvas's units: filled, and with a line of rim's stroke along its edge.
void carom_draw_area(carom_canvas *canvas, const carom_area *area, carom_paint fill,
                     carom_paint rim);
// The colour that carom_draw_world gives to a tag: white for 0, then red, blue, yellow and so on.
carom_color carom_tag_color(int32_t tag);

// ---- The debug overlay (F3) ---------------------------------------------------------------------
// It shows the host's world by itself. It can freeze time, so that elapsed is 0 and no tick comes,
// and then lets through just the time to the next event, in one frame however long that is.

// Whether the overlay is open, for a game that must build a world to show it.
bool carom_app_debugging(const carom_app *app);
// A game that runs its own world calls this in draw. The world and the camera are copied.
void carom_app_debug_world(carom_app *app, const carom_world *world, const carom_camera *camera);

#ifdef __cplusplus
}
#endif

#endif
