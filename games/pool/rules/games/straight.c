// Straight pool, or 14.1 continuous, under the WPA's rules. docs/rules.md has them.
#include "pool/rules/game.h"
#include "pool/rules/runs.h"

#include <stdio.h>

enum { OBJECT_BALLS = 0xfffe, ALL_BALLS = 0xffff, ROWS = 5 };
enum { FOUL_POINTS = 1, BREAKING_FOUL_POINTS = 2, THIRD_FOUL_POINTS = 15, MOST_FOULS = 3 };
enum { BALLS_TO_OPEN = 2 }; // that an opening break must drive to a cushion, beside the cue ball

enum { BREAKING_FOUL = POOL_COMMON_FOUL_COUNT };
static const char *const own_fouls[] = {"breaking-foul"};

enum { ENOUGH_POINTS = POOL_ENDING_NONE + 1 };
static const char *const endings[] = {"none", "points"};

enum { ACCEPT, BREAK_AGAIN };
static const pool_choice_def choices[] = {
    [ACCEPT] = {"accept", "Shoot from here", "plays on", "Accept the table"},
    [BREAK_AGAIN] = {"rerack-opponent", "Re-rack; opponent breaks", "has the break played again",
                     NULL}};

enum { TARGET };
static const int targets[] = {15, 30, 50, 75, 100, 125, 150};
static const pool_field options[] = {{POOL_TARGET_OPTION, 1, POOL_MAX_TARGET, .usual = 30,
                                      .label = "Points to win", .offered = POOL_LIST(targets)}};

enum { RUN };
static const pool_field variables[] = {{"run", 0, POOL_MAX_COUNT, .usual = 0}};

// Of a ruling's details: how many balls are racked again after the shot.
enum { RACKED };

// ---- The table ----------------------------------------------------------------------------------

static carom_vec2 head_spot(const pool_table *table) {
    return carom_v2(table->head_string, 0);
}

// The apex holds this ball, or any for 0.
static void rack_balls(pool_layout *layout, int apex, carom_random *random) {
    static const pool_rack_shape triangle = {.rows = {1, 2, 3, 4, 5}};
    int places[POOL_MAX_TABLE_BALLS] = {apex};
    pool_rack_balls(layout, &triangle, layout->table->spots[0].x, places,
                    OBJECT_BALLS & ~pool_set_of(apex), random);
}

static void take_in_hand(pool_state *state) {
    state->hand = POOL_HAND_KITCHEN;
    state->layout.on_table &= ~pool_set_of(POOL_CUE_BALL);
    pool_hand_over_cue_ball(&state->layout, state->hand);
}

static void rack(pool_state *state, carom_random *random) {
    rack_balls(&state->layout, 0, random);
    take_in_hand(state);
}

// The centres of its corner balls, anticlockwise.
static void find_rack_corners(const pool_table *table, carom_vec2 corners[3]) {
    const double side = (ROWS - 1) * pool_ball_diameter(table);
    corners[0] = table->spots[0];
    corners[1] = carom_v2(corners[0].x + side * sqrt(3) / 2, -side / 2);
    corners[2] = carom_v2(corners[1].x, side / 2);
}

static bool next_rack(const pool_state *state, carom_vec2 corners[3]) {
    enum { FEW_BALLS = 5 };
    find_rack_corners(state->layout.table, corners);
    return state->phase != POOL_PHASE_OVER &&
           pool_set_count(pool_object_balls(&state->layout)) <= FEW_BALLS;
}

// Whether a ball is within the triangle's outline, or over it.
static bool is_in_rack(const pool_table *table, carom_vec2 position) {
    static const double frame = 0.005; // m
    carom_vec2 corners[3];
    find_rack_corners(table, corners);
    bool is_inside = true;
    for (int index = 0; index < 3; index++) {
        const carom_outline edge = carom_segment(corners[index], corners[(index + 1) % 3]);
        carom_vec2 normal;
        if (carom_outline_distance(&edge, position, &normal) < pool_ball_diameter(table) + frame) {
            return true;
        }
        is_inside &= carom_cross(carom_sub(edge.to, edge.from), carom_sub(position, edge.from)) > 0;
    }
    return is_inside;
}

