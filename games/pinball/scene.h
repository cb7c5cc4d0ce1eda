// How the table and its score display look.
#ifndef PINBALL_SCENE_H
#define PINBALL_SCENE_H

#include "rules.h"

#include <carom/app.h>

enum { PINBALL_TEXT_SIZE = 96, PINBALL_FLASH_TICKS = 24 };

typedef struct pinball_scene {
    pinball_game game;
    int64_t flash_end[PART_COUNT], show_end; // ticks: each part's light, and a show of all lamps
    double best;                             // score
    double plunger;                          // how far it is pulled back, up to 1
    carom_vec2 shake;                        // m, by which a nudge has moved the table
} pinball_scene;

typedef struct pinball_layout {
    carom_camera camera;
    carom_rect table, display, pause;
    carom_rect backglass, goals; // of no width where there is no room
} pinball_layout;

pinball_layout pinball_layout_of(const carom_app *app);
// What never moves, and then what does.
void pinball_draw_table(carom_canvas *canvas, const carom_world *world, const carom_camera *camera);
void pinball_draw_play(carom_canvas *canvas, const pinball_scene *scene,
                       const carom_camera *camera);
// As 1,234,567. The result lies within the text.
const char *pinball_format_score(char text[PINBALL_TEXT_SIZE], int64_t number);
// The hint shows while the game has nothing to announce.
void pinball_draw_display(carom_canvas *canvas, const pinball_scene *scene, carom_rect box,
                          const char *hint);
void pinball_draw_goals(carom_canvas *canvas, const pinball_game *game, carom_rect at,
                        const char *controls);
// For the menu and the backglass.
void pinball_draw_picture(carom_canvas *canvas, carom_rect area);

#endif
