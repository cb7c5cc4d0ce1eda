// 8-ball, under casual rules, the WPA's, or the players' own. docs/rules.md has them.
#include "pool/rules/game.h"
#include "pool/rules/names.h"

#include <stdio.h>

extern const pool_game_def pool_wpa_eight_ball, pool_house_eight_ball;

enum { EIGHT = 8, SOLIDS = 0x00fe, THE_EIGHT = 0x0100, STRIPES = 0xfe00, ALL_BALLS = 0xffff };

enum {
    GAME_BALL = POOL_ENDING_NONE + 1,
    EARLY,
    ON_A_FOUL,
    NOT_CALLED,
    WRONG_POCKET,
    OFF_TABLE,
    SCRATCH
};
static const char *const endings[] = {"none",       "game-ball",    "early",     "on-a-foul",
                                      "not-called", "wrong-pocket", "off-table", "scratch"};

enum { ACCEPT, KITCHEN, SPOT_EIGHT, RERACK_SELF, RERACK_OPPONENT };
static const pool_choice_def choices[] = {
    [ACCEPT] = {"accept", "Shoot from here", "plays on", "Accept the table"},
    [KITCHEN] = {"kitchen", "Ball in hand behind the line", "takes ball in hand behind the line",
                 NULL},
    [SPOT_EIGHT] = {"spot-eight", "Spot the 8 and play on", "has the 8 spotted", NULL},
    [RERACK_SELF] = {"rerack-self", "Re-rack and break", "has the balls re-racked, and breaks",
                     NULL},
    [RERACK_OPPONENT] = {"rerack-opponent", "Re-rack; opponent breaks",
                         "has the break played again", NULL}};

// The house rules. The usual value of each is that of the casual rules.
enum { HAND, TWO_SHOTS, CALLS, EIGHT_ON_BREAK, SCRATCH_ON_EIGHT, LAST_POCKET, RAIL };
enum { HAND_ANYWHERE, HAND_KITCHEN, HAND_AFTER_SCRATCH };
enum { CALL_NOTHING, CALL_EIGHT, CALL_EVERYTHING };
enum { EIGHT_SPOTTED, EIGHT_WINS };
enum { NEVER_LOSES, LOSES_IF_POTTED, ALWAYS_LOSES };
#define NAMES(...) POOL_LIST(((const char *const[]){__VA_ARGS__}))
static const pool_field options[] = {
    [HAND] = {"hand", 0, 2, .usual = HAND_ANYWHERE, NAMES("anywhere", "kitchen", "scratch-only"),
              "Ball in hand", NAMES("Anywhere", "Behind the line", "Only after a scratch")},
    [TWO_SHOTS] = {"two_shots", 0, 1, .usual = 0, NAMES("no", "yes"), "After a foul",
                   NAMES("One shot", "Two shots")},
    [CALLS] = {"calls", 0, 2, .usual = CALL_EIGHT, NAMES("nothing", "eight", "everything"), "Call",
               NAMES("Nothing", "The 8", "Everything")},
    [EIGHT_ON_BREAK] = {"eight_on_break", 0, 1, .usual = EIGHT_SPOTTED, NAMES("spotted", "wins"),
                        "The 8 on the break", NAMES("Is spotted", "Wins")},
    [SCRATCH_ON_EIGHT] = {"scratch_on_eight", 0, 2, .usual = LOSES_IF_POTTED,
                          NAMES("foul", "loses-if-potted", "loses"), "A scratch on the 8",
                          NAMES("Is only a foul", "Loses if it drops", "Loses")},
    [LAST_POCKET] = {"last_pocket", 0, 1, .usual = 0, NAMES("no", "yes"), "The 8 goes in",
                     NAMES("Any pocket", "The last pocket")},
    [RAIL] = {"rail", 0, 1, .usual = 1, NAMES("no", "yes"), "A cushion after the hit",
              NAMES("Not needed", "Needed")}};

