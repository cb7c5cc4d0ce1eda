#include "pool/review/verdict.h"

#include "pool/computer/source.h"
#include "pool/rules/runs.h"

const char *const pool_verdict_names[POOL_VERDICT_COUNT] = {
    "best", "good", "poor-choice", "near-miss", "miss", "lucky", "unlucky"};
const char *const pool_verdict_labels[POOL_VERDICT_COUNT] = {
    "Best", "Good", "Poor choice", "Near miss", "Miss", "Lucky", "Unlucky"};

// As shares of the swing.
static const double poor_loss = 0.3;
static const double poor_loss_overall = 0.5; // when no more can be said than that it is a loss
static const double much_luck = 0.5;

static const double seldom = 0.3;                          // of the trials
static const double telling_gap = 0.12;                    // between two shares of the trials
static const double closed_below = 0.25, open_above = 0.6; // a ball's openness
static const double telling_gap_of_cannons = 0.3; // whose leaves a short search judges less surely
static const double nothing_on = 0.15, easy = 0.85, sure = 0.95; // of the trials
static const double thin_cut = 0.8;                              // its sine
static const double long_pot = 1.3;                              // half lengths of the table
static const double same_cut = 0.2; // between the sines of two tries at one pot

pool_leave_kind pool_leave_kind_of(const pool_studied_shot *shot) {
    const pool_leave *leave = &shot->leave;
    const pool_table *table = shot->outcome.after.layout.table;
    if (leave->success < nothing_on) {
        return POOL_LEAVE_NOTHING;
    }
    if (leave->success >= sure) {
        return POOL_LEAVE_EASY;
    }
    const bool is_pot = leave->shot.ball != POOL_NO_BALL;
    return is_pot && leave->shot.pot_kind != POOL_POT_DIRECT              ? POOL_LEAVE_INDIRECT
           : is_pot && fabs(leave->shot.cut) > thin_cut                   ? POOL_LEAVE_THIN
           : is_pot && leave->shot.length > long_pot * table->half_length ? POOL_LEAVE_LONG
           : leave->success >= easy                                       ? POOL_LEAVE_EASY
                                                                          : POOL_LEAVE_PLAIN;
}

bool pool_is_fluke(const pool_findings *found) {
    return found->played.outcome.summary.success && found->played.rated.success < seldom;
}

bool pool_stopped_short(const pool_findings *found) {
    const pool_summary *pot = &found->best.outcome.summary;
    const pool_ruling *ruling = &found->played.outcome.summary.ruling;
    if (found->was_misaimed || !pot->success || pot->ball == POOL_NO_BALL ||
        pot->pot_kind != POOL_POT_DIRECT || pot->ball != ruling->first_hit || ruling->potted != 0 ||
        (ruling->foul != POOL_FOUL_NONE && ruling->foul != POOL_FOUL_NO_RAIL) ||
        found->best.rated.action.stroke.speed <= found->played.rated.action.stroke.speed) {
        return false;
    }
    const pool_table *table = found->state->layout.table;
    const carom_vec2 from = found->state->layout.positions[pot->ball];
    const carom_vec2 run = carom_sub(found->played.outcome.after.layout.positions[pot->ball], from);
    const carom_vec2 way = carom_sub(pool_pocket_goal(table, pot->pocket, from), from);
    if (carom_distance(run, way) < pool_ball_diameter(table)) {
        return true;
    }
    return !found->played.outcome.summary.was_turned && carom_dot(run, way) > 0 &&
           fabs(carom_cross(carom_unit(run), way)) <
               pool_pocket_margin(table, pot->pocket, carom_unit(way));
}

static bool is_open(const pool_studied_shot *shot, int ball) {
    const pool_layout *layout = &shot->outcome.after.layout;
    return !pool_set_has(layout->on_table, ball) || pool_openness(layout, ball) > closed_below;
}

