#include "pool/files/layout_file.h"

#include "pool/core/rail_tops.h"
#include "pool/core/table_variant.h"
#include "pool/files/table_file.h"

#include <limits.h>
#include <string.h>

#define TYPED_OVERLAP 1.000001e-4 // m: 0.1 mm, however that was rounded
#define MAX_SPEED 50.0            // m/s
#define MAX_GAP 10.0              // m
#define MAX_SPIN 5000.0           // rad/s

static double spin_rate(carom_vec3 spin) {
    return sqrt(spin.x * spin.x + spin.y * spin.y + spin.z * spin.z);
}

static void check_pace(const carom_motion *ball, double rise, carom_json speed_field,
                       carom_json spin_field) {
    const double speed = sqrt(carom_dot(ball->velocity, ball->velocity) + rise * rise);
    if (speed > MAX_SPEED) {
        carom_json_fail(speed_field, "the ball's speed of %.6g m/s is over the limit of %g", speed,
                        MAX_SPEED);
    }
    if (spin_rate(ball->spin) > MAX_SPIN) {
        carom_json_fail(spin_field, "the ball's spin of %.6g rad/s is over the limit of %g",
                        spin_rate(ball->spin), MAX_SPIN);
    }
}

// A pos or a vel. *up is its third number, or 0.
static carom_vec2 read_vector(carom_json list, const pool_table *table, double least_up,
                              double most_up, double *up) {
    const bool has_third = carom_json_count(list, 0, INT_MAX) == 3;
    carom_json_count(list, 2, table->has_air || has_third ? 3 : 2);
    const double x = pool_read_real(carom_json_at(&list, 0));
    const double y = pool_read_real(carom_json_at(&list, 1));
    *up = has_third ? carom_json_real(carom_json_at(&list, 2), least_up, most_up) : 0;
    if (*up != 0 && !table->has_air) {
        carom_json_fail(list,
                        "has a third number, but balls cannot leave the cloth of the table %s: "
                        "give two numbers, or a table with air, such as 9ft",
                        table->name);
    }
    return carom_v2(x, y);
}

static carom_motion read_motion(carom_json ball, const pool_table *table, carom_height *height) {
    const carom_json velocity = carom_json_get(&ball, "vel");
    const carom_json spin = carom_json_get(&ball, "spin");
    *height = (carom_height){0, 0};
    carom_motion motion = {
        .position = read_vector(carom_json_get(&ball, "pos"), table, 0, MAX_GAP, &height->gap)};
    if (carom_json_present(velocity)) {
        motion.velocity = read_vector(velocity, table, -MAX_SPEED, MAX_SPEED, &height->speed);
    }
    if (carom_json_present(spin)) {
        double rates[3];
        pool_read_reals(spin, rates, 3);
        motion.spin = carom_v3(rates[0], rates[1], rates[2]);
    }
    check_pace(&motion, height->speed, velocity, spin);
    return motion;
}

static void check_over_table(carom_json field, const pool_table *table, carom_vec2 position) {
    const carom_vec2 edge = pool_outer_corner(table);
    if (fabs(position.x) > edge.x || fabs(position.y) > edge.y) {
        carom_json_fail(field, "(%g, %g) is beyond the rails, which end at x = ±%g m and y = ±%g m",
                        position.x, position.y, edge.x, edge.y);
    }
}

static void add_ball(carom_json ball, const pool_table *table, int64_t max_id,
                     pool_layout_file *file) {
    const carom_json id_field = carom_json_get(&ball, "id");
    const carom_json position = carom_json_get(&ball, "pos");
    const int64_t id = carom_json_int64(id_field, 0, max_id);
    carom_height height;
    const carom_motion motion = read_motion(ball, table, &height);
    if (height.gap > 0) {
        check_over_table(position, table, motion.position);
    } else {
        pool_check_on_table(position, table, motion.position, TYPED_OVERLAP);
    }
    const double diameter = pool_ball_diameter(table);
    int place = 0;
    for (int other = 0; other < file->count; other++) {
        if (file->ids[other] == id) {
            carom_json_fail(id_field, "id %lld is repeated", (long long)id);
        }
        const carom_vec2 across = carom_sub(motion.position, file->balls[other].position);
        if (carom_dot(across, across) < diameter * diameter) {
            // In the upright plane through both balls.
            const carom_vec2 offset = {carom_length(across), height.gap - file->heights[other].gap};
            pool_check_apart(position, table, offset, carom_v2(0, 0), file->ids[other],
                             TYPED_OVERLAP);
        }
        place += file->ids[other] < id;
    }
    const size_t later = (size_t)(file->count - place);
    memmove(file->ids + place + 1, file->ids + place, later * sizeof *file->ids);
    memmove(file->balls + place + 1, file->balls + place, later * sizeof *file->balls);
    memmove(file->heights + place + 1, file->heights + place, later * sizeof *file->heights);
    for (int other = 0; other < file->count; other++) {
        file->listed[other] += file->listed[other] >= place;
    }
    file->ids[place] = id;
    file->balls[place] = motion;
    file->heights[place] = height;
    file->listed[file->count++] = place;
}

static double read_or_zero(carom_json cue, const char *key, double min, double max) {
    const carom_json value = carom_json_get(&cue, key);
    return carom_json_present(value) ? carom_json_real(value, min, max) : 0;
}

