// Snooker, under the WPBSA's rules. docs/rules.md has them.
#include "pool/rules/games/snooker.h"

#include "pool/rules/sight.h"

#include <stdio.h>

static const char *const ball_names[BALL_COUNT] = {
    "cue ball", "red", "red", "red", "red", "red",    "red",   "red",   "red",  "red",  "red",
    "red",      "red", "red", "red", "red", "yellow", "green", "brown", "blue", "pink", "black"};

// Each colour's place in the table's list of spots.
static const int spot_numbers[BALL_COUNT] = {
    [PINK] = 0, [BLUE] = 1, [BLACK] = 2, [BROWN] = 3, [GREEN] = 4, [YELLOW] = 5};

enum { WRONG_BALL_POTTED = POOL_COMMON_FOUL_COUNT, PUSH, JUMP, BEHIND_FREE_BALL };
static const char *const own_fouls[] = {"wrong-ball-potted", "push", "jump", "behind-free-ball"};
static const char *const foul_warnings[] = {
    NULL, "Touching ball: play away from it, without moving it.",
    "The cue ball will jump over a ball, which is a foul. Lower the cue."};

enum { LAST_BLACK = POOL_ENDING_NONE + 1, THREE_MISSES };
static const char *const endings[] = {"none", "last-black", "three-misses"};

enum { PUT_BACK, PLAY_AGAIN, TAKE_FREE_BALL, ACCEPT, GO_SECOND, GO_FIRST };
static const pool_choice_def choices[] = {
    [PUT_BACK] = {"put-back", "Put the balls back", "has the balls put back", NULL},
    [PLAY_AGAIN] = {"play-again", "Make them play again", "has the offender play again", NULL},
    [TAKE_FREE_BALL] = {"free-ball", "Take the free ball", "takes the free ball", NULL},
    [ACCEPT] = {"accept", "Play from here", "plays on", "Play from the D"},
    [GO_SECOND] = {"go-second", "Play second", "plays second at the black", NULL},
    [GO_FIRST] = {"go-first", "Play first", "plays first at the black", NULL}};

enum { RED_COUNT, MISS_RULE };
static const int red_counts[] = {6, 10, 15};
static const char *const no_or_yes[] = {"no", "yes"};
static const char *const miss_labels[] = {"Never called", "Called"};
static const pool_field options[] = {
    [RED_COUNT] = {"reds", 6, 15, .usual = 15, .label = "Reds", .offered = POOL_LIST(red_counts),
                   .is_only_offered = true},
    [MISS_RULE] = {"miss_rule", 0, 1, .usual = 1, POOL_LIST(no_or_yes), "Foul and a miss",
                   POOL_LIST(miss_labels)}};

static const char *const on_names[] = {"red", "colour"};
static const char *const free_ball_names[] = {"none", "awarded"};

// In a file, a number is always a ball's.
static int on_of_ball(int ball) {
    return ball >= YELLOW ? ball : ball == POOL_CUE_BALL ? -1 : ON_RED;
}

static int free_ball_of_ball(int ball) {
    return ball >= YELLOW ? ball : -1;
}

static const pool_field variables[] = {
    [ON] = {"on", 0, BLACK, .usual = ON_RED, POOL_LIST(on_names), .of_number = on_of_ball},
    [FREE_BALL] = {"free_ball", 0, BLACK, .usual = NO_FREE_BALL, POOL_LIST(free_ball_names),
                   .of_number = free_ball_of_ball},
    [BREAK_POINTS] = {"break_points", 0, POOL_MAX_COUNT, .usual = 0}};

// Of a ruling's details.
enum { NOMINEE };

