// Vectors in double precision. The plane is x right, y up; z points out of it.
#ifndef CAROM_VEC_H
#define CAROM_VEC_H

#include <carom/math.h>

#include <math.h>

#define CAROM_PI 3.14159265358979323846
#define CAROM_DEGREE (CAROM_PI / 180) // rad

typedef struct carom_vec2 {
    double x, y;
} carom_vec2;

typedef struct carom_vec3 {
    double x, y, z;
} carom_vec3;

// A rectangle along the axes, from its lowest corner to its highest.
typedef struct carom_box {
    carom_vec2 min, max;
} carom_box;

// The vector (x, y).
static inline carom_vec2 carom_v2(double x, double y) {
    const carom_vec2 v = {x, y};
    return v;
}

// The vector (x, y, z).
static inline carom_vec3 carom_v3(double x, double y, double z) {
    const carom_vec3 v = {x, y, z};
    return v;
}

// a + b
static inline carom_vec2 carom_add(carom_vec2 a, carom_vec2 b) {
    return carom_v2(a.x + b.x, a.y + b.y);
}

// a - b
static inline carom_vec2 carom_sub(carom_vec2 a, carom_vec2 b) {
    return carom_v2(a.x - b.x, a.y - b.y);
}

// s v
static inline carom_vec2 carom_scale(carom_vec2 v, double s) {
    return carom_v2(v.x * s, v.y * s);
}

// a + s b
static inline carom_vec2 carom_mul_add(carom_vec2 a, double s, carom_vec2 b) {
    return carom_v2(a.x + s * b.x, a.y + s * b.y);
}

// The dot product.
static inline double carom_dot(carom_vec2 a, carom_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points to the left of a.
static inline double carom_cross(carom_vec2 a, carom_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// v turned a quarter turn anticlockwise.
static inline carom_vec2 carom_left(carom_vec2 v) {
    return carom_v2(-v.y, v.x);
}

// The length of v.
static inline double carom_length(carom_vec2 v) {
    return sqrt(carom_dot(v, v));
}

// The distance between two points.
static inline double carom_distance(carom_vec2 a, carom_vec2 b) {
    return carom_length(carom_sub(a, b));
}

// The unit vector along v, or zero if v is zero.
static inline carom_vec2 carom_unit(carom_vec2 v) {
    const double length = carom_length(v);
    return length > 0 ? carom_scale(v, 1 / length) : v;
}

// The unit vector at an angle in radians, anticlockwise from +x.
static inline carom_vec2 carom_heading(double angle) {
    return carom_v2(carom_cos(angle), carom_sin(angle));
}

// Unlike fmin and fmax, these compile to one instruction.
static inline double carom_min(double a, double b) {
    return a < b ? a : b;
}

// The larger of two numbers.
static inline double carom_max(double a, double b) {
    return a > b ? a : b;
}

// The nearest number to the value from low to high.
static inline double carom_clamp(double value, double low, double high) {
    return carom_min(carom_max(value, low), high);
}

#endif
