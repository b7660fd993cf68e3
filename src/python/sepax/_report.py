"""What verify found: the program's JSON report and its summary, as objects."""

import re
from dataclasses import dataclass
from typing import Any

from ._cases import Case, case_from_json
from ._program import write_json


@dataclass(frozen=True)
class Finding:
    """A wrong answer. `expected`, `got` and `detail` are about `case`, as it was first sent."""

    kind: str  # such as "depth", "missed_hit" or "crash"
    family: str
    number: int  # verify(..., only=number) judges this case alone
    detail: str
    case: Case
    expected: dict[str, Any]
    got: Any
    shrunk: Case | None  # a simpler case that fails alike, if one was sought and found
    data: dict[str, Any]  # all the keys of spec/subjects.md

    def __repr__(self) -> str:
        return f"<Finding {self.kind} in {self.family}, case {self.number}: {self.detail}>"


def _finding(data: dict[str, Any]) -> Finding:
    shrunk = case_from_json(data["shrunk"]) if "shrunk" in data else None
    return Finding(data["kind"], data["family"], data["number"], data["detail"],
                   case_from_json(data["case"]), data["expected"], data["got"], shrunk, data)


class Report:
    """The result of verify. It prints as the program's summary, and is true if it is clean."""

    def __init__(self, data: dict[str, Any], summary: str, is_clean: bool,
                 exception: Exception | None) -> None:
        self.data = data
        """The whole JSON report of spec/subjects.md."""
        self.is_clean = is_clean
        """Whether the program's exit status was 0: some case passed, and nothing was wrong."""
        self.exception = exception
        """The first exception that the function raised, with its traceback."""
        self.cases: int = data["cases"]
        self.passed: int = data["passed"]
        self.undecided: int = data["undecided"]
        self.skipped: int = data["skipped"]
        self.known: int = data["known"]
        self.kinds: dict[str, int] = data["kinds"]
        self.findings = [_finding(each) for each in data["findings"]]
        summary = summary.replace("--json has them all", "the report's findings have them all")
        self._summary = re.sub(r"(?m)^(  replay +).* --only (\d+) -- .*$",
                               r"\1the same call with only=\2", summary)

    def assert_clean(self) -> None:
        """Raises AssertionError unless the run is clean. A run that decided nothing is not."""
        __tracebackhide__ = True  # pytest then shows the caller's line, and not this one.
        if not self.is_clean:
            raise AssertionError(self._failure()) from self.exception

    def _failure(self) -> str:
        """Test runners show the first line alone, so that is the verdict."""
        if not self.findings:
            return f"{self._summary.splitlines()[-1]}\n\n{self}"
        first = next((each for each in self.findings if each.shrunk), self.findings[0])
        detail = first.data.get("shrunk_result", first.data)["detail"]
        text = f"{len(self.findings)} of {self.cases} cases are wrong, such as: {detail}\n\n{self}"
        # The summary cuts a long case short, and with examples=0 it shows none.
        if not re.search(r"(?m)^  (shrunk|case) +\{.*\}$", self._summary):
            label = "shrunk" if first.shrunk else "case"
            text += f"\n\n{label}: {write_json(first.data[label])}"
        return text

    def __bool__(self) -> bool:
        return self.is_clean

    def __str__(self) -> str:
        return self._summary

    def __repr__(self) -> str:
        return (f"<Report of {self.cases} cases: {self.passed} passed, {self.undecided} undecided, "
                f"{self.skipped} skipped, {self.known} known, {len(self.findings)} findings>")
