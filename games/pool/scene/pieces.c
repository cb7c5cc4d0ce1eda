#include "pool/scene/pieces.h"

#include "platform/opengl.h"
#include "pool/scene/ball_look.h"
#include "pool/scene/cue_axis.h"
#include "pool/scene/model.h"
#include "pool/scene/rail.h"

#include <glad/gl.h>

#include <assert.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEIGHBOURHOOD 3.4    // radii between centres, within which balls show in each other
#define TOP_VIEW_GROWTH 3.0F // of a ball seen from above, for each metre of height
#define SHADOW_SOFTNESS 0.22 // the blur of a lamp's shadow, for each metre of height

extern const carom_blob embedded_pool_piece_vert, embedded_pool_ball_vert,
    embedded_pool_common_frag, embedded_pool_ball_frag, embedded_pool_cue_frag,
    embedded_pool_shadow_frag, embedded_numbers_png;

enum { GHOST = POOL_MAX_TABLE_BALLS, MAX_NEIGHBOURS = 6, NUMBERS_A_ROW = 4 };

typedef struct sphere {
    int ball; // or GHOST
    vec3s centre;
    versors attitude;
    float opacity;
    float nearness; // to the eye
} sphere;

// What a ball's shader can do, beside shading a plain ball in the open.
enum { HAS_NUMBER = 1, HAS_NEIGHBOURS = 2, MAY_HIDE = 4, IS_GHOST = 8 };

// Each ball is drawn with the first that can do all that it needs.
static const unsigned ball_shaders[POOL_BALL_SHADER_COUNT] = {0,
                                                              HAS_NUMBER,
                                                              HAS_NUMBER | MAY_HIDE,
                                                              HAS_NUMBER | HAS_NEIGHBOURS,
                                                              HAS_NUMBER | MAY_HIDE |
                                                                  HAS_NEIGHBOURS,
                                                              IS_GHOST | MAY_HIDE};

// A browser has only the last two: it nearly always has a GPU, and compiles them on a visit.
enum { FIRST_BALL_SHADER = CAROM_OPENGL_ES ? POOL_BALL_SHADER_COUNT - 2 : 0 };

// The constants go after the first line, which names the version.
static unsigned load_ball_program(unsigned features) {
    static const char format[] =
        "%.*s\n#define SPECIALISED\nconst bool HAS_NUMBER = bool(%u), HAS_NEIGHBOURS = bool(%u), "
        "MAY_HIDE = bool(%u), IS_GHOST = bool(%u);%.*s";
    const carom_blob *file = &embedded_pool_ball_frag;
    const char *source = (const char *)file->bytes;
    const char *body = memchr(source, '\n', file->size);
    assert(body);
    const int first_line = (int)(body - source);
    const size_t capacity = file->size + sizeof format;
    char *text = malloc(capacity);
    if (!text) {
        return 0;
    }
    const int size = snprintf(text, capacity, format, first_line, source, features & HAS_NUMBER,
                              features & HAS_NEIGHBOURS, features & MAY_HIDE, features & IS_GHOST,
                              (int)file->size - first_line, body);
    const carom_blob fragment = {
        .name = file->name, .bytes = (const unsigned char *)text, .size = (size_t)size};
    const unsigned program =
        carom_program_create(&embedded_pool_ball_vert, &fragment, &embedded_pool_common_frag);
    free(text);
    return program;
}

static unsigned load_program(const carom_blob *fragment) {
    return carom_program_create(&embedded_pool_piece_vert, fragment, &embedded_pool_common_frag);
}

bool pool_piece_renderer_load(pool_piece_renderer *renderer) {
    bool loaded = true;
    for (int i = FIRST_BALL_SHADER; i < POOL_BALL_SHADER_COUNT; i++) {
        renderer->ball_programs[i] = load_ball_program(ball_shaders[i]);
        loaded = loaded && renderer->ball_programs[i] != 0;
    }
    renderer->cue_program = load_program(&embedded_pool_cue_frag);
    renderer->shadow_program = load_program(&embedded_pool_shadow_frag);
    renderer->numbers = carom_texture_load(&embedded_numbers_png, CAROM_SAMPLING_TILED);
    // Blending two mipmaps would be a fifth of a ball's work on a software rasteriser.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenVertexArrays(1, &renderer->vertex_array);
    return loaded && renderer->cue_program && renderer->shadow_program && renderer->numbers.id;
}

