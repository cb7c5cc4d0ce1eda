// Air hockey in the window: Red on the mouse, against Blue on the keys or played by the computer.
// Fingers can steer either.
#include "hockey/core/agent.h"
#include "hockey/core/core.h"
#include "hockey/ui/art.h"
#include "hockey/ui/keys.h"
#include "hockey/ui/online.h"
#include "hockey/ui/result.h"

#include <carom/app.h>
#include <carom/match_agents.h>
#include <carom/scores.h>

#include <stdio.h>

enum { OPPONENTS = 5 };

static const double return_speed = 2; // m/s

static const carom_player opponent_players[OPPONENTS] = {CAROM_PLAYER_EASY, CAROM_PLAYER_MEDIUM,
                                                         CAROM_PLAYER_HARD, CAROM_PLAYER_PRO,
                                                         CAROM_PLAYER_INPUT};
static const char *const opponent_names[OPPONENTS] = {"Easy", "Medium", "Hard", "Pro",
                                                      "Friend (arrow keys)"};
static const char *const touch_opponent_names[OPPONENTS] = {"Easy", "Medium", "Hard", "Pro",
                                                            "A friend"};
static const char *const side_names[HOCKEY_SIDES] = {"Red", "Blue"};

typedef struct hockey_window {
    carom_match *match;
    const hockey_match *shown; // part of its state
    carom_match_def def;
    carom_random seeds;
    int opponent;           // indexes opponent_players
    hockey_side mouse_side; // Red, unless an agent plays that
    int resume_ticks;       // left of the countdown after a pause, in which nothing moves
    hockey_pieces before;   // the last tick: frames are drawn between these and the match's
    hockey_touch touches[HOCKEY_SIDES];
    hockey_online online; // in place of the rest
} hockey_window;

static bool is_online(const hockey_window *game) {
    return game->online.realtime.rollback != NULL;
}

static void forget_touches(hockey_window *game) {
    game->touches[HOCKEY_RED].has_target = game->touches[HOCKEY_BLUE].has_target = false;
}

// A person or an agent.
static bool gives_input(const hockey_window *game, hockey_side side) {
    return game->def.players[side] == CAROM_PLAYER_INPUT;
}

static void start_match(const carom_app *app, hockey_window *game) {
    forget_touches(game);
    game->def = (carom_match_def){.players = {CAROM_PLAYER_INPUT, opponent_players[game->opponent]},
                                  .server = (int)game->shown->server,
                                  .seed = carom_random_bits(&game->seeds),
                                  .pauses = true};
    for (int side = 0; side < HOCKEY_SIDES && carom_agent_is_seated(app); side++) {
        game->def.players[side] =
            carom_agent_plays(app, side) ? CAROM_PLAYER_INPUT : opponent_players[game->opponent];
    }
    carom_match_start(game->match, &game->def);
    game->before = hockey_pieces_in(game->shown);
}

static void start_with_agent(const carom_app *app, hockey_window *game) {
    // Here the person comes after the levels.
    game->opponent = ((int)carom_agent_opponent(app) + OPPONENTS - 1) % OPPONENTS;
    game->mouse_side = carom_agent_plays(app, HOCKEY_RED) ? HOCKEY_BLUE : HOCKEY_RED;
    start_match(app, game);
}

static const char *name_of(const carom_app *app, const hockey_window *game, hockey_side side) {
    if (!carom_agent_plays(app, (int)side)) {
        const bool is_level = carom_agent_is_seated(app) && !gives_input(game, side);
        return is_level ? opponent_names[game->opponent] : side_names[side];
    }
    if (!carom_agent_plays(app, (int)hockey_other_side(side))) {
        return "Agent";
    }
    return side == HOCKEY_RED ? "Agent 1" : "Agent 2";
}

static bool start(carom_app *app, void *state) {
    hockey_window *game = state;
    const carom_status status = carom_match_create(&hockey_core, NULL, &game->match);
    if (status != CAROM_OK) {
        return carom_app_fail(app, "the table cannot be made: %s", carom_status_text(status));
    }
    game->shown = hockey_match_in(game->match);
    game->seeds.state = carom_app_seed(app);
    game->before = hockey_pieces_in(game->shown);
    if (carom_agent_is_seated(app)) {
        start_with_agent(app, game);
    }
    return carom_online_origin_of(app) == CAROM_ONLINE_NONE ||
           hockey_online_start(app, &game->online);
}

static void stop(carom_app *app, void *state) {
    (void)app;
    hockey_window *game = state;
    carom_realtime_close(&game->online.realtime);
    carom_match_destroy(game->match);
}

