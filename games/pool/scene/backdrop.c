#include "pool/scene/backdrop.h"

#include "pool/scene/materials.h"
#include "pool/scene/visible.h"

#include <glad/gl.h>

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

struct pool_backdrop {
    pool_mesh mesh;
    pool_visible visible;
    pool_materials materials;
    GLuint vertex_array, vertex_buffer, index_buffer;
    pool_render_context last;
    // A copy of the part that is shown. It is upside down, as a window is stored, so that a
    // software rasteriser shows it by copying memory.
    carom_target picture;
    bool is_kept; // the picture is of the last context
};

static void add_attribute(GLuint location, GLint size, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, sizeof(pool_vertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

static void create_buffers(pool_backdrop *backdrop) {
    glGenVertexArrays(1, &backdrop->vertex_array);
    glGenBuffers(1, &backdrop->vertex_buffer);
    glGenBuffers(1, &backdrop->index_buffer);
    glBindVertexArray(backdrop->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, backdrop->index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 sizeof backdrop->mesh.vertices + sizeof backdrop->visible.vertices, NULL,
                 GL_DYNAMIC_DRAW);
    add_attribute(0, 3, offsetof(pool_vertex, position));
    add_attribute(1, 3, offsetof(pool_vertex, normal));
    add_attribute(2, 2, offsetof(pool_vertex, uv));
    add_attribute(3, 1, offsetof(pool_vertex, shade));
    add_attribute(4, 1, offsetof(pool_vertex, opacity));
    add_attribute(5, 2, offsetof(pool_vertex, fringe));
}

pool_backdrop *pool_backdrop_create(void) {
    pool_backdrop *backdrop = calloc(1, sizeof *backdrop);
    if (!backdrop || !pool_materials_load(&backdrop->materials)) {
        pool_backdrop_destroy(backdrop);
        return NULL;
    }
    create_buffers(backdrop);
    return backdrop;
}

void pool_backdrop_set_table(pool_backdrop *backdrop, const pool_table *table) {
    pool_mesh *mesh = &backdrop->mesh;
    mesh->vertex_count = mesh->sheet_count = 0;
    pool_model_table(mesh, table);
    pool_model_room(mesh, table);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)sizeof(pool_vertex) * mesh->vertex_count,
                    mesh->vertices);
    backdrop->last = (pool_render_context){0}; // no view is like this one
}

void pool_backdrop_destroy(pool_backdrop *backdrop) {
    if (!backdrop) {
        return;
    }
    pool_materials_release(&backdrop->materials);
    glDeleteVertexArrays(1, &backdrop->vertex_array);
    glDeleteBuffers(1, &backdrop->vertex_buffer);
    glDeleteBuffers(1, &backdrop->index_buffer);
    carom_target_destroy(&backdrop->picture);
    free(backdrop);
}

static void upload_visible(pool_backdrop *backdrop, const pool_render_context *context) {
    pool_visible *visible = &backdrop->visible;
    const pool_pixel_box box = context->shown;
    const double unit = context->view.window.x / context->pixels.x;
    pool_find_visible(
        visible, &backdrop->mesh, &context->view, context->pixels,
        (carom_box){{unit * box.left, unit * box.top}, {unit * box.right, unit * box.bottom}});
    glBindVertexArray(backdrop->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, sizeof backdrop->mesh.vertices,
                    (GLsizeiptr)sizeof(pool_vertex) * visible->vertex_count, visible->vertices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(uint16_t) * visible->index_count,
                 visible->indices, GL_STREAM_DRAW);
}

static void paint(pool_backdrop *backdrop, const pool_render_context *context) {
    upload_visible(backdrop, context);
    pool_materials_set_view(&backdrop->materials, context);
    // All of the framebuffer: a software rasteriser clears a part by running a shader.
    glClearColor(0.03F, 0.035F, 0.04F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    pool_clip_to_shown(context);
    for (int i = 0; i < backdrop->visible.run_count; i++) {
        const pool_draw_run *run = &backdrop->visible.runs[i];
        const size_t offset = (size_t)run->first * sizeof(uint16_t);
        pool_materials_use(&backdrop->materials, context, run);
        glDrawElements(GL_TRIANGLES, run->count, GL_UNSIGNED_SHORT,
                       (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
    }
    glDisable(GL_SCISSOR_TEST);
}

static bool same_point(carom_vec3 a, carom_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_picture(const pool_render_context *a, const pool_render_context *b) {
    const pool_view *v = &a->view;
    const pool_view *w = &b->view;
    return a->style.cloth == b->style.cloth && carom_distance(a->pixels, b->pixels) == 0 &&
           memcmp(&a->shown, &b->shown, sizeof a->shown) == 0 &&
           carom_distance(v->window, w->window) == 0 && carom_distance(v->centre, w->centre) == 0 &&
           v->scale == w->scale && v->convergence == w->convergence &&
           same_point(v->target, w->target) && same_point(v->up, w->up) &&
           same_point(v->back, w->back);
}

static void keep_picture(pool_backdrop *backdrop, GLuint framebuffer) {
    const pool_pixel_box box = backdrop->last.shown;
    const int width = box.right - box.left, height = box.bottom - box.top;
    const int top = (int)backdrop->last.pixels.y - box.top;
    carom_target_resize(&backdrop->picture, width, height, false);
    backdrop->is_kept = backdrop->picture.framebuffer != 0;
    if (backdrop->is_kept) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, backdrop->picture.framebuffer);
        glBlitFramebuffer(box.left, top, box.right, top - height, 0, 0, width, height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}

static void show_picture(const pool_backdrop *backdrop) {
    const pool_pixel_box box = backdrop->last.shown;
    const carom_texture size = backdrop->picture.color;
    const int top = (int)backdrop->last.pixels.y - box.top;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop->picture.framebuffer);
    glBlitFramebuffer(0, 0, size.width, size.height, box.left, top, box.right, top - size.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// While the view moves, a copy would never be shown. So one is made only once it has stopped.
void pool_backdrop_draw(pool_backdrop *backdrop, const pool_render_context *context) {
    if (context->shown.right == context->shown.left ||
        context->shown.bottom == context->shown.top) {
        return;
    }
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    if (!same_picture(context, &backdrop->last)) {
        backdrop->last = *context;
        backdrop->is_kept = false;
        paint(backdrop, context);
    } else if (!backdrop->is_kept) {
        paint(backdrop, context);
        keep_picture(backdrop, (GLuint)framebuffer);
    } else {
        show_picture(backdrop);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
}
