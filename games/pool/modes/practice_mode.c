#include "pool/modes/practice_mode.h"

#include "pool/rules/setting_out.h"
#include "pool/scene/ball_look.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct pool_kept_table {
    struct pool_kept_table *next;
    pool_table table;
} pool_kept_table;

void pool_practice_destroy(pool_practice *practice) {
    pool_sim_destroy(practice->sim);
    pool_practice_history_destroy(&practice->free_history);
    pool_practice_history_destroy(&practice->drill_history);
    while (practice->kept_tables) {
        pool_kept_table *next = practice->kept_tables->next;
        free(practice->kept_tables);
        practice->kept_tables = next;
    }
    *practice = (pool_practice){0};
}

static const pool_practice_history *history_of(const pool_practice *practice) {
    return practice->in_drill ? &practice->drill_history : &practice->free_history;
}

static pool_practice_history *history_to_change(pool_practice *practice) {
    return practice->in_drill ? &practice->drill_history : &practice->free_history;
}

static bool check_memory(const pool_practice *practice, bool succeeded) {
    if (!succeeded) {
        carom_ui_warn(practice->app, "Out of memory.");
    }
    return succeeded;
}

// A copy that lasts as long as the practice, and is the same one for equal tables. NULL when out of
// memory.
static const pool_table *keep_table(pool_practice *practice, const pool_table *table) {
    pool_kept_table *kept = practice->kept_tables;
    while (kept && !pool_table_equals(&kept->table, table)) {
        kept = kept->next;
    }
    if (!kept) {
        kept = malloc(sizeof *kept);
        if (!kept) {
            return NULL;
        }
        *kept = (pool_kept_table){practice->kept_tables, *table};
        practice->kept_tables = kept;
    }
    return &kept->table;
}

bool pool_practice_begin(pool_practice *practice, pool_physics physics, const pool_layout *layout,
                         const pool_stroke *stroke, const pool_drill *drill) {
    const bool is_free = drill == NULL;
    pool_practice_table table = {.layout = *layout,
                                 .poses = pool_poses_racked(layout),
                                 .has_stroke = stroke != NULL,
                                 .stroke = stroke ? *stroke : (pool_stroke){0}};
    table.layout.table = keep_table(practice, layout->table);
    physics.table = *layout->table;
    pool_practice_history fresh = {0};
    pool_sim *sim = pool_sim_create(physics, physics.table.balls.count);
    if (!check_memory(practice, sim && table.layout.table &&
                                    pool_practice_history_add(
                                        is_free ? &practice->free_history : &fresh, &table))) {
        pool_sim_destroy(sim);
        return false;
    }
    pool_practice_history_destroy(&practice->drill_history);
    practice->drill_history = fresh;
    pool_sim_destroy(practice->sim);
    practice->sim = sim;
    practice->physics = physics;
    practice->in_drill = !is_free;
    practice->drill = is_free ? (pool_drill){0} : *drill;
    practice->last_power = 0;
    carom_app_status(practice->app, "%s", is_free ? "Practice" : drill->title);
    return true;
}

const char *pool_practice_fault(const pool_practice *practice) {
    return pool_practice_history_now(&practice->drill_history)->fault;
}

static pool_rules rules_of(const pool_practice *practice) {
    return pool_rules_for_table(&practice->rules, &practice->physics.table);
}

// For advice. A game with balls of its own is taken up with its usual variables, or with the next
// value of the first if the balls rule that out. Any other is the first game's open table, on which
// any pot counts.
static pool_state state_of(const void *self) {
    const pool_rules rules = rules_of(self);
    const pool_layout *layout = &pool_practice_history_now(history_of(self))->layout;
    if (rules.game == NULL || rules.game->ball_names.count == 0) {
        return (pool_state){.rules = pool_usual_rules(pool_games[0]), .layout = *layout};
    }
    pool_state state = {
        .rules = rules, .team = layout->cue_ball != POOL_CUE_BALL, .layout = *layout};
    const pool_fields *variables = &rules.game->variables;
    for (int i = 0; i < variables->count; i++) {
        state.variables[i] = variables->items[i].usual;
    }
    state.variables[0] += variables->count > 0 && !rules.game->is_valid(&state);
    return state;
}

// All of the table's set but the cue ball, on the table or not.
static pool_set object_balls_of(const pool_layout *layout) {
    return pool_set_below(layout->table->balls.count) & ~pool_set_of(layout->cue_ball);
}

static void lay_out_drill(const pool_practice *practice, const pool_practice_table *table,
                          pool_next_turn *turn) {
    const pool_drill *drill = &practice->drill;
    pool_allowed_play allowed = {.targets = pool_set_of(drill->goal.first_hit)};
    if (drill->game != NULL) {
        allowed.state.rules = pool_usual_rules(drill->game);
        allowed.rings_targets = drill->goal.ball == POOL_NO_BALL;
    }
    pool_pending_start(&turn->pending, &table->layout, allowed);
    turn->exercise =
        (pool_exercise){.is_set = true, .goal = drill->goal, .solution = drill->solution};
    practice->listener.prepare(practice->listener.context, table->follows_shot, !table->fault,
                               turn);
}

