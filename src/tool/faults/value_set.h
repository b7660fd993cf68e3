/* A set of the values of one mark. Start from {0}, which is empty. */
#ifndef TOOL_FAULTS_VALUE_SET_H
#define TOOL_FAULTS_VALUE_SET_H

#include "tool/faults/marks.h"

typedef struct value_set {
    uint64_t bits[2];
} value_set;

_Static_assert(MOST_MARK_VALUES <= 8 * sizeof(value_set), "a set has a bit for each value");

static inline value_set every_value(void)
{
    return (value_set){{UINT64_MAX, UINT64_MAX}};
}

static inline bool is_every_value(value_set self)
{
    return (self.bits[0] & self.bits[1]) == UINT64_MAX;
}

static inline bool has_value(value_set self, unsigned value)
{
    return self.bits[value / 64] >> value % 64 & 1;
}

static inline void include_value(value_set *self, unsigned value)
{
    self->bits[value / 64] |= (uint64_t)1 << value % 64;
}

#endif
