/* Saves, sets and restores the floating-point mode.
 *
 * The error bounds assume IEEE 754's default mode, but a calling engine may flush subnormals to
 * zero, change the rounding mode or trap on overflow. So each public call that computes with
 * doubles starts with floats_standardise, which enters the default mode and returns the caller's.
 * It ends with floats_restore, which puts that back and passes `status` through. */
#ifndef LIBRARY_FAST_FLOATS_H
#define LIBRARY_FAST_FLOATS_H

#include "proved/integers/ieee.h"

#include "sepax.h"

#if defined(__x86_64__) && defined(__GNUC__)

/* On x86-64 the MXCSR register holds the whole mode. Using <fenv.h> would take longer than a box
 * test. */
typedef uint32_t float_mode;

enum { FLOAT_FLAGS = 0x3f, DEFAULT_MXCSR = 0x1f80 };

#ifdef __MINGW32__
/* MinGW's sqrt and ldexp compute on the x87, so its control word is the upper half of a mode. The
 * default here is that of Windows, which rounds once, to 53 bits. */
enum { HAS_X87_MODE = 1, DEFAULT_FLOAT_MODE = 0x027f << 16 | DEFAULT_MXCSR };
#else
enum { HAS_X87_MODE = 0, DEFAULT_FLOAT_MODE = DEFAULT_MXCSR };
#endif

static inline bool is_default_float_mode(float_mode mode)
{
    return (mode | FLOAT_FLAGS) == (DEFAULT_FLOAT_MODE | FLOAT_FLAGS);
}

/* The memory clobber stops the compiler from moving loads of input or stores of results across the
 * change of mode. */
static inline void enter_float_mode(float_mode mode)
{
    if (HAS_X87_MODE) {
        const uint16_t control_word = (uint16_t)(mode >> 16);
        /* A flag that the library raised would otherwise trap in a caller that has unmasked it. */
        __asm__ volatile("fnclex; fldcw %0" : : "m"(control_word) : "memory");
        mode &= UINT16_MAX;
    }
    __asm__ volatile("ldmxcsr %0" : : "m"(mode) : "memory");
}

static inline float_mode floats_standardise(void)
{
    float_mode callers;
    __asm__ volatile("stmxcsr %0" : "=m"(callers));
    if (HAS_X87_MODE) {
        uint16_t control_word;
        __asm__ volatile("fnstcw %0" : "=m"(control_word));
        callers |= (float_mode)control_word << 16;
    }
    if (!is_default_float_mode(callers)) {
        enter_float_mode(DEFAULT_FLOAT_MODE);
    }
    return callers;
}

static inline sx_status floats_restore(const float_mode *callers, sx_status status)
{
    if (!is_default_float_mode(*callers)) {
        /* A comparison that decides the status must not move past the change either. */
        __asm__ volatile("" : "+r"(status));
        enter_float_mode(*callers);
    }
    return status;
}

#else

#include <fenv.h>
#include <math.h>

typedef fenv_t float_mode;

static inline float_mode floats_standardise(void)
{
    float_mode callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    return callers;
}

/* Whether the compiler has left arithmetic as it is written. It cannot know a volatile's value, so
 * each result here is open to one of the rewrites that would break the error bounds. A compiler
 * that may reorder sums also ignores the sign of zero. */
static inline bool is_compiled_exactly(void)
{
    const volatile double near_one = 1 + 0x1p-30, five = 5, minus_zero = -0.0;
    const volatile double fused = near_one * near_one - (1 + 0x1p-29);
    const volatile double by_reciprocal = five / 3;
    const volatile double zero = minus_zero + 0.0;
    return fused == 0 && by_reciprocal == 0x1.aaaaaaaaaaaabp0 && !signbit(zero);
}

static inline sx_status floats_restore(const float_mode *callers, sx_status status)
{
    status = is_compiled_exactly() ? status : SX_ERROR_BUILD;
    fesetenv(callers);
    return status;
}

#endif
#endif
