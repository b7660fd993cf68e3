"""Shapes, the arrays that they are made from, mesh files and hulls."""

import copy
import pickle
import struct
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import sepax
from sepax import Ball, Box, Capsule, Cone, Convex, Cylinder, Ellipsoid, Pose

WEDGE = np.array([[0., 0, 0], [7, 0, 0], [0, 3, 0], [0, 0, 4], [7, 0, 4]])
PLACE = np.array([[0., 1, 0, 9], [0, 0, 1, 2], [1, 0, 0, 1], [0, 0, 0, 1]])
SHAPES = [Convex(WEDGE, 0.5), Convex(WEDGE[:, :2]), Box([1, 2, 3]), Box([1, 2], 1), Ball(2),
          Ball(2, 2), Capsule(1, 3), Capsule(1, 3, 2), Cylinder(1, 2), Cone(1, 2),
          Cone(1, 2, rounding=1), Ellipsoid([1, 2, 3]), Ellipsoid([1, 2])]


def unaligned(array: Any) -> Any:
    return np.frombuffer(b"x" + array.tobytes(), offset=1).reshape(array.shape)


LAYOUTS: dict[str, Callable[[Any], Any]] = {
    "fortran": np.asfortranarray,
    "strided": lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "lists": lambda array: array.tolist(),
    "rows": tuple,
    "fractions": lambda array: [[Fraction(number) for number in row] for row in array],
    "decimals": lambda array: [[Decimal(number) for number in row] for row in array],
    "memoryview": memoryview,
    "mask of nothing": np.ma.array,
    **{dtype: (lambda array, to=dtype: array.astype(to))  # type: ignore[misc]
       for dtype in (">f8", "f4", ">f4", "f2", "longdouble", "i1", ">i4", "u8", "object")},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_same_answer(layout: str) -> None:
    change = LAYOUTS[layout]
    found = sepax.collide(Convex(change(WEDGE)), change(PLACE), Ball(1), Pose([5, 1, 2]))
    assert found.distance == pytest.approx(17 ** 0.5 - 1)
    assert list(found.normal) == pytest.approx([-4 / 17 ** 0.5, -1 / 17 ** 0.5, 0])
    assert Convex(change(WEDGE)).points.tolist() == WEDGE.tolist()
    assert sepax.hull(change(WEDGE)).faces == sepax.hull(WEDGE).faces


def test_a_float32_stands_for_its_exact_value() -> None:
    assert Box(np.float32([0.1, 1, 1])).sides[0] == 13421773 / 2 ** 27  # type: ignore[arg-type]


def test_long_integers_that_are_doubles_are_taken() -> None:
    assert Box([2 ** 60, 2 ** 70, 0.5]).sides.tolist() == [2 ** 60, 2 ** 70, 0.5]


MASKED: Any = np.ma.array(WEDGE, mask=WEDGE == 3)  # type: ignore[no-untyped-call]
REFUSALS: list[tuple[Callable[..., object], tuple[Any, ...], str]] = [
    (Box, ([1, 2 ** 53 + 1, 1],), r"sides\[1\]: no double equals 9007199254740993"),
    (Box, ([0.5, 1, 2 ** 53 + 1],), r"sides\[2\]: no double equals"),
    (Box, (np.array([2 ** 64 - 1, 1], "u8"),), r"sides\[0\]: no double equals"),
    (Box, ([1, 10 ** 400],), r"sides\[1\]: no double is near"),
    (Box, ([1, Fraction(1, 3)],), r"sides\[1\]: no double equals 1/3"),
    (Box, (np.array([1, 1j]),), "sides: the numbers are complex"),
    (Box, (["1", "2"],), "sides: expected real numbers"),
    (Box, (np.array([1, 2], "m8[s]"),), "sides: expected real numbers"),
    (Box, ([1, None],), r"sides\[1\]: expected a real number, not NoneType"),
    (Box, ([1, -1],), r"sides\[1\]: this is negative"),
    (Box, (1,), "sides: expected 2 or 3 numbers, not one number"),
    (Box, ([1, 1], np.inf), "radius: a number is NaN or infinite"),
    (Box, ([1, 1e301],), r"sides\[1\]: a number's magnitude"),
    (Convex, (MASKED,), r"points\[2, 1\]: this entry is masked"),
    (Convex, (list(MASKED),), r"points\[2, 1\]: this entry is masked"),
    (Convex, ([[0, 0, 0], [1, 1]],), "points: this is ragged"),
    (Convex, ([[0, 0], [1, np.nan]],), r"points\[1, 1\]: a number is NaN"),
    (Convex, (WEDGE.T,), r"points: expected a row of 2 or 3 .* shape \(3, 5\)"),
    (Convex, ([],), "points: a shape has no points"),
    (Convex, ([[x, x * x] for x in range(4097)],), "points: their hull has 4097 corners"),
    (Ball, ([1, 2],), "radius: expected one number"),
    (Ball, (1, 4), "dimension: expected 2 or 3"),
    (Capsule, (1, 5e-324), "length: no double equals half"),
    (Cylinder, (1, -1), "height: this is negative"),
    (Ellipsoid, ([1, 2, 3, 4],), "radii: expected 2 or 3 numbers"),
    (sepax.hull, ([WEDGE, [[0, 0], [np.inf, 0]]],), r"points\[1, 1, 0\]: a number is NaN"),
    (sepax.load, (3,), "path: expected a path"),
    (sepax.load, ("a.stl", [1, 2]), "scale: expected 1 or 3 numbers"),
    (sepax.load, ("-no such.stl",), "path: -no such.stl: "),
]
if np.finfo(np.longdouble).nmant > 52:
    REFUSALS.append((Box, (np.array([3, 1], np.longdouble) / 3,), r"sides\[1\]: no double equals"))


@pytest.mark.parametrize("make, arguments, words", REFUSALS, ids=[row[2] for row in REFUSALS])
def test_a_refusal_names_the_place(make: Any, arguments: Any, words: str) -> None:
    with pytest.raises(sepax.ArgumentError, match="^" + words) as caught:
        make(*arguments)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("shape", SHAPES, ids=repr)
def test_a_shape_is_an_immutable_value(shape: sepax.Shape) -> None:
    for twin in (pickle.loads(pickle.dumps(shape)), copy.deepcopy(shape),
                 eval(repr(shape), vars(sepax)), sepax.Case(a=shape.as_dict()).a):
        assert (type(twin), twin, hash(twin)) == (type(shape), shape, hash(shape))
    assert SHAPES.count(shape) == 1
    for name in ("radius", "dimension", "other"):
        with pytest.raises(AttributeError):
            setattr(shape, name, 1)


def test_a_shape_keeps_its_own_numbers() -> None:
    points = WEDGE[:2].copy()
    segment = Convex(points)
    points += 100
    assert sepax.hit(segment, None, Ball(0), None)
    with pytest.raises(ValueError):
        segment.points.flags.writeable = True


def test_the_limit_on_points_applies_to_the_hull() -> None:
    assert len(Convex(np.indices((17, 17, 17)).reshape(3, -1).T).points) == 8


def test_load_reads_and_scales_a_mesh(tmp_path: Path) -> None:
    corners = np.vstack([np.zeros(3), np.eye(3)])
    triangles = corners[np.array([[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]])]
    stl = tmp_path / "a, b.stl"
    stl.write_bytes(struct.pack("<80xI", 4) + b"".join(
        struct.pack("<12x9f2x", *triangle.flat) for triangle in triangles))
    loaded: Any = sepax.load(stl, 1e-3).points.tolist()
    scaled: Any = (corners * 1e-3).tolist()
    assert sorted(loaded) == sorted(scaled)
    assert sepax.load(str(stl), scale=[1, -2, 3]).points.sum(axis=0).tolist() == [1, -2, 3]


def test_load_warns_of_a_mesh_that_is_far_from_convex(tmp_path: Path) -> None:
    obj = tmp_path / "two.obj"
    obj.write_text("".join(f"v {x} 0 0\nv {x + 1} 0 0\nv {x} 1 0\nv {x} 0 1\n"
                           "f -4 -2 -3\nf -4 -3 -1\nf -4 -1 -2\nf -3 -2 -1\n" for x in (0, 9)))
    with pytest.warns(sepax.SepaxWarning, match="convex") as caught:
        assert len(sepax.load(obj).points) == 6
    assert caught[0].filename == __file__


def test_hulls_singly_and_in_batches() -> None:
    flat = [[0, 0], [2, 0], [1, 0], [1, 1], [0, 0]]
    solid = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0.1, 0.1, 0.1]]
    assert sepax.hull(flat).corners.tolist() == [0, 1, 3]
    assert sepax.hull(solid).faces == [[0, 1, 3], [0, 2, 1], [0, 3, 2], [1, 2, 3]]
    clouds: list[Any] = [flat, solid, solid[:2], [], np.empty((0, 3))]
    batch = sepax.hull(clouds)
    assert [each.tolist() for each in batch.corners] == [[0, 1, 3], [0, 1, 2, 3], [0, 1], [], []]
    assert batch.faces == [None, sepax.hull(solid).faces, [], None, []]
    assert np.array_equal(sepax.hull(np.array([flat, flat[::-1]])).corners, [[0, 1, 3], [0, 3, 1]])
