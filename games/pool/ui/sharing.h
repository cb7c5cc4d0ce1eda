// Files that come and go: resuming, opening, and saving copies. Each tells the player how it went.
#ifndef POOL_UI_SHARING_H
#define POOL_UI_SHARING_H

#include "pool/ui/session.h"

// Goes to the match or the layout in a file. If it cannot be read, nothing changes.
bool pool_share_open(pool_session *session, const char *path, carom_error *error);
void pool_share_open_or_warn(pool_session *session, const char *path);

void pool_share_match(pool_session *session);
void pool_share_layout(pool_session *session);

#endif
