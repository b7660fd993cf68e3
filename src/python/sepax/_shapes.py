"""Shapes: immutable values, each of which owns an sx_shape with no pose."""

import ctypes
import os
import weakref
from collections.abc import Mapping
from typing import Any

import numpy as np

from ._arrays import ArrayLike, Doubles, as_legal_doubles, first_index, size_in_words
from ._errors import ArgumentError, ArgumentTypeError
from ._hulls import as_points, hull_of
from ._native import MAX_SHAPE_POINTS, CShape, Form, Vector, check, library
from ._program import Path, read_json, run


def _lengths(value: object, name: str, counts: tuple[int, ...] = ()) -> Doubles:
    """One length, or a row of them if `counts` says how many it may have."""
    lengths = as_legal_doubles(value, name)
    if lengths.ndim != (1 if counts else 0) or lengths.size not in (counts or (1,)):
        expected = " or ".join(map(str, counts)) + " numbers" if counts else "one number"
        raise ArgumentError(name, f"expected {expected}, not {size_in_words(lengths)}")
    if (lengths < 0).any():
        raise ArgumentError(name, "this is negative; give 0 or more", first_index(lengths < 0))
    return lengths


def _length(value: object, name: str) -> float:
    return float(_lengths(value, name))


def _origin(dimension: object) -> list[float]:
    if not isinstance(dimension, (int, np.integer)) or dimension not in (2, 3):
        raise ArgumentError("dimension", f"expected 2 or 3, not {dimension!r}")
    return [0.0] * int(dimension)


def _frozen(array: Doubles) -> Doubles:
    """A copy that nobody can make writeable."""
    return np.frombuffer(array.tobytes(), np.float64).reshape(array.shape)


class Shape:
    """A convex shape with no pose. Shapes are immutable, and threads may share them."""

    __slots__ = ("_struct", "_address", "_arguments", "__weakref__")
    _struct: CShape
    _address: int
    _arguments: dict[str, Any]  # the constructor's, in order

    def _adopt(self, struct: CShape, **arguments: Any) -> None:
        self._struct, self._address, self._arguments = struct, ctypes.addressof(struct), arguments
        check(library.sx_shape_validate(self._address), next(iter(arguments)))

    @property
    def dimension(self) -> int:
        return int(self._struct.dimension)

    def as_dict(self) -> dict[str, Any]:
        """The shape as a case writes it."""
        radius = self._struct.radius
        return self._core() | ({"radius": radius} if radius else {})

    def _core(self) -> dict[str, Any]:
        raise NotImplementedError

    def _identity(self) -> tuple[object, ...]:
        return self._struct.form, self.dimension, self._struct.radius, *self._struct.sides

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shape):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self._arguments.values())

    def __repr__(self) -> str:
        def show(value: Any) -> str:
            array = np.asarray(value)
            return f"<{len(array)} points>" if array.size > 24 else str(array.tolist())

        shown = (f"{name}={show(value)}" for name, value in self._arguments.items())
        return f"{type(self).__name__}({', '.join(shown)})"


class Convex(Shape):
    """The convex hull of N×3 or N×2 points, grown by `radius`. It may be flat."""

    __slots__ = ("_points",)

    def __init__(self, points: ArrayLike, radius: float = 0) -> None:
        given, radius = as_points(points, "points"), _length(radius, "radius")
        if len(given) > MAX_SHAPE_POINTS:
            given = given[hull_of(given, "points").corners]
        if len(given) > MAX_SHAPE_POINTS:
            raise ArgumentError("points", f"their hull has {len(given)} corners, and a shape may "
                                f"have {MAX_SHAPE_POINTS}; simplify it or split it")
        self._adopt(self._hold(given, radius), points=self._points, radius=radius)

    def _hold(self, points: Doubles, radius: float) -> CShape:
        self._points = _frozen(points)
        count, dimension = points.shape
        address = self._points.ctypes.data
        if count <= 2:
            return CShape(dimension, Form.POINTS, points=address, point_count=count, radius=radius)
        prepared = ctypes.c_void_p()
        check(library.sx_prepare(dimension, address, count, ctypes.byref(prepared)), "points")
        # At exit, a daemon thread may still be using the shape.
        weakref.finalize(self, library.sx_prepared_free, prepared).atexit = False
        return CShape(dimension, Form.PREPARED, prepared=prepared, radius=radius)

    @property
    def points(self) -> Doubles:
        """The points as they were given. Of more than 4,096, only the hull's corners are kept."""
        return self._points

    @property
    def radius(self) -> float:
        return float(self._struct.radius)

    def _core(self) -> dict[str, Any]:
        return {"points": self._points.tolist()}

    def _identity(self) -> tuple[object, ...]:
        # Adding 0 turns -0 into 0.
        return *super()._identity(), (self._points + 0.0).tobytes()


class Ball(Convex):
    """A ball about the origin, or with dimension=2 a disc."""

    __slots__ = ()

    def __init__(self, radius: float, dimension: int = 3) -> None:
        radius = _length(radius, "radius")
        self._adopt(self._hold(np.array([_origin(dimension)]), radius), radius=radius,
                    dimension=dimension)


