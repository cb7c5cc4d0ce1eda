// bench_review plays racks out, and compares the review's chances with who won.
//
//     bench_review check RULES RACKS SEED [LEVEL [TABLE [POINTS]]]
//     bench_review fit   RULES RACKS SEED [LEVEL [TABLE [POINTS]]]
//     bench_review time  RULES RACKS SEED [LEVEL [TABLE [POINTS]]]
//
// check prints the calibration, and fails if a full tenth is off. fit prints chance_weights for the
// game. time reviews each rack. LEVEL is "human", the default, for the review's own errors.
#include "platform/clock.h"
#include "pool/computer/computer.h"
#include "pool/files/table_file.h"
#include "pool/fit/normal_equations.h"
#include "pool/review/chance.h"
#include "pool/review/rating.h"
#include "pool/rules/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    BUDGET = 1500, // simulations a shot
    TRIALS = 48,   // for a stroke's chance
    MOST_TURNS = 1000,
    TENTHS = 10,
    FULL_TENTH = 400 // positions
};

static const double tolerance = 0.08;

// The chance of a position, of the stroke that was chosen in it, and of that stroke with its error.
enum { POSITION, CHOSEN, STRUCK, KINDS };

typedef struct sample {
    double chances[KINDS];
    double terms[POOL_CHANCE_TERMS];
    int team;
    bool won;
} sample;

typedef struct bench {
    pool_match_setup setup;
    pool_seat level;
    bool rates_strokes;
    pool_computer *computer;
    pool_batch *batch;
    pool_rating rating;
    sample *samples;
    size_t count;
} bench;

static sample sample_of(bench *run, const pool_state *state, const pool_action *struck) {
    sample taken = {.chances[POSITION] = pool_rack_chance(state, state->team), .team = state->team};
    pool_chance_terms(state, taken.terms);
    if (run->rates_strokes) {
        const pool_action chosen = pool_computer_plan(run->computer).action;
        pool_rating_start(&run->rating, state, POOL_SAMPLES_TO_JUDGE, TRIALS);
        pool_rating_add(&run->rating, &chosen);
        pool_rating_add(&run->rating, struck);
        pool_batch_run(run->batch, 0, 2 * TRIALS, pool_rating_try, &run->rating);
        taken.chances[CHOSEN] = pool_rating_of(&run->rating, 0).chance;
        taken.chances[STRUCK] = pool_rating_of(&run->rating, 1).chance;
    }
    return taken;
}

// Adds a sample for each shot, unless the rack is left unfinished. NULL after a fault.
static pool_match *play_rack(bench *run) {
    sample *samples = realloc(run->samples, (run->count + MOST_TURNS) * sizeof *samples);
    if (samples == NULL) {
        return NULL;
    }
    run->samples = samples;
    size_t end = run->count;
    pool_match *match = pool_match_create(&run->setup);
    while (match != NULL && pool_match_state(match)->phase != POOL_PHASE_OVER &&
           pool_match_played(match) < MOST_TURNS) {
        const pool_state *state = pool_match_state(match);
        pool_computer_start(run->computer, state, run->level,
                            run->setup.seed * MOST_TURNS + (uint64_t)pool_match_played(match));
        while (!pool_computer_think(run->computer)) {
        }
        const pool_action action = pool_computer_action(run->computer);
        if (action.kind == POOL_ACTION_SHOOT) {
            samples[end++] = sample_of(run, state, &action);
        }
        if (pool_match_play(match, &action) != CAROM_OK) {
            pool_match_destroy(match);
            return NULL;
        }
    }
    for (; match != NULL && pool_match_state(match)->phase == POOL_PHASE_OVER && run->count < end;
         run->count++) {
        samples[run->count].won = samples[run->count].team == pool_match_state(match)->team;
    }
    return match;
}

// False if a tenth with enough positions is off, for a position or for a stroke as it was chosen.
static bool print_calibration(const bench *run) {
    bool good = true;
    printf("%-8s %21s %21s %21s\n%-8s", "", "position", "stroke as chosen", "stroke as struck",
           "tenth");
    for (int kind = 0; kind < KINDS; kind++) {
        printf(" %7s %6s %6s", "count", "given", "won");
    }
    for (int tenth = 0; tenth < TENTHS; tenth++) {
        printf("\n%2d-%3d%% ", 10 * tenth, 10 * tenth + 10);
        for (int kind = 0; kind < KINDS; kind++) {
            int count = 0;
            double given = 0;
            double won = 0;
            for (const sample *at = run->samples; at < run->samples + run->count; at++) {
                if ((int)carom_min(TENTHS * at->chances[kind], TENTHS - 1) == tenth) {
                    count++;
                    given += at->chances[kind];
                    won += at->won;
                }
            }
            const double share = 100.0 / carom_max(count, 1);
            printf(" %7d %6.1f %6.1f", count, given * share, won * share);
            good &= kind == STRUCK || count < FULL_TENTH || fabs(given - won) <= tolerance * count;
        }
    }
    putchar('\n');
    return good;
}

