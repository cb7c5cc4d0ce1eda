// A billiard table as data, and the outline that follows from it. SI units. The origin is the
// table's centre, x runs towards the foot rail, and y to the left of someone who stands at the
// head. Every table is symmetric about both axes, but for the marks on its cloth.
#ifndef POOL_TABLE_H
#define POOL_TABLE_H

#include <carom/physics.h>

enum {
    POOL_TABLE_NAME_SIZE = 32,
    POOL_MAX_TABLE_BALLS = 32,
    POOL_MAX_SPOTS = 8,
    POOL_MAX_CUSHIONS = 6,
    POOL_MAX_POCKETS = 6,
    POOL_MAX_CUSHION_PIECES = 5
};

// How a set of balls is painted.
typedef enum pool_ball_style {
    POOL_BALLS_NUMBERED, // 0 is the cue ball, 1 to 8 are solid and 9 to 15 striped
    POOL_BALLS_SNOOKER,  // 0 is the cue ball, 1 to 15 are reds, and 16 to 21 yellow to black
    POOL_BALLS_CAROM,    // white, yellow and red
    POOL_BALL_STYLE_COUNT
} pool_ball_style;

// How the rails, the pockets' fittings and the legs look. It has no effect on play.
typedef enum pool_table_style {
    POOL_STYLE_POOL,
    POOL_STYLE_BAR,
    POOL_STYLE_SNOOKER,
    POOL_STYLE_CAROM,
    POOL_TABLE_STYLE_COUNT
} pool_table_style;

typedef struct pool_balls_def {
    int count; // they are numbered from 0
    pool_ball_style style;
    double radius; // m
    double mass;   // kg
    carom_material material;
} pool_balls_def;

typedef struct pool_cloth_def {
    double sliding, rolling; // coefficients of friction
    double drag;             // 1/s; a rolling ball also slows by this times its speed
    double spin_decay;       // rad/s^2
    double spin_relief;      // as in carom_world_def
    double wear;             // how worn it looks, from 0 to 1
} pool_cloth_def;

typedef struct pool_cushions_def {
    double width;       // m, from the nose to the wood
    double nose_height; // m, above the cloth
    double rail_height; // m, of the wood above the cloth
    double rail_width;  // m, of the wood; a ball that passes beyond it is off the table
    carom_material material;
    carom_nose_def nose;
} pool_cushions_def;

// How balls leave the cloth, on a table that has air.
typedef struct pool_air_def {
    double slate_restitution;
    double least_hop; // m; a ball that would rise less stays on the cloth
    // A nose drives a ball down, and the slate bounces this share of that speed. With 0, cushions
    // keep a ball on the cloth in the plane.
    double cushion_hop;
} pool_air_def;

// How the cues' tips behave. Restitutions of 1, an offset of 1 and no follow-through make an ideal
// cue.
typedef struct pool_tips_def {
    double leather, phenolic; // restitution of the playing cue's tip, and the break and jump cues'
    double miscue_offset;     // ball radii from the centre; further out, the tip slips
    double follow_through;    // m that a level cue travels on; within it, it can hit twice
} pool_tips_def;

// At a pocket, each cushion turns from its nose into a facing. The place where those two lines meet
// is the cushion's point, which the jaw rounds off.
typedef struct pool_pocket_def {
    double mouth;       // m, between the two points
    double cut_degrees; // the angle inside the cushion between nose and facing
    double jaw_radius;  // m
    double shelf;       // m, from the middle of the mouth to the hole's edge
    double radius;      // m, of the hole: a ball drops when its centre enters it
} pool_pocket_def;

typedef struct pool_table {
    char name[POOL_TABLE_NAME_SIZE];
    pool_table_style style;
    double half_length, half_width; // m, to the cushions' noses
    pool_balls_def balls;
    pool_cloth_def cloth;
    pool_cushions_def cushions;
    pool_tips_def tips;
    pool_pocket_def corner, side; // unused without pockets
    pool_air_def air;             // unused without air
    bool has_pockets;
    bool has_air; // without it, no ball leaves the plane

    bool head_string_is_drawn;
    int spot_count;     // at least 1
    double head_string; // m, its x; the kitchen lies behind it
    // m. Unless it is 0, the kitchen is only the half circle around the middle of the head string.
    double d_radius;
    carom_vec2 spots[POOL_MAX_SPOTS]; // m; the first is the foot spot, on the long centre line
} pool_table;

