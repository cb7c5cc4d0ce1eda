// The drills that ship, in courses. Each builds on those before it.
#ifndef POOL_COURSES_H
#define POOL_COURSES_H

#include "pool/rules/drills.h"

enum { POOL_COURSE_COUNT = 8, POOL_DRILL_COUNT = 40 };

typedef enum pool_grade {
    POOL_GRADE_BEGINNER,
    POOL_GRADE_IMPROVER,
    POOL_GRADE_ADVANCED,
    POOL_GRADE_COUNT
} pool_grade;

typedef struct pool_course {
    const char *title, *summary;
    pool_grade grade;
    int first, count; // of its drills
} pool_course;

// Both count from 0, in the order in which they teach. Their texts live for ever.
pool_course pool_course_at(int index);
pool_drill pool_drill_at(int index);

// No two are alike. Results are kept under it, so it must never change.
const char *pool_drill_title(int index);
int pool_course_of(int drill);

#endif
