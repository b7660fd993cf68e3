/* Bullet's narrow phase in its default build of floats, called as a world calls it: through the
 * dispatcher. That picks btBoxBoxDetector for two boxes, and GJK with EPA for other shapes.
 * Also its convex cast, and its builder of hulls. */
#include "subjects/engines/engines.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <LinearMath/btConvexHullComputer.h>
#include <btBulletCollisionCommon.h>

#include <memory>

namespace
{

/* A hull is grown by its margin, which adds exactly that to every depth. EPA needs some. */
constexpr btScalar hull_margin = 1e-3F;

btVector3 vector_of(const double *numbers)
{
    return {btScalar(numbers[0]), btScalar(numbers[1]), btScalar(numbers[2])};
}

btCollisionObjectWrapper place(btCollisionObject &object, btCollisionShape *solid,
                               const sx_plugin_shape *shape)
{
    const sx_quaternion q = shape->rotation;
    const btQuaternion rotation{btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)};
    object.setCollisionShape(solid);
    object.setWorldTransform(btTransform(rotation, vector_of(shape->position)));
    return {nullptr, solid, &object, object.getWorldTransform(), -1, -1};
}

/* It takes every contact, where a manifold would merge those that are close together. */
class Contacts : public btManifoldResult
{
    btScalar margin; /* by which each shape is grown */
    sx_plugin_answer *answer;
    sx_plugin_points *points;

  public:
    Contacts(const btCollisionObjectWrapper *a, const btCollisionObjectWrapper *b,
             btScalar each_margin, sx_plugin_answer *answer_to_fill,
             sx_plugin_points *points_to_fill)
        : btManifoldResult(a, b), margin(each_margin), answer(answer_to_fill),
          points(points_to_fill)
    {
    }

    void addContactPoint(const btVector3 &towards_a, const btVector3 &on_grown_b,
                         btScalar distance) override
    {
        const double depth = -distance - 2.0 * margin;
        if (!(depth < 0)) {
            const btVector3 on_b = on_grown_b - margin * towards_a;
            add_contact(answer, depth, -towards_a.x(), -towards_a.y(), -towards_a.z());
            add_point(points, depth, on_b.x(), on_b.y(), on_b.z());
        }
    }
};

void find_contacts(const sx_plugin_shape *a, btCollisionShape *solid_a, const sx_plugin_shape *b,
                   btCollisionShape *solid_b, btScalar margin, sx_plugin_answer *answer,
                   sx_plugin_points *points)
{
    static btDefaultCollisionConfiguration configuration;
    static btCollisionDispatcher dispatcher(&configuration);
    btCollisionObject objects[2];
    const btCollisionObjectWrapper one = place(objects[0], solid_a, a);
    const btCollisionObjectWrapper other = place(objects[1], solid_b, b);
    Contacts contacts(&one, &other, margin, answer, points);
    btCollisionAlgorithm *algorithm =
        dispatcher.findAlgorithm(&one, &other, nullptr, BT_CONTACT_POINT_ALGORITHMS);
    algorithm->processCollision(&one, &other, btDispatcherInfo(), &contacts);
    algorithm->~btCollisionAlgorithm();
    dispatcher.freeCollisionAlgorithm(algorithm);
}

/* A box's margin lies inside it, and the box detector ignores it. */
sx_plugin_skip collide_boxes(const sx_plugin_shape *a, const sx_plugin_shape *b,
                             sx_plugin_answer *answer, sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_boxes(a, b)) {
        return reason;
    }
    btBoxShape box_a(vector_of(a->sides) / 2);
    btBoxShape box_b(vector_of(b->sides) / 2);
    find_contacts(a, &box_a, b, &box_b, 0, answer, points);
    return nullptr;
}

btConvexShape *new_core(const sx_plugin_shape *shape, btScalar margin)
{
    const btVector3 half_sides = vector_of(shape->sides) / 2;
    if (sx_plugin_form(shape) == SX_CYLINDER) {
        /* A cylinder's margin lies inside the sizes that it is given. */
        return new btCylinderShapeZ(half_sides + btVector3(margin, margin, margin));
    }
    if (sx_plugin_form(shape) == SX_CONE) {
        return new btConeShapeZ(half_sides.x(), 2 * half_sides.z());
    }
    auto *hull = new btConvexHullShape;
    hull->setMargin(margin);
    for (size_t i = 0; i < shape->point_count; i++) {
        hull->addPoint(vector_of(&shape->points[3 * i]), i + 1 == shape->point_count);
    }
    return hull;
}

