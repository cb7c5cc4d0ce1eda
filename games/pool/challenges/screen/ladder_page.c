#include "pool/challenges/ladder.h"
#include "pool/challenges/screen/emblems.h"
#include "pool/challenges/screen/pages.h"
#include "pool/challenges/screen/tiles.h"
#include "pool/record/names.h"
#include "pool/rules/names.h"
#include "pool/setup/terms.h"

// The steps, with each level's name under its two, and the player's name above the lowest.
static void draw_ladder(const pool_pages *pages) {
    carom_canvas *canvas = carom_app_canvas(pages->app);
    const int rungs = pages->challenger->progress.rungs;
    const bool is_small = pool_is_small_screen(pages->app);
    const bool is_low = carom_app_safe_area(pages->app).height < 500;
    const carom_rect area = carom_ui_space(pages->app, is_low ? 136 : is_small ? 210 : 280);
    carom_rect steps = carom_rect_inset(area, is_small ? 12 : 22);
    steps.height -= 16;
    pool_draw_well(canvas, area);
    pool_draw_steps(canvas, steps, rungs);
    for (int rung = 0; rung < POOL_RUNGS; rung += 2) {
        carom_draw_text(canvas,
                        carom_v2(steps.x + steps.width * (rung + 1) / POOL_RUNGS,
                                 steps.y + steps.height + (is_small ? 14 : 19)),
                        (carom_text_style){is_small ? 14 : 16, carom_rgb(CAROM_UI_MUTED),
                                           CAROM_ALIGN_CENTRE, false, 0},
                        pool_seat_names[pool_rung_level(rung)]);
    }
    const double cup = is_small ? 28 : 44;
    pool_draw_cup(canvas, carom_v2(steps.x + cup / 2, steps.y + cup / 2), cup, rungs == POOL_RUNGS);
    carom_draw_text(canvas, carom_v2(steps.x + 1.25 * cup, steps.y + cup / 2),
                    (carom_text_style){is_small ? 16 : 22, carom_rgb(CAROM_UI_TEXT),
                                       CAROM_ALIGN_LEFT, true, 0.5 * steps.width},
                    pages->challenger->name);
}

// The match at the table, if it is the player's own on the ladder and is over; or else NULL.
static const pool_match *last_match(const pool_pages *pages) {
    const pool_fixtures *fixtures = pages->fixtures;
    const pool_match *match = fixtures->storage->modes->match_mode.match;
    return fixtures->kind == POOL_FIXTURE_LADDER && fixtures->is_decided &&
                   pool_is_same_name(pool_match_setup_of(match)->players[0].name,
                                     pages->challenger->name)
               ? match
               : NULL;
}

static void draw_standing(const pool_pages *pages, const pool_match_setup *setup) {
    const pool_progress *progress = &pages->challenger->progress;
    const pool_match *last = last_match(pages);
    const bool has_won = last != NULL && pool_match_winner(last) == 0;
    pool_sentence heading = {""};
    pool_sentence detail = {""};
    if (progress->rungs == POOL_RUNGS) {
        pool_say(&heading, "You are at the top. Play the last rung again?");
    } else {
        pool_say(&heading, "%s %d: the computer on %s",
                 has_won ? "You won. On to rung"
                 : last  ? "You stay on rung"
                         : "Rung",
                 progress->rungs + 1, pool_seat_names[setup->players[1].seat]);
    }
    pool_say(&detail, "%s. No undo, hint or coach. ", pool_terms_of(setup).game.text);
    if (progress->rung_losses > 0) {
        pool_say(&detail, "This is try %d, and a loss costs nothing.", progress->rung_losses + 1);
    } else {
        pool_say(&detail, "A win takes you up, and a loss costs nothing.");
    }
    pool_headline(pages->app, heading.text, has_won ? CAROM_UI_GOOD : CAROM_UI_TEXT, detail.text);
}

pool_page pool_ladder_page(pool_pages *pages) {
    const pool_challenger *challenger = pages->challenger;
    const pool_match_setup setup = pool_ladder_setup(&challenger->progress, challenger->name);
    if (!pages->is_prepared) {
        pages->has_begun = pool_fixtures_has_begun(pages->fixtures, setup.seed);
    }
    carom_ui_dialog_begin(pages->app, "Ladder", 780);
    draw_ladder(pages);
    draw_standing(pages, &setup);
    const pool_answer answer =
        pool_end_page(pages->app, NULL, pages->has_begun ? "Continue" : "Play", true);
    if (answer == POOL_ANSWER_PRIMARY) {
        pool_fixtures_play(pages->fixtures, &setup);
        return POOL_PAGE_PLAY;
    }
    return answer == POOL_ANSWER_BACK ? POOL_PAGE_HOME : POOL_PAGE_LADDER;
}
