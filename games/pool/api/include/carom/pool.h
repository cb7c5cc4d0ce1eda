// Cue games without a window: tables, shots, batches of shots, refereed matches, the computer and
// the review. The Python package stands on this header.
//
// Units are metres, seconds and radians. The origin is the table's centre, x runs towards the foot
// rail, and y to the left of someone who stands at the head. The same calls give the same bits on
// every platform and any number of threads.
//
// Rules, fouls, choices, pockets and the like go by the names that match files give them. A name
// that a call hands out lives for ever, unless it says otherwise.
//
// Any thread may read a table. Use each other object from one thread at a time. Pointers must not
// be NULL unless it says so.
#ifndef CAROM_POOL_H
#define CAROM_POOL_H

#include <carom/physics.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CAROM_POOL_NONE = -1, // no ball, pocket or team
    CAROM_POOL_MAX_BALLS = 32,
    CAROM_POOL_MAX_CUSHIONS = 6,
    CAROM_POOL_MAX_PIECES = 5,
    CAROM_POOL_MAX_POCKETS = 6,
    CAROM_POOL_MAX_CHOICES = 32,
    CAROM_POOL_MAX_THREADS = 1024,
    CAROM_POOL_TEXT_SIZE = 2048 // bytes of a sentence or a link, with the terminator
};

// Why this thread's last call that failed did so: "strokes[3]: speed is NaN". A call that fails
// changes no object, and gives NULL for one that it was to make. Arrays of results may be part
// written.
CAROM_API const char *carom_pool_error(void);

// These list names from index 0, and give NULL past the last.
CAROM_API const char *carom_pool_table_name(int index);
CAROM_API const char *carom_pool_rules_name(int index);
CAROM_API const char *carom_pool_pocket_name(int index);
CAROM_API const char *carom_pool_cue_name(int index);
CAROM_API const char *carom_pool_event_name(int index);

// ---- Tables -------------------------------------------------------------------------------------

typedef struct carom_pool_table carom_pool_table;

typedef struct carom_pool_table_def {
    // A name such as "9ft-tight", the path of a table file, or the text of one. Default "9ft".
    const char *source;
    const char *laws;   // "real", the default, or "swap"
    double cloth_speed; // from 0.25 to 4: how far a ball rolls, relative to usual. Default 1.
} carom_pool_table_def;

// A definition with the defaults.
CAROM_API carom_pool_table_def carom_pool_table_default(void);

// A table never changes. Whatever is made from one keeps its own copy.
CAROM_API carom_status carom_pool_table_create(const carom_pool_table_def *def,
                                               carom_pool_table **table);
// Accepts NULL.
CAROM_API void carom_pool_table_destroy(carom_pool_table *table);

// Its source is a table file's text with every field, which lives as long as the table.
CAROM_API carom_pool_table_def carom_pool_table_definition(const carom_pool_table *table);

typedef struct carom_pool_geometry {
    double length, width; // m, between the cushions' noses
    double ball_radius;   // m
    int ball_count, cushion_count, piece_count, pocket_count;
    // Anticlockwise from the foot rail. Between two pockets, a cushion's pieces are a facing, a
    // jaw's circle, the nose, a jaw's circle and a facing. Without pockets there is only the nose.
    carom_outline cushions[CAROM_POOL_MAX_CUSHIONS][CAROM_POOL_MAX_PIECES];
    carom_outline pockets[CAROM_POOL_MAX_POCKETS]; // a ball drops when its centre enters one
} carom_pool_geometry;

// The table's size and outline.
CAROM_API void carom_pool_table_geometry(const carom_pool_table *table,
                                         carom_pool_geometry *geometry);

// ---- Layouts and strokes ------------------------------------------------------------------------

// Bit n stands for ball n.
typedef uint32_t carom_pool_set;

// Balls at rest.
typedef struct carom_pool_layout {
    carom_vec2 positions[CAROM_POOL_MAX_BALLS]; // m. Calls give NaN for a ball not on the table.
    carom_pool_set on_table;
    int cue_ball; // the ball that the next stroke hits
} carom_pool_layout;

// Moves balls that overlap each other or a cushion by up to 0.1 mm, as rounded coordinates do, just
// clear. Refuses a layout with more overlap, or with a ball off the table.
CAROM_API carom_status carom_pool_layout_settle(const carom_pool_table *table,
                                                carom_pool_layout *layout);

