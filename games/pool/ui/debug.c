#include "pool/ui/debug.h"

static void motions_now(const pool_session *session, carom_motion *motions, bool *on_table) {
    if (pool_session_in_motion(session)) {
        const pool_playback *playback = &session->playback;
        pool_shot_at(&playback->take.shot, carom_max(playback->time, 0), POOL_BALL_COUNT, motions,
                     on_table);
        return;
    }
    const pool_lineup *lineup = &session->lineup;
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        motions[ball].position = lineup->layout.positions[ball];
        on_table[ball] = pool_set_has(lineup->layout.on_table, ball);
    }
}

void pool_debug_show(pool_session *session, const pool_view *view) {
    carom_motion motions[POOL_BALL_COUNT] = {0};
    bool on_table[POOL_BALL_COUNT];
    motions_now(session, motions, on_table);

    // Playing the balls at rest where they now are leaves a world that has them as bodies.
    carom_motion resting[POOL_BALL_COUNT] = {0};
    int balls[POOL_BALL_COUNT];
    int count = 0;
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        if (on_table[ball]) {
            resting[count].position = motions[ball].position;
            balls[count++] = ball;
        }
    }
    pool_shot shot;
    carom_world *world;
    if (pool_sim_play(session->preview, resting, count, POOL_CONTACTS_ONLY, &shot) != CAROM_OK ||
        carom_world_clone(pool_sim_world(session->preview), &world) != CAROM_OK) {
        return;
    }
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        const carom_motion *motion = &motions[balls[body.tag]];
        carom_ball_launch(world, body.id, motion->velocity, motion->spin);
    }
    carom_camera camera = {.scale = view->scale};
    pool_view_project(view, carom_v3(0, 0, 0), &camera.origin);
    carom_app_debug_world(session->app, world, &camera);
    carom_world_destroy(world);
}
