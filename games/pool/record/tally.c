#include "pool/record/tally.h"

#include <carom/math.h>

#include <math.h>

#define DEGREE (CAROM_PI / 180)

static const double WIDEST_MISS = 12 * DEGREE; // further off, it was a safety or a bank
static const double EASY_CUT = 45 * DEGREE;
static const double EASY_REACH = 1.2;   // m from the cue ball to the object ball
static const double ANY_SCATTER = 0.01; // rad: only to ask whether a pot is on at all

static void count(pool_share *share, bool happened) {
    share->count += happened;
    share->total++;
}

static double angle_between(carom_vec2 a, carom_vec2 b) {
    return fabs(carom_atan2(carom_cross(a, b), carom_dot(a, b)));
}

static double cut_of(const pool_layout *layout, const pool_lane *lane) {
    return angle_between(carom_sub(lane->ghost, pool_cue_ball_position(layout)), lane->direction);
}

// The cue ball's first hit, or NULL if it met a cushion first or hit nothing.
static const pool_contact *direct_hit(const pool_turn *turn) {
    const int cue_ball = turn->before.layout.cue_ball;
    for (int index = 0; index < turn->shot.contact_count; index++) {
        const pool_contact *contact = &turn->shot.contacts[index];
        if (contact->kind == POOL_CONTACT_CUSHION && contact->ball == cue_ball) {
            break;
        }
        if (pool_is_hit(contact, cue_ball)) {
            return contact;
        }
    }
    return NULL;
}

static int band_of(double value, double width) {
    return (int)carom_min(value / width, POOL_BANDS - 1);
}

// Few shots are called, so the pocket is the open one at which the ball set off most nearly.
static void count_pot(pool_tally *tally, const pool_turn *turn) {
    const pool_layout *layout = &turn->before.layout;
    const pool_call call = turn->action.call;
    const pool_contact *hit = direct_hit(turn);
    if (hit == NULL || call.kind == POOL_CALL_SAFETY || call.kind == POOL_CALL_PUSH_OUT) {
        return;
    }
    const int ball = pool_contact_partner(hit, layout->cue_ball);
    const carom_vec2 heading = carom_sub(layout->positions[ball], hit->point); // but for throw
    if (!pool_set_has(pool_legal_targets(&turn->before), ball) ||
        (call.kind == POOL_CALL_POCKET && call.ball != ball)) {
        return;
    }
    int aimed_at = -1;
    pool_lane way = {0};
    double least = INFINITY;
    for (int pocket = 0; pocket < pool_pocket_count(layout->table); pocket++) {
        const pool_lane lane =
            pool_lane_to_pocket(layout, ball, (pool_pocket)pocket, pool_obstacles_to(layout, ball));
        // Near its pocket, a ball can be well off the line and still drop.
        const double miss = angle_between(heading, lane.direction);
        const double widest =
            WIDEST_MISS + carom_atan2(pool_ball_diameter(layout->table), lane.length);
        if (lane.margin > 0 && miss < widest && miss < least &&
            (call.kind != POOL_CALL_POCKET || (int)call.pocket == pocket)) {
            least = miss;
            aimed_at = pocket;
            way = lane;
        }
    }
    if (aimed_at >= 0) {
        const double distance =
            carom_distance(pool_cue_ball_position(layout), layout->positions[ball]) + way.length;
        const bool potted = pool_pocket_taken(&turn->shot, ball) == (pool_pocket)aimed_at;
        count(&tally->pots, potted);
        count(&tally->by_distance[band_of(distance, POOL_DISTANCE_BAND / 100.0)], potted);
        count(&tally->by_cut[band_of(cut_of(layout, &way), POOL_CUT_BAND * DEGREE)], potted);
    }
}

static bool has_easy_pot(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    pool_set rest =
        pool_scoring_balls(state) & pool_legal_targets(state) & pool_object_balls(layout);
    while (rest != 0) {
        const int ball = pool_set_take(&rest);
        if (carom_distance(pool_cue_ball_position(layout), layout->positions[ball]) > EASY_REACH) {
            continue;
        }
        for (int pocket = 0; pocket < pool_pocket_count(layout->table); pocket++) {
            const pool_lane lane = pool_lane_to_pocket(layout, ball, (pool_pocket)pocket,
                                                       pool_obstacles_to(layout, ball));
            if (lane.margin > 0 && cut_of(layout, &lane) <= EASY_CUT &&
                pool_cut_chance(layout, ball, &lane, ANY_SCATTER) > 0) {
                return true;
            }
        }
    }
    return false;
}

void pool_tally_turn(pool_tally *tally, const pool_turn *turn) {
    if (!pool_action_has_ruling(turn->action.kind)) {
        return;
    }
    const pool_state *before = &turn->before;
    const pool_state *after = &turn->after;
    const bool fouled = turn->ruling.foul != POOL_FOUL_NONE;
    const bool scored = !fouled && pool_ruling_is_success(&turn->ruling, before->team);
    const int run = turn->score.teams[before->team].run;
    count(&tally->fouls, fouled);
    tally->high_run = scored && run > tally->high_run ? run : tally->high_run;
    if (before->is_break || !before->layout.table->has_pockets) {
        return;
    }
    count_pot(tally, turn);
    if (scored && after->phase == POOL_PHASE_SHOOT && after->hand == POOL_HAND_NONE) {
        count(&tally->position, has_easy_pot(after));
    }
}

static void add_share(pool_share *sum, pool_share part) {
    sum->count += part.count;
    sum->total += part.total;
}

void pool_tally_add(pool_tally *sum, const pool_tally *part) {
    add_share(&sum->fouls, part->fouls);
    add_share(&sum->pots, part->pots);
    add_share(&sum->position, part->position);
    for (int band = 0; band < POOL_BANDS; band++) {
        add_share(&sum->by_distance[band], part->by_distance[band]);
        add_share(&sum->by_cut[band], part->by_cut[band]);
    }
    sum->high_run = part->high_run > sum->high_run ? part->high_run : sum->high_run;
}