// The 9-foot table with wide pockets, as pooltool defines it.
extern const pool_table pool_table_classic;
// With the WPA's pockets.
extern const pool_table pool_table_9ft, pool_table_8ft, pool_table_7ft;
// Its spots are the pink's, the blue's, the black's, the brown's, the green's and the yellow's.
extern const pool_table pool_table_snooker;
// Its spots are the foot spot, the centre, the head spot, and those to the left and right of that.
extern const pool_table pool_table_carom;

// The tables that ship, up to a NULL.
extern const pool_table *const pool_tables[];

// Whether every field but the name is the same.
bool pool_table_is_like(const pool_table *a, const pool_table *b);
// The same, with the name included.
bool pool_table_equals(const pool_table *a, const pool_table *b);

typedef struct pool_table_fault {
    const char *field, *reason; // both live for ever, and are NULL if there is no fault
} pool_table_fault;

// Whether each field is in its range and the parts of a table fit together, so that a ball can drop
// into every pocket and can roll off the cloth in no other way.
pool_table_fault pool_table_check(const pool_table *table);

// ---- The outline --------------------------------------------------------------------------------

typedef enum pool_pocket {
    POOL_HEAD_LEFT,
    POOL_HEAD_RIGHT,
    POOL_SIDE_LEFT,
    POOL_SIDE_RIGHT,
    POOL_FOOT_LEFT,
    POOL_FOOT_RIGHT,
    POOL_NO_POCKET
} pool_pocket;

static inline int pool_pocket_count(const pool_table *table) {
    return table->has_pockets ? POOL_MAX_POCKETS : 0;
}

// A long side has two cushions if there are pockets.
static inline int pool_cushion_count(const pool_table *table) {
    return table->has_pockets ? POOL_MAX_CUSHIONS : 4;
}

static inline bool pool_is_side_pocket(pool_pocket pocket) {
    return pocket == POOL_SIDE_LEFT || pocket == POOL_SIDE_RIGHT;
}

// The signs of a pocket's coordinates: x is 0 for a side pocket.
static inline carom_vec2 pool_pocket_signs(pool_pocket pocket) {
    static const carom_vec2 signs[POOL_MAX_POCKETS] = {{-1, 1}, {-1, -1}, {0, 1},
                                                       {0, -1}, {1, 1},   {1, -1}};
    return signs[pocket];
}

// One length of rubber. Between two pockets it is a facing, a jaw's circle, the nose, a jaw's
// circle and a facing; without pockets, only the nose. Each segment has the playing side on its
// left, and ends where it touches the jaw that follows it.
typedef struct pool_cushion {
    carom_outline pieces[POOL_MAX_CUSHION_PIECES];
    int piece_count;
} pool_cushion;

// The cushions run anticlockwise from the foot rail.
pool_cushion pool_cushion_of(const pool_table *table, int cushion);

// The circle that a ball's centre enters when it drops.
carom_outline pool_pocket_hole(const pool_table *table, pool_pocket pocket);

// The segment between a pocket's two points, with the playing side on its left.
carom_outline pool_pocket_mouth(const pool_table *table, pool_pocket pocket);

// As files name it: "foot-left".
const char *pool_pocket_name(pool_pocket pocket);

typedef struct pool_cushion_gap {
    double gap;        // m from the ball's surface; negative when they overlap
    carom_vec2 normal; // unit, away from the cushion
    int cushion;
} pool_cushion_gap;

// The cushion nearest to a ball at this position.
pool_cushion_gap pool_nearest_cushion(const pool_table *table, carom_vec2 position);

// m
static inline double pool_ball_diameter(const pool_table *table) {
    return 2 * table->balls.radius;
}

// m: how far a ball's centre can go along each axis before it meets a nose.
static inline carom_vec2 pool_ball_range(const pool_table *table) {
    return carom_v2(table->half_length - table->balls.radius,
                    table->half_width - table->balls.radius);
}

// A quick test that spares most balls the search above: true only if the gap is wider than a
// margin.
static inline bool pool_is_clear_of_cushions(const pool_table *table, carom_vec2 position,
                                             double margin) {
    const carom_vec2 range = pool_ball_range(table);
    return fabs(position.x) < range.x - margin && fabs(position.y) < range.y - margin;
}

bool pool_is_over_hole(const pool_table *table, carom_vec2 position);

// Whether a point is inside the noses or between a pocket's jaws, and not over a hole.
bool pool_is_on_cloth(const pool_table *table, carom_vec2 position);

#endif
