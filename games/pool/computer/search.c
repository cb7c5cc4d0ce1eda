#include "pool/computer/search.h"

#include "pool/computer/escapes.h"
#include "pool/computer/finalists.h"
#include "pool/computer/lookahead.h"
#include "pool/computer/schedule.h"
#include "pool/computer/source.h"

#include <stdlib.h>

enum {
    MAX_CANDIDATES = 8192,
    FINALISTS = 16,
    FIRST_LOOKS = 8,   // for each finalist, before any is dropped
    FURTHER_LOOKS = 2, // between one dropping and the next
    PARENTS = 12,
    CROWD = 16,           // balls: with more, every shot is slow
    LONG_SEARCH = 120000, // simulations
    BUDGET_TO_LOOK_AHEAD = 5000
};

static const double same_leave = 0.08;  // m between two resting places of the cue ball
static const double pack_spacing = 1.1; // ball diameters between centres
static const double lookahead_weight = 0.6;
// A bouncing ball's trials vary so much that the best of many is often only the luckiest.
static const double escape_doubt = 0.04;

typedef struct candidate {
    pool_proposed_shot proposal;
    int serial; // in order of making
    int trials, successes;
    double total;            // of the trials' values
    double value;            // what it is ranked by; -INFINITY once it is dropped
    bool pots;               // when played as meant
    carom_vec2 leave;        // m: where the cue ball then stops
    int next_cost;           // of a shot from there
    pool_finalist *finalist; // once it is one
} candidate;

struct pool_search {
    const pool_stroke_error *errors;
    const pool_level *level;
    pool_state state;
    pool_scale scale;
    const pool_source *source;
    pool_leads leads;
    bool has_leads;
    carom_random random;
    int shot_cost;     // in simulations
    int budget, spent; // in shots
    int slice;         // shots for each thread
    pool_need need;
    bool tries_escapes; // a third of the hits are jumps and massés

    pool_schedule schedule;
    const pool_round *round;
    uint64_t round_seed;
    int jobs, next_job, job_cost;
    int first;                  // the candidate of job 0
    int looks_taken, looks_now; // for each finalist
    int looks_left;             // for all of them

    int count, made;
    candidate candidates[MAX_CANDIDATES]; // between rounds, the best first
    int job_simulations[MAX_CANDIDATES];
    pool_finalist finalists[FINALISTS];
};

pool_search *pool_search_create(const pool_stroke_error errors[POOL_SAMPLE_ERRORS]) {
    pool_search *search = malloc(sizeof *search);
    if (search) {
        search->errors = errors;
    }
    return search;
}

void pool_search_destroy(pool_search *search) {
    free(search);
}

// A shot into a pack takes as long as several others, the more so the more balls it scatters.
static int cost_of_a_shot(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    if (pool_is_break_shot(state)) {
        const int balls = pool_set_count(layout->on_table);
        return 1 + balls * balls / 32;
    }
    const double reach = pack_spacing * pool_ball_diameter(layout->table);
    pool_set packed = 0;
    for (pool_set rest = pool_object_balls(layout); rest != 0;) {
        const int ball = pool_set_take(&rest);
        for (pool_set later = rest; later != 0;) {
            const int other = pool_set_take(&later);
            const carom_vec2 apart = carom_sub(layout->positions[other], layout->positions[ball]);
            if (carom_dot(apart, apart) < reach * reach) {
                packed |= pool_set_of(ball) | pool_set_of(other);
            }
        }
    }
    return 1 + pool_set_count(packed) * pool_set_count(packed) / 56;
}

int pool_slice_simulations(const pool_state *state) {
    const bool is_crowded = pool_set_count(state->layout.on_table) > CROWD && !state->is_break;
    return POOL_SAMPLE_ERRORS / (cost_of_a_shot(state) + is_crowded);
}

