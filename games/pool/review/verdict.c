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

bool pool_is_fluke(const pool_findings *found) {
    return found->played.outcome.summary.success && found->played.rated.success < seldom;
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

// How much easier the next shot is after the first than after the second. 0 unless the same team
// has both.
static double easier_by(const pool_studied_shot *first, const pool_studied_shot *second) {
    return first->leave.is_known && second->leave.is_known &&
                   first->outcome.after.team == second->outcome.after.team
               ? first->leave.success - second->leave.success
               : 0;
}

static pool_merit merit_of_safety(const pool_findings *found, const pool_studied_shot *other) {
    const pool_studied_shot *best = &found->best;
    if (best->outcome.after.team == found->state->team) { // by a spare shot
        return easier_by(best, other) >= telling_gap ? POOL_MERIT_POSITION : POOL_MERIT_OVERALL;
    }
    const bool is_safe = best->leave.is_known && best->leave.success < 0.5;
    const bool is_comparable =
        other->leave.is_known && other->outcome.after.team != found->state->team;
    return (is_comparable ? easier_by(other, best) >= telling_gap : is_safe) ? POOL_MERIT_SAFER
                                                                             : POOL_MERIT_OVERALL;
}

pool_merit pool_merit_over(const pool_findings *found, const pool_studied_shot *other) {
    const pool_studied_shot *best = &found->best;
    const pool_summary *its = &best->outcome.summary;
    const pool_summary *others = &other->outcome.summary;
    const bool is_surer = best->rated.success - other->rated.success >= telling_gap;
    const bool fouls_less = other->rated.foul - best->rated.foul >= telling_gap;
    if (pool_is_power_break(found->state)) {
        return fouls_less ? POOL_MERIT_FEWER_FOULS
               : is_surer ? POOL_MERIT_SURER
                          : POOL_MERIT_OVERALL;
    }
    if (its->success && !others->success && others->ball == POOL_NO_BALL) {
        return POOL_MERIT_SCORES;
    }
    if (fouls_less) {
        return POOL_MERIT_FEWER_FOULS;
    }
    if (!its->success) {
        return merit_of_safety(found, other);
    }
    if (!others->success) {
        return POOL_MERIT_SCORES;
    }
    if (its->ruling.winner != POOL_NOBODY && others->ruling.winner == POOL_NOBODY) {
        return POOL_MERIT_WINS;
    }
    // Of two that both tell, the greater.
    const double position = easier_by(best, other);
    if (is_surer && best->rated.success - other->rated.success >= position) {
        return POOL_MERIT_SURER;
    }
    if (position >= telling_gap) {
        return POOL_MERIT_POSITION;
    }
    if (pool_freed_ball(found, other) != POOL_NO_BALL) {
        return POOL_MERIT_FREES_BALL;
    }
    return its->ruling.points > others->ruling.points ? POOL_MERIT_MORE_POINTS : POOL_MERIT_OVERALL;
}

static bool is_poor_choice(const pool_findings *found) {
    const pool_studied_shot *meant = pool_shot_meant(found);
    const bool is_centred =
        found->played.outcome.summary.success && found->corrected.outcome.summary.success;
    // A pot that only just dropped was chosen no worse than one that went in cleanly.
    const double chosen =
        carom_max(meant->rated.chance, is_centred ? found->corrected.rated.chance : 0);
    const bool is_explained = pool_merit_over(found, meant) != POOL_MERIT_OVERALL;
    return found->best.rated.chance - chosen >=
           (is_explained ? poor_loss : poor_loss_overall) * found->swing;
}

pool_verdict pool_verdict_on(const pool_findings *found) {
    const pool_rated_shot *rated = &found->played.rated;
    const pool_summary *played = &found->played.outcome.summary;
    const bool is_foul = pool_is_foul_or_loss(&played->ruling, found->state->team);
    const double luck = (found->after - found->usual_after) / found->swing;
    if (played->ruling.mishit == POOL_MISHIT_MISCUE || played->ruling.mishit == POOL_MISHIT_SCOOP) {
        return played->success ? POOL_VERDICT_LUCKY : POOL_VERDICT_MISS;
    }
    if (pool_is_fluke(found)) {
        return POOL_VERDICT_LUCKY;
    }
    if (is_poor_choice(found)) {
        return POOL_VERDICT_POOR_CHOICE;
    }
    if (found->was_misaimed) {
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
    return found->best_is_played ? POOL_VERDICT_BEST : POOL_VERDICT_GOOD;
}