/* Returns the shape grown by a margin. A radius adds to that, as Bullet's own spheres are all
 * margin. */
std::unique_ptr<btConvexShape> grown(const sx_plugin_shape *shape, btScalar margin)
{
    margin += btScalar(shape->radius);
    std::unique_ptr<btConvexShape> convex(new_core(shape, margin));
    convex->setMargin(margin);
    return convex;
}

sx_plugin_skip unless_supported(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    if (sx_plugin_form(a) == SX_ELLIPSOID || sx_plugin_form(b) == SX_ELLIPSOID) {
        return "an ellipsoid";
    }
    return unless_rigid(a, b, 3);
}

sx_plugin_skip collide_convex(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer, sx_plugin_points *points)
{
    if (sx_plugin_skip reason = unless_supported(a, b)) {
        return reason;
    }
    find_contacts(a, grown(a, hull_margin).get(), b, grown(b, hull_margin).get(), hull_margin,
                  answer, points);
    return nullptr;
}

/* This is the call that convexSweepTest makes for each object that the broad phase finds. Each
 * shape is grown by the default margin. */
sx_plugin_skip cast_convex(const sx_plugin_shape *a, const sx_plugin_shape *b,
                           const double motion[3], sx_plugin_impact *impact)
{
    if (sx_plugin_skip reason = unless_supported(a, b)) {
        return reason;
    }
    const std::unique_ptr<btConvexShape> target = grown(a, CONVEX_DISTANCE_MARGIN);
    const std::unique_ptr<btConvexShape> mover = grown(b, CONVEX_DISTANCE_MARGIN);
    btCollisionObject objects[2];
    place(objects[0], target.get(), a);
    place(objects[1], mover.get(), b);
    const btTransform from = objects[1].getWorldTransform();
    const btTransform to(from.getBasis(), from.getOrigin() + vector_of(motion));
    btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::objectQuerySingle(mover.get(), from, to, &objects[0], target.get(),
                                        objects[0].getWorldTransform(), result, 0);
    if (result.hasHit()) {
        const btVector3 normal = result.m_hitNormalWorld;
        const btVector3 point = result.m_hitPointWorld;
        set_impact(impact, result.m_closestHitFraction, normal.x(), normal.y(), normal.z());
        set_impact_point(impact, point.x(), point.y(), point.z());
    }
    return nullptr;
}

sx_plugin_skip build_hull(const double *points, size_t count, sx_plugin_polyhedron *hull)
{
    btConvexHullComputer computer;
    computer.compute(points, 3 * sizeof(double), int(count), 0, 0);
    const btAlignedObjectArray<int> &index_of = computer.original_vertex_index;
    for (int i = 0; i < index_of.size(); i++) {
        hull->corners[hull->corner_count++] = uint32_t(index_of[i]);
    }
    hull->has_faces = true;
    uint32_t *next_corner = hull->face_corners;
    /* The one "face" that it gives for a segment only runs there and back. */
    for (int i = 0; index_of.size() > 2 && i < computer.faces.size(); i++) {
        const btConvexHullComputer::Edge *first = &computer.edges[computer.faces[i]];
        const btConvexHullComputer::Edge *edge = first;
        const uint32_t *first_corner = next_corner;
        do {
            *next_corner++ = uint32_t(index_of[edge->getTargetVertex()]);
            edge = edge->getNextEdgeOfFace();
        } while (edge != first);
        hull->face_sizes[hull->face_count++] = uint32_t(next_corner - first_corner);
    }
    return nullptr;
}

} // namespace

const sx_plugin *bullet_boxes()
{
    static const sx_plugin_2 plugin = {{.version = SX_PLUGIN_VERSION_2}, collide_boxes};
    return &plugin.base;
}

const sx_plugin *bullet_hulls()
{
    static const sx_plugin_2 plugin = {
        {.version = SX_PLUGIN_VERSION_3}, collide_convex, cast_convex, build_hull, true};
    return &plugin.base;
}
