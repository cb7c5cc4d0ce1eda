// What the scene draws, read back from OpenGL.
#include "picture.h"
#include "support/check.h"

#include "pool/scene/rail.h"

#include <carom/random.h>
#include <glad/gl.h>

#include <stdlib.h>

static const pool_table *const table = &pool_table_classic;

// The frames that the HUD leaves in windows of 800x600 and 1280x720.
static const carom_vec2 frames[] = {{794, 412}, {1272, 530}};

static pool_view view_of(carom_vec2 frame, pool_orbit orbit, double blend) {
    return pool_view_of(&(pool_camera){table, frame, {{0, 0}, frame}, orbit, blend});
}

static double lightness(carom_color colour) {
    return (colour.r + colour.g + colour.b) / 3;
}

static bool is_white(carom_color colour) {
    const float least = fminf(colour.r, fminf(colour.g, colour.b));
    return least > 0.4 && least > 0.7 * fmaxf(colour.r, fmaxf(colour.g, colour.b));
}

// The share of a ring of a ball's picture, between two radii, whose pixels pass a test.
static double share_of_ring(const picture *shown, carom_vec2 centre, double inner, double outer,
                            bool (*test)(carom_color)) {
    int passed = 0;
    int count = 0;
    for (int y = (int)(centre.y - outer); y <= centre.y + outer; y++) {
        for (int x = (int)(centre.x - outer); x <= centre.x + outer; x++) {
            const carom_vec2 place = {x + 0.5, y + 0.5};
            const double radius = carom_distance(place, centre);
            count += radius >= inner && radius < outer;
            passed += radius >= inner && radius < outer && test(picture_at(shown, place));
        }
    }
    return (double)passed / count;
}

static bool is_ink(carom_color colour) {
    return lightness(colour) < 0.35;
}

static bool is_coloured(carom_color colour) {
    return !is_white(colour);
}

// A ball that has rolled some way to rest, seen from a stance near to it or a table's length away.
static void every_ball_shows_its_kind_and_its_number_from_behind_the_cue(void **state) {
    (void)state;
    pool_scene *scene = pool_scene_create();
    pool_sim *sim = pool_sim_create(POOL_STANDARD_PHYSICS, table->balls.count);
    assert_true(scene && sim);
    carom_random random = {1};
    for (int trial = 0; trial < 4; trial++) {
        pool_layout layout = {.table = &pool_table_classic, .on_table = UINT16_MAX};
        carom_motion balls[POOL_MAX_TABLE_BALLS];
        for (int ball = 0; ball < table->balls.count; ball++) {
            layout.positions[ball] = carom_v2(0.3 * (ball % 4) - 0.45, 0.28 * (ball >> 2) - 0.42);
            const carom_vec2 way = carom_heading(carom_random_range(&random, 0, 2 * CAROM_PI));
            balls[ball] = (carom_motion){.position = layout.positions[ball],
                                         .velocity = carom_scale(way, 0.05 + 0.008 * ball)};
        }
        pool_shot shot;
        assert_int_equal(pool_sim_play(sim, balls, table->balls.count, POOL_WITH_SEGMENTS, &shot),
                         CAROM_OK);
        const pool_poses before = pool_poses_racked(&layout);
        const pool_poses after = pool_poses_in_shot(&before, &shot, shot.duration);
        const carom_vec2 ahead = carom_heading(1.6 * trial);
        for (int ball = 0; ball < table->balls.count; ball++) {
            pool_pieces pieces = {0};
            pool_ball_pose *pose = &pieces.poses.balls[ball];
            *pose = after.balls[ball];
            pose->centre.x = trial % 2 ? 0.3 * ahead.x : 1.1 * ahead.x;
            pose->centre.y = 0.3 * ahead.y;
            const carom_vec2 focus = {-1.1 * ahead.x, -0.3 * ahead.y};
            const pool_view view =
                view_of(frames[trial / 2], pool_orbit_behind(focus, 1.6 * trial), 1);
            const picture shown = picture_draw(scene, &view, &pieces, 1);
            const carom_vec2 centre = picture_place(&view, pose->centre);
            const double radius = table->balls.radius * pool_view_scale_at(&view, pose->centre);
            const double rim =
                share_of_ring(&shown, centre, 0.76 * radius, 0.93 * radius, is_coloured);
            const double ink = share_of_ring(&shown, centre, 0, 0.5 * radius, is_ink);
            const double patch = share_of_ring(&shown, centre, 0, 0.5 * radius, is_white);
            if (ball == POOL_CUE_BALL) {
                assert_true(rim < 0.3 && ink < 0.1);
            } else {
                assert_true(ball > 8 ? rim > 0.5 && rim < 0.85 : rim > 0.95);
                assert_true(ink > 0.1 && patch > 0.4);
            }
            free(shown.rgba);
        }
    }
    pool_sim_destroy(sim);
    pool_scene_destroy(scene);
}

