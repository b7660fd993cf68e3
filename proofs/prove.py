#!/usr/bin/env python3
"""Proves the library with Frama-C WP, and fails on any unproved goal.

    proofs/prove.py                                    everything
    proofs/prove.py src/exact/big.c                    one file's functions
    proofs/prove.py src/exact/big.c --function big_mul one function
    proofs/prove.py proofs/lemmas/depth.acsl           one file's lemmas

A .c file's run proves its functions and assumes the lemmas that it includes. Each lemma is proved
in the run of the .acsl file that states it. Settings other than the defaults are in runs/*.toml:

    [[run]]
    file = "src/sweep/sort.c"
    functions = ["less"]    # optional: only these functions or lemmas; the rest keep the defaults
    provers = ["gappa"]     # tried in this order
    steps = 500000
    reveal = ["PRODUCTS"]   # see spec/hidden.acsl
    options = ["-wp-model", "real"]
"""

import argparse
import os
import re
import subprocess
import sys
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("BUILD", "build")).resolve() / "proofs"
PROVED_FOLDERS = ["src/exact", "src/filter", "src/geometry", "src/sweep", "proofs/lemmas"]
TIERS = ["narrow", "wide"]
CPP_FLAGS = "-Isrc/include -Isrc -I."


@dataclass(frozen=True)
class Run:
    file: str
    functions: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    provers: list[str] = field(default_factory=lambda: ["cvc5", "z3"])
    steps: int = 300000
    reveal: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    tier: str = ""


def lemmas_in(file: str) -> list[str]:
    return re.findall(r"^\s*(?:/\*@)?\s*lemma\s+(\w+)", Path(file).read_text(), re.M)


def is_tiered(file: str) -> bool:
    headers = subprocess.run(["cc", "-MM", "-x", "c", *CPP_FLAGS.split(), file],
                             capture_output=True, text=True, check=False).stdout
    return "exact/tier.h" in headers


def runs_of(file: str, chosen: list[str]) -> list[Run]:
    special = [Run(**entry) for path in sorted(Path("proofs/runs").glob("*.toml"))
               for entry in tomllib.loads(path.read_text()).get("run", [])
               if entry["file"] == file]
    partial = [run for run in special if run.functions]
    rest = next((run for run in special if not run.functions), Run(file))
    rest = replace(rest, skipped=[name for run in partial for name in run.functions])
    if file.endswith(".acsl"):
        chosen = chosen or lemmas_in(file)
    elif not chosen:
        return [*partial, rest]
    runs = [replace(run, functions=[name for name in run.functions if name in chosen])
            for run in partial]
    runs.append(replace(rest, functions=[name for name in chosen if name not in rest.skipped]))
    return [run for run in runs if run.functions]


def command(run: Run, cache: bool, extra: list[str]) -> list[str]:
    if run.file.endswith(".acsl"):
        wrapper = BUILD / (run.file.replace("/", "-") + ".c")
        wrapper.write_text(f'#include "{run.file}"\n')
        selection = [str(wrapper), "-wp-prop=" + ",".join(run.functions)]
    else:
        selection = [run.file, "-wp-prop=-@lemma"]
        if run.functions:
            selection += ["-wp-fct", ",".join(run.functions)]
        elif run.skipped:
            selection += ["-wp-skip-fct", ",".join(run.skipped)]
    defines = "".join(f" -DREVEAL_{name}" for name in run.reveal)
    defines += " -DSX_WIDE" if run.tier == "wide" else ""
    return ["frama-c", f"-cpp-extra-args={CPP_FLAGS}{defines}", "-wp", "-wp-rte",
            "-warn-unsigned-overflow", "-warn-unsigned-downcast", "-wp-par", "1",
            "-wp-definitions-terminate", "-wp-declarations-terminate",
            "-wp-prover", ",".join(run.provers), "-wp-steps", str(run.steps),
            "-wp-timeout", "300", "-wp-cache", "update" if cache else "none",
            "-wp-cache-dir", str(BUILD / "cache"), *selection, *run.options, *extra]


def prove(run: Run, cache: bool, extra: list[str]) -> tuple[int, int]:
    start = time.monotonic()
    output = subprocess.run(command(run, cache, extra), stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True, check=False).stdout
    (BUILD / f"{run.file.replace('/', '-')}.{run.tier}.log").write_text(output)
    # Frama-C exits 0 with goals unproved, so the count is what matters.
    count = re.search(r"Proved goals:\s+(\d+) / (\d+)", output)
    proved, total = (int(count[1]), int(count[2])) if count else (0, 1)
    lines = [f"{proved:5} of {total:5}  {run.file} {run.tier}  {time.monotonic() - start:.0f} s"]
    if not count:
        lines.append(output)
    elif proved < total:
        lines += ["    unproved: " + goal for goal in
                  re.findall(r"^\[wp\] \[(?!Passed)[^\]]*\] Goal (\w+)(?! *: Valid)\b", output, re.M)]
    print("\n".join(lines), flush=True)
    return proved, total


def configure_why3() -> None:
    config = BUILD / "why3.conf"
    os.environ["WHY3CONFIG"] = str(config)
    provers = Path("proofs/setup/provers.conf")
    if config.exists() and config.stat().st_mtime > provers.stat().st_mtime:
        return
    config.write_text("[main]\nmagic = 14\n")
    subprocess.run(["why3", "config", "detect"], capture_output=True, check=True)
    with config.open("a") as stream:
        stream.write(provers.read_text().replace("@SETUP@", str(provers.parent.resolve())))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--function", default="", help="functions or lemmas, with commas")
    parser.add_argument("--no-cache", action="store_true")
    parser.add_argument("--tier", choices=TIERS, action="append",
                        help="default: both for everything, narrow for named files")
    parser.add_argument("--jobs", type=int, default=1)
    arguments, extra = parser.parse_known_args()
    os.chdir(ROOT)
    (BUILD / "cache").mkdir(parents=True, exist_ok=True)
    configure_why3()

    tiers = arguments.tier or (TIERS[:1] if arguments.files else TIERS)
    files = arguments.files or sorted(str(path) for folder in PROVED_FOLDERS
                                      for path in Path(folder).glob("*")
                                      if path.suffix in (".c", ".acsl"))
    chosen = [name for name in arguments.function.split(",") if name]
    runs = [replace(run, tier=tier) for file in files for run in runs_of(file, chosen)
            for tier in (tiers if is_tiered(file) else [""])]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        counts = list(pool.map(lambda run: prove(run, not arguments.no_cache, extra), runs))
    proved, total = sum(count[0] for count in counts), sum(count[1] for count in counts)
    print(f"{proved} of {total} goals proved")
    return 0 if proved == total > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