// Of a set that is not empty.
static int highest(pool_set balls) {
    int ball = BLACK;
    while (!pool_set_has(balls, ball)) {
        ball--;
    }
    return ball;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

// ---- The table ----------------------------------------------------------------------------------

static carom_vec2 spot_of(const pool_layout *layout, int colour) {
    return layout->table->spots[spot_numbers[colour]];
}

// Each goes on its own spot if it can. Then, the highest first, on the highest spot that is free,
// or as near to its own as there is room.
static void spot_colours(pool_layout *layout, pool_set colours) {
    layout->on_table &= ~colours;
    for (pool_set rest = colours; rest != 0;) {
        const int colour = pool_set_take(&rest);
        if (pool_spot_is_free(layout, spot_of(layout, colour))) {
            pool_layout_put(layout, colour, spot_of(layout, colour));
        }
    }
    while ((colours &= ~layout->on_table) != 0) {
        const int colour = highest(colours);
        int owner = BLACK;
        while (owner >= YELLOW && !pool_spot_is_free(layout, spot_of(layout, owner))) {
            owner--;
        }
        pool_spot_near(layout, colour, spot_of(layout, owner >= YELLOW ? owner : colour), true);
    }
}

static void rack(pool_state *state, carom_random *random) {
    static const double pink_gap = 1e-3; // m
    pool_layout *layout = &state->layout;
    const int reds = state->rules.options[RED_COUNT];
    pool_rack_shape triangle = {0};
    for (int row = 0; row * (row + 1) / 2 < reds; row++) {
        triangle.rows[row] = row + 1;
    }
    int places[POOL_MAX_TABLE_BALLS] = {0};
    pool_rack_balls(layout, &triangle,
                    spot_of(layout, PINK).x + pool_ball_diameter(layout->table) + pink_gap, places,
                    pool_set_below(reds + 1) & REDS, random);
    spot_colours(layout, COLOURS);
    state->hand = POOL_HAND_KITCHEN;
    // Between the brown and the yellow, where players break off.
    const carom_vec2 wanted = {layout->table->head_string, spot_of(layout, YELLOW).y / 2};
    pool_layout_put(layout, POOL_CUE_BALL,
                    pool_nearest_place(layout, POOL_CUE_BALL, state->hand, wanted));
}

// What a player who comes to the table is on.
static int first_on(pool_set on_table) {
    const pool_set colours = on_table & COLOURS;
    return (on_table & REDS) != 0 || colours == 0 ? ON_RED : pool_set_lowest(colours);
}

static bool is_valid(const pool_state *state) {
    const int on = state->variables[ON];
    const int free_ball = state->variables[FREE_BALL];
    const pool_set up = state->layout.on_table;
    const bool may_be_free =
        free_ball == NO_FREE_BALL ||
        (on != ON_COLOUR &&
         (free_ball == AWARDED || (pool_set_has(up & COLOURS, free_ball) && free_ball != on)));
    return state->layout.cue_ball == POOL_CUE_BALL && state->groups[0] == POOL_GROUP_OPEN &&
           !state->may_push_out && state->hand != POOL_HAND_ANYWHERE && may_be_free &&
           (state->phase == POOL_PHASE_OVER || on == ON_COLOUR || on == first_on(up)) &&
           (!pool_choices_has(state->choices, PUT_BACK) || state->earlier.layout.on_table != 0) &&
           state->fouls[0] <= MOST_MISSES && state->fouls[1] <= MOST_MISSES;
}

static pool_set nominees(const pool_state *state) {
    const int on = state->variables[ON];
    const int free_ball = state->variables[FREE_BALL];
    const pool_set colours = state->layout.on_table & COLOURS;
    if (on == ON_COLOUR) {
        return colours;
    }
    return free_ball == NO_FREE_BALL ? 0
           : free_ball == AWARDED    ? colours & ~balls_on(on, colours)
                                     : pool_set_of(free_ball);
}

static pool_set legal_targets(const pool_state *state) {
    return balls_on(state->variables[ON], state->layout.on_table) | nominees(state);
}

static pool_calls calls(const pool_state *state) {
    return (pool_calls){.nominees = nominees(state)};
}

// ---- The score ----------------------------------------------------------------------------------

// The fouls that the team which is behind needs, to draw level.
static int snookers_needed(int lead, int on, pool_set on_table) {
    const int shortfall = larger(lead, -lead) - points_left(on, on_table);
    const int penalty = penalty_on(on);
    return shortfall > 0 ? (shortfall + penalty - 1) / penalty : 0;
}

// Only the striker can have the colour that follows a red.
static int on_for(const pool_state *state, int team) {
    return team == state->team ? state->variables[ON] : first_on(state->layout.on_table);
}

static pool_standing standing(const pool_state *state, int team) {
    pool_standing result = {0};
    const int lead = lead_of(state, team);
    const int snookers = snookers_needed(lead, on_for(state, team), state->layout.on_table);
    if (state->phase == POOL_PHASE_OVER) {
        return result;
    }
    if (team == state->team && state->variables[BREAK_POINTS] > 0) {
        snprintf(result.detail, sizeof result.detail, "Break of %d",
                 state->variables[BREAK_POINTS]);
    } else if (lead < 0 && snookers > 0 && state->variables[ON] == BLACK) {
        snprintf(result.detail, sizeof result.detail, "Cannot catch up");
    } else if (lead < 0 && snookers > 0) {
        snprintf(result.detail, sizeof result.detail, "Needs %d snooker%s", snookers,
                 snookers == 1 ? "" : "s");
    }
    return result;
}

// Players go on for longer with more balls to hide behind, and never stop in a break.
static bool is_hopeless(const pool_state *state) {
    const int on = state->variables[ON];
    const int lead = lead_of(state, state->team);
    const int most = on == BLACK ? 0 : 2 + pool_set_count(pool_object_balls(&state->layout)) / 2;
    return lead < 0 && state->variables[BREAK_POINTS] == 0 &&
           snookers_needed(lead, on, state->layout.on_table) > most;
}

static void say_score(pool_sentence *sentence, const pool_state *state) {
    const int lead = larger(lead_of(state, 0), lead_of(state, 1));
    if (lead > 0) {
        pool_say(sentence, "Lead %d", lead);
    } else {
        pool_say(sentence, "Level");
    }
    if (state->phase != POOL_PHASE_OVER) {
        pool_say(sentence, " · %d left", points_left(state->variables[ON], state->layout.on_table));
    }
}

// ---- Rulings ------------------------------------------------------------------------------------

// What a stroke was played at, once the nomination is known.
typedef struct stroke_aim {
    int nominee;      // the colour after a red, or the free ball; else POOL_NO_BALL
    pool_set on;      // the balls on, without a free ball
    pool_set first;   // those that may be hit first
    pool_set scoring; // those that may drop
    int value;        // of a ball on
} stroke_aim;

// A player who says nothing has nominated the ball that they hit, if they could have, or else a
// colour that is on and touching.
static int implied_nominee(const pool_state *state, const pool_shot *shot) {
    const int hit = pool_facts_of(state, legal_targets(state), shot).first_hit;
    if (hit != POOL_NO_BALL && pool_set_has(nominees(state), hit)) {
        return hit;
    }
    const pool_set touching =
        state->variables[ON] == ON_COLOUR ? pool_touching_balls(&state->layout) & COLOURS : 0;
    return touching != 0 ? pool_set_lowest(touching) : POOL_NO_BALL;
}

static stroke_aim aim_of(const pool_state *state, pool_call call, const pool_shot *shot) {
    const int on = state->variables[ON];
    stroke_aim aim = {.nominee = POOL_NO_BALL, .on = balls_on(on, state->layout.on_table)};
    if (call.kind == POOL_CALL_BALL) {
        aim.nominee = call.ball;
    } else if (state->variables[FREE_BALL] >= YELLOW) {
        aim.nominee = state->variables[FREE_BALL];
    } else if (nominees(state) != 0) {
        aim.nominee = implied_nominee(state, shot);
    }
    const pool_set nominated = aim.nominee == POOL_NO_BALL ? 0 : pool_set_of(aim.nominee);
    aim.on = on == ON_COLOUR ? nominated : aim.on;
    aim.first = nominated != 0 ? nominated : aim.on;
    aim.scoring = aim.on | nominated;
    aim.value = aim.on != 0 ? value_of(pool_set_lowest(aim.on)) : MOST_PENALTY;
    return aim;
}

// Playing away from a touching ball that is on counts as hitting it. A time-out is no stroke.
static bool hits_by_touching(const pool_state *state, const stroke_aim *aim,
                             const pool_shot *shot) {
    return shot->duration > 0 && (pool_touching_balls(&state->layout) & aim->first) != 0;
}

// The foul in what the cue ball hit first, if any.
static pool_foul foul_of_hit(const pool_state *state, const stroke_aim *aim,
                             const pool_facts *facts, const pool_shot *shot) {
    if (hits_by_touching(state, aim, shot)) {
        return POOL_FOUL_NONE;
    }
    if (facts->first_hit == POOL_NO_BALL) {
        return POOL_FOUL_NO_CONTACT;
    }
    return pool_set_has(aim->first, facts->first_hit) ? POOL_FOUL_NONE : POOL_FOUL_WRONG_BALL_FIRST;
}

static pool_foul foul_of(const pool_state *state, const stroke_aim *aim, const pool_facts *facts,
                         const pool_shot *shot) {
    const pool_foul of_stroke = pool_stroke_foul(state, facts);
    const pool_foul of_hit = foul_of_hit(state, aim, facts, shot);
    return of_stroke != POOL_FOUL_NONE                    ? of_stroke
           : pool_pushed_balls(&state->layout, shot) != 0 ? PUSH
           : of_hit != POOL_FOUL_NONE                     ? of_hit
           : pool_jumps_over_a_ball(&state->layout, shot) ? JUMP
           : (facts->potted & ~aim->scoring) != 0         ? WRONG_BALL_POTTED
                                                          : POOL_FOUL_NONE;
}

// The value of the ball on or of the highest ball concerned. A free ball is worth the ball on.
static int penalty_of(const pool_state *state, const stroke_aim *aim, const pool_facts *facts,
                      const pool_shot *shot) {
    pool_set concerned = facts->potted | facts->off_table | pool_pushed_balls(&state->layout, shot);
    if (foul_of_hit(state, aim, facts, shot) == POOL_FOUL_WRONG_BALL_FIRST) {
        concerned |= pool_set_of(facts->first_hit);
    }
    concerned &= COLOURS & ~aim->scoring;
    return larger(larger(aim->value, LEAST_PENALTY),
                  concerned != 0 ? value_of(highest(concerned)) : 0);
}

static bool is_snookered(const pool_layout *layout, pool_hand hand, pool_set on,
                         pool_set obstacles) {
    return pool_best_sight(layout, hand, on, obstacles & ~on) < POOL_SIGHT_BOTH_EDGES;
}

// Whether the free ball is the nearest ball in the way of every ball on.
static bool is_behind_free_ball(const pool_state *state, const stroke_aim *aim,
                                const pool_layout *rest) {
    bool is_behind = aim->nominee != POOL_NO_BALL && state->variables[ON] != ON_COLOUR &&
                     pool_object_balls(&state->layout) != PINK_AND_BLACK;
    for (pool_set on = aim->on; is_behind && on != 0;) {
        is_behind = pool_set_has(
            pool_snookering_balls(rest, pool_set_take(&on), pool_object_balls(rest) & ~aim->on),
            aim->nominee);
    }
    return is_behind;
}

// The balls that could have been hit, whatever was nominated.
static pool_sight sight_before(const pool_state *state) {
    const pool_set on = legal_targets(state);
    return pool_best_sight(&state->layout, POOL_HAND_NONE, on,
                           pool_object_balls(&state->layout) & ~on);
}

// The options of the opponent, and the end of the frame after too many misses.
static void rule_on_foul(const pool_state *state, bool failed_to_hit, const pool_layout *rest,
                         pool_ruling *ruling) {
    pool_layout left = *rest;
    spot_colours(&left, ruling->spotted);
    const int on = first_on(left.on_table);
    const bool is_free =
        is_snookered(&left, ruling->hand, balls_on(on, left.on_table), pool_object_balls(&left));
    ruling->choices = 1 << PLAY_AGAIN | 1 << (is_free ? TAKE_FREE_BALL : ACCEPT);

    const int lead = lead_of(state, state->team);
    const int behind = lead < 0 ? state->team : pool_opponent(state->team);
    const bool needs_snookers =
        snookers_needed(lead, on_for(state, behind), state->layout.on_table) > 0 ||
        snookers_needed(lead - ruling->penalty, on, left.on_table) > 0;
    // Once a ball in plain sight has been missed, the scores no longer matter.
    if (failed_to_hit && state->rules.options[MISS_RULE] &&
        (!needs_snookers || state->fouls[state->team] > 0)) {
        ruling->choices |= 1 << PUT_BACK;
        if (state->fouls[state->team] + 1 >= MOST_MISSES) {
            pool_end_rack(ruling, THREE_MISSES, pool_opponent(state->team));
        }
    }
}

// The first score or foul on it ends the frame, unless that leaves the scores level.
static void rule_on_last_black(const pool_state *state, pool_ruling *ruling) {
    const int lead = lead_of(state, state->team) + ruling->points - ruling->penalty;
    if (lead != 0) {
        pool_end_rack(ruling, LAST_BLACK, lead > 0 ? state->team : pool_opponent(state->team));
        return;
    }
    ruling->next = pool_opponent(state->team);
    ruling->hand = POOL_HAND_KITCHEN;
    ruling->spotted = pool_set_of(BLACK);
    ruling->choices = 1 << GO_FIRST | 1 << GO_SECOND;
}

static pool_ruling rule(const pool_state *state, pool_call call, const pool_shot *shot,
                        const pool_layout *rest) {
    const int on = state->variables[ON];
    const stroke_aim aim = aim_of(state, call, shot);
    const pool_facts facts = pool_facts_of(state, aim.first, shot);
    pool_ruling ruling = pool_usual_ruling(state, &facts, foul_of(state, &aim, &facts, shot));
    const pool_set gone = facts.potted | facts.off_table;
    if (ruling.foul == POOL_FOUL_NONE && gone == 0 && is_behind_free_ball(state, &aim, rest)) {
        ruling.foul = BEHIND_FREE_BALL;
    }
    ruling.details[NOMINEE] = larger(aim.nominee, 0);
    ruling.hand = facts.needs_placing ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    ruling.spotted = gone & COLOURS;
    if (ruling.foul != POOL_FOUL_NONE) {
        ruling.penalty = penalty_of(state, &aim, &facts, shot);
    } else if (gone != 0) {
        ruling.next = state->team;
        ruling.points = on == ON_RED ? pool_set_count(gone) : aim.value;
        ruling.spotted &= on >= YELLOW ? ~aim.on : COLOURS;
    }
    if (on == BLACK && ruling.points + ruling.penalty > 0) {
        rule_on_last_black(state, &ruling);
    } else if (ruling.foul != POOL_FOUL_NONE) {
        rule_on_foul(state, foul_of_hit(state, &aim, &facts, shot) != POOL_FOUL_NONE, rest,
                     &ruling);
    }
    return ruling;
}

static void advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest) {
    const int shooter = state->team;
    const bool is_miss = pool_choices_has(ruling->choices, PUT_BACK);
    // Only misses of a ball that could be hit full count towards the loss of the frame.
    state->fouls[shooter] =
        is_miss && sight_before(state) >= POOL_SIGHT_FULL ? state->fouls[shooter] + 1 : 0;
    if (is_miss) {
        pool_remember(state);
    }
    if (ruling->foul == POOL_FOUL_NONE && (state->layout.on_table & REDS) != 0) {
        pool_count_fruitless_turn(state, rest);
    } else {
        state->fruitless_turns = 0;
    }
    const bool goes_on = ruling->next == shooter;
    const bool potted_a_red = goes_on && state->variables[ON] == ON_RED;
    pool_apply_ruling(state, ruling, rest);
    if (pool_choices_has(ruling->choices, GO_FIRST)) {
        state->layout.on_table = 0; // the cue ball is taken off too
    }
    spot_colours(&state->layout, ruling->spotted);
    state->variables[ON] = potted_a_red ? ON_COLOUR : first_on(state->layout.on_table);
    state->variables[FREE_BALL] = NO_FREE_BALL;
    state->variables[BREAK_POINTS] = goes_on ? state->variables[BREAK_POINTS] + ruling->points : 0;
}

