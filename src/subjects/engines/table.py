#!/usr/bin/env python3
"""Judges the engines of table.toml, and prints the table in Markdown.

Usage: table.py BUILD [NAME...]
Each engine's findings go to BUILD/engines/NAME.json and NAME.html, and those of the run that
judges its points to NAME_points.json and NAME_points.html. Run it through `make engines`, which
says where the conda-forge packages are, and which of them are missing.
"""
import json
import os
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

Row = dict[str, Any]
Report = dict[str, Any]

COLUMNS = {
    "missed hits": ["missed_hit"],
    "false hits": ["false_hit"],
    "wrong depths": ["depth", "distance", "state"],
    "wrong times": ["time"],
    "wrong normals": ["normal"],
    "wrong points": ["point", "manifold"],
    "wrong lists": ["hull", "order", "pairs"],
    "NaN": ["not_finite"],
    "crashes": ["crash", "timeout"],
}


class Run(NamedTuple):
    """One call of `sepax verify` for a row."""
    name: str
    fields: list[str]
    conventions: list[str]


def read_rows() -> dict[str, Row]:
    given = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    rows: dict[str, Row] = {}
    for name, own in given.items():
        if isinstance(own, dict):
            defaults = {"adapter": name, "count": given["count"]}
            row = rows[name] = (rows[own["like"]] if "like" in own else defaults) | own
            row["cases"] = row["cases"].format(hull_families=given["hull_families"])
            if is_curved(row):
                row["count"] = given["curved_count"]
    return rows


def suite_of(row: Row) -> str:
    return str(row["cases"].split()[1])


def is_curved(row: Row) -> bool:
    return suite_of(row).startswith("curved")


def subject_of(build: Path, row: Row) -> list[str]:
    name = row["adapter"]
    if "package" in row:
        return ["--", "node", f"{build}/node/src/subjects/engines/npm/{name}.mjs"]
    words = shlex.split(row.get("subject", "--plugin {build}/engines/{name}.so"))
    return [word.format(build=build, name=name) for word in words]


def conda_prefix(build: Path) -> Path:
    return Path(os.environ.get("CONDA_engines", build / "conda/engines"))


def missing_packages(row: Row) -> str:
    return os.environ.get(f"MISSING_{row['conda']}", "") if "conda" in row else ""


def environment_of(build: Path, row: Row) -> dict[str, str]:
    """conda-forge's libraries need its own C++ library. sepax would load the system's before it
    loads the plugin, and that one may be too old."""
    preload = {"LD_PRELOAD": f"{conda_prefix(build)}/lib/libstdc++.so.6"} if "conda" in row else {}
    return {**os.environ, **preload}


def version_of(build: Path, row: Row) -> str:
    if "conda" in row:
        [record] = conda_prefix(build).glob(f"conda-meta/lib{row['conda']}-[0-9]*.json")
        return str(json.loads(record.read_text())["version"])
    if "package" in row:
        manifest = build / "node/node_modules" / row["package"] / "package.json"
        return str(json.loads(manifest.read_text())["version"])
    asked = subprocess.run(row["version"], shell=True, capture_output=True, text=True, check=False)
    return asked.stdout.strip() or "unknown"


def verify(build: Path, name: str, row: Row, options: list[str]) -> Report:
    command = [f"{build}/sepax", "verify", "--json", "-", *shlex.split(row["cases"]), *options,
               *subject_of(build, row)]
    run = subprocess.run(command, capture_output=True, text=True, check=False,
                         env=environment_of(build, row))
    if run.returncode not in (0, 1):
        sys.exit(f"{run.stderr}{name} could not be judged: {shlex.join(command)}")
    report: Report = json.loads(run.stdout)
    if "protocol" in report["kinds"]:
        sys.exit(f"{run.stderr}the adapter for {name} breaks the protocol: {shlex.join(command)}")
    return report


def runs_of(name: str, row: Row) -> list[Run]:
    """Points have a run of their own. A convention for them then excuses nothing else, and the
    normal still gets the push test, which a manifold would replace."""
    conventions = shlex.split(row.get("conventions", ""))
    if "points" not in row:
        return [Run(name, [], conventions)]
    return [Run(name, ["--judge", "hit,state,depth,distance,normal,mtv"], conventions),
            Run(f"{name}_points", [], shlex.split(row["points"]))]


def first_findings(reports: list[Report]) -> dict[int, str]:
    """Returns the kind of each failing case's first finding, by the case's number."""
    return {finding["number"]: finding["kind"]
            for report in reversed(reports) for finding in report["findings"]}


def measure(build: Path, name: str, row: Row) -> list[object]:
    print(f"Judging {name}...", file=sys.stderr)
    fair, strict = [], []
    runs = runs_of(name, row)
    # Without its conventions, most of an engine's curved answers would be slow findings.
    counts_conventions = any(run.conventions for run in runs) and not is_curved(row)
    for run in runs:
        stem = build / "engines" / run.name
        options = ["--count", str(row["count"]), *run.fields]
        report = verify(build, name, row, [*options, *run.conventions, "--html", f"{stem}.html",
                                           "--shrink", "1" if is_curved(row) else "4"])
        stem.with_suffix(".json").write_text(json.dumps(report))
        fair.append(report)
        strict.append(verify(build, name, row, [*options, "--shrink", "0"])
                      if counts_conventions and run.conventions else report)
    found = list(first_findings(fair).values())
    if uncounted := set(found).difference(*COLUMNS.values()):
        sys.exit(f"{name} has a finding that no column counts: {min(uncounted)}")
    excused = len(first_findings(strict)) - len(found) if counts_conventions else "-"
    faults: dict[str, object] = {column: sum(map(found.count, kinds))
                                 for column, kinds in COLUMNS.items()}
    first = fair[0]
    if "points" not in row and "point" not in first["judged"]:
        faults["wrong points"] = "-"
    return [row["title"], version_of(build, row), suite_of(row).replace(",", ", "),
            first["cases"] - first["skipped"], first["skipped"], first["undecided"], excused,
            *faults.values()]


def line_of(cells: list[Any]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    rows = read_rows()
    names = sys.argv[2:] or list(rows)
    if unknown := [name for name in names if name not in rows]:
        sys.exit(f"no engine is called {unknown[0]}; there are: {' '.join(rows)}")
    counts = ["judged", "declined", "undecided", "conventions", *COLUMNS]
    print(line_of(["engine", "version", "suite", *counts]))
    print(line_of(["---"] * 3 + ["--:"] * len(counts)))
    left_out = [name for name in names if missing_packages(rows[name])]
    for name in names:
        if name not in left_out:
            print(line_of(measure(Path(sys.argv[1]), name, rows[name])), flush=True)
    if left_out:
        print()
    for name in left_out:
        print(f"Left out the row {name}, which needs {missing_packages(rows[name])}. "
              "Run `make deps-conda-engines`.")


if __name__ == "__main__":
    main()
