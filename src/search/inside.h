/* Evidence that two hulls overlap. */
#ifndef SEARCH_INSIDE_H
#define SEARCH_INSIDE_H

#include "geometry/evidence.h"

/* Unchecked evidence, with this axis, for hulls that overlap. False after an overflow. */
TIERED bool find_inside(cloud_pair pair, const vector *axis, evidence *found);

#endif