static void choose(pool_state *state, pool_choice choice, uint64_t seed) {
    (void)seed;
    const int offender = pool_opponent(state->team);
    if (choice == PUT_BACK) {
        pool_recall(state);
        state->variables[BREAK_POINTS] = 0;
    } else {
        state->fouls[offender] = 0;
        state->variables[FREE_BALL] = choice == TAKE_FREE_BALL ? AWARDED : NO_FREE_BALL;
    }
    if (choice == PUT_BACK || choice == PLAY_AGAIN || choice == GO_SECOND) {
        state->team = offender;
    }
}

// ---- Sentences ----------------------------------------------------------------------------------

static void say_foul(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     const pool_ruling *ruling) {
    const int nominee = ruling->details[NOMINEE];
    const pool_set nominated = (unsigned)nominee < BALL_COUNT ? pool_set_of(nominee) & COLOURS : 0;
    const int on = before->variables[ON];
    const pool_set fair = nominated | (on == ON_COLOUR ? 0 : balls_on(on, ALL_BALLS));
    if (ruling->foul == WRONG_BALL_POTTED) {
        pool_say(sentence, "Foul: %s potted ", shooter);
        pool_say_balls(sentence, before, ruling->potted & ~fair);
        pool_say(sentence, " when it was not on.");
    } else if (ruling->foul == PUSH) {
        pool_say(sentence, "Foul: %s moved a touching ball.", shooter);
    } else if (ruling->foul == JUMP) {
        pool_say(sentence, "Foul: %s jumped over a ball.", shooter);
    } else if (ruling->foul == BEHIND_FREE_BALL) {
        pool_say(sentence, "Foul: %s laid a snooker behind the free ball.", shooter);
    } else if (ruling->foul == POOL_FOUL_WRONG_BALL_FIRST && ruling->first_hit != POOL_NO_BALL) {
        pool_say(sentence, "Foul: %s hit ", shooter);
        pool_say_balls(sentence, before, pool_set_of(ruling->first_hit));
        pool_say(sentence, " first, not %s%s.", nominated != 0 || on >= YELLOW ? "the " : "a ",
                 nominated != 0 ? ball_names[nominee]
                 : on >= YELLOW ? ball_names[on]
                                : on_names[on]);
    } else {
        pool_say_foul(sentence, shooter, before, ruling);
    }
    const bool is_miss = pool_choices_has(ruling->choices, PUT_BACK);
    pool_say(sentence, " %d away%s%s.", ruling->penalty, is_miss ? ", and a miss" : "",
             pool_choices_has(ruling->choices, TAKE_FREE_BALL) ? ": a free ball" : "");
}

