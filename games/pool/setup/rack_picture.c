// The view is in perspective, from close behind the densest group of balls. Shapes are clipped
// here, since a dialog needs the canvas's one clipping rectangle for its scrolling.
#include "pool/setup/rack_picture.h"

#include "pool/scene/finish.h"

enum { HOLE_LAYERS = 4 };
enum { ARC_STEPS = 3, FRAME_CORNERS = 4 * (ARC_STEPS + 1), HOLE_CORNERS = 16, MOST_CORNERS = 40 };

static const double pitch = 0.46;    // rad below the horizon
static const double yaw = 0.5;       // rad from the table's length
static const double distance = 19;   // ball radii from the group's middle
static const double group_reach = 9; // ball radii
static const double smallest_text = 12;

// A point as the eye has it: right, down and ahead, in m.
typedef struct seen {
    double x, y, depth;
} seen;

typedef struct picture {
    carom_canvas *canvas;
    carom_vec2 target, ahead; // m, and a unit vector along the cloth
    double range;             // m
    carom_vec2 centre;        // layout units, of the line of sight
    double focal_length;      // layout units
    carom_vec2 frame[FRAME_CORNERS];
} picture;

static seen see(const picture *p, carom_vec2 place, double height) {
    const carom_vec2 offset = carom_sub(place, p->target);
    const double along = carom_dot(offset, p->ahead);
    return (seen){carom_cross(offset, p->ahead), -along * sin(pitch) - height * cos(pitch),
                  p->range + along * cos(pitch) - height * sin(pitch)};
}

static carom_vec2 project(const picture *p, seen point) {
    return carom_mul_add(p->centre, p->focal_length / point.depth, carom_v2(point.x, point.y));
}

// ---- The camera ---------------------------------------------------------------------------------

static carom_vec2 densest_place(const pool_layout *layout) {
    carom_vec2 densest = {0, 0};
    int most = 0;
    for (pool_set rest = layout->on_table; rest != 0;) {
        const carom_vec2 place = layout->positions[pool_set_take(&rest)];
        carom_vec2 sum = {0, 0};
        int count = 0;
        for (pool_set others = layout->on_table; others != 0;) {
            const carom_vec2 other = layout->positions[pool_set_take(&others)];
            if (carom_length(carom_sub(other, place)) < group_reach * layout->table->balls.radius) {
                sum = carom_add(sum, other);
                count++;
            }
        }
        if (count > most) {
            most = count;
            densest = carom_scale(sum, 1.0 / count);
        }
    }
    return densest;
}

// Zooms until the group and the balls beyond it fill the area. Returns those: any other is too
// near.
static pool_set aim_camera(picture *p, const pool_layout *layout, carom_rect area) {
    const double radius = layout->table->balls.radius;
    p->target = densest_place(layout);
    p->ahead = carom_scale(carom_v2(cos(yaw), sin(yaw)), p->target.x > 0 ? -1 : 1);
    p->range = distance * radius;
    pool_set shown = 0;
    carom_vec2 low = {INFINITY, INFINITY};
    carom_vec2 high = {-INFINITY, -INFINITY};
    for (pool_set rest = layout->on_table; rest != 0;) {
        const int number = pool_set_take(&rest);
        const seen ball = see(p, layout->positions[number], radius);
        if (ball.depth < p->range - group_reach * radius) {
            continue;
        }
        shown |= pool_set_of(number);
        low.x = carom_min(low.x, (ball.x - radius) / ball.depth);
        low.y = carom_min(low.y, (ball.y - radius) / ball.depth);
        high.x = carom_max(high.x, (ball.x + radius) / ball.depth);
        high.y = carom_max(high.y, (ball.y + radius) / ball.depth);
    }
    p->focal_length =
        carom_min(0.86 * area.width / (high.x - low.x), 0.8 * area.height / (high.y - low.y));
    p->centre = carom_mul_add(carom_rect_point(area, 0.5, 0.52), -p->focal_length / 2,
                              carom_add(low, high));
    return shown;
}

static void set_frame(picture *p, carom_rect area, double radius) {
    const carom_rect inner = carom_rect_inset(area, radius);
    for (int corner = 0; corner < 4; corner++) {
        const carom_vec2 middle = carom_rect_point(inner, corner == 0 || corner == 3, corner < 2);
        for (int step = 0; step <= ARC_STEPS; step++) {
            const double angle = CAROM_PI / 2 * (corner + (double)step / ARC_STEPS);
            p->frame[corner * (ARC_STEPS + 1) + step] =
                carom_mul_add(middle, radius, carom_v2(cos(angle), sin(angle)));
        }
    }
}

