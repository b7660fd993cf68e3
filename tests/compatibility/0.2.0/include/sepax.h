/* sepax: the exact reference for convex collision detection.
 *
 * Every double stands for exactly the real number that it is, and nothing is rounded before the
 * final answer. spec/meaning.md defines the answers.
 *
 * The library never prints or aborts and has no global state. A call that fails leaves its outputs
 * as they were. No result depends on the caller's floating-point mode, which is left as it was.
 * Start every struct from {0}: zero is always the default. */
#ifndef SEPAX_H
#define SEPAX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(__FRAMAC__)
#ifdef SX_BUILDING_DLL
#define SX_API __attribute__((dllexport, noinline))
#else
#define SX_API __attribute__((visibility("default"), noinline))
#endif
#define SX_MUST_USE __attribute__((warn_unused_result))
#else
#define SX_API
#define SX_MUST_USE
#endif

#define SX_VERSION "0.2.0"

/* ---- Limits and errors ---- */

#define SX_MAX_MAGNITUDE 1e300 /* of any input number, and of any coordinate after the pose */
#define SX_MAX_SHAPE_POINTS 4096
#define SX_MAX_HULL_POINTS 2000000
#define SX_MAX_INTERVALS 2000000
#define SX_MAX_BODIES 1000000
#define SX_MAX_PAIRS 10000000

/* Later versions add codes at the end. */
typedef enum sx_status {
    SX_OK = 0,
    SX_ERROR_MEMORY,
    SX_ERROR_INTERNAL, /* a proved checker rejected a search's result: a fault in sepax */
    SX_ERROR_ARGUMENT, /* a null pointer, or a value outside its enum */
    SX_ERROR_DIMENSION,
    SX_ERROR_NOT_FINITE,
    SX_ERROR_MAGNITUDE,
    SX_ERROR_POSED_MAGNITUDE,
    SX_ERROR_NEGATIVE_SIDE,
    SX_ERROR_NEGATIVE_RADIUS,
    SX_ERROR_ZERO_QUATERNION,
    SX_ERROR_QUATERNION_IN_2D,
    SX_ERROR_NO_POINTS,
    SX_ERROR_TOO_MANY_SHAPE_POINTS,
    SX_ERROR_TOO_MANY_HULL_POINTS,
    SX_ERROR_TOO_MANY_INTERVALS,
    SX_ERROR_TOO_MANY_BODIES,
    SX_ERROR_TOO_MANY_PAIRS,
    SX_ERROR_MIN_ABOVE_MAX,
    SX_ERROR_UNKNOWN_BODY,
    SX_ERROR_OVERFLOW, /* an exact integer outgrew its capacity: a fault in sepax */
    SX_ERROR_MOTION,   /* a cast's motion carries a point of B past SX_MAX_MAGNITUDE */
    SX_ERROR_CURVED,   /* only the calls named sx_..._bounded take curved shapes */
    SX_ERROR_FORM_IN_2D,
    SX_ERROR_BUILD /* the library was compiled with inexact options, and no output is of use */
} sx_status;

/* The cause and the remedy, in English. Never null. */
SX_API const char *sx_status_message(sx_status status);

/* The version of the library that is linked, which may be later than SX_VERSION. */
SX_API const char *sx_version(void);

/* ---- Shapes ---- */

typedef struct sx_quaternion {
    double w, x, y, z;
} sx_quaternion;

typedef enum sx_linear {
    SX_IDENTITY = 0,
    SX_QUATERNION, /* 3D only. Any non-zero q, applied as q v conj(q) / |q|^2 */
    SX_MATRIX      /* applied as given: it may scale, shear, mirror or be singular */
} sx_linear;

/* v goes to linear(v) + position + offset. Entries beyond the shape's dimension are ignored. */
typedef struct sx_pose {
    sx_linear linear;
    sx_quaternion rotation;
    double matrix[3][3]; /* [row][column] */
    double position[3];
    double offset[3]; /* a second translation, since position + offset need not be a double */
} sx_pose;

typedef struct sx_prepared sx_prepared;

typedef enum sx_form {
    SX_BOX = 0,
    SX_POINTS,
    SX_PREPARED,
    /* A curved shape just fits in the box that `sides` gives, so those are its diameters. */
    SX_CYLINDER, /* 3D only. Its axis is z */
    SX_CONE,     /* 3D only. Its base is at the bottom of the box, and its apex at the top */
    SX_ELLIPSOID
} sx_form;

