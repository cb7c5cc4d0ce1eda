// Days of the Gregorian calendar, counted from 1970-01-01.
#ifndef POOL_CHALLENGES_DAY_H
#define POOL_CHALLENGES_DAY_H

#include <stdbool.h>

enum { POOL_DAYS_A_WEEK = 7 };

typedef struct pool_day_text {
    char text[48];
} pool_day_text;

// Reads "2027-01-02". False unless it is a real date of the years 1970 to 9999.
bool pool_day_read(const char *text, int *day);
// "2027-01-02"
pool_day_text pool_day_write(int day);
// "Saturday 2 January"
pool_day_text pool_day_say(int day);

// Monday is 0.
int pool_weekday(int day);

#endif
