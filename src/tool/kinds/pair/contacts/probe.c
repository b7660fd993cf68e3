/* Makes a pair of a shape and a point, and asks the library or the oracle about it. */
#include "tool/kinds/pair/contacts/probe.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/moves.h"
#include "tool/judge/bounds.h"
#include "tool/judge/measure.h"
#include "tool/kinds/pair/pair.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* A point may lie beyond SX_MAX_MAGNITUDE, and rightly so on a shape with a huge radius. The pair
 * is then scaled down by this power of two, which brings any double within the limit. Only
 * subnormal numbers lose digits, and those count for nothing beside such a point. */
enum { SCALING_EXPONENT = 32 };

typedef struct probed_pair {
    sx_shape shape, point;
    int exponent;   /* lengths are to be multiplied by 2 to this power */
    double *copied; /* the scaled points of the shape, or null */
} probed_pair;

static void scale_down(probed_pair *self)
{
    case_shape whole = {.shape = self->shape};
    if (whole.shape.form == SX_POINTS) {
        const size_t size =
            whole.shape.point_count * (size_t)whole.shape.dimension * sizeof(double);
        self->copied = memcpy(must_allocate(size, 1), whole.shape.points, size);
        whole.shape.points = self->copied;
    }
    self->exponent = SCALING_EXPONENT;
    move_shift_exponents(&whole, -self->exponent);
    self->shape = whole.shape;
}

static probed_pair pair_up(const sx_shape *shape, probe point)
{
    static const double origin[3];
    probed_pair self = {*shape,
                        .point = {shape->dimension, SX_POINTS, .points = origin, .point_count = 1}};
    if (largest_magnitude(point.base.at, 3) + largest_magnitude(point.step.at, 3) >
        SX_MAX_MAGNITUDE / 2) {
        scale_down(&self);
    }
    for (int k = 0; k < 3; k++) {
        self.point.pose.position[k] = ldexp(point.base.at[k], -self.exponent);
        self.point.pose.offset[k] = ldexp(point.step.at[k], -self.exponent);
    }
    return self;
}

static double scaled_back(const probed_pair *self, double length)
{
    return fmax(-DBL_MAX, fmin(ldexp(length, self->exponent), DBL_MAX));
}

/* Releases the pair, and returns a length of it in the case's own scale. That is finite. */
static sx_interval finish(probed_pair *self, sx_interval length)
{
    free(self->copied);
    return (sx_interval){scaled_back(self, length.low), scaled_back(self, length.high)};
}

static void confirm(const probed_pair *self, const sx_answer *fastest, verdict *result)
{
    sx_answer proved;
    sx_answer second;
    if (succeeded(result, sx_collide_proved(&self->shape, &self->point, &proved)) &&
        succeeded(result, oracle_collide(&self->shape, &self->point, &second)) &&
        !(same_numbers(fastest, &proved) && same_numbers(fastest, &second))) {
        give_verdict(result, VERDICT_OWN_ERROR,
                     "the reference and the oracle do not both confirm where a point lies");
    }
}

sx_interval height_above(const sx_shape *shape, probe point, bool confirmed, verdict *result)
{
    probed_pair self = pair_up(shape, point);
    sx_bounded_answer found = {0};
    if (is_curved(shape)) {
        succeeded(result, measure_sweep_bounds(&self.shape, &self.point, NULL, exactly(0),
                                               confirmed, &found));
    } else if (succeeded(result, collide_or_bound(&self.shape, &self.point, &found)) && confirmed) {
        confirm(&self, &found.answer, result);
    }
    return finish(&self, is_own_error(result) ? exactly(0) : bounds_negated(found.push));
}

sx_interval depth_behind_plane(const sx_shape *shape, probe point, vec3 outwards, bool confirmed,
                               verdict *result)
{
    probed_pair self = pair_up(shape, point);
    sx_interval push = {0};
    if (is_curved(shape)) {
        succeeded(result,
                  measure_push_bounds(&self.shape, &self.point, outwards, confirmed, &push));
    } else {
        succeeded(result, oracle_push(&self.shape, &self.point, outwards.at, &push.low));
        push.high = push.low;
    }
    return finish(&self, push);
}
