// What the canvas draws, read back from OpenGL. In white on black, the light in a picture is the
// area that was covered, which tests a shape's geometry and its smooth edge at once.
#include "harness.h"

#include <carom/canvas.h>
#include <carom/sprite.h>
#include <carom/utf8.h>

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <stb_image_write.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1000, HEIGHT = 720, FILE_SIZE = 1024 };

typedef struct easel {
    void *server;
    carom_canvas *canvas;
    unsigned char red[HEIGHT][WIDTH]; // bottom row first
} easel;

static const carom_color WHITE = {1, 1, 1, 1};
static const carom_vec2 MIDDLE = {500.3, 360.6};

static int open_easel(void **state) {
    easel *board = calloc(1, sizeof *board);
    *state = board;
    if (!board || window_setup(&board->server) != 0) {
        return -1;
    }
    setenv("DISPLAY", ((window_test *)board->server)->display_name, 1);
    unsetenv("WAYLAND_DISPLAY");
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(WIDTH, HEIGHT, "canvas", NULL, NULL));
    board->canvas = gladLoadGL(glfwGetProcAddress) ? carom_canvas_create() : NULL;
    return board->canvas ? 0 : -1;
}

static int close_easel(void **state) {
    easel *board = *state;
    carom_canvas_destroy(board->canvas);
    glfwTerminate();
    const int result = window_teardown(&board->server);
    free(board);
    return result;
}

static carom_canvas *blank(easel *board) {
    carom_canvas_begin(board->canvas, 0, WIDTH, HEIGHT);
    glClear(GL_COLOR_BUFFER_BIT);
    return board->canvas;
}

typedef struct ink {
    double area;
    carom_vec2 centre;
    int right, brightest;
} ink;

static ink measure(easel *board) {
    carom_canvas_flush(board->canvas);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RED, GL_UNSIGNED_BYTE, board->red);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    ink found = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int red = board->red[HEIGHT - 1 - y][x];
            found.area += red / 255.0;
            found.centre = carom_mul_add(found.centre, red / 255.0, carom_v2(x + 0.5, y + 0.5));
            found.right = red && x >= found.right ? x + 1 : found.right;
            found.brightest = red > found.brightest ? red : found.brightest;
        }
    }
    found.centre = carom_scale(found.centre, 1 / found.area);
    return found;
}

static void assert_covers(easel *board, double area, carom_vec2 centre) {
    const ink found = measure(board);
    assert_near(found.area, area, area * 0.012);
    assert_near(carom_distance(found.centre, centre), 0, 0.25);
}

static void test_shapes_cover_their_areas(void **state) {
    easel *board = *state;
    const carom_paint white = carom_fill(WHITE);
    const carom_rect rect = carom_rect_around(MIDDLE, 300, 200);
    carom_draw_disc(blank(board), MIDDLE, 6, white);
    assert_covers(board, CAROM_PI * 36, MIDDLE);
    carom_draw_disc(blank(board), MIDDLE, 150, carom_stroke(WHITE, 3));
    assert_covers(board, CAROM_PI * (150 * 150 - 147 * 147), MIDDLE);
    carom_draw_rect(blank(board), rect, 40, white);
    assert_covers(board, 60000 - (4 - CAROM_PI) * 1600, MIDDLE);
    carom_draw_rect(blank(board), rect, 0, carom_soft(WHITE, 20));
    assert_covers(board, 60000, MIDDLE);
    carom_draw_ellipse(blank(board), MIDDLE, carom_v2(90, 30), white);
    assert_covers(board, CAROM_PI * 2700, MIDDLE);
    carom_draw_dome(blank(board), MIDDLE, 60, white);
    assert_covers(board, CAROM_PI * 1800, carom_v2(MIDDLE.x, MIDDLE.y - 80 / CAROM_PI));
    carom_draw_triangle(blank(board), carom_v2(100, 100), carom_v2(130, 190), carom_v2(220, 100),
                        white);
    assert_covers(board, 5400, carom_v2(150, 130));
    carom_draw_line(blank(board), carom_v2(100, 100), carom_v2(400, 500), 2, white);
    assert_covers(board, 1000 + CAROM_PI, carom_v2(250, 300));
    carom_draw_arc(blank(board), MIDDLE, 100, 0, CAROM_PI, 2, white);
    assert_covers(board, CAROM_PI * 201, carom_v2(MIDDLE.x, MIDDLE.y - 199 / CAROM_PI));
}

static void test_a_translucent_curve_does_not_overlap_itself(void **state) {
    easel *board = *state;
    carom_draw_arc(blank(board), MIDDLE, 80, 1, 4, 20, carom_fill(carom_fade(WHITE, 0.5)));
    assert_in_range(measure(board).brightest, 127, 128);
}

