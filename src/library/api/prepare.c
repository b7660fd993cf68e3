/* sx_prepare: computes the convex hull of a set of points once, for use in many pair tests. */
#include <string.h>

#include "library/api/shape.h"
#include "library/fast/floats.h"
#include "library/search/mesh/meshing.h"

static void store_polygon_corners(prepared_shape *draft)
{
    mesh hull = draft->hull;
    if (draft->given.dimension != 2 || hull.span != SPAN_POLYGON ||
        hull.edge_count > MAX_PACKED_CORNERS) {
        return;
    }
    uint32_t corners[MAX_PACKED_CORNERS] = {0};
    for (uint32_t i = 0; i < hull.edge_count; i++) {
        corners[i] = hull.edges[i].tail;
    }
    pack_polygon(&draft->polygon, draft->given.points, corners, hull.edge_count);
}

static sx_status store_corner_graph(prepared_shape *draft)
{
    if (draft->hull.span != SPAN_SOLID) {
        return SX_OK;
    }
    const size_t count = draft->given.point_count;
    double *scaled = pool_take(&draft->memory, count, 3 * sizeof *scaled);
    uint16_t *starts =
        pool_take(&draft->memory, start_table_length(&draft->hull, count), sizeof *starts);
    if (scaled == NULL || starts == NULL) {
        return SX_ERROR_MEMORY;
    }
    draft->graph = corner_graph_of(&draft->hull, draft->given.points, count, scaled, starts);
    return SX_OK;
}

sx_status sx_prepare(int dimension, const double *points, size_t point_count,
                     sx_prepared **prepared)
{
    if (prepared == NULL) {
        return SX_ERROR_ARGUMENT;
    }
    const sx_shape shape = {
        .dimension = dimension, .form = SX_POINTS, .points = points, .point_count = point_count};
    prepared_shape draft = {.given = {dimension, points, point_count}};
    const float_mode callers = floats_standardise();
    meshed_hull meshed;
    sx_status status = sx_shape_validate(&shape);
    if (status == SX_OK) {
        status = mesh_of_shape(&shape, &draft.memory, &meshed);
    }
    if (status == SX_OK) {
        draft.hull = meshed.hull;
        draft.directions = meshed.directions;
        draft.is_moderate = are_moderate(points, point_count * (size_t)dimension);
        store_polygon_corners(&draft);
        status = store_corner_graph(&draft);
    }
    if (floats_restore(&callers, status) != SX_OK) {
        pool_free(&draft.memory);
        return status;
    }
    size_t point_size = (size_t)dimension * sizeof *points;
    double *copy = pool_take(&draft.memory, point_count, point_size);
    prepared_shape *result = pool_take(&draft.memory, 1, sizeof *result);
    if (copy == NULL || result == NULL) {
        pool_free(&draft.memory);
        return SX_ERROR_MEMORY;
    }
    draft.given.points = memcpy(copy, points, point_count * point_size);
    *result = draft;
    *prepared = &result->given;
    return SX_OK;
}

void sx_prepared_free(sx_prepared *prepared)
{
    if (prepared != NULL) {
        pool memory = prepared_shape_of(prepared)->memory;
        pool_free(&memory);
    }
}

const double *sx_prepared_points(const sx_prepared *prepared, size_t *point_count)
{
    if (point_count != NULL) {
        *point_count = prepared == NULL ? 0 : prepared->point_count;
    }
    return prepared == NULL ? NULL : prepared->points;
}

static sx_features features_of(mesh hull, size_t directions)
{
    size_t edges = hull.edge_count;
    switch (hull.span) {
    case SPAN_SOLID: /* Euler's formula gives the corners */
        return (sx_features){3, edges + 2 - hull.face_count, edges, hull.face_count, directions};
    case SPAN_POLYGON:
        return (sx_features){2, edges, edges, 1, directions};
    case SPAN_SEGMENT:
        return (sx_features){1, 2, edges, 0, directions};
    default:
        return (sx_features){0, 1, edges, 0, directions};
    }
}

sx_features sx_prepared_features(const sx_prepared *prepared)
{
    const prepared_shape *shape = prepared_shape_of(prepared);
    return shape == NULL ? (sx_features){0} : features_of(shape->hull, shape->directions.count);
}
