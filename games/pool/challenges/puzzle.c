// Positions are drawn at random until one has a forgiving solution and no plain one. Each number is
// drawn in a statement of its own, as <carom/random.h> asks.
#include "pool/challenges/puzzle.h"

#include "pool/challenges/day.h"
#include "pool/core/lanes.h"

#include <stddef.h>

enum { TARGET = 9, FIRST = 1, BLOCKER = 12 };

typedef struct search {
    carom_random random;
    pool_sim *sim;
    pool_drill puzzle;
    carom_vec2 mark; // m: the solution is sought among the aims that pass within a ball of it
} search;

static double draw(search *s, double low, double high) {
    return carom_random_range(&s->random, low, high);
}

static double draw_either_way(search *s, double low, double high) {
    const double size = draw(s, low, high);
    return carom_random_below(&s->random, 2) ? size : -size;
}

static double bearing(carom_vec2 from, carom_vec2 to) {
    return carom_atan2(to.y - from.y, to.x - from.x);
}

static carom_vec2 place_of(const search *s, int ball) {
    return s->puzzle.layout.positions[ball];
}

static carom_vec2 pocket_of(const search *s) {
    return pool_pocket_hole(s->puzzle.layout.table, s->puzzle.goal.pocket).centre;
}

// ---- Setting the balls out ----------------------------------------------------------------------

static bool put(search *s, int ball, carom_vec2 place) {
    pool_layout *layout = &s->puzzle.layout;
    const double room_to_cue = ball == POOL_CUE_BALL ? 0.15 : 0.005; // m
    if (!pool_is_clear_of_cushions(layout->table, place, room_to_cue) ||
        !pool_layout_fits(layout, ball, place)) {
        return false;
    }
    pool_layout_put(layout, ball, place);
    return true;
}

// Some way back from a point, and turned from a line of travel by some degrees either way.
static bool put_behind(search *s, int ball, carom_vec2 point, double travel, carom_vec2 degrees,
                       carom_vec2 distances) {
    const double angle = travel + draw_either_way(s, degrees.x, degrees.y) * CAROM_DEGREE;
    return put(s, ball,
               carom_mul_add(point, -draw(s, distances.x, distances.y), carom_heading(angle)));
}

static bool put_target(search *s, double nearest, double farthest) {
    const carom_vec2 signs = pool_pocket_signs(s->puzzle.goal.pocket);
    return put_behind(s, TARGET, pocket_of(s), carom_atan2(signs.y, signs.x), carom_v2(0, 30),
                      carom_v2(nearest, farthest));
}

// Puts a ball where it can cut another towards a point.
static bool put_for_cut(search *s, int ball, int other, carom_vec2 to, carom_vec2 degrees,
                        carom_vec2 distances) {
    const pool_lane lane = pool_lane_between(s->puzzle.layout.table, place_of(s, other), to);
    s->mark = place_of(s, other);
    return put_behind(s, ball, lane.ghost, bearing(s->mark, to), degrees, distances);
}

static bool put_between(search *s, carom_vec2 from, carom_vec2 to) {
    return put(s, BLOCKER, carom_mul_add(from, draw(s, 0.4, 0.6), carom_sub(to, from)));
}

static bool set_pot(search *s) {
    return put_target(s, 0.2, 0.55) && put_for_cut(s, POOL_CUE_BALL, TARGET, pocket_of(s),
                                                   carom_v2(8, 40), carom_v2(0.25, 0.6));
}

static bool set_draw(search *s) {
    s->puzzle.solution.top = draw(s, -0.45, -0.3);
    return set_pot(s);
}

static bool set_follow(search *s) {
    s->puzzle.solution.top = draw(s, 0.3, 0.45);
    return set_pot(s);
}

static bool set_side(search *s) {
    s->puzzle.solution.side = draw_either_way(s, 0.3, 0.4);
    s->puzzle.solution.top = draw(s, -0.2, 0.2);
    return set_pot(s);
}

static bool set_combination(search *s) {
    s->puzzle.goal.first_hit = FIRST;
    return put_target(s, 0.14, 0.28) &&
           put_for_cut(s, FIRST, TARGET, pocket_of(s), carom_v2(8, 30), carom_v2(0.1, 0.25)) &&
           put_for_cut(s, POOL_CUE_BALL, FIRST, place_of(s, TARGET), carom_v2(18, 45),
                       carom_v2(0.25, 0.5));
}

