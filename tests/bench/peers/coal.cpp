/* coal's signed distance, or its yes or no, on boxes, balls, capsules and convex hulls. */
#include "pairs.h"

#include <coal/collision.h>
#include <coal/distance.h>
#include <coal/shape/convex.h>

#include <deque>

namespace
{

using Geometry = std::shared_ptr<coal::CollisionGeometry>;

/* Consecutive pairs of the same two shapes. coal chooses its routine once for all of them. */
struct Run {
    Geometry a, b;
    size_t first = 0, end = 0;
    coal::ComputeDistance distance{a.get(), b.get()};
    coal::ComputeCollision collision{a.get(), b.get()};
};

struct Pairs {
    bool only_hit;
    contact *contacts;
    std::vector<Geometry> hulls;
    std::vector<coal::Transform3s> poses;
    std::deque<Run> runs;
};

/* convexHull also finds each corner's neighbours, along which coal climbs to a support point. */
Geometry hull_of(const model &given)
{
    auto points = std::make_shared<std::vector<coal::Vec3s>>();
    for (size_t i = 0; i < given.count; i++) {
        points->emplace_back(&given.points[3 * i]);
    }
    return Geometry(coal::ConvexBase::convexHull(points, static_cast<unsigned>(given.count), true));
}

Geometry geometry_of(const Pairs &self, const posed &shape)
{
    if (!self.hulls.empty()) {
        return self.hulls[shape.model];
    }
    if (shape.radius == 0) {
        return std::make_shared<coal::Box>(coal::Vec3s(shape.sides));
    }
    if (shape.sides[2] == 0) {
        return std::make_shared<coal::Sphere>(shape.radius);
    }
    return std::make_shared<coal::Capsule>(shape.radius, shape.sides[2]);
}

bool is_same_shape(const posed &one, const posed &other)
{
    return one.model == other.model && one.radius == other.radius &&
           coal::Vec3s(one.sides) == coal::Vec3s(other.sides);
}

void *create(const pair_input *input, contact *contacts)
{
    auto *self = new Pairs{input->only_hit, contacts, {}, {}, {}};
    for (size_t i = 0; i < input->model_count; i++) {
        self->hulls.push_back(hull_of(input->models[i]));
    }
    for (size_t i = 0; i < 2 * input->count; i++) {
        const double *q = input->shapes[i].rotation;
        self->poses.emplace_back(coal::Quatf(q[0], q[1], q[2], q[3]),
                                 coal::Vec3s(input->shapes[i].position));
    }
    for (size_t i = 0; i < input->count; i++) {
        const posed *pair = &input->shapes[2 * i];
        if (i == 0 || !is_same_shape(pair[0], pair[-2]) || !is_same_shape(pair[1], pair[-1])) {
            self->runs.push_back({geometry_of(*self, pair[0]), geometry_of(*self, pair[1]), i});
            self->runs.back().a->computeLocalAABB();
            self->runs.back().b->computeLocalAABB();
        }
        self->runs.back().end = i + 1;
    }
    return self;
}

/* GJK starts from the line between the shapes' centres, which saves up to a quarter of its time.
 * Its accelerated variants gain nothing on these workloads. */
constexpr auto first_guess = coal::GJKInitialGuess::BoundingVolumeGuess;

void find_hits(const Pairs &self)
{
    /* With these two settings it skips EPA, and GJK stops at the first separating axis. */
    coal::CollisionRequest request(coal::NO_REQUEST, 1);
    request.distance_upper_bound = 0;
    request.gjk_initial_guess = first_guess;
    coal::CollisionResult result;
    for (const Run &run : self.runs) {
        for (size_t i = run.first; i < run.end; i++) {
            result.clear();
            self.contacts[i].hit =
                run.collision(self.poses[2 * i], self.poses[2 * i + 1], request, result) > 0;
        }
    }
}

void find_distances(const Pairs &self)
{
    coal::DistanceRequest request;
    request.gjk_initial_guess = first_guess;
    coal::DistanceResult result;
    for (const Run &run : self.runs) {
        for (size_t i = run.first; i < run.end; i++) {
            result.clear();
            const double gap =
                run.distance(self.poses[2 * i], self.poses[2 * i + 1], request, result);
            self.contacts[i] = {
                gap <= 0, -gap, {result.normal.x(), result.normal.y(), result.normal.z()}};
        }
    }
}

void run(void *peer)
{
    const auto &self = *static_cast<const Pairs *>(peer);
    (self.only_hit ? find_hits : find_distances)(self);
}

} // namespace

/* It iterates to 1e-6 in the distance, which leaves its normals further off. */
const pair_peer the_peer = {"coal", {.tolerance = 1e-3, .stray_share = 0.02}, create, run, nullptr};
