// The parts of <carom/level.h> that any format can use.
#include <carom/level.h>

static double coordinate(carom_json value) {
    return carom_json_real(value, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE);
}

carom_vec2 carom_json_point(carom_json value) {
    carom_json_count(value, 2, 2);
    const double x = coordinate(carom_json_at(&value, 0));
    return carom_v2(x, coordinate(carom_json_at(&value, 1)));
}

carom_box carom_json_box(carom_json value) {
    carom_json_count(value, 2, 2);
    const carom_vec2 a = carom_json_point(carom_json_at(&value, 0));
    const carom_vec2 b = carom_json_point(carom_json_at(&value, 1));
    if (a.x == b.x || a.y == b.y) {
        carom_json_fail(value, "these corners enclose nothing");
    }
    return (carom_box){{carom_min(a.x, b.x), carom_min(a.y, b.y)},
                       {carom_max(a.x, b.x), carom_max(a.y, b.y)}};
}

double carom_json_real_or(carom_json value, double min, double max, double otherwise) {
    return carom_json_present(value) ? carom_json_real(value, min, max) : otherwise;
}

static bool has(const carom_json *object, const char *key) {
    return carom_json_present(carom_json_get(object, key));
}

static carom_outline read_segment(const carom_json *object) {
    const carom_vec2 from = carom_json_point(carom_json_get(object, "from"));
    carom_outline segment = carom_segment(from, carom_json_point(carom_json_get(object, "to")));
    segment.radius =
        carom_json_real_or(carom_json_get(object, "thickness"), 0, CAROM_MAX_MAGNITUDE, 0) / 2;
    return segment;
}

static carom_outline read_round(const carom_json *object) {
    const carom_vec2 centre = carom_json_point(carom_json_get(object, "centre"));
    const double radius = carom_json_real(carom_json_get(object, "radius"), 0, CAROM_MAX_MAGNITUDE);
    if (!has(object, "start") && !has(object, "sweep")) {
        return carom_circle(centre, radius);
    }
    const double start = carom_json_real(carom_json_get(object, "start"), -360, 360);
    const double sweep = carom_json_real(carom_json_get(object, "sweep"), -360, 360);
    return carom_arc(centre, radius, carom_min(start, start + sweep) * CAROM_DEGREE,
                     fabs(sweep) / 180 * CAROM_PI);
}

carom_outline carom_json_outline(carom_json object) {
    const bool is_straight =
        has(&object, "from") || has(&object, "to") || has(&object, "thickness");
    const bool is_round = has(&object, "centre") || has(&object, "radius") ||
                          has(&object, "start") || has(&object, "sweep");
    if (is_straight == is_round) {
        carom_json_fail(object, "give either \"from\" and \"to\", or \"centre\" and \"radius\"");
    }
    return is_round ? read_round(&object) : read_segment(&object);
}

static carom_area read_polygon(carom_json list) {
    carom_vec2 corners[CAROM_MAX_CORNERS] = {{0, 0}};
    const int count = carom_json_count(list, 3, CAROM_MAX_CORNERS);
    for (int i = 0; i < count; i++) {
        corners[i] = carom_json_point(carom_json_at(&list, i));
    }
    return carom_area_polygon(corners, count);
}

carom_area carom_json_area(carom_json object) {
    const bool is_round = has(&object, "centre") || has(&object, "radius");
    if (has(&object, "box") + has(&object, "corners") + is_round != 1) {
        carom_json_fail(object, "give one of \"box\", \"corners\", or \"centre\" and \"radius\"");
    }
    if (is_round) {
        const carom_outline circle = read_round(&object);
        return carom_area_circle(circle.centre, circle.radius);
    }
    return has(&object, "box") ? carom_area_box(carom_json_box(carom_json_get(&object, "box")))
                               : read_polygon(carom_json_get(&object, "corners"));
}

bool carom_json_accept(carom_json value, carom_status status) {
    return status == CAROM_OK || carom_json_fail(value, "%s", carom_status_text(status));
}
