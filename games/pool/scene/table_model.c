#include "pool/scene/model.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

#define TOP ((double)POOL_RAIL_HEIGHT)
#define DEPTH ((double)POOL_POCKET_DEPTH)
#define CORNER_RADIUS 0.1 // m, of the table's outline
#define CAP_MARGIN 0.052  // m that a pocket's metal cap runs along each rail
#define CAP_OVERLAP 0.01  // m of wood that lies under it
#define DIAMOND_SPACING (POOL_HALF_LENGTH / 4)

enum { JAW_STEPS = 4, ARC_STEPS = 24, MAX_STATIONS = 160 };

typedef struct station_list {
    pool_station stations[MAX_STATIONS];
    int count;
} station_list;

// One side of the table between two pockets, anticlockwise.
typedef struct rail {
    pool_cushion cushion;
    carom_vec2 start, end; // the cushion's tips, which lie on the wood's inner edge
    carom_vec2 along, out;
    carom_outline pocket; // the one at its end
} rail;

static rail rail_of(int index) {
    rail side = {.cushion = pool_table_cushion(index % POOL_CUSHION_COUNT)};
    side.start = side.cushion.pieces[0].from;
    side.end = side.cushion.pieces[POOL_CUSHION_PIECES - 1].to;
    side.along = carom_unit(carom_sub(side.end, side.start));
    side.out = carom_scale(carom_left(side.along), -1);
    side.pocket = pool_table_pocket(POOL_HEAD_LEFT);
    for (int i = 0; i < POOL_POCKET_COUNT; i++) {
        const carom_outline pocket = pool_table_pocket((pool_pocket)i);
        if (carom_distance(pocket.centre, side.end) <
            carom_distance(side.pocket.centre, side.end)) {
            side.pocket = pocket;
        }
    }
    return side;
}

static void add(station_list *path, pool_station station) {
    path->stations[path->count++] = station;
}

static pool_vertex *sweep(pool_mesh *mesh, pool_material material, const station_list *path,
                          const pool_profile_point *profile, int count, unsigned soft_borders) {
    return pool_mesh_sweep(
        mesh, &(pool_sweep){material, path->stations, path->count, profile, count, soft_borders});
}

static double bearing(carom_vec2 centre, carom_vec2 point) {
    return atan2(point.y - centre.y, point.x - centre.x);
}

// Stations on a circle, anticlockwise from one bearing to another. They run from its centre to its
// rim. Equal bearings give the whole circle.
static station_list arc(carom_vec2 centre, double radius, double from, double to, int steps) {
    const double turn = to > from ? to - from : to - from + 2 * CAROM_PI;
    station_list path = {.count = 0};
    for (int i = 0; i <= steps; i++) {
        const double angle = turn * i / steps;
        const carom_vec2 out = carom_heading(from + angle);
        add(&path, (pool_station){centre, carom_mul_add(centre, radius, out), out, angle * radius});
    }
    return path;
}

// ---- Cushions -----------------------------------------------------------------------------------

// A station on a cushion's nose. undercut is 1 along the rail, and less where the rubber is
// upright.
static void add_nose(station_list *path, const rail *side, carom_vec2 nose, carom_vec2 out,
                     double undercut) {
    const double width = carom_dot(carom_sub(side->start, nose), side->out);
    const carom_vec2 back = carom_mul_add(nose, width + 0.004, side->out);
    add(path, (pool_station){nose, back, carom_scale(out, undercut), 0});
}

static void add_jaw(station_list *path, const rail *side, const carom_outline *jaw, carom_vec2 from,
                    carom_vec2 to, double undercut) {
    for (int i = 0; i <= JAW_STEPS; i++) {
        const carom_vec2 chord = carom_mul_add(from, (double)i / JAW_STEPS, carom_sub(to, from));
        const carom_vec2 out = carom_unit(carom_sub(jaw->centre, chord));
        add_nose(path, side, carom_mul_add(jaw->centre, -jaw->radius, out), out, undercut);
    }
}

