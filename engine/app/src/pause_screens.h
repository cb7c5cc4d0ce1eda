// The pause menu and the settings.
#ifndef CAROM_APP_PAUSE_SCREENS_H
#define CAROM_APP_PAUSE_SCREENS_H

#include "lobby_def.h"
#include "preferences.h"
#include "request.h"
#include "screens.h"

// lobby may be NULL.
void carom_draw_pause_screen(carom_screens *screens, const carom_program *program,
                             carom_lobby *lobby, carom_request *request);
// Makes the request that the pause menu held back pending again, if the player agrees.
void carom_draw_stop_screen(carom_screens *screens, carom_request *request);
// Holds a player's request back for that screen, if the game has a question and it is not on show.
void carom_ask_before_stop(carom_screens *screens, carom_request *request);
void carom_draw_settings_screen(carom_app *app, carom_screens *screens,
                                carom_preferences *preferences, carom_audio *audio,
                                carom_window *window);

#endif
