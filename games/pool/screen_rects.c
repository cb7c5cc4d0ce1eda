#include "pool/screen_rects.h"

#include "pool/hud/shot_clock.h"

bool pool_uses_touch_hud(const carom_app *app) {
    return carom_app_handheld(app) || carom_input_by_touch(app);
}

static carom_rect make_room_for_clock(pool_screen_rects *s) {
    if (s->for_touch && !s->touch_rects.upright) {
        return pool_cut_clock_from_messages(&s->touch_rects);
    }
    const carom_rect area =
        s->for_touch ? s->touch_rects.inner : carom_rect_inset(s->rects.frame, 2);
    const double scale = s->for_touch ? s->touch_rects.scale : 1;
    return pool_clock_in_strip(pool_cut_clock_strip(area, scale, &s->viewport.table), 0);
}

pool_screen_rects pool_screen_rects_of(const pool_game_state *g, carom_app *app) {
    const carom_rect bounds = carom_canvas_bounds(carom_app_canvas(app));
    pool_screen_rects s = {.for_touch = pool_uses_touch_hud(app)};
    if (s.for_touch) {
        s.touch_rects = pool_touch_rects_for(bounds, carom_app_safe_area(app),
                                             carom_app_target_size(app), g->prefs.power_on_right);
        s.viewport.frame = s.touch_rects.frame;
        s.viewport.table = pool_touch_hud_table(&g->touch_hud, &s.touch_rects);
    } else {
        const pool_allowed_play *allowed = &g->session.pending.allowed;
        s.rects = pool_hud_rects_for(bounds);
        if (allowed->has_referee && allowed->state.rules.game->say_score != NULL) {
            s.rects = pool_hud_rects_with_score(s.rects);
        }
        s.viewport.frame = s.rects.frame;
        s.viewport.table = pool_hud_rects_table(&s.rects);
    }
    if (pool_plays_online(g)) {
        const double target = carom_app_target_size(app);
        s.online_rects = s.for_touch ? pool_online_touch_rects_for(&g->online, &s.touch_rects,
                                                                   target, &s.viewport.table)
                                     : pool_online_rects_for(&s.rects, target, &s.viewport.table);
    } else if (pool_match_clock_allowance(&g->modes) > 0) {
        s.clock = make_room_for_clock(&s);
    }
    pool_camera_rig rig = g->session.rig;
    if (carom_app_debugging(app)) {
        rig.blend = 0;
    }
    s.viewport.view = pool_camera_rig_view(&rig, carom_rect_point(bounds, 1, 1), s.viewport.table);
    return s;
}

pool_control_rects pool_control_rects_of(const pool_screen_rects *s) {
    const pool_touch_rects *touch = &s->touch_rects;
    return s->for_touch ? (pool_control_rects){.power = touch->zones.power,
                                               .wheel = touch->zones.wheel,
                                               .spin = touch->slots[POOL_TOOLBAR_SLOTS - 1]}
                        : (pool_control_rects){s->rects.power, s->rects.wheel, s->rects.spin,
                                               s->rects.shoot};
}
