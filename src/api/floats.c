#include "api/floats.h"

fenv_t floats_standardise(void)
{
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    return callers;
}

sx_status floats_restore(const fenv_t *callers, sx_status status)
{
    fesetenv(callers);
    return status;
}
