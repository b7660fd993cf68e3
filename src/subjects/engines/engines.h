/* What the plugins for real engines share. */
#ifndef SUBJECTS_ENGINES_ENGINES_H
#define SUBJECTS_ENGINES_ENGINES_H

#include <sepax_plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An engine that iterates is given this many steps, so that it is its tolerance that stops it. */
#define MOST_ITERATIONS 1000

/* One source may wrap several routines. The linker makes one of these the plugin's entry. */
const sx_plugin *bullet_boxes(void);
const sx_plugin *bullet_hulls(void);
const sx_plugin *bullet_sweep(void);
const sx_plugin *bullet_tree(void);
const sx_plugin *ccd_epa(void);
const sx_plugin *ccd_mpr(void);
const sx_plugin *coal_collide(void);
const sx_plugin *coal_distance(void);
const sx_plugin *fcl_collide(void);
const sx_plugin *fcl_distance(void);
const sx_plugin *mujoco_collide(void);
const sx_plugin *mujoco_distance(void);
const sx_plugin *ode_hash(void);
const sx_plugin *ode_pairs(void);
const sx_plugin *ode_sweep(void);

typedef sx_plugin_skip pair_query(const sx_plugin_shape *a, const sx_plugin_shape *b,
                                  sx_plugin_answer *answer, sx_plugin_points *points);

/* Returns the table of a plugin that answers pairs, curved ones too. */
sx_plugin_2 pair_plugin(pair_query *query);

/* Each returns null if both shapes are of that kind, and otherwise the reason to decline. */
sx_plugin_skip unless_rigid(const sx_plugin_shape *a, const sx_plugin_shape *b, int dimension);
sx_plugin_skip unless_boxes(const sx_plugin_shape *a, const sx_plugin_shape *b);
sx_plugin_skip unless_polygons(const sx_plugin_shape *a, const sx_plugin_shape *b);

/* Makes the answer a hit, with the deepest contact so far. The normal points from A towards B. */
void add_contact(sx_plugin_answer *answer, double depth, double x, double y, double z);

/* Adds a point to the manifold. It lies on A, on B or midway, in world coordinates. */
void add_point(sx_plugin_points *points, double depth, double x, double y, double z);

/* Answers with the hit, the depth and the distance. A signed distance is negative in an overlap. */
void set_signed_distance(sx_plugin_answer *answer, double signed_distance);
void set_witness_points(sx_plugin_points *points, const double on_a[3], const double on_b[3]);

/* Makes the cast a hit at that time. The normal points from A towards B. */
void set_impact(sx_plugin_impact *impact, double time, double x, double y, double z);
void set_impact_point(sx_plugin_impact *impact, double x, double y, double z);

#ifdef __cplusplus
}
#endif

#endif
