// Every course in single precision, on which one is tried against many others at once. It is padded
// for rounding, so it never hides a contact.
#ifndef CAROM_PREFILTER_H
#define CAROM_PREFILTER_H

#include "course/course_lanes.h"

// Of a slide and a roll. Each vector has the x of both, and then the y of both.
typedef struct float_course {
    float4 position, velocity, acceleration;
    float4 times;  // s: when both start, and then when both end
    float padding; // m: far more than rounding can move it, or INFINITY off the cloth
    float reach;   // m: the ball's radius, padded for rounding
} float_course;

typedef struct prefilter {
    float x[MAX_COURSES], y[MAX_COURSES]; // where each ball rests, or will
    // For each that is under way, its course, a box round that, and when it ends.
    float low_x[MAX_COURSES], low_y[MAX_COURSES], high_x[MAX_COURSES], high_y[MAX_COURSES];
    float end[MAX_COURSES];
    float_course courses[MAX_COURSES];
    course_lanes lanes;
    uint32_t resting, under_way; // a bit for each ball that has the one, or the other
    float radius;                // m, of the largest ball
} prefilter;

static inline uint32_t ball_bit(int32_t index) {
    return 1U << (uint32_t)index % MAX_COURSES;
}

static inline void prefilter_clear(prefilter *s) {
    s->under_way = s->resting = 0;
    s->radius = 0;
}

static inline void prefilter_drop(prefilter *s, uint32_t balls) {
    s->under_way &= ~balls;
    s->resting &= ~balls;
}

static inline void prefilter_set_rest(prefilter *s, int32_t index, double2 place) {
    s->x[index] = (float)place[0];
    s->y[index] = (float)place[1];
    s->resting |= ball_bit(index);
    s->lanes.members &= ~ball_bit(index);
}

static inline void prefilter_allow_for(prefilter *s, double radius) {
    s->radius = (float)carom_max(s->radius, radius * (1 + 4e-6));
}

// The y's for the x's, and the x's for the y's.
static inline float4 swap_axes(float4 a) {
    return (float4){a[2], a[3], a[0], a[1]};
}

// Both x's twice, and both y's twice.
static inline float4 xs_of(float4 a) {
    return (float4)both(((double2)a)[0]);
}

static inline float4 ys_of(float4 a) {
    return (float4)both(((double2)a)[1]);
}

static inline float4 durations_of(const float_course *own) {
    return ys_of(own->times) - xs_of(own->times);
}

// For a course that is cut short at a time, which may be INFINITY.
static inline float_course float_course_of(const course *c, double end, double radius) {
    const leg *slide = &c->legs[LEG_SLIDE];
    const leg *roll = &c->legs[LEG_ROLL];
    float_course own = {interleaved(slide->position, roll->position),
                        interleaved(slide->velocity, roll->velocity),
                        interleaved(slide->acceleration, roll->acceleration),
                        interleaved(min2((double2){slide->start, slide->end}, both(end)),
                                    min2((double2){roll->start, roll->end}, both(end))),
                        0,
                        0};
    // Rounding moves it by a share of its place, and of how far it could go since time 0.
    const float4 size =
        abs4(own.position) +
        ys_of(own.times) * (abs4(own.velocity) + durations_of(&own) * abs4(own.acceleration));
    const float4 sum = size + swap_axes(size);
    own.padding = 4e-6F * ((float)radius + (sum[0] + sum[1]));
    own.reach = (float)radius + own.padding;
    // A ball in the air may come down on one that it is leaving.
    own.padding = RARELY(!is_on_cloth(c)) ? INFINITY : own.padding;
    return own;
}

static inline void cut_short(float_course *own, double end) {
    own->times = min4(own->times, interleaved(both(end), both(end)));
}

// Whether it is so large that products could overflow. Nothing is then ruled out.
static inline bool is_vast(const float_course *own) {
    return !(own->reach < 1e6F);
}

// Each leg lies in a triangle.
typedef struct triangles {
    float4 start, apex, end;
} triangles;

static inline triangles triangles_of(const float_course *own) {
    const float4 h = durations_of(own);
    const float4 p = own->position;
    // A roll that is never reached adds nothing to the slide.
    const float4 start = (float4)select4(h > 0, (int4)p, (int4)(float4){p[0], p[0], p[2], p[2]});
    const float4 way = h * own->velocity;
    return (triangles){start, start + way / 2, start + way + h * (h / 2 * own->acceleration)};
}

