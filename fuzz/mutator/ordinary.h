/* What any engine may be expected to answer, so that a finding against it is fair. */
#ifndef FUZZ_ORDINARY_H
#define FUZZ_ORDINARY_H

#include "cases/case.h"

/* Every number is 0 or from 2^-60 to 2^12 in size. Shapes are at least 1/64 thick and rigidly posed,
 * with a unit quaternion. Their points are strict corners, anticlockwise in 2D. Bounds are not flat. */
bool is_ordinary(const test_case *item, bool single);

#endif
