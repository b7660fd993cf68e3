"""Checks, without running a command, that all that it names exists."""

import re
import shlex
import subprocess
from functools import cache
from pathlib import Path

PLACEHOLDER = re.compile(r"…|^[A-Z]+$")


class Fault(Exception):
    """Something wrong with an example."""


@cache
def make_database() -> str:
    return subprocess.run(["make", "--print-data-base", "--question", "Makefile"],
                          capture_output=True, text=True, check=True).stdout


def make_list(name: str) -> list[str]:
    """The words of a variable, or the prerequisites of a target."""
    return " ".join(re.findall(rf"(?m)^{re.escape(name)}(?: :=|:) (.*)", make_database())).split()


def make_arguments(command: str) -> tuple[list[str], dict[str, str]]:
    """The targets and the settings."""
    words = shlex.split(re.split(r"&&|[|;>]", command)[0], comments=True)[1:]
    return ([word for word in words if "=" not in word and not word.startswith("-")],
            dict(word.split("=", 1) for word in words if "=" in word))


def check_proved_names(files: list[str], functions: list[str]) -> None:
    for file in files:
        if not Path(file).exists():
            raise Fault(f"there is no {file}")
    # A file's run also proves the functions in its headers.
    sources = [source for file in map(Path, files) for source in (file, *file.parent.glob("*.h"))]
    text = "".join(source.read_text() for source in sources if source.is_file())
    for function in functions:
        if not re.search(rf"\b{function}\b", text):
            raise Fault(f"{function} is not in {' or '.join(files)}")


def check_make(command: str) -> None:
    targets, settings = make_arguments(command)
    for target in targets:
        if target not in make_list(".PHONY") and not PLACEHOLDER.search(target) and subprocess.run(
                ["make", "--dry-run", target], capture_output=True, check=False).returncode != 0:
            raise Fault(f"make has no target {target}")
    makefiles = "".join(Path(file).read_text() for file in make_list("MAKEFILE_LIST")
                        if not file.endswith(".d"))
    for name in settings:
        if not re.search(rf"\$\({name}[:)]", makefiles):
            raise Fault(f"make never reads {name}")
    if settings.get("FILE") and not PLACEHOLDER.search(settings["FILE"]):
        check_proved_names(settings["FILE"].split(),
                           re.findall(r"\w+", settings.get("FUNCTION", "")))


def check_prover(command: str) -> None:
    files, _, functions = command.partition("#")[0].partition("--function")
    check_proved_names([word for word in files.split()[1:] if "/" in word],
                       re.findall(r"\w+", functions.partition(" -")[0]))


def check_sepax(command: str, sepax: Path) -> None:
    words = re.split(r" -- | \| ", command)[0].split()[1:]
    named = [word for word in words[:1] if word.islower() and not word.startswith("-")]
    helped = subprocess.run([sepax, *named, "--help"], capture_output=True, text=True, check=False)
    if helped.returncode != 0:
        raise Fault(helped.stderr.strip())
    for option in re.findall(r"(?<!\S)--[\w-]+", " ".join(words)):
        if not re.search(rf"{option}(?![\w-])", helped.stdout):
            raise Fault(f"--help knows no {option}")


def check_mention(command: str, sepax: Path) -> None:
    match command.partition(" ")[0]:
        case "make":
            check_make(command)
        case "proofs/prove.py":
            check_prover(command)
        case "sepax" | "build/sepax":
            check_sepax(command, sepax)