// How many shots of a cost a budget pays for. After the break, only a long search is cut short.
static int shots_for(const pool_state *state, int budget, int cost) {
    const int shots = (pool_is_break_shot(state) ? budget : LONG_SEARCH) / cost;
    return cost == 1 || budget < shots ? budget : shots;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

// ---- Jobs: each writes only to its own entry ----------------------------------------------------

static carom_random random_for(const pool_search *search, int job) {
    carom_random random = {search->round_seed + (uint64_t)job};
    return (carom_random){carom_random_bits(&random)};
}

static void run_trials(const pool_search *search, pool_trial_runner *runner, candidate *entry,
                       int trials) {
    const pool_state placed = pool_state_placed(&search->state, &entry->proposal.shot);
    while (entry->trials < trials) {
        const pool_trial trial =
            pool_try(runner, &placed, &entry->proposal.shot, &search->errors[entry->trials]);
        if (entry->trials++ == 0) {
            entry->pots = trial.success;
            entry->leave = trial.after.layout.positions[placed.layout.cue_ball];
            entry->next_cost =
                trial.success && search->level->looks_ahead ? cost_of_a_shot(&trial.after) : 1;
            // A break's first trial says little about the others.
            if (trial.hits_twice ||
                (entry->proposal.must_score ? !trial.success
                                            : trial.is_foul && !pool_is_break_shot(&placed))) {
                entry->value = -INFINITY;
                return;
            }
        }
        entry->successes += trial.success;
        entry->total += pool_trial_value(runner, &placed, &trial);
    }
    entry->value = entry->total / entry->trials - (entry->proposal.is_escape ? escape_doubt : 0);
}

static pool_proposed_shot new_proposal(const pool_search *search, pool_trial_runner *runner,
                                       int job) {
    carom_random random = random_for(search, job);
    const pool_round_kind kind = search->round->kind;
    if (kind == POOL_ROUND_VARY) {
        const candidate *parent = &search->candidates[job % smaller(search->first, PARENTS)];
        return search->source->vary(runner, &search->state, parent->proposal, &random);
    }
    if (kind == POOL_ROUND_SOURCE || pool_is_break_shot(&search->state)) {
        return search->source->propose(runner, &search->state, &search->leads, &random);
    }
    if (search->tries_escapes && job % 3 == 0) {
        return (pool_proposed_shot){.shot = pool_any_escape(&search->state, &random),
                                    .is_escape = true};
    }
    return pool_propose_hit(search->level, &search->state, &random);
}

static pool_look look_ahead(const pool_search *search, pool_trial_runner *runner, pool_action shot,
                            int sample) {
    const pool_state placed = pool_state_placed(&search->state, &shot);
    const pool_trial trial = pool_try(runner, &placed, &shot, &search->errors[sample]);
    if (!trial.success || trial.after.phase != POOL_PHASE_SHOOT) {
        return (pool_look){0};
    }
    // Every finalist is tried with the same next strokes, so that luck favours none.
    carom_random random = random_for(search, sample);
    const double value = pool_trial_value(runner, &placed, &trial);
    return (pool_look){true,
                       search->source->look_ahead(runner, &trial.after, value, &random) - value};
}

static void run_job(void *context, int job, pool_sim *sim) {
    pool_search *search = context;
    const pool_round *round = search->round;
    pool_trial_runner runner = {sim, search->level, 0, search->scale};
    if (round->kind == POOL_ROUND_LOOK_AHEAD) {
        const candidate *entry = &search->candidates[job / search->looks_now];
        const int sample = search->looks_taken + job % search->looks_now;
        entry->finalist->looks[sample] = look_ahead(search, &runner, entry->proposal.shot, sample);
    } else {
        candidate *entry = &search->candidates[search->first + job];
        if (round->kind != POOL_ROUND_PRUNE) {
            *entry = (candidate){new_proposal(search, &runner, job), .serial = search->made + job};
        }
        run_trials(search, &runner, entry, round->trials);
    }
    search->job_simulations[job] = runner.simulations;
}

// ---- Between rounds -----------------------------------------------------------------------------

// A candidate with more trials ranks first, whatever its value. No two candidates have
// the same serial, so every qsort gives the same order.
static int compare_candidates(const void *left, const void *right) {
    const candidate *a = left;
    const candidate *b = right;
    if (a->trials != b->trials) {
        return b->trials - a->trials;
    }
    return a->value > b->value ? -1 : a->value < b->value ? 1 : a->serial - b->serial;
}

static void rank(pool_search *search) {
    int kept = 0;
    for (int index = 0; index < search->count; index++) {
        if (search->candidates[index].value > -INFINITY) {
            search->candidates[kept++] = search->candidates[index];
        }
    }
    search->count = kept;
    qsort(search->candidates, (size_t)kept, sizeof *search->candidates, compare_candidates);
}

// Keeps the best few that differ: copies of one shot would crowd out the alternatives.
static void keep_distinct(pool_search *search, int most) {
    candidate *all = search->candidates;
    int kept = 0;
    for (int index = 0; index < search->count && kept < most; index++) {
        int similar = 0;
        for (int other = 0; other < kept; other++) {
            similar += all[other].proposal.route == all[index].proposal.route &&
                       carom_distance(all[other].leave, all[index].leave) < same_leave;
        }
        if (similar < 1 + most / FINALISTS / 2) {
            all[kept++] = all[index];
        }
    }
    search->count = kept;
}

static bool is_played(const pool_search *search, const pool_round *round) {
    if (round->kind == POOL_ROUND_LOOK_AHEAD) {
        return search->level->looks_ahead && search->source->look_ahead != NULL &&
               search->budget >= BUDGET_TO_LOOK_AHEAD;
    }
    if (round->trials == POOL_SAMPLE_ERRORS && search->shot_cost > 1) {
        return false; // one such job would outlast a frame
    }
    return search->need >= round->need;
}

static const pool_round *end_of_rounds(const pool_search *search) {
    return search->schedule.rounds + search->schedule.count;
}

static int round_budget(const pool_search *search) {
    const int left = search->budget - search->spent;
    if (search->schedule.whole > 0) {
        return smaller(left, search->budget * search->round->share / search->schedule.whole);
    }
    int shares = search->round->share;
    for (const pool_round *later = search->round + 1; later < end_of_rounds(search); later++) {
        shares += is_played(search, later) ? later->share : 0;
    }
    return left * search->round->share / shares;
}

static void plan_pruning(pool_search *search, int simulations) {
    const int trials = search->round->trials;
    search->first = 0;
    while (search->first < search->count && search->candidates[search->first].trials >= trials) {
        search->first++;
    }
    if (search->first == search->count) {
        return;
    }
    search->job_cost = trials - search->candidates[search->count - 1].trials;
    const int affordable = simulations / search->job_cost;
    if (search->first == 0 && affordable < 2) {
        return; // nothing would be compared
    }
    if (search->first == 0 && affordable <= FINALISTS * FINALISTS) {
        keep_distinct(search, affordable);
    }
    search->jobs = smaller(affordable, search->count - search->first);
    if (search->jobs > 0) {
        search->count = search->first + search->jobs;
    }
}

static void plan_looks(pool_search *search, int looks) {
    const int affordable = search->count > 1 ? search->looks_left / search->count : 0;
    search->looks_now = smaller(smaller(looks, affordable), POOL_MAX_LOOKS - search->looks_taken);
    search->jobs = search->looks_now * search->count;
    search->looks_left -= search->jobs;
    search->next_job = 0;
}

static void plan_lookahead(pool_search *search, int simulations) {
    // A shot that has the balls racked again makes the next one slower than itself.
    int slowing = 1;
    for (int index = 0; index < smaller(search->count, FINALISTS); index++) {
        const int ratio = search->candidates[index].next_cost / search->shot_cost;
        slowing = ratio > slowing ? ratio : slowing;
    }
    search->job_cost = (1 + POOL_LOOKAHEAD_SIMULATIONS) * slowing;
    const int looks = simulations / search->job_cost;
    if (looks < 2 * FIRST_LOOKS) {
        return;
    }
    keep_distinct(search, smaller(FINALISTS, looks / FIRST_LOOKS));
    for (int index = 0; index < search->count; index++) {
        candidate *entry = &search->candidates[index];
        entry->finalist = &search->finalists[index];
        entry->finalist->static_value = entry->value;
        entry->finalist->weight = lookahead_weight * entry->successes / entry->trials;
    }
    search->looks_left = looks;
    search->looks_taken = 0;
    plan_looks(search, FIRST_LOOKS);
}

static void plan_proposals(pool_search *search, int simulations) {
    const pool_round *round = search->round;
    const bool has_source = round->kind == POOL_ROUND_VARY
                                ? search->count > 0
                                : round->kind == POOL_ROUND_HITS || search->has_leads;
    search->first = search->count;
    search->job_cost =
        round->trials + (round->kind == POOL_ROUND_HITS ? 0 : search->source->simulations);
    if (has_source) {
        search->jobs = smaller(simulations / search->job_cost, MAX_CANDIDATES - search->count);
        search->count += search->jobs;
    }
}

static pool_need need_before(const pool_search *search, const pool_round *round) {
    if (round->kind != POOL_ROUND_HITS) {
        return search->need;
    }
    if (search->count == 0) {
        return round->need;
    }
    const bool is_poor = !pool_is_break_shot(&search->state) &&
                         search->candidates[0].value < search->level->good_enough;
    return round->need == POOL_NEED_BETTER && is_poor ? POOL_NEED_BETTER : search->need;
}

static void begin_round(pool_search *search) {
    const pool_round *round = search->round;
    search->jobs = search->next_job = 0;
    search->need = need_before(search, round);
    // A round that follows on from the last takes its next seeds.
    search->round_seed = round->need == POOL_NEED_ANY ? search->round_seed + MAX_CANDIDATES
                                                      : carom_random_bits(&search->random);
    if (!is_played(search, round)) {
        return;
    }
    if (round->kind == POOL_ROUND_PRUNE) {
        plan_pruning(search, round_budget(search));
    } else if (round->kind == POOL_ROUND_LOOK_AHEAD) {
        plan_lookahead(search, round_budget(search));
    } else {
        plan_proposals(search, round_budget(search));
    }
}

// Ranks the finalists, drops those that are beaten, and plans more looks for the others.
static void apply_looks(pool_search *search) {
    candidate *all = search->candidates;
    search->looks_taken += search->looks_now;
    for (int index = 0; index < search->count; index++) {
        all[index].value = pool_finalist_value(all[index].finalist, search->looks_taken);
    }
    rank(search);
    int kept = 1;
    for (int index = 1; index < search->count; index++) {
        // One with fewer trials could not come first.
        if (all[index].trials == all[0].trials &&
            !pool_finalist_is_beaten(all[index].finalist, all[0].finalist, search->looks_taken)) {
            all[kept++] = all[index];
        }
    }
    search->count = kept;
    plan_looks(search, FURTHER_LOOKS);
}

// True if the round has more jobs after these.
static bool end_jobs(pool_search *search) {
    if (search->jobs == 0) {
        return false;
    }
    for (int job = 0; job < search->jobs; job++) {
        search->spent += search->job_simulations[job];
    }
    search->made += search->jobs;
    if (search->round->kind == POOL_ROUND_LOOK_AHEAD) {
        apply_looks(search);
        return search->jobs > 0;
    }
    rank(search);
    return false;
}

static pool_plan conclude(pool_search *search) {
    pool_plan plan = {.simulations = search->spent};
    if (search->count > 0) {
        const candidate *best = &search->candidates[0];
        plan.action = best->proposal.shot;
        plan.is_safety = !best->pots && !pool_is_power_break(&search->state);
        plan.chance = (double)best->successes / best->trials;
    } else if (pool_is_break_shot(&search->state)) {
        plan.action = pool_propose_break(search->level, &search->state, &search->random).shot;
    } else {
        plan.action = pool_last_resort(search->level, &search->state, &search->random);
        plan.is_safety = true;
    }
    plan.action.call = pool_call_heard(&search->state, plan.action.call);
    return plan;
}

void pool_search_start(pool_search *search, const pool_state *state, const pool_level *level,
                       int budget, uint64_t seed) {
    search->level = level;
    search->state = *state;
    search->random = (carom_random){seed};
    search->shot_cost = cost_of_a_shot(state);
    search->budget = shots_for(state, budget, search->shot_cost);
    search->slice = pool_slice_simulations(state);
    search->spent = search->count = search->made = 0;
    search->schedule = pool_schedule_for(state, budget);
    search->round = search->schedule.rounds;
    search->need = POOL_NEED_NONE;
    search->tries_escapes =
        level->tries_escapes && state->layout.table->has_air && pool_is_snookered(state);
    search->scale = pool_scale_of(state, pool_accuracy_scatter(&level->accuracy));
    search->source = pool_source_for(state);
    search->has_leads =
        search->source->prepare == NULL || search->source->prepare(state, level, &search->leads);
    begin_round(search);
}

bool pool_search_step(pool_search *search, pool_batch *batch, pool_plan *plan) {
    if (search->next_job < search->jobs) {
        const int each = search->slice / search->job_cost;
        const int first = search->next_job;
        search->next_job =
            smaller(first + (each > 0 ? each : 1) * pool_batch_threads(batch), search->jobs);
        pool_batch_run(batch, first, search->next_job, run_job, search);
        return false;
    }
    if (end_jobs(search)) {
        return false;
    }
    if (++search->round < end_of_rounds(search)) {
        begin_round(search);
        return false;
    }
    *plan = conclude(search);
    return true;
}

bool pool_search_finalist(const pool_search *search, int place, pool_action *shot) {
    if (place >= search->count) {
        return false;
    }
    *shot = search->candidates[place].proposal.shot;
    shot->call = pool_call_heard(&search->state, shot->call);
    return true;
}
