// A match of any real-time game: step, save, restore and hash. The window, replays, computer
// matches and the gym all play through this.
//
// A match allocates only when it is created. Use each from one thread at a time.
#ifndef CAROM_MATCH_H
#define CAROM_MATCH_H

#include <carom/core.h>

typedef struct carom_match carom_match;

// rules is the game's own struct, or NULL for its defaults. Call carom_match_start or
// carom_match_restore next. On an error, *match is NULL.
carom_status carom_match_create(const carom_core *core, const void *rules, carom_match **match);
// Accepts NULL.
void carom_match_destroy(carom_match *match);

// CAROM_ERROR_VALUE refuses a definition with a value out of range, and changes nothing.
carom_status carom_match_start(carom_match *match, const carom_match_def *def);

// Plays one tick from two input records, side 0's first. A computer player makes its own in place
// of the one given. Returns the side that scored, or CAROM_NO_SIDE. observer may be NULL.
int carom_match_step(carom_match *match, const void *inputs, const carom_observer *observer);

// How many ticks have been played since the start.
int64_t carom_match_tick(const carom_match *match);
const carom_core *carom_match_core(const carom_match *match);
// The game's own struct. It lives as long as the match.
void *carom_match_state(carom_match *match);
const carom_world *carom_match_world(const carom_match *match);

// A snapshot is the whole match: its world, rules, score and players. It is plain bytes, of one
// size for each game, and can be restored into any match of that game in the same build of the
// program.
size_t carom_match_snapshot_size(const carom_match *match);
void carom_match_save(const carom_match *match, void *snapshot);
void carom_match_restore(carom_match *match, const void *snapshot);

// Saves the whole match, or loads it into any match of that game, on any machine. A match that
// fails to load is fit only to be destroyed.
void carom_match_archive(carom_match *match, carom_archive *archive);

// Equal for two matches that have played the same, on any machines.
uint64_t carom_match_hash(const carom_match *match);

#endif
