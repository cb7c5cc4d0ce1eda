#include "table.h"

#include <carom/chain.h>

#define POINT(x, y)                                                                                \
    { .position = MM(x, y) }
#define ROUND(x, y, radius)                                                                        \
    { .position = MM(x, y), .rounding = (radius) / 1000.0 }
#define BEND(x, y, degrees)                                                                        \
    { .position = MM(x, y), .bend = CAROM_DEGREE * (degrees) }
#define RAIL(table, side, ...)                                                                     \
    add_rail(table, side, (carom_chain_point[]){__VA_ARGS__},                                      \
             sizeof((carom_chain_point[]){__VA_ARGS__}) / sizeof(carom_chain_point))

static const carom_material steel = {.restitution = 0.4, .friction = 0.04};
static const carom_material rubber = {
    .restitution = 0.75, .restitution_falloff = 0.25, .friction = 0.2};

carom_world_def pinball_world_def(void) {
    carom_world_def def = carom_world_default();
    def.max_bodies = 8;
    def.surface = CAROM_SURFACE_CLOTH;
    def.gravity.y = -9.81 * carom_sin(7 * CAROM_DEGREE);
    def.cloth_friction = 0.08;
    def.rolling_resistance = 0; // with any, a ball could balance on top of a post
    def.spin_decay = 60;
    return def;
}

carom_ball_def pinball_ball(void) {
    carom_ball_def def = carom_ball_default();
    def.motion.position = pinball_plunger;
    def.radius = PINBALL_RADIUS;
    def.mass = 0.08;
    def.material.restitution = 0.9;
    def.tag = PART_BALL;
    return def;
}

static void note(pinball_table *table, carom_status status) {
    table->status = table->status == CAROM_OK ? status : table->status;
}

// From mm. Side 1 is the mirror image, about the line between the flippers.
static carom_vec2 place(int side, double x, double y) {
    return carom_v2((side ? 460 - x : x) / 1000, y / 1000);
}

static void add_rail(pinball_table *table, int side, carom_chain_point *points, int32_t count) {
    for (carom_chain_point *p = points; side && p < points + count; p++) {
        p->position.x = pinball_lane_x - p->position.x;
        p->bend = -p->bend;
    }
    carom_chain_def def = carom_chain_default();
    def.points = points;
    def.count = count;
    def.material = steel;
    note(table, carom_chain_add(table->world, &def, NULL));
}

static carom_wall_id add_wall(pinball_table *table, int tag, carom_outline outline, double kick) {
    carom_wall_def def = carom_wall_default();
    def.outline = outline;
    def.material = tag == PART_GATE || tag == PART_RAIL || tag >= PART_TARGET ? steel : rubber;
    def.material.kick = kick;
    def.one_way = tag == PART_GATE;
    def.tag = tag;
    carom_wall_id id = {0};
    note(table, carom_wall_add(table->world, &def, &id));
    return id;
}

static carom_outline bar(carom_vec2 from, carom_vec2 to, double radius_in_mm) {
    carom_outline outline = carom_segment(from, to);
    outline.radius = radius_in_mm / 1000;
    return outline;
}

static void add_sensor(pinball_table *table, int tag, carom_outline outline) {
    carom_sensor_def def = carom_sensor_default();
    def.outline = outline;
    def.captures = tag == PART_DRAIN || tag == PART_SAUCER;
    def.tag = tag;
    note(table, carom_sensor_add(table->world, &def, NULL));
}

