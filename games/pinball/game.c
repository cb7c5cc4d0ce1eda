// Pinball in the window: its controls, sounds and dialog.
#include "scene.h"

#include <carom/scores.h>

#include <stdio.h>

enum { LEFT, RIGHT, PLUNGER, NUDGE_LEFT, NUDGE_UP, NUDGE_RIGHT };

static const carom_action actions[] = {
    {"left",
     "Left flipper",
     {CAROM_KEY_LEFT, CAROM_KEY_LEFT_SHIFT},
     .controls = {CAROM_PAD_LEFT_BUMPER, CAROM_PAD_LEFT_TRIGGER}},
    {"right",
     "Right flipper",
     {CAROM_KEY_RIGHT, CAROM_KEY_RIGHT_SHIFT},
     .controls = {CAROM_PAD_RIGHT_BUMPER, CAROM_PAD_RIGHT_TRIGGER}},
    {"plunger", "Plunger", {CAROM_KEY_SPACE, CAROM_KEY_DOWN}, .controls = {CAROM_PAD_A}},
    {"nudge_left", "Nudge left", {'A'}, .controls = {CAROM_PAD_STICK_LEFT}},
    {"nudge_up", "Nudge up", {'W', CAROM_KEY_UP}, .controls = {CAROM_PAD_STICK_UP}},
    {"nudge_right", "Nudge right", {'D'}, .controls = {CAROM_PAD_STICK_RIGHT}},
    {0}};

static const carom_sound solenoid = {0.6F,
                                     1,
                                     0.0005F,
                                     0.04F,
                                     .partials = {{95, 1, 0.035F, 0.6F}, {310, 0.5F, 0.02F, 0}},
                                     .noises = {{1500, 2, 0.7F, 0.008F}}};
static const carom_sound bell = {
    0.35F, 1, 0.0005F, 0.12F,
    .partials = {{110, 1, 0.03F, 0.8F}, {880, 0.7F, 0.16F, 0}, {2420, 0.3F, 0.07F, 0}}};
static const carom_sound blip = {0.2F, 1, 0.002F, 0.02F, .partials = {{1320, 1, 0.04F, -0.3F}}};

typedef struct pinball_window {
    pinball_scene scene;
    pinball_input pointer; // what the mouse or a finger has done since the last tick
    carom_pull pull;
    double held;    // how far a key has pulled the plunger
    bool is_logged; // the game's result
} pinball_window;

static void begin(carom_app *app, pinball_window *window, pinball_table table, uint64_t seed) {
    carom_result best = {0};
    carom_app_best_scores(app, NULL, &best, 1);
    *window = (pinball_window){.scene.best = best.score};
    pinball_start(&window->scene.game, &table, seed);
}

static bool start(carom_app *app, void *state) {
    const carom_world_def def = pinball_world_def();
    carom_world *world = carom_app_play_world(app, &def, pinball_view);
    if (!world) {
        return false;
    }
    const pinball_table table = pinball_build(world);
    begin(app, state, table, carom_app_seed(app));
    return table.status == CAROM_OK ||
           carom_app_fail(app, "the table cannot be made: %s", carom_status_text(table.status));
}

static void update(carom_app *app, void *state, double elapsed) {
    (void)elapsed;
    pinball_window *window = state;
    pinball_input *input = &window->pointer;
    const carom_pointer mouse = carom_input_pointer(app);
    input->flippers[LEFT] |= mouse.left.down;
    input->flippers[RIGHT] |= mouse.right.down;
    input->nudge.y += mouse.middle.pressed;
    if (pinball_awaits_plunge(&window->scene.game)) {
        input->plunge += carom_input_pull(app, &window->pull, carom_v2(0, -1)).power;
    } else {
        carom_pull_cancel(&window->pull);
    }
}

static pinball_input take_input(carom_app *app, pinball_window *window) {
    pinball_input input = window->pointer;
    const carom_pointer mouse = carom_input_pointer(app);
    window->pointer = (pinball_input){.flippers = {mouse.left.down, mouse.right.down}};
    input.flippers[LEFT] |= carom_input_down(app, LEFT);
    input.flippers[RIGHT] |= carom_input_down(app, RIGHT);
    input.nudge.x = carom_input_pressed(app, NUDGE_RIGHT) - carom_input_pressed(app, NUDGE_LEFT);
    input.nudge.y += carom_input_pressed(app, NUDGE_UP);
    input.nudge = carom_unit(input.nudge);
    const bool pulls = carom_input_down(app, PLUNGER);
    input.plunge += pulls ? 0 : window->held;
    window->held = pulls ? carom_min(window->held + PINBALL_TICK, 1) : 0;
    window->scene.plunger = carom_max(window->held, window->pull.grip ? window->pull.power : 0);
    return input;
}

