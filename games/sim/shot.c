// carom-sim shot: plays each layout of a stream to rest.
#include "pool/files/layout_file.h"
#include "sim/commands.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRINT_AT = 1 << 16,          // bytes of frames
    MAX_TRACED_MOTIONS = 2000000 // frames times balls, in one shot
};

// A layout that --repeat plays again.
typedef struct kept_layout {
    struct kept_layout *next;
    const pool_table *table; // after the heights, or NULL if it is that of the layout before
    bool has_stroke;
    pool_stroke stroke;
    int count;
    carom_height *heights; // after the balls, in the same block
    carom_motion balls[];
} kept_layout;

typedef struct shot_run {
    const sim_shot_options *options;
    carom_error *error;
    pool_table table;        // of both sims
    pool_sim *small, *large; // a world for few balls is the faster
    carom_writer writer;
    kept_layout *kept, **kept_end;
    pool_layout_file layout;
    const pool_segment *segments[POOL_MAX_BALLS]; // at the frame being written
} shot_run;

// Returns whether it is another table than before.
static bool use_table(shot_run *run, const pool_table *table) {
    const bool is_other = !pool_table_equals(table, &run->table);
    if (is_other) {
        pool_sim_destroy(run->small);
        pool_sim_destroy(run->large);
        run->small = run->large = NULL;
        run->table = *table;
    }
    return is_other;
}

// NULL when out of memory.
static pool_sim *sim_for(shot_run *run, int count) {
    const bool small = count <= POOL_MAX_TABLE_BALLS;
    pool_sim **sim = small ? &run->small : &run->large;
    if (*sim == NULL) {
        pool_physics physics = POOL_STANDARD_PHYSICS;
        physics.table = run->table;
        physics.laws = run->options->laws;
        *sim = pool_sim_create(physics, small ? POOL_MAX_TABLE_BALLS : POOL_MAX_BALLS);
    }
    return *sim;
}

static carom_status refuse_table(void) {
    return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the table");
}

static void write_outcome(carom_writer *writer, const pool_layout_file *layout, const pool_sim *sim,
                          const pool_shot *shot) {
    bool is_off[POOL_MAX_BALLS];
    memset(is_off, 0, (size_t)layout->count * sizeof *is_off);
    for (int index = 0; index < shot->contact_count; index++) {
        is_off[shot->contacts[index].ball] |= shot->contacts[index].kind == POOL_CONTACT_OFF;
    }
    carom_write_open(writer, "balls", '[');
    for (int index = 0; index < layout->count; index++) {
        const int ball = layout->listed[index];
        carom_vec2 position;
        carom_write_open(writer, NULL, '{');
        carom_write_int(writer, "id", layout->ids[ball]);
        if (pool_sim_resting_place(sim, ball, &position)) {
            pool_write_vec2(writer, "pos", position);
        } else {
            carom_write_bool(writer, is_off[ball] ? "off_table" : "pocketed", true);
        }
        carom_write_close(writer, '}');
    }
    carom_write_close(writer, ']');
}

static void write_contacts(carom_writer *writer, const int64_t *ids, const pool_shot *shot) {
    carom_write_open(writer, "contacts", '[');
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_SLATE || contact->kind == POOL_CONTACT_RAIL) {
            continue;
        }
        carom_write_open(writer, NULL, '[');
        carom_write_text(writer, NULL, pool_contact_names[contact->kind]);
        carom_write_int(writer, NULL, ids[contact->ball]);
        if (contact->kind == POOL_CONTACT_BALL) {
            carom_write_int(writer, NULL, ids[contact->other]);
        } else if (contact->kind == POOL_CONTACT_POCKET) {
            carom_write_text(writer, NULL, pool_pocket_name((pool_pocket)contact->other));
        }
        carom_write_close(writer, ']');
    }
    carom_write_close(writer, ']');
}

static void write_moving_ball(carom_writer *writer, int64_t id, const pool_segment *segment,
                              double time) {
    const carom_motion motion = carom_path_at(&segment->path, time);
    const carom_height height = pool_segment_height(segment, time);
    const double position[] = {motion.position.x, motion.position.y, carom_max(height.gap, 0)};
    const double velocity[] = {motion.velocity.x, motion.velocity.y, height.speed};
    const int dimensions = pool_segment_is_airborne(segment) ? 3 : 2;
    carom_write_open(writer, NULL, '{');
    carom_write_int(writer, "id", id);
    carom_write_reals(writer, "pos", position, dimensions);
    carom_write_reals(writer, "vel", velocity, dimensions);
    carom_write_reals(writer, "spin", (double[]){motion.spin.x, motion.spin.y, motion.spin.z}, 3);
    carom_write_close(writer, '}');
}

static void write_frame(shot_run *run, double time) {
    carom_writer *writer = &run->writer;
    carom_write_open(writer, NULL, '{');
    carom_write_real(writer, "t", time);
    carom_write_open(writer, "balls", '[');
    for (int index = 0; index < run->layout.count; index++) {
        const int ball = run->layout.listed[index];
        if (run->segments[ball] != NULL) {
            write_moving_ball(writer, run->layout.ids[ball], run->segments[ball], time);
        }
    }
    carom_write_close(writer, ']');
    carom_write_close(writer, '}');
}

