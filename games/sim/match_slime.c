// carom-sim match slime. Side a plays on the left.
#include "sim/match.h"

#include "slime/core/match.h"

#include <stddef.h>

// A rally that lasts ten minutes leaves its match unfinished.
enum { MAX_RALLY_TICKS = 30000 };

static const slime_player players_by_level[SIM_LEVEL_COUNT] = {
    [SIM_LEVEL_RANDOM] = SLIME_PLAYER_RANDOM,
    [SIM_LEVEL_EASY] = SLIME_PLAYER_EASY,
    [SIM_LEVEL_MEDIUM] = SLIME_PLAYER_MEDIUM,
    [SIM_LEVEL_HARD] = SLIME_PLAYER_HARD,
    [SIM_LEVEL_PRO] = SLIME_PLAYER_PRO};

typedef struct tally {
    double points[SLIME_SIDES];
    double returns[SLIME_SIDES]; // balls sent over the net
    double ticks, longest_ticks;
} tally;

static bool play_point(slime_match *match, tally *sums) {
    const slime_court *court = match->court;
    slime_side ball_side = match->score.server;
    slime_match_serve(match, 0);
    while (!slime_match_tick(match, (slime_buttons[SLIME_SIDES]){0})) {
        if (court->rally.tick == MAX_RALLY_TICKS) {
            return false;
        }
        if (slime_side_at(court->motions[SLIME_PART_BALL].position.x) != ball_side) {
            sums->returns[ball_side]++;
            ball_side = slime_other(ball_side);
        }
    }
    sums->points[match->score.server]++;
    sums->ticks += (double)court->rally.tick;
    sums->longest_ticks = carom_max(sums->longest_ticks, (double)court->rally.tick);
    return true;
}

static int play_match(slime_match *match, tally *sums) {
    while (!slime_score_is_final(&match->score)) {
        if (!play_point(match, sums)) {
            return SIM_UNFINISHED;
        }
    }
    return (int)match->score.server;
}

static void play_all(const sim_match *series, slime_court *court, slime_court *scratch,
                     sim_report *report) {
    const slime_player players[SLIME_SIDES] = {players_by_level[series->levels[0]],
                                               players_by_level[series->levels[1]]};
    carom_random seeds = {series->seed};
    tally sums = {0};
    for (int game = 0; game < series->games; game++) {
        slime_match match = slime_match_start(
            court, scratch, players, (slime_side)(game % SLIME_SIDES), carom_random_bits(&seeds));
        for (int side = 0; side < SLIME_SIDES && series->budget > 0; side++) {
            match.players[side].taste.tries = series->budget;
        }
        sim_report_game(report, play_match(&match, &sums));
    }
    const double points = carom_max(sums.points[SLIME_LEFT] + sums.points[SLIME_RIGHT], 1);
    sim_report_pair(report, "points", sums.points[SLIME_LEFT], sums.points[SLIME_RIGHT]);
    sim_report_pair(report, "returns", sums.returns[SLIME_LEFT], sums.returns[SLIME_RIGHT]);
    sim_report_number(report, "mean_rally_seconds", sums.ticks * SLIME_TICK / points);
    sim_report_number(report, "longest_rally_seconds", sums.longest_ticks * SLIME_TICK);
}

static carom_status play(const sim_match *series, sim_report *report) {
    slime_rules rules = slime_rules_default();
    rules.scoring = (slime_scoring)series->rules;
    slime_court *court = NULL;
    slime_court *scratch = NULL;
    carom_status status = slime_court_create(&rules, &court);
    if (status == CAROM_OK) {
        status = slime_court_create(&rules, &scratch);
    }
    if (status == CAROM_OK) {
        play_all(series, court, scratch, report);
    }
    slime_court_destroy(scratch);
    slime_court_destroy(court);
    return status;
}

const sim_game sim_slime = {"slime", slime_scoring_names, SLIME_SCORINGS, play};
