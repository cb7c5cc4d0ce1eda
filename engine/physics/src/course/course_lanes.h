// When many balls are under way, as after a break, it is quicker to try a course against every
// other at once, a ball to a lane, than to filter them first. The turns and stops of two courses
// cut their time into four spans, in each of which both have a constant acceleration.
#ifndef CAROM_COURSE_LANES_H
#define CAROM_COURSE_LANES_H

#include "course/legs.h"

enum { SPANS = 4, WIDE_LANES = 8, LANE_BATCH = 2 * WIDE_LANES };

// Of the balls that are under way. With narrower vectors the prefilter is always quicker, and
// either way the bits are the same.
static inline bool are_many(uint32_t balls) {
    enum { FEW = 5 };
    return has_wide_vectors() && __builtin_popcount(balls) > FEW;
}

typedef struct moving_point {
    float x, y, vx, vy;
} moving_point;

// A course in single precision, from some time on. It is padded for rounding.
typedef struct lane_course {
    moving_point first;
    float slide_ax, slide_ay, roll_ax, roll_ay;
    float start, turn, stop, cut; // s; it holds until the cut, which may be INFINITY
    float reach;                  // m
    float speed, pull;            // bounds on its first velocity, and on its accelerations
} lane_course;

enum { COURSE_ROWS = sizeof(lane_course) / sizeof(float) };

typedef struct course_lanes {
    float rows[COURSE_ROWS][MAX_COURSES]; // one for each member of a lane_course
    uint32_t members;                     // a bit for each ball whose lane is up to date
} course_lanes;

static inline lane_course lane_course_of(const course *c, double time, double cut, double radius) {
    const leg now = course_from(c, time);
    const double2 slide = c->legs[LEG_SLIDE].acceleration;
    const double2 roll = c->legs[LEG_ROLL].acceleration;
    const double2 ends =
        min2(max2((double2){c->legs[LEG_SLIDE].end, c->legs[LEG_ROLL].end}, both(time)), both(cut));
    const double2 sizes = sums(abs2(now.position), abs2(now.velocity));
    const double2 pull = abs2(slide) + abs2(roll);
    return (lane_course){{(float)now.position[0], (float)now.position[1], (float)now.velocity[0],
                          (float)now.velocity[1]},
                         (float)slide[0],
                         (float)slide[1],
                         (float)roll[0],
                         (float)roll[1],
                         (float)time,
                         (float)ends[0],
                         (float)ends[1],
                         (float)cut,
                         (float)(radius + 4e-6 * (radius + sizes[0])),
                         (float)sizes[1],
                         (float)(pull[0] + pull[1])};
}

static inline void set_lane(course_lanes *all, int32_t index, lane_course c) {
    float values[COURSE_ROWS];
    memcpy(values, &c, sizeof values);
#pragma GCC unroll 16
    for (int row = 0; row < COURSE_ROWS; row++) {
        all->rows[row][index] = values[row];
    }
    all->members |= 1U << index;
}

// Up to clear_spans there is no branch, so that a loop over the lanes becomes vector code.
static ALWAYS_INLINE lane_course course_in_lane(const course_lanes *all, int32_t i) {
    const float(*r)[MAX_COURSES] = all->rows;
    return (lane_course){{r[0][i], r[1][i], r[2][i], r[3][i]},
                         r[4][i],
                         r[5][i],
                         r[6][i],
                         r[7][i],
                         r[8][i],
                         r[9][i],
                         r[10][i],
                         r[11][i],
                         r[12][i],
                         r[13][i],
                         r[14][i]};
}

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static ALWAYS_INLINE moving_point point_after(moving_point p, float ax, float ay, float h) {
    const float vx = p.vx + h * ax;
    const float vy = p.vy + h * ay;
    return (moving_point){p.x + h / 2 * (p.vx + vx), p.y + h / 2 * (p.vy + vy), vx, vy};
}

static ALWAYS_INLINE moving_point point_at(const lane_course *c, float time) {
    const float turn = lesser(time, c->turn);
    return point_after(point_after(c->first, c->slide_ax, c->slide_ay, turn - c->start), c->roll_ax,
                       c->roll_ay, lesser(time, c->stop) - turn);
}

// As stays_clear, but all ones if it does. It moves the point on to the end.
static ALWAYS_INLINE uint32_t passes_clear(moving_point *p, float ax, float ay, float h,
                                           float reach) {
    const float half = h / 2;
    const float vx = p->vx + h * ax;
    const float vy = p->vy + h * ay;
    const float apex_x = half * p->vx;
    const float apex_y = half * p->vy;
    const float chord_x = apex_x + half * vx;
    const float chord_y = apex_y + half * vy;
    const float dd = p->x * p->x + p->y * p->y;
    const float away =
        lesser(dd + lesser(p->x * apex_x + p->y * apex_y, p->x * chord_x + p->y * chord_y), dd);
    const float stray = (apex_x * chord_y - apex_y * chord_x) / 4;
    const float aside = fabsf(chord_x * p->y - chord_y * p->x - stray) - fabsf(stray);
    const float rr = reach * reach;
    const float underflow = 1e-30F; // a chord that short has no direction to speak of
    *p = (moving_point){p->x + chord_x, p->y + chord_y, vx, vy};
    return (0U - (away * fabsf(away) > rr * dd)) |
           (0U - (aside * fabsf(aside) > rr * (chord_x * chord_x + chord_y * chord_y) + underflow));
}

