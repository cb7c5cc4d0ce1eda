#include "pool/core/shot.h"

#include "pool/core/first_legs.h"
#include "pool/core/follow_through.h"
#include "pool/core/start_grid.h"
#include "pool/core/table_world.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct launch {
    int ball;
    carom_vec3 velocity, spin;
} launch;

struct pool_sim {
    pool_table table;
    carom_world *world;
    carom_ball_def ball;
    carom_body_id *ids;       // by ball number
    carom_placement *waiting; // balls on the cloth, which go into the world together
    launch *launches;         // for those of them that then move
    int waiting_count, launch_count;
    int max_balls, max_contacts;
    pool_contact *contacts;
    pool_segment *segments;
    int contact_capacity, segment_capacity;
};

pool_sim *pool_sim_create(pool_physics physics, int max_balls) {
    assert(physics.table.balls.count > 0 &&
           "pool_physics has no table: start from POOL_STANDARD_PHYSICS");
    pool_sim *sim = calloc(1, sizeof *sim);
    if (!sim) {
        return NULL;
    }
    sim->table = physics.table;
    const pool_table *table = &sim->table;
    sim->max_balls = max_balls;
    sim->max_contacts = POOL_MAX_CONTACTS;
    sim->ball = carom_ball_default();
    sim->ball.radius = table->balls.radius;
    sim->ball.mass = table->balls.mass;
    if (physics.laws == POOL_LAWS_REAL) {
        sim->ball.material = table->balls.material;
    }
    if (pool_table_world_create(&physics, max_balls, &sim->world) == CAROM_OK) {
        sim->ids = calloc((size_t)max_balls, sizeof *sim->ids);
        sim->waiting = calloc((size_t)max_balls, sizeof *sim->waiting);
        sim->launches = calloc((size_t)max_balls, sizeof *sim->launches);
    }
    if (!sim->ids || !sim->waiting || !sim->launches) {
        pool_sim_destroy(sim);
        return NULL;
    }
    return sim;
}

void pool_sim_destroy(pool_sim *sim) {
    if (sim) {
        carom_world_destroy(sim->world);
        free(sim->ids);
        free(sim->waiting);
        free(sim->launches);
        free(sim->contacts);
        free(sim->segments);
        free(sim);
    }
}

void pool_sim_limit_contacts(pool_sim *sim, int most) {
    sim->max_contacts = most < POOL_MAX_CONTACTS ? most : POOL_MAX_CONTACTS;
}

const carom_world *pool_sim_world(const pool_sim *sim) {
    return sim->world;
}

// The array with room for count items, or NULL, with the array as it was, when out of memory.
static void *with_room(void *items, int *capacity, int count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    const int grown = 2 * count + 64;
    items = realloc(items, (size_t)grown * size);
    *capacity = items ? grown : *capacity;
    return items;
}

static bool make_room_for_contacts(pool_sim *sim, int more, pool_shot *shot) {
    pool_contact *contacts = with_room(sim->contacts, &sim->contact_capacity,
                                       shot->contact_count + more, sizeof *contacts);
    if (contacts) {
        shot->contacts = sim->contacts = contacts;
    }
    return contacts != NULL;
}

static bool record_contact(pool_sim *sim, pool_contact contact, pool_shot *shot) {
    const bool has_room = make_room_for_contacts(sim, 1, shot);
    if (has_room) {
        sim->contacts[shot->contact_count++] = contact;
    }
    return has_room;
}

