#include "pool/challenges/play/lesson_words.h"

#include "pool/challenges/lesson.h"

static const struct {
    const char *title, *mouse, *touch;
} steps[POOL_LESSON_STEPS] = {
    [POOL_STEP_AIM] = {"Aim", "Move the mouse to the gold ring. The cue follows it.",
                       "Drag on the table to turn the cue, until its line meets the gold ring."},
    [POOL_STEP_SHOOT] = {"Shoot",
                         "Hold the left button, pull the mouse back along the cue, and let go.",
                         "Pull the power bar down to its gold mark, and let go."},
    [POOL_STEP_CUT] =
        {"Cut a ball",
         "Point at the gold ring, beside the 2. The line from the 2 shows where it will go.",
         "Roll the Aim wheel until the line from the 2 leads into the pocket."},
    [POOL_STEP_POWER] =
        {"Play softly",
         "The further you pull back, the harder you hit. Pull until Power shows about 30%, and let "
         "go.",
         "The further you pull, the harder you hit. Stop at the gold mark, and let go."},
    [POOL_STEP_SPIN] =
        {"Add backspin",
         "This shot is lined up. Click low on the white ball below, to strike the cue ball there.",
         "This shot is lined up. Tap Spin, and drag the dot to the bottom of the ball."},
    [POOL_STEP_DRAW] = {
        "Draw it back", "Click Shoot. Backspin brings the cue ball back into the ring.",
        "Pull the power bar to its gold mark. Backspin brings the cue ball back into the ring."}};

// The names are those of the player's own bindings, on the keyboard or the gamepad.
static void say_with_buttons(carom_app *app, pool_lesson_step step, pool_sentence *text) {
    const char *left = carom_input_name(app, POOL_DO_LEFT);
    const char *right = carom_input_name(app, POOL_DO_RIGHT);
    const char *shoot = carom_input_name(app, POOL_DO_CONFIRM);
    switch (step) {
    case POOL_STEP_AIM:
        pool_say(text, "Hold %s or %s to turn the cue, until its line meets the gold ring.", left,
                 right);
        break;
    case POOL_STEP_SHOOT:
        pool_say(text, "Press %s to shoot.", shoot);
        break;
    case POOL_STEP_CUT:
        pool_say(text,
                 "Turn with %s or %s until the line from the 2 leads into the pocket. A tap turns "
                 "it finely.",
                 left, right);
        break;
    case POOL_STEP_POWER:
        pool_say(text, "%s and %s set the power. Keep it near 30%%, and press %s.",
                 carom_input_name(app, POOL_DO_UP), carom_input_name(app, POOL_DO_DOWN), shoot);
        break;
    case POOL_STEP_SPIN:
        pool_say(text, "This shot is lined up. Hold %s to strike the cue ball low.",
                 carom_input_name(app, POOL_DO_TIP_DOWN));
        break;
    case POOL_STEP_DRAW:
        pool_say(text, "Press %s. Backspin brings the cue ball back into the ring.", shoot);
        break;
    }
}

void pool_describe_lesson(carom_app *app, int shot, const pool_shown *shown, bool is_made,
                          pool_scoreboard *board) {
    static const char *const advice[POOL_LESSON_SHOTS] = {
        "Aim at the gold ring, and use about a third of the power.",
        "Aim at the gold ring, and use less than a third of the power.",
        "Strike low, with just under half power."};
    if (shown->stage == POOL_STAGE_CHOOSING) {
        pool_say(&board->outcome, "Well played!");
        pool_say(&board->prompt, "%s", is_made ? pool_lesson_shot(shot).lesson : advice[shot]);
        return;
    }
    const pool_lesson_step step = pool_lesson_step_of(shot, &shown->pending->stroke);
    pool_say(&board->outcome, "Step %d of %d: %s", (int)step + 1, POOL_LESSON_STEPS,
             steps[step].title);
    if (shown->stage != POOL_STAGE_AIMING) {
        return;
    }
    if (carom_input_by_touch(app)) {
        pool_say(&board->prompt, "%s", steps[step].touch);
    } else if (carom_input_device(app) == CAROM_DEVICE_POINTER) {
        pool_say(&board->prompt, "%s", steps[step].mouse);
        if (step % 2 == 0 && step != POOL_STEP_SPIN && shown->pending->aim.locked) {
            board->prompt = (pool_sentence){"A click locks the aim. Click again to free it."};
        }
    } else {
        say_with_buttons(app, step, &board->prompt);
    }
}
