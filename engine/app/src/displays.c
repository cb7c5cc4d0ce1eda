// What is only looked at: cards, key caps, the score, banners and toasts.
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double PANEL_RADIUS = 12;
static const double TOAST_TIME = 3;   // s
static const double WARNING_TIME = 9; // s
static const double TOAST_FADE = 0.2; // s
static const double TOAST_WIDTH = 720;
static const double TOAST_PADDING = 18;

void carom_ui_dim(carom_canvas *canvas) {
    carom_draw_rect(canvas, carom_rect_inset(carom_canvas_bounds(canvas), -4), 0,
                    carom_fill(carom_rgba(0x04080c, 0.62)));
}

void carom_ui_card(carom_canvas *canvas, carom_rect rect, double radius, double lift) {
    if (lift > 0) {
        carom_draw_rect(canvas, carom_rect_moved(rect, 0, lift / 2), radius + lift,
                        carom_soft(carom_rgba(0x000000, 0.5), 3 * lift));
    }
    const carom_color face = carom_rgb(CAROM_UI_PANEL);
    carom_draw_rect(canvas, rect, radius, carom_gradient(carom_shade(face, 0.025), face));
    carom_draw_rect(canvas, rect, radius, carom_stroke(carom_rgba(0xffffff, 0.08), 1));
}

void carom_ui_panel(carom_app *app, carom_rect rect) {
    carom_ui_cover(app, rect);
    carom_ui_card(app->canvas, rect, PANEL_RADIUS, 0);
}

double carom_ui_key_cap(carom_app *app, carom_vec2 at, carom_align align, const char *name) {
    const double height = UI_KEY_CAP_HEIGHT;
    carom_text_style style = carom_ui_style(0x1b2630, 15, CAROM_ALIGN_CENTRE);
    style.bold = true;
    const double width = carom_max(carom_text_width(app->canvas, style, name) + 16, height);
    const carom_rect cap =
        carom_rect_at(at.x - width * carom_align_share(align), at.y - height / 2, width, height);
    carom_draw_rect(app->canvas, cap, 6, carom_fill(carom_rgb(0x7f8f9c)));
    const carom_rect face = carom_rect_at(cap.x, cap.y, width, height - 3);
    carom_draw_rect(app->canvas, face, 6, carom_gradient(carom_rgb(0xf6f9fb), carom_rgb(0xd5dde3)));
    carom_draw_text(app->canvas, carom_rect_centre(face), style, name);
    return width;
}

// Writes outwards from a point: the score, then the name.
static void draw_side(carom_canvas *canvas, carom_vec2 at, int way, const char *name, int score) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", score);
    const carom_align align = way < 0 ? CAROM_ALIGN_RIGHT : CAROM_ALIGN_LEFT;
    carom_text_style style = carom_ui_style(CAROM_UI_TEXT, 32, align);
    style.bold = true;
    style.max_width = 84;
    carom_draw_text(canvas, at, style, digits);
    const double dot = at.x + way * (carom_text_width(canvas, style, digits) + 22);
    carom_draw_sphere(canvas, carom_v2(dot, at.y), 7, carom_tag_color(way < 0 ? 1 : 2));
    style = carom_ui_style(CAROM_UI_TEXT, UI_TEXT_SIZE, align);
    style.max_width = 190 - fabs(dot - at.x);
    carom_draw_text(canvas, carom_v2(dot + way * 16, at.y), style, name);
}

void carom_ui_score(carom_app *app, const char *first, int first_score, const char *second,
                    int second_score) {
    carom_canvas *canvas = app->canvas;
    carom_canvas_camera(canvas, NULL);
    const carom_vec2 middle = {carom_canvas_bounds(canvas).width / 2, 40};
    carom_ui_card(canvas, carom_rect_around(middle, second ? 480 : 250, 52), 26, 0);
    if (second) {
        carom_draw_rect(canvas, carom_rect_around(middle, 1.5, 26), 0,
                        carom_fill(carom_rgba(CAROM_UI_MUTED, 0.4)));
        draw_side(canvas, carom_v2(middle.x - 18, middle.y), -1, first, first_score);
        draw_side(canvas, carom_v2(middle.x + 18, middle.y), 1, second, second_score);
        carom_app_status(app, "%s %d, %s %d", first, first_score, second, second_score);
    } else {
        draw_side(canvas, carom_v2(middle.x + 100, middle.y), -1, first, first_score);
        carom_app_status(app, "%s %d", first, first_score);
    }
}

