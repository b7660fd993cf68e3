/* The endpoint sort against the oracle's. */
#include "fuzz/tape.h"
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tape input = {data, size};
    test_case item = {.kind = CASE_SORT};
    item.numbers = room_in(&item, size + 1, 2 * sizeof(double));
    bool may_be_reversed = take_index(&input, 16) == 15;
    for (; input.left > 0; item.count++) {
        double first = take_number(&input);
        double second = take_number(&input);
        bool keep_order = may_be_reversed || first <= second;
        item.numbers[2 * item.count] = keep_order ? first : second;
        item.numbers[2 * item.count + 1] = keep_order ? second : first;
    }
    require_agreement(&item, 1);
    return 0;
}
