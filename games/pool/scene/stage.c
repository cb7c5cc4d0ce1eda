#include "pool/scene/stage.h"

#include <carom/color.h>
#include <glad/gl.h>

#define LAMP_HEIGHT 1.15  // m above the cloth
#define LAMP_SPACING 0.72 // m
// m. From straight above, a ball would hide its shadow and its highlight would hide its number, so
// the top view moves the lamps up the screen.
#define TOP_VIEW_LAMP_SHIFT 0.95

extern const carom_blob embedded_pool_stage_frag;

static const struct {
    const char *name;
    uint32_t colour; // under the lamps
} cloths[POOL_CLOTH_COUNT] = {[POOL_CLOTH_TEAL] = {"Blue-green", 0x14908e},
                              [POOL_CLOTH_GREEN] = {"Green", 0x22904e},
                              [POOL_CLOTH_BLUE] = {"Blue", 0x2a86c8},
                              [POOL_CLOTH_BURGUNDY] = {"Burgundy", 0x922a3e},
                              [POOL_CLOTH_SLATE] = {"Slate", 0x6c7884}};

const char *pool_cloth_name(pool_cloth cloth) {
    return cloths[cloth].name;
}

static vec3s lamp_shift(const pool_stage *stage) {
    const pool_view *view = &stage->view;
    const carom_vec2 up = carom_left(carom_v2(view->right.x, view->right.y));
    return pool_lifted(carom_scale(up, TOP_VIEW_LAMP_SHIFT * view->overhead), 0);
}

vec3s pool_stage_lamp(const pool_stage *stage, int lamp) {
    return glms_vec3_add(pool_v3((lamp - 1) * LAMP_SPACING, 0, LAMP_HEIGHT), lamp_shift(stage));
}

float pool_stage_pixel(const pool_stage *stage, vec3s point) {
    const double scale = pool_view_scale_at(&stage->view, pool_double(point));
    return scale > 0 ? (float)(stage->view.window.x / (stage->pixels.x * scale)) : 0;
}

unsigned pool_stage_program(const carom_blob *vertex, const carom_blob *fragment) {
    return carom_program_create(vertex, fragment, &embedded_pool_stage_frag);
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

void pool_set_colour(unsigned program, const char *name, uint32_t hex) {
    const carom_color colour = carom_rgb(hex);
    pool_set_vector(program, name, pool_v3(colour.r, colour.g, colour.b));
}

// A segment's line as (a, b, c), where a x + b y + c is the distance behind it.
static vec3s line_of(const carom_outline *segment) {
    const carom_vec2 behind = carom_left(carom_unit(carom_sub(segment->from, segment->to)));
    return pool_lifted(behind, -carom_dot(behind, segment->from));
}

// The shaders mirror the table from the quadrant where x and y are positive.
static void set_outline(unsigned program) {
    const pool_cushion foot = pool_table_cushion(0);
    const pool_cushion side = pool_table_cushion(1);
    const vec3s facings[] = {line_of(&side.pieces[0]), line_of(&side.pieces[4]),
                             line_of(&foot.pieces[4])};
    const carom_outline corner = pool_table_pocket(POOL_FOOT_LEFT);
    const carom_outline middle = pool_table_pocket(POOL_SIDE_LEFT);
    const vec3s pockets[] = {pool_lifted(corner.centre, corner.radius),
                             pool_lifted(middle.centre, middle.radius)};
    pool_set_vectors(program, "facings", facings, 3);
    pool_set_vectors(program, "pockets", pockets, 2);
    pool_set_vector(program, "nose", pool_v3(POOL_HALF_LENGTH, POOL_HALF_WIDTH, POOL_NOSE_HEIGHT));
    pool_set_vector(program, "wood",
                    pool_v3(foot.pieces[0].from.x, side.pieces[0].from.y, POOL_RAIL_HEIGHT));
}

void pool_stage_use(const pool_stage *stage, unsigned program) {
    const mat4s matrix = pool_view_matrix(&stage->view);
    const vec4s eye = pool_view_eye(&stage->view);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, matrix.raw[0]);
    glUniform4fv(glGetUniformLocation(program, "eye"), 1, eye.raw);
    pool_set_float(program, "overhead", stage->view.overhead);
    pool_set_vector(program, "lamp", pool_stage_lamp(stage, 1));
    pool_set_colour(program, "cloth", cloths[stage->style.cloth].colour);
    set_outline(program);
}