static void receive(carom_app *app, void *state) {
    carom_realtime_receive(app, &((hockey_window *)state)->online.realtime);
}

// A hand leaves its mallet to use the pause menu, and needs time to come back.
static void interrupt(carom_app *app, void *state) {
    hockey_window *game = state;
    const hockey_match *match = game->shown;
    forget_touches(game);
    if (is_online(game)) {
        receive(app, game);
    } else if (match->stage == HOCKEY_STAGE_COUNTDOWN) {
        carom_match_start(game->match, &game->def);
    } else if (match->stage != HOCKEY_STAGE_OVER) {
        game->resume_ticks = HOCKEY_COUNTDOWN_TICKS;
    }
}

// Whichever was used last steers a mallet: a finger, or the mouse or the keys.
static void update(carom_app *app, void *state, double elapsed) {
    (void)elapsed;
    hockey_window *game = state;
    if (is_online(game)) {
        hockey_online_update(app, &game->online);
        return;
    }
    const hockey_layout layout = hockey_layout_of(app);
    const carom_fingers fingers = carom_input_fingers(app);
    if (carom_input_pointer(app).moved) {
        game->touches[game->mouse_side].has_target = false;
    }
    if (hockey_keys_are_held(app)) {
        game->touches[HOCKEY_BLUE].has_target = false;
    }
    const bool two_players = gives_input(game, HOCKEY_BLUE) && !carom_agent_is_seated(app);
    hockey_follow_fingers(game->touches, &fingers, &layout,
                          two_players ? CAROM_NO_SIDE : (int)game->mouse_side);
}

// Where a finger or the mouse is sending a mallet, if either is.
static bool find_target(const carom_app *app, const hockey_window *game, hockey_side side,
                        carom_vec2 *target) {
    const hockey_layout layout = hockey_layout_of(app);
    const hockey_touch *touch = &game->touches[side];
    *target = touch->has_target ? touch->target
                                : hockey_to_table(&layout, carom_input_pointer(app).position);
    return gives_input(game, side) && !carom_agent_plays(app, (int)side) &&
           (touch->has_target || (side == game->mouse_side && !carom_input_by_touch(app)));
}

static hockey_input input_of(const carom_app *app, const hockey_window *game, hockey_side side) {
    if (carom_agent_plays(app, (int)side)) { // between rallies: to where a gym would put it
        return hockey_make_input(side, hockey_start_position(side), return_speed);
    }
    carom_vec2 target;
    if (find_target(app, game, side, &target)) {
        return hockey_make_input(side, target, HOCKEY_MAX_MALLET_SPEED);
    }
    if (side == game->mouse_side) {
        return (hockey_input){0};
    }
    return hockey_key_input(app, side, hockey_pieces_in(game->shown).mallets[side]);
}

static void sound_impacts(void *app, carom_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        hockey_sound_impact(app, &events.items[i]);
    }
}

static void log_result(carom_app *app, const hockey_window *game) {
    if (carom_agent_is_seated(app)) {
        carom_agent_report(app, game->shown->score[HOCKEY_RED], game->shown->score[HOCKEY_BLUE]);
        return;
    }
    const bool two_players = gives_input(game, HOCKEY_BLUE);
    carom_result result = hockey_result_of(game->match);
    result.name = side_names[HOCKEY_RED];
    result.opponent = two_players ? side_names[HOCKEY_BLUE] : opponent_names[game->opponent];
    carom_app_log_result(app, result);
}

static bool is_agents_turn(const carom_app *app, const hockey_window *game) {
    return carom_agent_is_seated(app) && game->shown->stage == HOCKEY_STAGE_RALLY;
}

static void tick(carom_app *app, void *state) {
    hockey_window *game = state;
    game->before = hockey_pieces_in(game->shown);
    if (is_online(game) || game->shown->stage == HOCKEY_STAGE_OVER) {
        carom_app_rest(app);
        return;
    }
    if (game->resume_ticks > 0) {
        game->resume_ticks--;
        return;
    }
    const float *actions[HOCKEY_SIDES] = {NULL, NULL};
    if (is_agents_turn(app, game) &&
        !carom_match_hear_agents(app, game->match, HOCKEY_AGENT_ACTION, actions)) {
        return;
    }
    hockey_input inputs[HOCKEY_SIDES];
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        inputs[side] =
            actions[side] ? hockey_agent_input(actions[side]) : input_of(app, game, side);
    }
    const carom_observer observer = {sound_impacts, app};
    const int scorer = carom_match_step(game->match, inputs, &observer);
    if (scorer != CAROM_NO_SIDE) {
        hockey_sound_goal(app, (hockey_side)scorer, game->shown->stage == HOCKEY_STAGE_OVER);
    }
    if (game->shown->stage == HOCKEY_STAGE_OVER) {
        log_result(app, game);
    } else if (is_agents_turn(app, game)) {
        carom_match_ask_agents(app, game->match, HOCKEY_AGENT_ACTION);
    }
}

