#include "pool/review/analysis.h"

#include "pool/computer/search.h"
#include "pool/computer/source.h"
#include "pool/review/chance.h"
#include "pool/review/rating.h"
#include "pool/review/variants.h"
#include "pool/review/verdict.h"

#include <stdlib.h>

enum {
    SEARCH_BUDGET = 10000, // simulations, on an open table
    LEAVE_BUDGET = 1200,
    CANNON_LEAVE_BUDGET = 3500, // no geometry finds a cannon
    LEAVE_TRIALS = 96,
    FINALISTS = 4, // of the search
    SEED = 1       // the same for every shot, so that a position's review depends on nothing else
};

// The shots that the best is picked from.
enum {
    CORRECTED,
    SEARCHED,                            // the first of the finalists
    WITHOUT_SIDE = SEARCHED + FINALISTS, // that one
    FIRST_VARIANT,                       // of the corrected one
    CANDIDATES = FIRST_VARIANT + POOL_VARIANTS
};
_Static_assert((int)CANDIDATES <= (int)POOL_MAX_RATED, "all are rated at once");

// The places of the shots that are judged.
enum { JUDGED_PLAYED, JUDGED_CORRECTED, JUDGED_BEST };

// As shares of the swing. Advice that changes more must gain more.
static const double variant_cost = 0.03, searched_cost = 0.06, side_cost = 0.08,
                    indirect_cost = 0.08;
static const double least_gain = 0.08;
static const double least_further_gain = 0.18; // beyond that of a better aim
static const double least_gain_overall = 0.25; // when no reason for it can be given
static const double least_safety_gain = 0.25;  // by a better aim, for a safety to count as misaimed

static const double least_errors = 1.5;  // standard errors, that a gain must also exceed
static const double safety_below = 0.55; // the value of a pot that makes the search try safeties
// The least success of a shot that the player is taken to have meant.
static const double least_direct = 0.15, least_indirect = 0.3;
static const double widest_indirect = 2.5 * CAROM_DEGREE; // that such a shot is missed by
static const double least_advised = 0.25; // the success of a shot that is advised as one to score
static const double least_surer = 0.12;   // by a better aim, for a pot to count as misaimed

typedef struct candidate {
    bool is_sound;
    int place; // in the rating
    pool_action action;
    pool_outcome outcome;
} candidate;

struct pool_analysis {
    pool_stroke_error errors[POOL_SAMPLE_ERRORS];
    pool_search *search;
    pool_level level; // of the search
    pool_plan plan;   // its result

    int stage; // the next
    bool is_searching;
    pool_batch_job *job;
    void *context;
    int next_job, jobs, slice;

    const pool_played_shot *shot;
    const pool_action *alternative;
    pool_aim_scan scan;
    bool is_scanned;
    candidate candidates[CANDIDATES];
    int picked;
    pool_rating rating;
    pool_studied_shot *leaver;  // whose leave is being studied, or NULL
    pool_summary next_shots[2]; // from that leave: the search's, and the one played
    pool_findings found;
};

pool_analysis *pool_analysis_create(void) {
    pool_analysis *analysis = malloc(sizeof *analysis);
    if (analysis == NULL) {
        return NULL;
    }
    pool_sample_errors(analysis->errors);
    analysis->search = pool_search_create(analysis->errors);
    if (analysis->search == NULL) {
        free(analysis);
        return NULL;
    }
    return analysis;
}

void pool_analysis_destroy(pool_analysis *analysis) {
    if (analysis != NULL) {
        pool_search_destroy(analysis->search);
        free(analysis);
    }
}

// A number of simulations, cut down where they are slow. The search does that itself for a break.
static int afforded(const pool_state *state, int simulations) {
    const int slice = pool_slice_simulations(state);
    return simulations * 2 * slice / (slice + POOL_SAMPLE_ERRORS);
}

// ---- The work that a stage may set --------------------------------------------------------------

