// The Record screen: a dialog of pages, over whatever is behind it.
#ifndef POOL_RECORD_SCREEN_H
#define POOL_RECORD_SCREEN_H

#include <carom/app.h>

typedef struct pool_record_screen pool_record_screen;

// It opens on a name, if that is not NULL and has a record. NULL, once the player has been told,
// when out of memory.
pool_record_screen *pool_record_screen_create(carom_app *app, const char *name);
// Accepts NULL.
void pool_record_screen_destroy(pool_record_screen *screen);

// For draw. It also reads on through any files that the index lacks. False once the player has
// closed it.
bool pool_record_screen_draw(pool_record_screen *screen);

// The screen by itself, for the program's menu.
extern const carom_game pool_record_page;

#endif
