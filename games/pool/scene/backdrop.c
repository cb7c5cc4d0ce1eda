#include "pool/scene/backdrop.h"

#include "pool/scene/finish.h"
#include "pool/scene/model.h"

#include <carom/gl.h>
#include <glad/gl.h>

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

extern const carom_blob embedded_pool_surface_vert, embedded_pool_surface_frag,
    embedded_pool_grain_frag;
extern const carom_blob embedded_wood_png, embedded_carpet_png, embedded_wall_png;

// Grain has no texture: its shader makes it.
typedef enum image { WOOD, CARPET, WALL, NET, IMAGE_COUNT, GRAIN = IMAGE_COUNT } image;

static const float grain_threads = 512; // across its width, and across its height

typedef struct look {
    image image;
    float width, height; // m, that the image covers
    pool_tones tones;    // zero where the table's finish or the style gives them
    float gloss;         // from matt to lacquered
    float metallic;
} look;

static const look looks[POOL_MATERIAL_COUNT] = {
    [POOL_PEARL] = {GRAIN, 1, 1, {0xfff8e4, 0xfff8e4}, 0, 0},
    [POOL_METAL] = {GRAIN, 1.6F, 0.25F, {0}, 1, 1},
    [POOL_WOOD] = {WOOD, 1.4F, 0.17F, {0}, 1, 0},
    [POOL_CLOTH] = {GRAIN, 0.26F, 0.26F, {0}, 0, 0},
    [POOL_LEATHER] = {GRAIN, 0.4F, 0.4F, {0}, 0.25F, 0},
    [POOL_LINER_TOP] = {GRAIN, 0.4F, 0.4F, {0}, 0.25F, 0},
    [POOL_NET] = {NET, 0.02F, 0.026F, {0x0c0d0e, 0xf0e8d4}, 0, 0},
    [POOL_LEG] = {WOOD, 0.2F, 2, {0}, 1, 0},
    [POOL_CARPET] = {CARPET, 0.625F, 0.625F, {0x1a1f26, 0x3a424c}, 0, 0},
    [POOL_WALL] = {WALL, POOL_WALL_REPEAT, -POOL_WALL_HEIGHT, {0x000000, 0xffffff}, 0, 0},
    [POOL_CHALK] = {GRAIN, 1, 1, {0xf0f4f0, 0xf0f4f0}, 0, 0},
    [POOL_SHADOW] = {GRAIN, 1, 1, {0x000000, 0x000000}, 0, 0}};

static pool_tones tones_of(const pool_table *table, int material) {
    const pool_finish *finish = pool_finish_of(table);
    switch (material) {
    case POOL_METAL:
        return finish->metal;
    case POOL_WOOD:
    case POOL_LEG:
        return finish->wood;
    case POOL_LEATHER:
    case POOL_LINER_TOP:
        return finish->leather;
    default:
        return looks[material].tones;
    }
}

// Quads for the fringes follow the model in both buffers.
enum {
    FIRST_FRINGE_VERTEX = POOL_MAX_VERTICES,
    FIRST_FRINGE_INDEX = POOL_MAX_VERTICES * POOL_QUAD_INDICES,
    FRINGE_VERTICES = POOL_MAX_FRINGES * POOL_QUAD_VERTICES,
    INDEX_COUNT = FIRST_FRINGE_INDEX + POOL_MAX_FRINGES * POOL_QUAD_INDICES
};

// Material m is drawn from index starts[m] up to starts[m + 1].
typedef struct batches {
    int starts[POOL_MATERIAL_COUNT + 1];
} batches;

// Pixels from the top left, up to but without the right and the bottom.
typedef struct pixel_box {
    int left, top, right, bottom;
} pixel_box;

struct pool_backdrop {
    pool_mesh mesh;
    pool_vertex fringes[FRINGE_VERTICES];
    uint16_t indices[INDEX_COUNT];
    batches faces;
    GLuint image_program, grain_program;
    carom_texture textures[IMAGE_COUNT];
    GLuint vertex_array, vertex_buffer, index_buffer;
    // Upside down, as a window is stored, so that a software rasteriser shows it by copying memory.
    carom_target picture;
    pool_render_context cached;
    pixel_box cached_box;
};

