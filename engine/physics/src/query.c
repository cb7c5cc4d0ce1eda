// Casts, overlaps and searches by tag.
#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "walls/gate.h"
#include "walls/sort.h"
#include "zones/zone_state.h"

#include <carom/query.h>

// m. A ray is this thick, so that rounding cannot let it through a joint.
static const double ray_radius = 1e-11;

carom_query carom_query_default(void) {
    return (carom_query){.kinds = CAROM_HIT_BALL | CAROM_HIT_DRIVEN | CAROM_HIT_WALL,
                         .filter = {UINT32_MAX, UINT32_MAX}};
}

// ---- Targets ------------------------------------------------------------------------------------

// A body or a fixture, held still where it is now.
typedef struct query_target {
    const body *body;       // or NULL
    const fixture *fixture; // or NULL
    const hull *shape;      // NULL if the query does not look for it
    carom_vec2 centre;
    arms arms; // only with HULL_ARMS
} query_target;

static carom_hit_kind kind_of_target(const query_target *t) {
    if (t->body) {
        return t->body->driven ? CAROM_HIT_DRIVEN : CAROM_HIT_BALL;
    }
    return t->fixture->role == FIXTURE_WALL ? CAROM_HIT_WALL : CAROM_HIT_SENSOR;
}

// The default filter finds even what meets nothing.
static bool is_sought(const carom_query *query, const query_target *t, carom_filter filter) {
    return (query->kinds & kind_of_target(t)) != 0 &&
           ((query->filter.category & query->filter.mask) == UINT32_MAX ||
            filters_meet(query->filter, filter));
}

static query_target body_target(const carom_world *world, const carom_query *query, int32_t index) {
    const body *b = &world->at.bodies[index];
    query_target t = {.body = b};
    if (in_play(b) && is_sought(query, &t, b->filter) &&
        !carom_same_body(id_of(world, b), query->ignore)) {
        t.shape = &b->hull;
        t.centre = body_at(b, world->time).offset;
        if (is_turning(b)) {
            t.arms = arms_at(b, world->time);
            t.arms.speed = t.arms.rate = 0;
        }
    }
    return t;
}

static query_target fixture_target(const carom_world *world, const carom_query *query,
                                   int32_t index) {
    const fixture *f = &world->at.fixtures[index];
    query_target t = {.fixture = f, .centre = f->centre};
    t.shape = is_sought(query, &t, f->filter) ? &f->hull : NULL;
    return t;
}

static double distance_from_target(const query_target *t, carom_vec2 point, carom_vec2 *normal) {
    const carom_vec2 offset = carom_sub(point, t->centre);
    return t->shape->kind == HULL_ARMS ? carom_arms_distance(&t->arms, offset, normal)
                                       : carom_hull_distance(t->shape, offset, normal);
}

// The target as seen from a circle. The distance is the gap between them.
static carom_hit hit_on_target(const carom_world *world, const query_target *t, carom_vec2 centre,
                               double radius) {
    carom_hit hit = {.kind = kind_of_target(t), .centre = centre};
    const double distance = distance_from_target(t, centre, &hit.normal);
    hit.point = carom_mul_add(centre, -distance, hit.normal);
    hit.distance = distance - radius;
    hit.tag = t->body ? t->body->tag : t->fixture->tag;
    if (t->body) {
        hit.body = id_of(world, t->body);
    } else if (hit.kind == CAROM_HIT_WALL) {
        hit.wall = wall_id_of(t->fixture);
    } else {
        hit.sensor = (carom_sensor_id){t->fixture->first, t->fixture->generation};
    }
    return hit;
}

// In the order of their indices. The search does not count towards the grid's tuning, or it would
// change how later times round.
static int32_t find_queried_bodies(const carom_world *world, const carom_query *query,
                                   const swept_bounds *swept) {
    if ((query->kinds & (CAROM_HIT_BALL | CAROM_HIT_DRIVEN)) == 0) {
        return 0;
    }
    grid cells = world->grid;
    const int32_t count = find_bodies_in(world, &cells, swept);
    sort_indices(world->at.found, count, index_as_key, NULL);
    return count;
}

// ---- Casts --------------------------------------------------------------------------------------

// A path at 1 m/s, so that its times are distances.
typedef struct ball_cast {
    approach path;
    double radius, length; // m
} ball_cast;

static ball_cast cast_between(carom_vec2 from, carom_vec2 to, double radius) {
    return (ball_cast){{from, carom_unit(carom_sub(to, from)), {0, 0}},
                       carom_max(radius, ray_radius),
                       carom_distance(from, to)};
}

// m, or INFINITY. It takes a gate for a plain wall.
static double distance_to_touch(const ball_cast *c, const query_target *t) {
    carom_vec2 normal;
    if (distance_from_target(t, c->path.offset, &normal) - c->radius <= touch_gap) {
        if (carom_dot(normal, c->path.velocity) < -least_closing) {
            return 0;
        }
        if (t->shape->kind != HULL_ARC && t->shape->kind != HULL_ARMS) {
            return INFINITY; // nothing leads back to a convex shape
        }
    }
    approach start = c->path;
    start.offset = carom_sub(start.offset, t->centre);
    return t->shape->kind == HULL_ARMS ? carom_arms_time(&t->arms, c->radius, &start, c->length)
                                       : carom_contact_time(t->shape, c->radius, &start, c->length);
}

