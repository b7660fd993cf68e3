#include "exact/big.h"

#include "exact/bits.h"
#include "exact/limbs.h"

bool big_is_exact(const big *a)
{
    return 0 <= a->length && a->length <= BIG_CAPACITY;
}

void big_spoil(big *r)
{
    r->negative = false;
    r->length = -1;
}

static void big_finish(big *r, int length, bool negative)
{
    r->length = limbs_trimmed(r->limbs, length);
    r->negative = negative && r->length > 0;
}

void big_set(big *r, int64_t value)
{
    uint64_t magnitude = value < 0 ? (uint64_t)(-(value + 1)) + 1 : (uint64_t)value;
    r->limbs[0] = (uint32_t)(magnitude % BASE);
    r->limbs[1] = (uint32_t)(magnitude / BASE);
    big_finish(r, 2, value < 0);
}

void big_load(big *r, stored from)
{
    if (from.length > BIG_CAPACITY) {
        big_spoil(r);
        return;
    }
    limbs_copy(r->limbs, from.limbs, (int)from.length);
    big_finish(r, (int)from.length, from.negative);
}

stored big_store(uint32_t *limbs, const big *a)
{
    stored view = {limbs, (uint32_t)a->length, a->negative};
    limbs_copy(limbs, a->limbs, a->length);
    return view;
}

void big_negate(big *r, const big *a)
{
    if (!big_is_exact(a)) {
        big_spoil(r);
        return;
    }
    int length = a->length;
    bool negative = !a->negative;
    limbs_copy(r->limbs, a->limbs, length);
    big_finish(r, length, negative);
}

static void big_add_magnitudes(big *r, const big *a, const big *b, bool negative)
{
    int length = a->length + 1;
    limbs_add(r->limbs, a->limbs, a->length, b->limbs, b->length);
    big_finish(r, length, negative);
}

static void big_sub_magnitudes(big *r, const big *a, const big *b, bool negative)
{
    int length = a->length;
    limbs_sub(r->limbs, a->limbs, a->length, b->limbs, b->length);
    big_finish(r, length, negative);
}

static void big_add_signed(big *r, const big *a, const big *b, bool b_negative)
{
    if (!big_is_exact(a) || !big_is_exact(b) || a->length == BIG_CAPACITY ||
        b->length == BIG_CAPACITY) {
        big_spoil(r);
    } else if (a->negative == b_negative) {
        if (a->length >= b->length) {
            big_add_magnitudes(r, a, b, b_negative);
        } else {
            big_add_magnitudes(r, b, a, b_negative);
        }
    } else if (limbs_compare(a->limbs, a->length, b->limbs, b->length) >= 0) {
        big_sub_magnitudes(r, a, b, a->negative);
    } else {
        big_sub_magnitudes(r, b, a, b_negative);
    }
}

void big_add(big *r, const big *a, const big *b)
{
    big_add_signed(r, a, b, b->negative);
}

void big_sub(big *r, const big *a, const big *b)
{
    big_add_signed(r, a, b, !b->negative);
}

void big_mul(big *r, const big *a, const big *b)
{
    if (!big_is_exact(a) || !big_is_exact(b) || a->length + b->length > BIG_CAPACITY) {
        big_spoil(r);
        return;
    }
    int length = a->length + b->length;
    bool negative = a->negative != b->negative;
    limbs_mul(r->limbs, a->limbs, a->length, b->limbs, b->length);
    big_finish(r, length, negative);
}

void big_shift_left(big *r, const big *a, uint32_t bits)
{
    int whole_limbs = (int)(bits / 32);
    if (!big_is_exact(a) || a->length + whole_limbs >= BIG_CAPACITY) {
        big_spoil(r);
        return;
    }
    int length = a->length + whole_limbs + 1;
    bool negative = a->negative;
    limbs_mul_shifted(r->limbs, a->limbs, a->length, 1U << bits % 32, whole_limbs);
    big_finish(r, length, negative);
}

sign big_sign(const big *a)
{
    if (!big_is_exact(a)) {
        return OVERFLOWED;
    }
    if (limbs_trimmed(a->limbs, a->length) == 0) {
        return ZERO;
    }
    return a->negative ? NEGATIVE : POSITIVE;
}

sign big_compare(const big *a, const big *b)
{
    if (!big_is_exact(a) || !big_is_exact(b)) {
        return OVERFLOWED;
    }
    if (a->negative != b->negative) {
        if (big_sign(a) == ZERO && big_sign(b) == ZERO) {
            return ZERO;
        }
        return a->negative ? NEGATIVE : POSITIVE;
    }
    int order = limbs_compare(a->limbs, a->length, b->limbs, b->length);
    return (sign)(a->negative ? -order : order);
}

int big_bit_length(const big *a)
{
    if (!big_is_exact(a) || a->length == 0) {
        return 0;
    }
    return 32 * (a->length - 1) + bit_length(a->limbs[a->length - 1]);
}

int64_t big_leading(const big *a, int dropped)
{
    if (!big_is_exact(a)) {
        return 0;
    }
    int64_t magnitude = (int64_t)(limbs_window(a->limbs, a->length, dropped) % 0x8000000000000000U);
    return a->negative ? -magnitude : magnitude;
}
