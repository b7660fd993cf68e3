/* sepax mesh: the hull of a mesh file, as a shape in JSON. */
#include "tool/cases/writer.h"
#include "tool/cli/options.h"
#include "tool/meshes/mesh_file.h"

#include <math.h>
#include <stdlib.h>

static void read_scale(const char *text, double scale[3])
{
    int count = 0;
    char *end = NULL;
    for (const char *at = text; count == 0 || (count < 3 && *end == ','); at = end + 1) {
        scale[count] = strtod(at, &end);
        if (end == at || !(fabs(scale[count++]) <= SX_MAX_MAGNITUDE)) {
            count = 0;
            break;
        }
    }
    if (*end != '\0' || (count != 1 && count != 3)) {
        GIVE_UP("--scale takes one finite number, such as 0.001, or three, such as 1,-1,1, not "
                "'%.60s'",
                text);
    }
    for (; count < 3; count++) {
        scale[count] = scale[0];
    }
}

static bool print_hull(char *path, const double scale[3], problem *why)
{
    struct stat status;
    mesh_file file = {0};
    case_shape hull = {.shape = {.dimension = 3, .form = SX_POINTS}};
    double *points = NULL;
    if (find_mesh_file(path, &status, "check the path", why) &&
        mesh_file_read(path, false, &file, why)) {
        points = mesh_file_points(&file, scale, false, &hull.shape.point_count, why);
    }
    hull.shape.points = points;
    const bool found = points != NULL;
    if (found) {
        warn_if_hollow(&file, path, &status);
        put_shape(stdout, &hull, false);
        putchar('\n');
    }
    free(points);
    mesh_file_free(&file);
    return found;
}

exit_status command_mesh(int argc, char **argv)
{
    const char *scale_text = "1";
    const option rows[] = {{"--scale", "S",
                            "multiply the coordinates by S, or by X,Y,Z (default 1)",
                            .text = &scale_text}};
    const command_syntax syntax = {
        "sepax mesh [OPTION...] FILE...",
        "Writes the corners of each mesh file's convex hull, as a shape on one line.\n"
        "It reads OBJ, STL, PLY, COLLADA and glTF, and says if a mesh is far from convex.",
        rows, 1, "Example: sepax mesh --scale 0.001 hand.stl > hand.jsonl"};
    const operands files = parse_options(&syntax, argc, argv);
    double scale[3];
    read_scale(scale_text, scale);
    if (files.count == 0) {
        return complain("name a mesh file, as in: sepax mesh hand.stl");
    }
    exit_status status = EXIT_WELL;
    for (size_t i = 0; i < files.count && !ferror(stdout); i++) {
        problem why;
        if (!print_hull(files.items[i], scale, &why)) {
            status = complain("%.1000s: %s", files.items[i], why.text);
        }
    }
    return status;
}