static void lay_out_free_table(const pool_practice *practice, const pool_layout *layout,
                               pool_next_turn *turn) {
    const pool_allowed_play allowed = {.hand = POOL_HAND_ANYWHERE,
                                       .targets = object_balls_of(layout),
                                       .may_arrange = true,
                                       .state.rules = rules_of(practice)};
    pool_pending_start(&turn->pending, layout, allowed);
    if (!pool_set_has(layout->on_table, layout->cue_ball)) {
        pool_pending_toggle_ball(&turn->pending, layout->cue_ball);
    }
    const pool_rules rules = state_of(practice).rules;
    turn->has_advice = pool_rules_suit(&rules, layout->table) &&
                       pool_set_below(layout->table->balls.count) == rules.game->balls;
}

static void next_turn(void *self, pool_next_turn *turn) {
    pool_practice *practice = self;
    const pool_practice_table *table = pool_practice_history_now(history_of(practice));
    pool_pending_shot *pending = &turn->pending;
    turn->poses = table->poses;
    turn->last_power = practice->last_power;
    if (practice->in_drill) {
        lay_out_drill(practice, table, turn);
    } else {
        lay_out_free_table(practice, &table->layout, turn);
    }
    if (table->has_stroke) {
        pool_pending_adopt(pending, pool_pending_cue_ball(pending), &table->stroke, (pool_call){0});
    }
    practice->held = pending->held;
}

static void record_layout(pool_practice *practice, const pool_layout *layout) {
    check_memory(practice, pool_practice_history_edit(history_to_change(practice), layout));
}

// All that is done to a ball while it is in the hand is one edit.
static void note_edits(void *self, const pool_pending_shot *pending) {
    pool_practice *practice = self;
    const int held = pending->held;
    if (held == POOL_NO_BALL || (practice->held != POOL_NO_BALL && held != practice->held)) {
        record_layout(practice, &pending->layout);
    }
    practice->held = held;
}

// Plays a table's stroke. The recording is good until the next.
static carom_status strike(const pool_practice *practice, const pool_practice_table *table,
                           pool_recording *recording, pool_layout *after) {
    *recording = (pool_recording){
        .stroke = table->stroke, .before = table->poses, .cue_ball = table->layout.cue_ball};
    pool_poses_place(&recording->before, &table->layout);
    return pool_sim_strike(practice->sim, &table->layout, &table->stroke, POOL_WITH_SEGMENTS,
                           &recording->shot, after);
}

// A shot has the number of the table from which it was played.
static int shoot(void *self, const pool_pending_shot *pending) {
    pool_practice *practice = self;
    pool_practice_history *history = history_to_change(practice);
    record_layout(practice, &pending->layout);
    pool_practice_table played = *pool_practice_history_now(history);
    played.has_stroke = true;
    played.stroke = pending->stroke;

    pool_practice_table next = {.follows_shot = true, .physics = practice->physics};
    pool_recording recording;
    const carom_status status = strike(practice, &played, &recording, &next.layout);
    if (status != CAROM_OK) {
        carom_ui_warn(practice->app, "That cannot be played: %s.", carom_status_text(status));
        return POOL_NO_SHOT;
    }
    next.poses = pool_recording_after(&recording);
    if (practice->in_drill) {
        next.fault = pool_drill_fault(&practice->drill, &recording.shot, &next.layout);
    }
    pool_put_back(&next.layout, &recording.shot);
    const int shot = history->current;
    if (!check_memory(practice, pool_practice_history_add(history, &next))) {
        return POOL_NO_SHOT;
    }
    history->tables[shot] = played;
    practice->last_power = pending->aim.power;
    if (practice->in_drill) {
        practice->listener.shot_played(practice->listener.context, !next.fault);
    }
    return shot;
}

static pool_request finish(void *self) {
    const pool_practice *practice = self;
    if (practice->in_drill && !pool_practice_fault(practice)) {
        carom_audio_play(carom_app_audio(practice->app), &carom_sound_chime, 1, 0);
    }
    return POOL_REQUEST_NONE;
}

// Whether a ball in the hand has been moved, which is not recorded until it is put down.
static bool is_editing(const pool_practice *practice, const pool_pending_shot *pending) {
    return pool_practice_history_differs(history_of(practice), &pending->layout);
}

static bool can_step(const void *self, const pool_pending_shot *pending, int direction) {
    const pool_practice_history *history = history_of(self);
    return direction < 0 ? history->current > 0 || is_editing(self, pending)
                         : history->current + 1 < history->count && !is_editing(self, pending);
}

