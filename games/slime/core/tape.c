#include "slime/core/tape.h"

#include <stddef.h>

static int64_t oldest(const slime_tape *tape) {
    return tape->count > SLIME_TAPE_MOMENTS ? tape->count - SLIME_TAPE_MOMENTS : 0;
}

static const slime_moment *moment_at(const slime_tape *tape, int64_t index) {
    return &tape->moments[index % SLIME_TAPE_MOMENTS];
}

static void add_moment(slime_tape *tape, const slime_court *court, const carom_event *impact) {
    slime_moment *moment = &tape->moments[tape->count++ % SLIME_TAPE_MOMENTS];
    moment->time = carom_world_time(court->world);
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_body_path(court->world, court->bodies[body], &moment->paths[body]);
    }
    moment->has_impact = impact != NULL;
    if (impact) {
        moment->impact = *impact;
    }
}

static void watch(void *tape, const slime_court *court, carom_events events) {
    if (events.count == 0) {
        add_moment(tape, court, NULL);
    }
    for (int32_t i = 0; i < events.count; i++) {
        add_moment(tape, court, &events.items[i]);
    }
}

void slime_tape_record(slime_tape *tape, slime_court *court) {
    tape->count = 0;
    add_moment(tape, court, NULL);
    court->watcher = watch;
    court->watcher_context = tape;
}

double slime_tape_start(const slime_tape *tape) {
    return moment_at(tape, oldest(tape))->time;
}

// The last moment no later than a time, or else the oldest.
static int64_t index_at(const slime_tape *tape, double time) {
    int64_t index = tape->count - 1;
    while (index > oldest(tape) && moment_at(tape, index)->time > time) {
        index--;
    }
    return index;
}

void slime_tape_motions(const slime_tape *tape, double time, carom_motion motions[SLIME_BODIES]) {
    const slime_moment *moment = moment_at(tape, index_at(tape, time));
    for (int body = 0; body < SLIME_BODIES; body++) {
        motions[body] = carom_path_at(&moment->paths[body], carom_max(time, moment->time));
    }
}

const carom_event *slime_tape_next_impact(const slime_tape *tape, int64_t *cursor, double from,
                                          double to) {
    if (*cursor == 0) {
        *cursor = index_at(tape, from);
    }
    while (*cursor < tape->count && moment_at(tape, *cursor)->time <= to) {
        const slime_moment *moment = moment_at(tape, (*cursor)++);
        if (moment->has_impact && moment->time > from) {
            return &moment->impact;
        }
    }
    return NULL;
}
