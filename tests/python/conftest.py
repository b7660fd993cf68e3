"""Prints a line of TAP for each test, so that tests/run counts them with all the others."""

from typing import Any


def pytest_terminal_summary(terminalreporter: Any) -> None:
    for outcome in ("passed", "failed", "error", "skipped"):
        for report in terminalreporter.stats.get(outcome, []):
            verdict = "ok" if outcome == "passed" else "not ok"
            terminalreporter.write_line(f"{verdict} - {report.nodeid}")
