#include "pool/hud/touch/sliders.h"

#include "pool/hud/stroke_widgets.h"

#include <stdio.h>

// On a phone.
static const double slot_width = 30;
static const double ridge_pitch = 10;
static const double line_height = 14;

static carom_rect slot_of(carom_rect zone, double scale) {
    return carom_rect_around(carom_rect_centre(zone), slot_width * scale, zone.height);
}

static void draw_slot(carom_canvas *canvas, carom_rect slot, double corner) {
    carom_draw_rect(canvas, slot, corner,
                    carom_gradient(carom_rgba(0x070b0f, 0.92), carom_rgba(CAROM_UI_PANEL, 0.92)));
    carom_draw_rect(canvas, slot, corner, carom_stroke(carom_rgba(0xffffff, 0.18), 1));
}

// Lines count from 1 below a slot, and from -1 above it.
static void draw_label(carom_canvas *canvas, carom_rect slot, double scale, int line,
                       uint32_t color, const char *text) {
    const carom_vec2 edge = carom_rect_point(slot, 0.5, line > 0 ? 1 : 0);
    const carom_vec2 at = {edge.x, edge.y + (line * line_height - (line > 0 ? 4 : -4)) * scale};
    carom_text_style style = {12 * scale, carom_rgba(0, 0.7), CAROM_ALIGN_CENTRE, true, 0};
    carom_draw_text(canvas, carom_v2(at.x, at.y + 1), style, text); // the cue view is behind it
    style.color = carom_rgb(color);
    carom_draw_text(canvas, at, style, text);
}

// From its tip down to the end of the slot.
static void draw_cue(carom_canvas *canvas, carom_vec2 tip, double end, double scale) {
    static const struct {
        double from, width; // on a phone; from is measured from the tip
        uint32_t color;
    } parts[] = {{0, 7, POOL_CHALK_COLOR},
                 {4, 7, 0xf7f3e8},
                 {13, 8, 0xe3c48e},
                 {126, 10, 0xd8dde0},
                 {130, 10, 0x5a2f18}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        const double top = tip.y + parts[i].from * scale;
        const double width = parts[i].width * scale;
        const carom_color color = carom_rgb(parts[i].color);
        if (top < end) {
            carom_draw_rect(canvas, carom_rect_at(tip.x - width / 2, top, width, end - top), 2,
                            carom_gradient(color, carom_shade(color, -0.2)));
        }
    }
}

// Two arrowheads that point at each other across a slot.
static void draw_marker(carom_canvas *canvas, carom_rect slot, double y, double size,
                        uint32_t color) {
    for (int side = 0; side < 2; side++) {
        const double x = slot.x + side * slot.width;
        carom_draw_triangle(canvas, carom_v2(x, y - size), carom_v2(x, y + size),
                            carom_v2(x + (side ? -1.4 : 1.4) * size, y),
                            carom_fill(carom_rgb(color)));
    }
}

void pool_power_bar_draw(carom_canvas *canvas, const pool_touch_rects *rects,
                         const pool_pending_shot *pending, double last_power) {
    const double scale = rects->scale;
    const carom_rect slot = slot_of(rects->zones.power, scale);
    const double power = pending->aim.pull.power;
    const double top = slot.y + 27 * scale;
    const double end = slot.y + slot.height - 6 * scale;
    const double travel = end - top - 16 * scale;
    const carom_vec2 tip = {carom_rect_centre(slot).x, top + power * travel};
    draw_slot(canvas, slot, slot.width / 2);
    if (power > 0) {
        const carom_rect fill = carom_rect_inset(
            carom_rect_at(slot.x, slot.y, slot.width, tip.y - slot.y + 6 * scale), 3 * scale);
        carom_draw_rect(canvas, fill, fill.width / 2,
                        carom_gradient(pool_power_color(0), pool_power_color(power)));
    }
    carom_draw_sphere(canvas, carom_v2(tip.x, slot.y + slot.width / 2), 9 * scale,
                      carom_rgb(0xf6f2e4));
    draw_cue(canvas, tip, end, scale);
    if (pending->suggested_power > 0) {
        draw_marker(canvas, slot, top + pending->suggested_power * travel, 6 * scale,
                    CAROM_UI_ACCENT);
    } else if (last_power > 0) {
        draw_marker(canvas, slot, top + last_power * travel, 4 * scale, CAROM_UI_MUTED);
    }
    char text[16] = "Power";
    if (pending->aim.pull.grip != CAROM_GRIP_NONE && !pending->aim.is_real) {
        snprintf(text, sizeof text, "%.0f%%", power * 100);
    }
    const bool at_marker = power > 0 && power == pending->suggested_power;
    draw_label(canvas, slot, scale, -1, at_marker ? CAROM_UI_ACCENT : CAROM_UI_TEXT, text);
}