static void say_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     pool_call call, const pool_ruling *ruling) {
    (void)call;
    if (ruling->foul != POOL_FOUL_NONE) {
        say_foul(sentence, shooter, before, ruling);
    } else if (ruling->points > 0) {
        pool_say(sentence, "%s potted ", shooter);
        pool_say_balls(sentence, before, ruling->potted);
        pool_say(sentence, " for %d", ruling->points);
        if (before->variables[BREAK_POINTS] > 0) {
            pool_say(sentence, ": a break of %d", before->variables[BREAK_POINTS] + ruling->points);
        }
        pool_say(sentence, ".");
    } else {
        pool_say(sentence, "%s %s.", shooter, before->is_break ? "broke off" : "potted nothing");
    }
    if (ruling->ending == THREE_MISSES) {
        pool_say(sentence, " That is three misses of a ball in plain sight.");
    } else if (pool_choices_has(ruling->choices, GO_FIRST)) {
        pool_say(sentence, " The scores are level.");
    }
}

static void say_warning(pool_sentence *sentence, const char *shooter, const pool_state *before,
                        const pool_ruling *ruling) {
    if (pool_choices_has(ruling->choices, PUT_BACK) &&
        before->fouls[before->team] + 2 == MOST_MISSES) {
        pool_say(sentence, " Another miss from there loses %s the frame.", shooter);
    }
}

