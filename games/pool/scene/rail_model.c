// The rails of a table's model, with their sights and caps, and the pockets between them.
#include "pool/scene/model.h"

#include "pool/scene/finish.h"
#include "pool/scene/rail.h"
#include "pool/scene/stations.h"

#define DEPTH ((double)POOL_POCKET_DEPTH)
#define EDGE_WIDTH 0.017    // m, over which the rail rounds off into the apron
#define CAP_MARGIN 0.045    // m that a pocket's metal cap runs along each rail
#define CAP_OVERLAP 0.01    // m of wood that lies under it
#define CAP_THICKNESS 0.001 // m
#define LINER_WIDTH 0.013   // m of leather on top of the cap
#define ARCH_WIDTH 0.024    // m of leather round the back of a pocket that has a net
#define SIGHT_INSET 0.44    // of the wood's width, from its inner edge

pool_rectangle pool_table_cover(const pool_table *table) {
    // It keeps within the rounded corners, or within the gaps that nets hang in.
    const pool_finish *finish = pool_finish_of(table);
    const double width = table->cushions.rail_width;
    const double inset =
        finish->has_nets ? width : carom_min(0.3 * finish->corner_radius + EDGE_WIDTH / 2, width);
    return (pool_rectangle){carom_sub(pool_outer_half_size(table), carom_v2(inset, inset)),
                            pool_rail_height(table) - 2 * SEAM_DROP};
}

// ---- Rails and their caps -----------------------------------------------------------------------

// A station from a point to the rail's rounded edge, where that is nearest to a guide point.
static pool_station to_outline(const pool_table *table, carom_vec2 from, carom_vec2 guide,
                               double u) {
    const double radius =
        carom_min(pool_finish_of(table)->corner_radius, table->cushions.rail_width + 0.001);
    const carom_vec2 core =
        clamped(guide, carom_sub(pool_outer_half_size(table), carom_v2(radius, radius)));
    const carom_vec2 out = carom_unit(carom_sub(guide, core));
    return (pool_station){from, carom_mul_add(core, radius - EDGE_WIDTH, out), out, u};
}

static pool_station across_rail(const pool_table *table, const pool_rail *side, carom_vec2 from,
                                double u) {
    return to_outline(table, from, carom_mul_add(from, table->cushions.rail_width, side->out), u);
}

// Sweeps the rail's cross-section, grown by a thickness in m, and the apron below it.
static void sweep_rail(pool_mesh *mesh, const pool_table *table, pool_material material,
                       const station_list *path, double thickness, unsigned soft_borders) {
    const double seam = pool_rail_height(table) - SEAM_DROP;
    const double top = pool_rail_height(table) + thickness;
    const double edge = EDGE_WIDTH + thickness;
    const pool_profile_point profile[] = {
        {0, 0, seam, 0.7, 1},
        {0.045, 0, top - 0.0008, 1, 1},
        {0.35, 0, top + 0.0006, 1, 1},
        {0.7, 0, top + 0.0004, 1, 1},
        {1, 0, top - 0.0016, 1, 1},
        {1, edge - 0.008, top - 0.005, 1, 1},
        {1, edge, top - 0.018, 0.85, 1},
        {1, edge, 0, 0.82, 1},
        {1, edge, -0.014, 0.8, 1},
        {1, edge - 0.008, -0.026, 0.35, 1},
        {1, edge - 0.012, -0.07, 0.75, 1},
        {1, edge - 0.03, -pool_finish_of(table)->body_depth, 0.45, 1}};
    // The normals lean outwards by these angles, in rad: a little more than the surface does, so
    // that reflections play over it, and evenly, however a cap's stations fan out.
    static const double leans[COUNT(profile)] = {-0.4, -0.22, -0.07, 0.07, 0.3, 0.65,
                                                 1.2,  1.43,  1.55,  1.9,  1.3, 1.75};
    pool_vertex *vertices =
        sweep(mesh, material, path, profile, COUNT(profile), soft_borders | POOL_PROFILE_END);
    for (int i = 0; i < path->count * COUNT(profile); i++) {
        const double lean = leans[i % COUNT(profile)];
        const carom_vec2 out = path->stations[i / COUNT(profile)].out;
        if (carom_length(out) > 0) { // a station that closes an end has no outside
            vertices[i].normal = pool_lifted(carom_scale(out, sin(lean)), cos(lean));
        }
    }
}

