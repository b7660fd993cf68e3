/* Repeats the examples for Bullet in docs/engines.md, without sepax. Build it with
 * c++ bullet.cpp $(pkg-config --cflags --libs bullet) */
#include <btBulletCollisionCommon.h>

#include <cstdio>
#include <initializer_list>

namespace
{

/* Returns how far a point in a box's own frame is beyond the furthest plane of its faces. */
btScalar outside(const btVector3 &sides, const btVector3 &point)
{
    const btVector3 beyond = point.absolute() - sides / 2;
    return beyond[beyond.maxAxis()];
}

/* B is not turned. */
btPersistentManifold manifold_of(btCollisionShape &a, const btTransform &pose_a,
                                 btCollisionShape &b, const btVector3 &position_b)
{
    btCollisionObject objects[2];
    objects[0].setWorldTransform(pose_a);
    objects[1].getWorldTransform().setOrigin(position_b);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btCollisionWorld world(&dispatcher, &broad_phase, &configuration);
    for (int i = 0; i < 2; i++) {
        objects[i].setCollisionShape(i == 0 ? &a : &b);
        objects[i].setCollisionFlags(0);
        world.addCollisionObject(&objects[i]);
    }
    world.performDiscreteCollisionDetection();
    return *dispatcher.getManifoldByIndexInternal(0);
}

void show(const char *name, const btVector3 &sides_a, const btTransform &pose_a,
          const btVector3 &sides_b, const btVector3 &position_b = {0, 0, 0})
{
    btBoxShape a(sides_a / 2);
    btBoxShape b(sides_b / 2);
    const btPersistentManifold manifold = manifold_of(a, pose_a, b, position_b);
    std::printf("%s: %d contacts", name, manifold.getNumContacts());
    for (int i = 0; i < manifold.getNumContacts(); i++) {
        const btManifoldPoint &contact = manifold.getContactPoint(i);
        std::printf(", depth %.3g, at points %.3f outside A and %.3f outside B",
                    -contact.getDistance(), outside(sides_a, contact.m_localPointA),
                    outside(sides_b, contact.m_localPointB));
    }
    std::puts("");
}

/* A box as a hull of its corners, with the default margin. Their order breaks ties, and so
 * changes the answers. */
void fill(btConvexHullShape &hull, const btVector3 &sides)
{
    for (const int i : {0, 1, 3, 2, 6, 7, 5, 4}) {
        hull.addPoint(sides / 2 * btVector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
    }
}

void sweep(const char *name, btConvexShape &a, const btTransform &pose_a, const btConvexShape &b,
           const btTransform &from, const btVector3 &motion)
{
    btCollisionObject object;
    object.setCollisionShape(&a);
    object.setWorldTransform(pose_a);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btCollisionWorld world(&dispatcher, &broad_phase, &configuration);
    world.addCollisionObject(&object);
    const btTransform to(from.getBasis(), from.getOrigin() + motion);
    btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
    world.convexSweepTest(&b, from, to, result);
    if (!result.hasHit()) {
        std::printf("cast/%s: no hit\n", name);
        return;
    }
    const btVector3 normal = result.m_hitNormalWorld;
    const btVector3 point = result.m_hitPointWorld - result.m_closestHitFraction * motion;
    std::printf("cast/%s: time %.3f, normal (%.4f, %.4f, %.4f), at a point %.1f from B's centre\n",
                name, result.m_closestHitFraction, normal.x(), normal.y(), normal.z(),
                point.distance(from.getOrigin()));
}

void sweep(const char *name, const btVector3 &sides_a, const btTransform &pose_a,
           const btVector3 &sides_b, const btTransform &from, const btVector3 &motion)
{
    btConvexHullShape a;
    btConvexHullShape b;
    fill(a, sides_a);
    fill(b, sides_b);
    sweep(name, a, pose_a, b, from, motion);
}

/* A cylinder's sizes include its margin, and those of a hull and a cone do not. */
void show_curved()
{
    btCylinderShapeZ rod({0.501F, 0.501F, 1.501F});
    btConvexHullShape cube;
    rod.setMargin(0.001F);
    cube.setMargin(0.001F);
    fill(cube, {2, 2, 2});
    const btTransform origin = btTransform::getIdentity();
    const btPersistentManifold manifold = manifold_of(rod, origin, cube, {0, 0, 0});
    const btManifoldPoint &contact = manifold.getContactPoint(0);
    const btVector3 on_rod = contact.getPositionWorldOnA();
    std::printf("curved/coaxial: depth %.3f, at (%.3f, %.3f, %.3f) on the cylinder\n",
                -contact.getDistance(), on_rod.x(), on_rod.y(), on_rod.z());

    btCylinderShapeZ drum({0.54F, 0.54F, 0.54F});
    sweep("curved", drum, btTransform(origin.getBasis(), {0, 2, 3}), btConeShapeZ(0.125, 0.25),
          origin, {1, 4, 7});
}

} // namespace

int main()
{
    const btQuaternion turn(0, 0.000732421875F, 0.00048828125F, 0.9999997019767761F);
    show("beams", {16, 0.359375, 0.2890625}, btTransform(turn, {0, 0.359375, 0.2890625}),
         {16, 0.359375, 0.28125});
    const btQuaternion tilt(0, 0.0047607421875F, 0.00146484375F, 0.999987781047821F);
    show("edges/nearly-parallel", {32, 0.5, 0.25}, btTransform(tilt, {0, 0.49F, 0.24F}),
         {32, 0.5, 0.25});
    const btQuaternion flip(-0.15606916F, 0.9849339F, 0.07254848F, 0.016862174F);
    show("edges/crossed", {2, 2, 4}, btTransform(flip), {2, 1.8F, 2}, {2, -1.6F, 1});
    show("flat", {1, 0, 0}, btTransform::getIdentity(), {0, 1, 1});

    sweep("beam", {1, 1, 912}, btTransform::getIdentity(), {1, 1, 1},
          btTransform(btQuaternion(-0.5, 0.34F, -0.5, 0.62F), {0, 3, 0}), {0, -3, 0});
    sweep("sliding", {1.193359375, 1.853515625, 1.90625},
          btTransform(btQuaternion(0.1F, -0.7F, 0.5, -0.5), {-0.484375, 0.53125, 0.84375}),
          {1, 0.634765625, 0.640625},
          btTransform(btQuaternion(0.1F, -0.70000005F, 0.5, -0.5),
                      {-4.801289F, 1.6519922F, 1.12876F}),
          {7.239375F, -3.0428126F, 1.432031F});
    const btQuaternion slant(0.046751022F, 0.46689814F, -0.765332F, -0.44055352F);
    sweep("plate", {0.009765625, 0.75, 1}, btTransform(slant, {-34, 60.3125, 6.109375}),
          {0.3359375, 0.5, 0.46875}, btTransform::getIdentity(), {-72.43164F, 131, 14.109375});
    sweep("floor", {1029.8105F, 0.673772F, 920.1614F},
          btTransform(btQuaternion(-0.3F, 0.3F, 0.1F, 0.9F), {0.9111328F, -3, 1.9082031F}),
          {0.6513672F, 0.9752259F, 1.634743F},
          btTransform(btQuaternion(0.28631973F, 0.5993223F, -0.6316366F, -0.3998361F)),
          {1, -3.6557617F, -1.3764471F});
    show_curved();
}
