#include "sprite_textures.h"

#include <glad/gl.h>
#include <stb_image.h>

#include <stdio.h>
#include <stdlib.h>

enum { CHANNELS = 4, ALPHA = 3 };

// Otherwise the colour of clear texels would be blurred into the edges.
static void multiply_opacity(unsigned char *rgba, size_t texels) {
    for (unsigned char *texel = rgba; texel < rgba + texels * CHANNELS; texel += CHANNELS) {
        for (int channel = 0; channel < ALPHA; channel++) {
            texel[channel] = (unsigned char)((texel[channel] * texel[ALPHA] + 127) / 255);
        }
    }
}

static carom_texture load(const carom_blob *image) {
    int width = 0;
    int height = 0;
    unsigned char *rgba =
        stbi_load_from_memory(image->bytes, (int)image->size, &width, &height, NULL, CHANNELS);
    if (!rgba) {
        fprintf(stderr, "carom: %s is not a PNG or JPEG picture\n", image->name);
        return (carom_texture){0};
    }
    multiply_opacity(rgba, (size_t)width * (size_t)height);
    const carom_texture texture = carom_texture_create(width, height, rgba, CAROM_SAMPLING_TILED);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    stbi_image_free(rgba);
    return texture;
}

carom_texture carom_sprite_texture(sprite_textures *textures, const carom_blob *image) {
    for (size_t i = 0; i < textures->count; i++) {
        if (textures->items[i].bytes == image->bytes) {
            return textures->items[i].texture;
        }
    }
    sprite_texture *items = realloc(textures->items, (textures->count + 1) * sizeof *items);
    if (!items) {
        return (carom_texture){0};
    }
    textures->items = items;
    items[textures->count] = (sprite_texture){image->bytes, load(image)};
    return items[textures->count++].texture;
}

void carom_sprite_textures_clear(sprite_textures *textures) {
    for (size_t i = 0; i < textures->count; i++) {
        carom_texture_destroy(&textures->items[i].texture);
    }
    free(textures->items);
    *textures = (sprite_textures){0};
}
