/* Computes bounding volumes, which is the only inexact arithmetic that a scene's pairs depend on.
 * An outer volume is enlarged by an error bound and an inner one is reduced, so rounding can only
 * send more pairs to the narrow phase. */
#include "library/scene/stored_shape.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No formula here rounds more than 20 times, each time by at most 2^-53 of the magnitude that it is
 * charged to, or by half the least subnormal. These allow for 512 and 32. */
#define RELATIVE_ERROR 0x1p-44
#define ABSOLUTE_ERROR (16 * DBL_TRUE_MIN)

static double error_bound(double magnitude)
{
    return magnitude * RELATIVE_ERROR + ABSOLUTE_ERROR;
}

static double length(const double v[3])
{
    return hypot(hypot(v[0], v[1]), v[2]);
}

/* A pose's linear part. The error bound of each entry is relative to its `size`. */
typedef struct linear_map {
    double entry[3][3];
    double size[3][3];
} linear_map;

static linear_map map_of_quaternion(sx_quaternion q)
{
    double largest = fmax(fmax(fabs(q.w), fabs(q.x)), fmax(fabs(q.y), fabs(q.z)));
    double w = q.w / largest;
    double x = q.x / largest;
    double y = q.y / largest;
    double z = q.z / largest;
    double s = 2 / (w * w + x * x + y * y + z * z);
    return (linear_map){{{1 - s * (y * y + z * z), s * (x * y - w * z), s * (x * z + w * y)},
                         {s * (x * y + w * z), 1 - s * (x * x + z * z), s * (y * z - w * x)},
                         {s * (x * z - w * y), s * (y * z + w * x), 1 - s * (x * x + y * y)}},
                        {{2, 2, 2}, {2, 2, 2}, {2, 2, 2}}};
}

static linear_map map_of(const sx_shape *shape)
{
    if (shape->pose.linear == SX_QUATERNION) {
        return map_of_quaternion(shape->pose.rotation);
    }
    linear_map map = {{{0}}, {{0}}};
    for (int row = 0; row < shape->dimension; row++) {
        for (int column = 0; column < shape->dimension; column++) {
            map.entry[row][column] =
                shape->pose.linear == SX_MATRIX ? shape->pose.matrix[row][column] : row == column;
            map.size[row][column] = fabs(map.entry[row][column]);
        }
    }
    return map;
}

/* A shape's points under its linear map, before any translation. */
typedef struct image {
    const sx_shape *shape;
    linear_map map;
    const double *points; /* null for a box */
    size_t count;
} image;

static image image_of(const sx_shape *shape)
{
    image result = {shape, map_of(shape), NULL, shape->dimension == 2 ? 4 : 8};
    if (shape->form == SX_POINTS) {
        result.points = shape->points;
        result.count = shape->point_count;
    } else if (shape->form == SX_PREPARED) {
        result.points = sx_prepared_points(shape->prepared, &result.count);
    }
    return result;
}

/* Finds an interval that is sure to contain one coordinate of one mapped point. */
static void coordinate_interval(const image *of, size_t point, int axis, double ends[2])
{
    size_t dimension = (size_t)of->shape->dimension;
    double sum = 0;
    double magnitude = 0;
    for (size_t k = 0; k < dimension; k++) {
        double given = of->points != NULL ? of->points[point * dimension + k]
                                          : copysign(of->shape->sides[k], point >> k & 1 ? 1 : -1);
        sum += of->map.entry[axis][k] * given;
        magnitude += of->map.size[axis][k] * fabs(given);
    }
    /* Sides are halved last, so that the matrix cannot magnify an underflow. */
    sum = of->points != NULL ? sum : sum / 2;
    /* Huge terms may cancel. But with its position a valid shape is within the limit. */
    double limit = 2 * SX_MAX_MAGNITUDE;
    ends[0] = isfinite(magnitude) ? fmax(sum - error_bound(magnitude), -limit) : -limit;
    ends[1] = isfinite(magnitude) ? fmin(sum + error_bound(magnitude), limit) : limit;
}

static double radius_about(const image *of, const double middle[3])
{
    double farthest = 0;
    for (size_t point = 0; point < of->count; point++) {
        double away[3] = {0, 0, 0};
        for (int axis = 0; axis < 3 && axis < of->shape->dimension; axis++) {
            double ends[2];
            coordinate_interval(of, point, axis, ends);
            away[axis] = fmax(ends[1] - middle[axis], middle[axis] - ends[0]);
        }
        farthest = fmax(farthest, length(away));
    }
    return farthest;
}

