// Minigolf without a window: a hole from a level file (docs/golf.md), and the turns played on it.
#ifndef GOLF_H
#define GOLF_H

#include <carom/blob.h>
#include <carom/level.h>
#include <carom/turning.h>

enum { GOLF_HOLES = 9, GOLF_MAX_PLAYERS = 4, GOLF_MAX_PIPES = 8, GOLF_MAX_EDGES = 2048 };
enum { GOLF_TRACE_POINTS = 49, GOLF_NAME_SIZE = 48 };
enum { GOLF_OVER_PAR = 5 }; // a player picks up at this many strokes over par
enum { GOLF_TAG_RAIL, GOLF_TAG_BORDER, GOLF_TAG_WATER, GOLF_TAG_CUP };

#define GOLF_TICK 0.02 // s
// m. Walls are thin, so the ball keeps clear of them by half the width that a rail is drawn with.
#define GOLF_BALL_RADIUS 0.05
#define GOLF_RAIL_RADIUS 0.045
#define GOLF_CUP_RADIUS 0.11 // m, of a pipe's mouth too
#define GOLF_GREEN_DRAG 0.8  // m/s^2

typedef struct golf_pipe {
    carom_vec2 from, to; // m
    carom_vec2 heading;  // unit: the way that the ball comes out
} golf_pipe;

typedef struct golf_hole {
    char name[GOLF_NAME_SIZE], hint[4 * GOLF_NAME_SIZE];
    int par, pipe_count, edge_count;
    carom_vec2 tee, cup; // m
    carom_box view;      // m
    golf_pipe pipes[GOLF_MAX_PIPES];
    carom_vec2 border[2 * GOLF_MAX_EDGES]; // m: the two ends of each edge of the green
} golf_hole;

extern const carom_blob *const golf_course[GOLF_HOLES];

carom_world_def golf_world_def(void);
// Loading a level in this format fills in the hole, unless there is a fault.
carom_level_format golf_format(golf_hole *hole);
// Writes points along a segment or an arc, at most 7.5 degrees apart, and returns how many.
int golf_trace(const carom_outline *line, carom_vec2 points[GOLF_TRACE_POINTS]);
// The distance in m from the border to a point, negative on the green.
double golf_border_distance(const golf_hole *hole, carom_vec2 point);
// Adds the ball, if there is room for it on the green and out of the pipes. ball may be NULL.
bool golf_add_ball(const golf_hole *hole, carom_world *world, carom_vec2 at, carom_body_id *ball);

typedef struct golf_stroke {
    carom_vec2 direction; // unit
    double power;         // from 0 to 1
} golf_stroke;

typedef enum golf_outcome { GOLF_NOTHING, GOLF_STOPPED, GOLF_HOLED, GOLF_LOST } golf_outcome;

typedef struct golf_player {
    carom_vec2 lie; // m: where the next stroke is played from
    int strokes;    // with penalties
    bool finished;  // holed, or picked up
} golf_player;

// Players take turns. Only the ball that rolls is in the world, so none is in another's way.
typedef struct golf_play {
    const golf_hole *hole;
    carom_world *world;
    golf_player players[GOLF_MAX_PLAYERS];
    int player_count, turn;
    bool rolling, over;
    // Of the last stroke:
    carom_body_id ball;
    int ticks;
    golf_outcome outcome;
    carom_vec2 end; // m
} golf_play;

// For a world that holds the hole and no ball. Both must outlive the play.
golf_play golf_begin(const golf_hole *hole, carom_world *world, int player_count, int first);
// For the player whose turn it is, while no ball rolls.
void golf_putt(golf_play *play, golf_stroke stroke);
// Call for each event of the world, at its time.
void golf_event(golf_play *play, const carom_event *event);
// Call every GOLF_TICK. Unless it returns GOLF_NOTHING, a stroke has ended and the turn has passed.
golf_outcome golf_tick(golf_play *play);
// m: where a player's ball rolls or lies.
carom_vec2 golf_ball_place(const golf_play *play, int player);

#endif
