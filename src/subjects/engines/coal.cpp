/* coal, which was HPP-FCL: its signed distance with the normal and the witness points, and its
 * contact with the contact patch around it. */
#include "subjects/engines/engines.h"
#include "subjects/engines/solid.h"

#include <coal/collision.h>
#include <coal/contact_patch.h>
#include <coal/distance.h>
#include <coal/shape/geometric_shapes.h>

namespace
{

/* Returns null for points that coal refuses, since they are too few or flat. */
coal::ShapeBase *new_hull(const sx_plugin_shape *shape)
{
    auto points = std::make_shared<std::vector<coal::Vec3s>>();
    for (size_t i = 0; i < shape->point_count; i++) {
        points->emplace_back(&shape->points[3 * i]);
    }
    try {
        return coal::ConvexBase::convexHull(points, unsigned(points->size()), true);
    } catch (const std::exception &) {
        return nullptr;
    }
}

coal::ShapeBase *new_shape(const sx_plugin_shape *shape, const solid &given)
{
    switch (given.kind) {
    case SOLID_BOX:
        return new coal::Box(coal::Vec3s(shape->sides));
    case SOLID_BALL:
        return new coal::Sphere(given.radius);
    case SOLID_CAPSULE:
        return new coal::Capsule(given.radius, given.length);
    case SOLID_CYLINDER:
        return new coal::Cylinder(given.radius, given.length);
    case SOLID_CONE:
        return new coal::Cone(given.radius, given.length);
    case SOLID_ELLIPSOID:
        return new coal::Ellipsoid(coal::Vec3s(shape->sides) / 2);
    default:
        return new_hull(shape);
    }
}

std::unique_ptr<coal::CollisionObject> object_of(const sx_plugin_shape *shape)
{
    const solid given = solid_of(shape);
    const std::shared_ptr<coal::ShapeBase> geometry(new_shape(shape, given));
    if (!geometry) {
        return nullptr;
    }
    geometry->setSweptSphereRadius(given.skin);
    const sx_quaternion q = given.rotation;
    return std::make_unique<coal::CollisionObject>(
        geometry, coal::Quatf(q.w, q.x, q.y, q.z).toRotationMatrix(), coal::Vec3s(given.position));
}

using Query = void(const coal::CollisionObject *, const coal::CollisionObject *, sx_plugin_answer *,
                   sx_plugin_points *);

template <Query query>
sx_plugin_skip ask(const sx_plugin_shape *a, const sx_plugin_shape *b, sx_plugin_answer *answer,
                   sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_rigid(a, b, 3)) {
        return reason;
    }
    const std::unique_ptr<coal::CollisionObject> objects[] = {object_of(a), object_of(b)};
    if (!objects[0] || !objects[1]) {
        return "coal cannot build a hull";
    }
    query(objects[0].get(), objects[1].get(), answer, points);
    return nullptr;
}

template <typename Request> Request patient()
{
    Request request;
    request.gjk_max_iterations = request.epa_max_iterations = MOST_ITERATIONS;
    return request;
}

void measure(const coal::CollisionObject *a, const coal::CollisionObject *b,
             sx_plugin_answer *answer, sx_plugin_points *points)
{
    const auto request = patient<coal::DistanceRequest>();
    coal::DistanceResult result;
    set_signed_distance(answer, coal::distance(a, b, request, result));
    answer->has_normal = true;
    coal::Vec3s::Map(answer->normal) = result.normal;
    set_witness_points(points, result.nearest_points[0].data(), result.nearest_points[1].data());
}

/* Two convex shapes have one contact and one patch. A `penetration_depth` is a signed distance. */
void collide(const coal::CollisionObject *a, const coal::CollisionObject *b,
             sx_plugin_answer *answer, sx_plugin_points *points)
{
    const auto request = patient<coal::CollisionRequest>();
    coal::CollisionResult result;
    if (coal::collide(a, b, request, result) == 0) {
        return;
    }
    const coal::Contact &contact = result.getContact(0);
    const coal::Vec3s &normal = contact.normal;
    add_contact(answer, -contact.penetration_depth, normal.x(), normal.y(), normal.z());
    const coal::ContactPatchRequest patch_request;
    coal::ContactPatchResult patches(patch_request);
    coal::computeContactPatch(a, b, result, patch_request, patches);
    const coal::ContactPatch &patch = patches.getContactPatch(0);
    for (size_t i = 0; i < patch.size(); i++) {
        const coal::Vec3s midway = patch.getPoint(i);
        add_point(points, -patch.penetration_depth, midway.x(), midway.y(), midway.z());
    }
}

} // namespace

const sx_plugin *coal_collide()
{
    static const sx_plugin_2 plugin = pair_plugin(ask<collide>);
    return &plugin.base;
}

const sx_plugin *coal_distance()
{
    static const sx_plugin_2 plugin = pair_plugin(ask<measure>);
    return &plugin.base;
}
