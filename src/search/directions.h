/* A hull's edge directions, with parallel edges counted once. */
#ifndef SEARCH_DIRECTIONS_H
#define SEARCH_DIRECTIONS_H

#include "geometry/mesh.h"
#include "search/pool.h"
#include "search/probe.h"

typedef struct {
    const uint32_t *edges; /* the first edge of each class, ascending */
    uint32_t count;
} edge_classes;

TIERED sx_status distinct_directions(cloud points, mesh hull, pool *memory, edge_classes *classes);

#endif
