#include "pool/review/phrases.h"

#include "pool/computer/source.h"
#include "pool/review/variants.h"
#include "pool/review/verdict.h"
#include "pool/rules/sight.h"

#include <stdlib.h>
#include <string.h>

static const double raised_cue = 15 * CAROM_DEGREE;
static const double same_place = 0.03;           // m
static const double same_aim = 2 * CAROM_DEGREE; // of two shots that pot nothing

// m/s, of an ideal cue.
static const double soft_below = 0.9, firm_above = 1.9, hard_above = 3.2;

static const char *const numbers[] = {"no",   "one", "two",   "three", "four",
                                      "five", "six", "seven", "eight", "nine"};

enum { NUMBERS = sizeof numbers / sizeof *numbers };

static const char *name_of(const pool_state *state, int ball) {
    const pool_names *names = &state->rules.game->ball_names;
    return ball >= 0 && ball < names->count ? names->items[ball] : NULL;
}

void pool_say_the_ball(pool_sentence *text, const pool_state *state, int ball) {
    if (name_of(state, ball) != NULL) {
        pool_say(text, "the %s", name_of(state, ball));
    } else {
        pool_say(text, "the %d", ball);
    }
}

// The same, but "another red" after one red has been named.
static void say_ball_after(pool_sentence *text, const pool_state *state, int ball, int named) {
    const char *name = name_of(state, ball);
    if (ball == named) {
        pool_say_the_ball(text, state, ball);
    } else if (name != NULL && name_of(state, named) != NULL &&
               strcmp(name, name_of(state, named)) == 0) {
        pool_say(text, "another %s", name);
    } else {
        pool_say_balls(text, state, pool_set_of(ball));
    }
}

static const char *kind_of_pocket(const pool_table *table, pool_pocket pocket) {
    return !pool_is_side_pocket(pocket)         ? "corner"
           : table->style == POOL_STYLE_SNOOKER ? "middle pocket"
                                                : "side pocket";
}

void pool_say_pocket(pool_sentence *text, const pool_table *table, pool_pocket pocket) {
    pool_say(text, "the %s", kind_of_pocket(table, pocket));
}

static void say_cushions(pool_sentence *text, int count) {
    if (count < NUMBERS) {
        pool_say(text, "%s cushion%s", numbers[count], count == 1 ? "" : "s");
    } else {
        pool_say(text, "%d cushions", count);
    }
}

void pool_say_how_often(pool_sentence *text, double share) {
    const long tenths = lround(10 * share);
    if (tenths == 0) {
        pool_say(text, "less than once in ten");
    } else if (tenths >= NUMBERS) {
        pool_say(text, share == 1 ? "every time" : "almost every time");
    } else if (tenths == 5) {
        pool_say(text, "half the time");
    } else if (tenths <= 2) {
        pool_say(text, "%s in ten", tenths == 1 ? "once" : "twice");
    } else {
        pool_say(text, "%s times in ten", numbers[tenths]);
    }
}

// ---- What a shot leaves -------------------------------------------------------------------------

const char *pool_name_of_way(const pool_summary *pot) {
    return pot->pot_kind == POOL_POT_DIRECT        ? "pot"
           : pot->pot_kind == POOL_POT_BANK        ? "bank"
           : pot->pot_kind == POOL_POT_COMBINATION ? "combination"
           : pot->cushions_first > 0               ? "kick"
                                                   : "carom";
}

bool pool_has_no_clear_hit(const pool_state *state) {
    const pool_set targets = pool_legal_targets(state);
    return state->hand != POOL_HAND_ANYWHERE &&
           pool_best_sight(&state->layout, state->hand, targets,
                           pool_object_balls(&state->layout) & ~targets) == POOL_SIGHT_NONE;
}