typedef struct first_touch {
    query_target target;
    double distance; // m
} first_touch;

// A tie goes to a fixture, and then to the lower index.
static void try_target(const ball_cast *c, const query_target *t, first_touch *first) {
    if (!t->shape) {
        return;
    }
    double distance;
    if (t->fixture && t->fixture->kind == WALL_GATE) {
        approach start = c->path;
        start.offset = carom_sub(start.offset, t->centre);
        distance = carom_gate_time(t->shape, c->radius, &start, c->length);
    } else {
        distance = distance_to_touch(c, t);
    }
    const fixture *rival = first->target.fixture;
    if (distance <= c->length &&
        (distance < first->distance ||
         (distance == first->distance && t->fixture && rival && t->fixture < rival))) {
        *first = (first_touch){*t, distance};
    }
}

static void cast_at_fixtures(const carom_world *world, const carom_query *query, const ball_cast *c,
                             const swept_bounds *swept, first_touch *first) {
    if (!has_tree(world)) {
        for (int32_t k = 0, count = find_fixtures(world, swept); k < count; k++) {
            const query_target t = fixture_target(world, query, world->at.found[k]);
            try_target(c, &t, first);
        }
        return;
    }
    tree_walk walk;
    carom_tree_start_walk(&walk, &world->tree, world->at.tree_nodes, &c->path, c->radius);
    for (int32_t index;
         (index = carom_tree_walk_on(&walk, carom_min(first->distance, c->length))) != TREE_NONE;) {
        const query_target t = fixture_target(world, query, index);
        try_target(c, &t, first);
    }
}

carom_status carom_world_cast_ball(const carom_world *world, carom_vec2 from, carom_vec2 to,
                                   double radius, const carom_query *query, carom_hit *hit) {
    REQUIRE_VECTOR(from, "from");
    REQUIRE_VECTOR(to, "to");
    REQUIRE_AMOUNT(radius, "radius");
    const carom_query sought = query ? *query : carom_query_default();
    const ball_cast c = cast_between(from, to, radius);
    if (c.length == 0) {
        return CAROM_NO_CONTACT;
    }
    const carom_vec2 extent = {c.radius, c.radius};
    swept_bounds swept = sweep_path(&c.path, c.length, extent);
    first_touch first = {.distance = INFINITY};
    cast_at_fixtures(world, &sought, &c, &swept, &first);

    swept = sweep_path(&c.path, carom_min(first.distance, c.length), extent);
    for (int32_t k = 0, count = find_queried_bodies(world, &sought, &swept); k < count; k++) {
        const query_target t = body_target(world, &sought, world->at.found[k]);
        try_target(&c, &t, &first);
    }
    if (first.distance == INFINITY) {
        return CAROM_NO_CONTACT;
    }
    *hit = hit_on_target(world, &first.target, approach_after(&c.path, first.distance).offset, 0);
    hit->distance = first.distance;
    return CAROM_OK;
}

carom_status carom_world_cast_ray(const carom_world *world, carom_vec2 from, carom_vec2 to,
                                  const carom_query *query, carom_hit *hit) {
    return carom_world_cast_ball(world, from, to, 0, query, hit);
}

// ---- Overlaps -----------------------------------------------------------------------------------

// A circle, or a box if the radius is 0.
typedef struct query_region {
    carom_vec2 centre, half; // m
    double radius;           // m
} query_region;

typedef struct hit_list {
    carom_hit *hits;
    int32_t capacity, count;
} hit_list;

// It does if its point nearest to the centre is in the region, or if it meets a side of the box.
static bool overlaps_region(const query_region *r, const query_target *t,
                            const carom_hit *closest) {
    const carom_vec2 offset = carom_sub(closest->point, r->centre);
    if (closest->distance <= 0 || is_zero(r->half)) {
        return closest->distance <= 0;
    }
    if (fabs(offset.x) <= r->half.x && fabs(offset.y) <= r->half.y) {
        return true;
    }
    carom_vec2 corner = r->half;
    for (int side = 0; side < 4; side++) {
        const carom_vec2 next = {side % 2 ? corner.x : -corner.x, side % 2 ? -corner.y : corner.y};
        const ball_cast c =
            cast_between(carom_add(r->centre, corner), carom_add(r->centre, next), 0);
        if (distance_from_target(t, c.path.offset, &(carom_vec2){0}) <= 2 * ray_radius ||
            distance_to_touch(&c, t) <= c.length) {
            return true;
        }
        corner = next;
    }
    return false;
}

static bool find_hit(const carom_world *world, const query_region *r, const query_target *t,
                     carom_hit *hit) {
    if (t->shape) {
        *hit = hit_on_target(world, t, r->centre, r->radius);
    }
    return t->shape && overlaps_region(r, t, hit);
}

static void list_hit(hit_list *list, const carom_hit *hit) {
    if (list->count < list->capacity) {
        list->hits[list->count] = *hit;
    }
    list->count++;
}

