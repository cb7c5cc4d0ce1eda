#include "pool/review/comment.h"

#include "pool/computer/source.h"
#include "pool/review/phrases.h"
#include "pool/review/verdict.h"

static const double hardly_ever = 0.05, often = 0.3, doubtful = 0.75, likely = 0.85,
                    nearly_always = 0.95; // of the trials
static const double least_cut = 0.1; // its sine: a straighter pot is missed neither thick nor thin
static const double hard = 0.5, likely_cannon = 0.7; // a leave's success

static bool is_foul(const pool_findings *found, const pool_studied_shot *shot) {
    return pool_is_foul_or_loss(&shot->outcome.summary.ruling, found->state->team);
}

static bool has_pockets(const pool_findings *found) {
    return found->state->layout.table->has_pockets;
}

// "74% for the rack, against 61%"
static void say_chances(pool_sentence *text, const pool_findings *found, double chance,
                        double other) {
    pool_say(text, "%ld%% for the %s, against %ld%%", lround(100 * chance),
             found->state->rules.game->rack_noun, lround(100 * other));
}

// The verb for a scoring shot that its subject does not name: " pots it", " scores".
static void say_scores(pool_sentence *text, const pool_findings *found, const pool_summary *shot,
                       int named) {
    if (pool_is_power_break(found->state)) {
        pool_say(text, " keeps the table");
    } else if (shot->ball == POOL_NO_BALL) {
        pool_say(text, " scores");
    } else if (shot->ball == named) {
        pool_say(text, " pots it");
    } else {
        pool_say(text, " %s ", shot->pot_kind == POOL_POT_BANK ? "banks" : "pots");
        pool_say_the_ball(text, found->state, shot->ball);
    }
}

static void say_often(pool_sentence *text, double share, bool is_a_flaw) {
    pool_say(text, "%s", is_a_flaw && share >= hardly_ever && share < likely ? " only " : " ");
    pool_say_how_often(text, share);
}

// ---- What happened ------------------------------------------------------------------------------

// In the game's own words.
static void say_ruling(pool_sentence *text, const pool_findings *found) {
    found->state->rules.game->say_shot(text, "the shot", found->state,
                                       found->played.rated.action.call,
                                       &found->played.outcome.summary.ruling);
}

// These return the ball that they name as the one played for, or POOL_NO_BALL.

static int say_foul(pool_sentence *text, const pool_findings *found) {
    const pool_summary *played = &found->played.outcome.summary;
    if (played->ruling.foul != POOL_FOUL_SCRATCH || played->ruling.winner != POOL_NOBODY) {
        say_ruling(text, found);
    } else if (played->ball == POOL_NO_BALL) {
        pool_say(text, "the cue ball went in.");
    } else {
        pool_say_the_ball(text, found->state, played->ball);
        pool_say(text, " dropped, but so did the cue ball.");
    }
    return POOL_NO_BALL;
}

static int say_missed_pot(pool_sentence *text, const pool_findings *found) {
    const pool_summary *played = &found->played.outcome.summary;
    const pool_summary *meant = &found->corrected.outcome.summary;
    const bool hit_it = played->ruling.first_hit == meant->ball && played->cushions_first == 0;
    if (meant->pot_kind == POOL_POT_DIRECT && hit_it && fabs(meant->cut) > least_cut &&
        played->cut * meant->cut > 0) {
        pool_say_the_ball(text, found->state, meant->ball);
        pool_say(text, " was hit %stoo %s for ", found->correction.is_near ? "a touch " : "",
                 fabs(played->cut) < fabs(meant->cut) ? "thick" : "thin");
    } else {
        if (meant->pot_kind != POOL_POT_DIRECT) {
            pool_say(text, "the %s on ", pool_name_of_way(meant));
        }
        pool_say_the_ball(text, found->state, meant->ball);
        pool_say(text, "%s missed ", found->correction.is_near ? " just" : "");
    }
    pool_say_pocket(text, found->state->layout.table, meant->pocket);
    pool_say(text, ".");
    return meant->ball;
}

// A short search that finds no good cannon does not show that there is none.
static bool can_tell_leave(const pool_findings *found, const pool_studied_shot *shot) {
    return shot->leave.is_known && (has_pockets(found) || shot->leave.success >= likely_cannon);
}

static bool is_good_safety(const pool_findings *found) {
    const pool_studied_shot *played = &found->played;
    return has_pockets(found) && found->best_is_played && !is_foul(found, played) &&
           played->leave.is_known && played->outcome.after.team != found->state->team &&
           played->leave.success < hard && played->rated.success < hardly_ever &&
           !pool_is_power_break(found->state);
}

