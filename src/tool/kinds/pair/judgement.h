/* What every rule for a pair's answer is given, and the rules that rules.c defines. */
#ifndef TOOL_KINDS_PAIR_JUDGEMENT_H
#define TOOL_KINDS_PAIR_JUDGEMENT_H

#include "tool/generate/vector.h"
#include "tool/judge/bounds.h"
#include "tool/kinds/pair/estimate.h"
#include "tool/kinds/pair/flat.h"
#include "tool/kinds/pair/pair.h"

typedef struct pair_judgement {
    judgement base;
    const sx_shape *a, *b;
    const sx_answer *exact;        /* or an estimate, if the pair is bounded */
    bool is_bounded;               /* a shape is curved */
    const pair_estimate *estimate; /* gives the pushes; or null, and then the oracle does */
    pair_size size;
    sx_interval least_push;
    double slack;      /* how much further than the allowance a depth may go */
    bool decided;      /* the shapes are more than the allowance from just touching */
    flat_overlap flat; /* {0} unless --flat finds an overlap of more than the allowance */
} pair_judgement;

static inline const pair_judgement *pair_of(const judgement *self)
{
    return (const pair_judgement *)self;
}

static inline const pair_answer *claim_of(const judgement *self)
{
    return self->claim;
}

/* These word a length of the pair, and what a finding calls a length that sepax knows. */
static inline length_words in_figures(const judgement *self, sx_interval length)
{
    return describe_length(length, pair_of(self)->is_bounded);
}

static inline const char *exact_or_true(const judgement *self)
{
    return pair_of(self)->is_bounded ? "true" : "exact";
}

static inline sx_interval depth_of(const judgement *self)
{
    return bounds_at_least(pair_of(self)->least_push, 0);
}

/* An exact state is known even where the least push rounds to 0. */
static inline bool may_have_state(const pair_judgement *self, sx_state state)
{
    const sx_interval push = self->least_push;
    if (!self->is_bounded) {
        return state == self->exact->state;
    }
    return state == SX_TOUCHING    ? push.low <= 0 && 0 <= push.high
           : state == SX_SEPARATED ? push.low < 0
                                   : push.high > 0;
}

static inline bool may_meet(const pair_judgement *self)
{
    return may_have_state(self, SX_TOUCHING) || may_have_state(self, SX_OVERLAPPING);
}

bool check_no_missed_hit(judgement *self);
bool check_no_false_hit(judgement *self);
bool check_state(judgement *self);
bool check_depth(judgement *self);
bool check_distance(judgement *self);
bool check_mtv_length(judgement *self);
bool check_normal(judgement *self);
bool check_mtv_direction(judgement *self);

/* Judges a direction as a normal. Rounding alone may have turned it by `blur` radians. */
bool check_normal_by_push(judgement *self, const char *name, vec3 direction, double blur);

#endif