int pool_freed_ball(const pool_findings *found, const pool_studied_shot *other) {
    const pool_layout *before = &found->state->layout;
    const pool_state *after = &found->best.outcome.after;
    if (!before->table->has_pockets || !found->best.leave.is_known ||
        after->team != found->state->team) {
        return POOL_NO_BALL;
    }
    const pool_set own = pool_standing_of(after, after->team).remaining;
    const pool_set needed = own != 0 ? own : pool_scoring_balls(found->state);
    const pool_set stayed = before->on_table & ~found->best.outcome.summary.ruling.potted;
    for (pool_set rest = needed & stayed & after->layout.on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        if (carom_distance(before->positions[ball], after->layout.positions[ball]) >
                pool_ball_diameter(before->table) &&
            pool_openness(before, ball) < closed_below && !is_open(other, ball) &&
            pool_openness(&after->layout, ball) > open_above) {
            return ball;
        }
    }
    return POOL_NO_BALL;
}

// Whether one team has the next shot after both, and has it clearly easier after the first.
static bool leaves_easier(const pool_studied_shot *first, const pool_studied_shot *second) {
    if (!first->leave.is_known || !second->leave.is_known ||
        first->outcome.after.team != second->outcome.after.team) {
        return false;
    }
    const double gap = first->leave.success - second->leave.success;
    if (!first->outcome.after.layout.table->has_pockets) {
        return gap >= telling_gap_of_cannons;
    }
    const pool_leave_kind kind = pool_leave_kind_of(first);
    const pool_leave_kind other = pool_leave_kind_of(second);
    // Within a kind, only the odds tell two apart.
    return other != POOL_LEAVE_EASY && kind != POOL_LEAVE_NOTHING &&
           (gap >= (kind == other ? 1.5 : 1) * telling_gap ||
            (gap >= 0 && kind == POOL_LEAVE_EASY && other < POOL_LEAVE_PLAIN));
}

static bool is_safe(const pool_findings *found, const pool_studied_shot *shot) {
    return shot->leave.is_known && shot->outcome.after.team != found->state->team &&
           shot->outcome.after.hand != POOL_HAND_ANYWHERE && shot->leave.success < 0.5;
}

static pool_merit merit_of_safety(const pool_findings *found, const pool_studied_shot *other,
                                  bool fouls_less) {
    const pool_studied_shot *best = &found->best;
    const int team = found->state->team;
    if (fouls_less && pool_is_foul_or_loss(&other->outcome.summary.ruling, team)) {
        return POOL_MERIT_FEWER_FOULS;
    }
    if (best->outcome.after.team == team) { // by a spare shot
        return leaves_easier(best, other) ? POOL_MERIT_POSITION : POOL_MERIT_OVERALL;
    }
    const bool is_comparable = other->leave.is_known && other->outcome.after.team != team;
    const bool is_safer = is_comparable ? leaves_easier(other, best) && best->leave.success < easy
                                        : is_safe(found, best);
    return is_safer && found->state->layout.table->has_pockets ? POOL_MERIT_SAFER
           : fouls_less                                        ? POOL_MERIT_FEWER_FOULS
                                                               : POOL_MERIT_OVERALL;
}

// Of two shots that both score.
static pool_merit merit_of_score(const pool_findings *found, const pool_studied_shot *other) {
    const pool_studied_shot *best = &found->best;
    const pool_ruling *its = &best->outcome.summary.ruling;
    const pool_ruling *others = &other->outcome.summary.ruling;
    const double surer = best->rated.success - other->rated.success;
    if (its->winner != POOL_NOBODY && others->winner == POOL_NOBODY) {
        return POOL_MERIT_WINS;
    }
    // Making the shot comes first, unless that differs little and the position much.
    if (leaves_easier(best, other) &&
        (surer < telling_gap ||
         (surer < 2 * telling_gap && found->state->layout.table->has_pockets &&
          best->leave.success - other->leave.success > surer))) {
        return POOL_MERIT_POSITION;
    }
    if (surer >= telling_gap) {
        return POOL_MERIT_SURER;
    }
    if (pool_freed_ball(found, other) != POOL_NO_BALL) {
        return POOL_MERIT_FREES_BALL;
    }
    if (its->points > others->points) {
        return POOL_MERIT_MORE_POINTS;
    }
    const bool is_told_apart = lround(10 * best->rated.success) > lround(10 * other->rated.success);
    return surer >= telling_gap / 2 && is_told_apart ? POOL_MERIT_SURER : POOL_MERIT_OVERALL;
}