/* Bounds the distance from `middle` to one point of the core: that midway between its first and
 * last points. For a box, a ball or a capsule, that is its centre. */
static double distance_to_core(const image *of, const double middle[3])
{
    double away[3] = {0, 0, 0};
    for (int axis = 0; axis < 3 && axis < of->shape->dimension; axis++) {
        double first[2];
        double last[2];
        coordinate_interval(of, 0, axis, first);
        coordinate_interval(of, of->count - 1, axis, last);
        away[axis] =
            fmax((first[1] + last[1]) / 2 - middle[axis], middle[axis] - (first[0] + last[0]) / 2);
    }
    return length(away);
}

static void find_bounding_volumes(const sx_shape *shape, sx_aabb *aabb, sx_bounding_sphere *sphere)
{
    image of = image_of(shape);
    double middle[3] = {0, 0, 0};
    double shift = 0;
    *aabb = (sx_aabb){{0}, {0}};
    *sphere = (sx_bounding_sphere){{0}, 0, 0};
    for (int axis = 0; axis < shape->dimension; axis++) {
        double lowest = INFINITY;
        double highest = -INFINITY;
        for (size_t point = 0; point < of.count; point++) {
            double ends[2];
            coordinate_interval(&of, point, axis, ends);
            lowest = fmin(lowest, ends[0]);
            highest = fmax(highest, ends[1]);
        }
        aabb->min[axis] = sx_key_below(lowest, shape->pose.position[axis], -shape->radius);
        aabb->max[axis] = sx_key_above(highest, shape->pose.position[axis], shape->radius);
        middle[axis] = (lowest + highest) / 2;
        sx_sum centre = sx_exact_sum(middle[axis], shape->pose.position[axis]);
        sphere->centre[axis] = centre.rounded;
        shift += fabs(centre.error);
    }
    double radius = radius_about(&of, middle) + shift + shape->radius;
    sphere->radius = radius + error_bound(radius);
    if (shape->radius > 0) {
        /* The shape holds a ball of its radius round each point of its core. */
        double to_core = distance_to_core(&of, middle) + shift;
        sphere->inner_radius = fmax(shape->radius - to_core - error_bound(radius), 0);
    }
}

sx_stored_shape *sx_stored_shape_create(const sx_shape *shape, sx_aabb *aabb)
{
    size_t numbers = shape->form == SX_POINTS ? shape->point_count * (size_t)shape->dimension : 0;
    sx_stored_shape *stored = malloc(sizeof *stored + numbers * sizeof(double));
    if (stored == NULL) {
        return NULL;
    }
    stored->shape = *shape;
    if (shape->form == SX_POINTS) {
        stored->shape.points = memcpy(stored->points, shape->points, numbers * sizeof(double));
    }
    find_bounding_volumes(shape, aabb, &stored->sphere);
    return stored;
}

sx_bounding_sphere sx_sphere_around(const sx_aabb *aabb)
{
    sx_bounding_sphere sphere = {{0}, 0, 0};
    double away[3];
    for (int axis = 0; axis < 3; axis++) {
        double low = sx_key_value(aabb->min[axis]);
        double high = sx_key_value(aabb->max[axis]);
        sphere.centre[axis] = (low + high) / 2;
        away[axis] = fmax(high - sphere.centre[axis], sphere.centre[axis] - low);
    }
    sphere.radius = length(away) + error_bound(length(away));
    return sphere;
}

bool sx_spheres_apart(const sx_bounding_sphere *a, const double a_offset[3],
                      const sx_bounding_sphere *b, const double b_offset[3])
{
    double separation[3];
    for (int axis = 0; axis < 3; axis++) {
        double centres = a->centre[axis] - b->centre[axis];
        double offsets = a_offset[axis] - b_offset[axis];
        double error = error_bound(fabs(centres) + fabs(offsets));
        separation[axis] = fmax(fabs(centres + offsets) - error, 0);
    }
    double radii = a->radius + b->radius;
    return length(separation) > radii + error_bound(radii);
}

bool sx_inner_spheres_meet(const sx_bounding_sphere *a, const double a_offset[3],
                           const sx_bounding_sphere *b, const double b_offset[3])
{
    if (a->inner_radius == 0 || b->inner_radius == 0) {
        return false;
    }
    double separation[3];
    for (int axis = 0; axis < 3; axis++) {
        double centres = a->centre[axis] - b->centre[axis];
        double offsets = a_offset[axis] - b_offset[axis];
        separation[axis] = fabs(centres + offsets) + error_bound(fabs(centres) + fabs(offsets));
    }
    double radii = a->inner_radius + b->inner_radius;
    return length(separation) < radii - error_bound(radii);
}
