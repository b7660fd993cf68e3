"""Checks that a hidden definition names all the memory that it reads.

Where a definition is hidden, WP takes its `reads` clause on trust, and one that says too little
lets the value survive a write that changes it. So the hidden declaration is put beside the revealed
one under another name, and WP must pass it every variable that it passes the revealed one.
"""

import re
from dataclasses import replace

from runner.frama_c import NO_PROVER, Outcome, Session, log_of, prove
from runner.runs import Run, sources

DECLARATION = re.compile(r"\b(?P<kind>predicate|logic\s[^=;(){}]*?)\s*\b(?P<name>\w+)\s*"
                         r"(?P<labels>\{[^}]*\})?\s*\((?P<parameters>[^()]*)\)\s*"
                         r"(?P<reads>reads\b[^;]*)?;")
VARIABLE = re.compile(r"\b(?![LP]_|F\d+_)[A-Za-z]\w*_\d+\b")


def probe(hidden: re.Match[str]) -> str:
    name, labels, parameters = hidden["name"], hidden["labels"] or "", hidden["parameters"]
    call = labels + "(" + ", ".join(re.findall(r"(\w+)\s*(?:,|$)", parameters)) + ")"
    equals = "<==>" if hidden["kind"] == "predicate" else "=="
    return (f"/*@ axiomatic Probe{name} {{\n"
            f"  {hidden['kind']} Hidden{name}{labels}({parameters}) {hidden['reads'] or ''};\n"
            f"  lemma probe_{name}{labels or '{L}'}: \\forall {parameters};\n"
            f"    Hidden{name}{call} {equals} {name}{call};\n}} */\n")


def reads_enough(name: str, log: str) -> bool:
    lemma = re.search(rf"^Lemma probe_{name}:.*?^Prove:(.*?)^$", log, re.M | re.S)
    hidden = lemma and re.search(rf"[LP]_Hidden{name}\b([^()]*)", lemma[1])
    if not lemma or not hidden:
        return False
    allowed = {*VARIABLE.findall(hidden[1]), *re.findall(r"\blet (\w+)", lemma[1])}
    return set(VARIABLE.findall(lemma[1])) <= allowed


def faults_beside(run: Run, hidden: list[re.Match[str]], session: Session) -> set[str]:
    switches = {switch for path in sources(".acsl")
                for switch in re.findall(r"\bREVEAL_(\w+)", path.read_text())}
    file = session.folder / "footprints.acsl"
    file.write_text("".join(map(probe, hidden)))
    probes = Run(str(file), [f"probe_{each['name']}" for each in hidden], provers=NO_PROVER,
                 reveal=sorted(switches), include=[*run.include, run.file], tier=run.tier)
    complaints = prove(probes, replace(session, options=["-wp-print"])).complaints
    log = log_of(probes, session).read_text()
    return set(complaints) or {f"{each['name']} reads memory that its hidden form does not name"
                               for each in hidden if not reads_enough(each["name"], log)}


def understated_reads(outcomes: list[Outcome], session: Session) -> set[str]:
    checked: set[str] = set()
    faults: set[str] = set()
    for outcome in outcomes:
        hidden = [each for each in DECLARATION.finditer(outcome.unit.text)
                  if each[0] not in checked]
        if hidden:
            faults |= faults_beside(outcome.run, hidden, session)
            checked |= {each[0] for each in hidden}
    return faults
