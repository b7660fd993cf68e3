/* From a surface of triangles to the true corners, edges and faces of a solid. */
#ifndef SEARCH_FACETS_H
#define SEARCH_FACETS_H

#include "geometry/mesh.h"
#include "search/surface.h"

/* The mesh goes in `keep`, and all else in `scratch`. */
TIERED sx_status facets_of_surface(probe *p, triangle *newest, pool *scratch, pool *keep,
                                   mesh *solid);

#endif
