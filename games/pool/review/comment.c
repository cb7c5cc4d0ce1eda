#include "pool/review/comment.h"

#include "pool/computer/source.h"
#include "pool/review/phrases.h"
#include "pool/review/verdict.h"

static const double hardly_ever = 0.05, doubtful = 0.75, nearly_always = 0.95; // of the trials
static const double least_cut = 0.1; // its sine: a straighter pot is missed neither thick nor thin
static const double same_line = 0.05 * CAROM_DEGREE;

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

static bool chances_differ(double chance, double other) {
    return lround(100 * chance) != lround(100 * other);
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
        pool_say(text, " %s ", shot->way == POOL_WAY_BANK ? "banks" : "pots");
        pool_say_the_ball(text, found->state, shot->ball);
    }
}

static void say_often(pool_sentence *text, double share, bool is_a_flaw) {
    pool_say(text, "%s", is_a_flaw && share >= hardly_ever && share < doubtful ? " only " : " ");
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
    if (meant->way == POOL_WAY_DIRECT && hit_it && fabs(meant->cut) > least_cut &&
        played->cut * meant->cut > 0) {
        pool_say_the_ball(text, found->state, meant->ball);
        pool_say(text, " was hit %stoo %s for ", found->correction.is_near ? "a touch " : "",
                 fabs(played->cut) < fabs(meant->cut) ? "thick" : "thin");
    } else {
        static const char *const ways[] = {[POOL_WAY_DIRECT] = "",
                                           [POOL_WAY_BANK] = "the bank on ",
                                           [POOL_WAY_COMBINATION] = "the combination on ",
                                           [POOL_WAY_DEFLECTED] = "the shot on "};
        pool_say(text, "%s", ways[meant->way]);
        pool_say_the_ball(text, found->state, meant->ball);
        pool_say(text, "%s missed ", found->correction.is_near ? " just" : "");
    }
    pool_say_pocket(text, found->state->layout.table, meant->pocket);
    pool_say(text, ".");
    return meant->ball;
}

// Whether the best shot is the one played with nothing but more pace, and pots the ball that was
// hit.
static bool lacked_pace(const pool_findings *found) {
    const pool_stroke *played = &found->played.rated.action.stroke;
    const pool_stroke *best = &found->best.rated.action.stroke;
    const pool_summary *pot = &found->best.outcome.summary;
    return pot->success && pot->ball != POOL_NO_BALL &&
           pot->ball == found->played.outcome.summary.ruling.first_hit &&
           best->speed > played->speed && best->top == played->top && best->side == played->side &&
           fabs(remainder(best->angle - played->angle, 2 * CAROM_PI)) < same_line;
}

static void say_what_it_left(pool_sentence *text, const pool_findings *found, const char *joint) {
    if (found->played.leave.is_known) {
        pool_say(text, "%s left ", joint);
        pool_say_leave(text, found, &found->played);
    }
    pool_say(text, ".");
}

static int say_no_score(pool_sentence *text, const pool_findings *found) {
    const pool_summary *played = &found->played.outcome.summary;
    const pool_call_kind call = found->played.rated.action.call.kind;
    if (found->was_misaimed && found->corrected.outcome.summary.ball != POOL_NO_BALL &&
        found->corrected.outcome.summary.success) {
        return say_missed_pot(text, found);
    }
    if (lacked_pace(found)) {
        pool_say_the_ball(text, found->state, played->ruling.first_hit);
        pool_say(text, " needed more pace.");
        return played->ruling.first_hit;
    }
    if (call == POOL_CALL_PUSH_OUT || !has_pockets(found) || played->ruling.potted != 0) {
        say_ruling(text, found);
    } else if (!found->played.leave.is_known) {
        pool_say(text, "nothing dropped.");
    } else {
        pool_say(text, "%s",
                 found->state->is_break     ? "the break"
                 : call == POOL_CALL_SAFETY ? "the safety"
                                            : "the shot");
        const bool is_safety = call == POOL_CALL_SAFETY ||
                               (found->state->is_break && !pool_is_power_break(found->state));
        say_what_it_left(text, found, is_safety ? "" : " potted nothing, and");
    }
    return POOL_NO_BALL;
}

static int say_score(pool_sentence *text, const pool_findings *found, bool leave_is_poor,
                     bool tells_leave) {
    const pool_summary *played = &found->played.outcome.summary;
    const bool is_break = pool_is_power_break(found->state);
    if (has_pockets(found) && played->ball == POOL_NO_BALL) {
        say_ruling(text, found);
        return POOL_NO_BALL;
    }
    if (is_break) {
        pool_say(text, "the break potted ");
        pool_say_balls(text, found->state, played->ruling.potted);
    } else if (has_pockets(found)) {
        pool_say_the_ball(text, found->state, played->ball);
        pool_say(text, " dropped");
    } else {
        pool_say(text, "the cannon scored");
    }
    if (played->ruling.winner != POOL_NOBODY) {
        pool_say(text, ", for the %s.", found->state->rules.game->rack_noun);
    } else if (tells_leave) {
        say_what_it_left(text, found, leave_is_poor ? ", but" : ", and");
    } else {
        pool_say(text, ".");
    }
    return is_break ? POOL_NO_BALL : played->ball;
}

