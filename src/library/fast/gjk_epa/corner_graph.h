/* Support points of a prepared solid by hill climbing: from a corner that a table of directions
 * suggests, step along edges to the highest neighbour until none is higher. The hull is exactly convex,
 * so a corner that is no lower than its neighbours is the highest of all. */
#ifndef LIBRARY_FAST_GJK_EPA_CORNER_GRAPH_H
#define LIBRARY_FAST_GJK_EPA_CORNER_GRAPH_H

#include <stddef.h>

#include "proved/checkers/hull3d/mesh.h"
#include "sepax.h"

/* The filter's error grows with the coordinates, so points that lie far from their origin are
 * measured from a centre. It is chosen so that each subtraction is exact. */
typedef struct {
    double centre[3];
    double reach[3]; /* how far the points lie from the centre */
} point_bounds;

point_bounds bounds_of_points(const double *points, size_t count, int dimension);

typedef struct {
    const mesh_fan *fans; /* null if the shape has no graph */
    const mesh_spoke *spokes;
    point_bounds bounds;
    double farthest;      /* the greatest distance of a point from the origin, in doubles */
    const double *scaled; /* the points as the filter takes them: see scaled_point in support.h */
    /* The table is a cube map: each face of a cube is a grid of cells, `width` to a side, and each
     * cell holds the support point along the direction of its middle. */
    unsigned width;
    const uint16_t *starts;
} corner_graph;

/* Two valid shapes of one dimension, each SX_BOX or SX_POINTS, with their corner graphs or nulls. */
typedef struct {
    const sx_shape *a, *b;
    const corner_graph *a_graph, *b_graph;
} convex_pair;

/* How many entries corner_graph_of needs in `starts`, for the hull of `count` points. */
size_t start_table_length(const mesh *solid, size_t count);

/* The graph points into `solid`'s arrays. It also points into `scaled`, which needs as much room as
 * `points`, and into `starts`. This fills both. */
corner_graph corner_graph_of(const mesh *solid, const double *points, size_t count, double *scaled,
                             uint16_t *starts);

/* A corner that no neighbour is above, as doubles see it. Rounding may stop the climb early. */
uint32_t climb_to_support(const corner_graph *graph, const double direction[3]);

/* The greatest extent among a corner's neighbours, as the filter sees it. */
double highest_neighbour(const corner_graph *graph, const double direction[3], uint32_t corner);

#endif
