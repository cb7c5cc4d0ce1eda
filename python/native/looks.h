// How balls are painted, so that the package's pictures match the window's.
#ifndef CAROM_PYTHON_LOOKS_H
#define CAROM_PYTHON_LOOKS_H

#include "pool/scene/ball_look.h"

#include <carom/pool.h>

CAROM_API pool_ball_look carom_py_ball_look(const carom_pool_table *table, int ball);

#endif
