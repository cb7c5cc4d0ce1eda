// Checks a world's invariants, without changing a bit of it.
#include "validate.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "motion/phase.h"
#include "pile/members.h"

// Every pair is looked at, so overlap is checked only in a small world.
enum { MAX_PAIRED_BODIES = 64 };

static const char *queue_fault(const carom_world *world) {
    const queue_node *nodes = world->at.queue;
    if (is_small_queue(world->queue_leaves)) {
        uint64_t pending = 0;
        for (int32_t i = 0; i < world->queue_leaves; i++) {
            pending |= (uint64_t)(nodes[world->queue_leaves + i].time < INFINITY) << i;
        }
        return pending == nodes[QUEUE_PENDING].bits ? NULL : "the queue's marks are wrong";
    }
    for (size_t n = QUEUE_ROOT; n < (size_t)world->queue_leaves; n++) {
        if (nodes[n].time != carom_min(nodes[2 * n].time, nodes[2 * n + 1].time)) {
            return "a node of the queue is not the earlier of its children";
        }
    }
    return NULL;
}

const char *carom_list_fault(const carom_world *world) {
    int32_t changed = 0;
    int32_t free_slots = 0;
    for (const body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        changed += b->changed;
        free_slots += b->generation == 0;
    }
    for (int32_t k = 0; k < world->changed_count; k++) {
        changed -= world->at.bodies[world->at.changed[k]].changed;
    }
    if (changed != 0) {
        return "the list of changed bodies differs from their marks";
    }
    for (const body *b = body_or_null(world, world->free_body); b && free_slots >= 0;
         b = body_or_null(world, b->next_free)) {
        free_slots -= b->generation == 0 ? 1 : world->body_count;
    }
    return free_slots == 0 ? NULL : "the list of free slots differs from their marks";
}

static const char *body_fault(const carom_world *world, const body *b) {
    const carom_motion now = carom_path_at(&b->path, world->time);
    if (!isfinite(now.position.x + now.position.y + now.velocity.x + now.velocity.y + now.spin.x +
                  now.spin.y + now.spin.z)) {
        return "a body's motion is not finite";
    }
    if (b->path.start > world->time || b->phase_end < world->time) {
        return "a body's path does not cover the present";
    }
    const bool turns = is_turning(b) && (b->path.motion.spin.z != 0 || b->path.spin_rate.z != 0);
    if (b->moving != (path_moves(&b->path) || is_airborne(b) || turns) || b->walk.visited) {
        return "a body's marks are wrong";
    }
    if (!b->changed &&
        world->at.queue[world->queue_leaves + index_of(world, b)].time < world->time) {
        return "a body's next event is in the past";
    }
    if (is_airborne(b)) {
        const carom_flight flight = {b->ball.flight.height, world->def.cloth_gravity};
        const carom_height height = carom_flight_after(&flight, world->time - b->ball.flight.start);
        if (!world->def.air.enabled ||
            !(height.gap >= -OVERLAP_TOLERANCE - 1e-12 * world->time * fabs(height.speed))) {
            return "an airborne ball is in the slate";
        }
    }
    const int32_t wall = b->driven ? NONE : b->ball.support.wall;
    if (wall != NONE && world->at.fixtures[wall].generation == 0) {
        return "a ball lies on a wall that has gone";
    }
    return NULL;
}

// m that a ball may overlap a body, or a wall if that is NULL, because of a pile.
static double piled_overlap(const carom_world *world, const body *ball, const body *other) {
    if (makes_room(world, ball) || (other && makes_room(world, other))) {
        return INFINITY;
    }
    const bool is_smaller = other && !other->driven && other->hull.radius < ball->hull.radius;
    return ball->piled ? SKIN * (is_smaller ? other : ball)->hull.radius : 0;
}

static const char *overlap_fault(const carom_world *world, const body *ball) {
    const carom_vec3 place = body_in_air_at(world, ball, world->time).offset;
    // Far beyond rounding, which grows with the distance from the origin and with the clock.
    const double tolerance =
        1e-7 * (1 + carom_length(flat_part(place))) + 1e-12 * world->time * ball->ball.max_speed;
    for (const body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        if (in_play(b) && bodies_meet(ball, b) &&
            clearance_of_body(world, ball, place, b) < -tolerance - piled_overlap(world, ball, b)) {
            return "a ball overlaps a body";
        }
    }
    const swept_bounds around = sweep_around(&ball->hull, flat_part(place), ball->hull.radius);
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        if (is_wall_for(f, ball) &&
            clearance_of_wall(ball, place, f) < -tolerance - piled_overlap(world, ball, NULL)) {
            return "a ball overlaps a wall";
        }
    }
    return is_airborne(ball) && carom_clearance_of_ledges(world, ball, place) < -tolerance
               ? "a ball overlaps a ledge"
               : NULL;
}

const char *carom_world_validate(const carom_world *world) {
    const char *fault = queue_fault(world);
    fault = fault ? fault : carom_list_fault(world);
    fault = fault ? fault : carom_tree_fault(&world->tree, world->at.tree_nodes);
    for (const body *b = world->at.bodies; !fault && b < world->at.bodies + world->body_count;
         b++) {
        fault = in_play(b) ? body_fault(world, b) : NULL;
        if (!fault && in_play(b) && !b->driven && world->body_count <= MAX_PAIRED_BODIES) {
            fault = overlap_fault(world, b);
        }
    }
    return fault;
}
