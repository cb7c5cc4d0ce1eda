// carom-sim match pool. Side a sits in the first seat, and a game is one rack.
#include "sim/match.h"

#include "pool/computer/selfplay.h"
#include "pool/files/saves.h"

#include <carom/random.h>

#include <stdio.h>

static const pool_seat seats_by_level[SIM_LEVEL_COUNT] = {[SIM_LEVEL_RANDOM] = POOL_SEAT_RANDOM,
                                                          [SIM_LEVEL_EASY] = POOL_SEAT_EASY,
                                                          [SIM_LEVEL_MEDIUM] = POOL_SEAT_MEDIUM,
                                                          [SIM_LEVEL_HARD] = POOL_SEAT_HARD,
                                                          [SIM_LEVEL_PRO] = POOL_SEAT_PRO};

static double rate(int64_t part, int64_t whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}

static void report_counters(sim_report *report, const pool_counters *a, const pool_counters *b) {
    sim_report_pair(report, "shots", (double)a->shots, (double)b->shots);
    sim_report_pair(report, "pot_rate", rate(a->pots, a->attempts), rate(b->pots, b->attempts));
    sim_report_pair(report, "foul_rate", rate(a->fouls, a->shots), rate(b->fouls, b->shots));
    sim_report_pair(report, "safety_rate", rate(a->safeties, a->shots),
                    rate(b->safeties, b->shots));
    sim_report_pair(report, "breaks", (double)a->breaks, (double)b->breaks);
    sim_report_pair(report, "break_pots", (double)a->starts, (double)b->starts);
    sim_report_pair(report, "run_out_rate", rate(a->run_outs, a->starts),
                    rate(b->run_outs, b->starts));
    sim_report_pair(report, "most_simulations", a->most_simulations, b->most_simulations);
}

static void report_points(sim_report *report, const pool_counters *a, const pool_counters *b,
                          int games) {
    sim_report_pair(report, "innings", (double)a->innings, (double)b->innings);
    sim_report_pair(report, "average", rate(a->scored, a->innings), rate(b->scored, b->innings));
    sim_report_pair(report, "mean_run", rate(a->scored, a->runs), rate(b->scored, b->runs));
    sim_report_pair(report, "high_run", a->high_run, b->high_run);
    sim_report_pair(report, "mean_high_run", rate(a->best_runs, games), rate(b->best_runs, games));
    sim_report_pair(report, "games_with_50", (double)a->half_centuries, (double)b->half_centuries);
    sim_report_pair(report, "conceded", (double)a->concessions, (double)b->concessions);
}

static bool save_game(const pool_match *match, int game, const char *folder, carom_error *error) {
    pool_save_title title;
    snprintf(title.text, sizeof title.text, "game-%04d", game + 1);
    pool_match_log log = {0};
    pool_log_begin_now(&log, match);
    pool_log_changes(&log, match, log.started);
    carom_file_path path;
    const bool saved = pool_export_match_text(&log.text, title.text, folder, &path, error);
    carom_writer_free(&log.text);
    return saved;
}

static carom_status play_all(const sim_match *series, pool_match_setup setup,
                             pool_computer *computer, sim_report *report) {
    carom_random seeds = {series->seed};
    pool_counters counters[POOL_TEAMS] = {0};
    for (int seat = 0; seat < POOL_TEAMS; seat++) {
        setup.players[seat].seat = seats_by_level[series->levels[seat]];
    }
    if (series->budget > 0) {
        pool_computer_limit(computer, series->budget);
    }
    for (int game = 0; game < series->games; game++) {
        setup.first_breaker = game % POOL_TEAMS;
        setup.seed = carom_random_bits(&seeds);
        pool_match *match = pool_match_create(&setup);
        if (match == NULL) {
            return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the match");
        }
        int winner;
        carom_status status = pool_selfplay_first_rack(computer, match, counters, &winner);
        if (status == CAROM_OK && series->folder != NULL &&
            !save_game(match, game, series->folder, sim_report_fault(report))) {
            status = CAROM_ERROR_VALUE;
        }
        pool_match_destroy(match);
        if (status != CAROM_OK) {
            return status;
        }
        sim_report_game(report, winner == POOL_NOBODY ? SIM_UNFINISHED : winner);
    }
    report_counters(report, &counters[0], &counters[1]);
    if (setup.rules.game->counts_points) {
        report_points(report, &counters[0], &counters[1], series->games);
    }
    return CAROM_OK;
}

static carom_status play(const sim_match *series, sim_report *report) {
    pool_match_setup setup = pool_match_default_setup(series->seed);
    pool_setup_choose_game(&setup, pool_games[series->rules]);
    setup.race = 1;
    if (series->target > 0) {
        setup.rules.options[pool_option_index(setup.rules.game, POOL_TARGET_OPTION)] =
            series->target;
    }
    if (series->table != NULL) {
        setup.physics.table = *series->table;
    }
    pool_computer *computer = pool_computer_create(setup.physics);
    const carom_status status =
        computer ? play_all(series, setup, computer, report)
                 : carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the computer player");
    pool_computer_destroy(computer);
    return status;
}

const sim_game sim_pool = {"pool", pool_game_names, POOL_MAX_GAMES, play};