typedef enum carom_pool_cue {
    CAROM_POOL_CUE_PLAYING,
    CAROM_POOL_CUE_BREAK,
    CAROM_POOL_CUE_JUMP
} carom_pool_cue;

typedef struct carom_pool_stroke {
    double speed;     // m/s, of the cue: up to 50. A hard break is 8.
    double angle;     // rad, anticlockwise from +x
    double elevation; // rad, of the butt above the tip: from 0 to a right angle
    double side;      // ball radii, to the player's left of the centre
    double top;       // ball radii, above the centre
    // rad: the part of the elevation that only takes the cue over a rail or a ball, and does not
    // drive the cue ball into the slate. Usually 0.
    double lift;
    carom_pool_cue cue;
} carom_pool_stroke;

// A stroke is played as it is given, even if the cue would pass through a rail or a ball. This
// raises the cue until it clears them, as the window does for a player.
CAROM_API carom_status carom_pool_clear_cue(const carom_pool_table *table,
                                            const carom_pool_layout *layout,
                                            carom_pool_stroke *stroke);

// Spells a shot as "pool=...": the part of a link after '#', which `carom pool --open` takes too.
CAROM_API carom_status carom_pool_link_write(const carom_pool_table *table,
                                             const carom_pool_layout *layout,
                                             const carom_pool_stroke *stroke,
                                             char link[CAROM_POOL_TEXT_SIZE]);
// Reads the link in a text. The table is the caller's.
CAROM_API carom_status carom_pool_link_read(const char *text, carom_pool_table **table,
                                            carom_pool_layout *layout, carom_pool_stroke *stroke);

// ---- Shots --------------------------------------------------------------------------------------

typedef enum carom_pool_event_kind {
    CAROM_POOL_EVENT_BALL,
    CAROM_POOL_EVENT_CUSHION,
    CAROM_POOL_EVENT_POCKET,
    CAROM_POOL_EVENT_OFF,   // the ball left the table
    CAROM_POOL_EVENT_SLATE, // it bounced or landed on the cloth
    CAROM_POOL_EVENT_RAIL,  // it hit the top of a rail, or a pocket's rim
    CAROM_POOL_EVENT_MISCUE,
    CAROM_POOL_EVENT_SCOOP,
    CAROM_POOL_EVENT_DOUBLE_HIT
} carom_pool_event_kind;

typedef struct carom_pool_event {
    carom_pool_event_kind kind;
    int ball;         // of two balls, the lower
    int other;        // the other ball, the cushion, the pocket, or 0
    double time;      // s after the stroke
    double speed;     // m/s, closing
    carom_vec2 point; // m
} carom_pool_event;

// How a ball moves from path.start until its next segment starts, or it leaves play.
typedef struct carom_pool_segment {
    int ball;
    carom_path path;
    carom_flight flight;
} carom_pool_segment;

// Its arrays are in time order, and belong to whoever handed it out.
typedef struct carom_pool_shot {
    double duration; // s, to the end of all spin
    const carom_pool_event *events;
    const carom_pool_segment *segments; // with one at time 0 for every ball
    int event_count, segment_count;
    carom_pool_layout rest; // where the balls stopped
} carom_pool_shot;

// A ball at one moment. The third coordinate of its position is the gap under it.
typedef struct carom_pool_ball {
    carom_vec3 position, velocity, spin; // m, m/s and rad/s; NaN if it is not on the table
} carom_pool_ball;

// Reads balls 0 to ball_count - 1 off a shot at each time, into balls[time * ball_count + ball].
CAROM_API carom_status carom_pool_shot_sample(const carom_pool_shot *shot, const double *times,
                                              int time_count, int ball_count,
                                              carom_pool_ball *balls);

// Plays shots on one table.
typedef struct carom_pool_sim carom_pool_sim;

// Batches use this many threads, the caller's included, or with 0 one for each core.
CAROM_API carom_status carom_pool_sim_create(const carom_pool_table *table, int threads,
                                             carom_pool_sim **sim);
// Accepts NULL.
CAROM_API void carom_pool_sim_destroy(carom_pool_sim *sim);

// Plays one shot to rest. Its arrays are good until the sim's next shot or batch.
CAROM_API carom_status carom_pool_sim_strike(carom_pool_sim *sim, const carom_pool_layout *layout,
                                             const carom_pool_stroke *stroke,
                                             carom_pool_shot *shot);

