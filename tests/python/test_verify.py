"""verify and generate: the real program, with a function of this process as its subject."""

import bdb
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import sepax
from sepax import Ball, Box, Case, Convex

Answer = dict[str, Any]
FEW: dict[str, Any] = {"family": "random", "count": 4, "shrink": 0}


def right(case: Case) -> Answer:
    found = sepax.collide(*case.pair)
    return {"hit": np.bool_(found.hit), "depth": np.longdouble(found.depth), "normal": found.normal,
            "distance": np.array(found.distance), "mtv": tuple(found.mtv)}


def never_hits(_: Case) -> Answer:
    return {"hit": False}


def test_a_closure_runs_in_this_thread_and_may_print(capfd: pytest.CaptureFixture[str]) -> None:
    seen = []

    def answer(case: Case) -> Answer:
        seen.append((threading.get_ident(), repr(case.pair)))
        os.write(1, b'{"hit":"noise"}\n')
        return right(case)

    report = sepax.verify(answer, suite="boxes", count=100)
    report.assert_clean()
    assert report and (report.cases, report.passed + report.undecided) == (100, 100)
    assert seen == [(threading.get_ident(), repr(case.pair)) for case in sepax.generate(count=100)]
    assert capfd.readouterr().out.count("noise") == 100


@pytest.mark.parametrize("examples", [0, 1])
def test_a_failure_shows_the_shrunk_case(examples: int) -> None:
    report = sepax.verify(never_hits, family="contained", count=3, shrink=1, examples=examples)
    assert not report and report.kinds == {"missed_hit": 3}
    (finding,) = [each for each in report.findings if each.shrunk]
    assert finding.shrunk and sepax.hit(*finding.shrunk.pair)
    assert len(str(finding.shrunk)) < len(str(finding.case))
    with pytest.raises(AssertionError, match="^3 of 3 cases are wrong") as caught:
        report.assert_clean()
    assert json.dumps(finding.data["shrunk"], separators=(",", ":")) in str(caught.value)
    assert (f"the same call with only={finding.number}\n" in str(report)) == bool(examples)
    again = sepax.verify(never_hits, family="contained", count=3, shrink=0, only=finding.number)
    assert [each.case for each in again.findings] == [finding.case]


@pytest.mark.parametrize("function, options, words", [
    (lambda _: {"skip": "not mine"}, FEW, "no case was decided"),
    (right, {"count": 0}, "there were no cases"),
    (right, {"cases": [*sepax.generate(family="random", count=1), {"a": 1}]}, r"cases\[1\]: "),
])
def test_a_run_that_shows_nothing_is_not_clean(function: Any, options: Any, words: str) -> None:
    report = sepax.verify(function, **options)
    assert not report.findings and not report.is_clean
    with pytest.raises(AssertionError, match=words):
        report.assert_clean()


def test_an_exception_is_a_finding_that_shrinks() -> None:
    def answer(case: Case) -> Answer:
        if "rotation" in case["b"]:
            raise LookupError("no turns\nplease \udc80")
        return right(case)

    report = sepax.verify(answer, family="random", count=2, shrink=1)
    finding = report.findings[0]
    assert finding.kind == "crash" and "LookupError: no turns" in finding.detail
    assert "(at test_verify.py:" in finding.detail
    assert finding.shrunk and "rotation" in finding.shrunk["b"]
    assert "rotation" not in finding.shrunk["a"]
    with pytest.raises(AssertionError) as caught:
        report.assert_clean()
    assert isinstance(caught.value.__cause__, LookupError)


@pytest.mark.parametrize("answer, kind", [
    ({"hit": True, "depth": np.float32("nan")}, "not_finite"),
    ({"hit": True, "normal": np.full(3, np.inf)}, "not_finite"),
    ({"hit": "yes"}, "protocol"), ({}, "protocol"), (None, "crash"), (True, "crash"),
    ({"hit": True, "depth": np.complex128(1)}, "crash"), ({"hit": object()}, "crash"),
])
def test_a_broken_answer_is_a_finding(answer: Answer, kind: str) -> None:
    assert sepax.verify(lambda _: answer, **FEW).kinds == {kind: 4}


