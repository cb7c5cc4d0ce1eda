// What a carom_pool_match is.
#ifndef POOL_API_MATCH_H
#define POOL_API_MATCH_H

#include "pool/files/match_file.h"

#include <carom/pool.h>

struct carom_pool_match {
    pool_match *match;
    carom_pool_table *table;
    pool_match_log log; // it catches up with the match only when it is asked for
};

#endif