static void test_a_camera_turns_y_up_and_maps_back(void **state) {
    easel *board = *state;
    const carom_camera camera =
        carom_camera_fit((carom_box){{0, 0}, {4, 2}}, carom_rect_at(100, 100, 400, 400));
    const carom_vec2 shown = carom_camera_to_screen(&camera, carom_v2(1, 2));
    assert_near(carom_distance(shown, carom_v2(200, 200)), 0, 1e-9);
    assert_near(carom_distance(carom_camera_to_world(&camera, shown), carom_v2(1, 2)), 0, 1e-9);
    carom_canvas_camera(blank(board), &camera);
    carom_draw_dome(board->canvas, carom_v2(1, 2), 0.6, carom_fill(WHITE));
    assert_covers(board, CAROM_PI * 1800, carom_v2(200, 200 - 80 / CAROM_PI));
}

static void test_a_layer_is_drawn_once_and_copied_upright(void **state) {
    easel *board = *state;
    carom_layer layer = {0};
    const carom_rect part = {0, 0, 150, 120};
    assert_true(carom_layer_begin(blank(board), &layer, 7));
    glClear(GL_COLOR_BUFFER_BIT);
    carom_draw_rect(board->canvas, carom_rect_at(100, 100, 100, 40), 0, carom_fill(WHITE));
    carom_layer_end(board->canvas, &layer);
    assert_covers(board, 4000, carom_v2(150, 120));
    assert_false(carom_layer_begin(blank(board), &layer, 7));
    carom_layer_end_within(board->canvas, &layer, &part, 1);
    assert_covers(board, 1000, carom_v2(125, 110));
    assert_true(carom_layer_begin(blank(board), &layer, 8));
    carom_layer_end(board->canvas, &layer);
    carom_layer_destroy(&layer);

    carom_canvas_clip(blank(board), &part);
    carom_draw_rect(board->canvas, carom_rect_at(100, 100, 100, 40), 0, carom_fill(WHITE));
    assert_covers(board, 1000, carom_v2(125, 110));
}

static void keep_file(void *blob, void *bytes, int size) {
    carom_blob *file = blob;
    assert_in_range(size, 1, FILE_SIZE);
    memcpy((void *)file->bytes, bytes, (size_t)size);
    file->size = (size_t)size;
}

static void test_an_image_has_its_first_row_on_top(void **state) {
    easel *board = *state;
    unsigned char bytes[FILE_SIZE];
    carom_blob file = {"test.png", bytes, 0};
    stbi_write_png_to_func(keep_file, &file, 1, 2, 1, (unsigned char[]){255, 0}, 1);
    carom_texture texture = carom_texture_load(&file, CAROM_SAMPLING_NEAREST);
    carom_draw_image(blank(board), &texture, carom_rect_at(100, 100, 50, 80), WHITE);
    assert_covers(board, 2000, carom_v2(125, 120));
    carom_texture_destroy(&texture);
    file.size = 20;
    assert_int_equal(carom_texture_load(&file, CAROM_SAMPLING_NEAREST).id, 0);
}

static void test_a_sprite_shows_its_frame_turned(void **state) {
    enum { FRAME = 64 };
    easel *board = *state;
    // Two frames side by side: a clear one, and one whose right half is white.
    static unsigned char texels[FRAME][2 * FRAME][2];
    for (int row = 0; row < FRAME; row++) {
        memset(texels[row][3 * FRAME / 2], 255, FRAME);
    }
    static unsigned char bytes[FILE_SIZE];
    static carom_blob file = {"sheet.png", bytes, 0};
    stbi_write_png_to_func(keep_file, &file, 2 * FRAME, FRAME, 2, texels, 4 * FRAME);
    carom_sprite sprite = {&file, .centre = {200, 200}, .width = FRAME, .columns = 2, .frame = -1};
    carom_draw_sprite(blank(board), &sprite);
    assert_covers(board, 2048, carom_v2(216, 200));
    sprite.angle = CAROM_PI / 2;
    carom_draw_sprite(blank(board), &sprite);
    assert_covers(board, 2048, carom_v2(200, 184));
    sprite.mirrored = true;
    sprite.transparency = 0.5;
    carom_draw_sprite(blank(board), &sprite);
    assert_covers(board, 1024, carom_v2(200, 216));
}

static void test_a_tiled_texture_shrinks_to_its_mean(void **state) {
    easel *board = *state;
    unsigned char rgba[16][64][4];
    memset(rgba, 255, sizeof rgba);
    for (int i = 0; i < 16 * 64; i++) {
        rgba[i / 64][i % 64][0] = i % 4 == 0 && i / 64 % 2 == 0 ? 240 : 0;
    }
    carom_texture texture = carom_texture_create(64, 16, &rgba[0][0][0], CAROM_SAMPLING_TILED);
    carom_draw_image(blank(board), &texture, carom_rect_at(100, 100, 2, 1), WHITE);
    assert_int_equal(measure(board).brightest, 240 / 8);
    carom_texture_destroy(&texture);
}

