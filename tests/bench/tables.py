#!/usr/bin/env python3
"""The benchmark's tables in Markdown. As a program, it puts a run's results into the pages.

Usage: tables.py RESULTS PAGE...

A page marks each table with <!-- LAYOUT PATTERN... --> before it and <!-- end --> after it. The
patterns pick rows of rows.txt by name. A row that the run left out keeps the line that it has.
"""
import json
import re
import sys
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

Result = dict[str, Any]

MARKED = re.compile(r"<!-- (\w+) ([^>]*) -->\n(.*?)<!-- end -->", re.S)


class Row(NamedTuple):
    name: str
    program: str
    size: str
    target: str | None = None


def all_rows() -> list[Row]:
    lines = Path(__file__).with_name("rows.txt").read_text(encoding="utf-8").splitlines()
    return [Row(*line.split()) for line in lines if not line.startswith("#")]


def duration(ns: float) -> str:
    for unit, size in ("ms", 1e6), ("µs", 1e3):
        if ns >= 0.9995 * size:
            return f"{ns / size:.3g} {unit}" if ns < 999.5 * size else f"{ns / size:,.0f} {unit}"
    return f"{ns:.0f} ns"


def ratio(result: Result, key: str = "ours_ns") -> str:
    """A loss is in bold."""
    value = result[key] / result["peer_ns"]
    text = f"{value:.3g}" if value < 999.5 else f"{value:,.0f}"
    return f"**{text}**" if value > 1 else text


def target(result: Result) -> str:
    is_met = result["ours_ns"] / result["peer_ns"] <= result["target"]
    return f"≤ {result['target']:g}" + ("" if is_met else ", **missed**")


# How each column's cell is made, and whether it is a number.
COLUMNS: dict[str, tuple[Callable[[Result], str], bool]] = {
    "against": (lambda result: str(result["peer"]), False),
    "sepax": (lambda result: duration(result["ours_ns"]), True),
    "peer": (lambda result: duration(result["peer_ns"]), True),
    "ratio": (ratio, True),
    "target": (target, False),
    "other": (lambda result: ratio(result, "other_ns") if result.get("other_ns") else "", True),
    "remark": (lambda result: str(result["remark"]), False),
}

# A layout is a list of columns. One that is written "column:title" has that title.
LAYOUTS = {
    "all": "against,sepax,peer:the peer,ratio,target,other:by the batch or without it,remark",
    "times": "against,sepax,peer:the peer,ratio,target,remark",
    "batches": "against,sepax,peer:the peer,ratio,target,other:one call a pair,remark",
    "ratios": "against,ratio,target,remark",
    "onepeer": "sepax,peer:the peer,ratio,target,remark",
    "ownpeer": "sepax,ratio,target,remark",
    "collide": "sepax:`sx_collide`,peer:coal,ratio,target",
    "hit": "sepax:`sx_hit`,peer:coal,ratio,target",
}


def line_of(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def columns_of(*layouts: str) -> list[list[str]]:
    return [column.split(":") for layout in layouts for column in LAYOUTS[layout].split(",")]


def header(*layouts: str) -> str:
    columns = columns_of(*layouts)
    rules = "".join("--:|" if COLUMNS[column[0]][1] else "---|" for column in columns)
    return line_of(["work", *(column[-1] for column in columns)]) + "\n|---|" + rules


def cells(layout: str, result: Result) -> list[str]:
    return [COLUMNS[column[0]][0](result) for column in columns_of(layout)]


def picked(patterns: str) -> list[str]:
    return [row.name for pattern in patterns.split() for row in all_rows()
            if fnmatchcase(row.name, pattern)]


def lines_of(layout: str, patterns: str) -> dict[str, list[tuple[str, str]]]:
    """The rows and layouts on each line. "calls" puts collide-NAME and hit-NAME side by side."""
    if layout != "calls":
        return {name: [(name, layout)] for name in picked(patterns)}
    works = [name.removeprefix("collide-") for name in picked(patterns)]
    return {work: [(f"{call}-{work}", call) for call in ("collide", "hit")] for work in works}


def refreshed(marked: re.Match[str], results: dict[str, Result]) -> str:
    layout, patterns, old = marked.groups()
    if layout == "table":
        text = results[patterns]["text"].strip() if patterns in results else old.strip()
    else:
        lines = [header("collide", "hit") if layout == "calls" else header(layout)]
        for work, parts in lines_of(layout, patterns).items():
            if all(name in results for name, _ in parts):
                made = [cell for name, part in parts for cell in cells(part, results[name])]
                lines.append(line_of([f"`{work}`", *made]))
            else:
                lines += [line for line in old.splitlines() if line.startswith(f"| `{work}` |")]
        text = "\n".join(lines)
    return f"<!-- {layout} {patterns} -->\n\n{text}\n\n<!-- end -->"


def require_each_row_once(pages: list[str]) -> None:
    shown = [name for page in pages for layout, patterns, _ in MARKED.findall(page)
             for parts in lines_of(layout, patterns).values() for name, _ in parts]
    for row in all_rows():
        if shown.count(row.name) != 1:
            sys.exit(f"{row.name} is in {shown.count(row.name)} tables, and not in one")


def main(results_path: str, *page_paths: str) -> None:
    if not Path(results_path).exists():
        sys.exit(f"there is no {results_path}; run `make bench` first")
    results = json.loads(Path(results_path).read_text(encoding="utf-8"))
    pages = {path: Path(path).read_text(encoding="utf-8") for path in page_paths}
    require_each_row_once(list(pages.values()))
    for path, page in pages.items():
        Path(path).write_text(MARKED.sub(lambda marked: refreshed(marked, results), page),
                              encoding="utf-8")
    if kept := [row.name for row in all_rows() if row.name not in results]:
        print(f"The last run left out {len(kept)} rows, which keep their figures.", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