static void tick(carom_app *app, void *state) {
    static const carom_sound *const sounds[CUE_COUNT] = {
        [CUE_FLIP] = &solenoid,           [CUE_KICK] = &solenoid,
        [CUE_NUDGE] = &carom_sound_thump, [CUE_SPIN] = &blip,
        [CUE_AWARD] = &carom_sound_chime, [CUE_JACKPOT] = &carom_sound_fanfare,
        [CUE_LOSS] = &carom_sound_fault};
    pinball_window *window = state;
    pinball_scene *scene = &window->scene;
    pinball_game *game = &scene->game;
    const pinball_input input = take_input(app, window);
    pinball_tick(game, &input);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        if (game->cues >> cue & 1) {
            carom_audio_play(carom_app_audio(app), sounds[cue], sounds[cue]->full_speed, 0);
        }
    }
    scene->shake = carom_scale(scene->shake, 0.85);
    if (game->cues >> CUE_NUDGE & 1) {
        scene->shake = carom_mul_add(scene->shake, 0.008, input.nudge);
    }
    if (game->cues >> CUE_JACKPOT & 1) {
        scene->show_end = game->message_end;
    }
    game->cues = 0;
    if (pinball_is_over(game) && !window->is_logged) {
        carom_app_log_result(app, (carom_result){.score = (double)game->score});
        window->is_logged = true;
    }
}

static const carom_sound *sound_of(const carom_event *hit) {
    const int part = hit->other_tag;
    if (pinball_kicks(part)) {
        return pinball_is_bumper(part) ? &bell : &solenoid;
    }
    if (hit->kind == CAROM_EVENT_SENSOR) {
        return part == PART_DRAIN || part == PART_SAUCER ? &carom_sound_drop : &blip;
    }
    if (part == PART_RUBBER || part == PART_FLIPPER) {
        return &carom_sound_thud;
    }
    return part == PART_BALL ? &carom_sound_click : &carom_sound_clack;
}

static void event(carom_app *app, void *state, const carom_event *hit) {
    pinball_scene *scene = &((pinball_window *)state)->scene;
    const int part = hit->other_tag;
    const carom_sound *sound = sound_of(hit);
    carom_audio_play(carom_app_audio(app), sound,
                     part >= PART_DRAIN ? sound->full_speed : hit->speed,
                     3 * (hit->point.x - 0.25));
    if (pinball_kicks(part) || part >= PART_TARGET) {
        scene->flash_end[part] = scene->game.tick + PINBALL_FLASH_TICKS;
        carom_particles_add(carom_app_particles(app),
                            (carom_burst){hit->point, 8, 0.35, 0.0025, 0.35, carom_rgb(0xffe9a8),
                                          .direction = hit->normal});
    }
    pinball_event(&scene->game, hit);
}

static void scenery(carom_app *app, void *state, carom_canvas *canvas) {
    const pinball_layout layout = pinball_layout_of(app);
    const carom_rect screen = carom_canvas_bounds(canvas);
    carom_draw_vignette(canvas, screen, carom_rect_inset(screen, -200), carom_rgb(0x2b1a55),
                        carom_rgb(0x080614));
    if (layout.backglass.width > 0) {
        pinball_draw_picture(canvas, layout.backglass);
        carom_draw_rect(canvas, carom_rect_inset(layout.backglass, -3), 8,
                        carom_stroke(carom_rgb(0x8892a1), 6));
    }
    carom_draw_rect(canvas, layout.table, 12, carom_soft(carom_rgba(0, 0.7), 30));
    pinball_draw_table(canvas, ((pinball_scene *)state)->game.table.world, &layout.camera);
}

// The lower part of the screen is the flippers' buttons, and the rest of the table nudges.
static void add_touch_zones(carom_app *app, carom_rect screen, carom_rect table) {
    screen.y = table.y + 0.45 * table.height;
    table.height *= 0.45;
    for (int side = LEFT; side <= RIGHT; side++) {
        const carom_rect zone = carom_rect_column(screen, side, 2, 0);
        carom_ui_action_button(app, side, (carom_action_button){.zone = zone});
    }
    for (int i = 0; i < 3; i++) {
        const carom_rect zone = carom_rect_column(table, i, 3, 0);
        carom_ui_action_button(app, NUDGE_LEFT + i, (carom_action_button){.zone = zone});
    }
}

