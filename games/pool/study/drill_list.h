// The dialog that lists the drills made from a person's own shots, each as a small table.
#ifndef POOL_STUDY_DRILL_LIST_H
#define POOL_STUDY_DRILL_LIST_H

#include "pool/scene/scene.h"
#include "pool/study/own_drills.h"

#include <carom/app.h>

enum { POOL_DRILL_LIST_STAYS = -1, POOL_DRILL_LIST_LEFT = -2 };

// Returns one of those, or the drill that the player has chosen.
int pool_drill_list_draw(carom_app *app, const pool_own_drills *drills, pool_style style);

#endif