static void add_attribute(GLuint location, GLint size, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, sizeof(pool_vertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

static void make_indices(pool_backdrop *backdrop) {
    int *starts = backdrop->faces.starts;
    for (int m = 0; m < POOL_MATERIAL_COUNT; m++) {
        starts[m + 1] = starts[m] + pool_mesh_indices(&backdrop->mesh, (pool_material)m,
                                                      &backdrop->indices[starts[m]]);
    }
    for (int i = 0; i < POOL_MAX_FRINGES; i++) {
        const int first = FIRST_FRINGE_VERTEX + i * POOL_QUAD_VERTICES;
        pool_quad_indices((const int[]){first, first + 1, first + 2, first + 3},
                          &backdrop->indices[FIRST_FRINGE_INDEX + i * POOL_QUAD_INDICES]);
    }
}

static void create_buffers(pool_backdrop *backdrop) {
    glGenVertexArrays(1, &backdrop->vertex_array);
    glGenBuffers(1, &backdrop->vertex_buffer);
    glGenBuffers(1, &backdrop->index_buffer);
    glBindVertexArray(backdrop->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, backdrop->index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof backdrop->mesh.vertices + sizeof backdrop->fringes, NULL,
                 GL_DYNAMIC_DRAW);
    add_attribute(0, 3, offsetof(pool_vertex, position));
    add_attribute(1, 3, offsetof(pool_vertex, normal));
    add_attribute(2, 2, offsetof(pool_vertex, uv));
    add_attribute(3, 1, offsetof(pool_vertex, shade));
    add_attribute(4, 1, offsetof(pool_vertex, opacity));
    add_attribute(5, 2, offsetof(pool_vertex, fringe));
}

// One mesh of a net: two white cords that cross diagonally.
static carom_texture create_net(void) {
    enum { SIZE = 32, CHANNELS = 4 };
    unsigned char rgba[SIZE][SIZE][CHANNELS];
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            const int from_cord = abs(abs(x - SIZE / 2) - abs(y - SIZE / 2));
            memset(rgba[y][x], (int)(255 * carom_clamp(2 - from_cord / 2.0, 0, 1)), CHANNELS);
        }
    }
    return carom_texture_create(SIZE, SIZE, &rgba[0][0][0], CAROM_SAMPLING_TILED);
}

static bool load_looks(pool_backdrop *backdrop) {
    const carom_blob *const images[IMAGE_COUNT] = {&embedded_wood_png, &embedded_carpet_png,
                                                   &embedded_wall_png};
    backdrop->image_program =
        carom_program_create(&embedded_pool_surface_vert, &embedded_pool_surface_frag, NULL);
    backdrop->grain_program =
        carom_program_create(&embedded_pool_surface_vert, &embedded_pool_grain_frag, NULL);
    bool loaded = backdrop->image_program != 0 && backdrop->grain_program != 0;
    for (int i = 0; i < IMAGE_COUNT; i++) {
        backdrop->textures[i] =
            i == NET ? create_net() : carom_texture_load(images[i], CAROM_SAMPLING_TILED);
        loaded = loaded && backdrop->textures[i].id != 0;
        // Choosing a mipmap is a large part of a software rasteriser's work, and blending two would
        // double it. The wall is soft already.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        i == WALL ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    }
    return loaded;
}

pool_backdrop *pool_backdrop_create(void) {
    pool_backdrop *backdrop = calloc(1, sizeof *backdrop);
    if (!backdrop || !load_looks(backdrop)) {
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
    make_indices(backdrop);
    glBindVertexArray(backdrop->vertex_array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof backdrop->indices, backdrop->indices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)sizeof(pool_vertex) * mesh->vertex_count,
                    mesh->vertices);
    backdrop->cached = (pool_render_context){0}; // no view is like this one
}

void pool_backdrop_destroy(pool_backdrop *backdrop) {
    if (!backdrop) {
        return;
    }
    glDeleteProgram(backdrop->image_program);
    glDeleteProgram(backdrop->grain_program);
    for (int i = 0; i < IMAGE_COUNT; i++) {
        carom_texture_destroy(&backdrop->textures[i]);
    }
    glDeleteVertexArrays(1, &backdrop->vertex_array);
    glDeleteBuffers(1, &backdrop->vertex_buffer);
    glDeleteBuffers(1, &backdrop->index_buffer);
    carom_target_destroy(&backdrop->picture);
    free(backdrop);
}

static batches upload_fringes(pool_backdrop *backdrop, const pool_render_context *context) {
    batches fringes = {{FIRST_FRINGE_INDEX}};
    int count = 0;
    for (int m = 0; m < POOL_MATERIAL_COUNT; m++) {
        count += pool_mesh_fringes(
            &backdrop->mesh, (pool_material)m, &context->view, context->pixels,
            &backdrop->fringes[(size_t)count * POOL_QUAD_VERTICES], POOL_MAX_FRINGES - count);
        fringes.starts[m + 1] = FIRST_FRINGE_INDEX + count * POOL_QUAD_INDICES;
    }
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, sizeof backdrop->mesh.vertices,
                    (GLsizeiptr)sizeof(pool_vertex) * count * POOL_QUAD_VERTICES,
                    backdrop->fringes);
    return fringes;
}

