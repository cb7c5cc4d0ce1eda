// The game as the host sees it: its keys, its ticks and their sounds.
#include "slime/ui/game.h"

#include "slime/ui/art.h"

static const carom_action actions[SLIME_ACTIONS + 1] = {
    {"left_left",
     "Left slime: left",
     {'A'},
     {CAROM_PAD_LEFT, CAROM_PAD_STICK_LEFT},
     CAROM_FIRST_PAD},
    {"left_right",
     "Left slime: right",
     {'D'},
     {CAROM_PAD_RIGHT, CAROM_PAD_STICK_RIGHT},
     CAROM_FIRST_PAD},
    {"left_jump", "Left slime: jump", {'W'}, {CAROM_PAD_A, CAROM_PAD_UP}, CAROM_FIRST_PAD},
    {"left_colour", "Left slime: change colour", {'S'}, {CAROM_PAD_LEFT_BUMPER}, CAROM_FIRST_PAD},
    {"right_left",
     "Right slime: left",
     {CAROM_KEY_LEFT, 'J'},
     {CAROM_PAD_LEFT, CAROM_PAD_STICK_LEFT},
     CAROM_SECOND_PAD},
    {"right_right",
     "Right slime: right",
     {CAROM_KEY_RIGHT, 'L'},
     {CAROM_PAD_RIGHT, CAROM_PAD_STICK_RIGHT},
     CAROM_SECOND_PAD},
    {"right_jump",
     "Right slime: jump",
     {CAROM_KEY_UP, 'I'},
     {CAROM_PAD_A, CAROM_PAD_UP},
     CAROM_SECOND_PAD},
    {"right_colour",
     "Right slime: change colour",
     {CAROM_KEY_DOWN, 'K'},
     {CAROM_PAD_LEFT_BUMPER},
     CAROM_SECOND_PAD},
    {"play",
     "Serve, or play a rematch",
     {CAROM_KEY_SPACE, CAROM_KEY_ENTER},
     {CAROM_PAD_B},
     CAROM_EITHER_PAD},
    {"replay", "Replay the last point", {'R'}, {CAROM_PAD_X}, CAROM_EITHER_PAD},
    {"opponent",
     "Next opponent, before a match",
     {CAROM_KEY_TAB},
     {CAROM_PAD_RIGHT_BUMPER},
     CAROM_EITHER_PAD},
    {"set_up", "Set up a new match", {'N'}, {CAROM_PAD_Y}, CAROM_EITHER_PAD},
    {"pause", "Pause", {'P'}, {CAROM_PAD_NONE}, CAROM_EITHER_PAD},
};

static const carom_gesture gestures[] = {
    {"Run", "Hold the left or right arrow, or slide from one to the other."},
    {"Jump", "Tap the up arrow with your other thumb."},
    {"Two players", "Sit side by side. Each has the buttons under their own half."},
    {0}};

static const carom_option options[] = {
    {"left", "person|easy|medium|hard|pro", "who plays on the left"},
    {"right", "person|easy|medium|hard|pro", "who plays on the right"},
    {0},
};

// The maker of an invitation chooses the rules first.
static bool start_online(carom_app *app, slime_state *game) {
    if (!slime_online_start(app, game)) {
        return false;
    }
    if (carom_online_origin_of(app) == CAROM_ONLINE_INVITE) {
        slime_open_set_up(game);
    } else {
        slime_online_enter(app, game);
    }
    return true;
}

static bool start(carom_app *app, void *state) {
    slime_state *game = state;
    slime_settings_load(app, &game->settings);
    // Naming either side replaces both remembered players: the side not named is a person.
    if (carom_app_option(app, "left") || carom_app_option(app, "right")) {
        for (int side = 0; side < SLIME_SIDES; side++) {
            game->settings.seats[side] = carom_app_choice(app, options[side].name, 0);
        }
    }
    slime_seat_agents(app, game);
    const slime_rules rules = slime_settings_rules(&game->settings);
    carom_status status = slime_session_open(&game->session, &rules, carom_app_seed(app));
    if (status == CAROM_OK) {
        status = slime_court_create(&game->debug_court, &rules);
    }
    if (status != CAROM_OK) {
        return carom_app_fail(app, "The court cannot be set up: %s.", carom_status_text(status));
    }
    slime_new_match(game);
    return carom_online_origin_of(app) == CAROM_ONLINE_NONE || start_online(app, game);
}

