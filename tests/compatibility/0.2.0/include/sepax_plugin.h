/* The plugin interface: how sepax calls your engine in C or C++. Define sx_plugin_entry, and then
 * `sepax verify --plugin` can load your code and `sepax-fuzz` can link it. A plugin needs only the
 * headers, not the library.
 *
 * A later version adds a larger table that begins with the one before, so a plugin that is built
 * today goes on working. sepax calls a plugin from one thread, and pointers are good for the call
 * alone. */
#ifndef SEPAX_PLUGIN_H
#define SEPAX_PLUGIN_H

#include "sepax.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SX_PLUGIN_VERSION 1   /* of an sx_plugin that stands alone */
#define SX_PLUGIN_VERSION_2 2 /* of one that is the base of an sx_plugin_2 */
#define SX_PLUGIN_VERSION_3 3 /* the same, but sepax also reads its takes_curved */

/* The hull of `points`, times `matrix`, plus `position`, grown by `radius`. Entries beyond the
 * dimension are 0. */
typedef struct sx_plugin_shape {
    int dimension;
    const double *points; /* `dimension` numbers for each; a box's go anticlockwise in 2D */
    size_t point_count;
    bool is_box;
    double sides[3];     /* of a box: full lengths, centred on the origin */
    double matrix[3][3]; /* [row][column]; that of a quaternion is rounded */
    double position[3];
    double radius;
    bool is_rigid;          /* otherwise the case gives a matrix, which may scale or shear */
    sx_quaternion rotation; /* rigid, in 3D: of unit length */
    double angle;           /* rigid, in 2D: radians, anticlockwise */
} sx_plugin_shape;

/* It arrives zeroed. `hit` is always judged, and each other field if its flag is set. */
typedef struct sx_plugin_answer {
    bool hit;
    bool has_state, has_depth, has_distance, has_normal, has_mtv;
    sx_state state;
    double depth;
    double distance;
    double normal[3]; /* unit, from A towards B */
    double mtv[3];
} sx_plugin_answer;

typedef struct sx_plugin_body {
    uint32_t id;
    bool grouped;
    uint32_t group;               /* a member lies at its own coordinates plus the group's offset */
    const sx_plugin_shape *shape; /* or null, and then these are its closed bounds: */
    double min[3], max[3];
} sx_plugin_body;

/* Null after answering. To decline a case, return the reason, which must outlast the call. */
typedef const char *sx_plugin_skip;

/* Leave null what your engine does not do. spec/meaning.md defines each answer. */
typedef struct sx_plugin {
    uint32_t version; /* SX_PLUGIN_VERSION */

    sx_plugin_skip (*collide)(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer);

    /* As sx_hull and sx_sort_endpoints. */
    sx_plugin_skip (*hull)(const double *points, size_t count, uint32_t *corners,
                           size_t *corner_count);
    sx_plugin_skip (*sort)(const double *endpoints, size_t interval_count, uint32_t *order);

    /* Scenes need all six. A frame is some calls of the middle three, and then one of scene_pairs,
     * which calls `found` for each two bodies that meet. To set a body adds it or replaces it. */
    void *(*scene_create)(int dimension);
    void (*scene_remove)(void *scene, uint32_t id);
    sx_plugin_skip (*scene_set)(void *scene, const sx_plugin_body *body);
    sx_plugin_skip (*scene_offset)(void *scene, uint32_t group, const double offset[3]);
    void (*scene_pairs)(void *scene, void (*found)(void *context, uint32_t one, uint32_t other),
                        void *context);
    void (*scene_free)(void *scene);
} sx_plugin;

/* ---- Version 2: witness points, contact manifolds, casts, 3D hulls and curved shapes ---- */

/* Every shape that sepax gives to an sx_plugin_2 is the base of one of these. Only sepax allocates
 * this struct. A curved shape has no points, and `sides` is the box that it just fits in. Its
 * sides[0] and sides[1] are equal if it is a cylinder or a cone. */
typedef struct sx_plugin_shape_2 {
    sx_plugin_shape base;
    sx_form form; /* never SX_PREPARED */
} sx_plugin_shape_2;

static inline sx_form sx_plugin_form(const sx_plugin_shape *shape)
{
    return ((const sx_plugin_shape_2 *)shape)->form;
}

typedef struct sx_plugin_contact {
    double point[3];   /* on A, on B or midway between them */
    double separation; /* along the answer's normal; negative in an overlap */
} sx_plugin_contact;

/* Each field is judged if its flag is set. Only sepax allocates this struct, so later versions may
 * add fields at its end. It arrives zeroed, but for `manifold` and `manifold_room`. */
typedef struct sx_plugin_points {
    bool has_point_a, has_point_b, has_manifold;
    double point_a[3], point_b[3]; /* in world coordinates */
    sx_plugin_contact *manifold;   /* write your points here */
    size_t manifold_room;
    size_t manifold_count;
} sx_plugin_points;

/* `hit` is always judged, and each other field if its flag is set. A hit needs its time, unless the
 * run has --judge hit. Only sepax allocates this struct, and it arrives zeroed. */
typedef struct sx_plugin_impact {
    bool hit;
    bool has_time, has_normal, has_point;
    double time;      /* as a fraction of the motion */
    double normal[3]; /* unit, from A towards B */
    double point[3];  /* in world coordinates */
} sx_plugin_impact;

/* Only sepax allocates this struct. Its counts and its flag arrive zeroed. */
typedef struct sx_plugin_polyhedron {
    uint32_t *corners; /* write the corners' indices here, in any order */
    size_t corner_count;
    bool has_faces;       /* otherwise only the corners are judged */
    uint32_t *face_sizes; /* write the number of corners of each face here */
    uint32_t
        *face_corners; /* and here their indices, face after face, anticlockwise from outside */
    size_t face_count;
    size_t room; /* how many numbers each of the three arrays can hold */
} sx_plugin_polyhedron;

/* Set base.version to SX_PLUGIN_VERSION_2, and return &base from sx_plugin_entry. */
typedef struct sx_plugin_2 {
    sx_plugin base;

    /* Unless this is null, it is called in place of base.collide. */
    sx_plugin_skip (*collide_points)(const sx_plugin_shape *a, const sx_plugin_shape *b,
                                     sx_plugin_answer *answer, sx_plugin_points *points);

    /* As sx_cast. A ray is a `b` of one point, with no radius. In 2D, motion[2] is 0. */
    sx_plugin_skip (*cast)(const sx_plugin_shape *a, const sx_plugin_shape *b,
                           const double motion[3], sx_plugin_impact *impact);

    /* As sx_hull_3d, but a face may be split into triangles. */
    sx_plugin_skip (*hull_3d)(const double *points, size_t count, sx_plugin_polyhedron *hull);

    /* Unless this is set, and base.version is SX_PLUGIN_VERSION_3, sepax skips the pairs and casts
     * that have a curved shape. */
    bool takes_curved;
} sx_plugin_2;

/* Called once in each process, so start your engine here. Return null if it cannot start. */
SX_API const sx_plugin *sx_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
