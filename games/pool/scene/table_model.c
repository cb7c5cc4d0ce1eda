// The cloth of a table's model, with its marks, and the legs.
#include "pool/scene/model.h"

#include "pool/scene/rail.h"
#include "pool/scene/stations.h"

#define UNDERCUT 0.014  // m from under a cushion's nose to its foot
#define LIP_WIDTH 0.008 // m, over which the cloth rolls into a pocket
#define JAW_STEP 0.012  // m, about, between the stations on a large jaw

enum { MIN_JAW_STEPS = 4, MAX_JAW_STEPS = 10 };

// ---- Cushions -----------------------------------------------------------------------------------

// A station on a cushion's nose. Its undercut is 1 along the rail, and less towards the pocket.
static void add_nose(station_list *path, const pool_rail *side, carom_vec2 nose, carom_vec2 out,
                     double undercut) {
    const double width = carom_dot(carom_sub(side->start, nose), side->out);
    const carom_vec2 back = carom_mul_add(nose, width, side->out);
    const pool_station *previous = path->count > 0 ? &path->stations[path->count - 1] : NULL;
    const double u = previous ? previous->u + carom_distance(previous->from, nose) : 0;
    add(path, (pool_station){nose, back, carom_scale(out, undercut), u});
}

static void add_jaw(station_list *path, const pool_rail *side, carom_outline jaw, carom_vec2 from,
                    carom_vec2 to) {
    const int steps =
        (int)carom_clamp(carom_distance(from, to) / JAW_STEP, MIN_JAW_STEPS, MAX_JAW_STEPS);
    for (int i = 0; i <= steps; i++) {
        const carom_vec2 chord = between(from, to, (double)i / steps);
        const carom_vec2 out = carom_unit(carom_sub(jaw.centre, chord));
        const carom_vec2 nose = carom_mul_add(jaw.centre, -jaw.radius, out);
        // The foot must stay short of the jaw's centre, and meet the liner where the wood begins.
        const double room = carom_dot(carom_sub(side->start, nose), side->out);
        const double undercut = carom_min(0.9 * jaw.radius, 0.3 * room) / UNDERCUT;
        add_nose(path, side, nose, out, carom_min(undercut, 0.45));
    }
}

static void add_straight_nose(station_list *path, const pool_rail *side) {
    const double lead_in = 0.05; // m, over which the undercut deepens
    const carom_vec2 first = carom_mul_add(side->nose.from, lead_in, side->along);
    const carom_vec2 last = carom_mul_add(side->nose.to, -lead_in, side->along);
    for (int i = 0; i <= RAIL_STEPS; i++) {
        add_nose(path, side, between(first, last, (double)i / RAIL_STEPS), side->out, 1);
    }
}

static station_list cushion_path(const pool_rail *side) {
    station_list path = {.count = 0};
    if (side->has_pockets) {
        add_nose(&path, side, side->start, side->out, 0);
        add_jaw(&path, side, side->first_jaw.circle, side->first_jaw.from, side->first_jaw.to);
        add_straight_nose(&path, side);
        add_jaw(&path, side, side->last_jaw.circle, side->last_jaw.to, side->last_jaw.from);
        add_nose(&path, side, side->end, side->out, 0);
    } else {
        add(&path,
            (pool_station){side->nose.from, side->start, carom_sub(side->out, side->along), 0});
        add_straight_nose(&path, side);
        add(&path, (pool_station){side->nose.to, side->end, carom_add(side->out, side->along),
                                  carom_distance(side->nose.from, side->nose.to)});
    }
    return path;
}

// Where a jaw overhangs its pocket, the cloth goes on down from its foot.
static void add_skirts(pool_mesh *mesh, const station_list *path, double shade) {
    const pool_profile_point skirt[] = {{0, UNDERCUT, -0.025, 0.05, 1}, {0, UNDERCUT, 0, shade, 1}};
    const int count = (path->count - RAIL_STEPS + 1) / 2; // up to the straight nose
    for (int end = 0; end < 2; end++) {
        pool_mesh_sweep(mesh,
                        &(pool_sweep){POOL_CLOTH, &path->stations[end ? path->count - count : 0],
                                      count, skirt, COUNT(skirt), 0});
    }
}

