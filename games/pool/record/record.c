#include "pool/record/record.h"

#include "pool/record/copies.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void pool_record_free(pool_record *record) {
    free(record->people);
    free(record->appearances);
    free(record->opponents);
    *record = (pool_record){0};
}

// ---- The matches that count ---------------------------------------------------------------------

static bool has_person(const pool_match_summary *match) {
    bool found = false;
    for (int player = 0; player < match->player_count; player++) {
        found = found || match->players[player].seat == POOL_SEAT_HUMAN;
    }
    return found;
}

// Matches that ended in the same second go by their turns, so that no file's name matters.
static int by_date(const void *first, const void *second) {
    const pool_match_summary *a = (*(const pool_record_file *const *)first)->summary;
    const pool_match_summary *b = (*(const pool_record_file *const *)second)->summary;
    return a->date != b->date
               ? COMPARE(a->date, b->date)
               : COMPARE(a->prefixes[a->turn_count - 1], b->prefixes[b->turn_count - 1]);
}

// Oldest first. Returns how many, or -1 when out of memory.
static int list_matches(pool_record *record, const pool_record_file *files, int count, int family,
                        const pool_record_file **matches) {
    int listed = 0;
    for (int index = 0; index < count; index++) {
        const pool_match_summary *summary = files[index].summary;
        record->unreadable_count += files[index].fault != NULL;
        if (summary != NULL && summary->turn_count > 0 && has_person(summary)) {
            matches[listed++] = &files[index];
        }
    }
    record->match_count = pool_drop_copies(matches, listed);
    record->copy_count = listed - record->match_count;
    int kept = 0;
    for (int index = 0; index < record->match_count; index++) {
        const int own_family = pool_family_of(pool_games[matches[index]->summary->game]);
        record->has_family[own_family] = true;
        if (family == POOL_ALL_GAMES || family == own_family) {
            matches[kept++] = matches[index];
        }
    }
    qsort((void *)matches, (size_t)kept, sizeof(const pool_record_file *), by_date);
    return record->match_count < 0 ? -1 : kept;
}

// ---- People -------------------------------------------------------------------------------------

// Whether a seat holds a person who has no earlier seat in the match.
static bool is_first_seat(const pool_match_summary *match, int player) {
    bool is_first = match->players[player].seat == POOL_SEAT_HUMAN;
    for (int earlier = 0; earlier < player; earlier++) {
        is_first = is_first && match->identities[earlier] != match->identities[player];
    }
    return is_first;
}

static int by_value(const void *first, const void *second) {
    return COMPARE(*(const pool_identity *)first, *(const pool_identity *)second);
}

static int by_identity(const void *first, const void *second) {
    return COMPARE(((const pool_person *)first)->identity, ((const pool_person *)second)->identity);
}

// Lists them by identity, each with room for its appearances and opponents.
static bool list_people(pool_record *record, const pool_record_file *const *matches, int count) {
    pool_identity *seats = malloc(((size_t)count * POOL_MAX_PLAYERS + 1) * sizeof *seats);
    if (seats == NULL) {
        return false;
    }
    size_t seat_count = 0;
    for (int index = 0; index < count; index++) {
        for (int player = 0; player < matches[index]->summary->player_count; player++) {
            if (is_first_seat(matches[index]->summary, player)) {
                seats[seat_count++] = matches[index]->summary->identities[player];
            }
        }
    }
    qsort(seats, seat_count, sizeof *seats, by_value);
    record->people = calloc(seat_count + 1, sizeof *record->people);
    record->appearances = calloc(seat_count + 1, sizeof *record->appearances);
    record->opponents = calloc(2 * seat_count + 1, sizeof *record->opponents);
    const bool has_room = record->people && record->appearances && record->opponents;
    for (size_t seat = 0; has_room && seat < seat_count; seat++) {
        if (seat == 0 || seats[seat] != seats[seat - 1]) {
            record->people[record->person_count++] =
                (pool_person){.identity = seats[seat],
                              .rating = pool_first_rating(POOL_SEAT_HUMAN),
                              .appearances = record->appearances + seat,
                              .opponents = record->opponents + 2 * seat};
        }
    }
    free(seats);
    return has_room;
}

static void add_results(pool_results *sum, pool_results part) {
    sum->won += part.won;
    sum->lost += part.lost;
    sum->racks_won += part.racks_won;
    sum->racks_lost += part.racks_lost;
}

