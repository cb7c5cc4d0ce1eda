#include "golf/ui/window.h"

#include <carom/scores.h>

#include <stdio.h>
#include <string.h>

static const double LEAST_SCALE = 75; // units a metre, below which the camera follows the ball
static const char *const ROUNDS[] = {"All nine", "1", "2", "3", "4",       "5",
                                     "6",        "7", "8", "9", "Your own"};

static void begin_turn(golf_window *game) {
    game->player = game->play.turn;
    const carom_vec2 way = carom_sub(game->hole.cup, game->play.players[game->player].lie);
    game->aim = round(carom_atan2(way.y, way.x) / CAROM_DEGREE);
    game->stroke = (golf_stroke){carom_heading(game->aim * CAROM_DEGREE), 0.3};
}

// The player's own hole comes from a path, and then stays in the world.
static bool load_hole(carom_app *app, golf_window *game, int number, const char *path) {
    const carom_level_format format = golf_format(&game->hole);
    const carom_blob *built_in = number < GOLF_OWN_HOLE ? golf_course[number - 1] : NULL;
    return (!path && !built_in) || carom_app_load_level(app, path, built_in, &format);
}

static void begin_hole(carom_app *app, golf_window *game, int played) {
    load_hole(app, game, game->round == GOLF_WHOLE_COURSE ? played + 1 : game->round, NULL);
    carom_body_remove(game->world, game->play.ball);
    game->play =
        golf_begin(&game->hole, game->world, game->player_count, played % game->player_count);
    game->hole_count = game->round == GOLF_WHOLE_COURSE ? GOLF_HOLES : 1;
    game->played = played;
    game->pause = 0;
    for (int i = 0; i < GOLF_MAX_PLAYERS; i++) {
        if (!*game->names[i]) {
            snprintf(game->names[i], GOLF_NAME_SIZE, "Player %d", i + 1);
        }
    }
    if (played == 0) {
        memset(game->pars, 0, sizeof game->pars);
        memset(game->scores, 0, sizeof game->scores);
    }
    begin_turn(game);
}

static carom_box box_around(carom_vec2 a, carom_vec2 b, double margin) {
    return (carom_box){{carom_min(a.x, b.x) - margin, carom_min(a.y, b.y) - margin},
                       {carom_max(a.x, b.x) + margin, carom_max(a.y, b.y) + margin}};
}

// A hole that would be too small is shown from the ball to the cup, or around a ball that rolls.
static void frame_hole(carom_app *app, golf_window *game) {
    const carom_rect screen = carom_app_safe_area(app);
    const carom_box view = game->hole.view;
    const bool is_wide = view.max.x - view.min.x > view.max.y - view.min.y;
    const bool turned = is_wide != (screen.width > screen.height) && !carom_app_debugging(app);
    if (turned != game->turned) {
        game->turned = turned;
        carom_app_redraw_scenery(app);
    }
    carom_box whole = box_around(golf_to_view(game, view.min), golf_to_view(game, view.max), 0);
    whole.min.y -= screen.height > screen.width ? 0.4 : 0; // room for the hint
    const carom_vec2 ball = golf_to_view(game, golf_ball_place(&game->play, game->player));
    const carom_vec2 ahead = game->play.rolling ? ball : golf_to_view(game, game->hole.cup);
    const double scale = carom_app_fit_camera(app, whole).scale;
    const carom_box near = box_around(ball, ahead, 1.6);
    carom_app_look_at(
        app, scale < LEAST_SCALE && carom_app_fit_camera(app, near).scale > scale ? near : whole);
}