def test_keywords_are_the_programs_options(tmp_path: Path) -> None:
    known, report_file = tmp_path / "known.jsonl", tmp_path / "report.json"
    options: Any = {"suite": ["boxes", "polygons"], "family": "contained", "count": np.int64(6),
                    "shrink": 0, "depth_slack": np.float32(0.1), "band": (-1, 2), "flat": True,
                    "exact": False, "seed": None, "jobs": 3}
    first = sepax.verify(never_hits, write_known=known, json=report_file, **options)
    assert first.data == json.loads(report_file.read_text())
    assert [first.data["rules"][key] for key in ("depth_slack", "band", "flat", "exact")] == [
        13421773 / 2 ** 27, [-1, 2], True, False]
    second = sepax.verify(never_hits, known=known, **options)
    assert second.is_clean and second.known == 6
    assert not sepax.verify(right, known=known, **options).is_clean
    with pytest.raises(sepax.ArgumentError):
        sepax.verify(right, json=report_file, suite="none")


@pytest.mark.parametrize("options, words", [
    ({"sute": "boxes"}, "sute: verify has no such option; did you mean suite"),
    ({"count": -1}, "count: takes a whole number"),
    ({"shrink": False}, "shrink: takes a whole number"),
    ({"precision": np.float32}, "precision: .*single"),
    ({"exact": "no"}, "exact: expected True or False"),
    ({"suite": "boxs"}, "suite: .*boxes"),
    ({"family": "nothing"}, "family: "),
    ({"timeout": 0}, "timeout: expected more than 0"),
    ({"json": "-"}, "json: '-' cannot be used"),
    ({"plugin": "a.so"}, "plugin: this does not go with a function"),
    ({"shapes": [Ball(1), np.eye(3)]}, r"shapes\[1\]: expected a shape or a path"),
    ({"shapes": [Ball(1), Box([1e20, 1, 1])]}, r"shapes\[1\]: its numbers must be"),
    ({"shapes": ["a.jsonl", {"box": [1, -1]}]}, r"shapes\[1\]: box\[1\]: .* negative"),
    ({"shapes": [Ball(1), "no.stl"]}, r"shapes\[1\]: .*no.stl: .*; check the path"),
    ({"shapes": []}, "shapes: give at least one"),
    ({"cases": "no such file"}, "cases: .*no such file"),
])
def test_a_bad_option_is_named(options: Any, words: str) -> None:
    with pytest.raises(sepax.ArgumentError, match="^" + words):
        sepax.verify(right, **options)


def test_own_shapes_come_back_as_they_went(tmp_path: Path) -> None:
    wedge: list[list[float]] = [[0, 0, 0], [0.7, 0, 0], [0, 0.3, 0], [0, 0, 0.4]]
    obj = tmp_path / "wedge.obj"
    obj.write_text("".join("v {} {} {}\n".format(*point) for point in wedge))
    seen = set()

    def answer(case: Case) -> Answer:
        seen.update([case.a, case.b])
        return right(case)

    sepax.verify(answer, shapes=[Ball(0.1), obj, Box([1, 2, 3])], count=30).assert_clean()
    assert seen == {Ball(0.1), Convex(wedge), Box([1, 2, 3])}