/* The convex hull of some points, moved by a pose, then grown by a radius. It is closed, and may
 * be flat. Bit k of a box's point number is set where its coordinate k is the positive one. */
typedef struct sx_shape {
    int dimension; /* 2 or 3 */
    sx_form form;
    double sides[3];      /* of a box or a curved shape: full lengths, centred on the origin */
    const double *points; /* SX_POINTS: `dimension` numbers for each */
    size_t point_count;
    const sx_prepared *prepared; /* SX_PREPARED */
    double radius;               /* not scaled by the pose */
    sx_pose pose;
} sx_shape;

/* Whether the other calls accept this shape, and if not, why. A curved shape is held to the limits
 * by its box, and only the calls named sx_..._bounded accept it. */
SX_API SX_MUST_USE sx_status sx_shape_validate(const sx_shape *shape);

/* Copies the points and finds their hull once, for use under any pose and from any thread. */
SX_API SX_MUST_USE sx_status sx_prepare(int dimension, const double *points, size_t point_count,
                                        sx_prepared **prepared);
SX_API void sx_prepared_free(sx_prepared *prepared);

/* The copy of the points, in the order given. */
SX_API const double *sx_prepared_points(const sx_prepared *prepared, size_t *point_count);

typedef struct sx_features {
    int span; /* 0 a point, 1 a segment, 2 a polygon, 3 a solid */
    size_t corners;
    size_t edges;
    size_t faces;      /* coplanar triangles are one face; a polygon has one */
    size_t directions; /* parallel edges count once */
} sx_features;

SX_API sx_features sx_prepared_features(const sx_prepared *prepared);

/* ---- Pairs ---- */

typedef enum sx_state { SX_SEPARATED = 0, SX_TOUCHING, SX_OVERLAPPING } sx_state;

typedef struct sx_answer {
    sx_state state;   /* exact, even where depth or distance rounds to 0 */
    double depth;     /* correctly rounded; 0 unless overlapping */
    double distance;  /* correctly rounded; 0 unless separated */
    double normal[3]; /* unit, from A towards B */
    double mtv[3];    /* depth times normal: B's move */
} sx_answer;

/* All methods give the same state, depth and distance. */
typedef enum sx_method {
    SX_METHOD_AUTO =
        0,            /* the fastest: stages that answer only when certain, then the proved call */
    SX_METHOD_SAT,    /* the proved separating axis test; slow on large shapes */
    SX_METHOD_SHADOW, /* 2D tests on the shapes' shadows */
    SX_METHOD_PROVED  /* sx_collide_proved */
} sx_method;

SX_API SX_MUST_USE sx_status sx_collide(const sx_shape *a, const sx_shape *b, sx_answer *answer);
SX_API SX_MUST_USE sx_status sx_collide_by(sx_method method, const sx_shape *a, const sx_shape *b,
                                           sx_answer *answer);

/* The call that has a theorem: for any doubles, if it returns SX_OK, then the answer is right, and
 * each of its numbers is correctly rounded. src/proved/theorem/collide_proved.c has the
 * contract. */
SX_API SX_MUST_USE sx_status sx_collide_proved(const sx_shape *a, const sx_shape *b,
                                               sx_answer *answer);

/* Whether the shapes touch or overlap. It is as exact as sx_collide, and the quickest call. */
SX_API SX_MUST_USE sx_status sx_hit(const sx_shape *a, const sx_shape *b, bool *hit);

/* As sx_collide, but it spends no time on a separated pair, whose answer is all zeros. */
SX_API SX_MUST_USE sx_status sx_penetrate(const sx_shape *a, const sx_shape *b, sx_answer *answer);

typedef struct sx_shape_pair {
    const sx_shape *a, *b;
} sx_shape_pair;

/* The same bits as `count` single calls, and quicker for boxes and polygons. A refused pair's
 * output is left as it was, and the other pairs are still answered. Returns the first refused pair's
 * status. `statuses` may be null, or gets one for each pair. */
SX_API SX_MUST_USE sx_status sx_hit_batch(const sx_shape_pair *pairs, size_t count, bool *hits,
                                          sx_status *statuses);
SX_API SX_MUST_USE sx_status sx_penetrate_batch(const sx_shape_pair *pairs, size_t count,
                                                sx_answer *answers, sx_status *statuses);
