/* The pair test as a job for a tier. */
#ifndef API_COLLIDE_H
#define API_COLLIDE_H

#include "api/shape.h"

typedef struct {
    sx_method method;
    shape_pair shapes;
    sx_answer answer;
} collide_job;

#endif
