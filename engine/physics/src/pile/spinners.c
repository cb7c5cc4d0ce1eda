#include "pile/spinners.h"

#include "motion/turning.h"
#include "pile/members.h"

void carom_load_spinner(const carom_world *world, const body *spinner, const body *ball,
                        carom_vec2 normal, carom_vec2 force, double pull) {
    const carom_vec2 point = carom_mul_add(ball->path.motion.position, -ball->hull.radius, normal);
    const carom_vec2 arm = carom_sub(point, spinner->path.motion.position);
    const double borne = pull > 0 ? carom_length(force) / pull : 0; // kg
    pile_member *member = member_of(world, spinner);
    member->torque -= carom_cross(arm, force);
    member->borne_inertia += carom_max(borne, 1 / ball->ball.inverse_mass) * carom_dot(arm, arm);
    member->velocity_time = world->time;
}

bool carom_spinner_bears_load(const carom_world *world, const body *spinner) {
    return carom_turning_holds(world, spinner, member_of(world, spinner)->torque);
}

NEVER_INLINE void carom_turn_spinner(carom_world *world, body *spinner, double longest) {
    pile_member *member = member_of(world, spinner);
    const turn_state *turn = &spinner->drive.turn;
    const bool gives_way = spinner->moving ? !carom_turning_is_rigid(world, spinner, member->torque)
                                           : !carom_spinner_bears_load(world, spinner);
    if (member->torque != 0 && gives_way) {
        // What it bears must turn with it, and without that inertia a light spinner would shake.
        // Its own drive then acts as if it bore nothing, so that much of the torque is spared this.
        const double drive = carom_min(turn->inertia * turn->acceleration, fabs(member->torque));
        const double rate = drive / turn->inertia + (fabs(member->torque) - drive) /
                                                        (turn->inertia + member->borne_inertia);
        const double elapsed = carom_min(world->time - member->velocity_time, longest);
        const double speed = arms_at(spinner, world->time).speed;
        interrupt(world, spinner);
        carom_plan_turning(world, spinner, speed + copysign(rate * elapsed, member->torque));
    }
    member->torque = member->borne_inertia = 0;
}
