/* Holds the library to the oracle on cases of any kind. */
#include "fuzz/harness/agreement.h"

#include "fuzz/kinds/kinds.h"
#include "tests/support/disagreement.h"

void require_agreement(series *cases)
{
    rivals both = rivals_create();
    for (size_t i = 0; i < cases->count; i++) {
        require_no_difference(case_disagreement(both, &cases->items[i]));
    }
    rivals_free(both);
    tally_solved(cases);
}

void tally_solved(const series *cases)
{
    const test_case *item = &cases->items[0];
    case_answer exact;
    problem why;
    if (!item->scene && solve_alone(SOLVE_AUTO, item, &exact, &why)) {
        fuzzing_of(item->kind)->tally(cases, &exact);
        answer_free(&exact);
    }
}
