// How each player did in the picked rack: at a glance, and in a dialog with its turning points.
#ifndef POOL_STUDY_SUMMARY_H
#define POOL_STUDY_SUMMARY_H

#include "pool/rules/sentence.h"
#include "pool/study/reviewed.h"

// "Rack 2 of 3"
pool_sentence pool_say_rack(const pool_reviewed *reviewed);

void pool_team_summary_draw(const pool_reviewed *reviewed, carom_rect rect, int team);

// False once the player has closed it.
bool pool_summary_dialog_draw(pool_reviewed *reviewed);

#endif
