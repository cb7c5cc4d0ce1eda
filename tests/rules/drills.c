// Every drill can be made, by a person too, and not without what it teaches.
#include "pool/rules/courses.h"
#include "rules/staging.h"
#include "support/check.h"

enum { MOST_TABLES = 8 };

// There is one for each table that ships.
static pool_sim *sim_for(pool_sim **sims, const pool_table *table) {
    int index = 0;
    while (pool_tables[index] != table) {
        index++;
    }
    return sims[index];
}

static const char *fault_of(pool_sim **sims, const pool_drill *drill, pool_stroke stroke) {
    stroke = pool_cue_clear(&drill->layout, stroke);
    pool_sim *sim = sim_for(sims, drill->layout.table);
    pool_shot shot;
    pool_layout rest;
    assert_int_equal(
        pool_sim_strike(sim, &drill->layout, &stroke, POOL_CONTACTS_ONLY, &shot, &rest), CAROM_OK);
    return pool_drill_fault(drill, &shot, &rest);
}

static void each_solution_makes_its_drill(void **sim) {
    for (int index = 0; index < POOL_DRILL_COUNT; index++) {
        const pool_drill drill = pool_drill_at(index);
        assert_true(hypot(drill.solution.side, drill.solution.top) <= POOL_MAX_TIP_OFFSET);
        for (pool_set rest = drill.layout.on_table; rest != 0;) {
            const int ball = pool_set_take(&rest);
            assert_true(pool_layout_fits(&drill.layout, ball, drill.layout.positions[ball]));
        }
        const char *fault = fault_of(*sim, &drill, drill.solution);
        if (fault != NULL) {
            fail_msg("%s: %s", drill.title, fault);
        }
    }
}

static void each_forgives_an_unsteady_hand(void **sim) {
    enum { TRIES = 300 };
    carom_random random = {1};
    for (int index = 0; index < POOL_DRILL_COUNT; index++) {
        const pool_drill drill = pool_drill_at(index);
        int made = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            pool_stroke stroke = drill.solution;
            stroke.speed *= 1 + 0.07 * carom_random_normal(&random);
            stroke.angle += 0.2 * CAROM_DEGREE * carom_random_normal(&random);
            stroke.elevation += CAROM_DEGREE * carom_random_normal(&random);
            stroke.side += 0.03 * carom_random_normal(&random);
            stroke.top += 0.03 * carom_random_normal(&random);
            made += fault_of(*sim, &drill, stroke) == NULL;
        }
        print_message("%s: %d%%\n", drill.title, 100 * made / TRIES);
        assert_in_range(made, TRIES * 2 / 5, TRIES);
    }
}

// Where the cue ball must be to pot the drill's ball directly or, without one, to hit full.
static carom_vec2 plain_mark(const pool_drill *drill) {
    if (drill->goal.ball == POOL_NO_BALL) {
        return drill->layout.positions[drill->goal.first_hit];
    }
    const carom_vec2 ball = drill->layout.positions[drill->goal.ball];
    const carom_vec2 pocket = pool_pocket_hole(drill->layout.table, drill->goal.pocket).centre;
    return carom_mul_add(ball, -pool_ball_diameter(drill->layout.table),
                         carom_unit(carom_sub(pocket, ball)));
}

// Level and on the centre, at any speed that does not send the cue ball round the table.
static void refuse_plain_strokes(pool_sim **sims, const pool_drill *drill, carom_vec2 mark) {
    const carom_vec2 line = carom_sub(mark, drill->layout.positions[POOL_CUE_BALL]);
    for (int tenths = 2; tenths <= 20; tenths++) {
        const pool_stroke plain = {.speed = tenths / 10.0, .angle = atan2(line.y, line.x)};
        if (fault_of(sims, drill, plain) == NULL) {
            fail_msg("%s is made at %g m/s", drill->title, plain.speed);
        }
    }
}

enum { POTTING, SPEED, SPIN };

static void a_full_hit_makes_only_the_first_pot(void **sim) {
    for (int index = 1; index < pool_course_at(POTTING).count; index++) {
        const pool_drill drill = pool_drill_at(index);
        refuse_plain_strokes(*sim, &drill, drill.layout.positions[drill.goal.first_hit]);
    }
}

static void speed_drills_need_their_speed(void **sim) {
    for (int index = pool_course_at(SPEED).first; index < pool_course_at(SPIN).first; index++) {
        const pool_drill drill = pool_drill_at(index);
        for (int way = -1; way <= 1; way += 2) {
            pool_stroke stroke = drill.solution;
            stroke.speed *= pow(1.6, way);
            assert_non_null(fault_of(*sim, &drill, stroke));
        }
    }
}

static void a_plain_stroke_makes_no_later_drill(void **sim) {
    for (int index = pool_course_at(SPIN).first; index < POOL_DRILL_COUNT; index++) {
        const pool_drill drill = pool_drill_at(index);
        refuse_plain_strokes(*sim, &drill, plain_mark(&drill));
    }
}

static void courses_hold_every_drill_once_and_beginners_need_no_spin(void **state) {
    (void)state;
    int index = 0;
    for (int number = 0; number < POOL_COURSE_COUNT; number++) {
        const pool_course course = pool_course_at(number);
        assert_true(number == 0 || course.grade >= pool_course_at(number - 1).grade);
        for (; index < course.first + course.count; index++) {
            const pool_stroke stroke = pool_drill_at(index).solution;
            assert_int_equal(pool_course_of(index), number);
            assert_true(course.grade > POOL_GRADE_BEGINNER || hypot(stroke.side, stroke.top) == 0);
            assert_true(course.grade == POOL_GRADE_ADVANCED || stroke.elevation == 0);
            for (int earlier = 0; earlier < index; earlier++) {
                assert_string_not_equal(pool_drill_title(earlier), pool_drill_title(index));
            }
        }
    }
    assert_int_equal(index, POOL_DRILL_COUNT);
}

static int create_sim(void **fixture) {
    static pool_sim *sims[MOST_TABLES];
    *fixture = sims;
    for (int index = 0; pool_tables[index] != NULL; index++) {
        pool_physics physics = POOL_STANDARD_PHYSICS;
        physics.table = *pool_tables[index];
        sims[index] = pool_sim_create(physics, POOL_MAX_TABLE_BALLS);
        if (sims[index] == NULL) {
            return 1;
        }
    }
    return 0;
}

static int destroy_sim(void **fixture) {
    pool_sim **sims = *fixture;
    for (int index = 0; index < MOST_TABLES; index++) {
        pool_sim_destroy(sims[index]);
    }
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_makes_its_drill),
        cmocka_unit_test(each_forgives_an_unsteady_hand),
        cmocka_unit_test(a_full_hit_makes_only_the_first_pot),
        cmocka_unit_test(speed_drills_need_their_speed),
        cmocka_unit_test(a_plain_stroke_makes_no_later_drill),
        cmocka_unit_test(courses_hold_every_drill_once_and_beginners_need_no_spin)};
    return cmocka_run_group_tests(tests, create_sim, destroy_sim);
}
