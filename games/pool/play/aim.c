#include "pool/play/aim.h"

#include "pool/play/cue_choice.h"

#include <stdio.h>

static const double slowest_cue = 0.08;   // m/s: the lightest stroke still moves the ball
static const double blind_radius = 0.057; // m around the cue ball, where pointing gives no aim

double pool_power_speed(double power) {
    return slowest_cue + (POOL_MAX_CUE_SPEED - slowest_cue) * power * power;
}

double pool_speed_power(double speed) {
    return sqrt(carom_clamp((speed - slowest_cue) / (POOL_MAX_CUE_SPEED - slowest_cue), 0, 1));
}

pool_aim pool_aim_start(double angle, double power) {
    return (pool_aim){.angle = angle, .power = power};
}

double pool_stroke_power(const pool_table *table, const pool_stroke *stroke) {
    return pool_speed_power(stroke->speed / pool_cue_speed_scale(table));
}

// Without air a stroke has no lift to tell by.
static double chosen_elevation(const pool_stroke *stroke, const pool_layout *layout) {
    if (layout->table->has_air) {
        return pool_stroke_unlifted(*stroke).elevation;
    }
    pool_stroke level = *stroke;
    level.elevation = level.lift = 0;
    return stroke->elevation > pool_cue_clear(layout, level).elevation ? stroke->elevation : 0;
}

static bool is_barred(const pool_aim *aim, pool_cue cue) {
    return ((aim->barred >> cue) & 1) != 0;
}

static pool_cue usual_cue(const pool_aim *aim, const pool_layout *layout) {
    const pool_cue cue = pool_usual_cue(layout, aim->elevation, aim->tip);
    return is_barred(aim, cue) ? POOL_CUE_PLAYING : cue;
}

static pool_cue cue_of(const pool_aim *aim, const pool_layout *layout) {
    return aim->cue_is_chosen ? aim->cue : usual_cue(aim, layout);
}

static void choose_cue(pool_aim *aim, const pool_layout *layout, pool_cue cue) {
    aim->cue = cue;
    aim->cue_is_chosen = cue != usual_cue(aim, layout);
}

pool_aim pool_aim_of(const pool_stroke *stroke, const pool_layout *layout) {
    pool_aim aim = {.angle = stroke->angle,
                    .may_miscue = pool_is_miscue(layout->table, stroke),
                    .power = pool_stroke_power(layout->table, stroke),
                    .locked = true};
    pool_aim_set_elevation(&aim, chosen_elevation(stroke, layout));
    pool_aim_set_tip(&aim, carom_v2(stroke->side, stroke->top));
    choose_cue(&aim, layout, stroke->cue);
    return aim;
}

void pool_aim_bar_cues(pool_aim *aim, const pool_layout *layout, pool_cues barred) {
    const pool_cue cue = cue_of(aim, layout);
    aim->barred = barred;
    choose_cue(aim, layout, is_barred(aim, cue) ? POOL_CUE_PLAYING : cue);
}

void pool_aim_next_cue(pool_aim *aim, const pool_layout *layout) {
    pool_cue cue = cue_of(aim, layout);
    do {
        cue = (pool_cue)((cue + 1) % POOL_CUE_COUNT);
    } while (is_barred(aim, cue));
    choose_cue(aim, layout, cue);
}

void pool_aim_allow_miscues(pool_aim *aim, bool allowed) {
    aim->may_miscue = allowed || carom_length(aim->tip) > POOL_MAX_TIP_OFFSET;
}

double pool_aim_power(const pool_aim *aim) {
    return aim->pull.power > 0 && !aim->is_real ? aim->pull.power : aim->power;
}

pool_stroke pool_aim_stroke(const pool_aim *aim, const pool_layout *layout) {
    const pool_stroke stroke = {.speed = pool_power_speed(pool_aim_power(aim)) *
                                         pool_cue_speed_scale(layout->table),
                                .angle = aim->angle,
                                .elevation = aim->elevation,
                                .side = aim->tip.x,
                                .top = aim->tip.y,
                                .cue = cue_of(aim, layout)};
    return pool_cue_clear(layout, stroke);
}

