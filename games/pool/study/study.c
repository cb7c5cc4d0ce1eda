#include "pool/study/study.h"

#include "platform/fs.h"
#include "pool/files/saves.h"
#include "pool/hud/menu_item.h"
#include "pool/study/drill_list.h"
#include "pool/study/excerpt.h"
#include "pool/study/goal.h"

#include <carom/online.h>

#include <string.h>

// s in which a press that was meant to fast-forward a try must not start another.
static const double delay_after_try = 0.4;

static void set_stage(pool_study *study, pool_study_stage stage) {
    study->stage = stage;
    carom_app_redraw(study->session->app);
}

// ---- A try --------------------------------------------------------------------------------------

static void line_up(pool_session *session, const pool_action *shot) {
    pool_pending_restore(&session->pending, session->preview, POOL_GUIDE_FULL, shot);
    pool_camera_rig_line_up(&session->rig, session->pending.aim.angle);
}

// Returns the try's match, which is the caller's.
static pool_match *end_try(pool_study *study) {
    pool_session *session = study->session;
    const bool cue_view = session->rig.cue_view;
    const unsigned interruptions = session->interruptions;
    pool_session_destroy(session);
    *session = study->suspended;
    session->rig.cue_view = cue_view;
    session->interruptions = interruptions + 1;
    set_stage(study, POOL_STUDY_REVIEWING);
    return study->try_mode.view.match;
}

// Another try starts from the last one's stroke.
static void begin_try(pool_study *study) {
    pool_session *session = study->session;
    pool_reviewed *reviewed = &study->reviewed;
    const pool_shot_review *shot = pool_reviewed_shot(reviewed);
    pool_match *match = pool_excerpt_position(reviewed->match, shot->turn);
    if (match == NULL) {
        carom_ui_warn(session->app, "Out of memory.");
        return;
    }
    reviewed->watched = POOL_ROLE_NONE;
    study->suspended = *session;
    study->try_mode = pool_try_mode_start(session->app, match, shot);
    study->try_def = pool_try_mode_def(study->screen.is_drill ? "All shots" : "Back to the review");
    study->wants_hint = false;
    session->preview = NULL;
    session->computer = NULL;
    session->coaching = POOL_COACHING_AS_PREFERRED;
    set_stage(study, POOL_STUDY_TRYING);
    pool_session_enter(session, &study->try_def, &study->try_mode,
                       pool_match_setup_of(match)->physics);
    if (session->def != &study->try_def) {
        pool_match_destroy(end_try(study));
    } else if (reviewed->tried != NULL && session->stage == POOL_STAGE_AIMING) {
        line_up(session, &pool_reviewed_subject_turn(reviewed)->action);
    }
}

static void give_hint(pool_study *study) {
    pool_session *session = study->session;
    const pool_rated_shot *best = pool_reviewed_best(&study->reviewed);
    study->wants_hint = false;
    if (session->stage == POOL_STAGE_AIMING && session->pending.aim.pull.grip == CAROM_GRIP_NONE) {
        line_up(session, &best->action);
        session->hint = (pool_hint){.kind = best->success > 0 ? POOL_HINT_POT : POOL_HINT_SAFETY,
                                    .angle = session->pending.aim.angle};
        study->had_hint = true;
    }
}

// ---- Opening and closing ------------------------------------------------------------------------

static bool open_review(pool_study *study, const pool_match *match, int end,
                        pool_players learners) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    for (int player = 0; player < pool_player_count(setup); player++) {
        learners &= setup->players[player].seat == POOL_SEAT_HUMAN ? ~0U : ~(1U << player);
    }
    pool_session_interrupt(study->session);
    study->session->delayed_request = POOL_REQUEST_NONE;
    study->screen = (pool_review_screen){.reviewed = &study->reviewed};
    study->had_hint = study->awaits_try = false;
    if (!pool_reviewed_open(&study->reviewed, study->session->app, match, end, learners)) {
        return false;
    }
    set_stage(study, POOL_STUDY_REVIEWING);
    return true;
}

void pool_study_review(pool_study *study, const pool_match *match, pool_players learners) {
    pool_study_close(study);
    open_review(study, match, pool_match_played(match), learners);
}

