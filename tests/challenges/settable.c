// The drills and the lesson can be played with the window's own controls.
#include "pool/challenges/lesson.h"
#include "pool/play/aim.h"
#include "pool/rules/courses.h"
#include "support/check.h"

static pool_sim *sim_for(const pool_drill *drill) {
    return pool_sim_create((pool_physics){POOL_LAWS_REAL, 1, *drill->layout.table},
                           POOL_MAX_TABLE_BALLS);
}

static bool works(pool_sim *sim, const pool_drill *drill, const pool_aim *aim) {
    const pool_stroke stroke = pool_aim_stroke(aim, &drill->layout);
    pool_shot shot;
    pool_layout rest;
    assert_int_equal(
        pool_sim_strike(sim, &drill->layout, &stroke, POOL_CONTACTS_ONLY, &shot, &rest), CAROM_OK);
    return pool_drill_fault(drill, &shot, &rest) == NULL;
}

static double in_steps(double value, double step) {
    return step * round(value / step);
}

// Keys are the coarsest control. Power, spin and tilt go to whole taps, and the aim half a tap off.
static void whole_taps_of_the_keys_make_every_drill(void **state) {
    (void)state;
    for (int index = 0; index < POOL_DRILL_COUNT; index++) {
        const pool_drill drill = pool_drill_at(index);
        pool_sim *sim = sim_for(&drill);
        const pool_aim hint = pool_aim_of(&drill.solution, &drill.layout);
        assert_true(works(sim, &drill, &hint));
        for (int way = -1; way <= 1; way++) {
            pool_aim aim = pool_aim_start(hint.angle, in_steps(hint.power, 0.02));
            pool_aim_turn(&aim,
                          way * 0.05 * CAROM_DEGREE * pool_aim_step_scale(drill.layout.table));
            pool_aim_set_tip(&aim,
                             carom_v2(in_steps(hint.tip.x, 0.05), in_steps(hint.tip.y, 0.05)));
            pool_aim_set_elevation(&aim, in_steps(hint.elevation, CAROM_DEGREE));
            if (!works(sim, &drill, &aim)) {
                fail_msg("%s", drill.title);
            }
        }
        pool_sim_destroy(sim);
    }
}

static void the_lesson_moves_on_only_to_shots_that_work(void **state) {
    (void)state;
    for (int shot = 0; shot < POOL_LESSON_SHOTS; shot++) {
        const pool_drill drill = pool_lesson_shot(shot);
        const pool_stroke opening = pool_lesson_opening(shot);
        pool_sim *sim = sim_for(&drill);
        pool_aim aim = pool_aim_of(&opening, &drill.layout);
        assert_int_equal(pool_lesson_step_of(shot, &opening), 2 * shot);
        assert_false(works(sim, &drill, &aim));
        int ready = 0;
        for (int tap = 0; tap < 400; tap++) {
            pool_stroke stroke = opening;
            if (drill.solution.top < 0) {
                stroke.top = -POOL_MAX_TIP_OFFSET * tap / 400;
            } else {
                stroke.angle = drill.solution.angle + (tap - 200) * 0.1 * CAROM_DEGREE;
            }
            for (int way = -1; way <= 1 && (int)pool_lesson_step_of(shot, &stroke) > 2 * shot;
                 way++) {
                aim = pool_aim_of(&stroke, &drill.layout);
                aim.power += 0.03 * way;
                ready++;
                if (!works(sim, &drill, &aim)) {
                    fail_msg("%s: tap %d, power %g", drill.title, tap, aim.power);
                }
            }
        }
        assert_true(ready > 60);
        pool_sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_taps_of_the_keys_make_every_drill),
        cmocka_unit_test(the_lesson_moves_on_only_to_shots_that_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
