/* The turn is the difference of two products of differences, in double-double arithmetic. */
#include "library/search/hull2d/close_turn.h"

#include "library/fast/double_double.h"
#include "library/fast/stage.h"

/* By the table in double_double.h, the differences are of class (m, 1, 0), a product is of class
 * (m, 3, 8), and the turn is of class (m, 4, 15), where m is the sum of the products' magnitudes.
 * So it is within 15 u^2 m, and the bound is 64 u^2 m. The second term is far above all underflow. */
#define RELATIVE_ERROR 0x1p-100
#define ABSOLUTE_ERROR 0x1p-1000

ALL_INLINED int close_turn(plane_point a, plane_point b, plane_point c)
{
    const dd4 sides = quad_two_sum(quad_of(b.x, b.y, c.y, c.x), quad_of(-a.x, -a.y, -a.y, -a.x));
    const dd4 terms = dd4_multiply(sides, DD4_PICK(sides, 2, 3, 0, 1));
    const double turn = QUAD_PART(dd4_rounded(dd4_subtract(terms, DD4_PICK(terms, 1, 0, 3, 2))), 0);
    const double size = fabs(QUAD_PART(terms.hi, 0)) + fabs(QUAD_PART(terms.hi, 1));
    if (fabs(turn) > RELATIVE_ERROR * size + ABSOLUTE_ERROR) {
        return (turn > 0) - (turn < 0);
    }
    return plane_turn(a, b, c);
}
