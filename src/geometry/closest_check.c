#include "geometry/closest_check.h"

#include "geometry/projection.h"

/* Whether a / total - b / total == axis * push / norm2, without dividing. */
static bool spans_the_gap(const blend *sums, const least *along)
{
    vector apart = vector_sub(&sums->a, &sums->b);
    vector left = vector_scale(&along->norm2, &apart);
    big factor;
    big_mul(&factor, &sums->total, &along->push);
    vector right = vector_scale(&factor, &along->axis);
    vector error = vector_sub(&left, &right);
    return vector_sign(&error) == ZERO;
}

least check_closest(cloud_pair pair, const evidence *shown)
{
    least along;
    along.axis = shown->axis;
    along.push = push_along(pair, &along.axis);
    along.norm2 = vector_dot(&along.axis, &along.axis);
    sign side = big_sign(&along.push);
    blend sums = blend_terms(pair, shown);
    if (vector_sign(&along.axis) == POSITIVE &&
        (pair.dimension != 2 || big_sign(&along.axis.z) == ZERO) &&
        (side == NEGATIVE || side == ZERO) && sums.sound && spans_the_gap(&sums, &along)) {
        return along;
    }
    return least_failure();
}
