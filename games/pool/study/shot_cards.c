#include "pool/study/shot_cards.h"

#include "pool/hud/stroke_widgets.h"
#include "pool/play/pending_shot.h"
#include "pool/review/summary.h"
#include "pool/rules/wording.h"
#include "pool/study/goal.h"
#include "pool/study/look.h"
#include "pool/study/paths.h"

#include <string.h>

static const double smallest_text = 12;

// ---- The verdict --------------------------------------------------------------------------------

typedef struct verdict_text {
    const char *headline;
    bool is_known;
    pool_verdict badge;
    pool_sentence caption; // under it
    pool_sentence comment;
    pool_sentence outcome; // where there is room
} verdict_text;

// Empty for a foul or a loss, which the comment tells.
static pool_sentence outcome_of(const pool_match_setup *setup, const pool_reviewed *reviewed) {
    const pool_turn *turn = pool_reviewed_subject_turn(reviewed);
    return pool_is_foul_or_loss(&turn->ruling, turn->before.team) ? (pool_sentence){""}
                                                                  : pool_say_outcome(setup, turn);
}

static verdict_text shot_text(const pool_reviewed *reviewed) {
    const pool_match_setup *setup = pool_match_setup_of(reviewed->match);
    const pool_shot_review *shot = pool_reviewed_shot(reviewed);
    verdict_text text = {.headline = pool_verdict_labels[shot->verdict],
                         .is_known = shot->is_done,
                         .badge = shot->verdict,
                         .outcome = outcome_of(setup, reviewed)};
    pool_say(&text.caption, "Shot %d of %d · %s", reviewed->shot + 1,
             pool_reviewed_results(reviewed).count, setup->players[shot->player].name);
    const pool_standing standing =
        pool_standing_of(&pool_reviewed_subject_turn(reviewed)->before, shot->team);
    if (standing.detail[0] != '\0') {
        pool_say(&text.caption, " · %s", standing.detail);
    }
    pool_say(&text.comment, "%s", shot->is_done ? shot->comment : "");
    return text;
}

static verdict_text try_text(const pool_reviewed *reviewed) {
    static const struct {
        const char *headline, *caption;
        pool_verdict badge;
    } words[POOL_TRY_RESULT_COUNT] = {
        [POOL_TRY_PASSES] = {"That does it", "About as good as the best", POOL_VERDICT_BEST},
        [POOL_TRY_FAILS_NARROWLY] = {"The right idea", "But it did not come off",
                                     POOL_VERDICT_MISS},
        [POOL_TRY_IS_BETTER] = {"Better", "But still short of the goal", POOL_VERDICT_LUCKY},
        [POOL_TRY_IS_THE_SAME] = {"Much the same", "As the shot in the match",
                                  POOL_VERDICT_NEAR_MISS},
        [POOL_TRY_IS_WORSE] = {"Not as good", "As the shot in the match", POOL_VERDICT_UNLUCKY}};
    const pool_shot_review *original = pool_reviewed_shot(reviewed);
    const pool_shot_review *tried = pool_reviewed_subject(reviewed);
    verdict_text text = {.is_known = original->is_done && tried->is_done,
                         .outcome = outcome_of(pool_match_setup_of(reviewed->tried), reviewed)};
    if (text.is_known) {
        const pool_try_result comparison = pool_compare_try(original, tried);
        text.headline = words[comparison].headline;
        text.badge = words[comparison].badge;
        pool_say(&text.caption, "%s", words[comparison].caption);
        pool_say(&text.comment, "%s", tried->comment);
    }
    return text;
}

// At the largest size that fits, down to the smallest that can be read. Returns its height.
static double draw_fitted(carom_canvas *canvas, carom_rect rect, double size, const char *text) {
    carom_text_style style = {size, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_LEFT, false, rect.width};
    while (style.size > smallest_text &&
           carom_paragraph_height(canvas, style, text) > rect.height) {
        style.size = carom_max(style.size - 1, smallest_text);
    }
    return carom_draw_paragraph(canvas, carom_v2(rect.x, rect.y), style, text);
}

// A comment that is too long even in the smallest text takes some of the room above its card.
static carom_rect grown_to_fit(carom_canvas *canvas, carom_rect card, double padding,
                               double heading_height, const char *comment) {
    const carom_text_style style = {.size = smallest_text, .max_width = card.width - 2 * padding};
    const double wanted =
        2 * padding + heading_height + carom_paragraph_height(canvas, style, comment);
    const double growth = carom_clamp(wanted - card.height, 0, card.y);
    return carom_rect_at(card.x, card.y - growth, card.width, card.height + growth);
}

