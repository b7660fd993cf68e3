#include "verify/measure.h"

#include "oracle/oracle.h"
#include "verify/memory.h"

#include <math.h>
#include <stdlib.h>

double largest_magnitude(const double *numbers, size_t count)
{
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(numbers[i]));
    }
    return largest;
}

double length_of(const double vector[3])
{
    return hypot(hypot(vector[0], vector[1]), vector[2]);
}

/* Moves the first point to the origin and scales the rest into [-1, 1], where squares are safe. */
static double shrink_to_unit(double (*points)[3], size_t count)
{
    double reach = 0;
    for (size_t i = count; i-- > 0;) {
        for (int k = 0; k < 3; k++) {
            points[i][k] -= points[0][k];
        }
        reach = fmax(reach, largest_magnitude(points[i], 3));
    }
    for (size_t i = 0; i < count && reach > 0; i++) {
        for (int k = 0; k < 3; k++) {
            points[i][k] /= reach;
        }
    }
    return reach;
}

/* Spoils the points. */
static double diameter_of(double (*points)[3], size_t count)
{
    double scale = shrink_to_unit(points, count);
    double greatest = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            double x = points[i][0] - points[j][0];
            double y = points[i][1] - points[j][1];
            double z = points[i][2] - points[j][2];
            double square = x * x + y * y + z * z;
            greatest = square > greatest ? square : greatest;
        }
    }
    return scale * sqrt(greatest);
}

static double magnitude_before_pose(const sx_shape *shape)
{
    size_t dimension = (size_t)shape->dimension;
    double own = shape->form == SX_BOX
                     ? largest_magnitude(shape->sides, dimension) / 2
                     : largest_magnitude(shape->points, shape->point_count * dimension);
    double moves = fmax(largest_magnitude(shape->pose.position, dimension),
                        largest_magnitude(shape->pose.offset, dimension));
    return fmax(fmax(own, moves), shape->radius);
}

static sx_status measure_shape(const sx_shape *shape, double *diameter, double *magnitude)
{
    size_t count = oracle_point_count(shape);
    double(*points)[3] = must_allocate(count, sizeof *points);
    sx_status status = oracle_posed_points(shape, points);
    *magnitude = magnitude_before_pose(shape);
    for (size_t i = 0; i < count; i++) {
        *magnitude = fmax(*magnitude, largest_magnitude(points[i], 3));
    }
    *diameter = diameter_of(points, count) + 2 * shape->radius;
    free(points);
    return status;
}

sx_status measure_pair(const sx_shape *a, const sx_shape *b, pair_size *size)
{
    double diameter[2];
    double magnitude[2];
    sx_status first = measure_shape(a, &diameter[0], &magnitude[0]);
    sx_status second = measure_shape(b, &diameter[1], &magnitude[1]);
    *size = (pair_size){.smaller = fmin(diameter[0], diameter[1]),
                        .larger = fmax(diameter[0], diameter[1]),
                        .magnitude = fmax(magnitude[0], magnitude[1])};
    return first != SX_OK ? first : second;
}
