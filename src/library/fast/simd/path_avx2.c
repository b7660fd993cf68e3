/* The floating-point stages, compiled for processors with AVX2 and FMA. Only this path has a batch
 * filter for boxes, which runs the proved box filter on four pairs at once. */
#define LANES_HEADER "library/fast/simd/lanes_avx2.h"

#include "proved/integers/ieee.h"

#include "library/fast/boxes/boxes.h"
#include "library/fast/features/features.h"
#include "library/fast/polygons/polygons.h"

#if HAS_AVX2_PATH

#include <immintrin.h>
#include <math.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC target("avx2,fma")
#endif

#include "library/fast/boxes/box_candidates.h"
#include "library/fast/boxes/box_double_double.h"
#include "library/fast/features/feature_double_double.h"
#include "library/fast/polygons/polygon_double_double.h"
#include "library/fast/polygons/polygon_filter.h"
#include "library/fast/prefetch.h"

/* ---- The box filter on four pairs at once, one in each lane ---- */

/* How far ahead to prefetch, since memory is slower than the filter. */
enum { PAIRS_AHEAD = 8 };

typedef struct {
    lane first, second;
} lane_couple;

/* Loads two neighbouring doubles from each of four arrays, and transposes them into two lanes. */
static inline lane_couple load_couples(const double *const from[LANE_COUNT], size_t at)
{
    lane even = _mm256_loadu2_m128d(from[2] + at, from[0] + at);
    lane odd = _mm256_loadu2_m128d(from[3] + at, from[1] + at);
    return (lane_couple){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

static inline approx_vector load_vectors(const double *const from[LANE_COUNT])
{
    lane_couple xy = load_couples(from, 0);
    return (approx_vector){xy.first, xy.second, load_couples(from, 1).second};
}

#define OF_EACH(field) ((const double *const[]){field(0), field(1), field(2), field(3)})
#define ROTATION_W(k) &rotation_of_box(boxes[k])->w
#define SIDES(k) boxes[k]->sides
#define POSITION(k) boxes[k]->pose.position
#define OFFSET(k) boxes[k]->pose.offset

static inline oriented_box load_boxes(const sx_shape *const boxes[LANE_COUNT])
{
    const double *const *rotations = OF_EACH(ROTATION_W);
    lane_couple wx = load_couples(rotations, 0);
    lane_couple yz = load_couples(rotations, 2);
    return (oriented_box){{wx.first, wx.second, yz.first, yz.second},
                          load_vectors(OF_EACH(SIDES)),
                          load_vectors(OF_EACH(POSITION)),
                          load_vectors(OF_EACH(OFFSET))};
}

static inline lane_bits filter_lanes(question asked, oriented_box a, oriented_box b)
{
    box_pushes pushes = pushes_of_boxes(a, b);
    lane least = least_box_push(pushes);
    lane_truth near = lane_within(least, -BOX_PUSH_ERROR, BOX_PUSH_ERROR);
    lane_bits sure = _mm256_castpd_si256(_mm256_andnot_pd(near, pushes.usable));
    lane_bits axes = lane_bit_if_at_most(lane_all(0), least, ALL_AXES);
    if (asked != ASK_HIT) {
        axes &= candidate_axes(pushes);
    }
    return _mm256_blendv_epi8(_mm256_set1_epi64x(NOT_FILTERED), axes, sure);
}

static inline void filter_four(question asked, const sx_shape_pair *pairs, axis_set *axes)
{
    /* Stands in for any other kind of pair. It has no size, so the filter declines it. */
    static const sx_shape nothing = {0};
    const sx_shape *a[LANE_COUNT];
    const sx_shape *b[LANE_COUNT];
    bool any = false;
#pragma GCC unroll 4
    for (size_t k = 0; k < LANE_COUNT; k++) {
        bool are_boxes = is_rigid_box(pairs[k].a) && is_rigid_box(pairs[k].b);
        a[k] = are_boxes ? pairs[k].a : &nothing;
        b[k] = are_boxes ? pairs[k].b : &nothing;
        any = any || are_boxes;
    }
    lane_bits filtered =
        any ? filter_lanes(asked, load_boxes(a), load_boxes(b)) : _mm256_set1_epi64x(NOT_FILTERED);
#pragma GCC unroll 4
    for (size_t k = 0; k < LANE_COUNT; k++) {
        axes[k] = (axis_set)filtered[k];
    }
}

/* ---- The path's entry points ---- */

ALL_INLINED stage box_double_double_avx2(question asked, const box_pair *pair, axis_set axes,
                                         sx_answer *answer)
{
    return box_double_double(asked, pair, axes, answer);
}

ALL_INLINED void filter_box_batch_avx2(box_batch job, axis_set *axes)
{
    size_t done = 0;
    for (; done + LANE_COUNT <= job.count; done += LANE_COUNT) {
        if (done + PAIRS_AHEAD + LANE_COUNT <= job.readable) {
#pragma GCC unroll 4
            for (size_t k = 0; k < LANE_COUNT; k++) {
                prefetch_pair(job.pairs[done + PAIRS_AHEAD + k]);
            }
        }
        filter_four(job.asked, job.pairs + done, axes + done);
    }
    for (; done < job.count; done++) {
        axes[done] = NOT_FILTERED;
    }
}

ALL_INLINED bool round_features_avx2(const closest_features *features, rounded_push *least)
{
    return round_features(features, least);
}

ALL_INLINED stage filter_polygons_avx2(question asked, posed_polygon a, posed_polygon b,
                                       sx_answer *answer, polygon_queue *queue)
{
    return filter_polygons(asked, a, b, answer, queue);
}

ALL_INLINED void finish_polygons_avx2(question asked, polygon_queue *queue)
{
    finish_polygons(asked, queue);
}

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
