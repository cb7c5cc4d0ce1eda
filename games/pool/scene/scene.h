// Draws a cue game: the room, the table, the balls and the cue. It knows no rules.
//
// A frame is pool_scene_draw_table, then whatever lies on the cloth, then pool_scene_draw_balls,
// then the HUD with its icons. Each call draws at once, with the viewport as the window, so flush
// the 2D canvas before it. All need the OpenGL context in which the scene was created.
#ifndef POOL_SCENE_H
#define POOL_SCENE_H

#include "pool/scene/camera.h"
#include "pool/scene/pose.h"

typedef enum pool_cloth {
    POOL_CLOTH_TEAL,
    POOL_CLOTH_GREEN,
    POOL_CLOTH_BLUE,
    POOL_CLOTH_BURGUNDY,
    POOL_CLOTH_SLATE,
    POOL_CLOTH_COUNT
} pool_cloth;

// For a menu: "Blue-green".
const char *pool_cloth_name(pool_cloth cloth);

// All zero is the default.
typedef struct pool_style {
    pool_cloth cloth;
    bool colour_blind; // ball colours that stay apart under red-green colour blindness
} pool_style;

// As 0xRRGGBB, when it is new.
uint32_t pool_table_cloth_colour(const pool_table *table, pool_style style);

typedef struct pool_cue_pose {
    carom_vec2 ball;    // m: where the cue ball lies, or lay when it was struck
    pool_stroke stroke; // its speed is ignored
    double draw_back;   // m from the tip to the ball; negative in the follow-through
    double opacity;     // from 0, no cue, to 1
} pool_cue_pose;

// Everything that stands on the table.
typedef struct pool_pieces {
    pool_poses poses;
    pool_cue_pose cue;
    bool has_ghost;
    carom_vec2 ghost;    // m: a glassy ball, where the cue ball will make contact
    double ghost_height; // m, under it
} pool_pieces;

// A ball drawn anywhere in the window, as if from above: for trays and the spin widget.
typedef struct pool_ball_icon {
    int ball;
    carom_vec2 centre; // window units
    double radius;     // window units
    pool_orientation orientation;
    double opacity; // 0 to 1
} pool_ball_icon;

typedef struct pool_scene pool_scene;

// NULL, after a line on standard error, if it cannot be made.
pool_scene *pool_scene_create(void);
// Accepts NULL.
void pool_scene_destroy(pool_scene *scene);

// Fills a part of the window, in window units, with the room and the view's table. The rest is for
// the HUD to cover, and may be cleared. It is a plain copy while the arguments stay the same.
void pool_scene_draw_table(pool_scene *scene, const pool_view *view, carom_box shown,
                           pool_style style);

// Keeps the balls and the cue inside a part of the window, until the next table is drawn.
void pool_scene_clip_balls(pool_scene *scene, carom_box box);

// The shadows, the balls and the cue, in the view and the style of the last table drawn.
void pool_scene_draw_balls(pool_scene *scene, const pool_pieces *pieces);

// With the ball set, the window and the style of the last table drawn. Pass many icons to one call.
void pool_scene_draw_icons(pool_scene *scene, const pool_ball_icon *icons, int count);

#endif
