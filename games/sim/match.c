#include "platform/terminal.h"
#include "sim/commands.h"

#include <stdio.h>

struct sim_report {
    int games;
    int wins[2], unfinished;
    bool shows_progress;
    carom_writer statistics; // keys and values, with no brackets around them
    carom_error fault;
};

void sim_report_game(sim_report *report, int winner) {
    if (winner == SIM_UNFINISHED) {
        report->unfinished++;
    } else {
        report->wins[winner]++;
    }
    if (report->shows_progress) {
        const int *wins = report->wins;
        const int played = wins[0] + wins[1] + report->unfinished;
        fprintf(stderr, "\rgame %d of %d: %d to %d%s", played, report->games, wins[0], wins[1],
                played == report->games ? "\n" : "");
    }
}

void sim_report_number(sim_report *report, const char *key, double value) {
    carom_write_real(&report->statistics, key, value);
}

void sim_report_pair(sim_report *report, const char *key, double a, double b) {
    carom_write_reals(&report->statistics, key, (double[]){a, b}, 2);
}

carom_error *sim_report_fault(sim_report *report) {
    return &report->fault;
}

static bool print_report(const sim_report *report, carom_error *error) {
    carom_writer writer = {.fault = report->statistics.fault};
    carom_write_open(&writer, NULL, '{');
    carom_write_int(&writer, "games", report->games);
    carom_write_reals(&writer, "wins", (double[]){report->wins[0], report->wins[1]}, 2);
    carom_write_int(&writer, "unfinished", report->unfinished);
    if (report->statistics.size > 0) {
        carom_write_bytes(&writer, ",", 1);
        carom_write_bytes(&writer, report->statistics.bytes, report->statistics.size);
    }
    const bool printed = sim_print_line(&writer, error);
    carom_writer_free(&writer);
    return printed;
}

bool sim_run_match(const sim_game *game, const sim_match *match, carom_error *error) {
    sim_report report = {.games = match->games, .shows_progress = carom_terminal_shows_errors()};
    const carom_status status = game->play(match, &report);
    const bool good = report.fault.text[0] != '\0' ? carom_fail(error, "%s", report.fault.text)
                      : status == CAROM_OK
                          ? print_report(&report, error)
                          : carom_fail(error, "%s: %s", game->name, carom_status_text(status));
    carom_writer_free(&report.statistics);
    return good;
}
