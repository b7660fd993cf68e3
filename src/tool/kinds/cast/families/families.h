/* The tables of families of casts, and the steps that they share.
 *
 * Most families first put the shapes where something is to happen, such as an exact contact. They
 * then choose a motion and a time, and move B back to where it must start. */
#ifndef TOOL_KINDS_CAST_FAMILIES_FAMILIES_H
#define TOOL_KINDS_CAST_FAMILIES_FAMILIES_H

#include "tool/generate/family.h"

/* The bits of the suites. They must differ from those of pairs, because the families here use BOXES,
 * POLYTOPES and the rest to ask for a sort of shape. */
enum {
    CASTS = 32,
    CASTS_2D = 64,
    RAYS = 128,
    RAYS_2D = 256,
    SHAPE_CASTS = CASTS | CASTS_2D,
    SPACE_CASTS = CASTS | RAYS,
    ALL_CASTS = CASTS | CASTS_2D | RAYS | RAYS_2D,
    /* At least one shape is a cylinder, a cone or an ellipsoid. */
    CURVED_CASTS = 1 << 16,
    CURVED_CASTS_2D = 1 << 17,
    CURVED_RAYS = 1 << 18,
    CURVED_RAYS_2D = 1 << 19,
    CURVED_SHAPE_CASTS = CURVED_CASTS | CURVED_CASTS_2D,
    CURVED_SPACE_CASTS = CURVED_CASTS | CURVED_RAYS,
    ALL_CURVED_CASTS = CURVED_SHAPE_CASTS | CURVED_RAYS | CURVED_RAYS_2D
};

extern const case_family cast_path_families[], cast_contact_families[], cast_extreme_families[],
    cast_curved_families[], cast_own_shape_families[];

/* ---- Shapes ---- */

bool is_ray(const draft *self);

/* Makes the shape one point, at its position. */
void shrink_to_point(case_shape *shape);

/* Returns one of these suites of pairs that has the draft's dimension. BOXES counts as having both
 * dimensions. For a curved suite of casts, anything that allows a round shape gives a curved suite
 * of pairs. */
unsigned random_sort(draft *self, unsigned among);

enum { SHARP = BOXES | POLYGONS | POLYTOPES };

/* Makes one shape, of a random sort among those given, by a function such as random_posed_shape. A
 * ray's B becomes a point at its position. */
void make_cast_shape(draft *self, case_shape *shape, unsigned among,
                     void (*make)(draft *, case_shape *));

/* Makes A and B in that way, turned at random and near the origin. */
void random_cast_pair(draft *self);

/* Makes A and B as the family of pairs of this name does. A ray's B becomes a point nearer to A. */
void place_as_pair(draft *self, const char *family_name);

/* ---- Exact contacts. Each makes and places both shapes, and returns their normal ---- */

vec3 touch_on_face(draft *self);
vec3 touch_corner_to_corner(draft *self, unsigned among);
vec3 touch_on_face_or_corner(draft *self);

/* ---- Motions ---- */

vec3 motion_of_draft(const draft *self);

/* Sets the motion, and moves B back so that it is where it is now at the given time. */
void arrive_at(draft *self, vec3 motion, double time);

/* Passes B through the place where it is now, or stops it short of there, in a random direction. */
void fly_by(draft *self);

/* Makes B a small shape, which in one step goes from far before A to far beyond it, roughly along
 * this axis of A's. */
void pass_through_wall(draft *self, int axis);

/* These return motions of few significant bits for shapes in exact contact: into A, and across the
 * normal. */
vec3 random_inward_motion(draft *self, vec3 normal);
vec3 random_tangent_motion(draft *self, vec3 normal);

/* Returns 4/8, 5/8, 6/8 or 7/8, which have so few bits that arrive_at rounds nothing. */
double random_short_time(draft *self);

/* The judge's allowance, for shapes that are placed and a motion that is not yet set. */
double cast_allowance(const draft *self, vec3 motion);

/* Moves B, which touches A, by 2, 10 or 100 allowances along the normal, one way or the other. The
 * case's note says which. */
void step_off(draft *self, vec3 normal, vec3 motion);

/* ---- Whole casts that other families start from ---- */

void make_random_cast(draft *self);

#endif
