/* Runs the search and the proved checker, and reads the evidence back into small integers. */
#include "library/curved/contact.h"

#include "proved/theorem/steps.h"
#include "proved/theorem/trusted.h"

static small_number small_of_integer(limb_arena *arena, sx_integer integer)
{
    const size_t used = arena->used;
    small_number sum = {0};
    for (size_t i = 0; i < integer.length; i++) {
        sum = small_add(arena, sum, small_scaled(arena, integer.limbs[i], 32 * (int)i));
        arena_keep_only(arena, used, &sum, 1);
    }
    return integer.negative ? small_negate(sum) : sum;
}

static void read_terms(limb_arena *arena, const sx_certificate *certificate,
                       proved_contact *contact)
{
    const size_t used = arena->used;
    small_number weights[SX_MAX_TERMS];
    small_number total = {0};
    contact->term_count = certificate->term_count;
    for (size_t i = 0; i < contact->term_count; i++) {
        weights[i] = small_of_integer(arena, certificate->terms[i].weight);
        total = small_add(arena, total, weights[i]);
    }
    for (size_t i = 0; i < contact->term_count; i++) {
        const sx_term *term = &certificate->terms[i];
        contact->terms[i] = (rounded_term){{term->a, term->b}, small_ratio(weights[i], total)};
    }
    arena->used = used;
}

bool prove_contact(exact_pair *pair, const sx_shape shapes[2], proved_contact *contact)
{
    const sx_status legal = pair_status(&shapes[0], &shapes[1]);
    if (is_past_limit(legal) || !goes_well(pair, legal)) {
        return false;
    }
    contact_evidence *found = search_contact((shape_pair){shapes[0], shapes[1]});
    if (found == NULL) {
        (void)goes_well(pair, SX_ERROR_MEMORY);
        return false;
    }
    const task_outcome proved = run_search_task((pair_task){
        TASK_POINTS, shapes[0], shapes[1], .evidence = found->evidence, .deepest = found->deepest});
    const bool is_proved = goes_well(pair, proved.status);
    if (is_proved) {
        const sx_certificate *certificate = &found->evidence.certificate;
        *contact = (proved_contact){.answer = proved.answer,
                                    .points = {{PARTS_OF(proved.on_a)}, {PARTS_OF(proved.on_b)}}};
        for (int k = 0; k < pair->dimension; k++) {
            contact->axis.at[k] = small_of_integer(&pair->arena, certificate->axis[k]);
        }
        read_terms(&pair->arena, found->deepest.term_count > 0 ? &found->deepest : certificate,
                   contact);
    }
    sx_evidence_free(&found->evidence);
    return is_proved;
}

/* B's offset takes the nearest double. A's takes the rest, which moves the whole pair by `drift`. */
bool prove_contact_at(exact_pair *pair, const sx_shape shapes[2], double time,
                      proved_contact *contact)
{
    limb_arena *arena = &pair->arena;
    sx_shape moved[2] = {shapes[0], shapes[1]};
    double drift[3] = {0};
    for (int k = 0; k < pair->dimension; k++) {
        double *of_a = &moved[0].pose.offset[k];
        double *of_b = &moved[1].pose.offset[k];
        const small_number move = small_multiply(arena, small_of(arena, time), pair->motion.at[k]);
        const small_number for_b = small_add(arena, small_of(arena, *of_b), move);
        *of_b = small_ratio(for_b, small_one());
        const small_number excess = small_subtract(arena, small_of(arena, *of_b), for_b);
        const small_number for_a = small_add(arena, small_of(arena, *of_a), excess);
        *of_a = small_ratio(for_a, small_one());
        if (small_compare(small_of(arena, *of_a), for_a) != 0) {
            return false;
        }
        drift[k] = small_ratio(excess, small_one());
    }
    if (!prove_contact(pair, moved, contact)) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        contact->points[i] = approx_subtract(contact->points[i], approx_vector_of(drift, 3));
    }
    return true;
}
