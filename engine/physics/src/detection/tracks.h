// The paths of a few bodies in single precision, on which stays_clear is tried for all at once.
// Where friction stops balls, their boxes are long and cross often though they seldom meet: this
// rules out nearly every pair that does not. Tracks are padded for rounding, so they never hide a
// contact.
#ifndef CAROM_TRACKS_H
#define CAROM_TRACKS_H

#include "detection/contact_time.h"

enum { MAX_TRACKS = 32, TRACKS_A_VECTOR = 8 };

typedef struct body_track {
    float x, y, vx, vy, ax, ay;
    float start, end; // s
    float reach;      // m
} body_track;

typedef struct track_set {
    float x[MAX_TRACKS], y[MAX_TRACKS], vx[MAX_TRACKS], vy[MAX_TRACKS];
    float ax[MAX_TRACKS], ay[MAX_TRACKS];
    float start[MAX_TRACKS], end[MAX_TRACKS], reach[MAX_TRACKS];
    uint32_t in_use; // a bit for each
} track_set;

// For a body with this reach, from a time to another that may be INFINITY.
static inline body_track track_of(const approach *path, double start, double end, double reach) {
    // So late that a body which still moves then has a padding that rules nothing out.
    end = carom_min(end, 1e15);
    // Rounding moves it by a share of its place, and of how far it could go since time 0.
    const double2 speed =
        abs2(lanes_of(path->velocity)) + (end - start) * abs2(lanes_of(path->acceleration));
    const double2 size = abs2(lanes_of(path->offset)) + end * speed;
    return (body_track){(float)path->offset.x,
                        (float)path->offset.y,
                        (float)path->velocity.x,
                        (float)path->velocity.y,
                        (float)path->acceleration.x,
                        (float)path->acceleration.y,
                        (float)start,
                        (float)end,
                        (float)(reach * (1 + 4e-6) + 4e-6 * (size[0] + size[1]))};
}

static inline void tracks_set(track_set *set, int32_t index, body_track t) {
    set->x[index] = t.x;
    set->y[index] = t.y;
    set->vx[index] = t.vx;
    set->vy[index] = t.vy;
    set->ax[index] = t.ax;
    set->ay[index] = t.ay;
    set->start[index] = t.start;
    set->end[index] = t.end;
    set->reach[index] = t.reach;
    set->in_use |= 1U << index;
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

// As stays_clear, from the start of own until either ends. It is free of branches, so that a loop
// over it becomes vector code.
static inline uint32_t track_is_clear(const track_set *set, int32_t i, const body_track *own) {
    const float age = own->start - set->start[i];
    const float gain_x = age * set->ax[i];
    const float gain_y = age * set->ay[i];
    const float dx = own->x - set->x[i] - age * (set->vx[i] + gain_x / 2);
    const float dy = own->y - set->y[i] - age * (set->vy[i] + gain_y / 2);
    const float horizon = min_float(own->end, set->end[i]) - own->start;
    const float half = horizon / 2;
    const float apex_x = half * (own->vx - set->vx[i] - gain_x);
    const float apex_y = half * (own->vy - set->vy[i] - gain_y);
    const float bend_x = half * horizon * (own->ax - set->ax[i]);
    const float bend_y = half * horizon * (own->ay - set->ay[i]);
    const float chord_x = bend_x + (apex_x + apex_x);
    const float chord_y = bend_y + (apex_y + apex_y);

    const float dd = dx * dx + dy * dy;
    const float away =
        min_float(dd + min_float(dx * apex_x + dy * apex_y, dx * chord_x + dy * chord_y), dd);
    const float stray = (apex_x * bend_y - apex_y * bend_x) / 4;
    const float aside = fabsf(chord_x * dy - chord_y * dx - stray) - fabsf(stray);
    const float reach = own->reach + set->reach[i];
    const float rr = reach * reach;
    const float underflow = 1e-30F;
    return (uint32_t)(away * fabsf(away) > rr * dd + underflow) |
           (uint32_t)(aside * fabsf(aside) >
                      rr * (chord_x * chord_x + chord_y * chord_y + underflow) + underflow);
}

// Sets a bit for each track in use, of the first count, that own may meet.
static ALWAYS_INLINE uint32_t tracks_meet(const track_set *set, int32_t count, body_track own) {
    static const uint32_t bits[MAX_TRACKS] = {
        1U << 0,  1U << 1,  1U << 2,  1U << 3,  1U << 4,  1U << 5,  1U << 6,  1U << 7,
        1U << 8,  1U << 9,  1U << 10, 1U << 11, 1U << 12, 1U << 13, 1U << 14, 1U << 15,
        1U << 16, 1U << 17, 1U << 18, 1U << 19, 1U << 20, 1U << 21, 1U << 22, 1U << 23,
        1U << 24, 1U << 25, 1U << 26, 1U << 27, 1U << 28, 1U << 29, 1U << 30, 1U << 31};
    const int32_t lanes = (count + TRACKS_A_VECTOR - 1) & -TRACKS_A_VECTOR;
    uint32_t clear = 0;
#pragma GCC unroll 1
    for (int32_t i = 0; i < lanes; i++) {
        clear |= bits[i] & (0U - track_is_clear(set, i, &own));
    }
    return set->in_use & ~clear;
}

#endif
