// Turns a chain's points into its pieces.
#include "walls/pieces.h"

#include <carom/chain.h>

carom_chain_def carom_chain_default(void) {
    return (carom_chain_def){
        .smooth_angle = 0.3, .material = DEFAULT_MATERIAL, .filter = DEFAULT_FILTER};
}

// m. A shorter piece is left out: what two roundings leave between them.
static const double least_piece = 4 * OVERLAP_TOLERANCE;
// The largest radius of an arc, in m, and over its chord. Contacts with a flatter one lose digits.
static const double flattest_arc = 1e4;

// A segment or an arc, in the chain's direction.
typedef struct chain_link {
    carom_vec2 from, to;
    double bend; // rad
} chain_link;

// One point gives at most a rounding, and then a segment or two arcs.
typedef struct chain_links {
    chain_link at[3];
    int count;
} chain_links;

static carom_vec2 turned_by(carom_vec2 v, double angle) {
    return carom_mul_add(carom_scale(v, carom_cos(angle)), carom_sin(angle), carom_left(v));
}

static double angle_between(carom_vec2 a, carom_vec2 b) {
    return carom_atan2(carom_cross(a, b), carom_dot(a, b));
}

static const carom_chain_point *chain_point(const carom_chain_def *def, int32_t i) {
    return &def->points[(i + def->count) % def->count];
}

static int32_t chain_span_count(const carom_chain_def *def) {
    return def->closed ? def->count : def->count - 1;
}

// The arc that replaces a corner. With no rounding it starts and ends at the point.
static chain_link rounded_corner(const carom_chain_def *def, int32_t i) {
    const carom_chain_point *p = chain_point(def, i);
    if (p->rounding == 0) {
        return (chain_link){p->position, p->position, 0};
    }
    const carom_vec2 in = carom_unit(carom_sub(p->position, chain_point(def, i - 1)->position));
    const carom_vec2 out = carom_unit(carom_sub(chain_point(def, i + 1)->position, p->position));
    const double cut = p->rounding * carom_distance(in, out) / carom_length(carom_add(in, out));
    return (chain_link){carom_mul_add(p->position, -cut, in), carom_mul_add(p->position, cut, out),
                        angle_between(in, out)};
}

static void add_chain_link(chain_links *links, carom_vec2 from, carom_vec2 to, double bend) {
    const double chord = carom_distance(from, to);
    if (chord > least_piece) {
        const bool is_flat = fabs(bend) * flattest_arc < carom_max(chord, 1);
        links->at[links->count++] = (chain_link){from, to, is_flat ? 0 : bend};
    }
}

// An arc of more than a half turn is cut in two, so that a ball on one piece cannot meet it again.
static chain_links links_from(const carom_chain_def *def, int32_t i) {
    const chain_link corner = rounded_corner(def, i);
    const carom_vec2 to = rounded_corner(def, i + 1).from;
    const double bend = chain_point(def, i)->bend;
    chain_links links = {.count = 0};
    add_chain_link(&links, corner.from, corner.to, corner.bend);
    if (fabs(bend) <= CAROM_PI * (1 + 1e-9)) {
        add_chain_link(&links, corner.to, to, bend);
    } else {
        const carom_vec2 middle = carom_mul_add(corner.to, 0.5 / carom_cos(bend / 4),
                                                turned_by(carom_sub(to, corner.to), -bend / 4));
        add_chain_link(&links, corner.to, middle, bend / 2);
        add_chain_link(&links, middle, to, bend / 2);
    }
    return links;
}

static carom_outline link_outline(chain_link l) {
    if (l.bend == 0) {
        return carom_segment(l.from, l.to);
    }
    const carom_vec2 half = carom_scale(carom_sub(l.to, l.from), 0.5);
    const carom_vec2 centre = carom_mul_add(
        carom_add(l.from, half), carom_cos(l.bend / 2) / carom_sin(l.bend / 2), carom_left(half));
    const carom_vec2 start = carom_sub(l.bend > 0 ? l.from : l.to, centre);
    return carom_arc(centre, carom_length(start), carom_atan2(start.y, start.x), fabs(l.bend));
}

static fixture chain_piece(const carom_chain_def *def, chain_link l) {
    fixture piece = {.role = FIXTURE_WALL,
                     .kind = WALL_OF_CHAIN,
                     .outline = link_outline(l),
                     .material = def->material,
                     .tilt = {1, 0},
                     .filter = def->filter,
                     .tag = def->tag};
    piece.hull = carom_hull_of_outline(&piece.outline, &piece.centre);
    return piece;
}

