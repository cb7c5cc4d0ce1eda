#include "pool/challenges/knockout.h"

#include "pool/challenges/fixture.h"
#include "pool/record/names.h"

#include <string.h>

int pool_repeated_entrant(const pool_entrants *entrants) {
    for (int place = 1; place < entrants->count; place++) {
        for (int earlier = 0; earlier < place; earlier++) {
            if (pool_is_same_name(entrants->names[earlier], entrants->names[place])) {
                return place;
            }
        }
    }
    return -1;
}

pool_match_setup pool_knockout_terms(const pool_match_setup *setup) {
    pool_match_setup terms = *setup;
    terms.format = POOL_SINGLES;
    memcpy(terms.players, pool_match_default_setup(0).players, sizeof terms.players);
    memset(terms.rules.head_start, 0, sizeof terms.rules.head_start);
    return terms;
}

pool_knockout pool_knockout_draw(const pool_entrants *entrants, const pool_match_setup *terms) {
    pool_knockout knockout = {.entrants.count = entrants->count, .terms = *terms};
    carom_random random = {terms->seed};
    for (int place = 0; place < entrants->count; place++) { // Fisher and Yates's shuffle
        const int other = carom_random_below(&random, place + 1);
        memmove(knockout.entrants.names[place], knockout.entrants.names[other], POOL_NAME_SIZE);
        memcpy(knockout.entrants.names[other], entrants->names[place], POOL_NAME_SIZE);
    }
    return knockout;
}

int pool_knockout_size(const pool_knockout *knockout) {
    const int count = knockout->entrants.count;
    return count > 4 ? 8 : count > 2 ? 4 : 2;
}

// Who stands on a line of the first round. The usual seeding keeps the byes apart.
static int entrant_on_line(const pool_knockout *knockout, int line) {
    static const int seeding[POOL_MOST_ENTRANTS] = {0, 7, 3, 4, 1, 6, 2, 5};
    const int place = seeding[line * POOL_MOST_ENTRANTS / pool_knockout_size(knockout)];
    return place < knockout->entrants.count ? place : POOL_BYE;
}

// Who goes on from a tie or, numbered on from the last tie, from a line.
static int entrant_from(const pool_knockout *knockout, int from) {
    const int size = pool_knockout_size(knockout);
    int through[2 * POOL_MOST_ENTRANTS] = {0};
    for (int at = 2 * size - 1; at >= from; at--) {
        if (at >= size) {
            through[at] = entrant_on_line(knockout, at - size);
            continue;
        }
        const int upper = 2 * at;
        const pool_tie_result *result = &knockout->results[at];
        through[at] = through[upper + 1] == POOL_BYE ? through[upper]
                      : result->is_played            ? through[upper + result->winner]
                                                     : POOL_UNDECIDED;
    }
    return through[from];
}

int pool_tie_entrant(const pool_knockout *knockout, int tie, int side) {
    return entrant_from(knockout, 2 * tie + side);
}

int pool_tie_winner(const pool_knockout *knockout, int tie) {
    return entrant_from(knockout, tie);
}

bool pool_tie_is_ready(const pool_knockout *knockout, int tie) {
    return !knockout->results[tie].is_played && pool_tie_entrant(knockout, tie, 0) >= 0 &&
           pool_tie_entrant(knockout, tie, 1) >= 0;
}

int pool_knockout_next_tie(const pool_knockout *knockout) {
    for (int first = pool_knockout_size(knockout) / 2; first >= POOL_FINAL; first /= 2) {
        for (int tie = first; tie < 2 * first; tie++) {
            if (pool_tie_is_ready(knockout, tie)) {
                return tie;
            }
        }
    }
    return POOL_NO_TIE;
}

const char *pool_tie_round_name(int tie) {
    return tie == POOL_FINAL ? "Final" : tie < 4 ? "Semi-final" : "Quarter-final";
}

uint64_t pool_tie_seed(const pool_knockout *knockout, int tie) {
    carom_random random = {knockout->terms.seed + (uint64_t)tie};
    return pool_fixture_seed(carom_random_bits(&random));
}

pool_match_setup pool_tie_setup(const pool_knockout *knockout, int tie) {
    pool_match_setup setup = knockout->terms;
    setup.seed = pool_tie_seed(knockout, tie);
    setup.first_breaker = POOL_NOBODY;
    for (int side = 0; side < POOL_TEAMS; side++) {
        memcpy(setup.players[side].name,
               knockout->entrants.names[pool_tie_entrant(knockout, tie, side)], POOL_NAME_SIZE);
    }
    return setup;
}

void pool_tie_decide(pool_knockout *knockout, int tie, const pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    const bool by_points = setup->race == 1 && setup->rules.game->counts_points;
    pool_tie_result *result = &knockout->results[tie];
    *result = (pool_tie_result){.is_played = true, .winner = pool_match_winner(match)};
    for (int side = 0; side < POOL_TEAMS; side++) {
        result->scores[side] = by_points ? pool_match_state(match)->points[side]
                                         : pool_match_score(match)->teams[side].racks;
    }
}
