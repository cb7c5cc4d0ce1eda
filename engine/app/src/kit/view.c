#include "kit/view.h"

static const double LAG = 0.18;       // s in which the way still to go falls to 1/e
static const double ARRIVAL = 2e-4;   // of the view's size: less than a pixel
static const double MOST_LEAD = 0.35; // of the view's size, from its middle to what it follows

static carom_vec2 size_of(carom_box box) {
    return carom_sub(box.max, box.min);
}

static carom_vec2 centre_of(carom_box box) {
    return carom_mul_add(box.min, 0.5, size_of(box));
}

static carom_box moved(carom_box box, carom_vec2 shift) {
    return (carom_box){carom_add(box.min, shift), carom_add(box.max, shift)};
}

// In m.
static double distance_between(carom_box a, carom_box b) {
    return carom_distance(a.min, b.min) + carom_distance(a.max, b.max);
}

// The least move of a box after which a point is well inside it.
static carom_box keep_in_sight(carom_box box, carom_vec2 point) {
    const carom_vec2 lead = carom_sub(point, centre_of(box));
    const carom_vec2 most = carom_scale(size_of(box), MOST_LEAD);
    return moved(box, carom_sub(lead, carom_v2(carom_clamp(lead.x, -most.x, most.x),
                                               carom_clamp(lead.y, -most.y, most.y))));
}

void carom_view_set(host_view *view, carom_box box) {
    view->shown = view->wanted = box;
    view->is_settled = false;
}

void carom_view_centre(host_view *view, carom_vec2 centre) {
    const carom_box centred = moved(view->wanted, carom_sub(centre, centre_of(view->wanted)));
    // Rounding alone must not keep frames coming.
    if (distance_between(centred, view->wanted) > ARRIVAL * carom_length(size_of(centred))) {
        view->wanted = centred;
    }
}

bool carom_view_advance(host_view *view, double elapsed, bool keeps_centre) {
    const bool moves = carom_view_is_moving(view);
    const carom_box wanted = view->wanted;
    const double left = view->is_settled ? carom_exp(-elapsed / LAG) : 0;
    carom_box shown = {carom_mul_add(wanted.min, left, carom_sub(view->shown.min, wanted.min)),
                       carom_mul_add(wanted.max, left, carom_sub(view->shown.max, wanted.max))};
    if (keeps_centre) {
        shown = keep_in_sight(shown, centre_of(wanted));
    }
    const bool arrived = distance_between(shown, wanted) < ARRIVAL * carom_length(size_of(wanted));
    view->shown = arrived ? wanted : shown;
    view->is_settled = carom_box_has_area(wanted);
    return moves;
}

bool carom_view_is_moving(const host_view *view) {
    return distance_between(view->shown, view->wanted) > 0;
}