static void say_task(pool_sentence *sentence, const pool_state *state) {
    const int on = state->variables[ON];
    if (state->is_break) {
        pool_say(sentence, "clip a red at the back of the pack, and leave nothing on.");
        return;
    }
    pool_say(sentence, "pot %s%s", on >= YELLOW ? "the " : "a ",
             on >= YELLOW ? ball_names[on] : on_names[on]);
    if (state->variables[FREE_BALL] != NO_FREE_BALL) {
        pool_say(sentence, ", or any colour as a free ball");
    }
    pool_say(sentence, ".");
    if (state->hand == POOL_HAND_NONE && pool_touching_balls(&state->layout) != 0) {
        pool_say(sentence, " Touching ball: play away from it.");
    }
}

static void say_choices(pool_sentence *sentence, const pool_state *state) {
    if (pool_choices_has(state->choices, GO_FIRST)) {
        pool_say(sentence, "who plays first at the re-spotted black");
        return;
    }
    pool_say(sentence, "%s, or make them play from here%s",
             pool_choices_has(state->choices, TAKE_FREE_BALL) ? "play any colour as the ball on"
                                                              : "play on",
             pool_choices_has(state->choices, PUT_BACK) ? " or from where the balls were" : "");
}

static void explain(pool_sentence *text, const pool_rules *rules) {
    pool_say(text,
             "Score more points than your opponent. Pot a red, for 1, then a colour, then a red "
             "again, and so on until you miss. Reds stay down, and colours come back.\n"
             "Yellow is worth 2, green 3, brown 4, blue 5, pink 6 and black 7. When the %d reds "
             "are gone, pot the colours in that order.\n"
             "You must hit the ball that you are on first. A foul gives your opponent 4 to 7 "
             "points, so hiding the cue ball behind another, a snooker, can win points too.\n"
             "After a foul your opponent may make you play again%s.",
             rules->options[RED_COUNT],
             rules->options[MISS_RULE] ? ", and if you failed to hit, have the balls put back"
                                       : "");
}

