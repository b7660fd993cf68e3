/* --fit: moves a pair that the judge could not decide to just outside the allowance. */
#include "tool/cases/curved.h"
#include "tool/kinds/pair/estimate.h"
#include "tool/kinds/pair/families/curved.h"
#include "tool/kinds/pair/families/families.h"
#include "tool/kinds/pair/flat.h"

#define ONE_STAYS_IN 10

bool is_outside_band(const double band[2], double separation, double allowance)
{
    const double clearance = CLEAR_ALLOWANCES * allowance;
    return separation < band[0] - clearance || separation > band[1] + clearance;
}

/* The band may be far wider than the shapes, and then its own rounding counts. */
double separation_beside_band(const rules *terms, const double band[2], double allowance,
                              int allowances)
{
    const double edge = band[allowances < 0];
    return edge - allowances * (allowance + rules_rounding(terms, fabs(edge)));
}

bool stays_in_contact(draft *self, sx_state state)
{
    return state == SX_TOUCHING && roll_one_in(&self->dice, ONE_STAYS_IN);
}

int random_fitted_multiple(draft *self)
{
    static const int multiples[] = {2, 3, 10};
    return multiples[roll_index(&self->dice, 3)];
}

/* Returns the allowance, or 0 if the pair is clear of it. Where sizes are measured, the result does
 * not depend on the estimate, so neither do the cases. */
static double allowance_if_near(const draft *self, const rules *terms, sx_answer *now)
{
    const sx_shape *a = &self->a->shape;
    const sx_shape *b = &self->b->shape;
    if (sx_collide(a, b, now) != SX_OK) {
        return INFINITY;
    }
    const double allowances = (now->depth + now->distance) / CLEAR_ALLOWANCES;
    pair_estimate estimate;
    pair_size size;
    if (estimate_pair(a, b, &estimate) && allowances > allowance_of_pair(terms, estimate.most)) {
        return 0;
    }
    if (measure_pair(a, b, &size) != SX_OK) {
        return INFINITY;
    }
    const double allowance = allowance_of_pair(terms, size);
    flat_overlap flat;
    const bool is_decided_flat = terms->flat && now->state == SX_TOUCHING &&
                                 a->radius + b->radius == 0 &&
                                 measure_flat_overlap(a, b, &flat) == SX_OK &&
                                 flat.depth - flat.error > CLEAR_ALLOWANCES * allowance;
    return is_decided_flat || allowances > allowance ? 0 : allowance;
}

/* Puts B back, and returns false, unless it is now clear. */
static bool keep_if_clear(draft *self, const rules *terms, sx_pose before)
{
    sx_answer now;
    if (self->single) {
        move_round_to_single(self->item);
    }
    const bool is_clear = allowance_if_near(self, terms, &now) == 0;
    self->b->shape.pose = is_clear ? self->b->shape.pose : before;
    return is_clear;
}

static void fit_curved_pair(draft *self, const rules *terms)
{
    pair_size size;
    if (has_contact_normal(self) &&
        measure_pair(&self->a->shape, &self->b->shape, &size) == SX_OK) {
        fit_along_contact(self, terms, -push_along_contact(self), (double[2]){0},
                          allowance_of_pair(terms, size));
    }
}

void fit_pair(draft *self, const rules *terms)
{
    if (has_curved_shape(self->item)) {
        fit_curved_pair(self, terms);
        return;
    }
    sx_answer now = {0};
    const double allowance = allowance_if_near(self, terms, &now);
    const bool may_stay = stays_in_contact(self, now.state);
    if (allowance == 0 || !isfinite(allowance) || may_stay) {
        return;
    }
    const int multiple = random_fitted_multiple(self);
    const double push = now.depth - now.distance;
    const int allowances =
        (push == 0 ? roll_one_in(&self->dice, 2) : push < 0) ? -multiple : multiple;
    const sx_pose before = self->b->shape.pose;
    slide_to_push(self->a, self->b, allowances * allowance);
    if (keep_if_clear(self, terms, before)) {
        note_allowances(self, allowances);
        return;
    }
    /* Flat shapes may have no depth to reach, but any two can be moved apart. */
    vec3 normal;
    if (find_normal(self->a, self->b, now, &normal)) {
        move_translate(self->b, vec3_scale(normal, push + multiple * allowance));
        if (keep_if_clear(self, terms, before)) {
            note_allowances(self, -multiple);
        }
    }
}
