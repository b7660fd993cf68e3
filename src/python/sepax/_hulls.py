"""Convex hulls in 2D and 3D, by sx_hull and sx_hull_3d."""

from ctypes import POINTER, byref, c_size_t
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import ArrayLike, Doubles, as_legal_doubles, size_in_words
from ._errors import ArgumentError
from ._native import CPolyhedron, check, library


@dataclass(frozen=True, eq=False)
class Hull:
    """Indices of points. For a batch, each attribute is a list with an entry for each hull."""

    corners: Any
    """An array of the strict corners: anticlockwise in 2D, and ascending in 3D."""
    faces: Any
    """In 3D, a list for each whole flat side: its corners, anticlockwise from outside."""


def as_points(value: object, name: str) -> Doubles:
    points = as_legal_doubles(value, name)
    if points.shape == (0,):
        return points.reshape(0, 2)
    if points.ndim != 2 or points.shape[1] not in (2, 3):
        raise ArgumentError(name, "expected a row of 2 or 3 numbers for each point, not "
                            + size_in_words(points))
    return points


def _indices(pointer: Any, count: int) -> NDArray[np.intp]:
    return np.array(np.ctypeslib.as_array(pointer, (count,)) if count else [], np.intp)


def hull_of(points: Doubles, name: str) -> Hull:
    if points.shape[1] == 2:
        room, count = np.empty(len(points), np.uint32), c_size_t()
        check(library.sx_hull(points.ctypes.data, len(points), room.ctypes.data, byref(count)),
              name)
        return Hull(room[:count.value].astype(np.intp), None)
    pointer = POINTER(CPolyhedron)()
    try:
        check(library.sx_hull_3d(points.ctypes.data, len(points), byref(pointer)), name)
        found = pointer.contents
        starts = found.face_starts[:found.face_count + 1] if found.face_count else [0]
        corners = found.face_corners[:starts[-1]] if found.face_count else []
        return Hull(_indices(found.corners, found.corner_count),
                    [corners[start:end] for start, end in zip(starts, starts[1:])])
    finally:
        library.sx_polyhedron_free(pointer)


def _depth(value: object) -> int:
    """The number of axes, going by the first item of each list, since a batch may be ragged."""
    depth = 0
    while isinstance(value, (list, tuple)) and depth < 3:
        value, depth = value[0] if value else None, depth + 1
    return depth + int(getattr(value, "ndim", 0))


def hull(points: ArrayLike) -> Hull:
    """The exact convex hull of N×2 or N×3 points, or of each of a list or stack of such arrays."""
    if _depth(points) != 3:
        return hull_of(as_points(points, "points"), "points")
    batch: Any = points
    hulls = []
    for place, cloud in enumerate(batch):
        try:
            hulls.append(hull_of(as_points(cloud, "points"), "points"))
        except ArgumentError as error:
            raise type(error)("points", error.reason, (place, *error.index)) from None
    return Hull([each.corners for each in hulls], [each.faces for each in hulls])
