/* The AVX2 path's vector types: a lane and a quad are each a register of four doubles. Every
 * function gives the same bits as the one of its name in proved/filters/lane.h or lanes.h.
 *
 * This header is empty unless the translation unit has chosen it, as path_avx2.c does. */
#ifndef LIBRARY_FAST_SIMD_LANES_AVX2_H
#define LIBRARY_FAST_SIMD_LANES_AVX2_H

#ifdef LANES_HEADER

#include <immintrin.h>
#include <stdbool.h>

#define LANE_COUNT 4
#define LANE_FUNCTION static inline

typedef __m256d lane;
typedef __m256d lane_truth;
typedef __m256i lane_bits;

static inline lane lane_all(double x)
{
    return _mm256_set1_pd(x);
}

static inline lane lane_abs(lane x)
{
    return _mm256_andnot_pd(lane_all(-0.0), x);
}

static inline lane lane_min(lane x, lane y)
{
    return _mm256_min_pd(x, y);
}

static inline lane lane_max(lane x, lane y)
{
    return _mm256_max_pd(x, y);
}

static inline lane_truth lane_at_most(lane x, lane y)
{
    return _mm256_cmp_pd(x, y, _CMP_LE_OQ);
}

static inline lane_truth lane_both(lane_truth one, lane_truth other)
{
    return _mm256_and_pd(one, other);
}

static inline lane_truth lane_within(lane x, double least, double most)
{
    return lane_both(lane_at_most(lane_all(least), x), lane_at_most(x, lane_all(most)));
}

static inline lane lane_load(const double *from)
{
    return _mm256_loadu_pd(from);
}

static inline void lane_store(double *to, lane x)
{
    _mm256_storeu_pd(to, x);
}

static inline double lane_least(lane x)
{
    lane halves = lane_min(x, _mm256_permute2f128_pd(x, x, 1));
    return lane_min(halves, _mm256_permute_pd(halves, 5))[0];
}

static inline lane_bits lane_bit_if_at_most(lane x, lane y, unsigned bit)
{
    return _mm256_and_si256(_mm256_castpd_si256(lane_at_most(x, y)), _mm256_set1_epi64x(bit));
}

static inline unsigned lanes_at_most(lane x, lane y)
{
    return (unsigned)_mm256_movemask_pd(lane_at_most(x, y));
}

typedef __m256d quad;

/* A quad is a lane on this path, so these serve for both. */
#define quad_all lane_all
#define quad_store lane_store
#define quad_abs lane_abs

#define QUAD_PART(q, k) ((q)[k])
#define QUAD_PICK(q, a, b, c, d) __builtin_shufflevector(q, q, a, b, c, d)

static inline quad quad_of(double a, double b, double c, double d)
{
    if (__builtin_constant_p(d) && !__builtin_constant_p(c)) {
        /* Beside a 0, gcc moves c with a form of vmovq that stops Valgrind 3.19. */
        return _mm256_blend_pd(_mm256_setr_pd(a, b, c, c), lane_all(d), 8);
    }
    return _mm256_setr_pd(a, b, c, d);
}

static inline quad quad_of_couples(const double first[2], const double second[2])
{
    return _mm256_loadu2_m128d(second, first);
}

static inline quad quad_with_last_of(quad x, quad y)
{
    return _mm256_blend_pd(x, y, 8);
}

static inline quad quad_add(quad x, quad y)
{
    return x + y;
}

static inline quad quad_subtract(quad x, quad y)
{
    return x - y;
}

static inline quad quad_multiply(quad x, quad y)
{
    return x * y;
}

static inline quad quad_negate_where_negative(quad x, quad y)
{
    lane_truth negative = _mm256_cmp_pd(y, quad_all(0), _CMP_LT_OQ);
    return _mm256_xor_pd(x, _mm256_and_pd(negative, quad_all(-0.0)));
}

static inline quad quad_zero_where_within(quad x, quad y)
{
    return _mm256_andnot_pd(lane_at_most(lane_abs(x), y), x);
}

static inline bool quad_is_zero(quad x)
{
    return _mm256_movemask_pd(_mm256_cmp_pd(x, quad_all(0), _CMP_NEQ_UQ)) == 0;
}

static inline quad quad_inverse(quad x)
{
    return 1.0 / x;
}

static inline quad quad_root(quad x)
{
    return _mm256_sqrt_pd(x);
}

static inline quad quad_product_error(quad x, quad y, quad product)
{
    return _mm256_fmsub_pd(x, y, product);
}

#endif
#endif
