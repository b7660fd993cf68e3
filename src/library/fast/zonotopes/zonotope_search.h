/* Searches a zonotope, in doubles, for the feature that is nearest to the origin.
 *
 * If the origin is outside, that is a least squares problem with bounded variables, solved by an active
 * set method. If it is inside, it is the separating axis test. Either way the result is a point t of the
 * zonotope. Each t[i] is -1 or 1, except along the feature's edges, whose generators are called free. */
#ifndef LIBRARY_FAST_ZONOTOPES_ZONOTOPE_SEARCH_H
#define LIBRARY_FAST_ZONOTOPES_ZONOTOPE_SEARCH_H

#include "library/fast/zonotopes/zonotope.h"

typedef struct {
    double t[MAX_GENERATORS];
} coefficients;

/* A NaN becomes -1. */
static inline double clamped(double t)
{
    return lane_min(lane_max(t, -1), 1);
}

static inline bool is_free(double t)
{
    return fabs(t) < 1;
}

/* ---- The search for the point nearest to the origin ---- */

enum { MAX_STEPS = 16, NO_GENERATOR = MAX_GENERATORS };

static inline approx_vector point_at(const zonotope *z, const coefficients *at)
{
    approx_vector point = z->centre;
    for (unsigned i = 0; i < z->count; i++) {
        point = approx_add(point, approx_scale(z->generators[i].along, at->t[i]));
    }
    return point;
}

/* Moves along each generator in turn. Where they are perpendicular, that finds the nearest point. */
static inline approx_vector sweep(const zonotope *z, coefficients *at)
{
    approx_vector point = z->centre;
    for (unsigned i = 0; i < z->count; i++) {
        approx_vector along = z->generators[i].along;
        at->t[i] = clamped(approx_dot(along, point) * (-1 / approx_dot(along, along)));
        point = approx_add(point, approx_scale(along, at->t[i]));
    }
    return point;
}

/* How far to move along each of up to three generators to get nearest to the origin, by Cramer's
 * rule. */
static inline approx_vector least_squares(const approx_vector along[3], unsigned count,
                                          approx_vector point)
{
    if (count == 1) {
        return (approx_vector){-approx_dot(along[0], point) / approx_dot(along[0], along[0]), 0, 0};
    }
    approx_vector normal = approx_cross(along[0], along[1]);
    approx_vector third = count == 2 ? normal : along[2];
    approx_matrix cofactors = {approx_cross(along[1], third), approx_cross(third, along[0]),
                               normal};
    return approx_scale(approx_apply(cofactors, point), -1 / approx_dot(normal, third));
}

/* Moves towards the nearest point that the free generators and `entering` reach, and stops where one
 * of them meets its bound. Returns the share of the way that it went, or a NaN if it found no way. */
static inline double move_towards_origin(const zonotope *z, approx_vector point, unsigned entering,
                                         coefficients *at)
{
    unsigned movers[MAX_GENERATORS];
    unsigned count = 0;
    for (unsigned i = 0; i < z->count; i++) {
        movers[count] = i;
        count += is_free(at->t[i]) | (i == entering);
    }
    if (count == 0) {
        return 1;
    }
    count = count < 3 ? count : 3;
    const approx_vector along[3] = {z->generators[movers[0]].along,
                                    z->generators[movers[count / 2]].along,
                                    z->generators[movers[count - 1]].along};
    approx_vector solution = least_squares(along, count, point);
    const double way[3] = {PARTS(solution)};
    double rooms[3];
    double share = 1;
    for (unsigned k = 0; k < count; k++) {
        rooms[k] = fabs((copysign(1, way[k]) - at->t[movers[k]]) / way[k]);
        share = lane_min(rooms[k], share);
    }
    for (unsigned k = 0; k < count; k++) {
        /* The one that stops the move goes too far, so that it ends exactly at its bound. */
        at->t[movers[k]] =
            clamped(at->t[movers[k]] + way[k] * share + copysign(rooms[k] <= share, way[k]));
    }
    return isfinite(approx_total(solution)) ? share : NAN;
}

