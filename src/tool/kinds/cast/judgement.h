/* What every rule for a cast's answer is given, and the rules. The table in fields.c joins each to its
 * field. */
#ifndef TOOL_KINDS_CAST_JUDGEMENT_H
#define TOOL_KINDS_CAST_JUDGEMENT_H

#include "tool/kinds/cast/cast.h"
#include "tool/kinds/cast/gauge.h"

typedef struct cast_judgement {
    judgement base;
    cast_gauge gauge;
    pair_size size;
    double low, high;        /* the band */
    double error_bound;      /* of a comparison, with a quick gauge */
    bool is_unsure;          /* a comparison was too close for a quick gauge */
    sx_interval whole_sweep; /* its separation */
    bool is_flat;            /* --flat applies, so sweeps are measured within their plane or line */
    double time;             /* the subject's, brought within [0, 1] */
    separation at_time;      /* of the shapes at that time */
} cast_judgement;

/* Returns whether one length is greater than another for certain. It notes if a quick gauge cannot
 * tell, or if bounds cannot. */
static inline bool is_greater(cast_judgement *self, sx_interval length, sx_interval limit)
{
    self->is_unsure |= self->gauge.is_quick && !(fabs(length.low - limit.high) > self->error_bound);
    self->base.result.in_doubt |= length.low <= limit.high && length.high > limit.low;
    return length.low > limit.high;
}

/* judge.c */
double allowance_of_cast(const rules *terms, const cast_gauge *gauge, pair_size size);
bool check_cast_miss(judgement *base);
bool check_cast_hit(judgement *base);
bool check_cast_time(judgement *base);

/* contact.c */
bool check_cast_normal(judgement *base);
bool check_cast_point(judgement *base);

#endif