static void say_safety(pool_sentence *text, const pool_findings *found) {
    const pool_studied_shot *played = &found->played;
    const int hit = played->outcome.summary.ruling.first_hit;
    const bool gave_chance =
        played->leave.success >= hard && played->outcome.after.team != found->state->team;
    if (pool_is_power_break(found->state)) {
        pool_say(text, "a dry break");
    } else if (pool_is_break_shot(found->state)) {
        pool_say(text, "the break");
    } else if (hit != POOL_NO_BALL && pool_has_no_clear_hit(found->state)) {
        pool_say(text, "the escape hit ");
        pool_say_balls(text, found->state, pool_set_of(hit));
        pool_say(text, ", %s", gave_chance ? "but" : "and");
    } else if (is_good_safety(found)) {
        pool_say(text, "a good safety: it");

    } else if (played->rated.action.call.kind == POOL_CALL_SAFETY) {
        pool_say(text, "the safety");
    } else {
        pool_say(text, "the shot potted nothing, %s", gave_chance ? "and" : "but");
    }
    pool_say(text, " left ");
    pool_say_leave(text, found, played);
    pool_say(text, ".");
}

static int say_no_score(pool_sentence *text, const pool_findings *found) {
    const pool_summary *played = &found->played.outcome.summary;
    const pool_summary *corrected = &found->corrected.outcome.summary;
    if (found->was_misaimed && corrected->success && corrected->ball != POOL_NO_BALL) {
        return say_missed_pot(text, found);
    }
    if (has_pockets(found) && played->ruling.potted == 0 && found->played.leave.is_known) {
        say_safety(text, found);
    } else {
        say_ruling(text, found);
    }
    return POOL_NO_BALL;
}

// " fouls three times in ten"
static void say_fouls(pool_sentence *text, const pool_findings *found,
                      const pool_studied_shot *shot, bool is_few) {
    const bool only_loses =
        is_foul(found, shot) && shot->outcome.summary.ruling.foul == POOL_FOUL_NONE;
    pool_say(text, " %s", only_loses ? "loses or fouls" : "fouls");
    say_often(text, shot->rated.foul, is_few);
}

// How a shot that scored came off. It is also what was wrong with it, if the merit says so.
static void say_rest_of_score(pool_sentence *text, const pool_findings *found, pool_merit merit,
                              int named) {
    const pool_studied_shot *played = &found->played;
    const bool has_advice = !found->best_is_played;
    if (found->was_misaimed && !pool_is_fluke(found)) {
        return;
    }
    if (has_advice && merit == POOL_MERIT_FEWER_FOULS && !found->was_misaimed) {
        pool_say(text, ", but that stroke");
        say_fouls(text, found, played, false);
        return;
    }
    if (pool_is_fluke(found) || (has_advice && merit == POOL_MERIT_SURER)) {
        pool_say(text, ", %s that stroke", played->rated.success < likely ? "but" : "and");
        say_scores(text, found, &played->outcome.summary, named);
        say_often(text, played->rated.success, true);
        return;
    }
    if (played->rated.success < hard && !pool_is_power_break(found->state)) {
        pool_say(text, ", as it does");
        say_often(text, played->rated.success, true);
    }
    if (can_tell_leave(found, played)) {
        const bool is_poor =
            played->leave.success < hard || (has_advice && merit == POOL_MERIT_POSITION);
        pool_say(text, ", %s left ", is_poor ? "but" : "and");
        pool_say_leave(text, found, played);
    }
}

static int say_score(pool_sentence *text, const pool_findings *found, pool_merit merit) {
    const pool_summary *played = &found->played.outcome.summary;
    const char *narrowly = found->was_misaimed && !pool_is_fluke(found) ? " only just" : "";
    int named = POOL_NO_BALL;
    if (played->ruling.foul != POOL_FOUL_NONE) {
        pool_say(text, "a foul, but good enough");
    } else if (!has_pockets(found)) {
        pool_say(text, "the cannon%s scored", narrowly);
    } else if (played->ruling.potted == 0) {
        pool_say(text, "the shot counted");
    } else if (played->ball == POOL_NO_BALL || pool_is_power_break(found->state)) {
        pool_say(text, "the %s potted ", found->state->is_break ? "break" : "shot");
        pool_say_balls(text, found->state, played->ruling.potted);
    } else {
        named = played->ball;
        pool_say_the_ball(text, found->state, named);
        pool_say(text, "%s dropped", narrowly);
    }
    if (played->ruling.winner != POOL_NOBODY) {
        pool_say(text, " for the %s", found->state->rules.game->rack_noun);
    }
    say_rest_of_score(text, found, merit, named);
    pool_say(text, ".");
    return named;
}