// Each job takes about `cost` simulations from the state.
static void set_jobs(pool_analysis *analysis, const pool_state *state, pool_batch_job *job,
                     void *context, int count, int cost) {
    analysis->job = job;
    analysis->context = context;
    analysis->next_job = 0;
    analysis->jobs = count;
    analysis->slice = 1 + pool_slice_simulations(state) / cost;
}

static void set_rating(pool_analysis *analysis) {
    pool_rating *rating = &analysis->rating;
    set_jobs(analysis, rating->state, pool_rating_try, rating, rating->count * rating->trials, 1);
}

// The hint's search, kept to what a club player can be told and can play.
static void set_search(pool_analysis *analysis, const pool_state *state, int budget,
                       bool only_to_score) {
    pool_level *level = &analysis->level;
    *level = pool_level_on(POOL_SEAT_HUMAN, state->layout.table);
    level->spin_step = POOL_QUARTER_TIP;
    level->tries_escapes = false;
    level->ignores_position = only_to_score;
    level->good_enough = only_to_score ? 0 : safety_below;
    pool_search_start(analysis->search, state, level,
                      pool_is_break_shot(state) ? budget : afforded(state, budget), SEED);
    analysis->is_searching = true;
}

// ---- The stages, in order -----------------------------------------------------------------------

static void scan_aims(pool_analysis *analysis) {
    const pool_played_shot *shot = analysis->shot;
    analysis->is_scanned = !pool_is_break_shot(&shot->state) &&
                           pool_is_within_reach(shot->state.layout.table, &shot->action.stroke);
    if (analysis->is_scanned) {
        pool_scan_start(&analysis->scan, &shot->state, &shot->action, &shot->outcome.summary);
        set_jobs(analysis, &shot->state, pool_scan_aim, &analysis->scan, POOL_SCAN_AIMS, 1);
    }
}

static void search_for_best(pool_analysis *analysis) {
    if (analysis->alternative == NULL) {
        set_search(analysis, &analysis->shot->state, SEARCH_BUDGET, false);
    } else {
        analysis->plan.action = *analysis->alternative;
    }
}

static void play_candidate(void *context, int index, pool_sim *sim) {
    pool_analysis *analysis = context;
    const pool_state *state = &analysis->shot->state;
    candidate *entry = &analysis->candidates[index];
    if (!entry->is_sound) {
        return;
    }
    pool_play_exactly(sim, state, &entry->action, &entry->outcome);
    const pool_ruling *ruling = &entry->outcome.summary.ruling;
    entry->is_sound = ruling->mishit == POOL_MISHIT_NONE &&
                      !pool_is_foul_or_loss(ruling, state->team) &&
                      pool_is_within_reach(state->layout.table, &entry->action.stroke);
}

static void play_first_candidates(pool_analysis *analysis) {
    pool_findings *found = &analysis->found;
    found->correction = analysis->is_scanned ? pool_scan_correction(&analysis->scan)
                                             : (pool_correction){.action = analysis->shot->action};
    analysis->candidates[CORRECTED] =
        (candidate){.is_sound = true, .action = found->correction.action};
    for (int place = 0; place < FINALISTS; place++) {
        candidate *entry = &analysis->candidates[SEARCHED + place];
        entry->action = analysis->plan.action;
        entry->is_sound =
            place == 0 || (analysis->alternative == NULL &&
                           pool_search_finalist(analysis->search, place, &entry->action));
    }
    set_jobs(analysis, found->state, play_candidate, analysis, WITHOUT_SIDE, 1);
}

static void play_variant(void *context, int job, pool_sim *sim) {
    pool_analysis *analysis = context;
    const int index = WITHOUT_SIDE + job;
    const candidate *base = &analysis->candidates[index == WITHOUT_SIDE ? SEARCHED : CORRECTED];
    candidate *entry = &analysis->candidates[index];
    entry->action = base->action;
    entry->is_sound = pool_make_variant(
        sim, &analysis->shot->state, &base->outcome.summary,
        index == WITHOUT_SIDE ? POOL_VARIANT_WITHOUT_SIDE : index - FIRST_VARIANT, &entry->action);
    play_candidate(analysis, index, sim);
    entry->is_sound =
        entry->is_sound && (entry->outcome.summary.success || !base->outcome.summary.success);
}

