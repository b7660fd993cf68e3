/* sepax serve: runs a plugin as a command. That is how verify keeps a plugin in a process of its
 * own. */
#include "tool/cli/serve.h"

#include "tool/base/memory.h"
#include "tool/cases/reader.h"
#include "tool/cases/writer.h"
#include "tool/json/json_write.h"
#include "tool/subject/packed.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const sx_plugin *load(const char *path)
{
    /* A name with no slash would be looked for among the system's libraries. */
    char *located = must_print("%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(located, RTLD_NOW);
    free(located);
    if (!library) {
        GIVE_UP("cannot load the plugin: %s", dlerror());
    }
    const sx_plugin *(*entry)(void) = NULL;
    *(void **)&entry = dlsym(library, "sx_plugin_entry");
    if (!entry) {
        GIVE_UP("%s has no sx_plugin_entry; define it, after including sepax_plugin.h", path);
    }
    return entry();
}

static void print_and_free(FILE *out, json_t *answer)
{
    print_json(out, answer);
    json_decref(answer);
}

/* With no reader, the cases come packed on standard input. Each answer is flushed, so that it
 * outlives a crash or a hang on the next case. */
static exit_status serve(service asked, plugin_caller *caller, case_reader *reader, FILE *answers)
{
    exit_status status = EXIT_WELL;
    for (read_result result = READ_OK; result != READ_FAILED && !ferror(answers);) {
        test_case item;
        problem why;
        result = reader ? case_read(reader, &item, &why) : read_packed_case(stdin, &item, &why);
        if (result == READ_END) {
            break;
        }
        if (result == READ_OK && reader) {
            print_and_free(answers, asked.answer(caller, &item));
        } else if (result == READ_OK) {
            write_packed_answer(answers, caller, &item);
        } else {
            write_error(answers, &item, why.text);
            status = EXIT_BAD_INPUT;
        }
        if (result != READ_OK && reader) {
            report_problem(case_reader_stream(reader), &why);
        }
        fputc('\n', answers);
        fflush(answers);
        case_free(&item);
    }
    plugin_end_scenes(caller);
    return ferror(answers) ? complain("cannot write the answers: %s", strerror(errno)) : status;
}

exit_status serve_plugin(service asked)
{
    /* What the plugin prints is its log, and must not get among the answers. */
    const int output = dup(STDOUT_FILENO);
    FILE *answers = output < 0 ? NULL : fdopen(output, "w");
    if (!answers) {
        return complain("cannot write to standard output: %s", strerror(errno));
    }
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    const bool packed = !asked.answer;
    problem why;
    plugin_caller caller;
    bool started = plugin_start(&caller, asked.entry ? asked.entry() : load(asked.library), &why);
    case_reader *reader = started && !packed ? case_reader_open(asked.cases, &why) : NULL;
    const exit_status status = reader || (started && packed)
                                   ? serve(asked, &caller, reader, answers)
                                   : complain("%s", why.text);
    case_reader_close(reader);
    fclose(answers);
    return status;
}

exit_status command_serve(int argc, char **argv)
{
    bool packed = false;
    const option rows[] = {
        {"--packed", NULL, "for sepax verify alone: speak its binary form", .flag = &packed}};
    const command_syntax syntax = {
        "sepax serve LIB.so [FILE]",
        "Writes a plugin's answer to each case. No file, or -, is standard input.\n"
        "Use it to see what your plugin says, or to run it under a debugger.",
        rows, 1, NULL};
    const operands rest = parse_options(&syntax, argc, argv);
    if (rest.count < 1 || rest.count > (packed ? 1U : 2U)) {
        return complain(
            "name a plugin and at most one file, as in: sepax serve ./engine.so cases.jsonl");
    }
    return serve_plugin((service){rest.items[0], .cases = rest.count > 1 ? rest.items[1] : "-",
                                  .answer = packed ? NULL : plugin_answer});
}
