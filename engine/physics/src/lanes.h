// Two doubles or four floats in one vector register. Each lane rounds as a plain number does, so
// the bits are the same with any instruction set.
#ifndef CAROM_LANES_H
#define CAROM_LANES_H

#include <carom/vec.h>

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef double double2 __attribute__((vector_size(16)));
// What a comparison gives: all ones in each lane where it holds.
typedef int64_t mask2 __attribute__((vector_size(16)));
typedef float float4 __attribute__((vector_size(16)));
typedef int32_t int4 __attribute__((vector_size(16))); // also what comparing floats gives

static inline double2 lanes_of(carom_vec2 v) {
    return (double2){v.x, v.y};
}

static inline carom_vec2 vec_of(double2 lanes) {
    return carom_v2(lanes[0], lanes[1]);
}

// One store for both. A load of both lanes stalls if two recent stores wrote them.
static inline void store_lanes(carom_vec2 *to, double2 lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

static inline double2 both(double value) {
    return (double2){value, value};
}

// The sum of a's lanes, and the sum of b's.
static inline double2 sums(double2 a, double2 b) {
    return (double2){a[0], b[0]} + (double2){a[1], b[1]};
}

static inline double2 select2(mask2 condition, double2 then, double2 otherwise) {
    return (double2)((condition & (mask2)then) | (~condition & (mask2)otherwise));
}

static inline double2 abs2(double2 a) {
    return (double2)((mask2)a & INT64_MAX);
}

static inline float4 abs4(float4 a) {
    return (float4)((int4)a & INT32_MAX);
}

static inline int4 select4(int4 condition, int4 then, int4 otherwise) {
    return (condition & then) | (~condition & otherwise);
}

// min2 and max2 are carom_min and carom_max. bits_of gives bit 0 for the first lane, and bit 1 for
// the second.
#ifdef __SSE2__
static inline double2 min2(double2 a, double2 b) {
    return _mm_min_pd(a, b);
}

static inline double2 max2(double2 a, double2 b) {
    return _mm_max_pd(a, b);
}

static inline double2 sqrt2(double2 a) {
    return _mm_sqrt_pd(a);
}

static inline uint32_t bits_of(mask2 condition) {
    return (uint32_t)_mm_movemask_pd((double2)condition);
}

static inline float4 min4(float4 a, float4 b) {
    return _mm_min_ps(a, b);
}

static inline float4 max4(float4 a, float4 b) {
    return _mm_max_ps(a, b);
}

static inline float4 interleaved(double2 a, double2 b) {
    return _mm_unpacklo_ps(_mm_cvtpd_ps(a), _mm_cvtpd_ps(b));
}

static inline float4 sqrt4(float4 a) {
    return _mm_sqrt_ps(a);
}

static inline uint32_t bits_of4(int4 condition) {
    return (uint32_t)_mm_movemask_ps((float4)condition);
}
#else
static inline double2 min2(double2 a, double2 b) {
    return select2(a < b, a, b);
}

static inline double2 max2(double2 a, double2 b) {
    return select2(a > b, a, b);
}

static inline double2 sqrt2(double2 a) {
    return (double2){sqrt(a[0]), sqrt(a[1])};
}

static inline uint32_t bits_of(mask2 condition) {
    return (uint32_t)((condition[0] & 1) | (condition[1] & 2));
}

static inline float4 min4(float4 a, float4 b) {
    return (float4)select4(a < b, (int4)a, (int4)b);
}

static inline float4 max4(float4 a, float4 b) {
    return (float4)select4(a > b, (int4)a, (int4)b);
}

static inline float4 interleaved(double2 a, double2 b) {
    return (float4){(float)a[0], (float)b[0], (float)a[1], (float)b[1]};
}

static inline float4 sqrt4(float4 a) {
    return (float4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline uint32_t bits_of4(int4 condition) {
    const int4 bits = (condition < 0) & (int4){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}
#endif

static inline bool in_both(mask2 condition) {
    return bits_of(condition) == 3;
}

#endif
