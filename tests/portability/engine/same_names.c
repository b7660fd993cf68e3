/* An engine's functions may have the names of the library's inner ones. These must neither clash
 * with those, nor be called in their place. */
#include <stdlib.h>

void plane_turn(void);
void call_on_threads(void);

void plane_turn(void)
{
    abort();
}

void call_on_threads(void)
{
    abort();
}
