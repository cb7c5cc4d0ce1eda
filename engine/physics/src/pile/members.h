// Which balls are in piles, and which of those are awake. An awake ball's path ends with the step.
// Whatever interrupts a piled ball needs to know nothing of piles: its stamp gives it away when it
// is next predicted, and a new step starts at once.
#ifndef CAROM_PILE_MEMBERS_H
#define CAROM_PILE_MEMBERS_H

#include "world.h"

// The most that a piled ball overlaps anything, as a share of the smaller radius.
#define PILE_OVERLAP 0.009

static inline pile_member *member_of(const carom_world *world, const body *b) {
    return &world->at.pile.members[index_of(world, b)];
}

static inline bool is_awake_in_pile(const carom_world *world, const body *b) {
    return b->piled && member_of(world, b)->place != NONE;
}

static inline bool makes_room(const carom_world *world, const body *b) {
    return b->piled && member_of(world, b)->makes_room;
}

static inline body *awake_ball(const carom_world *world, int32_t place) {
    return &world->at.bodies[world->at.pile.awake[place]];
}

// Call for a body that has just been put somewhere.
static inline void reset_member(carom_world *world, const body *b) {
    if (world->piles.has_formed) {
        *member_of(world, b) = (pile_member){.place = NONE, .release_time = -INFINITY};
    }
}

// As interrupt, for a piled ball that is to keep to its path.
static inline void restart_piled_path(carom_world *world, body *ball) {
    member_of(world, ball)->stamp++;
    interrupt(world, ball);
}

// Lists a ball as awake, in a pile that it joins if need be. It is left with a path that starts and
// ends now, so that a step follows.
INTERNAL void carom_wake_in_pile(carom_world *world, body *ball);

// Wakes the piled balls that touch a body, and all that touch those.
INTERNAL void carom_wake_pile(carom_world *world, body *first);

// Takes an awake ball off the list. The last takes its place.
INTERNAL void carom_unlist(carom_world *world, const body *ball);

INTERNAL void carom_leave_pile(carom_world *world, body *b);

// Call before a body is taken away from where it is.
static inline void leave_pile(carom_world *world, body *b) {
    if (world->piles.has_formed && in_play(b) && (b->piled || b->driven)) {
        carom_leave_pile(world, b);
    }
}

// Call before predicting a piled ball, to see whether something else has changed its path.
INTERNAL void carom_notice_interruption(carom_world *world, body *ball);

// Takes from the first count bodies of the last search those whose contacts with a body, which is
// piled or driven, are the solver's business. Returns how many are left.
INTERNAL int32_t carom_drop_piled_pairs(carom_world *world, body *b, double time, int32_t count);

// Call when two balls would hop on each other. True if the solver is to take them instead, once
// their paths are planned.
INTERNAL bool carom_press_together(carom_world *world, body *ball, body *other);

// Call when a ball's hop on a wall or a driven body would add energy. True if the solver is to take
// it instead, once its path is planned.
INTERNAL bool carom_pile_instead_of_gift(carom_world *world, body *ball);

// Whether a spinner is on the path that a pile gave it.
static inline bool is_borne(const carom_world *world, const body *spinner) {
    return world->piles.has_formed && member_of(world, spinner)->planned_stamp == spinner->stamp;
}

// Has the solver take a ball and the spinner that it has hit, once its path is planned. False in a
// world with air.
INTERNAL bool carom_pile_on_spinner(carom_world *world, body *ball);

// Call after an impact of a ball in a rattle that hops or a driven body keep going.
INTERNAL void carom_note_forced_rattle(carom_world *world, body *ball);

// NULL if it is not kept.
static inline kept_contact *find_kept(pile_member *member, int32_t other) {
    for (kept_contact *k = member->kept; k < member->kept + member->kept_count; k++) {
        if (k->other == other) {
            return k;
        }
    }
    return NULL;
}

static inline void forget_contact(pile_member *member, int32_t other) {
    kept_contact *kept = find_kept(member, other);
    if (kept) {
        *kept = member->kept[--member->kept_count];
    }
}

#endif
