// The latest places of the hand or of a stick, with their times, however few frames there were.
#ifndef CAROM_APP_TRAIL_H
#define CAROM_APP_TRAIL_H

#include <carom/input.h>

#include <stdint.h>

// Samples are numbered from 0. All zero is empty.
typedef struct input_trail {
    carom_trail_sample samples[CAROM_MAX_TRAIL_SAMPLES]; // a ring
    bool by_arrival[CAROM_MAX_TRAIL_SAMPLES]; // the system gave no time, so it has that of its
                                              // arrival
    int64_t count;                            // ever added
    int64_t frame_first, frame_end;           // this frame's
} input_trail;

void carom_trail_add(input_trail *trail, carom_trail_sample sample, bool by_arrival);
// This frame's samples. Those that queued up while the program was busy, and so arrived at once,
// are spread evenly over the time since the one before them.
void carom_trail_read(const input_trail *trail, carom_trail *frame);

#endif
