// Plays pinball with no window, and watches for a ball that escapes or sticks.
#ifndef TESTS_PINBALL_AUTOPLAY_H
#define TESTS_PINBALL_AUTOPLAY_H

#include "pinball/rules.h"

enum { AUTOPLAY_BODIES = 8 };

typedef enum autoplay_style {
    AUTOPLAY_RANDOM, // taps, holds and nudges without looking, and is given a multiball now and
                     // then
    AUTOPLAY_WATCHES // flips when a ball is over a flipper, with a person's error in the timing
} autoplay_style;

// Ticks at which a ball was last somewhere else, and last down among the flippers' lanes.
typedef struct autoplay_watch {
    uint32_t generation;
    carom_vec2 place;
    int64_t moved, came_down;
} autoplay_watch;

typedef struct autoplay {
    pinball_game game;
    autoplay_style style;
    carom_random random;
    int64_t press[2], release[2]; // ticks, for each flipper
    double aim;                   // m from the side: it lets the next ball roll this far
    autoplay_watch watches[AUTOPLAY_BODIES];
    const char *fault; // or NULL
    carom_vec2 fault_place;
    int64_t hits[PART_COUNT], steps, most_steps; // most_steps is in one tick
    int64_t longest_still;                       // ticks
    uint64_t hash;
} autoplay;

// Builds a table and starts a game on it. It aborts if the engine refuses anything.
void autoplay_create(autoplay *play, autoplay_style style, uint64_t seed);
void autoplay_destroy(autoplay *play);
// Advances the world to the next tick, in some equal frames, and then plays it with this input.
void autoplay_tick(autoplay *play, const pinball_input *input, int frames);
// Plays until the game is over, or there is a fault.
void autoplay_game(autoplay *play, int frames);
// Of a game in each style, at a number of frames a tick.
uint64_t autoplay_hash(int frames);

#endif
