#include "tests/bench/loads/points.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/loads/draws.h"
#include "tests/bench/measure.h"

/* `along` is from 0 to 1. */
static void place_on_line(const char *kind, dice *source, double along, double point[2])
{
    if (after_prefix(kind, "level") || after_prefix(kind, "upright")) {
        const bool is_upright = after_prefix(kind, "upright");
        point[is_upright] = along;
        point[!is_upright] = 0.3;
    } else if (after_prefix(kind, "diagonal")) {
        const double steps = floor(1e8 * along);
        point[0] = 3 * steps + 1;
        point[1] = 2 * steps - 7;
    } else {
        const bool is_sliver = after_prefix(kind, "sliver");
        stop_on(is_sliver || after_prefix(kind, "rounded") ? NULL : "no hull has that name");
        point[0] = 0.8 * along;
        point[1] = 0.6 * along + (is_sliver ? roll_real(source, -1e-9, 1e-9) : 0);
    }
}

static int compare_points(const void *one, const void *other)
{
    const double *p = one, *q = other;
    const int axis = p[0] == q[0];
    return (p[axis] > q[axis]) - (p[axis] < q[axis]);
}

static double *line_points_create(const char *kind, size_t count)
{
    enum { DISTINCT_POINTS = 1000 };
    double *points = allocate(2 * count, sizeof *points);
    dice source = dice_for(BENCH_SEED, 0);
    const size_t distinct = strstr(kind, "-repeated") ? DISTINCT_POINTS : count;
    for (size_t i = 0; i < count; i++) {
        if (i < distinct) {
            place_on_line(kind, &source, roll_real(&source, 0, 1), &points[2 * i]);
        } else {
            memcpy(&points[2 * i], &points[2 * roll_index(&source, distinct)], 2 * sizeof *points);
        }
    }
    if (strstr(kind, "-sorted")) {
        qsort(points, count, 2 * sizeof *points, compare_points);
    }
    return points;
}

double *points_create(const char *name, size_t count)
{
    const char *line = after_prefix(name, "hull-line-");
    if (line) {
        return line_points_create(line, count);
    }
    const bool square = strcmp(name, "hull-square") == 0;
    const bool disc = strcmp(name, "hull-disc") == 0;
    stop_on(square || disc || strcmp(name, "hull-circle") == 0 ? NULL : "no hull has that name");
    double *points = allocate(2 * count, sizeof *points);
    dice source = dice_for(BENCH_SEED, 0);
    for (double *point = points; point < points + 2 * count; point += 2) {
        if (square) {
            draw_each(&source, 2, -1, 1, point);
        } else {
            draw_unit(&source, 2, point);
        }
        if (disc) {
            const double radius = sqrt(roll_real(&source, 0, 1));
            point[0] *= radius;
            point[1] *= radius;
        }
    }
    return points;
}

static void place_in_lattice(size_t i, size_t count, double point[3])
{
    const size_t side = (size_t)lround(cbrt((double)count));
    for (int k = 0; k < 3; k++, i /= side) {
        point[k] = (double)(k < 2 ? i % side : i);
    }
}

/* The rotation is rounded, so points that were in one plane are now only very nearly so. */
static void turn(double point[3])
{
    const double x = point[0], y = point[1], z = point[2];
    point[0] = 0.36 * x + 0.48 * y - 0.8 * z;
    point[1] = -0.8 * x + 0.6 * y;
    point[2] = 0.48 * x + 0.64 * y + 0.6 * z;
}

/* Two poles, and rings of points between them where the meridians cross. */
static void place_on_globe(size_t i, size_t count, double point[3])
{
    enum { MERIDIANS = 15 };
    const double pi = acos(-1);
    const size_t ring = (i + MERIDIANS - 1) / MERIDIANS;
    const size_t last_ring = (count + MERIDIANS - 2) / MERIDIANS;
    const double from_pole = pi * (double)ring / (double)last_ring;
    const double longitude = 2 * pi * (double)(i % MERIDIANS) / (double)MERIDIANS;
    point[0] = sin(from_pole) * cos(longitude);
    point[1] = sin(from_pole) * sin(longitude);
    point[2] = cos(from_pole);
}

double *space_points_create(const char *name, size_t count)
{
    double *points = allocate(3 * count, sizeof *points);
    dice source = dice_for(BENCH_SEED, 0);
    for (size_t i = 0; i < count; i++) {
        double *point = points + 3 * i;
        if (strstr(name, "-sphere")) {
            draw_unit(&source, 3, point);
        } else if (strstr(name, "-ball")) {
            do {
                draw_each(&source, 3, -1, 1, point);
            } while (point[0] * point[0] + point[1] * point[1] + point[2] * point[2] > 1);
        } else if (strstr(name, "-lattice")) {
            place_in_lattice(i, count, point);
        } else if (strstr(name, "-turned")) {
            place_in_lattice(i, count, point);
            turn(point);
        } else {
            stop_on(strstr(name, "-globe") ? NULL : "no hull has that name");
            place_on_globe(i, count, point);
        }
    }
    return points;
}
