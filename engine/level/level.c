#include <carom/level.h>

enum { VERSION = 1 };

#define OUTLINE_KEYS "from to thickness centre radius start sweep"
#define MATERIAL_KEYS "restitution friction kick"

typedef struct level {
    const carom_level_format *format;
    carom_world *world;
} level;

static double amount(const carom_json *object, const char *key, double otherwise) {
    return carom_json_real_or(carom_json_get(object, key), 0, CAROM_MAX_MAGNITUDE, otherwise);
}

static carom_vec2 point_or(const carom_json *object, const char *key, carom_vec2 otherwise) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) ? carom_json_point(value) : otherwise;
}

static bool flag(const carom_json *object, const char *key) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) && carom_json_bool(value);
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
    return carom_json_present(tag) ? carom_json_int(tag, INT32_MIN, INT32_MAX) : 0;
}

static void read_material(const carom_json *object, carom_material *material) {
    material->restitution = amount(object, "restitution", material->restitution);
    material->friction = amount(object, "friction", material->friction);
    material->kick = amount(object, "kick", material->kick);
}

static carom_status add_wall(const level *into, carom_json object) {
    carom_json_keys(object, OUTLINE_KEYS " " MATERIAL_KEYS " tag");
    carom_wall_def wall = carom_wall_default();
    wall.outline = carom_json_outline(object);
    read_material(&object, &wall.material);
    wall.tag = read_tag(into, &object);
    return carom_wall_add(into->world, &wall, NULL);
}

static carom_status add_sensor(const level *into, carom_json object) {
    carom_json_keys(object, "from to centre radius captures tag");
    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_json_outline(object);
    sensor.captures = flag(&object, "captures");
    sensor.tag = read_tag(into, &object);
    return carom_sensor_add(into->world, &sensor, NULL);
}

static carom_status add_ball(const level *into, carom_json object) {
    carom_json_keys(object, "at velocity radius mass " MATERIAL_KEYS " tag");
    carom_ball_def ball = carom_ball_default();
    ball.motion.position = carom_json_point(carom_json_get(&object, "at"));
    ball.motion.velocity = point_or(&object, "velocity", ball.motion.velocity);
    ball.radius = amount(&object, "radius", ball.radius);
    ball.mass = amount(&object, "mass", ball.mass);
    read_material(&object, &ball.material);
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

static carom_world_def read_definition(const carom_json *top, carom_world_def def) {
    static const char *const surfaces[] = {[CAROM_SURFACE_NONE] = "none",
                                           [CAROM_SURFACE_DRAG] = "drag",
                                           [CAROM_SURFACE_CLOTH] = "cloth"};
    const carom_json surface = carom_json_get(top, "surface");
    if (carom_json_present(surface)) {
        def.surface = (carom_surface)carom_json_choice(surface, surfaces, 3);
    }
    def.gravity = point_or(top, "gravity", def.gravity);
    def.drag = amount(top, "drag", def.drag);
    def.rolling_resistance = amount(top, "rolling_resistance", def.rolling_resistance);
    return def;
}

static void fill(const level *into, const carom_json *top) {
    add_each(into, carom_json_get(top, "walls"), add_wall);
    add_each(into, carom_json_get(top, "sensors"), add_sensor);
    add_each(into, carom_json_get(top, "balls"), add_ball);
    if (into->format->read_game && carom_json_ok(top->reader)) {
        into->format->read_game(into->format->context, carom_json_get(top, "game"), into->world);
    }
}

static bool load(carom_json top, const carom_level_format *format, carom_world *world,
                 carom_box *view) {
    if (carom_json_present(carom_json_get(&top, "version"))) {
        carom_json_version(top, VERSION);
    }
    carom_json_keys(top, "version view gravity surface drag rolling_resistance walls sensors "
                         "balls game");
    const carom_box shown = carom_json_box(carom_json_get(&top, "view"));
    const carom_world_def def = read_definition(&top, *carom_world_definition(world));
    level into = {format, NULL};
    if (carom_json_ok(top.reader) &&
        carom_json_accept(top, carom_world_create(&def, &into.world))) {
        fill(&into, &top);
    }
    const bool loaded = carom_json_ok(top.reader);
    if (loaded) {
        carom_world_copy(world, into.world);
        *view = shown;
    }
    carom_world_destroy(into.world);
    return loaded;
}

bool carom_level_load(carom_json_reader *reader, const carom_level_format *format,
                      carom_world *world, carom_box *view) {
    carom_json top;
    const bool loaded = reader && carom_json_expect_next(reader, &top) &&
                        carom_json_expect_end(reader) && load(top, format, world, view);
    carom_json_close(reader);
    return loaded;
}
