// What an exercise draws over the table and the HUD: where the lesson points, and a drill's stars.
#ifndef POOL_CHALLENGES_MARKS_H
#define POOL_CHALLENGES_MARKS_H

#include "pool/challenges/play/exercises.h"

// Where the HUD has its controls. One that it lacks has no width.
typedef struct pool_control_rects {
    carom_rect power, wheel, spin, shoot;
} pool_control_rects;

// Draws nothing unless an exercise is at the table.
void pool_exercise_marks_draw(const pool_exercises *exercises, const pool_viewport *viewport,
                              pool_control_rects controls);

#endif
