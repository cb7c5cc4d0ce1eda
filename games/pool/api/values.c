#include "pool/api/values.h"

#include "pool/api/errors.h"
#include "pool/api/table.h"
#include "pool/files/shot_link.h"
#include "pool/rules/names.h"

#include <assert.h>
#include <stdio.h>

#define TYPED_OVERLAP 1.000001e-4 // m: 0.1 mm, however that was rounded
#define PLAYED_OVERLAP 1e-8       // m, that rounding leaves when balls come to rest
#define MM_PER_M 1000

#define SAME_FIELD(public, own, field) (offsetof(public, field) == offsetof(own, field))
static_assert(sizeof(carom_pool_event) == sizeof(pool_contact) &&
                  SAME_FIELD(carom_pool_event, pool_contact, ball) &&
                  SAME_FIELD(carom_pool_event, pool_contact, other) &&
                  SAME_FIELD(carom_pool_event, pool_contact, time) &&
                  SAME_FIELD(carom_pool_event, pool_contact, speed) &&
                  SAME_FIELD(carom_pool_event, pool_contact, point) &&
                  (int)CAROM_POOL_EVENT_DOUBLE_HIT == POOL_CONTACT_DOUBLE_HIT,
              "contacts are handed out as events");
static_assert(sizeof(carom_pool_segment) == sizeof(pool_segment) &&
                  SAME_FIELD(carom_pool_segment, pool_segment, path) &&
                  SAME_FIELD(carom_pool_segment, pool_segment, flight),
              "segments are handed out as they are");
static_assert((int)CAROM_POOL_MAX_BALLS == POOL_MAX_TABLE_BALLS &&
                  (int)CAROM_POOL_CUE_JUMP == POOL_CUE_JUMP &&
                  (int)CAROM_POOL_TEXT_SIZE >= POOL_LINK_SIZE,
              "the header has pool's own limits");

const char *carom_pool_cue_name(int index) {
    return index >= 0 && index < POOL_CUE_COUNT ? pool_cue_names[index] : NULL;
}

const char *carom_pool_event_name(int index) {
    return index >= 0 && index < POOL_CONTACT_KIND_COUNT ? pool_contact_names[index] : NULL;
}

static bool check_place(const pool_table *table, int ball, carom_vec2 at, double tolerance) {
    if (pool_is_clear_of_cushions(table, at, 0)) {
        return true;
    }
    if (isnan(at.x) || isnan(at.y)) {
        return pool_api_fail("the position of ball %d has a NaN", ball);
    }
    if (pool_is_over_hole(table, at)) {
        return pool_api_fail("ball %d at (%g, %g) is in a pocket", ball, at.x, at.y);
    }
    if (!(carom_length(at) < CAROM_MAX_MAGNITUDE) || !pool_is_on_cloth(table, at)) {
        return pool_api_fail("ball %d at (%g, %g) is off the table, whose cushions are at "
                             "x = ±%g m and y = ±%g m",
                             ball, at.x, at.y, table->half_length, table->half_width);
    }
    const double overlap = -pool_nearest_cushion(table, at).gap;
    return overlap <= tolerance ||
           pool_api_fail("ball %d overlaps a cushion by %.4g mm", ball, overlap * MM_PER_M);
}

static bool check_layout(const pool_table *table, const carom_pool_layout *layout,
                         double tolerance) {
    const double diameter = pool_ball_diameter(table);
    const double least_squared = (diameter - tolerance) * (diameter - tolerance);
    carom_vec2 places[POOL_MAX_TABLE_BALLS];
    int balls[POOL_MAX_TABLE_BALLS];
    int count = 0;
    for (pool_set rest = layout->on_table; rest != 0; count++) {
        const int ball = balls[count] = pool_set_take(&rest);
        places[count] = layout->positions[ball];
        if (ball >= table->balls.count) {
            return pool_api_fail("there is no ball %d: the table %s has balls 0 to %d", ball,
                                 table->name, table->balls.count - 1);
        }
        if (!check_place(table, ball, places[count], tolerance)) {
            return false;
        }
        for (int other = 0; other < count; other++) {
            const carom_vec2 apart = carom_sub(places[count], places[other]);
            if (carom_dot(apart, apart) < least_squared) {
                return pool_api_fail("ball %d overlaps ball %d by %.4g mm", ball, balls[other],
                                     (diameter - carom_length(apart)) * MM_PER_M);
            }
        }
    }
    return pool_api_check_int("cue_ball", layout->cue_ball, 0, table->balls.count - 1);
}

carom_status carom_pool_layout_settle(const carom_pool_table *table, carom_pool_layout *layout) {
    if (!check_layout(&table->physics.table, layout, TYPED_OVERLAP)) {
        return CAROM_ERROR_VALUE;
    }
    carom_motion balls[POOL_MAX_TABLE_BALLS];
    int count = 0;
    for (pool_set rest = layout->on_table; rest != 0; count++) {
        balls[count] = (carom_motion){.position = layout->positions[pool_set_take(&rest)]};
    }
    if (!pool_move_clear(&table->physics.table, balls, count)) {
        pool_api_fail("the balls overlap, and there is no room to move them clear");
        return CAROM_ERROR_OVERLAP;
    }
    for (int ball = POOL_MAX_TABLE_BALLS - 1; ball >= 0; ball--) {
        layout->positions[ball] =
            pool_set_has(layout->on_table, ball) ? balls[--count].position : carom_v2(NAN, NAN);
    }
    return CAROM_OK;
}

