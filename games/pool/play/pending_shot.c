#include "pool/play/pending_shot.h"

#include "pool/rules/placing.h"

#include <stddef.h>

static const double usual_power = 0.5;

pool_allowed_play pool_allowed_play_of(const pool_state *state) {
    const pool_calls calls = pool_calls_allowed(state);
    pool_allowed_play allowed = {.hand = state->hand,
                                 .targets = pool_legal_targets(state),
                                 .callable = calls.balls,
                                 .call_required = pool_call_required(state),
                                 .nominees = calls.nominees,
                                 .safety = calls.safety,
                                 .push_out = calls.push_out,
                                 .state = *state,
                                 .has_referee = true};
    const pool_set own = pool_standing_of(state, state->team).own;
    const pool_game_def *game = state->rules.game;
    allowed.rings_targets = !(state->is_break && game->first_shot == POOL_FIRST_SHOT_POWER) &&
                            ((allowed.targets & own) != 0 || pool_set_count(allowed.targets) == 1);
    if (calls.has_set_pocket) {
        allowed.set_call = (pool_call){POOL_CALL_POCKET, game->game_ball, calls.set_pocket};
    }
    return allowed;
}

static pool_cues barred_cues(const pool_allowed_play *allowed) {
    const pool_game_def *game = allowed->state.rules.game;
    return game == NULL ? 0
                        : (pool_cues)(game->first_shot != POOL_FIRST_SHOT_POWER) << POOL_CUE_BREAK |
                              (pool_cues)game->bans_jumps << POOL_CUE_JUMP;
}

bool pool_pending_has_choice_of_cues(const pool_pending_shot *pending) {
    return pool_has_choice_of_cues(pending->layout.table) &&
           pool_set_count(barred_cues(&pending->allowed)) < POOL_CUE_COUNT - 1;
}

static bool opens_with_safety(const pool_allowed_play *allowed) {
    return allowed->has_referee && allowed->state.is_break &&
           allowed->state.rules.game->first_shot == POOL_FIRST_SHOT_SAFETY;
}

// The first ball of a set after this one, or POOL_NO_BALL.
static int ball_after(pool_set set, int ball) {
    for (ball++; ball < POOL_MAX_TABLE_BALLS; ball++) {
        if (pool_set_has(set, ball)) {
            return ball;
        }
    }
    return POOL_NO_BALL;
}

static carom_vec2 line_to(const pool_pending_shot *pending, int ball) {
    return carom_sub(pending->layout.positions[ball], pool_pending_cue_ball(pending));
}

static pool_set targets_on_table(const pool_pending_shot *pending) {
    return pending->allowed.targets & pending->layout.on_table;
}

// The ball that the cue ball meets first along a unit direction, or POOL_NO_BALL.
static int first_ball_along(const pool_pending_shot *pending, carom_vec2 direction) {
    const double diameter = 2 * pending->layout.table->balls.radius;
    double nearest = HUGE_VAL;
    int first = POOL_NO_BALL;
    for (pool_set rest = pending->layout.on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const double ahead = carom_dot(direction, line_to(pending, ball));
        const double aside = carom_cross(direction, line_to(pending, ball));
        if (ahead > 0 && fabs(aside) < diameter) {
            const double travel = ahead - sqrt(diameter * diameter - aside * aside);
            first = travel < nearest ? ball : first;
            nearest = carom_min(nearest, travel);
        }
    }
    return first;
}

// Aims some diameters to the left of the nearest target's centre. False if there is no such target.
static bool aim_at_target(pool_pending_shot *pending, double offset, bool must_be_clear) {
    const double aside = offset * 2 * pending->layout.table->balls.radius;
    double nearest = HUGE_VAL;
    for (pool_set rest = targets_on_table(pending); rest != 0;) {
        const int ball = pool_set_take(&rest);
        const carom_vec2 line = line_to(pending, ball);
        const double distance = carom_length(line);
        const double angle = atan2(line.y, line.x) + asin(carom_clamp(aside / distance, -1, 1));
        if (distance < nearest &&
            (!must_be_clear ||
             first_ball_along(pending, carom_v2(cos(angle), sin(angle))) == ball)) {
            nearest = distance;
            pending->aim.angle = angle;
        }
    }
    return nearest < HUGE_VAL;
}

