// A game made of the host's parts: a level, a following camera, the pull and particles.
#include <carom/app.h>
#include <carom/query.h>

extern const carom_blob embedded_level_json;

enum { PLAYER = 1 };
enum { LEFT, RIGHT, UP, DOWN };

typedef struct putter {
    carom_world *world;
    carom_body_id ball;
    carom_pull pull;
    int strokes;
} putter;

static bool load(carom_app *app, putter *game, const char *path) {
    static const char *const tags[] = {"none", "player", "goal", NULL};
    if (!carom_app_load_level(app, path, &embedded_level_json,
                              &(carom_level_format){.tags = tags})) {
        return false;
    }
    carom_world_find_body(game->world, PLAYER, NULL, &game->ball);
    carom_app_follow(app, game->ball);
    carom_app_confine_camera(app, (carom_box){{0, 0}, {12, 3}});
    carom_app_status(app, "ready");
    return true;
}

static bool start(carom_app *app, void *state) {
    putter *game = state;
    carom_world_def def = carom_world_default();
    def.max_zones = 4;
    game->world = carom_app_play_world(app, &def, (carom_box){{0, 0}, {1, 1}});
    return game->world && load(app, game, carom_app_kept_option(app, "level"));
}

static void update(carom_app *app, void *state, double elapsed) {
    (void)elapsed;
    putter *game = state;
    const carom_release release = carom_input_pull(app, &game->pull, carom_v2(0, 0));
    if (release.kind == CAROM_RELEASE_CLICK) {
        carom_app_restart(app);
    } else if (release.kind == CAROM_RELEASE_SHOT) {
        game->strokes++;
        carom_ball_launch(game->world, game->ball,
                          carom_scale(release.direction, 20 * release.power), carom_v3(0, 0, 0));
    }
}

static void event(carom_app *app, void *state, const carom_event *hit) {
    if (hit->kind == CAROM_EVENT_SENSOR) {
        carom_app_status(app, "home in %d", ((putter *)state)->strokes);
        carom_particles_add(carom_app_particles(app),
                            (carom_burst){hit->point, 60, 2, 0.05, 0.6, carom_tag_color(3)});
    }
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    const putter *game = state;
    const carom_camera camera = carom_app_camera(app);
    carom_motion ball = {0};
    carom_body_motion(game->world, game->ball, &ball);
    carom_draw_backdrop(app);
    carom_draw_world(canvas, game->world, &camera);
    carom_draw_particles(canvas, carom_app_particles(app), &camera);
    carom_draw_pull(canvas, &game->pull, carom_camera_to_screen(&camera, ball.position),
                    0.1 * camera.scale);
    if (carom_app_option(app, "pad")) {
        carom_ui_direction_pad(
            app, carom_rect_around(carom_rect_centre(carom_canvas_bounds(canvas)), 150, 150), LEFT,
            RIGHT, UP, DOWN);
        carom_app_status(app, "held %d%d%d%d", carom_input_down(app, LEFT),
                         carom_input_down(app, RIGHT), carom_input_down(app, UP),
                         carom_input_down(app, DOWN));
    }
}

static void drop(carom_app *app, void *state, const char *path) {
    load(app, state, path);
}

static const carom_game putter_game = {
    .name = "putter",
    .title = "Putter",
    .options = (const carom_option[]){{"level", "FILE", "play this level"},
                                      {"pad", NULL, "show what a direction pad holds"},
                                      {0}},
    .actions = (const carom_action[]){{.name = "left", .label = "Left"},
                                      {.name = "right", .label = "Right"},
                                      {.name = "up", .label = "Up"},
                                      {.name = "down", .label = "Down"},
                                      {0}},
    .state_size = sizeof(putter),
    .start = start,
    .update = update,
    .event = event,
    .draw = draw,
    .drop = drop,
    .handles_touch = true};

int main(int argc, char **argv) {
    return carom_main(argc, argv, (const carom_game *const[]){&putter_game}, 1);
}
