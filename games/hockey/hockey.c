// Air hockey: Red on the mouse, against Blue on the keys or played by the computer. SI units.
#include <carom/app.h>

typedef enum piece { RED, BLUE, PUCK } piece;
enum { EASY, MEDIUM, HARD, FRIEND, OPPONENTS };
enum { UP, DOWN, LEFT, RIGHT };

static const int winning_score = 7;
static const char *const opponents[] = {"Easy", "Medium", "Hard", "Friend (arrow keys)"};
static const double blue_speeds[] = {0.8, 1.5, 2.6, 2}, mouse_speed = 12, lag = 0.02;
static const double guard_posts[] = {0.76, 0.88, 0.925}; // further out lets bank shots in
static const double half_length = 1, half_width = 0.54, half_goal = 0.18, corner = 0.2;
static const double puck_radius = 0.04, mallet_radius = 0.062;
static const carom_box view = {{-1.12, -0.66}, {1.12, 0.64}};

typedef struct hockey {
    carom_world *world;
    carom_body_id puck, mallets[2];
    carom_random random;
    int opponent, score[2];
    piece scorer;
    bool playing, puck_out;
    double serve_at, shoot_at; // on the world's clock
    double aim_y;              // along Red's end; beyond a side wall for a bank shot
} hockey;

static void add_wall(carom_world *world, carom_outline outline) {
    carom_wall_def wall = carom_wall_default();
    wall.outline = outline;
    wall.material.restitution = 0.85;
    carom_wall_add(world, &wall, NULL);
}

static bool build_rink(hockey *game) {
    for (int quarter = 0; quarter < 4; quarter++) {
        const double x = quarter % 3 == 0 ? 1 : -1, y = quarter < 2 ? 1 : -1;
        const double end = x * half_length, side = y * half_width;
        const carom_vec2 bend = {end - x * corner, side - y * corner};
        add_wall(game->world, carom_segment(carom_v2(0, side), carom_v2(bend.x, side)));
        add_wall(game->world, carom_arc(bend, corner, quarter * CAROM_PI / 2, CAROM_PI / 2));
        add_wall(game->world, carom_segment(carom_v2(end, bend.y), carom_v2(end, y * half_goal)));
    }
    for (int side = RED; side <= BLUE; side++) {
        const double far_end = side == RED ? half_length : -half_length;
        carom_sensor_def goal = carom_sensor_default();
        goal.outline = carom_segment(carom_v2(far_end, -half_goal), carom_v2(far_end, half_goal));
        goal.captures = true;
        goal.tag = side; // who scores in it
        carom_sensor_add(game->world, &goal, NULL);
        carom_driven_def mallet = carom_driven_default();
        mallet.position.x = -0.8 * far_end;
        mallet.radius = mallet_radius;
        mallet.material.restitution = 0.6;
        carom_driven_add(game->world, &mallet, &game->mallets[side]);
    }
    carom_ball_def puck = carom_ball_default();
    puck.radius = puck_radius;
    puck.max_speed = 5.5;
    return carom_ball_add(game->world, &puck, &game->puck) == CAROM_OK;
}

static carom_motion motion(const hockey *game, carom_body_id body) {
    carom_motion now = {0};
    carom_body_motion(game->world, body, &now);
    return now;
}

// The nearest place for a mallet that is on its own half and clear of the rounded walls.
static carom_vec2 within_reach(piece side, carom_vec2 to) {
    to.x = side == RED ? carom_min(to.x, -mallet_radius) : carom_max(to.x, mallet_radius);
    const carom_vec2 core = {carom_clamp(to.x, corner - half_length, half_length - corner),
                             carom_clamp(to.y, corner - half_width, half_width - corner)};
    const double beyond = carom_min(carom_distance(to, core), corner - mallet_radius);
    return carom_mul_add(core, beyond, carom_unit(carom_sub(to, core)));
}

// The lag turns a mouse's jumps into a steady swing.
static void steer(hockey *game, piece side, carom_vec2 target, double top_speed) {
    target = within_reach(side, target);
    const double way = carom_distance(target, motion(game, game->mallets[side]).position);
    carom_driven_move_to(game->world, game->mallets[side], target, carom_max(lag, way / top_speed));
}

