#include "course/play.h"

#include "course/course.h"
#include "course/course_end.h"
#include "course/meetings.h"
#include "course/plain_impact.h"
#include "motion/phase.h"
#include "response/air_impact.h"
#include "response/impact.h"

// Gives each changed ball in play the course that goes on from its path, and returns a bit for
// each.
static inline uint32_t extend_changed(carom_world *world) {
    uint32_t planned = 0;
    for (int32_t k = 0; k < world->changed_count; k++) {
        const int32_t index = world->at.changed[k];
        body *ball = &world->at.bodies[index];
        course *c = &world->at.courses[index];
        ball->changed = false;
        if (!in_play(ball)) {
            prefilter_drop(world->at.prefilter, ball_bit(index));
            queue_set(world->at.queue, world->queue_leaves, index, INFINITY);
            continue;
        }
        // One that has only crossed a sensor must find the same times again, to the last bit.
        if (c->stamp != ball->stamp) {
            carom_extend_path(&world->def, ball, c);
        }
        world->has_predicted_motion |= ball->moving;
        planned |= ball_bit(index);
    }
    world->changed_count = 0;
    return planned;
}

// For what is not a plain impact.
static NEVER_INLINE void play_event(carom_world *world, int32_t index) {
    body *ball = &world->at.bodies[index];
    catch_up(world, index);
    if (ball->partner != NONE) {
        catch_up(world, ball->partner);
        carom_meet_body(world, ball, &world->at.bodies[ball->partner]);
    } else if (ball->fixture != NONE) {
        carom_meet_fixture(world, ball, ball->fixture);
    } else if (is_airborne(ball)) {
        carom_end_flight(world, ball);
    } else {
        interrupt(world, ball);
        carom_plan_next_phase(world, ball);
    }
}

// Plays a ball's next event. Returns a bit for each ball to which a plain impact has given a
// course.
static inline uint32_t play_event_of(carom_world *world, int32_t index) {
    const int32_t partner = world->at.bodies[index].partner;
    if (partner == NONE) {
        if (carom_hit_wall_plainly(world, index)) {
            return ball_bit(index);
        }
    } else if (carom_hit_ball_plainly(world, index < partner ? index : partner,
                                      index < partner ? partner : index)) {
        return ball_bit(index) | ball_bit(partner);
    }
    play_event(world, index);
    return 0;
}

static inline bool is_stale(const carom_world *world, const body *ball) {
    return ball->partner != NONE && world->at.bodies[ball->partner].stamp != ball->partner_stamp;
}

// For balls with new courses, and for others whose partners have.
static inline void predict(carom_world *world, uint32_t planned, uint32_t stale, double time) {
    prefilter_drop(world->at.prefilter, planned | stale);
    // Side by side, the processor overlaps two balls' long chains of roots and divisions.
    for (uint32_t left = planned; left != 0; left &= left - 1) {
        const int32_t index = lowest_bit(left);
        carom_predict_course_end(world, &world->at.bodies[index], &world->at.courses[index]);
    }
    for (uint32_t left = planned | stale; left != 0; left &= left - 1) {
        carom_predict_meeting(world, lowest_bit(left), time);
    }
}

static bool play_courses(carom_world *world, double limit, int32_t enough) {
    world->event_count = 0;
    world->stepped = 0;
    uint32_t planned = 0;
    uint32_t stale = 0;
    double time = world->time;
    for (bool is_done = false;;) {
        // The last event's changed balls are left on their list, for the game to read.
        if (world->changed_count > 0 && !is_done) {
            planned = extend_changed(world);
        }
        predict(world, planned, stale, time);
        if (RARELY(is_done)) {
            carom_catch_up_to(world, world->time);
            world->stepped = planned;
            return true;
        }
        const queue_node next = queue_first(world->at.queue, world->queue_leaves);
        time = next.time;
        if (enough == 0 && carom_step_to_next_leg(world, carom_min(time, limit))) {
            return true;
        }
        if (time > limit || time == INFINITY) {
            carom_catch_up_to(world, limit);
            assert(!carom_world_validate(world));
            return false;
        }
        planned = stale = 0;
        if (RARELY(is_stale(world, &world->at.bodies[next.body]))) {
            stale = ball_bit(next.body);
        } else {
            world->time = time;
            planned = play_event_of(world, next.body);
            is_done = world->event_count >= enough;
        }
    }
}

DEFINE_FASTEST(bool, play_courses, (carom_world * world, double limit, int32_t enough),
               (world, limit, enough))

bool carom_play_courses(carom_world *world, double limit, int32_t enough) {
    return play_courses_fastest(world, limit, enough);
}
