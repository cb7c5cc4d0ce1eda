#include "slime/ui/art.h"

#include <stddef.h>

static const double floor_share = 0.2; // of the screen's height
// m. The floor is seen from a little above, so its far edge is higher than the line of play.
static const double horizon = 0.26;
static const double vanishing_height = 3.4; // m: where the floor's lines would meet
static const double net_width = 0.1;        // m

carom_camera slime_camera(carom_rect area) {
    const double sky = area.height * (1 - floor_share);
    return (carom_camera){
        .origin = {area.x + area.width / 2, area.y + sky},
        .scale = carom_min(area.width / (2 * SLIME_HALF_COURT), sky / SLIME_SKY_HEIGHT)};
}

carom_box slime_visible(const carom_camera *camera, carom_rect area) {
    return (carom_box){carom_camera_to_world(camera, carom_rect_point(area, 0, 1)),
                       carom_camera_to_world(camera, carom_rect_point(area, 1, 0))};
}

// From one height to another, a little wider than the view so that its ends are not seen.
static void band(carom_canvas *canvas, carom_box visible, double low, double high,
                 carom_paint paint) {
    const double width = visible.max.x - visible.min.x + 2;
    carom_draw_rect(canvas, carom_rect_at(visible.min.x - 1, low, width, high - low), 0, paint);
}

static void draw_cloud(carom_canvas *canvas, carom_vec2 base, double size, double opacity) {
    static const struct {
        double x, y, radius;
    } puffs[] = {{-0.78, 0.16, 0.17},
                 {0.80, 0.15, 0.16},
                 {-0.46, 0.27, 0.28},
                 {0.46, 0.25, 0.26},
                 {-0.04, 0.38, 0.39}};
    // Opaque, so that the puffs merge: a fainter cloud is mixed with the sky's colour instead.
    const carom_color sky = carom_rgb(0x4f9df5);
    const carom_color lit = carom_mix(sky, carom_rgb(0xffffff), opacity);
    const carom_color shaded = carom_mix(sky, carom_rgb(0xc4defc), opacity);
    const double height = 0.77;
    for (size_t i = 0; i < sizeof puffs / sizeof *puffs; i++) {
        const carom_color top = carom_mix(shaded, lit, (puffs[i].y + puffs[i].radius) / height);
        carom_draw_disc(canvas, carom_mul_add(base, size, carom_v2(puffs[i].x, puffs[i].y)),
                        puffs[i].radius * size, carom_gradient(top, shaded));
    }
    carom_draw_line(canvas, carom_mul_add(base, size, carom_v2(-0.78, 0.12)),
                    carom_mul_add(base, size, carom_v2(0.80, 0.12)), 0.26 * size,
                    carom_gradient(carom_mix(shaded, lit, 0.25 / height), shaded));
}

static void draw_sky(carom_canvas *canvas, carom_box visible) {
    const double middle = 2;
    const carom_color blue = carom_rgb(0x3b8df2);
    band(canvas, visible, visible.min.y - 1, visible.max.y + 1, carom_fill(blue));
    band(canvas, visible, middle, visible.max.y + 0.1, carom_gradient(carom_rgb(0x1446cf), blue));
    band(canvas, visible, 0, middle, carom_gradient(blue, carom_rgb(0x9bd7fd)));
    carom_draw_disc(canvas, carom_v2(-2.9, 3.6), 1.7, carom_soft(carom_rgba(0xcfe8ff, 0.2), 3.4));
    draw_cloud(canvas, carom_v2(-3.55, 2.55), 0.85, 0.62);
    draw_cloud(canvas, carom_v2(3.3, 2.85), 0.7, 0.5);
    draw_cloud(canvas, carom_v2(-1.3, 1.62), 0.42, 0.45);
    draw_cloud(canvas, carom_v2(1.75, 1.8), 0.52, 0.5);
    draw_cloud(canvas, carom_v2(4.45, 1.45), 0.36, 0.5);
}

