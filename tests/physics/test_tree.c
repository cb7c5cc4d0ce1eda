// The tree of fixtures, from inside: what a search costs is counted, and not timed.
#include "support/check.h"
#include "walls/tree.h"

#include <carom/math.h>
#include <carom/random.h>

#include <stdlib.h>

typedef struct test_tree {
    tree t;
    tree_node *nodes;
} test_tree;

static test_tree tree_for(int count) {
    const test_tree made = {carom_empty_tree(), calloc(2 * (size_t)count, sizeof(tree_node))};
    assert_non_null(made.nodes);
    return made;
}

static int32_t add_post(test_tree *f, carom_vec2 centre) {
    const hull post = {.kind = HULL_DISC, .radius = 0.3};
    return carom_tree_insert(&f->t, f->nodes, 0, carom_tree_bound(&post, centre));
}

static int boxes_around(const test_tree *f, carom_vec2 p) {
    int count = 0;
    for (const tree_node *n = f->nodes; n < f->nodes + f->t.node_count; n++) {
        const carom_box *box = &n->bound.box;
        count += p.x >= box->min.x && p.x <= box->max.x && p.y >= box->min.y && p.y <= box->max.y;
    }
    return count;
}

// Nine dense clusters far apart, and one post in ten between them.
static carom_vec2 place_in_clusters(int i, int count, carom_random *random) {
    const double x = carom_random_range(random, 0, sqrt(count / 10.0));
    const double y = carom_random_range(random, 0, sqrt(count / 10.0));
    return i % 10 == 0 ? carom_v2(300 * x, 300 * y)
                       : carom_mul_add(carom_v2(x, y), 1000.0 * (i % 10), carom_heading(i % 10));
}

static void a_place_in_a_cluster_is_in_few_boxes(void **state) {
    (void)state;
    enum { COUNT = 1 << 15, PLACES = 100 };
    carom_random random = {1};
    test_tree f = tree_for(COUNT);
    for (int i = 0; i < COUNT; i++) {
        add_post(&f, place_in_clusters(i, COUNT, &random));
    }
    int boxes = 0;
    for (int i = 0; i < PLACES; i++) {
        boxes += boxes_around(&f, place_in_clusters(i, COUNT, &random));
    }
    assert_in_range(boxes / PLACES, 10, 30);
    free(f.nodes);
}

// Each post is so far beyond the last that the tightest tree would be a list.
static void ever_further_posts_leave_it_shallow(void **state) {
    (void)state;
    enum { COUNT = 400 };
    carom_random random = {2};
    test_tree f = tree_for(COUNT);
    int32_t leaves[COUNT];
    for (int i = 0; i < 40 * COUNT; i++) {
        const int k = i < COUNT ? i : carom_random_below(&random, COUNT);
        if (i >= COUNT) {
            carom_tree_remove(&f.t, f.nodes, leaves[k]);
        }
        const double distance = carom_pow(1.05, k);
        leaves[k] = add_post(&f, carom_scale(carom_heading(2.4 * k), distance));
        assert_null(carom_tree_fault(&f.t, f.nodes));
    }
    for (const tree_node *n = f.nodes; n < f.nodes + f.t.node_count; n++) {
        assert_in_range(n->height, 0, 60);
    }
    free(f.nodes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_in_a_cluster_is_in_few_boxes),
        cmocka_unit_test(ever_further_posts_leave_it_shallow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
