// The log of results, summed up: a board for each game's matches or drills, and one for each of its
// categories of best scores.
#ifndef POOL_RECORD_BOARDS_H
#define POOL_RECORD_BOARDS_H

#include "pool/record/names.h"

#include <carom/results.h>

typedef enum pool_board_kind {
    POOL_BOARD_MATCHES,  // a line for each pair of players
    POOL_BOARD_ATTEMPTS, // a line for each category and name
    POOL_BOARD_SCORES    // a line for each name
} pool_board_kind;

typedef struct pool_board_line {
    const carom_result *last; // the newest, whose name the counts are for
    int won, lost, count;
    double best; // score
} pool_board_line;

typedef struct pool_board {
    pool_board_kind kind;
    const pool_board_line *lines; // the last played first
    int line_count;
} pool_board;

typedef struct pool_boards {
    pool_board *items; // by game, kind and category
    int count;
    pool_board_line *lines;
} pool_boards;

// False for a match of pool, which its file tells of.
bool pool_record_takes(const carom_result *result);

// The log may be NULL. The boards are good until it changes. False, with none, when out of memory.
bool pool_boards_build(pool_boards *boards, const carom_result_log *log);
// Accepts one that is all zero.
void pool_boards_free(pool_boards *boards);

#endif
