/* Parses command-line options, and prints --help, from a table. */
#include "tool/cli/options.h"

#include "tool/text/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 26, PAGE_WIDTH = 80, MOST_OPTIONS = 64 };

exit_status complain(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("sepax: ", stderr);
    print_safely(stderr, message);
    putc('\n', stderr);
    return EXIT_BAD_INPUT;
}

_Noreturn void finish(exit_status status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = complain("cannot write to standard output, so it is incomplete: %s; "
                          "make room for it, or send it elsewhere",
                          strerror(errno));
    }
    exit((int)status);
}

/* ---- Help ---- */

static void print_option(const option *entry)
{
    int column = printf("  %s %s", entry->name, entry->value_name != NULL ? entry->value_name : "");
    bool line_has_words = false;
    for (const char *word = entry->help; *word != '\0'; word += strspn(word, " \n")) {
        const int length = (int)strcspn(word, " \n");
        if (line_has_words ? column + 1 + length > PAGE_WIDTH : column >= HELP_COLUMN) {
            putchar('\n');
            column = 0;
        }
        column +=
            printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, word);
        line_has_words = true;
        word += length;
    }
    putchar('\n');
}

static void print_paragraph(const char *text)
{
    const size_t length = strlen(text);
    printf("\n%s%s", text, length > 0 && text[length - 1] == '\n' ? "" : "\n");
}

static void print_help(const command_syntax *syntax)
{
    printf("Usage: %s\n", syntax->usage);
    print_paragraph(syntax->about);
    printf("\nOptions:\n");
    for (size_t i = 0; i < syntax->option_count; i++) {
        print_option(&syntax->options[i]);
    }
    print_option(&(option){.name = "--help", .help = "print this help"});
    if (syntax->notes != NULL) {
        print_paragraph(syntax->notes);
    }
}

/* ---- Values ---- */

static bool set_integer(const option *entry, const char *value, problem *why)
{
    const uint64_t most = entry->most != 0 ? entry->most : UINT64_MAX;
    char *end = NULL;
    errno = 0;
    const uint64_t integer = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end != '\0' || errno != 0 || integer < entry->least ||
        integer > most) {
        return refuse(why, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                      entry->name, entry->least, most, value);
    }
    *entry->integer = integer;
    return true;
}

static bool set_number(const option *entry, const char *value, problem *why)
{
    char *end = NULL;
    const double number = strtod(value, &end);
    if (end == value || *end != '\0' || !isfinite(number) || number < 0) {
        return refuse(why, "%s takes a finite number, 0 or more, such as 0.5, not '%s'",
                      entry->name, value);
    }
    if (entry->ceiling != 0 && number > entry->ceiling) {
        return refuse(why, "%s takes %s from 0 to %g, not '%s'", entry->name, entry->value_name,
                      entry->ceiling, value);
    }
    *entry->number = number;
    return true;
}

static bool set_range(const option *entry, const char *value, problem *why)
{
    char *end = NULL;
    const double low = strtod(value, &end);
    const char *second = end != value && *end == ',' ? end + 1 : "";
    const double high = strtod(second, &end);
    if (end == second || *end != '\0' || !isfinite(low) || !isfinite(high) || low > high) {
        return refuse(why, "%s takes two finite numbers, the lower first, such as -0.5,1, not '%s'",
                      entry->name, value);
    }
    entry->range[0] = low;
    entry->range[1] = high;
    return true;
}

static bool set_choice(const option *entry, const char *value, problem *why)
{
    *entry->choice = (int)name_index(value, entry->choices);
    char list[sizeof why->text / 2];
    list_names(entry->choices, list, sizeof list);
    if (entry->choices[*entry->choice] != NULL) {
        return true;
    }
    const char *nearest = nearest_name(value, entry->choices);
    return nearest != NULL
               ? refuse(why, "%s takes one of %s, not '%.60s'; did you mean '%s'?", entry->name,
                        list, value, nearest)
               : refuse(why, "%s takes one of %s, not '%.60s'", entry->name, list, value);
}

static bool set_option(const option *entry, const char *value, problem *why)
{
    if (entry->given != NULL) {
        *entry->given = true;
    }
    if (entry->flag != NULL) {
        *entry->flag = true;
        return value == NULL || refuse(why, "%s takes no value", entry->name);
    }
    if (value == NULL) {
        return refuse(why, "%s needs a value, as in %s %s", entry->name, entry->name,
                      entry->value_name);
    }
    if (entry->text != NULL) {
        *entry->text = value;
        return true;
    }
    return entry->integer != NULL  ? set_integer(entry, value, why)
           : entry->number != NULL ? set_number(entry, value, why)
           : entry->range != NULL  ? set_range(entry, value, why)
                                   : set_choice(entry, value, why);
}

/* ---- Arguments ---- */

static bool refuse_unknown(const command_syntax *syntax, const char *argument, problem *why)
{
    const char *names[MOST_OPTIONS + 2] = {"--help"};
    for (size_t i = 0; i < syntax->option_count && i < MOST_OPTIONS; i++) {
        names[i + 1] = syntax->options[i].name;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    const char *nearest = nearest_name(name, names);
    return nearest != NULL ? refuse(why, "unknown option '%s'; did you mean '%s'?", name, nearest)
                           : refuse(why, "unknown option '%s'", name);
}

/* Leaves *at on the last argument that it used. */
static bool take_option(const command_syntax *syntax, char **argv, int *at, problem *why)
{
    const char *argument = argv[*at];
    const size_t length = strcspn(argument, "=");
    for (size_t i = 0; i < syntax->option_count; i++) {
        const option *entry = &syntax->options[i];
        if (strlen(entry->name) != length || strncmp(entry->name, argument, length) != 0) {
            continue;
        }
        if (argument[length] == '=') {
            return set_option(entry, argument + length + 1, why);
        }
        const char *next = argv[*at + 1];
        const bool takes_next = entry->flag == NULL && next != NULL && strncmp(next, "--", 2) != 0;
        *at += takes_next;
        return set_option(entry, takes_next ? next : NULL, why);
    }
    return refuse_unknown(syntax, argument, why);
}

operands parse_options(const command_syntax *syntax, int argc, char **argv)
{
    operands rest = {.items = argv + 1};
    int at = 1;
    for (; at < argc && strcmp(argv[at], "--") != 0; at++) {
        problem why;
        if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            print_help(syntax);
            finish(EXIT_WELL);
        }
        if (argv[at][0] != '-' || argv[at][1] == '\0') {
            rest.items[rest.count++] = argv[at];
        } else if (!take_option(syntax, argv, &at, &why)) {
            complain("%s", why.text);
            fprintf(stderr, "See 'sepax %s --help'.\n", argv[0]);
            finish(EXIT_BAD_INPUT);
        }
    }
    rest.before_dashes = rest.count;
    for (at++; at < argc; at++) {
        rest.items[rest.count++] = argv[at];
    }
    rest.items[rest.count] = NULL;
    return rest;
}
