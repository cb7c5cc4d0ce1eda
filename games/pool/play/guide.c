#include "pool/play/guide.h"

#include "pool/play/aim.h"

#include <stddef.h>

// A ball that carries on with less than this share of the striker's speed was only brushed.
static const double combination_share = 0.5;
// A ball that sets off wider of a pocket's centre than both of these is not plainly meant for it.
static const double doubtful_miss = 0.12; // m
static const double doubtful_angle = 0.1; // rad

static void find_faults(pool_guide *guide, int cue_ball, const pool_shot *shot) {
    const int hit = pool_next_hit(shot, cue_ball, 0);
    guide->mishit = POOL_MISHIT_NONE;
    guide->flies_off = false;
    for (int i = 0; i < shot->contact_count; i++) {
        const pool_contact *contact = &shot->contacts[i];
        guide->flies_off |= i < hit && contact->kind == POOL_CONTACT_OFF;
        if (pool_mishit_of(contact) != POOL_MISHIT_NONE) {
            guide->mishit = pool_mishit_of(contact);
        }
    }
}

// In m. Without pockets the cue ball's way on is all that there is to judge, so more of it shows.
static double short_reach(const pool_table *table, bool of_cue_ball) {
    return of_cue_ball && !table->has_pockets ? 1.5 * table->half_length
                                              : POOL_SHORT_GUIDE / pool_aim_step_scale(table);
}

void pool_guide_read(pool_guide *guide, const pool_layout *layout, const pool_shot *shot,
                     pool_guide_length length) {
    guide->approach.count = guide->object.count = guide->onward.count = 0;
    guide->target = POOL_NO_BALL;
    guide->pocket = POOL_NO_POCKET;
    find_faults(guide, layout->cue_ball, shot);
    if (length == POOL_GUIDE_OFF) {
        return;
    }
    const bool full = length == POOL_GUIDE_FULL;
    const int first = full ? pool_next_hit(shot, layout->cue_ball, 0)
                           : pool_next_contact(shot, layout->cue_ball, 0);
    const pool_contact *contact = first < shot->contact_count ? &shot->contacts[first] : NULL;
    const double time = contact ? contact->time : shot->duration;

    guide->ghost = pool_motion_at(shot, layout->cue_ball, time).position;
    guide->ghost_height = pool_height_at(shot, layout->cue_ball, time);
    pool_trace_ball(&guide->approach, shot, layout->cue_ball, 0, time, HUGE_VAL);
    pool_trace_ball(&guide->onward, shot, layout->cue_ball, time, shot->duration,
                    full ? HUGE_VAL : short_reach(layout->table, true));
    if (contact && contact->kind == POOL_CONTACT_BALL) {
        guide->target = pool_contact_partner(contact, layout->cue_ball);
        guide->pocket = full ? pool_pocket_taken(shot, guide->target) : POOL_NO_POCKET;
        // A short line that rebounded from the next ball would read as the way that this one goes.
        const int next = full ? shot->contact_count : pool_next_hit(shot, guide->target, first + 1);
        const double end = next < shot->contact_count ? shot->contacts[next].time : shot->duration;
        pool_trace_ball(&guide->object, shot, guide->target, time, end,
                        full ? HUGE_VAL : short_reach(layout->table, false));
    }
}

static pool_pocket pocket_ahead(const pool_table *table, carom_motion motion) {
    pool_pocket best = POOL_HEAD_LEFT;
    double best_alignment = -HUGE_VAL;
    for (pool_pocket pocket = 0; (int)pocket < pool_pocket_count(table); pocket++) {
        const carom_vec2 way = carom_sub(pool_pocket_hole(table, pocket).centre, motion.position);
        const double alignment = carom_dot(carom_unit(way), motion.velocity);
        if (alignment > best_alignment) {
            best_alignment = alignment;
            best = pocket;
        }
    }
    return best;
}

static pool_intent intent_of(const pool_table *table, int ball, carom_motion motion) {
    const pool_pocket pocket = pocket_ahead(table, motion);
    const carom_vec2 way = carom_sub(pool_pocket_hole(table, pocket).centre, motion.position);
    const double miss = fabs(carom_cross(carom_unit(motion.velocity), way));
    return (pool_intent){ball, pocket,
                         miss > carom_max(doubtful_miss, doubtful_angle * carom_length(way))};
}

bool pool_guide_intent(const pool_layout *layout, const pool_shot *shot, pool_set callable,
                       pool_intent *intent) {
    const double moment = 1e-9; // s
    bool found = false;
    int striker = layout->cue_ball;
    int at = pool_next_hit(shot, striker, 0);
    while (at < shot->contact_count && shot->contacts[at].kind == POOL_CONTACT_BALL) {
        const pool_contact *hit = &shot->contacts[at];
        const int struck = pool_contact_partner(hit, striker);
        const carom_vec2 arrival =
            pool_motion_at(shot, striker, carom_max(hit->time - moment, 0)).velocity;
        const carom_motion motion = pool_motion_at(shot, struck, hit->time);
        const bool brushed =
            carom_length(motion.velocity) < combination_share * carom_length(arrival);
        if (struck == layout->cue_ball || (brushed && striker != layout->cue_ball)) {
            break;
        }
        if (pool_set_has(callable, struck)) {
            *intent = intent_of(layout->table, struck, motion);
            found = true;
        }
        striker = struck;
        at = pool_next_contact(shot, striker, at + 1);
    }
    return found;
}
