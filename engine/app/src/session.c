#include "session.h"

#include <carom/pile.h>

#include <stdlib.h>

static const double HEARD_SIZE = 3; // m: a view of any size sounds as one this large would

static void sound_event(const carom_session *session, const carom_event *event) {
    if (event->kind == CAROM_EVENT_ZONE_ENTER || event->kind == CAROM_EVENT_ZONE_LEAVE) {
        return;
    }
    const carom_box view = session->view.shown;
    const carom_sound *sound = &carom_sound_knock;
    if (event->kind == CAROM_EVENT_SENSOR) {
        sound = &carom_sound_drop;
    } else if (event->kind == CAROM_EVENT_BODY) {
        carom_body_info other = {0};
        carom_body_describe(session->ticker.world, event->other.body, &other);
        sound = other.driven ? &carom_sound_clack : &carom_sound_click;
    }
    const double speed = event->speed * HEARD_SIZE / carom_distance(view.min, view.max);
    const double across = (event->point.x - view.min.x) / (view.max.x - view.min.x);
    carom_audio_play(session->audio, sound, speed, carom_clamp(2 * across - 1, -1, 1));
}

static void on_event(void *context, const carom_event *event) {
    const carom_session *session = context;
    if (!session->game->silent_world) {
        sound_event(session, event);
    }
    if (session->game->event) {
        session->game->event(session->app, session->state, event);
    }
}

static void on_tick(void *context) {
    carom_session *session = context;
    session->in_tick = true;
    session->game->tick(session->app, session->state);
    session->in_tick = false;
    carom_controls_clear_taps(session->controls);
}

static void move_view(carom_session *session, double elapsed) {
    carom_motion motion;
    const bool follows =
        session->ticker.world && session->followed.generation != 0 &&
        carom_body_motion(session->ticker.world, session->followed, &motion) == CAROM_OK;
    if (follows) {
        carom_view_centre(&session->view, motion.position);
    }
    session->scenery_version += carom_view_advance(&session->view, elapsed, follows);
}

bool carom_session_start(carom_session *session, carom_error *error) {
    const carom_game *game = session->game;
    if (game->tick && !(game->tick_length > 0)) {
        return carom_fail(error, "%s has a tick but no tick_length", game->name);
    }
    session->ticker = (carom_ticker){.tick_length = game->tick_length,
                                     .tick = game->tick ? on_tick : NULL,
                                     .event = on_event,
                                     .context = session};
    session->state = calloc(1, game->state_size + 1);
    if (!session->state) {
        return carom_fail(error, "out of memory");
    }
    carom_fail(error, "%s could not start", game->title); // unless the game gives a reason
    session->has_started = !game->start || game->start(session->app, session->state);
    move_view(session, 0);
    return session->has_started;
}

void carom_session_stop(carom_session *session) {
    if (session->state && session->game->stop) {
        session->game->stop(session->app, session->state);
    }
    free(session->state);
    free(session->angles);
    carom_world_destroy(session->ticker.world);
    *session = (carom_session){0};
}

bool carom_session_may_stop(const carom_session *session) {
    return !session->game || !session->game->may_stop ||
           session->game->may_stop(session->app, session->state);
}

void carom_session_interrupt(const carom_session *session) {
    if (session->game && session->game->interrupt) {
        session->game->interrupt(session->app, session->state);
    }
}

carom_world *carom_session_create_world(carom_session *session, const carom_world_def *def,
                                        carom_box view, carom_error *error) {
    const bool has_area = carom_box_has_area(view);
    if (session->ticker.world || !has_area) {
        carom_fail(error, "%s", has_area ? "a game has one world" : "the world's view is empty");
        return NULL;
    }
    const carom_status status = carom_world_create(def, &session->ticker.world);
    if (status != CAROM_OK) {
        carom_fail(error, "the world cannot be made: %s", carom_status_text(status));
    }
    session->world_def = *def;
    carom_view_set(&session->view, view);
    return session->ticker.world;
}

const char *carom_session_take_shortage(carom_session *session) {
    if (!session->ticker.world || session->shortage_reported) {
        return NULL;
    }
    const char *shortage = carom_world_shortage(session->ticker.world);
    session->shortage_reported = shortage != NULL;
    return shortage;
}

void carom_session_advance(carom_session *session, double elapsed) {
    session->resting = false;
    carom_particles_advance(&session->particles, elapsed);
    if (session->game->update) {
        session->game->update(session->app, session->state, elapsed);
    }
    carom_ticker_advance(&session->ticker, elapsed);
    if (session->angles) {
        advance_angles(session->angles, session->ticker.world, elapsed);
    }
    move_view(session, elapsed);
}

static bool is_moving(const carom_world *world) {
    carom_body_info body;
    for (int32_t at = 0; world && carom_world_next_body(world, &at, &body);) {
        carom_path path = {0};
        carom_body_path(world, body.id, &path);
        const bool turns = body.driven && (body.motion.spin.z != 0 || path.spin_rate.z != 0);
        const bool moves =
            turns || carom_length(body.motion.velocity) > 0 || carom_length(path.acceleration) > 0;
        const bool is_awake_in_pile =
            body.phase != CAROM_PHASE_RESTING && carom_ball_is_piled(world, body.id);
        const bool waits = is_awake_in_pile || body.phase == CAROM_PHASE_JAMMED ||
                           body.phase == CAROM_PHASE_STALLED;
        if (body.phase != CAROM_PHASE_CAPTURED && (moves || waits)) {
            return true;
        }
    }
    return false;
}

bool carom_session_is_running(const carom_session *session) {
    return (session->game->tick && !session->resting) || carom_view_is_moving(&session->view) ||
           carom_particles_alive(&session->particles) || is_moving(session->ticker.world);
}
