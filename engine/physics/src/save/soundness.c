#include "save/soundness.h"

#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "validate.h"

bool carom_counts_fit(const carom_world *world) {
    const carom_world_def *def = &world->def;
    return world->body_count <= def->max_bodies && world->fixture_count <= def->max_fixtures &&
           world->ledge_count <= def->air.max_ledges && world->zone_count <= def->max_zones &&
           world->changed_count <= world->body_count && world->event_count <= event_capacity(def) &&
           world->piles.awake_count <= (world->piles.has_formed ? world->body_count : 0) &&
           (world->has_level || !has_tree(world)) && world->time >= 0 &&
           (!has_grid(world) || world->grid.cell > 0);
}

static bool is_sound_hull(const hull *shape) {
    return shape->radius >= 0 && shape->half_length >= 0 &&
           hull_reach(shape) <= 4 * CAROM_MAX_MAGNITUDE && carom_length(shape->axis) < 1.001 &&
           carom_length(shape->half_sweep) < 1.001;
}

static bool is_live_fixture(const carom_world *world, int32_t index) {
    return index == NONE || world->at.fixtures[index].generation != 0;
}

static bool is_sound_ball(const carom_world *world, const body *b) {
    const flight_state *flight = &b->ball.flight;
    const ground_state *under = world->has_ground ? &world->at.grounds[index_of(world, b)] : NULL;
    return b->hull.kind == HULL_DISC && is_live_fixture(world, b->ball.support.wall) &&
           (b->changed || flight->end != FLIGHT_HITS_LEDGE || flight->ledge < world->ledge_count) &&
           (!under || under->crossing_time == INFINITY || under->next_zone < world->zone_count);
}

static bool is_sound_body(const carom_world *world, const body *b) {
    return is_sound_hull(&b->hull) && b->hull.radius > 0 && b->hull.kind != HULL_ARC &&
           is_live_fixture(world, b->fixture) && (!b->piled || world->piles.has_formed) &&
           (b->driven ? b->fixture == NONE && !is_airborne(b) && !b->piled &&
                            (!is_turning(b) || b->drive.turn.arms.count > 0)
                      : is_sound_ball(world, b));
}

static bool is_sound_member(const carom_world *world, int32_t index) {
    const pile_member *piled = &world->at.pile.members[index];
    bool is_sound = piled->place == NONE || (piled->place < world->piles.awake_count &&
                                             world->at.pile.awake[piled->place] == index);
    for (const kept_contact *k = piled->kept; k < piled->kept + piled->kept_count; k++) {
        is_sound &= k->other < 0 ? ~k->other % CAROM_MAX_CAPACITY < world->fixture_count
                                 : k->other % CAROM_MAX_CAPACITY < world->body_count;
    }
    return is_sound;
}

static bool has_sound_bodies(const carom_world *world) {
    for (int32_t i = 0; i < world->body_count; i++) {
        const body *b = &world->at.bodies[i];
        if ((b->generation != 0 && !is_sound_body(world, b)) ||
            (world->piles.has_formed && !is_sound_member(world, i))) {
            return false;
        }
    }
    for (int32_t k = 0; k < world->piles.awake_count; k++) {
        if (world->at.pile.members[world->at.pile.awake[k]].place != k) {
            return false;
        }
    }
    return !carom_list_fault(world);
}

// Every slot is on the free list or in the list of one wall or sensor, once.
static bool has_sound_fixtures(const carom_world *world) {
    const fixture *all = world->at.fixtures;
    int32_t left = world->fixture_count;
    for (int32_t i = world->free_fixture; i != NONE; i = all[i].next_free) {
        if (--left < 0 || all[i].generation != 0) {
            return false;
        }
    }
    for (int32_t first = 0; first < world->fixture_count; first++) {
        const bool is_first = all[first].generation != 0 && all[first].first == first;
        for (int32_t i = is_first ? first : NONE; i != NONE; i = all[i].next_piece) {
            const fixture *f = &all[i];
            if (--left < 0 || f->generation != all[first].generation || f->first != first ||
                f->disabled != all[first].disabled || !is_vector(f->centre) ||
                !is_sound_hull(&f->hull)) {
                return false;
            }
        }
    }
    return left == 0;
}

bool carom_is_sound(const carom_world *world) {
    return has_sound_fixtures(world) && has_sound_bodies(world);
}