static int say_what_happened(pool_sentence *text, const pool_findings *found, pool_merit merit) {
    const pool_summary *played = &found->played.outcome.summary;
    if (pool_has_miscued(&played->ruling)) {
        pool_say(text, "a miscue: the tip was too far from the centre of the cue ball.");
        return POOL_NO_BALL;
    }
    if (pool_stopped_short(found)) {
        pool_say_the_ball(text, found->state, played->ruling.first_hit);
        pool_say(text, " was on line, but stopped short%s.",
                 is_foul(found, &found->played) ? ", and with no cushion that is a foul" : "");
        return played->ruling.first_hit;
    }
    return is_foul(found, &found->played) ? say_foul(text, found)
           : played->success              ? say_score(text, found, merit)
                                          : say_no_score(text, found);
}

// ---- What was wrong with it ---------------------------------------------------------------------

// Of a shot that was misaimed, and should not have been chosen anyway. False if there is nothing to
// say.
static bool say_flaw_of_meant(pool_sentence *text, const pool_findings *found, pool_merit merit,
                              int named) {
    const pool_studied_shot *meant = &found->corrected;
    const bool is_about_leave = merit == POOL_MERIT_POSITION || merit == POOL_MERIT_SAFER;
    const bool is_doubtful = meant->outcome.summary.success &&
                             (merit == POOL_MERIT_SURER ||
                              (merit != POOL_MERIT_POSITION && meant->rated.success < doubtful));
    if (merit != POOL_MERIT_FEWER_FOULS && !is_doubtful &&
        !(is_about_leave && can_tell_leave(found, meant))) {
        return false;
    }
    pool_say(text, " even well aimed, that stroke");
    if (merit == POOL_MERIT_FEWER_FOULS) {
        say_fouls(text, found, meant, false);
    } else if (is_doubtful) {
        say_scores(text, found, &meant->outcome.summary, named);
        say_often(text, meant->rated.success, true);
    } else {
        pool_say(text, " leaves ");
        pool_say_leave(text, found, meant);
    }
    pool_say(text, ".");
    return true;
}

// How a stroke that was not misaimed usually does, where that is not what happened.
static void say_usual_result(pool_sentence *text, const pool_findings *found, pool_verdict verdict,
                             pool_merit merit) {
    const pool_studied_shot *played = &found->played;
    const pool_summary *summary = &played->outcome.summary;
    const bool risks_foul =
        !summary->success && !found->best_is_played && merit == POOL_MERIT_FEWER_FOULS;
    if (pool_has_miscued(&summary->ruling) || pool_is_fluke(found) || pool_stopped_short(found)) {
        return;
    }
    if (is_foul(found, played) || risks_foul) {
        if (played->rated.foul < nearly_always) {
            pool_say(text, " that stroke");
            say_fouls(text, found, played, verdict == POOL_VERDICT_UNLUCKY);
            pool_say(text, ".");
        }
    } else if (!summary->success && played->rated.success >= often) {
        pool_say(text, " that stroke %s", has_pockets(found) ? "keeps the table" : "scores");
        say_often(text, played->rated.success, false);
        pool_say(text, ".");
    } else if (verdict == POOL_VERDICT_LUCKY || verdict == POOL_VERDICT_UNLUCKY) {
        pool_say(text, " that stroke usually turns out %s: ",
                 verdict == POOL_VERDICT_LUCKY ? "worse" : "better");
        say_chances(text, found, found->usual_after, found->after);
        pool_say(text, " here.");
    }
}

// ---- What does better ---------------------------------------------------------------------------

// How the advice stands to what has been said.
typedef struct advice {
    const pool_studied_shot *other; // that the best shot is compared with
    pool_merit merit;
    int named;         // the ball that "it" would mean, or POOL_NO_BALL
    bool is_same_shot; // so its subject has not named the ball
    bool flaw_is_told; // the other's, that the merit answers
} advice;

static void say_best_scores(pool_sentence *text, const pool_findings *found, const advice *given) {
    const pool_summary *summary = &found->best.outcome.summary;
    if (given->is_same_shot || summary->ball == POOL_NO_BALL) {
        say_scores(text, found, summary, given->named);
    } else {
        pool_say(text, " %s", summary->pot_kind == POOL_POT_DIRECT ? "goes" : "works");
    }
}

static void say_fewer_fouls(pool_sentence *text, const pool_findings *found, const advice *given) {
    const pool_studied_shot *best = &found->best;
    if (given->flaw_is_told && best->outcome.summary.success && best->rated.success >= hard &&
        !pool_is_power_break(found->state)) {
        say_best_scores(text, found, given);
        pool_say(text, " without a foul");
        say_often(text, best->rated.success, false);
    } else if (given->flaw_is_told && best->rated.foul < hardly_ever) {
        pool_say(text, " hardly ever fouls");
    } else {
        say_fouls(text, found, best, best->rated.foul < often);
    }
    if (!given->flaw_is_told) {
        pool_say(text, ", against");
        say_often(text, given->other->rated.foul, false);
    }
}

