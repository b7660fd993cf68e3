#!/usr/bin/env python3
"""Runs the lines of rows.txt whose names hold WORD, and prints their tables in Markdown.

Usage: run.py BUILD [WORD]
The rows that have a peer also go to BUILD/bench.json. A wrong answer fails the run; a missed
target does not.
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

Result = dict[str, Any]

HEADER = """\
| work | peer | sepax | the peer | ratio | target | the other way | remark |
|---|---|--:|--:|--:|---|--:|---|"""


class Row(NamedTuple):
    name: str
    program: str
    size: str
    target: str | None = None


def rows_with(word: str) -> list[Row]:
    lines = Path(__file__).with_name("rows.txt").read_text(encoding="utf-8").splitlines()
    rows = [Row(*line.split()) for line in lines if not line.startswith("#")]
    return [row for row in rows if word in row.name or word == row.program]


def output_of(build: Path, row: Row) -> str:
    command = [str(build / "bench" / row.program), row.name, row.size]
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode != 0:
        sys.exit(f"{row.name} failed: {' '.join(command)}")
    return done.stdout


def duration(ns: float) -> str:
    for unit, size in ("ms", 1e6), ("µs", 1e3):
        if ns >= size:
            return f"{ns / size:.3g} {unit}" if ns < 999 * size else f"{ns / size:,.0f} {unit}"
    return f"{ns:.0f} ns"


def table_line(row: Row, target: float, result: Result) -> str:
    ratio = result["ours_ns"] / result["peer_ns"]
    one_call = result["other_ns"] / result["peer_ns"]
    cells = [
        f"`{row.name}`",
        result["peer"],
        duration(result["ours_ns"]),
        duration(result["peer_ns"]),
        f"{ratio:.3g}",
        f"≤ {target:g}" + ("" if ratio <= target else ", **missed**"),
        f"{one_call:.3g}" if one_call else "",
        result["remark"],
    ]
    return "| " + " | ".join(cells) + " |"


def race(build: Path, rows: list[Row]) -> None:
    report = build / "bench.json"
    report.unlink(missing_ok=True)
    entries = []
    print(HEADER, flush=True)
    for row in rows:
        result = json.loads(output_of(build, row))
        print(table_line(row, float(str(row.target)), result), flush=True)
        entries.append({"name": row.name} | {k: result[k] for k in ("peer", "ours_ns", "peer_ns")})
    report.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")


def main(build: str, word: str = "", *missing: str) -> None:
    rows = rows_with(word)
    if not rows:
        sys.exit(f"no name in tests/bench/rows.txt holds '{word}'")
    rows = [row for row in rows if row.program not in missing]
    if races := [row for row in rows if row.target]:
        race(Path(build), races)
    for row in rows:
        if not row.target:
            print("\n" + output_of(Path(build), row), end="", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
