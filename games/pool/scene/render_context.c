#include "pool/scene/render_context.h"

#include "pool/scene/finish.h"

#include <glad/gl.h>

#define LAMP_HEIGHT 1.15   // m above the cloth
#define LAMP_SPACING 0.567 // of the table's half length

static const struct {
    const char *name;
    uint32_t colour; // of its brightest threads
} cloths[POOL_CLOTH_COUNT] = {[POOL_CLOTH_TEAL] = {"Blue-green", 0x18a8a6},
                              [POOL_CLOTH_GREEN] = {"Green", 0x26a458},
                              [POOL_CLOTH_BLUE] = {"Blue", 0x2c98e4},
                              [POOL_CLOTH_BURGUNDY] = {"Burgundy", 0xa82c44},
                              [POOL_CLOTH_SLATE] = {"Slate", 0x7c8a98}};

const char *pool_cloth_name(pool_cloth cloth) {
    return cloths[cloth].name;
}

uint32_t pool_table_cloth_colour(const pool_table *table, pool_style style) {
    const uint32_t own = pool_finish_of(table)->cloth;
    return own != 0 ? own : cloths[style.cloth].colour;
}

carom_color pool_cloth_colour(const pool_render_context *context) {
    const pool_table *table = context->view.table;
    const uint32_t faded = 0x8c948c;
    return carom_mix(carom_rgb(pool_table_cloth_colour(table, context->style)), carom_rgb(faded),
                     0.2 * table->cloth.wear);
}

pool_pixel_box pool_pixels_touched(const pool_render_context *context, carom_box box) {
    const carom_vec2 size = context->pixels;
    const double scale = size.x / context->view.window.x;
    const double left = carom_clamp(floor(box.min.x * scale), 0, size.x);
    const double top = carom_clamp(floor(box.min.y * scale), 0, size.y);
    return (pool_pixel_box){(int)left, (int)top,
                            (int)carom_clamp(ceil(box.max.x * scale), left, size.x),
                            (int)carom_clamp(ceil(box.max.y * scale), top, size.y)};
}

void pool_clip_to_shown(const pool_render_context *context) {
    const pool_pixel_box box = context->shown;
    glScissor(box.left, (int)context->pixels.y - box.bottom, box.right - box.left,
              box.bottom - box.top);
    glEnable(GL_SCISSOR_TEST);
}

vec3s pool_lamp_position(const pool_render_context *context, int lamp) {
    const pool_view *view = &context->view;
    // Lit from straight above, a ball would hide its shadow and its highlight would hide its
    // number. So the top view gathers the lamps, far off towards the window's top left.
    const carom_vec2 right = carom_v2(view->right.x, view->right.y);
    const vec3s gathered =
        pool_lifted(carom_mul_add(carom_scale(right, -2.1), 2.9, carom_left(right)), 3.9);
    return glms_vec3_lerp(
        pool_v3((lamp - 1) * LAMP_SPACING * view->table->half_length, 0, LAMP_HEIGHT), gathered,
        (float)view->overhead);
}

float pool_pixel_width(const pool_render_context *context, vec3s point) {
    const double scale = pool_view_scale_at(&context->view, pool_double(point));
    return scale > 0 ? (float)(context->view.window.x / (context->pixels.x * scale)) : 0;
}

void pool_set_float(unsigned program, const char *name, double value) {
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void pool_set_vectors(unsigned program, const char *name, const vec3s *vectors, int count) {
    glUniform3fv(glGetUniformLocation(program, name), count, vectors->raw);
}

void pool_set_vector(unsigned program, const char *name, vec3s vector) {
    pool_set_vectors(program, name, &vector, 1);
}

void pool_set_colour(unsigned program, const char *name, carom_color colour) {
    pool_set_vector(program, name, pool_v3(colour.r, colour.g, colour.b));
}

void pool_use_program(const pool_render_context *context, unsigned program) {
    const mat4s matrix = pool_view_matrix(&context->view);
    const vec4s eye = pool_view_eye(&context->view);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, matrix.raw[0]);
    glUniform4fv(glGetUniformLocation(program, "eye"), 1, eye.raw);
    pool_set_float(program, "overhead", context->view.overhead);
}
