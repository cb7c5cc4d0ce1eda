// The first lesson: three shots, each in steps that the player's own aim moves on.
#ifndef POOL_CHALLENGES_LESSON_H
#define POOL_CHALLENGES_LESSON_H

#include "pool/rules/drills.h"

enum { POOL_LESSON_SHOTS = 3, POOL_LESSON_STEPS = 6 };

// Two for each shot: one to prepare it, and one to play it.
typedef enum pool_lesson_step {
    POOL_STEP_AIM,
    POOL_STEP_SHOOT,
    POOL_STEP_CUT,
    POOL_STEP_POWER,
    POOL_STEP_SPIN,
    POOL_STEP_DRAW
} pool_lesson_step;

// From 0. Its lesson is what is said once it has been made.
pool_drill pool_lesson_shot(int shot);
// The stroke with which a shot begins, which lacks just what its first step asks for.
pool_stroke pool_lesson_opening(int shot);
// The step that a player is at who has lined up this stroke.
pool_lesson_step pool_lesson_step_of(int shot, const pool_stroke *stroke);

#endif
