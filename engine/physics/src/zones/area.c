#include "zones/area.h"

enum { QUARTIC = 4, MAX_EDGE_TIMES = 2 * CAROM_MAX_CORNERS };

carom_area carom_area_circle(carom_vec2 centre, double radius) {
    return (carom_area){.centre = centre, .radius = radius};
}

carom_area carom_area_box(carom_box box) {
    const carom_vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return carom_area_polygon(corners, 4);
}

carom_area carom_area_polygon(const carom_vec2 *corners, int32_t count) {
    // A count out of range is kept, for carom_zone_add to refuse.
    carom_area area = {.corner_count = count != 0 ? count : -1};
    for (int32_t i = 0; i < count && count <= CAROM_MAX_CORNERS; i++) {
        area.corners[i] = corners[i];
        area.centre = carom_mul_add(area.centre, 1.0 / count, corners[i]);
    }
    return area;
}

static carom_vec2 corner_after(const carom_area *area, int32_t i) {
    return area->corners[i + 1 < area->corner_count ? i + 1 : 0];
}

bound carom_area_bound(const carom_area *area) {
    if (area->corner_count == 0) {
        return sweep_still(area->centre, carom_v2(area->radius, area->radius)).box;
    }
    carom_vec2 low = area->corners[0];
    carom_vec2 high = low;
    for (const carom_vec2 *c = area->corners; c < area->corners + area->corner_count; c++) {
        low = carom_v2(carom_min(low.x, c->x), carom_min(low.y, c->y));
        high = carom_v2(carom_max(high.x, c->x), carom_max(high.y, c->y));
    }
    const carom_vec2 half = carom_scale(carom_sub(high, low), 0.5);
    return sweep_still(carom_add(low, half), half).box;
}

bool carom_area_contains(const carom_area *area, carom_vec2 point) {
    if (area->corner_count == 0) {
        return carom_distance(point, area->centre) < area->radius;
    }
    bool inside = false;
    for (int32_t i = 0; i < area->corner_count; i++) {
        const carom_vec2 a = area->corners[i];
        const carom_vec2 b = corner_after(area, i);
        // From the lower end, so that an edge rounds alike in both polygons that share it.
        const carom_vec2 low = a.y < b.y ? a : b;
        const carom_vec2 high = a.y < b.y ? b : a;
        inside ^= low.y <= point.y && point.y < high.y &&
                  carom_cross(carom_sub(high, low), carom_sub(point, low)) > 0;
    }
    return inside;
}

// The first corner of a polygon's nearest edge. *distance is in m.
static int32_t nearest_edge(const carom_area *area, carom_vec2 point, double *distance) {
    int32_t first = 0;
    double least = INFINITY;
    for (int32_t i = 0; i < area->corner_count; i++) {
        const carom_vec2 edge = carom_sub(corner_after(area, i), area->corners[i]);
        const carom_vec2 offset = carom_sub(point, area->corners[i]);
        const double share = carom_clamp(carom_dot(offset, edge) / carom_dot(edge, edge), 0, 1);
        const carom_vec2 away = carom_mul_add(offset, -share, edge);
        if (carom_dot(away, away) < least) {
            least = carom_dot(away, away);
            first = i;
        }
    }
    *distance = sqrt(least);
    return first;
}

double carom_area_distance(const carom_area *area, carom_vec2 point) {
    if (area->corner_count == 0) {
        return carom_distance(point, area->centre) - area->radius;
    }
    double distance = INFINITY;
    if (area->corner_count > CAROM_MAX_CORNERS) {
        return distance;
    }
    nearest_edge(area, point, &distance);
    return carom_area_contains(area, point) ? -distance : distance;
}

carom_vec2 carom_area_normal(const carom_area *area, carom_vec2 point) {
    if (area->corner_count == 0) {
        return carom_unit(carom_sub(point, area->centre));
    }
    double distance;
    const int32_t i = nearest_edge(area, point, &distance);
    const carom_vec2 edge = carom_sub(corner_after(area, i), area->corners[i]);
    const carom_vec2 left = carom_left(carom_unit(edge));
    const carom_vec2 beside =
        carom_mul_add(carom_mul_add(area->corners[i], 0.5, edge), 10 * EDGE_TOLERANCE, left);
    return carom_area_contains(area, beside) ? carom_scale(left, -1) : left;
}

// In rising order.
typedef struct edge_times {
    double at[MAX_EDGE_TIMES];
    int count;
} edge_times;

static void insert_time(edge_times *times, double time) {
    int i = times->count++;
    for (; i > 0 && times->at[i - 1] > time; i--) {
        times->at[i] = times->at[i - 1];
    }
    times->at[i] = time;
}

