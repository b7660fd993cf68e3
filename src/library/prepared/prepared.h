/* What a prepared shape holds. This is the only inner header that the program includes: pictures
 * need a hull's edges and faces, which no public call gives. */
#ifndef LIBRARY_PREPARED_PREPARED_H
#define LIBRARY_PREPARED_PREPARED_H

#include "library/fast/gjk_epa/corner_graph.h"
#include "library/fast/polygons/polygons.h"
#include "library/search/mesh/meshed_hull.h"
#include "library/search/pool.h"
#include "proved/pose/shape.h"

typedef struct {
    sx_prepared given;      /* what the caller's pointer leads to */
    packed_polygon polygon; /* empty unless it is a small polygon in 2D */
    bool is_moderate;       /* are_moderate holds of the points */
    mesh hull; /* of the points as given, and so of their image under any non-singular pose */
    edge_classes directions;
    corner_graph graph; /* empty unless the hull is a solid */
    pool memory;        /* holds all of this */
} prepared_shape;

static inline const prepared_shape *prepared_shape_of(const sx_prepared *prepared)
{
    return (const prepared_shape *)prepared;
}

#endif