SX_API SX_MUST_USE sx_status sx_collide_batch(const sx_shape_pair *pairs, size_t count,
                                              sx_answer *answers, sx_status *statuses);

/* A value for b->pose.position at which the pair is exactly known not to overlap: b's own if it
 * doesn't overlap now, otherwise within rounding of position + mtv. */
SX_API SX_MUST_USE sx_status sx_push_apart(const sx_shape *a, const sx_shape *b,
                                           double position[3]);

/* ---- Witness points and contact manifolds ---- */

/* sx_collide_proved's answer, with a point of each shape: the closest two if the shapes are apart,
 * and otherwise the two that meet when B is moved by the mtv. Each coordinate is correctly rounded,
 * and in 2D the third is 0. The outputs must not overlap. src/proved/theorem/collide_points.c has
 * the contract. */
SX_API SX_MUST_USE sx_status sx_collide_points(const sx_shape *a, const sx_shape *b,
                                               sx_answer *answer, double point_a[3],
                                               double point_b[3]);

/* Two polygons of SX_MAX_SHAPE_POINTS corners can cross in this many points. */
#define SX_MAX_MANIFOLD_POINTS 8192

/* Only the library allocates this struct, so later versions may add fields at its end. */
typedef struct sx_manifold {
    sx_answer answer; /* these three are as sx_collide_points gives them */
    double point_a[3], point_b[3];
    size_t point_count;        /* 0 if the shapes are apart */
    const double (*points)[3]; /* on A, anticlockwise about the normal */
} sx_manifold;

/* The contact patch. Once B is moved by the exact mtv, the shapes touch in a point, a segment or a
 * polygon, and the manifold's points are its corners. Each has the separation -answer.depth.
 * Corners that round to the same doubles come once. The patch is tested, not proved. */
SX_API SX_MUST_USE sx_status sx_collide_manifold(const sx_shape *a, const sx_shape *b,
                                                 sx_manifold **manifold);
SX_API void sx_manifold_free(sx_manifold *manifold);

/* ---- Shape casts and rays (spec/casts.md) ---- */

/* A miss is all zeros. In 2D the third coordinates are 0. */
typedef struct sx_impact {
    bool hit;           /* exact */
    double time;        /* of the first contact, from 0 to 1; correctly rounded */
    double normal[3];   /* the pair's at that moment: unit, from A towards B */
    double point[3];    /* one that the shapes then share, to within rounding */
    double reserved[8]; /* set to 0. Later versions put their new results here */
} sx_impact;

/* A stands still, and at time t from 0 to 1, B is moved by exactly t * motion. `motion` has a
 * number for each dimension. To cast a ray, make B one point. */
SX_API SX_MUST_USE sx_status sx_cast(const sx_shape *a, const sx_shape *b, const double *motion,
                                     sx_impact *impact);

/* The cast that has a theorem: for any doubles, if it returns SX_OK, then `hit` is exact and `time`
 * is correctly rounded. src/proved/theorem/cast_proved.c has the contract. */
SX_API SX_MUST_USE sx_status sx_cast_proved(const sx_shape *a, const sx_shape *b,
                                            const double *motion, sx_impact *impact);

/* ---- Curved shapes (spec/curved.md) ----
 *
 * With a cylinder, a cone or an ellipsoid, the exact answer cannot be written down, so these calls
 * give bounds that are certain. They take the other shapes too. They rest on the proved call, but
 * have no theorem of their own. In their structs, `reserved` is set to 0 and is for later use.
 *
 * Every other call refuses a curved shape with SX_ERROR_CURVED, except the four that have a
 * theorem. sx_collide_proved, sx_collide_points, sx_cast_proved and sx_check_proved give
 * SX_ERROR_ARGUMENT. */

typedef struct sx_interval {
    double low, high; /* closed */
} sx_interval;

typedef struct sx_bounded_answer {
    sx_interval push; /* holds the least push, which is the depth, or minus the distance */
    bool has_hit;     /* whether the bounds decide `hit` */
    bool hit;
    bool has_state;                /* whether they decide answer.state */
    sx_answer answer;              /* an estimate: its depth or distance lies within the bounds */
    double point_a[3], point_b[3]; /* estimates of the witness points */
    double reserved[8];
} sx_bounded_answer;

