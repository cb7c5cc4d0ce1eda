#include "pile/members.h"

#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "motion/turning.h"
#include "zones/ground.h"

// A lone ball that is pinched starts a world's first pile only after so many forced impacts in so
// many seconds.
static const double forced_window = 0.1;
enum { MOST_FORCED = 8192 };

// A pile's paths are no courses, so until the world restarts, the general loop tries every pair.
static void leave_courses(carom_world *world) {
    world->broad_phase = BROAD_NONE;
    world->stepped = 0;
    for (body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        if (in_play(b)) {
            interrupt(world, b);
        }
    }
}

static void form_piles(carom_world *world) {
    if (has_courses(world)) {
        leave_courses(world);
    }
    world->piles.has_formed = true;
    for (int32_t i = 0; i < world->body_count; i++) {
        reset_member(world, &world->at.bodies[i]);
    }
}

static void rouse(pile_member *member) {
    member->still_time = 0;
    member->may_sleep = false;
}

static NEVER_INLINE void list_as_awake(carom_world *world, body *ball) {
    if (!world->piles.has_formed) {
        form_piles(world);
    }
    pile_member *member = member_of(world, ball);
    if (!ball->piled) {
        *member = (pile_member){.place = NONE, .release_time = member->release_time};
        ball->piled = true;
    }
    if (member->place == NONE) {
        member->place = world->piles.awake_count++;
        world->at.pile.awake[member->place] = index_of(world, ball);
        rouse(member);
        member->stamp = ball->stamp - 1; // the solver starts from its path
    }
}

NEVER_INLINE void carom_wake_in_pile(carom_world *world, body *ball) {
    list_as_awake(world, ball);
    restart_piled_path(world, ball);
    ball->phase = ball->phase == CAROM_PHASE_RESTING ? CAROM_PHASE_SLIDING : ball->phase;
    ball->phase_end = world->time;
}

void carom_unlist(carom_world *world, const body *ball) {
    pile_member *member = member_of(world, ball);
    const int32_t last = world->at.pile.awake[--world->piles.awake_count];
    world->at.pile.awake[member->place] = last;
    world->at.pile.members[last].place = member->place;
    member->place = NONE;
}

// Lists in world->at.found the bodies whose boxes are near. Piled balls' boxes have a margin.
static NEVER_INLINE int32_t find_around(carom_world *world, const body *b) {
    const swept_bounds around =
        sweep_around(&b->hull, body_at(b, world->time).offset, SKIN * b->hull.radius);
    return find_bodies(world, &around);
}

static bool is_piled_against(const carom_world *world, const body *ball, const body *other) {
    if (!ball->piled || !bodies_meet(ball, other)) {
        return false;
    }
    const carom_vec2 offset =
        carom_sub(body_at(ball, world->time).offset, body_at(other, world->time).offset);
    carom_vec2 normal;
    return gap_between_at(ball, other, world->time, offset, &normal) <=
           2 * SKIN * ball->hull.radius;
}

NEVER_INLINE void carom_wake_pile(carom_world *world, body *first) {
    first->walk = (walk_state){.next = NONE, .visited = true};
    body *last = first;
    for (const body *b = first; b; b = body_or_null(world, b->walk.next)) {
        for (int32_t k = 0, count = find_around(world, b); k < count; k++) {
            body *other = &world->at.bodies[world->at.found[k]];
            // What lies on one arm of a spinner may be holding up what lies on another.
            if (!other->walk.visited && (is_spinner(other) ? is_piled_against(world, b, other)
                                                           : is_piled_against(world, other, b))) {
                other->walk = (walk_state){.next = NONE, .visited = true};
                last->walk.next = world->at.found[k];
                last = other;
            }
        }
    }
    for (body *b = first; b; b = body_or_null(world, b->walk.next)) {
        b->walk.visited = false;
        if (b->piled) {
            carom_wake_in_pile(world, b);
            rouse(member_of(world, b));
            member_of(world, b)->wakes_pile = false;
        }
    }
}

NEVER_INLINE void carom_leave_pile(carom_world *world, body *b) {
    carom_wake_pile(world, b);
    for (int32_t k = 0, count = find_around(world, b); k < count; k++) {
        forget_contact(&world->at.pile.members[world->at.found[k]], index_of(world, b));
    }
    if (b->piled) {
        carom_unlist(world, b);
        b->piled = false;
    }
    // The others' paths may have drawn on its energy, so they need a new step.
    if (world->piles.awake_count > 0) {
        carom_wake_in_pile(world, awake_ball(world, 0));
    }
}

