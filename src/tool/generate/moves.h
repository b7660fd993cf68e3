/* The geometric moves that the generator, the shrinker and the fuzzer share.
 *
 * They change a case in place, so its points must be its own (case_allocate). They draw no random
 * numbers, and give the same bytes on every machine. A move may take a case beyond the limits.
 * A curved shape is moved as its box is, and stays settled. */
#ifndef TOOL_GENERATE_MOVES_H
#define TOOL_GENERATE_MOVES_H

#include "tool/cases/case.h"
#include "tool/generate/vector.h"

/* ---- One number ---- */

/* Returns x, or the nearest float if `single`. Beyond the floats' range that is the largest
 * float. */
double in_precision(double x, bool single);

/* Moves x up by so many floats or doubles, or down if `ulps` is negative. */
double nudged(double x, int ulps, bool single);

/* Returns the nearest multiple of `step`. */
double snapped(double x, double step);

/* ---- One shape ---- */

/* Returns the shape's points for writing, and forgets their prepared hull. */
double *shape_coordinates(case_shape *shape);

/* Returns a point before the pose. A box's points are its corners, and a curved shape's are those
 * of its box. */
static inline vec3 shape_point(const case_shape *whole, size_t index)
{
    const sx_shape *shape = &whole->shape;
    if (shape->form == SX_POINTS) {
        return vec3_of(&shape->points[index * (size_t)shape->dimension], shape->dimension);
    }
    static const double halves[] = {-0.5, 0.5};
    return (vec3){{shape->sides[0] * halves[index & 1], shape->sides[1] * halves[index >> 1 & 1],
                   shape->dimension == 3 ? shape->sides[2] * halves[index >> 2 & 1] : 0}};
}

/* The shape's form must be SX_POINTS. */
void shape_set_point(case_shape *shape, size_t index, vec3 point);

/* Applies the pose's rotation or matrix, in doubles. That rounds nothing if the numbers have few
 * significant bits and a quaternion's parts are in the ratio of powers of two. */
vec3 shape_turn(const case_shape *shape, vec3 v);

/* Turns each coordinate axis in that way. In 2D the third result is 0. */
void shape_axes(const case_shape *shape, vec3 axes[3]);

/* Adds the position and the offset to a point that is turned already. */
vec3 shape_place(const case_shape *shape, vec3 turned);

/* Returns a curved shape's farthest point along a direction, all before the pose. */
vec3 curved_farthest(const sx_shape *shape, vec3 direction);

/* Returns any shape's farthest point along a unit vector, radius included. It is turned, but not
 * yet placed. */
vec3 shape_farthest(const case_shape *shape, vec3 direction);

/* Snaps the sides or points, and the radius. */
void move_snap(case_shape *shape, double step);

/* Multiplies the sides or points by a factor along each axis. */
void move_stretch(case_shape *shape, vec3 factors);

/* Multiplies every length, the radius and the position too, by 2^exponent. */
void move_shift_exponents(case_shape *shape, int exponent);

void move_flatten(case_shape *shape, int axis);
void move_translate(case_shape *shape, vec3 by);
void move_copy_rotation(case_shape *shape, const case_shape *from);

/* Puts a point at p + s (q - p) + t (r - p), where `from` numbers p, q and r. So it copies p, or
 * joins their line or their plane. For SX_POINTS. */
void move_point_among(case_shape *shape, size_t index, const size_t from[3], double s, double t);

/* ---- Pairs and cases ---- */

/* Moves B so that a point of A and a point of B, each given after shape_turn, coincide. */
void move_to_meet(const case_shape *a, case_shape *b, vec3 on_a, vec3 on_b);

/* Calls `visit` on each run of numbers that the case has in use. The lengths are all but those of
 * rotations and matrices. A 2D turn is given as its angle, if it has one. */
typedef void number_visitor(double *numbers, size_t count, void *context);
void visit_numbers(test_case *item, bool lengths_only, number_visitor *visit, void *context);

/* After a visit that may have changed angles, gives their shapes the matrices to match. */
void follow_angles(test_case *item);

/* Multiplies every length of a case of any kind by 2^exponent. */
void move_scale_case(test_case *item, int exponent);

/* Rounds every number of a case of any kind to a float. */
void move_round_to_single(test_case *item);

/* The same for one shape, but its matrix does not yet follow its angle. */
void move_shape_to_single(case_shape *shape);

#endif
