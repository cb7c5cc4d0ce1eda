// Touch gestures and the touch HUD's layout, without a window.
#include "pool/input/touch.h"
#include "pool/hud/touch/rects.h"
#include "pool/play/remote_aim.h"
#include "support/check.h"
#include "support/games.h"

typedef struct phone {
    pool_touch touch;
    pool_touch_rects rects;
    pool_pending_shot pending;
    pool_camera_rig rig;
    carom_vec2 size;
    carom_fingers fingers;
    int last_id;
} phone;

static void resize(phone *p, double width, double height) {
    const carom_rect screen = {0, 0, width, height};
    p->size = carom_v2(width, height);
    p->rects = pool_touch_rects_for(screen, screen, 44, false);
}

static phone phone_at_break(void) {
    const pool_state rack = rack_of("casual", 0, 1);
    phone p = {.rig = pool_camera_rig_start(rack.layout.table, carom_v2(0, 0), 0)};
    pool_pending_start(&p.pending, &rack.layout, pool_allowed_play_of(&rack));
    resize(&p, 360, 640);
    return p;
}

static pool_viewport viewport_of(const phone *p) {
    const carom_box table = {carom_rect_point(p->rects.table, 0, 0),
                             carom_rect_point(p->rects.table, 1, 1)};
    return (pool_viewport){pool_camera_rig_view(&p->rig, p->size, table), p->rects.frame, table};
}

// Runs a frame, and then ages the fingers as the host does.
static pool_touch_result frame(phone *p) {
    const pool_viewport viewport = viewport_of(p);
    const pool_touch_input input = {&p->fingers, &viewport, p->rects.zones, true};
    const pool_touch_result result = pool_touch_update(&p->touch, &input, &p->pending, &p->rig);
    int kept = 0;
    for (int i = 0; i < p->fingers.count; i++) {
        carom_finger finger = p->fingers.items[i];
        finger.pressed = false;
        finger.motion = carom_v2(0, 0);
        if (finger.down) {
            p->fingers.items[kept++] = finger;
        }
    }
    p->fingers.count = kept;
    return result;
}

static pool_touch_result put_down(phone *p, carom_vec2 at) {
    p->fingers.items[p->fingers.count++] = (carom_finger){
        .id = ++p->last_id, .position = at, .start = at, .down = true, .pressed = true};
    for (int i = 0; i < p->fingers.count; i++) {
        p->fingers.items[i].crowded |= p->fingers.count > 1;
    }
    return frame(p);
}

static pool_touch_result slide(phone *p, int index, double x, double y) {
    carom_finger *finger = &p->fingers.items[index];
    finger->motion = carom_v2(x, y);
    finger->position = carom_add(finger->position, finger->motion);
    return frame(p);
}

static pool_touch_result lift(phone *p, int index) {
    p->fingers.items[index].down = false;
    p->fingers.items[index].released = true;
    return frame(p);
}

static pool_touch_result cancel_all(phone *p) {
    for (int i = 0; i < p->fingers.count; i++) {
        p->fingers.items[i].down = false;
        p->fingers.items[i].cancelled = true;
    }
    return frame(p);
}

static carom_vec2 random_place(const phone *p, carom_random *random) {
    const carom_rect area = carom_random_below(random, 2) == 0
                                ? p->rects.zones.power
                                : carom_rect_at(0, 0, p->size.x, p->size.y);
    const double across = carom_random_below(random, 100) / 100.0;
    return carom_rect_point(area, across, carom_random_below(random, 100) / 100.0);
}

// Anything but lifting a finger. *armed says whether the last finger may still fire a shot.
static pool_touch_result do_something_else(phone *p, carom_random *random, bool *armed) {
    const int count = p->fingers.count;
    const int event = carom_random_below(random, 16);
    if (count == 0 || (event == 0 && count < CAROM_MAX_FINGERS)) {
        const carom_vec2 at = random_place(p, random);
        *armed = count == 0 && carom_rect_contains(p->rects.zones.power, at);
        return put_down(p, at);
    }
    *armed = *armed && event > 4;
    if (event == 1) { // the phone is turned
        resize(p, p->size.y, p->size.x);
        return cancel_all(p);
    }
    if (event == 2) { // the system takes the touch, or the focus goes
        return cancel_all(p);
    }
    if (event == 3) { // a second finger taps a button, so the game never sees it
        p->fingers.items[0].crowded = true;
        return frame(p);
    }
    if (event <= 4) { // the session interrupts play
        carom_pull_cancel(&p->pending.aim.pull);
        return frame(p);
    }
    const int index = carom_random_below(random, count);
    const int sideways = carom_random_below(random, 61) - 30;
    return slide(p, index, sideways, carom_random_below(random, 121) - 50);
}

