"""Cases, and the program's generators of them."""

import re
from typing import Any, NamedTuple

from ._options import command_line
from ._poses import POSE_KEYS, Pose, pose_from_dict
from ._program import read_json, run
from ._shapes import Shape, shape_from_dict

NOT_GEOMETRY = ("id", "group", "remove", "note", "source", "expect")


class Case(dict[str, Any]):
    """A case as a dict, with the keys of spec/cases.md.

    The attributes give the shapes and poses of a pair or a cast as this package's objects.
    """

    __slots__ = ()

    def _shape(self, key: str) -> Shape:
        return shape_from_dict(self[key], key)

    def _pose(self, key: str) -> Pose:
        parts = {part: value for part, value in self[key].items() if part in POSE_KEYS}
        return pose_from_dict(parts or {"position": [0] * self._shape(key).dimension}, key)

    @property
    def a(self) -> Shape:
        return self._shape("a")

    @property
    def b(self) -> Shape:
        return self._shape("b")

    @property
    def pose_a(self) -> Pose:
        return self._pose("a")

    @property
    def pose_b(self) -> Pose:
        return self._pose("b")

    @property
    def pair(self) -> tuple[Shape, Pose, Shape, Pose]:
        """The arguments of collide, and the first four of cast."""
        return self.a, self.pose_a, self.b, self.pose_b

    @property
    def __name__(self) -> Any:
        """pytest.mark.parametrize names a test by this."""
        return self.get("id")


def _with_floats(value: Any) -> Any:
    if isinstance(value, list):
        return [item if type(item) is float else _with_floats(item) for item in value]
    if isinstance(value, dict):
        return {key: item if key in NOT_GEOMETRY else _with_floats(item)
                for key, item in value.items()}
    return float(value) if type(value) is int else value


def case_from_json(value: dict[str, Any]) -> Case:
    """Every coordinate becomes a float. Otherwise numpy would make integers of a box [2, 2, 2]."""
    return Case(_with_floats(value))


def generate(suite: str | list[str] | None = None, **options: Any) -> list[Case]:
    """Hard cases. The keywords are the options of `sepax gen`, such as family, count and seed.

    `shapes` may hold shapes and paths. With expect=True, case["expect"] is the exact answer.
    """
    with command_line("gen", {"suite": suite, **options}) as line:
        return [case_from_json(read_json(text)) for text in run(line.words, "options").splitlines()]


class Family(NamedTuple):
    """One way of making hard cases."""

    suite: str
    name: str
    is_default: bool  # whether it is used when no family is named
    catches: str  # the fault that it is aimed at


def families(suite: str | list[str] | None = None, **options: Any) -> list[Family]:
    """The families of some suites, or of all. The keywords are those of generate."""
    with command_line("gen", {"suite": suite, **options, "list": True}) as line:
        rows = [re.split(" {2,}", row, maxsplit=3)
                for row in run(line.words, "options").splitlines()[1:]]
    return [Family(of, name, chosen == "default", catches) for of, name, chosen, catches in rows]


def suites() -> list[str]:
    """The names of all the suites."""
    return list(dict.fromkeys(family.suite for family in families()))
