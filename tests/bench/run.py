#!/usr/bin/env python3
"""Runs the lines of rows.txt whose names hold WORD, or whose program is WORD, and prints their
tables in Markdown.

Usage: run.py BUILD [WORD [MISSING_PROGRAM...]]
The rows that have a peer go to BUILD/bench.json, and all that tables.py needs to
BUILD/bench/results.json. A wrong answer fails the run; a missed target does not.
"""
import json
import subprocess
import sys
from pathlib import Path

from tables import Result, Row, all_rows, cells, header, line_of


def output_of(build: Path, row: Row) -> str:
    command = [str(build / "bench" / row.program), row.name, row.size]
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode != 0:
        sys.exit(f"{row.name} failed: {' '.join(command)}")
    return done.stdout


def race(build: Path, rows: list[Row]) -> dict[str, Result]:
    report = build / "bench.json"
    report.unlink(missing_ok=True)
    results = {}
    print(header("all"), flush=True)
    for row in rows:
        results[row.name] = json.loads(output_of(build, row)) | {"target": float(str(row.target))}
        print(line_of([f"`{row.name}`", *cells("all", results[row.name])]), flush=True)
    entries = [{"name": name} | {key: result[key] for key in ("peer", "ours_ns", "peer_ns")}
               for name, result in results.items()]
    report.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")
    return results


def main(build: str, word: str = "", *missing: str) -> None:
    rows = [row for row in all_rows() if word in row.name or word == row.program]
    if not rows:
        sys.exit(f"no name in tests/bench/rows.txt holds '{word}'")
    saved = Path(build, "bench", "results.json")
    saved.unlink(missing_ok=True)
    races = [row for row in rows if row.target and row.program not in missing]
    results = race(Path(build), races) if races else {}
    for row in rows:
        if not row.target:
            results[row.name] = {"text": output_of(Path(build), row)}
            print("\n" + results[row.name]["text"], end="", flush=True)
    if results:
        saved.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
