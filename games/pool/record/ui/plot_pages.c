#include "pool/record/ui/pages.h"

#include "pool/rules/names.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TILES = 4, TILE_HEIGHT = 90, NARROW_CARD = 210, LEAST_TREND = 10, SETTLED_MATCHES = 5 };

static const char NO_POTS[] = "No pot has been tried yet.";

// With room for a point a match. Without memory it has none, and stays empty.
static pool_plot empty_plot(const pool_person *person, const char *title, uint32_t color) {
    return (pool_plot){.title = title,
                       .unit = "",
                       .why_empty = "",
                       .color = color,
                       .points =
                           malloc((size_t)person->appearance_count * sizeof(pool_plot_point))};
}

static void add_point(pool_plot *plot, const pool_appearance *match, double dot, double line,
                      double spread) {
    if (plot->points != NULL) {
        plot->points[plot->count++] =
            (pool_plot_point){match->file->summary->date, dot, line, spread};
    }
}

static void finish_plot(const pool_page_layout *page, carom_rect card, pool_plot *plot) {
    pool_draw_plot(page->app, card, plot);
    free(plot->points);
}

// Runs are balls in one game and points in another, so those of the most played are shown.
static const pool_game_def *usual_game(const pool_person *person) {
    int counts[POOL_MAX_GAMES] = {0};
    int most = 0;
    for (int index = 0; index < person->appearance_count; index++) {
        const int family =
            pool_family_of(pool_games[person->appearances[index].file->summary->game]);
        most = ++counts[family] >= counts[most] ? family : most;
    }
    return pool_games[most];
}

static bool is_of_family(const pool_appearance *match, const pool_game_def *game) {
    return pool_family_of(pool_games[match->file->summary->game]) == pool_family_of(game);
}

static const char *run_noun(const pool_game_def *game) {
    return game->run_noun != NULL ? game->run_noun : "run";
}

// ---- Summary ------------------------------------------------------------------------------------

static void draw_rating_tile(carom_app *app, carom_rect tile, const pool_person *person) {
    char figure[32] = "–";
    char detail[64] = "No rated match yet";
    if (person->rated > 0) {
        snprintf(figure, sizeof figure, "%.0f", person->rating.value);
        snprintf(detail, sizeof detail, "±%.0f, from %d %s", person->rating.deviation,
                 person->rated, person->rated == 1 ? "match" : "matches");
    }
    pool_draw_tile(app, tile,
                   person->rated > 0 && person->rated < SETTLED_MATCHES ? "Early rating" : "Rating",
                   figure, detail, CAROM_UI_ACCENT);
}

static void draw_tiles(const pool_page_layout *page, const pool_person *person) {
    carom_app *app = page->app;
    carom_rect tiles[TILES];
    const int columns = page->is_wide ? TILES : TILES / 2;
    carom_rect row = {0};
    for (int index = 0; index < TILES; index++) {
        row = index % columns == 0 ? carom_ui_space(app, TILE_HEIGHT) : row;
        tiles[index] = carom_rect_column(row, index % columns, columns, POOL_CARD_GAP);
    }
    draw_rating_tile(app, tiles[0], person);

    char figure[32];
    char detail[64];
    snprintf(figure, sizeof figure, "%d–%d", person->results.won, person->results.lost);
    snprintf(detail, sizeof detail, "Racks %d–%d", person->results.racks_won,
             person->results.racks_lost);
    pool_draw_tile(app, tiles[1], "Won and lost", figure, detail, CAROM_UI_TEXT);

    const pool_share pots = person->tally.pots;
    snprintf(figure, sizeof figure, "%.0f%%", 100 * pool_share_value(pots));
    snprintf(detail, sizeof detail, "%d of %d", pots.count, pots.total);
    pool_draw_tile(app, tiles[2], "Potting", pots.total > 0 ? figure : "–",
                   pots.total > 0 ? detail : "No pot tried yet", CAROM_UI_TEXT);

    const pool_game_def *game = usual_game(person);
    int best = 0;
    for (int index = 0; index < person->appearance_count; index++) {
        const pool_appearance *match = &person->appearances[index];
        best = is_of_family(match, game) && match->tally.high_run > best ? match->tally.high_run
                                                                         : best;
    }
    snprintf(figure, sizeof figure, "%d", best);
    snprintf(detail, sizeof detail, "High %s", run_noun(game));
    pool_draw_tile(app, tiles[3], detail, figure, game->family, CAROM_UI_TEXT);
}

