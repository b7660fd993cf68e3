/* Keys: integers that compare as doubles do. Neighbouring doubles have neighbouring keys, and
 * -0 has the key of 0. They keep floating point out of the sweep and its proofs. */
#ifndef SEPAX_SCENE_KEY_H
#define SEPAX_SCENE_KEY_H

#include <string.h>

#include "sepax.h"

static inline int64_t sx_key(double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? INT64_MIN - bits : bits;
}

static inline double sx_key_value(int64_t key)
{
    int64_t bits = key < 0 ? INT64_MIN - key : key;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Exactly rounded + error, where `rounded` is the nearest double. */
typedef struct sx_sum {
    double rounded, error;
} sx_sum;

sx_sum sx_exact_sum(double a, double b);

/* The keys of the greatest double at or below a + b + c, and of the least at or above it. */
int64_t sx_key_below(double a, double b, double c);
int64_t sx_key_above(double a, double b, double c);

/* Whether a number, or the two ends of an interval, may be given as input. */
sx_status sx_coordinate_status(double value);
sx_status sx_interval_status(double min, double max);

#endif
