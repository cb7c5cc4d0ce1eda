#include "pool/record/summary.h"

#include <carom/hash.h>

#include <stdlib.h>
#include <string.h>

const char *const pool_rating_status_names[] = {"rated",      "version 1",  "undo",   "hint",
                                                "unfinished", "head start", "players"};

// Values are hashed, and never a file's text, so that how a copy was saved makes no difference.
static uint64_t hash_numbers(uint64_t hash, const double *numbers, size_t count) {
    for (size_t index = 0; index < count; index++) {
        const double number = numbers[index] + 0.0; // which makes 0 of -0
        hash = carom_hash_bytes(hash, &number, sizeof number);
    }
    return hash;
}

#define HASH(hash, ...)                                                                            \
    hash_numbers(hash, (const double[]){__VA_ARGS__},                                              \
                 sizeof(double[]){__VA_ARGS__} / sizeof(double))

static uint64_t hash_state(uint64_t hash, const pool_state *state) {
    hash = HASH(hash, state->phase, state->team, state->breaker, state->is_break, state->hand,
                state->groups[0], state->points[0], state->points[1], state->layout.on_table);
    for (pool_set rest = state->layout.on_table; rest != 0;) {
        const carom_vec2 position = state->layout.positions[pool_set_take(&rest)];
        hash = HASH(hash, position.x, position.y);
    }
    return hash;
}

static uint64_t hash_turn(uint64_t hash, const pool_turn *turn) {
    const pool_action *action = &turn->action;
    const pool_stroke *stroke = &action->stroke;
    hash = HASH(hash, action->kind, action->out_of_turn, action->choice, action->cue_ball.x,
                action->cue_ball.y, stroke->speed, stroke->angle, stroke->elevation, stroke->side,
                stroke->top, stroke->lift, stroke->cue, action->call.kind, action->call.ball,
                action->call.pocket);
    return hash_state(hash, &turn->after);
}

bool pool_match_summary_plays_self(const pool_match_summary *summary, int player) {
    bool found = false;
    for (int other = pool_opponent(player % POOL_TEAMS); other < summary->player_count;
         other += POOL_TEAMS) {
        found = found || summary->identities[other] == summary->identities[player];
    }
    return found && summary->players[player].seat == POOL_SEAT_HUMAN;
}

// A version 1 match that is played on keeps its lack of a starting date.
static pool_rating_status status_of(const pool_match_summary *summary, const pool_rules *rules,
                                    const pool_match_file *file) {
    bool has_odd_player = false;
    for (int player = 0; player < summary->player_count; player++) {
        has_odd_player = has_odd_player || summary->players[player].seat >= POOL_SEAT_RANDOM ||
                         pool_match_summary_plays_self(summary, player);
    }
    const bool gives_points =
        rules->game->counts_points && rules->head_start[0] != rules->head_start[1];
    return file->version == 1 || file->log.started == POOL_NO_DATE ? POOL_UNRATED_VERSION_1
           : file->log.event_counts[POOL_EVENT_UNDO] > 0           ? POOL_UNRATED_UNDO
           : file->log.event_counts[POOL_EVENT_HINT] > 0           ? POOL_UNRATED_HINT
           : summary->winner == POOL_NOBODY                        ? POOL_UNRATED_UNFINISHED
           : gives_points                                          ? POOL_UNRATED_HEAD_START
           : has_odd_player                                        ? POOL_UNRATED_PLAYERS
                                                                   : POOL_RATED;
}

pool_match_summary *pool_match_summary_create(const pool_match *match, const pool_match_file *file,
                                              int64_t modified) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    pool_match_summary *summary = calloc(1, pool_match_summary_size(pool_match_played(match)));
    if (summary == NULL) {
        return NULL;
    }
    summary->date = file->log.updated != POOL_NO_DATE ? file->log.updated : modified;
    summary->player_count = pool_player_count(setup);
    for (int player = 0; player < summary->player_count; player++) {
        summary->players[player] = pool_shown_player(&setup->players[player], player);
        summary->identities[player] = pool_identity_of(&summary->players[player]);
    }
    summary->game = pool_game_index(setup->rules.game);
    summary->race = setup->race;
    for (int team = 0; team < POOL_TEAMS; team++) {
        summary->racks_given[team] = pool_opening_score(&setup->rules).teams[team].racks;
        summary->racks[team] = pool_match_score(match)->teams[team].racks;
        summary->points[team] = pool_match_state(match)->points[team];
    }
    summary->winner = pool_match_winner(match);
    summary->status = status_of(summary, &setup->rules, file);
    for (int event = 0; event < POOL_EVENT_COUNT; event++) {
        summary->event_count += file->log.event_counts[event];
    }
    summary->turn_count = pool_match_played(match);
    uint64_t hash =
        carom_hash_bytes(CAROM_HASH_START, summary->identities, sizeof summary->identities);
    hash = hash_state(hash, pool_match_opening(match));
    for (int index = 0; index < summary->turn_count; index++) {
        const pool_turn *turn = pool_match_turn(match, index);
        summary->prefixes[index] = hash = hash_turn(hash, turn);
        pool_tally_turn(&summary->tallies[turn->player], turn);
    }
    return summary;
}

int pool_match_summary_score(const pool_match_summary *summary, int team) {
    return summary->race == 1 && pool_games[summary->game]->counts_points ? summary->points[team]
                                                                          : summary->racks[team];
}
