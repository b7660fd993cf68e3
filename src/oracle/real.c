/* The arena, and sums and products that are given enough bits to be exact. */
#include "oracle/real.h"

#include "oracle/oracle.h"

#include <float.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK_BYTES = 32768 };
/* MPFR is quickest where all three numbers have one precision, below that of a limb. */
enum { LEAST_PRECISION = GMP_NUMB_BITS - 1 };

struct real_block {
    struct real_block *older;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

bool oracle_allows_threads(void)
{
    return mpfr_buildopt_tls_p();
}

void oracle_end_thread(void)
{
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

void *oracle_resize(void *items, size_t count, size_t item_size)
{
    void *resized = realloc(items, count * item_size + 1);
    if (!resized) {
        fputs("sepax: the oracle is out of memory; give it a smaller case\n", stderr);
        exit(2);
    }
    return resized;
}

void *real_arena_take(real_arena *arena, size_t bytes)
{
    bytes = (bytes + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (!arena->block || arena->block->size - arena->used < bytes) {
        size_t size = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        struct real_block *block = oracle_resize(NULL, 1, sizeof *block + size);
        block->older = arena->block;
        block->size = size;
        *arena = (real_arena){.block = block};
    }
    arena->used += bytes;
    return arena->block->bytes + arena->used - bytes;
}

/* The oldest block is kept for the next use. */
void real_arena_empty(real_arena *arena)
{
    while (arena->block && arena->block->older) {
        struct real_block *older = arena->block->older;
        free(arena->block);
        arena->block = older;
    }
    arena->used = 0;
}

void real_arena_free(real_arena *arena)
{
    real_arena_empty(arena);
    free(arena->block);
    arena->block = NULL;
}

static mpfr_ptr new_number(real_arena *arena, mpfr_prec_t bits)
{
    mpfr_prec_t precision = bits < LEAST_PRECISION ? LEAST_PRECISION : bits;
    mpfr_ptr number = real_arena_take(arena, sizeof(mpfr_t) + mpfr_custom_get_size(precision));
    void *significand = number + 1;
    mpfr_custom_init(significand, precision);
    (mpfr_custom_init_set)(number, MPFR_ZERO_KIND, 0, precision, significand);
    return number;
}

real real_of(real_arena *arena, double value)
{
    mpfr_ptr number = new_number(arena, DBL_MANT_DIG);
    mpfr_set_d(number, value, MPFR_RNDN);
    return number;
}

real real_copy(real_arena *arena, real x)
{
    mpfr_ptr copy = new_number(arena, mpfr_min_prec(x));
    mpfr_set(copy, x, MPFR_RNDN);
    return copy;
}

static long greater(long x, long y)
{
    return x > y ? x : y;
}

/* From the higher of the two first bits, and a carry, down to the lower of the two last bits. */
static mpfr_prec_t bits_of_sum(real x, real y)
{
    if (!mpfr_regular_p(x) || !mpfr_regular_p(y)) {
        return greater(mpfr_min_prec(x), mpfr_min_prec(y));
    }
    mpfr_exp_t x_top = mpfr_get_exp(x);
    mpfr_exp_t y_top = mpfr_get_exp(y);
    return greater(x_top, y_top) + 1 + greater(mpfr_min_prec(x) - x_top, mpfr_min_prec(y) - y_top);
}

real real_add(real_arena *arena, real x, real y)
{
    mpfr_ptr sum = new_number(arena, bits_of_sum(x, y));
    mpfr_add(sum, x, y, MPFR_RNDN);
    return sum;
}

real real_subtract(real_arena *arena, real x, real y)
{
    mpfr_ptr difference = new_number(arena, bits_of_sum(x, y));
    mpfr_sub(difference, x, y, MPFR_RNDN);
    return difference;
}

real real_multiply(real_arena *arena, real x, real y)
{
    mpfr_ptr product = new_number(arena, mpfr_min_prec(x) + mpfr_min_prec(y));
    mpfr_mul(product, x, y, MPFR_RNDN);
    return product;
}

real real_power_of_two(real_arena *arena, long exponent)
{
    mpfr_ptr power = new_number(arena, 1);
    mpfr_set_ui_2exp(power, 1, exponent, MPFR_RNDN);
    return power;
}

int real_sign(real x)
{
    return mpfr_sgn(x);
}

real real_rounded_quotient(real_arena *arena, real top, real bottom, long bits, mpfr_rnd_t way)
{
    mpfr_flags_t flags = mpfr_flags_save();
    mpfr_ptr quotient = new_number(arena, bits);
    mpfr_div(quotient, top, bottom, way);
    mpfr_flags_restore(flags, MPFR_FLAGS_INEXACT);
    return quotient;
}

real real_rounded_root(real_arena *arena, real square, long bits, mpfr_rnd_t way)
{
    mpfr_flags_t flags = mpfr_flags_save();
    mpfr_ptr root = new_number(arena, bits);
    mpfr_sqrt(root, square, way);
    mpfr_flags_restore(flags, MPFR_FLAGS_INEXACT);
    return root;
}

real real_root(real_arena *arena, real square, long bits, mpfr_rnd_t way)
{
    return real_rounded_root(arena, square, greater(bits, mpfr_min_prec(square) / 2 + 1), way);
}

real real_truncate(real_arena *arena, real x, long exponent)
{
    if (!mpfr_regular_p(x) || mpfr_get_exp(x) <= exponent) {
        return real_of(arena, 0);
    }
    mpfr_flags_t flags = mpfr_flags_save();
    long bits = mpfr_get_exp(x) - exponent;
    mpfr_ptr cut = new_number(arena, bits < mpfr_min_prec(x) ? bits : mpfr_min_prec(x));
    mpfr_set(cut, x, MPFR_RNDZ);
    mpfr_flags_restore(flags, MPFR_FLAGS_INEXACT);
    return cut;
}

real_arena real_begin(void)
{
    mpfr_clear_flags();
    return (real_arena){0};
}

sx_status real_end(real_arena *arena, sx_status status)
{
    real_arena_free(arena);
    return mpfr_inexflag_p() || mpfr_nanflag_p() ? SX_ERROR_INTERNAL : status;
}

real_vector real_vector_of(real_arena *arena, const double *values, int dimension)
{
    return (real_vector){{real_of(arena, values[0]), real_of(arena, values[1]),
                          real_of(arena, dimension == 3 ? values[2] : 0)}};
}

static real_vector each_pair(real_arena *arena, real (*apply)(real_arena *, real, real),
                             real_vector u, real_vector v)
{
    return (real_vector){{apply(arena, u.at[0], v.at[0]), apply(arena, u.at[1], v.at[1]),
                          apply(arena, u.at[2], v.at[2])}};
}

real_vector real_vector_copy(real_arena *arena, real_vector u)
{
    return (real_vector){
        {real_copy(arena, u.at[0]), real_copy(arena, u.at[1]), real_copy(arena, u.at[2])}};
}

real_vector real_vector_negate(real_arena *arena, real_vector u)
{
    return real_vector_scale(arena, u, real_of(arena, -1));
}

real_vector real_vector_add(real_arena *arena, real_vector u, real_vector v)
{
    return each_pair(arena, real_add, u, v);
}

real_vector real_vector_subtract(real_arena *arena, real_vector u, real_vector v)
{
    return each_pair(arena, real_subtract, u, v);
}

real_vector real_vector_scale(real_arena *arena, real_vector u, real factor)
{
    return each_pair(arena, real_multiply, u, (real_vector){{factor, factor, factor}});
}

real_vector real_vector_divide(real_arena *arena, real_vector top, real bottom, long bits)
{
    for (int k = 0; k < 3; k++) {
        top.at[k] = real_rounded_quotient(arena, top.at[k], bottom, bits, MPFR_RNDN);
    }
    return top;
}

real_vector real_cross(real_arena *arena, real_vector u, real_vector v)
{
    real_vector cross;
    for (int k = 0; k < 3; k++) {
        int i = (k + 1) % 3;
        int j = (k + 2) % 3;
        cross.at[k] = real_subtract(arena, real_multiply(arena, u.at[i], v.at[j]),
                                    real_multiply(arena, u.at[j], v.at[i]));
    }
    return cross;
}

real real_dot(real_arena *arena, real_vector u, real_vector v)
{
    real_vector terms = each_pair(arena, real_multiply, u, v);
    return real_add(arena, real_add(arena, terms.at[0], terms.at[1]), terms.at[2]);
}

bool real_vector_is_zero(real_vector u)
{
    return real_sign(u.at[0]) == 0 && real_sign(u.at[1]) == 0 && real_sign(u.at[2]) == 0;
}