static void only_an_undisturbed_pull_fires_a_shot(void **state) {
    (void)state;
    carom_random random = {1};
    phone p = phone_at_break();
    bool armed = false;
    int shots = 0;
    int spoiled = 0;
    for (int step = 0; step < 200000; step++) {
        if (p.fingers.count == 0 || carom_random_below(&random, 4) != 0) {
            assert_int_not_equal(do_something_else(&p, &random, &armed), POOL_TOUCH_SHOT);
            continue;
        }
        const int index = carom_random_below(&random, p.fingers.count);
        const carom_finger finger = p.fingers.items[index];
        const bool pulled = finger.position.y - finger.start.y > CAROM_PULL_DEAD_ZONE + 1e-6;
        const bool is_marginal =
            fabs(finger.position.y - finger.start.y - CAROM_PULL_DEAD_ZONE) < 1e-6;
        const bool fired = lift(&p, index) == POOL_TOUCH_SHOT;
        assert_true(fired == (armed && pulled) || (armed && is_marginal));
        shots += fired;
        spoiled += !armed && pulled && carom_rect_contains(p.rects.zones.power, finger.start);
        if (p.fingers.count == 0) {
            assert_int_equal(p.pending.aim.pull.grip, CAROM_GRIP_NONE);
            assert_int_equal(p.pending.held, POOL_NO_BALL);
        }
    }
    assert_true(shots > 1000 && spoiled > 1000);
}

static void a_drag_turns_the_cue_from_anywhere_without_a_jump(void **state) {
    (void)state;
    phone p = phone_at_break();
    const pool_viewport viewport = viewport_of(&p);
    carom_vec2 ball;
    assert_true(pool_viewport_project(&viewport, pool_pending_cue_ball(&p.pending), &ball));
    const double start = p.pending.aim.angle;
    put_down(&p, carom_v2(ball.x + 100, ball.y));
    assert_near(p.pending.aim.angle, start, 0);
    slide(&p, 0, 0, -100);
    lift(&p, 0);
    assert_near(p.pending.aim.angle, start + CAROM_PI / 4, 1e-9);

    put_down(&p, carom_rect_centre(p.rects.zones.wheel));
    slide(&p, 0, -80, 4);
    assert_near(p.pending.aim.angle, start + CAROM_PI / 4 - 0.1 * CAROM_DEGREE, 1e-9);
}

static void on_a_tall_phone_the_wheel_lies_below_a_wider_table(void **state) {
    (void)state;
    phone p = phone_at_break();
    const carom_rect screen = {0, 0, 390, 844};
    p.rects = pool_touch_rects_for(screen, screen, 44, false);
    assert_true(p.rects.table.width >= 340 && p.rects.table.height >= 610);
    const double start = p.pending.aim.angle;
    put_down(&p, carom_rect_centre(p.rects.zones.wheel));
    slide(&p, 0, 4, -80);
    assert_near(p.pending.aim.angle, start - 0.1 * CAROM_DEGREE, 1e-9);
}

static void the_power_bar_catches_at_a_suggested_power(void **state) {
    (void)state;
    phone p = phone_at_break();
    const pool_stroke hint = {.speed = pool_power_speed(0.51)};
    pool_pending_adopt(&p.pending, pool_pending_cue_ball(&p.pending), &hint, (pool_call){0});
    put_down(&p, carom_rect_point(p.rects.zones.power, 0.5, 0));
    slide(&p, 0, 0, CAROM_PULL_FULL);
    assert_near(p.pending.aim.pull.power, 1, 0);
    slide(&p, 0, 0, -CAROM_PULL_FULL / 2);
    assert_int_equal(lift(&p, 0), POOL_TOUCH_SHOT);
    assert_near(p.pending.aim.power, 0.51, 1e-12);
}

