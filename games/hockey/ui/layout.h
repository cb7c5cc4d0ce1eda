// Where the table is on the screen. On an upright phone or tablet it is turned, with Red's end at
// the bottom, or online one's own. The view is the table as it is shown: metres, with y up the
// screen.
#ifndef HOCKEY_LAYOUT_H
#define HOCKEY_LAYOUT_H

#include <carom/camera.h>

typedef struct carom_app carom_app; // the art, which includes this, also draws without the host

typedef struct hockey_layout {
    carom_camera camera; // of the view
    int turned; // quarter turns anticlockwise: 0, 1 for Red's end at the bottom, or -1 for Blue's
    bool fills_screen; // so the score is on the ice, and the pause button on the rail
    double lead;       // m by which a mallet is ahead of its finger, so that it can be seen
} hockey_layout;

hockey_layout hockey_layout_of(const carom_app *app);
// Places or velocities: from the table to the view, and back.
static inline carom_vec2 hockey_to_view(const hockey_layout *layout, carom_vec2 on_table) {
    return layout->turned ? carom_scale(carom_left(on_table), layout->turned) : on_table;
}
carom_vec2 hockey_from_view(const hockey_layout *layout, carom_vec2 in_view);
// From layout units to the table.
carom_vec2 hockey_to_table(const hockey_layout *layout, carom_vec2 on_screen);

#endif