static pool_stroke read_stroke(carom_json cue) {
    carom_json_keys(cue, "speed angle elevation side top kind lift");
    pool_stroke stroke = {0};
    stroke.speed = carom_json_real(carom_json_get(&cue, "speed"), 0, POOL_STROKE_SPEED_LIMIT);
    stroke.angle =
        CAROM_DEGREE * read_or_zero(cue, "angle", -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE);
    stroke.elevation = CAROM_DEGREE * read_or_zero(cue, "elevation", 0, 90);
    stroke.side = read_or_zero(cue, "side", -1, 1);
    stroke.top = read_or_zero(cue, "top", -1, 1);
    stroke.lift = CAROM_DEGREE * read_or_zero(cue, "lift", 0, 90);
    const carom_json kind = carom_json_get(&cue, "kind");
    if (carom_json_present(kind)) {
        stroke.cue = (pool_cue)carom_json_choice(kind, pool_cue_names, POOL_CUE_COUNT);
    }
    if (stroke.lift > stroke.elevation) {
        carom_json_fail(carom_json_get(&cue, "lift"), "it is more than the whole elevation");
    } else if (!pool_stroke_is_playable(&stroke)) {
        carom_json_fail(cue, "side and top together put the tip outside the ball");
    }
    return stroke;
}

static bool is_set(carom_json ball, const char *key) {
    const carom_json flag = carom_json_get(&ball, key);
    return carom_json_present(flag) && carom_json_bool(flag);
}

static void strike(carom_json cue, const pool_table *table, pool_layout_file *file) {
    file->stroke = read_stroke(cue);
    carom_motion *ball = &file->balls[0];
    if (file->count == 0 || file->ids[0] != POOL_CUE_BALL) {
        carom_json_fail(cue, "there is no ball 0 to strike");
    } else if (file->heights[0].gap > 0) {
        carom_json_fail(cue, "ball 0 is off the cloth, and cannot be struck");
    } else if (carom_length(ball->velocity) > 0 || file->heights[0].speed != 0 ||
               spin_rate(ball->spin) > 0) {
        carom_json_fail(cue, "ball 0 has a vel or spin too: give one or the other");
    } else if (carom_json_ok(cue.reader)) {
        *ball = pool_cue_strike(table, ball->position, &file->stroke);
        check_pace(ball, 0, carom_json_get(&cue, "speed"), cue);
    }
}

bool pool_read_layout(carom_json object, const pool_table *usual_table, int64_t max_id,
                      pool_layout_file *file) {
    carom_json_keys(object, "name table balls cue expect duration contacts frames");
    const carom_json table_field = carom_json_get(&object, "table");
    file->table = carom_json_present(table_field) ? pool_read_table(table_field) : *usual_table;
    const pool_table *table = &file->table;
    const carom_json name = carom_json_get(&object, "name");
    const carom_json balls = carom_json_get(&object, "balls");
    const carom_json cue = carom_json_get(&object, "cue");
    file->name = carom_json_present(name) ? carom_json_text(name) : NULL;
    file->count = 0;
    const int count = carom_json_count(balls, 0, POOL_MAX_BALLS);
    for (int index = 0; index < count && carom_json_ok(object.reader); index++) {
        const carom_json ball = carom_json_at(&balls, index);
        carom_json_keys(ball, "id pos vel spin pocketed off_table");
        if (!is_set(ball, "pocketed") && !is_set(ball, "off_table")) {
            add_ball(ball, table, max_id, file);
        }
    }
    if (carom_json_ok(object.reader) &&
        !pool_move_clear_3d(table, file->balls, file->heights, file->count)) {
        carom_json_fail(balls, "they overlap, and there is no room to move them clear");
    }
    file->has_stroke = carom_json_present(cue);
    if (file->has_stroke) {
        strike(cue, table, file);
    }
    return carom_json_ok(object.reader);
}

void pool_write_layout_table(carom_writer *writer, const pool_table *table) {
    pool_table_variant variant;
    if (pool_table_origin(table, &variant) < 0) {
        pool_write_table(writer, "table", table);
    } else if (strcmp(table->name, pool_table_classic.name) != 0) {
        carom_write_text(writer, "table", table->name);
    }
}

void pool_write_layout(carom_writer *writer, const char *name, const pool_layout *layout,
                       const pool_stroke *stroke) {
    carom_write_open(writer, NULL, '{');
    carom_write_text(writer, "name", name);
    pool_write_layout_table(writer, layout->table);
    carom_write_open(writer, "balls", '[');
    for (int id = 0; id < POOL_MAX_TABLE_BALLS; id++) {
        // A file's stroke hits ball 0, so another cue ball changes places with that.
        const int ball = id == POOL_CUE_BALL      ? layout->cue_ball
                         : id == layout->cue_ball ? POOL_CUE_BALL
                                                  : id;
        if (pool_set_has(layout->on_table, ball)) {
            carom_write_open(writer, NULL, '{');
            carom_write_int(writer, "id", id);
            pool_write_vec2(writer, "pos", layout->positions[ball]);
            carom_write_close(writer, '}');
        }
    }
    carom_write_close(writer, ']');
    if (stroke != NULL) {
        carom_write_open(writer, "cue", '{');
        carom_write_real(writer, "speed", stroke->speed);
        carom_write_real(writer, "angle", stroke->angle / CAROM_DEGREE);
        carom_write_real(writer, "elevation", stroke->elevation / CAROM_DEGREE);
        carom_write_real(writer, "side", stroke->side);
        carom_write_real(writer, "top", stroke->top);
        if (stroke->cue != POOL_CUE_PLAYING) {
            carom_write_text(writer, "kind", pool_cue_names[stroke->cue]);
        }
        if (stroke->lift != 0) {
            carom_write_real(writer, "lift", stroke->lift / CAROM_DEGREE);
        }
        carom_write_close(writer, '}');
    }
    carom_write_close(writer, '}');
    carom_write_line_end(writer);
}
