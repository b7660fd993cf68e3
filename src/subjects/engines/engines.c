/* Helpers that the engines' plugins share, to decline cases and to collect contacts. */
#include "subjects/engines/engines.h"

sx_plugin_2 pair_plugin(pair_query *query)
{
    return (sx_plugin_2){
        .base.version = SX_PLUGIN_VERSION_3, .collide_points = query, .takes_curved = true};
}

static bool is_plain(const sx_plugin_shape *shape, int dimension)
{
    return shape->dimension == dimension && shape->is_rigid && shape->radius == 0;
}

sx_plugin_skip unless_rigid(const sx_plugin_shape *a, const sx_plugin_shape *b, int dimension)
{
    if (a->dimension != dimension) {
        return dimension == 2 ? "not 2D" : "not 3D";
    }
    return a->is_rigid && b->is_rigid ? NULL : "not rigid";
}

sx_plugin_skip unless_boxes(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    if (!a->is_box || !b->is_box) {
        return "not boxes";
    }
    return is_plain(a, 3) && is_plain(b, 3) ? NULL : "not rigid 3D shapes with no radius";
}

sx_plugin_skip unless_polygons(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    if (a->point_count < 3 || b->point_count < 3) {
        return "fewer than 3 corners";
    }
    return is_plain(a, 2) && is_plain(b, 2) ? NULL : "not rigid 2D shapes with no radius";
}

void add_contact(sx_plugin_answer *answer, double depth, double x, double y, double z)
{
    if (!answer->hit || depth > answer->depth) {
        answer->hit = answer->has_depth = answer->has_normal = true;
        answer->depth = depth;
        answer->normal[0] = x;
        answer->normal[1] = y;
        answer->normal[2] = z;
    }
}

void add_point(sx_plugin_points *points, double depth, double x, double y, double z)
{
    points->has_manifold = true;
    if (points->manifold_count < points->manifold_room) {
        points->manifold[points->manifold_count] = (sx_plugin_contact){{x, y, z}, -depth};
    }
    points->manifold_count++;
}

void set_signed_distance(sx_plugin_answer *answer, double signed_distance)
{
    answer->hit = signed_distance <= 0;
    answer->has_depth = answer->has_distance = true;
    answer->depth = answer->hit ? -signed_distance : 0;
    answer->distance = answer->hit ? 0 : signed_distance;
}

void set_witness_points(sx_plugin_points *points, const double on_a[3], const double on_b[3])
{
    points->has_point_a = points->has_point_b = true;
    for (int k = 0; k < 3; k++) {
        points->point_a[k] = on_a[k];
        points->point_b[k] = on_b[k];
    }
}

void set_impact(sx_plugin_impact *impact, double time, double x, double y, double z)
{
    *impact = (sx_plugin_impact){
        .hit = true, .has_time = true, .has_normal = true, .time = time, .normal = {x, y, z}};
}

void set_impact_point(sx_plugin_impact *impact, double x, double y, double z)
{
    impact->has_point = true;
    impact->point[0] = x;
    impact->point[1] = y;
    impact->point[2] = z;
}