// Undo and redo can lead to a layout on another table. False if memory has run out.
static bool change_table(pool_practice *practice, const pool_table *table, pool_next_turn *turn) {
    if (pool_table_equals(table, &practice->physics.table)) {
        return true;
    }
    pool_physics physics = practice->physics;
    physics.table = *table;
    pool_sim *sim = pool_sim_create(physics, table->balls.count);
    if (sim) {
        pool_sim_destroy(practice->sim);
        practice->sim = sim;
        practice->physics = physics;
        turn->new_physics = &practice->physics;
    }
    return check_memory(practice, sim != NULL);
}

static void step(void *self, const pool_pending_shot *pending, int direction,
                 pool_next_turn *turn) {
    pool_practice *practice = self;
    pool_practice_history *history = history_to_change(practice);
    if (is_editing(practice, pending)) {
        record_layout(practice, &pending->layout);
    }
    if (!can_step(practice, pending, direction) || is_editing(practice, pending) ||
        !change_table(practice, history->tables[history->current + direction].layout.table, turn)) {
        next_turn(practice, turn); // an edit that could not be recorded is dropped
        return;
    }
    const bool over_shot = history->tables[history->current + (direction > 0)].follows_shot;
    history->current += direction;
    next_turn(practice, turn);
    turn->pending.arranging = pending->arranging && !over_shot;
    if (!over_shot && !pool_practice_history_now(history)->has_stroke) {
        turn->pending.aim = pending->aim;
        carom_pull_cancel(&turn->pending.aim.pull);
    }
}

// Replay reaches the shots that stand, and the one that was last taken back. It plays them again,
// so it passes over any that had other physics or another table.
static int find_shot(const void *self, int from, int direction) {
    const pool_practice *practice = self;
    const pool_practice_history *history = history_of(practice);
    const int end = history->current + 1 < history->count ? history->current + 1 : history->current;
    for (int shot = (from == POOL_NO_SHOT ? end : from) + direction; shot >= 0 && shot < end;
         shot += direction) {
        const pool_practice_table *after = &history->tables[shot + 1];
        if (after->follows_shot && after->physics.laws == practice->physics.laws &&
            after->physics.cloth_speed == practice->physics.cloth_speed &&
            pool_table_equals(after->layout.table, &practice->physics.table)) {
            return shot;
        }
    }
    return POOL_NO_SHOT;
}

static pool_recording recording_of(const void *self, int shot) {
    pool_recording recording;
    pool_layout after;
    if (strike(self, &history_of(self)->tables[shot], &recording, &after) != CAROM_OK) {
        recording.shot = (pool_shot){0};
    }
    return recording;
}

static void note_hint(void *self) {
    const pool_practice *practice = self;
    if (practice->in_drill) {
        practice->listener.hint_asked(practice->listener.context);
    }
}

// Each card holds half of the object balls. Those that are off the table lie in its tray.
static void describe_balls(const pool_layout *layout, pool_set on_table, pool_scoreboard *board) {
    pool_set rest = object_balls_of(layout);
    for (int side = 0; side < POOL_TEAMS && rest != 0; side++) {
        const int first = pool_set_lowest(rest);
        int last = first;
        pool_set balls = 0;
        for (int left = side == 0 ? pool_set_count(rest) / 2 : 0; pool_set_count(rest) > left;) {
            last = pool_set_take(&rest);
            balls |= pool_set_of(last);
        }
        pool_card *card = &board->cards[side];
        *card = (pool_card){
            .names = {"Balls"}, .remaining = balls & on_table, .tray = balls & ~on_table};
        if (pool_ball_has_number(layout->table, first)) {
            snprintf(card->names[0], sizeof card->names[0], "Balls %d to %d", first, last);
        }
    }
    board->cards[0].racks = board->cards[1].racks = POOL_NO_SCORE;
    board->has_cards = true;
}

static void describe(const void *self, const pool_shown *shown, pool_scoreboard *board) {
    const pool_practice *practice = self;
    if (practice->in_drill) {
        practice->listener.describe(practice->listener.context, shown,
                                    pool_practice_fault(practice), board);
        return;
    }
    const pool_layout *layout = &shown->pending->layout;
    describe_balls(layout,
                   pool_stage_is_in_motion(shown->stage)
                       ? practice->free_history.tables[shown->shot].layout.on_table &
                             ~pool_playback_sunk(shown->playback)
                       : layout->on_table,
                   board);
    snprintf(board->title, sizeof board->title, "Practice");
    const char *prompt = "Play any shot. Undo lets you try it again.";
    if (shown->stage == POOL_STAGE_REPLAYING) {
        prompt = "Replay.";
    } else if (shown->pending->arranging) {
        prompt = "Arrange the balls as you like.";
    }
    snprintf(board->prompt.text, sizeof board->prompt.text, "%s", prompt);
}

const pool_mode_def pool_practice_mode_def = {.next_turn = next_turn,
                                              .shoot = shoot,
                                              .finish = finish,
                                              .can_step = can_step,
                                              .step = step,
                                              .find_shot = find_shot,
                                              .recording = recording_of,
                                              .state = state_of,
                                              .describe = describe,
                                              .note_edits = note_edits,
                                              .note_hint = note_hint};