static void a_pinch_zooms_the_cue_view_and_leaves_the_aim(void **state) {
    (void)state;
    phone p = phone_at_break();
    p.rig.cue_view = true;
    p.rig.blend = 1;
    const double angle = p.pending.aim.angle;
    const double distance = p.rig.stance.distance;
    put_down(&p, carom_v2(130, 300));
    put_down(&p, carom_v2(230, 300));
    slide(&p, 1, 50, 0);
    assert_near(p.rig.stance.distance, distance / 1.5, 1e-9);
    lift(&p, 1);
    slide(&p, 0, 50, 0);
    assert_near(p.pending.aim.angle, angle, 0);
}

static bool overlap(carom_rect a, carom_rect b) {
    const double slack = 1e-6;
    return a.x + slack < b.x + b.width && b.x + slack < a.x + a.width &&
           a.y + slack < b.y + b.height && b.y + slack < a.y + a.height;
}

static void controls_are_large_apart_and_in_the_safe_area_at_every_size(void **state) {
    (void)state;
    carom_random random = {2};
    for (int trial = 0; trial < 5000; trial++) {
        const double narrow = 360 + carom_random_below(&random, 700);
        const double tall = carom_max(640, narrow) + carom_random_below(&random, 400);
        const carom_rect safe = {trial % 48, trial % 31, trial % 2 ? narrow : tall,
                                 trial % 2 ? tall : narrow};
        const carom_rect screen = {0, 0, safe.width + 2 * safe.x, safe.height + 2 * safe.y};
        const pool_touch_rects rects = pool_touch_rects_for(screen, safe, 44, trial % 3 == 0);
        carom_rect parts[POOL_TOOLBAR_SLOTS + 5] = {rects.zones.power, rects.zones.wheel,
                                                    rects.cards[0], rects.cards[1], rects.messages};
        memcpy(&parts[5], rects.slots, sizeof rects.slots);
        for (int i = 0; i < POOL_TOOLBAR_SLOTS + 5; i++) {
            const carom_rect inside = carom_rect_inset(parts[i], 1e-6);
            assert_true(i == 4 || (parts[i].width >= 44 && parts[i].height >= 44));
            assert_true(carom_rect_contains(safe, carom_rect_point(inside, 0, 0)));
            assert_true(carom_rect_contains(safe, carom_rect_point(inside, 1, 1)));
            for (int k = 0; k < i; k++) {
                assert_false(overlap(parts[i], parts[k]));
            }
        }
    }
}

// Online, a shot starts only when the cue has been drawn back for it.
static void an_untouched_screen_lets_the_cue_draw_back(void **state) {
    (void)state;
    phone p = phone_at_break();
    p.pending.stroke = pool_aim_stroke(&p.pending.aim, &p.pending.layout);
    pool_live_aim shot = pool_live_aim_of(&p.pending);
    shot.pull = 1;
    const pool_viewport viewport = viewport_of(&p);
    const pool_touch_input input = {&p.fingers, &viewport, p.rects.zones, false};
    bool has_arrived = false;
    for (int frames = 0; frames < 60 && !has_arrived; frames++) {
        pool_touch_update(&p.touch, &input, &p.pending, &p.rig);
        has_arrived = pool_follow_aim(&p.pending, &shot, 1.0 / 60);
    }
    assert_true(has_arrived);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_undisturbed_pull_fires_a_shot),
        cmocka_unit_test(a_drag_turns_the_cue_from_anywhere_without_a_jump),
        cmocka_unit_test(on_a_tall_phone_the_wheel_lies_below_a_wider_table),
        cmocka_unit_test(the_power_bar_catches_at_a_suggested_power),
        cmocka_unit_test(an_untouched_screen_lets_the_cue_draw_back),
        cmocka_unit_test(a_pinch_zooms_the_cue_view_and_leaves_the_aim),
        cmocka_unit_test(controls_are_large_apart_and_in_the_safe_area_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