static bool record_contacts(pool_sim *sim, pool_shot *shot) {
    static const pool_contact_kind kinds[] = {
        [CAROM_EVENT_BODY] = POOL_CONTACT_BALL,     [CAROM_EVENT_WALL] = POOL_CONTACT_CUSHION,
        [CAROM_EVENT_SENSOR] = POOL_CONTACT_POCKET, [CAROM_EVENT_SLATE] = POOL_CONTACT_SLATE,
        [CAROM_EVENT_LEDGE] = POOL_CONTACT_RAIL,    [CAROM_EVENT_OUT] = POOL_CONTACT_OFF};
    const carom_events events = carom_world_events(sim->world);
    if (!make_room_for_contacts(sim, events.count, shot)) {
        return false;
    }
    // Balls are added in the order of their numbers, so the event's ball is the lower.
    for (int index = 0; index < events.count; index++) {
        const carom_event *e = &events.items[index];
        sim->contacts[shot->contact_count++] =
            (pool_contact){kinds[e->kind], e->ball_tag, e->other_tag, e->time, e->speed, e->point};
    }
    return true;
}

typedef bool body_walk(const carom_world *world, int32_t *cursor, carom_body_info *info);

static bool record_segment(pool_sim *sim, const carom_body_info *info, pool_shot *shot) {
    if (info->phase == CAROM_PHASE_CAPTURED) {
        return true;
    }
    pool_segment *segments =
        with_room(sim->segments, &sim->segment_capacity, shot->segment_count + 1, sizeof *segments);
    if (!segments) {
        return false;
    }
    shot->segments = sim->segments = segments;
    pool_segment *segment = &segments[shot->segment_count++];
    segment->ball = info->tag;
    carom_body_flight(sim->world, info->id, &segment->flight);
    carom_body_path(sim->world, info->id, &segment->path);
    return true;
}

static bool record_segments(pool_sim *sim, body_walk *walk, pool_shot *shot) {
    carom_body_info info;
    bool recorded = true;
    for (int32_t cursor = 0; recorded && walk(sim->world, &cursor, &info);) {
        recorded = record_segment(sim, &info, shot);
    }
    return recorded;
}

static bool is_within_limit(const pool_sim *sim, const pool_shot *shot) {
    return shot->contact_count <= sim->max_contacts;
}

// What the world's last step did. Like the functions below, false when out of memory.
static bool record_step(pool_sim *sim, pool_detail detail, pool_shot *shot) {
    return record_contacts(sim, shot) &&
           (detail == POOL_CONTACTS_ONLY || record_segments(sim, carom_world_next_changed, shot));
}

// The stroke that starts a shot.
typedef struct strike {
    const pool_stroke *stroke; // or NULL
    int ball;
    pool_launch launch;
} strike;

static bool record_miscue(pool_sim *sim, const strike *first, pool_shot *shot) {
    if (!pool_is_miscue(&sim->table, first->stroke)) {
        return true;
    }
    const pool_contact_kind kind =
        pool_is_scoop(&sim->table, &first->launch) ? POOL_CONTACT_SCOOP : POOL_CONTACT_MISCUE;
    return record_contact(sim,
                          (pool_contact){kind, first->ball, 0, 0, first->stroke->speed,
                                         first->launch.motion.position},
                          shot);
}

static carom_height height_now(const pool_sim *sim, carom_body_id id) {
    pool_segment now = {0};
    carom_body_path(sim->world, id, &now.path);
    carom_body_flight(sim->world, id, &now.flight);
    return pool_segment_height(&now, carom_world_time(sim->world));
}

// Plays on from a contact that checked the cue ball, until the tip catches it or the cue stops.
static bool chase(pool_sim *sim, const pool_follow_through *cue, int ball, pool_detail detail,
                  pool_shot *shot) {
    enum { LOOKS = 100 }; // the tip moves under 2% of the follow-through between two
    const double start = carom_world_time(sim->world);
    for (int look = 1; look < LOOKS; look++) {
        const double time = start + (cue->duration - start) * look / LOOKS;
        while (is_within_limit(sim, shot) && carom_world_step(sim->world, time)) {
            if (!record_step(sim, detail, shot)) {
                return false;
            }
        }
        carom_body_info info;
        if (!is_within_limit(sim, shot) ||
            carom_body_describe(sim->world, sim->ids[ball], &info) != CAROM_OK ||
            info.phase == CAROM_PHASE_CAPTURED) {
            break;
        }
        carom_height height = height_now(sim, info.id);
        carom_motion *motion = &info.motion;
        const double speed = pool_follow_through_hit(cue, time, motion, &height);
        if (speed > 0) {
            const pool_contact hit = {POOL_CONTACT_DOUBLE_HIT, ball, 0, time, speed,
                                      motion->position};
            carom_ball_toss(sim->world, info.id,
                            carom_v3(motion->velocity.x, motion->velocity.y, height.speed),
                            motion->spin);
            return record_contact(sim, hit, shot) &&
                   (detail == POOL_CONTACTS_ONLY ||
                    record_segments(sim, carom_world_next_changed, shot));
        }
    }
    return true;
}

