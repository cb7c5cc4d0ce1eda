// A flat camera: it maps a world (metres, y up) to the screen (layout units, y down) and back,
// with the same scale along both axes.
#ifndef CAROM_CAMERA_H
#define CAROM_CAMERA_H

#include <carom/rect.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_camera {
    carom_vec2 origin; // where the world's origin is on the screen
    double scale;      // layout units a metre
} carom_camera;

// The camera that shows all of a box as large as it fits, centred in a part of the screen.
carom_camera carom_camera_fit(carom_box world, carom_rect screen);
// The camera, moved as little as it takes for that part of the screen to show nothing beyond some
// limits. Along an axis on which the limits are too small for that, they are centred.
carom_camera carom_camera_confine(carom_camera camera, carom_box limits, carom_rect screen);

// From m to layout units.
carom_vec2 carom_camera_to_screen(const carom_camera *camera, carom_vec2 world);
// From layout units to m.
carom_vec2 carom_camera_to_world(const carom_camera *camera, carom_vec2 screen);

#ifdef __cplusplus
}
#endif

#endif
