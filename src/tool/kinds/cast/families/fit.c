/* --fit: moves a cast that the judge could not decide, until its sweep is just outside the band and
 * the allowance. */
#include "tool/cases/curved.h"
#include "tool/kinds/cast/families/families.h"
#include "tool/kinds/cast/judgement.h"
#include "tool/kinds/pair/families/curved.h"
#include "tool/kinds/pair/families/families.h"

/* Returns the allowance, or 0 if the sweep is clear. A quick gauge only spares the exact one, so the
 * cases do not depend on its rounding. */
static double allowance_if_near(const draft *self, const rules *terms, separation *whole)
{
    cast_gauge gauge = gauge_of(self->item);
    if (gauge.has_estimate) {
        cast_gauge quick = gauge;
        quick.is_quick = true;
        const double most = allowance_of_cast(terms, &gauge, gauge.estimate.most) + gauge.error;
        if (is_outside_band(terms->band, gauge_sweep(&quick, 0, 1).length, most) &&
            quick.status == SX_OK) {
            return 0;
        }
    }
    pair_size size;
    if (measure_pair(gauge.a, gauge.b, &size) != SX_OK) {
        return INFINITY;
    }
    *whole = gauge_sweep(&gauge, 0, 1);
    const bool may_be_flat =
        terms->flat && whole->state == SX_TOUCHING && gauge.a->radius + gauge.b->radius == 0;
    const double length = may_be_flat ? -gauge_flat_depth(&gauge, 1) : whole->length;
    if (gauge.status != SX_OK) {
        return INFINITY;
    }
    const double allowance = allowance_of_cast(terms, &gauge, size);
    return is_outside_band(terms->band, length, allowance) ? 0 : allowance;
}

/* Moves B along the normal, so that the sweep is so many allowances below the band, or if they are
 * negative, above it. Puts B back, and returns false, unless the sweep is then clear. */
static bool move_clear(draft *self, const rules *terms, separation whole, double allowance,
                       int allowances)
{
    const sx_pose before = self->b->shape.pose;
    const double wanted = separation_beside_band(terms, terms->band, allowance, allowances);
    move_translate(self->b, vec3_scale(whole.normal, wanted - whole.length));
    if (self->single) {
        move_round_to_single(self->item);
    }
    if (allowance_if_near(self, terms, &whole) != 0) {
        self->b->shape.pose = before;
        return false;
    }
    note_allowances(self, allowances);
    return true;
}

/* Along the contact's normal, the sweep's push is that of B at one end of its path. */
static void fit_curved_cast(draft *self, const rules *terms)
{
    const cast_gauge gauge = gauge_of(self->item);
    pair_size size;
    if (has_contact_normal(self) && measure_pair(gauge.a, gauge.b, &size) == SX_OK) {
        const double closing = -vec3_dot(self->contact_normal, motion_of_draft(self));
        fit_along_contact(self, terms, -push_along_contact(self) - greater_of(closing, 0),
                          terms->band, allowance_of_cast(terms, &gauge, size));
    }
}

void fit_cast(draft *self, const rules *terms)
{
    if (has_curved_shape(self->item)) {
        fit_curved_cast(self, terms);
        return;
    }
    separation whole = {0};
    const double allowance = allowance_if_near(self, terms, &whole);
    if (allowance == 0 || !isfinite(allowance) || stays_in_contact(self, whole.state)) {
        return;
    }
    const int multiple = random_fitted_multiple(self);
    /* A thin sweep may have no depth to reach, but any can be moved away. */
    if (!roll_one_in(&self->dice, 2) || !move_clear(self, terms, whole, allowance, multiple)) {
        move_clear(self, terms, whole, allowance, -multiple);
    }
}
