/* GJK and EPA for any two convex shapes, with exact results. Start reading here.
 *
 * The shapes without their radii, the cores, meet exactly when their Minkowski difference A - B
 * (minkowski.h) contains the origin. So:
 *
 *   1. GJK in doubles (gjk.h) looks for the point of A - B nearest to the origin. It ends the
 *      query if it shows that the shapes are apart and no distance is wanted. Bounding balls may show
 *      that even sooner.
 *   2. If the filter confirms that simplex (confirm.h), double-doubles round the distance.
 *   3. Otherwise GJK in small integers goes on from there, unless the simplex already contains the
 *      origin. It finds the exact distance, or a simplex that contains the origin.
 *   4. EPA (epa.h) grows that simplex until it finds the penetration depth. It too first tries to end
 *      in double-doubles.
 *   5. If they could not, small_answer adds the radii, and rounds the exact result to doubles.
 *
 * Every decision is either outside a filter's error bound or made in exact numbers. */
#ifndef LIBRARY_FAST_GJK_EPA_GJK_EPA_H
#define LIBRARY_FAST_GJK_EPA_GJK_EPA_H

#include "library/fast/gjk_epa/corner_graph.h"
#include "library/fast/stage.h"
#include "sepax.h"

/* Declines if the shapes are out of range, or if the arena or the polytope runs out of room. */
stage gjk_epa_answer(fast_path path, question asked, convex_pair pair, sx_answer *answer);

#endif
