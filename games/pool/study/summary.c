#include "pool/study/summary.h"

#include "pool/rules/wording.h"
#include "pool/study/goal.h"
#include "pool/study/look.h"

#include <ctype.h>

// Of some players' shots.
typedef struct totals {
    int shots, done;
    int verdicts[POOL_VERDICT_COUNT];
    int costliest; // or POOL_NO_SHOT
} totals;

static totals totals_of(pool_rack_results results, pool_players players) {
    totals sum = {.costliest = POOL_NO_SHOT};
    double most = 0;
    for (int i = 0; i < results.count; i++) {
        const pool_shot_review *shot = &results.shots[i];
        if (((players >> shot->player) & 1) == 0) {
            continue;
        }
        sum.shots++;
        if (shot->is_done) {
            sum.done++;
            sum.verdicts[shot->verdict]++;
            if (shot->verdict > POOL_VERDICT_GOOD && pool_shot_cost(shot) > most) {
                most = pool_shot_cost(shot);
                sum.costliest = i;
            }
        }
    }
    return sum;
}

static pool_sentence say_sound_shots(const totals *sum) {
    pool_sentence text = {""};
    if (sum->shots == 0) {
        pool_say(&text, "No shots");
    } else if (sum->done < sum->shots) {
        pool_say(&text, "%d %s", sum->shots, sum->shots == 1 ? "shot" : "shots");
    } else {
        pool_say(&text, "%d of %d good",
                 sum->verdicts[POOL_VERDICT_BEST] + sum->verdicts[POOL_VERDICT_GOOD], sum->shots);
    }
    return text;
}

pool_sentence pool_say_rack(const pool_reviewed *reviewed) {
    pool_sentence text = {""};
    pool_say(&text, "%s %d", pool_match_setup_of(reviewed->match)->rules.game->rack_noun,
             reviewed->rack + 1);
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    if (reviewed->rack_count > 1) {
        pool_say(&text, " of %d", reviewed->rack_count);
    }
    return text;
}

// A name and its figure, over a bar with a part for each verdict.
static void draw_totals(carom_canvas *canvas, carom_rect rect, const char *name, int team,
                        const totals *sum) {
    static const pool_verdict order[POOL_VERDICT_COUNT] = {
        POOL_VERDICT_BEST,      POOL_VERDICT_GOOD, POOL_VERDICT_LUCKY,      POOL_VERDICT_UNLUCKY,
        POOL_VERDICT_NEAR_MISS, POOL_VERDICT_MISS, POOL_VERDICT_POOR_CHOICE};
    const pool_sentence figure = say_sound_shots(sum);
    const carom_text_style style = pool_plain_text(15, CAROM_UI_TEXT, CAROM_ALIGN_RIGHT);
    carom_draw_text(canvas, carom_v2(rect.x + rect.width, rect.y + 9), style, figure.text);
    pool_text_draw_within(canvas, carom_v2(rect.x, rect.y + 9),
                          pool_bold_text(18, pool_team_color(team), CAROM_ALIGN_LEFT),
                          rect.width - carom_text_width(canvas, style, figure.text) - 10, name);
    carom_rect bar = {rect.x, rect.y + rect.height - 9, rect.width, 9};
    carom_draw_rect(canvas, bar, 3, carom_fill(carom_rgba(0, 0.35)));
    for (int i = 0; i < POOL_VERDICT_COUNT; i++) {
        if (sum->verdicts[order[i]] > 0) {
            const double width = (rect.width + 2) * sum->verdicts[order[i]] / sum->shots;
            bar.width = carom_max(width - 2, 1);
            carom_draw_rect(canvas, bar, 3, carom_fill(pool_verdict_color(order[i])));
            bar.x += width;
        }
    }
}

void pool_team_summary_draw(const pool_reviewed *reviewed, carom_rect rect, int team) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const totals sum =
        totals_of(pool_reviewed_results(reviewed), 1U << team | 1U << (team + POOL_TEAMS));
    pool_plate_draw(canvas, rect);
    draw_totals(canvas, carom_rect_inset(rect, 11),
                pool_name_team(pool_match_setup_of(reviewed->match), team).text, team, &sum);
}

// ---- The dialog ---------------------------------------------------------------------------------

// Each verdict that occurs, with its badge, in as many lines as that takes. Returns their height.
static double flow_verdicts(carom_canvas *canvas, carom_rect rect, const totals *sum, bool draws) {
    const double line = 26;
    const carom_text_style style = pool_plain_text(15, CAROM_UI_TEXT, CAROM_ALIGN_LEFT);
    carom_vec2 at = {0, line / 2};
    for (pool_verdict verdict = 0; verdict < POOL_VERDICT_COUNT; verdict++) {
        if (sum->verdicts[verdict] == 0) {
            continue;
        }
        pool_sentence text = {""};
        pool_say(&text, "%s %d", pool_verdict_labels[verdict], sum->verdicts[verdict]);
        const double width = 23 + carom_text_width(canvas, style, text.text);
        if (at.x + width > rect.width) {
            at = carom_v2(0, at.y + line);
        }
        if (draws) {
            pool_verdict_draw(canvas, carom_v2(rect.x + at.x + 9, rect.y + at.y), 9, verdict);
            carom_draw_text(canvas, carom_v2(rect.x + at.x + 23, rect.y + at.y), style, text.text);
        }
        at.x += width + 14;
    }
    return at.y + line / 2;
}

