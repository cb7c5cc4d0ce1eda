#include "pool/review/summary.h"

#include "pool/computer/trial.h"

// A cushion that leads to a pocket only guides a ball in.
static bool leads_to(const pool_table *table, const pool_contact *cushion,
                     const pool_contact *drop) {
    const double near = 2.5 * pool_ball_diameter(table);
    return fabs(cushion->point.y - drop->point.y) < near ||
           (!pool_is_side_pocket((pool_pocket)drop->other) &&
            fabs(cushion->point.x - drop->point.x) < near);
}

static void note_first_hit(const pool_state *state, const pool_shot *shot, pool_summary *summary) {
    const pool_layout *layout = &state->layout;
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (pool_is_hit(contact, layout->cue_ball)) {
            const int hit = pool_contact_partner(contact, layout->cue_ball);
            const carom_vec2 ball = layout->positions[hit];
            const carom_vec2 ghost = carom_mul_add(ball, 2, carom_sub(contact->point, ball));
            const carom_vec2 approach = carom_sub(ghost, pool_cue_ball_position(layout));
            const double cut =
                carom_cross(carom_unit(approach), carom_unit(carom_sub(ball, ghost)));
            summary->cut = summary->cushions_first == 0 ? cut : 0;
            while (++index < shot->contact_count) {
                const pool_contact *later = &shot->contacts[index];
                summary->was_turned |=
                    later->kind != POOL_CONTACT_SLATE && pool_contact_involves(later, hit);
            }
            return;
        }
        summary->cushions_first +=
            contact->kind == POOL_CONTACT_CUSHION && contact->ball == layout->cue_ball;
    }
}

static pool_pot_kind pot_kind_of(const pool_layout *layout, const pool_shot *shot,
                                 const pool_summary *summary, const pool_contact *drop) {
    if (summary->ruling.first_hit != drop->ball) {
        return POOL_POT_COMBINATION;
    }
    int balls = 0;
    bool is_bank = false;
    for (const pool_contact *contact = shot->contacts; contact < drop; contact++) {
        if (pool_contact_involves(contact, drop->ball)) {
            balls += contact->kind == POOL_CONTACT_BALL;
            is_bank |=
                contact->kind == POOL_CONTACT_CUSHION && !leads_to(layout->table, contact, drop);
        }
    }
    return balls > 1 || summary->cushions_first > 0 ? POOL_POT_DEFLECTED
           : is_bank                                ? POOL_POT_BANK
                                                    : POOL_POT_DIRECT;
}

// The ball that was hit first counts before any other that happens to drop sooner.
static const pool_contact *scoring_drop(const pool_state *state, const pool_shot *shot,
                                        int first_hit) {
    const pool_set scoring = pool_scoring_balls(state);
    const pool_contact *drop = NULL;
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_POCKET && pool_set_has(scoring, contact->ball) &&
            (drop == NULL || contact->ball == first_hit)) {
            drop = contact;
        }
    }
    return drop;
}

pool_summary pool_summarise(const pool_state *state, const pool_shot *shot,
                            const pool_ruling *ruling) {
    const pool_layout *layout = &state->layout;
    pool_summary summary = {.ruling = *ruling,
                            .success = pool_ruling_is_success(ruling, state->team),
                            .ball = POOL_NO_BALL,
                            .pocket = POOL_NO_POCKET};
    note_first_hit(state, shot, &summary);
    if (!layout->table->has_pockets) {
        summary.cannon = pool_cannon_of(state, shot, INFINITY);
    }
    const pool_contact *drop = scoring_drop(state, shot, ruling->first_hit);
    if (drop != NULL) {
        const carom_vec2 from = layout->positions[drop->ball];
        summary.ball = drop->ball;
        summary.pocket = (pool_pocket)drop->other;
        summary.pot_kind = pot_kind_of(layout, shot, &summary, drop);
        summary.length = carom_distance(pool_cue_ball_position(layout), from) +
                         carom_distance(from, drop->point);
    }
    return summary;
}

void pool_play_exactly(pool_sim *sim, const pool_state *state, const pool_action *action,
                       pool_outcome *outcome) {
    outcome->after = pool_state_placed(state, action);
    pool_state *placed = &outcome->after;
    pool_shot shot;
    pool_layout rest;
    if (!pool_strike_for_referee(sim, placed, &action->stroke, &shot, &rest)) {
        shot = (pool_shot){0};
        rest = placed->layout;
    }
    const pool_ruling ruling = pool_referee(placed, action->call, &shot, &rest);
    outcome->summary = pool_summarise(placed, &shot, &ruling);
    pool_state_advance(placed, &ruling, &rest);
}

bool pool_is_same_shot(const pool_summary *a, const pool_summary *b) {
    const bool starts_alike =
        a->ruling.first_hit == b->ruling.first_hit && a->cushions_first == b->cushions_first;
    const double same_cut = 0.1; // of its sine
    if (a->ball != POOL_NO_BALL || b->ball != POOL_NO_BALL) {
        return starts_alike && a->ball == b->ball && a->pocket == b->pocket &&
               a->pot_kind == b->pot_kind;
    }
    return starts_alike && a->success == b->success && a->cannon.cushions == b->cannon.cushions &&
           fabs(a->cut - b->cut) < same_cut;
}
