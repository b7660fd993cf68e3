"""The ways in which every goal could be proved and a theorem still be false."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from runner.frama_c import Outcome
from runner.recursion import unending_definitions
from runner.runs import PROVED_FOLDERS, TRUSTED_SOURCE, lemmas_in

FORBIDDEN = {r"\baxiom\s+\w+": "an axiom; prove it as a lemma",
             r"\badmit\s+\S+": "an admitted clause; prove it",
             r"\bterminates(?!\s+\\true;)[^;]*": "a function that need not end; remove the clause"}


def faults_of_run(outcome: Outcome) -> list[str]:
    unit = outcome.unit
    faults = [f"`{found}` is {meaning}" for pattern, meaning in FORBIDDEN.items()
              for found in re.findall(pattern, unit.text)]
    faults += [f"{name} has no contract" for name in unit.calls if name not in unit.contracts]
    faults += [f"{name} is not shown to end; write it as proofs/runner/recursion.py says"
               for name in unending_definitions(unit.text)]
    faults += [f"the body of {name} could not be read; see proofs/runner/unit.py"
               for name in outcome.functions if name not in unit.calls]
    return faults + outcome.complaints


def trusted_functions() -> set[str]:
    header = Path(TRUSTED_SOURCE).with_suffix(".h")
    text = header.read_text() if header.exists() else ""
    return set(re.findall(r"^\w[\w *]*?\b(\w+)\(", text, re.M))


def full_name(outcome: Outcome, function: str) -> str:
    return f"{outcome.run.file}:{function}" if function in outcome.unit.statics else function


def stands_for(proof: Outcome, user: Outcome, function: str) -> bool:
    """Whether the proof covers the contract as the user sees it, since runs can hide clauses."""
    proved = Counter(proof.unit.contracts.get(function, []))
    seen = Counter(user.unit.contracts.get(function, []))
    return (proof.run.tier in ("", user.run.tier)
            and all(kind == "requires" for kind, _ in seen - proved)
            and all(kind == "ensures" for kind, _ in proved - seen))


def unproved_contracts(outcomes: list[Outcome]) -> set[str]:
    proofs: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        for function in outcome.functions:
            proofs.setdefault(full_name(outcome, function), []).append(outcome)
    trusted = trusted_functions()
    return {f"no run proves the contract of {function}"
            for user in outcomes
            for function in set(user.unit.contracts).union(*user.unit.calls.values()) - trusted
            if not any(stands_for(proof, user, function)
                       for proof in proofs.get(full_name(user, function), []))}


def unproved_lemmas(outcomes: list[Outcome]) -> set[str]:
    proofs = Counter((lemma, outcome.run.tier) for outcome in outcomes if outcome.run.proves_lemmas
                     for lemma in outcome.run.functions if lemma in outcome.unit.lemmas)
    needed = {(lemma, outcome.run.tier) for outcome in outcomes for lemma in outcome.unit.lemmas}
    faults = {f"no run proves the lemma {lemma}; state it in an .acsl file of a proved folder"
              for lemma, tier in needed if not proofs[lemma, tier] and not proofs[lemma, ""]}
    stated = Counter(lemma for folder in PROVED_FOLDERS for path in Path(folder).rglob("*")
                     if path.suffix in (".acsl", ".c", ".h") for lemma in lemmas_in(str(path)))
    proved = {lemma for lemma, _ in proofs}
    faults |= {f"no run proves the lemma {lemma}; state it in an .acsl file of a proved folder"
               for lemma in stated if lemma not in proved}
    return faults | {f"two lemmas are named {lemma}" for lemma in stated if stated[lemma] > 1}


def circular_arguments(outcomes: list[Outcome]) -> set[str]:
    """WP checks recursion within a file, and so never sees a circle through two."""
    uses: dict[str, set[str]] = {}
    for outcome in outcomes:
        for caller, callees in outcome.unit.calls.items():
            uses[full_name(outcome, caller)] = {full_name(outcome, callee)
                                                for callee in callees - {caller}}
        for place, lemma in enumerate(outcome.unit.lemmas):
            if outcome.run.proves_lemmas and lemma in outcome.run.functions:
                uses[f"lemma {lemma}"] = {f"lemma {name}" for name in outcome.unit.lemmas[:place]}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return {"these rest on each other: " + ", ".join(error.args[1])}
    return set()


def unseen_headers(outcomes: list[Outcome]) -> set[str]:
    """A contract in a header that no proved file includes reaches no run."""
    seen = {function for outcome in outcomes for function in outcome.unit.contracts}
    return {f"no run proves the contract of {function}"
            for folder in PROVED_FOLDERS for path in Path(folder).rglob("*.h")
            for function in re.findall(r"(?:assigns|ensures)\b[^@/]*[*@]/\n *\w[\w *]*?\b(\w+)\(",
                                       path.read_text())
            if function not in seen | trusted_functions()}


def faults_of_whole(outcomes: list[Outcome]) -> list[str]:
    return sorted(unproved_contracts(outcomes) | unseen_headers(outcomes)
                  | unproved_lemmas(outcomes) | circular_arguments(outcomes))