// ---- Shapes on the table ------------------------------------------------------------------------

// Positive on the inner side of the plane through the eye and an edge of the frame.
static double side_of(const picture *p, int edge, seen point) {
    const carom_vec2 from = p->frame[edge];
    const carom_vec2 scaled = carom_mul_add(carom_scale(carom_sub(p->centre, from), point.depth),
                                            p->focal_length, carom_v2(point.x, point.y));
    return carom_cross(carom_sub(p->frame[(edge + 1) % FRAME_CORNERS], from), scaled);
}

// Sutherland and Hodgman's method. Returns how many corners are kept.
static int clip(const picture *p, int edge, const seen *corners, int count, seen *kept) {
    int kept_count = 0;
    for (int index = 0; index < count && kept_count + 2 <= MOST_CORNERS; index++) {
        const seen a = corners[index];
        const seen b = corners[(index + 1) % count];
        const double side_a = side_of(p, edge, a);
        const double side_b = side_of(p, edge, b);
        if (side_a >= 0) {
            kept[kept_count++] = a;
        }
        if ((side_a >= 0) != (side_b >= 0)) {
            const double t = side_a / (side_a - side_b);
            kept[kept_count++] = (seen){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y),
                                        a.depth + t * (b.depth - a.depth)};
        }
    }
    return kept_count;
}

static void draw_shape(const picture *p, const carom_vec2 *outline, int count, double height,
                       carom_paint paint) {
    seen corners[2][MOST_CORNERS];
    for (int index = 0; index < count; index++) {
        corners[0][index] = see(p, outline[index], height);
    }
    for (int edge = 0; edge < FRAME_CORNERS; edge++) {
        count = clip(p, edge, corners[edge % 2], count, corners[1 - edge % 2]);
    }
    carom_vec2 shown[MOST_CORNERS];
    for (int index = 0; index < count; index++) {
        shown[index] = project(p, corners[FRAME_CORNERS % 2][index]);
    }
    if (count >= 3) {
        carom_draw_polygon(p->canvas, shown, count, paint);
    }
}

// The playing area, widened by a margin.
static void draw_level(const picture *p, const pool_table *table, double margin, double height,
                       carom_paint paint) {
    const double x = table->half_length + margin;
    const double y = table->half_width + margin;
    const carom_vec2 outline[] = {{x, y}, {-x, y}, {-x, -y}, {x, -y}};
    draw_shape(p, outline, 4, height, paint);
}

static void draw_table(const picture *p, const pool_table *table, carom_color cloth) {
    const pool_cushions_def *cushions = &table->cushions;
    const pool_tones wood = pool_finish_of(table)->wood;
    const double outside = cushions->width + cushions->rail_width;
    const double top = cushions->rail_height;
    draw_level(p, table, outside, top,
               carom_gradient(carom_mix(carom_rgb(wood.dark), carom_rgb(wood.light), 0.7),
                              carom_rgb(wood.light)));
    draw_level(p, table, cushions->width, top, carom_fill(carom_shade(cloth, -0.22)));
    draw_level(p, table, 0, top, carom_fill(carom_shade(cloth, -0.62)));
    draw_level(p, table, 0, 0, carom_gradient(carom_shade(cloth, -0.4), carom_shade(cloth, -0.12)));
    for (pool_pocket pocket = 0; pocket < (pool_pocket)pool_pocket_count(table); pocket++) {
        const carom_vec2 signs = pool_pocket_signs(pocket);
        const double depth = cushions->width * (pool_is_side_pocket(pocket) ? 0.8 : 0.3);
        const carom_vec2 middle = {signs.x * (table->half_length + depth),
                                   signs.y * (table->half_width + depth)};
        carom_vec2 hole[HOLE_CORNERS];
        for (int corner = 0; corner < HOLE_CORNERS; corner++) {
            const double angle = 2 * CAROM_PI * corner / HOLE_CORNERS;
            hole[corner] =
                carom_mul_add(middle, 0.56 * table->corner.mouth, carom_v2(cos(angle), sin(angle)));
        }
        for (int layer = 0; layer <= HOLE_LAYERS; layer++) { // together, its cut in the cushion
            draw_shape(p, hole, HOLE_CORNERS, top * layer / HOLE_LAYERS,
                       carom_fill(carom_rgb(0x07090b)));
        }
    }
}

