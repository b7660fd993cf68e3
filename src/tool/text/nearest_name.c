/* Searches lists of names, and suggests one for a misspelt key, option or command, by a weighted
 * Damerau-Levenshtein distance. */
#include "tool/text/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 40 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Adding, dropping or swapping letters costs 2, and changing one 3. A name that is cut short costs 1
 * in all, and one with an ending added costs 3 at most. */
static size_t edit_cost(const char *word, const char *name)
{
    const size_t rows = strnlen(word, LONGEST_NAME);
    const size_t columns = strnlen(name, LONGEST_NAME);
    if (rows >= 2 && rows < columns && strncasecmp(word, name, rows) == 0) {
        return 1;
    }
    if (columns >= 4 && columns + 1 < rows && strncasecmp(word, name, columns) == 0) {
        return 3;
    }
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = 2 * (i + j);
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (same_letter(word[i - 1], name[j - 1]) ? 0 : 3);
            best = smaller(best, smaller(cost[i - 1][j] + 2, cost[i][j - 1] + 2));
            if (i > 1 && j > 1 && word[i - 1] == name[j - 2] && word[i - 2] == name[j - 1]) {
                best = smaller(best, cost[i - 2][j - 2] + 2);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

/* A word is near a name if it has one slip, or two in a long word. In a word of one or two letters,
 * a slip would leave nothing to go by. An option's dashes do not count. */
const char *nearest_name(const char *word, const char *const *names)
{
    word += strspn(word, "-");
    const size_t length = strnlen(word, LONGEST_NAME);
    size_t limit = length <= 2 ? 1 : length <= 5 ? 3 : length <= 7 ? 4 : 6;
    const char *nearest = NULL;
    for (; *names != NULL; names++) {
        const size_t cost = edit_cost(word, *names + strspn(*names, "-"));
        if (cost < limit || (cost == limit && nearest == NULL)) {
            nearest = *names;
            limit = cost;
        }
    }
    return nearest;
}

name_hint hint_for(const char *word, const char *const *names, char quote)
{
    name_hint hint = {"use one of "};
    const char *nearest = nearest_name(word, names);
    if (nearest != NULL) {
        snprintf(hint.text, sizeof hint.text, "did you mean %c%s%c?", quote, nearest, quote);
    } else {
        list_names(names, hint.text + strlen(hint.text), sizeof hint.text - strlen(hint.text));
    }
    return hint;
}

void list_names(const char *const *names, char *list, size_t size)
{
    list[0] = '\0';
    for (size_t i = 0; names[i] != NULL; i++) {
        const size_t used = strlen(list);
        const bool fits = used + strlen(names[i]) + sizeof ", , ..." <= size;
        snprintf(list + used, size - used, "%s%s", i > 0 ? ", " : "", fits ? names[i] : "...");
        if (!fits) {
            return;
        }
    }
}

bool next_name(const char **list, char name[NAME_SIZE])
{
    if (*list == NULL) {
        return false;
    }
    const size_t length = strcspn(*list, ",");
    name[smaller(length, NAME_SIZE - 1)] = '\0';
    memcpy(name, *list, smaller(length, NAME_SIZE - 1));
    *list = (*list)[length] != '\0' ? *list + length + 1 : NULL;
    return true;
}

bool list_has(const char *list, const char *word, size_t length)
{
    for (char name[NAME_SIZE]; next_name(&list, name);) {
        if (strlen(name) == length && strncmp(name, word, length) == 0) {
            return true;
        }
    }
    return false;
}
