"""verify: runs `sepax verify` with a Python function as its subject."""

import inspect
import os
import pathlib
import socket
import subprocess
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from numbers import Real
from typing import Any

from ._errors import ArgumentError, ArgumentTypeError, SepaxWarning
from ._native import BINARIES
from ._options import command_line
from ._program import BAD_INPUT, PROGRAM, decode, fail, read_json, remarks
from ._report import Report
from ._subject import Function, Subject

OTHER_SUBJECTS = ("plugin", "answers", "write_cases")
# The program cannot stop a function in our process, so Subject keeps the time instead.
NO_TIMEOUT = 10 ** 9
SECONDS_TO_STOP = 5


def _check_function(function: Any) -> None:
    if not callable(function) or inspect.iscoroutinefunction(function):
        raise ArgumentTypeError("function", "expected a plain function from a case to an answer, "
                                f"not {function!r}")


def _checked_timeout(timeout: Any) -> float | None:
    if timeout is None:
        return None
    if not isinstance(timeout, Real) or not float(timeout) > 0:
        raise ArgumentError("timeout", f"expected more than 0 seconds, not {timeout!r}")
    return min(float(timeout), NO_TIMEOUT / 10)


@contextmanager
def _stopping(program: "subprocess.Popen[bytes]") -> Iterator[None]:
    """However the block ends, the program has ended too. Asked first, it stops its own children."""
    try:
        yield
    finally:
        try:
            program.terminate()
            with suppress(subprocess.TimeoutExpired):
                program.wait(SECONDS_TO_STOP)
        finally:
            program.kill()
            program.wait()


def _judge(subject: Subject, words: list[str], folder: pathlib.Path) -> tuple[int, bytes, bytes]:
    """The program's exit status, its output and its errors."""
    ours, theirs = socket.socketpair()
    output, errors = folder / "output", folder / "errors"
    with ours, theirs, output.open("wb") as stdout, errors.open("wb") as stderr:
        # The caller's socket.setdefaulttimeout must not apply.
        ours.setblocking(True)
        theirs.setblocking(True)
        # In a session of its own, the program never sees a Ctrl-C that is meant for a debugger.
        program = subprocess.Popen(
            [PROGRAM, *words, "--", BINARIES / "python-function"], stdin=subprocess.DEVNULL,
            stdout=stdout, stderr=stderr, pass_fds=[theirs.fileno()], start_new_session=True,
            env=os.environ | {"SEPAX_RELAY_SOCKET": str(theirs.fileno())})
        with _stopping(program):
            theirs.close()
            subject.serve(ours)
            program.wait()
    return program.returncode, output.read_bytes(), errors.read_bytes()


def verify(function: Function, *, timeout: float | None = None, **options: Any) -> Report:
    """Judges `function` on hard cases, and shrinks those that it gets wrong.

    The function takes a Case and returns a dict, such as {"hit": True, "depth": 0.5}, or
    {"skip": "why"} to decline. It runs in this thread. An exception in it is a finding.

    The keywords are the options of `sepax verify`, as in suite="boxes" or depth_slack=0.05.
    `shapes` may hold shapes and paths, and `cases` may be a list. `timeout` has no default.
    """
    _check_function(function)
    for name in OTHER_SUBJECTS:
        if name in options:
            raise ArgumentTypeError(name, "this does not go with a function; use the sepax command")
    subject = Subject(function, _checked_timeout(timeout))
    with command_line("verify", {**options, "timeout": NO_TIMEOUT}) as line:
        folder = pathlib.Path(line.folder)
        report = options.get("json")
        if report is None:
            line.add("json", report := folder / "report.json")
        status, output, errors = _judge(subject, line.words, folder)
        said = line.in_callers_terms(remarks(errors))
        # The summary comes after the report, so without it a report could be an earlier run's.
        if not output or status not in (0, 1, BAD_INPUT) or not os.path.isfile(report):
            fail("verify", status, said, "cases" if "cases" in options else "options")
        with open(report, "rb") as file:
            data = read_json(file.read())
    if said and status != BAD_INPUT:
        warnings.warn(said, SepaxWarning, stacklevel=2)
    if unknown := data["not_judged"]["unknown"]:
        # The summary names them, but nobody sees the summary of a test that passes.
        warnings.warn("these keys of the answers are unknown, and were not judged: "
                      f"{', '.join(unknown)}", SepaxWarning, stacklevel=2)
    return Report(data, f"{decode(output)}{said}".strip(), status == 0, subject.first_exception)
