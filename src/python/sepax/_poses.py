"""Poses, and the rows of numbers in which glue.c reads them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Union

import numpy as np

from ._arrays import (ArrayLike, Doubles, as_doubles, as_legal_doubles, broadcast, first_index,
                      read_only, size_in_words)
from ._errors import ArgumentError, Error
from ._native import Linear, Status, library, message

POSE_KEYS = ("position", "rotation", "matrix", "angle")


class PoseRows(NamedTuple):
    linear: Linear
    rows: Doubles  # the last axis holds one pose, as glue.h describes
    is_private: bool  # whether the caller has no way to change the rows


def _with_last_axes(value: object, name: str, *allowed: tuple[int, ...]) -> Doubles:
    array = as_legal_doubles(value, name)
    if array.shape[-len(allowed[0]):] not in allowed:
        expected = " or ".join("×".join(map(str, axes)) for axes in allowed)
        raise ArgumentError(name, f"expected {expected} numbers for each pose, not "
                            + size_in_words(array))
    return array


def _quaternions(value: object, order: str) -> Doubles:
    parts = _with_last_axes(value, order, (4,))
    is_zero = ~parts.any(axis=-1)
    if is_zero.any():
        raise ArgumentError(order, message(Status.ZERO_QUATERNION), first_index(is_zero))
    return parts[..., [order.index(part) for part in "wxyz"]]


def _turns(angle: object) -> Doubles:
    angles = as_legal_doubles(angle, "angle")
    found = np.empty((*angles.shape, 2))
    library.python_cosines_and_sines(angles.ctypes.data, angles.size, found.ctypes.data)
    return np.stack([found * (1, -1), found[..., ::-1]], axis=-2)


def _homogeneous(linear: Doubles, position: Doubles) -> Doubles:
    dimension = position.shape[-1]
    whole = np.zeros((*position.shape[:-1], dimension + 1, dimension + 1))
    whole[..., :-1, :-1], whole[..., :-1, -1], whole[..., -1, -1] = linear, position, 1
    return whole


class Pose:
    """An immutable pose, or a batch of them: a linear part, and then a move by `position`.

    The linear part is at most one of these. Leading axes make a batch, and broadcast.

        wxyz, xyzw    a quaternion in that order, of any length but 0
        matrix        3×3 or 2×2, applied as given
        angle         in 2D: radians, anticlockwise
    """

    __slots__ = ("_packed", "_dimension")

    def __init__(self, position: ArrayLike | None = None, *, wxyz: ArrayLike | None = None,
                 xyzw: ArrayLike | None = None, matrix: ArrayLike | None = None,
                 angle: ArrayLike | None = None) -> None:
        parts = {"wxyz": wxyz, "xyzw": xyzw, "matrix": matrix, "angle": angle}
        name, *others = [name for name, part in parts.items() if part is not None] or [""]
        if others:
            raise ArgumentError(others[0], f"give either this or {name}, not both")
        if name in ("wxyz", "xyzw"):
            linear, part = Linear.QUATERNION, _quaternions(parts[name], name)
            dimension, batch = 3, part.shape[:-1]
        elif name:
            linear = Linear.MATRIX
            part = (_turns(angle) if name == "angle"
                    else _with_last_axes(matrix, name, (3, 3), (2, 2)))
            dimension, batch = part.shape[-1], part.shape[:-2]
        else:
            moves = _with_last_axes((0, 0, 0) if position is None else position, "position",
                                    (3,), (2,))
            self._packed = PoseRows(Linear.IDENTITY, moves.copy(), True)
            self._dimension = moves.shape[-1]
            return
        moves = _with_last_axes(np.zeros(dimension) if position is None else position, "position",
                                (dimension,))
        batch = broadcast({"position": moves.shape[:-1], name: batch})
        if linear == Linear.QUATERNION:
            rows = np.empty((*batch, 7))
            rows[..., :4], rows[..., 4:] = part, moves
        else:
            whole = _homogeneous(part, np.broadcast_to(moves, (*batch, dimension)))
            rows = whole.reshape(*batch, (dimension + 1) ** 2)
        self._packed, self._dimension = PoseRows(linear, rows, True), dimension

    @property
    def dimension(self) -> int:
        return self._dimension

    @property
    def position(self) -> Doubles:
        linear, rows, _ = self._packed
        size = self._dimension
        return read_only(rows[..., size:-1:size + 1] if linear == Linear.MATRIX
                         else rows[..., -size:])

    @property
    def wxyz(self) -> Doubles:
        """The quaternion as it was given, and so not always of length 1."""
        linear, rows, _ = self._packed
        if linear == Linear.MATRIX or self._dimension == 2:
            raise Error("this pose has no quaternion; use its as_matrix()")
        return read_only(rows[..., :4] if linear == Linear.QUATERNION
                         else np.tile((1.0, 0, 0, 0), (*rows.shape[:-1], 1)))

    @property
    def xyzw(self) -> Doubles:
        return read_only(np.roll(self.wxyz, -1, axis=-1))

    def as_matrix(self) -> Doubles:
        """The 4×4 matrix, or 3×3 in 2D. A quaternion's is rounded, and so is not quite the pose."""
        linear, rows, _ = self._packed
        size = self._dimension
        if linear == Linear.MATRIX:
            return rows.reshape(*rows.shape[:-1], size + 1, size + 1).copy()
        if linear == Linear.IDENTITY:
            return _homogeneous(np.eye(size), self.position)
        # Scaling by a power of two is exact, and keeps the squares in range.
        exponent = np.frexp(np.abs(self.wxyz).max(axis=-1, keepdims=True))[1]
        w, x, y, z = np.moveaxis(np.ldexp(self.wxyz, -exponent), -1, 0)
        turn = np.array([[w*w + x*x - y*y - z*z, 2 * (x*y - w*z), 2 * (x*z + w*y)],
                         [2 * (x*y + w*z), w*w - x*x + y*y - z*z, 2 * (y*z - w*x)],
                         [2 * (x*z - w*y), 2 * (y*z + w*x), w*w - x*x - y*y + z*z]])
        return _homogeneous(np.moveaxis(turn / (w*w + x*x + y*y + z*z), (0, 1), (-2, -1)),
                            self.position)

    def __repr__(self) -> str:
        linear, rows, _ = self._packed
        if rows.ndim > 1:
            return f"<a batch of poses of shape {rows.shape[:-1]}>"
        part = ("" if linear == Linear.IDENTITY else
                f", wxyz={self.wxyz.tolist()}" if linear == Linear.QUATERNION else
                f", matrix={self.as_matrix()[:-1, :-1].tolist()}")
        return f"Pose({self.position.tolist()}{part})"


