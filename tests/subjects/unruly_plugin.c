/* A plugin with bad manners. It answers that every pair hits, but where A is 3 wide it first does
 * the deed that $DEED names. Some deeds are done at the start instead. */
#include "sepax_plugin.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is(const char *name)
{
    const char *deed = getenv("DEED");
    return deed && strcmp(deed, name) == 0;
}

static sx_plugin_skip collide(const sx_plugin_shape *a, const sx_plugin_shape *b,
                              sx_plugin_answer *answer)
{
    (void)b;
    bool bad = a->sides[0] == 3;
    if (bad && is("crash")) {
        puts("last words");
        raise(SIGSEGV);
    }
    if (bad && is("exit")) {
        exit(0);
    }
    while (bad && is("hang")) {
        pause();
    }
    if (is("chatter")) {
        fputs("{\"hit\":false}\n{", stdout);
    }
    answer->hit = !(bad && is("miss"));
    return NULL;
}

const sx_plugin *sx_plugin_entry(void)
{
    static sx_plugin plugin = {.collide = collide};
    plugin.version = is("future") ? SX_PLUGIN_VERSION_3 + 1 : SX_PLUGIN_VERSION;
    if (is("crash-at-start")) {
        abort();
    }
    return is("no-start") ? NULL : &plugin;
}
