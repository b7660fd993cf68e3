/* Every method against the oracle, on boxes, point sets and rounded shapes in 2D and 3D. */
#include "fuzz/decode.h"
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test_case pair = take_pair(&(tape){data, size});
    require_agreement(&pair, 1);
    return 0;
}
