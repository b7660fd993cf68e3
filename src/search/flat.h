/* The hull of a cloud that is not solid. The mesh goes in `keep`, and all else in `scratch`. */
#ifndef SEARCH_FLAT_H
#define SEARCH_FLAT_H

#include "geometry/mesh.h"
#include "search/pool.h"
#include "search/probe.h"

/* For points on one line, not all equal. */
TIERED sx_status flat_segment(probe *p, pool *keep, mesh *segment);

/* For points in one plane with this normal, not all on one line. */
TIERED sx_status flat_polygon(probe *p, const vector *normal, pool *scratch, pool *keep,
                              mesh *polygon);

#endif
