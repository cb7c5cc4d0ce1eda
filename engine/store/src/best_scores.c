// The best scores in a log of results.
#include <carom/results.h>

#include <string.h>

static bool competes(const carom_result *result, const char *game, const char *category) {
    return result->opponent[0] == '\0' && result->outcome != CAROM_OUTCOME_LOST &&
           strcmp(result->game, game) == 0 && strcmp(result->category, category) == 0;
}

// A score times this is larger the better it is.
static double sign_of(const carom_result_log *log, const char *game, const char *category) {
    for (int index = carom_result_log_count(log) - 1; index >= 0; index--) {
        const carom_result *result = carom_result_log_at(log, index);
        if (competes(result, game, category)) {
            return result->order == CAROM_LOWER_IS_BETTER ? -1 : 1;
        }
    }
    return 1;
}

int carom_result_log_best(const carom_result_log *log, const char *game, const char *category,
                          carom_result *best, int capacity) {
    category = category != NULL ? category : "";
    const double sign = sign_of(log, game, category);
    int count = 0;
    for (int index = 0; index < carom_result_log_count(log); index++) {
        const carom_result *result = carom_result_log_at(log, index);
        if (!competes(result, game, category)) {
            continue;
        }
        int place = count;
        while (place > 0 && sign * result->score > sign * best[place - 1].score) {
            place--;
        }
        if (place < capacity) {
            count += count < capacity;
            memmove(best + place + 1, best + place, (size_t)(count - 1 - place) * sizeof *best);
            best[place] = *result;
        }
    }
    return count;
}

int carom_result_log_place(const carom_result_log *log, uint64_t id) {
    int own = carom_result_log_count(log) - 1;
    while (own >= 0 && carom_result_log_at(log, own)->id != id) {
        own--;
    }
    const carom_result *result = carom_result_log_at(log, own);
    if (result == NULL || !competes(result, result->game, result->category)) {
        return 0;
    }
    const double sign = sign_of(log, result->game, result->category);
    int place = 1;
    for (int index = 0; index < carom_result_log_count(log); index++) {
        const carom_result *other = carom_result_log_at(log, index);
        place += competes(other, result->game, result->category) &&
                 (index < own ? sign * other->score >= sign * result->score
                              : sign * other->score > sign * result->score);
    }
    return place;
}
