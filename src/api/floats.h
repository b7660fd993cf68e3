/* Engines flush subnormals to zero, change the rounding mode or trap on overflow. So each public
 * call that computes with doubles does it between these two, in IEEE 754's default environment. */
#ifndef API_FLOATS_H
#define API_FLOATS_H

#include <fenv.h>

#include "sepax.h"

/* Returns the caller's environment. */
fenv_t floats_standardise(void);

/* Returns `status`. */
sx_status floats_restore(const fenv_t *callers, sx_status status);

#endif
