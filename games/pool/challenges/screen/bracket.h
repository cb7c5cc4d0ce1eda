// A knockout's bracket: a column for each round, and a box for each tie.
#ifndef POOL_CHALLENGES_BRACKET_H
#define POOL_CHALLENGES_BRACKET_H

#include "pool/challenges/knockout.h"

#include <carom/app.h>

// Takes a row of a dialog. Ties that are ready are buttons. Returns the one chosen, or POOL_NO_TIE.
int pool_bracket_draw(carom_app *app, const pool_knockout *knockout, int next_tie);

#endif
