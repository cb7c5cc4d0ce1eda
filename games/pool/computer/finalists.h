// What looking ahead has shown of a search's best shots, and which of them can still come first.
// Look n is the same error and the same next strokes for every finalist, so two are compared look
// by look, which shows a difference far sooner than their means do.
#ifndef POOL_FINALISTS_H
#define POOL_FINALISTS_H

#include <stdbool.h>

enum { POOL_MAX_LOOKS = 40 }; // for each finalist

typedef struct pool_look {
    bool counts; // the shot left the shooter another
    double gain; // over the static value
} pool_look;

typedef struct pool_finalist {
    double static_value;
    double weight; // of its mean gain
    pool_look looks[POOL_MAX_LOOKS];
} pool_finalist;

// After a number of looks.
double pool_finalist_value(const pool_finalist *finalist, int looks);

// Whether, after two or more looks, the rest are unlikely to put it ahead of the
// leader by enough to matter.
bool pool_finalist_is_beaten(const pool_finalist *finalist, const pool_finalist *leader, int looks);

#endif