// ---- Balls --------------------------------------------------------------------------------------

// The white of a striped ball, above (-1) or below (1) its band.
static void draw_cap(carom_canvas *canvas, carom_vec2 centre, double radius, double way) {
    enum { CORNERS = 9 };
    const double spread = 0.98; // rad each way from the pole
    carom_vec2 cap[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
        const double angle = spread * (2.0 * corner / (CORNERS - 1) - 1) - 0.25;
        cap[corner] = carom_mul_add(centre, way * radius, carom_v2(-sin(angle), cos(angle)));
    }
    carom_draw_polygon(canvas, cap, CORNERS, carom_fill(carom_rgb(way < 0 ? 0xf6f1e2 : 0xb4b0a4)));
}

void pool_draw_flat_ball(carom_canvas *canvas, carom_vec2 centre, double radius,
                         pool_ball_look look) {
    carom_draw_sphere(canvas, centre, radius, carom_rgb(look.colour));
    if (look.pattern == POOL_PATTERN_STRIPED) {
        draw_cap(canvas, centre, radius, -1);
        draw_cap(canvas, centre, radius, 1);
    }
    if (look.number == 0) {
        return;
    }
    const double size = 0.74 * radius;
    const bool is_readable = size >= smallest_text;
    carom_draw_disc(canvas, centre, (is_readable ? 0.52 : 0.34) * radius,
                    carom_fill(carom_rgb(0xf6f1e2)));
    if (is_readable) {
        pool_sentence number = {""};
        pool_say(&number, "%d", look.number);
        carom_draw_text(canvas, centre,
                        (carom_text_style){size, carom_rgb(0x141416), CAROM_ALIGN_CENTRE, true, 0},
                        number.text);
    }
}

static int farthest(const picture *p, const pool_layout *layout, pool_set balls) {
    int found = pool_set_take(&balls);
    while (balls != 0) {
        const int ball = pool_set_take(&balls);
        if (see(p, layout->positions[ball], 0).depth > see(p, layout->positions[found], 0).depth) {
            found = ball;
        }
    }
    return found;
}

static void draw_balls(const picture *p, const pool_layout *layout, bool colour_blind) {
    const double radius = layout->table->balls.radius;
    for (pool_set rest = layout->on_table; rest != 0;) {
        const seen foot = see(p, layout->positions[pool_set_take(&rest)], 0);
        const double size = radius * p->focal_length / foot.depth;
        carom_draw_ellipse(p->canvas, project(p, foot), carom_v2(1.1 * size, 0.6 * size),
                           carom_soft(carom_rgba(0, 0.5), 0.6 * size));
    }
    for (pool_set rest = layout->on_table; rest != 0;) {
        const int ball = farthest(p, layout, rest);
        const seen middle = see(p, layout->positions[ball], radius);
        pool_draw_flat_ball(p->canvas, project(p, middle), radius * p->focal_length / middle.depth,
                            pool_ball_look_of(layout->table, ball, colour_blind));
        rest &= ~pool_set_of(ball);
    }
}

void pool_draw_rack_picture(carom_canvas *canvas, carom_rect area, double corner_radius,
                            const pool_rules *rules, const pool_table *table, pool_style style) {
    pool_layout layout =
        pool_state_rack(rules, table, 0, (uint64_t)pool_family_of(rules->game)).layout;
    picture p = {.canvas = canvas};
    layout.on_table = aim_camera(&p, &layout, area);
    set_frame(&p, area, corner_radius);
    carom_draw_rect(canvas, area, corner_radius, carom_fill(carom_rgb(0x0b1015)));
    draw_table(&p, table, carom_rgb(pool_table_cloth_colour(table, style)));
    const double glow = carom_min(area.width, area.height); // of the lamp
    carom_draw_ellipse(canvas, carom_rect_point(area, 0.5, 0.62),
                       carom_v2(0.25 * area.width, 0.15 * glow),
                       carom_soft(carom_rgba(0xffffff, 0.09), 0.44 * glow));
    draw_balls(&p, &layout, style.colour_blind);
}
