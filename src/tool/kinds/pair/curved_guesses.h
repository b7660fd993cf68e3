/* The usual misreadings of a curved shape. Each is a guess's `misread` (guesses.h), and leaves other
 * shapes as they are. */
#ifndef TOOL_KINDS_PAIR_CURVED_GUESSES_H
#define TOOL_KINDS_PAIR_CURVED_GUESSES_H

#include "tool/cases/case.h"

void halve_radii(case_shape *whole);
void double_radii(case_shape *whole);
void double_height(case_shape *whole);
void halve_height(case_shape *whole);
void lay_along_x(case_shape *whole);
void lay_along_y(case_shape *whole);
void turn_cone_over(case_shape *whole);
void stand_cone_on_origin(case_shape *whole);
void centre_cone_by_mass(case_shape *whole);
void take_for_capsule(case_shape *whole);

#endif
