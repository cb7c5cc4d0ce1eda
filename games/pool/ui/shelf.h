// The dialog that opens an earlier match or a saved layout.
#ifndef POOL_UI_SHELF_H
#define POOL_UI_SHELF_H

#include "pool/files/saves.h"

typedef struct pool_session pool_session;

enum { POOL_SHELF_SIZE = 8 };

typedef struct pool_shelf_list {
    int shelf; // pool_shelf
    carom_file_path paths[POOL_SHELF_SIZE];
    int count;
} pool_shelf_list;

void pool_shelf_read(pool_shelf_list *list, pool_shelf shelf);
void pool_shelf_draw(pool_session *session);

#endif
