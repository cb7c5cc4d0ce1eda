// How any world looks until its game draws it better. <carom/app.h> declares the rest.
#ifndef CAROM_APP_WORLD_VIEW_H
#define CAROM_APP_WORLD_VIEW_H

#include "ui/ui.h"

#include <carom/app.h>
#include <carom/zones.h>

// Where a world is shown: the safe area, below the score display.
carom_rect carom_view_area(const carom_ui *ui);
// The dark background of the menu and of games, over the whole screen.
void carom_draw_background(carom_canvas *canvas);
// width is the least, in the canvas's units.
void carom_draw_outline(carom_canvas *canvas, const carom_outline *outline, double width,
                        carom_paint paint);
// A zone's area, tinted and outlined, with chevrons for its pull, its dish and its conveyor. unit
// is a layout unit, in m.
void carom_draw_zone(carom_canvas *canvas, const carom_zone_def *zone, carom_color color,
                     double unit);
void carom_draw_body(carom_canvas *canvas, const carom_world *world, const carom_body_info *body,
                     carom_paint paint);

#endif