static void stop(carom_app *app, void *state) {
    (void)app;
    slime_state *game = state;
    carom_realtime_close(&game->online.realtime);
    slime_session_close(&game->session);
    carom_world_destroy(game->debug_court.world);
}

// Before the first serve, the colours and the opponent can be changed with a key.
static void handle_choices(carom_app *app, slime_state *game) {
    for (slime_side keys = SLIME_LEFT; keys <= SLIME_RIGHT; keys++) {
        if (carom_input_pressed(app, slime_move_action(keys, SLIME_MOVE_COLOR))) {
            slime_settings_cycle_color(&game->settings, slime_steered_by(game, keys), 1);
            slime_settings_changed(app, game);
        }
    }
    if (carom_input_pressed(app, SLIME_ACTION_OPPONENT) && !carom_agent_is_seated(app)) {
        slime_choose_opponent(app, game,
                              (game->settings.seats[SLIME_RIGHT] + 1) % SLIME_SEAT_KINDS);
    }
}

static void handle_commands(carom_app *app, slime_state *game) {
    slime_session *session = &game->session;
    const bool play = carom_input_pressed(app, SLIME_ACTION_PLAY);
    if (carom_input_pressed(app, SLIME_ACTION_REPLAY) ||
        (play && slime_session_is_replaying(session))) {
        slime_session_toggle_replay(session);
    } else if (play && slime_session_stage(session) == SLIME_STAGE_OVER) {
        slime_session_rematch(session);
    } else if (play) {
        session->waiting = false;
    } else if (carom_input_pressed(app, SLIME_ACTION_SET_UP)) {
        slime_open_set_up(game);
    } else if (slime_session_is_fresh(session)) {
        handle_choices(app, game);
    }
}

static void update(carom_app *app, void *state, double elapsed) {
    (void)elapsed;
    slime_state *game = state;
    if (carom_input_pressed(app, SLIME_ACTION_PAUSE)) {
        carom_app_pause(app);
    } else if (slime_session_is_replaying(&game->session) && carom_input_take_escape(app)) {
        slime_session_toggle_replay(&game->session);
    }
    if (slime_is_online(game)) {
        slime_online_update(app, game);
    }
}

static void receive(carom_app *app, void *state) {
    carom_realtime_receive(app, &((slime_state *)state)->online.realtime);
}

static void sound_last_tick(carom_app *app, const slime_session *session) {
    const slime_view from = slime_session_view(session, 0);
    const double to = slime_session_view(session, SLIME_TICK).time;
    const carom_event *impact;
    for (int64_t at = 0; (impact = slime_history_next_impact(from.history, &at, from.time, to));) {
        slime_sound_impact(app, impact);
    }
}

static bool is_still(const slime_state *game) {
    const slime_session *session = &game->session;
    if (slime_session_is_replaying(session)) {
        return false;
    }
    const slime_court *court = &session->live.state->court;
    bool settled = slime_session_stage(session) == SLIME_STAGE_OVER &&
                   carom_world_time(court->world) > court->rally.dead_time + SLIME_CELEBRATION;
    for (int body = 0; body < SLIME_BODIES; body++) {
        const carom_motion *motion = &court->motions[body];
        const bool airborne = body != SLIME_PART_BALL && motion->position.y > 0;
        settled = settled && !airborne && carom_length(motion->velocity) == 0;
    }
    return session->waiting || settled;
}

