// Where the parts of the review go, in layout units, for a screen of any shape.
#ifndef POOL_STUDY_RECTS_H
#define POOL_STUDY_RECTS_H

#include <carom/rect.h>

typedef struct pool_study_rects {
    bool is_compact; // it has a toolbar in place of the wide screen's parts
    double scale;    // of the sizes that suit its shape: at least 1

    carom_rect frame; // the room round the table
    carom_rect graph;
    carom_rect verdict;
    carom_rect strokes[2];
    carom_rect toolbar;
    carom_rect heading; // it has no height on a phone that lies sideways

    // On a wide screen.
    carom_rect players[2];
    carom_rect exits, try_it, steps;
} pool_study_rects;

// target is the least size for a finger, or 0 if the player does not use touch.
pool_study_rects pool_study_rects_for(carom_rect safe, double target);

#endif
