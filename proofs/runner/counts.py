"""The table of goal counts in proofs/README.md.

A file counts under its folder, unless proofs/runs/parts.toml names its part. Code that holds a
`big` counts once for each tier.
"""

import re
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from runner.frama_c import Outcome
from runner.runs import SetupError, toml_files

README = Path("proofs/README.md")
TABLE = re.compile(r"(?<=<!-- counts -->\n).*?(?=<!-- /counts -->)", re.S)
NO_PLACE = f"{README} needs the lines <!-- counts --> and <!-- /counts --> for the goal counts"


def count_table(outcomes: list[Outcome], coq_statements: int) -> str:
    parts = [(part, pattern) for document in toml_files("proofs/runs")
             for part, patterns in document.get("parts", {}).items() for pattern in patterns]
    goals = Counter({part: 0 for part, _ in parts})
    for outcome in outcomes:
        file = outcome.run.file
        part = next((part for part, pattern in parts if fnmatch(file, pattern)), Path(file).parent)
        goals[str(part)] += outcome.total
    rows = [*goals.items(), ("Coq statements", coq_statements),
            ("all", goals.total() + coq_statements)]
    return "| part | goals |\n|---|---:|\n" + "".join(f"| {part} | {count:,} |\n"
                                                      for part, count in rows if count)


def stale_counts(table: str) -> list[str]:
    written = TABLE.search(README.read_text()) if README.exists() else None
    if not written:
        return [NO_PLACE]
    if written[0].strip() != table.strip():
        return [f"the goal counts in {README} are out of date; run `make prove-counts`"]
    return []


def write_counts(saved: Path) -> None:
    if not saved.exists():
        raise SetupError("there are no counts yet; run `make prove` first")
    if not README.exists() or not TABLE.search(README.read_text()):
        raise SetupError(NO_PLACE)
    README.write_text(TABLE.sub(lambda _: f"\n{saved.read_text()}\n", README.read_text()))