void carom_notice_interruption(carom_world *world, body *ball) {
    pile_member *member = member_of(world, ball);
    if (member->stamp == ball->stamp) {
        return;
    }
    // A blow wakes as many as it can move, in the step. Any other cause may concern them all.
    member->wakes_pile |= member->place == NONE && is_zero(ball->path.motion.velocity);
    list_as_awake(world, ball);
    ball->phase_end = world->time;
}

// For a driven body and a piled ball, at a time. True if their next impact is to be predicted.
static bool is_predicted(carom_world *world, const body *driven, body *ball, double time) {
    const pile_member *solved = member_of(world, driven);
    const bool is_awake = is_awake_in_pile(world, ball);
    const bool was_solved = is_awake && solved->step == world->piles.step;
    if (was_solved && solved->stamp == driven->stamp) {
        return false;
    }
    const carom_vec2 offset = carom_sub(body_at(ball, time).offset, body_at(driven, time).offset);
    carom_vec2 normal;
    if (!was_solved &&
        gap_between_at(ball, driven, time, offset, &normal) > SKIN * ball->hull.radius) {
        return true;
    }
    if (is_awake || driven->moving) {
        // The step did not allow for this motion, so another is due.
        rouse(member_of(world, ball));
        ball->phase_end = carom_min(ball->phase_end, time);
        if (!ball->changed && time < ball->path_end) {
            ball->path_end = time;
            ball->fixture = NONE;
            const int32_t index = index_of(world, ball);
            if (time <= world->at.queue[world->queue_leaves + index].time) {
                ball->partner = NONE;
                queue_set(world->at.queue, world->queue_leaves, index, time);
            }
        }
    }
    return false;
}

int32_t carom_drop_piled_pairs(carom_world *world, body *b, double time, int32_t count) {
    int32_t *found = world->at.found;
    int32_t left = 0;
    for (int32_t k = 0; k < count; k++) {
        body *other = &world->at.bodies[found[k]];
        bool is_left = !(b->piled && other->piled);
        if ((b->driven || other->driven) && (b->piled || other->piled) && bodies_meet(b, other)) {
            is_left = is_predicted(world, b->driven ? b : other, b->driven ? other : b, time);
        }
        found[left] = found[k];
        left += is_left;
    }
    return left;
}

static bool can_have_piles(const carom_world *world) {
    return world->has_gravity && !world->def.air.enabled;
}

NEVER_INLINE bool carom_press_together(carom_world *world, body *ball, body *other) {
    const bool is_pile =
        can_have_piles(world) && (is_pulled(world, ball) || is_pulled(world, other));
    if (is_pile) {
        list_as_awake(world, ball);
        list_as_awake(world, other);
    }
    return is_pile;
}

static bool touches_a_ball(carom_world *world, const body *ball) {
    touches all;
    carom_find_touches(world, ball, SKIN * ball->hull.radius, false, &all);
    for (const touch *t = all.items; t < all.items + all.count; t++) {
        if (touched_ball(world, t)) {
            return true;
        }
    }
    return false;
}

NEVER_INLINE bool carom_pile_instead_of_gift(carom_world *world, body *ball) {
    const bool joins =
        can_have_piles(world) && (world->piles.has_formed || touches_a_ball(world, ball));
    if (joins) {
        list_as_awake(world, ball);
    }
    return joins;
}

NEVER_INLINE bool carom_pile_on_spinner(carom_world *world, body *ball) {
    if (!world->def.air.enabled) {
        list_as_awake(world, ball);
    }
    return ball->piled;
}

static int32_t count_forced_impact(carom_world *world) {
    pile_state *piles = &world->piles;
    if (world->time - piles->window_start > forced_window) {
        piles->window_start = world->time;
        piles->forced = 0;
    }
    return ++piles->forced;
}

NEVER_INLINE void carom_note_forced_rattle(carom_world *world, body *ball) {
    // A hook may be what keeps the rattle going, and the solver would not ask it.
    if (can_have_piles(world) &&
        (!keeps_first_outcomes(world) ||
         (!world->def.impact_hook && count_forced_impact(world) >= MOST_FORCED))) {
        list_as_awake(world, ball);
    }
}
