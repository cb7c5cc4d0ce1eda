#include "golf/core/golf.h"

enum { MAX_WALLS = 256, MAX_ZONES = 64, MAX_TURNING = 8 };
static const double MAX_SPEED = 8; // m/s
static const double MAX_PULL = 20; // m/s^2

extern const carom_blob embedded_dogleg_json, embedded_bunkers_json, embedded_camel_json,
    embedded_causeway_json, embedded_windmill_json, embedded_snail_json, embedded_belts_json,
    embedded_plumbing_json, embedded_volcano_json;
const carom_blob *const golf_course[GOLF_HOLES] = {
    &embedded_dogleg_json,   &embedded_bunkers_json,  &embedded_camel_json,
    &embedded_causeway_json, &embedded_windmill_json, &embedded_snail_json,
    &embedded_belts_json,    &embedded_plumbing_json, &embedded_volcano_json};

carom_world_def golf_world_def(void) {
    carom_world_def def = carom_world_default();
    def.max_bodies = MAX_TURNING + 1;
    def.max_fixtures = MAX_WALLS + GOLF_MAX_PIPES;
    def.max_zones = MAX_ZONES + 2;
    def.surface = CAROM_SURFACE_DRAG;
    def.drag = GOLF_GREEN_DRAG;
    return def;
}

int golf_trace(const carom_outline *line, carom_vec2 points[GOLF_TRACE_POINTS]) {
    const int steps = (int)carom_clamp(ceil(line->sweep / 0.131), 1, GOLF_TRACE_POINTS - 1);
    for (int i = 1; i < steps; i++) {
        const carom_vec2 heading = carom_heading(line->start + line->sweep * i / steps);
        points[i] = carom_mul_add(line->centre, line->radius, heading);
    }
    points[0] = line->from;
    points[steps] = line->to;
    return line->kind == CAROM_OUTLINE_CIRCLE ? 0 : steps + 1;
}

double golf_border_distance(const golf_hole *hole, carom_vec2 point) {
    double distance = INFINITY;
    bool inside = false;
    for (int i = 0; i < 2 * hole->edge_count; i += 2) {
        const carom_vec2 a = hole->border[i];
        const carom_vec2 b = hole->border[i + 1];
        const carom_vec2 edge = carom_sub(b, a);
        const carom_vec2 offset = carom_sub(point, a);
        const double share = carom_clamp(carom_dot(offset, edge) / carom_dot(edge, edge), 0, 1);
        distance = carom_min(distance, carom_length(carom_mul_add(offset, -share, edge)));
        inside ^= (a.y <= point.y) != (b.y <= point.y) && carom_cross(edge, offset) * edge.y > 0;
    }
    return inside ? -distance : distance;
}

bool golf_add_ball(const golf_hole *hole, carom_world *world, carom_vec2 at, carom_body_id *ball) {
    bool is_free = golf_border_distance(hole, at) < 0;
    for (int i = 0; i < hole->pipe_count; i++) {
        is_free &= carom_distance(at, hole->pipes[i].from) > GOLF_CUP_RADIUS;
    }
    carom_ball_def def = carom_ball_default();
    def.motion.position = at;
    def.radius = GOLF_BALL_RADIUS + GOLF_RAIL_RADIUS;
    def.mass = 0.046;
    def.max_speed = MAX_SPEED;
    return is_free && carom_ball_add(world, &def, ball) == CAROM_OK;
}

