#include "pool/review/aim_scan.h"

#include "pool/computer/level.h"
#include "pool/review/chance.h"

#include <stdlib.h>

static const double least_reach = 2 * CAROM_DEGREE; // to each side
static const double reach_share = 0.3;              // of the angle from a full hit to the thinnest
static const double indirect_share =
    0.3;                             // how much less likely than a direct pot any other was meant
static const double near_errors = 2; // standard deviations of a person's aim

enum { NEAR_STEPS = 16 }; // a range this far off is half as likely to have been meant

void pool_scan_start(pool_aim_scan *scan, const pool_state *state, const pool_action *played,
                     const pool_summary *summary) {
    const pool_layout *layout = &state->layout;
    double reach = least_reach;
    if (summary->ruling.first_hit != POOL_NO_BALL && summary->cushions_first == 0) {
        const double distance = carom_distance(pool_cue_ball_position(layout),
                                               layout->positions[summary->ruling.first_hit]);
        const double diameter = pool_ball_diameter(layout->table);
        reach = carom_max(reach, reach_share * diameter / carom_max(distance, diameter));
    }
    scan->state = state;
    scan->played = *played;
    scan->step = reach / POOL_SCAN_STEPS;
}

static pool_action action_at(const pool_aim_scan *scan, int index) {
    pool_action action = scan->played;
    action.stroke = pool_stroke_unlifted(action.stroke);
    action.stroke.angle += (index - POOL_SCAN_STEPS) * scan->step;
    action.stroke = pool_cue_clear(&scan->state->layout, action.stroke);
    return action;
}

void pool_scan_aim(void *context, int index, pool_sim *sim) {
    pool_aim_scan *scan = context;
    const pool_action action = action_at(scan, index);
    pool_outcome outcome;
    pool_play_exactly(sim, scan->state, &action, &outcome);
    scan->aims[index] = outcome.summary;
    scan->chances[index] = pool_rack_chance(&outcome.after, scan->state->team);
}

static bool scores(const pool_summary *summary) {
    return summary->success && summary->ruling.mishit == POOL_MISHIT_NONE;
}

// One past the last of the aims that make the same score as this one.
static int end_of_range(const pool_aim_scan *scan, int first) {
    const pool_summary *start = &scan->aims[first];
    int end = first + 1;
    while (end < POOL_SCAN_AIMS && scores(&scan->aims[end]) &&
           scan->aims[end].ball == start->ball && scan->aims[end].pocket == start->pocket) {
        end++;
    }
    return end;
}

// A person's standard deviation of aim with this stroke, in steps.
static double steps_of_error(const pool_aim_scan *scan) {
    const pool_accuracy *accuracy = &pool_level_of(POOL_SEAT_HUMAN)->accuracy;
    return (accuracy->aim + accuracy->aim_per_speed * scan->played.stroke.speed) / scan->step;
}

// `away` is the steps from the aim played to the nearest that would have done.
static pool_correction correction_at(const pool_aim_scan *scan, int index, int away) {
    return (pool_correction){action_at(scan, index), (index - POOL_SCAN_STEPS) * scan->step,
                             away <= near_errors * steps_of_error(scan)};
}

static pool_correction safest_aim(const pool_aim_scan *scan) {
    const int reach = (int)carom_clamp(1.5 * steps_of_error(scan), 1, NEAR_STEPS);
    int best = POOL_SCAN_STEPS;
    double most = -INFINITY;
    // Outwards from the aim played, so that the nearest of equals is kept.
    for (int count = 0; count <= 2 * (POOL_SCAN_STEPS - reach); count++) {
        const int middle = POOL_SCAN_STEPS + (count % 2 == 0 ? count / 2 : -(count + 1) / 2);
        double sum = 0;
        for (int index = middle - reach; index <= middle + reach; index++) {
            sum += scan->chances[index];
        }
        if (sum > most) {
            most = sum;
            best = middle;
        }
    }
    return correction_at(scan, best, abs(best - POOL_SCAN_STEPS) - reach);
}

pool_correction pool_scan_correction(const pool_aim_scan *scan) {
    pool_correction correction = safest_aim(scan);
    double likeliest = 0;
    for (int first = 0, end; first < POOL_SCAN_AIMS; first = end) {
        end = first + 1;
        if (!scores(&scan->aims[first])) {
            continue;
        }
        end = end_of_range(scan, first);
        const int middle = (first + end - 1) / 2;
        const int away = first > POOL_SCAN_STEPS  ? first - POOL_SCAN_STEPS
                         : end <= POOL_SCAN_STEPS ? POOL_SCAN_STEPS - (end - 1)
                                                  : 0;
        const double farness = (double)away / NEAR_STEPS;
        const double share = scan->aims[middle].pot_kind == POOL_POT_DIRECT ? 1 : indirect_share;
        const double likelihood =
            away == 0 ? INFINITY : share * (end - first) / (1 + farness * farness);
        // A single aim that scores is a fluke.
        if (end - first > 1 && likelihood > likeliest) {
            likeliest = likelihood;
            correction = correction_at(scan, middle, away);
        }
    }
    return correction;
}
