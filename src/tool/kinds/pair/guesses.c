/* Lists the guesses at a subject's mistake in the order in which they are tried, and applies one to a
 * sample. The guess of a collision margin is here, and the others are in the *_guesses.c files. */
#include "tool/kinds/pair/guesses.h"

#include "tool/cases/curved.h"
#include "tool/cases/writer.h"
#include "tool/judge/bounds.h"

#include <stdlib.h>
#include <string.h>

static bool solve_again(pair_sample *given)
{
    sx_bounded_answer found = {0};
    const sx_status status = collide_or_bound(&given->item.a.shape, &given->item.b.shape, &found);
    given->exact = found.answer;
    given->bounds = found.push;
    return status == SX_OK;
}

static bool with_margin(pair_sample *given)
{
    excuse_points(given);
    given->item.a.shape.radius += given->margin;
    return given->margin > 0 && solve_again(given);
}

static const guess margin = {
    "margin", "The shapes act as if they had a skin. If that is meant, give --margin",
    .reinterpret = with_margin};

const guess *const margin_guess = &margin;

static const guess reversal = {"reversed_normal", "", .misread = NULL};
static const guess_list first = {&reversal, 1};
static const guess_list last = {&margin, 1};

static const guess_list *const lists[] = {&first,        &shape_guesses,  &answer_guesses,
                                          &axis_guesses, &curved_guesses, &last};

size_t count_guesses(void)
{
    size_t count = 0;
    for (size_t i = 0; i < sizeof lists / sizeof(const guess_list *); i++) {
        count += lists[i]->count;
    }
    return count;
}

const guess *guess_at(size_t index)
{
    const guess_list *const *list = lists;
    for (; *list != &last && index >= (*list)->count; list++) {
        index -= (*list)->count;
    }
    return &(*list)->items[index];
}

/* Bounds are slow to find, and most guesses leave most pairs as they are. */
static bool needs_solving(const test_case *before, const test_case *after)
{
    if (!has_curved_shape(before)) {
        return true;
    }
    char *texts[] = {case_text(before), case_text(after)};
    const bool differ = strcmp(texts[0], texts[1]) != 0;
    free(texts[0]);
    free(texts[1]);
    return differ;
}

bool apply_guess(const guess *idea, pair_sample *given)
{
    if (idea->needs_curved && !has_curved_shape(&given->item)) {
        return false;
    }
    if (!idea->misread) {
        return !idea->reinterpret || idea->reinterpret(given);
    }
    const test_case before = given->item;
    idea->misread(&given->item.a);
    idea->misread(&given->item.b);
    return !needs_solving(&before, &given->item) || solve_again(given);
}
