#include "menu.h"

#include "ui/focus.h"
#include "ui/screen.h"
#include "ui/style.h"
#include "ui/widgets.h"
#include "world_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double CARD_RADIUS = 18;
static const double MAX_CARD_WIDTH = 400;
static const double NARROW_CARD_WIDTH = 180;
static const double PICTURE_MARGIN = 10;
static const double PICTURE_SHAPE = 0.75; // height over width
static const double CAPTION_MARGIN = 12;
static const double CAPTION_HEIGHT = 108;
static const double BRIEF_CAPTION_HEIGHT = 44; // with no tagline, when there are many games

static const double MAX_STRIP_HEIGHT = 210;
static const double MAX_STRIP_WIDTH = 640;

typedef struct menu_metrics {
    double header, footer, margin, gap;
    double title_size, title_rise; // the rise is from the top of the cards
    double prompt_rise;            // 0 for no prompt
} menu_metrics;

static const menu_metrics ROOMY = {168, 96, 48, 26, 80, 116, 54};
static const menu_metrics UPRIGHT_PHONE = {120, 76, 14, 12, 54, 76, 28};
static const menu_metrics SIDEWAYS_PHONE = {62, 64, 16, 14, 40, 32, 0};

typedef struct menu_grid {
    const menu_metrics *metrics;
    bool strips; // one wide card a row, with its caption beside its picture
    int count, columns, rows;
    double width, height, caption; // of a card
    carom_vec2 centre;
    double top, bottom;
} menu_grid;

static carom_text_style tagline_style(double card_width) {
    carom_text_style style = carom_style_text(CAROM_UI_MUTED, 16, CAROM_ALIGN_LEFT);
    style.max_width = card_width - 2 * (PICTURE_MARGIN + CAPTION_MARGIN);
    return style;
}

// A caption has room for two lines of tagline. This is what the longest needs beyond them.
static double extra_caption(carom_canvas *canvas, const carom_program *program, double card_width) {
    const carom_text_style style = tagline_style(card_width);
    const double usual = carom_paragraph_height(canvas, style, "\n\n");
    double tallest = usual;
    for (int i = 0; i < program->game_count; i++) {
        const char *tagline = program->games[i]->tagline;
        tallest = carom_max(tallest, carom_paragraph_height(canvas, style, tagline ? tagline : ""));
    }
    return tallest - usual;
}

// As many rows as makes the cards largest, filled evenly.
static menu_grid plan_cards(const carom_ui *ui, const carom_program *program,
                            const menu_metrics *metrics, carom_rect room) {
    const int count = program->game_count;
    const double gap = metrics->gap;
    menu_grid best = {.columns = 1};
    for (int columns = count; columns >= 1; columns--) {
        const int rows = (count + columns - 1) / columns;
        const double caption =
            rows > 1 || carom_screen_is_small(ui) ? BRIEF_CAPTION_HEIGHT : CAPTION_HEIGHT;
        const double across = (room.width + gap) / columns - gap;
        const double down = ((room.height + gap) / rows - gap - caption) / PICTURE_SHAPE;
        const double width = carom_min(carom_min(across, down), MAX_CARD_WIDTH);
        if (width > best.width) {
            best = (menu_grid){.columns = (count + rows - 1) / rows,
                               .rows = rows,
                               .width = width,
                               .height = width * PICTURE_SHAPE + caption,
                               .caption = caption};
        }
    }
    if (best.caption == CAPTION_HEIGHT) {
        best.height =
            carom_min(best.height + extra_caption(ui->canvas, program, best.width), room.height);
    }
    return best;
}

static menu_grid plan_strips(int count, const menu_metrics *metrics, carom_rect room) {
    const double width = carom_min(room.width, MAX_STRIP_WIDTH);
    const double height = (room.height + metrics->gap) / count - metrics->gap;
    return (menu_grid){.strips = true,
                       .columns = 1,
                       .rows = count,
                       .width = width,
                       .height = carom_min(height, carom_min(0.4 * width, MAX_STRIP_HEIGHT))};
}

