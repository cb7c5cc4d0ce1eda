#include "looks.h"

#include "pool/api/table.h"

pool_ball_look carom_py_ball_look(const carom_pool_table *table, int ball) {
    return pool_ball_look_of(&table->physics.table, ball, false);
}
