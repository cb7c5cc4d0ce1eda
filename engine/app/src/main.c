// The program's life: opening everything, running, and closing it.
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { EXIT_USAGE = 2 };

static uint64_t fresh_seed(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec;
}

static bool open_host(carom_app *app) {
    const carom_command *command = &app->command;
    app->seeds.state = command->values[OPTION_SEED] ? command->seed : fresh_seed();
    app->audio = carom_audio_open();
    carom_preferences_load(app);
    const bool fullscreen = command->values[OPTION_FULLSCREEN] ||
                            (app->preferences.fullscreen && !command->values[OPTION_SIZE]);
    if (!carom_window_open(&app->window, &app->controls, command->width, command->height,
                           fullscreen, &app->failure)) {
        return false;
    }
    app->canvas = carom_canvas_create();
    if (!app->canvas) {
        return carom_fail(&app->failure, "out of memory");
    }
    int width = 0;
    int height = 0;
    const bool visible = carom_window_pixels(&app->window, &width, &height);
    carom_canvas_begin(app->canvas, 0, visible ? width : 1, visible ? height : 1);
    return carom_session_switch(app, command->game, true);
}

static void close_host(carom_app *app) {
    if (app->canvas) {
        carom_session_switch(app, NULL, false);
        carom_canvas_destroy(app->canvas);
    }
    carom_window_close(&app->window);
    carom_audio_close(app->audio);
}

int carom_main(int argc, char **argv, const carom_game *const *games, int count) {
    carom_command command;
    const carom_command_result result = carom_command_read(&command, argc, argv, games, count);
    if (result != COMMAND_RUN) {
        return result == COMMAND_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
    }
    carom_app *app = calloc(1, sizeof *app);
    if (!app) {
        fprintf(stderr, "%s: out of memory\n", command.program);
        return EXIT_FAILURE;
    }
    app->command = command;
    const bool opened = open_host(app);
    if (opened) {
        carom_host_run(app);
    } else {
        fprintf(stderr, "%s: %s\n", command.program, app->failure.text);
    }
    close_host(app);
    free(app);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
