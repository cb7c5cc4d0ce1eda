// The lesson, the drills and the puzzle at the table. Practice plays each shot; this says what
// comes next, and keeps the result.
#ifndef POOL_CHALLENGES_EXERCISES_H
#define POOL_CHALLENGES_EXERCISES_H

#include "pool/challenges/play/challenger.h"
#include "pool/modes/modes.h"

typedef enum pool_exercise_kind {
    POOL_EXERCISE_LESSON,
    POOL_EXERCISE_DRILL,
    POOL_EXERCISE_PUZZLE
} pool_exercise_kind;

// Set modes and challenger, and leave the rest zero. It must not be moved.
typedef struct pool_exercises {
    pool_modes *modes;
    pool_challenger *challenger;

    pool_exercise_kind kind;
    int index;                 // of the lesson's shot, the drill, or the puzzle's day
    char name[POOL_NAME_SIZE]; // of the player who began it
    bool is_logged;            // a puzzle is so on its own day, until it is solved
    int tries;
    bool had_hint;
} pool_exercises;

// The match waits meanwhile.
void pool_exercises_begin(pool_exercises *exercises, pool_exercise_kind kind, int index);
// The same one, with a fresh aim.
void pool_exercises_restart(pool_exercises *exercises);
void pool_exercises_next(pool_exercises *exercises);

static inline bool pool_exercises_are_shown(const pool_exercises *exercises) {
    return pool_modes_in_drill(exercises->modes);
}

// "Solved at the first try", or "Solved in 4 tries, with the hint".
pool_sentence pool_say_solved(int tries, bool had_hint);

#endif
