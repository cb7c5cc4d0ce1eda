// <carom/app.h>: the camera, the particles and the levels of a world that the host plays.
#include "platform/transfer.h"
#include "state.h"
#include "world_view.h"

#include <stdlib.h>

carom_camera carom_app_camera(const carom_app *app) {
    const host_view *view = &app->session.view;
    const carom_box unit = {{-1, -1}, {1, 1}};
    const carom_rect area = carom_view_area(&app->ui);
    const carom_camera camera =
        carom_camera_fit(carom_box_has_area(view->shown) ? view->shown : unit, area);
    return carom_box_has_area(view->limits) ? carom_camera_confine(camera, view->limits, area)
                                            : camera;
}

carom_vec2 carom_app_world_pointer(const carom_app *app) {
    const carom_camera camera = carom_app_camera(app);
    return carom_camera_to_world(&camera, carom_input_pointer(app).position);
}

void carom_app_look_at(carom_app *app, carom_box view) {
    if (carom_box_has_area(view)) {
        app->session.view.wanted = view;
        app->session.followed = (carom_body_id){0};
    }
}

void carom_app_follow(carom_app *app, carom_body_id body) {
    app->session.followed = body;
}

void carom_app_confine_camera(carom_app *app, carom_box limits) {
    app->session.view.limits = limits;
    app->session.scenery_version++;
}

carom_particles *carom_app_particles(carom_app *app) {
    return &app->session.particles;
}

double carom_app_ball_angle(carom_app *app, carom_body_id ball) {
    carom_session *session = &app->session;
    if (!session->angles && session->ticker.world) {
        session->angles = calloc((size_t)session->world_def.max_bodies, sizeof *session->angles);
    }
    return session->angles ? angle_of(session->angles, session->ticker.world, ball) : 0;
}

void carom_app_redraw_scenery(carom_app *app) {
    app->session.scenery_version++;
    carom_app_redraw(app);
}

static carom_json_reader *open_level(const char *path, const carom_blob *built_in,
                                     carom_error *error) {
    return path ? carom_json_open(path, error)
                : carom_json_open_text(built_in->bytes, built_in->size, built_in->name, error);
}

bool carom_app_load_level(carom_app *app, const char *path, const carom_blob *built_in,
                          const carom_level_format *format) {
    carom_session *session = &app->session;
    if (!session->ticker.world) {
        return carom_app_fail(app, "a level needs a world: call carom_app_play_world first");
    }
    carom_level_format full = format ? *format : (carom_level_format){0};
    full.base = full.base ? full.base : &session->world_def;
    carom_box view;
    if (!carom_level_load(open_level(path, built_in, &app->failure), &full, session->ticker.world,
                          &view)) {
        if (session->has_started) {
            carom_ui_warn(app, "%s", app->failure.text);
        }
        return false;
    }
    session->followed = (carom_body_id){0};
    session->view = (host_view){0};
    carom_view_set(&session->view, view);
    carom_app_redraw_scenery(app);
    return true;
}

void carom_app_choose_file(carom_app *app) {
    if (carom_transfer_download_folder()) {
        carom_transfer_choose_file();
    } else {
        carom_ui_toast(app, "Drop the file on this window.");
    }
}
