/* Box2D's contact manifold of two polygons. */
#include "pairs.h"

#include <box2d/b2_collision.h>
#include <box2d/b2_polygon_shape.h>

#include <vector>

namespace
{

struct Placed {
    const b2PolygonShape *polygon;
    b2Transform pose;
};

struct Pairs {
    std::vector<b2PolygonShape> polygons;
    std::vector<Placed> shapes;
    std::vector<b2Manifold> manifolds;
};

b2PolygonShape polygon_of(const model &outline)
{
    std::vector<b2Vec2> corners;
    corners.reserve(outline.count);
    for (size_t i = 0; i < outline.count; i++) {
        corners.emplace_back(float(outline.points[2 * i]), float(outline.points[2 * i + 1]));
    }
    b2PolygonShape polygon;
    polygon.Set(corners.data(), int32(corners.size()));
    /* With its skin it would be another shape than sepax is given. */
    polygon.m_radius = 0;
    return polygon;
}

void *create(const pair_input *input, contact * /*contacts*/)
{
    auto *self = new Pairs;
    for (size_t i = 0; i < input->model_count; i++) {
        self->polygons.push_back(polygon_of(input->models[i]));
    }
    for (size_t i = 0; i < 2 * input->count; i++) {
        const posed &shape = input->shapes[i];
        b2Transform pose;
        pose.p.Set(float(shape.position[0]), float(shape.position[1]));
        pose.q.c = float(shape.rotation[0]);
        pose.q.s = float(shape.rotation[1]);
        self->shapes.push_back({&self->polygons[shape.model], pose});
    }
    self->manifolds.resize(input->count);
    return self;
}

void run(void *peer)
{
    auto *self = static_cast<Pairs *>(peer);
    for (size_t i = 0; i < self->manifolds.size(); i++) {
        const Placed &a = self->shapes[2 * i], &b = self->shapes[2 * i + 1];
        b2CollidePolygons(&self->manifolds[i], a.polygon, a.pose, b.polygon, b.pose);
    }
}

void convert(const void *peer, contact *contacts)
{
    const auto *self = static_cast<const Pairs *>(peer);
    for (size_t i = 0; i < self->manifolds.size(); i++) {
        const b2Manifold &manifold = self->manifolds[i];
        b2WorldManifold world;
        world.Initialize(&manifold, self->shapes[2 * i].pose, 0, self->shapes[2 * i + 1].pose, 0);
        contacts[i] = {};
        for (int k = 0; k < manifold.pointCount; k++) {
            contacts[i] = {true,
                           b2Max(contacts[i].depth, double(-world.separations[k])),
                           {world.normal.x, world.normal.y, 0}};
        }
    }
}

} // namespace

/* It prefers A's edge to one of B's that is better by a tenth of its slop. */
const pair_peer the_peer = {"Box2D b2CollidePolygons",
                            {.tolerance = 0.11 * b2_linearSlop, .stray_share = 0.01},
                            create,
                            run,
                            convert};
