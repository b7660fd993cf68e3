#!/usr/bin/env python3
"""Runs the examples of the pages that are named, or of the whole manual. Usage: BUILD [PAGE...]

Each page is followed from the top, in a folder of its own that readers-files has filled.

    indented, sh, console   commands, which must succeed. A console shows their output too
    text                    the output of the commands just above
    c, cpp, python, cmake   a file, which takes its name from the next command that needs one
    json                    cases that sepax must accept

Any other block fails, unless examples.toml says what checks it. Of a command within a sentence, the
targets, settings and options must exist.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from mentions import Fault, check_mention, make_arguments, make_list
from pages import Block, blocks_of, commands_of, spans_of

HERE = Path(__file__).resolve().parent
RULES = tomllib.loads((HERE / "examples.toml").read_text())
FILE_NAMES = {"c": r"[\w-]+\.c\b", "cpp": r"[\w-]+\.cpp\b", "python": r"[\w-]+\.py\b"}
TIMEOUT_SECONDS = 600


def manual() -> list[Path]:
    return [Path("README.md"), Path("fuzz/README.md"),
            *sorted(page for top in ("docs", "spec", "proofs") for page in Path(top).rglob("*.md"))]


def reads(test: Path, page: Path) -> bool:
    return test.exists() and page.name in test.read_text()


def is_checked_elsewhere(page: Path, block: Block) -> bool:
    for rule in RULES["elsewhere"]:
        if page.match(rule["page"]) and re.match(rule["starts"], block.source):
            if "test" in rule and not reads(Path(rule["test"]), Path(rule["page"])):
                raise Fault(f"{rule['test']} does not read this page")
            return True
    return False


def as_run(command: str) -> str | None:
    """The command without what CI cannot afford, or None if nothing is left."""
    if command.startswith("proofs/prove.py"):
        return None
    for long, short in RULES["shortened"].items():
        command = re.sub(long, short, command)
    if command.split()[0] != "make":
        return command
    targets, _ = make_arguments(command)
    unrun = set(targets) & {*make_list("SLOW_CHECKS"), *sum(RULES["make"].values(), [])}
    if targets and unrun == set(targets):
        return None
    return " ".join(word for word in command.split(" ") if word not in unrun)


class Reader:
    """Someone who types in what a page says."""

    def __init__(self, page: Path, build: Path, folder: Path) -> None:
        self.sepax, self.folder = build / "sepax", folder
        self.unsaved: list[Block] = []
        self.output: str | None = None
        path = f"{folder}/.local/bin:{os.environ['PATH']}"
        self.environment = os.environ | {"HOME": str(folder), "PATH": path}
        subprocess.run([HERE / "readers-files", build, folder, page.resolve()], check=True)

    def run(self, command: str, text: str = "") -> str:
        try:
            done = subprocess.run(["bash", "-eo", "pipefail", "-c", command], input=text, text=True,
                                  cwd=self.folder, env=self.environment, capture_output=True,
                                  timeout=TIMEOUT_SECONDS, check=False)
        except subprocess.TimeoutExpired as error:
            raise Fault(f"too slow: {command}") from error
        may_find = any(re.search(subject, command) for subject in RULES["faulty_subjects"])
        if done.returncode not in ((0, 1) if may_find else (0,)):
            raise Fault(f"status {done.returncode} from {command}\n"
                        f"{done.stdout[-1000:]}{done.stderr[-1000:]}")
        return done.stdout

    def name_for(self, file: Block, command: str) -> str | None:
        if file.language == "cmake":
            return "CMakeLists.txt" if command.startswith("cmake") else None
        names: list[str] = re.findall(rf"(?<!\S){FILE_NAMES[file.language]}", command)
        return names[0] if names else None

    def type_in(self, command: str) -> str:
        check_mention(command, self.sepax)
        for file in self.unsaved[:]:
            if name := self.name_for(file, command):
                (self.folder / name).write_text(file.text)
                self.unsaved.remove(file)
        affordable = as_run(command)
        return self.run(affordable) if affordable else ""

    def follow(self, block: Block) -> None:
        above, self.output = self.output, None
        if block.language in ("sh", "console") and commands_of(block):
            for command, shown in commands_of(block):
                self.output = self.type_in(command)
                if shown is not None:
                    expect(shown, self.output)
        elif block.language == "text" and above is not None:
            expect(block.text, above)
        elif block.language in (*FILE_NAMES, "cmake"):
            self.unsaved.append(block)
        elif block.language == "json":
            self.run(f"{shlex.quote(str(self.sepax))} solve", block.text)
        else:
            raise Fault("nothing runs this block")


def expect(shown: str, printed: str) -> None:
    if printed != shown:
        raise Fault(f"the page shows\n{shown}but the command prints\n{printed}")


def faults_of(page: Path, build: Path) -> list[tuple[int, str]]:
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        reader = Reader(page, build, Path(folder))
        for block in blocks_of(page):
            try:
                if not is_checked_elsewhere(page, block):
                    reader.follow(block)
            except Fault as fault:
                faults.append((block.line, str(fault)))
    faults += [(file.line, "no command uses this file") for file in reader.unsaved]
    for line, span in spans_of(page):
        try:
            check_mention(span, reader.sepax)
        except Fault as fault:
            faults.append((line, str(fault)))
    return faults


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    # An example's make is no child of the make that runs the tests.
    for name in ("MAKEFLAGS", "MAKELEVEL"):
        os.environ.pop(name, None)
    # Make knows a file by one spelling of its path.
    os.environ["BUILD"] = str(build).removeprefix(f"{Path.cwd()}/")
    faults = [f"{page}:{line}: {fault}" for page in [*map(Path, sys.argv[2:])] or manual()
              for line, fault in faults_of(page, build)]
    for fault in faults:
        print(fault)
    if faults:
        print("tests/manual/examples.py says how examples are run.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
