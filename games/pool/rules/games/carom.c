// The carom games: three-cushion, one-cushion and straight rail. They differ in the cushions that
// a point needs, and in where balls are spotted. docs/rules.md has them.
#include "pool/rules/games/carom_worth.h"
#include "pool/rules/sight.h"

#include <stdio.h>

enum { WHITE, YELLOW, RED, ALL_BALLS = 0x7 };
static const char *const ball_names[] = {"white", "yellow", "red"};

// Places in the table's list of spots.
enum { FOOT_SPOT, CENTRE_SPOT, HEAD_SPOT, LEFT_SPOT, RIGHT_SPOT };

enum { PUSH = POOL_COMMON_FOUL_COUNT, RED_NOT_FIRST };
static const char *const own_fouls[] = {"push", "red-not-first"};
static const char *const foul_warnings[] = {"The balls are frozen: play away from that one.",
                                            "The opening shot must go straight at the red."};

enum { ENOUGH_POINTS = POOL_ENDING_NONE + 1 };
static const char *const endings[] = {"none", "points"};

enum { SPOT_BALLS, PLAY_AWAY };
static const pool_choice_def choices[] = {
    [SPOT_BALLS] = {"spot", "Spot the frozen balls", "has the frozen balls spotted", NULL},
    [PLAY_AWAY] = {"accept", "Play away from here", "plays away from the frozen ball", NULL}};

static const int targets[] = {3, 5, 10, 15, 20, 25, 30, 40, 50, 100};
#define TARGET_OPTION(points)                                                                      \
    {                                                                                              \
        {                                                                                          \
            POOL_TARGET_OPTION, 1, POOL_MAX_TARGET, .usual = (points), .label = "Points to win",   \
                                                    .offered = POOL_LIST(targets)                  \
        }                                                                                          \
    }
static const pool_field short_game[] = TARGET_OPTION(5);
static const pool_field middling_game[] = TARGET_OPTION(10);
static const pool_field long_game[] = TARGET_OPTION(15);

// The inning of the team that broke, from 1. The other's follows it.
enum { INNING, RUN };
static const pool_field variables[] = {[INNING] = {"inning", 1, POOL_MAX_COUNT, .usual = 1},
                                       [RUN] = {"run", 0, POOL_MAX_COUNT, .usual = 0}};

// Of a ruling's details.
enum { CUSHIONS, BALLS_HIT };

static int cushions_needed(const pool_state *state) {
    return state->rules.game->cushions_needed;
}

// ---- The table ----------------------------------------------------------------------------------

// The team that breaks keeps the white.
static int cue_ball_of(const pool_state *state, int team) {
    return team == state->breaker ? WHITE : YELLOW;
}

static void set_opening_position(pool_layout *layout) {
    const carom_vec2 *spots = layout->table->spots;
    pool_layout_put(layout, RED, spots[FOOT_SPOT]);
    pool_layout_put(layout, WHITE + YELLOW - layout->cue_ball, spots[HEAD_SPOT]);
    pool_layout_put(layout, layout->cue_ball, spots[RIGHT_SPOT]);
}

static carom_vec2 spot_of(const pool_layout *layout, int ball) {
    return layout->table->spots[ball == RED                ? FOOT_SPOT
                                : ball == layout->cue_ball ? HEAD_SPOT
                                                           : CENTRE_SPOT];
}

// For the team whose cue ball the layout names. In three-cushion only these balls move, each to its
// own spot or to that of the ball which covers it.
static void spot_balls(pool_state *state, pool_set balls) {
    pool_layout *layout = &state->layout;
    if (cushions_needed(state) < 3) {
        set_opening_position(layout);
        return;
    }
    layout->on_table &= ~balls;
    const pool_layout staying = *layout;
    while (balls != 0) {
        const int ball = pool_set_take(&balls);
        const pool_set covering = pool_balls_covering(&staying, spot_of(layout, ball));
        pool_spot_near(layout, ball,
                       spot_of(layout, covering == 0 ? ball : pool_set_lowest(covering)), true);
    }
}

static void rack(pool_state *state, carom_random *random) {
    (void)random;
    set_opening_position(&state->layout);
    state->variables[INNING] = 1;
}

static bool is_valid(const pool_state *state) {
    const int target = state->rules.options[TARGET];
    return state->phase == POOL_PHASE_OVER ||
           (state->layout.on_table == ALL_BALLS &&
            state->layout.cue_ball == cue_ball_of(state, state->team) &&
            state->groups[0] == POOL_GROUP_OPEN && state->hand == POOL_HAND_NONE &&
            !state->may_push_out && state->points[0] < target && state->points[1] < target);
}

