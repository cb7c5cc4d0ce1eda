#include "pool/challenges/play/exercises.h"

#include "pool/challenges/day.h"
#include "pool/challenges/lesson.h"
#include "pool/challenges/play/lesson_words.h"
#include "pool/challenges/puzzle.h"

#include <stdio.h>
#include <string.h>

// The puzzle's hint costs the streak, so it cannot be asked for by a slip of the finger.
enum { TRIES_BEFORE_HINT = 3 };

// ---- Results ------------------------------------------------------------------------------------

static void add_result(const pool_exercises *exercises, pool_entry entry) {
    if (exercises->is_logged) {
        pool_challenger_log(exercises->challenger, exercises->name, entry);
    }
}

static void note_shot(void *self, bool is_made) {
    pool_exercises *exercises = self;
    const int index = exercises->index;
    const int tries = ++exercises->tries;
    if (exercises->kind == POOL_EXERCISE_DRILL) {
        const int stars = is_made ? pool_stars_for(tries, exercises->had_hint) : 0;
        add_result(exercises, pool_drill_entry(index, stars));
    } else if (exercises->kind == POOL_EXERCISE_PUZZLE) {
        add_result(exercises, pool_puzzle_entry(index, tries, is_made));
        exercises->is_logged = exercises->is_logged && !is_made;
    } else if (is_made && index + 1 == POOL_LESSON_SHOTS) {
        add_result(exercises, pool_lesson_entry());
    }
}

static void note_hint(void *self) {
    pool_exercises *exercises = self;
    if (exercises->kind == POOL_EXERCISE_PUZZLE && !exercises->had_hint) {
        add_result(exercises, pool_puzzle_hint_entry(exercises->index));
    }
    exercises->had_hint = true;
}

// ---- What comes next ----------------------------------------------------------------------------

static void offer_after_lesson(int shot, bool is_made, pool_next_turn *turn) {
    const bool is_last = shot + 1 == POOL_LESSON_SHOTS;
    if (!is_made) {
        pool_next_turn_add_request(turn, "Try again", POOL_REQUEST_RESTART_DRILL);
    } else if (!is_last) {
        pool_next_turn_add_request(turn, "Next", POOL_REQUEST_NEXT_DRILL);
    }
    pool_next_turn_add_request(turn, is_made && is_last ? "Play a match" : "Leave the lesson",
                               POOL_REQUEST_BACK_TO_MATCH);
    if (is_made && is_last) {
        pool_next_turn_add_request(turn, "First drill", POOL_REQUEST_NEXT_DRILL);
    }
}

// A miss is taken back with its stroke still lined up, to be corrected.
static void offer_another_try(bool is_made, pool_next_turn *turn) {
    if (is_made) {
        pool_next_turn_add_request(turn, "Play again", POOL_REQUEST_RESTART_DRILL);
    } else {
        pool_next_turn_add_choice(turn, "Try again")->effect = POOL_CHOICE_UNDOES;
    }
    turn->choices.focus = is_made;
}

static bool withholds_hint(const pool_exercises *exercises) {
    return exercises->kind == POOL_EXERCISE_PUZZLE && exercises->is_logged &&
           !exercises->had_hint && exercises->tries < TRIES_BEFORE_HINT;
}

static void prepare(void *self, bool is_played, bool is_made, pool_next_turn *turn) {
    const pool_exercises *exercises = self;
    turn->exercise.is_lesson = exercises->kind == POOL_EXERCISE_LESSON;
    turn->exercise.withholds_hint = withholds_hint(exercises);
    if (!is_played) {
        return;
    }
    if (exercises->kind == POOL_EXERCISE_LESSON) {
        offer_after_lesson(exercises->index, is_made, turn);
        return;
    }
    offer_another_try(is_made, turn);
    if (exercises->kind == POOL_EXERCISE_PUZZLE) {
        pool_next_turn_add_request(turn, "Challenges", POOL_REQUEST_CHALLENGES_DIALOG);
        return;
    }
    const int next = exercises->index + 1;
    if (next < POOL_DRILL_COUNT) {
        const bool ends_course = pool_course_of(next) != pool_course_of(exercises->index);
        pool_next_turn_add_request(turn, ends_course ? "Next course" : "Next drill",
                                   POOL_REQUEST_NEXT_DRILL);
    }
    pool_next_turn_add_request(turn, "All drills", POOL_REQUEST_CHALLENGES_DIALOG);
}

// ---- Words --------------------------------------------------------------------------------------

pool_sentence pool_say_solved(int tries, bool had_hint) {
    pool_sentence text = {""};
    if (tries == 1) {
        pool_say(&text, "Solved at the first try");
    } else {
        pool_say(&text, "Solved in %d tries", tries);
    }
    pool_say(&text, "%s", had_hint ? ", with the hint" : "");
    return text;
}

static void describe_drill(const pool_exercises *exercises, const pool_drill *drill, bool is_made,
                           pool_scoreboard *board) {
    static const char *const advice[POOL_MOST_STARS] = {
        "One star. Play again, and make it without the hint for more.",
        "Two stars. Play again, and make it at the first try for three.",
        "Three stars: at the first try, and without the hint."};
    const pool_course course = pool_course_at(pool_course_of(exercises->index));
    if (is_made) {
        pool_say(&board->outcome, "%s: well played!", drill->title);
        pool_say(&board->prompt, "%s",
                 advice[pool_stars_for(exercises->tries, exercises->had_hint) - 1]);
    } else {
        pool_say(&board->outcome, "%s, %d of %d: %s", course.title,
                 exercises->index - course.first + 1, course.count, drill->title);
        pool_say(&board->prompt, "%s", drill->lesson);
    }
}

