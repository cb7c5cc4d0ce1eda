#include "detection/broad_phase.h"

// A cell is at least this many radii wide, for all but a few big bodies.
static const double radii_a_cell = 5;

// Cells grow when a search sees fewer boxes than this on average, and shrink when it sees more.
static const double too_few_boxes = 10;
static const double too_many_boxes = 24;

static void empty_blocks(box_block *blocks, int32_t capacity) {
    for (int32_t i = 0; i < block_count(capacity) * BLOCK_SIZE; i++) {
        blocks_set(blocks, i, bound_nowhere());
    }
}

void carom_broad_phase_init(carom_world *world) {
    empty_blocks(world->at.fixture_boxes, has_tree(world) ? 0 : world->def.max_fixtures);
    if (world->broad_phase == BROAD_SCAN) {
        empty_blocks(world->at.body_boxes, world->def.max_bodies);
    }
    if (!has_grid(world)) {
        return;
    }
    for (int32_t list = 0; list <= world->grid.list_count; list++) {
        world->at.grid.heads[list] = carom_empty_grid_head();
    }
    for (int32_t i = 0; i < world->def.max_bodies; i++) {
        world->at.grid.entries[i] = (grid_entry){bound_nowhere(), GRID_NONE, GRID_NONE, GRID_NONE};
    }
}

void carom_broad_phase_clear(carom_world *world) {
    for (int32_t i = 0; i < world->body_count; i++) {
        remove_box(world, i);
    }
    if (has_grid(world)) {
        world->grid = carom_grid_for(world->def.max_bodies);
    }
}

static int32_t bodies_too_big_for(const carom_world *world, double cell) {
    int32_t count = 0;
    for (const body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        count += in_play(b) && radii_a_cell * hull_reach(&b->hull) > cell;
    }
    return count;
}

// Every search looks at every big body, so only a few may be too big for a cell.
static double cell_that_fits(const carom_world *world, double cell) {
    const double few = carom_min(sqrt(world->body_count), world->body_count / 4.0);
    while (bodies_too_big_for(world, cell) > few) {
        cell *= 1.1;
    }
    return cell;
}

// A box for where the body is now, which serves until its next prediction.
static inline void set_resting_box(carom_world *world, const body *b) {
    set_box(world, index_of(world, b),
            sweep_around(&b->hull, body_at(b, world->time).offset, 0).box);
}

static void rebuild(carom_world *world, double cell) {
    world->grid.cell = cell;
    for (int32_t i = 0; i < world->body_count; i++) {
        body *b = &world->at.bodies[i];
        if (in_play(b)) {
            set_resting_box(world, b);
            mark_changed(world, b);
        }
    }
}

NEVER_INLINE void carom_broad_phase_tune(carom_world *world) {
    grid *cells = &world->grid;
    // Waiting for work in proportion to the bodies keeps the cost of this constant for each event.
    const int64_t period = 4 * (int64_t)world->body_count + 16;
    if (cells->searches < period && cells->boxes_seen < 64 * period &&
        cells->big_boxes_seen < 16 * period) {
        return;
    }
    const double crowding = (double)cells->boxes_seen / (double)(cells->searches + 1);
    double cell = cells->cell;
    if (crowding > too_many_boxes) {
        cell /= carom_max(sqrt(crowding / too_many_boxes), 1.5);
    } else if (crowding < too_few_boxes && 4 * cells->renewals > 3 * cells->searches) {
        cell = carom_min(cell * 1.5, CAROM_MAX_MAGNITUDE);
    }
    cell = cell_that_fits(world, cell);
    if (fabs(cell / cells->cell - 1) > 0.15) {
        rebuild(world, cell);
    }
    cells->searches = cells->renewals = cells->boxes_seen = cells->big_boxes_seen = 0;
}

void carom_broad_phase_add(carom_world *world, const body *b) {
    if (has_grid(world) && world->body_count == 1) {
        world->grid.cell = radii_a_cell * hull_reach(&b->hull);
    }
    set_resting_box(world, b);
    if (has_grid(world)) {
        carom_broad_phase_tune(world);
    }
}

// m. In a grid, as far as a cell allows; otherwise about the distance between impacts.
static inline double box_travel(const carom_world *world, const body *b) {
    const double size = hull_reach(&b->hull);
    if (has_grid(world)) {
        return carom_max(0.98 * world->grid.cell - 2 * size, world->grid.cell / 2);
    }
    const carom_vec2 room = carom_sub(world->fixture_bounds.max, world->fixture_bounds.min);
    const double area = room.x >= 0 ? room.x * room.y : 0;
    return carom_max(area / (5 * size * world->body_count), 4 * size);
}

double carom_broad_phase_box_time(const carom_world *world, const body *b, const approach *now,
                                  double time) {
    const double travel = box_travel(world, b);
    const double speed = carom_max(fabs(now->velocity.x), fabs(now->velocity.y));
    const double pull = carom_max(fabs(now->acceleration.x), fabs(now->acceleration.y));
    const double duration = pull == 0 ? travel / speed : fall_time(travel, -speed, -pull);
    // A body that is leaving for good gets ever longer boxes, so that it costs nothing in the end.
    // In a grid they would make it a big body, so there it waits much longer.
    const double age = time - b->path.start;
    const bool is_leaving = b->path_end == INFINITY && age > (has_grid(world) ? LEAVING_AGE : 0);
    return is_leaving ? carom_max(duration, age < 1e9 ? age / 16 : INFINITY) : duration;
}
