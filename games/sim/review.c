// carom-sim review.
#include "sim/commands.h"

#include "pool/files/saves.h"
#include "pool/files/stroke_fields.h"
#include "pool/review/review.h"

// More digits would only be noise. Rounding keeps the order of two chances.
static void write_share(carom_writer *writer, const char *key, double share) {
    const double steps = 10000;
    carom_write_real(writer, key, round(share * steps) / steps);
}

static void write_rated(carom_writer *writer, const pool_rated_shot *shot, pool_hand hand) {
    write_share(writer, "chance", shot->chance);
    pool_write_stroke(writer, "stroke", &shot->action.stroke);
    if (hand != POOL_HAND_NONE) {
        pool_write_vec2(writer, "cue_ball", shot->action.cue_ball);
    }
    pool_write_call(writer, "call", shot->action.call);
    write_share(writer, "success", shot->success);
    write_share(writer, "foul", shot->foul);
}

static bool print_shot(const pool_review *review, int index, carom_writer *writer,
                       carom_error *error) {
    const pool_shot_review *shot = pool_review_shot(review, index);
    const pool_hand hand = pool_review_state(review, index)->hand;
    carom_write_open(writer, NULL, '{');
    carom_write_int(writer, "turn", shot->turn);
    carom_write_int(writer, "player", shot->player);
    write_rated(writer, &shot->played, hand);
    carom_write_open(writer, "best", '{');
    write_rated(writer, &shot->best, hand);
    carom_write_close(writer, '}');
    carom_write_int(writer, "rack", shot->rack);
    write_share(writer, "before", shot->before);
    write_share(writer, "after", shot->after);
    carom_write_bool(writer, "turning_point", shot->is_turning_point);
    carom_write_text(writer, "verdict", pool_verdict_names[shot->verdict]);
    carom_write_text(writer, "comment", shot->comment);
    return sim_print_line(writer, error);
}

static bool print_review(pool_review *review, carom_error *error) {
    carom_writer writer = {0};
    bool good = true;
    for (int index = 0; good && index < pool_review_count(review); index++) {
        while (!pool_review_shot(review, index)->is_done) {
            pool_review_think(review);
        }
        good = print_shot(review, index, &writer, error);
    }
    carom_writer_free(&writer);
    return good;
}

bool sim_run_review(const char *path, carom_error *error) {
    pool_opened opened;
    if (!pool_open_file(path, &opened, error)) {
        return false;
    }
    if (opened.match == NULL) {
        return carom_fail(error, "%s: this is a %s, and review needs a match", path,
                          opened.is_table ? "table" : "layout");
    }
    pool_review *review =
        pool_review_create(opened.match, pool_whole_match(opened.match), POOL_ALL_CORES);
    pool_match_destroy(opened.match);
    const bool good = review != NULL ? print_review(review, error)
                                     : carom_fail(error, "out of memory for the review");
    pool_review_destroy(review);
    return good;
}
