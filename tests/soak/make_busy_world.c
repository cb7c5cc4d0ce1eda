#include "soak/busy_world.h"
#include "support/hash.h"

#include <carom/chain.h>
#include <carom/pile.h>
#include <carom/query.h>
#include <carom/random.h>
#include <carom/turning.h>
#include <carom/zones.h>

#include <stdlib.h>

enum { FALLING, TILTED, AIRY, DRAGGED, FREE, KINDS };

static carom_vec2 any_point(carom_random *random, double half) {
    const double x = carom_random_range(random, -half, half);
    return carom_v2(x, carom_random_range(random, -half, half));
}

static carom_ball_def any_ball(carom_random *random) {
    carom_ball_def def = carom_ball_default();
    def.motion.position = any_point(random, 0.7);
    def.motion.velocity = any_point(random, 2);
    def.radius = carom_random_range(random, 0.06, 0.12);
    def.material = (carom_material){.restitution = 0.3, .friction = 0.2};
    def.tag = carom_random_below(random, 9);
    return def;
}

static carom_wall_def any_wall(carom_random *random) {
    carom_wall_def def = carom_wall_default();
    const carom_vec2 place = any_point(random, 0.8);
    def.one_way = carom_random_below(random, 2);
    def.outline = def.one_way ? carom_segment(place, carom_add(place, any_point(random, 0.2)))
                              : carom_arc(place, 0.1, 1, 2);
    return def;
}

static carom_world_def busy_def(uint64_t number) {
    static const int32_t body_counts[] = {4, 40, 300};
    const int kind = (int)(number % KINDS);
    carom_world_def def = carom_world_default();
    def.max_bodies = body_counts[number % 3];
    def.max_fixtures = number % 2 ? 40 : 300;
    def.max_events = 8;
    def.max_zones = kind == TILTED || kind == DRAGGED ? 40 : 0;
    def.gravity.y = kind == FALLING ? -9 : kind == TILTED ? -2 : 0;
    def.surface = kind == TILTED || kind == AIRY ? CAROM_SURFACE_CLOTH
                  : kind == DRAGGED              ? CAROM_SURFACE_DRAG
                                                 : CAROM_SURFACE_NONE;
    def.air.enabled = kind == AIRY;
    def.air.max_ledges = kind == AIRY;
    return def;
}

// What a kind of world has no room or use for is refused, and so left out.
static void furnish(carom_world *world) {
    static const carom_chain_point rim[] = {
        {{-1, -1}, 0, 0.6}, {{1, -1}, 0, 0.3}, {{1, 1}, 1, 0}, {{-1, 1}, 0, 0}};
    carom_chain_def chain = carom_chain_default();
    chain.points = rim;
    chain.count = 4;
    chain.closed = true;
    chain.material = (carom_material){.restitution = 0.2, .friction = 0.3};
    carom_chain_add(world, &chain, NULL);

    carom_sensor_def sensor = carom_sensor_default();
    sensor.outline = carom_segment(carom_v2(-1, 0), carom_v2(1, 0));
    carom_sensor_add(world, &sensor, NULL);
    sensor.outline = carom_circle(carom_v2(0.5, 0.5), 0.1);
    sensor.captures = true;
    carom_sensor_add(world, &sensor, NULL);
    carom_ledge_add(world, &(carom_ledge_def){.corners = {{0, 0, 0.3}, {1, 0, 0.3}, {0, 1, 0.3}},
                                              .material.restitution = 0.5});

    carom_zone_def zone = carom_zone_default();
    zone.area = carom_area_box((carom_box){{-1, -0.4}, {0, 0.4}});
    zone.acceleration = carom_v2(1, 0);
    carom_zone_add(world, &zone, NULL);
    zone.area = carom_area_circle(carom_v2(0.4, 0), 0.3);
    zone.dish = 5;
    carom_zone_add(world, &zone, NULL);
}