// One shot of a batch.
typedef struct carom_pool_outcome {
    double duration; // s
    int first_hit;   // the ball that the cue ball hit first, or CAROM_POOL_NONE
    int event_count;
    carom_pool_set off_table;
    int8_t pockets[CAROM_POOL_MAX_BALLS]; // where each ball dropped, or CAROM_POOL_NONE
} carom_pool_outcome;

typedef struct carom_pool_batch {
    const carom_pool_layout *layouts;
    const carom_pool_stroke *strokes;
    int layout_count; // 1, or one for each stroke
    int first, end;   // the strokes from first to end - 1 are played
    int ball_count;   // of each shot, in positions
    // The results go here: at [stroke * ball_count + ball], and at [stroke].
    carom_vec2 *positions;
    carom_pool_outcome *outcomes;
} carom_pool_batch;

// Plays each stroke on its own. The error is that of the first that fails, and the others may have
// been played.
CAROM_API carom_status carom_pool_sim_play_batch(carom_pool_sim *sim,
                                                 const carom_pool_batch *batch);

// ---- Matches ------------------------------------------------------------------------------------

// Two teams, a referee and every turn. Player n is in team n % 2; only doubles have four.
typedef struct carom_pool_match carom_pool_match;

typedef struct carom_pool_match_def {
    const char *rules;             // default "8-ball", which stands for "casual"
    const char *options;           // the rules' own, as in a match file: {"to":30}. May be NULL.
    const carom_pool_table *table; // NULL for the rules' usual one: "9ft" for pool
    const char *names[2];          // UTF-8, under 96 bytes. Default "Player 1" and "Player 2".
    int race;                      // racks to win. Default 1.
    int first;                     // the player who starts. Default 0.
    uint64_t seed;                 // for the racks and the computer

    // To start from a position and not from a rack. The rest count only if this is not NULL.
    const carom_pool_layout *layout;
    bool is_break;
    const char *hand;      // "none", "kitchen" or "anywhere". NULL for none, or a break's own.
    const char *group;     // the first player's: "open", "solids" or "stripes". NULL for open.
    const char *variables; // the rules' own, as in a match file: {"on":"colour"}. May be NULL.
    int points[2], fouls[2];
} carom_pool_match_def;

// A definition with the defaults.
CAROM_API carom_pool_match_def carom_pool_match_default(void);

// A match that is ready for its first shot.
CAROM_API carom_status carom_pool_match_create(const carom_pool_match_def *def,
                                               carom_pool_match **match);
// From the bytes of a match file of any version. Errors go by the name.
CAROM_API carom_status carom_pool_match_read(const char *text, size_t size, const char *name,
                                             carom_pool_match **match);
// The bytes of its match file, which are not terminated. They are good until this is next called.
CAROM_API carom_status carom_pool_match_write(carom_pool_match *match, const char **text,
                                              size_t *size);
// Accepts NULL.
CAROM_API void carom_pool_match_destroy(carom_pool_match *match);

// The table and the players' names live as long as the match.
typedef struct carom_pool_match_info {
    const carom_pool_table *table;
    const char *rules;
    const char *names[4]; // NULL past the last
    uint64_t seed;
    int race;
    int ball_count; // the game's balls are numbered below this
    int turn_count; // that stand
    int winner;     // the team that has won the race, or CAROM_POOL_NONE
} carom_pool_match_info;

// What the match is, and how far it has got.
CAROM_API void carom_pool_match_describe(const carom_pool_match *match,
                                         carom_pool_match_info *info);

// A match between two turns. Its pairs go by team.
typedef struct carom_pool_state {
    const char *phase; // "shoot", "choose", or "over" once a rack is won
    const char *hand;  // where the cue ball may be put: "none", "kitchen" or "anywhere"
    const char *groups[2];
    const char *choices[CAROM_POOL_MAX_CHOICES]; // NULL past the last
    int player, team;                            // who acts, or has won the rack
    int racks[2], points[2], fouls[2];           // the fouls are those in a row
    carom_pool_set targets;                      // the balls that may be hit first
    bool is_break, may_push_out, must_call;
    carom_pool_layout layout;
} carom_pool_state;

// The state now.
CAROM_API void carom_pool_match_state(const carom_pool_match *match, carom_pool_state *state);

