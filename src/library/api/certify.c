/* The public calls that make certificates, and the check of one of version 1. */
#include <stddef.h>

#include "library/curved/forms.h"
#include "proved/theorem/steps.h"
#include "proved/theorem/trusted.h"

sx_status sx_certify_proved(const sx_shape *a, const sx_shape *b, sx_answer *answer,
                            sx_evidence **evidence)
{
    sx_status status = answer == NULL || evidence == NULL ? SX_ERROR_ARGUMENT : pair_status(a, b);
    if (status != SX_OK) {
        return explain_refusal(status, a, b);
    }
    shape_pair shapes = {plain_shape(a), plain_shape(b)};
    sx_evidence *found = search_evidence(shapes);
    if (found == NULL) {
        return SX_ERROR_MEMORY;
    }
    task_outcome outcome = answer_from_evidence(shapes.a, shapes.b, *found);
    if (outcome.status != SX_OK) {
        sx_evidence_free(found);
        return outcome.status;
    }
    *answer = outcome.answer;
    *evidence = found;
    return SX_OK;
}

/* The search's terms meet the rules of version 1 too, so the evidence holds such a certificate. */
sx_status sx_certify(const sx_shape *a, const sx_shape *b, sx_answer *answer,
                     sx_certificate **certificate)
{
    sx_evidence *evidence = NULL;
    sx_status status = sx_certify_proved(a, b, answer, certificate == NULL ? NULL : &evidence);
    if (status == SX_OK && certificate != NULL) {
        *certificate = &evidence->certificate;
    }
    return status;
}

void sx_certificate_free(sx_certificate *certificate)
{
    if (certificate != NULL) {
        sx_evidence_free((sx_evidence *)((char *)certificate - offsetof(sx_evidence, certificate)));
    }
}

sx_status sx_check(const sx_shape *a, const sx_shape *b, const sx_answer *claim,
                   const sx_certificate *certificate, sx_verdict *verdict)
{
    if (certificate == NULL) {
        return SX_ERROR_ARGUMENT;
    }
    sx_evidence evidence = {.version = 1, .certificate = *certificate};
    return explain_refusal(sx_check_proved(a, b, claim, &evidence, verdict), a, b);
}
