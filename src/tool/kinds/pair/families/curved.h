/* Places a pair that has a curved shape by closed forms alone, so that no case depends on how
 * bounds are searched for. The two shapes are put on either side of a plane, whose normal the draft
 * keeps as `contact_normal`, and B is then moved along that. */
#ifndef TOOL_KINDS_PAIR_FAMILIES_CURVED_H
#define TOOL_KINDS_PAIR_FAMILIES_CURVED_H

#include "tool/judge/rules.h"
#include "tool/kinds/pair/families/own_poses.h"

static inline bool has_contact_normal(const draft *self)
{
    return vec3_length(self->contact_normal) > 0;
}

/* As touch_features, for the draft's own shapes, which have no pose yet. */
vec3 touch_as_made(draft *self, own_contact wanted);

/* Keeps both rotations, and moves B until the two touch to within rounding. Returns the normal. */
vec3 touch_as_turned(draft *self);

/* Returns the push along the contact's normal. The least push is the same at a smooth contact, and
 * may be less at a sharp one. */
double push_along_contact(const draft *self);

/* Moves B along the normal until that push is so many allowances, and says so in the note. */
void set_push_in_allowances(draft *self, int allowances, double allowance);

/* Leaves a few contacts as they are. Moves the rest in or out, by 2, 10 or 100 allowances or by any
 * length from about one allowance up to a quarter of a unit. */
void vary_contact(draft *self, double allowance);

/* --fit for a draft whose `separation` along the normal is known. It may move B out of the band. */
void fit_along_contact(draft *self, const rules *terms, double separation, const double band[2],
                       double allowance);

#endif
