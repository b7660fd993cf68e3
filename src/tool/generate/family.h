/* Suites and families of generated cases, and the random numbers, shapes and poses that families
 * start from. Each kind lists its own suites and families. docs/families.md describes them all. */
#ifndef TOOL_GENERATE_FAMILY_H
#define TOOL_GENERATE_FAMILY_H

#include "tool/generate/circle.h"
#include "tool/generate/own_shapes.h"
#include "tool/generate/random.h"

#include <string.h>

/* The bits of the suites of pairs. They also tell the functions below what sort of shape to
 * make. */
enum {
    BOXES = 1,
    POLYGONS = 2,
    POLYTOPES = 4,
    ROUNDED = 8,
    ROUNDED_2D = 16,
    PAIRS = BOXES | POLYGONS | POLYTOPES | ROUNDED | ROUNDED_2D,
    /* One shape is sharp, and the other is a ball or a capsule. The bits between are the casts'. */
    MIXED = 1 << 9,
    MIXED_2D = 1 << 10,
    ANY_PAIRS = PAIRS | MIXED | MIXED_2D,
    /* At least one shape is a cylinder, a cone or an ellipsoid. */
    CURVED = 1 << 11,
    CURVED_2D = 1 << 12,
    CURVED_PAIRS = CURVED | CURVED_2D,
    /* Both shapes are rounded, and their cores are in near contact. */
    CORES = 1 << 13,
    CORES_2D = 1 << 14,
    /* A family with this bit poses the shapes of --shapes, and then takes the place of the others. */
    OWN_SHAPES = 1 << 15
};

/* What --suite names. A table of these ends with a null name. */
typedef struct case_suite {
    const char *name;
    unsigned bit; /* stands for it among the suites of its kind */
    int dimension;
    /* Numbers of points, intervals or bodies: the least that --max-points may be, the default, the
     * default of a LARGE family, and the most. */
    size_t least, usual, large, limit;
    const char *group; /* a name that chooses this suite along with others, or null */
} case_suite;

/* The group of the suites that have curved shapes. */
#define ALL_CURVED "all-curved"

static inline bool is_curved_suite(const case_suite *suite)
{
    return suite->group && strcmp(suite->group, ALL_CURVED) == 0;
}

/* A case in the making, with all that a family needs. It is rounded to the precision afterwards. */
typedef struct draft {
    dice dice;
    unsigned suite;
    int dimension;
    bool single;
    /* How many points, intervals or bodies there may be. The case's arrays have room for them. */
    size_t most;
    unsigned frame; /* of a scene */
    test_case *item;
    case_shape *a, *b;
    char note[48];
    int only_dimension;    /* for a family that chooses its own; 0 for either */
    const own_shapes *own; /* or null */
    double known_size;     /* the smaller shape's diameter, or 0 if it must be measured */
    /* What --fit adds to the default allowance, in the lengths of the draft. */
    double fitted_margin, fitted_tolerance;
    const case_shape *round; /* in a mixed suite: the ball or capsule, once it is chosen */
    bool a_is_curved;        /* in a curved suite: whether A must be */
    vec3 contact_normal;     /* of a contact that was placed by closed forms, or 0 */
} draft;

typedef enum family_scope {
    ORDINARY, /* in the default mix */
    EXTREME,
    LARGE /* an extreme with many points */
} family_scope;

/* A family makes cases that aim at one fault, which `catches` names. A table of these ends with a
 * null name. */
typedef struct case_family {
    const char *name;
    unsigned suites; /* the sum of their bits */
    family_scope scope;
    void (*make)(draft *);
    const char *catches;
} case_family;

/* ---- Numbers ---- */

/* Returns a count from half of self->most up to all of it. */
size_t random_count(draft *self);

/* Returns an exponent of two that can scale numbers near 1 within the precision and the limits. The
 * two ends of the range, where subnormals and overflows are, come up often. */
int random_extreme_exponent(draft *self);

/* Returns a number of any size and either sign. Now and then it is 0, -0, or the largest or
 * smallest number allowed. */
double random_extreme_number(draft *self);

/* ---- Shapes and poses ---- */

vec3 random_vector(draft *self, double reach);
vec3 random_direction(draft *self);
vec3 random_perpendicular(draft *self, vec3 unit);

/* Gives the shape `count` well spread points of a circle, anticlockwise, or of a sphere. */
void random_round_points(draft *self, case_shape *shape, size_t count);

/* Makes a shape of the suite, one or two units across, round the origin and with no pose. It has at
 * most `most` points, and all are strict corners. */
void random_shape(draft *self, case_shape *shape, size_t most);

/* Does the same, but never makes a ball or a capsule. It is not for the curved suites. */
void random_solid(draft *self, case_shape *shape, size_t most);

/* A set of forms is the sum of these bits. */
enum {
    A_CYLINDER = 1,
    A_CONE = 2,
    AN_ELLIPSOID = 4,
    A_BOX = 8,
    A_HULL = 16,
    A_BALL = 32,
    A_CAPSULE = 64,
    WITH_AXIS = A_CYLINDER | A_CONE,
    ANY_CURVED = A_CYLINDER | A_CONE | AN_ELLIPSOID,
    ANY_FORM = ANY_CURVED | A_BOX | A_HULL | A_BALL | A_CAPSULE
};

/* As random_shape, for one of these forms. In 2D, a cylinder or a cone counts as an ellipse. Half
 * the shapes have sides that are multiples of 1/16, so that upright contacts are exact. */
void random_form(draft *self, case_shape *shape, unsigned forms, size_t most);

void random_rotation(draft *self, case_shape *shape);

/* Makes a shape of the suite, turned at random, near the origin. */
void random_posed_shape(draft *self, case_shape *shape);

/* Makes both A and B in that way. They meet about half the time. */
void random_pair(draft *self);

/* Gives the shape a rotation that rounds nothing when it turns small multiples of the step that
 * this returns. The step is at most 1/32. */
double random_exact_rotation(draft *self, case_shape *shape);

/* few_points returns how many points stay strict corners when they are snapped to such a step. */
#define MOST_FEW_POINTS 12
size_t few_points(const draft *self);

/* Makes B a copy of A, pose and all. */
void copy_a_to_b(draft *self);

/* Turns a shape further, about one of its own axes, which in 2D is ignored. */
void turn_further(case_shape *shape, vec3 axis, double angle);

#endif
