/* The usual shortcuts and slips in a separating axis test. Each guess works out, in doubles, the push
 * that such a subject would find, and expects that in place of the exact one. */
#include "tool/kinds/pair/guesses.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/draw/skeleton.h"
#include "tool/generate/moves.h"
#include "tool/judge/measure.h"

#include <math.h>

#define FACE_PREFERENCE 0.05

typedef double (*axis_measure)(interval a, interval b);

static double overlap_of(interval a, interval b)
{
    return fmin(a.max, b.max) - fmax(a.min, b.min);
}

static double measure_along(const skeleton both[2], vec3 axis, axis_measure measure)
{
    return vec3_length(axis) > 0
               ? measure(skeleton_shadow(&both[0], axis), skeleton_shadow(&both[1], axis))
               : INFINITY;
}

static vec3 edge_of(const skeleton *shape, size_t edge)
{
    return direction_of(
        vec3_subtract(shape->points[shape->edges[edge][0]], shape->points[shape->edges[edge][1]]));
}

/* NaN where the axes are not to be had. */
static double least_over_axes(const test_case *pair, axis_measure measure, bool edge_axes)
{
    if (has_curved_shape(pair)) {
        return NAN;
    }
    skeleton both[2];
    skeletons_of(pair, both);
    double least = INFINITY;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < both[side].normal_count; i++) {
            least = fmin(least, measure_along(both, both[side].normals[i], measure));
        }
    }
    for (size_t i = 0; edge_axes && pair->a.shape.dimension == 3 && i < both[0].edge_count; i++) {
        for (size_t j = 0; j < both[1].edge_count; j++) {
            vec3 across = vec3_cross(edge_of(&both[0], i), edge_of(&both[1], j));
            least = fmin(least, measure_along(both, direction_of(across), measure));
        }
    }
    bool solid = both[0].normal_count > 0 && both[1].normal_count > 0;
    skeleton_free(&both[0]);
    skeleton_free(&both[1]);
    return solid ? least : NAN;
}

static bool expect_push(pair_sample *given, double push)
{
    excuse_points(given);
    given->exact = (sx_answer){push < 0 ? SX_SEPARATED : SX_OVERLAPPING, fmax(push, 0),
                               .distance = fmax(-push, 0)};
    return isfinite(push);
}

static bool no_edge_axes(pair_sample *given)
{
    double push = least_over_axes(&given->item, interval_push, false);
    return push < 0 || expect_push(given, push);
}

static bool interval_overlap(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    if (claim->has_mtv && !claim->has_depth) {
        claim->has_depth = true;
        claim->answer.depth = length_of(claim->answer.mtv);
    }
    double overlap = least_over_axes(&given->item, overlap_of, true);
    /* The axis of the least overlap may need a far greater push. */
    if (claim->has_depth && overlap < given->exact.depth * (1 - 1e-9)) {
        claim->has_normal = claim->has_mtv = false;
        return expect_push(given, overlap);
    }
    return isfinite(overlap);
}

static bool gap_for_distance(pair_sample *given)
{
    return given->exact.state != SX_SEPARATED ||
           expect_push(given, least_over_axes(&given->item, interval_push, true));
}

static bool prefers_faces(pair_sample *given)
{
    pair_answer *claim = &given->claim;
    const test_case *item = &given->item;
    double push = NAN;
    if (!claim->has_normal || has_curved_shape(item) ||
        oracle_push(&item->a.shape, &item->b.shape, claim->answer.normal, &push) != SX_OK) {
        return false;
    }
    double depth = given->exact.depth;
    if (push <= depth || push > depth * (1 + FACE_PREFERENCE)) {
        return true;
    }
    /* The deepest contact point on such a face need not be as deep as the push. */
    if (fabs(claim->answer.depth - depth) <= push - depth) {
        claim->answer.depth = push;
    }
    return expect_push(given, push);
}

static const guess guesses[] = {
    {"no_edge_axes",
     "Only face normals are tested. The cross products of an edge of A and an edge of B are "
     "separating axes too.",
     .reinterpret = no_edge_axes},
    {"interval_overlap",
     "The depth is the length that two projected intervals share. When one holds the other, B must "
     "move further: by min(maxA - minB, maxB - minA).",
     .reinterpret = interval_overlap},
    {"gap_for_distance",
     "The distance is the widest gap on a separating axis, which is less than that between the "
     "closest points. Leave \"distance\" out.",
     .reinterpret = gap_for_distance},
    {"prefers_faces",
     "An axis up to 5% deeper than the best is chosen, as engines do to prefer faces. If that is "
     "meant, give --depth-slack 0.05.",
     .reinterpret = prefers_faces},
};

const guess_list axis_guesses = {guesses, sizeof guesses / sizeof *guesses};
