/* Points of the unit circle, without the C library's sine and cosine. */
#ifndef TOOL_GENERATE_CIRCLE_H
#define TOOL_GENERATE_CIRCLE_H

#include "tool/generate/vector.h"

#define FULL_TURN 6.283185307179586

/* Returns the cosine and the sine. They are correctly rounded, so they are the same on every
 * machine. */
vec3 point_on_circle(double angle);

#endif
