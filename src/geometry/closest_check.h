/* The checker of closest points. */
#ifndef GEOMETRY_CLOSEST_CHECK_H
#define GEOMETRY_CLOSEST_CHECK_H

#include "geometry/evidence.h"
#include "geometry/least.h"

/* The evidence's axis with its push, if the terms show that no direction has a smaller one.
 * Otherwise the push is inexact. */
TIERED least check_closest(cloud_pair pair, const evidence *shown);

#endif