void pool_piece_renderer_release(pool_piece_renderer *renderer) {
    for (int i = FIRST_BALL_SHADER; i < POOL_BALL_SHADER_COUNT; i++) {
        glDeleteProgram(renderer->ball_programs[i]);
    }
    glDeleteProgram(renderer->cue_program);
    glDeleteProgram(renderer->shadow_program);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    carom_texture_destroy(&renderer->numbers);
}

void pool_piece_renderer_set_table(pool_piece_renderer *renderer, const pool_table *table) {
    renderer->occluders = pool_occluders_of(table);
    for (int i = FIRST_BALL_SHADER; i < POOL_BALL_SHADER_COUNT; i++) {
        pool_set_table_shape(renderer->ball_programs[i], table);
    }
    pool_set_table_shape(renderer->shadow_program, table);
}

static float ball_radius(const pool_render_context *context) {
    return (float)context->view.table->balls.radius;
}

static void begin(const pool_piece_renderer *renderer) {
    glBindVertexArray(renderer->vertex_array);
    glBindTexture(GL_TEXTURE_2D, renderer->numbers.id);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

// The quad with a middle and two half sides. Along the first, it widens by a share from its middle.
static void draw_quad(unsigned program, vec3s middle, vec3s first, vec3s second, double flare) {
    pool_set_float(program, "flare", flare);
    pool_set_vectors(program, "quad", (const vec3s[]){middle, first, second}, 3);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static vec3s scaled(vec3s vector, double factor) {
    return glms_vec3_scale(vector, (float)factor);
}

// The quad around a segment and some way past its ends. Its half widths at those ends are in m.
static void draw_tapered(unsigned program, vec3s from, vec3s to, vec3s across, double from_width,
                         double to_width, double past) {
    const vec3s half = scaled(glms_vec3_sub(to, from), 0.5);
    const double stretch = 1 + past / fmaxf(glms_vec3_norm(half), FLT_EPSILON);
    const double flare = stretch * (to_width - from_width) / (to_width + from_width);
    const bool is_stubby = stretch > 1.2 || fabs(flare) > 0.9; // its narrow end would cut into it
    const double width = is_stubby ? carom_max(from_width, to_width) : (from_width + to_width) / 2;
    draw_quad(program, glms_vec3_add(from, half), scaled(half, stretch), scaled(across, width),
              is_stubby ? 0 : flare);
}

// ---- Shadows ------------------------------------------------------------------------------------

// Where a lamp casts a point on the cloth.
static vec3s cast(vec3s lamp, vec3s point) {
    return pool_along(point, point.z / (lamp.z - point.z), glms_vec3_sub(point, lamp));
}

// m, under a ball.
static float height_of(const pool_render_context *context, const sphere *ball) {
    return fmaxf(ball->centre.z - ball_radius(context), 0);
}

// As a ball rises, its shadow spreads and fades. From above it also slides out from under the ball.
static void draw_ball_shadow(unsigned program, const pool_render_context *context,
                             const sphere *ball) {
    const float radius = ball_radius(context);
    const float height = fminf(height_of(context, ball), 1);
    const vec3s slant = glms_vec3_sub(scaled(pool_single(context->view.right), 0.45),
                                      scaled(pool_single(context->view.up), 0.65));
    const vec3s under = pool_along(ball->centre, height * context->view.overhead, slant);
    const vec3s foot = pool_v3(under.x, under.y, 0);
    const float blur = (float)SHADOW_SOFTNESS * height / 2;
    vec3s spots[POOL_LAMP_COUNT];
    vec3s low = glms_vec3_subs(foot, 2 * radius + blur);
    vec3s high = glms_vec3_adds(foot, 2 * radius + blur);
    for (int lamp = 0; lamp < POOL_LAMP_COUNT; lamp++) {
        const vec3s spot = cast(pool_lamp_position(context, lamp), pool_v3(foot.x, foot.y, radius));
        // A distant lamp's shadow is longer, but fainter.
        const float offset = glms_vec3_distance(spot, foot) / radius;
        spots[lamp] = pool_v3(spot.x, spot.y, 0.36 / (1 + 0.8 * offset * offset));
        low = glms_vec3_minv(low, glms_vec3_subs(spot, 1.4F * radius));
        high = glms_vec3_maxv(high, glms_vec3_adds(spot, 1.4F * radius));
    }
    const vec3s end = pool_v3(foot.x, foot.y, blur);
    pool_set_vectors(program, "u_spots", spots, POOL_LAMP_COUNT);
    pool_set_vectors(program, "u_ends", (const vec3s[]){end, end}, 2);
    pool_set_vector(program, "u_core", pool_v3(0.15 * radius, 1.85 * radius, 0));
    pool_set_float(program, "u_opacity",
                   0.8 * ball->opacity * glm_clamp_zo(ball->centre.z / radius) / (1 + 3 * height));
    draw_quad(program, pool_v3((low.x + high.x) / 2, (low.y + high.y) / 2, 0),
              pool_v3((high.x - low.x) / 2, 0, 0), pool_v3(0, (high.y - low.y) / 2, 0), 0);
}

static void draw_cue_shadow(unsigned program, const pool_render_context *context, pool_cue_axis cue,
                            double opacity) {
    const double highest = 0.3; // m; from above this the shadow is too faint to see
    const double length = carom_min(POOL_CUE_LENGTH, highest / carom_max(cue.direction.z, 0.01));
    const vec3s butt = pool_along(cue.tip, length, cue.direction);
    // The lamps are taken as one, and raised, so that the shadow stays close to the cue.
    const vec3s lamp = pool_along(pool_lamp_position(context, 1), 2.5, GLMS_ZUP);
    vec3s ends[2] = {cast(lamp, cue.tip), cast(lamp, butt)};
    const vec3s from = ends[0], to = ends[1];
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    ends[0].z = (float)(SHADOW_SOFTNESS * cue.tip.z);
    ends[1].z = (float)(SHADOW_SOFTNESS * butt.z);
    const double reach = 2 * POOL_CUE_TIP_RADIUS + ends[1].z;
    const vec3s no_spots[POOL_LAMP_COUNT] = {0};
    pool_set_vectors(program, "u_spots", no_spots, POOL_LAMP_COUNT);
    pool_set_vectors(program, "u_ends", ends, 2);
    pool_set_vector(program, "u_core",
                    pool_v3(POOL_CUE_TIP_RADIUS / 2, 1.5 * POOL_CUE_TIP_RADIUS, 0));
    pool_set_float(program, "u_opacity", 0.75 * opacity);
    draw_tapered(program, from, to, pool_v3(-along.y, along.x, 0),
                 2 * POOL_CUE_TIP_RADIUS + ends[0].z, reach, reach);
}

// ---- Balls --------------------------------------------------------------------------------------

static pool_ball_look look_of(const pool_render_context *context, int ball) {
    return pool_ball_look_of(context->view.table, ball, context->style.colour_blind);
}

// Lengths are in radii, the width of a pixel too.
static void set_markings(unsigned program, pool_ball_look look, float pixel) {
    const double stripe_margin = 0.07; // of colour, above and below the number's patch
    const double everywhere = 1e3;
    // A small ball gets a larger patch, and a number that fills more of it, to stay legible.
    const double smallness = glm_smoothstep(0.035F, 0.11F, pixel);
    const double patch = 0.5 + 0.1 * smallness;
    const div_t cell = div(look.number, NUMBERS_A_ROW);
    pool_set_colour(program, "u_colour", carom_rgb(look.colour));
    pool_set_vector(program, "number",
                    pool_v3(cell.rem, cell.quot, patch * (1 + 0.24 * smallness)));
    pool_set_vector(
        program, "u_marks",
        pool_v3(look.pattern == POOL_PATTERN_STRIPED ? patch + stripe_margin : everywhere,
                look.number > 0 ? sqrt(1 - patch * patch) : everywhere,
                look.pattern == POOL_PATTERN_DOTTED));
}

static void draw_sphere(unsigned program, const pool_render_context *context, const sphere *ball,
                        const vec3s lamps[POOL_LAMP_COUNT]) {
    // The top view has no perspective of its own to show that a ball is nearer.
    const float growth = TOP_VIEW_GROWTH * fminf(height_of(context, ball), 0.4F);
    const float radius = ball_radius(context) * (1 + (float)context->view.overhead * growth);
    const float pixel = pool_pixel_width(context, ball->centre);
    if (pixel == 0) {
        return;
    }
    const mat3s to_ball = glms_quat_mat3t(ball->attitude);
    glUniformMatrix3fv(glGetUniformLocation(program, "u_to_ball"), 1, GL_FALSE, to_ball.raw[0]);
    pool_set_vectors(program, "u_lamps", lamps, POOL_LAMP_COUNT);
    pool_set_vector(program, "centre", ball->centre);
    pool_set_float(program, "u_radius", radius);
    set_markings(program, look_of(context, ball->ball), pixel / radius);
    pool_set_float(program, "u_pixel", pixel / radius);
    pool_set_float(program, "u_opacity", ball->opacity);
    pool_set_float(
        program, "u_brightness",
        0.8 + 0.2 * pool_lamplight(context->view.table, carom_v2(ball->centre.x, ball->centre.y)));

    // Square to the line of sight, through the centre. From close by, the outline is a little
    // wider.
    const vec3s sight = pool_view_towards_eye(&context->view, ball->centre);
    const vec3s right = glms_vec3_crossn(pool_single(context->view.up), sight);
    const double half = 1.04 * radius + pixel;
    const vec3s half_sides[] = {scaled(right, half), scaled(glms_vec3_cross(sight, right), half)};
    pool_set_vector(program, "u_sight", sight);
    pool_set_vectors(program, "half_sides", half_sides, 2);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// The balls that are near enough to shade one and to be mirrored in it. The rest is zero.
typedef struct neighbourhood {
    vec4s places[MAX_NEIGHBOURS];
    vec3s colours[MAX_NEIGHBOURS];
    int count;
} neighbourhood;

static neighbourhood neighbours_of(const pool_render_context *context, const pool_poses *poses,
                                   const sphere *ball) {
    neighbourhood near = {.count = 0};
    for (int other = 0; other < context->view.table->balls.count && near.count < MAX_NEIGHBOURS;
         other++) {
        const pool_ball_pose *pose = &poses->balls[other];
        const vec3s offset = scaled(glms_vec3_sub(pool_single(pose->centre), ball->centre),
                                    1 / ball_radius(context));
        const double weight = (NEIGHBOURHOOD - glms_vec3_norm(offset)) / (NEIGHBOURHOOD - 2);
        if (pose->visible && other != ball->ball && weight > 0) {
            const carom_color colour = carom_rgb(look_of(context, other).colour);
            near.places[near.count] = glms_vec4(offset, (float)carom_min(weight, 1));
            near.colours[near.count++] =
                pool_v3(colour.r * colour.r, colour.g * colour.g, colour.b * colour.b);
        }
    }
    return near;
}

static bool is_over_table(const pool_table *table, vec3s point) {
    const carom_vec2 outer = pool_outer_half_size(table);
    return fabsf(point.x) < outer.x && fabsf(point.y) < outer.y;
}

// Whether the table could hide a part of a ball: it is sinking, or the line of sight to its foot
// passes near to a cushion.
static bool may_hide(const pool_view *view, vec3s centre) {
    const pool_table *table = view->table;
    const double radius = table->balls.radius;
    const vec3s sight = pool_view_towards_eye(view, centre);
    const double reach = (pool_rail_height(table) + radius) / fmaxf(sight.z, 0.01F);
    const vec3s passing = pool_along(centre, reach, sight);
    return centre.z < 0.99 * radius ||
           fmaxf(fabsf(centre.x), fabsf(passing.x)) > table->half_length - 1.1 * radius ||
           fmaxf(fabsf(centre.y), fabsf(passing.y)) > table->half_width - 1.1 * radius;
}

static unsigned number_feature(const pool_render_context *context, int ball) {
    return look_of(context, ball).number > 0 ? HAS_NUMBER : 0;
}

static unsigned ball_program(const pool_piece_renderer *renderer, unsigned features) {
    int i = FIRST_BALL_SHADER;
    while (i + 1 < POOL_BALL_SHADER_COUNT && (features & ~ball_shaders[i]) != 0) {
        i++;
    }
    return renderer->ball_programs[i];
}

static void draw_table_ball(const pool_piece_renderer *renderer, const pool_render_context *context,
                            const pool_poses *poses, const sphere *ball) {
    vec3s lamps[POOL_LAMP_COUNT];
    for (int lamp = 0; lamp < POOL_LAMP_COUNT; lamp++) {
        lamps[lamp] =
            glms_vec3_normalize(glms_vec3_sub(pool_lamp_position(context, lamp), ball->centre));
    }
    const neighbourhood near = neighbours_of(context, poses, ball);
    const unsigned features = number_feature(context, ball->ball) |
                              (near.count > 0 ? HAS_NEIGHBOURS : 0U) |
                              (may_hide(&context->view, ball->centre) ? MAY_HIDE : 0U);
    const unsigned program = ball_program(renderer, ball->ball == GHOST ? IS_GHOST : features);
    glUseProgram(program);
    pool_set_nearest_pocket(program, &renderer->occluders, ball->centre);
    pool_set_float(program, "on_table", is_over_table(context->view.table, ball->centre));
    glUniform4fv(glGetUniformLocation(program, "neighbours"), MAX_NEIGHBOURS, near.places->raw);
    pool_set_vectors(program, "neighbour_colours", near.colours, MAX_NEIGHBOURS);
    draw_sphere(program, context, ball, lamps);
}

static int compare_nearness(const void *a, const void *b) {
    const float first = ((const sphere *)a)->nearness;
    const float second = ((const sphere *)b)->nearness;
    return (first > second) - (first < second);
}

// From 0 to 1: how much of a ball that falls beside the table shows past the rails.
static float share_in_sight(const pool_view *view, vec3s centre) {
    const double depth = view->table->cushions.rail_height - centre.z;
    if (depth <= 0 || is_over_table(view->table, centre)) {
        return 1;
    }
    const vec3s sight = pool_view_towards_eye(view, centre);
    const vec3s at_rails = pool_along(centre, depth / fmaxf(sight.z, 0.01F), sight);
    const carom_vec2 outer = pool_outer_half_size(view->table);
    const double inside = carom_min(outer.x - fabsf(at_rails.x), outer.y - fabsf(at_rails.y));
    return 1 - glm_smoothstep(0, (float)pool_ball_diameter(view->table), (float)inside);
}

// Whether a ball on the cloth is so far to one side of the window that its shadow is too.
static bool is_out_of_view(const pool_view *view, carom_vec3 centre) {
    const double radius = view->table->balls.radius;
    const double reach = 8 * radius * pool_view_scale_at(view, centre);
    carom_vec2 place;
    return centre.z <= radius && pool_view_project(view, centre, &place) &&
           (place.x < -reach || place.x > view->window.x + reach);
}

// The spheres to draw, furthest first. Returns their number.
static int gather(const pool_render_context *context, const pool_pieces *pieces, sphere *spheres) {
    int count = 0;
    for (int ball = 0; ball < context->view.table->balls.count; ball++) {
        const pool_ball_pose *pose = &pieces->poses.balls[ball];
        if (pose->visible && !is_out_of_view(&context->view, pose->centre)) {
            spheres[count++] = (sphere){
                ball, pool_single(pose->centre), pool_ball_attitude(ball, pose, &context->view),
                (float)(1 - pose->faded) *
                    share_in_sight(&context->view, pool_single(pose->centre)),
                0};
        }
    }
    if (pieces->has_ghost) {
        spheres[count++] =
            (sphere){GHOST, pool_lifted(pieces->ghost, ball_radius(context) + pieces->ghost_height),
                     glms_quat_identity(), 1, 0};
    }
    const vec4s eye = pool_view_eye(&context->view);
    for (int i = 0; i < count; i++) {
        // This orders as minus the distance from the eye does, even when that is infinite.
        const vec3s centre = spheres[i].centre;
        spheres[i].nearness =
            2 * glms_vec3_dot(centre, glms_vec3(eye)) - eye.w * glms_vec3_norm2(centre);
    }
    qsort(spheres, (size_t)count, sizeof *spheres, compare_nearness);
    return count;
}

// ---- The cue ------------------------------------------------------------------------------------

// Whether a ball at this point is in front of the cue, and overlaps it on the screen.
static bool hides_cue(pool_cue_axis cue, const pool_view *view, vec3s point) {
    const vec3s offset = glms_vec3_sub(point, cue.tip);
    const vec3s sight = pool_view_towards_eye(view, point);
    const float slant = glms_vec3_dot(sight, cue.direction);
    const float passing =
        (glms_vec3_dot(offset, cue.direction) - slant * glms_vec3_dot(offset, sight)) /
        fmaxf(1 - slant * slant, FLT_EPSILON);
    const vec3s nearest = scaled(cue.direction, carom_clamp(passing, 0, POOL_CUE_LENGTH));
    const vec3s apart = glms_vec3_sub(offset, nearest);
    return glms_vec3_dot(apart, sight) > 0 &&
           glms_vec3_norm(glms_vec3_cross(apart, sight)) < 2 * view->table->balls.radius;
}

static void draw_cue(unsigned program, const pool_render_context *context, pool_cue_axis cue,
                     double opacity) {
    // The quad holds the axis and faces the eye. Seen from nearly end on, it must reach further.
    const vec3s sight = pool_view_towards_eye(&context->view, cue.tip);
    const vec3s across = glms_vec3_cross(cue.direction, sight);
    const double sine = carom_max(glms_vec3_norm(across), 0.03);
    const double margin = 2 * pool_pixel_width(context, cue.tip);
    const double butt_width = 1.15 * POOL_CUE_BUTT_RADIUS + margin;
    pool_use_program(context, program);
    pool_set_colour(program, "cloth", pool_cloth_colour(context));
    pool_set_vector(program, "lamp",
                    glms_vec3_normalize(pool_along(pool_lamp_position(context, 1), -0.5, cue.tip)));
    pool_set_vector(program, "tip", cue.tip);
    pool_set_vector(program, "axis", cue.direction);
    pool_set_vector(program, "size",
                    pool_v3(POOL_CUE_TIP_RADIUS, POOL_CUE_BUTT_RADIUS, POOL_CUE_LENGTH));
    pool_set_float(program, "u_pixel",
                   pool_pixel_width(context, pool_single(context->view.target)));
    pool_set_float(program, "u_opacity", opacity * cue.opacity);
    draw_tapered(program, cue.tip, pool_along(cue.tip, POOL_CUE_LENGTH, cue.direction),
                 glms_vec3_normalize(across), 1.15 * POOL_CUE_TIP_RADIUS + margin, butt_width,
                 butt_width / sine);
}

// ---- Frames -------------------------------------------------------------------------------------

static void use_ball_program(unsigned program, const pool_render_context *context, bool on_table) {
    pool_use_program(context, program);
    pool_set_colour(program, "cloth", on_table ? pool_cloth_colour(context) : carom_rgb(0x888888));
}

void pool_render_pieces(const pool_piece_renderer *renderer, const pool_render_context *context,
                        const pool_pieces *pieces) {
    sphere spheres[POOL_MAX_TABLE_BALLS + 1];
    const int count = gather(context, pieces, spheres);
    const pool_cue_axis cue = pool_cue_axis_of(&pieces->cue, &context->view);
    const bool has_cue = pieces->cue.opacity > 0;
    begin(renderer);

    pool_use_program(context, renderer->shadow_program);

    for (int i = 0; i < count; i++) {
        if (spheres[i].ball != GHOST) {
            pool_set_nearest_pocket(renderer->shadow_program, &renderer->occluders,
                                    spheres[i].centre);
            draw_ball_shadow(renderer->shadow_program, context, &spheres[i]);
        }
    }
    if (has_cue) {
        pool_set_nearest_pocket(renderer->shadow_program, &renderer->occluders, cue.tip);
        draw_cue_shadow(renderer->shadow_program, context, cue, pieces->cue.opacity);
    }

    for (int i = FIRST_BALL_SHADER; i < POOL_BALL_SHADER_COUNT; i++) {
        use_ball_program(renderer->ball_programs[i], context, true);
    }

    // The cue goes in before the first ball that can hide a part of it.
    bool cue_due = has_cue;
    for (int i = 0; i < count; i++) {
        if (cue_due && hides_cue(cue, &context->view, spheres[i].centre)) {
            draw_cue(renderer->cue_program, context, cue, pieces->cue.opacity);
            cue_due = false;
        }
        draw_table_ball(renderer, context, &pieces->poses, &spheres[i]);
    }
    if (cue_due) {
        draw_cue(renderer->cue_program, context, cue, pieces->cue.opacity);
    }
}

void pool_render_icons(const pool_piece_renderer *renderer, const pool_render_context *context,
                       const pool_ball_icon *icons, int count) {
    const vec3s lamp = glms_vec3_normalize(pool_v3(-0.5, 0.8, 0.62));
    const vec3s lamps[POOL_LAMP_COUNT] = {lamp, lamp, lamp};
    begin(renderer);
    for (const pool_ball_icon *icon = icons; icon < icons + count; icon++) {
        // Each icon is a ball at the origin, under its own top view.
        pool_render_context own = *context;
        own.view = (pool_view){.table = context->view.table,
                               .window = context->view.window,
                               .centre = icon->centre,
                               .scale = icon->radius / ball_radius(context),
                               .overhead = 1,
                               .right = {1, 0, 0},
                               .up = {0, 1, 0},
                               .back = {0, 0, 1}};
        const sphere ball = {
            icon->ball, {{0, 0, 0}}, pool_quaternion(icon->orientation), (float)icon->opacity, 0};
        const unsigned program = ball_program(renderer, number_feature(context, icon->ball));
        use_ball_program(program, &own, false);
        draw_sphere(program, &own, &ball, lamps);
    }
}
