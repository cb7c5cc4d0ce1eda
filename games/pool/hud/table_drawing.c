#include "pool/hud/table_drawing.h"

#include "pool/hud/marks/cannon.h"
#include "pool/hud/marks/magnifier.h"
#include "pool/hud/marks/stroke_trace.h"
#include "pool/hud/marks/values.h"
#include "pool/hud/overlay.h"
#include "pool/hud/stroke_overlay.h"

// The cue also goes forward from where it started, up to the ball, and to one side.
static void follow_real_stroke(const pool_real_cueing *cueing, pool_cue_pose *cue) {
    const double forward = pool_real_stroke_place(&cueing->stroke).y / POOL_REAL_GAP;
    cue->draw_back *= 1 - carom_clamp(forward, 0, 1);
    cue->stroke.side = carom_clamp(cue->stroke.side + pool_real_stroke_drift(&cueing->stroke),
                                   -POOL_MAX_TIP_OFFSET, POOL_MAX_TIP_OFFSET);
}

static pool_pieces pieces_at_rest(const pool_session *session, const pool_real_cueing *cueing) {
    const pool_pending_shot *pending = &session->pending;
    pool_pieces pieces = {.poses = session->poses};
    pool_poses_place(&pieces.poses, &pending->layout);
    pool_resetting_apply(&session->resetting, &pieces.poses);
    if (session->stage == POOL_STAGE_CHOOSING && pending->allowed.hand != POOL_HAND_NONE) {
        pieces.poses.balls[pending->layout.cue_ball].visible = false; // nobody has put it back yet
    }
    if (session->stage != POOL_STAGE_CHOOSING && pool_pending_is_aiming(pending) &&
        pool_set_has(pending->layout.on_table, pending->layout.cue_ball)) {
        pieces.cue = (pool_cue_pose){pool_pending_cue_ball(pending), pending->stroke,
                                     pool_draw_back(pending->aim.pull.power), 1};
        if (cueing->is_under_way) {
            follow_real_stroke(cueing, &pieces.cue);
        }
        pieces.has_ghost = pending->guide.approach.count > 0;
        pieces.ghost = pending->guide.ghost;
        pieces.ghost_height = pending->guide.ghost_height;
    }
    return pieces;
}

// A finger cannot hover, so a ball in hand is always lit for it.
static pool_hover hover_of(const pool_session *session, const pool_viewport *viewport) {
    const pool_pending_shot *pending = &session->pending;
    if (!carom_input_by_touch(session->app)) {
        return pool_pointer_hover(session->app, viewport, pending);
    }
    const bool in_hand = pending->allowed.hand != POOL_HAND_NONE && !pending->allowed.may_arrange &&
                         pending->aim.pull.grip == CAROM_GRIP_NONE;
    return (pool_hover){in_hand ? pending->layout.cue_ball : POOL_NO_BALL, POOL_NO_POCKET};
}

static void overlay_aiming(const pool_session *session, carom_canvas *canvas,
                           const pool_viewport *viewport) {
    const pool_pending_shot *pending = &session->pending;
    const pool_hover hover = hover_of(session, viewport);
    pool_overlay_hand(canvas, &viewport->view, pending, hover);
    pool_overlay_targets(canvas, &viewport->view, pending);
    pool_overlay_guide(canvas, &viewport->view, pending);
    for (pool_pocket pocket = 0; (int)pocket < pool_pocket_count(pending->layout.table); pocket++) {
        if (hover.pocket == POOL_NO_POCKET
                ? pending->doubted_ball != POOL_NO_BALL && pool_pending_is_aiming(pending)
                : pocket == hover.pocket) {
            pool_overlay_pocket(canvas, &viewport->view, pocket);
        }
    }
}

// The call stays in its pocket while the shot is played.
static pool_call shown_call(const pool_session *session) {
    const bool shown = session->stage != POOL_STAGE_CHOOSING &&
                       session->stage != POOL_STAGE_REPLAYING &&
                       pool_pending_is_aiming(&session->pending);
    const pool_call set = session->pending.allowed.set_call;
    if (set.kind != POOL_CALL_NONE && session->stage != POOL_STAGE_REPLAYING) {
        return set;
    }
    return shown ? session->pending.call : (pool_call){0};
}

