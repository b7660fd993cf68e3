/* The library's version, and a message for each status. */
#include "sepax.h"

const char *sx_version(void)
{
    return SX_VERSION;
}

const char *sx_status_message(sx_status status)
{
    switch (status) {
    case SX_OK:
        return "no error";
    case SX_ERROR_MEMORY:
        return "out of memory";
    case SX_ERROR_INTERNAL:
        return "sepax's own check of its result failed; please report this case";
    case SX_ERROR_ARGUMENT:
        return "an argument is null or outside its range";
    case SX_ERROR_DIMENSION:
        return "dimensions differ or are not 2 or 3; make everything 2D or everything 3D";
    case SX_ERROR_NOT_FINITE:
        return "a number is NaN or infinite; give finite numbers";
    case SX_ERROR_MAGNITUDE:
        return "a number's magnitude is above 1e300; scale the case down";
    case SX_ERROR_POSED_MAGNITUDE:
        return "the pose takes a coordinate's magnitude above 1e300; scale the case down";
    case SX_ERROR_NEGATIVE_SIDE:
        return "a box side is negative; give full side lengths of 0 or more";
    case SX_ERROR_NEGATIVE_RADIUS:
        return "the radius is negative; give 0 or more";
    case SX_ERROR_ZERO_QUATERNION:
        return "the quaternion is zero; for no rotation, set w to 1";
    case SX_ERROR_QUATERNION_IN_2D:
        return "a quaternion cannot turn a 2D shape; give an angle or a matrix";
    case SX_ERROR_NO_POINTS:
        return "a shape has no points; give at least one";
    case SX_ERROR_TOO_MANY_SHAPE_POINTS:
        return "a shape has more than 4096 points; give only its hull's corners";
    case SX_ERROR_TOO_MANY_HULL_POINTS:
        return "a hull case has more than 2000000 points; hull it in parts";
    case SX_ERROR_TOO_MANY_INTERVALS:
        return "a sort case has more than 2000000 intervals; split it";
    case SX_ERROR_TOO_MANY_BODIES:
        return "the scene would have more than 1000000 bodies; remove some or split the scene";
    case SX_ERROR_TOO_MANY_PAIRS:
        return "the frame would have more than 10000000 pairs; spread or split the scene";
    case SX_ERROR_MIN_ABOVE_MAX:
        return "a min is above its max; swap them";
    case SX_ERROR_UNKNOWN_BODY:
        return "no body has this id; remove only bodies that are in the scene";
    case SX_ERROR_OVERFLOW:
        return "an exact integer outgrew sepax's capacity; please report this case";
    case SX_ERROR_BUILD:
        return "sepax cannot be exact as it was compiled: add -fno-fast-math -ffp-contract=off";
    case SX_ERROR_CURVED:
        return "a curved shape has no exact answer: use sx_collide_bounded or sx_cast_bounded";
    case SX_ERROR_FORM_IN_2D:
        return "a cylinder or a cone cannot be 2D; give a box or a triangle's points";
    case SX_ERROR_MOTION:
        return "the motion carries a coordinate above 1e300 in magnitude; scale the case down";
    }
    return "unknown status";
}
