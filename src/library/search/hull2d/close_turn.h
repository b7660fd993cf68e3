/* The orientation test for the search, with a double-double filter between the one in doubles and
 * the exact test. Points that were rounded onto a line are too close to it for the first, and the
 * last takes ten times as long. This filter is not proved, and the checker does not use it. */
#ifndef LIBRARY_SEARCH_HULL2D_CLOSE_TURN_H
#define LIBRARY_SEARCH_HULL2D_CLOSE_TURN_H

#include "proved/filters/turn.h"

/* As plane_turn, for moderate points. */
int close_turn(plane_point a, plane_point b, plane_point c);

/* As turns_left, but it takes no branch on the answer, which may be in no order. */
static inline bool is_left_of(plane_point a, plane_point b, plane_point c, bool are_moderate)
{
    if (!are_moderate) {
        return plane_turn(a, b, c) > 0;
    }
    const turn_estimate turn = rounded_turn(a, b, c);
    return magnitude(turn.value) > turn.error_bound ? turn.value > 0 : close_turn(a, b, c) > 0;
}

#endif
