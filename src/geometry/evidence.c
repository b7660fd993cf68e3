#include "geometry/evidence.h"

vector pair_difference(cloud_pair pair, uint32_t i, uint32_t j)
{
    vector a = cloud_point(pair.a, i);
    vector b = cloud_point(pair.b, j);
    return vector_sub(&a, &b);
}

static vector add_weighted(cloud c, uint32_t i, const big *weight, const vector *sum)
{
    vector point = cloud_point(c, i);
    vector weighted = vector_scale(weight, &point);
    return vector_add(&weighted, sum);
}

blend blend_terms(cloud_pair pair, const evidence *shown)
{
    blend sums;
    sums.sound = false;
    sums.a = vector_of(0, 0, 0);
    sums.b = sums.a;
    big_set(&sums.total, 0);
    if (shown->count == 0 || shown->count > SX_MAX_TERMS) {
        return sums;
    }
    for (uint32_t k = 0; k < shown->count; k++) {
        term next = shown->terms[k];
        if (next.a >= pair.a.count || next.b >= pair.b.count ||
            big_sign(&next.weight) != POSITIVE) {
            return sums;
        }
        sums.a = add_weighted(pair.a, next.a, &next.weight, &sums.a);
        sums.b = add_weighted(pair.b, next.b, &next.weight, &sums.b);
        big before = sums.total;
        big_add(&sums.total, &before, &next.weight);
    }
    sums.sound = true;
    return sums;
}
