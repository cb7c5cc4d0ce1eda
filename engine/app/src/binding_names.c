#include "bindings.h"

#include "controls.h"

#include <carom/utf8.h>

#include <GLFW/glfw3.h>

#include <stdio.h>

static const char *const KEY_NAMES[KEY_COUNT] = {
    [GLFW_KEY_SPACE] = "Space",
    [GLFW_KEY_ENTER] = "Enter",
    [GLFW_KEY_TAB] = "Tab",
    [GLFW_KEY_BACKSPACE] = "Backspace",
    [GLFW_KEY_INSERT] = "Insert",
    [GLFW_KEY_DELETE] = "Delete",
    [GLFW_KEY_RIGHT] = "→",
    [GLFW_KEY_LEFT] = "←",
    [GLFW_KEY_DOWN] = "↓",
    [GLFW_KEY_UP] = "↑",
    [GLFW_KEY_PAGE_UP] = "Page Up",
    [GLFW_KEY_PAGE_DOWN] = "Page Down",
    [GLFW_KEY_HOME] = "Home",
    [GLFW_KEY_END] = "End",
    [GLFW_KEY_CAPS_LOCK] = "Caps Lock",
    [GLFW_KEY_KP_DECIMAL] = "Num .",
    [GLFW_KEY_KP_DIVIDE] = "Num /",
    [GLFW_KEY_KP_MULTIPLY] = "Num *",
    [GLFW_KEY_KP_SUBTRACT] = "Num -",
    [GLFW_KEY_KP_ADD] = "Num +",
    [GLFW_KEY_KP_ENTER] = "Num Enter",
    [GLFW_KEY_LEFT_SHIFT] = "Left Shift",
    [GLFW_KEY_LEFT_CONTROL] = "Left Ctrl",
    [GLFW_KEY_LEFT_ALT] = "Left Alt",
    [GLFW_KEY_RIGHT_SHIFT] = "Right Shift",
    [GLFW_KEY_RIGHT_CONTROL] = "Right Ctrl",
    [GLFW_KEY_RIGHT_ALT] = "Right Alt",
};

static const char *const PAD_NAMES[CAROM_PAD_CONTROL_COUNT] = {
    [CAROM_PAD_NONE] = "",
    [CAROM_PAD_A] = "A",
    [CAROM_PAD_B] = "B",
    [CAROM_PAD_X] = "X",
    [CAROM_PAD_Y] = "Y",
    [CAROM_PAD_LEFT_BUMPER] = "LB",
    [CAROM_PAD_RIGHT_BUMPER] = "RB",
    [CAROM_PAD_BACK] = "Back",
    [CAROM_PAD_START] = "Start",
    [CAROM_PAD_LEFT_THUMB] = "L3",
    [CAROM_PAD_RIGHT_THUMB] = "R3",
    [CAROM_PAD_UP] = "Pad ↑",
    [CAROM_PAD_RIGHT] = "Pad →",
    [CAROM_PAD_DOWN] = "Pad ↓",
    [CAROM_PAD_LEFT] = "Pad ←",
    [CAROM_PAD_STICK_LEFT] = "Stick ←",
    [CAROM_PAD_STICK_RIGHT] = "Stick →",
    [CAROM_PAD_STICK_UP] = "Stick ↑",
    [CAROM_PAD_STICK_DOWN] = "Stick ↓",
    [CAROM_PAD_RIGHT_STICK_LEFT] = "R stick ←",
    [CAROM_PAD_RIGHT_STICK_RIGHT] = "R stick →",
    [CAROM_PAD_RIGHT_STICK_UP] = "R stick ↑",
    [CAROM_PAD_RIGHT_STICK_DOWN] = "R stick ↓",
    [CAROM_PAD_LEFT_TRIGGER] = "LT",
    [CAROM_PAD_RIGHT_TRIGGER] = "RT",
};

// GLFW names a letter in lower case, and a keyboard shows it as a capital.
static uint32_t as_printed(uint32_t letter) {
    const bool latin =
        (letter >= 'a' && letter <= 'z') || (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7);
    const bool cyrillic = letter >= 0x430 && letter <= 0x44f;
    return latin || cyrillic ? letter - ('a' - 'A') : letter;
}

static binding_name key_name(carom_key key) {
    binding_name name = {""};
    if (key == CAROM_KEY_NONE) {
        return name;
    }
    const char *printed = key < KEY_ESCAPE ? glfwGetKeyName(key, 0) : NULL;
    if (KEY_NAMES[key]) {
        snprintf(name.text, sizeof name.text, "%s", KEY_NAMES[key]);
    } else if (printed && *printed) {
        carom_utf8_encode(as_printed(carom_utf8_next(&printed)), name.text);
    } else if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        snprintf(name.text, sizeof name.text, "Num %d", key - GLFW_KEY_KP_0);
    } else {
        snprintf(name.text, sizeof name.text, "Key %d", key);
    }
    return name;
}

binding_name carom_binding_name(const carom_bindings *bindings, int action, binding_slot slot) {
    const int value = bindings->slots[action][slot];
    if (slot < BINDING_PAD) {
        return key_name(value);
    }
    binding_name name;
    snprintf(name.text, sizeof name.text, "%s", PAD_NAMES[value]);
    return name;
}
