#include "walls/tree.h"

#include "walls/sort.h"

#include <assert.h>
#include <float.h>
#include <stdlib.h>

// ---- Bounds -------------------------------------------------------------------------------------

typedef struct tree_interval {
    double low, high;
} tree_interval;

// How far a hull reaches from its centre, along a unit vector.
static double reach_along(const hull *shape, carom_vec2 direction) {
    if (shape->kind != HULL_ARC || carom_arc_spans(shape, direction)) {
        return shape->radius + fabs(carom_dot(shape->axis, direction)) * shape->half_length;
    }
    return carom_max(carom_dot(carom_arc_end(shape, -1), direction),
                     carom_dot(carom_arc_end(shape, 1), direction));
}

static tree_interval hull_interval(const hull *shape, carom_vec2 centre, carom_vec2 direction) {
    const double middle = carom_dot(centre, direction);
    const double padding = 1e-7 + 1e-9 * (fabs(centre.x) + fabs(centre.y) + hull_reach(shape));
    return (tree_interval){middle - reach_along(shape, carom_scale(direction, -1)) - padding,
                           middle + reach_along(shape, direction) + padding};
}

tree_bound carom_tree_bound(const hull *shape, carom_vec2 centre) {
    const carom_vec2 normal = shape->kind == HULL_ARC       ? shape->axis
                              : shape->kind == HULL_CAPSULE ? carom_left(shape->axis)
                                                            : carom_v2(0, 1);
    const tree_interval x = hull_interval(shape, centre, carom_v2(1, 0));
    const tree_interval y = hull_interval(shape, centre, carom_v2(0, 1));
    const tree_interval slab = hull_interval(shape, centre, normal);
    return (tree_bound){{{x.low, y.low}, {x.high, y.high}}, normal, slab.low, slab.high};
}

static inline tree_interval box_interval(const carom_box *box, carom_vec2 direction) {
    const double middle = carom_dot(carom_add(box->min, box->max), direction) / 2;
    const carom_vec2 size = carom_sub(box->max, box->min);
    const double half = (size.x * fabs(direction.x) + size.y * fabs(direction.y)) / 2;
    return (tree_interval){middle - half, middle + half};
}

static inline tree_interval bound_interval(const tree_bound *b, carom_vec2 direction) {
    const tree_interval of_box = box_interval(&b->box, direction);
    const double cosine = carom_dot(b->normal, direction);
    const tree_interval along = box_interval(
        &b->box, carom_scale(carom_left(b->normal), carom_cross(b->normal, direction)));
    const double low = cosine * b->low;
    const double high = cosine * b->high;
    return (tree_interval){carom_max(of_box.low, carom_min(low, high) + along.low),
                           carom_min(of_box.high, carom_max(low, high) + along.high)};
}

// m: the box's width and height together.
static inline double bound_length(const tree_bound *b) {
    return b->box.max.x - b->box.min.x + b->box.max.y - b->box.min.y;
}

// The slab keeps the direction of the longer one's.
static inline tree_bound bound_union(const tree_bound *a, const tree_bound *b) {
    const tree_bound *longer = bound_length(a) >= bound_length(b) ? a : b;
    const tree_interval other = bound_interval(longer == a ? b : a, longer->normal);
    return (tree_bound){
        {{carom_min(a->box.min.x, b->box.min.x), carom_min(a->box.min.y, b->box.min.y)},
         {carom_max(a->box.max.x, b->box.max.x), carom_max(a->box.max.y, b->box.max.y)}},
        longer->normal,
        carom_min(longer->low, other.low),
        carom_max(longer->high, other.high)};
}

// How likely a search is to meet a bound: mostly its area, and its length where it has none.
static inline double bound_cost(const tree_bound *b) {
    const carom_vec2 size = carom_sub(b->box.max, b->box.min);
    const double length = carom_length(size);
    return carom_min(size.x * size.y, (b->high - b->low) * length) + 1e-5 * length * length;
}

