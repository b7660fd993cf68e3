/* The proved separating axis test on two meshes, with the memory that it needs. */
#ifndef SEARCH_REFERENCE_H
#define SEARCH_REFERENCE_H

#include "geometry/least.h"
#include "geometry/mesh.h"
#include "search/pool.h"
#include "sepax.h"

/* The axis of least push, or else some axis that separates the shapes. */
TIERED sx_status reference_least(cloud_pair pair, mesh a, mesh b, pool *memory, least *best);

#endif
