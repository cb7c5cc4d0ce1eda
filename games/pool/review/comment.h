// The review's words on a shot: what happened, what was wrong with it, and what does better.
#ifndef POOL_COMMENT_H
#define POOL_COMMENT_H

#include "pool/review/findings.h"

pool_sentence pool_comment_on(const pool_findings *found, pool_verdict verdict);

#endif
