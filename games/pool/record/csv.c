#include "pool/record/csv.h"

#include "platform/clock.h"
#include "pool/record/boards.h"
#include "pool/rules/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf" // without it, Excel does not read UTF-8
#define RESULT_COLUMNS "date,game,category,name,opponent,result,score,opponent_score"
#define MATCH_COLUMNS                                                                              \
    "partner,second_opponent,opponent_seat,status,rating,racks_won,racks_lost,high_run,file,"      \
    "fouls,shots,pots,attempts,good_positions,positions"

enum { MATCH_COLUMN_COUNT = 15 + 4 * POOL_BANDS };

static const char *const OUTCOMES[] = {"", "won", "lost", "drawn"};

CAROM_PRINTF(2, 3) static void print(carom_writer *text, const char *format, ...) {
    char part[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(part, sizeof part, format, arguments);
    va_end(arguments);
    carom_write_bytes(text, part, strlen(part));
}

// ---- Text that stays text -----------------------------------------------------------------------

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// In any letter case. The word is of small letters.
static bool starts_with(const char *text, const char *word, size_t length) {
    size_t at = 0;
    while (at < length && is_letter(text[at]) && (text[at] | ' ') == word[at]) {
        at++;
    }
    return at == length;
}

static bool is_word(const char *text, const char *word) {
    return strlen(text) == strlen(word) && starts_with(text, word, strlen(word));
}

// A month, or a day of the week, may start a date.
static bool starts_as_a_date(const char *text) {
    static const char names[] = "jan feb mar apr may jun jul aug sep oct nov dec mai okt dez ene "
                                "abr ago dic mon tue wed thu fri sat sun ";
    bool found = false;
    for (const char *name = names; *name != '\0'; name += strlen("jan ")) {
        found = found || starts_with(text, name, strlen("jan"));
    }
    return found;
}

static bool needs_apostrophe(const char *cell) {
    const unsigned char first = (unsigned char)cell[0];
    const bool is_full_width = first == 0xef && (unsigned char)cell[1] == 0xbc; // as "＝" or "１"
    const bool has_digit = strpbrk(cell, "0123456789") != NULL;
    return first != '\0' && (first <= ' ' || strchr("=+-@#'", first) != NULL || is_full_width ||
                             (has_digit && (!is_letter(cell[0]) || starts_as_a_date(cell))) ||
                             is_word(cell, "true") || is_word(cell, "false"));
}

static void write_quoted(carom_writer *text, const char *cell, bool after_apostrophe) {
    carom_write_bytes(text, "\"'", 1 + (size_t)after_apostrophe);
    for (const char *at = cell; *at != '\0'; at++) {
        carom_write_bytes(text, "\"", *at == '"');
        carom_write_bytes(text, at, 1);
    }
    carom_write_bytes(text, "\"", 1);
}

void pool_write_csv_text(carom_writer *text, const char *cell) {
    write_quoted(text, cell, needs_apostrophe(cell));
}

// ---- Rows ---------------------------------------------------------------------------------------

static void next_text(carom_writer *text, const char *cell) {
    print(text, ",");
    if (cell[0] != '\0') {
        pool_write_csv_text(text, cell);
    }
}

static void write_head(carom_writer *text) {
    print(text, BYTE_ORDER_MARK RESULT_COLUMNS "," MATCH_COLUMNS);
    for (int band = 0; band < POOL_BANDS; band++) {
        print(text, ",pots_from_%dcm,attempts_from_%dcm", band * POOL_DISTANCE_BAND,
              band * POOL_DISTANCE_BAND);
    }
    for (int band = 0; band < POOL_BANDS; band++) {
        print(text, ",pots_from_%ddeg,attempts_from_%ddeg", band * POOL_CUT_BAND,
              band * POOL_CUT_BAND);
    }
    print(text, "\r\n");
}

// A title of ours, such as "9-ball", is known to stay text.
static void write_result(carom_writer *text, const carom_result *result, bool has_own_title) {
    char date[32];
    carom_clock_format_date(result->date, "%Y-%m-%d %H:%M:%S", date, sizeof date);
    print(text, "%s", date);
    next_text(text, result->game);
    print(text, ",");
    write_quoted(text, result->category, !has_own_title && needs_apostrophe(result->category));
    next_text(text, result->name);
    next_text(text, result->opponent);
    print(text, ",%s,%.15g,", OUTCOMES[result->outcome], result->score);
    if (result->opponent[0] != '\0') {
        print(text, "%.15g", result->opponent_score);
    }
}

static void write_shares(carom_writer *text, const pool_share *shares, int count) {
    for (int index = 0; index < count; index++) {
        print(text, ",%d,%d", shares[index].count, shares[index].total);
    }
}

// As the person last spelled it, so that a spreadsheet can group by it. "" for an empty seat.
static const char *name_in(const pool_record *record, const pool_match_summary *match, int seat) {
    const pool_person *person = pool_record_find(record, match->identities[seat]);
    return person != NULL ? person->name : match->players[seat].name;
}

static void write_appearance(carom_writer *text, const pool_record *record,
                             const pool_appearance *appearance) {
    const pool_match_summary *match = appearance->file->summary;
    const int team = appearance->player % POOL_TEAMS;
    const int other = pool_opponent(team);
    write_result(text,
                 &(carom_result){.date = match->date,
                                 .game = "pool",
                                 .category = pool_games[match->game]->title,
                                 .name = name_in(record, match, appearance->player),
                                 .opponent = name_in(record, match, other),
                                 .outcome = appearance->outcome,
                                 .score = pool_match_summary_score(match, team),
                                 .opponent_score = pool_match_summary_score(match, other)},
                 true);
    next_text(text, name_in(record, match, appearance->player ^ POOL_TEAMS));
    next_text(text, name_in(record, match, other + POOL_TEAMS));
    print(text, ",%s,%s,", pool_seat_names[match->players[other].seat],
          pool_rating_status_names[match->status]);
    if (match->status == POOL_RATED) {
        print(text, "%.0f", appearance->rating.value);
    }
    const pool_tally *tally = &appearance->tally;
    print(text, ",%d,%d,%d", match->racks[team] - match->racks_given[team],
          match->racks[other] - match->racks_given[other], tally->high_run);
    next_text(text, pool_title_of_path(appearance->file->save->path).text);
    write_shares(text, (pool_share[]){tally->fouls, tally->pots, tally->position}, 3);
    write_shares(text, tally->by_distance, POOL_BANDS);
    write_shares(text, tally->by_cut, POOL_BANDS);
    print(text, "\r\n");
}

static void write_logged(carom_writer *text, const carom_result *result, const char *wanted) {
    if (pool_name_is_wanted(result->name, wanted)) {
        write_result(text, result, false);
        for (int column = 0; column < MATCH_COLUMN_COUNT; column++) {
            carom_write_bytes(text, ",", 1);
        }
        print(text, "\r\n");
    }
}

static carom_result for_the_opponent(const carom_result *result) {
    carom_result turned = *result;
    turned.name = result->opponent;
    turned.opponent = result->name;
    turned.score = result->opponent_score;
    turned.opponent_score = result->score;
    turned.outcome = result->outcome == CAROM_OUTCOME_WON    ? CAROM_OUTCOME_LOST
                     : result->outcome == CAROM_OUTCOME_LOST ? CAROM_OUTCOME_WON
                                                             : result->outcome;
    return turned;
}

void pool_write_record_csv(carom_writer *text, const pool_record *record,
                           const carom_result_log *log, const char *name) {
    write_head(text);
    for (int index = 0; index < record->person_count; index++) {
        const pool_person *person = &record->people[index];
        for (int match = 0;
             match < person->appearance_count && pool_name_is_wanted(person->name, name); match++) {
            write_appearance(text, record, &person->appearances[match]);
        }
    }
    for (int index = 0; log != NULL && index < carom_result_log_count(log); index++) {
        const carom_result *result = carom_result_log_at(log, index);
        if (!pool_record_takes(result)) {
            continue;
        }
        write_logged(text, result, name);
        if (result->opponent[0] != '\0') {
            const carom_result turned = for_the_opponent(result);
            write_logged(text, &turned, name);
        }
    }
}
