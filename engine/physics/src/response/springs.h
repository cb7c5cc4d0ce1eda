// A cluster's balls and the Hertz springs between them, and the two ways to integrate those.
#ifndef CAROM_SPRINGS_H
#define CAROM_SPRINGS_H

#include "world.h"

// m/s. Slower impacts are taken pair by pair.
static const double min_closing = 0.01;
// A Hertz impact lasts this many times its compression over its closing speed.
static const double hertz_duration = 2.94;
enum { MAX_SPRING_STEPS = 4000, MAX_LINKS_IN_LANES = 32 };

typedef struct member {
    body *ball;
    carom_motion before;
    carom_height height; // before
    bool pressed;
    carom_vec3 friction_velocity; // what friction adds
    carom_vec3 friction_spin;
} member;

typedef struct link {
    int a, b;
    carom_vec2 normal;   // from a to b
    double compression;  // m, at the start; negative if there is a gap
    double stiffness[2]; // while loading, and while unloading
    double impulse;      // gathered so far, in N s
    double sliding;      // the sum of each step's impulse times their sideways speed then
} link;

// What a link also has in a cluster with an airborne ball.
typedef struct air_link {
    bool in_air;        // one of its own two balls is; otherwise they meet in the plane
    double lift;        // the normal's z
    carom_vec3 sliding; // the sum of each step's impulse times their relative velocity then
} air_link;

typedef struct cluster {
    member members[MAX_CLUSTER_BALLS];
    link links[MAX_CLUSTER_PAIRS];
    air_link air_links[MAX_CLUSTER_PAIRS];
    double2 velocities[MAX_CLUSTER_BALLS];
    double rises[MAX_CLUSTER_BALLS]; // m/s, upwards
    double inverse_masses[MAX_CLUSTER_BALLS];
    int pressed[MAX_CLUSTER_PAIRS]; // links, in the order in which they first pressed
    int member_count, link_count, pressed_count;
    bool in_air; // any member is
} cluster;

static inline double impact_duration(double inverse_mass, double stiffness, double closing) {
    return hertz_duration * carom_pow(1.25 * closing * closing / (inverse_mass * stiffness), 0.4) /
           closing;
}

// Whether a gap is clearly wider than two balls close in half of their impact. It takes no root.
static inline bool is_beyond_impact(double gap, double inverse_mass, double stiffness,
                                    double closing) {
    const double depth = (gap - OVERLAP_TOLERANCE) / (hertz_duration / 2);
    const double work = depth * depth * inverse_mass * stiffness;
    const double energy = 1.25 * closing * closing;
    return work * work * depth > energy * energy;
}

static inline carom_vec3 member_velocity(const cluster *c, int i) {
    return with_z(vec_of(c->velocities[i]), c->rises[i]);
}

static inline double closing_speed(const cluster *c, const link *l, bool in_air) {
    const double level = carom_dot(vec_of(c->velocities[l->a] - c->velocities[l->b]), l->normal);
    return in_air ? level + (c->rises[l->a] - c->rises[l->b]) * c->air_links[l - c->links].lift
                  : level;
}

// The greatest of each over all the links. No impact in the cluster is quicker than one with these.
typedef struct extremes {
    double closing, inverse_mass, stiffness;
} extremes;

static inline extremes extremes_of(const cluster *c, bool in_air) {
    extremes most = {min_closing, 0, 0};
    for (int k = 0; k < c->link_count; k++) {
        const link *l = &c->links[k];
        most.closing = carom_max(most.closing, closing_speed(c, l, in_air));
        most.inverse_mass =
            carom_max(most.inverse_mass, c->inverse_masses[l->a] + c->inverse_masses[l->b]);
        most.stiffness = carom_max(most.stiffness, l->stiffness[0]);
    }
    return most;
}

// Each runs the springs until none is compressed. It leaves the members' new velocities, the links'
// impulses and sliding, and the list of pressed links. False if the springs do not let go.
INTERNAL bool carom_integrate_springs(cluster *c);
// For up to MAX_LINKS_IN_LANES links in the plane. It also gives up if its steps prove too long,
// and whenever it does, the cluster is as it was.
INTERNAL bool carom_integrate_springs_in_lanes(cluster *c);

#endif