// What is the same on both sides, from the flipper up.
static void add_side(pinball_table *table, int side) {
    carom_turning_def def = carom_turning_default();
    def.pivot = place(side, 143, 110);
    def.radius = 0.011;
    def.tip_radius = 0.006;
    def.length = 0.07;
    def.angle = (side ? 210 : -30) * CAROM_DEGREE;
    def.min_angle = side ? def.angle - 56 * CAROM_DEGREE : def.angle;
    def.max_angle = side ? def.angle : def.angle + 56 * CAROM_DEGREE;
    def.acceleration = 1500;
    def.material =
        (carom_material){.restitution = 0.4, .restitution_falloff = 0.5, .friction = 0.3};
    def.tag = PART_FLIPPER;
    note(table, carom_turning_add(table->world, &def, &table->flippers[side]));

    RAIL(table, side, POINT(0, 135), POINT(175, 40));
    RAIL(table, side, POINT(38, 285), ROUND(38, 198, 50), POINT(148, 120.5));
    add_wall(table, PART_RUBBER, carom_circle(place(side, 36, 288), 0.005), 0);
    add_sensor(table, PART_OUTLANE, bar(place(side, 0, 240), place(side, 38, 240), 0));
    add_sensor(table, PART_INLANE, bar(place(side, 38, 240), place(side, 80, 240), 0));
    const carom_vec2 sling[] = {place(side, 82, 296), place(side, 82, 216), place(side, 136, 178)};
    for (int i = 0; i < 3; i++) {
        add_wall(table, PART_RUBBER, bar(sling[i], sling[(i + 1) % 3], 5), 0);
    }
    add_wall(table, PART_SLING + side, bar(place(side, 93, 276), place(side, 129, 197), 5), 0.5);
    RAIL(table, side, POINT(0, 600), ROUND(0, 490, 200), POINT(48, 400), POINT(26, 368),
         POINT(26, 332), POINT(0, 302));
    add_sensor(table, PART_ORBIT + side, bar(place(side, 0, 670), place(side, 44, 670), 0));
    RAIL(table, side, POINT(56, 522), POINT(44, 580), BEND(44, 690, -74), POINT(167, 852),
         POINT(167, 818));
    add_wall(table, PART_RUBBER, bar(place(side, 209, 820), place(side, 209, 850), 4), 0);
    add_wall(table, PART_BUMPER + side, carom_circle(place(side, 170, 738), 0.025), 0.8);
}

static void add_features(pinball_table *table) {
    add_wall(table, PART_BUMPER + 2, carom_circle(place(0, 230, 660), 0.025), 0.8);
    for (int i = 0; i < PINBALL_LANES; i++) {
        add_sensor(table, PART_LANE + i,
                   bar(place(0, 167 + 42 * i, 832), place(0, 209 + 42 * i, 832), 0));
    }
    RAIL(table, 0, POINT(56, 522), POINT(162, 586), POINT(44, 690));
    for (int i = 0; i < PINBALL_TARGETS; i++) {
        const carom_vec2 from = place(0, 69 + 23.5 * i, 521 + 14.2 * i);
        table->targets[i] =
            add_wall(table, PART_TARGET + i, bar(from, carom_add(from, place(0, 14, 8.5)), 3.5), 0);
    }
    RAIL(table, 0, POINT(404, 522), POINT(376, 519), ROUND(399, 571, 20), ROUND(351, 593, 20),
         POINT(328, 541), POINT(314, 577), POINT(416, 690));
    add_sensor(table, PART_SAUCER, carom_circle(place(0, 366, 562), 0.016));

    carom_turning_def def = carom_turning_default();
    def.pivot = place(0, 232, 545);
    def.radius = 0.006;
    def.tip_radius = 0.003;
    def.length = 0.026;
    def.arms = 2;
    def.speed = 1.5; // it idles round, so that no ball can balance on it
    def.acceleration = 25;
    def.inertia = 6e-6;
    def.material = steel;
    def.tag = PART_SPINNER;
    note(table, carom_turning_add(table->world, &def, &table->spinner));
}

pinball_table pinball_build(carom_world *world) {
    pinball_table table = {.world = world};
    RAIL(&table, 0, POINT(0, 135), BEND(0, 690, -180), POINT(496, 690), POINT(496, 70),
         POINT(460, 70), POINT(460, 720));
    add_wall(&table, PART_GATE, bar(place(0, 460, 720), place(0, 466, 808), 0), 0);
    add_wall(&table, PART_GATE, bar(place(0, 160, 922), place(0, 167, 852), 0), 0);
    add_sensor(&table, PART_DRAIN, bar(place(0, 0, 20), place(1, 0, 20), 0));
    add_side(&table, 0);
    add_side(&table, 1);
    add_features(&table);
    return table;
}
