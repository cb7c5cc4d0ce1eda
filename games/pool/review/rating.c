#include "pool/review/rating.h"

#include "pool/computer/trial.h"
#include "pool/review/chance.h"
#include "pool/review/summary.h"

// Halton's sequence, which is even in all five parts of an error at once: the index's digits in a
// base, mirrored about the point.
static double halton_error(int index, int base) {
    double share = 0;
    for (double unit = 1.0 / base; index > 0; index /= base) {
        share += unit * (index % base);
        unit /= base;
    }
    return pool_error_at(share);
}

void pool_rating_start(pool_rating *rating, const pool_state *state, pool_samples samples,
                       int trials) {
    rating->state = state;
    rating->trials = trials;
    rating->count = 0;
    for (int trial = 0; trial < trials; trial++) {
        const int index = (int)samples * POOL_MAX_RATING_TRIALS + trial;
        rating->errors[trial] = (pool_stroke_error){.aim = halton_error(index, 2),
                                                    .speed = halton_error(index, 3),
                                                    .side = halton_error(index, 5),
                                                    .top = halton_error(index, 7),
                                                    .elevation = halton_error(index, 11)};
    }
}

int pool_rating_add(pool_rating *rating, const pool_action *shot) {
    rating->shots[rating->count] = *shot;
    return rating->count++;
}

void pool_rating_try(void *context, int index, pool_sim *sim) {
    pool_rating *rating = context;
    const pool_state *state = rating->state;
    pool_action shot = rating->shots[index / rating->trials];
    const pool_state placed = pool_state_placed(state, &shot);
    shot.stroke = pool_stroke_with_error(&pool_level_of(POOL_SEAT_HUMAN)->accuracy, &placed.layout,
                                         shot.stroke, &rating->errors[index % rating->trials]);
    pool_outcome outcome;
    pool_play_exactly(sim, state, &shot, &outcome);
    rating->results[index] =
        (pool_rated_trial){pool_rack_chance(&outcome.after, state->team), outcome.summary.success,
                           pool_is_foul_or_loss(&outcome.summary.ruling, state->team)};
}

static const pool_rated_trial *trials_of(const pool_rating *rating, int place) {
    return &rating->results[(ptrdiff_t)place * rating->trials];
}

pool_rated_shot pool_rating_of(const pool_rating *rating, int place) {
    const pool_rated_trial *trials = trials_of(rating, place);
    pool_rated_shot rated = {.action = rating->shots[place]};
    for (int trial = 0; trial < rating->trials; trial++) {
        rated.chance += trials[trial].chance;
        rated.success += trials[trial].success;
        rated.foul += trials[trial].is_foul;
    }
    rated.chance /= rating->trials;
    rated.success /= rating->trials;
    rated.foul /= rating->trials;
    return rated;
}

double pool_rating_chance_if(const pool_rating *rating, int place, bool success) {
    const pool_rated_trial *trials = trials_of(rating, place);
    double sum = 0;
    int count = 0;
    for (int trial = 0; trial < rating->trials; trial++) {
        if (trials[trial].success == success) {
            sum += trials[trial].chance;
            count++;
        }
    }
    return count > 0 ? sum / count : pool_rating_of(rating, place).chance;
}

double pool_rating_doubt(const pool_rating *rating, int place, int other) {
    double sum = 0;
    double squares = 0;
    for (int trial = 0; trial < rating->trials; trial++) {
        const double gap =
            trials_of(rating, place)[trial].chance - trials_of(rating, other)[trial].chance;
        sum += gap;
        squares += gap * gap;
    }
    return sqrt(carom_max(squares - sum * sum / rating->trials, 0)) / rating->trials;
}
