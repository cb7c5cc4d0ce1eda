// The paths of a few bodies in single precision, on which stays_clear is tried for all at once.
// Their boxes would be long, and cross often, where this rules out nearly every pair that does not
// meet. Tracks are padded for rounding, so they never hide a
// contact.
#ifndef CAROM_TRACKS_H
#define CAROM_TRACKS_H

#include "detection/boxes.h"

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

static inline uint32_t track_bit(int32_t index) {
    return 1U << (uint32_t)index % MAX_TRACKS;
}

// s. So late that a body which still moves then has a padding that rules nothing out.
static const double latest_end = 1e15;

static inline float padded_reach(double reach, double2 size) {
    return (float)(reach * (1 + 4e-6) + 4e-6 * (size[0] + size[1]));
}

// For a body with this reach, from a time to another that may be INFINITY.
static inline body_track track_of(const approach *path, double start, double end, double reach) {
    end = carom_min(end, latest_end);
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
                        padded_reach(reach, size)};
}

static inline body_track still_track(carom_vec2 place, double start, double reach) {
    return (body_track){(float)place.x,
                        (float)place.y,
                        0,
                        0,
                        0,
                        0,
                        (float)start,
                        (float)latest_end,
                        padded_reach(reach, abs2(lanes_of(place)))};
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
    set->in_use |= track_bit(index);
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

// A box round all of a track. It is loose, but costs little, and predictions do not read it.
static inline bound bound_of_track(const body_track *t) {
    const float duration = t->end - t->start;
    return (bound){t->x, t->y, t->reach + duration * (fabsf(t->vx) + duration / 2 * fabsf(t->ax)),
                   t->reach + duration * (fabsf(t->vy) + duration / 2 * fabsf(t->ay))};
}

// Whether a track is out of own's reach when that starts.
static inline uint32_t track_is_apart(const track_set *set, int32_t i, const body_track *own) {
    const float age = own->start - set->start[i];
    const float dx = own->x - set->x[i] - age * (set->vx[i] + age * set->ax[i] / 2);
    const float dy = own->y - set->y[i] - age * (set->vy[i] + age * set->ay[i] / 2);
    const float reach = own->reach + set->reach[i];
    return dx * dx + dy * dy > reach * reach;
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
    const float away = dd + min_float(dx * apex_x + dy * apex_y, dx * chord_x + dy * chord_y);
    const float stray = (apex_x * bend_y - apex_y * bend_x) / 4;
    const float aside = fabsf(chord_x * dy - chord_y * dx - stray) - fabsf(stray);
    const float reach = own->reach + set->reach[i];
    const float rr = reach * reach;
    const float underflow = 1e-30F; // a chord that short has no direction to speak of
    return ((uint32_t)(dd > rr) & (uint32_t)(away * fabsf(away) > rr * dd)) |
           (uint32_t)(aside * fabsf(aside) >
                      rr * (chord_x * chord_x + chord_y * chord_y) + underflow);
}

typedef uint32_t track_test(const track_set *set, int32_t i, const body_track *own);

// Sets a bit for each track in use, of the first count, that a test does not rule out.
static ALWAYS_INLINE uint32_t tracks_left_by(track_test *rules_out, const track_set *set,
                                             int32_t count, body_track own) {
    static const uint32_t bits[TRACKS_A_VECTOR] = {0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80};
    uint32_t left = set->in_use;
    for (int32_t first = 0; first < count; first += TRACKS_A_VECTOR) {
        uint32_t out = 0;
#pragma GCC unroll 1
        for (int32_t lane = 0; lane < TRACKS_A_VECTOR; lane++) {
            out |= bits[lane] & (0U - rules_out(set, first + lane, &own));
        }
        left &= ~(out << first);
    }
    return left;
}

#endif
