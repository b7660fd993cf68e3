/* The proved pair call, with the exact axis and the weights that its checker has accepted. */
#ifndef LIBRARY_CURVED_CONTACT_H
#define LIBRARY_CURVED_CONTACT_H

#include "library/curved/exact_pair.h"

typedef struct {
    uint32_t numbers[2]; /* of a point of each shape */
    double weight;
} rounded_term;

typedef struct {
    sx_answer answer;
    approx_vector points[2]; /* the witness points */
    small_vector axis;       /* it has the least push */
    size_t term_count;
    rounded_term terms[SX_MAX_TERMS]; /* they make the cores' witness points, and sum to 1 */
} proved_contact;

/* The caller's shapes are within the limits, but one that is moved or grown here may not be. That
 * is no failure: the step that needs it is left out. */
static inline bool is_past_limit(sx_status status)
{
    return status == SX_ERROR_MAGNITUDE || status == SX_ERROR_POSED_MAGNITUDE ||
           status == SX_ERROR_MOTION;
}

/* Takes the steps of sx_collide_points on any two polytopes. Returns false if one of them is past
 * the limit of magnitude, and also on a failure, which it notes in the pair. */
bool prove_contact(exact_pair *pair, const sx_shape shapes[2], proved_contact *contact);

/* The same for shapes under the pair's poses, with B moved by exactly time * motion. It also
 * returns false if the two offsets cannot hold that move. */
bool prove_contact_at(exact_pair *pair, const sx_shape shapes[2], double time,
                      proved_contact *contact);

#endif
