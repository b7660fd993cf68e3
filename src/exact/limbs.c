#include "exact/limbs.h"

static void put(uint32_t *r, int i, uint32_t limb)
{
    r[i] = limb;
}

static uint32_t limb_or_zero(const uint32_t *a, int n, int i)
{
    return i < n ? a[i] : 0;
}

uint64_t limb_product(uint32_t x, uint32_t y)
{
    return (uint64_t)x * y;
}

int limbs_trimmed(const uint32_t *a, int n)
{
    while (n > 0 && a[n - 1] == 0) {
        n--;
    }
    return n;
}

int limbs_compare(const uint32_t *a, int n, const uint32_t *b, int m)
{
    for (int i = n > m ? n : m; i > 0; i--) {
        uint32_t x = limb_or_zero(a, n, i - 1);
        uint32_t y = limb_or_zero(b, m, i - 1);
        if (x != y) {
            return x < y ? -1 : 1;
        }
    }
    return 0;
}

void limbs_copy(uint32_t *r, const uint32_t *a, int n)
{
    for (int i = 0; i < n; i++) {
        r[i] = a[i];
    }
}

void limbs_add(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m)
{
    uint32_t carry = 0;
    for (int i = 0; i < n; i++) {
        uint64_t sum = (uint64_t)a[i] + limb_or_zero(b, m, i) + carry;
        put(r, i, (uint32_t)(sum % BASE));
        carry = (uint32_t)(sum / BASE);
    }
    put(r, n, carry);
}

void limbs_sub(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m)
{
    uint32_t borrow = 0;
    for (int i = 0; i < n; i++) {
        uint64_t difference = BASE + a[i] - limb_or_zero(b, m, i) - borrow;
        put(r, i, (uint32_t)(difference % BASE));
        borrow = (uint32_t)(1 - difference / BASE);
    }
}

static void clear(uint32_t *r, int n)
{
    for (int i = 0; i < n; i++) {
        put(r, i, 0);
    }
}

static void add_row(uint32_t *r, const uint32_t *a, int n, uint32_t factor, int shift)
{
    uint32_t carry = 0;
    for (int i = 0; i < n; i++) {
        uint64_t sum = limb_product(a[i], factor) + r[shift + i] + carry;
        put(r, shift + i, (uint32_t)(sum % BASE));
        carry = (uint32_t)(sum / BASE);
    }
    put(r, shift + n, carry);
}

void limbs_mul(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m)
{
    clear(r, n);
    for (int j = 0; j < m; j++) {
        add_row(r, a, n, b[j], j);
    }
}

void limbs_mul_shifted(uint32_t *r, const uint32_t *a, int n, uint32_t factor, int shift)
{
    clear(r, shift + n);
    add_row(r, a, n, factor, shift);
}
