/* What the Python package calls, through ctypes, beside the library itself. sepax/_native.py
 * repeats these declarations. Nothing here uses Python's API, so one build serves every Python. */
#ifndef PYTHON_GLUE_H
#define PYTHON_GLUE_H

#include "sepax.h"

/* Each names the type of one result. */
typedef enum python_question {
    PYTHON_HIT = 0,         /* bool */
    PYTHON_COLLIDE,         /* sx_answer */
    PYTHON_POINTS,          /* double[2][3] */
    PYTHON_CAST,            /* sx_impact */
    PYTHON_COLLIDE_BOUNDED, /* sx_bounded_answer */
    PYTHON_CAST_BOUNDED     /* sx_bounded_impact */
} python_question;

/* Shape A, or shape B, of every pair. A step is the number of items from one pair's to the next
 * pair's, and is 0 if all share one. */
typedef struct python_side {
    const sx_shape *const *shapes; /* with no pose */
    size_t shape_step;
    /* A pose is a position for SX_IDENTITY, and w, x, y, z and a position for SX_QUATERNION. For
     * SX_MATRIX it is the rows of a homogeneous matrix. */
    sx_linear linear;
    const double *poses;
    size_t pose_step;
    bool has_last_rows; /* of the matrices */
    bool are_balls;     /* whether every shape is the origin, grown by a radius */
    /* Each matrix may be copied, either without its last row or as its position alone. */
    double *copies;
    size_t copy_length; /* 0 for no copies */
} python_side;

typedef struct python_batch {
    python_question asked;
    python_side sides[2];
    const double *motions; /* of casts */
    size_t motion_step;
    const sx_answer *answers; /* those that PYTHON_POINTS must agree with */
    void *results;
    size_t count;
    size_t done;      /* after an error, this is the index of the refused pair */
    int refused_side; /* after an error: 0 or 1 if that side's pose is at fault, and otherwise -1 */
} python_batch;

/* Answers pairs from `done` onward. It returns after about a tenth of a second, so that Python can
 * see an interrupt. A matrix whose last row is wrong gives SX_ERROR_ARGUMENT. */
SX_API sx_status python_continue_batch(python_batch *batch);

/* Writes a correctly rounded cosine and sine for each angle, as a case's `angle` is defined. */
SX_API void python_cosines_and_sines(const double *angles, size_t count, double (*results)[2]);

#endif
