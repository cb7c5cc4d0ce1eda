#include "batch.h"

#include <cglm/cam.h>
#include <glad/gl.h>

#include <stddef.h>
#include <stdlib.h>

extern const carom_blob embedded_canvas_vert, embedded_canvas_flat_frag, embedded_canvas_shape_frag,
    embedded_canvas_sphere_frag, embedded_canvas_text_frag, embedded_canvas_image_frag,
    embedded_canvas_sprite_frag, embedded_canvas_vignette_frag;

enum { QUAD_INDICES = 6 };

// OpenGL takes an offset into a buffer as a pointer.
static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static void describe_vertices(void) {
    static const struct {
        GLint floats;
        size_t offset;
    } attributes[] = {{2, offsetof(batch_vertex, position)},
                      {2, offsetof(batch_vertex, local)},
                      {4, offsetof(batch_vertex, color)},
                      {3, offsetof(batch_vertex, box)},
                      {2, offsetof(batch_vertex, edge)}};
    for (GLuint i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attributes[i].floats, GL_FLOAT, GL_FALSE, sizeof(batch_vertex),
                              buffer_offset(attributes[i].offset));
    }
}

bool carom_batch_open(carom_batch *batch) {
    static const int order[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    const size_t size = sizeof(GLushort) * BATCH_MAX_QUADS * QUAD_INDICES;
    GLushort *indices = malloc(size);
    if (!indices) {
        return false;
    }
    for (int i = 0; i < BATCH_MAX_QUADS * QUAD_INDICES; i++) {
        indices[i] = (GLushort)(i / QUAD_INDICES * 4 + order[i % QUAD_INDICES]);
    }
    glGenVertexArrays(1, &batch->vertex_array);
    glGenBuffers(1, &batch->vertex_buffer);
    glGenBuffers(1, &batch->index_buffer);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    describe_vertices();
    glBindVertexArray(0);
    free(indices);
    return true;
}

void carom_batch_close(carom_batch *batch) {
    for (int shader = 0; shader < BATCH_SHADER_COUNT; shader++) {
        glDeleteProgram(batch->programs[shader].id);
    }
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteBuffers(1, &batch->vertex_buffer);
    glDeleteBuffers(1, &batch->index_buffer);
}

batch_vertex *carom_batch_quad(carom_batch *batch, batch_shader shader, unsigned texture) {
    if (batch->quad_count == BATCH_MAX_QUADS || batch->run_count == BATCH_MAX_RUNS) {
        carom_batch_flush(batch);
    }
    batch_run *last = batch->run_count > 0 ? &batch->runs[batch->run_count - 1] : NULL;
    if (last && last->shader == shader && last->texture == texture) {
        last->quads++;
    } else {
        batch->runs[batch->run_count++] = (batch_run){shader, texture, 1};
    }
    return batch->vertices[batch->quad_count++];
}

void carom_batch_rect(carom_batch *batch, batch_shader shader, unsigned texture, carom_rect pixels,
                      carom_rect local, carom_color color) {
    batch_vertex *quad = carom_batch_quad(batch, shader, texture);
    for (int i = 0; i < 4; i++) {
        quad[i] = batch_corner(batch_rect_corner(pixels, i), batch_rect_corner(local, i), color);
    }
}

// Compiled at first use, so that the first frame waits for no shader that it does not need.
static const batch_program *program_for(carom_batch *batch, batch_shader shader) {
    static const carom_blob *const sources[BATCH_SHADER_COUNT] = {
        [BATCH_FLAT] = &embedded_canvas_flat_frag,
        [BATCH_SHAPE] = &embedded_canvas_shape_frag,
        [BATCH_SPHERE] = &embedded_canvas_sphere_frag,
        [BATCH_TEXT] = &embedded_canvas_text_frag,
        [BATCH_IMAGE] = &embedded_canvas_image_frag,
        [BATCH_SPRITE] = &embedded_canvas_sprite_frag,
        [BATCH_VIGNETTE] = &embedded_canvas_vignette_frag};
    batch_program *program = &batch->programs[shader];
    if (!program->tried) {
        program->tried = true;
        program->id = carom_program_create(&embedded_canvas_vert, sources[shader], NULL);
        program->projection = program->id ? glGetUniformLocation(program->id, "projection") : -1;
    }
    return program;
}

static void set_state(const carom_batch *batch) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    if (batch->clipped) {
        const carom_rect clip = batch->clip;
        glEnable(GL_SCISSOR_TEST);
        glScissor((GLint)clip.x, batch->viewport.height - (GLint)(clip.y + clip.height),
                  (GLsizei)clip.width, (GLsizei)clip.height);
    }
}

static void draw_runs(carom_batch *batch) {
    mat4 projection;
    glm_ortho(0, (float)batch->viewport.width, (float)batch->viewport.height, 0, -1, 1, projection);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *batch->vertices * batch->quad_count,
                 batch->vertices, GL_STREAM_DRAW);
    size_t first = 0;
    for (const batch_run *run = batch->runs; run < batch->runs + batch->run_count; run++) {
        const batch_program *program = program_for(batch, run->shader);
        if (program->id) {
            glUseProgram(program->id);
            glUniformMatrix4fv(program->projection, 1, GL_FALSE, projection[0]);
            if (run->texture) {
                glBindTexture(GL_TEXTURE_2D, run->texture);
            }
            glDrawElements(GL_TRIANGLES, run->quads * QUAD_INDICES, GL_UNSIGNED_SHORT,
                           buffer_offset(first * QUAD_INDICES * sizeof(GLushort)));
        }
        first += (size_t)run->quads;
    }
    glBindVertexArray(0);
}

void carom_batch_flush(carom_batch *batch) {
    glBindFramebuffer(GL_FRAMEBUFFER, batch->viewport.framebuffer);
    glViewport(0, 0, batch->viewport.width, batch->viewport.height);
    glDisable(GL_SCISSOR_TEST);
    if (batch->quad_count > 0) {
        set_state(batch);
        draw_runs(batch);
        glDisable(GL_SCISSOR_TEST);
    }
    batch->flush_count++;
    batch->quad_count = 0;
    batch->run_count = 0;
}