static void draw_chance(carom_canvas *canvas, carom_rect slot, double scale, int line,
                        const char *label, double chance, uint32_t color) {
    const long percent = lround(100 * chance);
    char text[24];
    snprintf(text, sizeof text, "%ld%%", percent);
    draw_label(canvas, slot, scale, line, CAROM_UI_MUTED, label);
    draw_label(canvas, slot, scale, line + 1, percent > 0 ? color : CAROM_UI_MUTED, text);
}

// A size, given along the wheel and across it.
static carom_vec2 wheel_size(bool flat, double along, double across) {
    return flat ? carom_v2(along, across) : carom_v2(across, along);
}

static carom_rect wheel_rect(const pool_touch_zones *zones, double along, double across) {
    const carom_vec2 size = wheel_size(pool_wheel_is_flat(zones), along, across);
    return carom_rect_around(carom_rect_centre(zones->wheel), size.x, size.y);
}

void pool_aim_wheel_draw(carom_canvas *canvas, const pool_touch_rects *rects,
                         const pool_pending_shot *pending, const pool_coach *coach) {
    const double scale = rects->scale;
    const pool_touch_zones *zones = &rects->zones;
    const bool flat = pool_wheel_is_flat(zones);
    const double length = carom_max(zones->wheel.width, zones->wheel.height);
    const double width = slot_width * scale;
    const carom_rect slot = wheel_rect(zones, length, width);
    draw_slot(canvas, slot, 8 * scale);
    carom_draw_rect(canvas, wheel_rect(zones, 0.5 * length, width - 8), 4,
                    carom_soft(carom_rgba(0x6f8ca6, 0.3), 8));
    pool_draw_wheel_ridges(
        canvas, carom_rect_centre(slot), wheel_size(flat, length / 2 - 4, 0), 0.6 * width,
        ridge_pitch * scale,
        -pending->aim.angle / (POOL_TOUCH_WHEEL_TURN * pool_aim_step_scale(pending->layout.table)));
    carom_draw_rect(canvas, wheel_rect(zones, 2, width), 0, carom_fill(carom_rgb(CAROM_UI_ACCENT)));

    // A flat wheel's labels stand beyond its ends, level with it.
    const double reach = length / 2 + 22 * scale;
    const double drop = (coach->has_odds ? 32 : 25) * scale;
    const carom_rect before = flat ? carom_rect_moved(slot, -reach, drop) : slot;
    const carom_rect after = flat ? carom_rect_moved(slot, reach, -drop) : slot;
    if (coach->has_odds) {
        draw_chance(canvas, before, scale, -2, pool_pending_success_label(pending),
                    coach->odds.success, CAROM_UI_GOOD);
        draw_chance(canvas, after, scale, 1, "Foul", coach->odds.foul, CAROM_UI_BAD);
    } else {
        draw_label(canvas, before, scale, -1, CAROM_UI_TEXT, "Aim");
    }
}

void pool_touch_scrubber_draw(carom_app *app, const pool_touch_rects *rects, pool_replay *replay,
                              pool_playback *playback) {
    carom_canvas *canvas = carom_app_canvas(app);
    const double scale = rects->scale;
    const carom_rect slot = slot_of(rects->zones.power, scale);
    const carom_rect track =
        carom_rect_around(carom_rect_centre(slot), 6 * scale, slot.height - slot.width);
    const carom_touch touch = carom_ui_area(app, rects->zones.power);
    if (touch.held) {
        pool_replay_scrub(replay, playback, (touch.pointer.y - track.y) / track.height);
    }
    const double share = pool_playback_share(playback);
    draw_slot(canvas, slot, slot.width / 2);
    carom_draw_rect(canvas, track, 3, carom_fill(carom_rgb(CAROM_UI_CONTROL)));
    carom_draw_rect(canvas, carom_rect_at(track.x, track.y, track.width, track.height * share), 3,
                    carom_fill(carom_rgb(CAROM_UI_ACCENT)));
    carom_draw_disc(canvas, carom_rect_point(track, 0.5, share), 11 * scale,
                    carom_fill(carom_rgb(CAROM_UI_TEXT)));
    char text[16];
    snprintf(text, sizeof text, "%.1f s", carom_clamp(playback->time, 0, playback->rest));
    draw_label(canvas, slot, scale, -1, CAROM_UI_TEXT, text);
}
