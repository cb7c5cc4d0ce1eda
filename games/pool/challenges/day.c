#include "pool/challenges/day.h"

#include <ctype.h>
#include <stdio.h>

enum { FIRST_YEAR = 1970, MONTHS = 12 };

typedef struct date {
    int year, month, day; // the last two from 1
} date;

static int leap_years_before(int year) {
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

// The month may be 13, for the end of the year.
static int first_day_of(int year, int month) {
    static const int before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    return 365 * (year - FIRST_YEAR) + leap_years_before(year + (month > 2)) -
           leap_years_before(FIRST_YEAR) + before[month - 1];
}

static date date_of(int day) {
    date found = {FIRST_YEAR + day / 366, 1, 1};
    while (first_day_of(found.year + 1, 1) <= day) {
        found.year++;
    }
    while (found.month < MONTHS && first_day_of(found.year, found.month + 1) <= day) {
        found.month++;
    }
    found.day += day - first_day_of(found.year, found.month);
    return found;
}

// Takes up to some digits, and the character that must follow them. 0 if that is not there.
static int take_number(const char **text, int most_digits, char end) {
    int number = 0;
    for (; most_digits > 0 && isdigit((unsigned char)**text); most_digits--) {
        number = 10 * number + *(*text)++ - '0';
    }
    if (**text != end) {
        return 0;
    }
    *text += end != '\0';
    return number;
}

bool pool_day_read(const char *text, int *day) {
    const int year = take_number(&text, 4, '-');
    const int month = take_number(&text, 2, '-');
    const int in_month = take_number(&text, 2, '\0');
    if (year < FIRST_YEAR || month < 1 || month > MONTHS || in_month < 1 ||
        in_month > first_day_of(year, month + 1) - first_day_of(year, month)) {
        return false;
    }
    *day = first_day_of(year, month) + in_month - 1;
    return true;
}

pool_day_text pool_day_write(int day) {
    const date d = date_of(day);
    pool_day_text written;
    snprintf(written.text, sizeof written.text, "%04d-%02d-%02d", d.year, d.month, d.day);
    return written;
}

pool_day_text pool_day_say(int day) {
    static const char *const weekdays[POOL_DAYS_A_WEEK] = {
        "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    static const char *const months[MONTHS] = {"January",   "February", "March",    "April",
                                               "May",       "June",     "July",     "August",
                                               "September", "October",  "November", "December"};
    const date d = date_of(day);
    pool_day_text said;
    snprintf(said.text, sizeof said.text, "%s %d %s", weekdays[pool_weekday(day)], d.day,
             months[d.month - 1]);
    return said;
}

int pool_weekday(int day) {
    enum { THURSDAY = 3 }; // 1970-01-01
    return (day % POOL_DAYS_A_WEEK + POOL_DAYS_A_WEEK + THURSDAY) % POOL_DAYS_A_WEEK;
}