static void say_merit(pool_sentence *text, const pool_findings *found, const advice *given) {
    const pool_studied_shot *best = &found->best;
    const pool_studied_shot *other = given->other;
    switch (given->merit) {
    case POOL_MERIT_FEWER_FOULS:
        say_fewer_fouls(text, found, given);
        break;
    case POOL_MERIT_SCORES:
    case POOL_MERIT_SURER:
        say_best_scores(text, found, given);
        say_often(text, best->rated.success, false);
        break;
    case POOL_MERIT_WINS:
        pool_say(text, " wins the %s", found->state->rules.game->rack_noun);
        say_often(text, best->rated.success, false);
        break;
    case POOL_MERIT_SAFER:
    case POOL_MERIT_POSITION:
        pool_say(text, "%s leaves ", given->flaw_is_told ? "" : " is better still: it");
        pool_say_leave(text, found, best);
        break;
    case POOL_MERIT_FREES_BALL:
        pool_say(text, " also frees ");
        pool_say_balls(text, found->state, pool_set_of(pool_freed_ball(found, other)));
        break;
    case POOL_MERIT_MORE_POINTS:
        pool_say(text, " scores %d, not %d", best->outcome.summary.ruling.points,
                 other->outcome.summary.ruling.points);
        break;
    case POOL_MERIT_OVERALL:
        if (lround(100 * best->rated.chance) == lround(100 * other->rated.chance)) {
            pool_say(text, " does as well");
        } else {
            pool_say(text, " does better on average: ");
            say_chances(text, found, best->rated.chance, other->rated.chance);
        }
        break;
    }
}

static void say_advice(pool_sentence *text, const pool_findings *found, advice given) {
    pool_say(text, " ");
    given.is_same_shot = pool_say_best_shot(text, found, given.other);
    say_merit(text, found, &given);
    pool_say(text, ".");
}

static void say_correction(pool_sentence *text, const pool_findings *found, int named) {
    const pool_studied_shot *corrected = &found->corrected;
    if (corrected->outcome.summary.success && corrected->rated.success < POOL_LONG_ODDS) {
        pool_say(text, " even well aimed, that stroke");
        say_scores(text, found, &corrected->outcome.summary, named);
        say_often(text, corrected->rated.success, true);
        pool_say(text, ".");
        return;
    }
    pool_say(text, " ");
    pool_say_aimed(text, found->correction.turn);
    if (corrected->outcome.summary.success) {
        say_scores(text, found, &corrected->outcome.summary, named);
        say_often(text, corrected->rated.success, false);
    } else if (is_foul(found, &found->played)) {
        pool_say(text, " is a legal shot");
        say_often(text, 1 - corrected->rated.foul, false);
    } else if (has_pockets(found) && corrected->leave.is_known &&
               corrected->leave.success + often < found->played.leave.success) {
        pool_say(text, " leaves ");
        pool_say_leave(text, found, corrected);
    } else {
        pool_say(text, " gives ");
        say_chances(text, found, corrected->rated.chance, found->played.rated.chance);
    }
    pool_say(text, ".");
}

static void capitalise(pool_sentence *text) {
    bool starts = true;
    for (char *letter = text->text; *letter != '\0'; letter++) {
        if (starts && *letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
        starts = *letter == ' ' && letter > text->text && letter[-1] == '.';
    }
}

pool_sentence pool_comment_on(const pool_findings *found, pool_verdict verdict) {
    pool_sentence text = {""};
    const pool_studied_shot *meant = pool_shot_meant(found);
    const pool_merit merit = pool_merit_over(found, meant);
    const int named = say_what_happened(&text, found, merit);
    const bool tells_correction =
        found->was_misaimed &&
        !(verdict == POOL_VERDICT_POOR_CHOICE && say_flaw_of_meant(&text, found, merit, named));
    if (tells_correction) {
        say_correction(&text, found, named);
    } else if (!found->was_misaimed) {
        say_usual_result(&text, found, verdict, merit);
    }
    if (!found->best_is_played && !(tells_correction && found->best_is_corrected)) {
        const bool flaw_is_told =
            !tells_correction && !(pool_is_fluke(found) && merit == POOL_MERIT_POSITION);
        say_advice(&text, found, (advice){meant, merit, named, .flaw_is_told = flaw_is_told});
    } else if (!tells_correction && !found->played.outcome.summary.success &&
               !is_good_safety(found)) {
        pool_say(&text, " nothing clearly better was found.");
    }
    capitalise(&text);
    return text;
}