static bool start(carom_app *app, void *state) {
    static const char *const keys[] = {"red", "blue", "yellow", "green"};
    golf_window *game = state;
    game->player_count = 1;
    carom_setting kept[GOLF_MAX_PLAYERS + 1] = {
        carom_setting_int("players", &game->player_count, 1, GOLF_MAX_PLAYERS)};
    for (int i = 0; i < GOLF_MAX_PLAYERS; i++) {
        kept[i + 1] = carom_setting_text(keys[i], game->names[i], GOLF_NAME_SIZE);
    }
    carom_app_load_settings(app, kept, GOLF_MAX_PLAYERS + 1);
    const carom_world_def def = golf_world_def();
    const char *path = carom_app_option(app, "file");
    game->world = carom_app_play_world(app, &def, (carom_box){{0, 0}, {1, 1}});
    if (!game->world || !load_hole(app, game, GOLF_OWN_HOLE, path)) {
        return false;
    }
    game->player_count = carom_app_choice(app, "players", game->player_count - 1) + 1;
    game->round = path ? GOLF_OWN_HOLE : carom_app_choice(app, "hole", -1) + 1;
    const bool is_chosen = carom_app_option(app, "new") || carom_app_option(app, "players");
    game->screen = is_chosen || game->round != GOLF_WHOLE_COURSE ? GOLF_PLAYING : GOLF_SETUP;
    begin_hole(app, game, 0);
    frame_hole(app, game);
    return true;
}

static void drop(carom_app *app, void *state, const char *path) {
    golf_window *game = state;
    if (game->pars[0] > 0 && game->pars[game->hole_count - 1] == 0) {
        carom_ui_warn(app, "A round is under way. Choose New round in the pause menu first.");
    } else if (load_hole(app, game, GOLF_OWN_HOLE, path)) {
        game->round = GOLF_OWN_HOLE;
        game->screen = game->screen == GOLF_SETUP ? GOLF_SETUP : GOLF_PLAYING;
        begin_hole(app, game, 0);
    }
}

// A tap turns the aim by a degree, and holding turns it ever faster. The first press only shows it.
static void aim_by_keys(carom_app *app, golf_window *game, double elapsed) {
    const double turn = carom_input_axis(app, GOLF_RIGHT, GOLF_LEFT);
    const int taps = carom_input_pressed(app, GOLF_LEFT) - carom_input_pressed(app, GOLF_RIGHT);
    const int more =
        carom_input_repeated(app, GOLF_HARDER) - carom_input_repeated(app, GOLF_SOFTER);
    game->held = turn != 0 && taps == 0 ? game->held + elapsed : 0;
    game->aim += taps + turn * elapsed * carom_clamp(150 * (game->held - 0.2), 0, 140);
    game->by_keys |= turn != 0 || more != 0;
    game->putt_is_due = game->by_keys && carom_input_pressed(app, GOLF_PUTT);
    game->by_keys |= carom_input_pressed(app, GOLF_PUTT);
    game->stroke.direction = carom_heading(round(game->aim) * CAROM_DEGREE);
    game->stroke.power = carom_clamp(round(50 * game->stroke.power) + more, 1, 50) / 50;
}

static void update(carom_app *app, void *state, double elapsed) {
    golf_window *game = state;
    game->clock += elapsed;
    if (golf_is_aiming(game) && !game->putt_is_due) {
        const carom_release release = carom_input_pull(app, &game->pull, carom_v2(0, 0));
        game->putt_is_due = release.kind == CAROM_RELEASE_SHOT;
        const carom_release aim = game->putt_is_due ? release : carom_pull_aim(&game->pull);
        if (aim.kind == CAROM_RELEASE_SHOT) {
            game->stroke = (golf_stroke){golf_to_hole(game, aim.direction), aim.power};
            game->by_keys = false;
        } else {
            aim_by_keys(app, game, elapsed);
        }
    }
    frame_hole(app, game);
}

static void event(carom_app *app, void *state, const carom_event *event) {
    carom_audio *audio = carom_app_audio(app);
    if (event->kind == CAROM_EVENT_WALL || event->kind == CAROM_EVENT_BODY) {
        carom_audio_play(audio, &carom_sound_knock, 2 * event->speed, 0);
    } else if (event->kind == CAROM_EVENT_SENSOR) {
        carom_audio_play(audio, &carom_sound_bop, 8, 0);
    } else if (event->kind == CAROM_EVENT_ZONE_LEAVE && event->other_tag == GOLF_TAG_CUP) {
        carom_audio_play(audio, &carom_sound_clack, 3, 0); // off the lip
    }
    golf_event(&((golf_window *)state)->play, event);
}

// The category of the round's best scores.
static const char *category(const golf_window *game, char text[2 * GOLF_NAME_SIZE]) {
    const char *own = game->round == GOLF_OWN_HOLE ? "Your own: " : "";
    snprintf(text, (size_t)2 * GOLF_NAME_SIZE, "%s%s", own,
             game->round ? game->hole.name : "Nine holes");
    return text;
}

