// Draws every picture in assets/ into the current folder: make_assets FONT.ttf
#include "pictures.h"

#include <stb_image_write.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GREY = 1, RGB = 3, RGBA = 4, MAX_FONT_SIZE = 4 << 20, JPEG_QUALITY = 92 };

typedef struct picture {
    const char *name;
    int width, height, channels;
    vec4s (*at)(float u, float v);
} picture;

static bool save(const char *name, int width, int height, int channels, const void *pixels) {
    const bool saved =
        pixels &&
        (strstr(name, ".jpg") ? stbi_write_jpg(name, width, height, channels, pixels, JPEG_QUALITY)
                              : stbi_write_png(name, width, height, channels, pixels, 0));
    if (!saved) {
        perror(name);
    }
    return saved;
}

static bool save_picture(const picture *job) {
    unsigned char *pixels = malloc((size_t)job->width * (size_t)job->height * RGBA);
    unsigned char *next = pixels;
    for (int y = 0; pixels && y < job->height; y++) {
        for (int x = 0; x < job->width; x++) {
            const vec4s colour = job->at(((float)x + 0.5F) / (float)job->width,
                                         ((float)y + 0.5F) / (float)job->height);
            for (int channel = 0; channel < job->channels; channel++) {
                *next++ = (unsigned char)lroundf(255 * glm_clamp_zo(colour.raw[channel]));
            }
        }
    }
    const bool saved = save(job->name, job->width, job->height, job->channels, pixels);
    free(pixels);
    return saved;
}

static bool save_numbers(const char *font_path) {
    static unsigned char font_bytes[MAX_FONT_SIZE];
    static number_sheet sheet;
    FILE *file = fopen(font_path, "rb");
    if (!file) {
        perror(font_path);
        return false;
    }
    const size_t size = fread(font_bytes, 1, sizeof font_bytes, file);
    fclose(file);
    stbtt_fontinfo font;
    if (size == sizeof font_bytes || !stbtt_InitFont(&font, font_bytes, 0)) {
        fprintf(stderr, "%s: not a TrueType font of under 4 MB\n", font_path);
        return false;
    }
    draw_numbers(&sheet, &font);
    return save("numbers.png", NUMBERS_SIZE, NUMBERS_SIZE, GREY, sheet.pixels);
}

int main(int argc, char **argv) {
    static const picture pictures[] = {{"wood.png", 1024, 256, GREY, wood_at},
                                       {"wall.jpg", 1024, 512, RGB, wall_at},
                                       {"icon.png", 256, 256, RGBA, icon_at}};
    if (argc != 2) {
        fputs("usage: make_assets FONT.ttf\n", stderr);
        return 2;
    }
    bool saved = save_numbers(argv[1]);
    for (size_t i = 0; i < sizeof pictures / sizeof pictures[0]; i++) {
        saved = saved && save_picture(&pictures[i]);
    }
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
