/* Chooses suites and families by name, from those of every kind. */
#include "tool/generate/choices.h"

#include "tool/base/memory.h"
#include "tool/text/text.h"

#include <string.h>

typedef struct selection {
    const generator_options *options;
    const own_shapes *own;
    choice_list *chosen;
} selection;

/* The suites of all kinds. In a set of suites, bit i stands for items[i]. */
typedef struct suite_list {
    choice items[MOST_SUITES];
    size_t count;
} suite_list;

/* The curved suites come last, so that the others' first cases under "all" do not depend on them. */
static suite_list all_suites(void)
{
    suite_list all = {0};
    for (int curved = 0; curved < 2; curved++) {
        for (const case_kind *const *kind = case_kinds; *kind; kind++) {
            for (const case_suite *suite = (*kind)->suites; suite->name; suite++) {
                if (is_curved_suite(suite) == curved) {
                    all.items[all.count++] = (choice){*kind, suite, NULL};
                }
            }
        }
    }
    return all;
}

/* Returns null after the kind's last family. */
static const case_family *family_at(const case_kind *kind, size_t index)
{
    for (const case_family *const *table = kind->families; *table; table++) {
        for (const case_family *family = *table; family->name; family++) {
            if (index-- == 0) {
                return family;
            }
        }
    }
    return NULL;
}

/* Whether the list has this name, or "all". */
static bool chooses(const char *list, const char *name)
{
    return list_has(list, "all", strlen("all")) || (name && list_has(list, name, strlen(name)));
}

/* Returns the suite that a word stands for: the one of that name, or the one with such shapes. */
static const char *suite_meant(const suite_list *all, const char *word)
{
    static const char *const stems[][2] = {
        {"sphere", "rounded"},  {"ball", "rounded"},     {"capsule", "rounded"},
        {"cylinder", "curved"}, {"cone", "curved"},      {"ellipsoid", "curved"},
        {"mesh", "polytopes"},  {"convex", "polytopes"}, {"polyhedr", "polytopes"},
        {"cube", "boxes"},      {"sweep", "casts"}};
    for (size_t i = 0; i < sizeof stems / sizeof *stems; i++) {
        word = strncmp(word, stems[i][0], strlen(stems[i][0])) == 0 ? stems[i][1] : word;
    }
    for (size_t i = 0; i < all->count; i++) {
        if (strcmp(word, all->items[i].suite->name) == 0) {
            return word;
        }
    }
    return NULL;
}

