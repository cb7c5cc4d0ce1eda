#include "ui/dialog.h"

#include "ui/focus.h"
#include "ui/screen.h"
#include "ui/scrolling.h"
#include "ui/style.h"

#include <stdio.h>

static const double CORNER_RADIUS = 16;
static const double RING_ROOM = 6;   // around the rows, for the focus ring
static const double FOOTER_GAP = 14; // above the footer's rows

typedef struct dialog_metrics {
    double margin, padding;
    double title_height, title_middle, title_size;
} dialog_metrics;

static const dialog_metrics ROOMY = {20, 28, 76, 42, 28};
static const dialog_metrics TIGHT = {8, 16, 56, 28, 22};

static void draw_panel(carom_ui *ui, const dialog_metrics *metrics, carom_rect panel,
                       const char *title) {
    carom_canvas *canvas = ui->canvas;
    if (!ui->pass.dimmed) {
        carom_style_dim(canvas);
    }
    carom_style_card(canvas, panel, CORNER_RADIUS, 18);
    carom_text_style style = carom_style_text(CAROM_UI_TEXT, metrics->title_size, CAROM_ALIGN_LEFT);
    style.bold = true;
    style.max_width = panel.width - 2 * metrics->padding - (ui->input.by_touch ? UI_ROW_HEIGHT : 0);
    carom_draw_text(canvas, carom_v2(panel.x + metrics->padding, panel.y + metrics->title_middle),
                    style, title);
}

// Touch has no Escape key.
static bool cross_button(carom_ui *ui, carom_vec2 centre) {
    const double arm = 6;
    const carom_touch touch = carom_ui_frame_part(
        ui, ~ui->scope.id, carom_rect_around(centre, UI_ROW_HEIGHT, UI_ROW_HEIGHT));
    carom_draw_disc(ui->canvas, centre, 16,
                    carom_fill(carom_rgba(CAROM_UI_CONTROL, touch.held ? 0.5 : 1)));
    for (int way = -1; way <= 1; way += 2) {
        const carom_vec2 reach = {arm, way * arm};
        carom_draw_line(ui->canvas, carom_sub(centre, reach), carom_add(centre, reach), 2,
                        carom_fill(carom_rgb(CAROM_UI_MUTED)));
    }
    return touch.clicked;
}

static double scroll_range(const carom_ui *ui) {
    return carom_max(ui->scope.content_height - (ui->pass.body.height - 2 * RING_ROOM), 0);
}

static bool is_hidden(const carom_ui *ui) {
    return ui->pass.inert || ui->pass.new_scope; // behind another, or only being measured
}

void carom_dialog_begin(carom_ui *ui, const char *title, double width) {
    carom_canvas_camera(ui->canvas, NULL);
    carom_focus_begin_scope(ui, title);
    const dialog_metrics *metrics = carom_screen_is_small(ui) ? &TIGHT : &ROOMY;
    const carom_rect room = carom_rect_inset(carom_screen_safe_area(ui), metrics->margin);
    const double footer = ui->scope.footer_height > 0 ? ui->scope.footer_height + FOOTER_GAP : 0;
    const double frame = metrics->title_height + footer + metrics->padding;
    const carom_rect panel =
        carom_rect_around(carom_rect_centre(room), carom_min(width, room.width),
                          carom_min(frame + ui->scope.content_height, room.height));
    const carom_rect body =
        carom_rect_inset(carom_rect_at(panel.x + metrics->padding, panel.y + metrics->title_height,
                                       panel.width - 2 * metrics->padding, panel.height - frame),
                         -RING_ROOM);
    ui->pass.content = ui->pass.body = body;
    ui->pass.next_row = 0;
    ui->pass.in_footer = false;
    if (is_hidden(ui)) {
        carom_canvas_clip(ui->canvas, &(carom_rect){0});
        return;
    }
    snprintf(ui->pass.title, sizeof ui->pass.title, "%s", title);
    carom_canvas_clip(ui->canvas, NULL);
    draw_panel(ui, metrics, panel, title);
    ui->pass.closed = ui->input.by_touch &&
                      cross_button(ui, carom_v2(panel.x + panel.width - metrics->padding - 16,
                                                panel.y + metrics->title_middle));
    carom_scroll_body(
        ui, carom_rect_at(body.x + body.width, body.y, metrics->padding - RING_ROOM, body.height),
        scroll_range(ui));
    carom_canvas_clip(ui->canvas, &body);
}

static double height_of_rows(const carom_ui *ui) {
    return carom_max(ceil(ui->pass.next_row) - UI_GAP, 0);
}