/* The least of x . p over the zonotope's points p, and the bound generator that x would gain most by
 * moving along. */
typedef struct {
    double least;
    unsigned entering;
} prospect;

static inline prospect prospect_from(const zonotope *z, const coefficients *at, approx_vector x)
{
    prospect seen = {approx_dot(x, z->centre), NO_GENERATOR};
    double most_gain = 0;
    for (unsigned i = 0; i < z->count; i++) {
        double slope = approx_dot(x, z->generators[i].along);
        double gain = fabs(slope) + at->t[i] * slope;
        seen.least -= fabs(slope);
        seen.entering = gain > most_gain ? i : seen.entering;
        most_gain = lane_max(gain, most_gain);
    }
    return seen;
}

typedef enum { SURE_MISS, SURE_HIT, SEEMS_NEAREST, LOST } search_end;

/* Any point x of the zonotope bounds the cores' distance: it is at most |x|, and at least the least
 * x . p over |x|. So the search ends early if that answers the question. */
static inline search_end search_nearest(const zonotope *z, question asked, double radii,
                                        coefficients *at)
{
    const double slack = ZONOTOPE_ERROR * (z->size + radii);
    approx_vector x = sweep(z, at);
    double share = 0;
    for (int step = 0; step < MAX_STEPS && !isnan(share); step++) {
        prospect seen = prospect_from(z, at, x);
        double length2 = approx_dot(x, x);
        if (asked != ASK_ALL) {
            double length = sqrt(length2) + slack;
            bool misses = seen.least > (radii + slack) * length;
            if (misses | ((asked == ASK_HIT) & (length < radii))) {
                return misses ? SURE_MISS : SURE_HIT;
            }
        }
        /* This only steers. It is a little above what rounding leaves of the difference. */
        if (length2 - seen.least <= 0x1p-48 * z->size * z->size) {
            return SEEMS_NEAREST;
        }
        share = move_towards_origin(z, x, share == 1 ? seen.entering : NO_GENERATOR, at);
        x = point_at(z, at);
    }
    return LOST;
}

/* ---- The search for the facet nearest to the origin ---- */

/* Each facet is parallel to two generators. Returns true if the origin is certainly inside, and the
 * pair in `at` certainly has the nearest one, on one side or the other. */
static inline bool search_facets(const zonotope *z, coefficients *at)
{
    const generator *all = z->generators;
    double least = INFINITY;
    double least_error = 0;
    double rival = INFINITY; /* no other pair has a smaller depth */
    unsigned pair[2] = {0, 1};
    for (unsigned j = 1; j < z->count; j++) {
        for (unsigned i = 0; i < j; i++) {
            approx_vector axis = approx_cross(all[i].along, all[j].along);
            double push = -fabs(approx_dot(axis, z->centre));
            for (unsigned k = 0; k < z->count; k++) {
                push += fabs(approx_dot(axis, all[k].along));
            }
            double inverse = 1 / approx_length(axis);
            double depth = push * inverse;
            double error = ZONOTOPE_ERROR * z->size * all[i].size * all[j].size * inverse;
            if (!(depth > error)) {
                return false;
            }
            bool is_least = depth < least;
            rival = lane_min(rival, is_least ? least - least_error : depth - error);
            least = is_least ? depth : least;
            least_error = is_least ? error : least_error;
            pair[0] = is_least ? i : pair[0];
            pair[1] = is_least ? j : pair[1];
        }
    }
    approx_vector axis = approx_cross(all[pair[0]].along, all[pair[1]].along);
    double outward = -approx_dot(axis, z->centre);
    for (unsigned k = 0; k < z->count; k++) {
        at->t[k] = copysign(1, outward) * copysign(1, approx_dot(axis, all[k].along));
    }
    at->t[pair[0]] = at->t[pair[1]] = 0;
    return least + least_error < rival;
}

#endif
