/* Random frames, and a scene that is held to the oracle's all-pairs twin. */
#ifndef TESTS_SCENES_H
#define TESTS_SCENES_H

#include "generate/random.h"
#include "oracle/oracle.h"
#include "tests/support/tuning.h"

enum { MOST_RANDOM_BODIES = 400, MOST_RANDOM_GROUPS = 12 };

/* Coordinates are small whole numbers of one step, so ties are everywhere. */
typedef struct frame_maker {
    dice source;
    int dimension;
    size_t bodies, groups; /* how many ids are in use */
    int world, largest;    /* in steps */
    double step;
    double far; /* added to some offsets, so that sums need more than a double */
    bool shaped;
    bool present[MOST_RANDOM_BODIES];
    sx_body last[MOST_RANDOM_BODIES];
    uint32_t remove[MOST_RANDOM_BODIES];
    sx_body set[2 * MOST_RANDOM_BODIES];
    sx_shape shapes[2 * MOST_RANDOM_BODIES];
    double points[2 * MOST_RANDOM_BODIES][4 * 3];
    sx_group offsets[2 * MOST_RANDOM_GROUPS];
} frame_maker;

/* To be given to free(). The seed also chooses the dimension, the scale and the density. */
frame_maker *frame_maker_create(uint64_t seed, size_t bodies, bool shaped);

/* A valid frame, good until the next. */
sx_frame make_frame(frame_maker *maker);

typedef struct twins {
    sx_scene *scene;
    oracle_scene *oracle;
} twins;

twins twins_create(int dimension);
void twins_free(twins *both);

/* Steps both, and fails the test unless they agree on everything. */
sx_status twins_step(twins *both, const sx_frame *frame);

/* The scene's pairs, sorted. To be given to test_free(). */
sx_pair *sorted_pairs(const sx_scene *scene);

void assert_same_list(sx_pairs got, sx_pairs expected);
void assert_same_pairs(const twins *both);
void assert_same_contacts(const twins *both);

#endif