static void find_polygon_times(const carom_area *area, const approach *start, double horizon,
                               edge_times *times) {
    for (int32_t i = 0; i < area->corner_count; i++) {
        const carom_vec2 corner = area->corners[i];
        const carom_vec2 edge = carom_sub(corner_after(area, i), corner);
        const double gap = carom_cross(edge, carom_sub(start->offset, corner));
        const double speed = carom_cross(edge, start->velocity);
        const double acceleration = carom_cross(edge, start->acceleration);
        const double discriminant = speed * speed - 2 * acceleration * gap;
        if (discriminant <= 0) {
            continue;
        }
        // The forms of the two roots that lose no digits.
        const double q = -(speed + copysign(sqrt(discriminant), speed));
        const double roots[] = {2 * gap / q, acceleration != 0 ? q / acceleration : INFINITY};
        for (const double *h = roots; h < roots + 2; h++) {
            if (*h > 0 && *h < horizon) {
                const carom_vec2 offset = carom_sub(approach_after(start, *h).offset, corner);
                // A time too many does no harm, so the ends are generous.
                if (fabs(carom_dot(offset, edge) / carom_dot(edge, edge) - 0.5) < 0.501) {
                    insert_time(times, *h);
                }
            }
        }
    }
}

static double polynomial_at(const double *terms, int degree, double x) {
    double value = terms[degree];
    for (int i = degree - 1; i >= 0; i--) {
        value = value * x + terms[i];
    }
    return value;
}

// Replaces the roots of a polynomial's derivative with its own. It has at most one between two.
static void bisect_between(const double *terms, int degree, double horizon, edge_times *times) {
    const int turns = times->count;
    times->count = 0;
    double from = 0;
    for (int i = 0; i <= turns; i++) {
        double low = from;
        double high = from = i < turns ? times->at[i] : horizon;
        const bool starts_below = polynomial_at(terms, degree, low) < 0;
        if (starts_below == (polynomial_at(terms, degree, high) < 0)) {
            continue;
        }
        for (int halving = 0; halving < 100 && high - low > 4e-16 * high; halving++) {
            const double middle = (low + high) / 2;
            *((polynomial_at(terms, degree, middle) < 0) == starts_below ? &low : &high) = middle;
        }
        times->at[times->count++] = high;
    }
}

static void find_circle_times(const carom_area *area, const approach *start, double horizon,
                              edge_times *times) {
    const carom_vec2 d = carom_sub(start->offset, area->centre);
    const carom_vec2 v = start->velocity;
    const carom_vec2 a = start->acceleration;
    const double travel = horizon * (carom_length(v) + horizon * carom_length(a) / 2);
    if (fabs(carom_length(d) - area->radius) > travel) {
        return;
    }
    // By degree: |offset|^2 - radius^2 and its derivatives.
    double terms[QUARTIC + 1][QUARTIC + 1] = {
        [QUARTIC] = {carom_dot(d, d) - area->radius * area->radius, 2 * carom_dot(d, v),
                     carom_dot(v, v) + carom_dot(d, a), carom_dot(v, a), carom_dot(a, a) / 4}};
    for (int degree = QUARTIC - 1; degree >= 1; degree--) {
        for (int i = 0; i <= degree; i++) {
            terms[degree][i] = (i + 1) * terms[degree + 1][i + 1];
        }
    }
    for (int degree = 1; degree <= QUARTIC; degree++) {
        bisect_between(terms[degree], degree, horizon, times);
    }
}

// A time after which a moving point is clear of the area for good.
static double time_to_pass(const carom_area *area, const approach *start) {
    const bound box = carom_area_bound(area);
    const double reach =
        carom_distance(start->offset, carom_v2(box.x, box.y)) + 2.0 * (box.half_x + box.half_y);
    const double speed = carom_length(start->velocity);
    const double acceleration = carom_length(start->acceleration);
    // With an acceleration that is only rounding, the point passes as if it had none.
    const bool is_straight = acceleration * reach <= 1e-12 * speed * speed;
    return is_straight ? reach / speed : fall_time(reach, speed, -acceleration);
}

// The times at which the path meets an edge cut it into stretches, and a point within each says
// which side the stretch is on. So corners, grazes and paths along an edge need no special case.
double carom_area_crossing_time(const carom_area *area, bool inside, const approach *start,
                                double horizon) {
    horizon = carom_min(horizon, carom_min(time_to_pass(area, start), 1e15));
    edge_times times;
    times.count = 0;
    if (area->corner_count == 0) {
        find_circle_times(area, start, horizon, &times);
    } else {
        find_polygon_times(area, start, horizon, &times);
    }
    const double sample = 0.437; // not the middle, where a symmetric path would graze
    double from = 0;
    for (int i = 0; i <= times.count; i++) {
        const double to = i < times.count ? times.at[i] : horizon;
        const carom_vec2 point = approach_after(start, from + sample * (to - from)).offset;
        if (carom_area_contains(area, point) != inside &&
            fabs(carom_area_distance(area, point)) > EDGE_TOLERANCE) {
            return from;
        }
        from = to;
    }
    return INFINITY;
}