// It ends at a point.
static void draw_tag(carom_canvas *canvas, carom_vec2 end, double size, const char *text) {
    const carom_text_style style =
        pool_bold_text(size, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE);
    const double width = carom_text_width(canvas, style, text) + size;
    const carom_vec2 centre = {end.x - width / 2, end.y};
    carom_draw_rect(canvas, carom_rect_around(centre, width, 1.6 * size), 0.8 * size,
                    carom_fill(carom_rgba(0xffffff, 0.12)));
    carom_draw_text(canvas, centre, style, text);
}

// What happened, and what came of it: as many of the last lines as fit on the bottom of the room.
static void draw_outcome(const pool_reviewed *reviewed, carom_rect room, double size,
                         const char *outcome) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const pool_shot_review *shot = pool_reviewed_subject(reviewed);
    pool_sentence text = {""};
    const pool_percent_text before = pool_percent(shot->before);
    const pool_percent_text after = pool_percent(shot->after);
    pool_say(&text, "%s%s", outcome, outcome[0] != '\0' ? "\n" : "");
    if (strcmp(before.text, after.text) == 0) {
        pool_say(&text, "The chance stayed at %s.", after.text);
    } else {
        pool_say(&text, "The chance went from %s to %s.", before.text, after.text);
    }
    if (reviewed->tried == NULL && pool_reviewed_is_drill(reviewed)) {
        pool_say(&text, "\nThis shot is kept as a drill, in Challenges.");
    }
    const carom_text_style style = {size, carom_rgb(CAROM_UI_MUTED), CAROM_ALIGN_LEFT, false,
                                    room.width};
    for (const char *lines = text.text; lines != NULL; lines = strchr(lines, '\n')) {
        lines += *lines == '\n';
        const double top = room.y + room.height - carom_paragraph_height(canvas, style, lines);
        if (top >= room.y + 0.7 * size) {
            carom_draw_line(canvas, carom_v2(room.x, top - 0.35 * size),
                            carom_v2(room.x + room.width, top - 0.35 * size), 1,
                            carom_fill(carom_rgba(0xffffff, 0.08)));
            carom_draw_paragraph(canvas, carom_v2(room.x, top), style, lines);
            return;
        }
    }
}

void pool_verdict_card_draw(const pool_reviewed *reviewed, const pool_study_rects *rects) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const verdict_text text = reviewed->tried ? try_text(reviewed) : shot_text(reviewed);
    const pool_shot_review *shot = pool_reviewed_subject(reviewed);
    const carom_color color =
        text.is_known ? pool_verdict_color(text.badge) : carom_rgb(CAROM_UI_MUTED);
    const double scale = rects->is_compact ? rects->scale : 1.35;
    const double small = rects->is_compact ? 12 * scale : 15;
    const double padding = (rects->is_compact ? 8 : 11) * scale;
    const double radius = 16 * scale;
    double used = 2 * radius + (rects->is_compact ? 4 : 10) * scale;
    const carom_rect plate = grown_to_fit(canvas, rects->verdict, padding, used, text.comment.text);
    carom_rect room = carom_rect_inset(plate, padding);
    pool_tinted_plate_draw(canvas, plate, color, 0.13, 0);

    const double left = room.x + 2 * radius + 8 * scale;
    const double right = room.x + room.width;
    const carom_vec2 centre = {room.x + radius, room.y + radius};
    if (text.is_known) {
        pool_verdict_draw(canvas, centre, radius, text.badge);
    } else {
        pool_pending_badge_draw(canvas, centre, radius);
    }
    carom_draw_text(canvas, carom_v2(left, room.y + 8 * scale),
                    pool_bold_text(17 * scale, color, CAROM_ALIGN_LEFT),
                    text.is_known ? text.headline : "Thinking…");
    pool_text_draw_within(canvas, carom_v2(left, room.y + 26 * scale),
                          pool_plain_text(small, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), right - left,
                          text.caption.text);
    if (!reviewed->tried && shot->is_turning_point) {
        draw_tag(canvas, carom_v2(right, room.y + 8 * scale), rects->is_compact ? small : 13,
                 "Turning point");
    }

    used +=
        draw_fitted(canvas, carom_rect_at(room.x, room.y + used, room.width, room.height - used),
                    rects->is_compact ? 15 * scale : 19, text.comment.text);
    room.y += used;
    room.height -= used;
    draw_outcome(reviewed, room, small, text.outcome.text);
}

// ---- A stroke -----------------------------------------------------------------------------------

typedef struct card {
    carom_canvas *canvas;
    carom_rect rect;
    double scale;
    bool is_tall;
    double left, right; // of its words
    double small;       // their size
} card;

static double line_y(const card *c, int line) {
    return c->rect.y + c->rect.height * (c->is_tall ? 0.19 + 0.21 * line : 0.29 + 0.43 * line);
}

