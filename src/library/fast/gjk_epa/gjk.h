/* GJK, the distance algorithm of Gilbert, Johnson and Keerthi (1988). Finds the point of the
 * Minkowski difference A - B that is nearest to the origin.
 *
 * It keeps a simplex of up to four points of A - B. Each step finds the simplex's point nearest to
 * the origin, drops the corners that are not needed to hold that point, and adds the support point
 * in the direction from there to the origin. It ends when the support point gets no further in that
 * direction than the simplex does, or when the simplex contains the origin. */
#ifndef LIBRARY_FAST_GJK_EPA_GJK_H
#define LIBRARY_FAST_GJK_EPA_GJK_H

#include "library/fast/gjk_epa/minkowski.h"
#include "library/fast/small_integers/small_answer.h"

typedef struct {
    support_point corners[4];
    unsigned count;
} simplex;

/* The simplex made of the corners whose bits are set in `members`. */
static inline simplex simplex_part(const simplex *whole, unsigned members)
{
    simplex part;
    part.count = 0;
    for (unsigned i = 0; i < whole->count; i++) {
        if (members >> i & 1) {
            part.corners[part.count++] = whole->corners[i];
        }
    }
    return part;
}

/* Runs GJK in doubles. Returns true if the cores are certainly more than enough_gap / d->scale
 * apart. Otherwise `near` is its last simplex, which is only a starting point for the exact
 * search. */
bool gjk_in_doubles(const minkowski_difference *d, double enough_gap, simplex *near);

typedef enum {
    FOUND_NOTHING,      /* the search ran out of room */
    FOUND_LEAST_PUSH,   /* `least` holds the least push and its axis */
    FOUND_ROUNDED_PUSH, /* double-doubles have rounded the least push, and a filter confirmed it */
    FOUND_SEPARATION,   /* the cores are apart, and no distance was wanted */
    FOUND_ORIGIN_INSIDE /* the simplex contains the origin, and EPA can start */
} search_result;

/* Runs GJK in exact numbers, from any simplex `near`, which it updates. With `is_gap_enough` it
 * stops at the first separating axis. */
search_result gjk_in_integers(minkowski_difference *d, bool is_gap_enough, simplex *near,
                              small_push *least);

#endif
