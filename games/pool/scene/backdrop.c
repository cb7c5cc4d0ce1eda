#include "pool/scene/backdrop.h"

#include "pool/scene/finish.h"
#include "pool/scene/model.h"
#include "pool/scene/narrow.h"

#include <carom/gl.h>
#include <glad/gl.h>

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

extern const carom_blob embedded_pool_surface_vert, embedded_pool_surface_frag,
    embedded_pool_noise_frag, embedded_pool_grain_frag, embedded_pool_solid_grain_frag,
    embedded_pool_solid_image_frag, embedded_pool_plain_frag;
extern const carom_blob embedded_wood_png, embedded_carpet_png, embedded_wall_jpg;

// Grain has no texture: its shader makes it.
typedef enum image { WOOD, CARPET, WALL, NET, IMAGE_COUNT, GRAIN = IMAGE_COUNT, NO_IMAGE } image;

// The first two can draw any surface. The others do less for each pixel.
typedef enum shader { ANY_IMAGE, ANY_GRAIN, SOLID_IMAGE, SOLID_GRAIN, PLAIN, SHADER_COUNT } shader;

static const float grain_threads = 512; // across its width, and across its height

typedef struct look {
    image image;
    float width, height; // m, that the image covers
    pool_tones tones;    // zero where the table's finish or the style gives them
    float gloss;         // from matt to lacquered
    float metallic;
} look;

static const look looks[POOL_MATERIAL_COUNT] = {
    [POOL_PEARL] = {NO_IMAGE, 1, 1, {0xfff8e4, 0xfff8e4}, 0, 0},
    [POOL_METAL] = {GRAIN, 1.6F, 0.25F, {0}, 1, 1},
    [POOL_WOOD] = {WOOD, 1.4F, 0.17F, {0}, 1, 0},
    [POOL_CLOTH] = {GRAIN, 0.26F, 0.26F, {0}, 0, 0},
    [POOL_LEATHER] = {GRAIN, 0.4F, 0.4F, {0}, 0.25F, 0},
    [POOL_LINER_TOP] = {GRAIN, 0.4F, 0.4F, {0}, 0.25F, 0},
    [POOL_NET] = {NET, 0.02F, 0.026F, {0x0c0d0e, 0xf0e8d4}, 0, 0},
    [POOL_LEG] = {WOOD, 0.2F, 2, {0}, 1, 0},
    [POOL_CARPET] = {CARPET, 0.625F, 0.625F, {0x1a1f26, 0x3a424c}, 0, 0},
    [POOL_WALL] = {WALL, POOL_WALL_REPEAT, -POOL_WALL_HEIGHT, {0x000000, 0xffffff}, 0, 0},
    [POOL_CHALK] = {NO_IMAGE, 1, 1, {0xf0f4f0, 0xf0f4f0}, 0, 0},
    [POOL_SHADOW] = {NO_IMAGE, 1, 1, {0x000000, 0x000000}, 0, 0}};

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

// The quads that are made for each view follow the model in both buffers: the floor, then fringes.
enum {
    MAX_QUADS = POOL_MAX_FLOOR_QUADS + POOL_MAX_FRINGES,
    FIRST_QUAD_VERTEX = POOL_MAX_VERTICES,
    FIRST_QUAD_INDEX = POOL_MAX_VERTICES * POOL_QUAD_INDICES,
    INDEX_COUNT = FIRST_QUAD_INDEX + MAX_QUADS * POOL_QUAD_INDICES
};

// Material m is drawn from index starts[m] up to starts[m + 1].
typedef struct batches {
    int starts[POOL_MATERIAL_COUNT + 1];
} batches;

struct pool_backdrop {
    pool_mesh mesh;
    pool_vertex quads[MAX_QUADS * POOL_QUAD_VERTICES];
    uint16_t indices[INDEX_COUNT];
    batches faces;
    GLuint programs[SHADER_COUNT];
    carom_texture textures[IMAGE_COUNT];
    GLuint vertex_array, vertex_buffer, index_buffer;
    // Upside down, as a window is stored, so that a software rasteriser shows it by copying memory.
    carom_target picture;
    pool_render_context cached;
    pool_narrow narrow;
    bool is_rough; // the last frame was drawn through that, and the picture is out of date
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
    for (int i = 0; i < MAX_QUADS; i++) {
        const int first = FIRST_QUAD_VERTEX + i * POOL_QUAD_VERTICES;
        pool_quad_indices((const int[]){first, first + 1, first + 2, first + 3},
                          &backdrop->indices[FIRST_QUAD_INDEX + i * POOL_QUAD_INDICES]);
    }
}