static int say_what_happened(pool_sentence *text, const pool_findings *found, pool_merit merit) {
    const pool_studied_shot *played = &found->played;
    const pool_mishit mishit = played->outcome.summary.ruling.mishit;
    if (mishit == POOL_MISHIT_MISCUE || mishit == POOL_MISHIT_SCOOP) {
        pool_say(text, "a miscue: the tip was too far from the centre of the cue ball.");
        return POOL_NO_BALL;
    }
    if (is_foul(found, played)) {
        return say_foul(text, found);
    }
    if (!played->outcome.summary.success) {
        return say_no_score(text, found);
    }
    const bool is_about_odds =
        pool_is_fluke(found) ||
        (!found->best_is_played && (merit == POOL_MERIT_SURER || merit == POOL_MERIT_FEWER_FOULS));
    const bool leave_is_poor =
        played->leave.success < 0.5 || (!found->best_is_played && merit == POOL_MERIT_POSITION);
    return say_score(text, found, leave_is_poor, !is_about_odds);
}

// ---- What was wrong with it ---------------------------------------------------------------------

static void say_odds(pool_sentence *text, const pool_findings *found, const char *subject,
                     const pool_studied_shot *shot, int named) {
    pool_say(text, " %s", subject);
    say_scores(text, found, &shot->outcome.summary, named);
    say_often(text, shot->rated.success, true);
    pool_say(text, ".");
}

static void say_foul_odds(pool_sentence *text, const pool_findings *found, const char *subject,
                          const pool_studied_shot *shot) {
    const pool_ruling *ruling = &shot->outcome.summary.ruling;
    const bool only_loses = is_foul(found, shot) && ruling->foul == POOL_FOUL_NONE;
    pool_say(text, " %s %s", subject, only_loses ? "loses or fouls" : "fouls");
    say_often(text, shot->rated.foul, is_foul(found, shot) && shot->rated.foul < 0.35);
    pool_say(text, ".");
}

// Of a shot that the player missed by its aim, and should not have chosen anyway.
static void say_flaw_of_meant(pool_sentence *text, const pool_findings *found, pool_merit merit,
                              int named) {
    const pool_studied_shot *meant = &found->corrected;
    const char *subject = "even well aimed, that stroke";
    if (merit == POOL_MERIT_FEWER_FOULS) {
        say_foul_odds(text, found, subject, meant);
    } else if (meant->outcome.summary.success &&
               (merit == POOL_MERIT_SURER ||
                (merit != POOL_MERIT_POSITION && meant->rated.success < doubtful))) {
        say_odds(text, found, subject, meant, named);
    } else if (meant->leave.is_known &&
               (merit == POOL_MERIT_POSITION || merit == POOL_MERIT_SAFER)) {
        pool_say(text, " %s leaves ", subject);
        pool_say_leave(text, found, meant);
        pool_say(text, ".");
    }
}

static void say_luck(pool_sentence *text, const pool_findings *found, pool_verdict verdict) {
    pool_say(text, " that stroke usually turns out %s",
             verdict == POOL_VERDICT_LUCKY ? "worse" : "better");
    if (chances_differ(found->usual_after, found->after)) {
        pool_say(text, ": ");
        say_chances(text, found, found->usual_after, found->after);
        pool_say(text, " here");
    }
    pool_say(text, ".");
}

// Of a shot that was not misaimed.
static void say_flaw_of_played(pool_sentence *text, const pool_findings *found,
                               pool_verdict verdict, pool_merit merit, int named) {
    const pool_studied_shot *played = &found->played;
    const pool_summary *summary = &played->outcome.summary;
    const bool has_advice = !found->best_is_played;
    const bool is_luck = verdict == POOL_VERDICT_LUCKY || verdict == POOL_VERDICT_UNLUCKY;
    if (summary->ruling.mishit == POOL_MISHIT_MISCUE ||
        summary->ruling.mishit == POOL_MISHIT_SCOOP) {
        return;
    }
    if (is_foul(found, played) ||
        (has_advice && merit == POOL_MERIT_FEWER_FOULS && !pool_is_fluke(found))) {
        if (played->rated.foul < nearly_always) {
            say_foul_odds(text, found, is_foul(found, played) ? "that stroke" : "but that stroke",
                          played);
        }
    } else if (pool_is_fluke(found) ||
               (has_advice && merit == POOL_MERIT_SURER && summary->success)) {
        say_odds(text, found, "but that stroke", played, named);
    } else if (!summary->success && played->rated.success >= 0.3) {
        pool_say(text, " that stroke %s", has_pockets(found) ? "keeps the table" : "scores");
        say_often(text, played->rated.success, false);
        pool_say(text, ".");
    } else if (is_luck) {
        say_luck(text, found, verdict);
    } else if (summary->success && played->rated.success < doubtful &&
               !pool_is_power_break(found->state)) {
        say_odds(text, found, "a hard shot: that stroke", played, named);
    }
}