static bool set_carom(search *s) {
    s->puzzle.goal.first_hit = FIRST;
    s->puzzle.solution.top = draw(s, -0.3, 0.3);
    return put_target(s, 0.11, 0.16) &&
           put_for_cut(s, FIRST, TARGET, pocket_of(s), carom_v2(0, 30), carom_v2(0.2, 0.45)) &&
           put_for_cut(s, POOL_CUE_BALL, FIRST, place_of(s, TARGET), carom_v2(25, 60),
                       carom_v2(0.25, 0.5));
}

// A point as it is seen in the long cushion that is further from it.
static carom_vec2 image_across(const search *s, carom_vec2 point) {
    const double cushion = pool_ball_range(s->puzzle.layout.table).y * (point.y > 0 ? -1 : 1);
    return carom_v2(point.x, 2 * cushion - point.y);
}

static bool set_bank(search *s) {
    const carom_vec2 pocket = pocket_of(s);
    const double x = pocket.x + draw_either_way(s, 0.2, 0.7);
    const double y = draw(s, 0.15, 0.45) * (pocket.y > 0 ? -1 : 1);
    s->puzzle.goal.bank = true;
    return put(s, TARGET, carom_v2(x, y)) && put_between(s, place_of(s, TARGET), pocket) &&
           put_for_cut(s, POOL_CUE_BALL, TARGET, image_across(s, pocket), carom_v2(12, 35),
                       carom_v2(0.13, 0.26));
}

static bool set_kick(search *s) {
    const double x = pocket_of(s).x + draw_either_way(s, 0.5, 1.1);
    const double y = draw(s, -0.4, 0.4);
    s->puzzle.goal.kick = true;
    if (!put_target(s, 0.1, 0.15) || !put(s, POOL_CUE_BALL, carom_v2(x, y))) {
        return false;
    }
    s->mark = image_across(s, place_of(s, TARGET));
    return put_between(s, place_of(s, POOL_CUE_BALL), place_of(s, TARGET));
}

static bool put_bystanders(search *s) {
    static const int balls[] = {3, 6, 10, 13};
    const carom_vec2 range = pool_ball_range(s->puzzle.layout.table);
    for (size_t i = 0; i < sizeof balls / sizeof *balls; i++) {
        const double x = draw(s, -0.95, 0.95) * range.x;
        const carom_vec2 place = {x, draw(s, -0.9, 0.9) * range.y};
        if (carom_distance(place, place_of(s, POOL_CUE_BALL)) < 0.2 || !put(s, balls[i], place)) {
            return false;
        }
    }
    return true;
}

typedef struct puzzle_kind {
    const char *title, *task;
    bool (*set_out)(search *s);
    double slowest, fastest; // m/s
    double zone_radius;      // m, or 0
} puzzle_kind;

#define POSITION_TASK "Pot the 9 in the marked pocket, and stop the cue ball in the ring."

// From Monday. The titles do not give the spin away.
static const puzzle_kind kinds[POOL_DAYS_A_WEEK] = {
    {"Position", POSITION_TASK, set_draw, 1.1, 1.9, 0.19},
    {"Combination", "Hit the 1 first, and make it pot the 9 in the marked pocket.", set_combination,
     0.8, 1.4, 0},
    {"Bank", "Bank the 9 off a cushion into the marked pocket.", set_bank, 1, 1.7, 0},
    {"Position", POSITION_TASK, set_follow, 1, 2, 0.19},
    {"Kick", "Send the cue ball off a cushion first, and pot the 9 in the marked pocket.", set_kick,
     1, 1.6, 0},
    {"Carom", "Hit the 1 first, and go on to pot the 9 in the marked pocket.", set_carom, 0.9, 1.6,
     0},
    {"Position", POSITION_TASK, set_side, 1, 1.8, 0.19}};

// ---- Solving ------------------------------------------------------------------------------------

static bool play(search *s, pool_stroke stroke, pool_layout *rest) {
    const pool_layout *layout = &s->puzzle.layout;
    pool_shot shot;
    stroke = pool_cue_clear(layout, stroke);
    return pool_sim_strike(s->sim, layout, &stroke, POOL_CONTACTS_ONLY, &shot, rest) == CAROM_OK &&
           pool_drill_fault(&s->puzzle, &shot, rest) == NULL;
}

