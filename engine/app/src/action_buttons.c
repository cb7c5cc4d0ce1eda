#include "action_buttons.h"

#include "ui/displays.h"
#include "ui/screen.h"
#include "ui/style.h"

static const double MARGIN = 12;
static const double MIN_WIDTH = 76;
static const double MAX_WIDTH = 104;
static const double THUMB_HEIGHT = 72;

void carom_action_button_draw(action_zones *zones, carom_ui *ui, const carom_controls *controls,
                              int action, const carom_action_button *button) {
    if (ui->pass.inert || ui->scope.id || action < 0 || action >= CAROM_MAX_ACTIONS) {
        return;
    }
    const carom_rect screen = carom_canvas_bounds(ui->canvas);
    const carom_rect zone = button->zone;
    zones->of[action] = carom_rect_at(zone.x / screen.width, zone.y / screen.height,
                                      zone.width / screen.width, zone.height / screen.height);
    if (button->face.width > 0) {
        carom_display_action_button(ui, button,
                                    controls->switches[SWITCH_FIRST_ACTION + action].down);
    }
}

// The way that the action's arrow key points, if it has one.
static carom_vec2 arrow_of(const carom_action *action) {
    static const carom_vec2 arrows[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}; // in the keys' order
    for (int i = 0; i < 2; i++) {
        if (action->keys[i] >= CAROM_KEY_RIGHT && action->keys[i] <= CAROM_KEY_UP) {
            return arrows[action->keys[i] - CAROM_KEY_RIGHT];
        }
    }
    return carom_v2(0, 0);
}

// Each row is split between the two corners, where thumbs reach.
void carom_action_buttons_draw_all(action_zones *zones, carom_ui *ui,
                                   const carom_controls *controls, const carom_action *actions,
                                   int count) {
    const carom_rect area = carom_rect_inset(carom_screen_safe_area(ui), MARGIN);
    const int columns =
        (int)carom_min(carom_max((area.width + UI_GAP) / (MIN_WIDTH + UI_GAP), 1), count);
    const double height = count > columns ? UI_ROW_HEIGHT : THUMB_HEIGHT;
    for (int action = 0; action < count; action++) {
        const carom_action *listed = &actions[action];
        const int column = action % columns;
        const int rows_above_bottom = (count - 1) / columns - action / columns;
        const double pitch = carom_min((area.width + UI_GAP) / columns, MAX_WIDTH + UI_GAP);
        const double left = 2 * column < columns
                                ? area.x + column * pitch
                                : area.x + area.width + UI_GAP - (columns - column) * pitch;
        const carom_rect face = carom_rect_at(
            left, area.y + area.height - height - rows_above_bottom * (height + UI_GAP),
            pitch - UI_GAP, height);
        const carom_action_button button = {.face = face,
                                            .zone = carom_rect_inset(face, -UI_GAP / 2.0),
                                            .arrow = arrow_of(listed),
                                            .label = listed->label ? listed->label : listed->name,
                                            .color = carom_rgb(CAROM_UI_MUTED)};
        carom_action_button_draw(zones, ui, controls, action, &button);
    }
}

bool carom_action_zones_contain(const action_zones *zones, carom_vec2 place) {
    for (int action = 0; action < CAROM_MAX_ACTIONS; action++) {
        if (carom_rect_contains(zones->of[action], place)) {
            return true;
        }
    }
    return false;
}

void carom_action_zones_apply(const action_zones *zones, carom_controls *controls, double now) {
    for (int action = 0; action < CAROM_MAX_ACTIONS; action++) {
        bool held = false;
        for (int i = 0; i < controls->fingers.count; i++) {
            const tracked_finger *finger = &controls->fingers.items[i];
            held = held || (finger->owner == FINGER_BUTTONS && finger->state.down &&
                            carom_rect_contains(zones->of[action], finger->state.position));
        }
        carom_controls_hold_action(controls, action, held, now);
    }
}
