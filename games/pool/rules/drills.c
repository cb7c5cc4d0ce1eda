#include "pool/rules/drills.h"

#include <stddef.h>

#define BANK_DISTANCE 0.25 // m from the pocket; nearer than that, a ball is only rattling

// What a shot did, of the things that a goal can ask for.
typedef struct attempt {
    int first_hit;
    bool kicked, jumped, banked, potted, lost_ball;
} attempt;

static attempt attempt_at(const pool_drill *drill, const pool_shot *shot) {
    const pool_goal *goal = &drill->goal;
    attempt made = {.first_hit = POOL_NO_BALL};
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        const bool cushion = contact->kind == POOL_CONTACT_CUSHION;
        made.lost_ball |= contact->kind == POOL_CONTACT_OFF;
        if (made.first_hit == POOL_NO_BALL) {
            made.kicked |= cushion;
            made.jumped |= contact->kind == POOL_CONTACT_SLATE;
            made.first_hit = contact->kind == POOL_CONTACT_BALL ? contact->other : POOL_NO_BALL;
        } else if (contact->ball == goal->ball) {
            const carom_vec2 pocket = pool_pocket_hole(drill->layout.table, goal->pocket).centre;
            made.banked |= cushion && carom_distance(contact->point, pocket) > BANK_DISTANCE;
            made.potted |=
                contact->kind == POOL_CONTACT_POCKET && contact->other == (int)goal->pocket;
        }
    }
    return made;
}

static const char *fault_of_cannon(const pool_drill *drill, const pool_shot *shot) {
    const pool_state state = {.rules = pool_usual_rules(drill->game), .layout = drill->layout};
    const pool_cannon cannon = pool_cannon_of(&state, shot, INFINITY);
    if (cannon.second == POOL_NO_BALL) {
        return "The cue ball missed the second ball.";
    }
    return cannon.cushions < drill->game->cushions_needed
               ? "The cue ball reached the second ball after too few cushions."
               : NULL;
}

static const char *fault_at_rest(const pool_drill *drill, const pool_layout *rest) {
    const pool_goal *goal = &drill->goal;
    if (!pool_set_has(rest->on_table, POOL_CUE_BALL)) {
        return goal->ball == POOL_NO_BALL ? "The cue ball dropped." : "The cue ball dropped too.";
    }
    int scattered = 0;
    pool_set outside = 0;
    for (pool_set balls = rest->on_table; balls != 0;) {
        const int ball = pool_set_take(&balls);
        const carom_vec2 position = rest->positions[ball];
        scattered +=
            ball != POOL_CUE_BALL && carom_distance(position, drill->layout.positions[ball]) >
                                         pool_ball_diameter(rest->table);
        if (goal->zone_radius > 0 && carom_distance(position, goal->zone) > goal->zone_radius) {
            outside |= pool_set_of(ball);
        }
    }
    if (scattered < goal->scatters) {
        return "Potted, but too few balls came out of the rack.";
    }
    if (goal->gathers && outside != 0) {
        return "A point, but a ball stopped outside the ring.";
    }
    if (pool_set_has(outside, POOL_CUE_BALL)) {
        return goal->ball == POOL_NO_BALL ? "The cue ball stopped outside the ring."
                                          : "Potted, but the cue ball stopped outside the ring.";
    }
    return NULL;
}

const char *pool_drill_fault(const pool_drill *drill, const pool_shot *shot,
                             const pool_layout *rest) {
    const pool_goal *goal = &drill->goal;
    const attempt made = attempt_at(drill, shot);
    if (made.lost_ball) {
        return "A ball left the table.";
    }
    if (made.first_hit != goal->first_hit) {
        return made.first_hit == POOL_NO_BALL ? "The cue ball hit nothing."
                                              : "The cue ball hit the wrong ball first.";
    }
    if (made.kicked != goal->kick) {
        return goal->kick ? "The cue ball must come off a cushion first."
                          : "The cue ball must get there without a cushion.";
    }
    if (goal->jump && !made.jumped) {
        return "The cue ball must jump.";
    }
    if (goal->ball != POOL_NO_BALL && !made.potted) {
        return pool_set_has(rest->on_table, goal->ball) ? "The ball did not drop."
                                                        : "The ball dropped in the wrong pocket.";
    }
    if (goal->bank && !made.banked) {
        return "The ball must come off a cushion on its way.";
    }
    const char *fault = goal->cannon ? fault_of_cannon(drill, shot) : NULL;
    return fault ? fault : fault_at_rest(drill, rest);
}