static void add_cushion(pool_mesh *mesh, const rail *side) {
    static const pool_profile_point profile[] = {{0, 0.016, -0.03, 0.1},
                                                 {0, 0.016, 0, 0.36},
                                                 {0, 0.002, POOL_NOSE_HEIGHT - 0.005, 0.62},
                                                 {0, 0, POOL_NOSE_HEIGHT, 0.92},
                                                 {0.1, 0.001, POOL_NOSE_HEIGHT + 0.003, 1.2},
                                                 {0.78, 0, TOP - 0.003, 1.06},
                                                 {1, 0, TOP - 0.0025, 0.72}};
    const double upright = 0.3;
    const double lead_in = 0.04; // m
    const carom_outline *pieces = side->cushion.pieces;
    station_list path = {.count = 0};
    add_nose(&path, side, side->start, carom_unit(carom_sub(pieces[1].centre, pieces[0].to)),
             upright);
    add_jaw(&path, side, &pieces[1], pieces[0].to, pieces[2].from, upright);
    add_nose(&path, side, carom_mul_add(pieces[2].from, lead_in, side->along), side->out, 1);
    add_nose(&path, side, carom_mul_add(pieces[2].to, -lead_in, side->along), side->out, 1);
    add_jaw(&path, side, &pieces[3], pieces[2].to, pieces[4].from, upright);
    add_nose(&path, side, side->end, carom_unit(carom_sub(pieces[3].centre, pieces[4].from)),
             upright);
    sweep(mesh, POOL_CUSHION, &path, profile, COUNT(profile), 0);
}

// ---- Rails and their caps -----------------------------------------------------------------------

// A station from a point to the table's outline, where that is nearest to a guide point.
static pool_station to_outline(carom_vec2 from, carom_vec2 guide, double u) {
    const double x = POOL_HALF_LENGTH + POOL_RAIL_WIDTH - CORNER_RADIUS;
    const double y = POOL_HALF_WIDTH + POOL_RAIL_WIDTH - CORNER_RADIUS;
    const carom_vec2 core = carom_v2(carom_clamp(guide.x, -x, x), carom_clamp(guide.y, -y, y));
    const carom_vec2 out = carom_unit(carom_sub(guide, core));
    return (pool_station){from, carom_mul_add(core, CORNER_RADIUS, out), out, u};
}

static pool_station across_rail(const rail *side, carom_vec2 tip, double shift) {
    const carom_vec2 from = carom_mul_add(tip, shift, side->along);
    return to_outline(from, carom_mul_add(from, POOL_RAIL_WIDTH, side->out),
                      carom_dot(from, side->along));
}

// Sweeps the rail's cross-section, grown by a thickness in m.
static void sweep_rail(pool_mesh *mesh, pool_material material, const station_list *path,
                       double thickness, unsigned soft_borders) {
    const double top = TOP + thickness;
    const double edge = thickness;
    const pool_profile_point profile[] = {
        {0, 0, top - 0.0025, 0.6},         {0.035, 0, top - 0.0004, 1},
        {0.42, 0, top + 0.0008, 1},        {1, edge - 0.024, top - 0.0008, 1},
        {1, edge - 0.012, top - 0.004, 1}, {1, edge - 0.004, top - 0.011, 0.95},
        {1, edge, top - 0.022, 0.85},      {1, edge, -0.012, 0.7},
        {1, edge - 0.008, -0.022, 0.25},   {1, edge - 0.008, -0.034, 0.6},
        {1, edge - 0.03, -0.19, 0.4}};
    sweep(mesh, material, path, profile, COUNT(profile), soft_borders | POOL_PROFILE_END);
}

static void add_rail(pool_mesh *mesh, const rail *side, int index) {
    station_list path = {.count = 0};
    add(&path, across_rail(side, side->start, CAP_MARGIN - CAP_OVERLAP));
    add(&path, across_rail(side, side->end, CAP_OVERLAP - CAP_MARGIN));
    for (int i = 0; i < path.count; i++) {
        // Each rail is cut from another part of the plank; the diamonds keep their places.
        path.stations[i].u += 3 * index * DIAMOND_SPACING;
    }
    sweep_rail(mesh, POOL_WOOD, &path, 0, POOL_PROFILE_START);
}

// The back of a pocket: the arc around it from one cushion's tip to the next one's.
static station_list pocket_back(const rail *side, const rail *next) {
    const carom_vec2 centre = side->pocket.centre;
    return arc(centre, carom_distance(centre, side->end), bearing(centre, side->end),
               bearing(centre, next->start), ARC_STEPS);
}

static void add_cap(pool_mesh *mesh, const rail *side, const rail *next) {
    const pool_station first = across_rail(side, side->end, -CAP_MARGIN);
    const pool_station last = across_rail(next, next->start, CAP_MARGIN);
    const double turns_corner = carom_cross(side->along, next->along);
    const double run = carom_dot(carom_sub(last.to, first.to), side->along) / (2 - turns_corner);
    const station_list back = pocket_back(side, next);
    station_list path = {.count = 0};
    add(&path, first);
    for (int i = 0; i < back.count; i++) {
        const double u = 2 * run * (i + 1) / (back.count + 1);
        const carom_vec2 guide = u < run ? carom_mul_add(first.to, u, side->along)
                                         : carom_mul_add(last.to, u - 2 * run, next->along);
        const pool_station *rim = &back.stations[i];
        add(&path, to_outline(carom_mul_add(rim->to, 0.004, rim->out), guide, u));
    }
    add(&path, last);
    path.stations[0].u = 0;
    path.stations[path.count - 1].u = 2 * run;
    sweep_rail(mesh, POOL_METAL, &path, 0.001, POOL_PROFILE_START | POOL_PATH_ENDS);
}

