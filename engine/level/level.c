#include "items.h"

enum { VERSION = 1 };

static carom_world_def read_definition(const carom_json *top, carom_world_def def) {
    static const char *const surfaces[] = {[CAROM_SURFACE_NONE] = "none",
                                           [CAROM_SURFACE_DRAG] = "drag",
                                           [CAROM_SURFACE_CLOTH] = "cloth"};
    const carom_json surface = carom_json_get(top, "surface");
    if (carom_json_present(surface)) {
        def.surface = (carom_surface)carom_json_choice(surface, surfaces, 3);
    }
    const carom_json gravity = carom_json_get(top, "gravity");
    if (carom_json_present(gravity)) {
        def.gravity = carom_json_point(gravity);
    }
    def.drag = amount_or(top, "drag", def.drag);
    def.cloth_friction = amount_or(top, "cloth_friction", def.cloth_friction);
    def.rolling_resistance = amount_or(top, "rolling_resistance", def.rolling_resistance);
    return def;
}

// An empty world that gives out no id that the old one has, so that those go stale with the old
// level. A world that is copied into keeps its count of ids.
static carom_status create_successor(const carom_world *old, const carom_world_def *def,
                                     carom_world **successor) {
    carom_world *empty = NULL;
    carom_status status = carom_world_create(def, &empty);
    if (status == CAROM_OK) {
        status = carom_world_clone(old, successor);
    }
    if (status == CAROM_OK) {
        status = carom_world_copy(*successor, empty);
    }
    carom_world_destroy(empty);
    return status;
}

static bool load(carom_json top, const carom_level_format *format, carom_world *world,
                 carom_box *view) {
    if (carom_json_present(carom_json_get(&top, "version"))) {
        carom_json_version(top, VERSION);
    }
    carom_json_keys(
        top, "version view gravity surface drag cloth_friction rolling_resistance " LEVEL_LIST_KEYS
             " game");
    const carom_box shown = carom_json_box(carom_json_get(&top, "view"));
    const carom_world_def def =
        read_definition(&top, format->base ? *format->base : *carom_world_definition(world));
    carom_world *loaded = NULL;
    if (carom_json_ok(top.reader) &&
        carom_json_accept(top, create_successor(world, &def, &loaded))) {
        carom_level_add_items(&top, format, loaded);
    }
    if (format->read_game && carom_json_ok(top.reader)) {
        format->read_game(format->context, carom_json_get(&top, "game"), loaded);
    }
    const bool is_good =
        carom_json_ok(top.reader) && carom_json_accept(top, carom_world_copy(world, loaded));
    if (is_good) {
        *view = shown;
    }
    carom_world_destroy(loaded);
    return is_good;
}

bool carom_level_load(carom_json_reader *reader, const carom_level_format *format,
                      carom_world *world, carom_box *view) {
    carom_json top;
    const bool loaded = reader && carom_json_expect_next(reader, &top) &&
                        carom_json_expect_end(reader) && load(top, format, world, view);
    carom_json_close(reader);
    return loaded;
}
