/* Measures the diameters and the largest coordinates of shapes. */
#include "tool/judge/measure.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/vector.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_TO_CLUSTER 200
#define MOST_IN_CLUSTER 24
#define USUAL_WIDTH_PER_SIZE 1e-12

double largest_magnitude(const double *numbers, size_t count)
{
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = greater_of(largest, fabs(numbers[i]));
    }
    return largest;
}

double length_of(const double v[3])
{
    return hypot(hypot(v[0], v[1]), v[2]);
}

/* Moves the first point to the origin and scales the rest into [-1, 1], where squares are safe. */
static double shrink_to_unit(double (*points)[3], size_t count)
{
    double reach = 0;
    for (size_t i = count; i-- > 0;) {
        for (int k = 0; k < 3; k++) {
            points[i][k] -= points[0][k];
        }
        reach = greater_of(reach, largest_magnitude(points[i], 3));
    }
    for (size_t i = 0; i < count && reach > 0; i++) {
        for (int k = 0; k < 3; k++) {
            points[i][k] /= reach;
        }
    }
    return reach;
}

/* Neighbouring points, and the box around them. */
typedef struct cluster {
    double (*points)[3];
    size_t count;
    double low[3], high[3];
} cluster;

static double greatest_square(const cluster *one, const cluster *other)
{
    double greatest = 0;
    for (size_t i = 0; i < one->count; i++) {
        for (size_t j = 0; j < (one == other ? i : other->count); j++) {
            double x = one->points[i][0] - other->points[j][0];
            double y = one->points[i][1] - other->points[j][1];
            double z = one->points[i][2] - other->points[j][2];
            double square = x * x + y * y + z * z;
            greatest = square > greatest ? square : greatest;
        }
    }
    return greatest;
}

/* Rounding keeps order, so this is never less than greatest_square. */
static double bound_on_square(const cluster *one, const cluster *other)
{
    double square = 0;
    for (int k = 0; k < 3; k++) {
        double span = greater_of(one->high[k] - other->low[k], other->high[k] - one->low[k]);
        square += span * span;
    }
    return square;
}

/* Finds the cluster's box. If it is large, the points beyond the middle of the longest side then go
 * to `rest`, and the result is true. */
static bool split(cluster *self, cluster *rest)
{
    int axis = 0;
    for (int k = 0; k < 3; k++) {
        self->low[k] = self->high[k] = self->points[0][k];
        for (size_t i = 1; i < self->count; i++) {
            self->low[k] = -greater_of(-self->low[k], -self->points[i][k]);
            self->high[k] = greater_of(self->high[k], self->points[i][k]);
        }
        axis = self->high[k] - self->low[k] > self->high[axis] - self->low[axis] ? k : axis;
    }
    const double middle = (self->low[axis] + self->high[axis]) / 2;
    size_t kept = 0;
    for (size_t i = 0; i < self->count && self->count > MOST_IN_CLUSTER; i++) {
        if (self->points[i][axis] < middle) {
            double point[3];
            memcpy(point, self->points[i], sizeof point);
            memmove(self->points[i], self->points[kept], sizeof point);
            memcpy(self->points[kept++], point, sizeof point);
        }
    }
    if (kept == 0 || kept == self->count) {
        return false;
    }
    *rest = (cluster){self->points + kept, .count = self->count - kept};
    self->count = kept;
    return true;
}

/* Gives just what trying every pair would, but skips the clusters whose boxes are too near. */
static double greatest_square_by_clusters(cluster whole)
{
    cluster *all = must_allocate(whole.count + 1, sizeof *all);
    size_t count = 1;
    all[0] = whole;
    for (size_t i = 0; i < count; i++) {
        while (split(&all[i], &all[count])) {
            count++;
        }
    }
    double greatest = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i; j < count; j++) {
            if (bound_on_square(&all[i], &all[j]) > greatest) {
                greatest = greater_of(greatest, greatest_square(&all[i], &all[j]));
            }
        }
    }
    free(all);
    return greatest;
}

/* Overwrites the points. */
static double diameter_of(double (*points)[3], size_t count)
{
    const double scale = shrink_to_unit(points, count);
    const cluster whole = {points, .count = count};
    return scale * sqrt(count < LEAST_TO_CLUSTER ? greatest_square(&whole, &whole)
                                                 : greatest_square_by_clusters(whole));
}

double largest_coordinate(const sx_shape *shape)
{
    size_t dimension = (size_t)shape->dimension;
    return shape->form == SX_BOX || is_curved(shape)
               ? largest_magnitude(shape->sides, dimension) / 2
               : largest_magnitude(shape->points, shape->point_count * dimension);
}

static double magnitude_before_pose(const sx_shape *shape)
{
    size_t dimension = (size_t)shape->dimension;
    double moves = greater_of(largest_magnitude(shape->pose.position, dimension),
                              largest_magnitude(shape->pose.offset, dimension));
    return greater_of(greater_of(largest_coordinate(shape), moves), shape->radius);
}

shape_size measure_shape(const sx_shape *shape, double (*posed)[3])
{
    size_t count = oracle_point_count(shape);
    double magnitude = magnitude_before_pose(shape);
    for (size_t i = 0; i < count; i++) {
        magnitude = greater_of(magnitude, largest_magnitude(posed[i], 3));
    }
    return (shape_size){diameter_of(posed, count) + 2 * shape->radius, magnitude};
}

pair_size pair_size_of(shape_size a, shape_size b)
{
    return (pair_size){.smaller = fmin(a.diameter, b.diameter),
                       .larger = greater_of(a.diameter, b.diameter),
                       .magnitude = greater_of(a.magnitude, b.magnitude)};
}

static sx_status measure_exactly(const sx_shape *shape, shape_size *size)
{
    const sx_shape boxed = boxed_if_curved(shape);
    double(*posed)[3] = must_allocate(oracle_point_count(&boxed), sizeof *posed);
    sx_status status = oracle_posed_points(&boxed, posed);
    *size = measure_shape(&boxed, posed);
    free(posed);
    return status;
}

sx_status measure_pair(const sx_shape *a, const sx_shape *b, pair_size *size)
{
    shape_size sizes[2];
    sx_status first = measure_exactly(a, &sizes[0]);
    sx_status second = measure_exactly(b, &sizes[1]);
    *size = pair_size_of(sizes[0], sizes[1]);
    size->for_bounds = is_curved(a) || is_curved(b) ? USUAL_WIDTH_PER_SIZE * size->larger : 0;
    return first != SX_OK ? first : second;
}