static void create_buffers(pool_backdrop *backdrop) {
    glGenVertexArrays(1, &backdrop->vertex_array);
    glGenBuffers(1, &backdrop->vertex_buffer);
    glGenBuffers(1, &backdrop->index_buffer);
    glBindVertexArray(backdrop->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, backdrop->index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof backdrop->mesh.vertices + sizeof backdrop->quads, NULL,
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
                                                   &embedded_wall_jpg};
    const carom_blob *const fragments[SHADER_COUNT] = {
        &embedded_pool_surface_frag, &embedded_pool_grain_frag, &embedded_pool_solid_image_frag,
        &embedded_pool_solid_grain_frag, &embedded_pool_plain_frag};
    bool loaded = true;
    for (int i = 0; i < SHADER_COUNT; i++) {
        const bool has_grain = i == ANY_GRAIN || i == SOLID_GRAIN;
        backdrop->programs[i] = carom_program_create(&embedded_pool_surface_vert, fragments[i],
                                                     has_grain ? &embedded_pool_noise_frag : NULL);
        loaded = loaded && backdrop->programs[i] != 0;
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        backdrop->textures[i] =
            i == NET ? create_net() : carom_texture_load(images[i], CAROM_SAMPLING_TILED);
        loaded = loaded && backdrop->textures[i].id != 0;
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
    backdrop->narrow = pool_narrow_create();
    return backdrop;
}

void pool_backdrop_set_table(pool_backdrop *backdrop, const pool_table *table) {
    pool_mesh *mesh = &backdrop->mesh;
    mesh->vertex_count = mesh->sheet_count = 0;
    pool_model_table(mesh, table);
    pool_model_walls(mesh, table);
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
    for (int i = 0; i < SHADER_COUNT; i++) {
        glDeleteProgram(backdrop->programs[i]);
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        carom_texture_destroy(&backdrop->textures[i]);
    }
    glDeleteVertexArrays(1, &backdrop->vertex_array);
    glDeleteBuffers(1, &backdrop->vertex_buffer);
    glDeleteBuffers(1, &backdrop->index_buffer);
    carom_target_destroy(&backdrop->picture);
    pool_narrow_destroy(&backdrop->narrow);
    free(backdrop);
}

// Returns the fringes. The floor comes before the first of them.
static batches upload_quads(pool_backdrop *backdrop, const pool_render_context *context) {
    int count = pool_model_floor(&context->view, backdrop->quads);
    batches fringes = {{FIRST_QUAD_INDEX + count * POOL_QUAD_INDICES}};
    for (int m = 0; m < POOL_MATERIAL_COUNT; m++) {
        count += pool_mesh_fringes(
            &backdrop->mesh, (pool_material)m, &context->view, context->pixels,
            &backdrop->quads[(size_t)count * POOL_QUAD_VERTICES], MAX_QUADS - count);
        fringes.starts[m + 1] = FIRST_QUAD_INDEX + count * POOL_QUAD_INDICES;
    }
    glBindBuffer(GL_ARRAY_BUFFER, backdrop->vertex_buffer);
    glBufferSubData(GL_ARRAY_BUFFER, sizeof backdrop->mesh.vertices,
                    (GLsizeiptr)sizeof(pool_vertex) * count * POOL_QUAD_VERTICES, backdrop->quads);
    return fringes;
}

static double target_pixel(const pool_render_context *context) {
    return pool_pixel_width(context, pool_single(context->view.target));
}

// Choosing a mipmap is a large part of a software rasteriser's work, and blending two would double
// it. The wall is soft already. Blending four texels is half of the rest, and is lost on the dim
// room while it sweeps by.
static void bind_image(const pool_backdrop *backdrop, image which) {
    const bool is_rough = backdrop->is_rough && (which == WALL || which == CARPET);
    const GLint filter = is_rough ? GL_NEAREST : GL_LINEAR;
    const GLint mipmapped = is_rough ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    glBindTexture(GL_TEXTURE_2D, backdrop->textures[which].id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, which == WALL ? filter : mipmapped);
}

static shader shader_for(const look *surface, bool is_solid) {
    if (surface->image == NO_IMAGE) {
        return PLAIN;
    }
    if (is_solid) {
        return surface->image == GRAIN ? SOLID_GRAIN : SOLID_IMAGE;
    }
    return surface->image == GRAIN ? ANY_GRAIN : ANY_IMAGE;
}

static void use_look(const pool_backdrop *backdrop, const pool_render_context *context,
                     int material, bool is_solid) {
    const look *surface = &looks[material];
    const bool is_grain = surface->image == GRAIN;
    const GLuint program = backdrop->programs[shader_for(surface, is_solid)];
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
    if (surface->image < IMAGE_COUNT) {
        bind_image(backdrop, surface->image);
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

static void draw_indices(int first, int end) {
    const size_t offset = (size_t)first * sizeof(uint16_t);
    glDrawElements(GL_TRIANGLES, end - first, GL_UNSIGNED_SHORT,
                   (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

static void draw_batch(const batches *batch, int material) {
    draw_indices(batch->starts[material], batch->starts[material + 1]);
}

// A uniform of the vertex shader, which all the programs have.
static void set_all(const pool_backdrop *backdrop, const char *name, double value) {
    for (int i = 0; i < SHADER_COUNT; i++) {
        glUseProgram(backdrop->programs[i]);
        pool_set_float(backdrop->programs[i], name, value);
    }
}

static void draw_solids(const pool_backdrop *backdrop, const pool_render_context *context,
                        const batches *fringes, bool nearest_first) {
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    set_all(backdrop, "pull", 0);
    for (int i = 0; i < POOL_CHALK; i++) {
        const int m = nearest_first ? i : POOL_CHALK - 1 - i;
        glDepthMask(m < POOL_CARPET); // the room hides nothing
        use_look(backdrop, context, m, true);
        if (m == POOL_CARPET) {
            draw_indices(FIRST_QUAD_INDEX, fringes->starts[0]);
        }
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
    set_all(backdrop, "pull", pixels_nearer * target_pixel(context));
    for (int m = POOL_SHADOW; m >= 0; m--) {
        use_look(backdrop, context, m, false);
        if (m >= POOL_CHALK) {
            draw_batch(&backdrop->faces, m);
        }
        draw_batch(fringes, m);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    use_look(backdrop, context, POOL_LINER_TOP, false);
    draw_batch(&backdrop->faces, POOL_LINER_TOP);
    draw_batch(fringes, POOL_LINER_TOP);
}

static void begin(const pool_backdrop *backdrop, const pool_render_context *context,
                  bool upside_down) {
    for (int i = 0; i < SHADER_COUNT; i++) {
        pool_use_program(context, backdrop->programs[i]);
    }
    set_all(backdrop, "y_sign", upside_down ? -1 : 1);
    glBindVertexArray(backdrop->vertex_array);
    glClearColor(0.03F, 0.035F, 0.04F, 1);
}

// The raster is the context with the picture's own pixels.
static void paint(pool_backdrop *backdrop, const pool_render_context *context,
                  const pool_render_context *raster, const carom_target *picture) {
    const batches fringes = upload_quads(backdrop, raster);
    carom_target_bind(picture);
    begin(backdrop, context, true);
    // All of it: a software rasteriser clears a part by running a shader.
    // A stale pixel in a crack lasts only as long as a rough frame does.
    const bool is_covered = backdrop->is_rough && pool_room_fills(&context->view);
    glClear(is_covered ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    pool_clip_to_shown(raster, true);
    glEnable(GL_DEPTH_TEST);
    glFrontFace(GL_CW);
    draw_solids(backdrop, context, &fringes, true);
    glFrontFace(GL_CCW);
    draw_blended(backdrop, context, &fringes);
    glDisable(GL_SCISSOR_TEST);
}

// For when the driver refuses the picture: with no depth buffer, and so with no smooth edges.
static void paint_directly(pool_backdrop *backdrop, const pool_render_context *context) {
    const batches fringes = upload_quads(backdrop, context);
    begin(backdrop, context, false);
    pool_clip_to_shown(context, false);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_solids(backdrop, context, &fringes, false);
    glDisable(GL_SCISSOR_TEST);
}

static bool same_point(carom_vec3 a, carom_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_picture(const pool_render_context *a, const pool_render_context *b) {
    const pool_view *v = &a->view;
    const pool_view *w = &b->view;
    return a->style.cloth == b->style.cloth && memcmp(&a->shown, &b->shown, sizeof a->shown) == 0 &&
           carom_distance(v->window, w->window) == 0 && carom_distance(v->centre, w->centre) == 0 &&
           v->scale == w->scale && v->convergence == w->convergence &&
           same_point(v->target, w->target) && same_point(v->up, w->up) &&
           same_point(v->back, w->back);
}

bool pool_backdrop_is_rough(const pool_backdrop *backdrop) {
    return backdrop->is_rough;
}

void pool_backdrop_draw(pool_backdrop *backdrop, const pool_render_context *context) {
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    const GLuint framebuffer = (GLuint)bound;
    const bool is_stale = backdrop->is_rough || !same_picture(context, &backdrop->cached);
    pool_render_context raster;
    backdrop->is_rough = pool_narrow_suits(&backdrop->narrow, &backdrop->cached.view,
                                           backdrop->is_rough, context, &raster);
    backdrop->cached = *context;
    if (backdrop->is_rough) {
        paint(backdrop, context, &raster, &backdrop->narrow.picture);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        pool_narrow_show(&backdrop->narrow, context);
        return;
    }
    carom_target *picture = &backdrop->picture;
    const bool resized =
        carom_target_resize(picture, (int)context->pixels.x, (int)context->pixels.y, true);
    if (!picture->framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        paint_directly(backdrop, context);
        return;
    }
    if (resized || is_stale) {
        paint(backdrop, context, context, picture);
    }
    const pool_pixel_box box = context->shown;
    const int height = picture->color.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(box.left, box.top, box.right, box.bottom, box.left, height - box.top,
                      box.right, height - box.bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}
