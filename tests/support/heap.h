// Balls of mixed sizes that are dropped one by one into a box, and what can be measured of them.
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include <carom/physics.h>

#define HEAP_GRAVITY 9.81 // m/s^2

typedef struct heap_def {
    int count;
    double smallest, largest; // m, of the radii
    double density_spread;    // the densest ball is this many times as dense as the lightest
    double width;             // m, of the box, whose floor runs along x from the origin
    double interval;          // s between drops
    double restitution, friction;
    uint64_t seed;
} heap_def;

// For a heap about as high as it is wide.
heap_def heap_default(int count);
// m: the box's height. Balls are dropped from just below it.
double heap_height(const heap_def *def);
// The box, with no balls yet. The walls' ids are the left's, the floor's and the right's.
carom_world *heap_create(const heap_def *def, carom_wall_id walls[3]);
// The ball that is dropped at number * interval, where it overlaps none of the last few.
carom_ball_def heap_ball(const heap_def *def, int number);

// Advances to a time, and returns how many events that listed.
long heap_advance(carom_world *world, double time);

typedef struct heap_survey {
    double energy;  // J, with gravity's from the origin
    double overlap; // the deepest with a ball or a wall, as a share of the smaller radius
    double fastest; // m/s
    int count, resting, piled;
} heap_survey;

heap_survey heap_measure(const carom_world *world);

#endif