// Thinly at the outside of the rack's back corner, on the cue ball's side.
static void aim_at_corner(pool_pending_shot *pending) {
    const double side = pool_pending_cue_ball(pending).y > 0 ? 1 : -1;
    carom_vec2 corner = {0, -side * HUGE_VAL};
    for (pool_set rest = targets_on_table(pending); rest != 0;) {
        const carom_vec2 position = pending->layout.positions[pool_set_take(&rest)];
        corner = side * position.y > side * corner.y ? position : corner;
    }
    corner.y += 0.7 * side * pool_ball_diameter(pending->layout.table);
    const carom_vec2 line = carom_sub(corner, pool_pending_cue_ball(pending));
    pending->aim.angle = atan2(line.y, line.x);
}

// At the nearest target that can be hit full, or else thinner. If all are hidden, at the nearest.
static void aim_at_nearest(pool_pending_shot *pending) {
    static const double offsets[] = {0, 0.5, -0.5, 0.85, -0.85};
    if (opens_with_safety(&pending->allowed)) {
        aim_at_corner(pending);
        return;
    }
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        if (aim_at_target(pending, offsets[i], true)) {
            return;
        }
    }
    aim_at_target(pending, 0, false);
}

void pool_pending_start(pool_pending_shot *pending, const pool_layout *layout,
                        pool_allowed_play allowed) {
    *pending = (pool_pending_shot){.allowed = allowed,
                                   .layout = *layout,
                                   .aim = pool_aim_start(0, usual_power),
                                   .held = POOL_NO_BALL,
                                   .chosen_ball = POOL_NO_BALL,
                                   .doubted_ball = POOL_NO_BALL,
                                   .chosen_pocket = POOL_NO_POCKET};
    pending->aim.barred = barred_cues(&allowed);
    if (opens_with_safety(&allowed) && allowed.safety) {
        pending->declared = POOL_CALL_SAFETY;
    }
    aim_at_nearest(pending);
}

void pool_pending_adopt(pool_pending_shot *pending, carom_vec2 cue_ball, const pool_stroke *stroke,
                        pool_call call) {
    if (pending->allowed.hand != POOL_HAND_NONE) {
        pending->layout.positions[pending->layout.cue_ball] = cue_ball;
    }
    pending->held = POOL_NO_BALL;
    pending->aim = pool_aim_of(stroke, &pending->layout);
    pool_aim_bar_cues(&pending->aim, &pending->layout, barred_cues(&pending->allowed));
    pending->suggested_power = pending->aim.power;
    const pool_call heard = pending->allowed.has_referee
                                ? pool_call_heard(&pending->allowed.state, call)
                                : (pool_call){0};
    const bool names_pocket = heard.kind == POOL_CALL_POCKET;
    const bool names_ball = names_pocket || heard.kind == POOL_CALL_BALL;
    pending->chosen_ball = names_ball ? heard.ball : POOL_NO_BALL;
    pending->chosen_pocket = names_pocket ? heard.pocket : POOL_NO_POCKET;
    pending->declared = names_ball ? POOL_CALL_NONE : heard.kind;
}

// The nominee that the cue's line passes nearest to, unless it is well wide of them all.
static int nominee_near_line(const pool_pending_shot *pending) {
    const carom_vec2 direction = carom_heading(pending->aim.angle);
    double least = 2 * pool_ball_diameter(pending->layout.table);
    int nearest = POOL_NO_BALL;
    for (pool_set rest = pending->allowed.nominees; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const double aside = fabs(carom_cross(direction, line_to(pending, ball)));
        if (carom_dot(direction, line_to(pending, ball)) > 0 && aside < least) {
            least = aside;
            nearest = ball;
        }
    }
    return nearest;
}

