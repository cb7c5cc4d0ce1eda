#include "pool/rules/survey.h"

#include "pool/rules/prospects.h"

#include <string.h>

static const double usual_distance = 0.55; // m, from the cue ball after fair position play

typedef struct ball_survey {
    pool_way ways[POOL_MAX_POCKETS];
    pool_set near[POOL_MAX_POCKETS]; // the only balls that can affect each way
    pool_set obstacles;              // that the ways were found for
    pool_set moved;                  // since then: also those that came or went
} ball_survey;

struct pool_survey {
    pool_table table; // a copy: another may take the place of the caller's
    double scatter;
    pool_layout layout; // its table is that copy
    pool_set objects;
    ball_survey balls[POOL_MAX_TABLE_BALLS];
};

static pool_set moved_balls(const pool_survey *survey, const pool_layout *layout) {
    const pool_set objects = pool_object_balls(layout);
    pool_set moved = objects ^ survey->objects;
    for (pool_set rest = objects & survey->objects; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const carom_vec2 was = survey->layout.positions[ball];
        const carom_vec2 is = layout->positions[ball];
        moved |= was.x != is.x || was.y != is.y ? pool_set_of(ball) : 0;
    }
    return moved;
}

pool_survey *pool_survey_of(const pool_layout *layout, double scatter) {
    static _Thread_local pool_survey own;
    pool_survey *survey = &own;
    // Bytes are copied and compared, so padding can at worst cause needless work.
    const unsigned char *table = (const unsigned char *)layout->table;
    if (scatter != survey->scatter ||
        memcmp((const unsigned char *)&survey->table, table, sizeof survey->table) != 0) {
        memcpy(&survey->table, table, sizeof survey->table);
        survey->scatter = scatter;
        survey->objects = 0;
    }
    const pool_set moved = moved_balls(survey, layout);
    survey->layout = *layout;
    survey->layout.table = &survey->table;
    survey->objects = pool_object_balls(layout);
    for (pool_set rest = moved != 0 ? survey->objects : 0; rest != 0;) {
        survey->balls[pool_set_take(&rest)].moved |= moved;
    }
    return survey;
}

// Those of some balls that lie beside a lane, or beside the room to shoot behind it.
static pool_set balls_near(const pool_layout *layout, const pool_lane *lane, pool_set balls) {
    const double reach = POOL_LANE_REACH * pool_ball_diameter(layout->table) + 1e-6;
    pool_set near = 0;
    while (balls != 0) {
        const int ball = pool_set_take(&balls);
        const carom_vec2 offset = carom_sub(layout->positions[ball], lane->ghost);
        const int is_beside = fabs(carom_cross(lane->direction, offset)) < reach;
        const int is_ahead = carom_dot(lane->direction, offset) > -POOL_ROOM_TO_SHOOT - 1e-6;
        near |= (pool_set)(is_beside & is_ahead) << ball;
    }
    return near;
}

// The way's lane must have its direction already.
static void measure(const pool_survey *survey, int ball, pool_pocket pocket, pool_set near,
                    pool_set obstacles, pool_way *way) {
    const pool_layout *layout = &survey->layout;
    pool_lane *lane = &way->lane;
    lane->margin = pool_lane_margin(layout, ball, pocket, lane, near & obstacles);
    if (lane->margin <= 0) {
        return;
    }
    way->open_margin = (near & ~obstacles & ~pool_set_of(ball)) == 0
                           ? lane->margin
                           : pool_lane_margin(layout, ball, pocket, lane, near);
    way->usual_chance = pool_has_room_behind(layout, lane, near & obstacles)
                            ? pool_lane_chance(layout->table, lane, usual_distance,
                                               POOL_USUAL_COSINE, survey->scatter)
                            : 0;
}

const pool_way *pool_survey_ways(pool_survey *survey, int ball, pool_set obstacles) {
    const pool_layout *layout = &survey->layout;
    ball_survey *seen = &survey->balls[ball];
    const bool has_moved = pool_set_has(seen->moved, ball);
    const pool_set moved = has_moved ? ~(pool_set)0 : seen->moved;
    const pool_set changed = moved | (obstacles ^ seen->obstacles);
    for (int index = 0; changed != 0 && index < pool_pocket_count(layout->table); index++) {
        const pool_pocket pocket = (pool_pocket)index;
        pool_way *way = &seen->ways[pocket];
        if (has_moved) {
            const carom_vec2 from = layout->positions[ball];
            way->lane = pool_lane_between(layout->table, from,
                                          pool_pocket_goal(layout->table, pocket, from));
        }
        const pool_set was_near = seen->near[pocket];
        seen->near[pocket] =
            (was_near & ~moved) | balls_near(layout, &way->lane, moved & survey->objects);
        if (has_moved || ((was_near | seen->near[pocket]) & changed) != 0) {
            measure(survey, ball, pocket, seen->near[pocket], obstacles, way);
        }
    }
    seen->obstacles = obstacles;
    seen->moved = 0;
    return seen->ways;
}
