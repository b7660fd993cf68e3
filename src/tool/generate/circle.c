/* Sine and cosine, by Taylor's series in double-doubles, or failing that by MPFR. */
#include "tool/generate/circle.h"

#include "tool/cases/case.h"
#include "tool/generate/double_double.h"

/* Up to this angle, taking off quarter turns errs by less than 2^-85. Within an eighth of a turn,
 * the terms after this degree come to less than 2^-76. */
#define WIDEST_ANGLE 0x1p14
#define DEGREE 21
#define ERROR_BOUND 0x1p-72

/* 1 - x^2 / (n (n + 1)) (1 - ...), from n = 1 for the cosine, or n = 2 for the sine over x. */
static double_double series(double_double square, int first)
{
    double_double sum = dd_of(1);
    for (int n = DEGREE - 3 + first; n >= first; n -= 2) {
        double_double ratio = dd_divide(square, dd_of(n * (n + 1)));
        sum = dd_subtract(dd_of(1), dd_multiply(ratio, sum));
    }
    return sum;
}

static bool rounds_certainly(double_double x)
{
    return x.high + (x.low - ERROR_BOUND) == x.high + (x.low + ERROR_BOUND);
}

static bool find_quickly(double angle, vec3 *point)
{
    const double_double quarter_turn = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
    double quarters = round(angle / quarter_turn.high);
    double_double rest = dd_subtract(dd_of(angle), dd_multiply(quarter_turn, dd_of(quarters)));
    double_double square = dd_multiply(rest, rest);
    double_double cosine = series(square, 1);
    double_double sine = dd_multiply(rest, series(square, 2));
    *point = (vec3){{cosine.high, sine.high, 0}};
    for (unsigned left = (unsigned)(int)quarters % 4; left > 0; left--) {
        *point = (vec3){{-point->at[1], point->at[0], 0}};
    }
    return rounds_certainly(cosine) && rounds_certainly(sine);
}

vec3 point_on_circle(double angle)
{
    vec3 point;
    if (fabs(angle) <= WIDEST_ANGLE && find_quickly(angle, &point)) {
        return point;
    }
    case_shape turned = {.shape.dimension = 2};
    case_shape_set_angle(&turned, angle);
    return (vec3){{turned.shape.pose.matrix[0][0], turned.shape.pose.matrix[1][0] + 0.0, 0}};
}
