// Cuts a ball's course short at the first thing on it that is not a ball.
#ifndef CAROM_COURSE_END_H
#define CAROM_COURSE_END_H

#include "world.h"

// Sets the ball's path_end and fixture, and its course's normal.
INTERNAL void carom_predict_course_end(carom_world *world, body *ball, course *c);

#endif
