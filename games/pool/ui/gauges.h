// The widgets that set a stroke: power, fine aim, spin and elevation. Each has a face that never
// changes, for the HUD's cache, and a live part.
#ifndef POOL_UI_GAUGES_H
#define POOL_UI_GAUGES_H

#include "pool/ui/aim.h"
#include "pool/ui/places.h"

#include <carom/app.h>

typedef struct pool_gauges {
    double wheel_grip; // x of the pointer that is turning the wheel
} pool_gauges;

void pool_gauges_draw_faces(carom_canvas *canvas, const pool_places *places);

// Lets the pointer work them.
void pool_gauges_use(pool_gauges *gauges, carom_app *app, const pool_places *places, pool_aim *aim);

// elevation is the cue's as it will be played, in rad. last_power is marked, unless it is 0.
void pool_gauges_draw(carom_canvas *canvas, const pool_places *places, const pool_aim *aim,
                      double elevation, double last_power);

#endif