static void play_variants(pool_analysis *analysis) {
    set_jobs(analysis, &analysis->shot->state, play_variant, analysis, CANDIDATES - WITHOUT_SIDE,
             1 + POOL_AIMING_SIMULATIONS);
}

static void rate_candidates(pool_analysis *analysis) {
    const pool_state *state = &analysis->shot->state;
    pool_rating_start(&analysis->rating, state, POOL_SAMPLES_TO_PICK,
                      afforded(state, POOL_MAX_RATING_TRIALS / 2));
    for (candidate *entry = analysis->candidates; entry < analysis->candidates + CANDIDATES;
         entry++) {
        if (entry->is_sound) {
            entry->place = pool_rating_add(&analysis->rating, &entry->action);
        }
    }
    set_rating(analysis);
}

static double cost_of(const pool_analysis *analysis, int index) {
    const candidate *entry = &analysis->candidates[index];
    if (index == CORRECTED || index >= FIRST_VARIANT) {
        return index == CORRECTED ? 0 : variant_cost;
    }
    return searched_cost + (entry->action.stroke.side != 0 ? side_cost : 0) +
           (entry->outcome.summary.pot_kind != POOL_POT_DIRECT ? indirect_cost : 0);
}

// A long shot is picked only if nothing else is sound, and CORRECTED if nothing is.
static int best_candidate(const pool_analysis *analysis) {
    int best = CORRECTED;
    double most = -INFINITY;
    for (int index = 0; index < CANDIDATES; index++) {
        const candidate *entry = &analysis->candidates[index];
        if (!entry->is_sound) {
            continue;
        }
        const pool_rated_shot rated = pool_rating_of(&analysis->rating, entry->place);
        const bool is_hopeful =
            index != CORRECTED && entry->outcome.summary.success && rated.success < least_advised;
        const double value =
            rated.chance - cost_of(analysis, index) * analysis->found.swing - (is_hopeful ? 1 : 0);
        if (value > most) {
            most = value;
            best = index;
        }
    }
    return best;
}

static void judge_best(pool_analysis *analysis) {
    const pool_played_shot *shot = analysis->shot;
    pool_rating *rating = &analysis->rating;
    analysis->picked = best_candidate(analysis);
    pool_rating_start(rating, &shot->state, POOL_SAMPLES_TO_JUDGE, POOL_MAX_RATING_TRIALS);
    pool_rating_add(rating, &shot->action);
    pool_rating_add(rating, &analysis->candidates[CORRECTED].action);
    pool_rating_add(rating, &analysis->candidates[analysis->picked].action);
    set_rating(analysis);
}

static bool is_clearly_better(const pool_analysis *analysis, int place, int other, double share) {
    const pool_rating *rating = &analysis->rating;
    return pool_rating_of(rating, place).chance - pool_rating_of(rating, other).chance >
           carom_max(share * analysis->found.swing,
                     least_errors * pool_rating_doubt(rating, place, other));
}

// Whether the shot failed or nearly failed by its aim, and was not a safety that happens to lie
// near some pot.
static bool was_misaimed(const pool_analysis *analysis) {
    const pool_findings *found = &analysis->found;
    const pool_summary *played = &found->played.outcome.summary;
    const pool_summary *corrected = &found->corrected.outcome.summary;
    if (found->correction.turn == 0 || !analysis->candidates[CORRECTED].is_sound) {
        return false;
    }
    if (played->success) {
        return corrected->success && corrected->ball == played->ball &&
               corrected->pocket == played->pocket && played->pot_kind == corrected->pot_kind &&
               found->corrected.rated.success - found->played.rated.success >= least_surer &&
               is_clearly_better(analysis, JUDGED_CORRECTED, JUDGED_PLAYED, least_gain);
    }
    if (!corrected->success) {
        return played->ball == POOL_NO_BALL &&
               is_clearly_better(analysis, JUDGED_CORRECTED, JUDGED_PLAYED, least_safety_gain);
    }
    const bool did_drop = played->ball != POOL_NO_BALL && played->ball == corrected->ball &&
                          played->pocket == corrected->pocket;
    const bool is_worth_trying =
        found->correction.is_near
            ? found->corrected.rated.chance >= found->played.rated.chance ||
                  found->played.rated.success >= least_direct
            : is_clearly_better(analysis, JUDGED_CORRECTED, JUDGED_PLAYED, least_gain);
    const bool was_meant = corrected->pot_kind == POOL_POT_DIRECT
                               ? found->corrected.rated.success >= least_direct
                               : found->corrected.rated.success >= least_indirect &&
                                     fabs(found->correction.turn) < widest_indirect;
    return !did_drop && is_worth_trying && was_meant;
}

