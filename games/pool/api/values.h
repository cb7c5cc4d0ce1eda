// Layouts, strokes and shots, between the installed header's types and pool's own. Those that come
// in are checked: false sets the text of the error.
#ifndef POOL_API_VALUES_H
#define POOL_API_VALUES_H

#include "pool/core/shot.h"

#include <carom/pool.h>

bool pool_api_layout_in(const pool_table *table, const carom_pool_layout *given,
                        pool_layout *layout);
carom_pool_layout pool_api_layout_out(const pool_layout *layout);

// NaN for a ball that is not on the table.
void pool_api_positions_out(const pool_layout *layout, int count, carom_vec2 *positions);

bool pool_api_stroke_in(const carom_pool_stroke *given, pool_stroke *stroke);
carom_pool_stroke pool_api_stroke_out(const pool_stroke *stroke);

// These share the shot's arrays.
pool_shot pool_api_shot_in(const carom_pool_shot *shot);
carom_pool_shot pool_api_shot_out(const pool_shot *shot, const pool_layout *rest);

#endif
