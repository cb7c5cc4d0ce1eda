// Elementary functions that give the same bits on every processor, compiler and C library, because
// they use only the operations that IEEE 754 rounds exactly. Use them in place of libm's for
// anything that decides a game. sqrt, fabs, floor and fmod are exact already.
//
// Angles are in radians. Results are within 3 units in the last place, unless it says otherwise. An
// argument outside a function's domain gives NaN.
#ifndef CAROM_MATH_H
#define CAROM_MATH_H

#include <carom/api.h>

#ifdef __cplusplus
extern "C" {
#endif

// e to the power x.
CAROM_API double carom_exp(double x);
// The natural logarithm.
CAROM_API double carom_log(double x);
// For a base that is not negative. The error grows by 2 units for each 1 of |exponent log(base)|.
CAROM_API double carom_pow(double base, double exponent);

// Past a million radians, these lose as many digits as the angle has before its point.
CAROM_API double carom_sin(double angle);
// The cosine, as accurate as the sine.
CAROM_API double carom_cos(double angle);

// The angle with this sine, from -pi/2 to pi/2.
CAROM_API double carom_asin(double sine);
// The angle of the point (x, y), from -pi to pi.
CAROM_API double carom_atan2(double y, double x);

#ifdef __cplusplus
}
#endif

#endif
