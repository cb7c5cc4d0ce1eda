#include "pool/rules/courses.h"

#include <assert.h>
#include <stddef.h>

enum { MOST_BALLS = 4 };

typedef struct placed_ball {
    int number;
    carom_vec2 position;
} placed_ball;

typedef struct drill_def {
    const char *title, *lesson;
    carom_vec2 cue_ball;
    placed_ball balls[MOST_BALLS]; // up to the first that is all zero
    pool_goal goal;
    pool_stroke solution;
    const char *game; // on whose table it is played, or NULL for any kind of pool
    pool_set racked;  // the balls that lie as that game racks them
} drill_def;

enum { YELLOW = 16, GREEN, BROWN, BLUE, PINK, BLACK, COLOURS = 0x3f0000 }; // in snooker
enum { OTHER_CUE_BALL = 1, RED };                                          // in carom

static const drill_def potting[] = {
    {"Straight in",
     "Pot the 1 in the marked pocket. All three lie on one line, so aim at the middle of the ball, "
     "and use no more than half power.",
     {0.55, -0.085},
     {{1, {0.85, 0.215}}},
     {.ball = 1, .pocket = POOL_FOOT_LEFT, .first_hit = 1},
     {.speed = 0.7, .angle = 45 * CAROM_DEGREE},
     NULL,
     0},
    {"Three-quarter ball",
     "Pot the 2. Aim a little off its middle, on the side away from the pocket: a ball always "
     "leaves along the line through the two centres.",
     {0.58, 0.09},
     {{2, {0.97, 0.335}}},
     {.ball = 2, .pocket = POOL_FOOT_LEFT, .first_hit = 2},
     {.speed = 0.8, .angle = 30.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Half ball",
     "Pot the 3. Point the cue at its very edge, so that the cue ball covers half of it. That cuts "
     "it by 30 degrees, the commonest angle in pool.",
     {0.45, -0.14},
     {{3, {0.95, -0.315}}},
     {.ball = 3, .pocket = POOL_FOOT_RIGHT, .first_hit = 3},
     {.speed = 0.8, .angle = -16.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Into the side",
     "Cut the 4 into the side pocket. From an angle that pocket is narrow, so send the ball just "
     "inside the far jaw, and softly.",
     {-0.62, -0.02},
     {{4, {-0.2, 0.33}}},
     {.ball = 4, .pocket = POOL_SIDE_LEFT, .first_hit = 4},
     {.speed = 0.7, .angle = 37.7 * CAROM_DEGREE},
     NULL,
     0},
    {"Thin cut",
     "Clip the 5 thinly. A thin hit passes on little speed, so strike harder than the distance "
     "suggests.",
     {0.55, 0.5},
     {{5, {1.06, 0.425}}},
     {.ball = 5, .pocket = POOL_FOOT_LEFT, .first_hit = 5},
     {.speed = 0.9, .angle = -13.8 * CAROM_DEGREE},
     NULL,
     0},
    {"Along the cushion",
     "Roll the 6 down the cushion. Aim to touch ball and cushion together, and play softly: a fast "
     "ball rattles out of the jaws.",
     {0.4, -0.38},
     {{6, {0.85, -0.6}}},
     {.ball = 6, .pocket = POOL_FOOT_RIGHT, .first_hit = 6},
     {.speed = 0.7, .angle = -29.1 * CAROM_DEGREE},
     NULL,
     0},
    {"Long pot",
     "Pot the 7 from the far end. Distance makes every error larger, so finish the aim with the "
     "fine control.",
     {-0.3, -0.15},
     {{7, {0.98, 0.38}}},
     {.ball = 7, .pocket = POOL_FOOT_LEFT, .first_hit = 7},
     {.speed = 1.1, .angle = 21.7 * CAROM_DEGREE},
     NULL,
     0}};

static const drill_def speed[] = {
    {"Pocket speed",
     "Pot the 1 so softly that the cue ball stops in the ring. Where the cue ball stops decides "
     "your next shot, and power decides where it stops.",
     {0.68, 0.35},
     {{1, {1.07, 0.435}}},
     {.ball = 1, .pocket = POOL_FOOT_LEFT, .first_hit = 1, .zone = {1.1, 0.2}, .zone_radius = 0.15},
     {.speed = 0.58, .angle = 7.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Off the cushion",
     "The same pot, with a ring further on. A rolling ball always takes the same path, so change "
     "only the power.",
     {0.68, 0.35},
     {{1, {1.07, 0.435}}},
     {.ball = 1,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 1,
      .zone = {0.74, -0.02},
      .zone_radius = 0.19},
     {.speed = 0.9, .angle = 7.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Across the table",
     "The same pot again. Each cushion takes speed from the cue ball, so this ring needs a firm "
     "stroke.",
     {0.68, 0.35},
     {{1, {1.07, 0.435}}},
     {.ball = 1,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 1,
      .zone = {0.38, -0.415},
      .zone_radius = 0.22},
     {.speed = 1.3, .angle = 7.5 * CAROM_DEGREE},
     NULL,
     0},
    {"Thin and far",
     "Cut the 2 in, and bring the cue ball off the end cushion back to the ring. After a thin hit "
     "the cue ball keeps most of its speed.",
     {0.6, 0.55},
     {{2, {1.12, 0.5}}},
     {.ball = 2,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 2,
      .zone = {0.3, -0.395},
      .zone_radius = 0.24},
     {.speed = 1.2, .angle = -10.1 * CAROM_DEGREE},
     NULL,
     0}};

static const drill_def spin[] = {
    {"Stop shot",
     "Pot the 1 and stop the cue ball dead, in the ring. Strike a little below the centre, so that "
     "it is sliding, not rolling, when it arrives.",
     {0.4, -0.235},
     {{1, {0.7, 0.065}}},
     {.ball = 1,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 1,
      .zone = {0.66, 0.025},
      .zone_radius = 0.11},
     {.speed = 1.4, .angle = 45 * CAROM_DEGREE, .top = -0.25},
     NULL,
     0},
    {"Follow",
     "Pot the 2 and roll on into the ring. Strike well above the centre: topspin carries the cue "
     "ball forward after the hit.",
     {0.5, -0.135},
     {{2, {0.65, 0.015}}},
     {.ball = 2,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 2,
      .zone = {1.02, 0.385},
      .zone_radius = 0.18},
     {.speed = 1, .angle = 45 * CAROM_DEGREE, .top = 0.35},
     NULL,
     0},
    {"Draw",
     "Pot the 3 and bring the cue ball back into the ring. Strike as low as you can: backspin "
     "takes hold once the balls have met.",
     {0, 0.05},
     {{3, {0, 0.3}}},
     {.ball = 3, .pocket = POOL_SIDE_LEFT, .first_hit = 3, .zone = {0, -0.2}, .zone_radius = 0.2},
     {.speed = 1.45, .angle = 90 * CAROM_DEGREE, .top = -0.45},
     NULL,
     0},
    {"Stun",
     "Cut the 4 in and send the cue ball along the table into the ring. Struck below the centre it "
     "arrives sliding, and leaves at a right angle to the 4.",
     {-0.2, -0.2},
     {{4, {0, 0.2}}},
     {.ball = 4,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = 4,
      .zone = {0.62, 0.12},
      .zone_radius = 0.17},
     {.speed = 1.35, .angle = 59.8 * CAROM_DEGREE, .top = -0.35},
     NULL,
     0},
    {"Long stop",
     "Pot the 6 and stop in the ring. Backspin wears off on the way, so from further away strike "
     "lower and harder.",
     {0.15, -0.485},
     {{6, {0.9, 0.265}}},
     {.ball = 6,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 6,
      .zone = {0.845, 0.21},
      .zone_radius = 0.095},
     {.speed = 2.2, .angle = 45 * CAROM_DEGREE, .top = -0.25},
     NULL,
     0},
    {"Side spin",
     "Pot the 5 and come off the cushion into the ring. Strike right of the centre: side spin "
     "hardly bends the path, but it changes the rebound.",
     {0.75, 0.3},
     {{5, {1.19, 0.5}}},
     {.ball = 5,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 5,
      .zone = {0.8, -0.15},
      .zone_radius = 0.24},
     {.speed = 1.15, .angle = 18.6 * CAROM_DEGREE, .side = -0.45},
     NULL,
     0},
    {"Running side",
     "Pot the 1, and bring the cue ball off the end cushion into the ring. Strike right of the "
     "centre: that spin turns it out from the corner, where a plain ball hugs the side.",
     {-0.2, 0.15},
     {{1, {0, 0.5}}},
     {.ball = 1,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = 1,
      .zone = {0.81, 0.19},
      .zone_radius = 0.19},
     {.speed = 1.5, .angle = 54.9 * CAROM_DEGREE, .side = -0.4},
     NULL,
     0}};

static const drill_def position[] = {
    {"Follow for the next",
     "Pot the 1 and follow off the cushion into the ring, for the 2. Choose where the cue ball "
     "must stop before you choose the stroke.",
     {-0.08, 0.08},
     {{1, {0, 0.33}}, {2, {1.05, -0.42}}},
     {.ball = 1,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = 1,
      .zone = {1.03, 0.26},
      .zone_radius = 0.22},
     {.speed = 1.5, .angle = 67.4 * CAROM_DEGREE, .top = 0.4},
     NULL,
     0},
    {"Key ball",
     "Pot the 14 and draw into the ring. From there the last ball is a cut, which will send the "
     "cue ball into the new rack. Strike low.",
     {-0.02, 0.1},
     {{14, {0, 0.42}}, {15, {0.7, 0.27}}},
     {.ball = 14,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = 14,
      .zone = {0.03, 0.24},
      .zone_radius = 0.12},
     {.speed = 1.6, .angle = 85.7 * CAROM_DEGREE, .top = -0.45},
     "straight",
     0},
    {"Draw for the next",
     "Pot the 3 and draw back up the table into the ring, for the 4. Draw bends the cue ball back "
     "from its right-angled path.",
     {0.75, 0.22},
     {{3, {1.02, 0.42}}, {4, {-0.2, -0.45}}},
     {.ball = 3,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 3,
      .zone = {0.38, -0.31},
      .zone_radius = 0.24},
     {.speed = 1.9, .angle = 35.8 * CAROM_DEGREE, .top = -0.45},
     NULL,
     0},
    {"Two cushions",
     "Pot the 8 and come round two cushions into the ring, for the 9. Follow and right side "
     "carry the cue ball round the corner.",
     {0.6, 0.47},
     {{8, {1.08, 0.47}}, {9, {-1.15, -0.1}}, {10, {-0.2, -0.45}}},
     {.ball = 8,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = 8,
      .zone = {-0.95, 0.38},
      .zone_radius = 0.25},
     {.speed = 2.05, .angle = -5.3 * CAROM_DEGREE, .side = -0.3, .top = 0.25},
     "10-ball",
     0},
    {"Draw and hide",
     "No pot is on, so play safe. Hit the 3 full and low: it runs away, and the cue ball "
     "comes back into the ring, hidden by the 7 and the 10.",
     {0.95, 0.4},
     {{3, {0.8, 0.05}}, {7, {0.72, 0.185}}, {10, {0.74, 0.125}}},
     {.ball = POOL_NO_BALL, .first_hit = 3, .zone = {0.865, 0.205}, .zone_radius = 0.085},
     {.speed = 1.7, .angle = -113.2 * CAROM_DEGREE, .top = -0.45},
     "10-ball",
     0},
    {"Break ball",
     "Cut the 15 in, firmly and with follow, so that the cue ball drives into the rack and opens "
     "at least eleven balls.",
     {0.42, 0.3},
     {{15, {0.74, 0.22}}},
     {.ball = 15, .pocket = POOL_FOOT_LEFT, .first_hit = 15, .scatters = 11},
     {.speed = 3.8, .angle = -22.7 * CAROM_DEGREE, .top = 0.15},
     "straight",
     0xfffe}};

static const drill_def indirect[] = {
    {"Combination",
     "Hit the 1 so that it knocks the 9 in. Work backwards: find where the 1 must meet the 9, then "
     "pot the 1 into that spot.",
     {0.62, 0.33},
     {{1, {0.95, 0.4}}, {9, {1.17, 0.535}}},
     {.ball = 9, .pocket = POOL_FOOT_LEFT, .first_hit = 1},
     {.speed = 0.7, .angle = 7.7 * CAROM_DEGREE},
     NULL,
     0},
    {"Carom",
     "Glance off the 2 so that the cue ball goes on to pot the 9. A rolling ball that hits half of "
     "another turns by about 30 degrees.",
     {0.65, -0.1},
     {{2, {0.85, 0.3}}, {9, {1.22, 0.585}}},
     {.ball = 9, .pocket = POOL_FOOT_LEFT, .first_hit = 2},
     {.speed = 1.2, .angle = 67.1 * CAROM_DEGREE},
     NULL,
     0},
    {"Bank",
     "The way to the near pocket is shut, so bounce the 6 off the cushion into the far side "
     "pocket. Aim it at the pocket's mirror image; the harder you hit, the straighter it comes "
     "back.",
     {0.29, 0.03},
     {{6, {0.22, 0.3}}, {12, {0.07, 0.53}}},
     {.ball = 6, .pocket = POOL_SIDE_RIGHT, .first_hit = 6, .bank = true},
     {.speed = 1.3, .angle = 107.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Cross corner",
     "Bank the 5 across the table into the corner. Aim it at the pocket's mirror image in the side "
     "cushion.",
     {0.66, 0.2},
     {{5, {0.82, 0.4}}, {13, {1.1, 0.55}}},
     {.ball = 5, .pocket = POOL_FOOT_RIGHT, .first_hit = 5, .bank = true},
     {.speed = 1.2, .angle = 44.2 * CAROM_DEGREE},
     NULL,
     0},
    {"Kick",
     "The 7 is hidden, so send the cue ball off the far cushion first. It leaves a cushion at "
     "about the angle at which it came in.",
     {-0.5, -0.1},
     {{7, {0, 0.6}}, {10, {-0.275, 0.268}}, {13, {-0.225, 0.232}}},
     {.ball = 7, .pocket = POOL_SIDE_LEFT, .first_hit = 7, .kick = true},
     {.speed = 1.1, .angle = -75.6 * CAROM_DEGREE},
     NULL,
     0}};

static const drill_def raised[] = {
    {"Jump",
     "Jump the wall and pot the 1. Tilt the cue to about 45 degrees, and add power until the "
     "dotted arc clears the balls: the cue drives the ball down, and it bounces off the slate.",
     {0.5, 0.3},
     {{1, {1.2, 0.565}}, {10, {0.693, 0.421}}, {11, {0.711, 0.365}}, {12, {0.729, 0.309}}},
     {.ball = 1, .pocket = POOL_FOOT_LEFT, .first_hit = 1, .jump = true},
     {.speed = 3,
      .angle = 19.5 * CAROM_DEGREE,
      .elevation = 45 * CAROM_DEGREE,
      .cue = POOL_CUE_JUMP},
     NULL,
     0},
    {"Short jump",
     "The wall is close, so the cue ball must rise steeply. Tilt the cue to about 55 degrees, with "
     "only enough power to get over, and pot the 2.",
     {-0.3, 0.05},
     {{2, {0, 0.57}}, {10, {-0.287, 0.174}}, {11, {-0.238, 0.141}}, {12, {-0.189, 0.108}}},
     {.ball = 2, .pocket = POOL_SIDE_LEFT, .first_hit = 2, .jump = true},
     {.speed = 2.7,
      .angle = 57.5 * CAROM_DEGREE,
      .elevation = 55 * CAROM_DEGREE,
      .cue = POOL_CUE_JUMP},
     NULL,
     0},
    {"Jump and stop",
     "Jump, pot the 3 and stop in the ring. Tilt the cue to about 40 degrees and strike low: "
     "backspin lasts in the air, where the cloth cannot wear it off.",
     {0, -0.2},
     {{3, {0, 0.52}}, {10, {-0.058, 0}}, {11, {0, 0}}, {12, {0.058, 0}}},
     {.ball = 3,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = 3,
      .jump = true,
      .zone = {0, 0.34},
      .zone_radius = 0.21},
     {.speed = 3.9,
      .angle = 90 * CAROM_DEGREE,
      .elevation = 40 * CAROM_DEGREE,
      .top = -0.4,
      .cue = POOL_CUE_JUMP},
     NULL,
     0},
    {"Massé",
     "Curve around the 14 and pot the 8. Raise the cue to about 45 degrees, aim past the right of "
     "the 14 and strike the left of the cue ball: it bends towards its spin.",
     {0.8, 0.2},
     {{8, {1.22, 0.585}}, {14, {1.0, 0.4}}},
     {.ball = 8, .pocket = POOL_FOOT_LEFT, .first_hit = 8},
     {.speed = 1.85, .angle = 25.5 * CAROM_DEGREE, .elevation = 45 * CAROM_DEGREE, .side = 0.45},
     NULL,
     0}};

static const drill_def snooker[] = {
    {"Blue to pink",
     "Pot the blue in the middle, and stun the cue ball down the table into the ring, for the "
     "pink.",
     {-0.12, -0.27},
     {{0}},
     {.ball = BLUE,
      .pocket = POOL_SIDE_LEFT,
      .first_hit = BLUE,
      .zone = {0.40, -0.04},
      .zone_radius = 0.18},
     {.speed = 1.25, .angle = 60.5 * CAROM_DEGREE, .top = -0.36},
     "snooker",
     0x380000},
    {"Black off its spot",
     "Pot the black and screw back into the ring, for the red. Red and black in turn make the "
     "big breaks. Strike well below the centre.",
     {1.4, -0.3},
     {{1, {1.53, -0.45}}},
     {.ball = BLACK,
      .pocket = POOL_FOOT_LEFT,
      .first_hit = BLACK,
      .zone = {1.34, -0.08},
      .zone_radius = 0.18},
     {.speed = 1.5, .angle = 80.5 * CAROM_DEGREE, .top = -0.38},
     "snooker",
     COLOURS},
    {"Yellow to green",
     "The colours start here. Pot the yellow and screw back into the ring, for the green: strike "
     "as low as you can.",
     {-0.87, -0.17},
     {{0}},
     {.ball = YELLOW,
      .pocket = POOL_HEAD_RIGHT,
      .first_hit = YELLOW,
      .zone = {-0.72, 0.10},
      .zone_radius = 0.2},
     {.speed = 1.7, .angle = -146.9 * CAROM_DEGREE, .top = -0.45},
     "snooker",
     COLOURS},
    {"Escape",
     "The blue hides the red. Come off the side cushion to hit it: aim at the red's mirror image "
     "in that cushion, and play softly.",
     {-0.12, 0.0},
     {{1, {0.6, 0}}},
     {.ball = POOL_NO_BALL, .first_hit = 1, .kick = true},
     {.speed = 1.4, .angle = -69.8 * CAROM_DEGREE, .top = 0.2},
     "snooker",
     COLOURS}};

static const drill_def carom[] = {
    {"Gather",
     "Hit the yellow and then the red, so softly that all three stop in the ring. The next point "
     "is then easy.",
     {0.85, 0.33},
     {{OTHER_CUE_BALL, {1.1, 0.45}}, {RED, {1.2, 0.58}}},
     {.ball = POOL_NO_BALL,
      .first_hit = OTHER_CUE_BALL,
      .cannon = true,
      .gathers = true,
      .zone = {1.21, 0.54},
      .zone_radius = 0.21},
     {.speed = 0.3, .angle = 36.7 * CAROM_DEGREE, .top = 0.2},
     "straight-rail",
     0},
    {"Off one cushion",
     "Hit half of the yellow with a rolling ball. The cue ball turns by about 30 degrees, and "
     "comes off the cushion to the red.",
     {0.2, 0.25},
     {{OTHER_CUE_BALL, {0.6, 0.36}}, {RED, {1.25, 0.42}}},
     {.ball = POOL_NO_BALL, .first_hit = OTHER_CUE_BALL, .cannon = true},
     {.speed = 0.9, .angle = 23.1 * CAROM_DEGREE, .top = 0.3},
     "one-cushion",
     0},
    {"Round the table",
     "Hit the left of the yellow, with follow and right side. That running side carries the cue "
     "ball round three cushions, to the red in the corner.",
     {-0.2, 0.05},
     {{OTHER_CUE_BALL, {0.35, 0.35}}, {RED, {-1.3, 0.58}}},
     {.ball = POOL_NO_BALL, .first_hit = OTHER_CUE_BALL, .cannon = true},
     {.speed = 2, .angle = 33.3 * CAROM_DEGREE, .side = -0.33, .top = 0.25},
     "three-cushion",
     0}};

static const struct {
    const char *title, *summary;
    pool_grade grade;
    struct {
        const drill_def *items;
        int count;
    } drills;
} courses[POOL_COURSE_COUNT] = {
    {"Potting", "Where to aim, from straight to thin.", POOL_GRADE_BEGINNER, POOL_LIST(potting)},
    {"Speed", "Stop the cue ball where you want it, by power alone.", POOL_GRADE_BEGINNER,
     POOL_LIST(speed)},
    {"Spin", "Stop, follow, draw and side.", POOL_GRADE_IMPROVER, POOL_LIST(spin)},
    {"Position", "Pot one ball, and be ready for the next.", POOL_GRADE_IMPROVER,
     POOL_LIST(position)},
    {"Banks and kicks", "What to play when no straight pot is on.", POOL_GRADE_ADVANCED,
     POOL_LIST(indirect)},
    {"Jumps and curves", "Raise the cue, and go over or round.", POOL_GRADE_ADVANCED,
     POOL_LIST(raised)},
    {"Snooker", "The shots that make a break, on the big table.", POOL_GRADE_ADVANCED,
     POOL_LIST(snooker)},
    {"Carom", "Cannons, on the table without pockets.", POOL_GRADE_ADVANCED, POOL_LIST(carom)}};

pool_course pool_course_at(int index) {
    pool_course course = {courses[index].title, courses[index].summary, courses[index].grade, 0,
                          courses[index].drills.count};
    for (int earlier = 0; earlier < index; earlier++) {
        course.first += courses[earlier].drills.count;
    }
    return course;
}

int pool_course_of(int drill) {
    assert(drill >= 0 && drill < POOL_DRILL_COUNT);
    int course = 0;
    while (drill >= courses[course].drills.count) {
        drill -= courses[course++].drills.count;
    }
    return course;
}

static const drill_def *def_at(int index) {
    const int course = pool_course_of(index);
    return &courses[course].drills.items[index - pool_course_at(course).first];
}

const char *pool_drill_title(int index) {
    return def_at(index)->title;
}

// A ball that is taken out of a full rack leaves the apex empty.
static pool_layout racked_for(const drill_def *def, const pool_game_def *game) {
    const pool_rules rules = pool_usual_rules(game);
    pool_layout layout = pool_state_rack(&rules, game->table, 0, 1).layout;
    layout.on_table &= def->racked;
    const int taken = def->balls[0].number;
    for (pool_set rest = pool_set_has(layout.on_table, taken) ? layout.on_table : 0; rest != 0;) {
        const int ball = pool_set_take(&rest);
        if (carom_distance(layout.positions[ball], game->table->spots[0]) <
            game->table->balls.radius) {
            layout.positions[ball] = layout.positions[taken];
            break;
        }
    }
    return layout;
}

pool_drill pool_drill_at(int index) {
    const drill_def *def = def_at(index);
    pool_drill drill = {def->title, def->lesson, .goal = def->goal, .solution = def->solution};
    if (def->game != NULL) {
        drill.game = pool_game_named(def->game);
        drill.layout = racked_for(def, drill.game);
    } else {
        drill.layout.table = def->goal.jump ? &pool_table_9ft : &pool_table_classic;
    }
    pool_layout_put(&drill.layout, POOL_CUE_BALL, def->cue_ball);
    for (int at = 0; at < MOST_BALLS && def->balls[at].number != POOL_CUE_BALL; at++) {
        pool_layout_put(&drill.layout, def->balls[at].number, def->balls[at].position);
    }
    return drill;
}
