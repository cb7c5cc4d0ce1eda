// Choosing a match: the set-up dialog, and the game's rows in the pause menu and the settings.
#include "slime/ui/game.h"

#include <stdio.h>

static const double dialog_width = 520;
static const double gap = 12;

void slime_new_match(slime_state *game) {
    const carom_player players[SLIME_SIDES] = {slime_settings_player(&game->settings, SLIME_LEFT),
                                               slime_settings_player(&game->settings, SLIME_RIGHT)};
    slime_session_start(&game->session, players, SLIME_LEFT);
}

void slime_settings_changed(carom_app *app, slime_state *game) {
    const slime_rules rules = slime_settings_rules(&game->settings);
    slime_session_set_rules(&game->session, &rules);
    if (!carom_agent_is_seated(app)) { // or else the seats and rules are not the player's own
        carom_app_save_settings(app);
    }
}

void slime_choose_opponent(carom_app *app, slime_state *game, int seat) {
    game->settings.seats[SLIME_LEFT] = 0;
    game->settings.seats[SLIME_RIGHT] = seat;
    slime_settings_changed(app, game);
    slime_new_match(game);
}

void slime_open_set_up(slime_state *game) {
    game->draft = game->settings;
    game->setting_up = true;
    slime_session_hold(&game->session);
}

static void side_rows(carom_app *app, slime_settings *draft, slime_side side) {
    static const char *const labels[SLIME_SIDES][2] = {{"Left slime", "Left colour"},
                                                       {"Right slime", "Right colour"}};
    if (!carom_agent_plays(app, (int)side)) {
        carom_ui_choice(app, carom_ui_row(app), labels[side][0], &draft->seats[side],
                        slime_seat_labels, SLIME_SEAT_KINDS);
    }
    int color = draft->colors[side];
    if (carom_ui_choice(app, carom_ui_row(app), labels[side][1], &color, slime_color_labels,
                        SLIME_COLORS)) {
        const bool next = color == (draft->colors[side] + 1) % SLIME_COLORS;
        slime_settings_cycle_color(draft, side, next ? 1 : -1);
    }
}

// Returns true if any of them changed.
static bool hit_rows(carom_app *app, slime_settings *settings) {
    const double step = 0.05;
    char bounce[16];
    char carry[16];
    snprintf(bounce, sizeof bounce, "%.0f%%", 100 * settings->bounce);
    snprintf(carry, sizeof carry, "%.0f%%", 100 * settings->carry);
    carom_ui_heading(app, "The hit");
    bool changed = carom_ui_choice(app, carom_ui_row(app), "Reflection", &settings->reflection,
                                   slime_reflection_labels, SLIME_REFLECTIONS);
    changed |= carom_ui_slider(app, carom_ui_row(app), "Bounce", &settings->bounce,
                               (carom_slider){SLIME_MIN_BOUNCE, SLIME_MAX_BOUNCE, step, bounce});
    changed |= carom_ui_slider(app, carom_ui_row(app), "Carry", &settings->carry,
                               (carom_slider){0, SLIME_MAX_CARRY, step, carry});
    return changed;
}

void slime_set_up_dialog(carom_app *app, slime_state *game) {
    const bool inviting = slime_is_online(game);
    carom_ui_dialog_begin(app, inviting ? "New match online" : "New match", dialog_width);
    if (!inviting) {
        side_rows(app, &game->draft, SLIME_LEFT);
        side_rows(app, &game->draft, SLIME_RIGHT);
    }
    carom_ui_choice(app, carom_ui_row(app), "Scoring", &game->draft.scoring, slime_scoring_labels,
                    SLIME_SCORINGS);
    hit_rows(app, &game->draft);
    carom_ui_space(app, gap);
    carom_ui_footer(app);
    const carom_rect row = carom_ui_row(app);
    const bool cancelled = carom_ui_button(app, carom_rect_column(row, 0, 2, gap), "Cancel");
    const bool accepted = carom_ui_primary_button(app, carom_rect_column(row, 1, 2, gap),
                                                  inviting ? "Invite" : "Play");
    if (carom_ui_dialog_end(app) || cancelled || accepted) {
        game->setting_up = false;
    }
    if (accepted) {
        game->settings = game->draft;
        slime_settings_changed(app, game);
        slime_new_match(game);
    }
    if (inviting && accepted) {
        slime_online_enter(app, game);
    } else if (inviting && !game->setting_up) {
        carom_realtime_leave(app);
    }
}

void slime_pause_rows(carom_app *app, void *state) {
    slime_state *game = state;
    if (slime_is_online(game)) {
        carom_realtime_pause_rows(app);
        return;
    }
    slime_session *session = &game->session;
    carom_ui_enable(app, slime_session_can_replay(session) && !slime_session_is_replaying(session));
    if (carom_ui_button(app, carom_ui_row(app), "Replay the last point")) {
        slime_session_toggle_replay(session);
        carom_app_resume(app);
    }
    carom_ui_enable(app, true);
    const carom_rect row = carom_ui_row(app);
    if (carom_ui_button(app, carom_rect_column(row, 0, 2, gap), "Rematch")) {
        slime_session_rematch(session);
        carom_app_resume(app);
    }
    if (carom_ui_button(app, carom_rect_column(row, 1, 2, gap), "New match")) {
        slime_open_set_up(game);
        carom_app_resume(app);
    }
}

// Online, the hit is the room's.
void slime_settings_rows(carom_app *app, void *state) {
    slime_state *game = state;
    if (!slime_is_online(game) && hit_rows(app, &game->settings)) {
        slime_settings_changed(app, game);
    }
}
