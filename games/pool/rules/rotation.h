// What 9-ball and 10-ball share: the lowest ball is hit first, the second shot may be a push out,
// and three fouls in a row lose the rack. Most of these are functions of a pool_game_def.
#ifndef POOL_ROTATION_H
#define POOL_ROTATION_H

#include "pool/rules/game.h"

enum { POOL_ROTATION_GAME_BALL = POOL_ENDING_NONE + 1, POOL_ROTATION_FOUL_LIMIT };
extern const char *const pool_rotation_endings[3];

// The opponent takes the next shot, or passes it back.
enum { POOL_ROTATION_ACCEPT_OR_PASS = 0x3 };
extern const pool_choice_def pool_rotation_choices[2];

// With the 1 at the apex, and the game ball in the middle of the third row.
void pool_rotation_rack(pool_state *state, const pool_rack_shape *shape, carom_random *random);

// Rules on a foul or a push out, and then returns true. Otherwise the game finishes the ruling,
// which so far passes the turn and spots the game ball if it has left the table.
bool pool_rotation_rule(const pool_state *state, pool_call call, const pool_shot *shot,
                        pool_facts *facts, pool_ruling *ruling);

bool pool_rotation_is_valid(const pool_state *state);
pool_standing pool_rotation_standing(const pool_state *state, int team);
pool_set pool_rotation_targets(const pool_state *state);
pool_set pool_rotation_scoring_balls(const pool_state *state);
void pool_rotation_advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest);
void pool_rotation_choose(pool_state *state, pool_choice choice, uint64_t seed);
int pool_rotation_score(const pool_ruling *ruling);
double pool_rotation_worth(const pool_state *state, double scatter);
void pool_rotation_say_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                            pool_call call, const pool_ruling *ruling);
void pool_rotation_say_warning(pool_sentence *sentence, const char *shooter,
                               const pool_state *before, const pool_ruling *ruling);
void pool_rotation_say_task(pool_sentence *sentence, const pool_state *state);
// The paragraphs on fouls and the push out.
void pool_rotation_explain(pool_sentence *text);

#define POOL_ROTATION_GAME                                                                         \
    .rack_noun = "rack", .endings = POOL_LIST(pool_rotation_endings),                              \
    .choices = POOL_LIST(pool_rotation_choices), .is_valid = pool_rotation_is_valid,               \
    .standing = pool_rotation_standing, .legal_targets = pool_rotation_targets,                    \
    .scoring_balls = pool_rotation_scoring_balls, .advance = pool_rotation_advance,                \
    .choose = pool_rotation_choose, .score = pool_rotation_score, .worth = pool_rotation_worth,    \
    .say_shot = pool_rotation_say_shot, .say_warning = pool_rotation_say_warning,                  \
    .say_task = pool_rotation_say_task, .chance_weights = {-0.13, 0.21, -0.52, -0.52, 2.39}

#endif
