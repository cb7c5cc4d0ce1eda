// Random general worlds. Whatever would overlap is refused by the engine, and left out.
#include "soak.h"

static carom_material make_material(carom_random *random) {
    carom_material material = {0};
    material.restitution = carom_clamp(carom_random_range(random, -0.1, 1.2), 0, 1);
    material.friction = carom_max(carom_random_range(random, -0.5, 1), 0);
    material.stiffness = soak_chance(random, 0.3) ? soak_magnitude(random, 1e7, 1e11) : 0;
    return material;
}

carom_outline soak_make_obstacle(carom_random *random) {
    const carom_vec2 centre = soak_point(random, SOAK_ROOM, SOAK_ROOM);
    const double size = carom_random_range(random, 0.02, 0.8);
    const int kind = carom_random_below(random, 3);
    if (kind == 0) {
        return carom_circle(centre, size / 4);
    }
    if (kind == 1) {
        const double start = carom_random_range(random, 0, 2 * CAROM_PI);
        const double sweep = carom_min(carom_random_range(random, 0, 7), 2 * CAROM_PI);
        return carom_arc(centre, size, start, sweep);
    }
    const carom_vec2 half = carom_scale(soak_direction(random), size);
    carom_outline segment = carom_segment(carom_sub(centre, half), carom_add(centre, half));
    segment.radius = carom_max(carom_random_range(random, -0.05, 0.05), 0);
    return segment;
}

static void add_fixtures(carom_world *world, carom_random *random) {
    carom_wall_def wall = carom_wall_default();
    carom_vec2 corner = {SOAK_ROOM, SOAK_ROOM};
    for (int side = 0; side < 4; side++, corner = carom_left(corner)) {
        wall.outline = carom_segment(corner, carom_left(corner));
        wall.material = make_material(random);
        carom_wall_add(world, &wall, NULL);
    }
    for (int count = carom_random_below(random, 7); count > 0; count--) {
        wall.outline = soak_make_obstacle(random);
        wall.material = make_material(random);
        carom_wall_add(world, &wall, NULL);
    }
    carom_sensor_def sensor = carom_sensor_default();
    for (int count = carom_random_below(random, 3); count > 0; count--) {
        sensor.outline = soak_make_obstacle(random);
        sensor.captures = soak_chance(random, 0.2);
        carom_sensor_add(world, &sensor, NULL);
    }
}

static void add_driven(carom_world *world, carom_random *random) {
    carom_driven_def def = carom_driven_default();
    def.position = soak_point(random, SOAK_ROOM, SOAK_ROOM);
    def.shape = (carom_shape)carom_random_below(random, 3);
    def.radius = carom_random_range(random, 0.02, 0.3);
    def.half_span = soak_point(random, 0.4, 0.4);
    def.half_span.y *= soak_chance(random, 0.5);
    def.bounds = (carom_box){{-SOAK_ROOM, -SOAK_ROOM}, {SOAK_ROOM, SOAK_ROOM}};
    def.gravity_scale = soak_chance(random, 0.3) ? 2 : 0;
    def.material = make_material(random);
    carom_driven_add(world, &def, NULL);
}

static void add_ball(carom_world *world, carom_random *random) {
    carom_ball_def def = carom_ball_default();
    def.radius = soak_magnitude(random, 0.02, 0.3);
    def.mass = soak_magnitude(random, 0.1, 10);
    def.material = make_material(random);
    def.motion.position = soak_point(random, SOAK_ROOM, SOAK_ROOM);
    const double speed = soak_chance(random, 0.8) ? soak_magnitude(random, 0.01, 30) : 0;
    def.motion.velocity = carom_scale(soak_direction(random), speed);
    def.motion.spin.z = soak_chance(random, 0.3) ? carom_random_range(random, -50, 50) : 0;
    carom_ball_add(world, &def, NULL);
}

carom_world *soak_make_world(carom_random *random) {
    carom_world_def def = carom_world_default();
    // Now and then with room for so many bodies that it keeps a grid.
    def.max_bodies = soak_chance(random, 0.2) ? 300 : 16;
    def.max_fixtures = 16;
    if (soak_chance(random, 0.7)) {
        const carom_vec2 down = soak_chance(random, 0.7) ? carom_v2(0, -1) : soak_direction(random);
        def.gravity = carom_scale(down, carom_random_range(random, 1, 20));
    } else {
        def.surface = (carom_surface)carom_random_below(random, 3);
    }
    carom_world *world;
    if (carom_world_create(&def, &world) == CAROM_OK) {
        add_fixtures(world, random);
        for (int count = carom_random_below(random, 3); count > 0; count--) {
            add_driven(world, random);
        }
        for (int count = 1 + carom_random_below(random, 14); count > 0; count--) {
            add_ball(world, random);
        }
    }
    return world;
}
