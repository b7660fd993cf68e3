/* The shadow method: the 2D test on the shapes' shadows, from a complete set of views. */
#ifndef SEARCH_SHADOW_H
#define SEARCH_SHADOW_H

#include "geometry/least.h"
#include "geometry/mesh.h"
#include "sepax.h"

/* The axis of least push, or else some axis that separates the shapes. */
TIERED sx_status shadow_least(cloud_pair pair, mesh a, mesh b, least *best);

#endif
