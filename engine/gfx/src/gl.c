#include <carom/gl.h>

#include "platform/opengl.h"

#include <glad/gl.h>
#include <stb_image.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOG_SIZE = 2048, CHANNELS = 4 };

int carom_gl_generation(void) {
    return carom_opengl_losses();
}

// From the end of its first line, which names the version.
static const GLchar *body_of(const carom_blob *source, GLint *length) {
    const unsigned char *end = memchr(source->bytes, '\n', source->size);
    *length = end ? (GLint)(source->bytes + source->size - end) : 0;
    return end ? (const GLchar *)end : "";
}

// GLSL ES has another first line, and allows only one fragment shader in a program.
static void set_es_source(GLuint shader, const carom_blob *source, const carom_blob *library) {
    const GLchar *texts[] = {
        "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D;",
        "", "\n#line 1", ""};
    GLint lengths[] = {-1, 0, -1, 0};
    if (library) {
        texts[1] = body_of(library, &lengths[1]);
    }
    texts[3] = body_of(source, &lengths[3]);
    glShaderSource(shader, sizeof texts / sizeof *texts, texts, lengths);
}

// library is for OpenGL ES alone.
static bool attach_shader(GLuint program, GLenum stage, const carom_blob *source,
                          const carom_blob *library) {
    const GLuint shader = glCreateShader(stage);
    if (CAROM_OPENGL_ES) {
        set_es_source(shader, source, library);
    } else {
        glShaderSource(shader, 1, &(const GLchar *){(const GLchar *)source->bytes},
                       &(GLint){(GLint)source->size});
    }
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fprintf(stderr, "carom: %s does not compile: %s\n", source->name, log);
    }
    glDeleteShader(shader); // it lives on while it is attached
    return compiled;
}

static bool link_program(GLuint program, const char *name) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        fprintf(stderr, "carom: %s does not link: %s\n", name, log);
    }
    return linked;
}

unsigned carom_program_create(const carom_blob *vertex, const carom_blob *fragment,
                              const carom_blob *library) {
    const GLuint program = glCreateProgram();
    if (attach_shader(program, GL_VERTEX_SHADER, vertex, NULL) &&
        attach_shader(program, GL_FRAGMENT_SHADER, fragment, library) &&
        (!library || CAROM_OPENGL_ES ||
         attach_shader(program, GL_FRAGMENT_SHADER, library, NULL)) &&
        link_program(program, fragment->name)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

static carom_texture create_texture(int width, int height, GLenum order, const unsigned char *bytes,
                                    carom_sampling sampling) {
    const GLint filter = sampling == CAROM_SAMPLING_NEAREST ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = sampling == CAROM_SAMPLING_TILED ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    carom_texture texture = {.width = width, .height = height};
    glGenTextures(1, &texture.id);
    glBindTexture(GL_TEXTURE_2D, texture.id);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, order, GL_UNSIGNED_BYTE, bytes);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

static int halved(int size) {
    return size > 1 ? size / 2 : 1;
}

// Averages each two by two texels. half may be whole.
static void shrink(const unsigned char *whole, int width, int height, unsigned char *half) {
    const size_t row = (size_t)width * CHANNELS;
    const size_t right = width > 1 ? CHANNELS : 0;
    const size_t below = height > 1 ? row : 0;
    for (size_t y = 0; y < (size_t)halved(height); y++) {
        for (size_t x = 0; x < (size_t)halved(width) * CHANNELS; x++) {
            const unsigned char *at = whole + 2 * y * row + 2 * x - x % CHANNELS;
            *half++ = (unsigned char)((at[0] + at[right] + at[below] + at[below + right] + 2) / 4);
        }
    }
}

// On a software rasteriser glGenerateMipmap compiles a shader first, which holds up the first
// frame.
static void add_mipmaps(int width, int height, const unsigned char *rgba) {
    unsigned char *level = malloc((size_t)halved(width) * (size_t)halved(height) * CHANNELS);
    for (int number = 1; level && (width > 1 || height > 1); number++) {
        shrink(number == 1 ? rgba : level, width, height, level);
        width = halved(width);
        height = halved(height);
        glTexImage2D(GL_TEXTURE_2D, number, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     level);
    }
    if (level) { // a texture that asks for levels which it lacks reads as black
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    free(level);
}

carom_texture carom_texture_create(int width, int height, const unsigned char *rgba,
                                   carom_sampling sampling) {
    const carom_texture texture = create_texture(width, height, GL_RGBA, rgba, sampling);
    if (rgba && sampling == CAROM_SAMPLING_TILED) {
        add_mipmaps(width, height, rgba);
    }
    return texture;
}

carom_texture carom_texture_load(const carom_blob *image, carom_sampling sampling) {
    int width = 0;
    int height = 0;
    unsigned char *rgba =
        stbi_load_from_memory(image->bytes, (int)image->size, &width, &height, NULL, CHANNELS);
    if (!rgba) {
        return (carom_texture){0};
    }
    const carom_texture texture = carom_texture_create(width, height, rgba, sampling);
    stbi_image_free(rgba);
    return texture;
}

void carom_texture_destroy(carom_texture *texture) {
    glDeleteTextures(1, &texture->id);
    *texture = (carom_texture){0};
}

bool carom_target_resize(carom_target *target, int width, int height, bool with_depth) {
    if (target->color.width == width && target->color.height == height &&
        target->generation == carom_gl_generation() &&
        (!target->framebuffer || (target->depth_buffer != 0) == with_depth)) {
        return false;
    }
    carom_target_destroy(target);
    // In a window's byte order, so that copying to one converts nothing.
    target->color =
        create_texture(width, height, CAROM_OPENGL_WINDOW_ORDER, NULL, CAROM_SAMPLING_NEAREST);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color.id,
                           0);
    if (with_depth) {
        glGenRenderbuffers(1, &target->depth_buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, target->depth_buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  target->depth_buffer);
    }
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        fprintf(stderr,
                "carom: the graphics driver cannot make a framebuffer of %d by %d pixels (OpenGL "
                "status 0x%04x). Try a smaller window.\n",
                width, height, status);
        carom_target_destroy(target);
        // It keeps the size, so that the driver is not asked again every frame.
        target->color = (carom_texture){.width = width, .height = height};
    }
    target->generation = carom_gl_generation();
    return true;
}

void carom_target_bind(const carom_target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->color.width, target->color.height);
}

void carom_target_destroy(carom_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->depth_buffer);
    carom_texture_destroy(&target->color);
    *target = (carom_target){0};
}