// A compiler makes a branch of ?: when that saves arithmetic.
static inline float pick(bool condition, float then, float otherwise) {
    const union {
        float values[2];
        uint32_t bits[2];
    } choices = {{then, otherwise}};
    const uint32_t mask = 0U - condition;
    const uint32_t bits = (choices.bits[0] & mask) | (choices.bits[1] & ~mask);
    memcpy(&then, &bits, sizeof then);
    return then;
}

// Up to a time. Rounding the time of a turn changes every later velocity.
static ALWAYS_INLINE float reach_until(const lane_course *a, const lane_course *b, float time) {
    return a->reach + b->reach + 2e-6F * time * (a->speed + b->speed + time * (a->pull + b->pull));
}

static inline uint32_t span_bit(int span) {
    return 1U << span * WIDE_LANES;
}

// Sets the bit of each span in which two courses are clear of each other, from the start of a.
static ALWAYS_INLINE uint32_t clear_spans(const lane_course *a, const lane_course *b) {
    const float t0 = a->start;
    const float t4 = greater(lesser(lesser(a->cut, b->cut), greater(a->stop, b->stop)), t0);
    const float last_turn = greater(a->turn, b->turn);
    const float first_stop = lesser(a->stop, b->stop);
    const float t1 = lesser(greater(lesser(a->turn, b->turn), t0), t4);
    const float t2 = lesser(greater(lesser(last_turn, first_stop), t0), t4);
    const float t3 = lesser(greater(last_turn, first_stop), t4);
    const float reach = reach_until(a, b, t4);
    const moving_point other = point_at(b, t0);
    moving_point p = {a->first.x - other.x, a->first.y - other.y, a->first.vx - other.vx,
                      a->first.vy - other.vy};
    uint32_t clear = passes_clear(&p, a->slide_ax - b->slide_ax, a->slide_ay - b->slide_ay, t1 - t0,
                                  reach_until(a, b, t1)) &
                     span_bit(0);
    // One rolls, and the other slides.
    const bool a_leads = a->turn < b->turn;
    float ax = pick(a_leads, a->roll_ax - b->slide_ax, a->slide_ax - b->roll_ax);
    float ay = pick(a_leads, a->roll_ay - b->slide_ay, a->slide_ay - b->roll_ay);
    clear |= passes_clear(&p, ax, ay, t2 - t1, reach) & span_bit(1);
    // Both roll, or one rests while the other still slides.
    const bool both_roll = last_turn < first_stop;
    ax = pick(both_roll, a->roll_ax - b->roll_ax, pick(a_leads, -b->slide_ax, a->slide_ax));
    ay = pick(both_roll, a->roll_ay - b->roll_ay, pick(a_leads, -b->slide_ay, a->slide_ay));
    clear |= passes_clear(&p, ax, ay, t3 - t2, reach) & span_bit(2);
    // One rests, and the other rolls.
    ax = pick(a->stop < b->stop, -b->roll_ax, a->roll_ax);
    ay = pick(a->stop < b->stop, -b->roll_ay, a->roll_ay);
    return clear | (passes_clear(&p, ax, ay, t4 - t3, reach) & span_bit(3));
}

// For a vector of balls from the first. Each span's bit is shifted by the ball's lane.
static inline uint32_t clear_spans_of_lanes(const course_lanes *all, int32_t first,
                                            lane_course own) {
    static const uint32_t bits[WIDE_LANES] = {0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80};
    uint32_t clear = 0;
#pragma GCC unroll 1
    for (int32_t lane = 0; lane < WIDE_LANES; lane++) {
        const lane_course other = course_in_lane(all, first + lane);
        clear |= bits[lane] * clear_spans(&own, &other);
    }
    return clear;
}

// Tries a course against those of a set of balls that are among LANE_BATCH from the first. Sets a
// bit for each span in which it may meet one.
static inline uint64_t spans_in_doubt(const course_lanes *all, uint32_t balls, int32_t first,
                                      lane_course own) {
    const uint32_t in_every_span = span_bit(0) | span_bit(1) | span_bit(2) | span_bit(3);
    uint64_t spans = 0;
    for (int32_t lanes = 0; lanes < LANE_BATCH; lanes += WIDE_LANES) {
        const uint32_t wanted = (balls >> (first + lanes) & 0xff) * in_every_span;
        if (wanted != 0) {
            spans |= (uint64_t)(wanted & ~clear_spans_of_lanes(all, first + lanes, own))
                     << lanes * SPANS;
        }
    }
    return spans;
}

// What such a bit stands for. The ball is counted from the first.
static inline int32_t ball_of_span(int32_t bit) {
    return bit / (SPANS * WIDE_LANES) * WIDE_LANES + bit % WIDE_LANES;
}

typedef struct leg_pair {
    int own, other;
} leg_pair;

// Each span starts where one more leg has ended.
static inline leg_pair legs_of_span(int32_t bit, const course *own, const course *other) {
    leg_pair legs = {LEG_SLIDE, LEG_SLIDE};
    for (int span = 0; span < bit / WIDE_LANES % SPANS; span++) {
        const bool own_ends =
            (own->legs[legs.own].end < other->legs[legs.other].end) | (legs.other == LEG_REST);
        legs.own += own_ends;
        legs.other += !own_ends;
    }
    return legs;
}

#endif
