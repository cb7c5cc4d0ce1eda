#include "slime/core/archive.h"

#include "slime/core/match.h"

static void archive_rally(carom_archive *archive, slime_rally *rally) {
    CAROM_ARCHIVE(archive, rally->tick);
    CAROM_ARCHIVE(archive, rally->touches);
    CAROM_ARCHIVE(archive, rally->possessor);
    CAROM_ARCHIVE(archive, rally->possession_tick);
    CAROM_ARCHIVE(archive, rally->exchanges);
    CAROM_ARCHIVE(archive, rally->dead);
    CAROM_ARCHIVE(archive, rally->stalled);
    CAROM_ARCHIVE(archive, rally->cuts_to_serve);
    CAROM_ARCHIVE(archive, rally->dead_time);
    CAROM_ARCHIVE(archive, rally->dead_x);
}

static void archive_court(carom_archive *archive, slime_court *court) {
    for (int body = 0; body < SLIME_BODIES; body++) {
        carom_motion *motion = &court->motions[body];
        carom_archive_body(archive, &court->bodies[body]);
        carom_archive_vec2(archive, &motion->position);
        carom_archive_vec2(archive, &motion->velocity);
        CAROM_ARCHIVE(archive, motion->spin.x);
        CAROM_ARCHIVE(archive, motion->spin.y);
        CAROM_ARCHIVE(archive, motion->spin.z);
    }
    archive_rally(archive, &court->rally);
    CAROM_ARCHIVE(archive, court->hit.rules.scoring);
    CAROM_ARCHIVE(archive, court->hit.rules.reflection);
    CAROM_ARCHIVE(archive, court->hit.rules.bounce);
    CAROM_ARCHIVE(archive, court->hit.rules.carry);
    CAROM_ARCHIVE(archive, court->hit.run[SLIME_LEFT]);
    CAROM_ARCHIVE(archive, court->hit.run[SLIME_RIGHT]);
    CAROM_ARCHIVE(archive, court->hit.stalled);
}

static void archive_memory(carom_archive *archive, slime_memory *memory) {
    CAROM_ARCHIVE(archive, memory->plan.x);
    CAROM_ARCHIVE(archive, memory->plan.jump_tick);
    CAROM_ARCHIVE(archive, memory->plan.push_tick);
    CAROM_ARCHIVE(archive, memory->plan.push);
    CAROM_ARCHIVE(archive, memory->plan.end_tick);
    CAROM_ARCHIVE(archive, memory->touches_seen);
    CAROM_ARCHIVE(archive, memory->plan_tick);
    CAROM_ARCHIVE(archive, memory->away_tick);
    CAROM_ARCHIVE(archive, memory->receiving);
    CAROM_ARCHIVE(archive, memory->familiar);
    CAROM_ARCHIVE(archive, memory->serve_x);
    CAROM_ARCHIVE(archive, memory->wait_x);
}

static void archive_computer(carom_archive *archive, slime_computer *computer) {
    CAROM_ARCHIVE(archive, computer->level);
    CAROM_ARCHIVE(archive, computer->side);
    CAROM_ARCHIVE(archive, computer->strategy.aim);
    CAROM_ARCHIVE(archive, computer->strategy.tries);
    CAROM_ARCHIVE(archive, computer->strategy.jump_share);
    CAROM_ARCHIVE(archive, computer->strategy.estimates);
    CAROM_ARCHIVE(archive, computer->random.state);
    archive_memory(archive, &computer->memory);
    CAROM_ARCHIVE(archive, computer->lost_serve.landing_x);
    CAROM_ARCHIVE(archive, computer->lost_serve.known);
    CAROM_ARCHIVE(archive, computer->lost_serve.expected);
    CAROM_ARCHIVE(archive, computer->lost_serve.lobs);
}

void slime_archive(void *state, carom_archive *archive) {
    slime_match *match = state;
    archive_court(archive, &match->court);
    for (int side = 0; side < SLIME_SIDES; side++) {
        archive_computer(archive, &match->players[side]);
        CAROM_ARCHIVE(archive, match->score.tokens[side]);
    }
    CAROM_ARCHIVE(archive, match->score.scoring);
    CAROM_ARCHIVE(archive, match->score.server);
    CAROM_ARCHIVE(archive, match->serves.state);
    CAROM_ARCHIVE(archive, match->serve_spread);
    CAROM_ARCHIVE(archive, match->pauses);
    CAROM_ARCHIVE(archive, match->pause_ticks);
}