const pool_game_def pool_snooker = {.title = "Snooker",
                                    .family = "Snooker",
                                    .rack_noun = "frame",
                                    .run_noun = "break",
                                    .table = &pool_table_snooker,
                                    .balls = ALL_BALLS,
                                    .game_ball = POOL_NO_BALL,
                                    .counts_points = true,
                                    .bans_jumps = true,
                                    .first_shot = POOL_FIRST_SHOT_SAFETY,
                                    .ball_names = POOL_LIST(ball_names),
                                    .own_fouls = POOL_LIST(own_fouls),
                                    .foul_warnings = POOL_LIST(foul_warnings),
                                    .endings = POOL_LIST(endings),
                                    .choices = POOL_LIST(choices),
                                    .options = POOL_LIST(options),
                                    .variables = POOL_LIST(variables),
                                    .rack = rack,
                                    .is_valid = is_valid,
                                    .standing = standing,
                                    .legal_targets = legal_targets,
                                    .scoring_balls = legal_targets,
                                    .calls = calls,
                                    .rule = rule,
                                    .advance = advance,
                                    .choose = choose,
                                    .score = pool_points_scored,
                                    .ball_value = value_of,
                                    .worth = pool_snooker_worth,
                                    .stakes = pool_snooker_stakes,
                                    .chance_weights = {0.04, 0.6, 0.5},
                                    .is_hopeless = is_hopeless,
                                    .say_shot = say_shot,
                                    .say_warning = say_warning,
                                    .say_task = say_task,
                                    .say_choices = say_choices,
                                    .say_score = say_score,
                                    .explain = explain};