static pool_set legal_targets(const pool_state *state) {
    return state->is_break ? pool_set_of(RED) : pool_object_balls(&state->layout);
}

// ---- The score ----------------------------------------------------------------------------------

// Those that it has begun.
static int innings_of(const pool_state *state, int team) {
    const bool yet_to_follow = team != state->breaker && state->team == state->breaker;
    return state->variables[INNING] - yet_to_follow;
}

static pool_standing standing(const pool_state *state, int team) {
    pool_standing result = {.own = pool_set_of(cue_ball_of(state, team))};
    const int innings = innings_of(state, team);
    if (innings > 0) {
        const int scored = state->points[team] - state->rules.head_start[team];
        snprintf(result.detail, sizeof result.detail, "Average %.3f", (double)scored / innings);
    }
    return result;
}

static void say_score(pool_sentence *sentence, const pool_state *state) {
    pool_say(sentence, "To %d · Inning %d", state->rules.options[TARGET], state->variables[INNING]);
    if (state->variables[RUN] > 0) {
        pool_say(sentence, " · Run of %d", state->variables[RUN]);
    }
}

// ---- Rulings ------------------------------------------------------------------------------------

static pool_foul foul_of(const pool_state *state, const pool_facts *facts, const pool_shot *shot,
                         const pool_cannon *cannon) {
    const pool_foul foul = pool_stroke_foul(state, facts);
    if (foul != POOL_FOUL_NONE) {
        return foul;
    }
    if (pool_pushed_balls(&state->layout, shot) != 0) {
        return PUSH;
    }
    return state->is_break && (cannon->first != RED || cannon->cushions_first > 0) ? RED_NOT_FIRST
                                                                                   : POOL_FOUL_NONE;
}

static pool_ruling rule(const pool_state *state, pool_call call, const pool_shot *shot,
                        const pool_layout *rest) {
    (void)call;
    const pool_facts facts = pool_facts_of(state, legal_targets(state), shot);
    const pool_cannon cannon = pool_cannon_of(state, shot, INFINITY);
    pool_ruling ruling = pool_usual_ruling(state, &facts, foul_of(state, &facts, shot, &cannon));
    ruling.hand = POOL_HAND_NONE;
    ruling.spotted = facts.off_table | facts.potted;
    ruling.details[CUSHIONS] = cannon.cushions;
    ruling.details[BALLS_HIT] = (cannon.first != POOL_NO_BALL) + (cannon.second != POOL_NO_BALL);
    if (ruling.foul == POOL_FOUL_NONE && cannon.second != POOL_NO_BALL &&
        cannon.cushions >= cushions_needed(state)) {
        ruling.points = 1;
        ruling.next = state->team;
    }
    pool_layout left = *rest;
    left.cue_ball = cue_ball_of(state, ruling.next);
    if (state->points[state->team] + ruling.points >= state->rules.options[TARGET]) {
        pool_end_rack(&ruling, ENOUGH_POINTS, state->team);
    } else if (ruling.spotted == 0 && pool_touching_balls(&left) != 0) {
        ruling.choices = 1 << SPOT_BALLS | 1 << PLAY_AWAY;
    }
    return ruling;
}

static void advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest) {
    const int shooter = state->team;
    pool_apply_ruling(state, ruling, rest);
    state->variables[RUN] = state->team == shooter ? state->variables[RUN] + ruling->points : 0;
    state->variables[INNING] += state->team != shooter && state->team == state->breaker;
    state->layout.cue_ball = cue_ball_of(state, state->team);
    if (ruling->spotted != 0) {
        spot_balls(state, ruling->spotted);
    }
}

static void choose(pool_state *state, pool_choice choice, uint64_t seed) {
    (void)seed;
    if (choice == SPOT_BALLS) {
        spot_balls(state,
                   pool_touching_balls(&state->layout) | pool_set_of(state->layout.cue_ball));
    }
}

// ---- Sentences ----------------------------------------------------------------------------------

static void say_cushions(pool_sentence *sentence, int count) {
    pool_say(sentence, "%d cushion%s", count, count == 1 ? "" : "s");
}