static bool is_family(const char *name)
{
    for (const case_kind *const *kind = case_kinds; *kind; kind++) {
        const case_family *family;
        for (size_t index = 0; (family = family_at(*kind, index)); index++) {
            if (strcmp(name, family->name) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* There are too many suites and families to list in a message. `option` goes before `meant`. */
static bool refuse_unknown(const char *what, const char *name, const char *option,
                           const char *meant, problem *why)
{
    return meant
               ? refuse(why, "no %s is called \"%s\"; did you mean %s\"%s\"? See sepax gen --list",
                        what, name, option, meant)
               : refuse(why, "no %s is called \"%s\"; see sepax gen --list", what, name);
}

static bool read_suites(const suite_list *all, const char *list, unsigned *chosen, problem *why)
{
    const char *known[2 * MOST_SUITES + 2] = {0};
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        known[count] = all->items[i].suite->group;
        count += known[count] != NULL;
    }
    known[count++] = "all";
    for (size_t i = 0; i < all->count; i++) {
        const case_suite *suite = all->items[i].suite;
        known[count++] = suite->name;
        *chosen |= (unsigned)(chooses(list, suite->name) || chooses(list, suite->group)) << i;
    }
    for (char name[NAME_SIZE]; next_name(&list, name);) {
        if (!known[name_index(name, known)]) {
            const char *meant = suite_meant(all, name);
            return !meant && is_family(name)
                       ? refuse_unknown("suite", name, "--family ", name, why)
                       : refuse_unknown("suite", name, "",
                                        meant ? meant : nearest_name(name, known), why);
        }
    }
    return true;
}

static bool poses_own_shapes(const case_family *family)
{
    return (family->suites & OWN_SHAPES) != 0;
}

/* Finds the set of suites that have a family of this name. */
static bool find_family(const suite_list *all, const char *name, bool own, unsigned *having,
                        problem *why)
{
    bool exists = strcmp(name, "all") == 0;
    const char *known[MOST_KINDS * MOST_FAMILIES + 2] = {"all"};
    size_t count = 1;
    *having = exists ? ~0U : 0;
    for (const case_kind *const *kind = case_kinds; *kind; kind++) {
        const case_family *family;
        for (size_t index = 0; (family = family_at(*kind, index)); index++) {
            known[count++] = family->name;
            for (size_t i = 0; i < all->count && strcmp(name, family->name) == 0; i++) {
                bool has =
                    all->items[i].kind == *kind && (family->suites & all->items[i].suite->bit);
                *having |= (unsigned)(has && poses_own_shapes(family) == own) << i;
                exists = true;
            }
        }
    }
    if (exists) {
        return true;
    }
    const char *suite = suite_meant(all, name);
    return suite ? refuse_unknown("family", name, "--suite ", suite, why)
                 : refuse_unknown("family", name, "", nearest_name(name, known), why);
}

/* Returns why --dimension or --shapes rules a suite out, or null. */
static const char *misfit(const selection *self, choice next)
{
    const int dimension = next.suite->dimension;
    if (self->options->dimension != 0 && dimension != 0 && dimension != self->options->dimension) {
        return "has no case of that --dimension";
    }
    if (self->options->shapes && next.kind->shape_count == 0) {
        return "takes no --shapes";
    }
    return self->options->shapes && own_shapes_count(self->own, dimension) == 0
               ? "has another dimension than the --shapes"
               : NULL;
}

/* Returns the suites that the options allow. It is an error to name another. */
static bool find_allowed(const selection *self, const suite_list *all, unsigned *allowed,
                         problem *why)
{
    for (size_t i = 0; i < all->count; i++) {
        const char *name = all->items[i].suite->name;
        const char *reason = misfit(self, all->items[i]);
        if (reason && list_has(self->options->suites, name, strlen(name))) {
            return refuse(why, "the suite %s %s; see sepax gen --list", name, reason);
        }
        *allowed |= (unsigned)!reason << i;
    }
    return *allowed != 0 || refuse(why, "none of the --shapes has that --dimension");
}

/* The user's shapes are posed alike in every suite of pairs, so one for each dimension will do. */
static unsigned suites_for_shapes(const suite_list *all)
{
    unsigned chosen = 0;
    for (size_t i = 0; i < all->count; i++) {
        chosen |= (unsigned)chooses("polygons,polytopes", all->items[i].suite->name) << i;
    }
    return chosen;
}

/* With no suite named, each family brings the first suite that has it. The default is the first. */
static bool choose_suites(const selection *self, const suite_list *all, unsigned *chosen,
                          problem *why)
{
    const generator_options *options = self->options;
    unsigned allowed = 0;
    *chosen = 0;
    if (!read_suites(all, options->suites, chosen, why) ||
        !find_allowed(self, all, &allowed, why)) {
        return false;
    }
    if (options->shapes && !options->suites) {
        *chosen = suites_for_shapes(all);
    } else if (!options->suites && !options->families) {
        *chosen = allowed & (0U - allowed);
    }
    *chosen &= allowed;
    const char *list = options->families;
    for (char name[NAME_SIZE]; next_name(&list, name);) {
        unsigned having;
        if (!find_family(all, name, options->shapes != NULL, &having, why)) {
            return false;
        }
        having &= allowed;
        if (having == 0) {
            return refuse(why, "the family \"%s\" does not go with that --dimension or --shapes",
                          name);
        }
        bool placed = (options->suites || options->shapes) && (having & *chosen);
        for (size_t i = 0; i < all->count && !placed; i++) {
            placed = having >> i & 1;
            if (placed && options->suites) {
                return refuse(why, "the family \"%s\" is in none of these suites; try --suite %s",
                              name, all->items[i].suite->name);
            }
            *chosen |= having & 1U << i;
        }
    }
    return true;
}

static bool add_suite(selection *self, choice next, problem *why)
{
    const char *families = self->options->families;
    const case_suite *suite = next.suite;
    if (self->options->max_points > 0 && self->options->max_points < suite->least) {
        return refuse(why, "the suite %s needs --max-points of at least %zu", suite->name,
                      suite->least);
    }
    const case_family *family;
    for (size_t i = 0; (family = family_at(next.kind, i)); i++) {
        bool wanted = families ? chooses(families, family->name) : family->scope == ORDINARY;
        if (wanted && (family->suites & suite->bit) &&
            poses_own_shapes(family) == (self->options->shapes != NULL)) {
            APPEND(self->chosen->items, self->chosen->count) = (choice){next.kind, suite, family};
        }
    }
    return true;
}

bool choose_families(const generator_options *options, const own_shapes *own, choice_list *chosen,
                     problem *why)
{
    const suite_list all = all_suites();
    selection self = {options, own, chosen};
    unsigned suites = 0;
    bool made = choose_suites(&self, &all, &suites, why);
    for (size_t i = 0; made && i < all.count; i++) {
        made = (suites >> i & 1) == 0 || add_suite(&self, all.items[i], why);
    }
    return made && (chosen->count > 0 || refuse(why, "these options leave no family of cases"));
}
