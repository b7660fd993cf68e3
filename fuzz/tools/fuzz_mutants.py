#!/usr/bin/env python3
"""Plants each fault of fuzz/mutants.toml in a copy of the source, and times the search for it from
an empty corpus, in seconds of CPU. --plain-seconds also times it with the plain decoder."""

import argparse
import shutil
import subprocess
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from campaign import Campaign, Target, at_least_one, run_main, run_program

# These take bytes as they come, so they have no other decoder to be compared with.
BYTE_TARGETS = ("integers", "short_numbers", "cases", "answers", "obj", "doubles")
A_DAY = 86400


@dataclass(frozen=True)
class Mutant:
    name: str
    file: str
    old: str  # must occur exactly once
    new: str
    target: str


def misfit(mutant: Mutant) -> str:
    path = Path(mutant.file)
    count = path.read_text().count(mutant.old) if path.is_file() else 0
    return "" if count == 1 else f"its old text occurs {count} times in {path}, not once"


def build(mutant: Mutant, built: Path, copy: Path) -> Path | None:
    """The copies keep their times, so make compiles only what the fault touches."""
    shutil.copy2("Makefile", copy)
    for folder in (".ci", "spec", "src", "proofs", "tests", "fuzz"):
        shutil.copytree(folder, copy / folder, ignore=shutil.ignore_patterns("seeds"))
    for folder in ("covered", "plain", "traced"):
        if (built / folder).is_dir():
            shutil.copytree(built / folder, copy / built / folder)
    (copy / mutant.file).write_text(Path(mutant.file).read_text().replace(mutant.old, mutant.new))
    program = built / "bin" / mutant.target
    make = ["make", "--silent", "-C", str(copy), f"FUZZ_BUILD={built}", "WARNINGS=-w", str(program)]
    return copy / program if subprocess.run(make, check=False).returncode == 0 else None


def time_to_find(program: Path, sound: Path, seed: int, limit: int, plain: bool) -> float | None:
    """A finding counts only if the target without the fault passes that input."""
    campaign = Campaign(A_DAY, 1, A_DAY, 2048, program.parent)
    campaign.prepare(Target(program))
    log = program.with_suffix(".log")
    environment = {"ASAN_SYMBOLIZER_PATH": ""} | ({"SEPAX_FUZZ_PLAIN": "1"} if plain else {})
    command = [*campaign.command(Target(program)), f"-seed={seed}"]
    run = run_program(command, log, environment, cpu_limit=limit)
    finding = run.finding()
    if finding and run_program([str(sound), str(finding)], log, environment).status != 0:
        kept = shutil.copy(finding, sound.parent.parent)
        raise OSError(f"{sound} fails on {kept} with no fault planted; mend that first")
    return run.cpu_seconds if finding else None


def shown(seconds: float | None, limit: int) -> str:
    return f"> {limit} s" if seconds is None else f"{seconds:.1f} s"


def catch(mutant: Mutant, options: argparse.Namespace) -> bool:
    if misfit(mutant):
        print(f"MISSED  {mutant.name}: {misfit(mutant)}", flush=True)
        return False
    with tempfile.TemporaryDirectory(dir=options.build.absolute()) as copy:
        program = build(mutant, options.build, Path(copy))
        if not program:
            print(f"MISSED  {mutant.name}: it does not compile", flush=True)
            return False
        sound = options.build / "bin" / mutant.target
        ours = time_to_find(program, sound, options.seed, options.seconds, plain=False)
        baseline = "-"
        if options.plain_seconds > 0 and mutant.target not in BYTE_TARGETS:
            baseline = shown(time_to_find(program, sound, options.seed, options.plain_seconds,
                                          plain=True), options.plain_seconds)
    print(f"{'MISSED' if ours is None else 'caught'}  {shown(ours, options.seconds):>7}  "
          f"plain {baseline:>7}  {mutant.target:12}  {mutant.name}", flush=True)
    return ours is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build/fuzz"), help="of the targets")
    parser.add_argument("--list", type=Path, default=Path("fuzz/mutants.toml"))
    parser.add_argument("--seconds", type=at_least_one, default=60, help="for each (default 60)")
    parser.add_argument("--seed", type=at_least_one, default=1,
                        help="libFuzzer's (default 1); runs still vary, as it favours quick inputs")
    parser.add_argument("--only", default="", help="the mutants whose name or file holds this")
    parser.add_argument("--plain-seconds", type=int, default=0, help="for each (default: none)")
    options = parser.parse_args()
    if options.build.is_absolute() or ".." in options.build.parts:
        parser.error("the build folder is copied with the source, so give a path within that")
    listed = [Mutant(**entry) for entry in tomllib.loads(options.list.read_text())["mutant"]]
    chosen = [mutant for mutant in listed if options.only in mutant.name + mutant.file]
    caught = sum(catch(mutant, options) for mutant in chosen)
    print(f"{caught} of {len(chosen)} mutants caught")
    return 0 if chosen and caught == len(chosen) else 1


if __name__ == "__main__":
    run_main(main)
