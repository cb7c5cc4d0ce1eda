// Seeded worlds with zones: paths against a fine integration, and what must hold in any of them.
// Usage: test_physics_zone_properties [SCALE]    SCALE multiplies the number of worlds.
#include "stage.h"

#include <carom/chain.h>
#include <carom/random.h>
#include <carom/zones.h>

#include <stdlib.h>

static int scale = 1;

static carom_vec2 random_vector(carom_random *random, double low, double high) {
    const double size = carom_random_range(random, low, high);
    return carom_scale(carom_heading(carom_random_range(random, 0, 2 * CAROM_PI)), size);
}

// ---- A reference that shares no code with the engine --------------------------------------------

typedef struct reference {
    carom_world_def table;
    carom_zone_def zone; // covers everything, and is centred on the origin
    carom_vec2 position, velocity;
    carom_vec2 rim; // m/s: the velocity at which its spin would roll it
    double distance;
} reference;

// What dry friction leaves of a vector, if it can take so much.
static carom_vec2 shrink(carom_vec2 v, double amount) {
    return carom_scale(carom_unit(v), carom_max(carom_length(v) - amount, 0));
}

static void integrate(reference *r, double dt) {
    const carom_vec2 pull = carom_mul_add(r->table.gravity, -r->zone.dish,
                                          carom_mul_add(r->position, dt / 2, r->velocity));
    const carom_vec2 before = r->velocity;
    carom_vec2 u = carom_sub(carom_mul_add(r->velocity, dt, pull), r->zone.velocity);
    if (r->table.surface == CAROM_SURFACE_DRAG) {
        u = shrink(u, r->table.drag * dt);
    } else {
        const carom_vec2 slip = carom_sub(u, r->rim);
        const carom_vec2 left = shrink(slip, 3.5 * r->table.cloth_friction * GRAVITY * dt);
        u = carom_mul_add(u, 2.0 / 7, carom_sub(left, slip));
        if (carom_length(left) == 0) {
            u = shrink(u, (r->table.rolling_resistance * GRAVITY +
                           r->table.rolling_drag * carom_length(u)) *
                              dt);
        }
        r->rim = carom_sub(u, left);
    }
    r->velocity = carom_add(u, r->zone.velocity);
    r->position = carom_mul_add(r->position, dt / 2, carom_add(before, r->velocity));
    r->distance += dt * carom_length(r->velocity);
}

static reference random_reference(carom_random *random, int seed) {
    reference r = {.table = carom_world_default(), .zone = carom_zone_default()};
    r.table.max_zones = 1;
    r.table.surface = seed % 4 == 0 ? CAROM_SURFACE_DRAG : CAROM_SURFACE_CLOTH;
    r.table.cloth_gravity = GRAVITY;
    r.table.gravity = random_vector(random, 0, 3);
    r.table.drag = carom_random_range(random, 0.05, 3);
    r.table.cloth_friction = carom_random_range(random, 0.05, 0.4);
    r.table.rolling_resistance = carom_random_range(random, 0.001, 0.1);
    r.table.rolling_drag = seed % 5 == 0 ? carom_random_range(random, 0, 1) : 0;
    r.zone.area = carom_area_circle(carom_v2(0, 0), 1000);
    r.zone.dish = seed % 3 == 0 ? carom_random_range(random, 0, 4) : 0;
    r.zone.velocity = seed % 7 == 0 ? random_vector(random, 0, 1) : carom_v2(0, 0);
    r.velocity = random_vector(random, 0.1, 4);
    r.rim = seed % 2 == 0 ? r.velocity : random_vector(random, 0, 4);
    return r;
}

static void paths_keep_to_the_stated_error(void **state) {
    (void)state;
    enum { STEPS_A_CHECK = 5000, CHECKS = 30 };
    const double dt = 2e-5;
    double worst = 0;
    long changes = 0;
    for (int seed = 0; seed < 42 * scale; seed++) {
        carom_random random = {(uint64_t)seed};
        reference r = random_reference(&random, seed);
        carom_world *world = stage_world(&r.table);
        assert_ok(carom_zone_add(world, &r.zone, NULL));
        carom_ball_def def = stage_ball_def(r.position, r.velocity);
        def.motion.spin = carom_v3(-r.rim.y / def.radius, r.rim.x / def.radius, 0);
        const carom_body_id ball = stage_add(world, &def);
        for (int check = 1; check <= CHECKS; check++) {
            for (int i = 0; i < STEPS_A_CHECK; i++) {
                integrate(&r, dt);
            }
            changes += stage_run(world, check * STEPS_A_CHECK * dt);
            const double error = carom_distance(stage_position(world, ball), r.position);
            worst = carom_max(worst, error / carom_max(r.distance, 0.1));
        }
        carom_world_destroy(world);
    }
    print_message("worst error %.3f mm a metre, %.0f steps a second\n", 1000 * worst,
                  (double)changes / (42 * scale * CHECKS * STEPS_A_CHECK * dt));
    assert_true(worst < 2e-3);
}

// ---- Courses ------------------------------------------------------------------------------------

