/* Poses the user's own shapes. Their numbers are not short, so unlike the contacts of touch.h, these
 * hold only to within rounding. */
#ifndef TOOL_KINDS_PAIR_FAMILIES_OWN_POSES_H
#define TOOL_KINDS_PAIR_FAMILIES_OWN_POSES_H

#include "tool/generate/family.h"

typedef struct own_pair {
    const own_shape *a, *b;
} own_pair;

/* Makes A and B two of the shapes, at random and with no pose. A draft whose B is a ray gets a
 * point there. */
own_pair pick_own_pair(draft *self, bool ray);

/* Returns the sum of their radii about their centres, or 1 for two points. */
double reach_of(own_pair pair);

/* Moves a turned shape so that its centre is at this place. */
void put_centre_at(case_shape *shape, const own_shape *own, vec3 place);

/* Turns both at random, and puts them where they meet about half the time. */
void scatter(draft *self, own_pair pair);

/* The faces of a cylinder or a cone are its flat ends, and its edges are the straight lines of its
 * side. Its corners are the points of a rim, and the apex. Only such a shape has the last two. */
typedef enum feature_sort { ON_CORNER, ON_EDGE, ON_FACE, ON_RIM, ON_APEX } feature_sort;

/* A place on a shape's core, before its pose. The two directions are unit and perpendicular. */
typedef struct site {
    vec3 point, normal;
    vec3 along; /* an edge of the feature, if it has one */
} site;

site random_curved_site(draft *self, const case_shape *shape, feature_sort sort);

typedef struct own_contact {
    feature_sort on_a, on_b; /* a shape that has no such feature gives its next lower one */
    bool parallel;           /* whether an edge of the one feature runs along one of the other */
    double tilt;             /* B is then turned by this angle about the point of contact */
} own_contact;

/* Poses both so that a feature of each touches the other. Returns the normal, from A towards B,
 * which the draft keeps too. */
vec3 touch_features(draft *self, own_pair pair, own_contact wanted);

#endif