void pool_summary_page(const pool_page_layout *page, const pool_person *person) {
    enum { LEVELS = POOL_SEAT_PRO - POOL_SEAT_EASY + 1, MARGIN = 60 };
    draw_tiles(page, person);
    pool_plot_guide levels[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        const pool_seat seat = (pool_seat)(POOL_SEAT_EASY + level);
        levels[level] = (pool_plot_guide){pool_first_rating(seat).value, pool_seat_names[seat]};
    }
    pool_plot plot = empty_plot(person, "Rating", CAROM_UI_ACCENT);
    plot.note = "beside the computer's levels";
    plot.why_empty = "Finish a match with no undo and no hints, and it is rated.";
    plot.guides = levels;
    plot.guide_count = LEVELS;
    plot.low = levels[0].value - MARGIN;
    plot.high = levels[LEVELS - 1].value + MARGIN;
    for (int index = 0; index < person->appearance_count; index++) {
        const pool_appearance *match = &person->appearances[index];
        if (match->file->summary->status == POOL_RATED) {
            const pool_player_rating rating = match->rating;
            add_point(&plot, match, rating.value, rating.value, rating.deviation);
            plot.low = carom_min(plot.low, rating.value - MARGIN);
            plot.high = carom_max(plot.high, rating.value + MARGIN);
        }
    }
    carom_rect card;
    pool_page_cards(page, &card, 1, carom_max(page->height - TILE_HEIGHT - POOL_CARD_GAP, 190),
                    NARROW_CARD);
    finish_plot(page, card, &plot);
}

// ---- Potting ------------------------------------------------------------------------------------

void pool_potting_page(const pool_page_layout *page, const pool_person *person) {
    carom_app *app = page->app;
    const pool_tally *tally = &person->tally;
    carom_rect cards[2];
    pool_page_cards(page, cards, 2, page->height, NARROW_CARD);
    const carom_rect by_distance =
        pool_draw_card(app, cards[0], "By distance", "m, cue ball to ball to pocket");
    const carom_rect by_cut = pool_draw_card(app, cards[1], "By cut angle", "0° is a straight pot");
    if (tally->pots.total > 0) {
        pool_draw_bars(app, by_distance, tally->by_distance, POOL_DISTANCE_BAND / 100.0, "",
                       CAROM_UI_GOOD);
        pool_draw_bars(app, by_cut, tally->by_cut, POOL_CUT_BAND, "°", POOL_CHART_BLUE);
    } else {
        pool_draw_nothing(app, by_distance, NO_POTS);
        pool_draw_nothing(app, by_cut, NO_POTS);
    }
}

// ---- Trends -------------------------------------------------------------------------------------

static pool_share position_of(const pool_appearance *match) {
    return match->tally.position;
}

static pool_share fouls_of(const pool_appearance *match) {
    return match->tally.fouls;
}

// The line is the share over the last ten matches, or the last twentieth of them all.
static void add_shares(pool_plot *plot, const pool_person *person,
                       pool_share (*share_of)(const pool_appearance *match)) {
    const int reach = (int)carom_max(LEAST_TREND, person->appearance_count / 20.0);
    pool_share recent = {0};
    for (int index = 0; index < person->appearance_count; index++) {
        const pool_appearance *match = &person->appearances[index];
        const pool_share own = share_of(match);
        const pool_share old = index >= reach ? share_of(match - reach) : (pool_share){0};
        recent.count += own.count - old.count;
        recent.total += own.total - old.total;
        if (own.total > 0) {
            add_point(plot, match, 100 * pool_share_value(own), 100 * pool_share_value(recent), 0);
        }
    }
    plot->unit = "%";
}

static void draw_high_runs(const pool_page_layout *page, carom_rect card,
                           const pool_person *person) {
    const pool_game_def *game = usual_game(person);
    char title[32];
    char note[64];
    snprintf(title, sizeof title, "High %ss", run_noun(game));
    snprintf(note, sizeof note, "%s, and the best so far", game->family);
    pool_plot plot = empty_plot(person, title, CAROM_UI_ACCENT);
    plot.note = note;
    double best = 0;
    for (int index = 0; index < person->appearance_count; index++) {
        const pool_appearance *match = &person->appearances[index];
        if (is_of_family(match, game)) {
            best = carom_max(best, match->tally.high_run);
            add_point(&plot, match, match->tally.high_run, best, 0);
        }
    }
    plot.high = best < 10 ? 10 : 10 * ceil(best / 10);
    finish_plot(page, card, &plot);
}

void pool_trends_page(const pool_page_layout *page, const pool_person *person) {
    const double height = carom_max((page->height - POOL_CARD_GAP) / 2, 170);
    carom_rect cards[3];
    pool_page_cards(page, cards, 2, height, height);
    pool_page_cards(page, cards + 2, 1, height, height);

    pool_plot plot = empty_plot(person, "Position", CAROM_UI_GOOD);
    plot.note = "pots that left an easy one";
    plot.why_empty = "No pot has kept the table yet.";
    plot.high = 100;
    add_shares(&plot, person, position_of);
    finish_plot(page, cards[0], &plot);

    plot = empty_plot(person, "Fouls", CAROM_UI_BAD);
    plot.note = "of all shots";
    plot.why_empty = "No shot has been played yet.";
    add_shares(&plot, person, fouls_of);
    plot.high = 20;
    for (int index = 0; index < plot.count; index++) {
        plot.high = carom_max(plot.high, 20 * ceil(plot.points[index].dot / 20));
    }
    finish_plot(page, cards[1], &plot);

    draw_high_runs(page, cards[2], person);
}
