// The aiming and shooting gesture, without a window.
#include "pool/play/aim.h"
#include "support/check.h"

static const carom_vec2 window = {1280, 720};
static const carom_vec2 rightwards = {1, 0};
static const carom_vec2 origin = {0, 0};

static pool_aim pressed_at(double x) {
    pool_aim aim = pool_aim_start(0, 0.5);
    carom_pull_press(&aim.pull, carom_v2(x, 300), rightwards, window);
    return aim;
}

static void follows_the_pointer_except_near_the_ball(void **state) {
    (void)state;
    pool_aim aim = pool_aim_start(0, 0.5);
    pool_aim_point(&aim, origin, carom_v2(0, 1));
    assert_near(aim.angle, CAROM_PI / 2, 1e-15);
    pool_aim_point(&aim, origin, carom_v2(1.9 * pool_table_classic.balls.radius, 0));
    assert_near(aim.angle, CAROM_PI / 2, 1e-15);
    pool_aim_point(&aim, origin, carom_v2(2.1 * pool_table_classic.balls.radius, 0));
    assert_near(aim.angle, 0, 0);
}

static void fine_aim_locks_and_does_not_jump_back(void **state) {
    (void)state;
    pool_aim aim = pool_aim_start(0, 0.5);
    pool_aim_nudge(&aim, carom_v2(7, -30), rightwards);
    assert_near(aim.angle, 0.3 * CAROM_DEGREE, 1e-15);
    pool_aim_point(&aim, origin, carom_v2(0, -1));
    assert_near(aim.angle, 0.3 * CAROM_DEGREE, 1e-15);
}

static void a_press_freezes_the_aim(void **state) {
    (void)state;
    pool_aim aim = pressed_at(600);
    pool_aim_point(&aim, origin, carom_v2(0, 1));
    pool_aim_turn(&aim, 1);
    assert_near(aim.angle, 0, 0);
}

static void power_follows_the_square_of_the_pull(void **state) {
    (void)state;
    pool_aim aim = pressed_at(600);
    carom_pull_drag(&aim.pull, carom_v2(600 - 130, 340));
    assert_near(pool_aim_power(&aim), 0.5, 1e-12);
    assert_near(pool_power_speed(0.5), POOL_MAX_CUE_SPEED / 4, 0.07);
    assert_near(pool_speed_power(pool_power_speed(0.3)), 0.3, 1e-12);
    carom_pull_drag(&aim.pull, carom_v2(600 - 400, 300));
    assert_int_equal(pool_aim_release(&aim), CAROM_RELEASE_SHOT);
    assert_near(pool_power_speed(pool_aim_power(&aim)), POOL_MAX_CUE_SPEED, 1e-12);
}

static void full_power_is_reachable_at_the_edge(void **state) {
    (void)state;
    pool_aim aim = pressed_at(90);
    carom_pull_drag(&aim.pull, carom_v2(0, 300));
    assert_near(pool_aim_power(&aim), 1, 0);
}

static void a_light_tap_never_fires(void **state) {
    (void)state;
    for (int x = 1; x < 600; x += 7) {
        pool_aim aim = pressed_at(x);
        carom_pull_drag(&aim.pull, carom_v2(x - 9, 300));
        assert_int_equal(pool_aim_release(&aim), CAROM_RELEASE_CLICK);
    }
}

static void returning_or_pushing_forward_cancels(void **state) {
    (void)state;
    pool_aim aim = pressed_at(600);
    carom_pull_drag(&aim.pull, carom_v2(400, 300));
    carom_pull_drag(&aim.pull, carom_v2(595, 300));
    assert_int_equal(pool_aim_release(&aim), CAROM_RELEASE_NOTHING);
    aim = pressed_at(600);
    carom_pull_drag(&aim.pull, carom_v2(800, 300));
    assert_int_equal(pool_aim_release(&aim), CAROM_RELEASE_NOTHING);
}

static void a_cancelled_pull_leaves_the_slider_alone(void **state) {
    (void)state;
    pool_aim aim = pressed_at(600);
    carom_pull_drag(&aim.pull, carom_v2(300, 300));
    assert_true(carom_pull_cancel(&aim.pull));
    carom_pull_drag(&aim.pull, carom_v2(200, 300));
    assert_int_equal(pool_aim_release(&aim), CAROM_RELEASE_NOTHING);
    assert_near(pool_aim_power(&aim), 0.5, 0);
}

static void the_tip_stays_inside_the_miscue_ring(void **state) {
    (void)state;
    pool_aim aim = pool_aim_start(0, 0.5);
    for (int degrees = 0; degrees < 360; degrees++) {
        pool_aim_set_tip(&aim, carom_heading(degrees * CAROM_DEGREE));
        assert_true(carom_length(aim.tip) <= POOL_MAX_TIP_OFFSET);
        assert_near(carom_length(aim.tip), POOL_MAX_TIP_OFFSET, 1e-9);
    }
}

static void a_stroke_from_a_file_is_held_to_the_players_limits(void **state) {
    (void)state;
    const pool_layout layout = {.table = &pool_table_classic,
                                .on_table = pool_set_of(POOL_CUE_BALL)};
    const pool_stroke wild = {.speed = 40, .elevation = 1.56, .side = 0.6, .top = -0.7};
    const pool_aim aim = pool_aim_of(&wild, &layout);
    const pool_stroke played = pool_aim_stroke(&aim, &layout);
    assert_near(played.speed, POOL_MAX_CUE_SPEED, 1e-12);
    assert_near(played.elevation, POOL_MAX_ELEVATION, 0);
    assert_near(hypot(played.side, played.top), POOL_MAX_TIP_OFFSET, 1e-9);
}

static void spin_is_worded_in_tips_on_both_axes(void **state) {
    (void)state;
    const double tip = POOL_MAX_TIP_OFFSET / 1.5;
    pool_spin_words words = pool_spin_words_for(carom_v2(-tip / 4, tip / 2));
    assert_string_equal(words.lines[0], "½ tip high,");
    assert_string_equal(words.lines[1], "¼ right");
    words = pool_spin_words_for(carom_v2(POOL_MAX_TIP_OFFSET, 0));
    assert_string_equal(words.lines[0], "1½ tip left");
    assert_string_equal(words.lines[1], "");
    assert_string_equal(pool_spin_words_for(carom_v2(0, -0.01)).lines[0], "a bit low");
    assert_string_equal(pool_spin_words_for(carom_v2(0, 0)).lines[0], "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_the_pointer_except_near_the_ball),
        cmocka_unit_test(fine_aim_locks_and_does_not_jump_back),
        cmocka_unit_test(a_press_freezes_the_aim),
        cmocka_unit_test(power_follows_the_square_of_the_pull),
        cmocka_unit_test(full_power_is_reachable_at_the_edge),
        cmocka_unit_test(a_light_tap_never_fires),
        cmocka_unit_test(returning_or_pushing_forward_cancels),
        cmocka_unit_test(a_cancelled_pull_leaves_the_slider_alone),
        cmocka_unit_test(the_tip_stays_inside_the_miscue_ring),
        cmocka_unit_test(a_stroke_from_a_file_is_held_to_the_players_limits),
        cmocka_unit_test(spin_is_worded_in_tips_on_both_axes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