static void scenery(carom_app *app, void *state, carom_canvas *canvas) {
    (void)state;
    const hockey_layout layout = hockey_layout_of(app);
    hockey_draw_table(canvas, &layout);
}

static void draw_menu(carom_app *app, hockey_window *game) {
    const bool touch = carom_input_by_touch(app);
    char result[32];
    snprintf(result, sizeof result, "%s wins",
             name_of(app, game, hockey_other_side(game->shown->server)));
    carom_ui_dialog_begin(app, game->shown->tick > 0 ? result : "Play Air Hockey", 520);
    if (!carom_agent_is_seated(app)) {
        carom_ui_paragraph(app, touch ? "Red follows your finger." : "Red follows your mouse.");
        carom_ui_choice(app, carom_ui_row(app), "Opponent", &game->opponent,
                        touch ? touch_opponent_names : opponent_names, OPPONENTS);
    }
    if (carom_ui_primary_button(app, carom_ui_row(app), "Play")) {
        start_match(app, game);
    }
    carom_ui_dialog_end(app);
}

static void draw_countdown(carom_app *app, int64_t ticks_left) {
    hockey_show_countdown(app, ticks_left, NULL);
    carom_app_status(app, "Ready");
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    hockey_window *game = state;
    const hockey_match *match = game->shown;
    (void)canvas;
    if (is_online(game)) {
        hockey_online_draw(app, &game->online, match);
        return;
    }
    const hockey_pieces now = hockey_pieces_in(match);
    const double share = carom_app_debugging(app) ? 1 : carom_app_since_tick(app) / HOCKEY_TICK;
    const hockey_pieces pieces = hockey_pieces_between(&game->before, &now, share);
    const char *const names[HOCKEY_SIDES] = {name_of(app, game, HOCKEY_RED),
                                             name_of(app, game, HOCKEY_BLUE)};
    hockey_draw_scene(app, &pieces, match->score, names, "");
    if (game->resume_ticks > 0) {
        for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
            carom_vec2 target;
            if (find_target(app, game, side, &target)) {
                hockey_show_target(app, side, target);
            }
        }
        draw_countdown(app, game->resume_ticks);
    } else if (match->stage == HOCKEY_STAGE_COUNTDOWN) {
        draw_countdown(app, HOCKEY_COUNTDOWN_TICKS - match->tick);
    } else if (match->stage == HOCKEY_STAGE_GOAL) {
        hockey_show_goal(app, names[hockey_other_side(match->server)]);
    } else if (match->stage == HOCKEY_STAGE_OVER) {
        draw_menu(app, game);
    }
    hockey_show_debug_world(app, match);
}

static void pause_rows(carom_app *app, void *state) {
    if (is_online(state)) {
        carom_realtime_pause_rows(app);
    } else if (carom_ui_button(app, carom_ui_row(app), "Start again")) {
        carom_app_restart(app);
    }
}

static const carom_gesture gestures[] = {
    {"Move", "Drag on your half. Your mallet stays just ahead of your finger."},
    {"Shoot", "Swipe through the puck. The faster you swipe, the harder you hit."},
    {"Two players", "Choose a friend as the opponent, and sit at opposite ends."},
    {0}};

static const carom_online_def online = {.receive = receive};

const carom_game hockey_game = {
    .name = "hockey",
    .title = "Air Hockey",
    .tagline = "Fast and simple. First to seven goals.",
    .help = "Red follows the mouse, and a friend moves Blue with the keys. Online, either moves "
            "your own mallet. Seven goals win.",
    .actions = hockey_actions,
    .state_size = sizeof(hockey_window),
    .tick_length = HOCKEY_TICK,
    .start = start,
    .update = update,
    .tick = tick,
    .draw = draw,
    .scenery = scenery,
    .interrupt = interrupt,
    .pause_menu = pause_rows,
    .stop = stop,
    .picture = hockey_draw_picture,
    .hides_pointer = true,
    .handles_touch = true,
    .touch_help = "Seven goals win.",
    .gestures = gestures,
    .online = &online,
    .takes_agents = true,
};
