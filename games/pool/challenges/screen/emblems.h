// Small drawings: stars, a cup, and the ladder as a flight of steps.
#ifndef POOL_CHALLENGES_EMBLEMS_H
#define POOL_CHALLENGES_EMBLEMS_H

#include <carom/canvas.h>

void pool_draw_star(carom_canvas *canvas, carom_vec2 centre, double radius, bool is_earned);
// Three in a row, 7 radii wide, of which the first few are earned.
void pool_draw_stars(carom_canvas *canvas, carom_vec2 centre, double radius, int earned);

void pool_draw_cup(carom_canvas *canvas, carom_vec2 centre, double height, bool is_won);

// A dark ground for the drawings below.
void pool_draw_well(carom_canvas *canvas, carom_rect area);
// The rungs that are won are green, and the next is gold. A tall one has numbers.
void pool_draw_steps(carom_canvas *canvas, carom_rect area, int rungs_won);
// The lines of a bracket, which lead to a cup.
void pool_draw_bracket_emblem(carom_canvas *canvas, carom_rect area);
// A graph that falls, as a review's does at a poor shot.
void pool_draw_turning_point(carom_canvas *canvas, carom_rect area);

#endif
