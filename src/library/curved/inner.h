/* Shapes that the proved calls take, and that lie exactly inside the pair's. They keep the pair's
 * own poses, so nothing is lost to rounding, and they can show an exact contact. */
#ifndef LIBRARY_CURVED_INNER_H
#define LIBRARY_CURVED_INNER_H

#include "library/curved/samples.h"

/* A shape has up to 11 fixed points, and as many of the latest samples as fit. */
enum { MOST_INNER_SAMPLES = SX_MAX_SHAPE_POINTS - 11 };

/* A shape that is not curved stands for itself. */
typedef struct {
    sx_shape shapes[2];
    double points[2][3 * SX_MAX_SHAPE_POINTS];
} inner_pair;

/* Polytopes through the shapes' extreme points on their own axes, and the sampled points. */
void inscribe_polytopes(inner_pair *inner, const sampled_pair *samples);

/* A capsule in a cylinder, and a ball in an ellipsoid. These fit where a whole circle of directions
 * ties, which no polytope does. Returns false if a shape is a cone, or is curved under a matrix. */
bool inscribe_capsules(inner_pair *inner, exact_pair *pair);

#endif
