#include "items.h"

#include <carom/chain.h>
#include <carom/turning.h>

#include <stdlib.h>

#define OUTLINE_KEYS "from to thickness centre radius start sweep"
#define MATERIAL_KEYS "restitution friction kick"

typedef struct level {
    const carom_level_format *format;
    carom_world *world;
} level;

static carom_vec2 point_or(const carom_json *object, const char *key, carom_vec2 otherwise) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) ? carom_json_point(value) : otherwise;
}

static bool flag(const carom_json *object, const char *key) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) && carom_json_bool(value);
}

static bool is_enabled(const carom_json *object) {
    return !carom_json_present(carom_json_get(object, "enabled")) || flag(object, "enabled");
}

static int32_t whole_or(const carom_json *object, const char *key, int32_t otherwise) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) ? carom_json_int(value, INT32_MIN, INT32_MAX) : otherwise;
}

static int32_t read_tag(const level *into, const carom_json *object) {
    const carom_json tag = carom_json_get(object, "tag");
    const char *const *names = into->format->tags;
    if (names && carom_json_is_text(tag)) {
        int count = 0;
        while (names[count]) {
            count++;
        }
        return carom_json_choice(tag, names, count);
    }
    return whole_or(object, "tag", 0);
}

static void read_material(const level *into, const carom_json *object, carom_material *material) {
    if (into->format->material) {
        *material = *into->format->material;
    }
    material->restitution = amount_or(object, "restitution", material->restitution);
    material->friction = amount_or(object, "friction", material->friction);
    material->kick = amount_or(object, "kick", material->kick);
}

static carom_status add_wall(const level *into, carom_json object) {
    carom_json_keys(object, OUTLINE_KEYS " " MATERIAL_KEYS " one_way enabled tag");
    carom_wall_def wall = carom_wall_default();
    wall.outline = carom_json_outline(object);
    read_material(into, &object, &wall.material);
    wall.one_way = flag(&object, "one_way");
    wall.tag = read_tag(into, &object);
    carom_wall_id id;
    const carom_status status = carom_wall_add(into->world, &wall, &id);
    return status == CAROM_OK ? carom_wall_set_enabled(into->world, id, is_enabled(&object))
                              : status;
}

static carom_status add_sensor(const level *into, carom_json object) {
    carom_json_keys(object, "from to centre radius captures tag");
    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_json_outline(object);
    sensor.captures = flag(&object, "captures");
    sensor.tag = read_tag(into, &object);
    return carom_sensor_add(into->world, &sensor, NULL);
}

// rad, from degrees.
static double angle_or(const carom_json *object, const char *key, double otherwise) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value)
               ? carom_json_real(value, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) * CAROM_DEGREE
               : otherwise;
}

// [x, y], or an object with more to say.
static carom_chain_point read_chain_point(carom_json value, double rounding) {
    if (carom_json_is_list(value)) {
        return (carom_chain_point){carom_json_point(value), 0, rounding};
    }
    carom_json_keys(value, "at bend rounding");
    carom_chain_point point = {.position = carom_json_point(carom_json_get(&value, "at"))};
    point.bend = angle_or(&value, "bend", 0);
    point.rounding = amount_or(&value, "rounding", 0);
    return point;
}

static carom_status add_chain(const level *into, carom_json object) {
    carom_json_keys(object, "points closed rounding " MATERIAL_KEYS " enabled tag");
    const carom_json list = carom_json_get(&object, "points");
    carom_chain_def chain = carom_chain_default();
    chain.count = carom_json_count(list, 2, CAROM_MAX_CAPACITY);
    chain.closed = flag(&object, "closed");
    read_material(into, &object, &chain.material);
    chain.tag = read_tag(into, &object);
    const double rounding = amount_or(&object, "rounding", 0);
    carom_chain_point *points = calloc((size_t)chain.count + 1, sizeof *points);
    if (!points) {
        return carom_refuse(CAROM_ERROR_MEMORY, NULL);
    }
    for (int i = 0; i < chain.count; i++) {
        const bool is_end = !chain.closed && (i == 0 || i == chain.count - 1);
        points[i] = read_chain_point(carom_json_at(&list, i), is_end ? 0 : rounding);
    }
    chain.points = points;
    carom_wall_id id;
    const carom_status status = carom_chain_add(into->world, &chain, &id);
    free(points);
    return status == CAROM_OK ? carom_wall_set_enabled(into->world, id, is_enabled(&object))
                              : status;
}

