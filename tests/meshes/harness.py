"""Runs the program that $SEPAX names on mesh files in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Sequence

POINT = {"points": [[9, 9, 9]]}


class MeshTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, files: dict[str, bytes]) -> None:
        for name, contents in files.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(contents)

    def sepax(self, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run([os.environ["SEPAX"], *arguments], input=given, cwd=self.folder,
                              capture_output=True, text=True, timeout=1200, check=False)

    def solve(self, shapes: Sequence[Any], *options: str) -> list[Any]:
        """Answers each shape against a point, in one run."""
        cases = "".join(json.dumps({"a": shape, "b": POINT}) + "\n" for shape in shapes)
        run = self.sepax("solve", *options, given=cases)
        answers = [json.loads(line) for line in run.stdout.splitlines()]
        self.assertEqual(len(answers), len(shapes), run.stderr[-1000:])
        self.assertEqual(run.returncode, 2 * any("error" in answer for answer in answers))
        return answers

    def assert_corners(self, files: dict[str, bytes], corners: Sequence[Sequence[float]],
                       *options: str) -> None:
        self.write(files)
        run = self.sepax("mesh", *options, *files)
        self.assertEqual(run.returncode, 0, run.stderr)
        for name, line in zip(files, run.stdout.splitlines(), strict=True):
            expected = sorted([*corner] for corner in corners)
            self.assertEqual(sorted(json.loads(line)["points"]), expected, name)

    def assert_refused(self, files: dict[str, tuple[bytes, str]], key: str = "mesh") -> None:
        """Each file must get its name and its cause, and a case after them its answer."""
        self.write({name: contents for name, (contents, _) in files.items()})
        *answers, last = self.solve([*({key: name} for name in files), POINT])
        for (name, (_, cause)), answer in zip(files.items(), answers):
            with self.subTest(name):
                self.assertIn(f"a.{key}: {name}: ", answer.get("error", answer))
                self.assertIn(cause, answer["error"])
        self.assertEqual(last["state"], "touching")
