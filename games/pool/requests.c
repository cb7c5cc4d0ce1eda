#include "pool/requests.h"

#include "pool/storage/sharing.h"

static void request_match(pool_game_state *g, pool_match_setup setup) {
    pool_storage_request_match(&g->storage, &setup);
}

static void request_new_match(pool_game_state *g) {
    pool_match_setup setup = pool_prefs_setup(&g->prefs, pool_modes_seed(&g->modes));
    if (g->dialogs.open == POOL_DIALOG_INVITATION) {
        g->dialogs.open = POOL_DIALOG_NONE;
        pool_online_enter(&g->online, &g->session, &setup);
    }
    request_match(g, setup);
}

static void request_rematch(pool_game_state *g) {
    if (pool_is_online(g)) {
        g->dialogs.open = POOL_DIALOG_NONE;
        pool_online_propose(&g->online.mode, POOL_PROPOSAL_REMATCH);
    } else {
        request_match(g, pool_match_rematch_setup(g->modes.match_mode.match));
    }
}

// Online, only the player's own shots become drills.
static void request_review(pool_game_state *g) {
    const int seat = g->online.mode.seat;
    const pool_players own = seat == CAROM_ONLINE_WATCHER ? 0 : 1U << seat;
    g->dialogs.open = POOL_DIALOG_NONE;
    pool_study_review(&g->study, pool_session_match(&g->session), pool_is_online(g) ? own : ~0U);
}

void pool_review_chosen_file(pool_game_state *g) {
    const char *path = g->storage.open_dialog.to_review;
    carom_error error;
    g->storage.open_dialog.to_review = NULL;
    if (path && !pool_study_review_file(&g->study, path, POOL_REQUEST_OPEN_DIALOG, &error)) {
        carom_ui_warn(g->session.app, "%s", error.text);
        g->storage.open_dialog.is_open = true;
    }
}

void pool_serve_request(pool_game_state *g) {
    pool_session *session = &g->session;
    const pool_request request = session->request;
    session->request = POOL_REQUEST_NONE;
    switch (request) {
    case POOL_REQUEST_NONE:
        break;
    case POOL_REQUEST_REVIEW:
        request_review(g);
        break;
    case POOL_REQUEST_OWN_DRILLS:
        pool_study_list_drills(&g->study);
        break;
    case POOL_REQUEST_OPEN_DIALOG:
        g->storage.open_dialog.is_open = true;
        break;
    case POOL_REQUEST_CLOSE_DIALOG:
        g->dialogs.open = POOL_DIALOG_NONE;
        break;
    case POOL_REQUEST_SETUP_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_SETUP, false);
        break;
    case POOL_REQUEST_STATISTICS_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_STATISTICS, false);
        break;
    case POOL_REQUEST_DRILLS_DIALOG:
    case POOL_REQUEST_CHALLENGES_DIALOG:
    case POOL_REQUEST_NEXT_DRILL:
    case POOL_REQUEST_RESTART_DRILL:
        pool_challenges_serve(&g->challenges, &g->dialogs, request);
        break;
    case POOL_REQUEST_LOG_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_LOG, false);
        break;
    case POOL_REQUEST_NEW_MATCH:
        request_new_match(g);
        break;
    case POOL_REQUEST_REMATCH:
        request_rematch(g);
        break;
    case POOL_REQUEST_CONTINUE_MATCH:
        pool_modes_continue_match(&g->modes);
        break;
    case POOL_REQUEST_SHARE_SHOT:
        pool_share_shot(&g->modes);
        break;
    case POOL_REQUEST_LEAVE_ROOM:
        carom_app_restart(session->app);
        break;
    case POOL_REQUEST_BACK_TO_MATCH:
        pool_modes_return_to_match(&g->modes);
        break;
    }
}
