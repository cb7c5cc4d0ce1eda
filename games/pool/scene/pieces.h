// Draws what moves: the balls, the cue and their shadows. Each is one small quad, in which the
// fragment shader traces the true shape, so they need no depth buffer and their edges are smooth.
#ifndef POOL_PIECES_H
#define POOL_PIECES_H

#include "pool/scene/stage.h"

#include <carom/gl.h>

typedef struct pool_piece_painter {
    unsigned ball_program, cue_program, shadow_program;
    unsigned vertex_array;
    carom_texture numbers;
} pool_piece_painter;

// On false, the painter must still be released.
bool pool_piece_painter_load(pool_piece_painter *painter);
void pool_piece_painter_release(pool_piece_painter *painter);

void pool_paint_pieces(const pool_piece_painter *painter, const pool_stage *stage,
                       const pool_pieces *pieces);
void pool_paint_icons(const pool_piece_painter *painter, const pool_stage *stage,
                      const pool_ball_icon *icons, int count);

#endif
