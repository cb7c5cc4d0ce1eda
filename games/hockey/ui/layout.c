#include "hockey/ui/layout.h"

#include "hockey/core/rink.h"

#include <carom/online.h>

static const carom_box desktop_view = {{-1.12, -0.66}, {1.12, 0.64}}; // m
static const double rail_reach = 0.085;  // m beyond the ice, with a margin
static const double finger_radius = 0.5; // of the least size of a target

hockey_layout hockey_layout_of(const carom_app *app) {
    const double finger = finger_radius * carom_app_target_size(app);
    hockey_layout layout = {.camera = carom_app_fit_camera(app, desktop_view)};
    if (carom_app_handheld(app)) {
        const carom_rect safe = carom_app_safe_area(app);
        const double half_length = carom_max(safe.width, safe.height) / 2;
        const double half_width = carom_min(safe.width, safe.height) / 2;
        const double whole = carom_min(half_length / (HOCKEY_HALF_LENGTH + rail_reach),
                                       half_width / (HOCKEY_HALF_WIDTH + rail_reach));
        // A finger behind a mallet that is in its goal must still be on the screen.
        const double reachable = (half_length - 1.5 * finger) / HOCKEY_HALF_LENGTH;
        layout.fills_screen = true;
        if (safe.height > safe.width) {
            layout.turned = carom_online_status_of(app).seat == HOCKEY_BLUE ? -1 : 1;
        }
        layout.camera = (carom_camera){carom_rect_centre(safe), carom_min(whole, reachable)};
    }
    layout.lead = HOCKEY_MALLET_RADIUS + finger / layout.camera.scale;
    return layout;
}

carom_vec2 hockey_from_view(const hockey_layout *layout, carom_vec2 in_view) {
    return layout->turned ? carom_scale(carom_left(in_view), -layout->turned) : in_view;
}

carom_vec2 hockey_to_table(const hockey_layout *layout, carom_vec2 on_screen) {
    return hockey_from_view(layout, carom_camera_to_world(&layout->camera, on_screen));
}