static void say_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     pool_call call, const pool_ruling *ruling) {
    (void)call;
    const int cushions = ruling->details[CUSHIONS];
    if (ruling->foul == PUSH) {
        pool_say(sentence, "Foul: %s played into a frozen ball.", shooter);
    } else if (ruling->foul == RED_NOT_FIRST) {
        pool_say(sentence, "Foul: %s did not open straight at the red.", shooter);
    } else if (ruling->foul != POOL_FOUL_NONE) {
        pool_say_foul(sentence, shooter, before, ruling);
    } else if (ruling->points > 0) {
        pool_say(sentence, "%s scored", shooter);
        if (cushions_needed(before) > 0) {
            pool_say(sentence, " off ");
            say_cushions(sentence, cushions);
        }
        if (before->variables[RUN] > 0) {
            pool_say(sentence, ": a run of %d", before->variables[RUN] + 1);
        }
        pool_say(sentence, ".");
    } else if (ruling->details[BALLS_HIT] < 2) {
        pool_say(sentence, "%s missed %s.", shooter,
                 ruling->details[BALLS_HIT] == 0 ? "both balls" : "the second ball");
    } else if (cushions == 0) {
        pool_say(sentence, "%s reached the second ball before any cushion.", shooter);
    } else {
        pool_say(sentence, "%s reached the second ball after only ", shooter);
        say_cushions(sentence, cushions);
        pool_say(sentence, ".");
    }
    if (pool_choices_has(ruling->choices, SPOT_BALLS)) {
        pool_say(sentence, " The next cue ball is frozen to a ball.");
    }
}

static void say_task(pool_sentence *sentence, const pool_state *state) {
    pool_say(sentence, "%s with the %s", state->is_break ? "hit the red first" : "hit both balls",
             ball_names[state->layout.cue_ball]);
    if (state->is_break) {
        pool_say(sentence, ", then the yellow");
    }
    if (cushions_needed(state) > 0) {
        pool_say(sentence, ", and ");
        say_cushions(sentence, cushions_needed(state));
        pool_say(sentence, " before the second");
    }
    pool_say(sentence, ".");
}

static void explain(pool_sentence *text, const pool_rules *rules) {
    const int needed = rules->game->cushions_needed;
    pool_say(text, "The table has no pockets. One player always strikes the white, and the other "
                   "the yellow.\nScore a point by making your ball hit both of the others.");
    if (needed > 0) {
        pool_say(text, " It must meet at least ");
        say_cushions(text, needed);
        pool_say(text, " before it reaches the second, either before or after it hits the first.");
    }
    pool_say(text,
             "\nYou play on until you miss, which ends your inning. The first to %d wins.\n"
             "The opening shot must hit the red first.%s",
             rules->options[TARGET],
             needed > 1 ? " Side spin in the direction of travel carries a ball round the table."
                        : "");
}

#define CAROM_GAME                                                                                 \
    .family = "Carom", .rack_noun = "game", .table = &pool_table_carom, .balls = ALL_BALLS,        \
    .game_ball = POOL_NO_BALL, .counts_points = true, .first_shot = POOL_FIRST_SHOT_ORDINARY,      \
    .ball_names = POOL_LIST(ball_names), .own_fouls = POOL_LIST(own_fouls),                        \
    .foul_warnings = POOL_LIST(foul_warnings), .endings = POOL_LIST(endings),                      \
    .choices = POOL_LIST(choices), .variables = POOL_LIST(variables), .rack = rack,                \
    .is_valid = is_valid, .standing = standing, .legal_targets = legal_targets, .rule = rule,      \
    .advance = advance, .choose = choose, .score = pool_points_scored, .worth = pool_carom_worth,  \
    .stakes = pool_carom_stakes, .say_shot = say_shot, .say_task = say_task,                       \
    .say_score = say_score, .explain = explain

const pool_game_def pool_three_cushion = {.title = "Three-cushion",
                                          .cushions_needed = 3,
                                          .options = POOL_LIST(short_game),
                                          .chance_weights = {0.5, 0.6, 1.47, 0.42, 0.5},
                                          CAROM_GAME};
const pool_game_def pool_one_cushion = {.title = "One-cushion",
                                        .cushions_needed = 1,
                                        .lets_mishits_pass = true,
                                        .options = POOL_LIST(middling_game),
                                        .chance_weights = {-1.07, 0.31, 5.09, 0.6, 1.2},
                                        CAROM_GAME};
const pool_game_def pool_straight_rail = {.title = "Straight rail",
                                          .lets_mishits_pass = true,
                                          .options = POOL_LIST(long_game),
                                          .chance_weights = {-1.61, 0.41, 6.13, 0.7, 1.67},
                                          CAROM_GAME};