carom_world *busy_world_create(uint64_t number) {
    const carom_world_def def = busy_def(number);
    carom_world *world;
    if (carom_world_create(&def, &world) != CAROM_OK) {
        abort();
    }
    furnish(world);
    carom_random random = {number};
    for (int i = 0; i < 25; i++) {
        const carom_ball_def ball = any_ball(&random);
        carom_ball_add(world, &ball, NULL);
    }
    return world;
}

// The first of a kind that a query finds near a random place, or null ids.
static carom_hit pick(const carom_world *world, carom_random *random, carom_hit_kind kind) {
    carom_query query = carom_query_default();
    query.kinds = kind;
    carom_hit hit = {.kind = kind};
    int32_t count;
    carom_world_overlap_circle(world, any_point(random, 0.6), 0.39, &query, &hit, 1, &count);
    return hit;
}

static carom_status add_driven(carom_world *world, carom_random *random, carom_body_id *id) {
    carom_turning_def turning = carom_turning_default();
    turning.pivot = any_point(random, 0.5);
    turning.length = 0.2;
    turning.speed = 3;
    carom_driven_def driven = carom_driven_default();
    driven.position = turning.pivot;
    driven.bounds = (carom_box){{-0.5, -0.5}, {0.5, 0.5}};
    return carom_random_below(random, 2) ? carom_turning_add(world, &turning, id)
                                         : carom_driven_add(world, &driven, id);
}

static carom_status change(carom_world *world, carom_random *random, carom_body_id *id) {
    const carom_body_id ball = pick(world, random, CAROM_HIT_BALL).body;
    const carom_body_id driven = pick(world, random, CAROM_HIT_DRIVEN).body;
    const carom_wall_id wall = pick(world, random, CAROM_HIT_WALL).wall;
    const carom_ball_def new_ball = any_ball(random);
    const carom_wall_def new_wall = any_wall(random);
    const carom_vec2 v = new_ball.motion.velocity;
    const double upwards = carom_world_definition(world)->air.enabled ? 2.5 : 0;
    switch (carom_random_below(random, 24)) {
    case 0:
        return carom_ball_add(world, &new_ball, id);
    case 1:
        return carom_ball_insert(world, &new_ball, id);
    case 2:
        return carom_ball_merge(world, ball, pick(world, random, CAROM_HIT_BALL).body, &new_ball,
                                id);
    case 3:
        return carom_body_remove(world, v.x > 0 ? ball : driven);
    case 4:
    case 5:
        return carom_ball_toss(world, ball, carom_v3(v.x, v.y, upwards), carom_v3(1, 2, 3));
    case 6:
        return add_driven(world, random, id);
    case 7:
        return carom_driven_move_to(world, driven, v, 2);
    case 8:
        return carom_turning_set_speed(world, driven, v.x);
    case 9:
        return carom_wall_add(world, &new_wall, NULL);
    case 10:
        return wall.index == 0 ? CAROM_OK
               : v.x > 0       ? carom_wall_remove(world, wall)
                               : carom_wall_set_enabled(world, wall, false);
    default:
        return CAROM_OK;
    }
}

uint64_t busy_world_play(carom_world *world, uint64_t number, int tick) {
    uint64_t hash = 0;
    for (bool more = true; more;) {
        more = carom_world_advance_to(world, 0.02 * (tick + 1)) == CAROM_EVENTS_FULL;
        const carom_events events = carom_world_events(world);
        for (const carom_event *e = events.items; e < events.items + events.count; e++) {
            hash = hash_point(hash_double(hash_bits(hash, e->kind), e->time), e->point);
            hash = hash_bits(hash, e->other.body.generation);
        }
    }
    carom_random random = {number << 32 | (uint32_t)tick};
    carom_body_id id = {0, 0};
    hash = hash_bits(hash, change(world, &random, &id));
    hash = hash_bits(hash_bits(hash, (uint32_t)id.index), id.generation);
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        hash = hash_point(hash_point(hash, body.motion.position), body.motion.velocity);
        hash = hash_bits(hash_double(hash, body.motion.spin.z), body.phase);
    }
    return hash;
}
