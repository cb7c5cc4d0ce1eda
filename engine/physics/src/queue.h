// The earliest of many times: a tournament tree with one leaf for each body. Ties go to the lower
// index.
#ifndef CAROM_QUEUE_H
#define CAROM_QUEUE_H

#include <stdint.h>

typedef struct queue_node {
    double time;
    int32_t body;
} queue_node;

// Node 1 is the root, and node n has the children 2n and 2n + 1.
enum { QUEUE_ROOT = 1 };

static inline void queue_set(queue_node *nodes, int32_t leaves, int32_t body, double time) {
    uint32_t at = (uint32_t)(leaves + body);
    nodes[at] = (queue_node){time, body};
    for (; at > QUEUE_ROOT; at /= 2) {
        const queue_node rival = nodes[at ^ 1];
        // Who wins is a coin toss to the processor, so this is arithmetic and not a branch.
        const int32_t loses = (rival.time < time) | ((rival.time == time) & (int32_t)(at & 1));
        body ^= (body ^ rival.body) & -loses;
        time = rival.time < time ? rival.time : time;
        nodes[at / 2] = (queue_node){time, body};
    }
}

#endif
