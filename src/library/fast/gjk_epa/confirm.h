/* Ends GJK or EPA with no exact arithmetic, if the simplex that doubles found is certainly the right
 * one. Its corners name the closest features (features.h). */
#ifndef LIBRARY_FAST_GJK_EPA_CONFIRM_H
#define LIBRARY_FAST_GJK_EPA_CONFIRM_H

#include "library/fast/features/features.h"
#include "library/fast/gjk_epa/gjk.h"

/* For GJK: returns true if the simplex certainly holds the point of A - B nearest to the origin, and
 * `least` has the answer. The simplex may have no more corners than the dimension. */
bool confirm_distance(fast_path path, const minkowski_difference *d, const simplex *near,
                      rounded_push *least);

/* For EPA: returns true if no point of A - B is above this facet, and `least` has its normal and its
 * push. The facet must not be flat, and the origin must not be above it. */
bool confirm_depth(fast_path path, const minkowski_difference *d, const simplex *facet,
                   rounded_push *least);

#endif
