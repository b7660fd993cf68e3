/* Forged certificates. An honest one must be accepted. Then the certificate, the claim or the
 * shapes are changed, and whatever the checker still accepts must be true by the oracle. */
#include "cases/certificate_json.h"
#include "fuzz/decode.h"
#include "fuzz/target.h"
#include "oracle/oracle.h"
#include "tests/support/disagreement.h"

#include <string.h>

enum { MOST_FORGERIES = 4 };

typedef struct dossier {
    test_case pair;
    sx_answer claim;
    sx_certificate certificate; /* its limbs are borrowed, and never changed in place */
} dossier;

static sx_integer *take_integer_of(tape *input, sx_certificate *certificate)
{
    size_t index = take_index(input, 3 + certificate->term_count);
    return index < 3 ? &certificate->axis[index] : &certificate->terms[index - 3].weight;
}

static void forge_integer(tape *input, dossier *forged)
{
    sx_integer *integer = take_integer_of(input, &forged->certificate);
    uint32_t *limbs = room_in(&forged->pair, integer->length + 1, sizeof *limbs);
    for (size_t i = 0; i < integer->length; i++) {
        limbs[i] = integer->limbs[i];
    }
    int change = take_signed(input, 4);
    switch (take_index(input, 5)) {
    case 0:
        integer->negative = !integer->negative;
        break;
    case 1:
        limbs[0] = (uint32_t)take_index(input, 5);
        *integer = (sx_integer){change < 0, limbs[0] != 0, limbs};
        break;
    case 2:
        limbs[0] += (uint32_t)change;
        integer->limbs = limbs;
        break;
    case 3:
        limbs[integer->length] = (uint32_t)take_index(input, 3);
        *integer = (sx_integer){integer->negative, integer->length + 1, limbs};
        break;
    default: {
        sx_integer other = *take_integer_of(input, &forged->certificate);
        *integer = other;
    }
    }
}

static void forge_term(tape *input, sx_certificate *certificate)
{
    static const uint32_t one = 1;
    size_t index = take_index(input, SX_MAX_TERMS);
    size_t choice = take_index(input, 4);
    if (index >= certificate->term_count) {
        index = certificate->term_count++;
        certificate->terms[index] = (sx_term){.weight = {.length = 1, .limbs = &one}};
    }
    sx_term *term = &certificate->terms[index];
    if (choice == 0) {
        *term = certificate->terms[--certificate->term_count];
        return;
    }
    term->a = choice & 1 ? (uint32_t)take_index(input, 10) : term->a;
    term->b = choice & 2 ? (uint32_t)take_index(input, 10) : term->b;
}

static void forge_claim(tape *input, dossier *forged)
{
    sx_answer *claim = &forged->claim;
    size_t axis = take_index(input, (size_t)forged->pair.a.shape.dimension);
    double *numbers[] = {&claim->depth, &claim->distance, &claim->normal[axis], &claim->mtv[axis]};
    double *number = numbers[take_index(input, 4)];
    switch (take_index(input, 4)) {
    case 0:
        *number = nudged(*number, take_signed(input, 20), false);
        break;
    case 1:
        *number = take_number(input);
        break;
    case 2:
        claim->state = (sx_state)take_index(input, 3);
        break;
    default:
        claim->state = (sx_state)take_index(input, 3);
        claim->depth = claim->distance = 0;
        memset(claim->mtv, 0, sizeof claim->mtv);
    }
}

/* The best forgery: the claim that the certificate's own axis supports, right or not. */
static void claim_along_axis(tape *input, dossier *forged)
{
    vector axis = {{0}};
    for (int k = 0; k < forged->pair.a.shape.dimension; k++) {
        int entry = take_signed(input, 2);
        static const uint32_t magnitudes[] = {0, 1, 2};
        forged->certificate.axis[k] =
            (sx_integer){entry < 0, entry != 0, &magnitudes[entry < 0 ? -entry : entry]};
        axis.at[k] = entry;
    }
    double push;
    if (oracle_push(&forged->pair.a.shape, &forged->pair.b.shape, axis.at, &push)) {
        return;
    }
    sx_answer *claim = &forged->claim;
    *claim = push > 0   ? (sx_answer){SX_OVERLAPPING, .depth = push}
             : push < 0 ? (sx_answer){SX_SEPARATED, .distance = -push}
                        : (sx_answer){.state = SX_TOUCHING};
    memcpy(claim->normal, vector_unit(axis).at, sizeof claim->normal);
    memcpy(claim->mtv, vector_scale(vector_unit(axis), claim->depth).at, sizeof claim->mtv);
}

static void forge(tape *input, dossier *forged)
{
    switch (take_index(input, 5)) {
    case 0:
        forge_integer(input, forged);
        break;
    case 1:
        forge_term(input, &forged->certificate);
        break;
    case 2:
        forge_claim(input, forged);
        break;
    case 3:
        claim_along_axis(input, forged);
        break;
    default:
        take_move(input, &forged->pair);
    }
}

static _Noreturn void report(const dossier *forged, const char *fault)
{
    fprintf(stderr, "claim: %s, depth %a, distance %a, certificate ",
            state_name(forged->claim.state), forged->claim.depth, forged->claim.distance);
    write_certificate(stderr, &forged->certificate, forged->pair.a.shape.dimension);
    fputc('\n', stderr);
    report_finding(&forged->pair, 1, fault);
}

/* All that a certificate may leave uncovered is that no other direction has a smaller push. */
static const char *untruth(const dossier *forged, sx_verdict verdict)
{
    const sx_shape *a = &forged->pair.a.shape;
    const sx_shape *b = &forged->pair.b.shape;
    sx_answer exact;
    if (oracle_collide(a, b, &exact)) {
        return "whether the case is valid";
    }
    if (verdict.uncovered && exact.state == SX_OVERLAPPING && forged->claim.depth > exact.depth) {
        exact.depth = forged->claim.depth;
    }
    return answer_disagreement(a, b, &forged->claim, &exact);
}

static bool is_accepted_and_true(const dossier *forged)
{
    show_if_asked(&forged->pair, 1);
    sx_verdict verdict = {0};
    sx_status status = sx_check(&forged->pair.a.shape, &forged->pair.b.shape, &forged->claim,
                                &forged->certificate, &verdict);
    if (status == SX_ERROR_INTERNAL) {
        report(forged, "an internal error");
    }
    bool accepted = !status && verdict.accepted;
    const char *fault = accepted ? untruth(forged, verdict) : NULL;
    if (fault) {
        report(forged, fault);
    }
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tape input = {data, size};
    dossier forged = {.pair = take_pair(&input)};
    const sx_shape *a = &forged.pair.a.shape;
    const sx_shape *b = &forged.pair.b.shape;
    show_if_asked(&forged.pair, 1);
    sx_certificate *honest = NULL;
    if (sx_certify(a, b, &forged.claim, &honest) == SX_OK) {
        forged.certificate = *honest;
        if (!is_accepted_and_true(&forged)) {
            report(&forged, "whether an honest certificate holds");
        }
        for (int count = 0; count < MOST_FORGERIES && input.left > 0; count++) {
            forge(&input, &forged);
            is_accepted_and_true(&forged);
        }
        sx_certificate_free(honest);
    } else if (!oracle_shape_validate(a) && !oracle_shape_validate(b)) {
        report_finding(&forged.pair, 1, "whether the case is valid");
    }
    case_free(&forged.pair);
    return 0;
}