// Plays the start of a shot, while the cue could still meet the cue ball again.
static bool follow_through(pool_sim *sim, const strike *first, pool_detail detail,
                           pool_shot *shot) {
    const pool_follow_through cue =
        pool_follow_through_of(&sim->table, first->stroke, &first->launch.motion);
    for (int seen = 0; cue.duration > 0 && is_within_limit(sim, shot) &&
                       carom_world_step(sim->world, pool_follow_through_reach_time(&cue));) {
        if (!record_step(sim, detail, shot)) {
            return false;
        }
        for (; seen < shot->contact_count; seen++) {
            if (pool_contact_checks(&shot->contacts[seen], first->ball)) {
                return pool_follow_through_pushes(&cue, shot->contacts[seen].time) ||
                       chase(sim, &cue, first->ball, detail, shot);
            }
        }
    }
    return true;
}

static bool play_stroke(pool_sim *sim, const strike *first, pool_detail detail, pool_shot *shot) {
    return !first->stroke ||
           (record_miscue(sim, first, shot) && follow_through(sim, first, detail, shot));
}

static carom_status end_shot(const pool_sim *sim, bool recorded, pool_shot *shot) {
    shot->duration = carom_world_time(sim->world);
    if (!recorded) {
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the record of the shot");
    }
    if (is_within_limit(sim, shot)) {
        return CAROM_OK;
    }
    static_assert(POOL_MAX_CONTACTS == 200000, "the reason states the limit");
    return carom_refuse(CAROM_ERROR_FULL, sim->max_contacts == POOL_MAX_CONTACTS
                                              ? "the shot passes the limit of 200,000 contacts"
                                              : "the shot has too many contacts");
}

static carom_status play_to_rest(pool_sim *sim, const strike *first, pool_detail detail,
                                 pool_shot *shot) {
    *shot = (pool_shot){0};
    bool recorded =
        (detail == POOL_CONTACTS_ONLY || record_segments(sim, carom_world_next_body, shot)) &&
        play_stroke(sim, first, detail, shot);
    if (detail == POOL_WITH_SEGMENTS) {
        while (recorded && is_within_limit(sim, shot) && carom_world_step(sim->world, INFINITY)) {
            recorded = record_step(sim, detail, shot);
        }
    } else {
        for (bool more = true; recorded && is_within_limit(sim, shot) && more;) {
            more = carom_world_advance_to(sim->world, INFINITY) == CAROM_EVENTS_FULL;
            recorded = record_contacts(sim, shot);
        }
    }
    return end_shot(sim, recorded, shot);
}

static const carom_height on_cloth = {0, 0};

static void clear_table(pool_sim *sim) {
    carom_world_restart(sim->world);
    sim->waiting_count = sim->launch_count = 0;
}

static carom_status add_waiting_balls(pool_sim *sim) {
    const int count = sim->waiting_count;
    const launch *const end = sim->launches + sim->launch_count;
    sim->waiting_count = sim->launch_count = 0;
    carom_status status = carom_balls_set_out(sim->world, &sim->ball, sim->waiting, count);
    for (int index = 0; index < count; index++) {
        sim->ids[sim->waiting[index].tag] = sim->waiting[index].id;
    }
    for (const launch *l = sim->launches; l < end && status == CAROM_OK; l++) {
        const carom_body_id id = sim->ids[l->ball];
        status =
            l->velocity.z == 0
                ? carom_ball_launch(sim->world, id, carom_v2(l->velocity.x, l->velocity.y), l->spin)
                : carom_ball_toss(sim->world, id, l->velocity, l->spin);
    }
    return status;
}

