// Lists events for the game to read. Each normal points towards the ball.
#ifndef CAROM_EVENTS_H
#define CAROM_EVENTS_H

#include "world.h"

static inline carom_event *report(carom_world *world, carom_event_kind kind, const body *ball,
                                  carom_vec2 normal, double speed) {
    assert(world->event_count < world->def.max_events + MAX_CLUSTER_PAIRS + MAX_OUTS +
                                    world->def.max_zones +
                                    pile_contact_capacity(world->def.max_bodies));
    carom_event *event = &world->at.events[world->event_count++];
    event->time = world->time;
    event->kind = kind;
    event->ball = id_of(world, ball);
    event->ball_tag = ball->tag;
    event->point = carom_mul_add(ball->path.motion.position, -ball->hull.radius, normal);
    event->normal = normal;
    event->speed = carom_max(speed, 0);
    return event;
}

// Lists an impact of two bodies whose paths start now.
static inline carom_event *report_bodies(carom_world *world, const body *ball, const body *other,
                                         carom_vec2 normal, double speed) {
    carom_event *event = report(world, CAROM_EVENT_BODY, ball, normal, speed);
    event->other.body = id_of(world, other);
    event->other_tag = other->tag;
    return event;
}

static inline carom_event *report_wall(carom_world *world, const body *ball, const fixture *wall,
                                       carom_vec2 normal, double speed) {
    carom_event *event = report(world, CAROM_EVENT_WALL, ball, normal, speed);
    event->other.wall = wall_id_of(wall);
    event->other_tag = wall->tag;
    return event;
}

#endif
