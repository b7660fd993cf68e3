"""Keeps the cores busy, and prints each run's result as it ends."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runner.frama_c import Outcome, Session, prove
from runner.guards import faults_of_run
from runner.runs import Run


def runs_at_once(cores: int) -> int:
    """Frama-C sleeps between looks at its prover, so one run doesn't fill a core."""
    return cores * 3 // 2


def expected_length(tiers: list[Run]) -> int:
    """A run takes about as long as its file is, less the share of any runs split off from it."""
    run = tiers[0]
    text = Path(run.file).read_text()
    share = len(run.functions) / max(text.count("assigns"), len(run.functions), 1)
    return int(len(text) * len(tiers) * (share or 1))


def prove_and_print(run: Run, session: Session) -> Outcome:
    outcome = prove(run, session)
    part = f"({run.functions[0]}{', ...' * (len(run.functions) > 1)})" if run.functions else ""
    title = " ".join(filter(None, [run.file, part, run.tier]))
    lines = [f"{outcome.proved:5} of {outcome.total:5}  {title}  {outcome.seconds:.0f} s",
             *(f"unproved: {goal}" for goal in outcome.unproved), *outcome.explanations,
             *faults_of_run(outcome)]
    print("\n    ".join(lines), flush=True)
    return outcome


def prove_all(pool: ThreadPoolExecutor, work: list[list[Run]], session: Session) -> list[Outcome]:
    """Longest first. A run's tiers go in turn, so that a goal that both share is proved once."""
    results = pool.map(lambda tiers: [prove_and_print(run, session) for run in tiers],
                       sorted(work, key=expected_length, reverse=True))
    return [outcome for outcomes in results for outcome in outcomes]
