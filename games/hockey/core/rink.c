#include "hockey/core/rink.h"

// s. A mallet takes at least this long to reach its target, which turns a mouse's jumps into a
// steady swing.
static const double mallet_lag = 0.02;
enum { CORNERS = 4, WALLS_PER_CORNER = 3, MAX_EVENTS = 8 };

static void add_wall(carom_world *world, carom_outline outline) {
    carom_wall_def wall = carom_wall_default();
    wall.outline = outline;
    wall.material.restitution = 0.85;
    carom_wall_add(world, &wall, NULL);
}

// From the centre line, round the corner, to the goal post. Corners count anticlockwise.
static void add_corner(carom_world *world, int corner) {
    const double x = corner % 3 == 0 ? 1 : -1;
    const double y = corner < 2 ? 1 : -1;
    const double end = x * HOCKEY_HALF_LENGTH;
    const double side = y * HOCKEY_HALF_WIDTH;
    const carom_vec2 centre = {end - x * HOCKEY_CORNER_RADIUS, side - y * HOCKEY_CORNER_RADIUS};
    add_wall(world, carom_segment(carom_v2(0, side), carom_v2(centre.x, side)));
    add_wall(world, carom_arc(centre, HOCKEY_CORNER_RADIUS, corner * CAROM_PI / 2, CAROM_PI / 2));
    add_wall(world, carom_segment(carom_v2(end, centre.y), carom_v2(end, y * HOCKEY_HALF_GOAL)));
}

static void add_goal(carom_world *world, hockey_side scorer) {
    const double x = -hockey_end_sign(scorer) * HOCKEY_HALF_LENGTH;
    carom_sensor_def goal = carom_sensor_default();
    goal.outline = carom_segment(carom_v2(x, -HOCKEY_HALF_GOAL), carom_v2(x, HOCKEY_HALF_GOAL));
    goal.captures = true;
    goal.tag = (int32_t)scorer;
    carom_sensor_add(world, &goal, NULL);
}

carom_status hockey_rink_create(hockey_rink *rink) {
    carom_world_def def = carom_world_default();
    def.surface = CAROM_SURFACE_DRAG;
    def.max_bodies = HOCKEY_SIDES + 1;
    def.max_fixtures = CORNERS * WALLS_PER_CORNER + HOCKEY_SIDES;
    def.max_events = MAX_EVENTS;
    const carom_status status = carom_world_create(&def, &rink->world);
    if (status != CAROM_OK) {
        return status;
    }
    for (int corner = 0; corner < CORNERS; corner++) {
        add_corner(rink->world, corner);
    }
    add_goal(rink->world, HOCKEY_RED);
    add_goal(rink->world, HOCKEY_BLUE);
    hockey_rink_reset(rink);
    return CAROM_OK;
}

carom_vec2 hockey_start_position(hockey_side side) {
    return carom_v2(0.8 * hockey_end_sign(side) * HOCKEY_HALF_LENGTH, 0);
}

void hockey_rink_return_mallets(hockey_rink *rink) {
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        carom_body_place(rink->world, rink->mallets[side], hockey_start_position(side));
    }
}

void hockey_rink_reset(hockey_rink *rink) {
    carom_world_restart(rink->world);
    rink->puck = (carom_body_id){0};
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        carom_driven_def mallet = carom_driven_default();
        mallet.position = hockey_start_position(side);
        mallet.radius = HOCKEY_MALLET_RADIUS;
        mallet.material.restitution = 0.6;
        mallet.tag = (int32_t)side;
        carom_driven_add(rink->world, &mallet, &rink->mallets[side]);
    }
}

bool hockey_rink_place_puck(hockey_rink *rink, carom_vec2 position) {
    hockey_rink_remove_puck(rink);
    carom_ball_def puck = carom_ball_default();
    puck.motion.position = position;
    puck.radius = HOCKEY_PUCK_RADIUS;
    puck.max_speed = 5.5;
    return carom_ball_add(rink->world, &puck, &rink->puck) == CAROM_OK;
}

void hockey_rink_remove_puck(hockey_rink *rink) {
    carom_body_remove(rink->world, rink->puck);
    rink->puck = (carom_body_id){0};
}

carom_vec2 hockey_within_reach(hockey_side side, carom_vec2 position) {
    const double sign = hockey_end_sign(side);
    position.x = sign * carom_max(sign * position.x, HOCKEY_MALLET_RADIUS);
    // The rink is this rectangle, grown by the corners' radius.
    const carom_vec2 half = {HOCKEY_HALF_LENGTH - HOCKEY_CORNER_RADIUS,
                             HOCKEY_HALF_WIDTH - HOCKEY_CORNER_RADIUS};
    const carom_vec2 inner = {carom_clamp(position.x, -half.x, half.x),
                              carom_clamp(position.y, -half.y, half.y)};
    const double beyond =
        carom_min(carom_distance(position, inner), HOCKEY_CORNER_RADIUS - HOCKEY_MALLET_RADIUS);
    return carom_mul_add(inner, beyond, carom_unit(carom_sub(position, inner)));
}

// Each duration ends a long chain of roots and divisions. Side by side, the two chains overlap.
void hockey_rink_steer(hockey_rink *rink, const hockey_order orders[HOCKEY_SIDES]) {
    carom_vec2 reached[HOCKEY_SIDES] = {0};
    double durations[HOCKEY_SIDES] = {0};
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        if (orders[side].max_speed > 0) {
            const carom_vec2 from = hockey_rink_motion(rink, rink->mallets[side]).position;
            reached[side] = hockey_within_reach(side, orders[side].target);
            durations[side] =
                carom_max(mallet_lag, carom_distance(reached[side], from) / orders[side].max_speed);
        }
    }
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        if (orders[side].max_speed > 0) {
            carom_driven_move_to(rink->world, rink->mallets[side], reached[side], durations[side]);
        }
    }
}
