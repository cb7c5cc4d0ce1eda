// Files are copies when their players and opening agree, and one's turns begin the other's.
#ifndef POOL_RECORD_COPIES_H
#define POOL_RECORD_COPIES_H

#include "pool/record/index.h"

// Takes from a list each file that a longer copy stands for, and all but one of copies that are as
// long. Each must have a summary with a turn. Returns how many are left, in no order, or -1 when
// out of memory.
int pool_drop_copies(const pool_record_file **files, int count);

#endif