// Puts a ball on the head spot or, if the other is in the way there, on the centre spot.
static void move_to_head_spot(pool_layout *layout, int ball) {
    layout->on_table &= ~pool_set_of(ball);
    const bool is_free = pool_spot_is_free(layout, head_spot(layout->table));
    pool_spot_near(layout, ball, is_free ? head_spot(layout->table) : carom_v2(0, 0), true);
}

// Whether the last ball is racked with the others.
static bool racks_all(const pool_layout *layout) {
    const pool_set left = pool_object_balls(layout);
    return left == 0 || (is_in_rack(layout->table, layout->positions[pool_set_lowest(left)]) &&
                         is_in_rack(layout->table, pool_cue_ball_position(layout)));
}

// A cue ball in the rack is in hand, unless a last ball in the kitchen sends it to the head spot.
static pool_hand hand_for_rack(const pool_layout *layout) {
    const pool_table *table = layout->table;
    const pool_set left = pool_object_balls(layout);
    return is_in_rack(table, pool_cue_ball_position(layout)) &&
                   (left == 0 || !pool_in_kitchen(table, layout->positions[pool_set_lowest(left)]))
               ? POOL_HAND_KITCHEN
               : POOL_HAND_NONE;
}

// For the racks that a shot leads to, since a shot has no seed of its own.
static uint64_t seed_of(const pool_state *state) {
    return (uint64_t)state->points[0] + (uint64_t)state->points[1];
}

// With one object ball left or none: racks the others, and moves what is in their way.
static void rack_again(pool_state *state) {
    pool_layout *layout = &state->layout;
    const pool_table *table = layout->table;
    carom_random random = {seed_of(state)};
    if (racks_all(layout)) {
        rack_balls(layout, 0, &random);
    } else {
        const int last = pool_set_lowest(pool_object_balls(layout));
        const carom_vec2 place = layout->positions[last];
        rack_balls(layout, last, &random);
        layout->positions[last] = place;
        if (is_in_rack(table, place)) {
            move_to_head_spot(layout, last);
        }
    }
    if (state->hand != POOL_HAND_NONE) {
        take_in_hand(state);
    } else if (is_in_rack(table, pool_cue_ball_position(layout))) {
        move_to_head_spot(layout, POOL_CUE_BALL);
    }
}

// A new opening break, in the same game.
static void open_again(pool_state *state, int breaker, uint64_t seed) {
    const pool_state old = *state;
    pool_state_rerack(state, breaker, seed);
    for (int team = 0; team < POOL_TEAMS; team++) {
        state->points[team] = old.points[team];
        state->fouls[team] = old.fouls[team];
    }
}

static bool is_valid(const pool_state *state) {
    const int target = state->rules.options[TARGET];
    return state->layout.cue_ball == POOL_CUE_BALL && state->groups[0] == POOL_GROUP_OPEN &&
           !state->may_push_out && state->hand != POOL_HAND_ANYWHERE &&
           state->fouls[0] < MOST_FOULS && state->fouls[1] < MOST_FOULS &&
           (state->phase == POOL_PHASE_OVER ||
            (state->points[0] < target && state->points[1] < target));
}

static pool_set legal_targets(const pool_state *state) {
    return pool_object_balls(&state->layout);
}

static pool_calls calls(const pool_state *state) {
    return (pool_calls){.balls = legal_targets(state), .safety = true};
}

static pool_standing standing(const pool_state *state, int team) {
    pool_standing result = {0};
    const int fouls = state->fouls[team];
    if (team == state->team && state->variables[RUN] > 0) {
        snprintf(result.detail, sizeof result.detail, "Run of %d", state->variables[RUN]);
    } else if (fouls > 0) {
        snprintf(result.detail, sizeof result.detail, "%d foul%s", fouls, fouls == 1 ? "" : "s");
    }
    return result;
}

static void say_score(pool_sentence *sentence, const pool_state *state) {
    pool_say(sentence, "To %d · %d on the table", state->rules.options[TARGET],
             pool_set_count(legal_targets(state)));
}

// ---- Rulings ------------------------------------------------------------------------------------

static bool opens_the_game(const pool_state *state, pool_call call, const pool_facts *facts) {
    const pool_set driven = facts->to_cushions | facts->potted | facts->off_table;
    return pool_dropped_as_called(facts, call) ||
           (pool_set_has(driven, POOL_CUE_BALL) &&
            pool_set_count(driven & legal_targets(state)) >= BALLS_TO_OPEN);
}