// The band lies over the rounded edge of some wood.
static void add_trim(pool_mesh *mesh, const pool_table *table, const station_list *path) {
    const double top = pool_rail_height(table) + CAP_THICKNESS / 2;
    const double edge = EDGE_WIDTH + CAP_THICKNESS / 2;
    const pool_profile_point profile[] = {{1, 0, top - 0.0016, 1.7, 1},
                                          {1, edge - 0.008, top - 0.005, 1.5, 1},
                                          {1, edge, top - 0.018, 1.1, 1},
                                          {1, edge, 0, 0.94, 1},
                                          {1, edge, -0.014, 0.85, 1}};
    if (pool_finish_of(table)->has_trim) {
        sweep(mesh, POOL_METAL, path, profile, COUNT(profile),
              POOL_PROFILE_START | POOL_PROFILE_END);
    }
}

// Whether metal covers the end of a rail, where the next one follows.
static bool is_capped(const pool_table *table, const pool_rail *side, const pool_rail *next) {
    const pool_finish *finish = pool_finish_of(table);
    return carom_cross(side->along, next->along) > 0.5 ? finish->has_corner_caps
                                                       : finish->has_side_caps;
}

static void add_rail(pool_mesh *mesh, const pool_table *table, int index) {
    const pool_rail side = pool_rail_of(table, index), next = pool_rail_of(table, index + 1);
    const pool_rail previous = pool_rail_of(table, index + pool_cushion_count(table) - 1);
    const carom_vec2 first = carom_mul_add(
        side.start, CAP_MARGIN - CAP_OVERLAP * is_capped(table, &previous, &side), side.along);
    const carom_vec2 last = carom_mul_add(
        side.end, CAP_OVERLAP * is_capped(table, &side, &next) - CAP_MARGIN, side.along);
    const double place_in_plank = 0.9 * index;
    station_list path = {.count = 0};
    for (int i = 0; i <= RAIL_STEPS; i++) {
        const carom_vec2 from = between(first, last, (double)i / RAIL_STEPS);
        add(&path, across_rail(table, &side, from, place_in_plank + carom_distance(first, from)));
    }
    sweep_rail(mesh, table, POOL_WOOD, &path, 0, POOL_PROFILE_START);
    add_trim(mesh, table, &path);
}

static void add_sight(pool_mesh *mesh, const pool_table *table, const pool_rail *side,
                      carom_vec2 centre) {
    const double z = pool_rail_height(table) + 0.0008;
    const pool_profile_point profile[] = {{0, 0, z, 1, 1}, {1, 0, z, 1, 1}};
    if (pool_finish_of(table)->sights == POOL_DOTS) {
        const station_list ring = arc(centre, 0.0058, 0, 0, ARC_STEPS / 2);
        sweep(mesh, POOL_PEARL, &ring, profile, COUNT(profile), POOL_PROFILE_END);
        return;
    }
    const carom_vec2 along = carom_scale(side->along, 0.0055);
    const carom_vec2 out = carom_scale(side->out, 0.0095);
    const station_list path = {{{.from = carom_sub(centre, along), .to = carom_add(centre, out)},
                                {.from = carom_sub(centre, out), .to = carom_add(centre, along)}},
                               2};
    sweep(mesh, POOL_PEARL, &path, profile, COUNT(profile), POOL_ALL_BORDERS);
}

// They divide the table's length into eight and its width into four, but for where pockets are.
static void add_sights(pool_mesh *mesh, const pool_table *table, const pool_rail *side) {
    const bool is_long = fabs(side->along.x) > fabs(side->along.y);
    const int from_middle = is_long ? 4 : 2;
    const double spacing = (is_long ? table->half_length : table->half_width) / from_middle;
    for (int i = -from_middle; i <= from_middle; i++) {
        const double shift = i * spacing - carom_dot(side->start, side->along);
        const double margin = side->has_pockets ? CAP_MARGIN : 0;
        if (shift > margin && shift < carom_distance(side->start, side->end) - margin) {
            add_sight(mesh, table, side,
                      carom_mul_add(carom_mul_add(side->start, shift, side->along),
                                    SIGHT_INSET * table->cushions.rail_width, side->out));
        }
    }
}

// The back of a pocket: the arc around it from one cushion's tip to the next one's. With no
// pocket, it shrinks to the corner.
static station_list pocket_back(const pool_rail *side, const pool_rail *next) {
    const carom_vec2 centre = side->hole.centre;
    return arc(centre, carom_distance(centre, side->end), bearing(centre, side->end),
               bearing(centre, next->start), ARC_STEPS);
}