// Each end of an edge must meet another. They are then made one point, so that the green has no
// gap.
static void read_border(golf_hole *hole, const carom_json *level, const carom_world *world) {
    const carom_json chains = carom_json_get(level, "chains");
    int count = 0;
    carom_wall_def wall;
    for (int32_t at = 0; carom_world_next_wall(world, &at, &wall);) {
        carom_vec2 points[GOLF_TRACE_POINTS];
        const int edges = wall.tag == GOLF_TAG_BORDER ? golf_trace(&wall.outline, points) - 1 : 0;
        if (count + 2 * edges > 2 * GOLF_MAX_EDGES || (edges > 0 && wall.one_way)) {
            carom_json_fail(chains, "the border has %s",
                            wall.one_way ? "a gate" : "too many curves");
            return;
        }
        for (int i = 0; i < 2 * edges; i++) {
            hole->border[count++] = points[(i + 1) / 2];
        }
    }
    hole->edge_count = count / 2;
    if (count == 0) {
        carom_json_fail(chains, "needs a closed chain with the tag \"border\", round the green");
    }
    for (carom_vec2 *end = hole->border; end < hole->border + count; end++) {
        bool is_open = false;
        for (carom_vec2 *other = hole->border; other < hole->border + count; other++) {
            const bool meets = carom_distance(*end, *other) < 1e-6;
            *other = meets ? *end : *other;
            is_open ^= meets;
        }
        if (is_open) {
            carom_json_fail(chains, "the border is not closed at [%g, %g]", end->x, end->y);
        }
    }
}

// What the level format allows, but no putt could be played on.
static void check_items(const carom_json *level, const carom_world *world) {
    static const char *const unused[] = {"balls", "sensors", "surface", "gravity", "drag"};
    for (size_t i = 0; i < sizeof unused / sizeof *unused; i++) {
        if (carom_json_present(carom_json_get(level, unused[i]))) {
            carom_json_fail(carom_json_get(level, unused[i]), "is not for a hole");
        }
    }
    const carom_json zones = carom_json_get(level, "zones");
    carom_zone_def zone;
    for (int32_t at = 0, i = 0; carom_world_next_zone(world, &at, &zone); i++) {
        if (carom_length(zone.acceleration) > MAX_PULL || fabs(zone.dish) > 100 || zone.drag > 50 ||
            carom_length(zone.velocity) > MAX_SPEED) {
            carom_json_fail(carom_json_at(&zones, i),
                            "the limits are 20 for acceleration, 100 for dish, 50 for drag and 8 "
                            "for velocity");
        } else if (zone.tag == GOLF_TAG_CUP) {
            carom_json_fail(carom_json_at(&zones, i), "the tag 3 is the cup's own");
        } else if (!zone.enabled) {
            carom_json_fail(carom_json_at(&zones, i), "a hole's zones must be enabled");
        }
    }
    const carom_json turning = carom_json_get(level, "turning");
    carom_body_info body;
    for (int32_t at = 0, i = 0; carom_world_next_body(world, &at, &body); i++) {
        carom_turning_def mill;
        if (i == MAX_TURNING || carom_turning_describe(world, body.id, &mill) != CAROM_OK ||
            fabs(mill.speed) > 2 * CAROM_PI || mill.inertia < 0.001 * mill.length * mill.length) {
            carom_json_fail(carom_json_at(&turning, i),
                            "the limits are 8 bodies, speed 360 and inertia length^2 / 1000");
        }
    }
}

// A place where the ball must be able to lie.
static carom_vec2 read_spot(const golf_hole *hole, carom_json value, carom_world *world) {
    const carom_vec2 at = carom_json_point(value);
    const carom_box view = hole->view;
    carom_body_id ball;
    if (at.x < view.min.x || at.x > view.max.x || at.y < view.min.y || at.y > view.max.y) {
        carom_json_fail(value, "is outside the view");
    } else if (golf_border_distance(hole, at) >= 0) {
        carom_json_fail(value, "is outside the border");
    } else if (golf_add_ball(hole, world, at, &ball)) {
        carom_body_remove(world, ball);
    } else {
        carom_json_fail(value, "is too near a wall, a turning body or a pipe");
    }
    carom_zone_def zone;
    for (int32_t cursor = 0; carom_world_next_zone(world, &cursor, &zone);) {
        if (zone.tag == GOLF_TAG_WATER && carom_area_distance(&zone.area, at) <= 0) {
            carom_json_fail(value, "is in the water");
        }
    }
    return at;
}