static bool is_played_online(const char *path) {
    carom_file_path real;
    pool_save_list list = pool_list_saves(POOL_SAVE_ONLINE);
    const int count = carom_fs_resolve(path, real.text) == 0 ? list.count : 0;
    bool is_listed = false;
    for (int i = 0; i < count; i++) {
        is_listed |= strcmp(list.items[i].path, real.text) == 0;
    }
    pool_save_list_free(&list);
    return is_listed;
}

bool pool_study_review_file(pool_study *study, const char *path, pool_request exit_request,
                            carom_error *error) {
    pool_opened opened;
    if (!pool_open_file(path, &opened, error)) {
        return false;
    }
    const pool_match *match = opened.match;
    if (match == NULL) {
        return carom_fail(error, "%s: only a match can be reviewed", path);
    }
    int end = pool_match_played(match);
    if (pool_match_state(match)->phase != POOL_PHASE_OVER && is_played_online(path)) {
        while (end > 0 && pool_match_turn(match, end - 1)->action.kind != POOL_ACTION_NEXT_RACK) {
            end--;
        }
        carom_ui_toast(study->session->app, "A %s online can be reviewed once it is over.",
                       pool_match_setup_of(match)->rules.game->rack_noun);
    }
    pool_study_close(study);
    if ((end > 0 || end == pool_match_played(match)) && open_review(study, match, end, ~0U)) {
        study->exit_request = exit_request;
    } else {
        study->session->request = exit_request;
    }
    pool_match_destroy(opened.match);
    return true;
}

bool pool_study_start(pool_study *study, pool_session *session) {
    carom_app *app = session->app;
    const char *path = carom_app_option(app, "review");
    carom_error error;
    study->session = session;
    if (path && carom_online_origin_of(app) != CAROM_ONLINE_NONE) {
        return carom_app_fail(app, "--review and --join cannot be used together");
    }
    return !path || pool_study_review_file(study, path, POOL_REQUEST_NONE, &error) ||
           carom_app_fail(app, "%s", error.text);
}

static void close_review(pool_study *study) {
    if (study->stage == POOL_STUDY_TRYING) {
        pool_match_destroy(end_try(study));
    }
    pool_reviewed_close(&study->reviewed);
    study->screen = (pool_review_screen){0};
    study->awaits_try = false;
}

void pool_study_close(pool_study *study) {
    if (!pool_study_is_open(study)) {
        return;
    }
    close_review(study);
    pool_own_drills_free(&study->drills);
    study->exit_request = POOL_REQUEST_NONE;
    set_stage(study, POOL_STUDY_CLOSED);
    // A mode names the window when it is asked for its turn.
    study->session->def->next_turn(study->session->mode, &(pool_next_turn){0});
}

static void leave(pool_study *study) {
    const pool_request request = study->exit_request;
    pool_study_close(study);
    study->session->request = request;
}

// ---- Drills -------------------------------------------------------------------------------------

void pool_study_list_drills(pool_study *study) {
    pool_study_close(study);
    pool_session_interrupt(study->session);
    study->drills = pool_own_drills_load();
    study->exit_request = POOL_REQUEST_DRILLS_DIALOG;
    set_stage(study, POOL_STUDY_LISTING);
}

static void back_to_list(pool_study *study) {
    close_review(study);
    set_stage(study, POOL_STUDY_LISTING);
}

static void begin_drill(pool_study *study, int drill) {
    back_to_list(study);
    study->drill = drill;
    if (open_review(study, study->drills.items[drill].match, 1, 0)) {
        study->screen.is_drill = true;
        begin_try(study);
    }
}

static void note_try(pool_study *study) {
    const pool_shot_review *original = pool_reviewed_shot(&study->reviewed);
    const pool_shot_review *tried = pool_reviewed_subject(&study->reviewed);
    if (!study->awaits_try || !original->is_done || !tried->is_done) {
        return;
    }
    const bool passes = pool_compare_try(original, tried) == POOL_TRY_PASSES;
    carom_app *app = study->session->app;
    carom_error error;
    study->awaits_try = false;
    if (passes) {
        carom_audio_play(carom_app_audio(app), &carom_sound_chime, 1, 0);
    }
    if (!study->screen.is_drill) {
        return;
    }
    if (study->had_hint && passes) {
        carom_ui_toast(app, "Come back and do it without the hint, for a star.");
    } else if (!pool_own_drill_note(&study->drills.items[study->drill], passes, &error)) {
        carom_ui_warn(app, "The result is not saved: %s", error.text);
    }
}

