/* The features of a prepared shape, against their definitions tried by brute force. A corner is a
 * point outside the hull of the others. An edge is a segment between corners that misses the hull
 * of the other corners. Euler's formula then gives the faces. */
#include "fuzz/decode.h"
#include "fuzz/target.h"
#include "oracle/oracle.h"
#include "oracle/real.h"

#include <stdlib.h>

enum { MOST_POINTS = 14 };

/* Bit i stands for point i. */
typedef unsigned point_set;

static sx_shape part_of(const case_shape *whole, point_set members, double *room)
{
    case_shape part = {.shape = {whole->shape.dimension, SX_POINTS, .points = room}};
    for (size_t i = 0; i < whole->shape.point_count; i++) {
        if ((members >> i) & 1) {
            shape_set_point(&part, part.shape.point_count++, shape_point(whole, i));
        }
    }
    return part.shape;
}

static sx_state state_of(const case_shape *whole, point_set these, point_set those)
{
    double room[2][3 * MOST_POINTS];
    sx_shape a = part_of(whole, these, room[0]);
    sx_shape b = part_of(whole, those, room[1]);
    sx_answer answer = {.state = SX_SEPARATED};
    if (those != 0 && oracle_collide(&a, &b, &answer)) {
        abort();
    }
    return answer.state;
}

static point_set find_corners(const case_shape *shape, size_t *count)
{
    point_set corners = (1U << shape->shape.point_count) - 1;
    for (size_t i = 0; i < shape->shape.point_count; i++) {
        point_set point = 1U << i;
        if (state_of(shape, point, corners & ~point) == SX_SEPARATED) {
            ++*count;
        } else {
            corners &= ~point;
        }
    }
    return corners;
}

static void count_edges(const case_shape *shape, point_set corners, sx_features *found)
{
    real_pool pool = {0};
    real_vector directions[MOST_POINTS * MOST_POINTS];
    for (size_t i = 0; i < shape->shape.point_count; i++) {
        for (size_t j = 0; j < i; j++) {
            point_set ends = 1U << i | 1U << j;
            if ((corners & ends) != ends ||
                state_of(shape, ends, corners & ~ends) != SX_SEPARATED) {
                continue;
            }
            real_vector edge =
                real_vector_subtract(&pool, real_vector_of(&pool, shape_point(shape, i).at, 3),
                                     real_vector_of(&pool, shape_point(shape, j).at, 3));
            bool known = false;
            for (size_t k = 0; k < found->directions && !known; k++) {
                known = real_vector_is_zero(real_cross(&pool, edge, directions[k]));
            }
            directions[found->directions] = edge;
            found->directions += !known;
            found->edges++;
        }
    }
    real_pool_free(&pool);
}

static sx_features features_by_definition(const case_shape *shape)
{
    sx_features found = {0};
    point_set corners = find_corners(shape, &found.corners);
    count_edges(shape, corners, &found);
    if (shape->shape.dimension == 3 && state_of(shape, corners, corners) == SX_OVERLAPPING) {
        found.span = 3;
        found.faces = 2 + found.edges - found.corners;
    } else {
        found.span = found.corners < 3 ? (int)found.corners - 1 : 2;
        found.faces = found.span == 2;
    }
    return found;
}

static bool same_features(sx_features x, sx_features y)
{
    return x.span == y.span && x.corners == y.corners && x.edges == y.edges && x.faces == y.faces &&
           x.directions == y.directions;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tape input = {data, size};
    test_case item = {0};
    int dimension = take_index(&input, 8) == 7 ? 2 : 3;
    case_shape shape = take_points(&input, dimension, MOST_POINTS, &item);
    item.a = item.b = shape;
    show_if_asked(&item, 1);

    sx_prepared *prepared = NULL;
    sx_status status =
        sx_prepare(dimension, shape.shape.points, shape.shape.point_count, &prepared);
    if (status != oracle_shape_validate(&shape.shape)) {
        report_finding(&item, 1, "whether the points are valid");
    }
    if (!status && !same_features(sx_prepared_features(prepared), features_by_definition(&shape))) {
        report_finding(&item, 1, "the features of A");
    }
    sx_prepared_free(prepared);
    case_free(&item);
    return 0;
}