// The least x and y, and then the most.
static inline float4 box_of_course(const float_course *own) {
    const triangles t = triangles_of(own);
    const float4 low = min4(min4(t.start, t.apex), t.end);
    const float4 high = -max4(max4(t.start, t.apex), t.end);
    const float4 least = min4((float4){low[0], low[2], high[0], high[2]},
                              (float4){low[1], low[3], high[1], high[3]});
    const float4 signs = {1, 1, -1, -1};
    return RARELY(is_vast(own)) ? -INFINITY * signs : (least - own->reach) * signs;
}

static inline void prefilter_set_course(prefilter *s, int32_t index, const float_course *own,
                                        float4 box) {
    s->courses[index] = *own;
    s->low_x[index] = box[0];
    s->low_y[index] = box[1];
    s->high_x[index] = box[2];
    s->high_y[index] = box[3];
    s->end[index] = own->times[3];
    s->under_way |= ball_bit(index);
}

static inline float4 four_from(const float *row) {
    float4 lanes;
    memcpy(&lanes, row, sizeof lanes);
    return lanes;
}

// Sets a bit for each of the first count balls that is under way at a time or later, in a box.
static inline uint32_t courses_in_box(const prefilter *s, int32_t count, float4 box, double time) {
    uint32_t apart = 0;
    for (int32_t i = 0; i < count; i += 4) {
        apart |=
            bits_of4((four_from(s->high_x + i) < box[0]) | (four_from(s->high_y + i) < box[1]) |
                     (four_from(s->low_x + i) > box[2]) | (four_from(s->low_y + i) > box[3]) |
                     (four_from(s->end + i) < (float)time))
            << i;
    }
    return s->under_way & ~apart;
}

// The same for each but some known ones that may be within a reach of a point at a time.
static inline uint32_t balls_near(const prefilter *s, int32_t count, uint32_t known, double2 point,
                                  double reach, double time) {
    const float x = (float)point[0];
    const float y = (float)point[1];
    const float own = (float)reach + 4e-6F * ((float)reach + fabsf(x) + fabsf(y));
    uint32_t apart = 0;
    for (int32_t i = 0; i < count; i += 4) {
        const float4 dx = four_from(s->x + i) - x;
        const float4 dy = four_from(s->y + i) - y;
        apart |= bits_of4(dx * dx + dy * dy > (own + s->radius) * (own + s->radius)) << i;
    }
    uint32_t near = s->resting & ~apart;
    if ((s->under_way & ~known) != 0) {
        near |=
            courses_in_box(s, count, (float4){x, y, x, y} + (float4){-own, -own, own, own}, time);
    }
    return near & ~known;
}

// A rectangle round a slide and another round its roll, each along the leg's acceleration. Every
// vector has the lengthwise figure of both, and then the crosswise.
typedef struct leg_frames {
    float4 by_x, by_y; // what a point's x and y add
    float4 middle, room;
} leg_frames;

// Of a point for each leg.
static inline float4 place_in_frames(const leg_frames *f, float4 points) {
    return f->by_x * xs_of(points) + f->by_y * ys_of(points);
}

// The directions are unit, or zero for a leg that is not there.
static inline leg_frames frames_of(const prefilter *s, const float_course *own, float4 directions) {
    leg_frames f = {.by_x = directions * (float4){1, 1, -1, -1}, .by_y = swap_axes(directions)};
    const triangles t = triangles_of(own);
    const float4 start = place_in_frames(&f, t.start);
    const float4 apex = place_in_frames(&f, t.apex);
    const float4 end = place_in_frames(&f, t.end);
    const float4 low = min4(min4(start, apex), end);
    const float4 high = max4(max4(start, apex), end);
    f.middle = (low + high) / 2;
    f.room = (high - low) / 2 + (own->reach + s->radius);
    return f;
}

static inline uint64_t are_out_of_frame(const leg_frames *f, int k, float4 x, float4 y) {
    const float4 along = x * f->by_x[k] + y * f->by_y[k] - f->middle[k];
    const float4 across = y * f->by_x[k] - x * f->by_y[k] - f->middle[k + 2];
    return bits_of4((abs4(along) > f->room[k]) | (abs4(across) > f->room[k + 2]));
}

// Sets a bit for each of the first count balls whose place of rest is in the slide's frame, and
// MAX_COURSES higher for the roll's. An overflow rules nothing out.
static inline uint64_t places_in_frames(const prefilter *s, int32_t count, const leg_frames *f) {
    uint64_t out = 0;
    for (int32_t i = 0; i < count; i += 4) {
        const float4 x = four_from(s->x + i);
        const float4 y = four_from(s->y + i);
        out |= (are_out_of_frame(f, LEG_SLIDE, x, y) | are_out_of_frame(f, LEG_ROLL, x, y)
                                                           << MAX_COURSES)
               << i;
    }
    return ~out & (s->resting | (uint64_t)s->resting << MAX_COURSES);
}

