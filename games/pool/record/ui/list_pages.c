#include "pool/record/ui/pages.h"

#include "pool/hud/pager.h"

#include <carom/scores.h>

#include <stdio.h>
#include <string.h>

enum { LINES = 6, LINE_HEIGHT = 45, PAGER_HEIGHT = 44, BEST_SCORES = 10 };

// ---- Lists --------------------------------------------------------------------------------------

// A card of lines, with buttons below it for any that do not fit.
typedef struct list {
    const char *title, *note;
    const char *back, *on; // the buttons' labels
    int count;
    const void *source;
    void (*draw_line)(carom_app *app, carom_rect line, const void *source, int index);
} list;

static double height_of(const pool_page_layout *page, const list *lines) {
    const int shown = page->is_wide || lines->count > LINES ? LINES : lines->count;
    const bool has_pager = page->is_wide || lines->count > LINES;
    return POOL_CARD_HEAD + shown * LINE_HEIGHT + POOL_CARD_GAP +
           has_pager * (POOL_CARD_GAP + PAGER_HEIGHT);
}

static void draw_list(carom_app *app, carom_rect rect, const list *lines, int *first) {
    const bool has_pager = lines->count > LINES;
    const carom_rect pager =
        carom_rect_at(rect.x, rect.y + rect.height - PAGER_HEIGHT, rect.width, PAGER_HEIGHT);
    rect.height -= has_pager * (POOL_CARD_GAP + PAGER_HEIGHT);
    *first = *first < lines->count ? *first : 0;
    const carom_rect room = pool_draw_card(app, rect, lines->title, lines->note);
    for (int index = *first; index < *first + LINES && index < lines->count; index++) {
        const carom_rect line =
            carom_rect_at(room.x, room.y + (index - *first) * LINE_HEIGHT, room.width, LINE_HEIGHT);
        carom_draw_rect(carom_app_canvas(app), carom_rect_at(line.x, line.y, line.width, 1), 0,
                        carom_fill(carom_rgba(CAROM_UI_MUTED, 0.12)));
        lines->draw_line(app, line, lines->source, index);
    }
    if (has_pager) {
        const int pages = (lines->count + LINES - 1) / LINES;
        *first = LINES * pool_pager(app, pager, POOL_CARD_GAP, lines->back, lines->on,
                                    *first / LINES, pages);
    }
}

static void draw_words(carom_app *app, carom_rect line, double width, uint32_t color,
                       const char *main, const char *detail) {
    pool_chart_text(app, carom_v2(line.x, line.y + 15),
                    pool_chart_style(16, color, CAROM_ALIGN_LEFT, width), "%s", main);
    pool_chart_text(app, carom_v2(line.x, line.y + 33),
                    pool_chart_style(13, CAROM_UI_MUTED, CAROM_ALIGN_LEFT, width), "%s", detail);
}

// At the line's right, a figure above a bar of wins and losses. Returns the width that is left.
static double draw_balance(carom_app *app, carom_rect line, const char *figure, int won, int lost) {
    carom_canvas *canvas = carom_app_canvas(app);
    const double width = carom_min(0.3 * line.width, 220);
    const carom_rect bar = carom_rect_at(line.x + line.width - width, line.y + 30, width, 6);
    pool_chart_text(app, carom_v2(bar.x + width, line.y + 15),
                    pool_chart_bold(pool_chart_style(16, CAROM_UI_TEXT, CAROM_ALIGN_RIGHT, width)),
                    "%s", figure);
    carom_draw_rect(canvas, bar, 3,
                    carom_fill(carom_rgba(won + lost > 0 ? CAROM_UI_BAD : CAROM_UI_MUTED, 0.45)));
    if (won > 0) {
        carom_draw_rect(canvas, carom_rect_at(bar.x, bar.y, width * won / (won + lost), bar.height),
                        3, carom_fill(carom_rgb(CAROM_UI_GOOD)));
    }
    return line.width - width - 10;
}

// ---- Pool's results -----------------------------------------------------------------------------

// The colour tells the computer from a person who has taken its name.
static uint32_t color_of(const pool_player *player) {
    return player->seat == POOL_SEAT_HUMAN ? CAROM_UI_TEXT : POOL_CHART_BLUE;
}

static void draw_opponent(carom_app *app, carom_rect line, const void *source, int index) {
    const pool_opponent_record *opponent = &((const pool_person *)source)->opponents[index];
    const pool_results results = opponent->results;
    char text[64];
    snprintf(text, sizeof text, "%d–%d", results.won, results.lost);
    const double width = draw_balance(app, line, text, results.won, results.lost);
    snprintf(text, sizeof text, "Racks %d–%d", results.racks_won, results.racks_lost);
    draw_words(app, line, width, color_of(opponent->player), opponent->player->name, text);
}

// What the match did to the rating, or why it did nothing.
static void word_effect(const pool_person *person, const pool_appearance *match, char *text,
                        size_t size) {
    static const char *const reasons[POOL_RATING_STATUS_COUNT] = {
        [POOL_UNRATED_VERSION_1] = "Carom 1.0",
        [POOL_UNRATED_UNDO] = "undo",
        [POOL_UNRATED_HINT] = "hint",
        [POOL_UNRATED_UNFINISHED] = "unfinished",
        [POOL_UNRATED_HEAD_START] = "head start",
        [POOL_UNRATED_PLAYERS] = "not rated"};
    const pool_match_summary *summary = match->file->summary;
    const double before = match > person->appearances ? match[-1].rating.value
                                                      : pool_first_rating(POOL_SEAT_HUMAN).value;
    if (summary->status == POOL_RATED) {
        snprintf(text, size, "%+.0f", match->rating.value - before);
    } else {
        snprintf(
            text, size, "%s",
            reasons[summary->winner == POOL_NOBODY ? POOL_UNRATED_UNFINISHED : summary->status]);
    }
}

