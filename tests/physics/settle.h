// Plays a world with piles, and fails the test if they overlap or gain energy.
#ifndef TESTS_PHYSICS_SETTLE_H
#define TESTS_PHYSICS_SETTLE_H

#include "stage.h"
#include "support/heap.h"

// For a duration or until all is at rest. Returns the last survey.
static inline heap_survey watch(carom_world *world, double duration) {
    heap_survey last = heap_measure(world);
    const double end = carom_world_time(world) + duration;
    while (carom_world_time(world) < end && last.resting < last.count) {
        heap_advance(world, carom_world_time(world) + 0.0131);
        const heap_survey next = heap_measure(world);
        assert_true(next.overlap < 0.01);
        assert_true(next.energy <= last.energy + 1e-12 * fabs(last.energy));
        assert_null(carom_world_validate(world));
        last = next;
    }
    return last;
}

static inline void assert_settles(carom_world *world) {
    const heap_survey end = watch(world, 10);
    assert_int_equal(end.resting, end.count);
    assert_int_equal(stage_run(world, carom_world_time(world) + 100), 0);
}

#endif