static carom_status add_ball_in_air(pool_sim *sim, int number, const carom_motion *motion,
                                    carom_height height) {
    const carom_status earlier = add_waiting_balls(sim);
    if (earlier != CAROM_OK) {
        return earlier;
    }
    sim->ball.motion = *motion;
    sim->ball.height = height;
    sim->ball.tag = number;
    const carom_status status = carom_ball_add(sim->world, &sim->ball, &sim->ids[number]);
    return status == CAROM_ERROR_OVERLAP
               ? carom_refuse(status, "a ball in the air overlaps a cushion, a rail or a ball")
               : status;
}

// By the bits, which is quickest. A negative zero only costs a launch.
static bool is_at_rest(const carom_motion *motion, carom_height height) {
    const double speeds[] = {motion->velocity.x, motion->velocity.y, motion->spin.x,
                             motion->spin.y,     motion->spin.z,     height.speed};
    uint64_t any = 0;
    for (size_t k = 0; k < sizeof speeds / sizeof *speeds; k++) {
        uint64_t bits;
        memcpy(&bits, &speeds[k], sizeof bits);
        any |= bits;
    }
    return any == 0;
}

// Call add_waiting_balls after the last.
static inline carom_status add_ball(pool_sim *sim, int number, const carom_motion *motion,
                                    carom_height height) {
    if (number >= sim->max_balls) {
        return carom_refuse(CAROM_ERROR_FULL, "there are too many balls");
    }
    if (height.gap != 0) {
        return add_ball_in_air(sim, number, motion, height);
    }
    carom_placement *place = &sim->waiting[sim->waiting_count++];
    place->position = motion->position;
    place->tag = number;
    if (!is_at_rest(motion, height)) {
        sim->launches[sim->launch_count++] =
            (launch){number, {motion->velocity.x, motion->velocity.y, height.speed}, motion->spin};
    }
    return CAROM_OK;
}

carom_status pool_sim_play_struck(pool_sim *sim, const carom_motion *balls,
                                  const carom_height *heights, int count, const pool_stroke *stroke,
                                  pool_detail detail, pool_shot *shot) {
    clear_table(sim);
    strike first = {.stroke = count > 0 ? stroke : NULL};
    carom_status status = CAROM_OK;
    if (first.stroke) {
        first.launch = pool_cue_launch(&sim->table, balls[0].position, stroke);
        status = add_ball(sim, 0, &first.launch.motion, (carom_height){0, first.launch.rise});
    }
    for (int ball = first.stroke != NULL; ball < count && status == CAROM_OK; ball++) {
        status = add_ball(sim, ball, &balls[ball], heights ? heights[ball] : on_cloth);
    }
    status = status == CAROM_OK ? add_waiting_balls(sim) : status;
    return status == CAROM_OK ? play_to_rest(sim, &first, detail, shot) : status;
}

carom_status pool_sim_play_3d(pool_sim *sim, const carom_motion *balls, const carom_height *heights,
                              int count, pool_detail detail, pool_shot *shot) {
    return pool_sim_play_struck(sim, balls, heights, count, NULL, detail, shot);
}

carom_status pool_sim_play(pool_sim *sim, const carom_motion *balls, int count, pool_detail detail,
                           pool_shot *shot) {
    return pool_sim_play_3d(sim, balls, NULL, count, detail, shot);
}