static bool is_unsound(const pool_findings *found) {
    const pool_ruling *ruling = &found->played.outcome.summary.ruling;
    return ruling->mishit != POOL_MISHIT_NONE || pool_is_foul_or_loss(ruling, found->state->team) ||
           !pool_is_within_reach(found->state->layout.table, &found->played.rated.action.stroke);
}

// Whether it is the corrected stroke, and not the one played, that any other has to beat.
static bool corrected_stands(const pool_findings *found) {
    return found->was_misaimed && found->corrected.rated.chance >= found->played.rated.chance;
}

static void keep_to_the_stroke(pool_findings *found) {
    found->best_is_corrected = corrected_stands(found);
    found->best_is_played = !found->best_is_corrected;
}

static void settle_best(pool_analysis *analysis) {
    pool_findings *found = &analysis->found;
    const pool_rating *rating = &analysis->rating;
    const candidate *corrected = &analysis->candidates[CORRECTED];
    const candidate *picked = &analysis->candidates[analysis->picked];
    found->played.rated = pool_rating_of(rating, JUDGED_PLAYED);
    found->usual_after =
        pool_rating_chance_if(rating, JUDGED_PLAYED, found->played.outcome.summary.success);
    found->corrected = (pool_studied_shot){.rated = pool_rating_of(rating, JUDGED_CORRECTED),
                                           .outcome = corrected->outcome};
    found->was_misaimed = was_misaimed(analysis);
    found->best = (pool_studied_shot){.rated = pool_rating_of(rating, JUDGED_BEST),
                                      .outcome = picked->outcome};

    // A mishit or a foul is not left as the advice while anything does as well.
    const bool is_better =
        is_unsound(found) && !corrected_stands(found)
            ? found->best.rated.chance >= found->played.rated.chance
            : is_clearly_better(analysis, JUDGED_BEST,
                                corrected_stands(found) ? JUDGED_CORRECTED : JUDGED_PLAYED,
                                corrected_stands(found) ? least_further_gain : least_gain);
    if (picked->is_sound && is_better) {
        found->best_is_corrected = picked == corrected;
    } else {
        keep_to_the_stroke(found);
    }
}

static void search_leave(pool_analysis *analysis, pool_studied_shot *shot, bool is_wanted) {
    const pool_state *after = &shot->outcome.after;
    shot->leave = (pool_leave){.is_known = is_wanted && after->phase == POOL_PHASE_SHOOT &&
                                           !pool_is_break_shot(after)};
    analysis->leaver = shot->leave.is_known ? shot : NULL;
    if (shot->leave.is_known) {
        set_search(analysis, after,
                   after->layout.table->has_pockets ? LEAVE_BUDGET : CANNON_LEAVE_BUDGET, true);
    }
}

static void search_played_leave(pool_analysis *analysis) {
    search_leave(analysis, &analysis->found.played, true);
}

static void search_corrected_leave(pool_analysis *analysis) {
    pool_findings *found = &analysis->found;
    search_leave(analysis, &found->corrected, found->was_misaimed || found->best_is_corrected);
}

static void search_best_leave(pool_analysis *analysis) {
    pool_findings *found = &analysis->found;
    search_leave(analysis, &found->best, !found->best_is_played && !found->best_is_corrected);
}

