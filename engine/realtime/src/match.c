#include "match_data.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A state's plain bytes follow the pointer to its world.
enum { PLAIN_OFFSET = sizeof(carom_world *) };

static carom_world *world_of(const carom_match *match) {
    const void *state = match->state;
    return *(carom_world *const *)state;
}

static size_t plain_size(const carom_match *match) {
    return match->core->state_size - PLAIN_OFFSET;
}

carom_status carom_match_create_sharing(const carom_core *core, const void *rules,
                                        const carom_match *scratch_owner, carom_match **match) {
    assert(core->input_size <= CAROM_MAX_INPUT_SIZE);
    *match = NULL;
    carom_match *made = calloc(1, sizeof *made + core->state_size);
    if (!made) {
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the match");
    }
    made->core = core;
    made->scratch = scratch_owner ? scratch_owner->scratch : NULL;
    made->owns_scratch = !scratch_owner;
    carom_status status = core->create(made->state, rules);
    if (status == CAROM_OK && !scratch_owner) {
        status = carom_world_clone(world_of(made), &made->scratch);
    }
    if (status != CAROM_OK) {
        carom_match_destroy(made);
        return status;
    }
    *match = made;
    return CAROM_OK;
}

carom_status carom_match_create(const carom_core *core, const void *rules, carom_match **match) {
    return carom_match_create_sharing(core, rules, NULL, match);
}

void carom_match_destroy(carom_match *match) {
    if (match) {
        carom_world_destroy(match->owns_scratch ? match->scratch : NULL);
        carom_world_destroy(world_of(match));
        free(match);
    }
}

carom_status carom_match_check_def(const carom_match_def *def) {
    if ((unsigned)def->players[0] > CAROM_PLAYER_PRO ||
        (unsigned)def->players[1] > CAROM_PLAYER_PRO) {
        return carom_refuse(CAROM_ERROR_VALUE, "players: not a kind of player");
    }
    if (def->server < 0 || def->server >= CAROM_SIDES) {
        return carom_refuse(CAROM_ERROR_VALUE, "server: must be 0 or 1");
    }
    if (def->budget < 0) {
        return carom_refuse(CAROM_ERROR_VALUE, "budget: must be 0 or more");
    }
    if (def->points[0] < 0 || def->points[1] < 0) {
        return carom_refuse(CAROM_ERROR_VALUE, "points: must be 0 or more");
    }
    return CAROM_OK;
}

carom_status carom_match_start(carom_match *match, const carom_match_def *def) {
    const carom_status status = carom_match_check_def(def);
    if (status != CAROM_OK) {
        return status;
    }
    match->header = (match_header){.players = {def->players[0], def->players[1]}};
    match->core->start(match->state, def);
    return CAROM_OK;
}

int carom_match_step_computers(carom_match *match, const void *inputs,
                               const carom_observer *observer) {
    const carom_core *core = match->core;
    const carom_player *players = match->header.players;
    unsigned char chosen[CAROM_SIDES * CAROM_MAX_INPUT_SIZE];
    memcpy(chosen, inputs, CAROM_SIDES * core->input_size);
    for (int side = 0; side < CAROM_SIDES; side++) {
        if (players[side] != CAROM_PLAYER_INPUT) {
            core->choose_input(match->state, side, match->scratch,
                               &chosen[(size_t)side * core->input_size]);
        }
    }
    return core->step(match->state, chosen, observer);
}

int carom_match_step(carom_match *match, const void *inputs, const carom_observer *observer) {
    return step_match(match, inputs, observer);
}

int64_t carom_match_tick(const carom_match *match) {
    return match->header.tick;
}

const carom_core *carom_match_core(const carom_match *match) {
    return match->core;
}

void *carom_match_state(carom_match *match) {
    return match->state;
}

const carom_world *carom_match_world(const carom_match *match) {
    return world_of(match);
}

size_t carom_match_snapshot_size(const carom_match *match) {
    return sizeof match->header + plain_size(match) + carom_world_snapshot_size(world_of(match));
}

void carom_match_save(const carom_match *match, void *snapshot) {
    unsigned char *plain = (unsigned char *)snapshot + sizeof match->header;
    memcpy(snapshot, &match->header, sizeof match->header);
    memcpy(plain, (const unsigned char *)match->state + PLAIN_OFFSET, plain_size(match));
    carom_world_save(world_of(match), plain + plain_size(match));
}

void carom_match_restore(carom_match *match, const void *snapshot) {
    const unsigned char *plain = (const unsigned char *)snapshot + sizeof match->header;
    memcpy(&match->header, snapshot, sizeof match->header);
    memcpy((unsigned char *)match->state + PLAIN_OFFSET, plain, plain_size(match));
    const carom_status status = carom_world_restore(world_of(match), plain + plain_size(match));
    assert(status == CAROM_OK);
    (void)status;
}

void carom_match_archive(carom_match *match, carom_archive *archive) {
    void *state = match->state;
    CAROM_ARCHIVE(archive, match->header.tick);
    CAROM_ARCHIVE(archive, match->header.players[0]);
    CAROM_ARCHIVE(archive, match->header.players[1]);
    match->core->archive(state, archive);
    carom_archive_world(archive, state);
}

static uint64_t mix(uint64_t hash, uint64_t bits) {
    carom_random mixer = {hash ^ bits};
    return carom_random_bits(&mixer);
}

uint64_t carom_hash_integers(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = mix(hash, (uint64_t)values[i]);
    }
    return hash;
}

uint64_t carom_hash_reals(uint64_t hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        hash = mix(hash, bits);
    }
    return hash;
}

uint64_t carom_match_hash(const carom_match *match) {
    const match_header *header = &match->header;
    const carom_world *world = world_of(match);
    uint64_t hash = match->core->hash(match->state);
    hash = CAROM_HASH_INTEGERS(hash, header->tick, header->players[0], header->players[1]);
    hash = CAROM_HASH_REALS(hash, carom_world_time(world));
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        const carom_motion *motion = &body.motion;
        hash = CAROM_HASH_INTEGERS(hash, body.tag, body.phase);
        hash = CAROM_HASH_REALS(hash, motion->position.x, motion->position.y, motion->velocity.x,
                                motion->velocity.y, motion->spin.x, motion->spin.y, motion->spin.z);
    }
    return hash;
}
