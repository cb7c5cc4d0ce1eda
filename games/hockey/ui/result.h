// A match as the log of results has it.
#ifndef HOCKEY_RESULT_H
#define HOCKEY_RESULT_H

#include "hockey/ui/scene.h"

#include <carom/results.h>

// Of a match that has been won, for Red and with no names.
static inline carom_result hockey_result_of(carom_match *match) {
    const int *score = hockey_match_in(match)->score;
    return (carom_result){.score = score[HOCKEY_RED],
                          .opponent_score = score[HOCKEY_BLUE],
                          .outcome = score[HOCKEY_RED] > score[HOCKEY_BLUE] ? CAROM_OUTCOME_WON
                                                                            : CAROM_OUTCOME_LOST};
}

#endif