enum { ZONES = 12, BALLS = 3, GRID = 2, FACETS = 2 * GRID * GRID };

typedef struct course {
    carom_world *world;
    carom_body_id balls[BALLS];
    carom_zone_id zones[ZONES];
    int zone_count;
    double heights[GRID + 1][GRID + 1]; // J/kg, of a landscape of triangles over the box
} course;

static void add_to(course *c, const carom_zone_def *def) {
    assert_ok(carom_zone_add(c->world, def, &c->zones[c->zone_count++]));
}

// The box is 2 m wide, and each square metre is cut along its rising diagonal.
static double height_at(const course *c, carom_vec2 p) {
    const int i = p.x >= 0;
    const int j = p.y >= 0;
    const double x = p.x + 1 - i;
    const double y = p.y + 1 - j;
    const double side = x > y ? c->heights[i + 1][j] : c->heights[i][j + 1];
    return c->heights[i][j] * (1 - carom_max(x, y)) + side * fabs(x - y) +
           c->heights[i + 1][j + 1] * carom_min(x, y);
}

static void add_landscape(course *c, carom_random *random) {
    for (int i = 0; i < (GRID + 1) * (GRID + 1); i++) {
        c->heights[i / (GRID + 1)][i % (GRID + 1)] = carom_random_range(random, 0, 1.5);
    }
    for (int k = 0; k < FACETS; k++) {
        const carom_vec2 low = {k % 2 - 1, (k >> 1) % 2 - 1};
        const carom_vec2 side = k < FACETS / 2 ? carom_v2(1, 0) : carom_v2(0, 1);
        carom_zone_def def = carom_zone_default();
        def.area = carom_area_polygon(
            (carom_vec2[]){low, carom_add(low, side), carom_add(low, carom_v2(1, 1))}, 3);
        const carom_vec2 at = def.area.centre;
        def.acceleration =
            carom_v2(8 * (height_at(c, at) - height_at(c, carom_v2(at.x + 0.125, at.y))),
                     8 * (height_at(c, at) - height_at(c, carom_v2(at.x, at.y + 0.125))));
        add_to(c, &def);
    }
}

// With any pull, dish or conveyor, so that it may keep balls moving for ever.
static carom_zone_def wild_zone(carom_random *random, carom_surface surface) {
    carom_zone_def def = carom_zone_default();
    const carom_vec2 centre = random_vector(random, 0, 1);
    carom_vec2 corners[5];
    for (int i = 0; i < 5; i++) {
        corners[i] =
            carom_mul_add(centre, carom_random_range(random, 0.1, 0.9), carom_heading(1.25 * i));
    }
    const int kind = carom_random_below(random, 8);
    def.area = kind % 2 ? carom_area_polygon(corners, 5)
                        : carom_area_circle(centre, carom_distance(centre, corners[0]));
    def.acceleration = kind < 4 ? random_vector(random, 0, 4) : carom_v2(0, 0);
    def.dish = kind / 2 == 2 ? carom_random_range(random, -10, 20) : 0;
    def.velocity = kind / 2 == 3 ? random_vector(random, 0, 1) : carom_v2(0, 0);
    *(surface == CAROM_SURFACE_CLOTH ? &def.rolling_resistance : &def.drag) =
        carom_random_below(random, 2) ? carom_random_range(random, 0, 0.3) : CAROM_UNCHANGED;
    return def;
}

static course make_course(carom_random *random, carom_surface surface, bool wild) {
    carom_world_def def = carom_world_default();
    def.surface = surface;
    def.max_zones = ZONES;
    def.drag = 0.3;
    def.rolling_resistance = 0.03;
    def.gravity = wild ? random_vector(random, 0, 1.5) : carom_v2(0, 0);
    course c = {.world = stage_world(&def)};
    const double friction = 0.2 * carom_random_below(random, 2);
    const double rounding = 0.3 * carom_random_below(random, 2);
    carom_chain_point corners[4] = {{{1, 1}, 0, rounding}};
    for (int i = 1; i < 4; i++) {
        corners[i] = (carom_chain_point){carom_left(corners[i - 1].position), 0, rounding};
    }
    carom_chain_def box = carom_chain_default();
    box.points = corners;
    box.count = 4;
    box.closed = true;
    box.material = (carom_material){.restitution = 0.6, .friction = friction};
    if (rounding > 0) {
        assert_ok(carom_chain_add(c.world, &box, NULL));
    }
    for (int i = 0; i < 4 && rounding == 0; i++) {
        stage_wall(c.world, carom_segment(corners[i].position, corners[(i + 1) % 4].position), 0.6,
                   friction);
    }
    stage_wall(c.world, carom_circle(carom_v2(0.3, 0.5), 0.15), 0.6, friction);
    add_landscape(&c, random);
    while (wild && c.zone_count < ZONES) {
        const carom_zone_def zone = wild_zone(random, surface);
        add_to(&c, &zone);
    }
    for (int i = 0; i < BALLS; i++) { // on edges and at a corner
        carom_ball_def ball =
            stage_ball_def(carom_v2(0.5 * (i - 1), 0), random_vector(random, 0, 2));
        ball.radius = 0.04;
        ball.material = (carom_material){.restitution = 0.8, .friction = friction};
        c.balls[i] = stage_add(c.world, &ball);
    }
    return c;
}