// It goes by what the player can see, so that it gives away no more than their guide does.
static pool_call nomination(const pool_pending_shot *pending) {
    int ball = pending->chosen_ball;
    if (ball == POOL_NO_BALL) {
        ball = pending->guide.target != POOL_NO_BALL
                   ? pending->guide.target
                   : first_ball_along(pending, carom_heading(pending->aim.angle));
    }
    if (ball == POOL_NO_BALL || !pool_set_has(pending->allowed.targets, ball)) {
        ball = nominee_near_line(pending);
    }
    return ball != POOL_NO_BALL && pool_set_has(pending->allowed.nominees, ball)
               ? (pool_call){.kind = POOL_CALL_BALL, .ball = ball}
               : (pool_call){0};
}

// What the guide shows dropping, or else what the stroke seems meant for.
static pool_intent intent_for(const pool_pending_shot *pending, const pool_shot *shot,
                              pool_guide_length length) {
    const pool_guide *guide = &pending->guide;
    const pool_set callable = pending->chosen_ball != POOL_NO_BALL
                                  ? pool_set_of(pending->chosen_ball)
                                  : pending->allowed.callable;
    if (guide->pocket != POOL_NO_POCKET && pool_set_has(callable, guide->target)) {
        return (pool_intent){guide->target, guide->pocket, false};
    }
    pool_intent intent = {ball_after(callable, POOL_NO_BALL), POOL_NO_POCKET,
                          pending->chosen_ball != POOL_NO_BALL};
    pool_guide_intent(&pending->layout, shot, callable, &intent);
    // A ball that the guide shows staying up cannot drop in the wrong pocket.
    intent.doubtful =
        intent.doubtful && !(length == POOL_GUIDE_FULL && intent.ball == guide->target);
    return intent;
}

static void work_out_call(pool_pending_shot *pending, pool_intent intent) {
    const bool is_chosen = pending->chosen_pocket != POOL_NO_POCKET;
    const bool is_declared = pending->declared != POOL_CALL_NONE;
    const pool_pocket pocket = is_chosen ? pending->chosen_pocket : intent.pocket;
    pending->doubted_ball =
        intent.doubtful && !is_chosen && !is_declared ? intent.ball : POOL_NO_BALL;
    if (is_declared) {
        pending->call = (pool_call){.kind = pending->declared};
    } else if (intent.ball == POOL_NO_BALL || pocket == POOL_NO_POCKET ||
               pending->doubted_ball != POOL_NO_BALL) {
        pending->call = (pool_call){0};
    } else {
        pending->call = (pool_call){POOL_CALL_POCKET, intent.ball, pocket};
    }
}

void pool_pending_preview(pool_pending_shot *pending, pool_sim *sim, pool_guide_length length) {
    pending->stroke = pool_aim_stroke(&pending->aim, &pending->layout);
    pool_shot shot;
    pool_layout after;
    if (pool_sim_strike(sim, &pending->layout, &pending->stroke, POOL_WITH_SEGMENTS, &shot,
                        &after) != CAROM_OK) {
        shot = (pool_shot){0};
    }
    pool_guide_read(&pending->guide, &pending->layout, &shot, length);
    if (pending->allowed.nominees != 0) {
        pending->call = nomination(pending);
    } else {
        work_out_call(pending, intent_for(pending, &shot, length));
    }
    const int target = pending->guide.target;
    pending->foresight = (pool_foresight){
        .is_wrong_ball = target != POOL_NO_BALL && !pool_set_has(pending->allowed.targets, target)};
    if (pending->allowed.has_referee) {
        pool_state state = pending->allowed.state;
        state.layout = pending->layout;
        pool_foresee(&pending->foresight, &state, pending->call, &shot);
    }
}

void pool_pending_restore(pool_pending_shot *pending, pool_sim *sim, pool_guide_length length,
                          const pool_action *shot) {
    pool_pending_adopt(pending, shot->cue_ball, &shot->stroke, (pool_call){0});
    pool_pending_preview(pending, sim, length);
    const pool_call implied = pending->call;
    if (implied.kind != shot->call.kind || implied.ball != shot->call.ball ||
        implied.pocket != shot->call.pocket) {
        pool_pending_adopt(pending, shot->cue_ball, &shot->stroke, shot->call);
    }
}