// The computer guards its goal, until it can get behind a slow puck and drive through it.
static carom_vec2 computer_target(const hockey *game, carom_vec2 mallet) {
    const carom_motion puck = motion(game, game->puck);
    const carom_vec2 soon = carom_mul_add(puck.position, 0.06, puck.velocity);
    if (carom_world_time(game->world) < game->shoot_at || soon.x < -puck_radius ||
        carom_length(puck.velocity) > 1.6) {
        return carom_v2(guard_posts[game->opponent], carom_clamp(0.7 * soon.y, -0.11, 0.11));
    }
    const carom_vec2 line = carom_unit(carom_sub(carom_v2(-half_length, game->aim_y), soon));
    const carom_vec2 behind = within_reach(BLUE, carom_mul_add(soon, -0.2, line));
    const carom_vec2 run_up = carom_unit(carom_sub(soon, behind));
    return carom_dot(carom_unit(carom_sub(soon, mallet)), run_up) > 0.97 ? soon : behind;
}

static bool start(carom_app *app, void *state) {
    hockey *game = state;
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_DRAG;
    *game = (hockey){carom_app_play_world(app, &def, view), .random = {carom_app_seed(app)}};
    return game->world && build_rink(game);
}

static void tick(carom_app *app, void *state) {
    hockey *game = state;
    if (!game->playing) {
        carom_app_rest(app);
        return;
    }
    if (game->puck_out && carom_world_time(game->world) >= game->serve_at) {
        const double y = carom_random_range(&game->random, -0.2, 0.2); // again if a mallet is there
        const carom_vec2 spot = {game->scorer == RED ? 0.35 : -0.35, y};
        game->puck_out = carom_body_place(game->world, game->puck, spot) != CAROM_OK;
    }
    const carom_vec2 keys = {carom_input_axis(app, LEFT, RIGHT), carom_input_axis(app, DOWN, UP)};
    carom_vec2 blue = motion(game, game->mallets[BLUE]).position;
    blue = game->opponent == FRIEND ? carom_mul_add(blue, 0.04, keys) : computer_target(game, blue);
    steer(game, BLUE, blue, blue_speeds[game->opponent]);
    steer(game, RED, carom_app_world_pointer(app), mouse_speed);
}

static void event(carom_app *app, void *state, const carom_event *hit) {
    hockey *game = state;
    const carom_sound *sound = &carom_sound_clack;
    if (hit->kind == CAROM_EVENT_SENSOR) {
        game->scorer = (piece)hit->other_tag;
        game->playing = ++game->score[game->scorer] < winning_score;
        game->puck_out = true;
        game->serve_at = hit->time + (game->playing ? 1.2 : 0);
        game->shoot_at = hit->time + 1.8;
        sound = game->playing ? &carom_sound_chime : &carom_sound_fanfare;
    } else if (hit->kind == CAROM_EVENT_BODY) {
        game->shoot_at = hit->time + 0.3;
        game->aim_y = 2 * (half_width - puck_radius) * (carom_random_below(&game->random, 3) - 1);
    }
    carom_audio_play(carom_app_audio(app), sound, game->puck_out ? 1 : hit->speed, hit->point.x);
}

static void draw_table(carom_canvas *canvas, carom_camera camera) {
    const carom_paint rail = carom_gradient(carom_rgb(0x4b5d70), carom_rgb(0x26323f));
    const carom_paint ice = carom_gradient(carom_rgb(0xf2f7fb), carom_rgb(0xd3e0ec));
    const carom_paint grey = carom_fill(carom_rgb(0x9db4c8));
    const carom_rect bed = carom_rect_around(carom_v2(0, 0), 2 * half_length, 2 * half_width);
    carom_canvas_camera(canvas, &camera);
    carom_draw_rect(canvas, carom_rect_inset(bed, -0.07), corner + 0.07, rail);
    carom_draw_rect(canvas, carom_rect_inset(bed, -0.01), corner + 0.01, grey);
    carom_draw_rect(canvas, bed, corner, ice);
    for (int column = -15; column <= 15; column++) {
        for (int row = -8; row <= 8; row++) { // air holes
            carom_draw_disc(canvas, carom_v2(0.06 * column, 0.058 * row), 0.003, grey);
        }
    }
    carom_draw_line(canvas, carom_v2(0, -half_width), carom_v2(0, half_width), 0.01, grey);
    carom_draw_arc(canvas, carom_v2(0, 0), 0.18, 0, 2 * CAROM_PI, 0.01, grey);
    for (int side = RED; side <= BLUE; side++) {
        const carom_vec2 goal = {side == RED ? -half_length : half_length, 0};
        const carom_paint own = carom_fill(carom_tag_color(1 + side));
        const carom_rect slot = carom_rect_around(carom_scale(goal, 1.024), 0.055, 2 * half_goal);
        carom_draw_arc(canvas, goal, 0.26, (side - 0.5) * CAROM_PI, CAROM_PI, 0.01, own);
        carom_draw_rect(canvas, slot, 0.012, carom_fill(carom_rgb(CAROM_UI_BACKDROP)));
        carom_draw_rect(canvas, slot, 0.012, carom_stroke(own.top, 0.006));
    }
}

