#include "pool/ui/rig.h"

static const double view_change_time = 0.6; // s
static const double glide_time = 0.13;      // s to cover all but 1/e of the way
static const double stance_pitch = 0.46;    // rad: high enough to see the guide beyond a ball
static const double arrival = 0.0005;       // m and rad, summed

pool_rig pool_rig_start(carom_vec2 focus, double heading) {
    pool_orbit stance = pool_orbit_behind(focus, heading);
    stance.pitch = stance_pitch;
    return (pool_rig){.stance = stance, .zoom = 1, .followed = NAN, .orbit = stance};
}

void pool_rig_line_up(pool_rig *rig, double heading) {
    rig->stance.heading = heading;
}

void pool_rig_follow(pool_rig *rig, carom_vec2 cue_ball, const pool_aim *aim) {
    const bool has_moved = carom_distance(rig->stance.focus, cue_ball) > 0;
    if (has_moved || !rig->cue_view || (aim->locked && aim->angle != rig->followed)) {
        pool_rig_line_up(rig, aim->angle);
    }
    rig->stance.focus = cue_ball;
    rig->followed = aim->locked ? aim->angle : NAN;
}

static pool_orbit adjusted(pool_orbit orbit, double rise, double zoom) {
    orbit.pitch = carom_clamp(orbit.pitch + rise, POOL_MIN_PITCH, POOL_MAX_PITCH);
    orbit.distance = carom_clamp(orbit.distance * zoom, POOL_MIN_DISTANCE, POOL_MAX_DISTANCE);
    return orbit;
}

static pool_orbit overview_of(const pool_rig *rig) {
    return adjusted(pool_orbit_overview(rig->stance.heading), rig->rise, rig->zoom);
}

void pool_rig_orbit(pool_rig *rig, double turn, double rise, double zoom) {
    rig->stance.heading = remainder(rig->stance.heading + turn, 2 * CAROM_PI);
    if (!rig->standing) {
        rig->stance = adjusted(rig->stance, rise, zoom);
    } else if (rise != 0 || zoom != 1) {
        const pool_orbit plain = pool_orbit_overview(rig->stance.heading);
        const pool_orbit wanted = adjusted(overview_of(rig), rise, zoom);
        rig->rise = wanted.pitch - plain.pitch;
        rig->zoom = wanted.distance / plain.distance;
    }
}

static double separation(pool_orbit a, pool_orbit b) {
    return carom_distance(a.focus, b.focus) + fabs(remainder(a.heading - b.heading, 2 * CAROM_PI)) +
           fabs(a.pitch - b.pitch) + fabs(a.distance - b.distance);
}

bool pool_rig_glide(pool_rig *rig, double seconds) {
    const pool_orbit goal = rig->standing ? overview_of(rig) : rig->stance;
    const bool arrived = rig->blend == 0 || separation(rig->orbit, goal) < arrival;
    rig->orbit = arrived ? goal : pool_orbit_mix(rig->orbit, goal, 1 - exp(-seconds / glide_time));

    const double step = seconds / view_change_time;
    rig->blend = carom_clamp(rig->blend + (rig->cue_view ? step : -step), 0, 1);
    return !arrived || rig->blend != (rig->cue_view ? 1 : 0);
}

pool_view pool_rig_view(const pool_rig *rig, carom_vec2 window, carom_box frame) {
    return pool_view_of(&(pool_camera){window, frame, rig->orbit, rig->blend});
}
