// The host's hold on the log of results.
#ifndef CAROM_APP_SCORES_H
#define CAROM_APP_SCORES_H

#include <carom/results.h>

enum { SCORES_MAX_LATEST = 8 };

typedef struct carom_scores {
    carom_result_log *log; // NULL until a game asks for it
    bool has_warned;       // that it cannot be read
    double read_at;        // s: the frame in which it was last refreshed
    double logged_at;      // s: the frame of the latest results
    uint64_t latest[SCORES_MAX_LATEST];
    int latest_count;
} carom_scores;

#endif
