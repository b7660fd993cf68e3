/* The endpoint sort against the oracle's. */
#include "fuzz/harness/agreement.h"

case_target this_target = {.wanted.starts = {"sorts", "all", .max_points = 80},
                           .check = require_agreement};