static int32_t wall_as_key(const void *fixtures, int32_t index) {
    return ((const fixture *)fixtures)[index].first;
}

static carom_status list_overlaps(const carom_world *world, query_region r,
                                  const carom_query *query, hit_list list, int32_t *total) {
    REQUIRE(list.capacity == 0 || (list.capacity > 0 && list.hits),
            "capacity: must not be negative, and must be 0 if hits is NULL");
    const carom_query sought = query ? *query : carom_query_default();
    const swept_bounds around =
        sweep_still(r.centre, carom_add(r.half, carom_v2(r.radius, r.radius)));
    int32_t *found = world->at.found;
    carom_hit hit;
    for (int32_t k = 0, count = find_queried_bodies(world, &sought, &around); k < count; k++) {
        const query_target t = body_target(world, &sought, found[k]);
        if (find_hit(world, &r, &t, &hit)) {
            list_hit(&list, &hit);
        }
    }
    const fixture *fixtures = world->at.fixtures;
    const int32_t count = find_fixtures(world, &around);
    sort_indices(found, count, wall_as_key, fixtures);
    carom_hit closest = {.distance = INFINITY}; // of one wall's pieces
    for (int32_t k = 0; k < count; k++) {
        const query_target t = fixture_target(world, &sought, found[k]);
        if (find_hit(world, &r, &t, &hit) && hit.distance < closest.distance) {
            closest = hit;
        }
        const bool is_last = k + 1 == count || fixtures[found[k + 1]].first != t.fixture->first;
        if (is_last && closest.distance < INFINITY) {
            list_hit(&list, &closest);
            closest.distance = INFINITY;
        }
    }
    *total = list.count;
    return CAROM_OK;
}

carom_status carom_world_overlap_circle(const carom_world *world, carom_vec2 centre, double radius,
                                        const carom_query *query, carom_hit *hits, int32_t capacity,
                                        int32_t *count) {
    REQUIRE_VECTOR(centre, "centre");
    REQUIRE_AMOUNT(radius, "radius");
    return list_overlaps(world, (query_region){centre, {0, 0}, radius}, query,
                         (hit_list){hits, capacity, 0}, count);
}

carom_status carom_world_overlap_box(const carom_world *world, carom_box box,
                                     const carom_query *query, carom_hit *hits, int32_t capacity,
                                     int32_t *count) {
    REQUIRE_VECTOR(box.min, "box.min");
    REQUIRE_VECTOR(box.max, "box.max");
    REQUIRE(box.min.x <= box.max.x && box.min.y <= box.max.y, "box: min must not be more than max");
    const carom_vec2 half = carom_scale(carom_sub(box.max, box.min), 0.5);
    return list_overlaps(world, (query_region){carom_add(box.min, half), half, 0}, query,
                         (hit_list){hits, capacity, 0}, count);
}

// ---- Ids from tags ------------------------------------------------------------------------------

bool carom_world_find_body(const carom_world *world, int32_t tag, int32_t *cursor,
                           carom_body_id *id) {
    int32_t start = 0;
    carom_body_info info;
    while (carom_world_next_body(world, cursor ? cursor : &start, &info)) {
        if (info.tag == tag) {
            *id = info.id;
            return true;
        }
    }
    *id = (carom_body_id){0};
    return false;
}

// A chain's first piece stands for all of it.
static const fixture *next_tagged_fixture(const carom_world *world, int32_t tag, int32_t *cursor,
                                          bool is_wall) {
    int32_t start = 0;
    for (int32_t *at = cursor ? cursor : &start; *at >= 0 && *at < world->fixture_count;) {
        const int32_t index = (*at)++;
        const fixture *f = &world->at.fixtures[index];
        if (f->generation != 0 && f->first == index && f->tag == tag &&
            (f->role == FIXTURE_WALL) == is_wall) {
            return f;
        }
    }
    return NULL;
}

bool carom_world_find_wall(const carom_world *world, int32_t tag, int32_t *cursor,
                           carom_wall_id *id) {
    const fixture *f = next_tagged_fixture(world, tag, cursor, true);
    *id = f ? (carom_wall_id){f->first, f->generation} : (carom_wall_id){0};
    return f != NULL;
}

bool carom_world_find_sensor(const carom_world *world, int32_t tag, int32_t *cursor,
                             carom_sensor_id *id) {
    const fixture *f = next_tagged_fixture(world, tag, cursor, false);
    *id = f ? (carom_sensor_id){f->first, f->generation} : (carom_sensor_id){0};
    return f != NULL;
}

bool carom_world_find_zone(const carom_world *world, int32_t tag, int32_t *cursor,
                           carom_zone_id *id) {
    int32_t start = 0;
    for (int32_t *at = cursor ? cursor : &start; *at >= 0 && *at < world->zone_count;) {
        const int32_t index = (*at)++;
        const zone *z = &world->at.zones[index];
        if (z->generation != 0 && z->def.tag == tag) {
            *id = (carom_zone_id){index, z->generation};
            return true;
        }
    }
    *id = (carom_zone_id){0};
    return false;
}
