/* The user's own shapes, from --shapes. Families may pose them, but never change them. */
#ifndef TOOL_GENERATE_OWN_SHAPES_H
#define TOOL_GENERATE_OWN_SHAPES_H

#include "tool/generate/moves.h"

typedef struct own_shape {
    case_shape shape; /* with no pose */
    test_case owner;  /* of its memory */
    sx_prepared *prepared;
    vec3 centre; /* the mean of its corners */
    double diameter;
    /* Its hull, or that of a curved shape's box. In 2D each face is an edge, with two corners. */
    sx_polyhedron hull;
} own_shape;

/* Start from {0}. */
typedef struct own_shapes {
    own_shape *items;
    size_t count;
} own_shapes;

/* Reads mesh files and JSON Lines of shapes, from a list of paths with commas between. The caller
 * frees the shapes, even if this fails. */
bool own_shapes_read(own_shapes *self, const char *paths, problem *why);

/* Scales them all by the power of two that brings the largest nearest to `size`, unless that is 0.
 * Then rounds them to the precision, and finds their hulls. */
bool own_shapes_finish(own_shapes *self, double size, bool single, problem *why);

/* Works out the same for a valid shape that has no pose. The result borrows its points. */
own_shape own_shape_of(const case_shape *shape);
void own_shape_free(own_shape *self);

size_t own_shapes_count(const own_shapes *self, int dimension);
void own_shapes_free(own_shapes *self);

/* Returns the exponent of the power of two that is nearest to a positive number. */
int nearest_exponent(double number);

#endif