static void describe_puzzle(const pool_exercises *exercises, const pool_drill *puzzle, bool is_made,
                            pool_scoreboard *board) {
    const pool_challenger *challenger = exercises->challenger;
    if (!is_made) {
        pool_say(&board->outcome, "Puzzle for %s", pool_day_say(exercises->index).text);
        pool_say(&board->prompt, "%s", puzzle->lesson);
        if (exercises->is_logged && !exercises->had_hint && !withholds_hint(exercises)) {
            pool_say(&board->prompt, " Hint shows how, but ends a streak.");
        }
        return;
    }
    pool_say(&board->outcome, "%s.", pool_say_solved(exercises->tries, exercises->had_hint).text);
    if (exercises->index != challenger->today) {
        pool_say(&board->prompt, "Only today's puzzle adds to a streak.");
        return;
    }
    if (challenger->progress.streak > 1 && !challenger->progress.today.had_hint) {
        pool_say(&board->prompt, "That is %d days in a row. ", challenger->progress.streak);
    }
    pool_say(&board->prompt, "There is a new puzzle tomorrow.");
}

static void describe(const void *self, const pool_shown *shown, const char *fault,
                     pool_scoreboard *board) {
    const pool_exercises *exercises = self;
    const pool_drill *drill = &exercises->modes->practice.drill;
    const bool is_over = shown->stage == POOL_STAGE_CHOOSING;
    const bool is_made = is_over && fault == NULL;
    if (exercises->kind == POOL_EXERCISE_DRILL) {
        describe_drill(exercises, drill, is_made, board);
    } else if (exercises->kind == POOL_EXERCISE_PUZZLE) {
        describe_puzzle(exercises, drill, is_made, board);
    } else {
        pool_describe_lesson(exercises->modes->session->app, exercises->index, shown, is_made,
                             board);
    }
    if (is_over) {
        board->tone = is_made ? POOL_TONE_GOOD : POOL_TONE_BAD;
    }
    if (is_over && !is_made) {
        snprintf(board->outcome.text, sizeof board->outcome.text, "%s", fault);
    }
}

// ---- Beginning ----------------------------------------------------------------------------------

static bool find_shot(pool_exercise_kind kind, int index, pool_drill *drill) {
    if (kind == POOL_EXERCISE_PUZZLE) {
        return pool_puzzle_make(index, drill);
    }
    *drill = kind == POOL_EXERCISE_DRILL ? pool_drill_at(index) : pool_lesson_shot(index);
    return true;
}

static void line_up_lesson(pool_session *session, int shot) {
    const pool_stroke opening = pool_lesson_opening(shot);
    pool_pending_shot *pending = &session->pending;
    pending->aim = pool_aim_of(&opening, &pending->layout);
    pending->aim.locked = opening.angle == session->exercise.solution.angle;
    pending->suggested_power = pending->aim.power;
    pool_camera_rig_line_up(&session->rig, opening.angle);
}

void pool_exercises_begin(pool_exercises *exercises, pool_exercise_kind kind, int index) {
    pool_session *session = exercises->modes->session;
    pool_challenger *challenger = exercises->challenger;
    pool_drill drill;
    if (!find_shot(kind, index, &drill)) {
        carom_ui_warn(session->app, "Out of memory.");
        return;
    }
    pool_challenger_refresh(challenger);
    *exercises = (pool_exercises){exercises->modes, challenger, kind, index, .is_logged = true};
    memcpy(exercises->name, challenger->name, sizeof exercises->name);
    if (kind == POOL_EXERCISE_PUZZLE) {
        const pool_puzzle_state *today = &challenger->progress.today;
        exercises->is_logged = index == challenger->today && !today->is_solved;
        exercises->tries = exercises->is_logged ? today->tries : 0;
        exercises->had_hint = exercises->is_logged && today->had_hint;
    }
    const pool_drill_listener listener = {exercises, note_shot, note_hint, prepare, describe};
    if (!pool_modes_begin_drill(exercises->modes, &drill, listener)) {
        return;
    }
    if (kind == POOL_EXERCISE_LESSON) {
        line_up_lesson(session, index);
        carom_app_status(session->app, "First lesson: %s", drill.title);
    } else if (kind == POOL_EXERCISE_PUZZLE) {
        carom_app_status(session->app, "Puzzle for %s", pool_day_write(index).text);
    }
}

void pool_exercises_restart(pool_exercises *exercises) {
    pool_exercises_begin(exercises, exercises->kind, exercises->index);
}

void pool_exercises_next(pool_exercises *exercises) {
    if (exercises->kind == POOL_EXERCISE_LESSON && exercises->index + 1 == POOL_LESSON_SHOTS) {
        pool_exercises_begin(exercises, POOL_EXERCISE_DRILL, 0);
    } else {
        pool_exercises_begin(exercises, exercises->kind, exercises->index + 1);
    }
}
