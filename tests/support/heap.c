#include "support/heap.h"

#include <carom/pile.h>
#include <carom/random.h>

#include <stdlib.h>

// m^2 that the balls take up, with the room between them.
static double heap_area(const heap_def *def) {
    const double a = def->smallest;
    const double b = def->largest;
    return def->count * CAROM_PI * (a * a + a * b + b * b) / 3 / 0.75;
}

heap_def heap_default(int count) {
    heap_def def = {.count = count,
                    .smallest = 0.03,
                    .largest = 0.09,
                    .density_spread = 1,
                    .interval = count > 100 ? 0.03 : 0.1,
                    .restitution = 0.2,
                    .friction = 0.4,
                    .seed = 1};
    def.width = sqrt(heap_area(&def));
    return def;
}

double heap_height(const heap_def *def) {
    return 1.2 * heap_area(def) / def->width + 8 * def->largest;
}

static carom_material heap_material(const heap_def *def) {
    return (carom_material){.restitution = def->restitution, .friction = def->friction};
}

carom_world *heap_create(const heap_def *def, carom_wall_id walls[3]) {
    carom_world_def world_def = carom_world_default();
    world_def.max_bodies = def->count + 8;
    world_def.gravity = carom_v2(0, -HEAP_GRAVITY);
    carom_world *world;
    carom_status status = carom_world_create(&world_def, &world);
    const double top = 2 * heap_height(def);
    const carom_vec2 corners[] = {{0, top}, {0, 0}, {def->width, 0}, {def->width, top}};
    carom_wall_def wall = carom_wall_default();
    wall.material = heap_material(def);
    for (int side = 0; side < 3 && status == CAROM_OK; side++) {
        wall.outline = carom_segment(corners[side], corners[side + 1]);
        status = carom_wall_add(world, &wall, &walls[side]);
    }
    if (status != CAROM_OK) {
        abort();
    }
    return world;
}

carom_ball_def heap_ball(const heap_def *def, int number) {
    carom_random random = {def->seed * 1000003 + (uint64_t)number};
    carom_ball_def ball = carom_ball_default();
    ball.radius = carom_random_range(&random, def->smallest, def->largest);
    const double density = 1000 * carom_pow(def->density_spread, carom_random_range(&random, 0, 1));
    ball.mass = density * ball.radius * ball.radius;
    ball.material = heap_material(def);
    // The balls take turns in lanes, each somewhere in its own.
    const int lanes = (int)carom_max(def->width / (3 * def->largest), 1);
    const double lane = def->width / lanes;
    ball.motion.position.x =
        number % lanes * lane + carom_random_range(&random, ball.radius, lane - ball.radius);
    ball.motion.position.y = heap_height(def) - def->largest;
    return ball;
}

long heap_advance(carom_world *world, double time) {
    long events = 0;
    for (bool more = true; more;) {
        more = carom_world_advance_to(world, time) == CAROM_EVENTS_FULL;
        events += carom_world_events(world).count;
    }
    return events;
}

typedef struct disc {
    carom_vec2 centre;
    double radius;
} disc;

static int by_left_edge(const void *first, const void *second) {
    const disc *a = first;
    const disc *b = second;
    const double difference = (a->centre.x - a->radius) - (b->centre.x - b->radius);
    return (difference > 0) - (difference < 0);
}

static double deepest_overlap(const carom_world *world, disc *discs, int count) {
    qsort(discs, (size_t)count, sizeof *discs, by_left_edge);
    double deepest = 0;
    for (const disc *a = discs; a < discs + count; a++) {
        for (const disc *b = a + 1;
             b < discs + count && b->centre.x - b->radius < a->centre.x + a->radius; b++) {
            const double depth = a->radius + b->radius - carom_distance(a->centre, b->centre);
            deepest = carom_max(deepest, depth / carom_min(a->radius, b->radius));
        }
    }
    carom_wall_def wall;
    for (int32_t cursor = 0; carom_world_next_wall(world, &cursor, &wall);) {
        for (const disc *a = discs; a < discs + count; a++) {
            carom_vec2 normal;
            const double distance = carom_outline_distance(&wall.outline, a->centre, &normal);
            deepest = carom_max(deepest, 1 - distance / a->radius);
        }
    }
    return deepest;
}

heap_survey heap_measure(const carom_world *world) {
    const carom_world_def *def = carom_world_definition(world);
    disc *discs = calloc((size_t)def->max_bodies, sizeof *discs);
    if (!discs) {
        abort();
    }
    heap_survey survey = {0};
    carom_body_info b;
    for (int32_t cursor = 0; carom_world_next_body(world, &cursor, &b);) {
        if (b.driven || b.phase == CAROM_PHASE_CAPTURED) {
            continue;
        }
        const carom_vec3 w = b.motion.spin;
        const double rim = b.radius * b.radius * (w.x * w.x + w.y * w.y + w.z * w.z);
        const double speed = carom_length(b.motion.velocity);
        survey.energy +=
            b.mass * (speed * speed / 2 + rim / 5 - carom_dot(def->gravity, b.motion.position));
        survey.fastest = carom_max(survey.fastest, speed);
        survey.resting += b.phase == CAROM_PHASE_RESTING;
        survey.piled += carom_ball_is_piled(world, b.id);
        discs[survey.count++] = (disc){b.motion.position, b.radius};
    }
    survey.overlap = deepest_overlap(world, discs, survey.count);
    free(discs);
    return survey;
}
