// The pages of the Record screen. Each takes rows of the dialog.
#ifndef POOL_RECORD_PAGES_H
#define POOL_RECORD_PAGES_H

#include "pool/record/boards.h"
#include "pool/record/record.h"
#include "pool/record/ui/charts.h"

typedef struct pool_page_layout {
    carom_app *app;
    bool is_wide;  // cards go side by side
    double height; // of a wide page, so that the dialog stays still from one page to the next
} pool_page_layout;

// Side by side, of one height; or on a narrow page one below the other, of another.
static inline void pool_page_cards(const pool_page_layout *page, carom_rect *cards, int count,
                                   double wide_height, double narrow_height) {
    const carom_rect row = page->is_wide ? carom_ui_space(page->app, wide_height) : (carom_rect){0};
    for (int index = 0; index < count; index++) {
        cards[index] = page->is_wide ? carom_rect_column(row, index, count, POOL_CARD_GAP)
                                     : carom_ui_space(page->app, narrow_height);
    }
}

// ---- plot_pages.c -------------------------------------------------------------------------------

void pool_summary_page(const pool_page_layout *page, const pool_person *person);
void pool_potting_page(const pool_page_layout *page, const pool_person *person);
void pool_trends_page(const pool_page_layout *page, const pool_person *person);

// ---- list_pages.c: `first` is the first line of each list that shows ----------------------------

void pool_results_page(const pool_page_layout *page, const pool_person *person, int first[2]);

enum { POOL_BOARD_TITLE_SIZE = 128 };
void pool_board_title(const pool_board *board, char title[POOL_BOARD_TITLE_SIZE]);
void pool_board_page(const pool_page_layout *page, const pool_board *board, int *first);

#endif
