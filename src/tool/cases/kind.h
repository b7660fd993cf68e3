/* The table of operations of one kind of case, such as a pair, a cast or a hull.
 *
 * Each kind fills in this table in its own folder, under kinds/. The rest of the program reaches a
 * kind only through `item->kind`, or by going through `case_kinds`. kinds/list.h says how to add
 * one. */
#ifndef TOOL_CASES_KIND_H
#define TOOL_CASES_KIND_H

#include "sepax_plugin.h"
#include "tool/text/problem.h"

#include <jansson.h>
#include <stdio.h>

typedef struct answer_field answer_field; /* cases/answer.h */
typedef struct case_answer case_answer;   /* cases/answer.h */
typedef struct test_case test_case;       /* cases/case.h */

/* Operations also name types of the layers above this one, which they only pass on. */
struct case_facts;      /* judge/judge.h */
struct case_family;     /* generate/family.h */
struct case_suite;      /* generate/family.h */
struct draft;           /* generate/family.h */
struct json_node;       /* json/ */
struct likely_cause;    /* report/report.h */
struct mesh_cache;      /* meshes/cache.h */
struct object_writer;   /* cases/writer.h */
struct plugin_caller;   /* subject/plugin.h */
struct picture_content; /* draw/canvas.h */
struct report;          /* report/report.h */
struct rules;           /* judge/rules.h */
struct simplification;  /* shrink/simplify.h */
struct solver_call;     /* cases/solver.h */
struct verdict;         /* judge/verdict.h */

/* For a kind whose cases depend on the earlier cases of their scene. The solver and the judge each
 * hold one pointer for each scene, which starts null and which only the kind looks into. */
typedef struct scene_operations {
    void (*free_solver_state)(void *state);
    /* Tells the judge's memory of a case before it is judged. */
    void (*remember_case)(void **memory, const test_case *item);
    /* Tells it the subject's answer afterwards. That is null if there was none. */
    void (*remember_answer)(void *memory, const json_t *answer);
    void (*free_memory)(void *memory);
} scene_operations;

/* For a kind whose exact answer has a costly part that is seldom needed to judge a subject. */
typedef struct shortcut_operations {
    /* Returns false if the case needs the usual solver. Sets *partial if it left a part out. */
    bool (*solve)(const test_case *item, case_answer *exact, bool *partial);
    /* Returns true only if the judge would pass this answer. */
    bool (*passes)(const struct rules *terms, const test_case *item, const json_t *answer);
    sx_status (*complete)(const test_case *item, case_answer *exact);
} shortcut_operations;

/* For a kind that can suggest why a subject is wrong. All but find_cause may be null. */
typedef struct diagnosis_operations {
    /* A run keeps some passed hits and some passed misses, on which to test a suggestion. */
    bool (*is_hit)(const case_answer *exact);
    /* May add an explanation to one verdict. */
    void (*explain)(const struct rules *terms, const struct case_facts *facts, json_t *answer,
                    struct verdict *ruling);
    /* Looks for one cause of most of a run's findings. */
    void (*find_cause)(const struct report *results, struct likely_cause *cause);
    /* Returns the least push of two shapes, which may be infinite, and writes their normal if they
     * have one. A case's marks follow from these (faults/marks.h). */
    double (*find_contact)(const case_answer *exact, double normal[3]);
} diagnosis_operations;

typedef struct case_kind {
    /* ---- Sizes, which may be 0 ---- */
    size_t shape_count;        /* how many of a case's `a` and `b` it uses */
    size_t row_width;          /* of a case's `numbers` */
    size_t plugin_answer_size; /* of the struct that a plugin fills in: see ask_plugin */
    size_t answer_size;        /* of the struct that `fields` describes; never 0 */

    /* ---- What only some kinds have. Each may be null ---- */
    const scene_operations *scenes;
    const shortcut_operations *shortcut;
    const diagnosis_operations *diagnosis;
    /* Where a case's keys fit several kinds, it goes to the first in the list, unless this function
     * of a later one returns true. */
    bool (*recognises)(const struct json_node *object);
    /* Returns the reason for which the rules leave this valid case out of a run, or null. */
    const char *(*leaves_out)(const struct rules *terms, const test_case *item);
    /* For --fit: moves a finished case that the judge could not decide. */
    void (*fit)(struct draft *made, const struct rules *terms);
    /* Whether the case's B stands for a point, and not for a shape that lacks an area. */
    bool (*has_bare_point)(const test_case *item);

    /* ---- What every kind has. tests/unit/tool/kinds.c fails if any member from here on is null ---- */
    const char *name, *plural;
    const char *const *keys; /* of a case in JSON, ending with null */
    const char *needed_keys; /* as a message names them */
    const answer_field *fields;
    const struct case_suite *suites;
    const struct case_family *const *families; /* several tables, and then null */
    bool (*const *simplifiers)(
        struct simplification *); /* in the order to try them, and then null */

    /* The reader has already checked the object's keys, and read those that all kinds share. */
    bool (*read)(const struct json_node *object, struct mesh_cache *meshes, test_case *item,
                 problem *why);
    /* Writes the members that `read` reads, but for the scene's name. */
    void (*write)(struct object_writer *line, const test_case *item);
    /* Fills in the exact answer, which arrives zeroed. The caller frees it even after a failure. */
    bool (*solve)(const struct solver_call *call, case_answer *answer, problem *why);
    /* `claim` is the subject's answer, in the struct that `fields` describes. */
    struct verdict (*judge)(const struct rules *terms, const struct case_facts *facts,
                            const void *claim);
    /* Checks the exact answer behind a finding by other methods: see confirm_by_solving. */
    case_answer (*confirm)(const struct case_facts *facts, struct verdict *ruling);
    /* Returns null if the plugin takes this kind, and otherwise the reason for skipping it. */
    const char *(*plugin_lacks)(const sx_plugin *plugin);
    /* Returns the plugin's answer as JSON. Or it returns null, having had the plugin fill in `raw`,
     * a zeroed struct of plugin_answer_size bytes that the fields' plugin offsets describe. */
    json_t *(*ask_plugin)(struct plugin_caller *caller, const test_case *item, void *raw);
    /* Returns the set of the case's oddities (shrink/oddities.h), apart from those of its
     * shapes. */
    unsigned (*oddities)(const test_case *item);
    /* Writes a picture as one SVG element, which can stand alone or in a page. */
    void (*draw)(FILE *out, const struct picture_content *content);
} case_kind;

/* Code that goes through all kinds has room for this many. tests/unit/tool/kinds.c checks them. */
enum { MOST_KINDS = 16, MOST_KEYS = 48, MOST_FIELDS = 16, MOST_SUITES = 32, MOST_FAMILIES = 128 };

/* Every kind, and then null. */
extern const case_kind *const case_kinds[];

/* Returns the kind's place in that list. */
static inline size_t kind_index(const case_kind *kind)
{
    size_t index = 0;
    while (case_kinds[index] != kind) {
        index++;
    }
    return index;
}

#endif
