#include "pool/challenges/lesson.h"

static const struct {
    const char *title, *praise;
    carom_vec2 cue_ball, ball;
    pool_goal goal;
    pool_stroke solution;
    double turn;      // degrees by which the opening is off the line
    double tolerance; // degrees within which it is lined up
} shots[POOL_LESSON_SHOTS] = {
    {"Aim and shoot",
     "That is all that a game needs. Two more shots will help you to win it.",
     {0.78, 0.29},
     {1.13, 0.495},
     {.ball = 3, .pocket = POOL_FOOT_LEFT, .first_hit = 3},
     {.speed = 1, .angle = 27.9 * CAROM_DEGREE},
     -25,
     1.8},
    {"A cut",
     "Soft shots drop more easily, and keep the cue ball near.",
     {-0.24, 0.17},
     {0, 0.52},
     {.ball = 2, .pocket = POOL_SIDE_LEFT, .first_hit = 2},
     {.speed = 0.7, .angle = 51.1 * CAROM_DEGREE},
     7,
     1.6},
    {"Backspin",
     "That is the lesson. The drills go on from here.",
     {0.9, 0.372},
     {1.1, 0.512},
     {.ball = 5,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 5,
      .zone = {0.5, 0.11},
      .zone_radius = 0.52},
     {.speed = 1.6, .angle = 35.5 * CAROM_DEGREE, .top = -0.4},
     0,
     0}};

pool_drill pool_lesson_shot(int shot) {
    pool_drill drill = {.title = shots[shot].title,
                        .lesson = shots[shot].praise,
                        .layout.table = &pool_table_classic,
                        .goal = shots[shot].goal,
                        .solution = shots[shot].solution};
    pool_layout_put(&drill.layout, POOL_CUE_BALL, shots[shot].cue_ball);
    pool_layout_put(&drill.layout, drill.goal.ball, shots[shot].ball);
    return drill;
}

pool_stroke pool_lesson_opening(int shot) {
    const pool_stroke *solution = &shots[shot].solution;
    return (pool_stroke){.speed = solution->speed,
                         .angle = solution->angle + shots[shot].turn * CAROM_DEGREE};
}

pool_lesson_step pool_lesson_step_of(int shot, const pool_stroke *stroke) {
    const pool_stroke *solution = &shots[shot].solution;
    const bool is_ready = solution->top < 0 ? stroke->top < 0.8 * solution->top
                                            : carom_cos(stroke->angle - solution->angle) >
                                                  carom_cos(shots[shot].tolerance * CAROM_DEGREE);
    return (pool_lesson_step)(2 * shot + is_ready);
}
