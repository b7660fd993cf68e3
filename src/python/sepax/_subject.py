"""Makes a Python function the subject of `sepax verify`, while it stays in the caller's process.

For each batch of cases the program starts relay.c, which sends us its standard input and output.
We speak the protocol of spec/subjects.md on those.
"""

import bdb
import os
import signal
import socket
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from ._cases import Case, case_from_json
from ._errors import Error
from ._program import read_json, write_json

Function = Callable[[Case], Mapping[str, Any]]

# As for a command, a function that has never answered is allowed only a few timeouts.
MOST_FIRST_TIMEOUTS = 3


class _OutOfTime(BaseException):
    """It is no Exception, so that the function's own handlers let it through."""


@contextmanager
def _time_limit(seconds: float | None) -> Iterator[None]:
    """A signal can interrupt only the main thread. Elsewhere, lateness is noticed afterwards."""
    def interrupt(*_: object) -> None:
        raise _OutOfTime

    if seconds is None:
        yield
        return
    start = time.monotonic()
    if threading.current_thread() is threading.main_thread():
        their_delay, their_interval = signal.setitimer(signal.ITIMER_REAL, 0)
        their_handler = signal.signal(signal.SIGALRM, interrupt)
        try:
            try:
                signal.setitimer(signal.ITIMER_REAL, seconds)
                yield
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
        finally:
            signal.signal(signal.SIGALRM, their_handler or signal.SIG_DFL)
            if their_delay:
                left = max(their_delay - (time.monotonic() - start), 1e-6)
                signal.setitimer(signal.ITIMER_REAL, left, their_interval)
    else:
        yield
    if time.monotonic() - start > seconds:
        raise _OutOfTime


def _describe(error: Exception) -> str:
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    what = "".join(traceback.format_exception_only(type(error), error)).strip()
    text = f"{what[:200]} (at {os.path.basename(frame.f_code.co_filename)}:{line})"
    # The program refuses JSON that holds half of a surrogate pair, or a null character.
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\0")


class Subject:
    def __init__(self, function: Function, timeout: float | None) -> None:
        self.function, self.timeout = function, timeout
        self.first_exception: Exception | None = None
        self.batches = self.timeouts = 0
        self.has_answered = False

    def serve(self, channel: socket.socket) -> None:
        """Answers each relay in turn, until the program and all its relays have ended."""
        while True:
            sent, descriptors, _, _ = socket.recv_fds(channel, 1, 3)
            try:
                if not sent:
                    return
                if len(descriptors) != 3:
                    raise Error("this process has too many open files to receive the cases")
                for descriptor in descriptors:
                    os.set_inheritable(descriptor, False)
                # A pipe breaks only if the program has died, which its exit status will show.
                with suppress(BrokenPipeError):
                    self._answer_batch(*descriptors)
            finally:
                for descriptor in descriptors:
                    os.close(descriptor)

    def _answer_batch(self, cases: int, answers: int, word_when_done: int) -> None:
        self.batches += 1
        with open(cases, "rb", closefd=False) as lines:
            for line in lines:
                if not line.endswith(b"\n"):
                    return
                unwritten = memoryview(f"{self._answer(line)}\n".encode())
                while unwritten:
                    unwritten = unwritten[os.write(answers, unwritten):]
        os.write(word_when_done, b".")

    def _answer(self, line: bytes) -> str:
        if self.timeouts >= MOST_FIRST_TIMEOUTS and not self.has_answered:
            return write_json({"skip": "the function has answered nothing, and keeps timing out"})
        case = case_from_json(read_json(line))
        scene = case.get("scene")
        # The program takes each batch to go to a new process, and so sends a scene's earlier frames
        # again. Under a new name, they cannot be mixed with what the function remembers.
        alias = f"{scene}#{self.batches}"
        if scene is not None:
            case["scene"] = alias
        try:
            with _time_limit(self.timeout):
                answer: object = self.function(case)
        except _OutOfTime:
            self.timeouts += 1
            return write_json({"error": f"no answer in {self.timeout:g} s", "timeout": True})
        except bdb.BdbQuit:
            raise
        except Exception as error:
            self.first_exception = self.first_exception or error
            return write_json({"error": _describe(error)})
        self.has_answered = True
        if not isinstance(answer, Mapping):
            kind = "None" if answer is None else type(answer).__name__
            return write_json({"error": f"the function returned {kind}, and not a dict"})
        try:
            echo = {"scene": scene} if scene is not None and answer.get("scene") == alias else {}
            return write_json({**answer, **echo})
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            return write_json({"error": f"the function's answer is not data: {error}"})
