/* The 2D hull against the oracle's. */
#include "fuzz/harness/agreement.h"

case_target this_target = {.wanted.starts = {"hulls", "all", .max_points = 48},
                           .check = require_agreement};
