/* The 2D hull against the oracle's. */
#include "fuzz/decode.h"
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tape input = {data, size};
    test_case item = {.kind = CASE_HULL};
    int exponent = take_index(&input, 4) == 3 ? take_exponent(&input) : 0;
    case_shape points = take_points(&input, 2, 64, &item);
    move_shift_exponents(&points, exponent);
    item.numbers = shape_coordinates(&points);
    item.count = points.shape.point_count;
    require_agreement(&item, 1);
    return 0;
}
