#include "geometry/answer.h"

#include "exact/round.h"
#include "exact/trusted.h"

static surd true_push(posed_pair pair, const vector *axis, const big *push)
{
    surd s;
    s.numerator = *push;
    s.radicand = vector_dot(axis, axis);
    big_load(&s.addend, pair.radii);
    big_load(&s.denominator, pair.denominator);
    s.exponent = pair.exponent;
    return s;
}

static sx_state state_of_sign(sign side)
{
    return side == NEGATIVE ? SX_SEPARATED : side == ZERO ? SX_TOUCHING : SX_OVERLAPPING;
}

static double normal_component(const big *component, estimate inverse_length)
{
    estimate magnitude = estimate_product(estimate_of_big(component), inverse_length);
    return estimate_double(magnitude, big_sign(component) == NEGATIVE);
}

static double mtv_component(double depth, double normal)
{
    estimate magnitude =
        estimate_product(estimate_of_magnitude(depth), estimate_of_magnitude(normal));
    return estimate_double(magnitude, bits_of_double(normal) >= SIGN_BIT);
}

static sx_answer with_direction(sx_answer answer, const vector *axis, const big *norm2)
{
    estimate inverse_length = estimate_inverse_root(estimate_of_big(norm2));
    answer.normal[0] = normal_component(&axis->x, inverse_length);
    answer.normal[1] = normal_component(&axis->y, inverse_length);
    answer.normal[2] = normal_component(&axis->z, inverse_length);
    answer.mtv[0] = mtv_component(answer.depth, answer.normal[0]);
    answer.mtv[1] = mtv_component(answer.depth, answer.normal[1]);
    answer.mtv[2] = mtv_component(answer.depth, answer.normal[2]);
    return answer;
}

bool answer_along(sx_answer *answer, posed_pair pair, const vector *axis, const big *push)
{
    surd s = true_push(pair, axis, push);
    sign side = surd_sign(&s);
    rounding length = surd_round_magnitude(&s);
    if (side == OVERFLOWED || !length.found) {
        return false;
    }
    sx_answer lengths = {.state = state_of_sign(side),
                         .depth = side == POSITIVE ? length.value : 0.0,
                         .distance = side == NEGATIVE ? length.value : 0.0};
    *answer = with_direction(lengths, axis, &s.radicand);
    return true;
}

sign answer_sign(posed_pair pair, const vector *axis, const big *push)
{
    surd s = true_push(pair, axis, push);
    return surd_sign(&s);
}

static bool double_is_zero(double x)
{
    return bits_of_double(x) % SIGN_BIT == 0;
}

bool answer_holds(const sx_answer *claim, posed_pair pair, const vector *axis, const big *push)
{
    surd s = true_push(pair, axis, push);
    sign side = surd_sign(&s);
    return side != OVERFLOWED && claim->state == state_of_sign(side) &&
           (side == POSITIVE ? surd_rounds_to(&s, claim->depth) : double_is_zero(claim->depth)) &&
           (side == NEGATIVE ? surd_rounds_to(&s, claim->distance)
                             : double_is_zero(claim->distance));
}
