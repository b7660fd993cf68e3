#include "fuzz/target.h"

#include "cases/writer.h"
#include "tests/support/disagreement.h"

#include <stdlib.h>

void *room_in(test_case *owner, size_t count, size_t size)
{
    void *room = case_allocate(owner, count, size);
    if (!room) {
        abort();
    }
    return room;
}

static void show(const test_case *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        write_case(stderr, &items[i], NULL);
        fputc('\n', stderr);
    }
}

void show_if_asked(const test_case *items, size_t count)
{
    if (getenv("SEPAX_FUZZ_SHOW")) {
        show(items, count);
    }
}

void report_finding(const test_case *items, size_t count, const char *fault)
{
    fprintf(stderr, "FINDING: the library and the oracle differ on %s\n", fault);
    show(items, count);
    abort();
}

void require_agreement(test_case *items, size_t count)
{
    show_if_asked(items, count);
    rivals both = rivals_create();
    for (size_t i = 0; i < count; i++) {
        const char *differs = case_disagreement(both, &items[i]);
        if (differs) {
            report_finding(items, i + 1, differs);
        }
    }
    rivals_free(both);
    for (size_t i = 0; i < count; i++) {
        case_free(&items[i]);
    }
}
