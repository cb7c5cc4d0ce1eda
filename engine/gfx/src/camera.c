#include <carom/camera.h>

carom_camera carom_camera_fit(carom_box world, carom_rect screen) {
    const carom_vec2 size = carom_sub(world.max, world.min);
    const carom_vec2 middle = carom_mul_add(world.min, 0.5, size);
    const carom_vec2 centre = carom_rect_centre(screen);
    const double scale = carom_min(screen.width / size.x, screen.height / size.y);
    return (carom_camera){{centre.x - middle.x * scale, centre.y + middle.y * scale}, scale};
}

// The shift after which a span covers the screen's, or else is centred on it.
static double shift_to_cover(double low, double high, double screen_low, double screen_size) {
    const double least = screen_low + screen_size - high;
    const double most = screen_low - low;
    return least <= most ? carom_clamp(0, least, most) : (least + most) / 2;
}

carom_camera carom_camera_confine(carom_camera camera, carom_box limits, carom_rect screen) {
    const carom_vec2 bottom_left = carom_camera_to_screen(&camera, limits.min);
    const carom_vec2 top_right = carom_camera_to_screen(&camera, limits.max);
    camera.origin.x += shift_to_cover(bottom_left.x, top_right.x, screen.x, screen.width);
    camera.origin.y += shift_to_cover(top_right.y, bottom_left.y, screen.y, screen.height);
    return camera;
}

carom_vec2 carom_camera_to_screen(const carom_camera *camera, carom_vec2 world) {
    return carom_mul_add(camera->origin, camera->scale, carom_v2(world.x, -world.y));
}

carom_vec2 carom_camera_to_world(const carom_camera *camera, carom_vec2 screen) {
    return carom_v2((screen.x - camera->origin.x) / camera->scale,
                    (camera->origin.y - screen.y) / camera->scale);
}
