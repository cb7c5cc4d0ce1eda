#include "golf/strokes.h"

#include "support/hash.h"

const keyed_stroke golf_solutions[GOLF_HOLES][MOST_PAR] = {
    {{2, 64}, {125, 26}},             // Dogleg
    {{37, 76}, {-17, 28}},            // Bunkers
    {{-18, 66}, {-164, 20}},          // Camel
    {{23, 54}, {46, 24}},             // Causeway
    {{41, 48}, {1, 30}},              // Windmill
    {{-15, 96}, {-7, 28}},            // Snail
    {{-3, 68}, {32, 28}},             // Baggage Hall
    {{50, 94}, {-125, 24}},           // Plumbing
    {{-17, 84}, {50, 76}, {154, 40}}, // Volcano
};

bool golf_load_text(const void *text, size_t size, golf_hole *hole, carom_world *world,
                    carom_error *error) {
    const carom_level_format format = golf_format(hole);
    carom_box view;
    return carom_level_load(carom_json_open_text(text, size, "hole.json", error), &format, world,
                            &view);
}

static void play_events(golf_play *play, double until) {
    while (carom_world_step(play->world, until)) {
        const carom_events events = carom_world_events(play->world);
        for (int32_t i = 0; i < events.count; i++) {
            golf_event(play, &events.items[i]);
        }
    }
}

golf_outcome golf_play_stroke(golf_play *play, keyed_stroke stroke, int frames) {
    golf_putt(play,
              (golf_stroke){carom_heading(stroke.degrees * CAROM_DEGREE), stroke.percent / 100.0});
    golf_outcome outcome = GOLF_NOTHING;
    for (int tick = (int)round(carom_world_time(play->world) / GOLF_TICK) + 1;
         outcome == GOLF_NOTHING; tick++) {
        for (int frame = frames - 1; frame >= 0; frame--) {
            play_events(play, (tick - (double)frame / frames) * GOLF_TICK);
        }
        outcome = golf_tick(play);
    }
    return outcome;
}

uint64_t golf_hash(int frames) {
    static golf_hole hole;
    const carom_world_def def = golf_world_def();
    carom_world *world;
    carom_error error;
    uint64_t hash = carom_world_create(&def, &world);
    for (int i = 0; world && i < 2 * GOLF_HOLES; i++) {
        const carom_blob *file = golf_course[i / 2];
        if (!golf_load_text(file->bytes, file->size, &hole, world, &error)) {
            break;
        }
        golf_play play = golf_begin(&hole, world, 1, 0);
        for (int k = 0; k < MOST_PAR && !play.over; k++) {
            keyed_stroke stroke = golf_solutions[i / 2][k];
            stroke.percent = i % 2 ? 100 - 20 * k : stroke.percent;
            hash = hash_bits(hash, golf_play_stroke(&play, stroke, frames));
            hash = hash_double(hash_point(hash, play.end), carom_world_time(world));
        }
    }
    carom_world_destroy(world);
    return hash;
}