// Four legs.
typedef struct leg_lanes {
    float4 x, y, vx, vy, ax, ay, start, end;
} leg_lanes;

// The slide's figure twice and then the roll's, of the x's or of the y's.
static inline float4 in_pairs(float4 a, int axis) {
    return (float4){a[2 * axis], a[2 * axis], a[2 * axis + 1], a[2 * axis + 1]};
}

// A course's slide twice, and then its roll twice.
static inline leg_lanes lanes_in_pairs(const float_course *o) {
    return (leg_lanes){in_pairs(o->position, 0),     in_pairs(o->position, 1),
                       in_pairs(o->velocity, 0),     in_pairs(o->velocity, 1),
                       in_pairs(o->acceleration, 0), in_pairs(o->acceleration, 1),
                       in_pairs(o->times, 0),        in_pairs(o->times, 1)};
}

// Its slide and its roll, and then those again.
static inline leg_lanes lanes_in_turn(const float_course *o) {
    return (leg_lanes){xs_of(o->position), ys_of(o->position),     xs_of(o->velocity),
                       ys_of(o->velocity), xs_of(o->acceleration), ys_of(o->acceleration),
                       xs_of(o->times),    ys_of(o->times)};
}

static inline leg_lanes lanes_later(const leg_lanes *l, float4 start) {
    const float4 age = start - l->start;
    const float4 gain_x = age * l->ax;
    const float4 gain_y = age * l->ay;
    return (leg_lanes){l->x + age * (l->vx + gain_x / 2),
                       l->y + age * (l->vy + gain_y / 2),
                       l->vx + gain_x,
                       l->vy + gain_y,
                       l->ax,
                       l->ay,
                       start,
                       l->end};
}

// As stays_clear and moves_away, for a difference of two courses' legs. Sets a bit for each lane
// that they do not rule out.
static inline uint32_t lanes_that_may_meet(const leg_lanes *d, const float_course *own,
                                           const float_course *other) {
    const float4 horizon = d->end - d->start;
    const float4 half = horizon / 2;
    const float4 apex_x = half * d->vx;
    const float4 apex_y = half * d->vy;
    const float4 bend_x = half * horizon * d->ax;
    const float4 bend_y = half * horizon * d->ay;
    const float4 chord_x = bend_x + horizon * d->vx;
    const float4 chord_y = bend_y + horizon * d->vy;
    const float4 dd = d->x * d->x + d->y * d->y;
    const float4 cc = chord_x * chord_x + chord_y * chord_y;
    const float4 outwards = min4(d->x * apex_x + d->y * apex_y, d->x * chord_x + d->y * chord_y);
    const float4 away = min4(dd, dd + outwards);
    const float4 stray = (apex_x * bend_y - apex_y * bend_x) / 4;
    const float4 aside = abs4(chord_x * d->y - chord_y * d->x - stray) - abs4(stray);
    const float reach = own->reach + other->reach;
    const float padding = own->padding + other->padding;
    const float underflow = 1e-30F;
    const int4 is_clear = (away * abs4(away) > reach * reach * dd) |
                          (aside * abs4(aside) > reach * reach * cc + underflow);
    const int4 leaves = outwards * abs4(outwards) >
                        padding * padding * (dd + cc + (apex_x * apex_x + apex_y * apex_y));
    return 0xf ^ bits_of4((horizon < 0) | is_clear | leaves);
}

// Sets bit 2 i + j if leg i of the one may meet leg j of the other.
static inline uint32_t legs_that_may_meet(const float_course *own, const float_course *other) {
    const leg_lanes first = lanes_in_pairs(own);
    const leg_lanes second = lanes_in_turn(other);
    const float4 start = max4(first.start, second.start);
    const leg_lanes a = lanes_later(&first, start);
    const leg_lanes b = lanes_later(&second, start);
    const leg_lanes difference = {a.x - b.x,   a.y - b.y,   a.vx - b.vx, a.vy - b.vy,
                                  a.ax - b.ax, a.ay - b.ay, start,       min4(a.end, b.end)};
    return lanes_that_may_meet(&difference, own, other);
}

// The same for one that rests at a place when its course ends.
static inline uint32_t legs_that_may_reach(const float_course *own, double2 place,
                                           const float_course *other) {
    const leg_lanes legs = lanes_in_turn(other);
    leg_lanes difference = lanes_later(&legs, max4(legs.start, (float4){0} + own->times[3]));
    difference.x -= (float)place[0];
    difference.y -= (float)place[1];
    return (lanes_that_may_meet(&difference, own, other) & 3) << 2 * LEG_REST;
}

#endif