// ---- Pockets and the bed ------------------------------------------------------------------------

static void add_pocket(pool_mesh *mesh, const rail *side, const rail *next) {
    static const pool_profile_point liner[] = {{1, 0, -DEPTH, 0},
                                               {1, 0, -0.03, 0.25},
                                               {1, 0, TOP - 0.004, 0.8},
                                               {1, 0.002, TOP + 0.002, 1},
                                               {1, 0.008, TOP + 0.0042, 1},
                                               {1, 0.014, TOP + 0.0034, 1},
                                               {1, 0.017, TOP + 0.0012, 0.7}};
    static const pool_profile_point pit[] = {
        {0, 0, -DEPTH, 0.22}, {1, 0, -DEPTH, 0}, {1, 0, -0.02, 0.25}};
    const station_list back = pocket_back(side, next);
    sweep(mesh, POOL_LEATHER, &back, liner, COUNT(liner), POOL_PROFILE_END | POOL_PATH_ENDS);
    const station_list ring = arc(side->pocket.centre, side->pocket.radius, 0, 0, ARC_STEPS);
    sweep(mesh, POOL_LEATHER, &ring, pit, COUNT(pit), 0);
}

// The slate's edge: the front of each pocket, joined up under the cushions.
static void add_bed(pool_mesh *mesh) {
    static const pool_profile_point bed[] = {{0, 0, 0, 1}, {1, 0.008, 0, 1}};
    static const pool_profile_point lip[] = {
        {1, 0, -0.03, 0.1}, {1, 0, -0.008, 0.45}, {1, 0.0025, -0.002, 0.85}, {1, 0.008, 0, 1}};
    station_list edge = {.count = 0};
    for (int i = 0; i < POOL_CUSHION_COUNT; i++) {
        const rail side = rail_of(i);
        const carom_vec2 centre = side.pocket.centre;
        const station_list front =
            arc(centre, side.pocket.radius, bearing(centre, rail_of(i + 1).start),
                bearing(centre, side.end), ARC_STEPS / 2);
        sweep(mesh, POOL_BED, &front, lip, COUNT(lip), 0);
        for (int k = front.count - 1; k >= 0; k--) {
            add(&edge, (pool_station){.to = front.stations[k].to, .out = front.stations[k].out});
        }
    }
    add(&edge, edge.stations[0]);
    sweep(mesh, POOL_BED, &edge, bed, COUNT(bed), 0);
}

static void add_leg(pool_mesh *mesh, carom_vec2 centre) {
    static const pool_profile_point profile[] = {{1, 0.03, -0.17, 0.15},
                                                 {1, 0.035, -0.3, 0.3},
                                                 {1, 0.01, -0.34, 0.25},
                                                 {1, 0.025, -0.39, 0.45},
                                                 {1, -0.015, -0.68, 0.4},
                                                 {1, 0.012, -0.72, 0.5},
                                                 {1, 0.005, -POOL_FLOOR_DEPTH, 0.2}};
    const station_list ring = arc(centre, 0.07, 0, 0, ARC_STEPS / 2);
    pool_vertex *vertices =
        sweep(mesh, POOL_WOOD, &ring, profile, COUNT(profile), POOL_PROFILE_END);
    for (int i = 0; i < ring.count * COUNT(profile); i++) {
        // The grain runs down the leg, in a part of the plank that has no diamonds.
        vertices[i].uv = (vec2s){{vertices[i].uv.y, 1 + vertices[i].uv.x}};
    }
}

void pool_model_table(pool_mesh *mesh) {
    for (int i = 0; i < POOL_CUSHION_COUNT; i++) {
        const rail side = rail_of(i);
        const rail next = rail_of(i + 1);
        add_cushion(mesh, &side);
        add_rail(mesh, &side, i);
        add_cap(mesh, &side, &next);
        add_pocket(mesh, &side, &next);
    }
    for (int i = 0; i < POOL_POCKET_COUNT; i++) {
        add_leg(mesh, carom_scale(pool_table_pocket((pool_pocket)i).centre, 0.88));
    }
    add_bed(mesh);
}
