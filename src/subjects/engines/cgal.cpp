/* CGAL's 2D convex hull, over its kernel of exact predicates. */
#include <sepax_plugin.h>

#include <CGAL/Convex_hull_traits_adapter_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_2.h>
#include <CGAL/property_map.h>

#include <numeric>
#include <vector>

namespace
{

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using IndexTraits =
    CGAL::Convex_hull_traits_adapter_2<Kernel, CGAL::Pointer_property_map<Kernel::Point_2>::type>;

sx_plugin_skip hull(const double *numbers, size_t count, uint32_t *corners, size_t *corner_count)
{
    std::vector<Kernel::Point_2> points;
    points.reserve(count);
    for (size_t i = 0; i < count; i++) {
        points.emplace_back(numbers[2 * i], numbers[2 * i + 1]);
    }
    std::vector<size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    const uint32_t *end = CGAL::convex_hull_2(indices.begin(), indices.end(), corners,
                                              IndexTraits(CGAL::make_property_map(points.data())));
    *corner_count = static_cast<size_t>(end - corners);
    return nullptr;
}

} // namespace

const sx_plugin *sx_plugin_entry()
{
    static const sx_plugin plugin = {.version = SX_PLUGIN_VERSION, .hull = hull};
    return &plugin;
}
