/* Wide integers need megabytes of stack, which the caller's thread may not have. So the wide tier
 * runs on a stack of its own, while the caller waits. */
#include "library/api/tiers.h"

#include "library/system/threads.h"
#include "proved/theorem/trusted.h"

typedef struct {
    entry_name name;
    void *job;
    sx_status status;
} entry_call;

static void *call_wide_entry(void *argument)
{
    entry_call *call = argument;
    call->status = entries_wide[call->name](call->job);
    return NULL;
}

sx_status run_in_tiers(entry_name name, void *job)
{
    entry_call call = {name, job, entries_narrow[name](job)};
    if (call.status != SX_ERROR_OVERFLOW && call.status != SX_ERROR_INTERNAL) {
        return call.status;
    }
    bool ran = call_on_large_stack(WIDE_STACK_BYTES, call_wide_entry, &call);
    return ran ? call.status : SX_ERROR_MEMORY;
}

typedef struct {
    pair_task task;
    task_outcome outcome;
} task_call;

static void *call_wide_task(void *argument)
{
    task_call *call = argument;
    call->outcome = run_task_wide(call->task);
    return NULL;
}

task_outcome run_task_wide_on_large_stack(pair_task task)
{
    task_call call = {.task = task};
    bool ran = call_on_large_stack(WIDE_STACK_BYTES, call_wide_task, &call);
    return ran ? call.outcome : (task_outcome){.status = SX_ERROR_MEMORY};
}