typedef struct carom_pool_action {
    // "shoot", "choose", "spot", "concede", "rerack", "next-rack" or "time-out"
    const char *kind;
    const char *choice; // for "choose": one of the state's

    // For "shoot".
    carom_pool_stroke stroke;
    bool moves_cue_ball; // with ball in hand, to this place
    carom_vec2 cue_ball; // m
    // NULL, "pocket", "nominated", "safety" or "push-out". The first two need the ball, and the
    // first the pocket too. A call that the rules have no use for is ignored.
    const char *call;
    const char *called_pocket;
    int called_ball;
} carom_pool_action;

// Plays an action for whoever acts, as a new turn.
CAROM_API carom_status carom_pool_match_play(carom_pool_match *match,
                                             const carom_pool_action *action);
// Takes the last turn back. False if there is none.
CAROM_API bool carom_pool_match_undo(carom_pool_match *match);

typedef struct carom_pool_ruling {
    const char *foul;   // such as "scratch", or NULL
    const char *ending; // why the rack is over, or NULL
    int winner, next;   // teams, or CAROM_POOL_NONE
    int first_hit;      // or CAROM_POOL_NONE
    int points;         // for the shooter
    int penalty;        // points for the opponent
    carom_pool_set potted, off_table, spotted;
} carom_pool_ruling;

typedef struct carom_pool_turn {
    int player;
    bool has_shot, has_ruling;
    carom_pool_action action;
    carom_pool_state before, after; // before has the cue ball where it was struck
    carom_pool_shot shot;           // good until the match next plays
    carom_pool_ruling ruling;
    char text[CAROM_POOL_TEXT_SIZE]; // "Foul: Ana hit the 11 first. Bo has ball in hand."
} carom_pool_turn;

// One of the turns that stand, from 0.
CAROM_API carom_status carom_pool_match_turn(const carom_pool_match *match, int index,
                                             carom_pool_turn *turn);

// ---- The computer -------------------------------------------------------------------------------

// One decision, for whoever acts. It copies what it needs from the match.
typedef struct carom_pool_search carom_pool_search;

// The level is "easy", "medium", "hard", "pro", "random", or "human" for a hint that suits a
// person's accuracy. With seed 0, the decision follows from the match's seed and turn alone.
CAROM_API carom_status carom_pool_search_create(const carom_pool_match *match, const char *level,
                                                uint64_t seed, carom_pool_search **search);
// Accepts NULL.
CAROM_API void carom_pool_search_destroy(carom_pool_search *search);

typedef struct carom_pool_plan {
    carom_pool_action meant;  // without the level's errors
    carom_pool_action action; // as the level plays it
    double chance;            // from 0 to 1: that it keeps the table or wins the rack
    int simulations;
    bool is_safety;
} carom_pool_plan;

// Thinks for a few milliseconds, on every core. True once it has decided, and filled in the plan.
CAROM_API bool carom_pool_search_think(carom_pool_search *search, carom_pool_plan *plan);

// ---- The review ---------------------------------------------------------------------------------

// Rates a match's shots against the best that it finds. It copies what it needs from the match.
typedef struct carom_pool_review carom_pool_review;

// For the shots among turns first to end - 1. The threads are as for a sim.
CAROM_API carom_status carom_pool_review_create(const carom_pool_match *match, int first, int end,
                                                int threads, carom_pool_review **review);
// Accepts NULL.
CAROM_API void carom_pool_review_destroy(carom_pool_review *review);

// Works for a few milliseconds. True once every shot is done.
CAROM_API bool carom_pool_review_think(carom_pool_review *review);

// How a shot fares under a person's errors. Each number is from 0 to 1.
typedef struct carom_pool_rating {
    carom_pool_action action;
    double chance;  // that the shooter's team wins the rack
    double success; // that it keeps the table or wins the rack
    double foul;    // that it is a foul, or loses the rack
} carom_pool_rating;

typedef struct carom_pool_shot_review {
    int turn, rack, player;
    bool is_turning_point;
    double before, after; // the shooter's chance of the rack, in the two positions
    carom_pool_rating played, best;
    const char *verdict; // "best", "good", "poor-choice", "near-miss", "miss", "lucky", "unlucky"
    const char *comment; // lives as long as the review
} carom_pool_shot_review;

// The shots in the order of play, from 0. False past the last, and for one that is not done.
CAROM_API bool carom_pool_review_shot(const carom_pool_review *review, int index,
                                      carom_pool_shot_review *shot);

#ifdef __cplusplus
}
#endif

#endif
