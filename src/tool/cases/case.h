/* One case of any kind, in memory. spec/cases.md gives the format of cases in files. */
#ifndef TOOL_CASES_CASE_H
#define TOOL_CASES_CASE_H

#include "tool/cases/kind.h"

/* A mesh file as a case names it. */
typedef struct named_file {
    bool is_obj; /* Its key is "obj" if this is set, and "mesh" if not. */
    char *path;
} named_file;

typedef struct case_shape {
    sx_shape shape; /* never SX_PREPARED: a mesh file has become its points */
    /* Set if the pose's matrix came from this angle, which is then written in the matrix's place.
     * Code that changes the matrix must clear has_angle. */
    bool has_angle;
    double angle;
    /* The hull of the points, borrowed from the reader, or null. Code that changes the points must
     * clear it. */
    const sx_prepared *prepared;
    /* The mesh file that is written in place of the points, or null. It is borrowed from the
     * generator, and is cleared along with `prepared`. */
    const named_file *file;
} case_shape;

typedef struct case_body {
    uint32_t id;
    bool grouped;
    uint32_t group;
    double min[3], max[3];
    case_shape *shape; /* null if the body is just the AABB from `min` to `max` */
} case_body;

/* The changes that one frame makes to its scene. */
typedef struct case_frame {
    int dimension; /* of its bodies and offsets; 0 if it has neither */
    uint32_t *remove;
    size_t remove_count;
    case_body *set;
    size_t set_count;
    sx_group *groups;
    size_t group_count;
} case_frame;

typedef struct case_block case_block;

/* A kind uses the members that it needs, and the others stay zero. So copying, rounding and packing
 * a case need not know its kind. */
struct test_case {
    const case_kind *kind; /* null if the case could not be read */
    json_t *id;            /* a string or an integer. These four are owned, and null where absent */
    json_t *note;
    json_t *source;
    json_t *expect;
    const char *scene; /* the name of the scene that the case continues; null if it stands alone */
    case_shape a, b;   /* the first kind->shape_count of these are in use */
    double *numbers;   /* `count` rows of kind->row_width lengths, such as points or intervals */
    size_t count;
    case_frame frame;
    case_block *blocks;
};

/* Returns zeroed memory that lasts until case_free, or null if memory has run out. */
void *case_allocate(test_case *owner, size_t count, size_t size);

/* The same, but it ends the process if memory has run out. */
void *must_allocate_in(test_case *owner, size_t count, size_t size);

/* Makes a copy that shares no array with the original and borrows nothing. */
test_case must_copy_case(const test_case *original);

/* Leaves {0}. A case may be moved by assignment, and only one of the two is then freed. */
void case_free(test_case *item);

/* Gives a 2D shape the matrix of the angle's correctly rounded cosine and sine. */
void case_shape_set_angle(case_shape *shape, double angle);

/* Renames the case's scene to "NAME~NUMBER". */
void number_scene(test_case *item, size_t number);

/* A piece of a case's geometry: either a shape, or `count` lengths that belong to no shape. */
typedef struct case_part {
    case_shape *shape;
    double *lengths;
    size_t count;
    size_t next;
} case_part;

/* These step through a case's geometry, or through its shapes alone. The part points into the case.
 *     for (case_part part = {0}; next_part(item, &part);) */
bool next_part(const test_case *item, case_part *part);
bool next_shape(const test_case *item, case_part *part);

/* A case with all that comes before it: one case alone, or a scene's frames from the first on.
 * Start from {0}. */
typedef struct case_list {
    test_case *items;
    size_t count;
} case_list;

/* The list takes ownership of the case. */
void case_list_add(case_list *self, test_case item);
case_list case_list_copy(const case_list *self);
void case_list_free(case_list *self);

#endif