void carom_ui_banner(carom_app *app, const char *headline, const char *detail) {
    carom_canvas *canvas = app->canvas;
    if (app->ui.pass.inert) {
        return; // it would stick out from behind the pause menu
    }
    carom_canvas_camera(canvas, NULL);
    const carom_rect screen = carom_canvas_bounds(canvas);
    carom_text_style large = carom_ui_style(CAROM_UI_TEXT, 46, CAROM_ALIGN_CENTRE);
    carom_text_style small = carom_ui_style(CAROM_UI_MUTED, 20, CAROM_ALIGN_CENTRE);
    large.bold = true;
    large.max_width = small.max_width = screen.width - 200;
    const double width = carom_max(carom_text_width(canvas, large, headline),
                                   carom_text_width(canvas, small, detail ? detail : ""));
    const carom_rect card =
        carom_rect_around(carom_rect_centre(screen), width + 96, detail ? 136 : 100);
    const double middle = carom_rect_centre(card).x;
    carom_ui_card(canvas, card, 18, 10);
    carom_draw_text(canvas, carom_v2(middle, card.y + 50), large, headline);
    carom_draw_text(canvas, carom_v2(middle, card.y + 100), small, detail ? detail : "");
}

static void remove_toast(carom_ui *ui, int index) {
    ui->toast_count--;
    memmove(&ui->toasts[index], &ui->toasts[index + 1],
            (size_t)(ui->toast_count - index) * sizeof *ui->toasts);
}

// A repeated message is renewed, and a warning is not pushed out by a mere notice.
static void CAROM_PRINTF(3, 0)
    add_toast(carom_app *app, bool warning, const char *format, va_list arguments) {
    carom_ui *ui = &app->ui;
    ui_toast toast = {.expiry = app->now + (warning ? WARNING_TIME : TOAST_TIME),
                      .warning = warning};
    vsnprintf(toast.text, sizeof toast.text, format, arguments);
    int replaced = ui->toast_count == UI_MAX_TOASTS ? 0 : -1;
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        if (strcmp(ui->toasts[i].text, toast.text) == 0) {
            replaced = i;
            break;
        }
        replaced = replaced >= 0 && !ui->toasts[i].warning ? i : replaced;
    }
    if (replaced >= 0) {
        remove_toast(ui, replaced);
    }
    ui->toasts[ui->toast_count++] = toast;
    carom_app_redraw(app);
}

void carom_ui_toast(carom_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_toast(app, false, format, arguments);
    va_end(arguments);
}

void carom_ui_warn(carom_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_toast(app, true, format, arguments);
    va_end(arguments);
}

// Returns its height.
static double draw_toast(carom_canvas *canvas, const ui_toast *toast, carom_vec2 foot,
                         double opacity) {
    carom_text_style style = carom_ui_style(CAROM_UI_TEXT, 17, CAROM_ALIGN_CENTRE);
    style.color = carom_fade(style.color, opacity);
    const double width = carom_min(carom_text_width(canvas, style, toast->text) + 1, TOAST_WIDTH);
    style.max_width = width;
    const double height = carom_paragraph_height(canvas, style, toast->text) + TOAST_PADDING;
    const carom_rect card =
        carom_rect_around(carom_v2(foot.x, foot.y - height / 2), width + 2 * TOAST_PADDING, height);
    const uint32_t rim = toast->warning ? CAROM_UI_BAD : CAROM_UI_MUTED;
    carom_draw_rect(canvas, card, PANEL_RADIUS,
                    carom_fill(carom_rgba(toast->warning ? 0x401a1a : UI_WELL, 0.96 * opacity)));
    carom_draw_rect(canvas, card, PANEL_RADIUS, carom_stroke(carom_rgba(rim, 0.7 * opacity), 1.5));
    carom_draw_paragraph(canvas, carom_v2(foot.x, card.y + TOAST_PADDING / 2), style, toast->text);
    return height;
}

void carom_ui_draw_toasts(carom_app *app) {
    carom_ui *ui = &app->ui;
    carom_vec2 foot = carom_rect_point(carom_canvas_bounds(app->canvas), 0.5, 0.85);
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        const double left = ui->toasts[i].expiry - app->now;
        if (left <= 0) {
            remove_toast(ui, i);
            continue;
        }
        const double opacity = carom_min(left / TOAST_FADE, 1);
        foot.y -= draw_toast(app->canvas, &ui->toasts[i], foot, opacity) + UI_GAP;
        carom_app_redraw_in(app, left - TOAST_FADE);
    }
}
