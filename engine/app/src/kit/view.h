// The part of a world that the host shows, as it glides to where a game wants it.
#ifndef CAROM_APP_KIT_VIEW_H
#define CAROM_APP_KIT_VIEW_H

#include <carom/camera.h>

// In m. All zero shows nothing yet.
typedef struct host_view {
    carom_box shown, wanted;
    carom_box limits; // if they have an area
    bool is_settled;  // a frame has shown it, so it glides and no longer jumps
} host_view;

static inline bool carom_box_has_area(carom_box box) {
    return box.max.x > box.min.x && box.max.y > box.min.y;
}

// Cuts to a box at once.
void carom_view_set(host_view *view, carom_box box);
// Makes it want a box of the size that it has, around a point.
void carom_view_centre(host_view *view, carom_vec2 centre);
// Glides for a time in s. With keeps_centre, the middle of what is wanted stays in sight. Returns
// whether what is shown has changed.
bool carom_view_advance(host_view *view, double elapsed, bool keeps_centre);
bool carom_view_is_moving(const host_view *view);

#endif
