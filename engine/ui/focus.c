#include "ui/focus.h"

#include <carom/hash.h>

#include <string.h>

static const double SAME_LINE = 4;   // layout units
static const double WRAP_COST = 1e6; // going round the end comes after anything that lies ahead
static const double TIE = 1e-3;      // of two that are as near, the earlier wins at any window size

static int primary_stop(const carom_ui *ui, int count) {
    for (int index = 0; index < count; index++) {
        if (ui->stops[index].primary && ui->stops[index].enabled) {
            return index;
        }
    }
    return -1;
}

// Enter after adjusting a value means "done", and must not change the value again.
static void confirm_on_enter(carom_ui *ui) {
    ui_scope *scope = &ui->scope;
    const int primary = primary_stop(ui, scope->stop_count);
    if (scope->adjusted && primary >= 0 && ui->input.commands[UI_ENTER]) {
        scope->focus = primary;
        scope->adjusted = false;
    }
}

void carom_focus_begin_scope(carom_ui *ui, const char *name) {
    const uint64_t id = carom_hash_bytes(CAROM_HASH_START, name, strlen(name));
    ui->pass.in_scope = true;
    ui->pass.disabled = false;
    ui->pass.stop_count = 0;
    ui->pass.content = carom_canvas_bounds(ui->canvas);
    ui->pass.new_scope = ui->scope.id != id;
    if (ui->pass.inert) {
        return;
    }
    ui->pass.had_scope = true;
    if (!ui->pass.new_scope) {
        confirm_on_enter(ui);
        return;
    }
    ui_scope scope = {.id = id, .focus = -1};
    for (int i = UI_HISTORY - 1; i >= 0; i--) {
        scope = ui->history[i].id == id ? ui->history[i] : scope;
    }
    memmove(ui->history + 1, ui->history, sizeof ui->history - sizeof *ui->history);
    ui->history[0] = ui->scope;
    ui->scope = scope;
    ui->editor = (ui_editor){0};
    ui->typing.field = 0;
    ui->drag = (ui_drag){0};
    ui->scope.scroll_speed = 0;
    ui->pass.again = true;
}

static int stop_after(const carom_ui *ui, int from, int direction) {
    const int count = ui->pass.stop_count;
    for (int i = 1; i <= count; i++) {
        const int index = (from + count + i * direction) % count;
        if (ui->stops[index].enabled) {
            return index;
        }
    }
    return -1;
}

static int first_stop(const carom_ui *ui) {
    const int primary = primary_stop(ui, ui->pass.stop_count);
    return primary >= 0 ? primary : stop_after(ui, -1, 1);
}

static carom_vec2 place_of(const ui_tab_stop *stop) {
    return carom_rect_centre(carom_rect_moved(stop->rect, 0, stop->lift));
}

// The nearest stop in a direction: along the same line, or in the nearest line above or below.
static int stop_towards(const carom_ui *ui, carom_vec2 direction) {
    const carom_vec2 from = place_of(&ui->stops[ui->scope.focus]);
    int nearest = ui->scope.focus;
    double least = INFINITY;
    for (int index = 0; index < ui->pass.stop_count; index++) {
        const carom_vec2 offset = carom_sub(place_of(&ui->stops[index]), from);
        const double ahead = carom_dot(offset, direction);
        const double aside = fabs(carom_cross(offset, direction));
        const double cost = ahead + aside / 100 + (ahead < 0 ? WRAP_COST : 0);
        if (ui->stops[index].enabled && fabs(ahead) > SAME_LINE &&
            (direction.x == 0 || (aside <= SAME_LINE && ahead > 0)) && cost < least - TIE) {
            least = cost;
            nearest = index;
        }
    }
    return nearest;
}

static int chosen_stop(const carom_ui *ui) {
    const int focus = ui->scope.focus;
    if (focus < 0) {
        return first_stop(ui);
    }
    if (focus >= ui->pass.stop_count) {
        return stop_after(ui, 0, -1);
    }
    if (!ui->stops[focus].enabled) {
        return stop_after(ui, focus, 1);
    }
    if (ui->pass.new_scope) {
        return focus;
    }
    const bool *commands = ui->input.commands;
    if (ui->pass.focus_next || commands[UI_NEXT] || commands[UI_PREVIOUS]) {
        return stop_after(ui, focus, commands[UI_PREVIOUS] ? -1 : 1);
    }
    const int across = commands[UI_RIGHT] - commands[UI_LEFT];
    const int down = commands[UI_DOWN] - commands[UI_UP];
    // Left and right are taken, so up and down must reach its neighbours in the line too.
    if (ui->stops[focus].adjustable || ui->stops[focus].editable) {
        return down ? stop_after(ui, focus, down) : focus;
    }
    return across || down ? stop_towards(ui, carom_v2(down ? 0 : across, down)) : focus;
}

bool carom_focus_end_scope(carom_ui *ui) {
    ui->pass.in_scope = ui->pass.disabled = false;
    if (ui->pass.inert) {
        return false;
    }
    const int focus = chosen_stop(ui);
    const bool moved = focus != ui->scope.focus;
    ui->scope.focus = focus;
    ui->scope.adjusted = ui->scope.adjusted && !moved;
    ui->scope.stop_count = ui->pass.stop_count;
    ui->pass.again = ui->pass.again || moved;
    return moved;
}
