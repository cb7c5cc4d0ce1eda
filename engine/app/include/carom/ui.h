// Widgets in immediate mode: call one in draw, in every frame that shows it, and it draws itself
// and says what the player did. Places are layout units. After a widget acts, or a dialog changes
// its size, the host calls draw again before showing the frame, so keep animation in update.
//
// In a dialog, widgets work by pointer, keyboard and gamepad. Outside one they work by pointer
// only, and leave the keys to the game's actions; there, keep one in its place while it is held.
//
//     carom_ui_dialog_begin(app, "New match", 480);
//     carom_ui_toggle(app, carom_ui_row(app), "Guide", &game->guide);
//     if (carom_ui_primary_button(app, carom_ui_row(app), "Play")) { ... }
//     if (carom_ui_dialog_end(app)) { ...the player backed out... }
#ifndef CAROM_UI_H
#define CAROM_UI_H

#include <carom/canvas.h>
#include <carom/error.h>
#include <carom/input.h>
#include <carom/ui_types.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Dialogs ------------------------------------------------------------------------------------

// Opens a centred panel over the dimmed screen. It is as tall as its rows, and scrolls if it must.
// The title tells dialogs apart. Show one at a time.
void carom_ui_dialog_begin(carom_app *app, const char *title, double width);
// Returns true if the player backed out, with Escape, a gamepad's B or the cross that a dialog
// has for touch. If the dialog then stays open, the pause menu opens over it.
bool carom_ui_dialog_end(carom_app *app);

// The dialog's next row, of a widget's height. Split it with carom_rect_column.
carom_rect carom_ui_row(carom_app *app);
// Fills count cells of a widget's height: side by side if each is then at least min_width wide, and
// otherwise in as many rows as that takes. A phone's dialog has about 310 units.
void carom_ui_cells(carom_app *app, carom_rect *cells, int count, double min_width);
// The rows after this stay in sight at the bottom while the others scroll.
void carom_ui_footer(carom_app *app);
// A row of any height, for a game's own drawing or for a gap.
carom_rect carom_ui_space(carom_app *app, double height);
// These take their own rows.
void carom_ui_heading(carom_app *app, const char *text);
void carom_ui_paragraph(carom_app *app, const char *text);

// ---- Widgets ------------------------------------------------------------------------------------
// Each returns true when it is pressed or changes its value. Labels are text, never formats.

// A plain button.
bool carom_ui_button(carom_app *app, carom_rect rect, const char *label);
// The button that most players want. It has the focus when its dialog opens, and Enter presses it
// after a value has been adjusted.
bool carom_ui_primary_button(carom_app *app, carom_rect rect, const char *label);
// A switch for *value.
bool carom_ui_toggle(carom_app *app, carom_rect rect, const char *label, bool *value);
// *index is one of count choices.
bool carom_ui_choice(carom_app *app, carom_rect rect, const char *label, int *index,
                     const char *const *choices, int count);

// Moves *value within the slider's range.
bool carom_ui_slider(carom_app *app, carom_rect rect, const char *label, double *value,
                     carom_slider slider);
// Edits UTF-8 text of up to size bytes with its terminator. Only in a dialog.
bool carom_ui_text_field(carom_app *app, carom_rect rect, const char *label, char *text,
                         size_t size);

// Greys out the widgets that follow, until it is called with true or the dialog or frame ends.
void carom_ui_enable(carom_app *app, bool enabled);

// An invisible widget, from which a game makes its own. A touch that is cancelled, also by a second
// finger, ends held with no click or release.
carom_touch carom_ui_area(carom_app *app, carom_rect rect);

// A button for thumbs, outside dialogs. The action is down while any finger is in its zone, so
// several work at once and a thumb can slide from one to the next. With an empty face it is not
// drawn: half of the screen can be a flipper's button.
void carom_ui_action_button(carom_app *app, int action, carom_action_button button);
// Four such buttons in a cross that fills a square. A thumb in a corner holds two.
void carom_ui_direction_pad(carom_app *app, carom_rect square, int left, int right, int up,
                            int down);

// ---- Displays -----------------------------------------------------------------------------------

// A card behind part of a HUD. Presses on it do not reach the game.
void carom_ui_panel(carom_app *app, carom_rect rect);
// A key's cap, 28 units tall, placed as a line of text is. Returns its width.
double carom_ui_key_cap(carom_app *app, carom_vec2 at, carom_align align, const char *name);
// Two names and scores at the top of the screen, in the colours of tags 1 and 2. With no second
// name it shows one. It also sets the window's status.
void carom_ui_score(carom_app *app, const char *first, int first_score, const char *second,
                    int second_score);
// Large words in the middle of the screen, and a smaller line, which may be NULL.
void carom_ui_banner(carom_app *app, const char *headline, const char *detail);

// A message that goes away by itself, or with the game or the dialog over which it appears. These
// two may be called from any callback.
void carom_ui_toast(carom_app *app, const char *format, ...) CAROM_PRINTF(2, 3);
// The same for something that went wrong: it stands out, and stays longer.
void carom_ui_warn(carom_app *app, const char *format, ...) CAROM_PRINTF(2, 3);

#ifdef __cplusplus
}
#endif

#endif
