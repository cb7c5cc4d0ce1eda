// What rgb_array shows. Each draws over its scenery, which it draws instead if it is given no
// state.
#ifndef CAROM_PYTHON_PICTURES_H
#define CAROM_PYTHON_PICTURES_H

#include "canvas.h"
#include "hockey/core/core.h"
#include "pool/rules/state.h"
#include "slime/core/match.h"

void envs_draw_slime(carom_canvas *canvas, const slime_match *match);
void envs_draw_hockey(carom_canvas *canvas, const hockey_state *state);
void envs_draw_pool(carom_canvas *canvas, const pool_table *table, const pool_layout *layout);

#endif
