/* threads.h for WebAssembly, with no threads. */
#include "library/system/threads.h"

#ifdef __wasm__

#include <stdlib.h>

/* C's stack is a region of ordinary memory here, and grows down from the address in a global
 * variable. Setting that variable moves the stack. */
__asm__(".globaltype __stack_pointer, i32");

bool call_on_large_stack(size_t stack_bytes, thread_work *work, void *argument)
{
    enum { STACK_ALIGNMENT = 16 };
    char *block = aligned_alloc(STACK_ALIGNMENT, stack_bytes);
    if (block == NULL) {
        return false;
    }
    /* If the work were inlined, its variables would be on the old stack. */
    __asm__("" : "+r"(work));
    void *old_stack = NULL;
    __asm__ volatile("global.get __stack_pointer\n local.set %0" : "=r"(old_stack) : : "memory");
    __asm__ volatile("local.get %0\n global.set __stack_pointer"
                     :
                     : "r"(block + stack_bytes)
                     : "memory");
    work(argument);
    __asm__ volatile("local.get %0\n global.set __stack_pointer" : : "r"(old_stack) : "memory");
    free(block);
    return true;
}

void call_on_threads(size_t count, thread_work *work, void *argument)
{
    (void)count;
    work(argument);
}

#endif
