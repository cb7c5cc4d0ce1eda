#include "pool/scene/materials.h"

#include "pool/scene/finish.h"
#include "pool/scene/model.h"

#include <glad/gl.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

extern const carom_blob embedded_pool_surface_vert, embedded_pool_bed_vert,
    embedded_pool_carpet_vert, embedded_pool_plain_frag, embedded_pool_image_frag,
    embedded_pool_wall_frag, embedded_pool_noise_frag, embedded_pool_grain_frag,
    embedded_pool_bed_frag, embedded_pool_carpet_frag, embedded_pool_cushion_shadow_frag;
extern const carom_blob embedded_wood_png, embedded_wall_jpg;

// Each does as little as it can for a pixel.
typedef enum shader { PLAIN, IMAGE, WALL, GRAIN, BED, CARPET, SHADOW, SHADER_COUNT } shader;
typedef enum image { WOOD_IMAGE, WALL_IMAGE, NET_IMAGE, NO_IMAGE } image;
static_assert((int)SHADER_COUNT == POOL_SURFACE_SHADER_COUNT, "a program for each");
static_assert((int)NO_IMAGE == POOL_SURFACE_IMAGE_COUNT, "a texture for each");

typedef struct look {
    shader shader;
    image image;
    float width, height; // m, that the image, a thread or the pattern covers
    pool_tones tones;    // zero where the table's finish or the style gives them
    float gloss;         // from matt to lacquered
    float metallic;
} look;

static const look looks[POOL_MATERIAL_COUNT] = {
    [POOL_PEARL] = {PLAIN, NO_IMAGE, 1, 1, {0xfff8e4, 0xfff8e4}, 0, 0},
    [POOL_METAL] = {GRAIN, NO_IMAGE, 3.1e-3F, 0.5e-3F, {0}, 1, 1},
    [POOL_RAIL_END] = {GRAIN, NO_IMAGE, 3.1e-3F, 0.5e-3F, {0}, 1, 1},
    [POOL_WOOD] = {IMAGE, WOOD_IMAGE, 1.4F, 0.17F, {0}, 1, 0},
    [POOL_CLOTH] = {GRAIN, NO_IMAGE, 0.5e-3F, 0.5e-3F, {0}, 0, 0},
    [POOL_BED] = {BED, NO_IMAGE, 0.5e-3F, 0.5e-3F, {0}, 0, 0},
    [POOL_LEATHER] = {GRAIN, NO_IMAGE, 0.8e-3F, 0.8e-3F, {0}, 0.25F, 0},
    [POOL_ARCH_BACK] = {GRAIN, NO_IMAGE, 0.8e-3F, 0.8e-3F, {0}, 0.25F, 0},
    [POOL_LINER_TOP] = {GRAIN, NO_IMAGE, 0.8e-3F, 0.8e-3F, {0}, 0.25F, 0},
    [POOL_NET] = {IMAGE, NET_IMAGE, 0.02F, 0.026F, {0x0c0d0e, 0xf0e8d4}, 0, 0},
    [POOL_LEG] = {IMAGE, WOOD_IMAGE, 0.2F, 2, {0}, 1, 0},
    [POOL_CARPET] = {CARPET, NO_IMAGE, 0.625F, 0.625F, {0x1a1f26, 0x3a424c}, 0, 0},
    // Its tones are those of the skirting, for the fringe along the floor.
    [POOL_WALL] =
        {WALL, WALL_IMAGE, POOL_WALL_REPEAT, -POOL_WALL_HEIGHT, {0x0e0804, 0x0e0804}, 0, 0},
    [POOL_CHALK] = {PLAIN, NO_IMAGE, 1, 1, {0xf0f4f0, 0xf0f4f0}, 0, 0},
    [POOL_SHADOW] = {SHADOW, NO_IMAGE, 1, 1, {0}, 0, 0}};

// ---- Loading ------------------------------------------------------------------------------------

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

