/* The Minkowski difference A - B of two shapes without their radii, known only through its support
 * points.
 *
 * The push along a unit vector n is its support function: the greatest n.d for d in A - B. So the
 * least push is the distance from the origin to its boundary, counted as negative if the origin is
 * outside. */
#ifndef SEPAX_ORACLE_MINKOWSKI_H
#define SEPAX_ORACLE_MINKOWSKI_H

#include "oracle/posed.h"

/* The points x where normal.x = height. A line, in 2D. */
typedef struct real_plane {
    real_vector normal;
    real height;
} real_plane;

/* All of its coordinates are multiplied by a.scale * b.scale. */
typedef struct oracle_minkowski {
    int dimension;
    posed_shape a, b;
    real_arena arena;   /* lasts as long as the set */
    real_arena scratch; /* emptied at each step of a search */
    /* If this is set, it answers for oracle_point_beyond, and `a` and `b` are not used. */
    bool (*point_beyond)(struct oracle_minkowski *set, real_plane plane, real_vector *point);
} oracle_minkowski;

typedef struct real_simplex {
    int count;
    real_vector corners[4]; /* affinely independent */
    real_vector on_a[4];    /* for GJK's corners, the points of A that they come from */
} real_simplex;

/* Poses both shapes. oracle_minkowski_close must follow, whatever this returns. That frees the set,
 * and returns what real_end does. */
sx_status oracle_minkowski_open(oracle_minkowski *set, const sx_shape *a, const sx_shape *b);
sx_status oracle_minkowski_close(oracle_minkowski *set, sx_status status);

/* Returns a supporting plane whose normal has the least push. It lives in set->arena. */
real_plane oracle_least_plane(oracle_minkowski *set);

/* The answer that the push along a supporting plane's normal gives, with the shapes' radii. */
sx_answer oracle_answer_along(oracle_minkowski *set, real_plane plane, double radius_a,
                              double radius_b);

/* Returns a support point: one that lies farthest along a direction. It lives in set->arena. */
real_vector oracle_minkowski_support(oracle_minkowski *set, real_vector direction);

/* Does the same, and also writes the point of A that it comes from. */
real_vector oracle_minkowski_vertex(oracle_minkowski *set, real_vector direction,
                                    real_vector *on_a);

/* Whether a point lies strictly on the side of the plane that its normal points to. */
bool real_beyond(real_arena *scratch, real_plane plane, real_vector point);

/* Finds a point of the set that is beyond a plane, and returns false if there is none. This is all
 * that GJK and EPA ask of the set. No push is less than the height of a plane that they ask about,
 * divided by the length of its normal. */
bool oracle_point_beyond(oracle_minkowski *set, real_plane plane, real_vector *point,
                         real_vector *on_a);

/* Returns the normal of the plane through `dimension` corners. Swapping two of them reverses it. */
real_vector real_normal(real_arena *arena, const real_vector *corners, int dimension);

/* Runs GJK. If the origin is outside the set, it returns true and writes the supporting plane at
 * the nearest point. Otherwise it returns false. Either way, the simplex holds the nearest point. */
bool oracle_gjk(oracle_minkowski *set, real_plane *plane, real_simplex *simplex);

/* Does the same, from a simplex that is one point of the set. */
bool oracle_gjk_from(oracle_minkowski *set, real_plane *plane, real_simplex *simplex);

typedef bool normal_test(real_arena *scratch, real_vector normal, const void *context);

/* Runs EPA from a simplex that contains the origin. Returns a supporting plane nearest to the
 * origin. If the origin is strictly inside and several planes tie, it prefers one whose normal
 * passes the test `preferred`, which may be null. */
real_plane oracle_epa(oracle_minkowski *set, real_simplex simplex, normal_test *preferred,
                      const void *context);

#endif
