#!/usr/bin/env python3
"""Runs shards of the soak test, or sums their results. README.md explains the test."""
import argparse
import hashlib
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

Result = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
# All that decides the cases or the answers.
SOURCE_FOLDERS = ("src/include", "src/proved", "src/library", "src/oracle", "src/tool",
                  "fuzz/kinds", "fuzz/mutator", "tests/soak", "tests/support", "tests/bench/loads")
OUTCOMES = ("doubles", "double-doubles", "small integers", "declined", "refused")
SAME_IN_ALL = ("sources_digest", "compiler", "seed", "cases", "shards")


def sources_digest() -> str:
    digest = hashlib.sha256()
    for folder in SOURCE_FOLDERS:
        for path in sorted((ROOT / folder).rglob("*.[ch]")):
            digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]


def run_shard(options: argparse.Namespace, shard: int) -> Result:
    path: Path = options.output / f"shard-{shard}-of-{options.shards}.json"
    path.unlink(missing_ok=True)
    labels = {"sources_digest": sources_digest(), "seed": options.seed, "cases": options.cases,
              "shard": shard, "shards": options.shards}
    command = [options.program, *(str(labels[key]) for key in ("seed", "cases", "shard", "shards"))]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        sys.exit(f"shard {shard} did not finish: {' '.join(command)}")
    result: Result = json.loads(done.stdout) | labels
    path.write_text(json.dumps(result, indent=1) + "\n", encoding="utf-8")
    return result


def total(results: list[Result], *keys: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for result in results:
        for key in keys:
            result = result.get(key, {})
        counts.update(result)
    return counts


def require_one_whole_run(results: list[Result]) -> None:
    for key in SAME_IN_ALL:
        values = sorted({str(result[key]) for result in results})
        if len(values) > 1:
            sys.exit(f"the shards are not of one run: they differ in {key} ({', '.join(values)})")
    seen = Counter(result["shard"] for result in results)
    for shard in range(results[0]["shards"]):
        if seen[shard] != 1:
            sys.exit(f"shard {shard} is {'repeated' if seen[shard] else 'missing'}")
    counted = total(results, "totals")["cases"]
    if counted != results[0]["cases"]:
        sys.exit(f"the shards hold {counted:,} cases, and not {results[0]['cases']:,}")


def table_line(name: str, counts: Counter[str]) -> str:
    numbers = [counts.total(), *(counts[outcome] for outcome in OUTCOMES)]
    return f"| {name} | " + " | ".join(f"{number:,}" for number in numbers) + " |"


def report(results: list[Result]) -> None:
    print(f"| source | cases | {' | '.join(OUTCOMES)} |\n|---|{'--:|' * (1 + len(OUTCOMES))}")
    overall: Counter[str] = Counter()
    for name in sorted({name for result in results for name in result.get("sources", {})}):
        counts = total(results, "sources", name)
        overall += counts
        print(table_line(name, counts))
    print(table_line("**all**", overall))
    print(table_line("all pairs, by `sx_hit`", total(results, "hits")))
    totals, families = total(results, "totals"), total(results, "families")
    seconds = total(results, "microseconds").total() / 1e6
    print(f"\nSeed {results[0]['seed']}, sources {results[0]['sources_digest']}, compiler "
          f"{results[0]['compiler']}, {seconds:,.0f} seconds of processor time.\n"
          f"Of {totals['cases']:,} cases, {totals['compared']:,} were compared with the proved "
          f"call, and the oracle judged {totals['ties']:,} ties.\n"
          f"They come from {len(families)} families and workloads, with at least "
          f"{min(families.values(), default=0):,} from each.\n"
          f"Disagreements: {totals['disagreements']:,}.")
    if totals["disagreements"]:
        sys.exit(1)


def run(options: argparse.Namespace) -> None:
    if options.cases < 1 or options.shards < 1 or not 0 <= options.seed < 2**64:
        sys.exit("CASES and SHARDS must be positive, and SEED must fit in 64 bits")
    options.output.mkdir(parents=True, exist_ok=True)
    if options.shard is not None:
        if not 0 <= options.shard < options.shards:
            sys.exit(f"SHARD must be from 0 to {options.shards - 1}")
        report([run_shard(options, options.shard)])
        return
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda shard: run_shard(options, shard), range(options.shards)))
    require_one_whole_run(results)
    report(results)


def read_result(path: Path) -> Result:
    try:
        result: Result = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"{path}: {error}")
    if not isinstance(result, dict) or any(key not in result for key in (*SAME_IN_ALL, "shard")):
        sys.exit(f"{path} is not the result of a shard")
    return result


def add_up(options: argparse.Namespace) -> None:
    results = [read_result(path) for path in options.results]
    require_one_whole_run(results)
    report(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    running = commands.add_parser("run", help="run one shard, or all of them")
    running.add_argument("program")
    running.add_argument("output", type=Path, help="the folder for the results")
    for name in "seed", "cases", "shards", "jobs":
        running.add_argument(f"--{name}", type=int, default=1)
    running.add_argument("--shard", type=int)
    running.set_defaults(action=run)
    summing = commands.add_parser("sum", help="sum the results of all the shards of one run")
    summing.add_argument("results", type=Path, nargs="+")
    summing.set_defaults(action=add_up)
    options = parser.parse_args()
    options.action(options)


if __name__ == "__main__":
    main()
