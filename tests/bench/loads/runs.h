/* The workloads of the race against coal. Pairs come in runs that keep their two shapes and change
 * only the poses, since coal is quickest when it is set up once for each two shapes. */
#ifndef BENCH_LOADS_RUNS_H
#define BENCH_LOADS_RUNS_H

#include "tests/bench/peers/pairs.h"
#include "tool/generate/random.h"

/* The name starts with "boxes", "balls", "capsules", "ball-box" or "hulls", for which `input` must
 * have its models. If it holds "apart", few pairs hit. Returns false for any other name. */
bool fill_with_runs(pair_input *input, dice *source, const char *name);

#endif
