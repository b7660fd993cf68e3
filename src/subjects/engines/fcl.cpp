/* The Flexible Collision Library, on its primitives: its contacts, and its signed distance with
 * the nearest points. */
#include "subjects/engines/engines.h"
#include "subjects/engines/solid.h"

#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

namespace
{

/* Two boxes have no more. FCL's box test keeps at most four of them, whatever it is asked for. */
constexpr size_t most_contacts = 8;

std::shared_ptr<fcl::CollisionGeometryd> geometry_of(const sx_plugin_shape *shape,
                                                     const solid &given)
{
    switch (given.kind) {
    case SOLID_BALL:
        return std::make_shared<fcl::Sphered>(given.radius);
    case SOLID_CAPSULE:
        return std::make_shared<fcl::Capsuled>(given.radius, given.length);
    case SOLID_CYLINDER:
        return std::make_shared<fcl::Cylinderd>(given.radius, given.length);
    case SOLID_CONE:
        return std::make_shared<fcl::Coned>(given.radius, given.length);
    case SOLID_ELLIPSOID:
        return std::make_shared<fcl::Ellipsoidd>(fcl::Vector3d(shape->sides) / 2);
    default:
        return std::make_shared<fcl::Boxd>(fcl::Vector3d(shape->sides));
    }
}

fcl::CollisionObjectd object_of(const sx_plugin_shape *shape)
{
    const solid given = solid_of(shape);
    const sx_quaternion q = given.rotation;
    return {geometry_of(shape, given), fcl::Quaterniond(q.w, q.x, q.y, q.z).toRotationMatrix(),
            fcl::Vector3d(given.position)};
}

sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b, sx_plugin_answer *answer,
                       sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_primitives(a, b)) {
        return reason;
    }
    const fcl::CollisionObjectd objects[] = {object_of(a), object_of(b)};
    fcl::CollisionResultd result;
    fcl::collide(&objects[0], &objects[1], fcl::CollisionRequestd(most_contacts, true), result);
    for (size_t i = 0; i < result.numContacts(); i++) {
        const fcl::Contactd &contact = result.getContact(i);
        const fcl::Vector3d &normal = contact.normal;
        add_contact(answer, contact.penetration_depth, normal.x(), normal.y(), normal.z());
        const fcl::Vector3d &midway = contact.pos;
        add_point(points, contact.penetration_depth, midway.x(), midway.y(), midway.z());
    }
    return nullptr;
}

/* An exception is left to end the process, so that it is a finding with FCL's own message. */
sx_plugin_skip measure(const sx_plugin_shape *a, const sx_plugin_shape *b, sx_plugin_answer *answer,
                       sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_primitives(a, b)) {
        return reason;
    }
    const fcl::CollisionObjectd objects[] = {object_of(a), object_of(b)};
    fcl::DistanceRequestd request;
    request.enable_signed_distance = true;
    request.enable_nearest_points = true;
    fcl::DistanceResultd result;
    fcl::distance(&objects[0], &objects[1], request, result);
    set_signed_distance(answer, result.min_distance);
    set_witness_points(points, result.nearest_points[0].data(), result.nearest_points[1].data());
    return nullptr;
}

} // namespace

const sx_plugin *fcl_collide()
{
    static const sx_plugin_2 plugin = pair_plugin(collide);
    return &plugin.base;
}

const sx_plugin *fcl_distance()
{
    static const sx_plugin_2 plugin = pair_plugin(measure);
    return &plugin.base;
}
