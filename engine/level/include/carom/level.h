// Levels as JSON files that players can write: docs/levels.md has the format. It needs no window.
//
//     {"view": [[0, 0], [4, 3]], "gravity": [0, -9.81],
//      "walls": [{"from": [0, 0], "to": [4, 0]}, {"centre": [2, 1], "radius": 0.2, "kick": 1}],
//      "balls": [{"at": [2.1, 2.5], "radius": 0.1, "tag": "player"}],
//      "game": {"seconds": 30}}
//
// A game whose world the host plays calls carom_app_load_level instead.
#ifndef CAROM_LEVEL_H
#define CAROM_LEVEL_H

#include <carom/json.h>
#include <carom/zones.h>

#ifdef __cplusplus
extern "C" {
#endif

// What a game adds to the format. All zero is nothing.
typedef struct carom_level_format {
    // The names that a "tag" may have in place of a number, each for its index. NULL ends them.
    const char *const *tags;
    // Reads the level's "game" field, last, and may add to the world. After a fault here
    // (carom_json_fail) or before, the level is not used: check carom_json_ok(game.reader).
    void (*read_game)(void *context, carom_json game, carom_world *world);
    void *context;
    // What a level's world is like where the file does not say. It must have the world's
    // capacities. With NULL, that is the world as it is now, and so as the last level left it.
    const carom_world_def *base;
    // Of walls, chains, turning bodies and balls, where the file does not say. May be NULL.
    const carom_material *material;
} carom_level_format;

// Replaces all that is in a world by the level that a reader holds, with the clock at 0, and sets
// *view to the part to show, in m. The world keeps its capacities, which must suffice, and all its
// earlier ids go stale. On a fault
// the reader's error names the file and the field, and nothing has changed. It closes the
// reader, which may be NULL if it did not open.
bool carom_level_load(carom_json_reader *reader, const carom_level_format *format,
                      carom_world *world, carom_box *view);

// Whether walls surely keep a ball of a radius in m from one place to another, if it fits at both.
// False if in doubt: a gap is over a quarter of its width, a way leads out of the view, or the view
// holds over a million squares of that radius. It allocates, so call it as a level is read.
bool carom_level_is_walled_off(const carom_world *world, carom_box view, double radius,
                               carom_vec2 from, carom_vec2 to);

// ---- The parts, for the "game" field or a format of your own ------------------------------------
// They report faults as <carom/json.h> does.

// [x, y]
carom_vec2 carom_json_point(carom_json value);
// Two opposite corners: [[x, y], [x, y]].
carom_box carom_json_box(carom_json value);
// A number that may be missing, and is then `otherwise`.
double carom_json_real_or(carom_json value, double min, double max, double otherwise);
// From an object's "from", "to" and "thickness"; or its "centre" and "radius", with "start" and
// "sweep" in degrees for an arc. Its other keys are left to the caller.
carom_outline carom_json_outline(carom_json object);
// From an object's "box", its "corners", or its "centre" and "radius", in the same way.
carom_area carom_json_area(carom_json object);
// Makes the engine's refusal of what a value describes into a fault in that value. True for
// CAROM_OK.
bool carom_json_accept(carom_json value, carom_status status);

#ifdef __cplusplus
}
#endif

#endif
