/* Repeats the examples for coal in docs/engines.md, without sepax. Build it with
 * c++ coal.cpp $(pkg-config --cflags --libs coal). Every request has its default settings. */
#include <coal/collision.h>
#include <coal/contact_patch.h>
#include <coal/distance.h>
#include <coal/shape/geometric_shapes.h>

#include <cstdio>

namespace
{

using Vector = coal::Vec3s;

coal::CollisionObject placed(coal::CollisionGeometry *shape, const Vector &position = {0, 0, 0},
                             const coal::Quatf &rotation = {1, 0, 0, 0})
{
    return {std::shared_ptr<coal::CollisionGeometry>(shape), rotation.toRotationMatrix(), position};
}

coal::ConvexBase *hull(std::initializer_list<Vector> corners)
{
    auto points = std::make_shared<std::vector<Vector>>(corners);
    return coal::ConvexBase::convexHull(points, unsigned(corners.size()), true);
}

void show_distance(const char *name, const coal::CollisionObject &a, const coal::CollisionObject &b)
{
    coal::DistanceResult result;
    const double distance = coal::distance(&a, &b, coal::DistanceRequest(), result);
    const Vector &normal = result.normal;
    std::printf("%s: distance %.3g, normal (%.3f, %.3f, %.3f)\n", name, distance, normal.x(),
                normal.y(), normal.z());
}

void show_patch(const char *name, const coal::CollisionObject &a, const coal::CollisionObject &b)
{
    coal::CollisionResult result;
    coal::collide(&a, &b, coal::CollisionRequest(), result);
    const coal::ContactPatchRequest request;
    coal::ContactPatchResult patches(request);
    coal::computeContactPatch(&a, &b, result, request, patches);
    const coal::ContactPatch &patch = patches.getContactPatch(0);
    std::printf("patch/%s: on A at", name);
    for (size_t i = 0; i < patch.size(); i++) {
        const Vector point = patch.getPointShape1(i);
        std::printf(point.hasNaN() ? " NaN" : " (%.3f, %.3f, %.3f)", point.x(), point.y(),
                    point.z());
    }
    std::puts("");
}

} // namespace

int main()
try {
    show_distance("beams", placed(new coal::Box(1, 1, 1), {0, 1.0000001, 1.0000005}),
                  placed(new coal::Box(10, 1, 1)));
    show_distance("touching", placed(new coal::Box(3, 2, 3), {2, 1, 1}),
                  placed(new coal::Box(1, 4, 3)));
    show_distance("faces",
                  placed(hull({{-0.33203125, -2.2578125, -3.25390625},
                               {2.5234375, 2.390625, -1.859375},
                               {-3.78515625, -1.12890625, -0.46484375},
                               {0, 0, 0}}),
                         {0, 0, 0}, {-0.5, -0.5, 0.5, -0.5}),
                  placed(hull({{0.6640625, 4.515625, 6.5078125},
                               {-5.046875, -4.78125, 3.71875},
                               {7.5703125, 2.2578125, 0.9296875},
                               {0, 0, 0}}),
                         {-0.1743163698475252, 5.83959942259, 0.16186522520983804},
                         {-0.49999999999999994, -0.5, 0.5, -0.5}));
    show_distance("capsules", placed(new coal::Capsule(1, 1)), placed(new coal::Capsule(1, 1)));
    show_distance("spheres", placed(new coal::Ellipsoid(2, 2, 2)),
                  placed(new coal::Ellipsoid(2, 2, 2), {0, 0, -4},
                         {-0.23857859022290398, -0.5741836075911774, 0.3610949394895623,
                          -0.6949848097159118}));
    show_patch("crossed", placed(new coal::Box(2, 1, 1)),
               placed(new coal::Box(1, 1, 1), {-1, 1, 0}, {0.8, 0.4, 0.4, 0.2}));
    show_patch("capsules", placed(new coal::Capsule(1, 1)), placed(new coal::Capsule(1, 1)));
} catch (const std::exception &error) {
    std::puts(error.what());
    return 1;
}