static pool_sentence say_tip(const pool_layout *layout, const pool_stroke *stroke) {
    const pool_spin_words words = pool_spin_words_for(carom_v2(stroke->side, stroke->top));
    const double tilt = pool_aim_of(stroke, layout).elevation / CAROM_DEGREE;
    pool_sentence text = {""};
    pool_say(&text, "%s%s%s", stroke->side == 0 && stroke->top == 0 ? "no spin" : words.lines[0],
             words.lines[1][0] ? " " : "", words.lines[1]);
    if (tilt >= 5) {
        pool_say(&text, ", tilt %.0f°", tilt);
    }
    return text;
}

static void draw_title(const card *c, pool_stroke_role role, const char *name, pool_call call) {
    const carom_text_style style =
        pool_bold_text(15 * c->scale, pool_role_color(role), CAROM_ALIGN_LEFT);
    const double y = line_y(c, 0);
    double x = c->left + carom_text_width(c->canvas, style, name) + 8 * c->scale;
    carom_draw_text(c->canvas, carom_v2(c->left, y), style, name);
    if (call.kind == POOL_CALL_SAFETY || call.kind == POOL_CALL_PUSH_OUT) {
        pool_text_draw_within(c->canvas, carom_v2(x, y + 1),
                              pool_plain_text(c->small, CAROM_UI_MUTED, CAROM_ALIGN_LEFT),
                              c->right - x - (c->is_tall ? 0 : 28 * c->scale),
                              pool_declaration_name(call.kind));
    } else {
        const carom_vec2 sample[2] = {{x, y}, {x + 26 * c->scale, y}};
        pool_role_line_draw(c->canvas, role, sample, 2, 2 * c->scale, style.color);
    }
}

static void draw_stroke(const card *c, pool_layout layout, const pool_action *action) {
    const pool_stroke *stroke = &action->stroke;
    layout.positions[layout.cue_ball] = action->cue_ball;
    const double radius = c->is_tall ? 29 : 0.38 * c->rect.height;
    const carom_vec2 centre = {(c->rect.x + c->left) / 2, carom_rect_centre(c->rect).y};
    pool_spin_ball_draw_face(c->canvas, centre, radius);
    pool_spin_ball_draw_tip(c->canvas, centre, radius, carom_v2(stroke->side, stroke->top));

    const carom_text_style style = pool_plain_text(c->small, CAROM_UI_TEXT, CAROM_ALIGN_LEFT);
    const double power = pool_stroke_power(layout.table, stroke);
    const double y = line_y(c, 1);
    const double bar = 36 * c->scale;
    pool_sentence text = {""};
    pool_say(&text, "%s power", pool_percent(power).text);
    pool_meter_draw(c->canvas, carom_rect_at(c->left, y - 3 * c->scale, bar, 6 * c->scale), power,
                    pool_power_color(power));
    const double x = c->left + bar + 6 * c->scale;
    carom_draw_text(c->canvas, carom_v2(x, y), style, text.text);
    const pool_sentence tip = say_tip(&layout, stroke);
    const carom_vec2 beside = {x + carom_text_width(c->canvas, style, text.text) + 7 * c->scale, y};
    if (c->is_tall) {
        pool_text_draw_within(c->canvas, carom_v2(c->left, line_y(c, 2)), style, c->right - c->left,
                              tip.text);
    } else if (beside.x + carom_text_width(c->canvas, style, tip.text) < c->right) {
        carom_draw_text(c->canvas, beside,
                        pool_plain_text(c->small, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), tip.text);
    }
}

static void draw_chances(const card *c, const pool_rated_shot *rated, pool_stroke_role role,
                         const pool_game_def *game) {
    const double x = (c->right + c->rect.x + c->rect.width) / 2;
    carom_draw_text(
        c->canvas, carom_v2(x, line_y(c, 0) + (c->is_tall ? 4 : 0)),
        pool_bold_text(c->is_tall ? 27 : 18 * c->scale, pool_role_color(role), CAROM_ALIGN_CENTRE),
        rated ? pool_percent(rated->chance).text : "…");
    if (!c->is_tall && rated) {
        carom_draw_text(c->canvas, carom_v2(c->right + 7 * c->scale, line_y(c, 0) + 2 * c->scale),
                        pool_plain_text(c->small, CAROM_UI_MUTED, CAROM_ALIGN_RIGHT), "to win");
    } else if (rated) {
        pool_sentence text = {""};
        pool_say(&text, "to win the %s", game->rack_noun);
        carom_draw_text(c->canvas, carom_v2(x, line_y(c, 1) + 5),
                        pool_plain_text(13, CAROM_UI_MUTED, CAROM_ALIGN_CENTRE), text.text);
        text = (pool_sentence){""};
        pool_say(&text, "%s %s · Foul %s", game->table->has_pockets ? "Pot" : "Point",
                 pool_percent(rated->success).text, pool_percent(rated->foul).text);
        carom_draw_text(c->canvas, carom_v2(c->left, line_y(c, 3)),
                        pool_plain_text(c->small, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), text.text);
    }
}