// A breaking foul is not one of the three.
static bool is_third_foul(const pool_state *state, pool_foul foul) {
    return foul != POOL_FOUL_NONE && foul != BREAKING_FOUL &&
           state->fouls[state->team] + 1 == MOST_FOULS;
}

static pool_ruling rule(const pool_state *state, pool_call call, const pool_shot *shot,
                        const pool_layout *rest) {
    const pool_set up = legal_targets(state);
    const pool_facts facts = pool_facts_of(state, up, shot);
    const pool_set gone = facts.potted | facts.off_table;
    pool_ruling ruling = pool_usual_ruling(state, &facts,
                                           state->is_break && !opens_the_game(state, call, &facts)
                                               ? BREAKING_FOUL
                                               : pool_common_foul(state, up, &facts));
    ruling.hand = facts.needs_placing ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    ruling.spotted = gone & up;
    if (ruling.foul == BREAKING_FOUL) {
        ruling.points = -BREAKING_FOUL_POINTS;
        ruling.choices = 1 << ACCEPT | 1 << BREAK_AGAIN;
    } else if (is_third_foul(state, ruling.foul)) {
        ruling.points = -FOUL_POINTS - THIRD_FOUL_POINTS;
        ruling.next = state->team;
        ruling.hand = POOL_HAND_KITCHEN;
        ruling.spotted = 0;
    } else if (ruling.foul != POOL_FOUL_NONE) {
        ruling.points = -FOUL_POINTS;
    } else if (pool_dropped_as_called(&facts, call)) {
        ruling.points = pool_set_count(gone);
        ruling.next = state->team;
        ruling.spotted = 0;
        if (state->points[state->team] + ruling.points >= state->rules.options[TARGET]) {
            pool_end_rack(&ruling, ENOUGH_POINTS, state->team);
        } else if (pool_set_count(up & ~gone) <= 1) {
            ruling.details[RACKED] = pool_set_count(OBJECT_BALLS) - !racks_all(rest);
            ruling.hand = hand_for_rack(rest);
        }
    }
    return ruling;
}

static void advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest) {
    const int shooter = state->team;
    // A time-out on the break is a breaking foul under another name.
    const pool_foul foul = ruling->choices != 0 ? BREAKING_FOUL : ruling->foul;
    const bool is_third = is_third_foul(state, foul);
    if (foul != BREAKING_FOUL) {
        state->fouls[shooter] = foul == POOL_FOUL_NONE || is_third ? 0 : state->fouls[shooter] + 1;
    }
    state->variables[RUN] = ruling->points > 0 ? state->variables[RUN] + ruling->points : 0;
    pool_apply_ruling(state, ruling, rest);
    pool_spot_all(&state->layout, ruling->spotted);
    if (is_third) {
        open_again(state, shooter, seed_of(state));
    } else if (ruling->details[RACKED] > 0) {
        rack_again(state);
    }
}

static void choose(pool_state *state, pool_choice choice, uint64_t seed) {
    if (choice == BREAK_AGAIN) {
        open_again(state, pool_opponent(state->team), seed);
    }
}

// ---- The worth of a position --------------------------------------------------------------------

// How well a last ball here would break the next rack, from 0 to 1, and from where.
typedef struct break_ball {
    double quality;
    carom_vec2 stance; // m
} break_ball;

// It is cut into the nearer foot pocket, and the tangent takes the cue ball into the rack.
static break_ball break_ball_at(const pool_table *table, carom_vec2 position) {
    static const double rack_width = 0.1, far = 0.45; // m: where half of the quality is lost
    const double side = position.y < 0 ? -1 : 1;
    const pool_lane lane = pool_lane_between(
        table, position,
        pool_pocket_goal(table, side > 0 ? POOL_FOOT_LEFT : POOL_FOOT_RIGHT, position));
    const carom_vec2 tangent = carom_scale(carom_left(lane.direction), -side);
    const carom_vec2 to_rack =
        carom_sub(carom_v2(table->spots[0].x + 2 * pool_ball_diameter(table), 0), lane.ghost);
    const double along = carom_dot(to_rack, tangent) / far;
    const double aside = carom_dot(to_rack, lane.direction) / rack_width;
    const double quality = 1 / ((1 + aside * aside) * (1 + along * along * along * along));
    return (break_ball){
        along <= 0 || quality < 0.05 || is_in_rack(table, position) ? 0 : quality,
        carom_mul_add(carom_mul_add(lane.ghost, -0.23, lane.direction), -0.19, tangent)};
}

