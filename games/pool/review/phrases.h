// The phrases that the review's comments are made of. Each adds to a sentence, in lower case.
#ifndef POOL_PHRASES_H
#define POOL_PHRASES_H

#include "pool/review/findings.h"

// "the 3", or "the red" even if there are several.
void pool_say_the_ball(pool_sentence *text, const pool_state *state, int ball);

// "the corner" or "the side pocket".
void pool_say_pocket(pool_sentence *text, const pool_table *table, pool_pocket pocket);

// Of a share from 0 to 1: "seven times in ten", "almost every time".
void pool_say_how_often(pool_sentence *text, double share);

// "pot", "bank", "combination", "kick" or "carom".
const char *pool_name_of_way(const pool_summary *pot);

// Whether other balls hide every part of every legal target.
bool pool_has_no_clear_hit(const pool_state *state);

// What a shot with a known leave leaves: "a thin cut on the 5", "the opponent nothing on".
void pool_say_leave(pool_sentence *text, const pool_findings *found, const pool_studied_shot *shot);

// Of a turn in rad: "aimed 0.4° further left, the same stroke"
void pool_say_aimed(pool_sentence *text, double turn);

// The best shot, as the subject of a sentence. If it is the same shot as the other, that is how it
// differs, and this returns true: "a softer stroke with half a tip of follow". Otherwise it is the
// whole shot: "the 5 into the corner, played softly,"
bool pool_say_best_shot(pool_sentence *text, const pool_findings *found,
                        const pool_studied_shot *other);

#endif
