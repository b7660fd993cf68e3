/* Compares a mesh with its hull by voxelising both with rays along three axes.
 *
 * A grid is laid over the hull's own box. Each line of the grid records where it first and last meets
 * the hull, and the same for the mesh. A grid point is inside the mesh if it lies between those two
 * places on all three of its lines. That needs no winding and no shared vertices, as a volume would.
 *
 * A convex mesh with faces missing may also have points outside by this rule. But all its faces lie on
 * the hull, so a mesh counts as hollow only if some of its faces lie well inside the hull. */
#include "tool/meshes/hollowness.h"

#include "tool/base/memory.h"
#include "tool/generate/vector.h"

#include <stdlib.h>

enum { CELLS = 32, LEAST_DENTED_LINES = 8 };

/* Below these shares of its width and of its largest coordinate, a thickness may be mere rounding. */
#define THIN_FOR_WIDTH 1e-2
#define THIN_FOR_MAGNITUDE 1e-5

/* A flat mesh that covers less of its hull is only a rim, which is to say an open convex mesh. */
#define LEAST_COVER 0.02

/* Two faces that a line meets within this many cells are one, such as a sheet's two sides. */
#define ONE_PLACE 1e-3

typedef struct span {
    double low, high;
} span;

typedef struct grid_line {
    span hull, mesh;
    bool is_dented; /* It meets the mesh more than a cell inside the hull. */
} grid_line;

typedef struct grid {
    double magnitude; /* Coordinates are divided by this first, so that nothing overflows. */
    vec3 axes[3];
    span extents[3];
    grid_line lines[3][CELLS][CELLS];
} grid;

static const span empty_span = {INFINITY, -INFINITY};

static void extend(span *self, double x)
{
    self->low = x < self->low ? x : self->low;
    self->high = x > self->high ? x : self->high;
}

static bool covers(span self, double x)
{
    return self.low <= x && x <= self.high;
}

static double length_of(span self)
{
    return self.high - self.low;
}

/* ---- Laying the grid ---- */

static vec3 shrunk(const grid *self, const double vertex[3])
{
    return vec3_divide(vec3_of(vertex, 3), self->magnitude);
}

/* Returns the longest step from a point to a corner, not counting its part along a unit vector. */
static vec3 longest_step(const grid *self, const mesh_surface *surface, const sx_polyhedron *hull,
                         vec3 from, vec3 ignored)
{
    vec3 longest = {0};
    for (size_t i = 0; i < hull->corner_count; i++) {
        vec3 step = vec3_subtract(shrunk(self, surface->vertices[hull->corners[i]]), from);
        step = vec3_subtract(step, vec3_scale(ignored, vec3_dot(step, ignored)));
        longest = vec3_dot(step, step) > vec3_dot(longest, longest) ? step : longest;
    }
    return longest;
}

/* The axes follow the hull's length, width and thickness, so that a thin shape fills its box however
 * it is turned. Returns false if the hull is all but a segment. */
static bool lay_grid(grid *self, const mesh_surface *surface, const sx_polyhedron *hull)
{
    for (size_t i = 0; i < 3 * hull->corner_count; i++) {
        const double coordinate = surface->vertices[hull->corners[i / 3]][i % 3];
        self->magnitude = greater_of(self->magnitude, fabs(coordinate));
    }
    const vec3 start = shrunk(self, surface->vertices[hull->corners[0]]);
    const vec3 end = vec3_add(start, longest_step(self, surface, hull, start, (vec3){0}));
    const vec3 length = longest_step(self, surface, hull, end, (vec3){0});
    if (vec3_length(length) < THIN_FOR_MAGNITUDE) {
        return false;
    }
    self->axes[0] = vec3_unit(length);
    const vec3 width = longest_step(self, surface, hull, end, self->axes[0]);
    if (vec3_length(width) < THIN_FOR_MAGNITUDE) {
        return false;
    }
    self->axes[1] = vec3_unit(width);
    self->axes[2] = vec3_cross(self->axes[0], self->axes[1]);
    for (int k = 0; k < 3; k++) {
        self->extents[k] = empty_span;
        for (size_t i = 0; i < hull->corner_count; i++) {
            const vec3 corner = shrunk(self, surface->vertices[hull->corners[i]]);
            extend(&self->extents[k], vec3_dot(corner, self->axes[k]));
        }
        for (int i = 0; i < CELLS * CELLS; i++) {
            self->lines[k][i / CELLS][i % CELLS] = (grid_line){empty_span, empty_span, false};
        }
    }
    return true;
}

/* The grid's points are at whole numbers. They are a little off the cells' centres, so that no line
 * runs along a diagonal of a symmetric mesh. */
static vec3 in_grid(const grid *self, const double vertex[3])
{
    static const double offsets[3] = {0.4871, 0.5113, 0.5039};
    vec3 place = columns_dot(self->axes, shrunk(self, vertex));
    for (int k = 0; k < 3; k++) {
        const double length = greater_of(length_of(self->extents[k]), THIN_FOR_MAGNITUDE);
        place.at[k] = (place.at[k] - self->extents[k].low) / length * (double)CELLS - offsets[k];
    }
    return place;
}

/* ---- Rasterising triangles ---- */

