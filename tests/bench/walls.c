// bench_walls [WALLS...] times impacts, casts and changes in levels of several kinds and sizes.
#include <carom/query.h>
#include <carom/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { REPEATS = 20000, IMPACTS_A_PLACE = 20 };

static const double radius = 0.05;

// Makes wall i of a count. A ball has room 0.25 m to the left of its middle.
typedef carom_outline level_maker(int i, int count, carom_random *random);

static carom_outline wall_about(carom_vec2 middle, double angle, double half_length) {
    return carom_segment(carom_mul_add(middle, -half_length, carom_heading(angle)),
                         carom_mul_add(middle, half_length, carom_heading(angle)));
}

static carom_vec2 place_in_rows(int i, int count) {
    const int columns = (int)sqrt(count);
    const int row = i / columns;
    return carom_v2(i % columns, row);
}

// In rows, and added in their order, as Breakout's are.
static carom_outline bricks(int i, int count, carom_random *random) {
    (void)random;
    return wall_about(place_in_rows(i, count), 0, 0.4);
}

static carom_outline scattered(int i, int count, carom_random *random) {
    (void)i;
    const double x = carom_random_range(random, 0, sqrt(count));
    const double y = carom_random_range(random, 0, sqrt(count));
    return wall_about(carom_v2(x, y), carom_random_range(random, 0, 7), 0.4);
}

// Each is as long as the level is wide, so the boxes of all of them overlap.
static carom_outline diagonals(int i, int count, carom_random *random) {
    const carom_vec2 along = carom_heading(0.7);
    const double shift = carom_random_range(random, -0.2, 0.2) * count;
    return wall_about(carom_mul_add(carom_scale(carom_left(along), 0.5 * i), shift, along), 0.7,
                      0.5 * count);
}

// One in ten is spread over a million times the area of the rest, and is a thousand times as long.
static carom_outline uneven(int i, int count, carom_random *random) {
    const carom_outline near = scattered(i, count, random);
    const double scale = i % 10 == 0 ? 1000 : 1;
    return carom_segment(carom_scale(near.from, scale), carom_scale(near.to, scale));
}

// Walls of one size, in ten towns that lie far apart and one in ten between them.
static carom_outline towns(int i, int count, carom_random *random) {
    const carom_outline near = scattered(i, count / 10, random);
    const carom_vec2 shift = i % 10 == 0 ? carom_scale(near.from, 300)
                                         : carom_scale(carom_heading(i % 10), 1000.0 * (i % 10));
    return carom_segment(carom_add(near.from, shift), carom_add(near.to, shift));
}

// One line that winds outwards, in pieces of 0.5 m.
static carom_outline spiral(int i, int count, carom_random *random) {
    (void)count;
    (void)random;
    const double from = sqrt(6.0 * i + 100);
    const double to = sqrt(6.0 * i + 106);
    return carom_segment(carom_scale(carom_heading(from), from / 6),
                         carom_scale(carom_heading(to), to / 6));
}

static double microseconds_since(clock_t start, int count) {
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / count;
}

static void require(carom_status status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "bench_walls: %s\n", carom_status_text(status));
        exit(1);
    }
}

static carom_vec2 place_beside(const carom_outline *wall) {
    return carom_mul_add(carom_scale(carom_add(wall->from, wall->to), 0.5), 0.25,
                         carom_left(carom_unit(carom_sub(wall->to, wall->from))));
}

// A ball is set off afresh every few impacts, so that it sees all of the level.
static double time_impacts(carom_world *world, const carom_wall_def *walls, int count,
                           carom_random *random) {
    const clock_t start = clock();
    carom_ball_def ball = carom_ball_default();
    ball.radius = radius;
    int impacts = 0;
    while (impacts < 5 * REPEATS) {
        carom_world_restart(world);
        ball.motion.position = place_beside(&walls[carom_random_below(random, count)].outline);
        ball.motion.velocity = carom_heading(carom_random_range(random, 0, 7));
        const bool added = carom_ball_add(world, &ball, NULL) == CAROM_OK;
        for (int k = 0; added && k < IMPACTS_A_PLACE && carom_world_step(world, 1e6); k++) {
            impacts++;
        }
    }
    carom_world_restart(world);
    return microseconds_since(start, impacts);
}

static double time_casts(const carom_world *world, const carom_wall_def *walls, int count,
                         carom_random *random) {
    const clock_t start = clock();
    for (int i = 0; i < REPEATS; i++) {
        const carom_vec2 from = place_beside(&walls[carom_random_below(random, count)].outline);
        const carom_vec2 heading = carom_heading(carom_random_range(random, 0, 7));
        carom_hit hit;
        carom_world_cast_ray(world, from, carom_mul_add(from, 1e5, heading), NULL, &hit);
    }
    return microseconds_since(start, REPEATS);
}

static void time_level(const char *name, level_maker *make, int count) {
    carom_random random = {1};
    carom_wall_def *walls = malloc((size_t)count * sizeof *walls);
    carom_wall_id *ids = malloc((size_t)count * sizeof *ids);
    carom_world_def def = carom_world_default();
    def.max_bodies = 1;
    def.max_fixtures = count;
    carom_world *world = NULL;
    require(walls && ids ? carom_world_create(&def, &world) : CAROM_ERROR_MEMORY);
    for (int i = 0; i < count; i++) {
        walls[i] = carom_wall_default();
        walls[i].outline = make(i, count, &random);
    }
    clock_t start = clock();
    for (int i = 0; i < count; i++) {
        require(carom_wall_add(world, &walls[i], &ids[i]));
    }
    const double add = microseconds_since(start, count);
    const double impact = time_impacts(world, walls, count, &random);
    const double cast = time_casts(world, walls, count, &random);

    start = clock();
    for (int i = 0; i < REPEATS; i++) {
        const carom_wall_id id = ids[carom_random_below(&random, count)];
        require(carom_wall_set_enabled(world, id, false));
        require(carom_wall_set_enabled(world, id, true));
    }
    const double toggle = microseconds_since(start, 2 * REPEATS);
    start = clock();
    for (int i = 0; i < count; i++) {
        require(carom_wall_remove(world, ids[i]));
    }
    printf("%-10s %7d %8.2f %8.2f %8.2f %8.2f %8.2f\n", name, count, impact, cast, add, toggle,
           microseconds_since(start, count));
    carom_world_destroy(world);
    free(ids);
    free(walls);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        level_maker *make;
    } levels[] = {{"bricks", bricks}, {"scattered", scattered}, {"diagonals", diagonals},
                  {"uneven", uneven}, {"towns", towns},         {"spiral", spiral}};
    static const int usual[] = {100, 1000, 10000, 100000};
    printf("%-10s %7s %8s %8s %8s %8s %8s  (microseconds each)\n", "level", "walls", "impact",
           "ray", "add", "switch", "remove");
    for (size_t k = 0; k < sizeof levels / sizeof *levels; k++) {
        for (int i = 0; i < (argc > 1 ? argc - 1 : 4); i++) {
            const long count = argc > 1 ? strtol(argv[i + 1], NULL, 10) : usual[i];
            if (count < 10 || count > 500000) {
                fprintf(stderr, "bench_walls: a level has from 10 to 500000 walls\n");
                return 2;
            }
            time_level(levels[k].name, levels[k].make, (int)count);
        }
    }
    return 0;
}
