#include "response/surface.h"

#include "motion/cloth.h"
#include "motion/sleep.h"
#include "motion/support.h"
#include "pile/members.h"
#include "response/rattle.h"
#include "zones/ground.h"

NEVER_INLINE void carom_before_slow_impact(const carom_world *world, body *ball,
                                           carom_vec2 direction) {
    // A step of a pull, with no way gone, would add energy.
    if (world->def.surface == CAROM_SURFACE_CLOTH && !is_pulled(world, ball)) {
        carom_step_cloth_friction(ball, direction);
    }
}

static NEVER_INLINE bool rests_on(carom_world *world, body *ball, const body *other) {
    if (other->phase != CAROM_PHASE_RESTING || ball->piled || other->piled) {
        return false;
    }
    interrupt(world, ball);
    return carom_try_to_rest(world, ball);
}

bool carom_rests_instead(carom_world *world, body *a, body *b) {
    return world->has_gravity && (rests_on(world, a, b) || rests_on(world, b, a));
}

void carom_after_impact(carom_world *world, body *ball) {
    if (world->has_gravity && ball->moving && is_pulled(world, ball)) {
        if (is_rattling(ball) && ball->ball.rattle.forced > 0) {
            carom_note_forced_rattle(world, ball);
        }
        if (!ball->piled) {
            carom_try_to_sleep(world, ball);
        }
    }
}
