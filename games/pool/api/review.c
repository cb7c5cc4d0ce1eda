// The review of a match. A carom_pool_review is a pool_review by another name.
#include "pool/review/review.h"

#include "pool/api/actions.h"
#include "pool/api/errors.h"
#include "pool/api/match.h"

carom_status carom_pool_review_create(const carom_pool_match *match, int first, int end,
                                      int threads, carom_pool_review **review) {
    *review = NULL;
    if (!pool_api_check_int("end", end, 0, pool_match_played(match->match)) ||
        !pool_api_check_int("first", first, 0, end) ||
        !pool_api_check_int("threads", threads, 0, CAROM_POOL_MAX_THREADS)) {
        return CAROM_ERROR_VALUE;
    }
    *review = (carom_pool_review *)pool_review_create(match->match, (pool_turn_range){first, end},
                                                      threads);
    return *review != NULL ? CAROM_OK : pool_api_out_of_memory();
}

void carom_pool_review_destroy(carom_pool_review *review) {
    pool_review_destroy((pool_review *)review);
}

bool carom_pool_review_think(carom_pool_review *review) {
    return pool_review_think((pool_review *)review);
}

static carom_pool_rating rating_out(const pool_state *state, const pool_rated_shot *shot) {
    return (carom_pool_rating){pool_api_action_out(state, &shot->action), shot->chance,
                               shot->success, shot->foul};
}

bool carom_pool_review_shot(const carom_pool_review *review, int index,
                            carom_pool_shot_review *shot) {
    const pool_review *all = (const pool_review *)review;
    if (index < 0 || index >= pool_review_count(all) || !pool_review_shot(all, index)->is_done) {
        return false;
    }
    const pool_shot_review *own = pool_review_shot(all, index);
    const pool_state *state = pool_review_state(all, index);
    *shot = (carom_pool_shot_review){.turn = own->turn,
                                     .rack = own->rack,
                                     .player = own->player,
                                     .is_turning_point = own->is_turning_point,
                                     .before = own->before,
                                     .after = own->after,
                                     .played = rating_out(state, &own->played),
                                     .best = rating_out(state, &own->best),
                                     .verdict = pool_verdict_names[own->verdict],
                                     .comment = own->comment};
    return true;
}
