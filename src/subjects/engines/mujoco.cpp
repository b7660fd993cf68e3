/* MuJoCo: the signed distance of mj_geomDistance with its witness points, and the contacts of
 * mj_collision. Each pair is compiled as a model of two free bodies, with one geom each. */
#include "subjects/engines/engines.h"
#include "subjects/engines/solid.h"

#include <mujoco/mujoco.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace
{

/* The model numbers its geoms in the order of their bodies. */
enum { GEOM_A, GEOM_B };

void shape_as_mesh(mjSpec *spec, mjsGeom *geom, const sx_plugin_shape *shape, const char *name)
{
    const std::vector<float> vertices(shape->points, shape->points + 3 * shape->point_count);
    mjsMesh *mesh = mjs_addMesh(spec, nullptr);
    mjs_setName(mesh->element, name);
    mjs_setFloat(mesh->uservert, vertices.data(), int(vertices.size()));
    mjs_setString(geom->meshname, name);
    geom->type = mjGEOM_MESH;
}

void set_sizes(mjsGeom *geom, mjtGeom type, double first, double second, double third)
{
    geom->type = type;
    geom->size[0] = first;
    geom->size[1] = second;
    geom->size[2] = third;
}

/* Returns false if MuJoCo has no such geom. */
bool add_body(mjSpec *spec, const sx_plugin_shape *shape, const char *name)
{
    const solid given = solid_of(shape);
    const double quaternion[] = {given.rotation.w, given.rotation.x, given.rotation.y,
                                 given.rotation.z};
    mjsBody *body = mjs_addBody(mjs_findBody(spec, "world"), nullptr);
    mju_copy3(body->pos, given.position);
    mju_copy4(body->quat, quaternion);
    mjs_addFreeJoint(body);
    mjsGeom *geom = mjs_addGeom(body, nullptr);
    switch (given.kind) {
    case SOLID_BOX:
    case SOLID_ELLIPSOID:
        set_sizes(geom, given.kind == SOLID_BOX ? mjGEOM_BOX : mjGEOM_ELLIPSOID,
                  shape->sides[0] / 2, shape->sides[1] / 2, shape->sides[2] / 2);
        break;
    case SOLID_CAPSULE:
    case SOLID_CYLINDER:
        set_sizes(geom, given.kind == SOLID_CAPSULE ? mjGEOM_CAPSULE : mjGEOM_CYLINDER,
                  given.radius, given.length / 2, 0);
        break;
    case SOLID_BALL:
        set_sizes(geom, mjGEOM_SPHERE, given.radius, 0, 0);
        break;
    case SOLID_HULL:
        shape_as_mesh(spec, geom, shape, name);
        break;
    case SOLID_CONE:
        return false;
    }
    return given.skin == 0;
}

using Query = void(const mjModel *, mjData *, sx_plugin_answer *, sx_plugin_points *);

template <Query query>
sx_plugin_skip ask(const sx_plugin_shape *a, const sx_plugin_shape *b, sx_plugin_answer *answer,
                   sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_rigid(a, b, 3)) {
        return reason;
    }
    const std::unique_ptr<mjSpec, void (*)(mjSpec *)> spec(mj_makeSpec(), mj_deleteSpec);
    spec->compiler.usethread = false;
    /* Its contacts from turned poses, or from faces that nearly align, are approximate on purpose. */
    spec->option.disableflags |= mjDSBL_MULTICCD;
    spec->option.ccd_iterations = MOST_ITERATIONS;
    if (!add_body(spec.get(), a, "a") || !add_body(spec.get(), b, "b")) {
        return "a cone, or a rounded shape that is not a ball or a capsule";
    }
    mjModel *model = mj_compile(spec.get(), nullptr);
    if (!model) {
        return "MuJoCo's compiler refuses a shape";
    }
    mjData *data = mj_makeData(model);
    mj_kinematics(model, data);
    query(model, data, answer, points);
    mj_deleteData(data);
    mj_deleteModel(model);
    return nullptr;
}

void measure(const mjModel *model, mjData *data, sx_plugin_answer *answer, sx_plugin_points *points)
{
    mjtNum from_to[6];
    set_signed_distance(answer, mj_geomDistance(model, data, GEOM_A, GEOM_B, mjMAXVAL, from_to));
    set_witness_points(points, from_to, from_to + 3);
}

/* The two contacts of a capsule may have different normals, and a manifold has one. So the manifold
 * is the deepest contact, and those that share its normal. */
void collide(const mjModel *model, mjData *data, sx_plugin_answer *answer, sx_plugin_points *points)
{
    mj_collision(model, data);
    const std::vector<mjContact> contacts(data->contact, data->contact + data->ncon);
    const auto deepest = std::ranges::min_element(contacts, {}, &mjContact::dist);
    for (const mjContact &contact : contacts) {
        const mjtNum *normal = contact.frame;
        if (&contact == &*deepest || std::equal(normal, normal + 3, deepest->frame)) {
            const double sign = contact.geom[0] == GEOM_A ? 1 : -1;
            add_contact(answer, -contact.dist, sign * normal[0], sign * normal[1],
                        sign * normal[2]);
            add_point(points, -contact.dist, contact.pos[0], contact.pos[1], contact.pos[2]);
        }
    }
}

} // namespace

const sx_plugin *mujoco_collide()
{
    static const sx_plugin_2 plugin = pair_plugin(ask<collide>);
    return &plugin.base;
}

const sx_plugin *mujoco_distance()
{
    static const sx_plugin_2 plugin = pair_plugin(ask<measure>);
    return &plugin.base;
}