// Logistic regression by Newton's method. A slight pull towards 0 settles any term that is unused.
static void print_fit(const bench *run) {
    enum { STEPS = 20 };
    const double pull = 0.5;
    double weights[POOL_CHANCE_TERMS] = {0};
    for (int step = 0; step < STEPS; step++) {
        pool_normal_equations equations = {.count = POOL_CHANCE_TERMS};
        for (const sample *at = run->samples; at < run->samples + run->count; at++) {
            double sum = 0;
            for (int term = 0; term < POOL_CHANCE_TERMS; term++) {
                sum += weights[term] * at->terms[term];
            }
            const double chance = 1 / (1 + exp(-sum));
            for (int row = 0; row < POOL_CHANCE_TERMS; row++) {
                equations.right[row] += (at->won - chance) * at->terms[row];
                for (int column = row; column < POOL_CHANCE_TERMS; column++) {
                    equations.matrix[row][column] +=
                        chance * (1 - chance) * at->terms[row] * at->terms[column];
                }
            }
        }
        for (int term = 0; term < POOL_CHANCE_TERMS; term++) {
            equations.matrix[term][term] += pull;
            equations.right[term] -= pull * weights[term];
        }
        double change[POOL_CHANCE_TERMS];
        pool_eliminate(&equations, POOL_CHANCE_TERMS);
        pool_substitute(&equations, POOL_CHANCE_TERMS, change);
        for (int term = 0; term < POOL_CHANCE_TERMS; term++) {
            weights[term] += change[term];
        }
    }
    for (int term = 0; term < POOL_CHANCE_TERMS; term++) {
        printf("%s%.2f", term == 0 ? ".chance_weights = {" : ", ", weights[term]);
    }
    puts("}");
}

static bool time_review(const pool_match *match) {
    const clock_t start = clock();
    const double wall_start = carom_clock_seconds();
    pool_review *review = pool_review_create(match, pool_whole_match(match), POOL_ALL_CORES);
    if (review == NULL) {
        return false;
    }
    double longest = 0;
    for (bool done = false; !done;) {
        const clock_t before = clock();
        done = pool_review_think(review);
        longest = carom_max(longest, (double)(clock() - before) / CLOCKS_PER_SEC);
    }
    const double per_30 = 30.0 / carom_max(pool_review_count(review), 1);
    printf("%3d shots. For each 30: %.2f s, and %.2f s of CPU. Longest slice: %.1f ms of CPU\n",
           pool_review_count(review), (carom_clock_seconds() - wall_start) * per_30,
           (double)(clock() - start) / CLOCKS_PER_SEC * per_30, 1e3 * longest);
    pool_review_destroy(review);
    return true;
}

static int place_of(const char *name, const char *const *names, int count) {
    while (count-- > 0 && strcmp(names[count], name) != 0) {
    }
    return count;
}

// The words are those from RULES on.
static bool set_up(bench *run, int count, char **words) {
    enum { RULES, LEVEL = 3, TABLE, POINTS };
    const int game = place_of(words[RULES], pool_game_names, pool_game_count);
    const int level =
        count > LEVEL ? place_of(words[LEVEL], pool_seat_names, POOL_SEAT_AGENT) : POOL_SEAT_HUMAN;
    if (game < 0 || level < 0) {
        return false;
    }
    pool_match_setup *setup = &run->setup;
    *setup = pool_match_default_setup(0);
    pool_setup_choose_game(setup, pool_games[game]);
    run->level = (pool_seat)level;
    const int target = pool_option_index(pool_games[game], POOL_TARGET_OPTION);
    if (count > POINTS && target >= 0) {
        setup->rules.options[target] =
            (int)carom_clamp(strtod(words[POINTS], NULL), 1, POOL_MAX_TARGET);
    }
    carom_error error;
    return (count <= TABLE || pool_load_table(words[TABLE], &setup->physics.table, &error)) &&
           pool_rules_suit(&setup->rules, &setup->physics.table);
}

int main(int count, char **words) {
    enum { CHECK, FIT, TIME, MODES };
    static const char *const modes[MODES] = {"check", "fit", "time"};
    static bench run;
    const int mode = count >= 5 ? place_of(words[1], modes, MODES) : -1;
    if (mode < 0 || !set_up(&run, count - 2, words + 2)) {
        fputs("Usage: bench_review check|fit|time RULES RACKS SEED [LEVEL [TABLE [POINTS]]]\n",
              stderr);
        return 2;
    }
    run.rates_strokes = mode == CHECK;
    run.computer = pool_computer_create(run.setup.physics);
    run.batch = pool_batch_create(run.setup.physics, 1);
    bool good = run.computer != NULL && run.batch != NULL;
    for (uint64_t rack = 0; good && rack < strtoull(words[3], NULL, 10); rack++) {
        pool_computer_limit(run.computer, BUDGET);
        run.setup.seed = strtoull(words[4], NULL, 10) + rack;
        run.setup.first_breaker = (int)(rack % POOL_TEAMS);
        pool_match *match = play_rack(&run);
        good = match != NULL && (mode != TIME || time_review(match));
        pool_match_destroy(match);
    }
    if (good && mode == FIT) {
        print_fit(&run);
    }
    good = good && (mode != CHECK || print_calibration(&run));
    free(run.samples);
    pool_batch_destroy(run.batch);
    pool_computer_destroy(run.computer);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