static void test_a_tiled_texture_can_be_filled_later(void **state) {
    easel *board = *state;
    unsigned char white[2 * 2 * 4];
    memset(white, 0xff, sizeof white);
    carom_texture texture = carom_texture_create(2, 2, NULL, CAROM_SAMPLING_TILED);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, white);
    carom_draw_image(blank(board), &texture, carom_rect_at(0, 0, 10, 10), WHITE);
    assert_near(measure(board).area, 100, 0.5);
    carom_texture_destroy(&texture);
}

static ink write_line(easel *board, carom_text_style style, const char *text) {
    carom_draw_text(blank(board), carom_v2(100, 300), style, text);
    return measure(board);
}

static void test_text_is_where_it_is_measured_to_be(void **state) {
    easel *board = *state;
    carom_text_style style = {.size = 40, .color = WHITE};
    const double width = carom_text_width(board->canvas, style, "HOXOH");
    const ink capitals = write_line(board, style, "HOXOH");
    assert_near(carom_distance(capitals.centre, carom_v2(100 + width / 2, 300)), 0, 1);
    assert_true(write_line(board, style, "É").area > write_line(board, style, "E").area + 10);

    style.max_width = 200;
    assert_in_range(write_line(board, style, "A name that is much too long").right, 275, 300);
    const double line = carom_paragraph_height(board->canvas, style, "one");
    assert_near(carom_paragraph_height(board->canvas, style, "seventy seventy\n\none"), 4 * line,
                1e-9);
    carom_draw_paragraph(blank(board), carom_v2(100, 0), style, "Unbreakablewordsarebrokenanyway");
    assert_in_range(measure(board).right, 270, 300);
}

// It needs a Chinese font on the system.
static void test_letters_that_lato_lacks_come_from_the_system(void **state) {
    easel *board = *state;
    for (int bold = 0; bold < 2; bold++) {
        const carom_text_style style = {.size = 40, .color = WHITE, .bold = bold};
        const double box = write_line(board, style, "\xf4\x8f\xbf\xbf").area; // not a character
        assert_true(box > 100);
        const char *const known[] = {"Ł", "ễ", "Ω", "Ж", "←", "↑", "→", "↓", "…", "–", "“", "李"};
        for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
            assert_true(write_line(board, style, known[i]).area != box);
        }
        const double one_stroke = write_line(board, style, "一").area;
        assert_near(write_line(board, style, "三").area, 3 * one_stroke, one_stroke / 2);
        assert_near(carom_text_width(board->canvas, style, "李明"), 2 * style.size, 1);
    }
}

static void test_with_no_system_font_they_show_as_boxes(void **state) {
    easel *board = *state;
    carom_canvas *usual = board->canvas;
    const char *configuration = "no-fonts.conf";
    FILE *file = fopen(configuration, "w");
    assert_non_null(file);
    fputs("<fontconfig><cachedir>.</cachedir></fontconfig>", file);
    fclose(file);
    char *path = realpath(configuration, NULL);
    setenv("FONTCONFIG_FILE", path, 1);
    free(path);
    board->canvas = carom_canvas_create();
    const carom_text_style style = {.size = 40, .color = WHITE};
    const double box = write_line(board, style, "一").area;
    assert_true(box > 100);
    assert_near(write_line(board, style, "李🎱").area, 2 * box, box / 10);
    carom_canvas_destroy(board->canvas);
    board->canvas = usual;
    unsetenv("FONTCONFIG_FILE");
    remove(configuration);
}

// No driver has a texture this large.
static void test_a_target_that_the_driver_refuses_is_asked_for_once(void **state) {
    (void)state;
    carom_target target = {0};
    assert_true(carom_target_resize(&target, 1 << 20, 1, true));
    assert_int_equal(glGetError(), GL_INVALID_VALUE);
    assert_int_equal(target.framebuffer, 0);
    assert_false(carom_target_resize(&target, 1 << 20, 1, true));
    assert_true(carom_target_resize(&target, 8, 8, true));
    assert_int_not_equal(target.framebuffer, 0);
    carom_target_destroy(&target);
}

// A half-clear panel at an x, reaching into the middle, over a mark on the left and a moving one.
static ink draw_panel(easel *board, double x, double mark_x, uint64_t version, int frame) {
    carom_canvas *canvas = blank(board);
    carom_draw_rect(canvas, carom_rect_at(mark_x, 100, 10, 10), 0, carom_fill(WHITE));
    carom_draw_rect(canvas, carom_rect_at(210 + frame, 100, 10, 10), 0, carom_fill(WHITE));
    carom_panels_begin(canvas);
    carom_draw_rect(canvas, carom_rect_at(x, 90, 200, 40), 0, carom_fill(carom_fade(WHITE, 0.4)));
    carom_panels_end(canvas, carom_rect_at(200, 50, 600, 600), version);
    return measure(board);
}

