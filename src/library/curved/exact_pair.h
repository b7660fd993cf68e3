/* Two posed shapes and B's motion, in exact numbers, and their push along a direction. The push
 * along any direction is an upper bound on the least push. */
#ifndef LIBRARY_CURVED_EXACT_PAIR_H
#define LIBRARY_CURVED_EXACT_PAIR_H

#include "library/curved/root_sum.h"
#include "library/fast/filter_input.h"
#include "library/fast/small_integers/small_vector.h"

/* The longest number is the eighth power of a push along a certificate's axis, with a few thousand
 * limbs. Only the pages that a call touches become real memory. */
enum { PAIR_LIMBS = 1 << 17 };

typedef struct {
    sx_status status; /* the first failure. The steps after it do no harm, and are discarded */
    int dimension;
    bool is_curved;
    sx_shape shapes[2]; /* neither is SX_PREPARED */
    small_map maps[2];
    small_number denominator; /* the product of the maps' */
    small_vector shift;       /* from A's origin to B's */
    small_vector motion;
    double given_motion[3];
    small_number radii; /* their sum */
    limb_arena arena;
    uint64_t limbs[PAIR_LIMBS];
} exact_pair;

/* The shapes and the motion must be valid. */
void exact_pair_init(exact_pair *pair, const sx_shape *a, const sx_shape *b, const double *motion);

/* Notes a status, and returns whether all has gone well so far. */
static inline bool goes_well(exact_pair *pair, sx_status status)
{
    if (pair->status == SX_OK) {
        pair->status = status == SX_OK && pair->arena.overflowed ? SX_ERROR_OVERFLOW : status;
    }
    return pair->status == SX_OK;
}

/* At time t, the push along a direction n is (at_start + t rate) / (denominator |n|). */
typedef struct {
    root_sum at_start;
    small_number rate;
} exact_push;

/* `shapes` are the pair's own, or any others under the same poses. The direction is not zero. */
exact_push push_along(exact_pair *pair, const sx_shape shapes[2], const small_vector *direction);

root_sum push_at_time(exact_pair *pair, const exact_push *push, double time);

/* The doubles on either side of the greatest push along a direction during these times. That is
 * the push of all that B covers. */
sx_interval rounded_push(exact_pair *pair, const sx_shape shapes[2], const small_vector *direction,
                         sx_interval times);

/* A unit vector, rounded, or zero for zero. */
approx_vector unit_vector(approx_vector v);
approx_vector unit_direction(const small_vector *direction);

small_vector exact_direction(exact_pair *pair, approx_vector direction);

/* The part of a direction that is at right angles to an axis, at some positive scale. */
small_vector part_across(exact_pair *pair, const small_vector *direction, const small_vector *axis);

/* An own axis is worth trying in place of a search's normal if their cosine is above this. */
#define NEARLY_PARALLEL (1 - 0x1p-20)

/* Finds the normals of the shapes' own coordinate planes that are close to a unit vector, and
 * returns how many there are. Caps and boxes' faces have such normals, which need not be doubles. */
size_t own_axes_near(exact_pair *pair, approx_vector normal, double least_cosine,
                     small_vector axes[6]);

static inline void write_vector(double parts[3], approx_vector v)
{
    parts[0] = v.x + 0.0;
    parts[1] = v.y + 0.0;
    parts[2] = v.z + 0.0;
}

#endif
