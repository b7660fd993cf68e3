/* Any bytes as a mesh file, for the OBJ reader and for the checks that other formats pass before
 * Assimp. What is accepted as OBJ is a valid shape, and what is refused gets a message. */
#include "tool/meshes/obj.h"
#include "fuzz/harness/finding.h"
#include "fuzz/harness/libfuzzer.h"
#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/meshes/format.h"
#include "tool/meshes/hollowness.h"
#include "tool/meshes/screen.h"

#include <stdlib.h>

static void check_surface(const mesh_surface *surface)
{
    const size_t count = surface->vertex_count;
    const sx_shape shape = {3, SX_POINTS, .points = *surface->vertices, .point_count = count};
    require(count > SX_MAX_SHAPE_POINTS || !oracle_shape_validate(&shape),
            "the vertices that are accepted are a valid shape");
    sx_polyhedron *hull = NULL;
    require(sx_hull_3d(shape.points, count, &hull) == SX_OK, "the vertices have a hull");
    const double hollowness = hollowness_of(surface, hull);
    require(0 <= hollowness && hollowness <= 1, "hollowness is a share");
    sx_polyhedron_free(hull);
}

static void check_obj(byte_span file)
{
    line_source source = lines_of_bytes(file.bytes, file.length);
    mesh_surface surface = {0};
    problem why = {0};
    if (read_obj(&source, &surface, &why)) {
        check_surface(&surface);
    } else {
        require(why.text[0] != '\0', "a refusal has a message");
    }
    mesh_surface_free(&surface);
    line_source_free(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = must_copy((const char *)data, size);
    const byte_span file = {bytes, size};
    check_obj(file);
    require(format_of_head(file, size) < MESH_FORMAT_COUNT, "the format is one of the list");
    bool (*const screens[])(byte_span, byte_buffer *, problem *) = {
        screen_stl, screen_ply, screen_collada, screen_gltf, screen_glb};
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++) {
        byte_buffer clean = {0};
        problem why = {0};
        require(screens[i](file, &clean, &why) ? clean.length > 0 : why.text[0] != '\0',
                "a file is passed on, or refused with a message");
        free(clean.bytes);
    }
    free(bytes);
    return 0;
}
