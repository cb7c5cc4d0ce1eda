#include "pool/scene/scene.h"

#include "pool/scene/backdrop.h"
#include "pool/scene/pieces.h"

#include <glad/gl.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pool_scene {
    pool_backdrop *backdrop;
    pool_piece_renderer renderer;
    pool_table table;            // a copy of the one that both were last set up for
    pool_render_context context; // of the last table drawn
    int generation;              // of the OpenGL context that all this is in
};

static bool load(pool_scene *scene) {
    *scene = (pool_scene){.backdrop = pool_backdrop_create(), .generation = carom_gl_generation()};
    return scene->backdrop && pool_piece_renderer_load(&scene->renderer);
}

static void release(pool_scene *scene) {
    pool_backdrop_destroy(scene->backdrop);
    pool_piece_renderer_release(&scene->renderer);
}

pool_scene *pool_scene_create(void) {
    pool_scene *scene = calloc(1, sizeof *scene);
    if (!scene || !load(scene)) {
        fputs("carom: the pool table cannot be drawn\n", stderr);
        pool_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

void pool_scene_destroy(pool_scene *scene) {
    if (scene) {
        release(scene);
        free(scene);
    }
}

static void use_table(pool_scene *scene, const pool_table *table) {
    // Bytes are copied and compared, so padding can at worst cause one needless rebuild.
    const unsigned char *bytes = (const unsigned char *)table;
    if (memcmp((const unsigned char *)&scene->table, bytes, sizeof *table) != 0) {
        memcpy(&scene->table, bytes, sizeof *table);
        if (scene->backdrop) {
            pool_backdrop_set_table(scene->backdrop, table);
        }
        pool_piece_renderer_set_table(&scene->renderer, table);
    }
}

void pool_scene_draw_table(pool_scene *scene, const pool_view *view, carom_box shown,
                           pool_style style) {
    GLint viewport[4] = {0};
    glGetIntegerv(GL_VIEWPORT, viewport);
    const carom_vec2 pixels = carom_v2(carom_max(viewport[2], 1), carom_max(viewport[3], 1));
    if (scene->generation != carom_gl_generation()) {
        release(scene);
        load(scene); // it fails if the context is lost again, and then nothing can be seen
    }
    use_table(scene, view->table);
    scene->context = (pool_render_context){.view = *view, .style = style, .pixels = pixels};
    scene->context.shown = pool_pixels_touched(&scene->context, shown);
    scene->context.view.table = &scene->table;
    if (scene->backdrop) {
        pool_backdrop_draw(scene->backdrop, &scene->context);
    }
}

void pool_scene_clip_balls(pool_scene *scene, carom_box box) {
    scene->context.shown = pool_pixels_touched(&scene->context, box);
}

void pool_scene_draw_balls(pool_scene *scene, const pool_pieces *pieces) {
    pool_clip_to_shown(&scene->context);
    pool_render_pieces(&scene->renderer, &scene->context, pieces);
    glDisable(GL_SCISSOR_TEST);
}

void pool_scene_draw_icons(pool_scene *scene, const pool_ball_icon *icons, int count) {
    assert(scene->context.view.table);
    pool_render_icons(&scene->renderer, &scene->context, icons, count);
}
