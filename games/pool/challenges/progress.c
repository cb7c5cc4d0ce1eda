#include "pool/challenges/progress.h"

#include "pool/challenges/day.h"
#include "pool/record/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GAME "pool"
#define LESSON "First lesson"
#define DRILL "Drill: "
#define PUZZLE "Daily puzzle"
#define LADDER "Ladder"
#define AFTER_HINT " hint" // follows the date in a puzzle's detail

// ---- Writing ------------------------------------------------------------------------------------

static pool_entry entry_of(const char *category, const char *more, int score, bool is_won) {
    pool_entry entry = {.result = {.game = GAME,
                                   .score = score,
                                   .outcome = is_won ? CAROM_OUTCOME_WON : CAROM_OUTCOME_LOST}};
    snprintf(entry.category, sizeof entry.category, "%s%s", category, more);
    return entry;
}

carom_result pool_entry_result(const pool_entry *entry, const char *name) {
    carom_result result = entry->result;
    result.category = entry->category;
    result.detail = entry->detail;
    result.name = name;
    return result;
}

pool_entry pool_lesson_entry(void) {
    return entry_of(LESSON, "", 1, true);
}

pool_entry pool_drill_entry(int drill, int stars) {
    return entry_of(DRILL, pool_drill_title(drill), stars, stars > 0);
}

pool_entry pool_puzzle_entry(int day, int tries, bool is_made) {
    pool_entry entry = entry_of(PUZZLE, "", tries, is_made);
    entry.result.order = CAROM_LOWER_IS_BETTER;
    snprintf(entry.detail, sizeof entry.detail, "%s", pool_day_write(day).text);
    return entry;
}

pool_entry pool_puzzle_hint_entry(int day) {
    pool_entry entry = pool_puzzle_entry(day, 0, false);
    snprintf(entry.detail, sizeof entry.detail, "%s" AFTER_HINT, pool_day_write(day).text);
    return entry;
}

pool_entry pool_ladder_entry(int rung, uint64_t seed, bool is_won) {
    pool_entry entry = entry_of(LADDER, "", rung + 1, is_won);
    entry.result.id = seed + is_won;    // a loss on one device must not hide a win on another
    entry.result.opponent = "Computer"; // so the record counts only its match file
    return entry;
}

int pool_stars_for(int tries, bool had_hint) {
    return had_hint ? 1 : tries > 1 ? 2 : POOL_MOST_STARS;
}

// ---- Reading ------------------------------------------------------------------------------------

static bool is_of(const carom_result *result, const char *category) {
    return strcmp(result->category, category) == 0;
}

static bool is_drill(const carom_result *result) {
    return strncmp(result->category, DRILL, strlen(DRILL)) == 0;
}

bool pool_is_challenge_result(const carom_result *result) {
    return strcmp(result->game, GAME) == 0 && (is_drill(result) || is_of(result, LESSON) ||
                                               is_of(result, PUZZLE) || is_of(result, LADDER));
}

static void add_drill(pool_progress *progress, const carom_result *result) {
    for (int drill = 0; drill < POOL_DRILL_COUNT; drill++) {
        if (strcmp(result->category + strlen(DRILL), pool_drill_title(drill)) == 0) {
            const int stars = progress->stars[drill];
            progress->stars[drill] = (int)carom_clamp(result->score, stars, POOL_MOST_STARS);
        }
    }
}

static void add_ladder_match(pool_progress *progress, const carom_result *result) {
    const int rung = (int)carom_clamp(result->score, 0, POOL_RUNGS);
    progress->ladder_history += result->id;
    if (rung > progress->rungs && result->outcome == CAROM_OUTCOME_WON) {
        progress->rungs = rung;
        progress->rung_losses = 0;
    } else if (rung > progress->rungs) {
        progress->rung_losses++;
    }
}

// A try at a puzzle, or its hint.
typedef struct puzzle_event {
    int day, place; // in the log
    bool is_hint, is_made;
} puzzle_event;

static bool read_event(const carom_result *result, int place, puzzle_event *event) {
    const size_t length = strcspn(result->detail, " ");
    char date[sizeof "9999-12-31"];
    snprintf(date, sizeof date, "%.*s", (int)length, result->detail);
    *event = (puzzle_event){.place = place,
                            .is_hint = strcmp(result->detail + length, AFTER_HINT) == 0,
                            .is_made = result->outcome == CAROM_OUTCOME_WON};
    return pool_day_read(date, &event->day);
}

static int by_day(const void *first, const void *second) {
    const puzzle_event *a = first;
    const puzzle_event *b = second;
    return a->day != b->day ? a->day - b->day : a->place - b->place;
}

// The log's order is not that of the days, once a clock has been set or another log imported.
static void add_puzzles(pool_progress *progress, puzzle_event *events, int count, int today) {
    qsort(events, (size_t)count, sizeof *events, by_day);
    int run = 0;
    int last_solved = 0;
    for (int at = 0; at < count;) {
        const int day = events[at].day;
        pool_puzzle_state state = {0};
        for (; at < count && events[at].day == day; at++) {
            if (!state.is_solved) {
                state.tries += !events[at].is_hint;
                state.had_hint |= events[at].is_hint;
                state.is_solved = events[at].is_made;
            }
        }
        progress->today = day == today ? state : progress->today;
        if (state.is_solved && !state.had_hint) {
            run = day == last_solved + 1 ? run + 1 : 1;
            last_solved = day;
            progress->best_streak = run > progress->best_streak ? run : progress->best_streak;
            progress->streak = day == today || day == today - 1 ? run : progress->streak;
        }
    }
}

pool_progress pool_progress_of(const carom_result_log *log, const char *name, int today) {
    pool_progress progress = {0};
    const int count = log != NULL ? carom_result_log_count(log) : 0;
    puzzle_event *events = malloc(((size_t)count + 1) * sizeof *events);
    int event_count = 0;
    for (int place = 0; place < count; place++) {
        const carom_result *result = carom_result_log_at(log, place);
        if (!pool_is_challenge_result(result) || !pool_is_same_name(result->name, name)) {
            continue;
        }
        if (is_drill(result)) {
            add_drill(&progress, result);
        } else if (is_of(result, LADDER)) {
            add_ladder_match(&progress, result);
        } else if (is_of(result, LESSON)) {
            progress.knows_lesson = true;
        } else if (events != NULL) {
            event_count += read_event(result, place, &events[event_count]);
        }
    }
    if (events != NULL) {
        add_puzzles(&progress, events, event_count, today);
    }
    free(events);
    return progress;
}

int pool_progress_stars(const pool_progress *progress, int first_drill, int count) {
    int stars = 0;
    for (int drill = first_drill; drill < first_drill + count; drill++) {
        stars += progress->stars[drill];
    }
    return stars;
}

int pool_progress_next_drill(const pool_progress *progress, int first_drill, int count) {
    int next = first_drill;
    for (int drill = first_drill; drill < first_drill + count; drill++) {
        next = progress->stars[drill] < progress->stars[next] ? drill : next;
    }
    return next;
}
