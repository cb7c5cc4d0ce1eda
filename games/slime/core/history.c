#include "slime/core/history.h"

#include <stddef.h>

static const slime_moment *moment_at(const slime_history *history, int64_t index) {
    return &history->moments[index % SLIME_HISTORY_MOMENTS];
}

static void add_moment(slime_history *history, const carom_event *impact) {
    const slime_court *court = history->court;
    slime_moment *moment = &history->moments[history->count++ % SLIME_HISTORY_MOMENTS];
    history->first += history->count - history->first > SLIME_HISTORY_MOMENTS;
    moment->time = carom_world_time(court->world);
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_body_path(court->world, court->bodies[body], &moment->paths[body]);
    }
    moment->has_impact = impact != NULL;
    if (impact) {
        moment->impact = *impact;
    }
}

static void add_moments(void *history, carom_events events) {
    if (events.count == 0) {
        add_moment(history, NULL);
    }
    for (int32_t i = 0; i < events.count; i++) {
        add_moment(history, &events.items[i]);
    }
}

void slime_history_start(slime_history *history, const slime_court *court) {
    history->court = court;
    history->first = history->count = 0;
    add_moment(history, NULL);
}

void slime_history_rewind(slime_history *history) {
    const double time = carom_world_time(history->court->world);
    while (history->count > history->first &&
           moment_at(history, history->count - 1)->time >= time) {
        history->count--;
    }
    add_moment(history, NULL);
}

carom_observer slime_history_observer(slime_history *history) {
    return (carom_observer){add_moments, history};
}

// The last moment no later than a time, or else the oldest.
static int64_t index_at(const slime_history *history, double time) {
    int64_t index = history->count - 1;
    while (index > history->first && moment_at(history, index)->time > time) {
        index--;
    }
    return index;
}

void slime_history_motions(const slime_history *history, double time,
                           carom_motion motions[SLIME_BODIES]) {
    const slime_moment *moment = moment_at(history, index_at(history, time));
    for (int body = 0; body < SLIME_BODIES; body++) {
        motions[body] =
            slime_motion_on((slime_part)body, &moment->paths[body], carom_max(time, moment->time));
    }
}

const carom_event *slime_history_next_impact(const slime_history *history, int64_t *cursor,
                                             double from, double to) {
    if (*cursor == 0) {
        *cursor = index_at(history, from);
    }
    while (*cursor < history->count && moment_at(history, *cursor)->time <= to) {
        const slime_moment *moment = moment_at(history, (*cursor)++);
        if (moment->has_impact && moment->time > from) {
            return &moment->impact;
        }
    }
    return NULL;
}
