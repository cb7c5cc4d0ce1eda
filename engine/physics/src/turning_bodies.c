// Adding, driving and reading turning bodies.
#include "bodies.h"
#include "motion/support.h"
#include "motion/turning.h"

#include <carom/turning.h>

carom_turning_def carom_turning_default(void) {
    return (carom_turning_def){.radius = 0.05,
                               .tip_radius = 0.05,
                               .length = 0.5,
                               .arms = 1,
                               .min_angle = -INFINITY,
                               .max_angle = INFINITY,
                               .acceleration = INFINITY,
                               .inertia = INFINITY,
                               .material = DEFAULT_MATERIAL,
                               .filter = DEFAULT_FILTER};
}

static carom_status check_turning(const carom_turning_def *def) {
    REQUIRE_VECTOR(def->pivot, "pivot");
    REQUIRE_SIZE(def->radius, "radius");
    REQUIRE_AMOUNT(def->tip_radius, "tip_radius");
    REQUIRE_AMOUNT(def->length, "length");
    REQUIRE(def->length == 0 || def->length > fabs(def->radius - def->tip_radius),
            "length: must be 0, or more than radius and tip_radius differ by");
    REQUIRE_RANGE(def->arms, "arms", 1, 16);
    REQUIRE_NUMBER(def->angle, "angle");
    REQUIRE(in_range(def->angle, def->min_angle, def->max_angle),
            "angle: must be from min_angle to max_angle");
    REQUIRE_NUMBER(def->speed, "speed");
    REQUIRE(def->acceleration == INFINITY || is_amount(def->acceleration),
            "acceleration: must be from 0 to 1e6, or INFINITY");
    if (def->inertia != INFINITY) {
        REQUIRE(in_range(def->inertia, 1e-12, CAROM_MAX_MAGNITUDE),
                "inertia: must be from 1e-12 to 1e6, or INFINITY");
        REQUIRE(def->acceleration < INFINITY,
                "acceleration: must be finite if the inertia is, or no ball could turn the body");
    }
    return check_material(&def->material);
}

static arms arms_of(const carom_turning_def *def) {
    const bool is_wheel = def->length == 0;
    const double taper = is_wheel ? 0 : (def->radius - def->tip_radius) / def->length;
    return (arms){.count = def->arms,
                  .radius = def->radius,
                  .tip_radius = is_wheel ? def->radius : def->tip_radius,
                  .length = def->length,
                  .side = {taper, sqrt(1 - taper * taper)},
                  .angle = def->angle,
                  .speed = def->speed};
}

carom_status carom_turning_add(carom_world *world, const carom_turning_def *def,
                               carom_body_id *id) {
    if (check_turning(def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    body *b = carom_free_slot(world);
    if (!b) {
        return CAROM_ERROR_FULL;
    }
    const arms shape = arms_of(def);
    b->driven = true;
    b->hull = (hull){.kind = HULL_ARMS,
                     .radius = carom_max(shape.radius, shape.length + shape.tip_radius)};
    b->filter = def->filter;
    b->material = def->material;
    b->gravity_scale = 0;
    const driven_axis unbounded = {.low = -INFINITY, .high = INFINITY};
    b->drive = (driven_state){.axes = {unbounded, unbounded},
                              .stall_end = INFINITY,
                              .turn = {.arms = shape,
                                       .start = world->time,
                                       .low = def->min_angle,
                                       .high = def->max_angle,
                                       .set_speed = def->speed,
                                       .acceleration = def->acceleration,
                                       .inertia = def->inertia}};
    const carom_status status = carom_occupy(world, b, &(carom_motion){.position = def->pivot},
                                             (carom_height){0, 0}, def->tag, id);
    world->piles.has_turning_body |= status == CAROM_OK;
    return status;
}

carom_status carom_turning_set_speed(carom_world *world, carom_body_id id, double speed) {
    body *b = body_of(world, id);
    if (!b || !is_turning(b)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE_NUMBER(speed, "speed");
    if (speed != b->drive.turn.set_speed) {
        b->drive.turn.set_speed = speed;
        b->drive.stall_end = INFINITY;
        carom_plan_turning(world, b, interrupt(world, b)->spin.z);
        wake_supported_if_moving(world, b);
    }
    return CAROM_OK;
}

carom_status carom_turning_describe(const carom_world *world, carom_body_id id,
                                    carom_turning_def *def) {
    const body *b = body_of(world, id);
    if (!b || !is_turning(b)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    const turn_state *turn = &b->drive.turn;
    const arms shape = arms_at(b, world->time);
    *def = (carom_turning_def){.pivot = b->path.motion.position,
                               .radius = shape.radius,
                               .tip_radius = shape.tip_radius,
                               .length = shape.length,
                               .arms = shape.count,
                               .angle = shape.angle,
                               .min_angle = turn->low,
                               .max_angle = turn->high,
                               .speed = shape.speed,
                               .acceleration = turn->acceleration,
                               .inertia = turn->inertia,
                               .material = b->material,
                               .filter = b->filter,
                               .tag = b->tag};
    return CAROM_OK;
}