SX_API SX_MUST_USE sx_status sx_collide_bounded(const sx_shape *a, const sx_shape *b,
                                                sx_bounded_answer *answer);

/* The same for A and all that B covers while it moves from exactly times.low * motion to exactly
 * times.high * motion. The times are from 0 to 1, and may be equal. Others are
 * refused with SX_ERROR_ARGUMENT. */
SX_API SX_MUST_USE sx_status sx_sweep_bounded(const sx_shape *a, const sx_shape *b,
                                              const double *motion, sx_interval times,
                                              sx_bounded_answer *answer);

/* Bounds how far B must move along `direction` to clear A. That is negative if they are already
 * apart along it. The direction has a number for each dimension, and any finite length but 0.
 * The bounds are the doubles on either side of the push, and are equal if it is a double. */
SX_API SX_MUST_USE sx_status sx_push_bounded(const sx_shape *a, const sx_shape *b,
                                             const double *direction, sx_interval *push);

typedef struct sx_bounded_impact {
    bool has_hit;     /* whether the bounds decide impact.hit. If they do not, that is true */
    sx_interval time; /* holds the time of the first contact, if there is one */
    sx_impact impact; /* unless it is a certain miss, an estimate whose time is within the bounds */
    double reserved[8];
} sx_bounded_impact;

SX_API SX_MUST_USE sx_status sx_cast_bounded(const sx_shape *a, const sx_shape *b,
                                             const double *motion, sx_bounded_impact *impact);

/* ---- Certificates (spec/certificates.md) ---- */

#define SX_MAX_TERMS 8

typedef struct sx_integer {
    bool negative;
    size_t length;
    const uint32_t *limbs; /* base 2^32, least significant first */
} sx_integer;

/* A weight on point `a` of A and on point `b` of B. */
typedef struct sx_term {
    uint32_t a, b;
    sx_integer weight;
} sx_term;

typedef struct sx_certificate {
    sx_integer axis[3];
    size_t term_count;
    sx_term terms[SX_MAX_TERMS];
} sx_certificate;

/* The proved call's answer, with a certificate of version 1. sx_certify_proved shows more. */
SX_API SX_MUST_USE sx_status sx_certify(const sx_shape *a, const sx_shape *b, sx_answer *answer,
                                        sx_certificate **certificate);
SX_API void sx_certificate_free(sx_certificate *certificate);

typedef struct sx_verdict {
    bool accepted;
    const char *reason;    /* why it is not accepted, or null */
    const char *uncovered; /* the part of an accepted claim that is not shown, or null */
} sx_verdict;

/* As sx_check_proved, for a certificate of version 1. */
SX_API SX_MUST_USE sx_status sx_check(const sx_shape *a, const sx_shape *b, const sx_answer *claim,
                                      const sx_certificate *certificate, sx_verdict *verdict);

#define SX_NONE UINT32_MAX

/* Point `a` of A less point `b` of B. If `a` is SX_NONE, it is the fixed direction number `b`. */
typedef struct sx_vertex {
    uint32_t a, b;
} sx_vertex;

/* One triangle in the history of EPA, the expanding polytope algorithm. successors[i] is the
 * earlier facet that has the pivot in place of vertices[i], or SX_NONE. A leaf has no successor. */
typedef struct sx_facet {
    sx_vertex vertices[3];
    sx_vertex pivot;
    uint32_t successors[3];
} sx_facet;

/* A certificate of any version. Later versions add fields at the end, and the library reads only
 * those that `version` has. */
typedef struct sx_evidence {
    uint32_t version;
    sx_certificate certificate; /* all that version 1 has */
    const sx_facet *facets; /* where the cores overlap, these show that the depth is the least */
    size_t facet_count;
    uint32_t roots[4];
} sx_evidence;

/* The proved call's answer, with a certificate of the latest version, which shows all of it. */
SX_API SX_MUST_USE sx_status sx_certify_proved(const sx_shape *a, const sx_shape *b,
                                               sx_answer *answer, sx_evidence **evidence);
SX_API void sx_evidence_free(sx_evidence *evidence);

/* Holds a claimed answer to a certificate from anywhere, with the proved checker alone. Its
 * theorem, in src/proved/theorem/check_proved.c, assumes nothing of any search. */
SX_API SX_MUST_USE sx_status sx_check_proved(const sx_shape *a, const sx_shape *b,
                                             const sx_answer *claim, const sx_evidence *evidence,
                                             sx_verdict *verdict);

