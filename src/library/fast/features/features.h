/* From a pair's closest features to its answer, in one double-double step.
 *
 * A search in doubles names the features at which the least push acts: a corner of each core, and up
 * to two edges there. A face counts as two of its edges. The features' difference is a point, a line
 * or a plane, and round_features finds the normal and the distance from there to the origin.
 *
 * That is the pair's answer only if the search was right. So the caller then confirms, by a filter,
 * that the corners are support points along this normal and that no other direction does better. */
#ifndef LIBRARY_FAST_FEATURES_FEATURES_H
#define LIBRARY_FAST_FEATURES_FEATURES_H

#include "library/fast/answers.h"

/* An edge of A (side 0) or of B (side 1). Only its direction matters. */
typedef struct {
    unsigned side;
    const double *tail, *head;
} feature_edge;

/* Points are in their own shape's frame. The shapes' poses and radii must be valid. */
typedef struct {
    const sx_shape *shapes[2];
    const sx_quaternion *rotations[2]; /* scaled to a squared length between 1/2 and 2 */
    const double *corners[2];
    bool cores_overlap;
    unsigned edge_count;
    feature_edge edges[2];
} closest_features;

/* A unit normal from A towards B, and the push along it with the radii, which is not zero. */
typedef struct {
    double normal[3], push;
} rounded_push;

/* Returns true if the push and each coordinate of the normal are certainly the nearest doubles to the
 * exact ones. The one exception is a coordinate below 2^-59 that is 0 in double-doubles. It then also
 * holds that two edges are not parallel, and that the features' difference misses the origin. */
bool round_features_portable(const closest_features *features, rounded_push *least);
bool round_features_avx2(const closest_features *features, rounded_push *least);

static inline stage answer_with_push(question asked, const rounded_push *least, sx_answer *answer)
{
    sx_state state = (sx_state)(SX_OVERLAPPING * (least->push > 0));
    if (state_is_enough(asked, state)) {
        write_bare_state(answer, state);
    } else {
        *answer = whole_answer(state, fabs(least->push), least->normal);
    }
    return STAGE_DOUBLE_DOUBLES;
}

#endif