static void say_nothing_on(pool_sentence *text, const pool_state *after, bool is_own) {
    const pool_set targets = pool_legal_targets(after);
    if (pool_has_no_clear_hit(after)) {
        pool_say(text, is_own ? "the cue ball snookered" : "snookered");
        return;
    }
    pool_say(text, "nothing on");
    if (is_own && pool_set_count(targets) == 1) {
        pool_say(text, " ");
        pool_say_the_ball(text, after, pool_set_lowest(targets));
    }
}

void pool_say_leave(pool_sentence *text, const pool_findings *found,
                    const pool_studied_shot *shot) {
    const pool_state *after = &shot->outcome.after;
    const pool_leave *leave = &shot->leave;
    const bool is_own = after->team == found->state->team;
    pool_say(text, "%s", is_own ? "" : "the opponent ");
    if (after->hand == POOL_HAND_ANYWHERE) {
        pool_say(text, "ball in hand");
        return;
    }
    const pool_leave_kind kind = pool_leave_kind_of(shot);
    if (kind == POOL_LEAVE_NOTHING) {
        say_nothing_on(text, after, is_own);
        return;
    }
    pool_say(text, "%s", leave->success < 0.5 ? "only " : "");
    pool_say(text, "%s",
             kind == POOL_LEAVE_EASY   ? "an easy "
             : kind == POOL_LEAVE_LONG ? "a long "
                                       : "a ");
    if (leave->shot.ball == POOL_NO_BALL) {
        pool_say(text, "%s", after->layout.table->has_pockets ? "shot" : "cannon");
    } else {
        pool_say(text, "%s on ",
                 kind == POOL_LEAVE_THIN ? "thin cut" : pool_name_of_way(&leave->shot));
        pool_say_balls(text, after, pool_set_of(leave->shot.ball));
    }
    if (kind != POOL_LEAVE_EASY) {
        pool_say(text, " (%s in ten)",
                 numbers[(int)carom_min(round(10 * leave->success), NUMBERS - 1)]);
    }
}

// ---- Strokes ------------------------------------------------------------------------------------

static int quarter_tips(double offset) {
    return (int)lround(offset / POOL_QUARTER_TIP);
}

static void say_tips(pool_sentence *text, int quarters, const char *spin) {
    static const char *const tips[] = {"a quarter tip",           "half a tip",
                                       "three quarters of a tip", "a tip",
                                       "a tip and a quarter",     "a tip and a half"};
    enum { MOST = sizeof tips / sizeof *tips };
    pool_say(text, "%s of %s", tips[(abs(quarters) < MOST ? abs(quarters) : MOST) - 1], spin);
}

static bool has_spin(const pool_stroke *stroke) {
    return quarter_tips(stroke->top) != 0 || quarter_tips(stroke->side) != 0;
}

// "half a tip of follow and a quarter tip of left"
static void say_spin(pool_sentence *text, const pool_stroke *stroke) {
    const int top = quarter_tips(stroke->top);
    const int side = quarter_tips(stroke->side);
    if (top != 0) {
        say_tips(text, top, top > 0 ? "follow" : "draw");
    }
    pool_say(text, "%s", top != 0 && side != 0 ? " and " : "");
    if (side != 0) {
        say_tips(text, side, side > 0 ? "left" : "right");
    }
}

// On a table without air, a cue that rose by itself cannot be told from one that was raised.
static bool is_raised(const pool_table *table, const pool_stroke *stroke) {
    return pool_stroke_lowered(table, *stroke).elevation > raised_cue;
}

void pool_say_aimed(pool_sentence *text, double turn) {
    // In whole numbers, so that every C library rounds alike.
    const long tenths = lround(10 * fabs(turn) / CAROM_DEGREE);
    if (tenths == 0) {
        pool_say(text, "aimed a hair");
    } else {
        pool_say(text, "aimed %ld.%ld°", tenths / 10, tenths % 10);
    }
    pool_say(text, " further %s, the same stroke", turn > 0 ? "left" : "right");
}

