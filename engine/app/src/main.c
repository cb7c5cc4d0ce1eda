// The program's start and end, as a client of the platform's window.
#include "events.h"
#include "frame.h"
#include "pause_screens.h"
#include "platform/clock.h"
#include "platform/fs.h"
#include "player_files.h"
#include "state.h"
#include "switching.h"
#include "touch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static bool start_host(carom_app *app) {
    app->audio = carom_audio_open();
    carom_preferences_apply_sound(&app->preferences, app->audio);
    app->canvas = app->ui.canvas = carom_canvas_create();
    if (!app->canvas) {
        return carom_fail(&app->failure, "out of memory");
    }
    int width = 0;
    int height = 0;
    carom_window_pixels(app->window, &width, &height);
    carom_begin_canvas(app, width, height);
    app->now = carom_clock_seconds();
    const carom_request first = {.game = app->command.game,
                                 .online = app->command.values[OPTION_JOIN] != NULL};
    return carom_switch_game(app, first, true);
}

static void on_start(void *context, carom_window *window) {
    carom_app *app = context;
    app->window = window;
    app->failed = !start_host(app);
    if (app->failed) {
        carom_window_close(window);
    }
}

static void on_event(void *app, const carom_input_event *event) {
    carom_queue_event(app, event);
}

static double on_frame_due(void *app) {
    return carom_frame_due(app);
}

static void on_frame(void *app, carom_frame frame) {
    carom_run_frame(app, frame);
}

static double on_service(void *context) {
    const carom_app *app = context;
    return app->lobby && !app->failed ? app->program.lobby->serve(app->lobby) : INFINITY;
}

// At once, since a minimised window gets no frame.
static void on_close_requested(void *context) {
    carom_app *app = context;
    app->request = carom_request_quit();
    carom_ask_before_stop(&app->screens, &app->request);
    if (!app->request.pending) {
        carom_window_restore(app->window);
        app->frame_due = app->now;
    }
    carom_serve_request(app);
}

static void destroy_app(carom_app *app) {
    if (app->lobby) {
        app->program.lobby->destroy(app->lobby);
    }
    carom_result_log_destroy(app->scores.log);
    free(app);
}

static int on_stop(void *context, const char *window_failure) {
    carom_app *app = context;
    const char *failure = app->failed ? app->failure.text : window_failure;
    if (failure) {
        fprintf(stderr, "%s: %s\n", app->program.name, failure);
    }
    if (app->canvas) {
        carom_switch_game(app, carom_request_game(NULL), false);
        carom_preferences_save(&app->preferences, &app->toasts);
        carom_canvas_destroy(app->canvas);
    }
    carom_audio_close(app->audio);
    destroy_app(app);
    return failure ? EXIT_FAILURE : EXIT_SUCCESS;
}

// The list of games is copied to just after the app, since the caller's may be on its stack.
static carom_app *create_app(const carom_program *program) {
    const size_t list_size = (size_t)program->game_count * sizeof(const carom_game *);
    carom_app *app = calloc(1, sizeof *app + list_size);
    if (app) {
        app->program = *program;
        app->program.games = memcpy(app + 1, program->games, list_size);
        app->menu.program = &app->program;
    }
    if (app && program->lobby) {
        app->lobby = program->lobby->create(app);
        if (!app->lobby) {
            free(app);
            return NULL;
        }
    }
    return app;
}

static bool plan_join(carom_app *app) {
    const char *address = app->command.values[OPTION_JOIN];
    carom_error error;
    if (address &&
        !app->program.lobby->plan_join(app->lobby, address, &app->command.game, &error)) {
        fprintf(stderr, "%s: --join: %s\n", app->program.name, error.text);
        return false;
    }
    return true;
}

static int open_window(carom_app *app) {
    const carom_command *command = &app->command;
    snprintf(app->title, sizeof app->title, "Starting %s", app->program.title);
    const carom_window_def def = {
        .program = app->program.name,
        .title = app->title,
        .width = command->width,
        .height = command->height,
        .fullscreen = command->values[OPTION_FULLSCREEN] ||
                      (app->preferences.fullscreen && !command->values[OPTION_SIZE]),
        .client = {app, on_start, on_event, on_frame_due, on_frame, on_close_requested, on_stop,
                   on_service}};
    return carom_window_run(&def);
}

int carom_run(int argc, char **argv, const carom_program *program) {
    carom_app *app = create_app(program);
    if (!app) {
        fprintf(stderr, "%s: out of memory\n", program->name);
        return EXIT_FAILURE;
    }
    const carom_command_result result =
        carom_command_read(&app->command, argc, argv, &app->program);
    if (result != COMMAND_RUN || !plan_join(app)) {
        destroy_app(app);
        return result == COMMAND_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    carom_folder_set_program(program->name);
    const char *export_path = app->command.values[OPTION_EXPORT];
    const char *import_path = app->command.values[OPTION_IMPORT];
    if (export_path || import_path) {
        destroy_app(app);
        return carom_player_files_run(program->name, export_path, import_path);
    }
    app->seeds.state =
        app->command.values[OPTION_SEED] ? app->command.seed : (uint64_t)carom_clock_date_ns();
    app->preferences = carom_preferences_load(&app->toasts);
    return open_window(app);
}

int carom_main(int argc, char **argv, const carom_game *const *games, int count) {
    const char *file = argc > 0 ? carom_fs_name_in(argv[0]) : "games";
    const carom_program program = {.name = count == 1 ? games[0]->name : file,
                                   .title = count == 1 ? games[0]->title : file,
                                   .games = games,
                                   .game_count = count};
    return carom_run(argc, argv, &program);
}
