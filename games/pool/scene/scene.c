#include "pool/scene/scene.h"

#include "pool/scene/backdrop.h"
#include "pool/scene/pieces.h"

#include <glad/gl.h>

#include <stdio.h>
#include <stdlib.h>

struct pool_scene {
    pool_backdrop *backdrop;
    pool_piece_painter painter;
    pool_stage stage; // of the last table drawn
};

pool_scene *pool_scene_create(void) {
    pool_scene *scene = calloc(1, sizeof *scene);
    if (scene) {
        scene->backdrop = pool_backdrop_create();
    }
    if (!scene || !scene->backdrop || !pool_piece_painter_load(&scene->painter)) {
        fputs("carom: the pool table cannot be drawn\n", stderr);
        pool_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

void pool_scene_destroy(pool_scene *scene) {
    if (scene) {
        pool_backdrop_destroy(scene->backdrop);
        pool_piece_painter_release(&scene->painter);
        free(scene);
    }
}

void pool_scene_draw_table(pool_scene *scene, const pool_view *view, carom_box shown,
                           pool_style style) {
    GLint viewport[4] = {0};
    glGetIntegerv(GL_VIEWPORT, viewport);
    const carom_vec2 pixels = carom_v2(carom_max(viewport[2], 1), carom_max(viewport[3], 1));
    scene->stage = (pool_stage){*view, style, pixels};
    pool_backdrop_draw(scene->backdrop, &scene->stage, shown);
}

void pool_scene_draw_balls(pool_scene *scene, const pool_pieces *pieces) {
    pool_paint_pieces(&scene->painter, &scene->stage, pieces);
}

void pool_scene_draw_icons(pool_scene *scene, const pool_ball_icon *icons, int count) {
    pool_paint_icons(&scene->painter, &scene->stage, icons, count);
}