static carom_status add_zone(const level *into, carom_json object) {
    carom_json_keys(object, "box corners centre radius acceleration dish velocity drag "
                            "cloth_friction rolling_resistance rolling_drag layer enabled tag");
    carom_zone_def zone = carom_zone_default();
    zone.area = carom_json_area(object);
    zone.acceleration = point_or(&object, "acceleration", zone.acceleration);
    zone.dish = carom_json_real_or(carom_json_get(&object, "dish"), -CAROM_MAX_MAGNITUDE,
                                   CAROM_MAX_MAGNITUDE, 0);
    zone.velocity = point_or(&object, "velocity", zone.velocity);
    zone.drag = amount_or(&object, "drag", zone.drag);
    zone.cloth_friction = amount_or(&object, "cloth_friction", zone.cloth_friction);
    zone.rolling_resistance = amount_or(&object, "rolling_resistance", zone.rolling_resistance);
    zone.rolling_drag = amount_or(&object, "rolling_drag", zone.rolling_drag);
    zone.layer = whole_or(&object, "layer", zone.layer);
    zone.enabled = is_enabled(&object);
    zone.tag = read_tag(into, &object);
    return carom_zone_add(into->world, &zone, NULL);
}

static carom_status add_turning(const level *into, carom_json object) {
    carom_json_keys(object, "pivot radius tip_radius length arms angle min_angle max_angle speed "
                            "acceleration inertia " MATERIAL_KEYS " tag");
    carom_turning_def body = carom_turning_default();
    body.pivot = carom_json_point(carom_json_get(&object, "pivot"));
    body.radius = amount_or(&object, "radius", body.radius);
    body.tip_radius = amount_or(&object, "tip_radius", body.radius);
    body.length = amount_or(&object, "length", body.length);
    body.arms = whole_or(&object, "arms", body.arms);
    body.angle = angle_or(&object, "angle", body.angle);
    body.min_angle = angle_or(&object, "min_angle", body.min_angle);
    body.max_angle = angle_or(&object, "max_angle", body.max_angle);
    body.speed = angle_or(&object, "speed", body.speed);
    body.acceleration = angle_or(&object, "acceleration", body.acceleration);
    body.inertia = amount_or(&object, "inertia", body.inertia);
    read_material(into, &object, &body.material);
    body.tag = read_tag(into, &object);
    return carom_turning_add(into->world, &body, NULL);
}

static carom_status add_ball(const level *into, carom_json object) {
    carom_json_keys(object, "at velocity radius mass " MATERIAL_KEYS " tag");
    carom_ball_def ball = carom_ball_default();
    ball.motion.position = carom_json_point(carom_json_get(&object, "at"));
    ball.motion.velocity = point_or(&object, "velocity", ball.motion.velocity);
    ball.radius = amount_or(&object, "radius", ball.radius);
    ball.mass = amount_or(&object, "mass", ball.mass);
    read_material(into, &object, &ball.material);
    ball.tag = read_tag(into, &object);
    return carom_ball_add(into->world, &ball, NULL);
}

// Only the first fault is kept, so one in the item's text stands before the engine's refusal.
static void add_each(const level *into, carom_json list,
                     carom_status (*add)(const level *into, carom_json object)) {
    const int count = carom_json_present(list) ? carom_json_count(list, 0, CAROM_MAX_CAPACITY) : 0;
    for (int i = 0; i < count && carom_json_ok(list.reader); i++) {
        const carom_json item = carom_json_at(&list, i);
        carom_json_accept(item, add(into, item));
    }
}

void carom_level_add_items(const carom_json *top, const carom_level_format *format,
                           carom_world *world) {
    const level into = {format, world};
    add_each(&into, carom_json_get(top, "walls"), add_wall);
    add_each(&into, carom_json_get(top, "chains"), add_chain);
    add_each(&into, carom_json_get(top, "sensors"), add_sensor);
    add_each(&into, carom_json_get(top, "zones"), add_zone);
    add_each(&into, carom_json_get(top, "turning"), add_turning);
    add_each(&into, carom_json_get(top, "balls"), add_ball);
}