// Under house rules. A pocket is counted from 1, and is 0 until the group's last ball drops.
enum { SPARE_SHOT, SOLIDS_POCKET, STRIPES_POCKET };
static const pool_field variables[] = {
    [SPARE_SHOT] = {"spare_shot", 0, 1, .usual = 0},
    [SOLIDS_POCKET] = {"solids_pocket", 0, POOL_MAX_POCKETS, .usual = 0},
    [STRIPES_POCKET] = {"stripes_pocket", 0, POOL_MAX_POCKETS, .usual = 0}};

// A weak or faulty break gives a choice.
static bool is_wpa(const pool_state *state) {
    return state->rules.game == &pool_wpa_eight_ball;
}

static int option_of(const pool_rules *rules, int option) {
    return rules->game == &pool_house_eight_ball                    ? rules->options[option]
           : rules->game == &pool_wpa_eight_ball && option == CALLS ? CALL_EVERYTHING
                                                                    : options[option].usual;
}

static int house(const pool_state *state, int option) {
    return option_of(&state->rules, option);
}

static pool_set balls_of(pool_group group) {
    return group == POOL_GROUP_SOLIDS ? SOLIDS : group == POOL_GROUP_STRIPES ? STRIPES : 0;
}

static pool_group group_of(int ball) {
    return ball < EIGHT ? POOL_GROUP_SOLIDS : POOL_GROUP_STRIPES;
}

// ---- The table ----------------------------------------------------------------------------------

static void rack(pool_state *state, carom_random *random) {
    enum { MIDDLE = 4, FIRST_CORNER = 10, LAST_CORNER = 14 };
    static const pool_rack_shape triangle = {.rows = {1, 2, 3, 4, 5}};
    pool_set bag = SOLIDS | THE_EIGHT | STRIPES;
    int places[POOL_MAX_TABLE_BALLS] = {0};
    places[MIDDLE] = pool_draw_ball(&bag, THE_EIGHT, random);
    places[FIRST_CORNER] = pool_draw_ball(&bag, bag, random);
    places[LAST_CORNER] = pool_draw_ball(&bag, ~balls_of(group_of(places[FIRST_CORNER])), random);
    pool_rack_balls(&state->layout, &triangle, state->layout.table->spots[0].x, places, bag,
                    random);
    state->hand = POOL_HAND_KITCHEN;
    pool_hand_over_cue_ball(&state->layout, state->hand);
}

static bool is_valid(const pool_state *state) {
    return state->layout.cue_ball == POOL_CUE_BALL && !state->may_push_out &&
           state->fouls[0] == 0 && state->fouls[1] == 0;
}

// What a team has yet to pot before the 8: on an open table, both groups.
static pool_set balls_left(const pool_state *state, int team) {
    const pool_group group = state->groups[team];
    return state->layout.on_table & (group == POOL_GROUP_OPEN ? SOLIDS | STRIPES : balls_of(group));
}

static pool_standing standing(const pool_state *state, int team) {
    static const char *const details[] = {[POOL_GROUP_OPEN] = "Open table",
                                          [POOL_GROUP_SOLIDS] = "Solids",
                                          [POOL_GROUP_STRIPES] = "Stripes"};
    pool_standing result = {.own = balls_of(state->groups[team])};
    snprintf(result.detail, sizeof result.detail, "%s%s", details[state->groups[team]],
             team == state->team && state->variables[SPARE_SHOT] ? ", 2 shots" : "");
    result.remaining = result.own == 0 ? 0 : (result.own | THE_EIGHT) & state->layout.on_table;
    return result;
}

// The balls that may be hit first are also those that score.
static pool_set legal_targets(const pool_state *state) {
    const pool_set up = pool_object_balls(&state->layout);
    if (state->is_break) {
        return up;
    }
    const pool_set left = balls_left(state, state->team);
    const bool open = state->groups[state->team] == POOL_GROUP_OPEN;
    const bool group_gone = open ? (up & SOLIDS) == 0 || (up & STRIPES) == 0 : left == 0;
    return group_gone ? left | THE_EIGHT : left;
}

