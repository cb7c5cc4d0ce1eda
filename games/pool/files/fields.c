#include "pool/files/fields.h"

#define MM_PER_M 1000

static const char *const spoken_calls[] = {"safety", "push-out"}; // from POOL_CALL_SAFETY on

double pool_read_real(carom_json value) {
    return carom_json_real(value, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE);
}

void pool_read_reals(carom_json list, double *values, int count) {
    carom_json_count(list, count, count);
    for (int index = 0; index < count; index++) {
        values[index] = pool_read_real(carom_json_at(&list, index));
    }
}

carom_vec2 pool_read_vec2(carom_json list) {
    double values[2];
    pool_read_reals(list, values, 2);
    return carom_v2(values[0], values[1]);
}

void pool_write_vec2(carom_writer *writer, const char *key, carom_vec2 value) {
    carom_write_reals(writer, key, (double[]){value.x, value.y}, 2);
}

pool_pocket pool_read_pocket(carom_json value) {
    const char *names[POOL_MAX_POCKETS];
    for (int pocket = 0; pocket < POOL_MAX_POCKETS; pocket++) {
        names[pocket] = pool_pocket_name((pool_pocket)pocket);
    }
    return (pool_pocket)carom_json_choice(value, names, POOL_MAX_POCKETS);
}

int pool_read_ball(carom_json value, pool_set allowed) {
    const int ball = carom_json_int(value, 0, POOL_MAX_TABLE_BALLS - 1);
    if (!pool_set_has(allowed, ball)) {
        carom_json_fail(value, "ball %d cannot be here: it is repeated, or not in play", ball);
    }
    return ball;
}

pool_set pool_read_set(carom_json list, pool_set allowed) {
    const int count = carom_json_count(list, 0, POOL_MAX_TABLE_BALLS);
    pool_set set = 0;
    for (int index = 0; index < count; index++) {
        set |= pool_set_of(pool_read_ball(carom_json_at(&list, index), allowed & ~set));
    }
    return set;
}

void pool_write_set(carom_writer *writer, const char *key, pool_set set) {
    carom_write_open(writer, key, '[');
    while (set != 0) {
        carom_write_int(writer, NULL, pool_set_take(&set));
    }
    carom_write_close(writer, ']');
}

pool_call pool_read_call(carom_json value) {
    pool_call call = {0};
    if (carom_json_is_text(value)) {
        call.kind = (pool_call_kind)(POOL_CALL_SAFETY + carom_json_choice(value, spoken_calls, 2));
    } else if (carom_json_present(value) &&
               carom_json_present(carom_json_get(&value, "nominated"))) {
        carom_json_keys(value, "nominated");
        call.kind = POOL_CALL_BALL;
        call.ball =
            carom_json_int(carom_json_get(&value, "nominated"), 1, POOL_MAX_TABLE_BALLS - 1);
    } else if (carom_json_present(value)) {
        carom_json_keys(value, "ball pocket");
        call.kind = POOL_CALL_POCKET;
        call.ball = carom_json_int(carom_json_get(&value, "ball"), 1, POOL_MAX_TABLE_BALLS - 1);
        call.pocket = pool_read_pocket(carom_json_get(&value, "pocket"));
    }
    return call;
}

void pool_write_call(carom_writer *writer, const char *key, pool_call call) {
    if (call.kind == POOL_CALL_POCKET) {
        carom_write_open(writer, key, '{');
        carom_write_int(writer, "ball", call.ball);
        carom_write_text(writer, "pocket", pool_pocket_name(call.pocket));
        carom_write_close(writer, '}');
    } else if (call.kind == POOL_CALL_BALL) {
        carom_write_open(writer, key, '{');
        carom_write_int(writer, "nominated", call.ball);
        carom_write_close(writer, '}');
    } else if (call.kind != POOL_CALL_NONE) {
        carom_write_text(writer, key, spoken_calls[call.kind - POOL_CALL_SAFETY]);
    }
}

bool pool_check_on_table(carom_json field, const pool_table *table, carom_vec2 position,
                         double tolerance) {
    if (pool_is_clear_of_cushions(table, position, 0)) {
        return true;
    }
    if (pool_is_over_hole(table, position)) {
        return carom_json_fail(field, "(%g, %g) is in a pocket", position.x, position.y);
    }
    if (!pool_is_on_cloth(table, position)) {
        return carom_json_fail(field,
                               "(%g, %g) is off the table, whose cushions are at x = ±%g m and "
                               "y = ±%g m",
                               position.x, position.y, table->half_length, table->half_width);
    }
    const double overlap = -pool_nearest_cushion(table, position).gap;
    return overlap <= tolerance ||
           carom_json_fail(field, "overlaps a cushion by %.4g mm", overlap * MM_PER_M);
}

bool pool_check_apart(carom_json field, const pool_table *table, carom_vec2 position,
                      carom_vec2 other, int64_t other_id, double tolerance) {
    const double overlap = pool_ball_diameter(table) - carom_distance(position, other);
    return overlap <= tolerance || carom_json_fail(field, "overlaps ball %lld by %.4g mm",
                                                   (long long)other_id, overlap * MM_PER_M);
}