// NULL if the two are much the same.
static const char *pace_against(const pool_stroke *stroke, const pool_stroke *old) {
    const double speed = stroke->speed;
    return speed < 0.55 * old->speed   ? "much softer"
           : speed < 0.88 * old->speed ? "softer"
           : speed > 1.8 * old->speed  ? "much firmer"
           : speed > 1.14 * old->speed ? "firmer"
                                       : NULL;
}

static void say_change(pool_sentence *text, const pool_table *table, const pool_action *shot,
                       const pool_action *old) {
    const pool_stroke *stroke = &shot->stroke;
    const char *pace = pace_against(stroke, &old->stroke);
    const bool top_differs = quarter_tips(stroke->top) != quarter_tips(old->stroke.top);
    const bool side_differs = quarter_tips(stroke->side) != quarter_tips(old->stroke.side);
    const bool loses_side = side_differs && quarter_tips(stroke->side) == 0;
    const bool is_moved = carom_distance(shot->cue_ball, old->cue_ball) > same_place;
    const bool tilt_differs = is_raised(table, stroke) != is_raised(table, &old->stroke);
    if (pace != NULL) {
        pool_say(text, "a %s stroke", pace);
    }
    if (loses_side && !top_differs) {
        pool_say(text, "%s without side", pace != NULL ? "" : "the same stroke");
    } else if ((top_differs || side_differs) && !has_spin(stroke)) {
        pool_say(text, "%s", pace != NULL ? " with no spin" : "a centre-ball hit");
    } else if (top_differs || side_differs) {
        // Side that stays as it was goes without saying.
        const pool_stroke told = {
            .top = stroke->top,
            .side = side_differs || quarter_tips(stroke->top) == 0 ? stroke->side : 0};
        const bool has_two = quarter_tips(told.top) != 0 && side_differs;
        pool_say(text, "%s", pace != NULL ? " with " : has_two ? "the same shot with " : "");
        say_spin(text, &told);
        pool_say(text, "%s", loses_side ? " and no side" : "");
    } else if (pace == NULL && (is_moved || tilt_differs)) {
        pool_say(text, "the same stroke");
    } else if (pace == NULL) {
        pool_say_aimed(text, remainder(stroke->angle - old->stroke.angle, 2 * CAROM_PI));
    }
    if (tilt_differs) {
        pool_say(text, ", with the cue %s%s", is_raised(table, stroke) ? "raised" : "level",
                 is_moved ? "" : ",");
    }
    if (is_moved) {
        pool_say(text, ", from another spot,");
    }
}

// ", played softly with half a tip of draw,"
static void say_stroke(pool_sentence *text, const pool_table *table, const pool_stroke *stroke) {
    const double speed = stroke->speed / pool_cue_speed_scale(table);
    pool_say(text, ", played %s",
             speed < soft_below   ? "softly"
             : speed > hard_above ? "hard"
             : speed > firm_above ? "firmly"
                                  : "at medium pace");
    if (has_spin(stroke)) {
        pool_say(text, " with ");
        say_spin(text, stroke);
    }
    if (is_raised(table, stroke)) {
        pool_say(text, " %s the cue raised", has_spin(stroke) ? "and" : "with");
    }
    pool_say(text, ",");
}

