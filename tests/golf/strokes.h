// Plays minigolf as the host does, with the strokes that the keys can set.
#ifndef TESTS_GOLF_STROKES_H
#define TESTS_GOLF_STROKES_H

#include "golf/core/golf.h"

typedef struct keyed_stroke {
    int degrees;
    int percent; // even
} keyed_stroke;

enum { MOST_PAR = 4 };

// A way to play each hole in par or better. A stroke with no power ends it.
extern const keyed_stroke golf_solutions[GOLF_HOLES][MOST_PAR];

// Into a world made from golf_world_def. On a fault, the error says what it is.
bool golf_load_text(const void *text, size_t size, golf_hole *hole, carom_world *world,
                    carom_error *error);

// Plays a stroke to its end, and looks at the world in so many frames a tick.
golf_outcome golf_play_stroke(golf_play *play, keyed_stroke stroke, int frames);

// Of where and when every stroke of the solutions ends, and of as many that go astray.
uint64_t golf_hash(int frames);

#endif