class Capsule(Convex):
    """All within `radius` of a centred segment of this `length`, along z, or in 2D along y."""

    __slots__ = ()

    def __init__(self, radius: float, length: float, dimension: int = 3) -> None:
        radius, length = _length(radius, "radius"), _length(length, "length")
        if length / 2 * 2 != length:
            raise ArgumentError("length", f"no double equals half of {length}")
        ends = np.array([_origin(dimension)] * 2)
        ends[:, -1] = -length / 2, length / 2
        self._adopt(self._hold(ends, radius), radius=radius, length=length, dimension=dimension)

    @property
    def length(self) -> float:
        return float(self._arguments["length"])


class Box(Shape):
    """A box about the origin, from its 3 or 2 full side lengths, grown by `radius`."""

    __slots__ = ()

    def __init__(self, sides: ArrayLike, radius: float = 0) -> None:
        sides, radius = _frozen(_lengths(sides, "sides", (2, 3))), _length(radius, "radius")
        self._adopt(CShape(len(sides), Form.BOX, Vector(*sides), radius=radius), sides=sides,
                    radius=radius)

    @property
    def sides(self) -> Doubles:
        return np.asarray(self._arguments["sides"])

    @property
    def radius(self) -> float:
        return float(self._struct.radius)

    def _core(self) -> dict[str, Any]:
        return {"box": self.sides.tolist()}


class Curved(Shape):
    """A shape whose answers are bounds."""

    __slots__ = ()

    @property
    def rounding(self) -> float:
        """The radius by which the shape is grown."""
        return float(self._struct.radius)


class _Revolved(Curved):
    __slots__ = ()
    _FORM: Form

    def __init__(self, radius: float, height: float, rounding: float = 0) -> None:
        radius, height = _length(radius, "radius"), _length(height, "height")
        rounding = _length(rounding, "rounding")
        self._adopt(CShape(3, self._FORM, Vector(2 * radius, 2 * radius, height), radius=rounding),
                    radius=radius, height=height, rounding=rounding)

    @property
    def radius(self) -> float:
        return float(self._arguments["radius"])

    @property
    def height(self) -> float:
        return float(self._arguments["height"])

    def _core(self) -> dict[str, Any]:
        return {self._FORM.name.lower(): {"radius": self.radius, "height": self.height}}


class Cylinder(_Revolved):
    """A cylinder along z, from -height/2 to height/2."""

    __slots__ = ()
    _FORM = Form.CYLINDER


class Cone(_Revolved):
    """A cone with its base at z = -height/2, and its apex at height/2."""

    __slots__ = ()
    _FORM = Form.CONE


class Ellipsoid(Curved):
    """An ellipsoid about the origin, from its 3 radii, or an ellipse from 2."""

    __slots__ = ()

    def __init__(self, radii: ArrayLike, rounding: float = 0) -> None:
        radii, rounding = _frozen(_lengths(radii, "radii", (2, 3))), _length(rounding, "rounding")
        self._adopt(CShape(len(radii), Form.ELLIPSOID, Vector(*2 * radii), radius=rounding),
                    radii=radii, rounding=rounding)

    @property
    def radii(self) -> Doubles:
        return np.asarray(self._arguments["radii"])

    def _core(self) -> dict[str, Any]:
        return {"ellipsoid": {"radii": self.radii.tolist()}}


def load(path: Path, scale: ArrayLike = 1) -> Convex:
    """The convex hull of an STL, PLY, COLLADA, glTF or OBJ file.

    `scale` is a number, or one for each axis. A mesh that is far from convex gives a SepaxWarning.
    """
    if not isinstance(path, (str, bytes, os.PathLike)):
        raise ArgumentTypeError("path", f"expected a path, not {type(path).__name__}")
    factors = as_legal_doubles(scale, "scale")
    if factors.shape not in ((), (3,)):
        raise ArgumentError("scale", f"expected 1 or 3 numbers, not {size_in_words(factors)}")
    option = "--scale=" + ",".join(map(repr, factors.ravel().tolist()))
    return Convex(read_json(run(["mesh", option, "--", os.fsdecode(path)], "path"))["points"])


def _from_points(points: Doubles, radius: float) -> Convex:
    """A Ball or a Capsule if one has these very points."""
    dimension = points.shape[1]
    if radius and len(points) == 1 and not points.any():
        return Ball(radius, dimension)
    if radius and len(points) == 2 and not points[:, :-1].any():
        if 0 <= points[1, -1] == -points[0, -1] <= 1e299:
            return Capsule(radius, 2 * points[1, -1], dimension)
    return Convex(points, radius)


def shape_from_dict(shape: Mapping[str, Any], name: str) -> Shape:
    """The shape that a case's keys describe, without its pose."""
    radius, scale = shape.get("radius", 0), shape.get("scale", 1)
    if "box" in shape:
        return Box(shape["box"], radius)
    if "points" in shape:
        return _from_points(as_points(shape["points"], name) * scale, radius)
    if "obj" in shape or "mesh" in shape:
        return Convex(load(shape["obj" if "obj" in shape else "mesh"], scale).points, radius)
    for curved in Cylinder, Cone, Ellipsoid:
        if (sizes := shape.get(curved.__name__.lower())) is not None:
            made: Shape = curved(**sizes, rounding=radius)
            return made
    raise ArgumentError(name, f"none of its keys names a shape: {', '.join(shape)}")
