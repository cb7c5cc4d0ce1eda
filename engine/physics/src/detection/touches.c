#include "detection/touches.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "response/law.h"

static void add_touch(touches *found, carom_vec2 normal, int32_t other_body,
                      const carom_material *material) {
    const double friction = material->friction + material->grip;
    found->friction = carom_max(found->friction, friction);
    if (found->count < MAX_TOUCHES) {
        found->items[found->count++] = (touch){normal, other_body, friction};
    }
}

static bool meet_in_plane(const body *ball, const body *other) {
    return bodies_meet(ball, other) &&
           (other->driven || !(is_airborne(ball) || is_airborne(other)));
}

// A ball may lie between two arms.
static NEVER_INLINE void add_arms(const carom_world *world, const body *turning, carom_vec2 offset,
                                  double reach, touches *found) {
    const arms shape = arms_at(turning, world->time);
    for (int32_t arm = 0; arm < shape.count; arm++) {
        carom_vec2 normal;
        if (carom_arm_distance(&shape, arm, offset, &normal) <= reach) {
            add_touch(found, normal, index_of(world, turning), &turning->material);
        }
    }
}

void carom_find_touches(carom_world *world, const body *ball, double margin, bool resting_only,
                        touches *found) {
    const carom_vec2 position = body_at(ball, world->time).offset;
    const swept_bounds around = sweep_around(&ball->hull, position, margin);
    carom_vec2 normal;
    found->count = 0;
    found->friction = 0;
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        if (is_wall_for(f, ball) && !(is_airborne(ball) && is_low_for(f, ball)) &&
            gap_to_fixture(f, ball, position, &normal) <= margin) {
            add_touch(found, normal, NONE, &f->material);
            if (!keeps_first_outcomes(world) &&
                gap_to_far_end(f, ball, position, &normal) <= margin) {
                add_touch(found, normal, NONE, &f->material);
            }
        }
    }
    for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        const carom_vec2 offset = carom_sub(position, body_at(other, world->time).offset);
        if (!meet_in_plane(ball, other) || (resting_only && !is_at_rest(other))) {
            continue;
        }
        if (is_turning(other)) {
            add_arms(world, other, offset, ball->hull.radius + margin, found);
        } else if (gap_between(ball, other, offset, &normal) <= margin) {
            const carom_material mixed = mix_materials(&ball->material, &other->material);
            add_touch(found, normal, world->at.found[k], other->driven ? &other->material : &mixed);
        }
    }
}