static bool works(search *s, pool_stroke stroke) {
    pool_layout rest;
    return play(s, stroke, &rest);
}

// Sets the solution's aim to the middle of the widest range that works. False if none does.
static bool find_aim(search *s) {
    const double step = 0.25 * CAROM_DEGREE;
    const carom_vec2 cue_ball = place_of(s, POOL_CUE_BALL);
    const double middle = bearing(cue_ball, s->mark);
    const double widths = s->puzzle.goal.kick ? 4 : 1; // a cushion is no true mirror
    const int reach = (int)(widths * pool_ball_diameter(s->puzzle.layout.table) /
                            carom_distance(cue_ball, s->mark) / step);
    pool_stroke stroke = s->puzzle.solution;
    int run = 0;
    int longest = 0;
    for (int at = -reach; at <= reach; at++) {
        stroke.angle = middle + at * step;
        run = works(s, stroke) ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            s->puzzle.solution.angle = stroke.angle - (run - 1) * step / 2;
        }
    }
    return longest > 1;
}

// The ring goes round the place where the solution leaves the cue ball, wholly on the cloth.
static bool find_zone(search *s, double radius) {
    pool_layout rest;
    if (!play(s, s->puzzle.solution, &rest)) {
        return false;
    }
    s->puzzle.goal.zone = pool_cue_ball_position(&rest);
    s->puzzle.goal.zone_radius = radius;
    return pool_is_clear_of_cushions(rest.table, s->puzzle.goal.zone, radius - 0.02) &&
           carom_distance(s->puzzle.goal.zone, s->mark) > 2 * radius;
}

// Each error is more than half a tap of the key that sets that part.
static bool is_forgiving(search *s) {
    static const pool_stroke errors[] = {
        {.angle = 0.2 * CAROM_DEGREE}, {.speed = 0.08}, {.top = 0.03}, {.side = 0.03}};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
        for (int way = -1; way <= 1; way += 2) {
            pool_stroke stroke = s->puzzle.solution;
            stroke.angle += way * errors[i].angle;
            stroke.speed += way * errors[i].speed;
            stroke.top += way * errors[i].top;
            stroke.side += way * errors[i].side;
            if (!works(s, stroke)) {
                return false;
            }
        }
    }
    return works(s, s->puzzle.solution);
}

// Whether a stroke without spin does it, aimed at the first ball's middle or to pot the target.
static bool is_trivial(search *s) {
    const carom_vec2 marks[] = {
        place_of(s, s->puzzle.goal.first_hit),
        pool_lane_between(s->puzzle.layout.table, place_of(s, TARGET), pocket_of(s)).ghost};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        const double angle = bearing(place_of(s, POOL_CUE_BALL), marks[i]);
        for (int tenths = 3; tenths <= 25; tenths++) {
            if (works(s, (pool_stroke){.speed = tenths / 10.0, .angle = angle})) {
                return true;
            }
        }
    }
    return false;
}

// A cue that has to rise over a ball would swerve the shot.
static bool has_level_cue(const search *s) {
    return pool_cue_clear(&s->puzzle.layout, s->puzzle.solution).elevation < 7 * CAROM_DEGREE;
}

static bool try_one(search *s, const puzzle_kind *kind) {
    s->puzzle = (pool_drill){.title = kind->title,
                             .lesson = kind->task,
                             .layout.table = &pool_table_classic,
                             .goal = {.ball = TARGET, .first_hit = TARGET}};
    s->puzzle.goal.pocket = (pool_pocket)carom_random_below(&s->random, POOL_MAX_POCKETS);
    s->puzzle.solution.speed = draw(s, kind->slowest, kind->fastest);
    return kind->set_out(s) && put_bystanders(s) && find_aim(s) && has_level_cue(s) &&
           (kind->zone_radius == 0 || find_zone(s, kind->zone_radius)) && is_forgiving(s) &&
           !is_trivial(s);
}

bool pool_puzzle_make(int day, pool_drill *puzzle) {
    search s = {.random = {(uint64_t)day},
                .sim = pool_sim_create(POOL_STANDARD_PHYSICS, pool_table_classic.balls.count)};
    if (s.sim == NULL) {
        return false;
    }
    while (!try_one(&s, &kinds[pool_weekday(day)])) {
    }
    pool_sim_destroy(s.sim);
    *puzzle = s.puzzle;
    return true;
}