// To the nearest quarter of a tip. The miscue limit is a tip and a half out.
static long quarters_in(double offset) {
    return lround(6 * carom_min(fabs(offset), POOL_WIDEST_TIP_OFFSET) / POOL_MAX_TIP_OFFSET);
}

static const char *tips_in(double offset) {
    static const char *const quarters[] = {"a bit", "¼",  "½", "¾",  "1", "1¼",
                                           "1½",    "1¾", "2", "2¼", "2½"};
    return quarters[quarters_in(offset)];
}

pool_spin_words pool_spin_words_for(carom_vec2 tip) {
    const double least = 1e-9; // ball radii: steps of a key there and back leave less
    const bool has_top = fabs(tip.y) > least;
    const bool has_side = fabs(tip.x) > least;
    const bool top_has_unit = quarters_in(tip.y) > 0;
    pool_spin_words words = {{"none", ""}};
    if (has_top) {
        snprintf(words.lines[0], sizeof words.lines[0], "%s %s%s%s", tips_in(tip.y),
                 top_has_unit ? "tip " : "", tip.y > 0 ? "high" : "low", has_side ? "," : "");
    }
    if (has_side) {
        snprintf(words.lines[has_top], sizeof words.lines[0], "%s %s%s", tips_in(tip.x),
                 top_has_unit || quarters_in(tip.x) == 0 ? "" : "tip ",
                 tip.x > 0 ? "left" : "right");
    }
    return words;
}

void pool_aim_point(pool_aim *aim, carom_vec2 cue_ball, carom_vec2 pointer) {
    const carom_vec2 line = carom_sub(pointer, cue_ball);
    if (!aim->locked && aim->pull.grip == CAROM_GRIP_NONE && carom_length(line) > blind_radius) {
        aim->angle = atan2(line.y, line.x);
    }
}

double pool_aim_step_scale(const pool_table *table) {
    const double usual_length = 94; // ball radii: a little more than a pool or a carom table's
    return carom_min(usual_length * table->balls.radius / (2 * table->half_length), 1);
}

void pool_aim_turn(pool_aim *aim, double turn) {
    if (aim->pull.grip == CAROM_GRIP_NONE) {
        aim->angle = remainder(aim->angle + turn, 2 * CAROM_PI);
        aim->locked = true;
    }
}

void pool_aim_nudge(pool_aim *aim, carom_vec2 movement, carom_vec2 forward) {
    // With y downwards, a movement to the aim's left has a negative cross product.
    pool_aim_turn(aim, -carom_cross(forward, movement) * POOL_FINE_TURN);
}

void pool_aim_set_tip(pool_aim *aim, carom_vec2 tip) {
    // Just inside the ring, so that rounding cannot put it outside.
    const double limit =
        (aim->may_miscue ? POOL_WIDEST_TIP_OFFSET : POOL_MAX_TIP_OFFSET) * (1 - 1e-12);
    aim->tip = carom_length(tip) > limit ? carom_scale(carom_unit(tip), limit) : tip;
}

void pool_aim_set_elevation(pool_aim *aim, double elevation) {
    aim->elevation = carom_clamp(elevation, 0, POOL_MAX_ELEVATION);
}

void pool_aim_set_power(pool_aim *aim, double power) {
    aim->power = carom_clamp(power, 0, 1);
}

carom_release_kind pool_aim_release(pool_aim *aim) {
    const carom_release release = carom_pull_release(&aim->pull);
    if (release.kind == CAROM_RELEASE_SHOT && aim->is_real) {
        return CAROM_RELEASE_NOTHING;
    }
    if (release.kind == CAROM_RELEASE_SHOT) {
        aim->power = release.power;
    }
    return release.kind;
}