def test_meshes_are_found_from_the_working_folder_and_come_as_points(
        tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    points = [[float(i), float(i * i), float(i % 2)] for i in range(40)]
    for name in "a.obj", "a,b.OBJ":
        Path(name).write_text("".join("v {} {} {}\n".format(*point) for point in points))
    for shape in "a,b.OBJ", {"mesh": "a.obj"}, {"obj": Path("a.obj")}:
        assert sepax.generate(shapes=[shape], count=1)[0]["a"]["points"] == points
    sepax.verify(right, cases=[{"a": {"mesh": "a.obj"}, "b": Ball(1)}]).assert_clean()
    report = sepax.verify(lambda case: {"skip": ""} if "points" in case["a"] else right(case),
                          shapes="a.obj", send_obj=True, family="random", count=1)
    assert report.passed == 1


def test_a_misspelt_key_does_not_pass_in_silence() -> None:
    with pytest.warns(sepax.SepaxWarning, match="not judged: dist$"):
        sepax.verify(lambda case: {"hit": sepax.hit(*case.pair), "dist": 9}, **FEW).assert_clean()


def test_a_scene_that_is_sent_again_starts_afresh() -> None:
    frames: dict[str, int] = {}
    cases = [{"scene": "s", "set": [{"id": i, "min": [0, 0], "max": [1, 1]}]} for i in (1, 2, 3)]

    def answer(case: Case) -> Answer:
        frames[case["scene"]] = frames.get(case["scene"], 0) + 1
        return {"scene": case["scene"], "pairs": set()}

    report = sepax.verify(answer, cases=cases)
    assert set(report.kinds) == {"pairs"} and report.findings[0].shrunk
    assert len(frames) > 1 and max(frames.values()) == 3


def test_a_function_that_hangs_is_stopped_if_there_is_a_timeout() -> None:
    def hang(_: Case) -> Answer:
        while True:
            with suppress(Exception):
                time.sleep(60)

    handler = signal.getsignal(signal.SIGALRM)
    report = sepax.verify(hang, timeout=0.01, family="random", count=9)
    assert (report.kinds, report.skipped) == ({"timeout": 3}, 6)
    assert signal.getsignal(signal.SIGALRM) == handler
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_runs_in_threads_do_not_mix() -> None:
    socket.setdefaulttimeout(1e-6)
    try:
        with ThreadPoolExecutor(2) as pool:
            reports = pool.map(lambda function: sepax.verify(
                function, family="contained", count=20, shrink=0, timeout=600), [right, never_hits])
            assert [report.passed for report in reports] == [20, 0]
    finally:
        socket.setdefaulttimeout(None)


def living_members_of(session: int) -> list[Path]:
    members = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, its_session = status.read_text().rpartition(")")[2].split()[:4]
            members += [status] if int(its_session) == session and state != "Z" else []
    return members


def the_program() -> int:
    return int(Path("/proc/thread-self/children").read_text())


@pytest.mark.parametrize("ending", [KeyboardInterrupt, SystemExit, bdb.BdbQuit])
def test_an_interrupt_leaves_nothing_behind(ending: type[BaseException]) -> None:
    programs, descriptors = [], os.listdir("/proc/self/fd")

    def answer(_: Case) -> Answer:
        programs.append(the_program())
        assert len(living_members_of(programs[0])) >= 3
        raise ending

    with pytest.raises(ending):
        sepax.verify(answer, count=100, jobs=2)
    assert len(programs) == 1 and living_members_of(programs[0]) == []
    assert os.listdir("/proc/self/fd") == descriptors


def test_a_program_that_dies_is_an_error() -> None:
    def answer(case: Case) -> Answer:
        os.kill(the_program(), signal.SIGKILL)
        return right(case)

    with pytest.raises(sepax.Error, match="died of signal 9"):
        sepax.verify(answer, **FEW)


def test_a_missing_shared_library_says_what_to_install(
        tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    broken = tmp_path / "sepax"
    broken.write_text("#!/bin/sh\necho error while loading shared libraries: x.so >&2; exit 127\n")
    broken.chmod(0o755)
    monkeypatch.setattr("sepax._program.PROGRAM", broken)
    with pytest.raises(sepax.Error, match="x.so. sepax needs .* apt install"):
        sepax.generate()


def test_the_program_ends_when_python_dies(tmp_path: Path) -> None:
    script = ("import os, sepax\n"
              "def die(case):\n"
              "    if case['id'].endswith('/9'):\n"
              "        print(open('/proc/thread-self/children').read(), flush=True)\n"
              "        os._exit(0)\n"
              "    return {'hit': True}\n"
              "sepax.verify(die, seconds=600)")
    program = int(subprocess.check_output([sys.executable, "-c", script],
                                          env=os.environ | {"TMPDIR": str(tmp_path)}))
    for _ in range(6000):
        if not living_members_of(program):
            break
        time.sleep(0.01)
    assert living_members_of(program) == []


@pytest.mark.parametrize("case", sepax.generate("boxes", family="lattice", count=2, expect=True))
def test_cases_serve_as_parameters(case: Case, request: pytest.FixtureRequest) -> None:
    assert request.node.name.endswith(f"[{case['id']}]")
    assert np.array(case["a"]["box"]).dtype == float
    assert sepax.collide(*case.pair).depth == case["expect"]["depth"]


def test_a_case_keeps_every_number() -> None:
    numbers = [1.2345678901234568e20, -0.0, 5e-324]
    sent = {"id": 7, "a": {"points": [numbers]}, "b": {"box": [2, 2, 2]}}
    (finding,) = sepax.verify(lambda _: {}, cases=[sent], shrink=0).findings
    assert repr((finding.case["id"], finding.case["a"]["points"])) == repr((7, [numbers]))


def test_suites_and_families_are_listed() -> None:
    assert {"boxes", "casts-2d", "hulls-3d", "scenes"} <= set(sepax.suites())
    listed = {family.name: family for family in sepax.families("boxes")}
    assert listed["random"].is_default and not listed["far"].is_default
    assert listed["nearly-parallel"].catches.startswith("a short cross product")
    made = sepax.generate("boxes", family=list(listed), count=len(listed))
    assert {case["id"].split("/")[1] for case in made} == set(listed)
