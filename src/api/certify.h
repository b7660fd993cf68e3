/* The jobs behind sx_certify and sx_check. */
#ifndef API_CERTIFY_H
#define API_CERTIFY_H

#include "api/shape.h"
#include "geometry/ruling.h"

typedef struct {
    shape_pair shapes;
    sx_answer answer;
    sx_certificate *certificate; /* one block from malloc */
} certify_job;

typedef struct {
    shape_pair shapes;
    const sx_answer *claim;
    const sx_certificate *certificate;
    ruling found;
} check_job;

#endif
