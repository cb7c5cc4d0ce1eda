// bench_pile [BALLS [SEED [RESTITUTION [FRICTION [SCALE [ASPECT]]]]]] drops balls of mixed sizes
// one by one into a box, and plays on for 10 s after the last, beside Chipmunk at 120 Hz. Both are
// read at 60 Hz. SCALE multiplies every length, and ASPECT is the heap's height over its width.
#include "support/heap.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef WITH_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

enum { FRAME_RATE = 60, FRAMES_A_SURVEY = 6 };
static const double settling_time = 10; // s

static double cpu_time(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static int frame_count(const heap_def *def) {
    return (int)ceil((def->count * def->interval + settling_time) * FRAME_RATE);
}

static bool is_due(const heap_def *def, int number, int frame) {
    return number < def->count && number * def->interval * FRAME_RATE <= frame;
}

// Returns the CPU time in s. The run that is surveyed is not the one that counts.
static double play_carom(const heap_def *def, carom_vec2 *places, bool surveys) {
    carom_wall_id walls[3];
    carom_world *world = heap_create(def, walls);
    heap_survey survey = {0};
    double overlap = 0;
    double last_drop = 0;
    double last_motion = 0;
    const double start = cpu_time();
    for (int frame = 0, dropped = 0; frame < frame_count(def); frame++) {
        // A ball that has bounced into the way holds up the next.
        for (; is_due(def, dropped, frame); dropped++) {
            const carom_ball_def ball = heap_ball(def, dropped);
            if (carom_ball_add(world, &ball, NULL) != CAROM_OK) {
                break;
            }
            last_drop = carom_world_time(world);
        }
        heap_advance(world, (frame + 1.0) / FRAME_RATE);
        carom_world_positions(world, places, def->count);
        if (surveys && frame % FRAMES_A_SURVEY == 0) {
            survey = heap_measure(world);
            overlap = carom_max(overlap, survey.overlap);
            last_motion = survey.resting < survey.count ? carom_world_time(world) : last_motion;
        }
    }
    const double seconds = cpu_time() - start;
    if (surveys) {
        printf("; %d of %d at rest, the last %.1f s after the last drop; overlap %.2f%% at most\n",
               survey.resting, survey.count, last_motion - last_drop, 100 * overlap);
    }
    carom_world_destroy(world);
    return seconds;
}

#ifdef WITH_CHIPMUNK
// Chipmunk multiplies two shapes' coefficients.
static cpShape *add_shape(cpSpace *space, const heap_def *def, cpShape *shape) {
    cpShapeSetElasticity(shape, sqrt(def->restitution));
    cpShapeSetFriction(shape, sqrt(def->friction));
    return cpSpaceAddShape(space, shape);
}

// Its walls are thick, or balls would escape.
static void add_box(cpSpace *space, const heap_def *def, cpShape **shapes) {
    const double thick = 4 * def->largest;
    const double top = 2 * heap_height(def);
    const double right = def->width + thick;
    const cpVect corners[] = {{-thick, top}, {-thick, -thick}, {right, -thick}, {right, top}};
    for (int side = 0; side < 3; side++) {
        shapes[side] = add_shape(space, def,
                                 cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[side],
                                                   corners[side + 1], thick));
    }
}

static cpShape *add_ball(cpSpace *space, const heap_def *def, int number) {
    const carom_ball_def ball = heap_ball(def, number);
    cpBody *body =
        cpSpaceAddBody(space, cpBodyNew(ball.mass, 0.4 * ball.mass * ball.radius * ball.radius));
    cpBodySetPosition(body, cpv(ball.motion.position.x, ball.motion.position.y));
    return add_shape(space, def, cpCircleShapeNew(body, ball.radius, cpvzero));
}

// With its default 10 iterations. Its default slop of 0.1 suits pixels, so it gets 1% of a radius.
static double play_chipmunk(const heap_def *def, carom_vec2 *places, bool sleeps) {
    cpShape **shapes = calloc((size_t)def->count + 3, sizeof(cpShape *));
    if (!shapes) {
        abort();
    }
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -HEAP_GRAVITY));
    cpSpaceSetCollisionSlop(space, def->smallest / 100);
    cpSpaceSetSleepTimeThreshold(space, sleeps ? 0.5 : INFINITY);
    add_box(space, def, shapes + def->count);
    const double start = cpu_time();
    for (int frame = 0, dropped = 0; frame < frame_count(def); frame++) {
        for (; is_due(def, dropped, frame); dropped++) {
            shapes[dropped] = add_ball(space, def, dropped);
        }
        cpSpaceStep(space, 0.5 / FRAME_RATE);
        cpSpaceStep(space, 0.5 / FRAME_RATE);
        for (int i = 0; i < dropped; i++) {
            const cpVect place = cpBodyGetPosition(cpShapeGetBody(shapes[i]));
            places[i] = carom_v2(place.x, place.y);
        }
    }
    const double seconds = cpu_time() - start;
    cpSpaceFree(space);
    for (int i = 0; i < def->count + 3; i++) {
        cpBodyFree(i < def->count ? cpShapeGetBody(shapes[i]) : NULL);
        cpShapeFree(shapes[i]);
    }
    free((void *)shapes);
    return seconds;
}
#endif

static bool compare(const heap_def *def) {
    carom_vec2 *places = def->count > 0 ? calloc((size_t)def->count, sizeof *places) : NULL;
    if (!places) {
        return false;
    }
    const double ours = play_carom(def, places, false);
    printf("Carom    %5d balls: %8.1f ms", def->count, 1e3 * ours);
    play_carom(def, places, true);
#ifdef WITH_CHIPMUNK
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        const double theirs = play_chipmunk(def, places, sleeps);
        printf("Chipmunk %5d balls: %8.1f ms, sleep %s; Carom takes %.2f times that\n", def->count,
               1e3 * theirs, sleeps ? "on" : "off", ours / theirs);
    }
#endif
    free(places);
    return true;
}

static double argument(int argc, char **argv, int index, double otherwise) {
    return index < argc ? strtod(argv[index], NULL) : otherwise;
}

int main(int argc, char **argv) {
    heap_def def = heap_default((int)argument(argc, argv, 1, 100));
    def.seed = (uint64_t)argument(argc, argv, 2, (double)def.seed);
    def.restitution = argument(argc, argv, 3, def.restitution);
    def.friction = argument(argc, argv, 4, def.friction);
    const double scale = argument(argc, argv, 5, 1);
    def.smallest *= scale;
    def.largest *= scale;
    def.width *= scale / sqrt(argument(argc, argv, 6, 1));
    def.interval *= sqrt(scale);
    const heap_def thousand = heap_default(1000);
    return !(compare(&def) && (argc > 1 || compare(&thousand)));
}
