/* A plugin for boxes that are not turned, sorts, and scenes of bounds. It is correct, unless FAULT in
 * the environment names some to plant, with commas between. */
#include <math.h>
#include <sepax_plugin.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool fault(const char *name)
{
    const char *planted = getenv("FAULT");
    return planted && strstr(planted, name);
}

/* sepax has a function of this name too, which must stay its own. */
double vector_dot(double u, double v);
double vector_dot(double u, double v)
{
    return u * v;
}

static bool is_upright_box(const sx_plugin_shape *shape)
{
    return shape->is_box && shape->is_rigid && shape->radius == 0 && shape->angle == 0 &&
           shape->rotation.x == 0 && shape->rotation.y == 0 && shape->rotation.z == 0;
}

static void give_up(void)
{
    abort();
}

/* The first few faults show on some cases only, so that a search can go past them. */
static void misbehave(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    if (fault("abort") && a->sides[0] < 0.75 && b->sides[0] < a->sides[0]) {
        give_up();
    }
    if (fault("null") && a->sides[0] > 1.5 && b->sides[0] > a->sides[0]) {
        static int *volatile nowhere;
        *nowhere = 1; /* NOLINT(clang-analyzer-core.NullDereference): this is the fault */
    }
    while (fault("spin") && a->sides[1] > 1.75 && b->sides[1] > a->sides[1]) {
        sleep(1);
    }
    if (fault("leak")) {
        static void *volatile lost;
        lost = malloc(1);
        lost = lost ? NULL : lost;
    }
    while (fault("hang")) { /* NOLINT(clang-analyzer-unix.Malloc): the leak above is a fault */
        sleep(1);
    }
    if (fault("overrun")) {
        volatile size_t end = 1;
        volatile char *bytes = malloc(end);
        bytes[end] = 0;
        free((void *)bytes);
    }
}

static sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer)
{
    if (!is_upright_box(a) || !is_upright_box(b)) {
        return "not a pair of upright boxes";
    }
    misbehave(a, b);
    double least = INFINITY;
    for (int k = 0; k < a->dimension; k++) {
        double apart = b->position[k] - a->position[k];
        double push = (a->sides[k] + b->sides[k]) / 2 - fabs(apart);
        if (push < least) {
            least = push;
            memset(answer->normal, 0, sizeof answer->normal);
            answer->normal[k] =
                fault("centred") ? apart / fabs(apart) : copysign(1, vector_dot(apart, 1));
        }
    }
    answer->hit = least >= 0;
    answer->has_depth = answer->has_normal = least >= 0;
    answer->depth = least;
    if (fault("wide") && a->sides[0] > 2 * b->sides[0]) {
        answer->depth *= 1.5;
    }
    if (fault("window") && fabs(a->sides[0] - 1.2345) < 1e-9 && fabs(b->sides[1] - 2.3456) < 1e-9) {
        answer->depth += 1;
    }
    if (fault("tall") && a->sides[1] > 3 * b->sides[1]) {
        answer->depth /= 2;
    }
    return NULL;
}

static bool comes_before(const double *endpoints, uint32_t one, uint32_t other)
{
    return endpoints[one] < endpoints[other] ||
           (endpoints[one] == endpoints[other] && one % 2 < other % 2 && !fault("ties"));
}

static sx_plugin_skip sort(const double *endpoints, size_t interval_count, uint32_t *order)
{
    for (uint32_t next = 0; next < 2 * interval_count; next++) {
        size_t at = next;
        for (; at > 0 && comes_before(endpoints, next, order[at - 1]); at--) {
            order[at] = order[at - 1];
        }
        order[at] = next;
    }
    return NULL;
}

enum { MOST_BODIES = 512 };

typedef struct world {
    int dimension;
    size_t count;
    sx_plugin_body bodies[MOST_BODIES];
} world;

static void *scene_create(int dimension)
{
    world *scene = calloc(1, sizeof *scene);
    if (!scene) {
        abort();
    }
    scene->dimension = dimension;
    return scene;
}

static void scene_remove(void *handle, uint32_t id)
{
    world *scene = handle;
    for (size_t i = 0; i < scene->count; i++) {
        if (scene->bodies[i].id == id) {
            scene->bodies[i] = scene->bodies[--scene->count];
        }
    }
}

static sx_plugin_skip scene_set(void *handle, const sx_plugin_body *body)
{
    world *scene = handle;
    if (body->shape || scene->count == MOST_BODIES) {
        return "a shape, or too many bodies";
    }
    if (!fault("ghosts")) {
        scene_remove(scene, body->id);
    }
    scene->bodies[scene->count++] = *body;
    return NULL;
}

static sx_plugin_skip scene_offset(void *handle, uint32_t group, const double offset[3])
{
    (void)handle;
    (void)group;
    (void)offset;
    return "groups do not move";
}

static void scene_pairs(void *handle, void (*found)(void *, uint32_t, uint32_t), void *context)
{
    const world *scene = handle;
    for (const sx_plugin_body *a = scene->bodies; a < scene->bodies + scene->count; a++) {
        for (const sx_plugin_body *b = scene->bodies; b < a; b++) {
            bool meet = true;
            for (int k = 0; k < scene->dimension; k++) {
                meet = meet && a->min[k] <= b->max[k] && b->min[k] <= a->max[k];
            }
            if (meet) {
                found(context, a->id, b->id);
            }
        }
    }
}

const sx_plugin *sx_plugin_entry(void)
{
    static sx_plugin plugin = {SX_PLUGIN_VERSION, collide,      NULL,      sort,
                               scene_create,      scene_remove, scene_set, scene_offset,
                               scene_pairs,       free};
    plugin.version += fault("version") ? 3 : 0;
    return &plugin;
}