static void add_cushion(pool_mesh *mesh, const pool_table *table, const pool_rail *side) {
    const double nose = table->cushions.nose_height;
    const double top = pool_rail_height(table);
    const pool_profile_point rubber[] = {
        {0, UNDERCUT, 0, 0.34, 1},       {0, 0.002, nose - 0.005, 0.6, 1},
        {0, 0, nose, 0.95, 1},           {0.12, 0, nose + 0.003, 1.26, 1},
        {0.75, 0, top - 0.003, 1.06, 1}, {1, 0, top - SEAM_DROP, 0.7, 1}};
    static const pool_profile_point shadow[] = {
        {0, -0.056, 0, 1, 0}, {0, -0.015, 0, 1, 0.48}, {0, UNDERCUT, 0, 1, 0.82}};
    const station_list path = cushion_path(side);
    sweep(mesh, POOL_CLOTH, &path, rubber, COUNT(rubber), side->has_pockets ? POOL_PATH_ENDS : 0);
    sweep(mesh, POOL_SHADOW, &path, shadow, COUNT(shadow), 0);
    if (side->has_pockets) {
        add_skirts(mesh, &path, rubber[0].shade);
    }
}

// ---- The bed and the legs -----------------------------------------------------------------------

carom_vec2 pool_whole_bed(const pool_table *table) {
    const double side_lip = LIP_WIDTH - table->side.shelf;
    return carom_v2(table->half_length - table->corner.radius - LIP_WIDTH,
                    table->half_width - carom_max(0.035, 2 * side_lip));
}

// The bed is one rectangle, and a border from that to the pockets' lips and in under the cushions.
static const pool_profile_point level[] = {{0, 0, 0, 1, 1}, {1, 0, 0, 1, 1}};

static void add_bed_middle(pool_mesh *mesh, const pool_table *table) {
    const carom_vec2 half = pool_whole_bed(table);
    const station_list path = {{{.from = {-half.x, -half.y}, .to = {half.x, -half.y}},
                                {.from = {-half.x, half.y}, .to = {half.x, half.y}}},
                               2};
    sweep(mesh, POOL_BED, &path, level, COUNT(level), 0);
}

static void add_border_station(station_list *border, const pool_table *table, carom_vec2 edge) {
    const carom_vec2 overlap = {0.002, 0.002}; // m, so that no crack opens
    add(border, (pool_station){.from = clamped(edge, carom_sub(pool_whole_bed(table), overlap)),
                               .to = edge});
}

static void add_bed_border(pool_mesh *mesh, const pool_table *table) {
    static const pool_profile_point lip[] = {{1, 0, -0.025, 0.08, 1},
                                             {1, 0, -0.008, 0.4, 1},
                                             {1, 0.0025, -0.002, 0.75, 1},
                                             {1, LIP_WIDTH, 0, 1, 1}};
    station_list border = {.count = 0};
    for (int i = 0; i < pool_cushion_count(table); i++) {
        const pool_rail side = pool_rail_of(table, i);
        if (!side.has_pockets) {
            add_border_station(&border, table, side.end);
            continue;
        }
        const carom_vec2 centre = side.hole.centre;
        const station_list front =
            arc(centre, side.hole.radius, bearing(centre, pool_rail_of(table, i + 1).start),
                bearing(centre, side.end), ARC_STEPS / 2);
        sweep(mesh, POOL_CLOTH, &front, lip, COUNT(lip), 0);
        for (int k = front.count - 1; k >= 0; k--) {
            const pool_station *rim = &front.stations[k];
            add_border_station(&border, table, carom_mul_add(rim->to, LIP_WIDTH, rim->out));
        }
    }
    add(&border, border.stations[0]);
    sweep(mesh, POOL_BED, &border, level, COUNT(level), POOL_PROFILE_END);
}

