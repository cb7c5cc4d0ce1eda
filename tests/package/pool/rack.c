// Plays a rack of 9-ball through <carom/pool.h> alone, and checks its parts against each other.
#include <carom/pool.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", what, carom_pool_error());
        exit(EXIT_FAILURE);
    }
}

static void play_turn(carom_pool_match *match, const char *level) {
    carom_pool_search *search;
    carom_pool_plan plan;
    require(carom_pool_search_create(match, level, 0, &search) == CAROM_OK, "search");
    while (!carom_pool_search_think(search, &plan)) {
    }
    carom_pool_search_destroy(search);
    require(carom_pool_match_play(match, &plan.action) == CAROM_OK, "play");
}

// The break goes the same way alone, in a batch and in the match.
static void replay_break(const carom_pool_match *match, const carom_pool_table *table) {
    carom_pool_turn turn;
    carom_pool_sim *sim;
    require(carom_pool_match_turn(match, 0, &turn) == CAROM_OK, "turn");
    require(carom_pool_sim_create(table, 2, &sim) == CAROM_OK, "sim");
    carom_pool_shot shot;
    require(carom_pool_sim_strike(sim, &turn.before.layout, &turn.action.stroke, &shot) ==
                    CAROM_OK &&
                shot.duration == turn.shot.duration && shot.event_count == turn.shot.event_count,
            "strike");

    carom_pool_stroke strokes[] = {turn.action.stroke, {.speed = -1}};
    carom_vec2 positions[2];
    carom_pool_outcome outcomes[2];
    carom_pool_batch batch = {&turn.before.layout, strokes, 1, 0, 1, 1, positions, outcomes};
    require(carom_pool_sim_play_batch(sim, &batch) == CAROM_OK &&
                outcomes[0].duration == turn.shot.duration &&
                outcomes[0].first_hit == turn.ruling.first_hit,
            "batch");
    batch.end = 2;
    require(carom_pool_sim_play_batch(sim, &batch) == CAROM_ERROR_VALUE &&
                strstr(carom_pool_error(), "strokes[1]: speed") != NULL,
            "refusal");
    carom_pool_sim_destroy(sim);
}

static void review_break(const carom_pool_match *match) {
    carom_pool_review *review;
    carom_pool_shot_review shot;
    require(carom_pool_review_create(match, 0, 1, 1, &review) == CAROM_OK, "review");
    while (!carom_pool_review_think(review)) {
    }
    require(carom_pool_review_shot(review, 0, &shot) && shot.best.chance >= shot.played.chance,
            "reviewed shot");
    carom_pool_review_destroy(review);
}

int main(void) {
    carom_pool_match_def def = carom_pool_match_default();
    def.rules = "9-ball";
    carom_pool_match *match;
    require(carom_pool_match_create(&def, &match) == CAROM_OK, "match");
    carom_pool_match_info info;
    do {
        play_turn(match, "easy");
        carom_pool_match_describe(match, &info);
    } while (info.winner == CAROM_POOL_NONE);

    const char *text;
    size_t size;
    carom_pool_match *copy;
    require(carom_pool_match_write(match, &text, &size) == CAROM_OK &&
                carom_pool_match_read(text, size, "copy", &copy) == CAROM_OK,
            "file");
    replay_break(copy, info.table);
    review_break(copy);
    carom_pool_match_destroy(copy);
    printf("%s is won\n", info.rules);
    carom_pool_match_destroy(match);
    return EXIT_SUCCESS;
}
