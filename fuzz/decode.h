/* From bytes to shapes. Random doubles are almost never degenerate, so a shape starts from small
 * whole numbers or from a generated family, and the bytes then choose geometric moves. */
#ifndef FUZZ_DECODE_H
#define FUZZ_DECODE_H

#include "fuzz/tape.h"
#include "generate/moves.h"

vector take_vector(tape *input, int dimension);

/* From 1 to `most` points, with no pose. Some are copies of earlier ones, or on their lines and
 * planes. They live in `owner`. */
case_shape take_points(tape *input, int dimension, size_t most, test_case *owner);

/* Of any form, pose and radius; now and then not valid. */
case_shape take_shape(tape *input, int dimension, test_case *owner);

/* The caller frees it. */
test_case take_pair(tape *input);

/* One move, on either shape of a pair. */
void take_move(tape *input, test_case *pair);

#endif