static void read_pipes(golf_hole *hole, carom_json list, carom_world *world) {
    const int count = carom_json_present(list) ? carom_json_count(list, 0, GOLF_MAX_PIPES) : 0;
    for (int i = 0; i < count; i++) {
        const carom_json pipe = carom_json_at(&list, i);
        carom_json_keys(pipe, "from to heading");
        hole->pipes[i].from = read_spot(hole, carom_json_get(&pipe, "from"), world);
        hole->pipe_count = i + 1;
        carom_sensor_def mouth = carom_sensor_default();
        mouth.outline = carom_circle(hole->pipes[i].from, GOLF_CUP_RADIUS);
        mouth.captures = true;
        mouth.tag = i;
        carom_json_accept(pipe, carom_sensor_add(world, &mouth, NULL));
    }
    for (int i = 0; i < count; i++) { // once every mouth is known
        const carom_json pipe = carom_json_at(&list, i);
        const double degrees = carom_json_real(carom_json_get(&pipe, "heading"), -360, 360);
        hole->pipes[i].heading = carom_heading(degrees * CAROM_DEGREE);
        hole->pipes[i].to = read_spot(hole, carom_json_get(&pipe, "to"), world);
    }
}

// The cup is a steep bowl. Its middle takes the energy of 1.6 m/s from a ball that crosses it, as a
// real cup's far side does. Its lip takes little, so it swings a thin ball round and out again.
static carom_status add_cup(carom_world *world, carom_vec2 centre) {
    carom_zone_def lip = carom_zone_default();
    lip.area = carom_area_circle(centre, GOLF_CUP_RADIUS);
    lip.drag = 2;
    lip.layer = INT32_MAX;
    carom_zone_def middle = lip;
    middle.area.radius = 0.6 * GOLF_CUP_RADIUS;
    middle.drag = 8.4;
    lip.dish = 130;
    lip.tag = GOLF_TAG_CUP;
    const carom_status status = carom_zone_add(world, &lip, NULL);
    return status == CAROM_OK ? carom_zone_add(world, &middle, NULL) : status;
}

static void read_game(void *context, carom_json game, carom_world *world) {
    golf_hole hole = {.view = carom_json_box(carom_json_get(game.parent, "view"))};
    if (carom_distance(hole.view.min, hole.view.max) > 50) {
        carom_json_fail(carom_json_get(game.parent, "view"), "must be at most 50 m across");
    }
    carom_json_keys(game, "name hint par tee cup pipes");
    carom_json_copy_text(carom_json_get(&game, "name"), hole.name, sizeof hole.name);
    if (!*hole.name) {
        carom_json_fail(carom_json_get(&game, "name"), "must not be empty");
    }
    if (carom_json_present(carom_json_get(&game, "hint"))) {
        carom_json_copy_text(carom_json_get(&game, "hint"), hole.hint, sizeof hole.hint);
    }
    hole.par = carom_json_int(carom_json_get(&game, "par"), 1, 9);
    check_items(game.parent, world);
    read_border(&hole, game.parent, world);
    read_pipes(&hole, carom_json_get(&game, "pipes"), world);
    hole.tee = read_spot(&hole, carom_json_get(&game, "tee"), world);
    hole.cup = read_spot(&hole, carom_json_get(&game, "cup"), world);
    if (carom_distance(hole.tee, hole.cup) < 2 * GOLF_CUP_RADIUS) {
        carom_json_fail(carom_json_get(&game, "cup"), "is on the tee");
    }
    bool is_shut = carom_json_ok(game.reader);
    for (int i = 0; i <= hole.pipe_count && is_shut; i++) {
        const carom_vec2 from = i < hole.pipe_count ? hole.pipes[i].to : hole.tee;
        is_shut = carom_level_is_walled_off(world, hole.view, GOLF_BALL_RADIUS, from, hole.cup);
    }
    if (is_shut) {
        carom_json_fail(carom_json_get(&game, "cup"), "is walled off from the tee and any pipe");
    }
    carom_json_accept(carom_json_get(game.parent, "zones"), add_cup(world, hole.cup));
    if (carom_json_ok(game.reader)) {
        *(golf_hole *)context = hole;
    }
}

carom_level_format golf_format(golf_hole *hole) {
    static const char *const tags[] = {"rail", "border", "water", NULL};
    static const carom_material rail = {.restitution = 0.8};
    return (carom_level_format){
        .tags = tags, .read_game = read_game, .context = hole, .material = &rail};
}