static pool_calls calls(const pool_state *state) {
    if (state->is_break) {
        return (pool_calls){0};
    }
    const pool_set targets = legal_targets(state);
    const pool_group group = state->groups[state->team];
    const int last = group == POOL_GROUP_OPEN
                         ? 0
                         : state->variables[SOLIDS_POCKET + (group == POOL_GROUP_STRIPES)];
    if (targets == THE_EIGHT && last != 0) {
        return (pool_calls){.has_set_pocket = true, .set_pocket = (pool_pocket)(last - 1)};
    }
    const int called = house(state, CALLS);
    return (pool_calls){.balls = called == CALL_EVERYTHING ? targets
                                 : called == CALL_EIGHT    ? targets & THE_EIGHT
                                                           : 0,
                        .safety = called == CALL_EVERYTHING};
}

// ---- Rulings ------------------------------------------------------------------------------------

static bool calls_the_eight(pool_call call) {
    return call.kind == POOL_CALL_POCKET && call.ball == EIGHT;
}

// A break never assigns groups. It wins or loses only under a house rule.
static void rule_on_break(const pool_state *state, const pool_facts *facts, pool_ruling *ruling) {
    const bool weak = is_wpa(state) && pool_is_weak_break(state, facts);
    if (weak && ruling->foul == POOL_FOUL_NONE) {
        ruling->foul = POOL_FOUL_ILLEGAL_BREAK;
    }
    const bool foul = ruling->foul != POOL_FOUL_NONE;
    ruling->hand = ruling->hand != POOL_HAND_NONE || (foul && is_wpa(state)) ? POOL_HAND_KITCHEN
                                                                             : POOL_HAND_NONE;
    if (!foul && facts->potted != 0) {
        ruling->next = state->team;
    }
    ruling->spotted |= facts->off_table & THE_EIGHT;
    if (house(state, EIGHT_ON_BREAK) == EIGHT_WINS && pool_set_has(facts->potted, EIGHT)) {
        pool_end_rack(ruling, foul ? ON_A_FOUL : GAME_BALL,
                      foul ? pool_opponent(state->team) : state->team);
    } else if (!is_wpa(state)) {
        ruling->spotted |= facts->potted & THE_EIGHT;
    } else if (pool_set_has(facts->potted, EIGHT)) {
        ruling->choices = 1 << SPOT_EIGHT | 1 << RERACK_SELF;
    } else if (foul) {
        ruling->choices =
            1 << ACCEPT | (weak ? 1 << RERACK_SELF | 1 << RERACK_OPPONENT : 1 << KITCHEN);
        ruling->hand = facts->needs_placing ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    }
}

// To the house rules, a cue ball off the table is a scratch too.
static bool is_scratch(const pool_facts *facts) {
    return pool_set_has(facts->potted | facts->off_table, POOL_CUE_BALL);
}

// Of a shot that pots the 8.
static pool_ending ending_of(const pool_state *state, pool_call call, const pool_facts *facts,
                             pool_foul foul) {
    const pool_calls allowed = calls(state);
    if (!pool_set_has(legal_targets(state), EIGHT)) {
        return EARLY;
    }
    if (foul != POOL_FOUL_NONE) {
        const bool is_spared = is_scratch(facts) && house(state, SCRATCH_ON_EIGHT) == NEVER_LOSES;
        return is_spared ? POOL_ENDING_NONE : ON_A_FOUL;
    }
    if (allowed.has_set_pocket) {
        return facts->pockets[EIGHT] == allowed.set_pocket ? GAME_BALL : WRONG_POCKET;
    }
    if (!pool_set_has(allowed.balls, EIGHT)) {
        return GAME_BALL;
    }
    if (!calls_the_eight(call)) {
        return NOT_CALLED;
    }
    return pool_dropped_as_called(facts, call) ? GAME_BALL : WRONG_POCKET;
}

