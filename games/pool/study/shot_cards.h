// The cards that tell of the picked shot, or of a try at it: the verdict, and each stroke.
#ifndef POOL_STUDY_SHOT_CARDS_H
#define POOL_STUDY_SHOT_CARDS_H

#include "pool/study/rects.h"
#include "pool/study/reviewed.h"

void pool_verdict_card_draw(const pool_reviewed *reviewed, const pool_study_rects *rects);

// Pressing it shows the stroke. The key, which may be NULL, does the same.
void pool_stroke_card_draw(pool_reviewed *reviewed, const pool_study_rects *rects,
                           pool_stroke_role role, const char *key);

#endif
