#include "picture.h"

#include "window/harness.h"

#include <carom/gl.h>
#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <stdlib.h>

enum { CHANNELS = 4, LARGEST_WIDTH = 3200, LARGEST_HEIGHT = 1800 };

// Stands in for the window, which need not be as large as a picture.
static carom_target screen;

int picture_setup(void **state) {
    if (window_setup(state) != 0) {
        return -1;
    }
    setenv("DISPLAY", ((window_test *)*state)->display_name, 1);
    unsetenv("WAYLAND_DISPLAY");
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(64, 64, "scene", NULL, NULL));
    if (!gladLoadGL(glfwGetProcAddress)) {
        return -1;
    }
    carom_target_resize(&screen, LARGEST_WIDTH, LARGEST_HEIGHT, false);
    return 0;
}

int picture_teardown(void **state) {
    carom_target_destroy(&screen);
    glfwTerminate();
    return window_teardown(state);
}

picture picture_draw(pool_scene *scene, const pool_view *view, const pool_pieces *pieces,
                     int samples) {
    picture shown = {samples * (int)view->window.x, samples * (int)view->window.y, NULL};
    assert_true(shown.width <= LARGEST_WIDTH && shown.height <= LARGEST_HEIGHT);
    shown.rgba = malloc((size_t)shown.width * (size_t)shown.height * CHANNELS);
    assert_non_null(shown.rgba);
    carom_target_bind(&screen);
    glViewport(0, 0, shown.width, shown.height);
    pool_scene_draw_table(scene, view, (carom_box){{0, 0}, view->window}, (pool_style){0});
    pool_scene_draw_balls(scene, pieces);
    glReadPixels(0, 0, shown.width, shown.height, GL_RGBA, GL_UNSIGNED_BYTE, shown.rgba);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return shown;
}

carom_vec2 picture_place(const pool_view *view, carom_vec3 point) {
    carom_vec2 place = {0};
    assert_true(pool_view_project(view, point, &place));
    return place;
}

carom_color picture_at(const picture *shown, carom_vec2 place) {
    assert_true(place.x >= 0 && place.x < shown->width && place.y >= 0 && place.y < shown->height);
    const size_t row = (size_t)(shown->height - 1 - (int)place.y);
    const unsigned char *pixel =
        shown->rgba + (row * (size_t)shown->width + (size_t)place.x) * CHANNELS;
    return carom_rgb((uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2]);
}
