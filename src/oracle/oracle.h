/* The oracle: a second answer to every question that the library answers, in MPFR with nothing
 * rounded before the result. It shares only the types of sepax.h with the library.
 *
 * A call that has a twin in sepax.h takes the same arguments and refuses the same input. The one
 * exception is SX_PREPARED, which is SX_ERROR_ARGUMENT.
 * Unlike the library, the oracle ends the process when memory runs out, as MPFR itself does. */
#ifndef SEPAX_ORACLE_ORACLE_H
#define SEPAX_ORACLE_ORACLE_H

#include "sepax.h"

/* Whether several threads may use MPFR at once, which depends on how it was built. */
bool oracle_allows_threads(void);

/* A thread that has used MPFR calls this before it ends, to free its caches. */
void oracle_end_thread(void);

/* ---- Shapes and pairs ---- */

SX_MUST_USE sx_status oracle_shape_validate(const sx_shape *shape);

SX_MUST_USE sx_status oracle_collide(const sx_shape *a, const sx_shape *b, sx_answer *answer);

/* The witness points come from a corner of the patch. Release the result
 * with oracle_manifold_free. */
SX_MUST_USE sx_status oracle_collide_manifold(const sx_shape *a, const sx_shape *b,
                                              sx_manifold **manifold);
void oracle_manifold_free(sx_manifold *manifold);

/* Checks a claimed answer, its witness points and its patch. `fault` gets what is wrong, or null.
 * All must be rounded and ordered as spec/meaning.md says.
 *
 * Where normals tie, each has its own points, and a rounded normal cannot say exactly which is
 * meant. So the claim comes with its exact axis; null means the oracle's own. The axis is not
 * trusted: unless its push is exactly the least, the status is SX_ERROR_ARGUMENT. */
SX_MUST_USE sx_status oracle_check_manifold(const sx_shape *a, const sx_shape *b,
                                            const sx_integer axis[3], const sx_manifold *claim,
                                            const char **fault);

/* Finds how far B must move along `direction` to clear A, radii included, correctly rounded. It is
 * negative if they are already apart along it. The direction may have any finite length; zero is
 * SX_ERROR_ARGUMENT. */
SX_MUST_USE sx_status oracle_push(const sx_shape *a, const sx_shape *b, const double direction[3],
                                  double *push);

/* Returns the number of a shape's points. A box has 4 or 8, and a curved shape counts as its box. */
size_t oracle_point_count(const sx_shape *shape);

/* Writes the shape's points after the pose, correctly rounded. In 2D the third number is 0. */
SX_MUST_USE sx_status oracle_posed_points(const sx_shape *shape, double (*points)[3]);

/* ---- Casts ---- */

SX_MUST_USE sx_status oracle_cast(const sx_shape *a, const sx_shape *b, const double *motion,
                                  sx_impact *impact);

/* Checks a claimed impact, also where its normal or point is one of several right ones. `fault`
 * gets the name of the first wrong field, or null. No number may be -0. The normal and the point
 * must be as accurate as spec/meaning.md says, with X taken at time 0. */
SX_MUST_USE sx_status oracle_check_impact(const sx_shape *a, const sx_shape *b,
                                          const double *motion, const sx_impact *claim,
                                          const char **fault);

/* ---- Curved shapes ----
 *
 * These bounds are certain too, so they always meet the library's, though they need not equal
 * them. Only these calls take curved shapes. */

/* The motion may be null, and then this is the twin of sx_collide_bounded: the times are unread. */
SX_MUST_USE sx_status oracle_sweep_bounded(const sx_shape *a, const sx_shape *b,
                                           const double *motion, sx_interval times,
                                           sx_bounded_answer *answer);
SX_MUST_USE sx_status oracle_push_bounded(const sx_shape *a, const sx_shape *b,
                                          const double *direction, sx_interval *push);
SX_MUST_USE sx_status oracle_cast_bounded(const sx_shape *a, const sx_shape *b,
                                          const double *motion, sx_bounded_impact *impact);

/* ---- 3D hull ---- */

/* Release the result with oracle_polyhedron_free. */
SX_MUST_USE sx_status oracle_hull_3d(const double *points, size_t count, sx_polyhedron **hull);
void oracle_polyhedron_free(sx_polyhedron *hull);

/* ---- 2D hull and endpoint sort ---- */

SX_MUST_USE sx_status oracle_hull(const double *points, size_t count, uint32_t *corners,
                                  size_t *corner_count);

/* 1 if p, q, r turn anticlockwise, -1 if clockwise, 0 if they are collinear. All must be finite. */
int oracle_turn(const double p[2], const double q[2], const double r[2]);

SX_MUST_USE sx_status oracle_sort_endpoints(const double *endpoints, size_t interval_count,
                                            uint32_t *order);

/* ---- Scenes, by testing all pairs in every frame ---- */

typedef struct oracle_scene oracle_scene;

SX_MUST_USE sx_status oracle_scene_create(int dimension, oracle_scene **scene);
void oracle_scene_free(oracle_scene *scene);

SX_MUST_USE sx_status oracle_scene_step(oracle_scene *scene, const sx_frame *frame,
                                        sx_place *refused);

/* Each of these three lists is sorted. */
sx_pairs oracle_scene_pairs(const oracle_scene *scene);
sx_pairs oracle_scene_began(const oracle_scene *scene);
sx_pairs oracle_scene_ended(const oracle_scene *scene);

SX_MUST_USE sx_status oracle_scene_contacts(const oracle_scene *scene, sx_contact *contacts);

#endif
