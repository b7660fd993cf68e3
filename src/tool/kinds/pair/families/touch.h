/* Puts the two shapes of a draft in exact contact. Every number is "short": it has so few
 * significant bits that the arithmetic here rounds nothing, in either precision. A support point of
 * A along a direction is made to meet a support point of B against it. The shapes then share a
 * point, and a plane keeps them apart. */
#ifndef TOOL_KINDS_PAIR_FAMILIES_TOUCH_H
#define TOOL_KINDS_PAIR_FAMILIES_TOUCH_H

#include "tool/generate/family.h"

/* A shape's points after shape_turn. */
typedef struct turned_points {
    size_t count;
    vec3 at[MOST_FEW_POINTS];
} turned_points;

turned_points turn_points(const case_shape *shape);

/* The points that are farthest along a direction: how many, and the first three. */
typedef struct feature {
    size_t count;
    vec3 points[3];
} feature;

feature feature_along(const turned_points *shape, vec3 direction);

/* Returns the vector between two of the points, which may be the same one. */
vec3 random_chord(draft *self, const turned_points *shape);

/* Makes a short shape of the suite. Returns the step that its numbers are multiples of. */
double random_exact_shape(draft *self, case_shape *shape);
void random_exact_pair(draft *self);

/* Whether either shape has one. */
bool has_radius(const draft *self);

/* Places both shapes. With radii, `normal` is also the gap between the cores. */
void touch_along(draft *self, vec3 normal);

/* These find a normal for touch_along: that of a face of A, or of an edge of each shape. */
vec3 random_face_normal(draft *self);
bool find_crossing_edges(draft *self, vec3 *normal);

/* Makes both shapes and places them. Returns the normal. */
vec3 touch_face_to_face(draft *self);

/* These do the same for two edges that cross, and for a corner on a face, an edge or a corner. */
void touch_edge_to_edge(draft *self);
void touch_with_corner(draft *self);

#endif
