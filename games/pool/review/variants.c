#include "pool/review/variants.h"

#include "pool/computer/aiming.h"
#include "pool/computer/source.h"

static const int heights[] = {0, 2, -2, 4, -4, 5, -5}; // quarter tips
static const double paces[] = {0.6, 0.8, 1.25, 1.6};

enum { HEIGHTS = sizeof heights / sizeof *heights, PACES = sizeof paces / sizeof *paces };
_Static_assert(HEIGHTS + PACES == POOL_VARIANT_WITHOUT_SIDE, "it is the last");

static bool find_route(const pool_state *state, const pool_summary *pot, pool_route *route) {
    if (pool_is_break_shot(state) || pot->ball == POOL_NO_BALL ||
        pot->pot_kind == POOL_POT_DEFLECTED) {
        return false;
    }
    pool_state fixed = *state;
    fixed.hand = POOL_HAND_NONE;
    pool_routes routes;
    pool_find_routes(&fixed, pool_accuracy_scatter(&pool_level_of(POOL_SEAT_HUMAN)->accuracy),
                     pot->pot_kind != POOL_POT_DIRECT, &routes);
    for (int index = 0; index < routes.count; index++) {
        *route = routes.items[index];
        if (route->first == pot->ruling.first_hit && route->ball == pot->ball &&
            route->pocket == pot->pocket && route->is_bank == (pot->pot_kind == POOL_POT_BANK)) {
            return true;
        }
    }
    return false;
}

bool pool_make_variant(pool_sim *sim, const pool_state *state, const pool_summary *summary,
                       int index, pool_action *shot) {
    const pool_state placed = pool_state_placed(state, shot);
    const pool_layout *layout = &placed.layout;
    const pool_stroke old = shot->stroke;
    pool_stroke stroke = pool_stroke_lowered(layout->table, old);
    if (index < HEIGHTS) {
        stroke.top = heights[index] * POOL_QUARTER_TIP;
        stroke.side =
            fabs(stroke.side) < POOL_QUARTER_TIP / 2 ? 0 : stroke.side; // as its words will have it
    } else if (index < HEIGHTS + PACES) {
        stroke.speed *= paces[index - HEIGHTS];
    } else {
        stroke.side = 0;
    }
    const double moved = carom_max(fabs(stroke.top - old.top), fabs(stroke.side - old.side));
    if ((stroke.speed == old.speed && moved < POOL_QUARTER_TIP / 2) ||
        !pool_is_within_reach(layout->table, &stroke)) {
        return false;
    }
    pool_route route;
    if (find_route(&placed, summary, &route)) {
        pool_trial_runner runner = {.sim = sim};
        shot->stroke = pool_aim_down(&runner, layout, stroke, &route, 0, POOL_AIMING_SIMULATIONS);
    } else {
        const carom_vec2 cue_ball = pool_cue_ball_position(layout);
        const carom_vec2 velocity = pool_cue_strike(layout->table, cue_ball, &old).velocity;
        shot->stroke = pool_aim_at(layout, stroke, carom_add(cue_ball, velocity));
    }
    return true;
}