// The chance of going on into the next rack, if one ball is potted first. That takes a break ball
// and, to get on it, a key ball near its stance.
static double chance_of_next_rack(const pool_layout *layout, const pool_survey *survey,
                                  const break_ball *break_balls, int first) {
    static const double without_a_break_ball = 0.1;
    static const double key_distance = 0.5; // m: where half of a key ball's use is lost
    const pool_set left = pool_object_balls(layout) & ~pool_set_of(first);
    int last = first;
    double quality = 0;
    for (pool_set rest = left; rest != 0;) {
        const int ball = pool_set_take(&rest);
        if (break_balls[ball].quality > quality) {
            quality = break_balls[ball].quality;
            last = ball;
        }
    }
    double key = 0;
    for (pool_set rest = survey->count == 2 ? pool_set_of(first) : left & ~pool_set_of(last);
         quality > 0 && rest != 0;) {
        const int ball = pool_set_take(&rest);
        const carom_vec2 apart = carom_sub(layout->positions[ball], break_balls[last].stance);
        key = carom_max(key, survey->openness[ball] /
                                 (1 + carom_dot(apart, apart) / (key_distance * key_distance)));
    }
    return without_a_break_ball + (1 - without_a_break_ball) * sqrt(quality) * (0.6 + 0.35 * key);
}

// The balls that a player may expect from a table that has just been broken open.
static double usual_run(double usual_chance) {
    const double chance = pool_chance_in_run(usual_chance, 0.85);
    return chance / (1 - chance);
}

static int points_needed(const pool_state *state, int team) {
    return state->rules.options[TARGET] - state->points[team];
}

// The chance of the game for the team to shoot, if it is about to gain some points, or to lose
// them.
static double chance_after(const pool_state *state, double gain) {
    static const double foul_costs[MOST_FOULS + 1] = {0, 0.4, 2.5}; // points, by the fouls in a row
    const int opponent = pool_opponent(state->team);
    const double own = points_needed(state, state->team);
    const double other = points_needed(state, opponent);
    const double fouls = foul_costs[state->fouls[opponent]] - foul_costs[state->fouls[state->team]];
    return pool_chance_from_lead(other - own + gain + fouls, 25 + 0.25 * (own + other));
}

// The same for a team at the start of a run of this mean length, which may win outright.
static double chance_with_run(const pool_state *state, double run) {
    double outright = 1;
    double next = (run - 1) / run;
    for (int balls = points_needed(state, state->team) - 1; balls > 0; balls /= 2) {
        outright *= balls % 2 == 1 ? next : 1;
        next *= next;
    }
    return outright + (1 - outright) * chance_after(state, run * (1 - outright));
}

static double worth(const pool_state *state, double scatter) {
    static const double safety_cost = 0.12;    // of the usual run: what a safety gives away
    static const double opening_cost = 0.25;   // likewise, for the opening break
    static const double breakout_share = 0.65; // of the balls that the clusters hold back
    static const double second_pot_share = 0.06;
    const pool_layout *layout = &state->layout;
    const double usual = pool_usual_pot_chance(layout->table, scatter);
    const double fresh = usual_run(usual);
    if (state->is_break) {
        return chance_after(state, -opening_cost * fresh);
    }
    pool_survey survey;
    pool_survey_balls(layout, OBJECT_BALLS, &survey);
    pool_chance pots[2];
    pool_best_chances(state, legal_targets(state), survey.clustered, scatter, pots);
    const double if_safe = chance_after(state, -safety_cost * fresh);
    if (pots[0].ball == POOL_NO_BALL) {
        return if_safe;
    }
    break_ball break_balls[POOL_MAX_TABLE_BALLS];
    for (pool_set rest = legal_targets(state); rest != 0;) {
        const int ball = pool_set_take(&rest);
        break_balls[ball] = break_ball_at(layout->table, layout->positions[ball]);
    }
    // The balls between the one now and the break ball.
    double survival = 1;
    double between = 0;
    for (int place = 1; place < survey.count - 1; place++) {
        survival *= pool_chance_in_run(usual, survey.in_order[place]);
        between += survival;
    }
    const bool needs_next_rack = points_needed(state, state->team) >= survey.count;
    double best = if_safe;
    for (const pool_chance *pot = pots; pot < pots + 2 && pot->ball != POOL_NO_BALL; pot++) {
        const double goes_on =
            needs_next_rack ? chance_of_next_rack(layout, &survey, break_balls, pot->ball) : 1;
        double run = between + survival * usual * (1 + goes_on * fresh);
        run += breakout_share * pot->breakout * carom_max(fresh - run, 0);
        run *= survey.count > 2 ? 1 - second_pot_share * (1 - pots[1].chance) : 1;
        best = carom_max(best, if_safe + pool_share_of_pot(pot->chance) *
                                             (chance_with_run(state, 1 + run) - if_safe));
    }
    return best;
}

