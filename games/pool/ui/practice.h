// The practice mode: a table without a referee on which any ball can be put anywhere, and the
// drills.
#ifndef POOL_UI_PRACTICE_H
#define POOL_UI_PRACTICE_H

#include "pool/rules/drills.h"
#include "pool/ui/playback.h"

typedef struct pool_session pool_session;

enum { POOL_NO_DRILL = -1 };

typedef struct pool_practice {
    int drill;
    pool_sim *sim;  // owns the take's arrays
    pool_take take; // the last shot, or only the opening poses before there is one
    pool_layout before, after;
    bool has_shot;
    bool stands; // the last shot has not been taken back
} pool_practice;

extern const struct pool_mode pool_practice_mode;

// A fresh rack.
void pool_practice_begin(pool_session *session);
// The stroke may be NULL.
void pool_practice_open(pool_session *session, const pool_layout *layout,
                        const pool_stroke *stroke);
void pool_practice_begin_drill(pool_session *session, int drill);
void pool_practice_destroy(pool_practice *practice);

#endif