static pool_ruling first_ruling(const pool_state *state, pool_set targets,
                                const pool_facts *facts) {
    const pool_foul foul = pool_common_foul(state, targets, facts);
    pool_ruling ruling = pool_usual_ruling(
        state, facts, foul == POOL_FOUL_NO_RAIL && !house(state, RAIL) ? POOL_FOUL_NONE : foul);
    if (ruling.hand != POOL_HAND_NONE && house(state, HAND) != HAND_ANYWHERE) {
        const bool is_given = house(state, HAND) == HAND_KITCHEN || facts->needs_placing;
        ruling.hand = is_given ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    }
    ruling.spotted = is_wpa(state) ? 0 : facts->off_table & (SOLIDS | STRIPES);
    return ruling;
}

// The ruling's details are the last pockets of the solids and of the stripes, if this shot clears
// them.
static void note_last_pockets(const pool_state *state, const pool_shot *shot, pool_ruling *ruling) {
    const pool_set left = state->layout.on_table & ~ruling->potted;
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_POCKET && pool_set_has(SOLIDS | STRIPES, contact->ball) &&
            (left & balls_of(group_of(contact->ball))) == 0) {
            ruling->details[contact->ball > EIGHT] = contact->other + 1;
        }
    }
}

static pool_ruling rule(const pool_state *state, pool_call call, const pool_shot *shot,
                        const pool_layout *rest) {
    (void)rest;
    const pool_set scoring = legal_targets(state);
    // On an open table with a group gone, calling the 8 puts the shooter on it.
    const pool_set targets = calls_the_eight(call) ? THE_EIGHT : scoring;
    const pool_facts facts = pool_facts_of(state, targets, shot);
    const bool calls_all = house(state, CALLS) == CALL_EVERYTHING;
    const int opponent = pool_opponent(state->team);
    pool_ruling ruling = first_ruling(state, targets, &facts);
    if (state->is_break) {
        rule_on_break(state, &facts, &ruling);
    } else if (pool_set_has(facts.off_table, EIGHT)) {
        pool_end_rack(&ruling, OFF_TABLE, opponent);
    } else if (pool_set_has(facts.potted, EIGHT)) {
        const pool_ending ending = ending_of(state, call, &facts, ruling.foul);
        ruling.spotted |= THE_EIGHT;
        if (ending != POOL_ENDING_NONE) {
            pool_end_rack(&ruling, ending, ending == GAME_BALL ? state->team : opponent);
        }
    } else if (targets == THE_EIGHT && house(state, SCRATCH_ON_EIGHT) == ALWAYS_LOSES &&
               is_scratch(&facts)) {
        pool_end_rack(&ruling, SCRATCH, opponent);
    } else if (ruling.foul == POOL_FOUL_NONE &&
               (calls_all ? pool_dropped_as_called(&facts, call) : (facts.potted & scoring) != 0)) {
        ruling.next = state->team;
        if (ruling.group == POOL_GROUP_OPEN) {
            ruling.group = group_of(calls_all ? call.ball : facts.first_potted);
        }
    } else if (ruling.foul == POOL_FOUL_NONE && state->variables[SPARE_SHOT] &&
               call.kind != POOL_CALL_SAFETY) {
        ruling.next = state->team;
        ruling.is_spare = true;
    }
    if (house(state, LAST_POCKET)) {
        note_last_pockets(state, shot, &ruling);
    }
    return ruling;
}

static void advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest) {
    state->variables[SPARE_SHOT] =
        ruling->foul != POOL_FOUL_NONE
            ? house(state, TWO_SHOTS)
            : state->variables[SPARE_SHOT] && pool_ruling_is_success(ruling, state->team);
    for (int group = 0; group < POOL_RULING_DETAILS; group++) {
        if (ruling->details[group] != 0) {
            state->variables[SOLIDS_POCKET + group] = ruling->details[group];
        }
    }
    pool_count_fruitless_turn(state, rest);
    pool_apply_ruling(state, ruling, rest);
    pool_spot_all(&state->layout, ruling->spotted);
}

static void choose(pool_state *state, pool_choice choice, uint64_t seed) {
    if (choice == KITCHEN) {
        state->hand = POOL_HAND_KITCHEN;
        pool_hand_over_cue_ball(&state->layout, state->hand);
    } else if (choice == SPOT_EIGHT) {
        pool_spot(&state->layout, EIGHT);
    } else if (choice != ACCEPT) {
        pool_state_rerack(state, choice == RERACK_SELF ? state->team : pool_opponent(state->team),
                          seed);
    }
}

