/* The target that sepax-fuzz links with a plugin. It judges as `sepax verify` does. */
#include "fuzz/engine/chase.h"
#include "fuzz/engine/comparisons.h"
#include "fuzz/engine/journal.h"
#include "fuzz/engine/replay.h"
#include "fuzz/engine/settings.h"
#include "fuzz/harness/case_target.h"
#include "fuzz/harness/libfuzzer.h"
#include "fuzz/kinds/kinds.h"
#include "tool/base/memory.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/json/json_write.h"
#include "tool/judge/judge.h"
#include "tool/subject/handover.h"
#include "tool/subject/plugin.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static settings asked;
static plugin_caller caller;
static uint64_t verdicts[VERDICT_KIND_COUNT];
static bool next_is_generated;

/* libFuzzer takes these for coverage. So it keeps an input for each kind of finding, and searches
 * around it. */
static uint8_t findings[VERDICT_KIND_COUNT][LISTING_COUNT]
    __attribute__((used, aligned(8), section("__libfuzzer_extra_counters")));

/* ---- Judging ---- */

static void print_verdicts(void)
{
    for (verdict_kind kind = VERDICT_PASSED; kind <= VERDICT_SKIPPED; kind++) {
        fprintf(stderr, "verdict::%s: %" PRIu64 "\n", verdict_name(kind), verdicts[kind]);
    }
}

static _Noreturn void report_answer(const case_facts *facts, const json_t *answer, verdict ruling)
{
    case_answer reference = facts->item->kind->confirm(facts, &ruling);
    fputs("case      ", stderr);
    write_case(stderr, facts->item, NULL);
    fputs("\nexpected  ", stderr);
    write_answer(stderr, NULL, reference.values ? &reference : facts->exact);
    answer_free(&reference);
    fputs("\ngot       ", stderr);
    print_json(stderr, answer);
    fputc('\n', stderr);
    report_finding("%s: %s",
                   ruling.kind == VERDICT_OWN_ERROR ? "a fault in sepax, not in the plugin"
                                                    : verdict_name(ruling.kind),
                   ruling.detail);
}

/* Completes the entry, and adds it to the journal. */
static void record(journal_entry *entry, const case_facts *facts, const verdict *ruling)
{
    entry->kind = ruling->kind;
    entry->error = relative_error(ruling);
    entry->marks =
        marks_of(facts->item, asked.journal || ruling->kind >= FIRST_FINDING ? facts->exact : NULL);
    look_up_finding(&asked.known, ruling, entry);
    findings[entry->kind][entry->listed] = 1;
    journal_add(entry);
}

/* Returns the verdict on the entry's frame. A series ends at a skip or a finding. */
static verdict_kind ask_and_judge(const case_facts *facts, journal_entry *entry)
{
    if (reason_to_leave_out(&asked.terms, facts->item)) {
        return VERDICT_SKIPPED;
    }
    json_t *answer = plugin_answer(&caller, facts->item);
    verdict ruling = judge(&asked.terms, facts, answer);
    if (!asked.keep_going) {
        confirm_bounds(asked.terms, facts, answer, &ruling);
    }
    const bool is_wrong = ruling.kind >= VERDICT_OWN_ERROR;
    if (is_wrong || (ruling.kind <= VERDICT_UNDECIDED && entry->frame + 1 == entry->cases->count)) {
        record(entry, facts, &ruling);
    }
    if (is_wrong && !asked.keep_going && entry->listed == UNLISTED) {
        report_answer(facts, answer, ruling);
    }
    json_decref(answer);
    return ruling.kind;
}

