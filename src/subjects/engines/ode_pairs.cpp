/* ODE's dCollide on all its primitives, for their tests against a cylinder. The demo's adapter,
 * ../ode.c, takes only boxes. */
#include "subjects/engines/engines.h"
#include "subjects/engines/solid.h"

#include <ode/ode.h>

#include <memory>

namespace
{

constexpr int most_contacts = 16;

/* Returns null if ODE has no such primitive. */
dGeomID create_primitive(const sx_plugin_shape *shape, const solid &given)
{
    switch (given.kind) {
    case SOLID_BOX:
        return dCreateBox(nullptr, shape->sides[0], shape->sides[1], shape->sides[2]);
    case SOLID_BALL:
        return dCreateSphere(nullptr, given.radius);
    case SOLID_CAPSULE:
        return dCreateCapsule(nullptr, given.radius, given.length);
    case SOLID_CYLINDER:
        return dCreateCylinder(nullptr, given.radius, given.length);
    default:
        return nullptr;
    }
}

using Geom = std::unique_ptr<dxGeom, void (*)(dGeomID)>;

Geom geom_of(const sx_plugin_shape *shape)
{
    const solid given = solid_of(shape);
    Geom geom(create_primitive(shape, given), dGeomDestroy);
    if (geom) {
        const sx_quaternion q = given.rotation;
        const dQuaternion rotation = {q.w, q.x, q.y, q.z};
        dGeomSetPosition(geom.get(), given.position[0], given.position[1], given.position[2]);
        dGeomSetQuaternion(geom.get(), rotation);
    }
    return geom;
}

/* ODE's normal points from B towards A. */
sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b, sx_plugin_answer *answer,
                       sx_plugin_points * /* points */)
{
    if (sx_plugin_skip reason = unless_primitives(a, b)) {
        return reason;
    }
    const Geom geoms[] = {geom_of(a), geom_of(b)};
    if (!geoms[0] || !geoms[1]) {
        return "a cone or an ellipsoid";
    }
    dContactGeom contacts[most_contacts];
    const int count =
        dCollide(geoms[0].get(), geoms[1].get(), most_contacts, contacts, sizeof *contacts);
    for (int i = 0; i < count; i++) {
        const dReal *normal = contacts[i].normal;
        add_contact(answer, contacts[i].depth, -normal[0], -normal[1], -normal[2]);
    }
    return nullptr;
}

} // namespace

const sx_plugin *ode_pairs()
{
    static const sx_plugin_2 plugin = pair_plugin(collide);
    const bool started =
        dInitODE2(0) && dAllocateODEDataForThread(static_cast<unsigned>(dAllocateMaskAll));
    return started ? &plugin.base : nullptr;
}