static void draw_player(const pool_reviewed *reviewed, int player) {
    carom_app *app = reviewed->app;
    carom_canvas *canvas = carom_app_canvas(app);
    const pool_rack_results results = pool_reviewed_results(reviewed);
    const totals sum = totals_of(results, 1U << player);
    carom_rect top = carom_ui_space(app, 40);
    top.y += 6;
    top.height -= 6;
    draw_totals(canvas, top, pool_match_setup_of(reviewed->match)->players[player].name,
                player % POOL_TEAMS, &sum);
    const double height = flow_verdicts(canvas, top, &sum, false);
    carom_rect rest = carom_ui_space(app, height + (sum.costliest != POOL_NO_SHOT ? 20 : 0));
    rest.y -= 4;
    flow_verdicts(canvas, rest, &sum, true);
    if (sum.costliest != POOL_NO_SHOT) {
        const pool_shot_review *shot = &results.shots[sum.costliest];
        pool_sentence text = {""};
        pool_say(&text, "Shot %d cost most: %s to win, instead of %s.", sum.costliest + 1,
                 pool_percent(shot->played.chance).text, pool_percent(shot->best.chance).text);
        carom_draw_text(canvas, carom_v2(rest.x, rest.y + height + 11),
                        pool_plain_text(14, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), text.text);
    }
}

// True if it is pressed.
static bool draw_turning_point(const pool_reviewed *reviewed, int index) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const pool_shot_review *shot = &pool_reviewed_results(reviewed).shots[index];
    const carom_rect row = carom_ui_row(reviewed->app);
    const bool is_pressed = carom_ui_button(reviewed->app, row, "");
    const double y = carom_rect_centre(row).y;
    const carom_text_style style = pool_plain_text(16, CAROM_UI_MUTED, CAROM_ALIGN_RIGHT);
    pool_sentence swing = {""};
    pool_sentence name = {""};
    pool_say(&swing, "%s to %s", pool_percent(shot->before).text, pool_percent(shot->after).text);
    pool_say(&name, "Shot %d · %s", index + 1,
             pool_match_setup_of(reviewed->match)->players[shot->player].name);
    pool_shot_badge_draw(canvas, carom_v2(row.x + 24, y), 12, shot);
    pool_text_draw_within(canvas, carom_v2(row.x + 44, y),
                          pool_plain_text(16, CAROM_UI_TEXT, CAROM_ALIGN_LEFT),
                          row.width - 64 - carom_text_width(canvas, style, swing.text), name.text);
    carom_draw_text(canvas, carom_v2(row.x + row.width - 12, y), style, swing.text);
    return is_pressed;
}

// The racks wrap round, so that neither button loses the focus by going grey.
static void draw_rack_row(pool_reviewed *reviewed) {
    carom_app *app = reviewed->app;
    const carom_rect row = carom_ui_row(app);
    const int step = carom_ui_button(app, carom_rect_column(row, 2, 3, 6), "Later ›") -
                     carom_ui_button(app, carom_rect_column(row, 0, 3, 6), "‹ Earlier");
    if (step != 0) {
        pool_reviewed_pick_rack(reviewed, (reviewed->rack + step + reviewed->rack_count) %
                                              reviewed->rack_count);
    }
    carom_draw_text(carom_app_canvas(app), carom_rect_centre(row),
                    pool_bold_text(16, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE),
                    pool_say_rack(reviewed).text);
}

static void draw_drill_note(carom_app *app, int count) {
    if (count > 0) {
        pool_sentence text = {""};
        pool_say(&text, "%d %s kept as %s, in Challenges.", count,
                 count == 1 ? "shot is" : "shots are", count == 1 ? "a drill" : "drills");
        carom_ui_paragraph(app, text.text);
    }
}

bool pool_summary_dialog_draw(pool_reviewed *reviewed) {
    carom_app *app = reviewed->app;
    carom_ui_dialog_begin(app, "Summary", 560);
    if (reviewed->rack_count > 1) {
        draw_rack_row(reviewed);
    }
    for (int player = 0; player < pool_player_count(pool_match_setup_of(reviewed->match));
         player++) {
        draw_player(reviewed, player);
    }
    const pool_rack_results results = pool_reviewed_results(reviewed);
    int chosen = POOL_NO_SHOT;
    for (int i = 0, listed = 0; i < results.count; i++) {
        if (results.shots[i].is_turning_point) {
            if (listed++ == 0) {
                carom_ui_heading(app, "Turning points");
            }
            chosen = draw_turning_point(reviewed, i) ? i : chosen;
        }
    }
    draw_drill_note(app, results.drill_count);
    carom_ui_footer(app);
    const bool closes = carom_ui_primary_button(app, carom_ui_row(app), "Close");
    pool_reviewed_pick(reviewed, chosen);
    return !carom_ui_dialog_end(app) && !closes && chosen == POOL_NO_SHOT;
}
