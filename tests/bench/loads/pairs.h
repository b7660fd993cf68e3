/* The workloads of the pair calls. */
#ifndef BENCH_LOADS_PAIRS_H
#define BENCH_LOADS_PAIRS_H

#include "sepax.h"
#include "tests/bench/peers/pairs.h"
#include "tool/generate/random.h"

typedef struct pair_load {
    pair_input input;
    bool exact_contact; /* every pair touches, or is one box twice */
    /* The same input, as sepax takes it. */
    sx_prepared **prepared;
    double (*ends)[6]; /* the one or two points of each ball or capsule */
    sx_shape *shapes;
    sx_shape_pair *pairs;
} pair_load;

/* A name of rows.txt, less any "collide-" or "hit-". A polytope or a hull may have any size. */
pair_load pair_load_create(const char *name, size_t count);
void pair_load_free(pair_load *self);

/* Draws new pairs, but keeps the prepared shapes. The name is the one that the load was made with. */
void pair_load_redraw(pair_load *self, const char *name, dice *source);

#endif
