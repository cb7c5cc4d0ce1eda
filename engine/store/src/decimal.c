// Both ways, floating point gives an estimate that is a few units out, and the exact remainder
// corrects it. The remainder is the difference of two products that overflow. But it is small
// itself, so their lowest 64 bits give it.
#include "decimal.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

enum {
    FRACTION_BITS = 52,
    EXPONENT_BIAS = 1023 + FRACTION_BITS,
    MOST_DIGITS = 19,    // that always fit in 64 bits
    MOST_PLACES = 22,    // after the point: 1e22 is the last power of ten that a double holds
    PRINTED_DIGITS = 17, // that tell any two doubles apart
    TYPED_PLACES = 9     // after the point
};
#define LEADING_BIT (UINT64_C(1) << FRACTION_BITS)

static const double tens[MOST_PLACES + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                             1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                             1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// A positive, normal double is significand * 2^exponent.
typedef struct binary {
    uint64_t significand;
    int exponent;
} binary;

static binary split(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (binary){bits % LEADING_BIT + LEADING_BIT, (int)(bits / LEADING_BIT) - EXPONENT_BIAS};
}

static double join(binary number) {
    const uint64_t bits =
        (uint64_t)(number.exponent + EXPONENT_BIAS - 1) * LEADING_BIT + number.significand;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// 10^n is 5^n * 2^n, and so the two have one significand.
static uint64_t power_of_five(int n) {
    const binary power = split(tens[n]);
    return power.significand >> (n - power.exponent);
}

// ---- Reading ------------------------------------------------------------------------------------

// The double nearest to digits / 10^places. False for the few that it leaves to strtod.
static bool divide(uint64_t digits, int places, double *value) {
    *value = (double)digits / tens[places];
    if (digits <= 2 * LEADING_BIT) {
        return true; // both are exact, so it was rounded only once
    }
    binary number = split(*value);
    const int shift = -number.exponent - places;
    if (shift < 0) {
        return false;
    }
    // One step of the significand moves the remainder by this. It is odd, so there are no ties.
    const int64_t step = (int64_t)power_of_five(places);
    const int64_t remainder = (int64_t)((digits << shift) - number.significand * (uint64_t)step);
    const int steps = (2 * remainder > step) - (2 * remainder < -step); // it is within 1.5
    number.significand += (uint64_t)steps;
    *value = join(number);
    return number.significand > LEADING_BIT; // below a power of two, the steps are shorter
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static const char *read_digits(const char *at, uint64_t *number) {
    uint64_t sum = *number;
    for (; is_digit(*at); at++) {
        sum = 10 * sum + (uint64_t)(*at - '0');
    }
    *number = sum;
    return at;
}

const char *carom_decimal_read(const char *text, double *value) {
    const bool is_negative = *text == '-';
    const char *start = text + is_negative;
    uint64_t digits = 0;
    const char *point = *start == '0' ? start + 1 : read_digits(start, &digits);
    const char *end = *point == '.' ? read_digits(point + 1, &digits) : point;
    if (point == start || end == point + 1 || *end == 'e' || *end == 'E') {
        return NULL;
    }
    const ptrdiff_t places = end > point ? end - point - 1 : 0;
    ptrdiff_t count = point - start + places;
    for (const char *at = start; count > MOST_DIGITS && (*at == '0' || *at == '.'); at++) {
        count -= *at == '0';
    }
    if (count > MOST_DIGITS || places > MOST_PLACES || !divide(digits, (int)places, value)) {
        return NULL;
    }
    *value = copysign(*value, 0.5 - is_negative);
    return end;
}

// ---- Writing ------------------------------------------------------------------------------------

// Puts a number's last digits before `end`, and returns the rest of it.
static uint64_t put_digits(char *end, int count, uint64_t number) {
    for (; count >= 2; count -= 2, number /= 100) {
        const unsigned pair = (unsigned)(number % 100);
        *--end = (char)('0' + pair % 10);
        *--end = (char)('0' + pair / 10);
    }
    if (count == 1) {
        *--end = (char)('0' + number % 10);
        number /= 10;
    }
    return number;
}

static int count_digits(uint64_t number) {
    int count = 1;
    for (; number >= 10; number /= 10) {
        count++;
    }
    return count;
}

char *carom_decimal_write_whole(char *text, int64_t value) {
    const uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    const int count = count_digits(size);
    *text = '-';
    char *end = text + (value < 0) + count;
    put_digits(end, count, size);
    return end;
}

// The whole number nearest to value * 10^places, or the even one of two.
static uint64_t multiply(double value, int places) {
    const binary number = split(value);
    const int shift = -number.exponent - places;
    const int64_t step = INT64_C(1) << shift;
    const int64_t reach = 16; // the estimate is within 8
    const uint64_t low = (uint64_t)((int64_t)(value * tens[places]) - reach);
    const uint64_t remainder = number.significand * power_of_five(places) - (low << shift);
    const uint64_t below = low + (remainder >> shift);
    const int64_t rest = (int64_t)remainder & (step - 1);
    return below + (2 * rest + (int64_t)(below % 2) > step);
}

static char *write_any(char *text, double value, bool is_typed) {
    const int length = snprintf(text, CAROM_DECIMAL_SIZE, is_typed ? "%.15g" : "%.17g", value);
    char *comma = strchr(text, ','); // if the game has set a locale
    if (comma != NULL) {
        *comma = '.';
    }
    return text + length;
}

char *carom_decimal_write(char *text, double value) {
    const double size = fabs(value);
    // A typed number has at most 6 digits before the point. Division rounds as reading does, so the
    // test is exact.
    const int64_t typed = size < 1e6 ? (int64_t)(size * tens[TYPED_PLACES] + 0.5) : 0;
    const bool is_typed = (double)typed / tens[TYPED_PLACES] == size;
    if (size != 0 && (size < 1e-4 || size >= 1e6)) {
        return write_any(text, value, is_typed);
    }
    *text = '-';
    text = carom_decimal_write_whole(text + (signbit(value) != 0), (int64_t)size);
    if ((double)(int64_t)size == size) {
        return text;
    }
    int places = TYPED_PLACES;
    uint64_t digits = (uint64_t)typed;
    if (!is_typed) {
        // Each of these powers is a little above its decimal value.
        places = size >= 1 ? PRINTED_DIGITS - count_digits((uint64_t)size)
                           : PRINTED_DIGITS + (size < 1e-1) + (size < 1e-2) + (size < 1e-3);
        digits = multiply(size, places);
    }
    *text = '.';
    char *end = text + 1 + places;
    put_digits(end, places, digits);
    while (end[-1] == '0') {
        end--;
    }
    return end;
}