static void add_cap(pool_mesh *mesh, const pool_table *table, const pool_rail *side,
                    const pool_rail *next) {
    const pool_station first =
        across_rail(table, side, carom_mul_add(side->end, -CAP_MARGIN, side->along), 0);
    pool_station last =
        across_rail(table, next, carom_mul_add(next->start, CAP_MARGIN, next->along), 0);
    const double turns_corner = carom_cross(side->along, next->along);
    const double run = carom_dot(carom_sub(last.to, first.to), side->along) / (2 - turns_corner);
    last.u = 2 * run;
    const station_list back = pocket_back(side, next);
    station_list path = {.count = 0};
    const double hidden = side->has_pockets ? LINER_WIDTH / 2 : 0;
    add(&path, first);
    for (int i = 0; i < back.count; i++) {
        const double u = last.u * (i + 1) / (back.count + 1);
        const carom_vec2 guide = u < run ? carom_mul_add(first.to, u, side->along)
                                         : carom_mul_add(last.to, u - last.u, next->along);
        const pool_station *rim = &back.stations[i];
        // The cap's inner edge hides under the leather, and ends in line with the wood's.
        const carom_vec2 away = i == 0                ? carom_scale(side->along, -1)
                                : i == back.count - 1 ? next->along
                                                      : rim->out;
        add(&path, to_outline(table, carom_mul_add(rim->to, hidden, away), guide, u));
    }
    add(&path, last);
    const unsigned inner_edge = side->has_pockets ? 0U : POOL_PROFILE_START;
    if (is_capped(table, side, next)) {
        sweep_rail(mesh, table, POOL_METAL, &path, CAP_THICKNESS, POOL_PATH_ENDS | inner_edge);
    } else {
        sweep_rail(mesh, table, POOL_WOOD, &path, 0, inner_edge);
        add_trim(mesh, table, &path);
    }
}

// A metal plate that closes the end (1) or the start (-1) of a rail. Its outer edge reaches further
// than its inner one by an overhang in m.
static void add_plate(pool_mesh *mesh, const pool_table *table, const pool_rail *side, double end,
                      double overhang) {
    const carom_vec2 tip = end > 0 ? side->end : side->start;
    const carom_vec2 ahead = carom_scale(side->along, end);
    const carom_vec2 inner = carom_mul_add(tip, -ARCH_WIDTH / 3, ahead);
    const pool_station edge = {
        inner, across_rail(table, side, carom_mul_add(inner, overhang, ahead), 0).to, side->out,
        CAP_MARGIN};
    const pool_station stations[] = {
        across_rail(table, side, carom_mul_add(tip, -CAP_MARGIN, ahead), 0),
        edge,
        {.from = inner, .to = inner, .u = CAP_MARGIN}};
    for (int i = 0; i < 2; i++) {
        const station_list path = {{stations[i + (end < 0)], stations[i + (end > 0)]}, 2};
        sweep_rail(mesh, table, i == 0 ? POOL_METAL : POOL_RAIL_END, &path, CAP_THICKNESS,
                   POOL_PATH_ENDS | POOL_PROFILE_START);
    }
}

// ---- Pockets ------------------------------------------------------------------------------------

// A station that squeezes the liner's profile into its outer edge, and so closes its end.
static pool_station pinched(const pool_station *station, double width) {
    const carom_vec2 edge = carom_mul_add(station->to, width, station->out);
    return (pool_station){.from = edge, .to = edge, .u = station->u};
}

static station_list with_closed_ends(const station_list *back, double width) {
    station_list closed = {.count = 0};
    add(&closed, pinched(&back->stations[0], width));
    for (int i = 0; i < back->count; i++) {
        add(&closed, back->stations[i]);
    }
    add(&closed, pinched(&back->stations[back->count - 1], width));
    return closed;
}

