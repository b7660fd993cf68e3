/* Evidence about a pair: an axis, and weights that name a point of each hull. It may come from a
 * search or from a stranger, so nothing is assumed of it. spec/certificates.md explains it. */
#ifndef GEOMETRY_EVIDENCE_H
#define GEOMETRY_EVIDENCE_H

#include "geometry/points.h"
#include "sepax.h"

/* A weight on point `a` of A and on point `b` of B. */
typedef struct {
    uint32_t a, b;
    big weight;
} term;

typedef struct {
    vector axis;
    uint32_t count;
    term terms[SX_MAX_TERMS];
} evidence;

/* The weighted sums of A's points and of B's. Over `total`, each is a point of its hull. */
typedef struct {
    bool sound;
    vector a, b;
    big total;
} blend;

/* Point i of A less point j of B. */
TIERED vector pair_difference(cloud_pair pair, uint32_t i, uint32_t j);

TIERED blend blend_terms(cloud_pair pair, const evidence *shown);

#endif