static double target_pixel(const pool_render_context *context) {
    return pool_pixel_width(context, pool_single(context->view.target));
}

static void use_look(const pool_backdrop *backdrop, const pool_render_context *context,
                     int material) {
    const look *surface = &looks[material];
    const bool is_grain = surface->image == GRAIN;
    const GLuint program = is_grain ? backdrop->grain_program : backdrop->image_program;
    glUseProgram(program);
    const pool_tones tones = tones_of(context->view.table, material);
    carom_color dark = carom_rgb(tones.dark);
    carom_color light = carom_rgb(tones.light);
    if (material == POOL_CLOTH) {
        dark = carom_shade(pool_cloth_colour(context), -0.26);
        light = pool_cloth_colour(context);
    } else if (material == POOL_CARPET) {
        // From above the HUD lies on the carpet, so its pattern recedes.
        light = carom_mix(light, dark, 0.65 * context->view.overhead);
    }
    if (!is_grain) {
        glBindTexture(GL_TEXTURE_2D, backdrop->textures[surface->image].id);
    }
    const float repeats = is_grain ? grain_threads : 1;
    glUniform2f(glGetUniformLocation(program, "image_size"), surface->width / repeats,
                surface->height / repeats);
    pool_set_colour(program, "dark", dark);
    pool_set_colour(program, "light", light);
    pool_set_float(program, "fineness",
                   is_grain ? target_pixel(context) * repeats / surface->width : 0);
    pool_set_float(program, "gloss", surface->gloss);
    pool_set_float(program, "metallic", surface->metallic);
}

