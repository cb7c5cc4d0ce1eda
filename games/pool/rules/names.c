#include "pool/rules/names.h"

const char *const pool_laws_names[] = {"real", "swap"};
const char *const pool_seat_names[] = {"human", "easy", "medium", "hard", "pro", "random", "agent"};
const char *const pool_contact_names[] = {"ball", "cushion", "pocket", "off",       "slate",
                                          "rail", "miscue",  "scoop",  "double-hit"};
const char *const pool_mishit_names[] = {"none", "miscue", "scoop", "double-hit"};
const char *const pool_group_names[] = {"open", "solids", "stripes"};
const char *const pool_hand_names[] = {"none", "kitchen", "anywhere"};
const char *const pool_phase_names[] = {"shoot", "choose", "over"};
const char *const pool_break_order_names[] = {"alternate", "winner", "loser"};
const char *const pool_format_names[] = {"singles", "alternate-visits", "alternate-shots"};
const char *const pool_action_names[] = {"shoot",  "choose",    "spot",    "concede",
                                         "rerack", "next-rack", "time-out"};

const char *pool_foul_name(const pool_game_def *game, pool_foul foul) {
    static const char *const common[POOL_COMMON_FOUL_COUNT] = {
        "none",          "scratch", "no-contact", "wrong-ball-first", "kitchen", "no-rail",
        "illegal-break", "time",    "off-table",  "double-hit",       "scoop"};
    return foul < POOL_COMMON_FOUL_COUNT ? common[foul]
                                         : game->own_fouls.items[foul - POOL_COMMON_FOUL_COUNT];
}