// J/kg
static double energy_of(const course *c) {
    double energy = 0;
    for (int i = 0; i < BALLS; i++) {
        const carom_body_info info = stage_read(c->world, c->balls[i]);
        const carom_vec3 w = info.motion.spin;
        energy += carom_dot(info.motion.velocity, info.motion.velocity) / 2 +
                  info.radius * info.radius * (w.x * w.x + w.y * w.y + w.z * w.z) / 5 +
                  height_at(c, info.motion.position);
    }
    return energy;
}

// Returns how many changes of path it took for the balls to come to rest.
static long play_landscape(int seed) {
    // The slowest known is seed 555, in which one ball pushes another along a valley for 4 minutes.
    enum { MOST_CHANGES = 200000 };
    carom_random random = {(uint64_t)seed};
    const course c =
        make_course(&random, seed % 2 ? CAROM_SURFACE_DRAG : CAROM_SURFACE_CLOTH, false);
    double least = energy_of(&c);
    long changes = 0;
    for (; carom_world_step(c.world, INFINITY); changes++) {
        // Only hops add any, and a slow piled ball, which feels an edge up to a step late:
        // 0.03 m/s for 1/60 s, where the pull changes by about 4 m/s^2.
        const double energy = energy_of(&c);
        if (energy > least + 2e-3 || changes > MOST_CHANGES) {
            fail_msg("seed %d at %g s: %ld changes, and a gain of %g J/kg", seed,
                     carom_world_time(c.world), changes, energy - least);
        }
        least = carom_min(least, energy);
    }
    for (int i = 0; i < BALLS; i++) {
        assert_int_equal(stage_read(c.world, c.balls[i]).phase, CAROM_PHASE_RESTING);
    }
    assert_null(carom_world_validate(c.world));
    carom_world_destroy(c.world);
    return changes;
}

static void on_any_landscape_energy_falls_and_balls_come_to_rest(void **state) {
    (void)state;
    long most = 0;
    for (int seed = 0; seed < 100 * scale; seed++) {
        const long changes = play_landscape(seed);
        most = changes > most ? changes : most;
    }
    print_message("at most %ld changes of path\n", most);
}

static void a_fast_piled_ball_feels_a_slope_at_its_edge(void **state) {
    (void)state;
    play_landscape(162);
    play_landscape(266);
}

static void assert_zones_match_places(const course *c, int seed) {
    for (int k = 0; k < ZONES * BALLS; k++) {
        carom_zone_def def;
        assert_ok(carom_zone_describe(c->world, c->zones[k / BALLS], &def));
        const carom_body_id ball = c->balls[k % BALLS];
        const double distance = carom_area_distance(&def.area, stage_position(c->world, ball));
        const bool inside = carom_zone_contains(c->world, c->zones[k / BALLS], ball);
        if (fabs(distance) > 1e-5 && inside != (def.enabled && distance < 0)) {
            fail_msg("seed %d: a ball is %g m from a zone, on the wrong side", seed, distance);
        }
    }
}

static void any_zones_play_the_same_at_any_frame_rate_and_in_a_copy(void **state) {
    (void)state;
    for (int seed = 0; seed < 60 * scale; seed++) {
        carom_random random = {(uint64_t)seed};
        const course c = make_course(&random, (carom_surface)(seed % 3), true);
        carom_world *framed;
        assert_ok(carom_world_clone(c.world, &framed));
        for (int second = 1; second <= 10; second++) {
            for (long changes = 0; carom_world_step(c.world, second); changes++) {
                if (changes > 50000) {
                    fail_msg("seed %d: the clock has stalled at %.9f s", seed,
                             carom_world_time(c.world));
                }
            }
            for (int frame = 36; frame >= 0; frame--) {
                stage_run(framed, second - frame / 37.0);
            }
            assert_null(carom_world_validate(c.world));
            assert_zones_match_places(&c, seed);
            for (int i = 0; i < BALLS; i++) {
                const carom_motion a = stage_read(c.world, c.balls[i]).motion;
                const carom_motion b = stage_read(framed, c.balls[i]).motion;
                assert_memory_equal(&a, &b, sizeof a);
            }
            const carom_zone_id changed = c.zones[FACETS + second % (ZONES - FACETS)];
            carom_zone_def def = wild_zone(&random, (carom_surface)(seed % 3));
            def.enabled = second % 3 != 0;
            assert_ok(carom_zone_set(c.world, changed, &def));
            assert_ok(carom_zone_set(framed, changed, &def));
        }
        carom_world_destroy(framed);
        carom_world_destroy(c.world);
    }
}

int main(int argc, char **argv) {
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_keep_to_the_stated_error),
        cmocka_unit_test(on_any_landscape_energy_falls_and_balls_come_to_rest),
        cmocka_unit_test(a_fast_piled_ball_feels_a_slope_at_its_edge),
        cmocka_unit_test(any_zones_play_the_same_at_any_frame_rate_and_in_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