static void draw_batch(const batches *batch, int material) {
    const size_t offset = (size_t)batch->starts[material] * sizeof(uint16_t);
    glDrawElements(GL_TRIANGLES, batch->starts[material + 1] - batch->starts[material],
                   GL_UNSIGNED_SHORT,
                   (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

// A uniform of the vertex shader, which both programs have.
static void set_both(const pool_backdrop *backdrop, const char *name, double value) {
    const GLuint programs[] = {backdrop->image_program, backdrop->grain_program};
    for (int i = 0; i < 2; i++) {
        glUseProgram(programs[i]);
        pool_set_float(programs[i], name, value);
    }
}

static void draw_solids(const pool_backdrop *backdrop, const pool_render_context *context,
                        bool nearest_first) {
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    set_both(backdrop, "pull", 0);
    for (int i = 0; i < POOL_CHALK; i++) {
        const int m = nearest_first ? i : POOL_CHALK - 1 - i;
        use_look(backdrop, context, m);
        draw_batch(&backdrop->faces, m);
    }
    glDisable(GL_CULL_FACE);
}

static void draw_blended(const pool_backdrop *backdrop, const pool_render_context *context,
                         const batches *fringes) {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    // A fringe must win against the neighbour that it overlaps, even where that slopes nearer.
    const double pixels_nearer = 0.5 + 2 * (1 - context->view.overhead);
    set_both(backdrop, "pull", pixels_nearer * target_pixel(context));
    for (int m = POOL_SHADOW; m >= 0; m--) {
        use_look(backdrop, context, m);
        if (m >= POOL_CHALK) {
            draw_batch(&backdrop->faces, m);
        }
        draw_batch(fringes, m);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    use_look(backdrop, context, POOL_LINER_TOP);
    draw_batch(&backdrop->faces, POOL_LINER_TOP);
    draw_batch(fringes, POOL_LINER_TOP);
}

// Clears a part of the bound framebuffer, and leaves drawing clipped to it.
static void begin(const pool_backdrop *backdrop, const pool_render_context *context, pixel_box box,
                  bool upside_down) {
    pool_use_program(context, backdrop->image_program);
    pool_use_program(context, backdrop->grain_program);
    set_both(backdrop, "y_sign", upside_down ? -1 : 1);
    glBindVertexArray(backdrop->vertex_array);
    glScissor(box.left, upside_down ? box.top : (int)context->pixels.y - box.bottom,
              box.right - box.left, box.bottom - box.top);
    glEnable(GL_SCISSOR_TEST);
    glClearColor(0.03F, 0.035F, 0.04F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void paint(pool_backdrop *backdrop, const pool_render_context *context, pixel_box box) {
    const batches fringes = upload_fringes(backdrop, context);
    carom_target_bind(&backdrop->picture);
    begin(backdrop, context, box, true);
    glEnable(GL_DEPTH_TEST);
    glFrontFace(GL_CW);
    draw_solids(backdrop, context, true);
    glFrontFace(GL_CCW);
    draw_blended(backdrop, context, &fringes);
    glDisable(GL_SCISSOR_TEST);
}

// For when the driver refuses the picture: with no depth buffer, and so with no smooth edges.
static void paint_directly(const pool_backdrop *backdrop, const pool_render_context *context,
                           pixel_box box) {
    begin(backdrop, context, box, false);
    draw_solids(backdrop, context, false);
    glDisable(GL_SCISSOR_TEST);
}

static bool same_point(carom_vec3 a, carom_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_picture(const pool_render_context *a, const pool_render_context *b) {
    const pool_view *v = &a->view;
    const pool_view *w = &b->view;
    return a->style.cloth == b->style.cloth && carom_distance(v->window, w->window) == 0 &&
           carom_distance(v->centre, w->centre) == 0 && v->scale == w->scale &&
           v->convergence == w->convergence && same_point(v->target, w->target) &&
           same_point(v->up, w->up) && same_point(v->back, w->back);
}

static pixel_box pixels_touched(const pool_render_context *context, carom_box box) {
    const carom_vec2 size = context->pixels;
    const double scale = size.x / context->view.window.x;
    const double left = carom_clamp(floor(box.min.x * scale), 0, size.x);
    const double top = carom_clamp(floor(box.min.y * scale), 0, size.y);
    return (pixel_box){(int)left, (int)top, (int)carom_clamp(ceil(box.max.x * scale), left, size.x),
                       (int)carom_clamp(ceil(box.max.y * scale), top, size.y)};
}

void pool_backdrop_draw(pool_backdrop *backdrop, const pool_render_context *context,
                        carom_box shown) {
    const pixel_box box = pixels_touched(context, shown);
    const int width = (int)context->pixels.x;
    const int height = (int)context->pixels.y;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const bool resized = carom_target_resize(&backdrop->picture, width, height, true);
    if (!backdrop->picture.framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
        paint_directly(backdrop, context, box);
        return;
    }
    if (resized || !same_picture(context, &backdrop->cached) ||
        memcmp(&box, &backdrop->cached_box, sizeof box) != 0) {
        paint(backdrop, context, box);
        backdrop->cached_box = box;
        backdrop->cached = *context;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop->picture.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)framebuffer);
    glBlitFramebuffer(box.left, box.top, box.right, box.bottom, box.left, height - box.top,
                      box.right, height - box.bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
}
