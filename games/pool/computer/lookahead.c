#include "pool/computer/lookahead.h"

#include "pool/computer/aiming.h"
#include "pool/computer/proposals.h"

enum {
    ROUTES = 3,
    STROKES = POOL_LOOKAHEAD_SIMULATIONS / 2, // one simulation to aim, and one to play
    KEPT = 3 // the best few are averaged, since the very best is often a fluke
};

static const double value_after_miss = 0.25;
static const double least_chance_share = 0.7; // as a share of the likeliest route's chance

static void keep_best(double best[KEPT], double value) {
    for (int place = 0; place < KEPT; place++) {
        const double lower = carom_min(best[place], value);
        best[place] = carom_max(best[place], value);
        value = lower;
    }
}

static double value_of_pot(const pool_route *route, double value_after) {
    return value_after_miss + route->chance * (value_after - value_after_miss);
}

double pool_look_ahead(pool_trial_runner *runner, const pool_state *state, double static_value,
                       carom_random *random) {
    pool_routes routes;
    pool_find_routes(state, pool_accuracy_scatter(&runner->level->accuracy), false, &routes);
    int count = 0;
    while (count < routes.count && count < ROUTES &&
           routes.items[count].chance >= least_chance_share * routes.items[0].chance) {
        count++;
    }
    if (count == 0) {
        return static_value;
    }
    double best[KEPT] = {0};
    for (int stroke = 0; stroke < STROKES; stroke++) {
        const pool_route *route = &routes.items[stroke % count];
        pool_action shot = {.call = {POOL_CALL_POCKET, route->ball, route->pocket}};
        shot.stroke = pool_any_stroke(runner->level, state->layout.table, random);
        if (value_of_pot(route, pool_scaled(runner->scale, 1)) <= best[KEPT - 1]) {
            continue; // no position after it could make up for the pot's risk
        }
        shot.stroke = pool_aim_down(runner, &state->layout, shot.stroke, route, 0, 1);
        const pool_trial trial = pool_try(runner, state, &shot, &(pool_stroke_error){0});
        keep_best(best, trial.success && !trial.hits_twice
                            ? value_of_pot(route, pool_trial_value(runner, state, &trial))
                            : value_after_miss);
    }
    double sum = 0;
    for (int place = 0; place < KEPT; place++) {
        sum += best[place];
    }
    return sum / KEPT;
}