static bool write_frames(shot_run *run, const pool_shot *shot) {
    carom_write_open(&run->writer, "frames", '[');
    pool_playhead playhead = {0};
    for (int frame = 0;; frame++) {
        const double time = (double)frame / run->options->trace_rate;
        pool_playhead_advance(&playhead, shot, time, run->segments);
        write_frame(run, time);
        if (time >= shot->duration) {
            carom_write_close(&run->writer, ']');
            return true;
        }
        if (run->writer.size > PRINT_AT && !sim_print(&run->writer, run->error)) {
            return false;
        }
    }
}

static carom_status keep_layout(shot_run *run, bool with_table) {
    const size_t count = (size_t)run->layout.count;
    kept_layout *kept =
        malloc(sizeof *kept + count * (sizeof(carom_motion) + sizeof(carom_height)) +
               with_table * sizeof(pool_table));
    if (kept == NULL) {
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for --repeat");
    }
    kept->next = NULL;
    kept->has_stroke = run->layout.has_stroke;
    kept->stroke = run->layout.stroke;
    kept->count = run->layout.count;
    kept->heights = (carom_height *)(kept->balls + count);
    kept->table = with_table ? memcpy(kept->heights + count, &run->table, sizeof run->table) : NULL;
    memcpy(kept->balls, run->layout.balls, count * sizeof *kept->balls);
    memcpy(kept->heights, run->layout.heights, count * sizeof *kept->heights);
    *run->kept_end = kept;
    run->kept_end = &kept->next;
    return CAROM_OK;
}

static bool play_object(shot_run *run, carom_json object) {
    const pool_layout_file *layout = &run->layout;
    if (!pool_read_layout(object, run->options->table, CAROM_JSON_MAX_WHOLE, &run->layout)) {
        return false;
    }
    const bool traced = run->options->trace_rate > 0;
    const bool is_other_table = use_table(run, &layout->table);
    pool_sim *sim = sim_for(run, layout->count);
    pool_shot shot = {0};
    carom_status status =
        sim == NULL ? refuse_table()
                    : pool_sim_play_struck(sim, layout->balls, layout->heights, layout->count,
                                           layout->has_stroke ? &layout->stroke : NULL,
                                           traced ? POOL_WITH_SEGMENTS : POOL_CONTACTS_ONLY, &shot);
    if (status == CAROM_OK && run->options->repeat > 1) {
        status = keep_layout(run, is_other_table || run->kept == NULL);
    }
    if (status != CAROM_OK) {
        return carom_json_fail(object, "cannot play this layout: %s", carom_status_text(status));
    }
    const double frames = ceil(shot.duration * run->options->trace_rate) + 1;
    if (frames * layout->count > MAX_TRACED_MOTIONS) {
        return carom_json_fail(object,
                               "%.0f frames of %d balls pass the limit of %d for frames times "
                               "balls: use a lower rate for --trace",
                               frames, layout->count, MAX_TRACED_MOTIONS);
    }
    carom_write_open(&run->writer, NULL, '{');
    if (layout->name != NULL) {
        carom_write_text(&run->writer, "name", layout->name);
    }
    pool_write_layout_table(&run->writer, &layout->table);
    carom_write_real(&run->writer, "duration", shot.duration);
    write_outcome(&run->writer, layout, sim, &shot);
    write_contacts(&run->writer, layout->ids, &shot);
    return (!traced || write_frames(run, &shot)) && sim_print_line(&run->writer, run->error);
}

// The whole file again, because the processor would learn one shot that was played over and over.
static bool play_again(shot_run *run) {
    for (const kept_layout *kept = run->kept; kept != NULL; kept = kept->next) {
        pool_shot shot;
        if (kept->table != NULL) {
            use_table(run, kept->table);
        }
        pool_sim *sim = sim_for(run, kept->count);
        const carom_status status =
            sim == NULL ? refuse_table()
                        : pool_sim_play_struck(sim, kept->balls, kept->heights, kept->count,
                                               kept->has_stroke ? &kept->stroke : NULL,
                                               POOL_CONTACTS_ONLY, &shot);
        if (status != CAROM_OK) {
            return carom_fail(run->error, "%s", carom_status_text(status));
        }
    }
    return true;
}

static void free_run(shot_run *run) {
    while (run->kept != NULL) {
        kept_layout *next = run->kept->next;
        free(run->kept);
        run->kept = next;
    }
    pool_sim_destroy(run->small);
    pool_sim_destroy(run->large);
    carom_writer_free(&run->writer);
    free(run);
}

bool sim_run_shot(const char *path, const sim_shot_options *options, carom_error *error) {
    shot_run *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return carom_fail(error, "out of memory");
    }
    run->options = options;
    run->error = error;
    run->kept_end = &run->kept;
    carom_json_reader *reader = carom_json_open(path, error);
    bool good = reader != NULL;
    for (carom_json object; good && carom_json_next(reader, &object);) {
        good = play_object(run, object);
    }
    good = good && carom_json_ok(reader);
    for (int pass = 1; good && pass < options->repeat; pass++) {
        good = play_again(run);
    }
    carom_json_close(reader);
    free_run(run);
    return good;
}
