#include "pool/rules/names.h"

const char *const pool_rules_names[] = {"casual", "wpa", "9-ball"};
const char *const pool_laws_names[] = {"real", "swap"};
const char *const pool_seat_names[] = {"human", "easy", "medium", "hard", "pro", "random"};
const char *const pool_contact_names[] = {"ball", "cushion", "pocket"};
const char *const pool_group_names[] = {"open", "solids", "stripes"};
const char *const pool_hand_names[] = {"none", "kitchen", "anywhere"};
const char *const pool_phase_names[] = {"shoot", "choose", "over"};
const char *const pool_choice_names[] = {"accept",      "kitchen",         "spot-eight",
                                         "rerack-self", "rerack-opponent", "pass"};
const char *const pool_foul_names[] = {"none",    "scratch", "no-contact",   "wrong-ball-first",
                                       "kitchen", "no-rail", "illegal-break"};
const char *const pool_ending_names[] = {"none",       "game-ball",    "early",     "on-a-foul",
                                         "not-called", "wrong-pocket", "foul-limit"};
const char *const pool_action_names[] = {"shoot",   "choose", "spot",
                                         "concede", "rerack", "next-rack"};
