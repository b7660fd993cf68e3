/* Checks two of a caller's shapes, and finds their Minkowski difference as a zonotope, in doubles. */
#ifndef LIBRARY_FAST_ZONOTOPES_ZONOTOPE_H
#define LIBRARY_FAST_ZONOTOPES_ZONOTOPE_H

#include "library/fast/features/features.h"
#include "library/fast/filter_input.h"
#include "proved/pose/shape.h"

enum { MAX_GENERATORS = 6 };

/* Half of a posed edge, negated if it is B's. */
typedef struct {
    approx_vector along;
    double size; /* no coordinate is larger */
    feature_edge edge;
} generator;

/* The points centre + sum of t[i] generators[i].along, for each t[i] from -1 to 1. */
typedef struct {
    approx_vector centre;
    double size; /* no coordinate of a point is larger, and nor is any term of one */
    unsigned count;
    generator generators[MAX_GENERATORS];

    unsigned firsts[2];      /* the number of each core's first generator */
    const double *points[2]; /* a core's first point, or null for a box */
    const sx_quaternion *rotations[2];
    sx_quaternion spares[2];
} zonotope;

/* A rotation's entries are within ROTATION_ERROR < 2^-46.8. With a few roundings, each coordinate of a
 * generator is then within 2^-46 of its size. With twenty more, each coordinate of a point is within
 * 2^-45 of the zonotope's size.
 *
 * Take the rest as shares of the product of their factors' sizes, where a unit normal has size 1. A
 * coordinate of a cross product is at most 2 and within 2^-43.9. Its dot product with a point is within
 * 3 (2^-43.9 + 2 2^-45) < 2^-41.3, and so is any simpler dot product. A test compares two such numbers,
 * or divides one by the cross product's length, which adds 3 2^-43.9. */
#define ZONOTOPE_ERROR 0x1p-40

/* Each size is raised by the first of these, and no number of the input may pass the second. So
 * nothing overflows, and what underflows is far below the error bound. */
#define LEAST_ZONOTOPE_SIZE 0x1p-100
#define MOST_ZONOTOPE_INPUT 0x1p+100

static inline void add_generator(zonotope *z, approx_vector along, double size, feature_edge edge)
{
    z->generators[z->count++] = (generator){along, size + LEAST_ZONOTOPE_SIZE, edge};
    z->size += size;
}

typedef struct {
    approx_matrix rows;
    double stretch; /* no entry is larger */
} core_map;

static inline core_map core_map_of(const sx_shape *shape, const sx_quaternion *rotation)
{
    approx_matrix rows = approx_linear_part(shape, rotation);
    double stretch = shape->pose.linear != SX_MATRIX
                         ? 1
                         : size_of_vector(rows.x) + size_of_vector(rows.y) + size_of_vector(rows.z);
    return (core_map){rows, stretch};
}

/* The points of a shape that is not a box. The count is 0 unless there are one or two to read. */
static inline sx_prepared ends_of(const sx_shape *shape)
{
    sx_prepared given = {shape->dimension, shape->points, shape->point_count};
    if (shape->form == SX_PREPARED && shape->prepared != NULL) {
        given = *shape->prepared;
    } else if (shape->form != SX_POINTS) {
        return (sx_prepared){0};
    }
    bool is_fit =
        given.point_count <= 2 && given.points != NULL && given.dimension == shape->dimension;
    return is_fit ? given : (sx_prepared){0};
}

/* Each of the next two returns a number that is no less than any that it reads from the shape. That
 * is infinite or a NaN if it declines the shape. */

static inline double add_box(zonotope *z, unsigned side, const sx_shape *box, int dimension)
{
    static const double origin[3] = {0};
    static const double axes[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    core_map map = core_map_of(box, z->rotations[side]);
    approx_matrix edges = approx_transpose(map.rows);
    const approx_vector columns[3] = {edges.x, edges.y, edges.z};
    approx_vector sides = approx_vector_of(box->sides, dimension);
    const double lengths[3] = {PARTS(sides)};
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++) {
        double half = lengths[k] / 2;
        if (lengths[k] > 0) {
            add_generator(z, approx_scale(columns[k], side == 0 ? half : -half), map.stretch * half,
                          (feature_edge){side, origin, axes[k]});
        }
    }
    z->points[side] = NULL;
    return approx_least(sides) >= 0 ? map.stretch + approx_total(sides) : INFINITY;
}

static inline double add_segment(zonotope *z, unsigned side, const sx_shape *shape, int dimension)
{
    sx_prepared ends = ends_of(shape);
    if (ends.point_count == 0) {
        return INFINITY;
    }
    z->points[side] = ends.points;
    approx_vector tail = approx_vector_of(ends.points, dimension);
    if (ends.point_count == 1 && size_of_vector(tail) == 0 && shape->pose.linear != SX_MATRIX) {
        return 0; /* A ball's rotation has no effect. */
    }
    const double *last = ends.points + (ends.point_count - 1) * (size_t)dimension;
    approx_vector head = approx_vector_of(last, dimension);
    core_map map = core_map_of(shape, z->rotations[side]);
    double half = side == 0 ? 0.5 : -0.5;
    approx_vector middle = approx_add(tail, head);
    approx_vector edge = approx_subtract(head, tail);
    if (size_of_vector(middle) != 0) {
        z->centre = approx_add(z->centre, approx_scale(approx_apply(map.rows, middle), half));
        z->size += map.stretch * size_of_vector(middle) / 2;
    }
    if (size_of_vector(edge) > 0) {
        add_generator(z, approx_scale(approx_apply(map.rows, edge), half),
                      map.stretch * size_of_vector(edge) / 2,
                      (feature_edge){side, ends.points, last});
    }
    return map.stretch + size_of_vector(middle) + size_of_vector(edge);
}

static inline bool add_core(zonotope *z, unsigned side, const sx_shape *shape, int dimension)
{
    const sx_pose *pose = &shape->pose;
    z->firsts[side] = z->count;
    z->rotations[side] = &pose->rotation;
    if (pose->linear == SX_QUATERNION) {
        z->rotations[side] = usable_rotation(&pose->rotation, &z->spares[side]);
        if (dimension != 3 || z->rotations[side] == NULL) {
            return false;
        }
    } else if (pose->linear != SX_IDENTITY && pose->linear != SX_MATRIX) {
        return false;
    }
    double most = shape->form == SX_BOX ? add_box(z, side, shape, dimension)
                                        : add_segment(z, side, shape, dimension);
    return shape->radius >= 0 && most + shape->radius <= MOST_ZONOTOPE_INPUT;
}

/* Returns false unless both shapes are valid zonotopes of one dimension, and are in range. */
static inline bool zonotope_init(zonotope *z, const sx_shape *a, const sx_shape *b, int dimension)
{
    approx_vector position = approx_vector_of(a->pose.position, dimension);
    approx_vector offset = approx_vector_of(a->pose.offset, dimension);
    approx_vector moved = approx_between(b->pose.position, a->pose.position, dimension);
    approx_vector slid = approx_between(b->pose.offset, a->pose.offset, dimension);
    z->centre = approx_add(moved, slid);
    z->size = size_of_vector(moved) + size_of_vector(slid) + LEAST_ZONOTOPE_SIZE;
    z->count = 0;
    return z->size + size_of_vector(position) + size_of_vector(offset) <= MOST_ZONOTOPE_INPUT &&
           add_core(z, 0, a, dimension) && add_core(z, 1, b, dimension) &&
           z->size <= MOST_ZONOTOPE_INPUT;
}

#endif
