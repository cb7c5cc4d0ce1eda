// The impact law against a turning body, whose surface moves, and which may give way.
#ifndef CAROM_TURNING_LAW_H
#define CAROM_TURNING_LAW_H

#include "response/contact.h"

// For a ball that has just been interrupted. The partner is the flat piece of surface that it
// touches.
INTERNAL contact carom_turning_contact(const carom_world *world, body *ball, const body *turning);

// Applies the law to both, and brings the contact's partner up to date. Returns true if the turning
// body gave way, and then has planned its path.
INTERNAL bool carom_rebound_from_turning(carom_world *world, contact *c, body *turning);

#endif
