// The fixtures of a world with too many to scan: a balanced tree of bounds. A bound is a box cut by
// a slab at any angle, so long diagonal walls stay apart. Each class of sizes has a root of its
// own, so that no long wall widens the bounds of short ones. No result depends on the tree's shape.
#ifndef CAROM_TREE_H
#define CAROM_TREE_H

#include "detection/boxes.h"

enum {
    TREE_NONE = -1,
    // Siblings differ in height by at most this much, so a million leaves need under 140 levels. It
    // is large so that a dense cluster can hang whole beside a lone wall.
    TREE_IMBALANCE = 24,
    TREE_ROOTS = 10,
    TREE_DEPTH = 140 + TREE_ROOTS
};

typedef struct tree_bound {
    carom_box box;
    carom_vec2 normal; // unit, across the slab
    double low, high;  // m, along the normal
} tree_bound;

typedef struct tree_node {
    tree_bound bound;
    int32_t parent;      // or the next free node
    int32_t children[2]; // a leaf has its fixture's index in the first
    int32_t height;      // 0 for a leaf
} tree_node;

typedef struct tree {
    int32_t roots[TREE_ROOTS];
    int32_t free_node;
    int32_t node_count; // free ones included
} tree;

INTERNAL tree carom_empty_tree(void);
INTERNAL tree_bound carom_tree_bound(const hull *shape, carom_vec2 centre);

// Returns the new leaf.
INTERNAL int32_t carom_tree_insert(tree *t, tree_node *nodes, int32_t item, tree_bound extent);
INTERNAL void carom_tree_remove(tree *t, tree_node *nodes, int32_t leaf);

// Lists the items that the swept bounds meet, in order. Returns how many.
INTERNAL int32_t carom_tree_find(const tree *t, const tree_node *nodes, const swept_bounds *swept,
                                 int32_t *found);

// A search along a path, which tries what it reaches first.
typedef struct tree_walk {
    const tree_node *nodes;
    approach start;
    double reach, slack; // m
    int32_t depth;
    struct tree_step {
        int32_t node;
        double time; // s from the start; the path is outside the node until then
    } stack[TREE_DEPTH];
} tree_walk;

INTERNAL void carom_tree_start_walk(tree_walk *walk, const tree *t, const tree_node *nodes,
                                    const approach *start, double reach);
// The next item that the path may come within reach of by the horizon, or TREE_NONE. The horizon
// may shrink from call to call.
INTERNAL int32_t carom_tree_walk_on(tree_walk *walk, double horizon);

// NULL, or what is wrong with the tree.
INTERNAL const char *carom_tree_fault(const tree *t, const tree_node *nodes);

#endif
