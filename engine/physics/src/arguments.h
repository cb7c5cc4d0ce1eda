// Checks of what callers pass in. Each REQUIRE returns CAROM_ERROR_VALUE from the function that it
// stands in, with a reason that names the field as the caller knows it.
#ifndef CAROM_ARGUMENTS_H
#define CAROM_ARGUMENTS_H

#include "internal.h"

#include <carom/physics.h>

static inline bool in_range(double value, double low, double high) {
    return value >= low && value <= high;
}

static inline bool is_amount(double value) {
    return in_range(value, 0, CAROM_MAX_MAGNITUDE);
}

static inline bool is_number(double value) {
    return fabs(value) <= CAROM_MAX_MAGNITUDE;
}

static inline bool is_vector(carom_vec2 v) {
    return is_number(v.x) && is_number(v.y);
}

#define REQUIRE(condition, reason)                                                                 \
    do {                                                                                           \
        if (RARELY(!(condition))) {                                                                \
            return carom_refuse(CAROM_ERROR_VALUE, reason);                                        \
        }                                                                                          \
    } while (0)

// low and high are literals, which the reason repeats.
#define REQUIRE_RANGE(value, name, low, high)                                                      \
    REQUIRE(in_range(value, low, high), name ": must be from " #low " to " #high)

#define REQUIRE_NUMBER(value, name) REQUIRE(is_number(value), name ": must be from -1e6 to 1e6")
#define REQUIRE_AMOUNT(value, name) REQUIRE_RANGE(value, name, 0, 1e6)
#define REQUIRE_SIZE(value, name) REQUIRE_RANGE(value, name, 1e-6, 1e6)
#define REQUIRE_VECTOR(v, name) REQUIRE(is_vector(v), name ": x and y must be from -1e6 to 1e6")
#define REQUIRE_SPIN(w, name)                                                                      \
    REQUIRE(is_number((w).x) && is_number((w).y) && is_number((w).z),                              \
            name ": x, y and z must be from -1e6 to 1e6")

static inline carom_status check_material(const carom_material *material) {
    REQUIRE_AMOUNT(material->restitution, "material.restitution");
    REQUIRE_AMOUNT(material->kick, "material.kick");
    REQUIRE_AMOUNT(material->friction, "material.friction");
    REQUIRE_AMOUNT(material->grip, "material.grip");
    REQUIRE_AMOUNT(material->grip_falloff, "material.grip_falloff");
    REQUIRE_RANGE(material->stiffness, "material.stiffness", 0, 1e15);
    REQUIRE_RANGE(material->restitution_falloff, "material.restitution_falloff", 0, 10);
    REQUIRE_RANGE(material->slip_restitution, "material.slip_restitution", 0, 1);
    return CAROM_OK;
}

#endif