/* ---- 2D hull ---- */

/* The strict corners of `count` (x, y) points, anticlockwise from the least (x, y). Of equal points
 * it names the lowest index. `corners` has room for `count`. */
SX_API SX_MUST_USE sx_status sx_hull(const double *points, size_t count, uint32_t *corners,
                                     size_t *corner_count);

/* ---- 3D hull (spec/hulls.md) ---- */

/* Only the library allocates this struct, so later versions may add fields at its end. */
typedef struct sx_polyhedron {
    size_t corner_count;
    const uint32_t *corners; /* the strict corners, ascending; of equal points, the lowest index */
    /* A face is a whole flat side. Points in one plane give two opposite faces, and points on a
     * line give none. The faces are sorted. */
    size_t face_count;
    const uint32_t *face_starts;  /* where each face begins in face_corners, and the last ends */
    const uint32_t *face_corners; /* anticlockwise as seen from outside, from the lowest index */
} sx_polyhedron;

/* The convex hull of `count` (x, y, z) points. A proved checker accepts each result. */
SX_API SX_MUST_USE sx_status sx_hull_3d(const double *points, size_t count, sx_polyhedron **hull);
SX_API void sx_polyhedron_free(sx_polyhedron *hull);

/* ---- Endpoint sort ---- */

/* Interval i is [endpoints[2i], endpoints[2i+1]]. Writes the 2 * interval_count endpoint numbers in
 * order of value; on a tie a min comes before a max, and then the lower number. */
SX_API SX_MUST_USE sx_status sx_sort_endpoints(const double *endpoints, size_t interval_count,
                                               uint32_t *order);

/* ---- Scenes: incremental sweep and prune, and contacts ---- */

typedef struct sx_scene sx_scene;

typedef struct sx_body {
    uint32_t id;
    bool grouped;
    uint32_t group;        /* a member lies at its own coordinates plus the group's offset */
    double min[3], max[3]; /* closed bounds, where there is no shape */
    /* The scene copies the shape and its points, but not a prepared shape, which must outlive the
     * body. Its pose.offset must be 0: that is where the group's offset goes. */
    const sx_shape *shape;
} sx_body;

typedef struct sx_group {
    uint32_t id;
    double offset[3]; /* absolute; lasts until it is set again */
} sx_group;

/* Applied in this order. Setting a body adds it, or replaces it wholly. */
typedef struct sx_frame {
    const uint32_t *remove;
    size_t remove_count;
    const sx_body *set;
    size_t set_count;
    const sx_group *groups;
    size_t group_count;
} sx_frame;

typedef enum sx_frame_part { SX_WHOLE_FRAME = 0, SX_REMOVE, SX_SET, SX_GROUPS } sx_frame_part;

/* The entry for which a frame was refused. */
typedef struct sx_place {
    sx_frame_part part;
    size_t index;
} sx_place;

typedef struct sx_pair {
    uint32_t low, high; /* body ids */
} sx_pair;

/* A view into a scene, good until its next successful step. */
typedef struct sx_pairs {
    const sx_pair *items;
    size_t count;
} sx_pairs;

typedef struct sx_contact {
    sx_pair pair;
    sx_answer answer; /* with pair.low as A */
} sx_contact;

SX_API SX_MUST_USE sx_status sx_scene_create(int dimension, sx_scene **scene);
SX_API void sx_scene_free(sx_scene *scene);

/* How many threads the exact pair tests may use; 1 at first. No result depends on it. */
SX_API void sx_scene_set_threads(sx_scene *scene, unsigned threads);

/* Applies a frame wholly or not at all. `refused` may be null. */
SX_API SX_MUST_USE sx_status sx_scene_step(sx_scene *scene, const sx_frame *frame,
                                           sx_place *refused);

/* The bodies that meet, in no set order; and, sorted, what the last step added and took away. */
SX_API sx_pairs sx_scene_pairs(const sx_scene *scene);
SX_API sx_pairs sx_scene_began(const sx_scene *scene);
SX_API sx_pairs sx_scene_ended(const sx_scene *scene);

/* Writes one contact for each of sx_scene_pairs, sorted by pair. */
SX_API SX_MUST_USE sx_status sx_scene_contacts(const sx_scene *scene, sx_contact *contacts);

#ifdef __cplusplus
}
#endif

#endif