static void tick(carom_app *app, void *state) {
    slime_state *game = state;
    slime_session *session = &game->session;
    slime_buttons buttons[SLIME_SIDES] = {
        slime_read_buttons(app, game, SLIME_LEFT, carom_input_down),
        slime_read_buttons(app, game, SLIME_RIGHT, carom_input_down)};
    if (!slime_is_online(game)) {
        handle_commands(app, game);
    } else if (!slime_session_is_replaying(session)) {
        return;
    }
    game->awaits_agent = !game->setting_up && !slime_hear_agents(app, game, buttons);
    if (game->awaits_agent) {
        return;
    }
    if (game->setting_up || (is_still(game) && !buttons[SLIME_LEFT] && !buttons[SLIME_RIGHT])) {
        carom_app_rest(app);
        return;
    }
    const slime_rally *rally = &session->live.state->court.rally;
    const int warning = slime_rally_warning(rally);
    if (slime_session_tick(session, buttons)) {
        const bool won = slime_score_is_final(&session->live.state->score);
        slime_sound_point(app, won);
        if (won) {
            slime_log_result(app, game);
        }
    } else {
        slime_sound_warning(app, rally, warning);
    }
    sound_last_tick(app, session);
    slime_ask_agents(app, game);
}

// The match's own world is up to a tick ahead of the picture, so the overlay is given one that is
// built from the picture.
static void show_debug_world(carom_app *app, slime_state *game, const slime_view *view) {
    carom_motion motions[SLIME_BODIES];
    slime_history_motions(view->history, view->time, motions);
    slime_court *court = &game->debug_court;
    court->hit = view->match->court.hit;
    if (slime_court_arrange(court, carom_max(view->time, 0), motions) != CAROM_OK) {
        return;
    }
    const carom_camera camera = slime_layout_of(app).camera;
    carom_app_debug_world(app, court->world, &camera);
}

static void scenery(carom_app *app, void *state, carom_canvas *canvas) {
    (void)state;
    const carom_rect screen = carom_canvas_bounds(canvas);
    const carom_camera camera = slime_layout_of(app).camera;
    carom_canvas_camera(canvas, &camera);
    slime_draw_backdrop(canvas, slime_visible(&camera, screen));
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    (void)canvas;
    slime_state *game = state;
    const bool frozen = game->setting_up || game->awaits_agent || is_still(game);
    slime_view view =
        slime_session_view(&game->session, frozen ? SLIME_TICK : carom_app_since_tick(app));
    if (slime_is_online(game)) {
        const carom_rollback_view rollback = carom_rollback_view_of(game->online.realtime.rollback);
        if (rollback.shown && !view.replaying) {
            view = slime_online_view(game, &rollback);
        }
        slime_draw_scene(app, game, &view);
        slime_draw_online_hud(app, game, &view, &rollback);
    } else {
        slime_draw_scene(app, game, &view);
        slime_draw_hud(app, game, &view);
    }
    if (game->setting_up) {
        slime_set_up_dialog(app, game);
    }
    if (carom_app_debugging(app)) {
        show_debug_world(app, game, &view);
    }
}

// After a pause, play goes on only when the players' hands are back on the keys.
static void interrupt(carom_app *app, void *state) {
    slime_state *game = state;
    if (slime_is_online(game)) {
        receive(app, game);
    } else if (slime_has_person(game)) {
        slime_session_hold(&game->session);
    }
}

static const carom_online_def online = {.receive = receive};

const carom_game slime_game = {
    .name = "slime",
    .title = "Slime Volleyball",
    .tagline = "The classic, with a friend or the computer.",
    .help = "Land the ball on the other side of the net. Touch it as often as you like, but "
            "send it over within ten seconds. The ball takes on your own speed: run into it to "
            "drive it, or back away to catch it. Whoever "
            "wins a point serves the next.",
    .options = options,
    .actions = actions,
    .state_size = sizeof(slime_state),
    .tick_length = SLIME_TICK,
    .start = start,
    .update = update,
    .tick = tick,
    .draw = draw,
    .scenery = scenery,
    .interrupt = interrupt,
    .pause_menu = slime_pause_rows,
    .settings = slime_settings_rows,
    .stop = stop,
    .picture = slime_draw_picture,
    .handles_touch = true,
    .gestures = gestures,
    .online = &online,
    .takes_agents = true,
};
