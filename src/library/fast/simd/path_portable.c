/* The floating-point stages, compiled as plain C for any processor. */
#include "library/fast/boxes/box_double_double.h"
#include "library/fast/boxes/boxes.h"
#include "library/fast/features/feature_double_double.h"
#include "library/fast/polygons/polygon_double_double.h"
#include "library/fast/polygons/polygon_filter.h"

stage box_double_double_portable(question asked, const box_pair *pair, axis_set axes,
                                 sx_answer *answer)
{
    return box_double_double(asked, pair, axes, answer);
}

/* With one double to a lane there is nothing to gain, so every pair is left to box_answer. */
void filter_box_batch_portable(box_batch job, axis_set *axes)
{
    for (size_t i = 0; i < job.count; i++) {
        axes[i] = NOT_FILTERED;
    }
}

bool round_features_portable(const closest_features *features, rounded_push *least)
{
    return round_features(features, least);
}

stage filter_polygons_portable(question asked, posed_polygon a, posed_polygon b, sx_answer *answer,
                               polygon_queue *queue)
{
    return filter_polygons(asked, a, b, answer, queue);
}

void finish_polygons_portable(question asked, polygon_queue *queue)
{
    finish_polygons(asked, queue);
}
