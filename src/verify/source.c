#include "verify/source.h"

#include "verify/interrupt.h"
#include "verify/memory.h"

static bool keep_going(verifier *run, problem *why)
{
    if (interrupted()) {
        return refuse(why, "interrupted");
    }
    return !verifier_is_full(run) || verifier_flush(run, why);
}

bool verify_file(verifier *run, case_reader *reader, size_t only, size_t *refused, problem *why)
{
    read_result result = READ_OK;
    for (size_t number = 1; result != READ_FAILED && (only == 0 || number <= only); number++) {
        test_case item = {0};
        problem fault = {0};
        result = case_read(reader, &item, &fault);
        if (result == READ_END) {
            break;
        }
        bool counted = only == 0 || number == only;
        bool needed = counted || item.kind == CASE_FRAME;
        bool good =
            result == READ_OK && (!needed || verifier_add(run, &item, number, counted, &fault));
        case_free(&item);
        if (!good && (counted || result == READ_FAILED) && !interrupted()) {
            report_problem(case_reader_stream(reader), &fault);
            ++*refused;
        }
        if (!keep_going(run, why)) {
            return false;
        }
    }
    return verifier_flush(run, why) &&
           (result != READ_FAILED || refuse(why, "the rest of the cases could not be read"));
}

bool verify_generated(verifier *run, const generator *cases, size_t count, size_t only,
                      problem *why)
{
    size_t together = generator_run_length(cases);
    size_t first = only > 0 ? (only - 1) / together * together : 0;
    size_t end = only > 0 && only < count ? only : count;
    for (size_t index = first; index < end; index++) {
        if (index % together == 0) {
            verifier_end_scenes(run);
        }
        test_case item = {0};
        if (!generator_case(cases, index, &item)) {
            out_of_memory();
        }
        problem fault = {0};
        if (!verifier_add(run, &item, index + 1, only == 0 || index + 1 == only, &fault)) {
            return refuse(why, "sepax itself failed on its case %zu: %s", index + 1, fault.text);
        }
        if (!keep_going(run, why)) {
            return false;
        }
    }
    return verifier_flush(run, why);
}
