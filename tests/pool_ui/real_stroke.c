// The real stroke, from a hand's reports to the cue's speed and drift.
#include "support/check.h"

#include "input/trail.h"
#include "pool/input/real_stroke.h"

#include <stdlib.h>

static const carom_vec2 start = {500, 300};
static const carom_vec2 up = {0, -1};

// Draws back 120 units in half a second, and then goes forward at a speed, drifting to the right.
static carom_vec2 hand_at(double time, double speed, double slant) {
    const double forward = time < 0.5 ? -240 * time : -120 + speed * (time - 0.5);
    const double right = time < 0.5 ? 0 : slant * (forward + 120);
    return carom_v2(round(start.x + right), round(start.y - forward));
}

// A mouse reports at one rate. The program reads what has queued up only once a frame.
static pool_real_stroke play(double speed, double slant, double reports, double frames) {
    input_trail *trail = calloc(1, sizeof *trail);
    pool_real_stroke stroke;
    pool_real_stroke_begin(&stroke, start, up, POOL_REAL_FULL_SPEED);
    for (int frame = 1, report = 0; !stroke.has_struck && frame < 4 * frames; frame++) {
        const double now = frame / frames;
        for (; report / reports <= now; report++) {
            carom_trail_add(
                trail, (carom_trail_sample){now, hand_at(report / reports, speed, slant)}, true);
        }
        trail->frame_first = trail->frame_end;
        trail->frame_end = trail->count;
        carom_trail samples;
        carom_trail_read(trail, &samples);
        for (int i = 0; i < samples.count; i++) {
            pool_real_stroke_follow(&stroke, samples.items[i]);
        }
    }
    free(trail);
    return stroke;
}

static void the_result_does_not_depend_on_the_frame_rate(void **state) {
    (void)state;
    static const double frame_rates[] = {12, 20, 30, 60, 144};
    static const double speeds[] = {250, 600, 1500};
    double worst = 0;
    for (size_t rate = 0; rate < sizeof frame_rates / sizeof *frame_rates; rate++) {
        for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
            const pool_real_stroke stroke = play(speeds[i], 0.1, 1000, frame_rates[rate]);
            assert_true(stroke.has_struck);
            worst = fmax(worst, fabs(stroke.speed * POOL_REAL_FULL_SPEED / speeds[i] - 1));
            assert_near(pool_real_stroke_drift(&stroke), -14.4 * POOL_REAL_DRIFT, POOL_REAL_DRIFT);
        }
    }
    assert_near(worst, 0, 0.08); // whole pixels alone cost the slowest stroke 1 in 15
}

static void a_straight_stroke_has_no_drift_and_repeats(void **state) {
    (void)state;
    const pool_real_stroke stroke = play(600, 0, 125, 60);
    assert_near(pool_real_stroke_drift(&stroke), 0, 0);
    assert_near(stroke.speed, play(600, 0, 125, 60).speed, 0);
    assert_near(play(9000, 0, 1000, 60).speed, 1, 0);
}

static bool move(pool_real_stroke *stroke, double time, double forward) {
    return pool_real_stroke_follow(stroke,
                                   (carom_trail_sample){time, carom_mul_add(start, forward, up)});
}

static void practice_strokes_are_free(void **state) {
    (void)state;
    pool_real_stroke stroke;
    pool_real_stroke_begin(&stroke, start, up, POOL_REAL_FULL_SPEED);
    assert_false(move(&stroke, 0, 60)); // a push with no backswing
    for (int i = 1; i <= 2000; i++) {
        assert_false(move(&stroke, i * 0.01, i % 2 ? -100 : POOL_REAL_GAP - 1));
    }
    assert_false(move(&stroke, 21, -100));
    assert_false(move(&stroke, 21.1, -50));
    assert_true(move(&stroke, 21.2, 50));
    assert_near(stroke.speed, 1000 / POOL_REAL_FULL_SPEED, 1e-9);
    assert_false(move(&stroke, 21.3, 500));
    assert_near(pool_real_stroke_place(&stroke).y, POOL_REAL_GAP, 1e-9);
}

static void a_pause_at_the_back_does_not_slow_a_quick_stroke(void **state) {
    (void)state;
    pool_real_stroke stroke;
    pool_real_stroke_begin(&stroke, start, up, POOL_REAL_FULL_SPEED);
    move(&stroke, 0, -30);
    assert_true(move(&stroke, 5, 30));
    assert_true(stroke.speed > 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(a_straight_stroke_has_no_drift_and_repeats),
        cmocka_unit_test(practice_strokes_are_free),
        cmocka_unit_test(a_pause_at_the_back_does_not_slow_a_quick_stroke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