static void draw_match(carom_app *app, carom_rect line, const void *source, int index) {
    static const uint32_t colors[] = {CAROM_UI_MUTED, CAROM_UI_GOOD, CAROM_UI_BAD};
    static const char *const verbs[] = {"", "Won ", "Lost "};
    const double score_width = 96;
    const pool_person *person = source;
    const pool_appearance *match = &person->appearances[person->appearance_count - 1 - index];
    const pool_match_summary *summary = match->file->summary;
    const int team = match->player % POOL_TEAMS;
    const int other = pool_opponent(team);
    char names[2 * POOL_NAME_SIZE + 8];
    char text[96];
    snprintf(names, sizeof names, "%s%s%s", summary->players[other].name,
             summary->player_count > POOL_TEAMS ? " & " : "",
             summary->players[other + POOL_TEAMS].name);
    snprintf(text, sizeof text, "%s · %s", pool_word_date(summary->date).text,
             pool_games[summary->game]->family);
    draw_words(app, line, line.width - score_width - 6, color_of(&summary->players[other]), names,
               text);
    const double right = line.x + line.width;
    pool_chart_text(app, carom_v2(right, line.y + 15),
                    pool_chart_bold(pool_chart_style(16, colors[match->outcome], CAROM_ALIGN_RIGHT,
                                                     score_width)),
                    "%s%d–%d", verbs[match->outcome], pool_match_summary_score(summary, team),
                    pool_match_summary_score(summary, other));
    word_effect(person, match, text, sizeof text);
    pool_chart_text(app, carom_v2(right, line.y + 33),
                    pool_chart_style(13, CAROM_UI_MUTED, CAROM_ALIGN_RIGHT, score_width), "%s",
                    text);
}

void pool_results_page(const pool_page_layout *page, const pool_person *person, int first[2]) {
    const list lists[2] = {{"Head to head", "won and lost", "Back", "More", person->opponent_count,
                            person, draw_opponent},
                           {"Matches", "and the change in rating", "Newer", "Older",
                            person->appearance_count, person, draw_match}};
    carom_rect cards[2];
    if (page->is_wide) {
        pool_page_cards(page, cards, 2, height_of(page, &lists[0]), 0);
    }
    for (int index = 0; index < 2; index++) {
        draw_list(page->app,
                  page->is_wide ? cards[index]
                                : carom_ui_space(page->app, height_of(page, &lists[index])),
                  &lists[index], &first[index]);
    }
}

// ---- The log's boards ---------------------------------------------------------------------------

void pool_board_title(const pool_board *board, char title[POOL_BOARD_TITLE_SIZE]) {
    const carom_result *result = board->lines[0].last;
    const char *part = board->kind == POOL_BOARD_SCORES     ? result->category
                       : board->kind == POOL_BOARD_ATTEMPTS ? "drills and puzzles"
                                                            : "";
    snprintf(title, POOL_BOARD_TITLE_SIZE, "%s%s%s", result->game, part[0] != '\0' ? ": " : "",
             part);
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
}

static void draw_board_line(carom_app *app, carom_rect line, const void *source, int index) {
    const pool_board *board = source;
    const pool_board_line *counts = &board->lines[index];
    const carom_result *last = counts->last;
    char main[256];
    char detail[256];
    if (board->kind == POOL_BOARD_MATCHES) {
        snprintf(main, sizeof main, "%d–%d", counts->won, counts->lost);
    } else {
        snprintf(main, sizeof main, "%d of %d", counts->won, counts->count);
    }
    const double width = draw_balance(app, line, main, counts->won, counts->lost);
    if (board->kind == POOL_BOARD_MATCHES) {
        snprintf(main, sizeof main, "%s v %s", last->name, last->opponent);
        snprintf(detail, sizeof detail, "Last %g–%g, on %s", last->score, last->opponent_score,
                 pool_word_date(last->date).text);
    } else {
        snprintf(main, sizeof main, "%s", last->category);
        snprintf(detail, sizeof detail, "%s%s%s", last->name, last->name[0] != '\0' ? " · " : "",
                 pool_word_date(last->date).text);
    }
    draw_words(app, line, width, CAROM_UI_TEXT, main, detail);
}

static void draw_best_scores(const pool_page_layout *page, const carom_result *sample) {
    carom_app *app = page->app;
    carom_result best[BEST_SCORES];
    const int count = carom_result_log_best(carom_app_results(app), sample->game, sample->category,
                                            best, BEST_SCORES);
    const carom_rect above = carom_ui_space(app, 0);
    carom_ui_score_rows(app, best, count);
    const double used = carom_ui_space(app, 0).y - above.y + POOL_CARD_GAP;
    if (page->is_wide && used < page->height) {
        carom_ui_space(app, page->height - used);
    }
}

void pool_board_page(const pool_page_layout *page, const pool_board *board, int *first) {
    if (board->kind == POOL_BOARD_SCORES) {
        draw_best_scores(page, board->lines[0].last);
        return;
    }
    const bool has_matches = board->kind == POOL_BOARD_MATCHES;
    const list lines = {has_matches ? "Head to head" : "Attempts",
                        has_matches ? "won and lost" : "passed",
                        "Newer",
                        "Older",
                        board->line_count,
                        board,
                        draw_board_line};
    draw_list(page->app, carom_ui_space(page->app, height_of(page, &lines)), &lines, first);
}
