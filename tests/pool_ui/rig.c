// The camera's mount comes to rest, and follows the cue only when that cannot fight the pointer.
#include "pool/ui/rig.h"
#include "support/check.h"

static const carom_vec2 cue_ball = {-0.5, 0.2};

static pool_rig in_cue_view(void) {
    pool_rig rig = pool_rig_start(cue_ball, 0);
    rig.cue_view = true;
    return rig;
}

static void settle(pool_rig *rig) {
    for (int frames = 0; pool_rig_glide(rig, 1.0 / 60); frames++) {
        assert_true(frames < 120);
    }
}

static void it_swings_behind_a_locked_aim_but_not_a_free_one(void **state) {
    (void)state;
    pool_rig rig = in_cue_view();
    pool_aim aim = pool_aim_start(3, 0.5);
    pool_rig_follow(&rig, cue_ball, &aim);
    settle(&rig);
    assert_near(rig.orbit.heading, 0, 0);
    assert_near(rig.blend, 1, 0);

    aim.locked = true;
    pool_rig_follow(&rig, cue_ball, &aim);
    settle(&rig);
    assert_near(rig.orbit.heading, 3, 0);

    // Looking round leaves a locked aim behind.
    pool_rig_orbit(&rig, -1, 0, 1);
    pool_rig_follow(&rig, cue_ball, &aim);
    settle(&rig);
    assert_near(rig.orbit.heading, 2, 0);
}

static void zooming_the_overview_leaves_the_stance_alone(void **state) {
    (void)state;
    pool_rig rig = in_cue_view();
    const pool_orbit stance = rig.stance;
    rig.standing = true;
    pool_rig_orbit(&rig, 0, 0.1, 0.5);
    settle(&rig);
    assert_near(rig.orbit.distance, pool_orbit_overview(0).distance / 2, 1e-12);
    assert_near(rig.orbit.pitch, pool_orbit_overview(0).pitch + 0.1, 1e-12);
    rig.standing = false;
    settle(&rig);
    assert_near(rig.orbit.distance, stance.distance, 0);
    assert_near(rig.orbit.pitch, stance.pitch, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_swings_behind_a_locked_aim_but_not_a_free_one),
        cmocka_unit_test(zooming_the_overview_leaves_the_stance_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
