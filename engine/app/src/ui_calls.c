// <carom/ui.h>: the host's calls onto the widgets.
#include "state.h"
#include "ui/dialog.h"
#include "ui/displays.h"
#include "ui/screen.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>

// Returns the scale to go back to.
static double use_widget_units(carom_app *app) {
    return carom_screen_use_scale(&app->ui, app->ui.screen.widget_scale);
}

void carom_ui_dialog_begin(carom_app *app, const char *title, double width) {
    app->game_scale = use_widget_units(app);
    carom_dialog_begin(&app->ui, title, width);
}

bool carom_ui_dialog_end(carom_app *app) {
    const bool backed_out = carom_dialog_end(&app->ui);
    carom_screen_use_scale(&app->ui, app->game_scale);
    return backed_out;
}

void carom_ui_cells(carom_app *app, carom_rect *cells, int count, double min_width) {
    carom_dialog_cells(&app->ui, cells, count, min_width);
}

void carom_ui_footer(carom_app *app) {
    carom_dialog_footer(&app->ui);
}

carom_rect carom_ui_row(carom_app *app) {
    return carom_dialog_row(&app->ui);
}

carom_rect carom_ui_space(carom_app *app, double height) {
    return carom_dialog_space(&app->ui, height);
}

void carom_ui_heading(carom_app *app, const char *text) {
    carom_dialog_heading(&app->ui, text);
}

void carom_ui_paragraph(carom_app *app, const char *text) {
    carom_dialog_paragraph(&app->ui, text);
}

bool carom_ui_button(carom_app *app, carom_rect rect, const char *label) {
    return carom_widget_button(&app->ui, rect, label);
}

bool carom_ui_primary_button(carom_app *app, carom_rect rect, const char *label) {
    return carom_widget_primary_button(&app->ui, rect, label);
}

bool carom_ui_toggle(carom_app *app, carom_rect rect, const char *label, bool *value) {
    return carom_widget_toggle(&app->ui, rect, label, value);
}

bool carom_ui_choice(carom_app *app, carom_rect rect, const char *label, int *index,
                     const char *const *choices, int count) {
    return carom_widget_choice(&app->ui, rect, label, index, choices, count);
}

bool carom_ui_slider(carom_app *app, carom_rect rect, const char *label, double *value,
                     carom_slider slider) {
    return carom_widget_slider(&app->ui, rect, label, value, slider);
}

bool carom_ui_text_field(carom_app *app, carom_rect rect, const char *label, char *text,
                         size_t size) {
    return carom_widget_text_field(&app->ui, rect, label, text, size);
}

void carom_ui_panel(carom_app *app, carom_rect rect) {
    carom_display_panel(&app->ui, rect);
}

double carom_ui_key_cap(carom_app *app, carom_vec2 at, carom_align align, const char *name) {
    return carom_display_key_cap(&app->ui, at, align, name);
}

void carom_ui_banner(carom_app *app, const char *headline, const char *detail) {
    const double scale = use_widget_units(app);
    carom_display_banner(&app->ui, headline, detail);
    carom_screen_use_scale(&app->ui, scale);
}

void carom_ui_action_button(carom_app *app, int action, carom_action_button button) {
    carom_action_button_draw(&app->zones, &app->ui, &app->controls, action, &button);
}

void carom_ui_direction_pad(carom_app *app, carom_rect square, int left, int right, int up,
                            int down) {
    const int actions[] = {left, right, up, down};
    static const carom_vec2 arrows[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const double third = square.width / 3;
    for (int i = 0; i < 4; i++) {
        const carom_vec2 centre = carom_mul_add(carom_rect_centre(square), third, arrows[i]);
        const bool sideways = arrows[i].x != 0;
        carom_ui_action_button(
            app, actions[i],
            (carom_action_button){.face = carom_rect_around(centre, third, third),
                                  .zone = carom_rect_around(centre, sideways ? third : 3 * third,
                                                            sideways ? 3 * third : third),
                                  .arrow = arrows[i],
                                  .color = carom_rgb(CAROM_UI_MUTED)});
    }
}

void carom_ui_enable(carom_app *app, bool enabled) {
    app->ui.pass.disabled = !enabled;
}

carom_touch carom_ui_area(carom_app *app, carom_rect rect) {
    const carom_touch touch = carom_ui_widget(&app->ui, (ui_tab_stop){.rect = rect}).touch;
    carom_ui_acted(&app->ui, touch.clicked);
    if (touch.pressed || touch.released || (touch.held && app->controls.edges.moved)) {
        carom_app_redraw(app); // for what was drawn before the game knew of it
    }
    return touch;
}

void carom_ui_score(carom_app *app, const char *first, int first_score, const char *second,
                    int second_score) {
    const ui_score sides[] = {{first, first_score, carom_tag_color(1)},
                              {second, second_score, carom_tag_color(2)}};
    const double scale = use_widget_units(app);
    carom_display_score(&app->ui, &sides[0], second ? &sides[1] : NULL);
    carom_screen_use_scale(&app->ui, scale);
    if (second) {
        carom_app_status(app, "%s %d, %s %d", first, first_score, second, second_score);
    } else {
        carom_app_status(app, "%s %d", first, first_score);
    }
}

static void CAROM_PRINTF(3, 0)
    add_toast(carom_app *app, ui_toast_kind kind, const char *format, va_list arguments) {
    char text[UI_TOAST_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    carom_toasts_add(&app->toasts, kind, text);
}

void carom_ui_toast(carom_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_toast(app, UI_NOTICE, format, arguments);
    va_end(arguments);
}

void carom_ui_warn(carom_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_toast(app, UI_WARNING, format, arguments);
    va_end(arguments);
}
