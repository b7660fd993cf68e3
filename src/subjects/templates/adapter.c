/* A subject in C, as a plugin. Copy it, and replace my_engine with a call of your own code.
 *
 *     cc -shared -fPIC -Isrc/include adapter.c -lm -o adapter.so
 *     sepax verify --plugin adapter.so */
#include <math.h>
#include <sepax_plugin.h>

static bool my_engine(const sx_plugin_shape *a, const sx_plugin_shape *b, double *depth,
                      double normal[3]);

static bool is_plain_box(const sx_plugin_shape *shape)
{
    return shape->dimension == 3 && shape->is_box && shape->is_rigid && shape->radius == 0;
}

/* A box has full `sides`, a `position`, and both a unit `rotation` and its `matrix`. */
static sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer)
{
    if (!is_plain_box(a) || !is_plain_box(b)) {
        return "not a pair of rigid 3D boxes";
    }
    /* The normal points from A towards B. Some engines give a contact of negative depth for shapes
     * that are only close. */
    answer->hit = my_engine(a, b, &answer->depth, answer->normal) && !(answer->depth < 0);
    answer->has_depth = answer->has_normal = answer->hit;
    return NULL;
}

/* If your engine finds contact points (spec/contacts.md), give `collide` a fourth parameter,
 * `sx_plugin_points *points`, and write them there in world coordinates:
 *
 *     points->has_manifold = true;
 *     points->manifold[points->manifold_count++] = (sx_plugin_contact){{x, y, z}, -depth};
 *
 * Then return &plugin.base from this table:
 *
 *     static const sx_plugin_2 plugin = {{SX_PLUGIN_VERSION_2}, .collide_points = collide};
 *
 * That table also has `cast`, for shape casts and rays (docs/casts.md), and `hull_3d`
 * (docs/hulls.md). For cylinders, cones and ellipsoids, give it SX_PLUGIN_VERSION_3 and
 * `.takes_curved = true`, and ask sx_plugin_form what a shape is (docs/curved.md). */
const sx_plugin *sx_plugin_entry(void)
{
    static const sx_plugin plugin = {.version = SX_PLUGIN_VERSION, .collide = collide};
    return &plugin;
}

/* ---- A stand-in for your engine: the separating axis test ---- */

static double reach(const sx_plugin_shape *box, const double axis[3])
{
    const double(*m)[3] = box->matrix;
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += box->sides[i] / 2 * fabs(m[0][i] * axis[0] + m[1][i] * axis[1] + m[2][i] * axis[2]);
    }
    return sum;
}

/* Part k of the nth axis: three of A's, three of B's, and then their nine cross products. */
static double axis_part(const double a[3][3], const double b[3][3], int n, int k)
{
    if (n < 6) {
        return n < 3 ? a[k][n] : b[k][n - 3];
    }
    int i = n / 3 - 2;
    int j = n % 3;
    return a[(k + 1) % 3][i] * b[(k + 2) % 3][j] - a[(k + 2) % 3][i] * b[(k + 1) % 3][j];
}

static bool my_engine(const sx_plugin_shape *a, const sx_plugin_shape *b, double *depth,
                      double normal[3])
{
    *depth = INFINITY;
    for (int n = 0; n < 15; n++) {
        double axis[3];
        double along = 0;
        for (int k = 0; k < 3; k++) {
            axis[k] = axis_part(a->matrix, b->matrix, n, k);
            along += axis[k] * (b->position[k] - a->position[k]);
        }
        double length = hypot(hypot(axis[0], axis[1]), axis[2]);
        double push = reach(a, axis) + reach(b, axis) - fabs(along);
        if (length > 0 && push / length < *depth) {
            *depth = push / length;
            for (int k = 0; k < 3; k++) {
                normal[k] = axis[k] / copysign(length, along);
            }
        }
    }
    return *depth >= 0;
}