static inline double union_cost(const tree_bound *a, const tree_bound *b) {
    const tree_bound both = bound_union(a, b);
    return bound_cost(&both);
}

// ---- Changes ------------------------------------------------------------------------------------

tree carom_empty_tree(void) {
    tree t = {.free_node = TREE_NONE};
    for (int k = 0; k < TREE_ROOTS; k++) {
        t.roots[k] = TREE_NONE;
    }
    return t;
}

// The classes of size start at a millimetre, and each is eight times the last.
static int32_t *root_for(tree *t, const tree_bound *leaf) {
    int k = 0;
    for (double size = 1e-3; k < TREE_ROOTS - 1 && bound_length(leaf) > size; k++) {
        size *= 8;
    }
    return &t->roots[k];
}

static int32_t taller_of(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static void refit_node(tree_node *nodes, int32_t index) {
    tree_node *node = &nodes[index];
    const tree_node *a = &nodes[node->children[0]];
    const tree_node *b = &nodes[node->children[1]];
    node->bound = bound_union(&a->bound, &b->bound);
    node->height = 1 + taller_of(a->height, b->height);
}

// Swaps a child with a grandchild on the other side, if that restores the node's balance, or keeps
// it and makes the bounds tighter.
static void rotate_node(tree_node *nodes, int32_t index) {
    int32_t *children = nodes[index].children;
    const bool is_balanced =
        abs(nodes[children[0]].height - nodes[children[1]].height) <= TREE_IMBALANCE;
    double best_gain = is_balanced ? 0 : -INFINITY;
    int best = -1;
    for (int choice = 0; choice < 4; choice++) {
        const tree_node *lowered = &nodes[children[choice / 2]];
        const tree_node *middle = &nodes[children[1 - choice / 2]];
        if (middle->height == 0) {
            continue;
        }
        const tree_node *raised = &nodes[middle->children[choice % 2]];
        const tree_node *kept = &nodes[middle->children[1 - choice % 2]];
        if (abs(lowered->height - kept->height) > TREE_IMBALANCE ||
            abs(1 + taller_of(lowered->height, kept->height) - raised->height) > TREE_IMBALANCE) {
            continue;
        }
        const double gain = bound_cost(&middle->bound) - union_cost(&lowered->bound, &kept->bound);
        if (gain > best_gain) {
            best_gain = gain;
            best = choice;
        }
    }
    assert(is_balanced || best >= 0);
    if (best >= 0) {
        const int32_t lowered = children[best / 2];
        const int32_t middle = children[1 - best / 2];
        const int32_t raised = nodes[middle].children[best % 2];
        children[best / 2] = raised;
        nodes[raised].parent = index;
        nodes[middle].children[best % 2] = lowered;
        nodes[lowered].parent = middle;
        refit_node(nodes, middle);
    }
}

static void refit_upwards(tree_node *nodes, int32_t index) {
    for (; index != TREE_NONE; index = nodes[index].parent) {
        rotate_node(nodes, index);
        refit_node(nodes, index);
    }
}

static int32_t take_node(tree *t, const tree_node *nodes) {
    const int32_t index = t->free_node;
    if (index == TREE_NONE) {
        return t->node_count++;
    }
    t->free_node = nodes[index].parent;
    return index;
}

static void free_node(tree *t, tree_node *nodes, int32_t index) {
    nodes[index].parent = t->free_node;
    t->free_node = index;
}

static void replace_node(int32_t *root, tree_node *nodes, int32_t old, int32_t replacement) {
    const int32_t parent = nodes[old].parent;
    nodes[replacement].parent = parent;
    if (parent == TREE_NONE) {
        *root = replacement;
    } else {
        nodes[parent].children[nodes[parent].children[1] == old] = replacement;
    }
}

// Goes down to the node beside which a bound costs least.
static int32_t choose_sibling(const tree_node *nodes, int32_t index, const tree_bound *extent) {
    while (nodes[index].height > 0) {
        double costs[2];
        for (int side = 0; side < 2; side++) {
            const tree_bound *child = &nodes[nodes[index].children[side]].bound;
            // Of two that would not grow, the smaller is the better.
            costs[side] = union_cost(child, extent) - 0.9999 * bound_cost(child);
        }
        // Going down widens a child. Stopping leaves this node as it is, under a new one.
        if (nodes[index].height <= TREE_IMBALANCE &&
            bound_cost(&nodes[index].bound) < carom_min(costs[0], costs[1])) {
            break;
        }
        index = nodes[index].children[costs[1] < costs[0]];
    }
    return index;
}

int32_t carom_tree_insert(tree *t, tree_node *nodes, int32_t item, tree_bound extent) {
    const int32_t leaf = take_node(t, nodes);
    nodes[leaf] = (tree_node){extent, TREE_NONE, {item, TREE_NONE}, 0};
    int32_t *root = root_for(t, &extent);
    if (*root == TREE_NONE) {
        *root = leaf;
        return leaf;
    }
    const int32_t sibling = choose_sibling(nodes, *root, &extent);
    const int32_t parent = take_node(t, nodes);
    nodes[parent] = (tree_node){.children = {sibling, leaf}};
    replace_node(root, nodes, sibling, parent);
    nodes[sibling].parent = nodes[leaf].parent = parent;
    refit_upwards(nodes, parent);
    return leaf;
}

void carom_tree_remove(tree *t, tree_node *nodes, int32_t leaf) {
    const int32_t parent = nodes[leaf].parent;
    int32_t *root = root_for(t, &nodes[leaf].bound);
    free_node(t, nodes, leaf);
    if (parent == TREE_NONE) {
        *root = TREE_NONE;
        return;
    }
    const int32_t sibling = nodes[parent].children[nodes[parent].children[0] == leaf];
    replace_node(root, nodes, parent, sibling);
    free_node(t, nodes, parent);
    refit_upwards(nodes, nodes[sibling].parent);
}

// The tallest branch alone, so that a debug build stays fast in a large level.
static bool is_branch_sound(const tree_node *nodes, int32_t index) {
    while (index != TREE_NONE && nodes[index].height > 0) {
        const tree_node *a = &nodes[nodes[index].children[0]];
        const tree_node *b = &nodes[nodes[index].children[1]];
        if (a->parent != index || b->parent != index ||
            nodes[index].height != 1 + taller_of(a->height, b->height) ||
            abs(a->height - b->height) > TREE_IMBALANCE) {
            return false;
        }
        index = nodes[index].children[b->height > a->height];
    }
    return true;
}

const char *carom_tree_fault(const tree *t, const tree_node *nodes) {
    for (int k = 0; k < TREE_ROOTS; k++) {
        if (!is_branch_sound(nodes, t->roots[k])) {
            return "the tree of fixtures is out of balance";
        }
    }
    return NULL;
}

// ---- Searches -----------------------------------------------------------------------------------

static inline bool bound_meets(const tree_bound *b, const carom_box *box,
                               const swept_bounds *swept) {
    if (b->box.min.x > box->max.x || b->box.max.x < box->min.x || b->box.min.y > box->max.y ||
        b->box.max.y < box->min.y) {
        return false;
    }
    const tree_interval in_slab = box_interval(box, b->normal);
    const carom_vec2 across = {swept->normal_x, swept->normal_y};
    const tree_interval in_corridor = bound_interval(b, across);
    const double middle = carom_dot(carom_v2(swept->box.x, swept->box.y), across) + swept->centre;
    return in_slab.high >= b->low && in_slab.low <= b->high &&
           in_corridor.high >= middle - swept->half_width &&
           in_corridor.low <= middle + swept->half_width;
}

NEVER_INLINE int32_t carom_tree_find(const tree *t, const tree_node *nodes,
                                     const swept_bounds *swept, int32_t *found) {
    const carom_vec2 centre = {swept->box.x, swept->box.y};
    const carom_vec2 half = {swept->box.half_x, swept->box.half_y};
    const carom_box box = {carom_sub(centre, half), carom_add(centre, half)};
    int32_t stack[TREE_DEPTH];
    int32_t total = 0;
    int32_t depth = 0;
    for (int k = 0; k < TREE_ROOTS; k++) {
        stack[depth] = t->roots[k];
        depth += t->roots[k] != TREE_NONE;
    }
    while (depth > 0) {
        const tree_node *node = &nodes[stack[--depth]];
        if (!bound_meets(&node->bound, &box, swept)) {
            continue;
        }
        if (node->height == 0) {
            found[total++] = node->children[0];
        } else {
            stack[depth++] = node->children[0];
            stack[depth++] = node->children[1];
        }
    }
    sort_indices(found, total, index_as_key, NULL);
    return total;
}

// How much longer than h the path stays out of a slab, or 0 if it is inside then.
static inline double wait_for_slab(const tree_walk *walk, double place, double speed,
                                   double acceleration, tree_interval slab, double h) {
    place += h * (speed + h / 2 * acceleration);
    speed += h * acceleration;
    const double below = slab.low - walk->reach - place;
    const double above = place - slab.high - walk->reach;
    return below > walk->slack   ? fall_time(below, -speed, -acceleration)
           : above > walk->slack ? fall_time(above, speed, acceleration)
                                 : 0;
}

// A time, from h on, before which the path is outside the bound. It is past the horizon if it
// misses.
static inline double entry_time(const tree_walk *walk, const tree_bound *b, double h,
                                double horizon) {
    const carom_vec2 p = walk->start.offset;
    const carom_vec2 v = walk->start.velocity;
    const carom_vec2 a = walk->start.acceleration;
    for (int round = 0; round < 4; round++) {
        const double before = h;
        h += wait_for_slab(walk, p.x, v.x, a.x, (tree_interval){b->box.min.x, b->box.max.x}, h);
        if (h <= horizon) {
            h += wait_for_slab(walk, p.y, v.y, a.y, (tree_interval){b->box.min.y, b->box.max.y}, h);
        }
        if (h <= horizon) {
            h += wait_for_slab(walk, carom_dot(p, b->normal), carom_dot(v, b->normal),
                               carom_dot(a, b->normal), (tree_interval){b->low, b->high}, h);
        }
        if (h == before || h > horizon) {
            break;
        }
    }
    return h;
}

void carom_tree_start_walk(tree_walk *walk, const tree *t, const tree_node *nodes,
                           const approach *start, double reach) {
    walk->nodes = nodes;
    walk->start = *start;
    walk->slack = 1e-9 * (1 + fabs(start->offset.x) + fabs(start->offset.y));
    walk->reach = reach + walk->slack;
    walk->depth = 0;
    // The class with the most walls goes first, since it is likely to end the path soonest.
    int32_t tallest = -1;
    for (int k = 0; k < TREE_ROOTS; k++) {
        const int32_t root = t->roots[k];
        if (root == TREE_NONE) {
            continue;
        }
        struct tree_step *top = &walk->stack[walk->depth++];
        if (nodes[root].height <= tallest) {
            *top = top[-1];
            top--;
        }
        *top = (struct tree_step){root, 0};
        tallest = taller_of(tallest, nodes[root].height);
    }
}

int32_t carom_tree_walk_on(tree_walk *walk, double horizon) {
    horizon = carom_min(horizon, DBL_MAX); // so that never is past it
    while (walk->depth > 0) {
        const struct tree_step step = walk->stack[--walk->depth];
        if (step.time > horizon) {
            continue;
        }
        const tree_node *node = &walk->nodes[step.node];
        if (node->height == 0) {
            return node->children[0];
        }
        struct tree_step next[2];
        for (int side = 0; side < 2; side++) {
            const int32_t child = node->children[side];
            next[side] = (struct tree_step){
                child, entry_time(walk, &walk->nodes[child].bound, step.time, horizon)};
        }
        const int first = next[1].time < next[0].time;
        walk->stack[walk->depth] = next[1 - first];
        walk->depth += next[1 - first].time <= horizon;
        walk->stack[walk->depth++] = next[first];
    }
    return TREE_NONE;
}
