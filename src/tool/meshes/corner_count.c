/* Counts corners of a hull without building it. A point that is clearly the highest in some
 * direction is a corner, so many directions are tried. A grid of bounding boxes finds each one's
 * highest point by branch and bound. */
#include "tool/meshes/corner_count.h"

#include "sepax.h"
#include "tool/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GRID = 32, CELL_COUNT = GRID * GRID * GRID };

/* With fewer points than this, the hull itself is quick. */
enum { LEAST_POINTS = 60000 };

/* The search gives up when most directions find nothing new, or after this many heights. */
enum { SPARE_DIRECTIONS = 256, HEIGHTS_PER_POINT = 200, SPARE_HEIGHTS = 100000000 };

/* The points are mapped into the unit cube, which keeps corners as corners. A height is then within
 * 2^-48 of that of the point's exact image, so a lead of this much is a true one. Points whose
 * images round alike count as one, and one of them is then a corner. */
#define CLEAR_LEAD 0x1p-44

typedef struct bounding_box {
    double low[3], high[3];
} bounding_box;

typedef struct cell {
    bounding_box box;
    size_t first, count; /* of its points */
    double reach;        /* the box's height in the latest direction */
} cell;

typedef struct point_grid {
    double (*points)[3]; /* in the unit cube, sorted by cell */
    cell *cells;         /* those that are not empty */
    size_t cell_count;
    size_t heights_taken;
} point_grid;

static void grow_box(bounding_box *box, const double point[3], bool is_first)
{
    for (int k = 0; k < 3; k++) {
        box->low[k] = is_first || point[k] < box->low[k] ? point[k] : box->low[k];
        box->high[k] = is_first || point[k] > box->high[k] ? point[k] : box->high[k];
    }
}

/* Maps a point into the unit cube, and returns the number of its cell. */
static size_t locate(const bounding_box *whole, const double point[3], double image[3])
{
    size_t number = 0;
    for (int k = 0; k < 3; k++) {
        const double width = whole->high[k] - whole->low[k];
        image[k] = width > 0 ? (point[k] - whole->low[k]) / width : 0;
        number = number * GRID + (image[k] < 1 ? (size_t)(image[k] * (double)GRID) : GRID - 1);
    }
    return number;
}

/* This is a counting sort. */
static point_grid grid_of(const double *points, size_t count)
{
    bounding_box whole = {0};
    for (size_t i = 0; i < count; i++) {
        grow_box(&whole, &points[3 * i], i == 0);
    }
    point_grid grid = {.points = must_allocate(count, sizeof(double[3])),
                       .cells = must_allocate(CELL_COUNT, sizeof(cell))};
    double image[3];
    for (size_t i = 0; i < count; i++) {
        grid.cells[locate(&whole, &points[3 * i], image)].count++;
    }
    for (size_t i = 0, first = 0; i < CELL_COUNT; i++) {
        grid.cells[i].first = first;
        first += grid.cells[i].count;
        grid.cells[i].count = 0;
    }
    for (size_t i = 0; i < count; i++) {
        cell *home = &grid.cells[locate(&whole, &points[3 * i], image)];
        grow_box(&home->box, image, home->count == 0);
        memcpy(grid.points[home->first + home->count++], image, sizeof image);
    }
    for (size_t i = 0; i < CELL_COUNT; i++) {
        if (grid.cells[i].count > 0) {
            grid.cells[grid.cell_count++] = grid.cells[i];
        }
    }
    return grid;
}

typedef struct contest {
    double up[3];
    size_t leader; /* of equal points, the first */
    double height, next_height;
} contest;

static void enter_cell(point_grid *grid, const cell *entered, contest *self)
{
    grid->heights_taken += entered->count;
    for (size_t i = entered->first; i < entered->first + entered->count; i++) {
        const double *point = grid->points[i];
        const double *leader = grid->points[self->leader];
        const double height =
            self->up[0] * point[0] + self->up[1] * point[1] + self->up[2] * point[2];
        if (height > self->height) {
            self->next_height = self->height;
            self->height = height;
            self->leader = i;
        } else if (height > self->next_height &&
                   (point[0] != leader[0] || point[1] != leader[1] || point[2] != leader[2])) {
            self->next_height = height;
        }
    }
}

static void find_highest(point_grid *grid, contest *self)
{
    const cell *likeliest = grid->cells;
    grid->heights_taken += grid->cell_count;
    for (cell *each = grid->cells; each < grid->cells + grid->cell_count; each++) {
        each->reach = 0;
        for (int k = 0; k < 3; k++) {
            each->reach += self->up[k] * (self->up[k] > 0 ? each->box.high : each->box.low)[k];
        }
        likeliest = each->reach > likeliest->reach ? each : likeliest;
    }
    enter_cell(grid, likeliest, self);
    for (const cell *each = grid->cells; each < grid->cells + grid->cell_count; each++) {
        if (each != likeliest && each->reach >= self->height - CLEAR_LEAD) {
            enter_cell(grid, each, self);
        }
    }
}

/* The directions follow the R2 sequence, so that any first few are spread evenly over the sphere. */
static contest contest_number(size_t number)
{
    const double z = 2 * fmod(0.5 + 0.7548776662466927 * (double)number, 1) - 1;
    const double angle = 6.283185307179586 * 0.5698402909980532 * (double)number;
    const double across = sqrt(1 - z * z);
    return (contest){{across * cos(angle), across * sin(angle), z}, 0, -INFINITY, -INFINITY};
}

bool surely_has_too_many_corners(const double *points, size_t count)
{
    if (count < LEAST_POINTS) {
        return false;
    }
    point_grid grid = grid_of(points, count);
    bool *is_corner = must_allocate(count, sizeof *is_corner);
    size_t found = 0;
    for (size_t tried = 0; found <= SX_MAX_SHAPE_POINTS && tried < 3 * found + SPARE_DIRECTIONS &&
                           grid.heights_taken < HEIGHTS_PER_POINT * count + SPARE_HEIGHTS;
         tried++) {
        contest next = contest_number(tried);
        find_highest(&grid, &next);
        if (next.height - next.next_height > CLEAR_LEAD && !is_corner[next.leader]) {
            is_corner[next.leader] = true;
            found++;
        }
    }
    free(is_corner);
    free(grid.cells);
    free(grid.points);
    return found > SX_MAX_SHAPE_POINTS;
}