static int score(const pool_ruling *ruling) {
    return pool_set_count(ruling->potted & ~balls_of(pool_other_group(ruling->group)));
}

// ---- The worth of a position --------------------------------------------------------------------

// The other group, the 8, and the balls that this one is clustered with.
static pool_set obstacles_of(const pool_state *state, pool_set run, int ball) {
    const pool_layout *layout = &state->layout;
    pool_set obstacles = pool_object_balls(layout) & ~run;
    if (ball == EIGHT) {
        return obstacles;
    }
    const double diameter = pool_ball_diameter(layout->table);
    for (pool_set others = run & ~pool_set_of(ball); others != 0;) {
        const int other = pool_set_take(&others);
        const carom_vec2 apart = carom_sub(layout->positions[other], layout->positions[ball]);
        if (carom_dot(apart, apart) < 2 * diameter * diameter) {
            obstacles |= pool_set_of(other);
        }
    }
    return obstacles | THE_EIGHT;
}

static double strength_on(const pool_state *state, pool_set group, double scatter) {
    return pool_run_strength(state, group | THE_EIGHT, obstacles_of, scatter);
}

static double worth(const pool_state *state, double scatter) {
    static const double breaker_chance = 0.55;
    static const double spare_shot_worth = 0.35; // the share of lost racks that it saves
    if (state->is_break) {
        return breaker_chance;
    }
    const pool_set left = balls_left(state, state->team);
    const double strength =
        state->groups[state->team] == POOL_GROUP_OPEN
            ? carom_max(strength_on(state, SOLIDS, scatter), strength_on(state, STRIPES, scatter))
            : strength_on(state, left, scatter);
    const int lead =
        pool_set_count(balls_left(state, pool_opponent(state->team))) - pool_set_count(left);
    const double chance = pool_chance_of_rack(state, strength, lead);
    return chance + (1 - chance) * spare_shot_worth * state->variables[SPARE_SHOT];
}

// ---- Sentences ----------------------------------------------------------------------------------

static void say_fair_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                          pool_call call, const pool_ruling *ruling) {
    if (!pool_say_pots(sentence, shooter, before, call, ruling)) {
        return;
    }
    if (ruling->group != before->groups[before->team]) {
        pool_say(sentence, " and has %s", pool_group_names[ruling->group]);
    } else if (!before->is_break && !pool_ruling_is_success(ruling, before->team)) {
        if ((ruling->potted & legal_targets(before)) == 0) {
            pool_say(sentence, ", from the other group");
        } else {
            pool_say_not_as_called(sentence, call);
        }
    }
    pool_say(sentence, ".");
}

static void say_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     pool_call call, const pool_ruling *ruling) {
    static const char *const how[] = {[EARLY] = "too early",
                                      [NOT_CALLED] = "without calling it",
                                      [WRONG_POCKET] = "in the wrong pocket",
                                      [SCRATCH] = NULL};
    const bool foul = ruling->foul != POOL_FOUL_NONE;
    if (foul) {
        pool_say_foul(sentence, shooter, before, ruling);
    }
    if (ruling->ending == ON_A_FOUL) {
        pool_say(sentence, " The 8 dropped on that foul.");
    } else if (ruling->ending == SCRATCH) {
        pool_say(sentence, " A scratch on the 8 loses.");
    } else if (ruling->ending == OFF_TABLE) {
        const bool is_told = ruling->foul == POOL_FOUL_OFF_TABLE && ruling->off_table == THE_EIGHT;
        pool_say(sentence, "%s", is_told ? "" : " The 8 left the table.");
    } else if (how[ruling->ending] != NULL) {
        pool_say(sentence, "%s%s potted the 8 %s.", foul ? " " : "", shooter, how[ruling->ending]);
    } else if (!foul) {
        say_fair_shot(sentence, shooter, before, call, ruling);
    }
}

