// Worlds saved as bytes.
#include "physics/stage.h"
#include "soak/busy_world.h"
#include "support/saved_world.h"

#include <carom/pile.h>
#include <carom/random.h>
#include <carom/turning.h>

#include <string.h>

static carom_world *load(saved_world saved) {
    carom_world *world;
    assert_ok(carom_world_from_bytes(saved.bytes, saved.size, NULL, NULL, &world));
    return world;
}

static void assert_saves_as(const carom_world *world, saved_world expected) {
    const saved_world saved = save_world(world);
    assert_int_equal(saved.size, expected.size);
    assert_true(memcmp(saved.bytes, expected.bytes, saved.size) == 0);
    free(saved.bytes);
}

static saved_world busy_bytes(uint64_t number) {
    carom_world *world = busy_world_create(number);
    for (int tick = 0; tick < 60; tick++) {
        busy_world_play(world, number, tick);
    }
    const saved_world saved = save_world(world);
    carom_world_destroy(world);
    return saved;
}

// One world is never saved. Its twin is made again from its own bytes every few ticks.
static void a_loaded_world_goes_on_with_the_same_bits(void **state) {
    (void)state;
    uint32_t phases = 0;
    int piled = 0;
    for (uint64_t number = 0; number < 2 * (uint64_t)BUSY_KINDS; number++) {
        carom_world *world = busy_world_create(number);
        carom_world *twin = busy_world_create(number);
        for (int tick = 0; tick < 200; tick++) {
            if (tick % 5 == 0) {
                const saved_world saved = save_world(twin);
                carom_world_destroy(twin);
                twin = load(saved);
                assert_saves_as(world, saved);
                free(saved.bytes);
                carom_body_info body;
                for (int32_t at = 0; carom_world_next_body(twin, &at, &body);) {
                    phases |= 1U << body.phase;
                    piled += carom_ball_is_piled(twin, body.id);
                }
            }
            assert_int_equal(busy_world_play(twin, number, tick),
                             busy_world_play(world, number, tick));
        }
        carom_world_destroy(twin);
        carom_world_destroy(world);
    }
    const uint32_t wanted = 1U << CAROM_PHASE_RESTING | 1U << CAROM_PHASE_ROLLING |
                            1U << CAROM_PHASE_DRIVEN | 1U << CAROM_PHASE_CAPTURED |
                            1U << CAROM_PHASE_AIRBORNE;
    assert_int_equal(phases & wanted, wanted);
    assert_true(piled > 100);
}

static void a_pile_that_presses_on_any_arm_of_a_wheel_loads(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.gravity = carom_v2(0, -9.81);
    carom_world *world;
    assert_ok(carom_world_create(&def, &world));
    stage_wall(world, carom_arc(carom_v2(0, 0), 0.6, 0, 2 * CAROM_PI), 0.2, 0.2);
    carom_turning_def wheel = carom_turning_default();
    wheel.arms = 4;
    wheel.speed = 1;
    wheel.material.restitution = 0.2;
    assert_ok(carom_turning_add(world, &wheel, NULL));
    carom_ball_def ball = carom_ball_default();
    ball.radius = 0.04;
    ball.material.restitution = 0.2;
    carom_body_id last;
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        ball.motion.position = carom_v2(-0.12 - 0.09 * (i % 3) - 0.01 * row, 0.1 + 0.09 * row);
        assert_ok(carom_ball_add(world, &ball, &last));
    }
    for (int tick = 1; tick <= 40; tick++) {
        while (carom_world_step(world, tick * 0.1)) {
        }
        const saved_world saved = save_world(world);
        carom_world_destroy(load(saved));
        free(saved.bytes);
    }
    assert_true(carom_ball_is_piled(world, last));
    carom_world_destroy(world);
}

// The target's slots still hold what another game left in them.
static void the_bytes_hold_nothing_of_a_slots_past(void **state) {
    (void)state;
    for (uint64_t number = 0; number < BUSY_KINDS; number++) {
        carom_world *world = busy_world_create(number);
        carom_world *used = busy_world_create(number + 2 * (uint64_t)BUSY_KINDS);
        for (int tick = 0; tick < 60; tick++) {
            busy_world_play(used, 99, tick);
        }
        for (int i = 0; i < 200; i++) { // so that it has given out the later ids
            assert_ok(
                carom_wall_remove(world, stage_wall(world, carom_circle(carom_v2(9, 9), 1), 1, 0)));
        }
        assert_ok(carom_world_copy(used, world));
        for (int tick = 0; tick < 60; tick++) {
            busy_world_play(world, number, tick);
            busy_world_play(used, number, tick);
        }
        const saved_world saved = save_world(world);
        assert_saves_as(used, saved);
        free(saved.bytes);
        carom_world_destroy(used);
        carom_world_destroy(world);
    }
}

