/* Prints what the run-time check of floats.h says about the options that this is compiled with. */
#include "proved/integers/ieee.h"

#include <fenv.h>
#include <math.h>
#include <stdio.h>

#include "sepax.h"

/* x86-64 has no need of the check, so floats.h is told that this is some other processor. */
#undef __x86_64__
#include "library/fast/floats.h"

int main(void)
{
    const float_mode callers = floats_standardise();
    return puts(floats_restore(&callers, SX_OK) == SX_OK ? "exact" : "refused") < 0;
}
