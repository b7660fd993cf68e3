"""Runs the sepax program, and turns its JSON and its complaints into Python's terms."""

import json
import os
import re
import subprocess
import warnings
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from numbers import Real
from typing import Any, NoReturn, Union

from ._errors import ArgumentError, Error, SepaxWarning
from ._native import BINARIES, RUN_TIME_ADVICE

PROGRAM = BINARIES / "sepax"
BAD_INPUT = 2

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]


def _integer(text: str) -> int | float:
    """The program writes a double as its shortest decimal, which may look like another integer."""
    double = float(text)
    return int(text) if abs(double) <= 2 ** 53 and text != "-0" else double


def read_json(text: str | bytes) -> Any:
    return json.loads(text, parse_int=_integer)


def _plain(value: Any) -> Any:
    """What json does not know: numpy's values and their like, and other containers."""
    if isinstance(value, (Real, Decimal)) and not hasattr(value, "__index__"):
        return float(value)
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return listed
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return list(value)
    raise TypeError(f"JSON has no form for {type(value).__name__}")


def write_json(value: object) -> str:
    return json.dumps(value, default=_plain, separators=(",", ":"))


def decode(output: bytes) -> str:
    return output.decode(errors="replace")


def remarks(errors: bytes) -> str:
    """Standard error, without what is meant only for a shell's user."""
    return re.sub(r"(?m)^sepax: |^See 'sepax \w+ --help'\.$", "", decode(errors)).strip()


@cache
def options_of(command: str) -> dict[str, bool]:
    """The keyword for each of a command's options, and whether the option takes a value."""
    rows = re.findall(r"(?m)^  --([\w-]+) ?(\S?)", run([command, "--help"], "options"))
    return {name.replace("-", "_"): bool(value) for name, value in rows if name != "help"}


def fail(command: str, status: int, said: str, argument: str) -> NoReturn:
    """Raises the exception for a run that gave no result.

    It names the first option that the complaint mentions, or else `argument`.
    """
    if status != BAD_INPUT:
        advice = f". {RUN_TIME_ADVICE}" if re.search("shared librar|Library not", said) else ""
        ending = f"died of signal {-status}" if status < 0 else f"exited with status {status}"
        raise Error(f"{PROGRAM} {ending}: {said}{advice}")
    named = re.findall(r"^(?:no|the) (suite|family) ", said)
    said = said.replace("sepax gen --list", "sepax.families()")

    def as_keyword(option: re.Match[str]) -> str:
        keyword = option[1].replace("-", "_")
        if keyword not in options_of(command):
            return option[0]
        named.append(keyword)
        return keyword

    said = re.sub(r"(?<!\S)--([a-z][a-z-]*)", as_keyword, said)
    argument = named[0] if named else argument
    raise ArgumentError(argument, re.sub(rf"^{argument}:? ", "", said))


def run(words: Sequence[str], argument: str) -> str:
    """The output of a command that must succeed. What else it says becomes a warning."""
    if any("\0" in word for word in words):
        raise ArgumentError(argument, "it holds a null character")
    done = subprocess.run([PROGRAM, *words], stdin=subprocess.DEVNULL, capture_output=True,
                          check=False)
    if done.returncode != 0:
        fail(words[0], done.returncode, remarks(done.stderr), argument)
    if done.stderr:
        warnings.warn(remarks(done.stderr), SepaxWarning, stacklevel=3)
    return decode(done.stdout)
