/* Hill climbing on a hull's corners, and the table of directions from which it starts. */
#include "library/fast/gjk_epa/corner_graph.h"

#include "library/fast/filter_input.h"
#include "proved/filters/planes.h"

/* Doubles within a factor of two of each other subtract exactly (Sterbenz's lemma). */
point_bounds bounds_of_points(const double *points, size_t count, int dimension)
{
    point_bounds bounds = {{0}, {0}};
    for (size_t k = 0; k < (size_t)dimension; k++) {
        double least = points[k];
        double most = least;
        for (size_t i = 1; i < count; i++) {
            least = lane_min(points[i * (size_t)dimension + k], least);
            most = lane_max(points[i * (size_t)dimension + k], most);
        }
        double reach = lane_max(-least, most);
        bool is_remote = 8 * (most - least) < reach;
        bounds.centre[k] = is_remote ? least : 0;
        bounds.reach[k] = is_remote ? most - least : reach;
    }
    return bounds;
}

typedef struct {
    uint32_t corner;
    double extent;
} foothold;

static inline double extent_of(const corner_graph *graph, approx_vector direction, uint32_t corner)
{
    return approx_extent(direction, approx_vector_of(graph->scaled + 3 * (size_t)corner, 3));
}

/* The highest neighbour of a corner, if that is above the given extent. */
static inline foothold step_up(const corner_graph *graph, approx_vector direction, foothold best)
{
    const mesh_fan fan = graph->fans[best.corner];
    const mesh_spoke *first = graph->spokes + fan.first_spoke;
    for (const mesh_spoke *spoke = first; spoke < first + fan.degree; spoke++) {
        uint32_t next = spoke->to;
        double extent = extent_of(graph, direction, next);
        best.corner = extent > best.extent ? next : best.corner;
        best.extent = lane_max(extent, best.extent);
    }
    return best;
}

double highest_neighbour(const corner_graph *graph, const double direction[3], uint32_t corner)
{
    return step_up(graph, approx_vector_of(direction, 3), (foothold){corner, -INFINITY}).extent;
}

static inline uint32_t climb_from(const corner_graph *graph, approx_vector direction,
                                  uint32_t corner)
{
    foothold best = {corner, extent_of(graph, direction, corner)};
    do {
        corner = best.corner;
        best = step_up(graph, direction, best);
    } while (best.corner != corner);
    return corner;
}

/* With a few cells for each corner, most climbs end where they start. A corner of many edges, such as
 * a cone's apex, makes each cell slow to fill, so such a hull gets fewer. */
static unsigned table_width(const mesh *solid, size_t count)
{
    uint32_t most_edges = 9;
    for (size_t i = 0; i < count; i++) {
        most_edges = solid->fans[i].degree > most_edges ? solid->fans[i].degree : most_edges;
    }
    return 1 + (unsigned)sqrt(3.0 * solid->edge_count / most_edges);
}

size_t start_table_length(const mesh *solid, size_t count)
{
    const size_t width = table_width(solid, count);
    return 6 * width * width;
}

/* The row or column of a coordinate from -1 to 1. Any other number, even a NaN, gets some cell. */
static unsigned cell_along(double coordinate, double width)
{
    return (unsigned)lane_min(lane_max((coordinate + 1) * (width * 0.5), 0), width - 1);
}

uint32_t climb_to_support(const corner_graph *graph, const double direction[3])
{
    const double cycle[5] = {direction[0], direction[1], direction[2], direction[0], direction[1]};
    unsigned axis = fabs(cycle[1]) > fabs(cycle[0]);
    axis = fabs(cycle[2]) > lane_max(fabs(cycle[0]), fabs(cycle[1])) ? 2 : axis;
    double inverse = 1 / fabs(cycle[axis]);
    unsigned width = graph->width;
    unsigned face = 2 * axis + (cycle[axis] < 0);
    unsigned row = face * width + cell_along(cycle[axis + 1] * inverse, width);
    unsigned cell = row * width + cell_along(cycle[axis + 2] * inverse, width);
    return climb_from(graph, approx_vector_of(direction, 3), graph->starts[cell]);
}

/* Climbs from one cell's corner to the next's, and returns the last. Rows run to and fro, so that each
 * climb is short. */
static uint32_t fill_face(const corner_graph *graph, unsigned face, uint32_t corner,
                          uint16_t *cells)
{
    const unsigned width = graph->width;
    const unsigned axis = face / 2;
    double middle[3] = {0};
    middle[axis] = face % 2 == 0 ? 1 : -1;
    for (unsigned row = 0; row < width; row++) {
        middle[(axis + 1) % 3] = (2.0 * row + 1) / width - 1;
        for (unsigned step = 0; step < width; step++) {
            const unsigned column = (face * width + row) % 2 == 0 ? step : width - 1 - step;
            middle[(axis + 2) % 3] = (2.0 * column + 1) / width - 1;
            corner = climb_from(graph, approx_vector_of(middle, 3), corner);
            cells[row * width + column] = (uint16_t)corner;
        }
    }
    return corner;
}

corner_graph corner_graph_of(const mesh *solid, const double *points, size_t count, double *scaled,
                             uint16_t *starts)
{
    const point_bounds bounds = bounds_of_points(points, count, 3);
    const double scale = point_scale_of(largest_part(approx_vector_of(bounds.reach, 3)));
    for (size_t i = 0; i < 3 * count; i++) {
        scaled[i] = (points[i] - bounds.centre[i % 3]) * scale;
    }
    double farthest = 0;
    for (size_t i = 0; i < count; i++) {
        farthest = lane_max(approx_length(approx_vector_of(points + 3 * i, 3)), farthest);
    }
    const unsigned width = table_width(solid, count);
    const corner_graph graph = {solid->fans, solid->spokes, bounds, farthest,
                                scaled,      width,         starts};
    uint32_t corner = solid->edges[0].tail;
    for (unsigned face = 0; face < 6; face++) {
        corner = fill_face(&graph, face, corner, starts + (size_t)face * width * width);
    }
    return graph;
}