static void end_hole(carom_app *app, golf_window *game) {
    char text[2 * GOLF_NAME_SIZE];
    carom_result result = {.category = category(game, text), .order = CAROM_LOWER_IS_BETTER};
    carom_app_ask_before_stop(app, game->played + 1 < game->hole_count ? "End this round?" : NULL);
    game->screen = GOLF_CARD;
    game->pars[game->played] = game->hole.par;
    game->pars[GOLF_HOLES] += game->hole.par;
    for (int i = 0; i < game->player_count; i++) {
        game->scores[i][game->played] = game->play.players[i].strokes;
        game->scores[i][GOLF_HOLES] += game->play.players[i].strokes;
        result.score = game->scores[i][GOLF_HOLES];
        result.name = game->names[i];
        if (game->played + 1 == game->hole_count) {
            carom_app_log_result(app, result);
        }
    }
}

static void show_outcome(carom_app *app, golf_window *game, golf_outcome outcome) {
    const golf_player *player = &game->play.players[game->player];
    const bool holed = outcome == GOLF_HOLED;
    const bool is_under = holed && player->strokes < game->hole.par;
    carom_audio *audio = carom_app_audio(app);
    carom_burst burst = {golf_to_view(game, game->play.end), 30, .radius = 0.022, .life = 1};
    burst.speed = is_under ? 3 : 1.4;
    if (outcome != GOLF_STOPPED) {
        carom_audio_play(audio, holed ? &carom_sound_drop : &carom_sound_splash, 2, 0);
        if (holed) {
            carom_audio_play(audio, is_under ? &carom_sound_fanfare : &carom_sound_chime, 1, 0);
        }
        for (int i = 0; i < (is_under ? 6 : 1); i++) {
            burst.color = holed ? carom_tag_color(i + 3) : carom_rgb(0xd8f2ff);
            carom_particles_add(carom_app_particles(app), burst);
        }
    }
    game->pause = outcome != GOLF_STOPPED || player->finished ? 1.5 : 0;
}

static void tick(carom_app *app, void *state) {
    golf_window *game = state;
    const golf_outcome outcome = golf_tick(&game->play);
    const bool is_between = outcome != GOLF_NOTHING || game->pause > 0;
    game->pause -= game->pause > 0 ? GOLF_TICK : 0;
    if (outcome != GOLF_NOTHING) {
        show_outcome(app, game, outcome);
    }
    if (is_between && game->pause <= 0 && game->play.over) {
        end_hole(app, game);
    } else if (is_between && game->pause <= 0) {
        begin_turn(game);
    } else if (game->putt_is_due) {
        game->putt_is_due = false;
        golf_putt(&game->play, game->stroke);
        carom_audio_play(carom_app_audio(app), &carom_sound_click, 1 + 4 * game->stroke.power, 0);
    } else if (!is_between && !game->play.rolling) {
        carom_app_rest(app);
    }
}

static void setup_dialog(carom_app *app, golf_window *game) {
    char text[2 * GOLF_NAME_SIZE];
    int players = game->player_count - 1;
    carom_ui_dialog_begin(app, "Play Minigolf", 480);
    carom_ui_choice(app, carom_ui_row(app), "Players", &players, ROUNDS + 1, GOLF_MAX_PLAYERS);
    game->player_count = players + 1;
    for (int i = 0; i < game->player_count; i++) {
        carom_ui_text_field(app, carom_ui_row(app), "Name", game->names[i], GOLF_NAME_SIZE / 2);
    }
    const int rounds = GOLF_OWN_HOLE + (game->round == GOLF_OWN_HOLE);
    if (carom_ui_choice(app, carom_ui_row(app), "Hole", &game->round, ROUNDS, rounds)) {
        begin_hole(app, game, 0);
    }
    if (carom_ui_button(app, carom_ui_row(app), "Open a hole of your own")) {
        carom_app_choose_file(app);
    }
    carom_ui_heading(app, "Best scores");
    carom_ui_best_scores(app, category(game, text), 3);
    carom_ui_footer(app);
    if (carom_ui_primary_button(app, carom_ui_row(app), "Play")) {
        begin_hole(app, game, 0);
        game->screen = GOLF_PLAYING;
        carom_app_save_settings(app);
    }
    if (!carom_input_by_touch(app) && carom_ui_button(app, carom_ui_row(app), "Menu")) {
        carom_app_pause(app); // touch has the dialog's cross
    }
    carom_ui_dialog_end(app);
}

