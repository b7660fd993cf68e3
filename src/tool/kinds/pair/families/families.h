/* The tables of families of pairs, and the moves with which they bring two shapes near to
 * contact. */
#ifndef TOOL_KINDS_PAIR_FAMILIES_FAMILIES_H
#define TOOL_KINDS_PAIR_FAMILIES_FAMILIES_H

#include "tool/generate/family.h"
#include "tool/judge/rules.h"

extern const case_family placement_families[], contact_families[], extreme_families[],
    core_families[], curved_families[], own_shape_families[];

/* Returns the mean of a shape's points, after the pose. */
vec3 centre_of(const case_shape *shape);

/* Slides B along the line of the two centres, until the least push is close to `push`, which is
 * negative for a gap. Returns false if it cannot get there, and B may have moved all the same. */
bool slide_to_push(const case_shape *a, case_shape *b, double push);

/* The judge's allowance for the pair, if both shapes are rigidly posed: the default one, or with
 * --fit at least the run's. */
double default_allowance(const draft *self);

/* Returns 2, 10 or 100: positive for a depth, and negative for a gap. */
int random_allowances(draft *self);
void note_allowances(draft *self, int allowances);

/* Slides B to 2, 10 or 100 of the judge's default allowances from contact, on either side, and says
 * which in the case's note. A pair with a curved shape is moved as curved.h describes. */
void place_near_contact(draft *self);

/* --fit leaves a case alone if it is this many allowances from contact. */
#define CLEAR_ALLOWANCES 1.5

/* Whether a separation is that far from the band, which for a pair is 0. */
bool is_outside_band(const double band[2], double separation, double allowance);

/* Returns the separation that is so many allowances below the band, or if negative, above it. */
double separation_beside_band(const rules *terms, const double band[2], double allowance,
                              int allowances);

/* Exact contact still shows NaNs and wrong depths, so --fit lets a few such cases stay. */
bool stays_in_contact(draft *self, sx_state state);

/* Returns 2, 3 or 10. A hundred times a wide margin would be no near contact. */
int random_fitted_multiple(draft *self);

/* The kind's `fit`. */
void fit_pair(draft *self, const rules *terms);

/* Changes the shape's angle, or some parts of its quaternion, by an ulp. */
void nudge_rotation(draft *self, case_shape *shape);

/* Finds the normal that the oracle would give, but quickly, from any right answer. Cases are placed
 * by the oracle's normal so that their bytes do not depend on the last bits of the library's.
 * Returns false where another normal may tie, or where doubles cannot tell which features meet. */
bool polish_normal(const case_shape *a, const case_shape *b, const sx_answer *answer, vec3 *normal);

/* Tries that, and then the oracle itself. Returns false only if the oracle refuses the pair. */
bool find_normal(const case_shape *a, const case_shape *b, sx_answer answer, vec3 *normal);

#endif
