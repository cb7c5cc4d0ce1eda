#include <carom/gl.h>

#include <glad/gl.h>
#include <stb_image.h>

#include <stdio.h>

enum { LOG_SIZE = 2048, CHANNELS = 4 };

static bool attach_shader(GLuint program, GLenum stage, const carom_blob *source) {
    const GLchar *text = (const GLchar *)source->bytes;
    const GLint length = (GLint)source->size;
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, &length);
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
    if (attach_shader(program, GL_VERTEX_SHADER, vertex) &&
        attach_shader(program, GL_FRAGMENT_SHADER, fragment) &&
        (!library || attach_shader(program, GL_FRAGMENT_SHADER, library)) &&
        link_program(program, fragment->name)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

static carom_texture create_texture(int width, int height, GLenum order, const unsigned char *bytes,
                                    carom_sampling sampling) {
    const bool tiled = sampling == CAROM_SAMPLING_TILED;
    const GLint filter = sampling == CAROM_SAMPLING_NEAREST ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    carom_texture texture = {.width = width, .height = height};
    glGenTextures(1, &texture.id);
    glBindTexture(GL_TEXTURE_2D, texture.id);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, order, GL_UNSIGNED_BYTE, bytes);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, tiled ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (tiled) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}

carom_texture carom_texture_create(int width, int height, const unsigned char *rgba,
                                   carom_sampling sampling) {
    return create_texture(width, height, GL_RGBA, rgba, sampling);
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
        (target->depth_buffer != 0) == with_depth) {
        return false;
    }
    carom_target_destroy(target);
    // In a window's byte order, so that copying to one converts nothing.
    target->color = create_texture(width, height, GL_BGRA, NULL, CAROM_SAMPLING_NEAREST);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color.id,
                           0);
    if (with_depth) {
        glGenRenderbuffers(1, &target->depth_buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, target->depth_buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  target->depth_buffer);
    }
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