static void add_netted_pocket(pool_mesh *mesh, const pool_table *table, const pool_rail *side,
                              const pool_rail *next) {
    const double top = pool_rail_height(table), hem = top - 0.026;
    const pool_profile_point arch[] = {{1, 0.002, hem, 0.45, 1},
                                       {1, 0, top - 0.003, 0.78, 1},
                                       {1, 0.005, top + 0.003, 1, 1},
                                       {1, ARCH_WIDTH - 0.007, top + 0.003, 1, 1},
                                       {1, ARCH_WIDTH - 0.0055, top + CAP_THICKNESS, 0.96, 1},
                                       {1, ARCH_WIDTH, top - 0.006, 0.8, 1},
                                       {1, ARCH_WIDTH - 0.002, hem, 0.55, 1}};
    // The bag's inside, and its outside, which the table shades.
    const pool_profile_point inside[] = {{0.4, 0, -DEPTH, 0.08, 1},
                                         {0.75, 0, -0.06, 0.5, 1},
                                         {0.94, 0.002, 0, 0.8, 1},
                                         {1, 0.002, hem, 0.9, 1}};
    const pool_profile_point outside[] = {{1, ARCH_WIDTH - 0.004, hem, 0.8, 1},
                                          {1, ARCH_WIDTH - 0.005, 0, 0.77, 1},
                                          {1, 0.012, -0.08, 0.65, 1},
                                          {0.7, 0, -DEPTH - 0.02, 0.4, 1}};
    static const pool_profile_point pit[] = {
        {0, 0, -DEPTH, 0, 1}, {0.42, 0, -DEPTH, 0, 1}, {1, 0, -0.025, 0.4, 1}};
    const bool is_corner = carom_cross(side->along, next->along) > 0.5;
    add_plate(mesh, table, side, 1, is_corner ? 0 : -0.022);
    add_plate(mesh, table, next, -1, is_corner ? 0 : -0.022);
    const station_list back = pocket_back(side, next);
    const station_list closed = with_closed_ends(&back, ARCH_WIDTH);
    sweep(mesh, POOL_LEATHER, &closed, arch, COUNT(arch), 0);
    sweep(mesh, POOL_LINER_TOP, &closed, &arch[1], 4, 0);
    pool_mesh_sweep(mesh, &(pool_sweep){POOL_ARCH_BACK, &back.stations[ARC_STEPS / 5],
                                        3 * ARC_STEPS / 5 + 1, &arch[4], 3, 0});
    const station_list ring = arc(side->hole.centre, side->hole.radius, 0, 0, ARC_STEPS);
    sweep(mesh, POOL_NET, &ring, pit, COUNT(pit), 0);
    sweep(mesh, POOL_NET, &back, inside, COUNT(inside), 0);
    sweep(mesh, POOL_NET, &back, outside, COUNT(outside), 0);
}

static void add_pocket(pool_mesh *mesh, const pool_table *table, const pool_rail *side,
                       const pool_rail *next) {
    const double top = pool_rail_height(table);
    // It narrows downwards, so that its wall shows from above.
    const pool_profile_point liner[] = {
        {0.75, 0, -0.09, 0, 1},        {0.97, 0, -0.02, 0.42, 1},
        {0.98, 0, 0, 0.51, 1},         {1, 0, top - 0.003, 0.7, 1},
        {1, 0.004, top + 0.003, 1, 1}, {1, LINER_WIDTH, top + 0.0026, 0.9, 1}};
    // A black disc stands for the pit. It is drawn first, so the liner shows through it.
    static const pool_profile_point pit[] = {{0, 0, -0.025, 0, 1}, {1.1, 0, -0.025, 0, 1}};
    const double reach = carom_max(side->hole.radius, carom_distance(side->hole.centre, side->end));
    const station_list ring = arc(side->hole.centre, reach, 0, 0, ARC_STEPS / 2);
    sweep(mesh, POOL_LEATHER, &ring, pit, COUNT(pit), 0);
    const station_list back = pocket_back(side, next);
    const station_list closed = with_closed_ends(&back, LINER_WIDTH);
    sweep(mesh, POOL_LEATHER, &closed, liner, COUNT(liner) - 2, 0);
    sweep(mesh, POOL_LINER_TOP, &closed, &liner[COUNT(liner) - 3], 3, POOL_PROFILE_END);
}

void pool_model_rail(pool_mesh *mesh, const pool_table *table, int index) {
    const pool_finish *finish = pool_finish_of(table);
    const pool_rail side = pool_rail_of(table, index), next = pool_rail_of(table, index + 1);
    add_rail(mesh, table, index);
    if (finish->sights != POOL_NO_SIGHTS) {
        add_sights(mesh, table, &side);
    }
    if (side.has_pockets && finish->has_nets) {
        add_netted_pocket(mesh, table, &side, &next);
        return;
    }
    add_cap(mesh, table, &side, &next);
    if (side.has_pockets) {
        add_pocket(mesh, table, &side, &next);
    }
}
