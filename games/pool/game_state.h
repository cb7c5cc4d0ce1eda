// All the parts of pool in the window.
#ifndef POOL_GAME_STATE_H
#define POOL_GAME_STATE_H

#include "pool/challenges/challenges.h"
#include "pool/hud/hud.h"
#include "pool/hud/online_hud.h"
#include "pool/hud/touch/hud.h"
#include "pool/input/controls.h"
#include "pool/modes/match_clock.h"
#include "pool/storage/storage.h"
#include "pool/study/study.h"

#include <carom/online.h>

typedef struct pool_game_state {
    pool_prefs prefs;
    pool_session session;
    pool_modes modes;
    pool_match_clock clock;
    int last_second; // that the clock showed
    pool_storage storage;
    pool_challenges challenges;
    pool_study study;
    pool_online online;
    pool_controls controls;
    pool_scene *scene;
    pool_hud hud;
    pool_touch_hud touch_hud;
    pool_online_hud online_hud;
    pool_dialogs dialogs;
    pool_menu_kind menu_kind; // for the device on which the player paused
} pool_game_state;

static inline bool pool_is_online(const pool_game_state *g) {
    return carom_online_origin_of(g->session.app) != CAROM_ONLINE_NONE;
}

// While a match online is studied, the session does not follow it.
static inline bool pool_plays_online(const pool_game_state *g) {
    return pool_is_online(g) && !pool_study_is_open(&g->study);
}

#endif