static void test_panels_are_copied_only_while_they_repeat(void **state) {
    easel *board = *state;
    for (int frame = 0; frame < 8; frame++) {
        const int x = 50 + 20 * (frame / 4);
        const ink found = draw_panel(board, x, 100, 1, frame);
        assert_near(found.area, 0.4 * 8000 + 0.6 * 200, 1);
        assert_near(found.centre.x, (3200 * (x + 100) + 60 * (105 + 215 + frame)) / 3320.0, 0.005);
    }
    // What lies under a copy shows only once the version tells of it.
    const double kept = draw_panel(board, 70, 100, 1, 0).centre.x;
    assert_near(draw_panel(board, 70, 150, 1, 0).centre.x, kept, 0);
    assert_near(draw_panel(board, 70, 150, 2, 0).centre.x, kept + 50 * 60 / 3320.0, 0.005);
}

static GLenum GLAD_API_PTR refuse_framebuffer(GLenum target) {
    (void)target;
    return GL_FRAMEBUFFER_UNSUPPORTED;
}

static void test_a_layer_that_the_driver_refuses_is_drawn_every_time(void **state) {
    easel *board = *state;
    const PFNGLCHECKFRAMEBUFFERSTATUSPROC check = glad_glCheckFramebufferStatus;
    glad_glCheckFramebufferStatus = refuse_framebuffer;
    carom_layer layer = {0};
    for (int frame = 0; frame < 2; frame++) {
        assert_true(carom_layer_begin(blank(board), &layer, 7));
        carom_draw_rect(board->canvas, carom_rect_at(100, 100, 100, 40), 0, carom_fill(WHITE));
        carom_layer_end(board->canvas, &layer);
        assert_covers(board, 4000, carom_v2(150, 120));
    }
    carom_layer_destroy(&layer);
    glad_glCheckFramebufferStatus = check;
}

static void test_text_survives_a_full_atlas(void **state) {
    easel *board = *state;
    const carom_text_style style = {.size = 20, .color = WHITE};
    const double area = write_line(board, style, "Carom").area;
    carom_draw_text(blank(board), carom_v2(100, 300), style, "Carom");
    for (int size = 500; size < 530; size++) {
        carom_draw_text(board->canvas, carom_v2(2000, 0), (carom_text_style){.size = size}, "WM");
    }
    carom_draw_text(board->canvas, carom_v2(100, 400), style, "Carom");
    assert_near(measure(board).area, 2 * area, 1e-6);
}

static void test_utf8_goes_there_and_back(void **state) {
    (void)state;
    for (uint32_t character = 1; character <= 0x10ffff; character += 1 + character / 64) {
        character = character >> 11 == 0xd800 >> 11 ? 0xe000 : character; // past the surrogates
        char text[CAROM_UTF8_MAX_BYTES + 2] = "a";
        const size_t size = carom_utf8_encode(character, text + 1);
        const char *at = text + 1;
        assert_int_equal(carom_utf8_next(&at), character);
        assert_ptr_equal(at, text + 1 + size);
        assert_int_equal(carom_utf8_previous(text, 1 + size), 1);
    }
    // Cut short, a long way to write 0, a surrogate, and past the last character.
    const char *wrong[] = {"\xe2\x82", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_int_equal(carom_utf8_next(&wrong[i]), 0xfffd);
        assert_int_equal(*wrong[i], '\0');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shapes_cover_their_areas),
        cmocka_unit_test(test_a_translucent_curve_does_not_overlap_itself),
        cmocka_unit_test(test_a_camera_turns_y_up_and_maps_back),
        cmocka_unit_test(test_panels_are_copied_only_while_they_repeat),
        cmocka_unit_test(test_a_layer_is_drawn_once_and_copied_upright),
        cmocka_unit_test(test_an_image_has_its_first_row_on_top),
        cmocka_unit_test(test_a_sprite_shows_its_frame_turned),
        cmocka_unit_test(test_a_tiled_texture_shrinks_to_its_mean),
        cmocka_unit_test(test_text_is_where_it_is_measured_to_be),
        cmocka_unit_test(test_a_tiled_texture_can_be_filled_later),
        cmocka_unit_test(test_letters_that_lato_lacks_come_from_the_system),
        cmocka_unit_test(test_with_no_system_font_they_show_as_boxes),
        cmocka_unit_test(test_a_target_that_the_driver_refuses_is_asked_for_once),
        cmocka_unit_test(test_a_layer_that_the_driver_refuses_is_drawn_every_time),
        cmocka_unit_test(test_text_survives_a_full_atlas),
        cmocka_unit_test(test_utf8_goes_there_and_back),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