/* Finds where line (i, j) along axis k meets a triangle, by barycentric coordinates. */
static bool meets(const vec3 corners[3], int k, int i, int j, double *place)
{
    const int u = (k + 1) % 3;
    const int v = (k + 2) % 3;
    span weights = empty_span;
    double total = 0;
    double sum = 0;
    for (int c = 0; c < 3; c++) {
        const double *p = corners[(c + 1) % 3].at;
        const double *q = corners[(c + 2) % 3].at;
        const double weight = (p[u] - i) * (q[v] - j) - (p[v] - j) * (q[u] - i);
        extend(&weights, weight);
        total += weight;
        sum += weight * corners[c].at[k];
    }
    *place = total != 0 ? sum / total : 0;
    return total != 0 && (weights.low >= 0 || weights.high <= 0);
}

/* The hull's triangles must all be drawn before the mesh's. */
static void draw(grid *self, const vec3 corners[3], bool of_hull)
{
    int first[3];
    int last[3];
    for (int k = 0; k < 3; k++) {
        span reach = empty_span;
        for (int c = 0; c < 3; c++) {
            extend(&reach, corners[c].at[k]);
        }
        first[k] = (int)fmax(ceil(reach.low), 0);
        last[k] = (int)fmin(floor(reach.high), CELLS - 1);
    }
    for (int k = 0; k < 3; k++) {
        for (int i = first[(k + 1) % 3]; i <= last[(k + 1) % 3]; i++) {
            for (int j = first[(k + 2) % 3]; j <= last[(k + 2) % 3]; j++) {
                grid_line *line = &self->lines[k][i][j];
                double place = 0;
                if (meets(corners, k, i, j, &place)) {
                    extend(of_hull ? &line->hull : &line->mesh, place);
                    line->is_dented |=
                        !of_hull && covers(line->hull, place - 1) && covers(line->hull, place + 1);
                }
            }
        }
    }
}

static void draw_triangle(grid *self, const mesh_surface *surface, const uint32_t numbers[3],
                          bool of_hull)
{
    vec3 corners[3];
    for (int c = 0; c < 3; c++) {
        if (numbers[c] >= surface->vertex_count) {
            return;
        }
        corners[c] = in_grid(self, surface->vertices[numbers[c]]);
    }
    draw(self, corners, of_hull);
}

static void draw_hull_and_mesh(grid *self, const mesh_surface *surface, const sx_polyhedron *hull)
{
    for (size_t face = 0; face < hull->face_count; face++) {
        const uint32_t *corners = &hull->face_corners[hull->face_starts[face]];
        for (size_t c = 2; c < hull->face_starts[face + 1] - hull->face_starts[face]; c++) {
            draw_triangle(self, surface, (uint32_t[]){corners[0], corners[c - 1], corners[c]},
                          true);
        }
    }
    for (size_t i = 0; i < surface->triangle_count; i++) {
        draw_triangle(self, surface, surface->triangles[i], false);
    }
}

/* ---- Counting ---- */

/* A line that meets the mesh in just one place has come in by a hole, and so rules nothing out. */
static bool may_enclose(const grid_line *line, double place)
{
    return covers(line->mesh, place) || fabs(length_of(line->mesh)) < ONE_PLACE;
}

static double empty_share_of_volume(const grid *self)
{
    int dented = 0;
    int in_hull = 0;
    int in_mesh = 0;
    for (int x = 0; x < CELLS; x++) {
        for (int y = 0; y < CELLS; y++) {
            for (int k = 0; k < 3; k++) {
                dented += self->lines[k][x][y].is_dented;
            }
            for (int z = 0; z < CELLS; z++) {
                const bool is_in_hull = covers(self->lines[2][x][y].hull, z);
                in_hull += is_in_hull;
                in_mesh += is_in_hull && may_enclose(&self->lines[0][y][z], x) &&
                           may_enclose(&self->lines[1][z][x], y) &&
                           may_enclose(&self->lines[2][x][y], z);
            }
        }
    }
    return dented >= LEAST_DENTED_LINES && in_mesh < in_hull ? 1 - (double)in_mesh / in_hull : 0;
}

static double empty_share_of_area(const grid *self)
{
    int in_hull = 0;
    int in_mesh = 0;
    for (int i = 0; i < CELLS * CELLS; i++) {
        const grid_line *line = &self->lines[2][i / CELLS][i % CELLS];
        in_hull += length_of(line->hull) >= 0;
        in_mesh += length_of(line->mesh) >= 0;
    }
    return in_mesh > LEAST_COVER * in_hull && in_mesh < in_hull ? 1 - (double)in_mesh / in_hull : 0;
}

double hollowness_of(const mesh_surface *surface, const sx_polyhedron *hull)
{
    if (hull->face_count == 0 || surface->triangle_count == 0 ||
        surface->triangle_count == MOST_MESH_TRIANGLES) {
        return 0;
    }
    grid *self = must_allocate(1, sizeof *self);
    double share = 0;
    if (lay_grid(self, surface, hull)) {
        draw_hull_and_mesh(self, surface, hull);
        const bool is_flat =
            length_of(self->extents[2]) <
            greater_of(THIN_FOR_WIDTH * length_of(self->extents[1]), THIN_FOR_MAGNITUDE);
        share = is_flat ? empty_share_of_area(self) : empty_share_of_volume(self);
    }
    free(self);
    return share;
}
