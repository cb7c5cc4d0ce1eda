// bench_gas [DISCS...] times a gas of elastic discs that is read at 60 Hz, beside Chipmunk's.
#include "support/gas.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef WITH_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

enum { FRAME_RATE = 60, ROUNDS = 5, MOST_DISCS_FOR_CHIPMUNK = 10000 };

typedef struct measurement {
    double milliseconds; // a simulated second, in the best round
    double overlap;      // m, the deepest at the end of a round
    double drift;        // of the energy, as a share
} measurement;

static void end_round(measurement *m, clock_t start, int frames, carom_vec2 *places, int count) {
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    m->milliseconds = carom_min(m->milliseconds, 1e3 * seconds * FRAME_RATE / frames);
    m->overlap = carom_max(m->overlap, gas_overlap(places, count));
}

static void print(const char *name, int count, measurement m) {
    printf("%-8s %6d discs: %9.3f ms a simulated second, overlap %.1e m, energy drift %.1e", name,
           count, m.milliseconds, m.overlap, m.drift);
}

static double time_carom(int count, int frames, carom_vec2 *places) {
    carom_world *world = gas_create(count, 1);
    const double energy = gas_energy(world);
    measurement m = {.milliseconds = INFINITY};
    double impacts = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        for (int frame = round * frames + 1; frame <= (round + 1) * frames; frame++) {
            for (bool more = true; more;) {
                more =
                    carom_world_advance_to(world, (double)frame / FRAME_RATE) == CAROM_EVENTS_FULL;
                impacts += carom_world_events(world).count;
            }
            carom_world_positions(world, places, count);
        }
        end_round(&m, start, frames, places, count);
    }
    m.drift = fabs(gas_energy(world) / energy - 1);
    print("Carom", count, m);
    printf(", %.0f ns an impact\n", 1e6 * m.milliseconds * carom_world_time(world) / impacts);
    carom_world_destroy(world);
    return m.milliseconds;
}

#ifdef WITH_CHIPMUNK
static cpShape *add_elastic(cpSpace *space, cpShape *shape) {
    cpShapeSetElasticity(shape, 1);
    return cpSpaceAddShape(space, shape);
}

// The same gas. Its walls are thick, or discs would escape.
static cpSpace *chipmunk_gas(int count, cpShape **shapes) {
    cpSpace *space = cpSpaceNew();
    const double thickness = 1;
    cpVect corner = {gas_half_side(count) + thickness, gas_half_side(count) + thickness};
    for (int side = 0; side < 4; side++, corner = cpvperp(corner)) {
        shapes[count + side] =
            add_elastic(space, cpSegmentShapeNew(cpSpaceGetStaticBody(space), corner,
                                                 cpvperp(corner), thickness));
    }
    carom_world *world = gas_create(count, 1);
    carom_body_info info;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &info);) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(info.mass, INFINITY));
        cpBodySetPosition(body, cpv(info.motion.position.x, info.motion.position.y));
        cpBodySetVelocity(body, cpv(info.motion.velocity.x, info.motion.velocity.y));
        shapes[info.id.index] = add_elastic(space, cpCircleShapeNew(body, GAS_RADIUS, cpvzero));
    }
    carom_world_destroy(world);
    return space;
}

static double chipmunk_energy(cpShape *const *shapes, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        energy += cpBodyKineticEnergy(cpShapeGetBody(shapes[i]));
    }
    return energy;
}

static measurement time_chipmunk(int count, int frames, bool hashed, carom_vec2 *places) {
    static cpShape *shapes[MOST_DISCS_FOR_CHIPMUNK + 4];
    cpSpace *space = chipmunk_gas(count, shapes);
    if (hashed) {
        cpSpaceUseSpatialHash(space, 4 * GAS_RADIUS, 10 * count);
    }
    const double energy = chipmunk_energy(shapes, count);
    measurement m = {.milliseconds = INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        for (int frame = 0; frame < frames; frame++) {
            cpSpaceStep(space, 1.0 / FRAME_RATE);
            for (int i = 0; i < count; i++) {
                const cpVect place = cpBodyGetPosition(cpShapeGetBody(shapes[i]));
                places[i] = carom_v2(place.x, place.y);
            }
        }
        end_round(&m, start, frames, places, count);
    }
    m.drift = fabs(chipmunk_energy(shapes, count) / energy - 1);
    cpSpaceFree(space);
    for (int i = 0; i < count + 4; i++) {
        cpBodyFree(i < count ? cpShapeGetBody(shapes[i]) : NULL);
        cpShapeFree(shapes[i]);
    }
    return m;
}
#endif

static bool compare(int count) {
    carom_vec2 *places = count > 0 ? calloc((size_t)count, sizeof *places) : NULL;
    if (!places) {
        return false;
    }
    const int frames = FRAME_RATE * (1 + 5000 / count);
    const double ours = time_carom(count, frames, places);
#ifdef WITH_CHIPMUNK
    if (count <= MOST_DISCS_FOR_CHIPMUNK) {
        // Chipmunk has two broad phases: it gets the better.
        const measurement tree = time_chipmunk(count, frames, false, places);
        const measurement hash = time_chipmunk(count, frames, true, places);
        const measurement best = tree.milliseconds < hash.milliseconds ? tree : hash;
        print("Chipmunk", count, best);
        printf(", %.1f times as long\n", best.milliseconds / ours);
    }
#else
    (void)ours;
#endif
    free(places);
    return true;
}

int main(int argc, char **argv) {
    bool fine = true;
    for (int i = 1; i < argc; i++) {
        fine &= compare((int)strtol(argv[i], NULL, 10));
    }
    for (int count = 10; argc == 1 && count <= 100000; count *= 10) {
        fine &= compare(count < 16 ? 16 : count);
    }
    return !fine;
}
