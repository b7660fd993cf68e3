/* The exact hull of a cloud, whether it is solid, flat, a segment or a point. */
#ifndef SEARCH_HULL3_H
#define SEARCH_HULL3_H

#include "exact/tier.h"
#include "geometry/cloud.h"
#include "geometry/mesh.h"
#include "search/pool.h"
#include "sepax.h"

/* The mesh goes in `keep`. SX_ERROR_INTERNAL means that the numbers overflowed this tier. */
TIERED sx_status hull_of_cloud(cloud points, pool *keep, mesh *hull);

#endif
