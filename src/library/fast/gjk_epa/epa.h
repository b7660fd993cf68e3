/* EPA, the expanding polytope algorithm (van den Bergen, 2001). Finds the penetration depth: the
 * distance from the origin to the nearest face of the Minkowski difference A - B.
 *
 * It keeps a convex polytope that contains the origin and lies inside A - B. Each step takes the
 * facet nearest to the origin, and finds the support point of A - B along its normal. If that point
 * lies beyond the facet, it becomes a new vertex, and the facets that it can see are replaced. If
 * not, the facet lies in a face of A - B, and gives the depth and the normal.
 *
 * The usual EPA stops at a tolerance. This one decides every test exactly, so it needs none. */
#ifndef LIBRARY_FAST_GJK_EPA_EPA_H
#define LIBRARY_FAST_GJK_EPA_EPA_H

#include "library/fast/gjk_epa/confirm.h"

/* Whether the simplex is a tetrahedron, or in 2D a triangle, that is not flat and has the origin
 * inside it or on its boundary. */
bool simplex_contains_origin(minkowski_difference *d, const simplex *s);

/* Runs EPA from a simplex that contains the origin. Returns FOUND_ROUNDED_PUSH with the normal and the
 * depth in `rounded`, or FOUND_LEAST_PUSH with them in `least`. Returns FOUND_NOTHING if it runs out of
 * room, and the caller must then use the reference. */
search_result epa_penetration(fast_path path, minkowski_difference *d, const simplex *s,
                              rounded_push *rounded, small_push *least);

#endif
