// What widgets remember between frames, and what they all share: who has the pointer and the focus.
//
// Widgets are in immediate mode. A pass draws them all once, and they act while they are drawn. If
// pass.again is then set, the picture is out of date: make another pass, without the same presses.
#ifndef CAROM_UI_UI_H
#define CAROM_UI_UI_H

#include "ui/input.h"

#include <carom/canvas.h>
#include <carom/ui_types.h>

enum { UI_MAX_TAB_STOPS = 256, UI_MAX_HIT_RECTS = 128, UI_HISTORY = 4, UI_TITLE_SIZE = 96 };
enum { UI_TYPED_SIZE = 1024 };

// A place where the focus can be.
typedef struct ui_tab_stop {
    carom_rect rect;
    bool enabled;
    bool primary;
    bool focused_by_hover; // for one that looks the same under the pointer as with the focus
    bool adjustable;       // left and right change its value
    bool editable;         // left and right move its caret
    double lift;           // by which a pinned footer shows above its place after the rows
} ui_tab_stop;

// A set of widgets that has the keyboard: a dialog, or the menu of games.
typedef struct ui_scope {
    uint64_t id;    // 0 if there is none
    int focus;      // a tab stop's index, or -1
    bool adjusted;  // the focused value has been clicked, or changed with left or right
    int stop_count; // in its last pass
    double content_height, footer_height, scroll;
    double scroll_speed; // layout units/s, after a flick
} ui_scope;

typedef struct ui_pass {
    // The caller may set these two.
    bool inert;  // widgets are drawn but do not act, as behind the pause menu
    bool dimmed; // the screen is dimmed already, so a dialog does not dim it

    bool in_scope; // between a scope's beginning and end
    bool had_scope;
    bool new_scope; // so its height is unknown, and no key is meant for it
    bool disabled;
    bool focus_next; // the focused widget hands the focus on
    bool backed_out; // a dialog has taken UI_BACK
    bool again;      // something changed after part of the picture was drawn
    bool gliding;    // a dialog is scrolling by itself, and needs another frame
    bool closed;     // the dialog's cross was tapped
    bool in_footer;
    double footer_lift;
    carom_rect content; // the dialog's rows show through this
    carom_rect body;    // the same for those that scroll
    double body_height; // of those rows, once the footer has begun
    double next_row;    // from the top of the first
    int stop_count, hit_rect_count;
    char title[UI_TITLE_SIZE]; // of the dialog that is shown, or ""
} ui_pass;

typedef struct ui_editor {
    uint64_t field; // 0 if none has the focus
    size_t caret;   // bytes
    bool all_selected;
} ui_editor;

// The text field that the system's keyboard types into.
typedef struct ui_typing {
    uint64_t field; // 0 if the keyboard is not wanted
    bool requested; // the caller must open it with this label and text, and then clear this
    char label[UI_TITLE_SIZE];
    char text[UI_TYPED_SIZE];
} ui_typing;

// Which way a finger first went from where it came down in a dialog.
typedef enum ui_swipe { UI_SWIPE_NONE, UI_SWIPE_ACROSS, UI_SWIPE_SCROLL } ui_swipe;

typedef struct ui_drag {
    bool active;
    ui_swipe swipe;
    carom_vec2 last; // where it came down, until it scrolls
    double time;     // s, of the last step of scrolling or gliding
} ui_drag;

typedef struct ui_screen {
    carom_rect safe;     // pixels
    double widget_scale; // pixels a layout unit
    double pixel_ratio;  // pixels a CSS pixel, or 0
    bool handheld;       // a phone or a tablet
} ui_screen;

// It starts as zeros. The caller sets the canvas, and the screen and the input before each pass.
typedef struct carom_ui {
    carom_canvas *canvas;
    ui_screen screen;
    ui_input input;

    ui_pass pass;
    ui_tab_stop stops[UI_MAX_TAB_STOPS];
    carom_rect hit_rects[UI_MAX_HIT_RECTS]; // pixels: where presses are not the game's
    ui_scope scope;
    ui_scope history[UI_HISTORY]; // so that going back to a dialog finds its focus where it was
    uint64_t held;                // the widget that the pointer went down on
    bool owns_button[UI_BUTTON_COUNT]; // it went down on a widget or a panel
    uint64_t changes;                  // how often any widget has acted
    ui_editor editor;
    ui_typing typing;
    ui_drag drag;
} carom_ui;

typedef struct ui_widget {
    uint64_t id;
    carom_touch touch;
    bool enabled;
    bool has_keys; // it has the focus, whether or not that is shown
} ui_widget;

void carom_ui_begin_pass(carom_ui *ui);
void carom_ui_end_pass(carom_ui *ui);

// Decides whether the pointer's new presses are the widgets', by the last pass's layout.
void carom_ui_claim_pointer(carom_ui *ui);
// Whether the pointer is over a widget or a panel, or a scope is open.
bool carom_ui_covers_pointer(const carom_ui *ui);
// The same for any place, in layout units.
bool carom_ui_covers(const carom_ui *ui, carom_vec2 place);
void carom_ui_add_hit_rect(carom_ui *ui, carom_rect rect);

// Adds a widget to the pass, and says what the player does to it.
ui_widget carom_ui_widget(carom_ui *ui, ui_tab_stop stop);
// What the pointer does to a part of a dialog's frame, which takes no focus.
carom_touch carom_ui_frame_part(carom_ui *ui, uint64_t id, carom_rect rect);
// Notes that a widget acted if `acted`, and returns it.
bool carom_ui_acted(carom_ui *ui, bool acted);

#endif