PoseLike = Union[Pose, ArrayLike, Mapping[str, Any], None]


def pose_from_dict(keys: Mapping[str, Any], name: str) -> Pose:
    """The pose that a case's keys describe."""
    for key in keys:
        if key not in POSE_KEYS:
            raise ArgumentError(name, f"{key!r} is not one of {', '.join(POSE_KEYS)}")
    rotation = keys.get("rotation")
    if rotation is not None and not (isinstance(rotation, Mapping) and {*rotation} == {*"wxyz"}):
        raise ArgumentError(name, "its rotation must be a dict of w, x, y and z")
    try:
        return Pose(keys.get("position"), matrix=keys.get("matrix"), angle=keys.get("angle"),
                    wxyz=None if rotation is None else [rotation[part] for part in "wxyz"])
    except ArgumentError as error:
        raise type(error)(name, str(error)) from None


def _stacked(poses: Sequence[object], name: str, dimension: int) -> PoseRows:
    """One batch from a list of single poses. A pose with no rotation goes with either kind."""
    packed = []
    for place, pose in enumerate(poses):
        try:
            packed.append(pose_rows(pose, name, dimension))
        except ArgumentError as error:
            raise type(error)(name, error.reason, (place, *error.index)) from None
        if packed[-1].rows.ndim > 1:
            raise ArgumentError(name, "a list may hold only single poses", [place])
    linear, *others = {each.linear for each in packed} - {Linear.IDENTITY} or {Linear.IDENTITY}
    if others:
        raise ArgumentError(name, "a batch cannot mix quaternions and matrices, since a "
                            "quaternion's matrix is rounded; to round them, use as_matrix()")

    def row(each: PoseRows) -> Doubles:
        if each.linear == linear:
            return each.rows
        return (np.append([1.0, 0, 0, 0], each.rows) if linear == Linear.QUATERNION
                else _homogeneous(np.eye(dimension), each.rows).ravel())

    rows = np.array([row(each) for each in packed]) if packed else np.empty((0, dimension))
    return PoseRows(linear, rows, True)


def pose_rows(pose: object, name: str, dimension: int) -> PoseRows:
    """The numbers of matrices are checked later, in C, so that they are read only once."""
    if pose is None or isinstance(pose, Mapping) and not pose:
        return PoseRows(Linear.IDENTITY, np.zeros(dimension), True)
    if isinstance(pose, Mapping):
        pose = pose_from_dict(pose, name)
    if isinstance(pose, Pose):
        if pose.dimension != dimension:
            raise ArgumentError(name, f"the pose is {pose.dimension}D, but the shapes are "
                                f"{dimension}D")
        return pose._packed
    if isinstance(pose, (list, tuple)):
        if not pose or any(isinstance(item, (Pose, Mapping)) for item in pose):
            return _stacked(pose, name, dimension)
    matrices, size = as_doubles(pose, name), dimension + 1
    if matrices.shape[-2:] != (size, size):
        raise ArgumentError(name, f"expected {size}×{size} matrices for {dimension}D shapes, not "
                            f"{size_in_words(matrices)}. For a position, a quaternion or a "
                            "rotation matrix, use sepax.Pose, which names its parts")
    rows = matrices.reshape(*matrices.shape[:-2], size * size)
    is_one = rows.size == size * size
    return PoseRows(Linear.MATRIX, rows.copy() if is_one else rows, is_one)