static carom_status check_chain_points(const carom_chain_def *def) {
    for (int32_t i = 0; i < def->count; i++) {
        const carom_chain_point *p = &def->points[i];
        REQUIRE_VECTOR(p->position, "points.position");
        REQUIRE(fabs(p->bend) < 2 * CAROM_PI, "points.bend: must be less than a full turn");
        REQUIRE_AMOUNT(p->rounding, "points.rounding");
        REQUIRE(p->rounding == 0 || ((def->closed || (i > 0 && i < def->count - 1)) &&
                                     p->bend == 0 && chain_point(def, i - 1)->bend == 0),
                "points.rounding: needs a straight piece on each side");
    }
    for (int32_t i = 0; i < chain_span_count(def); i++) {
        const carom_vec2 span =
            carom_sub(chain_point(def, i + 1)->position, def->points[i].position);
        REQUIRE(carom_length(span) > least_piece,
                "points.position: must differ from the next; a closed chain does not repeat its "
                "first point");
        const carom_vec2 rest =
            carom_sub(rounded_corner(def, i + 1).from, rounded_corner(def, i).to);
        REQUIRE(carom_dot(rest, carom_unit(span)) >= -least_piece,
                "points.rounding: is too large for the pieces beside it");
    }
    return CAROM_OK;
}

static carom_status check_chain_room(carom_world *world, const carom_chain_def *def) {
    int64_t count = 0;
    for (int32_t i = 0; i < chain_span_count(def); i++) {
        const chain_links links = links_from(def, i);
        for (int k = 0; k < links.count; k++, count++) {
            const fixture piece = chain_piece(def, links.at[k]);
            REQUIRE(is_vector(piece.centre) && is_amount(piece.hull.radius),
                    "points.bend: makes an arc whose centre or radius is past 1e6");
            if (carom_check_wall_room(world, &piece) != CAROM_OK) {
                return CAROM_ERROR_OVERLAP;
            }
        }
    }
    REQUIRE(count > 0, "points: the chain is too short");
    return count <= free_fixture_count(world)
               ? CAROM_OK
               : refuse_as_full(world,
                                "max_fixtures: the world has no room for the chain's pieces");
}

// An arc's hull runs anticlockwise, whichever way the chain does.
static void set_joint(fixture *piece, chain_link l, int end, double turn) {
    piece->joints[l.bend < 0 ? 1 - end : end] = l.bend < 0 ? -turn : turn;
}

static void join_pieces(const carom_chain_def *def, fixture *a, chain_link before, fixture *b,
                        chain_link after) {
    const double turn = angle_between(turned_by(carom_sub(before.to, before.from), before.bend / 2),
                                      turned_by(carom_sub(after.to, after.from), -after.bend / 2));
    if (fabs(turn) <= def->smooth_angle + 1e-9) {
        set_joint(a, before, 1, turn);
        set_joint(b, after, 0, turn);
    }
}

carom_status carom_chain_add(carom_world *world, const carom_chain_def *def, carom_wall_id *id) {
    REQUIRE(def->points, "points: must not be NULL");
    REQUIRE_RANGE(def->count, "count", 2, 1000000);
    REQUIRE_RANGE(def->smooth_angle, "smooth_angle", 0, 0.8);
    if (check_material(&def->material) != CAROM_OK || check_chain_points(def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    const carom_status status = check_chain_room(world, def);
    if (status != CAROM_OK) {
        return status;
    }
    fixture *first = NULL;
    fixture *last = NULL;
    chain_link first_link = {0};
    chain_link last_link = {0};
    for (int32_t i = 0; i < chain_span_count(def); i++) {
        const chain_links links = links_from(def, i);
        for (int k = 0; k < links.count; k++) {
            const fixture made = chain_piece(def, links.at[k]);
            fixture *piece = carom_add_piece(world, &made, last);
            if (last) {
                join_pieces(def, last, last_link, piece, links.at[k]);
            } else {
                first = piece;
                first_link = links.at[k];
            }
            last = piece;
            last_link = links.at[k];
        }
    }
    assert(first && last);
    if (def->closed) {
        join_pieces(def, last, last_link, first, first_link);
    }
    carom_restart_paths(world);
    if (id) {
        *id = wall_id_of(first);
    }
    return CAROM_OK;
}
