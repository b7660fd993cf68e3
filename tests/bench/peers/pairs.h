/* What a peer of the pair calls is given, and what it gives. */
#ifndef BENCH_PEERS_PAIRS_H
#define BENCH_PEERS_PAIRS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct model {
    double *points;
    size_t count;
} model;

typedef struct posed {
    double sides[3];    /* of a box, where there are no models */
    size_t model;       /* otherwise */
    double radius;      /* makes a ball of a box with no sides, and a capsule of one with only z */
    double rotation[4]; /* w, x, y, z; in 2D the cosine and the sine */
    double position[3];
} posed;

/* Pair i is shapes 2i and 2i + 1. */
typedef struct pair_input {
    int dimension;
    size_t count;
    posed *shapes;
    size_t model_count;
    model *models;
    bool only_hit; /* tells a peer that has both calls which one is wanted */
} pair_input;

typedef struct contact {
    bool hit;
    double depth;     /* or minus the distance, where that is promised */
    double normal[3]; /* from A towards B */
} contact;

/* A depth may be off by tolerance + slack × the true depth, and so may the push along a normal. */
typedef struct promises {
    bool only_hit, has_distance;
    double tolerance, slack;
    double stray_share; /* of the pairs; past it, the peer is not doing the same work */
} promises;

typedef struct pair_peer {
    const char *name;
    promises promised;
    /* Prepares shapes and poses. The result lasts as long as the program. */
    void *(*create)(const pair_input *input, contact *contacts);
    /* What is timed. It fills the contacts, unless `convert` does so afterwards. */
    void (*run)(void *peer);
    void (*convert)(const void *peer, contact *contacts);
} pair_peer;

/* Each program links one. */
extern const pair_peer the_peer;

#ifdef __cplusplus
}
#endif

#endif