static void draw_watch(const card *c, bool is_watched, const char *key) {
    const carom_vec2 centre = {(c->right + c->rect.x + c->rect.width) / 2,
                               c->is_tall ? line_y(c, 3) - 5 : line_y(c, 1)};
    const carom_text_style style =
        pool_bold_text(c->small, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_LEFT);
    pool_sentence label = {""};
    pool_say(&label, "%s", is_watched ? "Stop" : "Watch");
    if (key != NULL && c->is_tall) {
        pool_say(&label, " (%s)", key);
    }
    const double sign = 0.32 * c->small;
    const double width = 3.2 * sign + carom_text_width(c->canvas, style, label.text);
    const carom_vec2 at = {centre.x - width / 2, centre.y};
    if (c->is_tall) {
        carom_draw_rect(c->canvas, carom_rect_around(centre, carom_min(width + 22, 104), 28), 14,
                        carom_fill(carom_rgba(0xffffff, 0.1)));
    }
    if (is_watched) {
        carom_draw_rect(c->canvas, carom_rect_at(at.x, at.y - sign, 2 * sign, 2 * sign), 1,
                        carom_fill(style.color));
    } else {
        carom_draw_triangle(c->canvas, carom_v2(at.x, at.y - 1.2 * sign),
                            carom_v2(at.x + 2.1 * sign, at.y), carom_v2(at.x, at.y + 1.2 * sign),
                            carom_fill(style.color));
    }
    carom_draw_text(c->canvas, carom_v2(at.x + 3.2 * sign, at.y), style, label.text);
}

static void draw_face(const card *c, const pool_reviewed *reviewed, pool_stroke_role role,
                      carom_touch touch) {
    const carom_color color = pool_role_color(role);
    const bool is_lit = touch.held || (touch.hovered && !carom_input_by_touch(reviewed->app));
    const double share = is_lit ? 0.08 : 0.02;
    pool_tinted_plate_draw(c->canvas, c->rect, color, share, share);
    if (reviewed->watched == role) {
        const carom_rect track = {c->rect.x + 10, c->rect.y + c->rect.height - 4.5,
                                  c->rect.width - 20, 2};
        carom_draw_rect(c->canvas, c->rect, 10, carom_stroke(color, 1.5));
        pool_meter_draw(c->canvas, track, pool_playback_share(&reviewed->playback), color);
    }
}

void pool_stroke_card_draw(pool_reviewed *reviewed, const pool_study_rects *rects,
                           pool_stroke_role role, const char *key) {
    const pool_match_setup *setup = pool_match_setup_of(reviewed->match);
    const pool_shot_review *subject = pool_reviewed_subject(reviewed);
    const carom_rect rect = rects->strokes[role];
    const bool is_tall = !rects->is_compact;
    const card c = {.canvas = carom_app_canvas(reviewed->app),
                    .rect = rect,
                    .scale = is_tall ? 1.2 : rects->scale,
                    .is_tall = is_tall,
                    .left = rect.x + (is_tall ? 80 : rect.height),
                    .right = rect.x + rect.width - (is_tall ? 112 : 66 * rects->scale),
                    .small = is_tall ? 14 : 12 * rects->scale};
    if (role == POOL_ROLE_BEST && !reviewed->has_best) {
        carom_draw_rect(c.canvas, rect, 10, carom_stroke(carom_rgba(0xffffff, 0.09), 1));
        carom_draw_text(c.canvas, carom_rect_centre(rect),
                        pool_plain_text(14 * c.scale, CAROM_UI_MUTED, CAROM_ALIGN_CENTRE),
                        pool_reviewed_shot(reviewed)->is_done ? "No better stroke was found."
                                                              : "Looking for the best stroke…");
        return;
    }
    const carom_touch touch = carom_ui_area(reviewed->app, rect);
    if (touch.clicked) {
        pool_reviewed_watch(reviewed, role);
    }
    const pool_rated_shot *rated = role == POOL_ROLE_BEST ? pool_reviewed_best(reviewed)
                                   : subject->is_done     ? &subject->played
                                                          : NULL;
    const pool_action *action =
        role == POOL_ROLE_BEST ? &rated->action : &pool_reviewed_subject_turn(reviewed)->action;
    draw_face(&c, reviewed, role, touch);
    draw_title(&c, role, pool_role_name(reviewed, role), action->call);
    draw_stroke(&c, pool_reviewed_subject_turn(reviewed)->before.layout, action);
    draw_chances(&c, rated, role, setup->rules.game);
    draw_watch(&c, reviewed->watched == role, key);
}