// ---- Each frame ---------------------------------------------------------------------------------

// One step back from a try that has not been played.
static void give_up_try(pool_study *study) {
    if (study->screen.is_drill) {
        back_to_list(study);
    } else {
        pool_match_destroy(end_try(study));
        pool_reviewed_pick(&study->reviewed, study->reviewed.shot);
    }
}

static void serve_try(pool_study *study) {
    const pool_try_event event = study->try_mode.event;
    study->try_mode.event = POOL_TRY_GOES_ON;
    study->wants_hint |= event == POOL_TRY_WANTS_HINT;
    if (event == POOL_TRY_WAS_PLAYED) {
        pool_reviewed_set_try(&study->reviewed, end_try(study));
        study->screen.input_delay = delay_after_try;
        study->awaits_try = study->reviewed.tried != NULL;
    } else if (event == POOL_TRY_WAS_LEFT) {
        give_up_try(study);
    } else if (study->wants_hint && pool_reviewed_shot(&study->reviewed)->is_done) {
        give_hint(study);
    }
}

static void serve_screen(pool_study *study) {
    const pool_review_request request = study->screen.request;
    study->screen.request = POOL_REVIEW_NOTHING;
    study->awaits_try &= study->reviewed.tried != NULL;
    note_try(study);
    if (request == POOL_REVIEW_TRY) {
        begin_try(study);
    } else if (request == POOL_REVIEW_NEXT_DRILL) {
        begin_drill(study, (study->drill + 1) % study->drills.count);
    } else if (request == POOL_REVIEW_LEAVE) {
        (study->screen.is_drill ? back_to_list : leave)(study);
    }
}

void pool_study_update(pool_study *study, double elapsed) {
    if (study->stage == POOL_STUDY_REVIEWING) {
        pool_review_screen_update(&study->screen, elapsed);
        serve_screen(study);
    } else if (study->stage == POOL_STUDY_TRYING) {
        pool_reviewed_update(&study->reviewed, NULL, elapsed);
        if (study->session->stage != POOL_STAGE_ROLLING &&
            carom_input_take_escape(study->session->app)) {
            study->try_mode.event = POOL_TRY_WAS_LEFT;
        }
        serve_try(study);
    }
}

bool pool_study_draw(pool_study *study, pool_scene *scene) {
    carom_app *app = study->session->app;
    const pool_style style = pool_prefs_style(study->session->prefs);
    if (study->stage == POOL_STUDY_TRYING) {
        serve_try(study);
    }
    if (study->stage == POOL_STUDY_REVIEWING) {
        pool_review_screen_draw(&study->screen, scene, style);
        serve_screen(study);
        return true;
    }
    if (study->stage == POOL_STUDY_LISTING) {
        carom_app_status(app, "%s", "");
        carom_draw_backdrop(app);
        const int chosen = pool_drill_list_draw(app, &study->drills, style);
        if (chosen == POOL_DRILL_LIST_LEFT) {
            leave(study);
        } else if (chosen != POOL_DRILL_LIST_STAYS) {
            begin_drill(study, chosen);
        }
        return true;
    }
    if (study->stage == POOL_STUDY_TRYING) {
        carom_app_status(app, "Try it");
    }
    return false;
}

void pool_study_pause_rows(pool_study *study) {
    pool_session *session = study->session;
    carom_app *app = session->app;
    if (study->stage == POOL_STUDY_TRYING) {
        carom_rect cells[2];
        carom_ui_cells(app, cells, 2, 130);
        if (pool_menu_item(app, cells[0], "Hint", pool_session_allows(session, POOL_DO_HINT))) {
            pool_session_command(session, POOL_DO_HINT);
        }
        if (pool_menu_item(app, cells[1], "Change cue",
                           pool_session_allows(session, POOL_DO_NEXT_CUE))) {
            pool_session_command(session, POOL_DO_NEXT_CUE);
        }
        if (pool_menu_item(app, carom_ui_row(app), study->try_def.exit_label, true)) {
            give_up_try(study);
        }
    }
    if (pool_menu_item(app, carom_ui_row(app), "Back to the table", true)) {
        pool_study_close(study);
    }
}
