// The host's camera, particles and free pull, with no window.
#include "support/check.h"

#include "kit/angles.h"
#include "kit/view.h"
#include "session.h"

#include <carom/app.h>
#include <carom/pile.h>

#include <stdlib.h>

static host_view settled_view(void) {
    host_view view = {0};
    carom_view_set(&view, (carom_box){{0, 0}, {4, 2}});
    carom_view_advance(&view, 0, false);
    return view;
}

static double left_edge_after_glide(int frames) {
    host_view view = settled_view();
    view.wanted = (carom_box){{10, 0}, {18, 4}};
    for (int frame = 0; frame < frames; frame++) {
        assert_true(carom_view_advance(&view, 0.3 / frames, false));
    }
    return view.shown.min.x;
}

static void a_glide_is_the_same_at_any_frame_rate_and_ends(void **state) {
    (void)state;
    assert_in_range(left_edge_after_glide(3), 5, 9);
    assert_near(left_edge_after_glide(3), left_edge_after_glide(72), 1e-9);
    host_view view = settled_view();
    for (int frame = 0; frame < 180; frame++) {
        carom_view_centre(&view, carom_v2(0.1, 0.7));
        carom_view_advance(&view, 1 / 60.0, true);
    }
    assert_false(carom_view_is_moving(&view));
    assert_near(view.shown.max.x, 2.1, 1e-12);
}

static void what_is_followed_stays_in_sight(void **state) {
    (void)state;
    host_view view = settled_view();
    carom_random random = {1};
    for (int frame = 0; frame < 200; frame++) {
        const double x = carom_random_range(&random, -50, 50);
        const carom_vec2 ball = {x, carom_random_range(&random, -50, 50)};
        carom_view_centre(&view, ball);
        carom_view_advance(&view, 0.01, true);
        assert_true(ball.x > view.shown.min.x && ball.x < view.shown.max.x);
        assert_true(ball.y > view.shown.min.y && ball.y < view.shown.max.y);
    }
}

static void a_confined_camera_shows_nothing_beyond_the_level(void **state) {
    (void)state;
    const carom_rect screen = {0, 100, 800, 400};
    const carom_camera camera =
        carom_camera_confine(carom_camera_fit((carom_box){{-2, 5}, {2, 7}}, screen),
                             (carom_box){{0, 0}, {20, 1}}, screen);
    const carom_vec2 left = carom_camera_to_world(&camera, carom_rect_point(screen, 0, 0.5));
    assert_near(carom_distance(left, carom_v2(0, 0.5)), 0, 1e-12);
}

static void particles_fade_and_never_overflow(void **state) {
    (void)state;
    carom_particles *particles = calloc(1, sizeof *particles);
    assert_false(carom_particles_alive(particles));
    const carom_burst burst = {.count = 700, .speed = 2, .life = 1, .direction = {0, 1}};
    carom_particles_add(particles, burst);
    carom_particles_add(particles, burst);
    for (int i = 0; i < CAROM_MAX_PARTICLES; i++) {
        const carom_vec2 velocity = particles->items[i].velocity;
        assert_true(velocity.y >= 0.866 * carom_length(velocity) && velocity.y <= 2);
    }
    carom_particles_advance(particles, 0.9);
    assert_true(carom_particles_alive(particles));
    carom_particles_advance(particles, 0.1);
    assert_false(carom_particles_alive(particles));
    free(particles);
}

static void a_free_pull_shoots_against_the_hand(void **state) {
    (void)state;
    const carom_vec2 screen = {1000, 720};
    carom_pull pull;
    carom_pull_press(&pull, carom_v2(500, 300), carom_v2(0, 0), screen);
    carom_pull_drag(&pull, carom_v2(500 - 78, 300 + 104));
    const carom_release aim = carom_pull_aim(&pull);
    const carom_release shot = carom_pull_release(&pull);
    assert_true(aim.kind == shot.kind && aim.power == shot.power);
    assert_near(carom_distance(aim.direction, shot.direction), 0, 0);
    assert_int_equal(carom_pull_aim(&pull).kind, CAROM_RELEASE_NOTHING);
    assert_int_equal(shot.kind, CAROM_RELEASE_SHOT);
    assert_near(shot.power, 0.5, 1e-12);
    assert_near(carom_distance(shot.direction, carom_v2(0.6, 0.8)), 0, 1e-12);

    carom_pull_press(&pull, carom_v2(500, 300), carom_v2(0, 0), screen);
    carom_pull_drag(&pull, carom_v2(700, 300));
    carom_pull_drag(&pull, carom_v2(503, 300));
    assert_int_equal(carom_pull_release(&pull).kind, CAROM_RELEASE_NOTHING);
}

static void a_ball_turns_by_its_spin_and_its_successor_starts_anew(void **state) {
    (void)state;
    carom_world_def def = carom_world_default();
    def.max_bodies = 1;
    carom_world *world;
    assert_int_equal(carom_world_create(&def, &world), CAROM_OK);
    ball_angle angles[1] = {{0}};
    carom_ball_def ball = carom_ball_default();
    ball.motion.spin.z = -3;
    for (int round = 0; round < 2; round++) {
        carom_body_id id;
        assert_int_equal(carom_ball_add(world, &ball, &id), CAROM_OK);
        assert_near(angle_of(angles, world, id), 0, 0);
        advance_angles(angles, world, 0.25);
        advance_angles(angles, world, 0.25);
        assert_near(angle_of(angles, world, id), -1.5, 0);
        carom_body_remove(world, id);
        assert_near(angle_of(angles, world, id), 0, 0);
    }
    carom_world_destroy(world);
}

// Its balls can all be still for a step, and then move again.
static void frames_keep_coming_while_a_pile_is_awake(void **state) {
    (void)state;
    static const carom_game game = {0};
    static carom_session session = {.game = &game};
    carom_world_def def = carom_world_default();
    def.gravity = carom_v2(0, -9.81);
    assert_int_equal(carom_world_create(&def, &session.ticker.world), CAROM_OK);
    carom_world *world = session.ticker.world;
    carom_wall_def bowl = carom_wall_default();
    bowl.outline = carom_arc(carom_v2(0, 0), 0.5, 0, 2 * CAROM_PI);
    bowl.material = (carom_material){.restitution = 0.1, .friction = 0.3};
    assert_int_equal(carom_wall_add(world, &bowl, NULL), CAROM_OK);
    carom_ball_def ball = carom_ball_default();
    ball.material = bowl.material;
    for (int i = 1; i <= 14; i++) {
        ball.motion.position = carom_v2(0.2 * carom_sin(i), -0.3);
        assert_int_equal(carom_ball_insert(world, &ball, NULL), CAROM_OK);
        bool runs = true;
        while (carom_world_step(world, 60 * i)) {
            const bool ran = runs;
            runs = carom_session_is_running(&session);
            assert_true(ran || !runs);
        }
        assert_false(runs);
    }
    carom_session_stop(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glide_is_the_same_at_any_frame_rate_and_ends),
        cmocka_unit_test(what_is_followed_stays_in_sight),
        cmocka_unit_test(a_confined_camera_shows_nothing_beyond_the_level),
        cmocka_unit_test(a_ball_turns_by_its_spin_and_its_successor_starts_anew),
        cmocka_unit_test(frames_keep_coming_while_a_pile_is_awake),
        cmocka_unit_test(particles_fade_and_never_overflow),
        cmocka_unit_test(a_free_pull_shoots_against_the_hand)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
