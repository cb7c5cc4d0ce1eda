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

static inline void add_to_prefilter(const carom_world *world, int32_t index,
                                    const float_course *own, float4 box) {
    prefilter *s = world->at.prefilter;
    prefilter_set_course(s, index, own, box);
    prefilter_set_rest(s, index, world->at.courses[index].legs[LEG_REST].position);
    s->resting ^= (uint32_t)(world->at.bodies[index].path_end < INFINITY) << index;
}

// Sets a bit for each place of rest that the slide may reach, and MAX_COURSES higher for the roll.
static inline uint64_t places_on_course(const carom_world *world, const course *c,
                                        const float_course *own) {
    const prefilter *s = world->at.prefilter;
    const double2 decelerations = cloth_decelerations(&world->def);
    const float4 scales = 1 / interleaved(both(decelerations[0]), both(decelerations[1]));
    const float4 directions =
        RARELY(!is_on_cloth(c)) ? (float4){1, 0, 0, 0} : own->acceleration * scales;
    const leg_frames around = frames_of(s, own, directions);
    return places_in_frames(s, world->body_count, &around);
}

// Returns the time of its next event.
static double predict_in_lanes(carom_world *world, int32_t index, double time) {
    body *ball = &world->at.bodies[index];
    const course *courses = world->at.courses;
    prefilter *s = world->at.prefilter;
    const uint32_t others = s->under_way | s->resting;
    for (uint32_t left = others & ~s->lanes.members; RARELY(left != 0); left &= left - 1) {
        const int32_t i = lowest_bit(left);
        const body *other = &world->at.bodies[i];
        set_lane(&s->lanes, i,
                 lane_course_of(&courses[i], world->time, other->box_end, other->hull.radius));
    }
    ball->box_end = ball->path_end;
    ball->partner = NONE;
    lane_course own = lane_course_of(&courses[index], time, ball->path_end, ball->hull.radius);
    for (int32_t first = 0; first < world->body_count; first += LANE_BATCH) {
        for (uint64_t spans = spans_in_doubt(&s->lanes, others, first, own); spans != 0;
             spans &= spans - 1) {
            const int32_t other = first + ball_of_span(lowest_bit(spans));
            const leg_pair legs = legs_of_span(lowest_bit(spans), &courses[index], &courses[other]);
            try_legs(world, ball, &courses[index].legs[legs.own], other, legs.other, time);
        }
    }
    const float_course outline = float_course_of(&courses[index], ball->box_end, ball->hull.radius);
    add_to_prefilter(world, index, &outline, box_of_course(&outline));
    // One that starts later would not hold from now on.
    if (time == world->time) {
        own.cut = (float)ball->box_end;
        set_lane(&s->lanes, index, own);
    }
    return ball->box_end;
}

DEFINE_FASTEST(double, predict_in_lanes, (carom_world * world, int32_t index, double time),
               (world, index, time))

void carom_predict_meeting(carom_world *world, int32_t index, double time) {
    if (RARELY(are_many(world->at.prefilter->under_way))) {
        const double next = predict_in_lanes_fastest(world, index, time);
        queue_set(world->at.queue, world->queue_leaves, index, next);
        return;
    }
    body *ball = &world->at.bodies[index];
    const course *c = &world->at.courses[index];
    const prefilter *s = world->at.prefilter;
    const leg *roll = &c->legs[LEG_ROLL];
    float_course own = float_course_of(c, ball->path_end, ball->hull.radius);
    // A leg that takes no time has no direction, and so rules nothing out.
    const uint64_t slides = c->legs[LEG_SLIDE].end > time;
    const uint64_t rolls = roll->start < carom_min(roll->end, ball->path_end);
    uint64_t places =
        places_on_course(world, c, &own) & (slides | rolls << MAX_COURSES) * UINT32_MAX;
    // Both filters come before any branch on them, so that the processor overlaps them.
    float4 box = box_of_course(&own);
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
        uint32_t legs = legs_that_may_meet(&own, &s->courses[other]);
        if (end > roll->end) {
            legs |= legs_that_may_reach(&own, c->legs[LEG_REST].position, &s->courses[other]);
        }
        for (; legs != 0; legs &= legs - 1) {
            const int32_t bit = lowest_bit(legs);
            try_legs(world, ball, &c->legs[bit / 2], other, bit % 2, time);
        }
    }
    if (ball->box_end < end) {
        cut_short(&own, ball->box_end);
        box = box_of_course(&own);
    }
    add_to_prefilter(world, index, &own, box);
    queue_set(world->at.queue, world->queue_leaves, index, ball->box_end);
}

NEVER_INLINE void carom_add_to_prefilter(const carom_world *world, int32_t index) {
    const body *ball = &world->at.bodies[index];
    const float_course own =
        float_course_of(&world->at.courses[index], ball->box_end, ball->hull.radius);
    prefilter_allow_for(world->at.prefilter, ball->hull.radius);
    add_to_prefilter(world, index, &own, box_of_course(&own));
}