bool pool_pending_is_illegal(const pool_pending_shot *pending) {
    return pending->guide.target != POOL_NO_BALL && pending->call.kind != POOL_CALL_PUSH_OUT &&
           pending->foresight.is_wrong_ball;
}

const char *pool_pending_warning(const pool_pending_shot *pending) {
    switch (pending->guide.mishit) {
    case POOL_MISHIT_DOUBLE_HIT:
        return "Double hit: the gap is too small. Hit thinner, or tilt the cue to 30°.";
    case POOL_MISHIT_MISCUE:
    case POOL_MISHIT_SCOOP:
        return "Miscue: bring the tip inside the red ring.";
    default:
        return pending->guide.flies_off ? "The cue ball will leave the table. Use less power."
                                        : pending->foresight.warning;
    }
}

const char *pool_pending_problem(const pool_pending_shot *pending) {
    if (pool_aim_power(&pending->aim) == 0) {
        return "The power is at zero.";
    }
    if (pending->doubted_ball != POOL_NO_BALL) {
        return "Which pocket do you mean? Call it, and shoot again.";
    }
    if (pending->allowed.call_required && pending->call.kind == POOL_CALL_NONE) {
        return "This shot needs a call: aim at your ball, or choose a pocket.";
    }
    return NULL;
}

pool_action pool_pending_action(const pool_pending_shot *pending) {
    return (pool_action){.kind = POOL_ACTION_SHOOT,
                         .cue_ball = pool_pending_cue_ball(pending),
                         .stroke = pending->stroke,
                         .call = pending->call};
}

bool pool_pending_has_target(const pool_pending_shot *pending) {
    return targets_on_table(pending) != 0;
}

void pool_pending_next_target(pool_pending_shot *pending) {
    const double least_turn = 1e-6; // rad: passes over the ball now aimed at
    double nearest = 2 * CAROM_PI;
    for (int ball = 0; ball < POOL_MAX_TABLE_BALLS; ball++) {
        const carom_vec2 line = line_to(pending, ball);
        const double turn =
            fmod(atan2(line.y, line.x) - pending->aim.angle + 4 * CAROM_PI, 2 * CAROM_PI);
        if (pool_set_has(targets_on_table(pending), ball) && turn > least_turn) {
            nearest = carom_min(nearest, turn);
        }
    }
    pool_aim_turn(&pending->aim, nearest);
}

pool_set pool_pending_movable(const pool_pending_shot *pending) {
    if (pending->arranging) {
        return pending->layout.on_table;
    }
    return pending->allowed.hand != POOL_HAND_NONE ? pool_set_of(pending->layout.cue_ball) : 0;
}

int pool_pending_ball_near(const pool_pending_shot *pending, carom_vec2 point, double distance) {
    int nearest = POOL_NO_BALL;
    for (int ball = 0; ball < POOL_MAX_TABLE_BALLS; ball++) {
        const double away = carom_distance(pending->layout.positions[ball], point);
        if (pool_set_has(pool_pending_movable(pending), ball) && away < distance) {
            distance = away;
            nearest = ball;
        }
    }
    return nearest;
}

void pool_pending_carry(pool_pending_shot *pending, carom_vec2 wanted) {
    pending->layout.positions[pending->held] =
        pool_nearest_place(&pending->layout, pending->held, pending->allowed.hand, wanted);
}

void pool_pending_put_down(pool_pending_shot *pending) {
    pending->held = POOL_NO_BALL;
    pending->aim.locked = false;
    aim_at_nearest(pending);
}

void pool_pending_take_next(pool_pending_shot *pending) {
    carom_pull_cancel(&pending->aim.pull);
    pending->held = ball_after(pool_pending_movable(pending), pending->held);
}

void pool_pending_toggle_ball(pool_pending_shot *pending, int ball) {
    pending->held = POOL_NO_BALL;
    if (!pool_set_has(pending->layout.on_table, ball)) {
        pending->held = ball;
        pool_pending_carry(pending, carom_v2(0, 0));
    }
    pending->layout.on_table ^= pool_set_of(ball);
}