// Opponents are listed once for each match here, and merged afterwards.
static void add_appearance(pool_person *person, const pool_record_file *file, int player) {
    const pool_match_summary *match = file->summary;
    const int team = player % POOL_TEAMS;
    const int other = pool_opponent(team);
    pool_appearance *appearance = &person->appearances[person->appearance_count++];
    *appearance = (pool_appearance){.file = file, .player = player, .rating = person->rating};
    for (int seat = player; seat < match->player_count; seat++) {
        if (match->identities[seat] == person->identity) {
            pool_tally_add(&appearance->tally, &match->tallies[seat]);
        }
    }
    person->name = match->players[player].name;
    person->rated += match->status == POOL_RATED;
    person->unfinished += match->winner == POOL_NOBODY;
    pool_tally_add(&person->tally, &appearance->tally);
    if (pool_match_summary_plays_self(match, player)) {
        return;
    }
    if (match->winner != POOL_NOBODY) {
        appearance->outcome = match->winner == team ? CAROM_OUTCOME_WON : CAROM_OUTCOME_LOST;
    }
    const pool_results results = {match->winner == team, match->winner == other,
                                  match->racks[team] - match->racks_given[team],
                                  match->racks[other] - match->racks_given[other]};
    add_results(&person->results, results);
    for (int seat = other; seat < match->player_count; seat += POOL_TEAMS) {
        if (seat == other || match->identities[seat] != match->identities[other]) {
            person->opponents[person->opponent_count++] =
                (pool_opponent_record){match->identities[seat], &match->players[seat], results};
        }
    }
}

static pool_person *find_person(const pool_record *record, pool_identity identity) {
    return bsearch(&(pool_person){.identity = identity}, record->people,
                   (size_t)record->person_count, sizeof(pool_person), by_identity);
}

static void add_match(pool_record *record, const pool_record_file *file) {
    const pool_match_summary *match = file->summary;
    pool_player_rating anchors[POOL_MAX_PLAYERS];
    pool_player_rating *ratings[POOL_MAX_PLAYERS] = {0};
    for (int player = 0; player < match->player_count; player++) {
        pool_person *person = find_person(record, match->identities[player]);
        anchors[player] = pool_first_rating(match->players[player].seat);
        ratings[player] = person != NULL ? &person->rating : &anchors[player];
    }
    if (match->status == POOL_RATED) {
        pool_rate_match(match, ratings);
    }
    for (int player = 0; player < match->player_count; player++) {
        if (is_first_seat(match, player)) {
            add_appearance(find_person(record, match->identities[player]), file, player);
        }
    }
}

// ---- Head to head -------------------------------------------------------------------------------

static int by_opponent(const void *first, const void *second) {
    return COMPARE(((const pool_opponent_record *)first)->identity,
                   ((const pool_opponent_record *)second)->identity);
}

static int most_met_first(const void *first, const void *second) {
    const pool_opponent_record *a = first;
    const pool_opponent_record *b = second;
    const int order = COMPARE(b->results.won + b->results.lost, a->results.won + a->results.lost);
    const int by_name = strcmp(a->player->name, b->player->name);
    return order != 0 ? order : by_name != 0 ? by_name : by_opponent(a, b);
}

static void merge_opponents(const pool_record *record, pool_person *person) {
    pool_opponent_record *list = person->opponents;
    if (person->opponent_count == 0) {
        return;
    }
    qsort(list, (size_t)person->opponent_count, sizeof *list, by_opponent);
    int kept = 0;
    for (int index = 0; index < person->opponent_count; index++) {
        if (kept > 0 && list[kept - 1].identity == list[index].identity) {
            add_results(&list[kept - 1].results, list[index].results);
            continue;
        }
        list[kept] = list[index];
        const pool_person *other = find_person(record, list[kept].identity);
        if (other != NULL) { // as it was last spelled
            const pool_appearance *last = &other->appearances[other->appearance_count - 1];
            list[kept].player = &last->file->summary->players[last->player];
        }
        kept++;
    }
    person->opponent_count = kept;
    qsort(list, (size_t)kept, sizeof *list, most_met_first);
}

// ---- The whole ----------------------------------------------------------------------------------

static int most_matches_first(const void *first, const void *second) {
    const pool_person *a = first;
    const pool_person *b = second;
    const int order = COMPARE(b->appearance_count, a->appearance_count);
    return order != 0 ? order : strcmp(a->name, b->name);
}

bool pool_record_build(pool_record *record, const pool_record_file *files, int count, int family) {
    *record = (pool_record){0};
    const pool_record_file **matches =
        (const pool_record_file **)malloc(((size_t)count + 1) * sizeof(const pool_record_file *));
    const int listed = matches != NULL ? list_matches(record, files, count, family, matches) : -1;
    const bool built = listed >= 0 && list_people(record, matches, listed);
    if (built) {
        for (int index = 0; index < listed; index++) {
            add_match(record, matches[index]);
        }
        for (int index = 0; index < record->person_count; index++) {
            merge_opponents(record, &record->people[index]);
        }
        qsort(record->people, (size_t)record->person_count, sizeof(pool_person),
              most_matches_first);
    } else {
        pool_record_free(record);
    }
    free((void *)matches);
    return built;
}

const pool_person *pool_record_find(const pool_record *record, pool_identity identity) {
    for (int index = 0; index < record->person_count; index++) {
        if (record->people[index].identity == identity) {
            return &record->people[index];
        }
    }
    return NULL;
}
