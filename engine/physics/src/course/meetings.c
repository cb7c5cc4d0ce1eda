#include "course/meetings.h"

#include "course/course.h"
#include "course/disc_time.h"
#include "detection/air_gap.h"

static NEVER_INLINE double meeting_in_air(const carom_world *world, const body *a, const body *b,
                                          approach flat, double time, double horizon) {
    const carom_flight own = flight_at(world, a, time);
    const carom_flight other = flight_at(world, b, time);
    const approach3 relative = {with_z(flat.offset, own.height.gap - other.height.gap),
                                with_z(flat.velocity, own.height.speed - other.height.speed),
                                with_z(flat.acceleration, other.gravity - own.gravity)};
    return carom_time_to_ball(a, &relative, b, horizon);
}

// Makes another ball the partner, if they meet on these legs from a time, and before the ball's
// box_end. The order in which pairs are tried changes no bit, and a tie goes to the lower index.
static inline void try_legs(const carom_world *world, body *ball, const leg *own, int32_t index,
                            int which, double time) {
    const body *other = &world->at.bodies[index];
    const leg *theirs = &world->at.courses[index].legs[which];
    const double start = carom_max(time, carom_max(own->start, theirs->start));
    const double end =
        carom_min(carom_min(own->end, ball->path_end), carom_min(theirs->end, other->box_end));
    if (!(start < end) || start > ball->box_end || !filters_meet(ball->filter, other->filter)) {
        return;
    }
    const leg a = leg_from(own, start);
    const leg b = which == LEG_REST ? *theirs : leg_from(theirs, start);
    const approach relative = {vec_of(a.position - b.position), vec_of(a.velocity - b.velocity),
                               vec_of(a.acceleration - b.acceleration)};
    double when = INFINITY;
    if (RARELY(is_airborne(ball) || is_airborne(other))) {
        when = start + meeting_in_air(world, ball, other, relative, start, end - start);
    } else if (which == LEG_REST || !moves_away(&relative, end - start)) {
        when = start +
               closing_disc_time(ball->hull.radius + other->hull.radius, &relative, end - start);
    }
    if (when < ball->box_end || (when == ball->box_end && index < ball->partner)) {
        ball->box_end = when;
        ball->partner = index;
        ball->partner_stamp = other->stamp;
    }
}

static inline void screen_course(const carom_world *world, int32_t index, const sketch *own,
                                 float4 box) {
    screen *s = world->at.screen;
    screen_set_sketch(s, index, own, box);
    screen_set_rest(s, index, world->at.courses[index].legs[LEG_REST].position);
    s->resting ^= (uint32_t)(world->at.bodies[index].path_end < INFINITY) << index;
}

// Sets a bit for each place of rest that the slide may reach, and MAX_COURSES higher for the roll.
static inline uint64_t places_on_course(const carom_world *world, const course *c,
                                        const sketch *own) {
    const screen *s = world->at.screen;
    const float4 scales =
        1 / interleaved(both(world->def.cloth_friction * world->def.cloth_gravity),
                        both(world->def.rolling_resistance * world->def.cloth_gravity));
    const float4 directions =
        RARELY(!is_on_cloth(c)) ? (float4){1, 0, 0, 0} : own->acceleration * scales;
    const leg_frames around = frames_of(s, own, directions);
    return places_in_frames(s, world->body_count, &around);
}