static void say_pot(pool_sentence *text, const pool_state *state, const pool_summary *pot,
                    const pool_summary *other) {
    const pool_table *table = state->layout.table;
    const int named = other->ball != POOL_NO_BALL ? other->ball : other->ruling.first_hit;
    if (pot->pot_kind == POOL_POT_COMBINATION && pot->ruling.first_hit != POOL_NO_BALL) {
        pool_say(text, "hitting ");
        pool_say_balls(text, state, pool_set_of(pot->ruling.first_hit));
        pool_say(text, " to send ");
        say_ball_after(text, state, pot->ball, pot->ruling.first_hit);
    } else {
        pool_say(text, "%s",
                 pot->pot_kind == POOL_POT_BANK ? "banking "
                 : pot->cushions_first > 0      ? "kicking "
                                                : "");
        say_ball_after(text, state, pot->ball, named);
        pool_say(text, "%s",
                 pot->pot_kind == POOL_POT_DEFLECTED && pot->cushions_first == 0
                     ? " off another ball"
                     : "");
    }
    const bool is_other_alike =
        other->ball == pot->ball && other->pocket != pot->pocket &&
        pool_is_side_pocket(other->pocket) == pool_is_side_pocket(pot->pocket);
    pool_say(text, " into %s %s",
             !is_other_alike                    ? "the"
             : pool_is_side_pocket(pot->pocket) ? "the other"
                                                : "another",
             kind_of_pocket(table, pot->pocket));
}

// A safety or a cannon: "a thin hit on the left of the 5".
static void say_hit(pool_sentence *text, const pool_state *state, const pool_summary *hit) {
    const long quarters = lround(4 * fabs(hit->cut)); // of the ball, that the cue ball misses
    if (hit->ruling.first_hit == POOL_NO_BALL) {
        pool_say(text, "a shot that hits no ball");
        return;
    }
    if (hit->cushions_first > 0) {
        pool_say(text, "going off ");
        say_cushions(text, hit->cushions_first);
        pool_say(text, " onto ");
    } else if (quarters == 0) {
        pool_say(text, "a full hit on ");
    } else {
        static const char *const hits[] = {"three-quarter", "half-ball", "quarter-ball",
                                           "very thin"};
        pool_say(text, "a %s hit on the %s of ", hits[quarters - 1],
                 hit->cut > 0 ? "right" : "left");
    }
    pool_say_balls(text, state, pool_set_of(hit->ruling.first_hit));
}

static bool is_same_shot(const pool_findings *found, const pool_studied_shot *other) {
    const pool_state *state = found->state;
    const pool_studied_shot *best = &found->best;
    const pool_action *a = &best->rated.action;
    const pool_action *b = &other->rated.action;
    const bool aims_alike =
        carom_distance(a->cue_ball, b->cue_ball) <= same_place &&
        fabs(remainder(a->stroke.angle - b->stroke.angle, 2 * CAROM_PI)) < same_aim;
    if (pool_is_power_break(state) || pool_stopped_short(found)) {
        return true;
    }
    return (a->call.kind == POOL_CALL_PUSH_OUT) == (b->call.kind == POOL_CALL_PUSH_OUT) &&
           pool_is_same_shot(&best->outcome.summary, &other->outcome.summary) &&
           (best->outcome.summary.ball != POOL_NO_BALL || aims_alike);
}

bool pool_say_best_shot(pool_sentence *text, const pool_findings *found,
                        const pool_studied_shot *other) {
    const pool_state *state = found->state;
    const pool_action *action = &found->best.rated.action;
    const pool_summary *summary = &found->best.outcome.summary;
    if (found->best_is_corrected) {
        pool_say_aimed(text, found->correction.turn);
        return true;
    }
    if (is_same_shot(found, other)) {
        say_change(text, state->layout.table, action, &other->rated.action);
        return true;
    }
    if (action->call.kind == POOL_CALL_PUSH_OUT) {
        pool_say(text, "a push out");
    } else if (summary->ball != POOL_NO_BALL) {
        say_pot(text, state, summary, &other->outcome.summary);
        pool_say(text, "%s", action->call.kind == POOL_CALL_SAFETY ? " as a called safety" : "");
    } else {
        pool_say(text, "%s",
                 summary->success || !other->outcome.summary.success ? "" : "as a safety, ");
        say_hit(text, state, summary);
    }
    if (carom_distance(action->cue_ball, other->rated.action.cue_ball) > same_place) {
        pool_say(text, " from another spot");
    }
    say_stroke(text, state->layout.table, &action->stroke);
    return false;
}