static menu_grid plan_grid(const carom_ui *ui, const carom_program *program) {
    const carom_rect safe = carom_screen_safe_area(ui);
    const bool upright = ui->screen.handheld && safe.height > safe.width;
    const menu_metrics *phone = upright ? &UPRIGHT_PHONE : &SIDEWAYS_PHONE;
    const menu_metrics *metrics = carom_screen_is_small(ui) ? phone : &ROOMY;
    const carom_rect room = carom_rect_at(safe.x + metrics->margin, safe.y + metrics->header,
                                          safe.width - 2 * metrics->margin,
                                          safe.height - metrics->header - metrics->footer);
    menu_grid grid = plan_strips(program->game_count, metrics, room);
    if (!upright || grid.height < 2 * UI_ROW_HEIGHT) {
        grid = plan_cards(ui, program, metrics, room);
    }
    const double height = grid.rows * (grid.height + metrics->gap) - metrics->gap;
    grid.metrics = metrics;
    grid.count = program->game_count;
    grid.centre = carom_rect_centre(room);
    grid.top = grid.centre.y - height / 2;
    grid.bottom = grid.centre.y + height / 2;
    return grid;
}

static carom_rect card_rect(const menu_grid *grid, int index) {
    const div_t place = div(index, grid->columns);
    const double in_row = carom_min(grid->columns, grid->count - place.quot * grid->columns);
    const double gap = grid->metrics->gap;
    const double pitch = grid->width + gap;
    const double left = grid->centre.x - (in_row * pitch - gap) / 2;
    return carom_rect_at(left + place.rem * pitch, grid->top + place.quot * (grid->height + gap),
                         grid->width, grid->height);
}

static void draw_plain_picture(carom_canvas *canvas, carom_rect area) {
    carom_draw_rect(canvas, area, 0, carom_gradient(carom_rgb(0x24506b), carom_rgb(0x12293a)));
    for (int tag = 0; tag < 3; tag++) {
        carom_draw_sphere(canvas, carom_rect_point(area, 0.28 + 0.22 * tag, tag == 1 ? 0.4 : 0.6),
                          area.width / 12, carom_tag_color(tag));
    }
}

// The card and its picture, which has the shape that it expects and shows through an area.
static void draw_face(carom_canvas *canvas, const carom_game *game, carom_rect card,
                      carom_rect area) {
    const carom_color face = carom_shade(carom_rgb(CAROM_UI_PANEL), 0.03);
    carom_draw_rect(canvas, carom_rect_moved(card, 0, 12), 2 * CARD_RADIUS,
                    carom_soft(carom_rgba(0x000000, 0.5), 44));
    carom_draw_rect(canvas, card, CARD_RADIUS, carom_fill(face));
    carom_canvas_clip(canvas, &area);
    (game->picture ? game->picture : draw_plain_picture)(
        canvas,
        carom_rect_around(carom_rect_centre(area), area.height / PICTURE_SHAPE, area.height));
    carom_canvas_camera(canvas, NULL);
    carom_canvas_clip(canvas, NULL);
    // A frame in the card's colour rounds the picture's corners.
    carom_draw_rect(canvas, carom_rect_inset(area, -5), CARD_RADIUS - 3, carom_stroke(face, 6));
    carom_draw_rect(canvas, card, CARD_RADIUS, carom_stroke(carom_rgba(0xffffff, 0.09), 1));
}

