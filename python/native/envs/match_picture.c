#include "hockey/ui/art.h"
#include "pictures.h"
#include "slime/ui/art.h"

#include <stdio.h>

enum { TRAIL_POINTS = 8 };

static const uint32_t slime_colors[SLIME_SIDES] = {0xf0323c, 0x2fcf4f};
static const double trail_step = 0.011; // s

// In m, along the top of the sky.
static void draw_slime_score(carom_canvas *canvas, const slime_score *score, slime_side side,
                             double top) {
    const double out = -slime_facing(side);
    const double row = top - 0.32;
    const carom_color color = carom_rgb(slime_colors[side]);
    const carom_color white = carom_rgb(0xffffff);
    for (int i = 0; i < slime_score_target(score); i++) {
        const carom_vec2 at = {out * (SLIME_HALF_COURT - 0.32 - 0.27 * i), row};
        const bool is_won = i < score->tokens[side];
        carom_draw_disc(canvas, at, 0.115,
                        is_won ? carom_fill(white) : carom_stroke(carom_fade(white, 0.5), 0.02));
        carom_draw_disc(canvas, at, 0.1, carom_fill(is_won ? color : carom_rgba(0x0a1c46, 0.25)));
    }
    char number[12];
    snprintf(number, sizeof number, "%d", score->tokens[side]);
    const carom_text_style style = {.size = 0.34 * canvas->camera.scale,
                                    .color = white,
                                    .align = CAROM_ALIGN_CENTRE,
                                    .bold = true};
    carom_draw_text(canvas, carom_v2(out * 0.3, row), style, number);
}

void envs_draw_slime(carom_canvas *canvas, const slime_match *match) {
    const carom_rect screen = carom_canvas_bounds(canvas);
    const carom_camera camera = slime_camera(screen);
    const carom_box visible = slime_visible(&camera, screen);
    carom_canvas_camera(canvas, &camera);
    if (!match) {
        slime_draw_backdrop(canvas, visible);
        return;
    }
    const carom_motion *ball = &match->court.motions[SLIME_PART_BALL];
    slime_draw_shadow(canvas, carom_v2(ball->position.x, ball->position.y - SLIME_BALL_RADIUS),
                      SLIME_BALL_RADIUS);
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        const bool smiles = slime_score_to_win(&match->score, side) <= 1;
        const slime_pose pose = {.side = side,
                                 .color = carom_rgb(slime_colors[side]),
                                 .position = match->court.motions[side].position,
                                 .gaze = ball->position,
                                 .mood = smiles ? SLIME_SMILING : SLIME_CALM};
        draw_slime_score(canvas, &match->score, side, visible.max.y);
        slime_draw_shadow(canvas, pose.position, SLIME_RADIUS);
        slime_draw_slime(canvas, &pose);
    }
    carom_vec2 trail[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        trail[i] = carom_mul_add(ball->position, -i * trail_step, ball->velocity);
    }
    slime_draw_ball(canvas, trail, TRAIL_POINTS);
}

void envs_draw_hockey(carom_canvas *canvas, const hockey_state *state) {
    const carom_box view = {{-1.1, -0.64}, {1.1, 0.64}};
    const hockey_layout layout = {.camera = carom_camera_fit(view, carom_canvas_bounds(canvas))};
    if (!state) {
        envs_draw_room(canvas);
        hockey_draw_table(canvas, &layout);
        hockey_draw_goals(canvas, &layout);
        return;
    }
    const hockey_rink *rink = &state->match.rink;
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        hockey_draw_score(canvas, &layout, side, state->match.score[side]);
    }
    carom_canvas_camera(canvas, &layout.camera);
    if (state->match.stage == HOCKEY_STAGE_RALLY) {
        const carom_motion puck = hockey_rink_motion(rink, rink->puck);
        hockey_draw_puck(canvas, puck.position, puck.velocity);
    }
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        hockey_draw_mallet(canvas, hockey_rink_motion(rink, rink->mallets[side]).position, side);
    }
}
