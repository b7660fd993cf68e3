/* Short ways to write the shapes of cases whose answers are known by construction. */
#ifndef TESTS_UNIT_CURVED_KNOWN_SHAPES_H
#define TESTS_UNIT_CURVED_KNOWN_SHAPES_H

#include "sepax.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define CYLINDER(width, height, ...)                                                               \
    {                                                                                              \
        3, SX_CYLINDER, {width, width, height}, __VA_ARGS__                                        \
    }
#define CONE(width, height, ...)                                                                   \
    {                                                                                              \
        3, SX_CONE, {width, width, height}, __VA_ARGS__                                            \
    }
#define EGG(...)                                                                                   \
    {                                                                                              \
        3, SX_ELLIPSOID, {2, 4, 6}, __VA_ARGS__                                                    \
    }
#define BALL(size, ...)                                                                            \
    {                                                                                              \
        3, .radius = (size), __VA_ARGS__                                                           \
    }
#define AT(x, y, z) .pose = {.position = {x, y, z}}
#define TURNED_AT(turn, x, y, z) .pose = {SX_QUATERNION, .rotation = turn, .position = {x, y, z}}
#define ORIGIN AT(0, 0, 0)

/* Its top is at z = 0. */
#define FLOOR                                                                                      \
    {                                                                                              \
        3, .sides = {20, 20, 2}, AT(0, 0, -1)                                                      \
    }

#define ON_ITS_SIDE                                                                                \
    {                                                                                              \
        1, 1, 0, 0                                                                                 \
    }
#define ACROSS                                                                                     \
    {                                                                                              \
        1, 0, 1, 0                                                                                 \
    }
#define UPSIDE_DOWN                                                                                \
    {                                                                                              \
        0, 1, 0, 0                                                                                 \
    }
/* It takes z to (0, -24, 7) / 25, which is no vector of doubles. */
#define TILT                                                                                       \
    {                                                                                              \
        4, 3, 0, 0                                                                                 \
    }

#endif