/* Returns false if the first case was skipped. */
static bool ask_in_turn(journal_entry entry, const case_answer *exact)
{
    const test_case *items = entry.cases->items;
    const scene_operations *scenes = items[0].kind->scenes;
    void *memory = NULL;
    verdict_kind kind = VERDICT_PASSED;
    for (; entry.frame < entry.cases->count && kind < VERDICT_SKIPPED; entry.frame++) {
        if (scenes) {
            scenes->remember_case(&memory, &items[entry.frame]);
        }
        kind =
            ask_and_judge(&(case_facts){&items[entry.frame], &exact[entry.frame], memory}, &entry);
        verdicts[kind]++;
        journal_count(kind);
    }
    plugin_end_scenes(&caller);
    if (scenes) {
        scenes->free_memory(memory);
    }
    return kind != VERDICT_SKIPPED || entry.frame > 1;
}

/* False if a case is not one to send. */
static bool solve_all(series *cases, case_answer *exact)
{
    solver *library = solver_create((solver_options){.contacts = true});
    bool valid = true;
    for (size_t i = 0; i < cases->count && valid; i++) {
        problem why = {0};
        valid = !hand_over((handover){.single = asked.terms.single}, &cases->items[i]) &&
                solver_answer(library, &cases->items[i], &exact[i], &why);
    }
    solver_free(library);
    return valid;
}

static void judge_solved(series *cases, const case_answer *exact)
{
    journal_entry entry = {cases, .generated = next_is_generated};
    if (asked.assumed >= FIRST_FINDING) {
        entry.frame = cases->count - 1;
        record(&entry, &(case_facts){&cases->items[entry.frame], &exact[entry.frame], NULL},
               &(verdict){.kind = asked.assumed});
    } else if (ask_in_turn(entry, exact)) {
        /* The degeneracies of a skipped case would only draw the search to more such cases. */
        fuzzing_of(cases->items[0].kind)->tally(cases, exact);
    }
}

static void judge_plugin(series *cases)
{
    case_answer exact[MOST_FRAMES] = {0};
    comparisons_begin_input();
    if (!journal_begin_input(cases)) {
        return;
    }
    if (solve_all(cases, exact)) {
        judge_solved(cases, exact);
    }
    journal_end_input();
    next_is_generated = false;
    for (size_t i = 0; i < cases->count; i++) {
        answer_free(&exact[i]);
    }
}

/* ---- Choosing the next input ---- */

/* A known list describes the faults that verify's cases show. Some of those cases, unchanged, tell
 * which faults these are. */
static size_t write_generated(const generator *starts, uint8_t *text, size_t room, dice *source)
{
    enum { ONE_IN = 8 };
    if (asked.known.faults.count == 0 || !roll_one_in(source, ONE_IN)) {
        return 0;
    }
    series cases = generated_series(starts, roll_index(source, UINT32_MAX));
    const size_t length = series_to_text(&cases, text, room);
    series_free(&cases);
    next_is_generated = length > 0;
    return length;
}

static size_t write_next_input(const mutation_limits *wanted, const generator *starts,
                               uint8_t *text, size_t length, size_t room, unsigned seed)
{
    static uint8_t last[1 << 14];
    static size_t last_length;
    dice source = dice_for(seed, 1);
    size_t written = chase_comparison(wanted, last, last_length, text, room, &source);
    written = written ? written : write_generated(starts, text, room, &source);
    written = written ? written : mutate_text(wanted, starts, text, length, room, seed);
    last_length = written <= sizeof last ? written : 0;
    memcpy(last, text, last_length);
    return written;
}

case_target this_target = {.check = judge_plugin, .mutate = write_next_input};

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the type */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    if (*argc == 2 && strcmp((*argv)[1], "--serve") == 0) {
        serve_for_verify();
    }
    asked = read_settings(*argc, *argv);
    this_target.wanted = asked.wanted;
    if (asked.journal) {
        journal_open(asked.journal, asked.assumed >= FIRST_FINDING);
    }
    problem why = {0};
    if (!plugin_start(&caller, sx_plugin_entry(), &why)) {
        GIVE_UP("%s", why.text);
    }
    atexit(print_verdicts);
    return 0;
}
