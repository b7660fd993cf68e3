/* Measures how far a direction is turned from the nearest right normal, for --angle and for the
 * detail of a finding. A right normal is any unit vector whose push is small enough, so there may
 * be a wide patch of them, as for balls, or several patches, where axes tie. */
#ifndef TOOL_KINDS_PAIR_NORMAL_ANGLE_H
#define TOOL_KINDS_PAIR_NORMAL_ANGLE_H

#include "sepax.h"
#include "tool/generate/vector.h"

/* Returns the angle in radians between two finite vectors of any length but 0. */
double angle_between(vec3 u, vec3 v);

typedef struct normal_question {
    const sx_shape *a, *b;
    double magnitude; /* of the pair, from measure_pair */
    double most_push; /* of a right normal */
    vec3 exact;       /* the exact answer's normal */
    vec3 direction;   /* finite, and not 0 */
} normal_question;

typedef struct normal_angle {
    double radians;      /* infinite if no normal is right */
    bool is_lower_bound; /* the search ran out of room, so the angle may be greater */
} normal_angle;

/* The search is in doubles. So that its rounding never counts against a subject, it may take a
 * normal to be right whose push is too great by up to 2^-46 of the magnitude, or 2^-44 if a
 * shape is curved. */
SX_MUST_USE sx_status angle_to_right_normal(const normal_question *asked, normal_angle *angle);

#endif
