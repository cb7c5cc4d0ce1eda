// Draws what moves: the balls, the cue and their shadows. Each is one small quad, in which the
// fragment shader traces the true shape, so they need no depth buffer and their edges are smooth.
#ifndef POOL_PIECES_H
#define POOL_PIECES_H

#include "pool/scene/occlusion.h"
#include "pool/scene/render_context.h"

#include <carom/gl.h>

enum { POOL_BALL_SHADER_COUNT = 6 };

typedef struct pool_piece_renderer {
    unsigned ball_programs[POOL_BALL_SHADER_COUNT];
    unsigned cue_program, shadow_program;
    unsigned vertex_array;
    carom_texture numbers;
    pool_occluders occluders;
} pool_piece_renderer;

// On false, the renderer must still be released.
bool pool_piece_renderer_load(pool_piece_renderer *renderer);
void pool_piece_renderer_release(pool_piece_renderer *renderer);

// Call it before the first drawing.
void pool_piece_renderer_set_table(pool_piece_renderer *renderer, const pool_table *table);

void pool_render_pieces(const pool_piece_renderer *renderer, const pool_render_context *context,
                        const pool_pieces *pieces);
void pool_render_icons(const pool_piece_renderer *renderer, const pool_render_context *context,
                       const pool_ball_icon *icons, int count);

#endif