void pool_pending_call_pocket(pool_pending_shot *pending, pool_pocket pocket) {
    pending->chosen_pocket = pocket == pending->chosen_pocket ? POOL_NO_POCKET : pocket;
    pending->declared = POOL_CALL_NONE;
}

void pool_pending_call_next_pocket(pool_pending_shot *pending) {
    // Clockwise round the table.
    static const pool_pocket next[POOL_MAX_POCKETS] = {
        [POOL_HEAD_LEFT] = POOL_SIDE_LEFT,   [POOL_SIDE_LEFT] = POOL_FOOT_LEFT,
        [POOL_FOOT_LEFT] = POOL_FOOT_RIGHT,  [POOL_FOOT_RIGHT] = POOL_SIDE_RIGHT,
        [POOL_SIDE_RIGHT] = POOL_HEAD_RIGHT, [POOL_HEAD_RIGHT] = POOL_HEAD_LEFT};
    pool_pending_call_pocket(pending, next[pending->call.pocket]);
}

void pool_pending_call_ball(pool_pending_shot *pending, int ball) {
    pending->chosen_ball = ball;
    pending->declared = POOL_CALL_NONE;
}

const char *pool_declaration_name(pool_call_kind kind) {
    return kind == POOL_CALL_SAFETY ? "Safety" : "Push out";
}

static pool_call_kind next_declaration(const pool_pending_shot *pending) {
    if (pending->declared == POOL_CALL_NONE && pending->allowed.push_out) {
        return POOL_CALL_PUSH_OUT;
    }
    return pending->declared != POOL_CALL_SAFETY && pending->allowed.safety ? POOL_CALL_SAFETY
                                                                            : POOL_CALL_NONE;
}

const char *pool_pending_declaration(const pool_pending_shot *pending) {
    if (pending->declared != POOL_CALL_NONE) {
        return pool_declaration_name(pending->declared);
    }
    return pending->allowed.safety && pending->allowed.push_out
               ? "Push, safety"
               : pool_declaration_name(next_declaration(pending));
}

bool pool_pending_has_balls_to_call(const pool_pending_shot *pending) {
    return pool_set_count(pool_pending_nameable(pending)) > 1;
}

int pool_pending_called_ball(const pool_pending_shot *pending) {
    if (pending->call.kind == POOL_CALL_POCKET || pending->call.kind == POOL_CALL_BALL) {
        return pending->call.ball;
    }
    return pending->chosen_ball != POOL_NO_BALL ? pending->chosen_ball : pending->doubted_ball;
}

void pool_pending_next_ball(pool_pending_shot *pending) {
    if (pending->arranging) {
        const pool_set missing =
            pool_set_below(pending->layout.table->balls.count) & ~pending->layout.on_table;
        const bool holds_object_ball =
            pending->held != POOL_NO_BALL && pending->held != pending->layout.cue_ball;
        const int ball = holds_object_ball ? pending->held : ball_after(missing, POOL_NO_BALL);
        if (ball != POOL_NO_BALL) {
            pool_pending_toggle_ball(pending, ball);
        }
        return;
    }
    if (pending->allowed.nominees != 0) {
        pool_pending_call_ball(pending,
                               ball_after(pending->allowed.nominees, pending->chosen_ball));
        return;
    }
    const pool_set callable = pending->allowed.callable;
    const int next = ball_after(callable, pool_pending_called_ball(pending));
    pool_pending_call_ball(pending,
                           next != POOL_NO_BALL ? next : ball_after(callable, POOL_NO_BALL));
}

void pool_pending_clear(pool_pending_shot *pending) {
    if (pending->arranging) {
        pending->layout.on_table = pool_set_of(pending->layout.cue_ball);
        pending->held = POOL_NO_BALL;
    } else {
        pool_aim_set_tip(&pending->aim, carom_v2(0, 0));
        pool_aim_set_elevation(&pending->aim, 0);
        pending->aim.cue_is_chosen = false;
    }
}

void pool_pending_declare(pool_pending_shot *pending) {
    if (pending->allowed.may_arrange) {
        pending->arranging = !pending->arranging;
        pending->held = POOL_NO_BALL;
    } else {
        pending->declared = next_declaration(pending);
    }
}