static void scenery(carom_app *app, void *state, carom_canvas *canvas) {
    (void)state;
    draw_table(canvas, carom_app_camera(app));
}

static void draw_piece(carom_canvas *canvas, carom_vec2 at, piece which) {
    const double radius = which == PUCK ? puck_radius : mallet_radius;
    const carom_color color = which == PUCK ? carom_rgb(0x39465a) : carom_tag_color(1 + (int)which);
    const carom_color light = carom_shade(color, 0.25), dark = carom_shade(color, -0.35);
    const carom_vec2 shadow = carom_mul_add(at, radius, carom_v2(0.12, -0.18));
    carom_draw_disc(canvas, shadow, radius, carom_soft(carom_rgba(0, 0.4), radius / 2));
    carom_draw_disc(canvas, at, radius, carom_gradient(light, dark));
    carom_draw_disc(canvas, at, 0.78 * radius, carom_gradient(dark, color));
    if (which != PUCK) {
        carom_draw_sphere(canvas, at, radius / 2, color); // the handle
    }
}

static void draw_menu(carom_app *app, hockey *game) {
    const char *result = game->scorer == RED ? "Red wins" : "Blue wins";
    carom_ui_dialog_begin(app, game->puck_out ? result : "Red follows your mouse", 520);
    carom_ui_choice(app, carom_ui_row(app), "Blue", &game->opponent, opponents, OPPONENTS);
    if (carom_ui_primary_button(app, carom_ui_row(app), "Play")) {
        game->score[RED] = game->score[BLUE] = 0;
        game->playing = true;
    }
    carom_ui_dialog_end(app);
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    hockey *game = state;
    const carom_camera camera = carom_app_camera(app);
    carom_draw_backdrop(app);
    carom_canvas_camera(canvas, &camera);
    if (!game->puck_out) {
        const carom_motion puck = motion(game, game->puck);
        const carom_vec2 streak = carom_mul_add(puck.position, -0.02, puck.velocity);
        carom_draw_line(canvas, streak, puck.position, 0.06, carom_soft(carom_rgba(0, 0.15), 0.03));
        draw_piece(canvas, puck.position, PUCK);
    }
    draw_piece(canvas, motion(game, game->mallets[RED]).position, RED);
    draw_piece(canvas, motion(game, game->mallets[BLUE]).position, BLUE);
    carom_canvas_camera(canvas, NULL);
    carom_ui_score(app, "Red", game->score[RED], "Blue", game->score[BLUE]);
    if (!game->playing) {
        draw_menu(app, game);
    } else if (game->puck_out) {
        carom_ui_banner(app, "Goal!", game->scorer == RED ? "Red scores" : "Blue scores");
    }
}

static void picture(carom_canvas *canvas, carom_rect area) {
    draw_table(canvas, carom_camera_fit((carom_box){{-1.06, -0.3}, {-0.2, 0.3}}, area));
    draw_piece(canvas, carom_v2(-0.62, -0.08), RED);
    draw_piece(canvas, carom_v2(-0.42, 0.06), PUCK);
}

static const carom_action actions[] = {
    [UP] = {"up", "Blue up", {CAROM_KEY_UP}, {CAROM_PAD_STICK_UP}, CAROM_EITHER_PAD},
    [DOWN] = {"down", "Blue down", {CAROM_KEY_DOWN}, {CAROM_PAD_STICK_DOWN}, CAROM_EITHER_PAD},
    [LEFT] = {"left", "Blue left", {CAROM_KEY_LEFT}, {CAROM_PAD_STICK_LEFT}, CAROM_EITHER_PAD},
    [RIGHT] = {"right", "Blue right", {CAROM_KEY_RIGHT}, {CAROM_PAD_STICK_RIGHT}, CAROM_EITHER_PAD},
    {0}};

const carom_game hockey_game = {
    .name = "hockey",
    .title = "Air Hockey",
    .tagline = "Flick the mouse. First to seven.",
    .help = "Red follows the mouse. Seven goals win.",
    .actions = actions,
    .state_size = sizeof(hockey),
    .tick_length = 1.0 / 120,
    .start = start,
    .tick = tick,
    .event = event,
    .draw = draw,
    .scenery = scenery,
    .picture = picture,
    .hides_pointer = true,
    .silent_world = true,
};
