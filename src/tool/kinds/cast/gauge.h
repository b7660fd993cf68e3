/* Measures a cast for the judge: separations, pushes and distances, at any time that a subject names.
 *
 * The "sweep" from one time to another is all that B covers in between: the hull of B at the two
 * times. A gauge is quick or exact. A quick one rounds the shapes to doubles, and has an error
 * bound. An exact one rounds only its results.
 *
 * If a shape is curved, the gauge is bounded instead, and only then have its results any width. */
#ifndef TOOL_KINDS_CAST_GAUGE_H
#define TOOL_KINDS_CAST_GAUGE_H

#include "tool/judge/bounds.h"
#include "tool/kinds/pair/estimate.h"

typedef struct cast_gauge {
    const sx_shape *a, *b; /* borrowed, and valid under the motion */
    vec3 motion;
    bool is_quick;
    bool is_bounded;
    bool confirms_bounds;   /* as in judge/bounds.h */
    bool has_estimate;      /* otherwise the numbers are too large or too small for a quick gauge */
    pair_estimate estimate; /* of the shapes at time 0 */
    double error;           /* bounds the error of each length from a quick gauge */
    /* The first failure, after which the results mean nothing. A quick gauge also fails on input
     * that is beyond the library's limits, such as a sweep of too many points. */
    sx_status status;
} cast_gauge;

/* Returns an exact or a bounded gauge. If it has an estimate, setting is_quick makes it a quick one. */
cast_gauge gauge_of(const test_case *item);

typedef struct separation {
    double length; /* the distance, or minus the depth */
    sx_state state;
    vec3 normal;
    sx_interval bounds; /* on the length. Unless they are equal, the other members are estimates */
} separation;

/* Returns the separation of A and B's sweep. With equal times, that is B at that time. */
separation gauge_sweep(cast_gauge *self, double from, double to);

/* Returns a lower bound, tight to rounding, on how far A and the sweep from 0 overlap within one
 * plane or line. It is 0 if they lie in none. They must touch and have no radius. It is never
 * quick, and a bounded gauge gives 0. */
double gauge_flat_depth(cast_gauge *self, double to);

/* Returns the push along a finite direction that is not 0. */
sx_interval gauge_push(cast_gauge *self, double time, vec3 direction);

/* Returns the distance of a finite point from the surface of A, or of B at this time. It is
 * negative inside the shape. */
sx_interval gauge_height_above_a(cast_gauge *self, vec3 point);
sx_interval gauge_height_above_b(cast_gauge *self, double time, vec3 point);

#endif
