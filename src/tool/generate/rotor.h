/* Rotations as quaternions of plain doubles, for making cases. */
#ifndef TOOL_GENERATE_ROTOR_H
#define TOOL_GENERATE_ROTOR_H

#include "sepax.h"
#include "tool/generate/vector.h"

/* A quaternion, as its real part and its vector part. */
typedef struct rotor {
    double w;
    vec3 u;
} rotor;

/* A pose that has no quaternion gives the identity. */
static inline rotor rotor_of(const sx_pose *pose)
{
    const sx_quaternion q =
        pose->linear == SX_QUATERNION ? pose->rotation : (sx_quaternion){.w = 1};
    return (rotor){q.w, {{q.x, q.y, q.z}}};
}

static inline void set_rotor(sx_pose *pose, rotor q)
{
    pose->linear = SX_QUATERNION;
    pose->rotation = (sx_quaternion){q.w + 0.0, q.u.at[0] + 0.0, q.u.at[1] + 0.0, q.u.at[2] + 0.0};
}

static inline rotor rotor_divide(rotor q, double divisor)
{
    return (rotor){q.w / divisor, vec3_divide(q.u, divisor)};
}

static inline rotor rotor_unit(rotor q)
{
    return rotor_divide(q, sqrt(q.w * q.w + vec3_dot(q.u, q.u)));
}

/* Returns the turn that is `second` after `first`, with length 1. */
static inline rotor rotor_compose(rotor second, rotor first)
{
    const vec3 mixed = vec3_add(vec3_scale(first.u, second.w), vec3_scale(second.u, first.w));
    return rotor_unit((rotor){second.w * first.w - vec3_dot(second.u, first.u),
                              vec3_add(mixed, vec3_cross(second.u, first.u))});
}

/* The rotor may have any length whose square is in range. */
static inline vec3 rotor_turn(rotor q, vec3 v)
{
    vec3 across = vec3_cross(q.u, v);
    vec3 change = vec3_add(vec3_scale(across, q.w), vec3_cross(q.u, across));
    return vec3_add(v, vec3_divide(vec3_scale(change, 2), q.w * q.w + vec3_dot(q.u, q.u)));
}

#endif
