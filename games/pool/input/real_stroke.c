#include "pool/input/real_stroke.h"

#include <string.h>

static const double least_backswing = 10;  // units
static const double least_spacing = 0.002; // s, so that the path is as long for a fast mouse
static const double timing_span = 0.03;    // s before the ball over which the speed is taken
static const double pause = 0.15;          // s with no report, in which the hand was still
static const double tremor = 3;            // units back that do not end a movement forward

void pool_real_stroke_begin(pool_real_stroke *stroke, carom_vec2 start, carom_vec2 forward,
                            double full_speed) {
    *stroke = (pool_real_stroke){.start = start, .forward = forward, .full_speed = full_speed};
}

static void keep(pool_real_stroke *stroke, carom_trail_sample sample) {
    carom_trail_sample *path = stroke->path;
    const int last = stroke->count - 1;
    if (last > 0 && path[last].time - path[last - 1].time < least_spacing) {
        stroke->count--;
    } else if (stroke->count == POOL_REAL_SAMPLES) {
        memmove(path, path + 1, (size_t)--stroke->count * sizeof *path);
    }
    path[stroke->count++] = sample;
}

static carom_trail_sample between(carom_trail_sample from, carom_trail_sample to, double share) {
    return (carom_trail_sample){
        from.time + share * (to.time - from.time),
        carom_mul_add(from.position, share, carom_sub(to.position, from.position))};
}

// In units/s, up to the path's last sample. A backswing within the span is left out.
static double speed_at_end(const pool_real_stroke *stroke) {
    const carom_trail_sample *path = stroke->path;
    const carom_trail_sample end = path[stroke->count - 1];
    const double since = end.time - timing_span;
    const int delivery = pool_real_stroke_delivery(stroke);
    int index = stroke->count - 2;
    while (index > delivery && path[index].time > since) {
        index--;
    }
    carom_trail_sample from = path[index];
    if (from.time < since) {
        from = between(from, path[index + 1],
                       (since - from.time) / (path[index + 1].time - from.time));
    }
    return (end.position.y - from.position.y) / carom_max(end.time - from.time, least_spacing);
}

bool pool_real_stroke_follow(pool_real_stroke *stroke, carom_trail_sample hand) {
    if (stroke->has_struck) {
        return false;
    }
    const carom_vec2 moved = carom_sub(hand.position, stroke->start);
    carom_trail_sample cue = {
        hand.time, {-carom_cross(stroke->forward, moved), carom_dot(stroke->forward, moved)}};
    if (stroke->count > 0 && cue.time - stroke->path[stroke->count - 1].time > pause) {
        keep(stroke, (carom_trail_sample){cue.time - timing_span, pool_real_stroke_place(stroke)});
    }
    stroke->has_struck = stroke->drawn && cue.position.y >= POOL_REAL_GAP;
    stroke->drawn = stroke->drawn || cue.position.y <= -least_backswing;
    if (!stroke->has_struck) {
        keep(stroke, cue);
        return false;
    }
    const carom_trail_sample last = stroke->path[stroke->count - 1];
    cue =
        between(last, cue, (POOL_REAL_GAP - last.position.y) / (cue.position.y - last.position.y));
    keep(stroke, cue);
    stroke->speed = carom_min(speed_at_end(stroke) / stroke->full_speed, 1);
    return true;
}

carom_vec2 pool_real_stroke_place(const pool_real_stroke *stroke) {
    return stroke->count > 0 ? stroke->path[stroke->count - 1].position : carom_v2(0, 0);
}

double pool_real_stroke_drift(const pool_real_stroke *stroke) {
    return POOL_REAL_DRIFT * pool_real_stroke_place(stroke).x;
}

int pool_real_stroke_delivery(const pool_real_stroke *stroke) {
    const carom_trail_sample *path = stroke->path;
    int rearmost = stroke->count > 0 ? stroke->count - 1 : 0;
    for (int index = rearmost - 1;
         index >= 0 && path[index].position.y < path[rearmost].position.y + tremor; index--) {
        rearmost = path[index].position.y < path[rearmost].position.y ? index : rearmost;
    }
    return rearmost;
}
