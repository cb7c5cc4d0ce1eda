#include "pool/storage/sharing.h"

#include "platform/transfer.h"
#include "pool/files/shot_link.h"
#include "pool/play/history.h"

#include <stdio.h>

static int shot_to_share(const pool_session *session) {
    return pool_session_in_motion(session)
               ? session->shot
               : session->def->find_shot(session->mode, POOL_NO_SHOT, -1);
}

bool pool_can_share_shot(const pool_session *session) {
    return shot_to_share(session) != POOL_NO_SHOT;
}

static bool write_link(const pool_modes *modes, int shot, pool_link *link, carom_error *error) {
    const pool_match *match = pool_session_match(modes->session);
    if (match == NULL) {
        const pool_practice *practice = &modes->practice;
        const pool_practice_history *history =
            practice->in_drill ? &practice->drill_history : &practice->free_history;
        const pool_practice_table *table = &history->tables[shot];
        return pool_link_write(&practice->physics, &table->layout, &table->stroke, NULL, link,
                               error);
    }
    const pool_turn *turn = pool_match_turn(match, shot);
    return pool_link_write(&pool_match_setup_of(match)->physics, &turn->before.layout,
                           &turn->action.stroke, &turn->shot, link, error);
}

void pool_share_shot(const pool_modes *modes) {
    carom_app *app = modes->session->app;
    pool_link link;
    carom_error error;
    if (!write_link(modes, shot_to_share(modes->session), &link, &error)) {
        carom_ui_warn(app, "%s", error.text);
        return;
    }
    char command[sizeof link.text + 32];
    snprintf(command, sizeof command, "carom pool --open %s", link.text);
    switch (carom_transfer_share("A pool shot", link.text, command)) {
    case CAROM_SHARE_OFFERED:
        break;
    case CAROM_SHARE_COPIED:
        carom_ui_toast(app, "A link to the shot is copied. Paste it into a message.");
        break;
    case CAROM_SHARE_COPIED_COMMAND:
        carom_ui_toast(app, "The shot is copied. Paste it into a message: a friend can paste that "
                            "into Open…, in any Carom.");
        break;
    }
    pool_linked_shot read;
    if (pool_link_read(link.text, &read, &error) && !read.plays_alike) {
        carom_ui_warn(app,
                      "This shot was played with other physics, so its link goes differently.");
    }
}

void pool_open_link(pool_modes *modes, const char *text) {
    carom_app *app = modes->session->app;
    pool_linked_shot shot;
    carom_error error;
    if (!pool_link_read(text, &shot, &error)) {
        carom_ui_warn(app, "%s", error.text);
        return;
    }
    pool_modes_replay_shot(modes, &shot.physics, &shot.layout, &shot.stroke);
    if (!shot.plays_alike) {
        carom_ui_warn(app, "This shot was played with other physics, and goes differently here.");
    } else if (shot.physics_version != CAROM_PHYSICS_VERSION) {
        carom_ui_toast(app, "This shot was played with other physics, but goes the same here.");
    }
}
