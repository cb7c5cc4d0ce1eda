#include "input/trail.h"

static const double AT_ONCE = 0.0005;    // s between arrivals
static const double LONGEST_QUEUE = 0.1; // s: before that, the hand was still

void carom_trail_add(input_trail *trail, carom_trail_sample sample, bool by_arrival) {
    const int64_t slot = trail->count++ % CAROM_MAX_TRAIL_SAMPLES;
    trail->samples[slot] = sample;
    trail->by_arrival[slot] = by_arrival;
}

static double time_of(const input_trail *trail, int64_t number) {
    return trail->samples[number % CAROM_MAX_TRAIL_SAMPLES].time;
}

static bool came_with_previous(const input_trail *trail, int64_t number) {
    return trail->by_arrival[number % CAROM_MAX_TRAIL_SAMPLES] &&
           time_of(trail, number) - time_of(trail, number - 1) < AT_ONCE;
}

void carom_trail_read(const input_trail *trail, carom_trail *frame) {
    const int64_t oldest =
        trail->count > CAROM_MAX_TRAIL_SAMPLES ? trail->count - CAROM_MAX_TRAIL_SAMPLES : 0;
    frame->count = 0;
    for (int64_t first = oldest, end = first; first < trail->frame_end; first = end) {
        do {
            end++;
        } while (end < trail->count && came_with_previous(trail, end));
        const double arrival = time_of(trail, end - 1);
        const double before = first > oldest ? time_of(trail, first - 1) : arrival - LONGEST_QUEUE;
        const double spacing = carom_min(arrival - before, LONGEST_QUEUE) / (double)(end - first);
        for (int64_t number = first; number < end && number < trail->frame_end; number++) {
            if (number >= trail->frame_first) {
                frame->items[frame->count++] =
                    (carom_trail_sample){arrival - spacing * (double)(end - 1 - number),
                                         trail->samples[number % CAROM_MAX_TRAIL_SAMPLES].position};
            }
        }
    }
}