static void draw_strip(carom_canvas *canvas, const carom_game *game, carom_rect card) {
    carom_rect area = carom_rect_inset(card, PICTURE_MARGIN);
    const double whole = area.width;
    area.width = carom_min(area.height / PICTURE_SHAPE, 0.44 * whole);
    draw_face(canvas, game, card, area);

    const double left = area.x + area.width + CAPTION_MARGIN + 2;
    const bool large = card.width > 480;
    const char *tagline = game->tagline ? game->tagline : "";
    carom_text_style title = carom_style_text(CAROM_UI_TEXT, large ? 28 : 20, CAROM_ALIGN_LEFT);
    carom_text_style rest = carom_style_text(CAROM_UI_MUTED, large ? 18 : 14, CAROM_ALIGN_LEFT);
    title.bold = true;
    title.max_width = rest.max_width = area.x + whole - left;
    const double title_height = 1.5 * title.size;
    const double height = title_height + carom_paragraph_height(canvas, rest, tagline);
    const double top = area.y + carom_max(area.height - height, 0) / 2;
    carom_canvas_clip(canvas, &card);
    carom_draw_text(canvas, carom_v2(left, top + 0.6 * title.size), title, game->title);
    carom_draw_paragraph(canvas, carom_v2(left, top + title_height), rest, tagline);
    carom_canvas_clip(canvas, NULL);
}

// Small and centred, below the top of the caption, on two lines if it needs them.
static void draw_narrow_title(carom_canvas *canvas, const char *title, carom_rect card,
                              double top) {
    carom_text_style style = carom_style_text(CAROM_UI_TEXT, 14, CAROM_ALIGN_CENTRE);
    style.bold = true;
    style.max_width = card.width - PICTURE_MARGIN;
    const double spare = card.y + card.height - top - carom_paragraph_height(canvas, style, title);
    carom_draw_paragraph(canvas, carom_v2(carom_rect_centre(card).x, top + spare / 2), style,
                         title);
}

static void draw_card(carom_canvas *canvas, const carom_game *game, carom_rect card,
                      double caption) {
    const double width = card.width - 2 * PICTURE_MARGIN;
    const carom_rect area = carom_rect_at(card.x + PICTURE_MARGIN, card.y + PICTURE_MARGIN, width,
                                          width * PICTURE_SHAPE);
    draw_face(canvas, game, card, area);
    const bool brief = caption < CAPTION_HEIGHT;
    const carom_vec2 at = {area.x + CAPTION_MARGIN, area.y + area.height + (brief ? 24 : 32)};
    carom_text_style style = carom_style_text(CAROM_UI_TEXT, brief ? 19 : 25, CAROM_ALIGN_LEFT);
    style.bold = true;
    style.max_width = width - 2 * CAPTION_MARGIN;
    if (brief && card.width < NARROW_CARD_WIDTH) {
        draw_narrow_title(canvas, game->title, card, area.y + area.height);
        return;
    }
    carom_draw_text(canvas, at, style, game->title);
    if (game->tagline && !brief) {
        carom_canvas_clip(canvas, &card);
        carom_draw_paragraph(canvas, carom_v2(at.x, at.y + 20), tagline_style(card.width),
                             game->tagline);
        carom_canvas_clip(canvas, NULL);
    }
}

// The title, with a ball for its first o if it has one.
static void draw_wordmark(carom_canvas *canvas, carom_vec2 centre, double size, const char *title) {
    const double radius = size * 22 / 80;
    const double gap = size * 3 / 80;
    carom_text_style style = carom_style_text(CAROM_UI_TEXT, size, CAROM_ALIGN_CENTRE);
    style.bold = true;
    const char *letter = strchr(title, 'o');
    if (!letter) {
        carom_draw_text(canvas, centre, style, title);
        return;
    }
    char head[UI_TITLE_SIZE];
    snprintf(head, sizeof head, "%.*s", (int)(letter - title), title);
    const char *tail = letter + 1;
    style.align = CAROM_ALIGN_LEFT;
    const double before = carom_text_width(canvas, style, head) + gap;
    const double left =
        centre.x - (before + 2 * radius + carom_text_width(canvas, style, tail)) / 2;
    const carom_vec2 ball = {left + before + radius, centre.y + size / 10};
    carom_draw_disc(canvas, ball, 1.6 * radius,
                    carom_soft(carom_rgba(CAROM_UI_ACCENT, 0.16), 3 * radius));
    carom_draw_text(canvas, carom_v2(left, centre.y), style, head);
    carom_draw_sphere(canvas, ball, radius, carom_rgb(CAROM_UI_ACCENT));
    carom_draw_text(canvas, carom_v2(ball.x + radius, centre.y), style, tail);
}