void carom_dialog_footer(carom_ui *ui) {
    ui_pass *pass = &ui->pass;
    if ((!ui->screen.handheld && scroll_range(ui) < 1) || pass->in_footer) {
        return;
    }
    const carom_rect body = pass->body;
    pass->in_footer = true;
    pass->body_height = height_of_rows(ui);
    pass->footer_lift = scroll_range(ui) - ui->scope.scroll;
    pass->next_row = 0;
    pass->content = carom_rect_at(body.x, body.y + body.height - 2 * RING_ROOM + FOOTER_GAP,
                                  body.width, ui->scope.footer_height + 2 * RING_ROOM);
    if (is_hidden(ui)) {
        return;
    }
    carom_canvas_clip(ui->canvas, NULL);
    if (scroll_range(ui) >= 1) {
        carom_draw_rect(ui->canvas, carom_rect_at(body.x, body.y + body.height, body.width, 1), 0,
                        carom_fill(carom_rgba(CAROM_UI_MUTED, 0.3)));
    }
}

static void scroll_to_focus(carom_ui *ui) {
    const carom_rect shown = carom_rect_inset(ui->pass.body, RING_ROOM);
    const carom_rect stop = ui->stops[ui->scope.focus].rect;
    const double below = stop.y + stop.height + UI_ROW_HEIGHT - (shown.y + shown.height);
    const double above = shown.y + 2 * UI_ROW_HEIGHT - stop.y;
    ui->scope.scroll += carom_max(below, 0) - carom_max(above, 0);
}

bool carom_dialog_end(carom_ui *ui) {
    carom_canvas_clip(ui->canvas, NULL);
    const bool moved = carom_focus_end_scope(ui);
    if (ui->pass.inert) {
        return false;
    }
    const double height = ui->pass.in_footer ? ui->pass.body_height : height_of_rows(ui);
    const double footer = ui->pass.in_footer ? height_of_rows(ui) : 0;
    if (height != ui->scope.content_height || footer != ui->scope.footer_height) {
        ui->scope.footer_height = footer;
        ui->scope.content_height = height;
        ui->pass.again = true;
    }
    if (ui->pass.new_scope) {
        return false;
    }
    if (moved && ui->scope.focus >= 0) {
        scroll_to_focus(ui);
    }
    ui->pass.backed_out = ui->input.commands[UI_BACK] || ui->pass.closed;
    return carom_ui_acted(ui, ui->pass.backed_out);
}

carom_rect carom_dialog_space(carom_ui *ui, double height) {
    ui_pass *pass = &ui->pass;
    const carom_rect rows = carom_rect_inset(pass->content, RING_ROOM);
    const double top = rows.y + pass->next_row - (pass->in_footer ? 0 : ui->scope.scroll);
    pass->next_row += height + UI_GAP;
    return carom_rect_at(rows.x, top, rows.width, height);
}

carom_rect carom_dialog_row(carom_ui *ui) {
    return carom_dialog_space(ui, UI_ROW_HEIGHT);
}

double carom_dialog_width(const carom_ui *ui) {
    return ui->pass.content.width - 2 * RING_ROOM;
}

void carom_dialog_cells(carom_ui *ui, carom_rect *cells, int count, double min_width) {
    const double most = floor((carom_dialog_width(ui) + UI_GAP) / (min_width + UI_GAP));
    int rows = (int)ceil(count / carom_max(most, 1));
    for (int done = 0; done < count; rows--) {
        const int columns = (count - done + rows - 1) / rows;
        const carom_rect row = carom_dialog_row(ui);
        for (int column = 0; column < columns; column++) {
            cells[done++] = carom_rect_column(row, column, columns, UI_GAP);
        }
    }
}

void carom_dialog_heading(carom_ui *ui, const char *text) {
    const carom_rect row = carom_dialog_space(ui, ui->pass.next_row > 0 ? 30 : 18);
    carom_text_style style = carom_style_text(CAROM_UI_ACCENT, 15, CAROM_ALIGN_LEFT);
    style.bold = true;
    style.max_width = row.width;
    carom_draw_text(ui->canvas, carom_v2(row.x, row.y + row.height - 8), style, text);
}

void carom_dialog_paragraph(carom_ui *ui, const char *text) {
    carom_text_style style =
        carom_style_text(CAROM_UI_TEXT, carom_screen_is_small(ui) ? 16 : 17, CAROM_ALIGN_LEFT);
    style.color = carom_mix(style.color, carom_rgb(CAROM_UI_MUTED), 0.4);
    style.max_width = carom_dialog_width(ui);
    const double height = carom_paragraph_height(ui->canvas, style, text);
    const carom_rect row = carom_dialog_space(ui, height + UI_GAP);
    carom_draw_paragraph(ui->canvas, carom_v2(row.x, row.y), style, text);
}
