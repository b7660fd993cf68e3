#include "sepax.h"
#include "tests/support/unit.h"

static void every_status_has_its_own_message(void **state)
{
    (void)state;
    for (int status = SX_OK; status <= SX_ERROR_BUILD; status++) {
        for (int other = -1; other < status; other++) {
            assert_string_not_equal(sx_status_message((sx_status)status),
                                    sx_status_message((sx_status)other));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
