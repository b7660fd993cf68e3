/* Repeats the examples for MuJoCo in docs/engines.md, without sepax. Build it with
 * c++ mujoco.cpp -lmujoco. Every option has its default, unless an example sets it. */
#include <mujoco/mujoco.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <string>

namespace
{

/* The attributes of two geoms, and any other elements of their model. */
struct Pair {
    std::string a, b, more;
};

struct World {
    std::unique_ptr<mjModel, void (*)(mjModel *)> model;
    std::unique_ptr<mjData, void (*)(mjData *)> data;
};

/* Puts each geom in a free body at the origin. */
World world_of(const Pair &pair)
{
    const std::string xml = "<mujoco>" + pair.more + "<worldbody><body><freejoint/><geom " +
                            pair.a + "/></body><body><freejoint/><geom " + pair.b +
                            "/></body></worldbody></mujoco>";
    mjSpec *spec = mj_parseXMLString(xml.c_str(), nullptr, nullptr, 0);
    mjModel *model = mj_compile(spec, nullptr);
    mjData *data = mj_makeData(model);
    mj_deleteSpec(spec);
    mj_fwdPosition(model, data);
    return {{model, mj_deleteModel}, {data, mj_deleteData}};
}

std::string meshes(const std::string &a, const std::string &b)
{
    return "<asset><mesh name='a' vertex='" + a + "'/><mesh name='b' vertex='" + b + "'/></asset>";
}

void show_distance(const char *name, const Pair &pair)
{
    const World world = world_of(pair);
    mjtNum ends[6];
    const mjtNum distance = mj_geomDistance(world.model.get(), world.data.get(), 0, 1, 10, ends);
    std::printf("%s: distance %.3g, from (%.2f, %.2f, %.2f) to (%.2f, %.2f, %.2f)\n", name,
                distance, ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]);
}

void show_contacts(const char *name, const Pair &pair)
{
    const World world = world_of(pair);
    const mjContact *first = world.data->contact;
    const mjContact *last = first + world.data->ncon;
    const mjContact *deepest = std::min_element(
        first, last, [](const mjContact &a, const mjContact &b) { return a.dist < b.dist; });
    if (deepest == last) {
        std::printf("contacts/%s: none\n", name);
        return;
    }
    const mjtNum *normal = deepest->frame;
    std::printf("contacts/%s: depth %.3g, along (%.2f, %.2f, %.2f)\n", name, -deepest->dist,
                std::abs(normal[0]), std::abs(normal[1]), std::abs(normal[2]));
}

void show_distances()
{
    show_distance("stacked",
                  {"type='box' size='1 1.5 1' pos='0 0 1.5'", "type='box' size='1 1.5 2'"});
    show_distance("identical", {"type='box' size='.5 .5 .5'", "type='box' size='.5 .5 .5'"});
    show_distance("touching",
                  {"type='box' size='1.5 1.5 2'", "type='box' size='2 1 2' pos='2 -2.5 1'"});
    show_distance("prisms",
                  {"type='mesh' mesh='a'", "type='mesh' mesh='b' pos='-1 .625 1.5'",
                   meshes("1.25 3.75 4  1.25 3.75 -4  -3.25 2.5 4  -3.25 2.5 -4  "
                          "-3.25 -2.5 4  -3.25 -2.5 -4  1.25 -3.75 4  1.25 -3.75 -4",
                          "4 0 3.75  4 0 -3.75  2.75 2.75 3.75  2.75 2.75 -3.75  -4 0 3.75  "
                          "-4 0 -3.75  0 -4 3.75  0 -4 -3.75  2.75 -2.75 3.75  2.75 -2.75 -3.75")});
    show_distance("coaxial",
                  {"type='capsule' size='1 4'", "type='capsule' size='1 .5' pos='0 0 .5'"});
    show_distance("capsules", {"type='capsule' size='1' fromto='1 0 0 0 0 0'",
                               "type='capsule' size='1' fromto='1 0 0 0 0 0'"});
    show_distance("cylinder", {"type='box' size='.90625 .5 .65625' pos='-1.8125001 .019723079 0'",
                               "type='cylinder' size='.90625 .5'"});
}

void show_all_contacts()
{
    const std::string tetrahedron = "0 0 0  1 0 0  0 1 0  0 0 1";
    show_contacts("identical", {"type='mesh' mesh='a'", "type='mesh' mesh='b'",
                                meshes(tetrahedron, tetrahedron)});
    show_contacts("wide", {"type='capsule' size='8' fromto='0 0 0 1 0 0'",
                           "type='box' size='.5 .5 .5' pos='0 8 0'"});
    show_contacts("pierced", {"type='box' size='.5 .5 .5'", "type='capsule' size='1 1'"});
    show_contacts("capsules", {"type='capsule' size='1' fromto='1 0 0 0 0 0'",
                               "type='capsule' size='1' fromto='1 0 0 0 0 0'"});
    show_contacts("cylinders", {"type='cylinder' size='1 .5'", "type='cylinder' size='1 .5'"});
    const std::string wedges =
        meshes("0 0 0  16 0 -1  1 0 0  0 1 0", "0 1 0  0 0 0  16 0 0  0 0 -1");
    show_contacts("multiccd", {"type='mesh' mesh='a'", "type='mesh' mesh='b'", wedges});
    show_contacts("no-multiccd", {"type='mesh' mesh='a'", "type='mesh' mesh='b'",
                                  wedges + "<option><flag multiccd='disable'/></option>"});
}

} // namespace

int main()
{
    show_distances();
    show_all_contacts();
}