// The jobs after the rating's own play its shots without error.
static void try_leave(void *context, int index, pool_sim *sim) {
    pool_analysis *analysis = context;
    pool_rating *rating = &analysis->rating;
    const int place = index - rating->count * rating->trials;
    if (place < 0) {
        pool_rating_try(rating, index, sim);
        return;
    }
    pool_outcome outcome;
    pool_play_exactly(sim, rating->state, &rating->shots[place], &outcome);
    analysis->next_shots[place] = outcome.summary;
}

// A player may have found a shot that the search did not.
static void rate_leave(pool_analysis *analysis) {
    pool_rating *rating = &analysis->rating;
    if (analysis->leaver == NULL) {
        return;
    }
    pool_rating_start(rating, &analysis->leaver->outcome.after, POOL_SAMPLES_TO_JUDGE,
                      LEAVE_TRIALS);
    pool_rating_add(rating, &analysis->plan.action);
    if (analysis->leaver == &analysis->found.played && analysis->shot->has_next) {
        pool_rating_add(rating, &analysis->shot->next);
    }
    set_jobs(analysis, rating->state, try_leave, analysis, rating->count * (rating->trials + 1), 1);
}

static void note_leave(pool_analysis *analysis) {
    for (int place = 0; analysis->leaver != NULL && place < analysis->rating.count; place++) {
        const double success = pool_rating_of(&analysis->rating, place).success;
        if (analysis->next_shots[place].success && success > analysis->leaver->leave.success) {
            analysis->leaver->leave = (pool_leave){true, success, analysis->next_shots[place]};
        }
    }
}

static void adopt_best(pool_findings *found) {
    if (found->best_is_played || found->best_is_corrected) {
        found->best = found->best_is_played ? found->played : found->corrected;
    }
}

// A small gain that no reason can be given for may be no more than a flaw of the chance.
static void conclude(pool_analysis *analysis) {
    pool_findings *found = &analysis->found;
    adopt_best(found);
    const pool_studied_shot *own = corrected_stands(found) ? &found->corrected : &found->played;
    if ((corrected_stands(found) || !is_unsound(found)) &&
        found->best.rated.chance - own->rated.chance < least_gain_overall * found->swing &&
        pool_merit_over(found, own) == POOL_MERIT_OVERALL) {
        keep_to_the_stroke(found);
        adopt_best(found);
    }
}

static void (*const stages[])(pool_analysis *analysis) = {scan_aims,
                                                          search_for_best,
                                                          play_first_candidates,
                                                          play_variants,
                                                          rate_candidates,
                                                          judge_best,
                                                          settle_best,
                                                          search_played_leave,
                                                          rate_leave,
                                                          note_leave,
                                                          search_corrected_leave,
                                                          rate_leave,
                                                          note_leave,
                                                          search_best_leave,
                                                          rate_leave,
                                                          note_leave,
                                                          conclude};

enum { STAGE_COUNT = sizeof stages / sizeof *stages };

void pool_analysis_start(pool_analysis *analysis, const pool_played_shot *shot,
                         const pool_action *alternative) {
    analysis->shot = shot;
    analysis->alternative = alternative;
    analysis->stage = analysis->next_job = analysis->jobs = 0;
    analysis->is_searching = false;
    analysis->found =
        (pool_findings){.state = &shot->state,
                        .swing = pool_chance_swing(&shot->state),
                        .after = pool_rack_chance(&shot->outcome.after, shot->state.team),
                        .played.outcome = shot->outcome};
}

const pool_findings *pool_analysis_step(pool_analysis *analysis, pool_batch *batch) {
    if (analysis->is_searching) {
        analysis->is_searching = !pool_search_step(analysis->search, batch, &analysis->plan);
    } else if (analysis->next_job < analysis->jobs) {
        const int first = analysis->next_job;
        const int end = first + analysis->slice * pool_batch_threads(batch);
        analysis->next_job = end < analysis->jobs ? end : analysis->jobs;
        pool_batch_run(batch, first, analysis->next_job, analysis->job, analysis->context);
    } else if (analysis->stage < STAGE_COUNT) {
        stages[analysis->stage++](analysis);
    } else {
        return &analysis->found;
    }
    return NULL;
}