// Returns the time of its next event.
static double predict_in_crowd(carom_world *world, int32_t index, double time) {
    body *ball = &world->at.bodies[index];
    const course *courses = world->at.courses;
    screen *s = world->at.screen;
    const uint32_t others = s->under_way | s->resting;
    for (uint32_t left = others & ~s->crowd.members; RARELY(left != 0); left &= left - 1) {
        const int32_t i = lowest_bit(left);
        const body *other = &world->at.bodies[i];
        crowd_set(&s->crowd, i,
                  crowd_course_of(&courses[i], world->time, other->box_end, other->hull.radius));
    }
    ball->box_end = ball->path_end;
    ball->partner = NONE;
    crowd_course own = crowd_course_of(&courses[index], time, ball->path_end, ball->hull.radius);
    for (int32_t first = 0; first < world->body_count; first += CROWD_BATCH) {
        for (uint64_t spans = spans_in_doubt(&s->crowd, others, first, own); spans != 0;
             spans &= spans - 1) {
            const int32_t other = first + ball_of_span(lowest_bit(spans));
            const leg_pair legs = legs_of_span(lowest_bit(spans), &courses[index], &courses[other]);
            try_legs(world, ball, &courses[index].legs[legs.own], other, legs.other, time);
        }
    }
    const sketch outline = sketch_of(&courses[index], ball->box_end, ball->hull.radius);
    screen_course(world, index, &outline, box_of_sketch(&outline));
    // One that starts later would not hold from now on.
    if (time == world->time) {
        own.cut = (float)ball->box_end;
        crowd_set(&s->crowd, index, own);
    }
    return ball->box_end;
}

DEFINE_FASTEST(double, predict_in_crowd, (carom_world * world, int32_t index, double time),
               (world, index, time))

void carom_predict_meeting(carom_world *world, int32_t index, double time) {
    if (RARELY(is_crowd(world->at.screen->under_way))) {
        const double next = predict_in_crowd_fastest(world, index, time);
        queue_set(world->at.queue, world->queue_leaves, index, next);
        return;
    }
    body *ball = &world->at.bodies[index];
    const course *c = &world->at.courses[index];
    const screen *s = world->at.screen;
    const leg *roll = &c->legs[LEG_ROLL];
    sketch own = sketch_of(c, ball->path_end, ball->hull.radius);
    // A leg that takes no time has no direction, and so rules nothing out.
    const uint64_t slides = c->legs[LEG_SLIDE].end > time;
    const uint64_t rolls = roll->start < carom_min(roll->end, ball->path_end);
    uint64_t places =
        places_on_course(world, c, &own) & (slides | rolls << MAX_COURSES) * UINT32_MAX;
    // Both screens come before any branch on them, so that the processor overlaps them.
    float4 box = box_of_sketch(&own);
    const bool has_several = (s->under_way & (s->under_way - 1)) != 0;
    uint32_t courses =
        !has_several ? s->under_way : courses_in_box(s, world->body_count, box, time);
    const double end = ball->path_end;
    ball->box_end = end;
    ball->partner = NONE;
    for (; places != 0; places &= places - 1) {
        const int32_t bit = lowest_bit(places);
        try_legs(world, ball, &c->legs[bit / MAX_COURSES], bit % MAX_COURSES, LEG_REST, time);
    }
    for (; courses != 0; courses &= courses - 1) {
        const int32_t other = lowest_bit(courses);
        uint32_t legs = legs_that_may_meet(&own, &s->sketches[other]);
        if (end > roll->end) {
            legs |= legs_that_may_reach(&own, c->legs[LEG_REST].position, &s->sketches[other]);
        }
        for (; legs != 0; legs &= legs - 1) {
            const int32_t bit = lowest_bit(legs);
            try_legs(world, ball, &c->legs[bit / 2], other, bit % 2, time);
        }
    }
    if (ball->box_end < end) {
        cut_short(&own, ball->box_end);
        box = box_of_sketch(&own);
    }
    screen_course(world, index, &own, box);
    queue_set(world->at.queue, world->queue_leaves, index, ball->box_end);
}

NEVER_INLINE void carom_screen_course(const carom_world *world, int32_t index) {
    const body *ball = &world->at.bodies[index];
    const sketch own = sketch_of(&world->at.courses[index], ball->box_end, ball->hull.radius);
    screen_allow_for(world->at.screen, ball->hull.radius);
    screen_course(world, index, &own, box_of_sketch(&own));
}