static void count_impacts(void *context, carom_impact *impact) {
    (void)impact;
    ++*(int *)context;
}

static void events_and_ids_last_and_the_hook_is_given_anew(void **state) {
    (void)state;
    carom_world *world = stage_elastic();
    stage_box(world, 1);
    const carom_body_id ball = stage_ball(world, carom_v2(0, 0), carom_v2(1, 0));
    assert_ok(carom_world_advance_to(world, 3));
    const saved_world saved = save_world(world);
    uint8_t too_small[8] = {0};
    assert_int_equal(carom_world_to_bytes(world, too_small, sizeof too_small), saved.size);
    assert_int_equal(too_small[0], 0);
    carom_world_destroy(world);

    int impacts = 0;
    assert_ok(carom_world_from_bytes(saved.bytes, saved.size, count_impacts, &impacts, &world));
    const carom_events events = carom_world_events(world);
    assert_int_equal(events.count, 2);
    assert_near(events.items[1].time, 2.7, 1e-12);
    assert_true(carom_same_body(events.items[1].ball, ball));
    assert_near(stage_next_event(world).time, 4.5, 1e-12);
    assert_int_equal(impacts, 1);
    carom_world_destroy(world);
    free(saved.bytes);
}

static void assert_refused(const void *bytes, size_t size, carom_status status, const char *words) {
    carom_world *world = (carom_world *)&world;
    assert_int_equal(carom_world_from_bytes(bytes, size, NULL, NULL, &world), status);
    assert_null(world);
    assert_non_null(strstr(carom_status_text(status), words));
}

static void bad_bytes_are_refused_with_their_cause(void **state) {
    (void)state;
    const saved_world saved = busy_bytes(6);
    assert_refused(NULL, 0, CAROM_ERROR_VALUE, "not a saved world");
    assert_refused("{\"balls\": []}", 13, CAROM_ERROR_VALUE, "not a saved world");
    for (size_t size = 8; size < saved.size; size++) {
        assert_refused(saved.bytes, size, CAROM_ERROR_VALUE, "cut short");
    }
    for (size_t at = 0; at < saved.size; at++) {
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(saved.bytes, saved.size, CAROM_ERROR_VALUE, at >= 24 ? "damaged" : "bytes:");
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    for (size_t version = 8; version <= 12; version += 4) {
        saved.bytes[version]++;
        forge_checksum(saved);
        assert_refused(saved.bytes, saved.size, CAROM_ERROR_MISMATCH, "release");
        saved.bytes[version]--;
    }
    free(saved.bytes);
}

static void forged_bytes_load_safely_or_not_at_all(void **state) {
    (void)state;
    carom_random random = {1};
    int refused = 0;
    for (uint64_t number = 0; number < BUSY_KINDS; number++) {
        const saved_world saved = busy_bytes(number);
        for (int i = 0; i < 100; i++) {
            const int at = 40 + carom_random_below(&random, i % 2 ? 400 : (int)saved.size - 40);
            const uint8_t before = saved.bytes[at];
            saved.bytes[at] = (uint8_t)carom_random_below(&random, i % 3 ? 4 : 256);
            refused += load_forgery(saved) != CAROM_OK;
            saved.bytes[at] = before;
        }
        assert_ok(load_forgery(saved));
        assert_int_equal(load_forgery((saved_world){saved.bytes, saved.size / 2}),
                         CAROM_ERROR_VALUE);
        free(saved.bytes);
    }
    assert_in_range(refused, 100, 1400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_world_goes_on_with_the_same_bits),
        cmocka_unit_test(a_pile_that_presses_on_any_arm_of_a_wheel_loads),
        cmocka_unit_test(the_bytes_hold_nothing_of_a_slots_past),
        cmocka_unit_test(events_and_ids_last_and_the_hook_is_given_anew),
        cmocka_unit_test(bad_bytes_are_refused_with_their_cause),
        cmocka_unit_test(forged_bytes_load_safely_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