// The mean lightness of what a pixel covers, in a picture with more samples.
static double mean_lightness(const picture *fine, int samples, carom_vec2 pixel) {
    double sum = 0;
    for (int i = 0; i < samples * samples; i++) {
        const div_t at = div(i, samples);
        sum +=
            lightness(picture_at(fine, carom_mul_add(carom_v2(at.rem, at.quot), samples, pixel)));
    }
    return sum / (samples * samples);
}

// Pixels on and around a pocket's liner that are much lighter than in a picture with more samples.
static int count_stray_pixels(const pool_view *view, const picture *shown, const picture *fine,
                              carom_outline pocket) {
    const int samples = fine->width / shown->width;
    int count = 0;
    for (int y = 0; y < shown->height; y++) {
        for (int x = 0; x < shown->width; x++) {
            carom_vec2 point;
            if (pool_view_pick(view, carom_v2(x + 0.5, y + 0.5), pool_rail_height(table), &point) &&
                carom_distance(point, pocket.centre) < pocket.radius + 0.015) {
                count += lightness(picture_at(shown, carom_v2(x, y))) >
                         mean_lightness(fine, samples, carom_v2(x, y)) + 0.2;
            }
        }
    }
    return count;
}

static void no_light_pixels_stray_onto_a_pockets_liner(void **state) {
    (void)state;
    pool_scene *scene = pool_scene_create();
    assert_non_null(scene);
    for (int trial = 0; trial < 6; trial++) {
        const pool_orbit orbit = pool_orbit_behind(carom_v2(-0.5 + 0.1 * trial, 0), 0.3 * trial);
        const pool_view view = view_of(frames[0], orbit, trial > 0);
        const picture shown = picture_draw(scene, &view, &(pool_pieces){0}, 1);
        const picture fine = picture_draw(scene, &view, &(pool_pieces){0}, 3);
        int strays = 0;
        for (int pocket = 0; pocket < pool_pocket_count(table); pocket++) {
            strays += count_stray_pixels(&view, &shown, &fine,
                                         pool_pocket_hole(table, (pool_pocket)pocket));
        }
        assert_int_equal(strays, 0);
        free(shown.rgba);
        free(fine.rgba);
    }
    pool_scene_destroy(scene);
}

static GLenum GLAD_API_PTR refuse_framebuffer(GLenum target) {
    (void)target;
    return GL_FRAMEBUFFER_UNSUPPORTED;
}

// A still view is copied from a framebuffer, or painted every time if the driver refuses that.
static void a_kept_picture_is_the_same_as_a_painted_one(void **state) {
    (void)state;
    enum { FRAMES_TO_KEEP = 2 };
    const PFNGLCHECKFRAMEBUFFERSTATUSPROC check = glad_glCheckFramebufferStatus;
    const pool_view view = view_of(frames[0], pool_orbit_overview(table, 0.4), 1);
    picture shown[2];
    for (int refused = 1; refused >= 0; refused--) {
        pool_scene *scene = pool_scene_create();
        assert_non_null(scene);
        glad_glCheckFramebufferStatus = refused ? refuse_framebuffer : check;
        for (int frame = 0; frame < FRAMES_TO_KEEP; frame++) {
            free(picture_draw(scene, &view, &(pool_pieces){0}, 1).rgba);
        }
        glClear(GL_COLOR_BUFFER_BIT);
        shown[refused] = picture_draw(scene, &view, &(pool_pieces){0}, 1);
        pool_scene_destroy(scene);
    }
    assert_memory_equal(shown[0].rgba, shown[1].rgba,
                        4 * (size_t)shown[0].width * (size_t)shown[0].height);
    free(shown[0].rgba);
    free(shown[1].rgba);
}

// Walls and floor are cut up round the table. Through a crack, the darker background would show.
static void no_crack_opens_in_the_room(void **state) {
    (void)state;
    pool_scene *scene = pool_scene_create();
    assert_non_null(scene);
    int cracks = 0;
    for (int trial = 0; trial < 12; trial++) {
        const pool_orbit orbit = {
            {0.2 * trial - 1.1, trial % 2 ? 0.55 : -0.55}, 0.53 * trial, POOL_MIN_PITCH, 0.5};
        const pool_view view = view_of(frames[0], orbit, 1);
        const picture shown = picture_draw(scene, &view, &(pool_pieces){0}, 1);
        for (int y = 0; y < shown.height / 3; y++) {
            for (int x = 1; x + 1 < shown.width; x++) {
                const double left = lightness(picture_at(&shown, carom_v2(x - 1, y)));
                const double right = lightness(picture_at(&shown, carom_v2(x + 1, y)));
                cracks += carom_min(left, right) > 0.1 &&
                          lightness(picture_at(&shown, carom_v2(x, y))) < 0.04;
            }
        }
        free(shown.rgba);
    }
    assert_int_equal(cracks, 0);
    pool_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_crack_opens_in_the_room),
        cmocka_unit_test(no_light_pixels_stray_onto_a_pockets_liner),
        cmocka_unit_test(a_kept_picture_is_the_same_as_a_painted_one),
        cmocka_unit_test(every_ball_shows_its_kind_and_its_number_from_behind_the_cue)};
    return cmocka_run_group_tests(tests, picture_setup, picture_teardown);
}