static void draw_still_parts(carom_canvas *canvas, const carom_program *program,
                             const menu_grid *grid) {
    carom_draw_background(canvas);
    const menu_metrics *metrics = grid->metrics;
    draw_wordmark(canvas, carom_v2(grid->centre.x, grid->top - metrics->title_rise),
                  metrics->title_size, program->title);
    if (metrics->prompt_rise > 0) {
        carom_draw_text(canvas, carom_v2(grid->centre.x, grid->top - metrics->prompt_rise),
                        carom_style_text(CAROM_UI_MUTED, 19, CAROM_ALIGN_CENTRE), "Choose a game");
    }
    for (int i = 0; i < grid->count; i++) {
        if (grid->strips) {
            draw_strip(canvas, program->games[i], card_rect(grid, i));
        } else {
            draw_card(canvas, program->games[i], card_rect(grid, i), grid->caption);
        }
    }
}

static bool card_button(carom_ui *ui, carom_rect card, bool primary) {
    carom_canvas *canvas = ui->canvas;
    const ui_tab_stop stop = {.rect = card, .primary = primary, .focused_by_hover = true};
    const carom_touch touch = carom_ui_widget(ui, stop).touch;
    if (touch.hovered || touch.focused) {
        carom_draw_rect(canvas, card, CARD_RADIUS,
                        carom_fill(carom_rgba(touch.held ? 0x000000 : 0xffffff, 0.045)));
        carom_style_focus_ring(canvas, card, CARD_RADIUS);
    }
    return touch.clicked;
}

static bool offers_online_play(const carom_program *program) {
    bool offers = false;
    for (int i = 0; i < program->game_count; i++) {
        offers = offers || (program->lobby && program->games[i]->online);
    }
    return offers;
}

static void draw_buttons(carom_screens *screens, const carom_program *program,
                         const menu_grid *grid, carom_request *request) {
    const double gap = 12;
    carom_ui *ui = screens->ui;
    const int online = offers_online_play(program);
    const int before_settings = online + (program->page != NULL);
    const int count = before_settings + 1 + screens->can_quit;
    const carom_vec2 middle = {grid->centre.x, grid->bottom + grid->metrics->footer * 7 / 12};
    const double room = carom_screen_safe_area(ui).width - 2 * grid->metrics->margin;
    const carom_rect row = carom_rect_around(middle, carom_min(160 * count, room), UI_ROW_HEIGHT);
    if (online && carom_widget_button(ui, carom_rect_column(row, 0, count, gap), "Play online")) {
        carom_screens_open(screens, SCREEN_LOBBY);
    }
    if (program->page &&
        carom_widget_button(ui, carom_rect_column(row, online, count, gap), program->page->title)) {
        *request = carom_request_game(program->page);
    }
    if (carom_widget_button(ui, carom_rect_column(row, before_settings, count, gap), "Settings")) {
        carom_screens_open(screens, SCREEN_SETTINGS);
    }
    if (screens->can_quit &&
        carom_widget_button(ui, carom_rect_column(row, count - 1, count, gap), "Quit")) {
        *request = carom_request_quit();
    }
}

void carom_menu_draw(carom_menu *menu, carom_screens *screens, uint64_t layout_version,
                     carom_request *request) {
    carom_ui *ui = screens->ui;
    carom_canvas *canvas = ui->canvas;
    const carom_program *program = menu->program;
    const menu_grid grid = plan_grid(ui, program);
    if (carom_layer_begin(canvas, &menu->layer, layout_version)) {
        draw_still_parts(canvas, program, &grid);
    }
    carom_layer_end(canvas, &menu->layer);

    carom_focus_begin_scope(ui, "Games");
    for (int i = 0; i < grid.count; i++) {
        if (card_button(ui, card_rect(&grid, i), program->games[i] == menu->last_game)) {
            *request = carom_request_game(program->games[i]);
        }
    }
    draw_buttons(screens, program, &grid, request);
    carom_focus_end_scope(ui);
}
