/* The rules for a subject's witness points and contact manifold. The table in ../fields.c joins
 * them to their fields, and spec/contacts.md states them for users. */
#ifndef TOOL_KINDS_PAIR_CONTACTS_RULES_H
#define TOOL_KINDS_PAIR_CONTACTS_RULES_H

#include "tool/kinds/pair/judgement.h"

#include <float.h>

/* witnesses.c. The rule for point_b also judges the two together. */
bool check_point_a(judgement *self);
bool check_point_b(judgement *self);

/* manifold.c */
bool check_manifold(judgement *self);

/* full_patch.c. It relies on check_manifold having passed. */
bool check_full_patch(judgement *self);

/* ---- What they share ---- */

/* Returns the subject's normal with length 1, once check_normal has passed. */
static inline vec3 claimed_unit_normal(const judgement *self)
{
    return vec3_unit(vec3_of(claim_of(self)->answer.normal, pair_of(self)->a->dimension));
}

/* Returns the angle by which a normal may be off. The last term is for the judge's own rounding,
 * where it steps along the normal. */
static inline double allowed_angle(const judgement *self)
{
    return rules_tolerance(self->terms) + self->terms->angle + 4 * DBL_EPSILON;
}

/* Whether the subject's least push is right, as a depth would be. It sets the verdict's error. */
static inline bool is_right_push(judgement *self, double push)
{
    const sx_interval excess = bounds_minus(exactly(push), pair_of(self)->least_push);
    const double allowed = self->result.allowance + self->terms->slop;
    self->result.error = bounds_size(excess).low;
    return may_be_within(&self->result, excess, -allowed, allowed + pair_of(self)->slack);
}

/* The quick judge can only pass an answer, so a rule need not confirm or describe a failure. */
static inline bool is_quick(const judgement *self)
{
    return pair_of(self)->estimate != NULL;
}

/* Whether a finding may rest on this judgement's measurements, so that they must be confirmed. */
static inline bool needs_confirming(const judgement *self)
{
    return pair_of(self)->is_bounded ? self->terms->confirms_bounds : !is_quick(self);
}

#endif
