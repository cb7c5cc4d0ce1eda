#include "ui/ui.h"

#include <carom/hash.h>

#include <string.h>

void carom_ui_begin_pass(carom_ui *ui) {
    ui->pass = (ui_pass){0};
}

void carom_ui_end_pass(carom_ui *ui) {
    if (!ui->pass.had_scope && ui->scope.id) {
        ui->scope = (ui_scope){0};
        ui->editor = (ui_editor){0};
        ui->typing.field = 0;
        memset(ui->history, 0, sizeof ui->history);
        ui->pass.again = true; // the widgets behind the dialog can be used again
    }
    if (!ui->input.buttons[UI_MAIN_BUTTON].down) {
        ui->held = 0;
    }
}

void carom_ui_add_hit_rect(carom_ui *ui, carom_rect rect) {
    ui_pass *pass = &ui->pass;
    if (pass->hit_rect_count < UI_MAX_HIT_RECTS) {
        const double scale = carom_canvas_viewport(ui->canvas).scale;
        ui->hit_rects[pass->hit_rect_count++] =
            carom_rect_at(rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale);
    }
}

bool carom_ui_covers_pointer(const carom_ui *ui) {
    return carom_ui_covers(ui, ui->input.pointer);
}

bool carom_ui_covers(const carom_ui *ui, carom_vec2 place) {
    const carom_vec2 pixel = carom_scale(place, carom_canvas_viewport(ui->canvas).scale);
    for (int i = 0; i < ui->pass.hit_rect_count; i++) {
        if (carom_rect_contains(ui->hit_rects[i], pixel)) {
            return true;
        }
    }
    return ui->scope.id != 0;
}

void carom_ui_claim_pointer(carom_ui *ui) {
    const ui_button *buttons = ui->input.buttons;
    for (int button = 0; button < UI_BUTTON_COUNT; button++) {
        // Another button during a drag belongs to the drag, wherever that has gone.
        const bool dragging = button != UI_MAIN_BUTTON && buttons[UI_MAIN_BUTTON].down;
        if (buttons[button].pressed) {
            ui->owns_button[button] =
                dragging ? ui->owns_button[UI_MAIN_BUTTON] : carom_ui_covers_pointer(ui);
        }
    }
}

bool carom_ui_acted(carom_ui *ui, bool acted) {
    if (acted) {
        ui->pass.again = true;
        ui->changes++;
    }
    return acted;
}

static void touch_with_pointer(carom_ui *ui, carom_rect rect, bool shown, ui_widget *widget) {
    const ui_button *button = &ui->input.buttons[UI_MAIN_BUTTON];
    carom_touch *touch = &widget->touch;
    const bool over = ui->input.has_pointer && shown && carom_rect_contains(rect, touch->pointer);
    touch->pressed = over && button->pressed && ui->owns_button[UI_MAIN_BUTTON];
    if (touch->pressed) {
        ui->held = widget->id;
    }
    const bool mine = ui->held == widget->id;
    touch->held = mine && button->down;
    touch->released = mine && button->released;
    touch->clicked = over && touch->released;
    touch->hovered =
        over && ui->input.pointing && (ui->input.by_touch ? touch->held : mine || !button->down);
}

carom_touch carom_ui_frame_part(carom_ui *ui, uint64_t id, carom_rect rect) {
    ui_widget widget = {.id = id, .touch.pointer = ui->input.pointer};
    touch_with_pointer(ui, rect, true, &widget);
    return widget.touch;
}

static void touch_with_keys(carom_ui *ui, int index, ui_widget *widget) {
    ui_scope *scope = &ui->scope;
    const bool takes_focus =
        widget->touch.pressed || (widget->touch.hovered && ui->stops[index].focused_by_hover);
    if (takes_focus && scope->focus != index) {
        scope->focus = index;
        ui->pass.again = true;
    }
    widget->has_keys = scope->focus == index;
    if (widget->has_keys &&
        (widget->touch.pressed || ui->input.commands[UI_LEFT] || ui->input.commands[UI_RIGHT])) {
        scope->adjusted = ui->stops[index].adjustable;
    }
    widget->touch.focused = widget->has_keys && !ui->input.pointing;
    widget->touch.clicked =
        widget->touch.clicked || (widget->has_keys && ui->input.commands[UI_ACCEPT]);
}

// In a scope a widget is known by its index, because scrolling moves it; elsewhere, by its place.
ui_widget carom_ui_widget(carom_ui *ui, ui_tab_stop stop) {
    ui_pass *pass = &ui->pass;
    const int index = pass->stop_count;
    ui_widget widget = {
        .id = pass->in_scope ? carom_hash_bytes(ui->scope.id, &index, sizeof index)
                             : carom_hash_bytes(CAROM_HASH_START, &stop.rect, sizeof stop.rect),
        .touch.pointer = ui->input.pointer,
        .enabled = !pass->disabled};
    if (pass->inert) {
        return widget;
    }
    if (!pass->in_scope) {
        carom_ui_add_hit_rect(ui, stop.rect);
    } else if (index < UI_MAX_TAB_STOPS) {
        stop.enabled = widget.enabled;
        stop.lift = pass->in_footer ? pass->footer_lift : 0;
        ui->stops[pass->stop_count++] = stop;
    }
    if (widget.enabled && (pass->in_scope ? !pass->new_scope : !ui->scope.id)) {
        const bool shown = !pass->in_scope || carom_rect_contains(pass->content, ui->input.pointer);
        touch_with_pointer(ui, stop.rect, shown, &widget);
        if (pass->in_scope && index < UI_MAX_TAB_STOPS) {
            touch_with_keys(ui, index, &widget);
        }
    }
    return widget;
}
