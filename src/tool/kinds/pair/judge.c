/* Gives the verdict on a pair's answer. It measures the pair, works out whether its `hit` can be
 * decided, and applies the rules in the table of fields.c. rules.c has the main ones. */
#include "tool/cases/curved.h"
#include "tool/kinds/pair/judgement.h"

static pair_judgement start_judgement(const rules *terms, const sx_shape *a, const sx_shape *b,
                                      const sx_answer *exact, const pair_answer *claim)
{
    return (pair_judgement){.base = {.terms = terms, .claim = claim},
                            .a = a,
                            .b = b,
                            .exact = exact,
                            .least_push = exactly(exact->depth - exact->distance),
                            .slack = terms->depth_slack * exact->depth};
}

static bool is_decided(const pair_judgement *self, pair_size size)
{
    const rules *terms = self->base.terms;
    return terms->exact || bounds_size(self->least_push).low > allowance_of_pair(terms, size);
}

/* Flat shapes that meet always just touch. Their overlap is needed with --flat, and without it to
 * count the misses that it would find. --exact already demands a hit of them. */
static bool needs_flat_overlap(const pair_judgement *self)
{
    const rules *terms = self->base.terms;
    const pair_answer *claim = self->base.claim;
    return self->exact->state == SX_TOUCHING && !self->is_bounded && self->a->radius == 0 &&
           self->b->radius == 0 && !terms->exact &&
           (terms->flat || (claim->has_hit && !claim->hit));
}

/* Returns false if the quick judge cannot rule an overlap out, or on an error. */
static bool find_flat_overlap(pair_judgement *self)
{
    verdict *result = &self->base.result;
    if (self->estimate) {
        return estimate_rules_out_flat(self->estimate, self->exact->normal);
    }
    flat_overlap overlap;
    if (!succeeded(result, measure_flat_overlap(self->a, self->b, &overlap))) {
        return false;
    }
    const bool is_clear = overlap.depth - overlap.error > result->allowance;
    if (is_clear && self->base.terms->flat) {
        self->flat = overlap;
        result->kind = VERDICT_PASSED;
    } else {
        result->flat_miss = is_clear;
    }
    return true;
}

static bool check_all(pair_judgement *self, pair_size size)
{
    verdict *result = &self->base.result;
    self->size = size;
    self->decided = is_decided(self, size);
    result->has_allowance = true;
    result->allowance = allowance_of_pair(self->base.terms, size);
    result->kind = self->decided ? VERDICT_PASSED : VERDICT_UNDECIDED;
    result->in_doubt = self->decided ? may_meet(self) && may_have_state(self, SX_SEPARATED)
                                     : bounds_size(self->least_push).high > result->allowance;
    result->size = size.smaller > 0 ? size.smaller : size.larger;
    return (!needs_flat_overlap(self) || find_flat_overlap(self)) &&
           apply_rules(&self->base, pair_fields, self->a->dimension);
}

static verdict measure_and_check(pair_judgement *self)
{
    pair_size size;
    if (succeeded(&self->base.result, measure_pair(self->a, self->b, &size))) {
        check_all(self, size);
    }
    return self->base.result;
}

verdict judge_pair_exactly(const rules *terms, const sx_shape *a, const sx_shape *b,
                           const sx_answer *exact, const pair_answer *claim)
{
    pair_judgement self = start_judgement(terms, a, b, exact, claim);
    return measure_and_check(&self);
}

/* Rounding keeps order, so no check gets stricter as a size grows or a push shrinks. What passes
 * with the least sizes and the most push therefore passes with the exact ones. */
bool judge_pair_quickly(const rules *terms, const sx_shape *a, const sx_shape *b,
                        const sx_answer *exact, const pair_answer *claim, verdict *result)
{
    pair_estimate estimate;
    pair_judgement self = start_judgement(terms, a, b, exact, claim);
    self.estimate = &estimate;
    bool certain = estimate_pair(a, b, &estimate) &&
                   is_decided(&self, estimate.least) == is_decided(&self, estimate.most) &&
                   check_all(&self, estimate.least);
    *result = (verdict){.kind = self.base.result.kind, .size = self.base.result.size};
    return certain;
}

verdict judge_pair(const rules *terms, const sx_shape *a, const sx_shape *b, const sx_answer *exact,
                   const pair_answer *claim)
{
    verdict result;
    return judge_pair_quickly(terms, a, b, exact, claim, &result)
               ? result
               : judge_pair_exactly(terms, a, b, exact, claim);
}

verdict judge_any_pair(const rules *terms, const sx_shape *a, const sx_shape *b,
                       const sx_answer *reference, sx_interval bounds, const pair_answer *claim)
{
    if (!is_curved(a) && !is_curved(b)) {
        return judge_pair(terms, a, b, reference, claim);
    }
    pair_judgement self = start_judgement(terms, a, b, reference, claim);
    if (terms->confirms_bounds &&
        !succeeded(&self.base.result, confirm_least_push(a, b, &bounds))) {
        return self.base.result;
    }
    self.is_bounded = true;
    self.least_push = bounds;
    self.slack = terms->depth_slack * depth_of(&self.base).high;
    return measure_and_check(&self);
}
