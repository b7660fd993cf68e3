/* The difference set D = A - B of two cores, known only through its farthest points.
 *
 * The push along a unit n is the greatest n.d over D. So the least push is the distance from the
 * origin to the boundary of D, counted as negative where the origin is outside. */
#ifndef SEPAX_ORACLE_DIFFERENCE_H
#define SEPAX_ORACLE_DIFFERENCE_H

#include "oracle/posed.h"

/* All of its coordinates are multiplied by a.scale * b.scale. */
typedef struct difference_set {
    int dimension;
    posed_shape a, b;
    real_pool pool;    /* lasts as long as the set */
    real_pool scratch; /* emptied at each step of a search */
} difference_set;

/* The points x where normal.x = height. A line, in 2D. */
typedef struct real_plane {
    real_vector normal;
    real height;
} real_plane;

typedef struct real_simplex {
    int count;
    real_vector corners[4]; /* affinely independent */
} real_simplex;

/* A point of the set that lies farthest along a direction. It lives in set->pool. */
real_vector difference_farthest(difference_set *set, real_vector direction);

bool real_beyond(real_pool *scratch, real_plane plane, real_vector point);

/* The normal of the plane through `dimension` corners; swapping two of them reverses it. */
real_vector real_normal(real_pool *pool, const real_vector *corners, int dimension);

/* If the origin is outside the set: true, and the plane that bounds the set at its nearest point.
 * Otherwise false, and a simplex in the set that holds the origin. */
bool difference_find_gap(difference_set *set, real_plane *gap, real_simplex *around);

/* Of the planes that bound the set, one nearest to the origin, which `around` must hold. */
real_plane difference_find_exit(difference_set *set, real_simplex around);

#endif
