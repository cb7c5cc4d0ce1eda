// The slots of fixtures. A wall or a sensor is one piece, and a chain is a list of them.
#ifndef CAROM_PIECES_H
#define CAROM_PIECES_H

#include "world.h"

static inline int32_t free_fixture_count(const carom_world *world) {
    return world->def.max_fixtures - world->fixtures_in_use;
}

// Refuses a wall that would overlap a ball.
INTERNAL carom_status carom_check_wall_room(carom_world *world, const fixture *wall);

// Puts a fixture in a free slot, after the last piece of its chain if there is one.
INTERNAL fixture *carom_add_piece(carom_world *world, const fixture *made, fixture *previous);

// Lets searches find a piece.
INTERNAL void carom_list_piece(carom_world *world, fixture *f);

// Call when fixtures have appeared. Paths restart from now, so that none finds them in its past.
INTERNAL void carom_restart_paths(carom_world *world);

#endif
