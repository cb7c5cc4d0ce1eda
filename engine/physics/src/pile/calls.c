// The calls of <carom/pile.h>.
#include "bodies.h"
#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "motion/driven.h"
#include "motion/phase.h"
#include "motion/support.h"
#include "pile/members.h"

#include <carom/pile.h>

static const char has_air[] = "air.enabled: a ball cannot make room in a world with air";

// NULL unless it is a ball in play.
static body *ball_of(const carom_world *world, carom_body_id id) {
    body *b = body_of(world, id);
    return b && !b->driven && in_play(b) ? b : NULL;
}

// If it turns out to overlap nothing, the first step lets it go again.
static void make_room(carom_world *world, body *ball) {
    carom_broad_phase_add(world, ball);
    carom_wake_in_pile(world, ball);
    member_of(world, ball)->makes_room = true;
    carom_wake_pile(world, ball);
}

carom_status carom_ball_insert(carom_world *world, const carom_ball_def *def, carom_body_id *id) {
    REQUIRE(!world->def.air.enabled, has_air);
    carom_ball_def unseen = *def;
    unseen.filter = (carom_filter){0, 0};
    carom_body_id made;
    const carom_status status = carom_ball_add(world, &unseen, &made);
    if (status != CAROM_OK) {
        return status;
    }
    body *ball = &world->at.bodies[made.index];
    ball->filter = def->filter;
    if (world->has_ground) {
        carom_find_ground(world, ball);
    }
    make_room(world, ball);
    if (id) {
        *id = made;
    }
    return CAROM_OK;
}

carom_status carom_ball_resize(carom_world *world, carom_body_id id, double radius, double mass) {
    body *ball = ball_of(world, id);
    if (!ball) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE(!world->def.air.enabled, has_air);
    REQUIRE_SIZE(radius, "radius");
    REQUIRE_SIZE(mass, "mass");
    // What it bears is found by its old size.
    carom_wake_in_pile(world, ball);
    carom_wake_pile(world, ball);
    if (ball->supports) {
        carom_wake_supported(world, ball, true);
    }
    ball->hull.radius = radius;
    ball->ball.inverse_mass = 1 / mass;
    make_room(world, ball);
    return CAROM_OK;
}

carom_status carom_ball_merge(carom_world *world, carom_body_id a, carom_body_id b,
                              const carom_ball_def *def, carom_body_id *id) {
    const body *first = ball_of(world, a);
    const body *second = ball_of(world, b);
    if (!first || !second || first == second) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE(!world->def.air.enabled, has_air);
    const approach from = body_at(first, world->time);
    const approach to = body_at(second, world->time);
    const double share =
        first->ball.inverse_mass / (first->ball.inverse_mass + second->ball.inverse_mass);
    carom_ball_def merged = *def;
    merged.motion = (carom_motion){
        .position = carom_mul_add(from.offset, share, carom_sub(to.offset, from.offset)),
        .velocity = carom_mul_add(from.velocity, share, carom_sub(to.velocity, from.velocity))};
    if (carom_check_ball(world, &merged) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    carom_body_remove(world, b);
    carom_body_remove(world, a);
    return carom_ball_insert(world, &merged, id);
}

bool carom_ball_is_piled(const carom_world *world, carom_body_id id) {
    const body *ball = ball_of(world, id);
    return ball && ball->piled;
}

typedef struct touch_list {
    carom_ball_touch *items;
    int32_t count, capacity;
} touch_list;

static void list_touch(touch_list *list, const carom_ball_touch *found) {
    if (list->count < list->capacity) {
        list->items[list->count] = *found;
    }
    list->count++;
}

int32_t carom_ball_touches(const carom_world *world, carom_body_id id, carom_ball_touch *found,
                           int32_t capacity) {
    const body *ball = ball_of(world, id);
    if (!ball) {
        return 0;
    }
    touch_list list = {found, 0, capacity};
    const double margin = SKIN * ball->hull.radius;
    const carom_vec2 position = body_at(ball, world->time).offset;
    const swept_bounds around = sweep_around(&ball->hull, position, margin);
    grid cells = world->grid; // a question must not count towards its tuning
    for (int32_t k = 0, count = find_bodies_in(world, &cells, &around); k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        if (bodies_meet(ball, other)) {
            carom_ball_touch t = {.body = id_of(world, other), .tag = other->tag};
            t.gap =
                gap_between_at(ball, other, world->time,
                               carom_sub(position, body_at(other, world->time).offset), &t.normal);
            if (t.gap <= margin) {
                list_touch(&list, &t);
            }
        }
    }
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        carom_ball_touch t = {.is_wall = true, .wall = wall_id_of(f), .tag = f->tag};
        t.gap = gap_to_fixture(f, ball, position, &t.normal);
        if (is_wall_for(f, ball) && t.gap <= margin) {
            list_touch(&list, &t);
        }
    }
    return list.count;
}

carom_status carom_world_set_gravity(carom_world *world, carom_vec2 gravity) {
    REQUIRE_VECTOR(gravity, "gravity");
    carom_world_def changed = world->def;
    changed.gravity = gravity;
    REQUIRE(needs_ground(&changed) == world->has_ground,
            "gravity: can come to or leave a surface only in a world with max_zones of 1 or more");
    if (is_zero(carom_sub(gravity, world->def.gravity))) {
        return CAROM_OK;
    }
    world->def.gravity = gravity;
    world->has_gravity = !is_zero(gravity) || world->def.max_zones > 0;
    for (body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        if (!in_play(b)) {
            continue;
        }
        interrupt(world, b);
        if (b->driven) {
            carom_plan_driven_next(world, b);
            continue;
        }
        if (world->has_ground) {
            carom_update_ground(world, b);
        }
        carom_plan_ball(world, b);
    }
    return CAROM_OK;
}
