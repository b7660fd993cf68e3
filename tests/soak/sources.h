/* The cases of the soak test. They come in blocks, so that the batch calls get real batches. A
 * block's cases are from one source, and depend only on the seed and the block's number. */
#ifndef SOAK_SOURCES_H
#define SOAK_SOURCES_H

#include "tool/cases/case.h"

enum { BLOCK_LENGTH = 32 };

typedef struct soak_case {
    test_case item;      /* a pair or a cast, as the proved call gets it */
    sx_shape given[2];   /* the same shapes, as the other calls get them: perhaps prepared */
    sx_prepared *own[2]; /* the prepared shapes that were made for this case */
    char family[64];     /* "suite/family", or a workload of the benchmark */
} soak_case;

typedef struct soak_block {
    const char *source; /* its row in the report */
    soak_case cases[BLOCK_LENGTH];
} soak_block;

typedef struct sources sources;

sources *sources_create(uint64_t seed);
void sources_free(sources *self);

/* The block may borrow from the sources, and must be freed before the next is made. */
void make_block(sources *self, uint64_t number, soak_block *block);
void block_free(soak_block *block);

#endif