// What is written over the table.
static void draw_marks(const pool_session *session, carom_canvas *canvas, pool_scene *scene,
                       const pool_viewport *viewport) {
    const pool_pending_shot *pending = &session->pending;
    const pool_rules *rules = &pending->allowed.state.rules;
    const bool counts_cushions = rules->game != NULL && !rules->game->table->has_pockets;
    if (pool_session_in_motion(session)) {
        if (counts_cushions) {
            pool_cushions_draw(canvas, viewport, rules, &session->playback);
        }
        return;
    }
    pool_values_draw(canvas, viewport, pending, session->prefs->colour_blind);
    if (session->stage == POOL_STAGE_AIMING && pool_pending_is_aiming(pending)) {
        if (counts_cushions && session->prefs->numbers_diamonds) {
            pool_diamonds_draw(canvas, viewport, pending->aim.angle);
        }
        pool_magnifier_draw(canvas, scene, viewport, pending, pool_prefs_style(session->prefs));
    }
}

void pool_draw_table(const pool_session *session, const pool_controls *controls, pool_scene *scene,
                     const pool_viewport *viewport) {
    carom_canvas *canvas = carom_app_canvas(session->app);
    const pool_view *view = &viewport->view;
    pool_call call = shown_call(session);
    carom_canvas_flush(canvas);
    const carom_box shown = {carom_rect_point(viewport->frame, 0, 0),
                             carom_rect_point(viewport->frame, 1, 1)};
    pool_scene_draw_table(scene, view, shown, pool_prefs_style(session->prefs));

    if (session->exercise.is_set) {
        const pool_goal goal = session->exercise.goal;
        pool_overlay_zone(canvas, view, &goal);
        call = goal.ball != POOL_NO_BALL ? (pool_call){POOL_CALL_POCKET, goal.ball, goal.pocket}
                                         : call;
    }
    if (!pool_session_in_motion(session)) {
        pool_overlay_rules(canvas, view, &session->pending);
        pool_overlay_resetting(canvas, view, &session->pending.layout, &session->resetting);
    }
    if (session->stage == POOL_STAGE_AIMING) {
        overlay_aiming(session, canvas, viewport);
    } else if (session->stage == POOL_STAGE_REPLAYING && !session->replay.hides_trails) {
        pool_overlay_trails(canvas, view, &session->playback, session->prefs->colour_blind);
    }
    pool_overlay_call(canvas, scene, view, call,
                      !pool_session_in_motion(session) && session->stage != POOL_STAGE_CHOOSING);

    const pool_pieces pieces = pool_session_in_motion(session)
                                   ? pool_playback_pieces(&session->playback)
                                   : pieces_at_rest(session, &controls->real_cueing);
    carom_canvas_flush(canvas);
    pool_scene_draw_balls(scene, &pieces);
    pool_overlay_small_balls(canvas, view, &pieces.poses);
    draw_marks(session, canvas, scene, viewport);
    if (session->stage == POOL_STAGE_AIMING && pool_pending_is_aiming(&session->pending)) {
        pool_overlay_guide_flight(canvas, view, &session->pending.guide);
        pool_overlay_warning(canvas, viewport, &session->pending);
    }
    if (session->stage == POOL_STAGE_AIMING && pool_pending_is_illegal(&session->pending)) {
        pool_overlay_cross(canvas, view, session->pending.guide.ghost);
    }
    pool_stroke_trace_draw(canvas, viewport, &controls->real_cueing, &session->pending);
    const pool_pointer_aim *pointing = &controls->mouse.pointer_aim;
    if (session->stage == POOL_STAGE_AIMING &&
        pool_pointer_aim_shows_mark(pointing, &session->pending)) {
        pool_overlay_kept_aim(canvas, view, pointing->mark.point);
    }
}
