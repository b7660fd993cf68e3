/* OBJ files as modelling tools write them. */
#include "tests/support/unit.h"
#include "tool/meshes/obj.h"

#include <string.h>

static mesh_surface surface;
static problem why;

static bool read_repeated(const char *text, int times)
{
    FILE *file = tmpfile();
    if (file == NULL) {
        fail_msg("cannot make a temporary file");
        return false;
    }
    for (int i = 0; i < times; i++) {
        fputs(text, file);
    }
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    line_source source = lines_of_file(fileno(file));
    mesh_surface_free(&surface);
    const bool ok = read_obj(&source, &surface, &why);
    line_source_free(&source);
    fclose(file);
    return ok;
}

static void every_spelling_gives_the_same_points(void **state)
{
    (void)state;
    static const double expected[] = {1, -2, 0.5, 40, 5, 6};
    static const char *const files[] = {
        "v 1 -2 0.5\nv 40 5 6",
        "\xEF\xBB\xBFv 1 -2 0.5\r\n\r\nv 40 5 6\r\n",
        "v 1 -2 0.5\nv 40 5 6\x1A",
        "v 1 -2 0.5\rv 40 5 6\r",
        "  v\t+1.  -2.000000\t.5  \nv 4.0E+001 5e0 600e-2\n",
        "v 1 -2 0.5 2\nv 40 5 6 0.1 0.2 0.3\n",
        "v 1 \\\n -2 \\ \r\n0.5\nv 40 5 6\\",
        "# v 9 9 9\n# from C:\\models\\\nv 1 -2 0.5 # first\nv 40 5 6#second\n",
        "v 1. -2. 0.5\nvn -1.#IND00 1.#QNAN0 0\nv 40 5 6.# third\nf 1 x 0 99999999999999999999\n",
        "vn 9 9 9\nvt 9 9\nvp 9\no caf\xe9\nv 1 -2 0.5\ng \\\nv 9 9 9\nv 40 5 6\nf 1 2 -1\nl 1 2\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        assert_true(read_repeated(files[i], 1));
        assert_int_equal(surface.vertex_count, 2);
        assert_memory_equal(surface.vertices, expected, sizeof expected);
    }
}

static void refusals_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"", "there are no vertices"},
        {"solid cube\nvertex 1 2 3\n", "there are no vertices"},
        {"v 1 2 3\r\nv 1 2\r\n", "line 2: a vertex has 2 of its 3 numbers"},
        {"v 1,5 2,5 3,5\n", "line 1: '1,5' is not a number"},
        {"v 1 2 3 v 4 5 6\n", "line 1: 'v' is not a number"},
        {"v 1 2 3\nV 4 5 6\n", "line 2: 'V' is no keyword"},
        {"v 1 2 3\nv-4 5 6\n", "line 2: 'v-4' is no keyword"},
        {"v 1 2 3\nv\u00A04 5 6\n", "line 2: 'v\u00A04' is no keyword"},
        {"v 1 2 3\n\u00A0v 4 5 6\n", "line 2: '\u00A0v' is no keyword"},
        {"\x1F\x8B\x08", "line 1: the file is compressed"},
        {"v 1 2 3\nv 1 2 -1.#IND00\n", "line 2: '-1.#IND00' is not a number"},
        {"v 1.#INF00 2 3\n", "line 1: '1.#INF00' is not a number"},
        {"v 1 2 1.#J # rounded\n", "line 1: '1.#J' is not a number"},
        {"v 1 2 3 1.#QNAN0\n", "line 1: '1.#QNAN0' is not a number"},
        {"v 1 2 1.0f\n", "line 1: '1.0f' is not a number"},
        {"v 1 nan 3\n", "line 1: the number is NaN"},
        {"v 1 2 1e999\n", "line 1: the number is infinite"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        assert_false(read_repeated(refusals[i][0], 1));
        assert_memory_equal(why.text, refusals[i][1], strlen(refusals[i][1]));
    }
}

static void faces_become_fans_of_triangles(void **state)
{
    (void)state;
    static const uint32_t expected[][3] = {{0, 1, 2}, {0, 2, 3}, {3, 2, 0}};
    assert_true(read_repeated(
        "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1/1 2//2 3/3/3 4\nf -1 -2 -4\nf 1 2\n", 1));
    assert_int_equal(surface.triangle_count, 3);
    assert_memory_equal(surface.triangles, expected, sizeof expected);
}

static void the_limit_on_vertices_is_exact(void **state)
{
    (void)state;
    mesh_surface_free(&surface);
    size_t added = 0;
    while (mesh_surface_add_vertex(&surface, (double[]){1, 2, 3}, &why)) {
        added++;
    }
    assert_int_equal(added, 2000000);
    assert_non_null(strstr(why.text, "more than 2000000 vertices"));
    mesh_surface_free(&surface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_points),
        cmocka_unit_test(refusals_name_the_line_and_the_cause),
        cmocka_unit_test(faces_become_fans_of_triangles),
        cmocka_unit_test(the_limit_on_vertices_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
