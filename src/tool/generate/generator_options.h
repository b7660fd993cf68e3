/* The options that choose generated cases. */
#ifndef TOOL_GENERATE_GENERATOR_OPTIONS_H
#define TOOL_GENERATE_GENERATOR_OPTIONS_H

#include "tool/judge/rules.h"

#include <stdint.h>

typedef struct generator_options {
    const char *suites;   /* names with commas between, "pairs" or "all". Null: boxes */
    const char *families; /* names with commas between, or "all". Null: the default mix */
    uint64_t max_points;  /* in a shape or hull; intervals; bodies. 0: the family's own choice */
    uint64_t seed;
    bool single;        /* every number is also a float */
    int dimension;      /* 2 or 3, or 0 for any */
    const char *shapes; /* paths with commas between, or null */
    bool names_objs;    /* a large shape from an OBJ file is written as its `obj` */
    bool names_meshes;  /* and one from any other mesh file as its `mesh` */
    double size;        /* 0: the family's own choice */
    bool fit;           /* near contacts are placed outside the allowance of `terms` */
    rules terms;
} generator_options;

#endif
