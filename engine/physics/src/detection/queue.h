// The earliest of many times, one for each body. Ties go to the lower index. Many are kept in a
// tournament tree. Of a few, most are INFINITY, and it is quicker to look through the rest.
#ifndef CAROM_QUEUE_H
#define CAROM_QUEUE_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Times are never negative, so their bits sort as they do, and integers compare sooner.
typedef struct queue_node {
    union {
        double time;
        uint64_t bits;
    };
    int32_t body;
} queue_node;

// Node 1 is the root, and node n has the children 2n and 2n + 1. A small queue uses only the
// leaves, and node 0, which has a bit for each leaf that is not INFINITY.
enum { QUEUE_PENDING = 0, QUEUE_ROOT = 1, MAX_SMALL_QUEUE = 32 };

static inline bool is_small_queue(int32_t leaves) {
    return leaves <= MAX_SMALL_QUEUE;
}

static inline void queue_clear(queue_node *nodes, int32_t leaves) {
    nodes[QUEUE_PENDING] = (queue_node){.bits = 0};
    for (int32_t node = QUEUE_ROOT; node < 2 * leaves; node++) {
        nodes[node] = (queue_node){.time = INFINITY};
    }
}

static inline queue_node queue_first(const queue_node *nodes, int32_t leaves) {
    if (!is_small_queue(leaves)) {
        return nodes[QUEUE_ROOT];
    }
    const queue_node *leaf = nodes + leaves;
    uint64_t bits = (queue_node){.time = INFINITY}.bits;
    int32_t first = 0;
    for (uint64_t pending = nodes[QUEUE_PENDING].bits; pending != 0; pending &= pending - 1) {
        const int32_t body = __builtin_ctzll(pending);
        const uint64_t own = leaf[body].bits;
        first ^= (first ^ body) & -(int32_t)(own < bits);
        bits = own < bits ? own : bits;
    }
    return (queue_node){.bits = bits, .body = first};
}

static inline void queue_set(queue_node *nodes, int32_t leaves, int32_t body, double time) {
    size_t at = (size_t)leaves + (size_t)body;
    nodes[at].time = time + 0; // never a negative zero
    if (is_small_queue(leaves)) {
        uint64_t *pending = &nodes[QUEUE_PENDING].bits;
        *pending = (*pending & ~((uint64_t)1 << body)) | (uint64_t)(time < INFINITY) << body;
        return;
    }
    nodes[at].body = body;
    for (uint64_t bits = nodes[at].bits; at > QUEUE_ROOT;) {
        const queue_node sibling = nodes[at ^ 1];
        // Who wins is a coin toss to the processor, so this is arithmetic and not a branch.
        const int32_t loses = sibling.bits < bits + (at & 1);
        body ^= (body ^ sibling.body) & -loses;
        bits = sibling.bits < bits ? sibling.bits : bits;
        at /= 2;
        nodes[at].bits = bits;
        nodes[at].body = body;
    }
}

#endif
