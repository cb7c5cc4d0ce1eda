#include "pool/modes/modes.h"

#include "pool/rules/setting_out.h"

pool_modes pool_modes_start(pool_session *session) {
    return (pool_modes){.session = session,
                        .seeds = {carom_app_seed(session->app)},
                        .match_mode = {.app = session->app},
                        .practice = {.app = session->app}};
}

void pool_modes_destroy(pool_modes *modes) {
    pool_match_destroy(modes->match_mode.match);
    pool_practice_destroy(&modes->practice);
}

uint64_t pool_modes_seed(pool_modes *modes) {
    return carom_random_bits(&modes->seeds);
}

void pool_modes_begin_match(pool_modes *modes, pool_match *match, bool waits) {
    pool_match_destroy(modes->match_mode.match);
    modes->match_mode.match = match;
    modes->match_mode.waits = waits;
    pool_modes_return_to_match(modes);
}

void pool_modes_return_to_match(pool_modes *modes) {
    pool_session_enter(modes->session, &pool_match_mode_def, &modes->match_mode,
                       pool_match_setup_of(modes->match_mode.match)->physics);
}

void pool_modes_continue_match(pool_modes *modes) {
    modes->match_mode.waits = false;
    pool_session_next_turn(modes->session);
}

// Those of the match or, before there is one, of the next.
static pool_rules rules_to_practise(const pool_modes *modes) {
    const pool_match *match = modes->match_mode.match;
    return match ? pool_match_setup_of(match)->rules
                 : pool_prefs_setup(modes->session->prefs, 0).rules;
}

static bool practise(pool_modes *modes, pool_physics physics, const pool_layout *layout,
                     const pool_stroke *stroke, const pool_drill *drill) {
    modes->practice.rules = rules_to_practise(modes);
    if (!pool_practice_begin(&modes->practice, physics, layout, stroke, drill)) {
        return false;
    }
    pool_session_enter(modes->session, &pool_practice_mode_def, &modes->practice,
                       modes->practice.physics);
    return modes->session->def == &pool_practice_mode_def;
}

void pool_modes_practise_layout(pool_modes *modes, const pool_layout *layout,
                                const pool_stroke *stroke) {
    practise(modes, pool_prefs_setup(modes->session->prefs, 0).physics, layout, stroke, NULL);
}

void pool_modes_practise_on(pool_modes *modes, const pool_table *table) {
    const pool_rules rules = rules_to_practise(modes);
    const pool_layout layout = pool_set_out(&rules, table, pool_modes_seed(modes));
    const carom_vec2 to_foot = carom_sub(table->spots[0], pool_cue_ball_position(&layout));
    pool_modes_practise_layout(modes, &layout, NULL);
    // Left to itself the cue points at the nearest ball, which is no opening in snooker or carom.
    if (table->balls.style != POOL_BALLS_NUMBERED) {
        pool_session *session = modes->session;
        session->pending.aim.angle = atan2(to_foot.y, to_foot.x);
        pool_camera_rig_line_up(&session->rig, session->pending.aim.angle);
    }
}

void pool_modes_begin_practice(pool_modes *modes) {
    const pool_session *session = modes->session;
    pool_modes_practise_on(modes, pool_modes_in_drill(modes)
                                      ? &pool_match_setup_of(modes->match_mode.match)->physics.table
                                      : session->pending.layout.table);
}

void pool_modes_replay_shot(pool_modes *modes, const pool_physics *physics,
                            const pool_layout *layout, const pool_stroke *stroke) {
    pool_session *session = modes->session;
    if (!practise(modes, *physics, layout, stroke, NULL)) {
        return;
    }
    session->pending.stroke = *stroke;
    const int shot = session->def->shoot(session->mode, &session->pending);
    if (shot != POOL_NO_SHOT) {
        pool_session_next_turn(session);
        pool_session_step(session, -1);
        pool_session_replay(session, shot);
        session->replays_shared_shot = true;
    }
}

bool pool_modes_begin_drill(pool_modes *modes, const pool_drill *drill,
                            pool_drill_listener listener) {
    modes->practice.listener = listener;
    return practise(modes, POOL_STANDARD_PHYSICS, &drill->layout, NULL, drill);
}
