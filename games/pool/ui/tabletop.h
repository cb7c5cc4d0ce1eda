// Draws the table as a session has it: the scene, with the marks that belong to the stage.
#ifndef POOL_UI_TABLETOP_H
#define POOL_UI_TABLETOP_H

#include "pool/ui/session.h"

void pool_tabletop_draw(const pool_session *session, pool_scene *scene, const pool_window *window);

#endif
