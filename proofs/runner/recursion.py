"""Shows that recursive logic definitions end. WP accepts one that does not, and then proves false.

A definition must count a parameter towards a bound that stays the same:

    f(.., n, ..) = n <= BOUND ? no call of f : calls of f(.., n - 1, ..)

with <, or with >= or > and n + 1. Any positive whole step will do. A predicate may also be written
`n <= BOUND || ...`, `n > BOUND && ...` or `n > BOUND ==> ...`.
"""

import re
from collections.abc import Iterator

HEAD = re.compile(r"\b(?:predicate|logic\s[^=;(){}]*?)\s*\b(\w+)\s*(?:\{[^}]*\})?\s*"
                  r"\(([^()]*)\)\s*=")
GUARD = re.compile(r"\s*(\w+) (<=|<|>=|>) ([\w\s+-]+?)\s*(\?|\|\||&&|==>)")
LOOSER: dict[str, tuple[str, ...]] = {"?": (), "==>": ("?", "<==>"), "||": ("?", "==>", "^^"),
                                      "&&": ("?", "==>", "^^", "||")}


def outside_brackets(text: str) -> Iterator[tuple[int, str]]:
    """The characters at depth 0, up to and including the first bracket that closes nothing."""
    depth = 0
    for place, character in enumerate(text):
        if depth == 0:
            yield place, character
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            return


def body_at(text: str) -> str:
    """Up to the semicolon that belongs to no binder."""
    binders = 0
    for place, character in outside_brackets(text):
        binders += text.startswith(("\\forall", "\\exists", "\\let", "\\lambda"), place)
        if character == ";":
            if binders == 0:
                return text[:place]
            binders -= 1
    return text


def arguments_at(text: str) -> list[str]:
    ends = [place for place, character in outside_brackets(text) if character in ",)"]
    return [" ".join(text[start + 1:end].split()) for start, end in zip([-1, *ends], ends)]


def first_branch(text: str) -> str:
    """What follows a `?`, up to its own colon."""
    open_questions = 0
    for place, character in outside_brackets(text):
        open_questions += (character == "?") - (character == ":")
        if open_questions < 0:
            return text[:place]
    return text


def guard_covers(operator: str, rest: str) -> bool:
    """Whether no operator that binds more loosely lets part of the rest escape the guard."""
    return not any(rest.startswith(LOOSER[operator], place) for place, _ in outside_brackets(rest))


def ends(call: re.Pattern[str], parameters: list[str], body: str) -> bool:
    guard = GUARD.match(body)
    if not guard or guard[1] not in parameters:
        return False
    counter, comparison, bound, operator = guard.groups()
    rest = body[guard.end():]
    fixed = re.findall(r"[A-Za-z_]\w*", bound)
    if counter in fixed or not guard_covers(operator, rest):
        return False
    if operator == "?" and call.search(first_branch(rest)):
        return False
    rebound = " ".join(re.findall(r"\\(?:forall|exists|lambda|let)\b([^;=]*)", rest))
    if {counter, *fixed} & set(re.findall(r"\w+", rebound)):
        return False
    downwards = comparison.startswith("<") == (operator in ("?", "||"))
    step = re.compile(rf"{counter} {'-' if downwards else '[+]'} [1-9]\d*")
    calls = [dict(zip(parameters, arguments_at(rest[match.end():])))
             for match in call.finditer(rest)]
    return all(step.fullmatch(passed.get(counter, ""))
               and all(passed.get(name) == name for name in fixed if name in parameters)
               for passed in calls)


def unending_definitions(text: str) -> list[str]:
    """ACSL has no forward declarations, so a definition can only recur through itself."""
    found = []
    for head in HEAD.finditer(text):
        call = re.compile(rf"\b{head[1]}\s*(?:\{{[^}}]*\}})?\s*\(")
        body = body_at(text[head.end():])
        parameters = re.findall(r"(\w+)\s*(?:\[\w*\])*\s*(?:,|$)", head[2])
        if call.search(body) and not ends(call, parameters, body):
            found.append(head[1])
    return found
