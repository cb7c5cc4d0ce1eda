// The loop: jump to the earliest event, apply it, predict again for the bodies that it changed.
#include "course/play.h"
#include "detection/broad_phase.h"
#include "detection/predict.h"
#include "motion/driven.h"
#include "motion/phase.h"
#include "motion/support.h"
#include "pile/step.h"
#include "response/air_impact.h"
#include "response/impact.h"
#include "zones/edges.h"

double carom_world_time(const carom_world *world) {
    return world->time;
}

carom_events carom_world_events(const carom_world *world) {
    return (carom_events){world->at.events, world->event_count};
}

static inline void end_path(carom_world *world, body *b) {
    if (b->fixture != NONE) {
        carom_meet_fixture(world, b, b->fixture);
        return;
    }
    if (RARELY(is_at_edge(world, b))) {
        carom_cross_edge(world, b);
        return;
    }
    if (RARELY(b->piled)) {
        carom_step_piles(world, b);
        return;
    }
    if (RARELY(is_airborne(b))) {
        carom_end_flight(world, b);
        return;
    }
    interrupt(world, b);
    if (b->driven) {
        carom_plan_driven_next(world, b);
    } else {
        carom_plan_next_phase(world, b);
    }
}

// Nothing more will happen, but renewing the boxes of bodies that never stop has run the clock on.
static NEVER_INLINE void rewind_to(carom_world *world, double time) {
    world->time = time;
    for (body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        if (b->moving) {
            mark_changed(world, b);
            carom_broad_phase_add(world, b);
        }
    }
}

// Plays the next event, if there is one by the limit.
static bool play_next(carom_world *world, double limit) {
    const double start = world->time;
    for (;;) {
        if (world->changed_count > 0) {
            carom_predict_changed(world);
        }
        const queue_node next = queue_first(world->at.queue, world->queue_leaves);
        if (next.time > limit || next.time == INFINITY) {
            if (limit == INFINITY && world->time > start) {
                rewind_to(world, start);
            }
            return false;
        }
        body *b = &world->at.bodies[next.body];
        body *partner = body_or_null(world, b->partner);
        if (partner && partner->stamp == b->partner_stamp) {
            world->time = next.time;
            carom_meet_body(world, b, partner);
            break;
        }
        if (!partner && next.time >= b->path_end) {
            world->time = next.time;
            end_path(world, b);
            break;
        }
        carom_predict_partner(world, b, next.time);
        // A moving body's box has moved on, so the clock must too.
        world->time = b->moving ? next.time : world->time;
        if (has_grid(world) && b->moving) {
            world->grid.renewals += !partner;
            carom_broad_phase_tune(world);
        }
    }
    for (int32_t k = 0; world->has_gravity && k < world->changed_count; k++) {
        wake_supported_if_moving(world, &world->at.bodies[world->at.changed[k]]);
    }
    return true;
}

// Plays one event, and then more until this many are listed. False if they run out by the limit.
static bool play(carom_world *world, double limit, int32_t enough) {
    world->event_count = 0;
    while (play_next(world, limit)) {
        if (world->event_count >= enough) {
            return true;
        }
    }
    if (limit < INFINITY) {
        world->time = limit;
    }
    assert(!carom_world_validate(world));
    return false;
}

DEFINE_FASTEST(bool, play, (carom_world * world, double limit, int32_t enough),
               (world, limit, enough))

static inline bool play_world(carom_world *world, double limit, int32_t enough) {
    return has_courses(world) ? carom_play_courses(world, limit, enough)
                              : play_fastest(world, limit, enough);
}

carom_status carom_world_advance_to(carom_world *world, double time) {
    REQUIRE(time >= world->time, "time: must not be before the world's time");
    return play_world(world, time, world->def.max_events) ? CAROM_EVENTS_FULL : CAROM_OK;
}

bool carom_world_step(carom_world *world, double limit) {
    world->event_count = 0;
    return limit >= world->time && play_world(world, limit, 0);
}

bool carom_world_next_changed(const carom_world *world, int32_t *cursor, carom_body_info *info) {
    while (*cursor >= 0 && *cursor < world->changed_count) {
        const body *b = &world->at.bodies[world->at.changed[(*cursor)++]];
        if (carom_body_describe(world, id_of(world, b), info) == CAROM_OK) {
            return true;
        }
    }
    while (*cursor >= 0 && *cursor - world->changed_count < MAX_COURSES) {
        const uint32_t left = world->stepped & UINT32_MAX << (*cursor - world->changed_count);
        if (left == 0) {
            break;
        }
        const body *b = &world->at.bodies[lowest_bit(left)];
        *cursor = world->changed_count + index_of(world, b) + 1;
        if (!b->changed && carom_body_describe(world, id_of(world, b), info) == CAROM_OK) {
            return true;
        }
    }
    return false;
}

carom_status carom_world_forecast(const carom_world *world, carom_world *scratch, carom_body_id id,
                                  double duration, carom_event *event) {
    if (!body_of(world, id)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE_AMOUNT(duration, "duration");
    REQUIRE(scratch != world, "scratch: must be a clone, and not the world itself");
    const carom_status status = carom_world_copy(scratch, world);
    if (status != CAROM_OK) {
        return status;
    }
    while (carom_world_step(scratch, world->time + duration)) {
        for (int32_t k = 0; k < scratch->event_count; k++) {
            const carom_event *e = &scratch->at.events[k];
            if (carom_same_body(e->ball, id) ||
                (e->kind == CAROM_EVENT_BODY && carom_same_body(e->other.body, id))) {
                *event = *e;
                return CAROM_OK;
            }
        }
    }
    return CAROM_NO_CONTACT;
}