static void card_dialog(carom_app *app, golf_window *game) {
    const bool is_over = game->played + 1 == game->hole_count;
    char text[2 * GOLF_NAME_SIZE] = "Round over";
    for (int i = 0, least = INT32_MAX; game->player_count > 1 && i < game->player_count; i++) {
        const int total = game->scores[i][GOLF_HOLES];
        if (total <= least) {
            snprintf(text, sizeof text, total < least ? "%s wins" : "A tie", game->names[i]);
            least = total;
        }
    }
    carom_ui_dialog_begin(app, is_over ? text : "Scorecard", 620);
    golf_scorecard_rows(app, game);
    if (is_over) {
        carom_ui_heading(app, "Best scores");
        carom_ui_best_scores(app, category(game, text), 5);
    }
    carom_ui_footer(app);
    if (carom_ui_primary_button(app, carom_ui_row(app), is_over ? "Play again" : "Next hole")) {
        begin_hole(app, game, is_over ? 0 : game->played + 1);
        game->screen = is_over ? GOLF_SETUP : GOLF_PLAYING;
    }
    carom_ui_dialog_end(app);
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    golf_window *game = state;
    carom_draw_backdrop(app);
    golf_draw_play(app, game, canvas);
    if (game->screen == GOLF_PLAYING) {
        golf_draw_hud(app, game, canvas);
    } else if (game->screen == GOLF_SETUP) {
        setup_dialog(app, game);
    } else {
        card_dialog(app, game);
    }
}

static void interrupt(carom_app *app, void *state) {
    (void)app;
    carom_pull_cancel(&((golf_window *)state)->pull);
}

static void pause_rows(carom_app *app, void *state) {
    golf_scorecard_rows(app, state);
    if (carom_ui_button(app, carom_ui_row(app), "New round")) {
        carom_app_restart(app);
    }
}

static const carom_option options[] = {{"players", "1|2|3|4", "start a round for this many"},
                                       {"hole", "1|2|3|4|5|6|7|8|9", "play just this hole"},
                                       {"file", "FILE", "play a hole of your own"},
                                       {0}};

static const carom_action actions[] = {
    {"left", "Aim left", {CAROM_KEY_LEFT, 'A'}, .controls = {CAROM_PAD_STICK_LEFT, CAROM_PAD_LEFT}},
    {"right",
     "Aim right",
     {CAROM_KEY_RIGHT, 'D'},
     .controls = {CAROM_PAD_STICK_RIGHT, CAROM_PAD_RIGHT}},
    {"harder", "Harder", {CAROM_KEY_UP, 'W'}, .controls = {CAROM_PAD_STICK_UP, CAROM_PAD_UP}},
    {"softer", "Softer", {CAROM_KEY_DOWN, 'S'}, .controls = {CAROM_PAD_STICK_DOWN, CAROM_PAD_DOWN}},
    {"putt", "Putt", {CAROM_KEY_SPACE, CAROM_KEY_ENTER}, .controls = {CAROM_PAD_A}},
    {0}};

const carom_game golf_game = {
    .name = "golf",
    .title = "Minigolf",
    .tagline = "Nine holes, for one to four players.",
    .help = "Pull back from anywhere, and let go. The fewest strokes win. Chevrons point downhill, "
            "water costs a stroke, and a ball that is too fast lips out.",
    .options = options,
    .actions = actions,
    .state_size = sizeof(golf_window),
    .tick_length = GOLF_TICK,
    .start = start,
    .update = update,
    .tick = tick,
    .event = event,
    .draw = draw,
    .scenery = golf_draw_course,
    .interrupt = interrupt,
    .drop = drop,
    .pause_menu = pause_rows,
    .picture = golf_draw_picture,
    .silent_world = true,
    .handles_touch = true,
    .gestures = (const carom_gesture[]){{"Cancel a putt", "Slide back to where you began."}, {0}},
};
