// What the first lesson says at each step, for the mouse, the keys, a gamepad or a finger.
#ifndef POOL_CHALLENGES_LESSON_WORDS_H
#define POOL_CHALLENGES_LESSON_WORDS_H

#include "pool/play/mode.h"

#include <carom/app.h>

// Fills in the outcome and the prompt, for the device that was used last.
void pool_describe_lesson(carom_app *app, int shot, const pool_shown *shown, bool is_made,
                          pool_scoreboard *board);

#endif