static pool_stakes stakes(const pool_state *state, double scatter) {
    const double run = 1 + usual_run(pool_usual_pot_chance(state->layout.table, scatter));
    pool_state passed = *state;
    passed.team = pool_opponent(state->team);
    return pool_stakes_of(1 - chance_with_run(&passed, run), chance_after(state, 0),
                          chance_with_run(state, run));
}

// ---- Sentences ----------------------------------------------------------------------------------

static void say_shot(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     pool_call call, const pool_ruling *ruling) {
    if (ruling->foul == BREAKING_FOUL) {
        pool_say(sentence, "Breaking foul: the cue ball and two others must reach a cushion.");
    } else if (ruling->foul != POOL_FOUL_NONE) {
        pool_say_foul(sentence, shooter, before, ruling);
    } else if (pool_say_pots(sentence, shooter, before, call, ruling)) {
        if (ruling->points == 0) {
            pool_say_not_as_called(sentence, call);
        } else if (before->variables[RUN] > 0) {
            pool_say(sentence, ": a run of %d", before->variables[RUN] + ruling->points);
        }
        pool_say(sentence, ".");
    }
    if (ruling->foul != POOL_FOUL_NONE && ruling->next == before->team) {
        pool_say(sentence, " A third foul in a row costs %d points, and a new opening break.",
                 -ruling->points);
    } else if (ruling->points < 0) {
        pool_say(sentence, " It costs %d point%s.", -ruling->points,
                 ruling->points == -1 ? "" : "s");
    } else if (ruling->details[RACKED] > 0) {
        pool_say(sentence, " The %d balls are racked again.", ruling->details[RACKED]);
    }
}

static void say_warning(pool_sentence *sentence, const char *shooter, const pool_state *before,
                        const pool_ruling *ruling) {
    if (ruling->points == -FOUL_POINTS && before->fouls[before->team] + 2 == MOST_FOULS) {
        pool_say(sentence, " Another foul costs %s %d more.", shooter, THIRD_FOUL_POINTS);
    }
}

static void say_task(pool_sentence *sentence, const pool_state *state) {
    pool_say(sentence, "%s",
             state->is_break ? "send the cue ball and two others to a cushion, softly."
                             : "pot any ball in the pocket that you call.");
}

static void explain(pool_sentence *text, const pool_rules *rules) {
    pool_say(text,
             "Call any ball and a pocket. If it drops there, each ball potted scores a point, and "
             "you play on. The first to %d wins.\n"
             "When one ball is left, the other 14 are racked again. Pot that last ball so that the "
             "cue ball breaks them open, and your run goes on.\n"
             "The opening break is played softly, to leave no pot: the cue ball and two others "
             "must reach a cushion.\n"
             "A foul costs a point, and a third in a row 15 more.",
             rules->options[TARGET]);
}

const pool_game_def pool_straight = {.title = "Straight pool",
                                     .family = "Straight pool",
                                     .rack_noun = "game",
                                     .table = &pool_table_9ft,
                                     .balls = ALL_BALLS,
                                     .game_ball = POOL_NO_BALL,
                                     .counts_points = true,
                                     .first_shot = POOL_FIRST_SHOT_SAFETY,
                                     .own_fouls = POOL_LIST(own_fouls),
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
                                     .spottable_ball = pool_ball_to_spot_from_kitchen,
                                     .rule = rule,
                                     .advance = advance,
                                     .choose = choose,
                                     .score = pool_points_scored,
                                     .worth = worth,
                                     .stakes = stakes,
                                     .chance_weights = {1.31, 0.23, 6.93, 0.79, 5.28},
                                     .say_shot = say_shot,
                                     .say_warning = say_warning,
                                     .say_task = say_task,
                                     .next_rack = next_rack,
                                     .say_score = say_score,
                                     .explain = explain};