carom_status pool_sim_set_out(pool_sim *sim, const carom_motion *balls, const carom_height *heights,
                              const bool *on_table, int count) {
    clear_table(sim);
    carom_status status = CAROM_OK;
    for (int ball = 0; ball < count && status == CAROM_OK; ball++) {
        status = on_table[ball] ? add_ball(sim, ball, &balls[ball], heights[ball]) : CAROM_OK;
    }
    return status == CAROM_OK ? add_waiting_balls(sim) : status;
}

bool pool_sim_resting_place(const pool_sim *sim, int ball, carom_vec2 *position) {
    carom_body_info info;
    if (ball < 0 || ball >= sim->max_balls ||
        carom_body_describe(sim->world, sim->ids[ball], &info) != CAROM_OK) {
        return false;
    }
    *position = info.motion.position;
    return info.phase != CAROM_PHASE_CAPTURED;
}

static pool_set balls_that_met(const pool_shot *shot) {
    pool_set balls = 0;
    for (const pool_contact *c = shot->contacts; c < shot->contacts + shot->contact_count; c++) {
        if (c->kind == POOL_CONTACT_BALL) {
            balls |= pool_set_of(c->ball) | pool_set_of(c->other);
        }
    }
    return balls;
}

static carom_status set_out_struck(pool_sim *sim, const pool_layout *layout,
                                   const pool_stroke *stroke, strike *first) {
    if (!pool_set_has(layout->on_table, layout->cue_ball)) {
        return carom_refuse(CAROM_ERROR_ID, "the cue ball is not on the table");
    }
    clear_table(sim);
    *first = (strike){
        stroke, layout->cue_ball,
        pool_cue_launch(&sim->table,
                        pool_start_position(&sim->table, pool_cue_ball_position(layout)), stroke)};
    carom_status status = CAROM_OK;
    for (pool_set rest = layout->on_table; rest != 0 && status == CAROM_OK;) {
        const int ball = pool_set_take(&rest);
        status =
            ball == layout->cue_ball
                ? add_ball(sim, ball, &first->launch.motion, (carom_height){0, first->launch.rise})
                : add_ball(sim, ball,
                           &(carom_motion){.position = pool_start_position(
                                               &sim->table, layout->positions[ball])},
                           on_cloth);
    }
    return status == CAROM_OK ? add_waiting_balls(sim) : status;
}

carom_status pool_sim_strike(pool_sim *sim, const pool_layout *layout, const pool_stroke *stroke,
                             pool_detail detail, pool_shot *shot, pool_layout *after) {
    strike first = {0};
    carom_status status = set_out_struck(sim, layout, stroke, &first);
    status = status == CAROM_OK ? play_to_rest(sim, &first, detail, shot) : status;
    if (status != CAROM_OK) {
        return status;
    }
    pool_set moved = pool_set_of(layout->cue_ball) | balls_that_met(shot);
    *after = *layout;
    while (moved != 0) {
        const int ball = pool_set_take(&moved);
        if (!pool_sim_resting_place(sim, ball, &after->positions[ball])) {
            after->on_table &= ~pool_set_of(ball);
        }
    }
    return CAROM_OK;
}

carom_status pool_sim_first_legs(pool_sim *sim, const pool_layout *layout,
                                 const pool_stroke *stroke, int ball, int contacts,
                                 pool_shot *shot) {
    strike first = {0};
    const carom_status status = set_out_struck(sim, layout, stroke, &first);
    if (status != CAROM_OK) {
        return status;
    }
    *shot = (pool_shot){0};
    bool recorded = play_stroke(sim, &first, POOL_WITH_SEGMENTS, shot);
    for (int seen = 0; recorded && is_within_limit(sim, shot);) {
        for (; seen < shot->contact_count; seen++) {
            contacts -= pool_contact_involves(&shot->contacts[seen], ball);
        }
        if (contacts <= 0 || !carom_world_step(sim->world, INFINITY)) {
            break;
        }
        recorded = record_step(sim, POOL_WITH_SEGMENTS, shot);
    }
    return end_shot(sim, recorded, shot);
}
