/* The 2D hull, by Andrew's monotone form of Graham's scan. */
#ifndef SEARCH_MONOTONE_CHAIN_H
#define SEARCH_MONOTONE_CHAIN_H

#include "geometry/hull2d_check.h"

/* An unchecked hull of one or more finite points, and a hint for each point. `corners` has room
 * for count + 1. False if memory runs out. */
bool find_hull2d(const double *xy, uint32_t count, uint32_t *corners, edge_hint *hints,
                 hull2d *found);

#endif