static void say_warning(pool_sentence *sentence, const char *shooter, const pool_state *before,
                        const pool_ruling *ruling) {
    (void)shooter;
    if (ruling->foul != POOL_FOUL_NONE && house(before, TWO_SHOTS)) {
        pool_say(sentence, " Two shots.");
    }
}

static void say_task(pool_sentence *sentence, const pool_state *state) {
    const pool_group group = state->groups[state->team];
    if (legal_targets(state) == THE_EIGHT) {
        const pool_calls allowed = calls(state);
        pool_say(sentence, "pot the 8%s.",
                 allowed.has_set_pocket ? " in the pocket where your last ball dropped"
                 : allowed.balls != 0   ? " in the pocket that you call"
                                        : "");
    } else if (group == POOL_GROUP_OPEN) {
        pool_say(sentence, "pot a solid or a stripe.");
    } else {
        pool_say(sentence, "pot a %s.", group == POOL_GROUP_SOLIDS ? "solid" : "stripe");
    }
}

static void explain(pool_sentence *text, const pool_rules *rules) {
    static const char *const after_a_foul[] = {
        [HAND_ANYWHERE] = "puts the cue ball anywhere",
        [HAND_KITCHEN] = "puts the cue ball behind the line",
        [HAND_AFTER_SCRATCH] = "plays from where it lies, or from behind the line if it dropped"};
    static const char *const after_a_scratch[] = {
        [NEVER_LOSES] = "Potting it early loses, but a scratch on it is only a foul.",
        [LOSES_IF_POTTED] = "Potting it early, or on a foul, loses.",
        [ALWAYS_LOSES] = "Potting it early loses, and so does any scratch on it."};
    const int called = option_of(rules, CALLS);
    pool_say(text,
             "One player has the solids, 1 to 7, and the other the stripes, 9 to 15. The first pot "
             "after the break decides. You play on for as long as you pot your own%s.\n",
             called == CALL_EVERYTHING ? " in the pocket that you call" : "");
    pool_say(text, "When yours are gone, pot the 8%s to win. %s%s\n",
             option_of(rules, LAST_POCKET) ? " where your last ball dropped"
             : called != CALL_NOTHING      ? " in the pocket that you call"
                                           : "",
             after_a_scratch[option_of(rules, SCRATCH_ON_EIGHT)],
             option_of(rules, EIGHT_ON_BREAK) == EIGHT_WINS ? " The 8 on the break wins." : "");
    pool_say(text, "It is a foul to pot the cue ball, or not to hit one of your own first%s. ",
             option_of(rules, RAIL) ? ", or to leave no ball potted or sent to a cushion" : "");
    pool_say(text, "Your opponent then %s%s.", after_a_foul[option_of(rules, HAND)],
             option_of(rules, TWO_SHOTS) ? ", and may miss once without losing the turn" : "");
}

#define EIGHT_BALL                                                                                 \
    .rack_noun = "rack", .table = &pool_table_classic, .balls = ALL_BALLS, .game_ball = EIGHT,     \
    .endings = POOL_LIST(endings), .choices = POOL_LIST(choices), .rack = rack,                    \
    .is_valid = is_valid, .standing = standing, .legal_targets = legal_targets,                    \
    .scoring_balls = legal_targets, .calls = calls,                                                \
    .spottable_ball = pool_ball_to_spot_from_kitchen, .rule = rule, .advance = advance,            \
    .choose = choose, .score = score, .worth = worth, .say_shot = say_shot, .say_task = say_task,  \
    .say_warning = say_warning, .explain = explain, .family = "8-ball",                            \
    .chance_weights = {-0.45, 0.49, -1.19, 0.4, 2.28}

const pool_game_def pool_casual_eight_ball = {
    .title = "8-ball, casual", .lets_mishits_pass = true, EIGHT_BALL};
const pool_game_def pool_wpa_eight_ball = {.title = "8-ball, WPA", EIGHT_BALL};
const pool_game_def pool_house_eight_ball = {.title = "8-ball, house rules",
                                             .lets_mishits_pass = true,
                                             .options = POOL_LIST(options),
                                             .variables = POOL_LIST(variables),
                                             EIGHT_BALL};