bool pool_materials_load(pool_materials *materials) {
    static const struct {
        const carom_blob *vertex, *fragment, *library;
    } sources[SHADER_COUNT] = {
        [PLAIN] = {&embedded_pool_surface_vert, &embedded_pool_plain_frag, NULL},
        [IMAGE] = {&embedded_pool_surface_vert, &embedded_pool_image_frag, NULL},
        [WALL] = {&embedded_pool_surface_vert, &embedded_pool_wall_frag, NULL},
        [GRAIN] = {&embedded_pool_surface_vert, &embedded_pool_grain_frag,
                   &embedded_pool_noise_frag},
        [BED] = {&embedded_pool_bed_vert, &embedded_pool_bed_frag, &embedded_pool_noise_frag},
        [CARPET] = {&embedded_pool_carpet_vert, &embedded_pool_carpet_frag,
                    &embedded_pool_noise_frag},
        [SHADOW] = {&embedded_pool_surface_vert, &embedded_pool_cushion_shadow_frag, NULL}};
    bool loaded = true;
    for (int i = 0; i < SHADER_COUNT; i++) {
        materials->programs[i] =
            carom_program_create(sources[i].vertex, sources[i].fragment, sources[i].library);
        loaded = loaded && materials->programs[i] != 0;
    }
    materials->textures[WOOD_IMAGE] = carom_texture_load(&embedded_wood_png, CAROM_SAMPLING_TILED);
    materials->textures[WALL_IMAGE] = carom_texture_load(&embedded_wall_jpg, CAROM_SAMPLING_TILED);
    materials->textures[NET_IMAGE] = create_net();
    for (int i = 0; i < NO_IMAGE; i++) {
        // Choosing a mipmap is a large part of a software rasteriser's work, and blending two would
        // double it. The wall is soft already.
        glBindTexture(GL_TEXTURE_2D, materials->textures[i].id);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        i == WALL_IMAGE ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
        loaded = loaded && materials->textures[i].id != 0;
    }
    return loaded;
}

void pool_materials_release(pool_materials *materials) {
    for (int i = 0; i < SHADER_COUNT; i++) {
        glDeleteProgram(materials->programs[i]);
    }
    for (int i = 0; i < NO_IMAGE; i++) {
        carom_texture_destroy(&materials->textures[i]);
    }
}

// ---- Drawing ------------------------------------------------------------------------------------

typedef struct colour_range {
    carom_color dark, light;
} colour_range;

static pool_tones tones_of(const pool_table *table, pool_material material) {
    const pool_finish *finish = pool_finish_of(table);
    switch (material) {
    case POOL_METAL:
    case POOL_RAIL_END:
        return finish->metal;
    case POOL_WOOD:
    case POOL_LEG:
        return finish->wood;
    case POOL_LEATHER:
    case POOL_ARCH_BACK:
    case POOL_LINER_TOP:
        return finish->leather;
    default:
        return looks[material].tones;
    }
}

static colour_range colours_of(const pool_render_context *context, pool_material material) {
    if (material == POOL_CLOTH || material == POOL_BED) {
        const carom_color cloth = pool_cloth_colour(context);
        return (colour_range){carom_shade(cloth, -0.26), cloth};
    }
    const pool_tones tones = tones_of(context->view.table, material);
    const carom_color dark = carom_rgb(tones.dark);
    // From above the HUD lies on the carpet, so its pattern recedes.
    const double receded = material == POOL_CARPET ? 0.65 * context->view.overhead : 0;
    return (colour_range){dark, carom_mix(carom_rgb(tones.light), dark, receded)};
}

static double target_pixel(const pool_render_context *context) {
    return pool_pixel_width(context, pool_single(context->view.target));
}

void pool_materials_set_view(const pool_materials *materials, const pool_render_context *context) {
    const pool_table *table = context->view.table;
    for (int i = 0; i < SHADER_COUNT; i++) {
        const unsigned program = materials->programs[i];
        pool_use_program(context, program);
        glUniform2f(glGetUniformLocation(program, "half_table"), (float)table->half_length,
                    (float)table->half_width);
    }
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void pool_materials_use(const pool_materials *materials, const pool_render_context *context,
                        const pool_draw_run *run) {
    const double threads = 5; // in a pixel, at which grain has half of its contrast
    const look *surface = &looks[run->material];
    const shader chosen = run->is_fringe ? PLAIN : surface->shader;
    const unsigned program = materials->programs[chosen];
    const colour_range colours = colours_of(context, run->material);
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "image_size"), surface->width, surface->height);
    pool_set_colour(program, "u_dark", colours.dark);
    pool_set_colour(program, "u_light", colours.light);
    pool_set_float(program, "gloss", surface->gloss);
    pool_set_float(program, "metallic", surface->metallic);
    pool_set_float(program, "u_fineness", target_pixel(context) / (threads * surface->width));
    if (surface->image != NO_IMAGE) {
        glBindTexture(GL_TEXTURE_2D, materials->textures[surface->image].id);
    }
    if (chosen == WALL || chosen == BED || chosen == CARPET) {
        glDisable(GL_BLEND);
    } else {
        glEnable(GL_BLEND);
    }
}
