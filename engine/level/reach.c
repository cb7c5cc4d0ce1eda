// Whether a level's walls shut one place off from another: a flood fill of a square grid.
#include <carom/level.h>

#include <carom/query.h>

#include <stdlib.h>

enum { MAX_POINTS = 1 << 20 };

// With points a radius apart, those nearest to a path of the ball are within 0.71 radii of it, as
// are the lines between them. So a probe of a quarter of the radius finds every way that it has.
bool carom_level_is_walled_off(const carom_world *world, carom_box view, double radius,
                               carom_vec2 from, carom_vec2 to) {
    const double columns = ceil((view.max.x - view.min.x) / radius) + 1;
    const double rows = ceil((view.max.y - view.min.y) / radius) + 1;
    const double column = round((from.x - view.min.x) / radius);
    const double row = round((from.y - view.min.y) / radius);
    if (!(radius > 0 && columns * rows <= MAX_POINTS && column >= 0 && column < columns &&
          row >= 0 && row < rows)) {
        return false;
    }
    const int width = (int)columns;
    const int height = (int)rows;
    int *queue = malloc((size_t)(columns * rows) * sizeof *queue);
    bool *is_reached = calloc((size_t)(columns * rows), sizeof *is_reached);
    carom_query walls = carom_query_default();
    walls.kinds = CAROM_HIT_WALL;
    int count = 0;
    bool is_shut = queue != NULL && is_reached != NULL;
    if (is_shut) {
        queue[count++] = (int)(row * columns + column);
        is_reached[queue[0]] = true;
    }
    for (int next = 0; is_shut && next < count; next++) {
        static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        const int x = queue[next] % width;
        const int y = queue[next] / width;
        const carom_vec2 here = carom_mul_add(view.min, radius, carom_v2(x, y));
        is_shut = carom_distance(here, to) >= 0.75 * radius;
        for (int i = 0; is_shut && i < 4; i++) {
            const int far_x = x + steps[i][0];
            const int far_y = y + steps[i][1];
            const int point = far_y * width + far_x;
            const bool is_inside = far_x >= 0 && far_x < width && far_y >= 0 && far_y < height;
            const carom_vec2 there = carom_mul_add(view.min, radius, carom_v2(far_x, far_y));
            carom_hit hit;
            if ((is_inside && is_reached[point]) ||
                carom_world_cast_ball(world, here, there, radius / 4, &walls, &hit) == CAROM_OK) {
                continue;
            }
            is_shut = is_inside;
            if (is_inside) {
                is_reached[point] = true;
                queue[count++] = point;
            }
        }
    }
    free(queue);
    free(is_reached);
    return is_shut;
}