// ---- What does better ---------------------------------------------------------------------------

static void say_fewer_fouls(pool_sentence *text, const pool_findings *found, bool is_same,
                            int named) {
    const pool_studied_shot *best = &found->best;
    if (best->outcome.summary.success && !pool_is_power_break(found->state) &&
        best->rated.success >= 0.5) {
        if (is_same) {
            say_scores(text, found, &best->outcome.summary, named);
        } else {
            pool_say(text, " %s", has_pockets(found) ? "goes" : "scores");
        }
        pool_say(text, " without a foul");
        say_often(text, best->rated.success, false);
    } else if (best->rated.foul < hardly_ever) {
        pool_say(text, " hardly ever fouls");
    } else {
        pool_say(text, " fouls");
        say_often(text, best->rated.foul, best->rated.foul < 0.35);
    }
}

static void say_merit(pool_sentence *text, const pool_findings *found,
                      const pool_studied_shot *other, bool is_same, int named) {
    const pool_studied_shot *best = &found->best;
    const pool_summary *summary = &best->outcome.summary;
    switch (pool_merit_over(found, other)) {
    case POOL_MERIT_FEWER_FOULS:
        say_fewer_fouls(text, found, is_same, named);
        break;
    case POOL_MERIT_SCORES:
    case POOL_MERIT_SURER:
        if (is_same || summary->ball == POOL_NO_BALL) {
            say_scores(text, found, summary, named);
        } else {
            pool_say(text, " goes");
        }
        say_often(text, best->rated.success, false);
        break;
    case POOL_MERIT_WINS:
        pool_say(text, " wins the %s", found->state->rules.game->rack_noun);
        say_often(text, best->rated.success, false);
        break;
    case POOL_MERIT_SAFER:
    case POOL_MERIT_POSITION:
        pool_say(text, " leaves ");
        pool_say_leave(text, found, best);
        break;
    case POOL_MERIT_FREES_BALL:
        pool_say(text, " also frees ");
        pool_say_balls(text, found->state, pool_set_of(pool_freed_ball(found, other)));
        break;
    case POOL_MERIT_MORE_POINTS:
        pool_say(text, " scores %d, not %d", summary->ruling.points,
                 other->outcome.summary.ruling.points);
        break;
    case POOL_MERIT_OVERALL:
        pool_say(text, " leaves a better table");
        if (chances_differ(best->rated.chance, other->rated.chance)) {
            pool_say(text, ": ");
            say_chances(text, found, best->rated.chance, other->rated.chance);
        }
        break;
    }
}

static void say_advice(pool_sentence *text, const pool_findings *found,
                       const pool_studied_shot *other, int named) {
    pool_say(text, " ");
    if (lacked_pace(found) && named != POOL_NO_BALL && !found->was_misaimed &&
        !other->outcome.summary.success) {
        pool_say(text, "a firmer stroke on the same line");
        say_merit(text, found, other, true, named);
    } else {
        const bool is_same = pool_say_best_shot(text, found, other);
        say_merit(text, found, other, is_same || found->best_is_corrected, named);
    }
    pool_say(text, ".");
}

static void say_correction(pool_sentence *text, const pool_findings *found, int named) {
    const pool_studied_shot *corrected = &found->corrected;
    pool_say(text, " ");
    pool_say_aimed(text, found->correction.turn);
    if (corrected->outcome.summary.success) {
        say_scores(text, found, &corrected->outcome.summary, named);
        say_often(text, corrected->rated.success, false);
    } else if (is_foul(found, &found->played) || !corrected->leave.is_known) {
        pool_say(text, " is a legal shot");
        say_often(text, 1 - corrected->rated.foul, false);
    } else if (corrected->leave.success < found->played.leave.success) {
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
    if (!found->was_misaimed) {
        say_flaw_of_played(&text, found, verdict, merit, named);
    } else if (verdict == POOL_VERDICT_POOR_CHOICE) {
        say_flaw_of_meant(&text, found, merit, named);
    } else {
        say_correction(&text, found, named);
    }
    if (found->best_is_played) {
        pool_say(&text, "%s",
                 found->played.outcome.summary.success ? "" : " nothing better was found.");
    } else if (!found->was_misaimed || !found->best_is_corrected) {
        say_advice(&text, found, meant, named);
    }
    capitalise(&text);
    return text;
}