bool pool_api_layout_in(const pool_table *table, const carom_pool_layout *given,
                        pool_layout *layout) {
    if (!check_layout(table, given, PLAYED_OVERLAP)) {
        return false;
    }
    *layout = (pool_layout){.table = table, .cue_ball = given->cue_ball};
    for (pool_set rest = given->on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        pool_layout_put(layout, ball, given->positions[ball]);
    }
    return pool_set_has(layout->on_table, layout->cue_ball) ||
           pool_api_fail("the cue ball, which is ball %d, is not on the table", layout->cue_ball);
}

void pool_api_positions_out(const pool_layout *layout, int count, carom_vec2 *positions) {
    for (int ball = 0; ball < count; ball++) {
        positions[ball] =
            pool_set_has(layout->on_table, ball) ? layout->positions[ball] : carom_v2(NAN, NAN);
    }
}

carom_pool_layout pool_api_layout_out(const pool_layout *layout) {
    carom_pool_layout out = {.on_table = layout->on_table, .cue_ball = layout->cue_ball};
    pool_api_positions_out(layout, POOL_MAX_TABLE_BALLS, out.positions);
    return out;
}

static bool explain_stroke(const carom_pool_stroke *stroke) {
    return pool_api_check_real("speed", stroke->speed, 0, POOL_STROKE_SPEED_LIMIT) &&
           pool_api_check_real("angle", stroke->angle, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) &&
           pool_api_check_real("elevation", stroke->elevation, 0, CAROM_PI / 2) &&
           pool_api_check_real("side", stroke->side, -1, 1) &&
           pool_api_check_real("top", stroke->top, -1, 1) &&
           pool_api_check_real("lift", stroke->lift, 0, stroke->elevation) &&
           pool_api_check_int("cue", (int)stroke->cue, 0, POOL_CUE_COUNT - 1) &&
           pool_api_fail("side and top together put the tip outside the ball");
}

bool pool_api_stroke_in(const carom_pool_stroke *given, pool_stroke *stroke) {
    *stroke = (pool_stroke){given->speed, given->angle, given->elevation,    given->side,
                            given->top,   given->lift,  (pool_cue)given->cue};
    return (stroke->elevation >= 0 && pool_stroke_is_playable(stroke)) || explain_stroke(given);
}

carom_pool_stroke pool_api_stroke_out(const pool_stroke *stroke) {
    return (carom_pool_stroke){
        stroke->speed, stroke->angle, stroke->elevation,          stroke->side,
        stroke->top,   stroke->lift,  (carom_pool_cue)stroke->cue};
}

pool_shot pool_api_shot_in(const carom_pool_shot *shot) {
    return (pool_shot){.duration = shot->duration,
                       .contacts = (const pool_contact *)shot->events,
                       .contact_count = shot->event_count,
                       .segments = (const pool_segment *)shot->segments,
                       .segment_count = shot->segment_count};
}

carom_pool_shot pool_api_shot_out(const pool_shot *shot, const pool_layout *rest) {
    return (carom_pool_shot){.duration = shot->duration,
                             .events = (const carom_pool_event *)shot->contacts,
                             .event_count = shot->contact_count,
                             .segments = (const carom_pool_segment *)shot->segments,
                             .segment_count = shot->segment_count,
                             .rest = pool_api_layout_out(rest)};
}

carom_status carom_pool_clear_cue(const carom_pool_table *table, const carom_pool_layout *layout,
                                  carom_pool_stroke *stroke) {
    pool_layout balls;
    pool_stroke own;
    if (!pool_api_layout_in(&table->physics.table, layout, &balls) ||
        !pool_api_stroke_in(stroke, &own)) {
        return CAROM_ERROR_VALUE;
    }
    own = pool_cue_clear(&balls, own);
    *stroke = pool_api_stroke_out(&own);
    return CAROM_OK;
}

carom_status carom_pool_link_write(const carom_pool_table *table, const carom_pool_layout *layout,
                                   const carom_pool_stroke *stroke,
                                   char link[CAROM_POOL_TEXT_SIZE]) {
    pool_layout balls;
    pool_stroke own;
    pool_link spelled;
    if (!pool_api_layout_in(&table->physics.table, layout, &balls) ||
        !pool_api_stroke_in(stroke, &own) ||
        !pool_link_write(&table->physics, &balls, &own, NULL, &spelled, pool_api_error())) {
        return CAROM_ERROR_VALUE;
    }
    snprintf(link, CAROM_POOL_TEXT_SIZE, "%s", spelled.text);
    return CAROM_OK;
}

carom_status carom_pool_link_read(const char *text, carom_pool_table **table,
                                  carom_pool_layout *layout, carom_pool_stroke *stroke) {
    *table = NULL;
    pool_linked_shot shot;
    if (!pool_link_read(text, &shot, pool_api_error())) {
        return CAROM_ERROR_VALUE;
    }
    *layout = pool_api_layout_out(&shot.layout);
    *stroke = pool_api_stroke_out(&shot.stroke);
    return pool_api_table_create(&shot.physics, table);
}