pool_merit pool_merit_over(const pool_findings *found, const pool_studied_shot *other) {
    const pool_studied_shot *best = &found->best;
    const pool_summary *others = &other->outcome.summary;
    const double surer = best->rated.success - other->rated.success;
    const double fewer_fouls = other->rated.foul - best->rated.foul;
    const bool fouls_less = fewer_fouls >= telling_gap;
    if (pool_is_power_break(found->state)) {
        return fouls_less             ? POOL_MERIT_FEWER_FOULS
               : surer >= telling_gap ? POOL_MERIT_SURER
                                      : POOL_MERIT_OVERALL;
    }
    if (!best->outcome.summary.success) {
        return merit_of_safety(found, other, fouls_less);
    }
    if (best->rated.success < POOL_LONG_ODDS) { // it is not for that that it is best
        return fouls_less ? POOL_MERIT_FEWER_FOULS : POOL_MERIT_OVERALL;
    }
    // A foul is the reason only if it accounts for most of the failures.
    if (fouls_less && fewer_fouls > surer * 2 / 3 &&
        (others->success || others->ball != POOL_NO_BALL)) {
        return POOL_MERIT_FEWER_FOULS;
    }
    return others->success ? merit_of_score(found, other) : POOL_MERIT_SCORES;
}

// Whether a shot that scored nothing was a try at the very pot that is best.
static bool was_for_best_pot(const pool_findings *found) {
    const pool_action *played = &found->played.rated.action;
    const pool_action *best = &found->best.rated.action;
    const pool_summary *pot = &found->best.outcome.summary;
    return !found->was_misaimed && !found->played.outcome.summary.success &&
           found->played.outcome.summary.ball == POOL_NO_BALL &&
           played->call.kind != POOL_CALL_SAFETY && played->call.kind != POOL_CALL_PUSH_OUT &&
           pot->success && found->best.rated.success >= POOL_LONG_ODDS &&
           pot->pot_kind == POOL_POT_DIRECT && pot->ball != POOL_NO_BALL &&
           pot->ball == found->played.outcome.summary.ruling.first_hit &&
           fabs(pot->cut - found->played.outcome.summary.cut) < same_cut &&
           carom_distance(played->cue_ball, best->cue_ball) == 0;
}

static bool is_poor_choice(const pool_findings *found) {
    const pool_studied_shot *meant = pool_shot_meant(found);
    const bool is_explained = pool_merit_over(found, meant) != POOL_MERIT_OVERALL;
    return found->best.rated.chance - meant->rated.chance >=
           (is_explained ? poor_loss : poor_loss_overall) * found->swing;
}

pool_verdict pool_verdict_on(const pool_findings *found) {
    const pool_rated_shot *rated = &found->played.rated;
    const pool_summary *played = &found->played.outcome.summary;
    const bool is_foul = pool_is_foul_or_loss(&played->ruling, found->state->team);
    const double luck = (found->after - found->usual_after) / found->swing;
    if (pool_has_miscued(&played->ruling)) {
        return played->success ? POOL_VERDICT_LUCKY : POOL_VERDICT_MISS;
    }
    if (pool_is_fluke(found)) {
        return POOL_VERDICT_LUCKY;
    }
    if (pool_stopped_short(found) || was_for_best_pot(found)) {
        return POOL_VERDICT_MISS;
    }
    if (is_poor_choice(found)) {
        return POOL_VERDICT_POOR_CHOICE;
    }
    if (found->was_misaimed && !played->success) {
        return found->correction.is_near ? POOL_VERDICT_NEAR_MISS : POOL_VERDICT_MISS;
    }
    if (is_foul) {
        return rated->foul < seldom ? POOL_VERDICT_UNLUCKY : POOL_VERDICT_MISS;
    }
    if (luck <= -much_luck || (!played->success && rated->success > 1 - seldom)) {
        return POOL_VERDICT_UNLUCKY;
    }
    if (luck >= much_luck && played->ruling.winner == POOL_NOBODY) {
        return POOL_VERDICT_LUCKY;
    }
    if (found->best_is_played) {
        return POOL_VERDICT_BEST;
    }
    // To hand over a good chance for nothing is no good shot, however little it costs.
    const bool gave_chance = !played->success && found->played.leave.is_known &&
                             found->played.outcome.after.team != found->state->team &&
                             !is_safe(found, &found->played) && !pool_is_power_break(found->state);
    return gave_chance ? POOL_VERDICT_POOR_CHOICE : POOL_VERDICT_GOOD;
}
