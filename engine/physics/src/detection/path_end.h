// Ends a ball's path at the first thing on it that is not a body: a fixture, a ledge, a zone's edge
// or the world's bounds. Each call lowers the ball's path_end, and sets its fixture.
#ifndef CAROM_PATH_END_H
#define CAROM_PATH_END_H

#include "world.h"

// For a ball that moves.
INTERNAL void carom_predict_path_end(carom_world *world, body *ball);

// Its walls are the solver's business, and its sensors are not.
INTERNAL void carom_predict_piled_path_end(carom_world *world, body *ball);

// Looks only at the fixtures, for a ball that is not airborne.
INTERNAL void carom_search_fixtures(carom_world *world, body *ball);

#endif
