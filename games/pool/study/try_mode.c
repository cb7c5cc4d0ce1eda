#include "pool/study/try_mode.h"

#include "pool/study/goal.h"
#include "pool/study/look.h"

#include <stdio.h>

static void save_nothing(void *context) {
    (void)context;
}

pool_try_mode pool_try_mode_start(carom_app *app, pool_match *match,
                                  const pool_shot_review *original) {
    return (pool_try_mode){
        .view = {.app = app, .listener = {NULL, save_nothing, save_nothing}, .match = match},
        .original = original};
}

static pool_request finish(void *self) {
    pool_try_mode *mode = self;
    if (pool_match_last_turn(mode->view.match)->action.kind == POOL_ACTION_SHOOT) {
        mode->event = POOL_TRY_WAS_PLAYED;
    }
    return POOL_REQUEST_NONE;
}

static bool can_step(const void *self, const pool_pending_shot *pending, int direction) {
    (void)self;
    (void)pending;
    (void)direction;
    return false;
}

static void describe(const void *self, const pool_shown *shown, pool_scoreboard *board) {
    const pool_try_mode *mode = self;
    const pool_shot_review *original = mode->original;
    pool_match_mode_def.describe(self, shown, board);
    for (int team = 0; team < POOL_TEAMS; team++) {
        pool_card *card = &board->cards[team];
        card->racks = card->has_points ? 0 : POOL_NO_SCORE;
        card->race = 1;
    }
    snprintf(board->title, sizeof board->title, "%s",
             pool_match_setup_of(mode->view.match)->rules.game->title);
    board->tone = POOL_TONE_PLAIN;
    board->outcome = (pool_sentence){""};
    if (!original->is_done) {
        pool_say(&board->outcome, "Try this shot again.");
    } else if (original->best_is_played) {
        pool_say(&board->outcome, "Match the stroke that was played: %s.",
                 pool_percent(original->played.chance).text);
    } else {
        pool_say(&board->outcome, "Raise your chance from %s to %s.",
                 pool_percent(original->played.chance).text,
                 pool_percent(pool_goal_chance(original)).text);
    }
}

static bool intercepts(void *self, pool_command command) {
    pool_try_mode *mode = self;
    if (command == POOL_DO_SET_UP) {
        mode->event = POOL_TRY_WAS_LEFT;
    } else if (command == POOL_DO_HINT) {
        mode->event = POOL_TRY_WANTS_HINT;
    } else {
        return false;
    }
    carom_app_redraw(mode->view.app);
    return true;
}

pool_mode_def pool_try_mode_def(const char *exit_label) {
    pool_mode_def def = pool_match_mode_def;
    def.has_log = false;
    def.exit_label = exit_label;
    def.finish = finish;
    def.can_step = can_step;
    def.describe = describe;
    def.intercepts = intercepts;
    def.is_unplayed = NULL;
    return def;
}
