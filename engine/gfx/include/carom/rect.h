// Rectangles along the axes, and the few operations that laying out a screen needs.
#ifndef CAROM_RECT_H
#define CAROM_RECT_H

#include <carom/vec.h>

#include <stdbool.h>

// x and y are the lowest corner: top left on the screen, bottom left in a world.
typedef struct carom_rect {
    double x, y, width, height;
} carom_rect;

// The rectangle that starts at (x, y).
static inline carom_rect carom_rect_at(double x, double y, double width, double height) {
    const carom_rect rect = {x, y, width, height};
    return rect;
}

// The rectangle of a size about a centre.
static inline carom_rect carom_rect_around(carom_vec2 centre, double width, double height) {
    return carom_rect_at(centre.x - width / 2, centre.y - height / 2, width, height);
}

// The middle of a rectangle.
static inline carom_vec2 carom_rect_centre(carom_rect rect) {
    return carom_v2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

// The point at shares of the width and the height, from 0 to 1.
static inline carom_vec2 carom_rect_point(carom_rect rect, double across, double along) {
    return carom_v2(rect.x + rect.width * across, rect.y + rect.height * along);
}

// A negative margin grows it.
static inline carom_rect carom_rect_inset(carom_rect rect, double margin) {
    return carom_rect_at(rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                         rect.height - 2 * margin);
}

// The rectangle, moved by (x, y).
static inline carom_rect carom_rect_moved(carom_rect rect, double x, double y) {
    return carom_rect_at(rect.x + x, rect.y + y, rect.width, rect.height);
}

// One of count equal columns, with a gap between neighbours.
static inline carom_rect carom_rect_column(carom_rect rect, int index, int count, double gap) {
    const double width = (rect.width - gap * (count - 1)) / count;
    return carom_rect_at(rect.x + (width + gap) * index, rect.y, width, rect.height);
}

// Whether a point is inside. Of two rectangles that share a side, just one holds a point on it.
static inline bool carom_rect_contains(carom_rect rect, carom_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

#endif
