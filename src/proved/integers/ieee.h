/* Every operation on doubles must round once, as it is written. This header refuses a build that
 * would break that, and stops the compiler from contracting a * b + c. A file that computes with
 * doubles includes it before any such code, and before <immintrin.h>. On processors other than
 * x86-64, clang hides some options from it, so library/fast/floats.h also checks at run time.
 *
 * SX_CONTRACTION_IS_OFF says that the options end with EXACT_FLAGS of src/part.mk. That spares the
 * pragmas, which make slower code. */
#ifndef PROVED_INTEGERS_IEEE_H
#define PROVED_INTEGERS_IEEE_H

#if defined(__FRAMAC__)
/* WP's model is IEEE 754 itself. */

#elif defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "sepax cannot be exact under -ffast-math, -Ofast or -ffinite-math-only: add -fno-fast-math"

#elif defined(__FLT_EVAL_METHOD__) && (__FLT_EVAL_METHOD__ == 2 || __FLT_EVAL_METHOD__ < 0)
#error "sepax cannot be exact in x87 arithmetic: add -msse2 -mfpmath=sse"

#elif defined(__GCC_IEC_559) && __GCC_IEC_559 == 0
#error "sepax cannot be exact without IEEE 754 arithmetic: add -fno-fast-math -ffp-contract=off"

#elif defined(__clang__) && (defined(__SSE2__) || (defined(__aarch64__) && __clang_major__ >= 16))
/* No macro shows clang's unsafe options. But it rejects this line under them, and quotes it. */
#pragma float_control(except, on, push) /* sepax cannot be exact: add -fno-fast-math */
#pragma float_control(pop)
#pragma float_control(precise, on)
#pragma STDC FP_CONTRACT OFF
#ifndef SX_CONTRACTION_IS_OFF
/* -ffp-contract=fast overrides the pragma above, but on x86 it spares operations that may trap. */
#pragma clang fp exceptions(maytrap)
#endif

#elif defined(SX_CONTRACTION_IS_OFF)
/* The options have seen to it. */

#elif defined(__clang__)
#pragma STDC FP_CONTRACT OFF

#elif defined(__GNUC__)
/* The vectoriser of gcc 12 fuses a * b - c beside a * b + c even when contraction is off. */
#pragma GCC optimize("fp-contract=off", "no-tree-loop-vectorize", "no-tree-slp-vectorize")

#else
#error "sepax cannot be exact unless you add -ffp-contract=off -DSX_CONTRACTION_IS_OFF"
#endif

#endif