static void draw_result(carom_app *app, pinball_window *window) {
    pinball_game *game = &window->scene.game;
    carom_ui_dialog_begin(
        app, (double)game->score > window->scene.best ? "Game over: a new best" : "Game over", 440);
    char line[PINBALL_TEXT_SIZE];
    char number[PINBALL_TEXT_SIZE];
    snprintf(line, sizeof line, "You scored %s.", pinball_format_score(number, game->score));
    carom_ui_paragraph(app, line);
    carom_ui_best_scores(app, NULL, 5);
    carom_ui_footer(app);
    if (carom_ui_primary_button(app, carom_ui_row(app), "Play again")) {
        begin(app, window, game->table, carom_random_bits(&game->random));
    }
    if (!carom_input_by_touch(app) && carom_ui_button(app, carom_ui_row(app), "Menu")) {
        carom_app_pause(app); // touch has the dialog's cross
    }
    carom_ui_dialog_end(app);
}

static void draw_words(carom_app *app, const pinball_scene *scene, const pinball_layout *layout,
                       bool awaits) {
    char hint[PINBALL_TEXT_SIZE] = "Drag down and let go";
    char controls[256] = "Thumbs flip. Tap the upper table to nudge.";
    if (!carom_input_by_touch(app)) {
        snprintf(hint, sizeof hint, "Ball %d: hold %s, or drag down", scene->game.ball,
                 carom_input_name(app, PLUNGER));
        snprintf(controls, sizeof controls,
                 "Flip: %s and %s, or the mouse's buttons\nNudge: %s, %s and %s",
                 carom_input_name(app, LEFT), carom_input_name(app, RIGHT),
                 carom_input_name(app, NUDGE_LEFT), carom_input_name(app, NUDGE_UP),
                 carom_input_name(app, NUDGE_RIGHT));
    }
    pinball_draw_display(carom_app_canvas(app), scene, layout->display, awaits ? hint : NULL);
    pinball_draw_goals(carom_app_canvas(app), &scene->game, layout->goals, controls);
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    pinball_window *window = state;
    const pinball_scene *scene = &window->scene;
    pinball_layout layout = pinball_layout_of(app);
    carom_draw_backdrop(app);
    if (carom_length(scene->shake) > 0.0005) {
        layout.camera.origin = carom_camera_to_screen(&layout.camera, scene->shake);
        pinball_draw_table(canvas, scene->game.table.world, &layout.camera);
    }
    pinball_draw_play(canvas, scene, &layout.camera);
    carom_draw_particles(canvas, carom_app_particles(app), &layout.camera);
    carom_draw_pull(canvas, &window->pull, carom_camera_to_screen(&layout.camera, pinball_plunger),
                    10);
    const bool awaits = pinball_awaits_plunge(&scene->game);
    draw_words(app, scene, &layout, awaits);
    if (!awaits) {
        add_touch_zones(app, carom_canvas_bounds(canvas), layout.table);
    }
    carom_app_status(app, "Ball %d, %.0f%s", scene->game.ball - pinball_is_over(&scene->game),
                     (double)scene->game.score,
                     scene->game.tilted ? ", tilt"
                     : awaits           ? ", ready"
                                        : "");
    carom_app_debug_world(app, scene->game.table.world, &layout.camera);
    carom_app_pause_button_at(app, layout.pause);
    if (window->is_logged && scene->game.tick >= scene->game.message_end) {
        draw_result(app, window);
    }
}

static void interrupt(carom_app *app, void *state) {
    (void)app;
    pinball_window *window = state;
    carom_pull_cancel(&window->pull);
    window->held = 0;
}

static void pause_rows(carom_app *app, void *state) {
    (void)state;
    if (carom_ui_button(app, carom_ui_row(app), "Start again")) {
        carom_app_restart(app);
    }
}

static const carom_gesture gestures[] = {
    {"Launch", "Drag down anywhere, and let go."},
    {"Flippers", "Hold the lower left or right of the screen."},
    {"Nudge", "Tap the upper table: left, middle or right."},
    {0}};

#define GOALS                                                                                       \
    "Knock down F·U·E·L and shoot the black hole for multiball. Five orbits win an extra ball. " \
    "Three quick nudges tilt."

const carom_game pinball_in_window = {
    .name = "pinball",
    .title = "Pinball",
    .tagline = "Three balls, five planets and a black hole.",
    .help = GOALS " A mouse's buttons flip, its middle one nudges, and dragging down plunges.",
    .actions = actions,
    .state_size = sizeof(pinball_window),
    .tick_length = PINBALL_TICK,
    .start = start,
    .update = update,
    .tick = tick,
    .event = event,
    .draw = draw,
    .scenery = scenery,
    .interrupt = interrupt,
    .pause_menu = pause_rows,
    .picture = pinball_draw_picture,
    .silent_world = true,
    .handles_touch = true,
    .touch_help = GOALS,
    .gestures = gestures,
};
