#include "pool/record/rating.h"

#include <carom/math.h>

#include <math.h>

static const double LOG_ODDS_PER_POINT = 2.302585092994046 / 400;
static const double POINTS_GAME_WEIGHT = 2; // a game of points doubles the log of a rack's odds
static const double DRIFT = 25;             // that a person's strength may change by in a match
static const double LEAST_CHANCE = 0.002;   // of any result, so that one upset cannot decide all

// The lead is tried at this many steps to each side of the expected one.
enum { STEPS = 40, STEPS_PER_DEVIATION = 8 };

pool_player_rating pool_first_rating(pool_seat seat) {
    static const pool_player_rating ratings[POOL_SEAT_COUNT] = {[POOL_SEAT_HUMAN] = {1200, 300},
                                                                [POOL_SEAT_EASY] = {1000, 0},
                                                                [POOL_SEAT_MEDIUM] = {1270, 0},
                                                                [POOL_SEAT_HARD] = {1460, 0},
                                                                [POOL_SEAT_PRO] = {1800, 0}};
    return ratings[seat];
}

double pool_chance_of_race(double lead, bool counts_points, int own, int other) {
    const double log_odds = lead * LOG_ODDS_PER_POINT * (counts_points ? POINTS_GAME_WEIGHT : 1);
    const double rack = 1 / (1 + carom_exp(-log_odds));
    double term = 1; // the chance of winning with just this many racks lost
    for (int won = 0; won < own; won++) {
        term *= rack;
    }
    double chance = 0;
    for (int lost = 0; lost < other; lost++) {
        chance += term;
        term *= (1 - rack) * (own + lost) / (lost + 1);
    }
    return chance;
}

// What the winners' lead is believed to be once they have won, by Bayes' rule.
static pool_player_rating lead_after(const pool_match_summary *match, pool_player_rating lead) {
    const int own = match->race - match->racks_given[match->winner];
    const int other = match->race - match->racks_given[pool_opponent(match->winner)];
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int step = -STEPS; step <= STEPS; step++) {
        const double offset = (double)step / STEPS_PER_DEVIATION;
        const double chance =
            pool_chance_of_race(lead.value + offset * lead.deviation,
                                pool_games[match->game]->counts_points, own, other);
        const double weight = carom_exp(-offset * offset / 2) * (LEAST_CHANCE + chance);
        total += weight;
        sum += weight * offset;
        squares += weight * offset * offset;
    }
    const double mean = sum / total;
    return (pool_player_rating){lead.value + mean * lead.deviation,
                                lead.deviation * sqrt(carom_min(squares / total - mean * mean, 1))};
}

// A team's rating is its players' mean. Each takes a share of the surprise that is in proportion to
// how little was known of them.
void pool_rate_match(const pool_match_summary *match,
                     pool_player_rating *const ratings[POOL_MAX_PLAYERS]) {
    double parts[POOL_MAX_PLAYERS] = {0}; // of the lead
    for (int player = 0; player < match->player_count; player++) {
        const int first =
            ratings[player % POOL_TEAMS] == ratings[player] ? player % POOL_TEAMS : player;
        parts[first] +=
            (player % POOL_TEAMS == match->winner ? 1.0 : -1.0) * POOL_TEAMS / match->player_count;
    }
    double variances[POOL_MAX_PLAYERS] = {0};
    double variance = 0;
    double lead = 0;
    for (int player = 0; player < match->player_count; player++) {
        const double deviation = ratings[player]->deviation;
        if (deviation > 0 && parts[player] != 0) {
            variances[player] = deviation * deviation + DRIFT * DRIFT;
        }
        variance += parts[player] * parts[player] * variances[player];
        lead += parts[player] * ratings[player]->value;
    }
    const pool_player_rating after = lead_after(match, (pool_player_rating){lead, sqrt(variance)});
    for (int player = 0; player < match->player_count; player++) {
        if (variances[player] > 0) {
            const double gain = parts[player] * variances[player] / variance;
            ratings[player]->value += gain * (after.value - lead);
            ratings[player]->deviation = sqrt(
                variances[player] - gain * gain * (variance - after.deviation * after.deviation));
        }
    }
}