static void add_markings(pool_mesh *mesh, const pool_table *table) {
    static const pool_profile_point line[] = {{1, -0.0004, 0, 1, 0.2}, {1, 0.0004, 0, 1, 0.2}};
    static const pool_profile_point spot[] = {{0, 0, 0, 1, 0.5}, {1, 0, 0, 1, 0.5}};
    if (table->head_string_is_drawn) {
        const double y = table->half_width + UNDERCUT;
        const station_list across = {{{.to = {table->head_string, -y}, .out = {1, 0}},
                                      {.to = {table->head_string, y}, .out = {1, 0}}},
                                     2};
        sweep(mesh, POOL_CHALK, &across, line, COUNT(line), POOL_ALL_BORDERS);
    }
    if (table->d_radius > 0) {
        const station_list d = arc(carom_v2(table->head_string, 0), table->d_radius, CAROM_PI / 2,
                                   3 * CAROM_PI / 2, 2 * ARC_STEPS);
        sweep(mesh, POOL_CHALK, &d, line, COUNT(line), POOL_ALL_BORDERS);
    }
    for (int i = 0; i < table->spot_count; i++) {
        const station_list ring = arc(table->spots[i], 0.005, 0, 0, ARC_STEPS);
        sweep(mesh, POOL_CHALK, &ring, spot, COUNT(spot), POOL_PROFILE_END);
    }
}

static void add_leg(pool_mesh *mesh, carom_vec2 centre) {
    static const pool_profile_point profile[] = {
        {1, 0.03, -0.17, 0.15, 1},  {1, 0.035, -0.3, 0.3, 1},
        {1, 0.01, -0.34, 0.2, 1},   {1, 0.025, -0.39, 0.45, 1},
        {1, -0.015, -0.68, 0.4, 1}, {1, 0.01, -POOL_FLOOR_DEPTH, 0.3, 1}};
    const station_list ring = arc(centre, 0.07, 0, 0, ARC_STEPS / 2);
    sweep(mesh, POOL_LEG, &ring, profile, COUNT(profile), POOL_PROFILE_END);
}

double pool_lamplight(const pool_table *table, carom_vec2 point) {
    const double x = point.x / table->half_length;
    const double y = point.y / table->half_width;
    return 1 / (1 + x * x * (0.161 + 0.182 * x * x) + 0.202 * y * y);
}

static void bake_lamplight(pool_mesh *mesh, const pool_table *table, const pool_sheet *sheet) {
    for (int i = 0; i < sheet->rows * sheet->columns; i++) {
        pool_vertex *vertex = &mesh->vertices[sheet->first_vertex + i];
        const double light =
            pool_lamplight(table, carom_v2(vertex->position.x, vertex->position.y));
        // The rails also catch the light of the room.
        const bool is_cloth = sheet->material == POOL_CLOTH || sheet->material == POOL_BED;
        vertex->shade *= (float)(is_cloth ? light : 0.55 + 0.55 * light);
    }
}

void pool_model_table(pool_mesh *mesh, const pool_table *table) {
    const int first_sheet = mesh->sheet_count;
    for (int i = 0; i < pool_cushion_count(table); i++) {
        const pool_rail side = pool_rail_of(table, i);
        add_cushion(mesh, table, &side);
        pool_model_rail(mesh, table, i);
        add_leg(mesh, carom_scale(side.hole.centre, 0.88));
    }
    add_bed_middle(mesh, table);
    add_bed_border(mesh, table);
    add_markings(mesh, table);
    pool_model_wear(mesh, table);
    for (int i = first_sheet; i < mesh->sheet_count; i++) {
        bake_lamplight(mesh, table, &mesh->sheets[i]);
    }
}
