// What a carom_pool_table is.
#ifndef POOL_API_TABLE_H
#define POOL_API_TABLE_H

#include "pool/core/shot.h"

#include <carom/pool.h>
#include <carom/writer.h>

struct carom_pool_table {
    pool_physics physics;
    carom_writer file; // terminated
};

carom_status pool_api_table_create(const pool_physics *physics, carom_pool_table **table);

#endif