static void draw_hills(carom_canvas *canvas, carom_box visible, double spacing, double height,
                       carom_paint paint) {
    for (int i = (int)(visible.min.x / spacing) - 2; i * spacing < visible.max.x + spacing; i++) {
        const double size = 0.75 + 0.25 * sin(i * 2.4 + spacing);
        const carom_vec2 centre = {spacing * (i + 0.25 * sin(i * 1.7) + 0.4), horizon - height};
        carom_draw_ellipse(canvas, centre, carom_v2(spacing * size * 1.1, height * (1 + size)),
                           paint);
    }
}

// Where a line that crosses the line of play at x, going into the screen, is at a height.
static carom_vec2 on_floor(double x, double y) {
    return carom_v2(x * (1 - y / vanishing_height), y);
}

static void draw_floor(carom_canvas *canvas, carom_box visible) {
    const double bottom = visible.min.y - 0.1;
    band(canvas, visible, bottom, horizon,
         carom_gradient(carom_rgb(0xaab1bc), carom_rgb(0x555c69)));
    const carom_paint seam = carom_fill(carom_rgba(0x1c2433, 0.1));
    for (int x = (int)visible.min.x - 1; x <= (int)visible.max.x + 1; x++) {
        carom_draw_line(canvas, on_floor(x, horizon), on_floor(x, bottom), 0.012, seam);
    }
    for (int row = 1; horizon - 0.06 * row * (row + 2) > bottom; row++) {
        const double y = horizon - 0.06 * row * (row + 2);
        band(canvas, visible, y, y + 0.012, seam);
    }
    const double front = -0.42;
    const carom_paint chalk = carom_fill(carom_rgba(0xffffff, 0.6));
    const carom_vec2 middle[] = {{-0.02, horizon}, {0.02, horizon}, {0.03, front}, {-0.03, front}};
    carom_draw_polygon(canvas, middle, 4, carom_fill(carom_rgba(0xffffff, 0.2)));
    band(canvas, visible, front - 0.035, front, chalk);
    band(canvas, visible, horizon - 0.02, horizon, carom_fill(carom_rgba(0xffffff, 0.75)));
}

// Glass, seen only in a window that is wider than the court.
static void draw_walls(carom_canvas *canvas, carom_box visible) {
    const double height = visible.max.y - visible.min.y + 2;
    for (int sign = -1; sign <= 1; sign += 2) {
        const double width = visible.max.x;
        const carom_vec2 inner = {sign * (SLIME_HALF_COURT + 0.03), visible.min.y + height / 2 - 1};
        carom_draw_rect(
            canvas, carom_rect_around(carom_v2(inner.x + sign * width / 2, inner.y), width, height),
            0, carom_fill(carom_rgba(0x0a1c46, 0.5)));
        carom_draw_rect(canvas, carom_rect_around(inner, 0.04, height), 0,
                        carom_fill(carom_rgba(0xffffff, 0.7)));
    }
}

static void draw_net(carom_canvas *canvas) {
    const carom_vec2 top = {0, SLIME_NET_HEIGHT + 0.015};
    slime_draw_shadow(canvas, carom_v2(0, 0), 0.17);
    carom_draw_line(canvas, carom_v2(0, 0), top, net_width + 0.016,
                    carom_fill(carom_rgba(0x23406e, 0.45)));
    carom_draw_line(canvas, carom_v2(0, 0), top, net_width,
                    carom_gradient(carom_rgb(0xeef3fa), carom_rgb(0xc3cddd)));
    carom_draw_line(canvas, carom_v2(-0.012, 0.005), carom_v2(-0.012, top.y), net_width * 0.6,
                    carom_fill(carom_rgb(0xffffff)));
}

void slime_draw_backdrop(carom_canvas *canvas, carom_box visible) {
    draw_sky(canvas, visible);
    draw_hills(canvas, visible, 2.3, 0.62, carom_fill(carom_rgb(0x72b4f0)));
    draw_hills(canvas, visible, 1.5, 0.3, carom_fill(carom_rgb(0x5a9fe2)));
    draw_floor(canvas, visible);
    draw_walls(canvas, visible);
    draw_net(canvas);
}
