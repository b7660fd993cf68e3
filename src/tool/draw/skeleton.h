/* A shape's wireframe: its posed points, face normals and edges in plain doubles. It serves
 * pictures and guesses at a likely cause. No verdict rests on it. */
#ifndef TOOL_DRAW_SKELETON_H
#define TOOL_DRAW_SKELETON_H

#include "tool/cases/curved.h"
#include "tool/generate/vector.h"

#define MOST_SKELETON_POINTS 64

typedef struct skeleton {
    vec3 *points;
    size_t point_count;
    double radius;
    /* These are empty unless the shape is solid, is not curved, and has no more than MOST_SKELETON_POINTS. */
    vec3 *normals; /* of the faces, or of the sides in 2D; unit, but of either sign */
    size_t normal_count;
    size_t (*edges)[2];
    size_t edge_count;
    /* If the form is curved, the points are the corners of the shape's box. A sweep has two boxes. */
    sx_form form;
    int dimension;
} skeleton;

static inline bool skeleton_is_curved(const skeleton *self)
{
    return is_curved(&(sx_shape){.form = self->form});
}

/* Makes the skeleton of a shape in its pose. */
skeleton skeleton_of(const sx_shape *shape);

/* Makes both, with A's position as the origin, so that a pair that is far away keeps its digits.
 * Returns the origin, which stays at 0 if that move would pass the limits. */
vec3 skeletons_of(const test_case *pair, skeleton both[2]);

void skeleton_free(skeleton *self);

/* Returns the mean of its points. */
vec3 skeleton_centre(const skeleton *self);

typedef struct interval {
    double min, max;
} interval;

/* How far one interval must move, in the better direction, to clear the other. */
static inline double interval_push(interval a, interval b)
{
    return fmin(a.max - b.min, b.max - a.min);
}

/* Returns a curved shape's farthest point along a direction, without its radius. */
vec3 curved_skeleton_farthest(const skeleton *self, vec3 direction);

/* Projects the shape onto a unit axis, radius included. */
interval skeleton_shadow(const skeleton *self, vec3 axis);

/* Returns the longest side of its AABB. */
double skeleton_size(const skeleton *shape);

/* Scales a vector of any finite size to length 1. Returns 0 if it has no direction. */
vec3 direction_of(vec3 v);

#endif
