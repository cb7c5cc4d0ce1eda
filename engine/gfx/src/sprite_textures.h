// The textures of the sprites that a canvas has drawn.
#ifndef CAROM_GFX_SPRITE_TEXTURES_H
#define CAROM_GFX_SPRITE_TEXTURES_H

#include <carom/gl.h>

typedef struct sprite_texture {
    const unsigned char *bytes; // the file's, which identify it
    carom_texture texture;
} sprite_texture;

// All zero is empty.
typedef struct sprite_textures {
    sprite_texture *items;
    size_t count;
} sprite_textures;

// With its opacity multiplied in, and mipmaps. The id is 0 if the file cannot be read.
carom_texture carom_sprite_texture(sprite_textures *textures, const carom_blob *image);
void carom_sprite_textures_clear(sprite_textures *textures);

#endif
