#include "fuzz/harness/agreement.h"

#include "fuzz/harness/degeneracy.h"
#include "tests/support/disagreement.h"

#include <math.h>

static void tally_if_valid(const test_case *item)
{
    sx_answer exact;
    bool valid = item->kind != CASE_FRAME;
    if (item->kind == CASE_PAIR) {
        valid = !sx_collide(&item->a.shape, &item->b.shape, &exact);
    }
    for (size_t i = 0; i < 2 * item->count; i++) {
        valid = valid && isfinite(item->numbers[i]);
    }
    if (valid) {
        tally_case(item, &exact);
    }
}

void require_agreement(const series *cases)
{
    rivals both = rivals_create();
    for (size_t i = 0; i < cases->count; i++) {
        require_no_difference(case_disagreement(both, &cases->items[i]));
    }
    rivals_free(both);
    tally_if_valid(&cases->items[0]);
}
