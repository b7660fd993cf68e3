/* What the fast stages share. They answer most queries of SX_METHOD_AUTO without the proved
 * reference. Each stage computes with more precision than the one before, and either is certain of
 * its answer or declines and leaves the pair to the next:
 *
 *   1. doubles         a floating-point filter, mostly with the error bounds of proved/filters/
 *   2. double-doubles  about 106 bits, for the closest features or the few axes that doubles name
 *   3. small integers  exact numbers in an arena on the stack
 *
 * boxes/ and polygons/ run the separating axis test (SAT) in those stages. zonotopes/ finds the
 * closest features of balls, capsules and boxes, and gjk_epa/ those of any other pair. features/ rounds
 * the answer for both. api/stages.c chooses among them. Apart from the bounds of proved/filters/, all
 * of this is tested and fuzzed, not proved.
 *
 * The push along a direction n is how far B must move along n to clear A (spec/meaning.md). It is
 * the support function of the Minkowski difference A - B. Its least value over unit directions is
 * the penetration depth or, if negative, minus the distance. */
#ifndef LIBRARY_FAST_STAGE_H
#define LIBRARY_FAST_STAGE_H

/* What the caller wants to know. */
typedef enum {
    ASK_HIT,         /* hit or miss: only whether `state` is SX_SEPARATED */
    ASK_PENETRATION, /* the whole answer, unless the pair is separated */
    ASK_ALL          /* the whole answer, with the distance of a separated pair */
} question;

/* The stage that decided a pair. A function that returns STAGE_REFERENCE has declined, and has not
 * written the answer. */
typedef enum {
    STAGE_DOUBLES,
    STAGE_DOUBLE_DOUBLES,
    STAGE_SMALL_INTEGERS,
    STAGE_REFERENCE,
    STAGE_COUNT
} stage;

/* The floating-point stages are compiled twice, as plain C and for AVX2. Each copy is a path, and
 * both give the same bits. ON_PATH calls name_portable or name_avx2. */

/* On Windows, gcc does not align the stack for AVX2 (its bug 54412). On macOS, some compilers lack
 * the code that asks the processor what it has. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(SX_PORTABLE) && !defined(__APPLE__) &&    \
    (defined(__clang__) || !defined(_WIN32))
#define HAS_AVX2_PATH 1
#define ON_PATH(path, name, ...)                                                                   \
    ((path) == PATH_AVX2 ? name##_avx2(__VA_ARGS__) : name##_portable(__VA_ARGS__))
#else
#define HAS_AVX2_PATH 0
#define ON_PATH(path, name, ...) ((void)(path), name##_portable(__VA_ARGS__))
#endif

/* ALL_INLINED inlines all that a function calls. The helpers are small, and pass structs that should
 * stay in registers. NOT_INLINED keeps a function's large frame out of its caller's. */
#ifdef __GNUC__
#define ALL_INLINED __attribute__((flatten))
#define NOT_INLINED __attribute__((noinline))
#else
#define ALL_INLINED
#define NOT_INLINED
#endif

typedef enum { PATH_PORTABLE, PATH_AVX2 } fast_path;

static inline fast_path fastest_path(void)
{
#if HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return PATH_AVX2;
    }
#endif
    return PATH_PORTABLE;
}

#endif
