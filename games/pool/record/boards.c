#include "pool/record/boards.h"

#include <carom/hash.h>

#include <stdlib.h>
#include <string.h>

typedef struct keyed_result {
    const carom_result *result;
    uint64_t line; // the same for the results of one line of a board
    int age;       // 0 for the newest
} keyed_result;

bool pool_record_takes(const carom_result *result) {
    return result->opponent[0] == '\0' || strcmp(result->game, "pool") != 0;
}

static pool_board_kind kind_of(const carom_result *result) {
    return result->opponent[0] != '\0'             ? POOL_BOARD_MATCHES
           : result->outcome != CAROM_OUTCOME_NONE ? POOL_BOARD_ATTEMPTS
                                                   : POOL_BOARD_SCORES;
}

static int board_order(const carom_result *a, const carom_result *b) {
    const int by_game = strcmp(a->game, b->game);
    const int by_kind = (int)kind_of(a) - (int)kind_of(b);
    return by_game != 0                      ? by_game
           : by_kind != 0                    ? by_kind
           : kind_of(a) == POOL_BOARD_SCORES ? strcmp(a->category, b->category)
                                             : 0;
}

// A pair is the same whichever of them is named first.
static uint64_t line_of(const carom_result *result) {
    const pool_identity name = pool_identity_of_name(result->name);
    if (kind_of(result) != POOL_BOARD_MATCHES) {
        return carom_hash_bytes(name, result->category, strlen(result->category));
    }
    const pool_identity other = pool_identity_of_name(result->opponent);
    const pool_identity pair[] = {name < other ? name : other, name < other ? other : name};
    return carom_hash_bytes(CAROM_HASH_START, pair, sizeof pair);
}

static int by_line(const void *first, const void *second) {
    const keyed_result *a = first;
    const keyed_result *b = second;
    const int order = board_order(a->result, b->result);
    return order != 0 ? order : a->line != b->line ? (a->line > b->line ? 1 : -1) : a->age - b->age;
}

static int last_played_first(const void *first, const void *second) {
    const carom_result *a = ((const pool_board_line *)first)->last;
    const carom_result *b = ((const pool_board_line *)second)->last;
    const int order = board_order(a, b);
    return order != 0           ? order
           : a->date != b->date ? (a->date < b->date ? 1 : -1)
                                : (a->id > b->id) - (a->id < b->id);
}

static void add_to_line(pool_board_line *line, const carom_result *result) {
    const bool is_turned =
        pool_identity_of_name(result->name) != pool_identity_of_name(line->last->name);
    line->won += result->outcome == (is_turned ? CAROM_OUTCOME_LOST : CAROM_OUTCOME_WON);
    line->lost += result->outcome == (is_turned ? CAROM_OUTCOME_WON : CAROM_OUTCOME_LOST);
    line->count++;
    line->best = line->last->order == CAROM_LOWER_IS_BETTER ? carom_min(line->best, result->score)
                                                            : carom_max(line->best, result->score);
}

static int list_lines(const carom_result_log *log, int count, keyed_result *keyed,
                      pool_board_line *lines) {
    int taken = 0;
    for (int age = 0; age < count; age++) {
        const carom_result *result = carom_result_log_at(log, count - 1 - age);
        if (pool_record_takes(result)) {
            keyed[taken++] = (keyed_result){result, line_of(result), age};
        }
    }
    qsort(keyed, (size_t)taken, sizeof *keyed, by_line);
    int line_count = 0;
    for (int index = 0; index < taken; index++) {
        if (index == 0 || keyed[index].line != keyed[index - 1].line ||
            board_order(keyed[index].result, keyed[index - 1].result) != 0) {
            lines[line_count++] =
                (pool_board_line){.last = keyed[index].result, .best = keyed[index].result->score};
        }
        add_to_line(&lines[line_count - 1], keyed[index].result);
    }
    qsort(lines, (size_t)line_count, sizeof *lines, last_played_first);
    return line_count;
}

bool pool_boards_build(pool_boards *boards, const carom_result_log *log) {
    const int count = log != NULL ? carom_result_log_count(log) : 0;
    keyed_result *keyed = malloc(((size_t)count + 1) * sizeof *keyed);
    *boards = (pool_boards){.items = malloc(((size_t)count + 1) * sizeof *boards->items),
                            .lines = malloc(((size_t)count + 1) * sizeof *boards->lines)};
    if (keyed == NULL || boards->items == NULL || boards->lines == NULL) {
        free(keyed);
        pool_boards_free(boards);
        return false;
    }
    const int line_count = list_lines(log, count, keyed, boards->lines);
    for (int index = 0; index < line_count; index++) {
        const pool_board_line *line = &boards->lines[index];
        if (index == 0 || board_order(line->last, line[-1].last) != 0) {
            boards->items[boards->count++] = (pool_board){kind_of(line->last), line, 0};
        }
        boards->items[boards->count - 1].line_count++;
    }
    free(keyed);
    return true;
}

void pool_boards_free(pool_boards *boards) {
    free(boards->items);
    free(boards->lines);
    *boards = (pool_boards){0};
}
